/* What LDtk's levels look like. */
#include "content/color.h"
#include "ldtk_files.h"

#include <stdio.h>
#include <string.h>

#define BLUE PF_RGB(0x0000ff)

/* Each pixel is two characters: a tile's id and its corner, ".." for nothing or "bb" for blue. */
static void assert_looks(watched *watch, const char *text, int width, const char *picture)
{
    pf_pixel wanted[64];
    int count = 0;
    for (; *picture; picture += picture[2] ? 3 : 2)
        wanted[count++] = *picture == '.'   ? 0
                          : *picture == 'b' ? BLUE
                                            : sheet_color(picture[0] - '0', picture[1] - '0');
    assert_drawn(watch, text, width, count, wanted);
}

static void tiles_flip_stack_and_stop_at_the_edge(void **state)
{
    assert_looks(*state,
                 ONE_LEVEL(TILE_LAYER(2, "",
                                      "{'px':[0,0],'src':[0,0]},{'px':[0,0],'src':[2,0],'f':1},"
                                      "{'px':[2,0],'src':[0,2],'f':2},{'px':[4,0],'src':[0,0]}")),
                 5, "11 10 42 43 .. 13 12 40 41 ..");
}

static void layers_go_from_the_top_down_with_their_offsets(void **state)
{
    assert_looks(
        *state,
        ONE_LEVEL(TILE_LAYER(2, "'visible':false,", "{'px':[0,0],'src':[6,0]}") "," TILE_LAYER(
            2, "'__pxTotalOffsetX':1,",
            "{'px':[0,0],'src':[4,0]}") "," TILE_LAYER(2, "", "{'px':[0,0],'src':[2,0]}")),
        4, "10 20 21 .. 12 22 23 ..");
}

static void a_tile_may_differ_in_size_from_its_cell(void **state)
{
    assert_looks(*state, ONE_LEVEL(TILE_LAYER(1, "", "{'px':[1,0],'src':[2,0]}")), 4,
                 ".. 10 11 .. .. 12 13 ..");
    assert_looks(
        *state,
        PROJECT(DEFS(",{'uid':4,'tilePivotX':0.5}", ""),
                LEVEL("A", "", TILE_LAYER(4, "'layerDefUid':4,", "{'px':[0,0],'src':[2,0]}"))),
        4, ".. 10 11 .. .. 12 13 ..");
}

/* Against drawing them one by one. */
static void tiles_anywhere_keep_their_order_and_opacity(void **state)
{
    enum {
        SIDE = 12,
        TILES_DRAWN = 60
    };
    uint64_t seed = 3;
    pf_pixel wanted[SIDE][SIDE] = {{0}};
    char tiles[TILES_DRAWN * 64] = "", text[sizeof tiles + 1024];
    for (int i = 0; i < TILES_DRAWN; i++) {
        int x = random_int(&seed, -2, SIDE), y = random_int(&seed, -2, SIDE);
        int id = random_int(&seed, 0, 7), flips = random_int(&seed, 0, 3);
        uint32_t alpha = random_int(&seed, 0, 2) ? 255 : 51;
        snprintf(tiles + strlen(tiles), 64, "%s{'px':[%d,%d],'src':[%d,%d],'f':%d,'a':%s}",
                 i ? "," : "", x, y, id % 4 * 2, id / 4 * 2, flips, alpha == 255 ? "1" : "0.2");
        for (int corner = 0; corner < 4; corner++) {
            pf_point at = {x + corner % 2, y + corner / 2};
            if (at.x >= 0 && at.x < SIDE && at.y >= 0 && at.y < SIDE)
                wanted[at.y][at.x] = pfi_scale_channels(sheet_color(id, corner ^ flips), alpha) +
                                     pfi_scale_channels(wanted[at.y][at.x], 255 - alpha);
        }
    }
    snprintf(text, sizeof text,
             PROJECT(PLAIN_DEFS,
                     "{'pxWid':12,'pxHei':12,'layerInstances':[" TILE_LAYER(2, "", "%s") "]}"),
             tiles);
    assert_drawn(*state, text, SIDE, SIDE * SIDE, (const pf_pixel *)wanted);
}

#define BACKGROUND(fields) PROJECT(PLAIN_DEFS, LEVEL("A", "'__bgColor':'#0000ff'," fields, ""))
#define WITH_PICTURE(fields) BACKGROUND("'bgRelPath':'tiles.png'," fields ",")

static void a_background_covers_its_level_and_no_more(void **state)
{
    assert_looks(*state, BACKGROUND(""), 5, "bb bb bb bb .. bb bb bb bb .. .. .. .. .. ..");
    assert_looks(*state,
                 WITH_PICTURE("'__bgPos':{'topLeftPx':[1,0],'scale':[2,1],'cropRect':[3,2,1,2]}"),
                 5, "bb 51 51 bb .. bb 53 53 bb ..");
    assert_looks(*state,
                 WITH_PICTURE("'bgPos':'Repeat','bgPivotX':1,'__bgPos':{'cropRect':[0,0,3,2]}"), 5,
                 "10 00 01 10 .. 12 02 03 12 ..");
}

#define PICTURED(definition, width, source_width)                                                  \
    PROJECT(DEFS("", "{'uid':3," definition "}"),                                                  \
            LEVEL("A", "",                                                                         \
                  ENTITY_LAYER("{'defUid':3,'px':[0,0],'height':1,'width':" #width                 \
                               ",'__tile':{'tilesetUid':1,'x':0,'y':0,'h':1,'w':" #source_width    \
                               "}}")))

static void an_entity_shows_its_tile_by_its_mode(void **state)
{
    watched *watch = *state;
    assert_looks(watch, PICTURED("'tileRenderMode':'Stretch'", 4, 2), 5, "00 00 01 01 ..");
    assert_looks(watch, PICTURED("'tileRenderMode':'FitInside','pivotX':1", 4, 2), 5,
                 ".. .. 00 01 ..");
    assert_looks(watch, PICTURED("'tileRenderMode':'Cover','pivotX':0.5", 2, 4), 3, "01 10 ..");
    assert_looks(watch, PICTURED("'tileRenderMode':'Repeat'", 5, 2), 6, "00 01 00 01 00 ..");
    assert_looks(watch, PICTURED("'tileRenderMode':'FullSizeCropped','pivotX':1", 3, 4), 4,
                 "01 10 11 ..");
    assert_looks(watch, PICTURED("'tileRenderMode':'NineSlice','nineSliceBorders':[0,1,0,1]", 7, 4),
                 8, "00 01 10 01 10 01 11 ..");
    assert_looks(watch, PICTURED("'tileRenderMode':'FullSizeUncropped'", 1, 2), 3, "00 01 ..");
    assert_int_equal(watch->warnings, 0);
}

/* As in the editor, a layer is in place when the middle of the view is that of the level. */
static void parallax_is_about_the_middle_of_the_level(void **state)
{
#define SLOW_LAYER                                                                                 \
    PROJECT(DEFS(",{'uid':4,'parallaxFactorX':0.5,'parallaxScaling':false}", ""),                  \
            LEVEL("A", "", TILE_LAYER(2, "'layerDefUid':4,", "{'px':[0,0],'src':[2,0]}")))
    assert_looks(*state, SLOW_LAYER, 4, "10 11 .. ..");
    assert_looks(*state, SLOW_LAYER, 8, ".. 10 11 .. .. .. .. ..");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(tiles_flip_stack_and_stop_at_the_edge),
        folder_test(layers_go_from_the_top_down_with_their_offsets),
        folder_test(a_tile_may_differ_in_size_from_its_cell),
        folder_test(tiles_anywhere_keep_their_order_and_opacity),
        folder_test(a_background_covers_its_level_and_no_more),
        folder_test(an_entity_shows_its_tile_by_its_mode),
        folder_test(parallax_is_about_the_middle_of_the_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
