/* What loaded maps look like, where loaders commonly get it wrong. */
#include "folder.h"

#define EMPTY 0

static void the_diagonal_flip_comes_first(void **state)
{
    /* The corner of the tile in each pixel, for no flip, D, V, VD, H, HD, HV and HVD. */
    const char corners[8][5] = {"0123", "0213", "2301", "1302", "1032", "2031", "3210", "3120"};
    pf_pixel wanted[32];
    for (int i = 0; i < COUNT(wanted); i++)
        wanted[i] = sheet_color(0, corners[i % 16 / 2][i / 16 * 2 + i % 2] - '0');
    assert_drawn(
        *state,
        TMX TILES
        "<layer width='8' height='1'><data encoding='csv'>1,536870913,1073741825,1610612737,"
        "2147483649,2684354561,3221225473,3758096385</data></layer></map>",
        16, COUNT(wanted), wanted);
}

static void a_tile_offset_is_not_flipped(void **state)
{
    const pf_pixel wanted[] = {EMPTY, sheet_color(0, 3), sheet_color(0, 2), EMPTY};
#define SHIFTED                                                                                    \
    TMX "<tileset firstgid='1' tilewidth='2' tileheight='2'><tileoffset x='1' y='-1'/><image "     \
        "source='tiles.png'/></tileset>"
    assert_drawn(*state, SHIFTED LAYER("2147483649,0,0,0") "</map>", 4, COUNT(wanted), wanted);
    assert_drawn(*state,
                 SHIFTED "<objectgroup><object gid='2147483649' y='2'/></objectgroup></map>", 4,
                 COUNT(wanted), wanted);
}

#define LARGE_TILES(order)                                                                         \
    "<map renderorder='" order "' width='2' height='2' tilewidth='2' tileheight='2'>"              \
    "<tileset firstgid='1' tilewidth='4' tileheight='4'><image source='tiles.png'/></tileset>"

static void large_tiles_stand_on_their_cells_and_overlap_in_order(void **state)
{
    /* The first row shows the top of the tile in the second row of cells, or else the third row of
     * the tile in the first. */
    const pf_pixel right_down[] = {sheet_color(0, 0), sheet_color(0, 1), sheet_color(2, 0),
                                   sheet_color(2, 1)};
    const pf_pixel left_down[] = {sheet_color(0, 0), sheet_color(0, 1), sheet_color(1, 0),
                                  sheet_color(1, 1)};
    const pf_pixel right_up[] = {sheet_color(6, 0), sheet_color(6, 1), sheet_color(4, 0),
                                 sheet_color(4, 1)};
    const pf_pixel left_up[] = {sheet_color(6, 0), sheet_color(6, 1), sheet_color(7, 0),
                                sheet_color(7, 1)};
    assert_drawn(*state, LARGE_TILES("right-down") LAYER("2,1,1,2") "</map>", 4, 4, right_down);
    assert_drawn(*state, LARGE_TILES("left-down") LAYER("2,1,1,2") "</map>", 4, 4, left_down);
    assert_drawn(*state, LARGE_TILES("right-up") LAYER("2,1,1,2") "</map>", 4, 4, right_up);
    assert_drawn(*state, LARGE_TILES("left-up") LAYER("2,1,1,2") "</map>", 4, 4, left_up);
}

static void groups_pass_on_offset_opacity_and_hiding(void **state)
{
    const pf_pixel wanted[] = {EMPTY, EMPTY, 0x40050a32};
    assert_drawn(
        *state,
        TMX TILES "<group offsetx='3' opacity='0.5'><group offsetx='-1' opacity='0.5'>" LAYER(
            "1,0,0,0") "</group></group><group visible='0'><group>" LAYER("2,2,2,2") "</group></"
                                                                                     "group></map>",
        3, COUNT(wanted), wanted);
}

static void a_layer_blends_by_its_mode(void **state)
{
    const pf_pixel wanted[] = {PF_RGBA(20 + 50, 40 + 40, 255, 255)};
    assert_drawn(*state,
                 TMX TILES LAYER("1,0,0,0") "<layer mode='add' width='1' height='1'><data "
                                            "encoding='csv'>2</data></layer></map>",
                 1, 1, wanted);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(the_diagonal_flip_comes_first),
        folder_test(a_tile_offset_is_not_flipped),
        folder_test(large_tiles_stand_on_their_cells_and_overlap_in_order),
        folder_test(groups_pass_on_offset_opacity_and_hiding),
        folder_test(a_layer_blends_by_its_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
