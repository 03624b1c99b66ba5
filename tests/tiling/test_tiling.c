/* Tilings, against the rules as the manual gives them. */
#include "content/tileset.h"
#include "display/viewer.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    SHEET_TILES = 128,
    PLAIN = 127 /* in no tiling */
};

static const pf_grid square = {.cell_width = TILE, .cell_height = TILE};
static const pf_point around[8] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                   {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
static const int blobs[47] = {0,   1,   4,   5,   7,   16,  17,  20,  21,  23,  28,  29,
                              31,  64,  65,  68,  69,  71,  80,  81,  84,  85,  87,  92,
                              93,  95,  112, 113, 116, 117, 119, 124, 125, 127, 193, 197,
                              199, 209, 213, 215, 221, 223, 241, 245, 247, 253, 255};

static pf_color color_of(int id)
{
    return PF_RGB(0x800000 + id);
}

/* Tiles of one colour each. `more` goes in the tileset's element. */
static const pf_tileset *sheet_with(const viewer *with, const char *more)
{
    static pf_color colors[SHEET_TILES * TILE * TILE];
    for (int i = 0; i < COUNT(colors); i++)
        colors[i] = color_of(i / (TILE * TILE));
    write_picture(with->watch->context, "sheet.png", TILE, SHEET_TILES * TILE, colors);
    write_text("sheet.tsx",
               "<tileset name='sheet' tilewidth='8' tileheight='8' tilecount='128' columns='1'>"
               "<image source='sheet.png' width='8' height='1024'/>%s</tileset>",
               more);
    return pf_game_tileset(with->game, "sheet.tsx");
}

static void add_layers(pf_game *game, pf_grid grid)
{
    pf_stage_load(game, NULL);
    pf_stage_add_layer(game, &(pf_stage_layer_desc){.name = "floor", .grid = grid});
    pf_stage_add_layer(game, &(pf_stage_layer_desc){.name = "walls", .grid = grid, .solid = true});
}

static pf_vec2 middle_in(const pf_grid *grid, int column, int row)
{
    pf_rect box = pf_grid_cell_rect(grid, column, row);
    return (pf_vec2){box.x + box.width / 2.0, box.y + box.height / 2.0};
}

static pf_vec2 middle(int column, int row)
{
    return middle_in(&square, column, row);
}

static int id_at(const pf_game *game, const char *layer, pf_vec2 position)
{
    pf_tile tile = pf_stage_tile(game, layer, position);
    return tile.tileset ? tile.id : -1;
}

static void set_wall(pf_game *game, const pf_tileset *sheet, pf_vec2 position, bool wall)
{
    assert_true(pf_stage_set_tile(game, "walls", position, (pf_tile){.tileset = wall ? sheet : 0}));
}

static int blob_of(int mask)
{
    for (int corner = 1; corner < 8; corner += 2)
        if (!(mask >> (corner - 1) & 1) || !(mask >> (corner + 1) % 8 & 1))
            mask &= ~(1 << corner);
    int index = 0;
    while (blobs[index] != mask)
        index++;
    return index;
}

static int edges_of(int mask)
{
    return (mask & 1) | (mask >> 1 & 2) | (mask >> 2 & 4) | (mask >> 3 & 8);
}

/* The cell is where four chunks meet. One neighbour changes at a time, and it is never set again.
 */
static void all_256_neighbourhoods(void **state)
{
    viewer *with = *state;
    pf_game *game = with->game;
    const pf_tileset *sheet = sheet_with(with, "");
    const pf_grid grids[] = {
        square,
        {.cell_width = 16, .cell_height = 8, .orientation = PF_ISOMETRIC},
        {.cell_width = 8, .cell_height = 8, .orientation = PF_OBLIQUE, .skew_x = 3}};
    for (int trial = 0; trial < 4 * COUNT(grids); trial++) {
        const pf_grid *grid = &grids[trial / 4];
        bool on_floor = trial & 1;
        bool edges = trial & 2;
        const char *layer = on_floor ? "floor" : "walls";
        add_layers(game, *grid);
        pf_stage_add_tiling(game,
                            &(pf_tiling_desc){.layer = layer,
                                              .walls = "walls",
                                              .on_floor = on_floor,
                                              .layout = edges ? PF_TILING_EDGES : PF_TILING_BLOB,
                                              .tileset = sheet,
                                              .first = on_floor ? 50 : 0});
        set_wall(game, sheet, middle_in(grid, 32, -1), !on_floor);
        for (int step = 1, walls = 0; step <= 256; step++) {
            int bit = pfi_min(pfi_highest_bit((uint64_t)(step & -step)), 7);
            walls ^= 1 << bit;
            pf_vec2 at = middle_in(grid, 32 + around[bit].x, around[bit].y - 1);
            set_wall(game, sheet, at, walls >> bit & 1);
            int like = on_floor ? ~walls & 255 : walls;
            assert_int_equal(id_at(game, layer, middle_in(grid, 32, -1)),
                             (on_floor ? 50 : 0) + (edges ? edges_of(like) : blob_of(like)));
            assert_int_equal(id_at(game, layer, at) >= 0, like >> bit & 1);
            assert_int_equal(pf_query_wall_at(game, at), walls >> bit & 1);
        }
        assert_int_equal(id_at(game, layer, middle_in(grid, 34, -1)), -1);
    }
}

static void a_dual_grid_shows_the_corners_of_hidden_walls(void **state)
{
    viewer *with = *state;
    pf_game *game = with->game;
    const pf_tileset *sheet = sheet_with(with, "");
    pf_stage_add_layer(game,
                       &(pf_stage_layer_desc){.name = "art", .grid = square, .offset = {4, 4}});
    pf_stage_add_layer(game, &(pf_stage_layer_desc){
                                 .name = "walls", .grid = square, .solid = true, .hidden = true});
    int backwards[16];
    for (int i = 0; i < 16; i++)
        backwards[i] = 40 - i;
    pf_stage_add_tiling(game, &(pf_tiling_desc){.layer = "art",
                                                .walls = "walls",
                                                .layout = PF_TILING_DUAL,
                                                .tileset = sheet,
                                                .ids = backwards});
    const pf_point corners[] = {{5, 4}, {5, 5}, {4, 5}, {4, 4}};
    for (int mask = 0; mask < 16; mask++) {
        for (int i = 0; i < 4; i++)
            set_wall(game, sheet, middle(corners[i].x, corners[i].y), mask >> i & 1);
        see_after(with, 1);
        assert_int_equal(with->glass[36][36], color_of(40 - mask));
        assert_int_equal(with->glass[43][43], color_of(40 - mask));
        assert_int_equal(pf_query_wall_at(game, (pf_vec2){41, 41}), mask >> 1 & 1);
    }
    assert_rect(find_color(with, color_of(40 - 15)), 36, 36, TILE, TILE);
}

static void digging_redraws_only_the_neighbours_and_can_be_undone(void **state)
{
    viewer *with = *state;
    pf_game *game = with->game;
    const pf_tileset *sheet = sheet_with(with, "");
    add_layers(game, square);
    uint64_t bare = pf_game_hash(game);
    pf_stage_add_tiling(game, &(pf_tiling_desc){.layer = "walls", .tileset = sheet});
    assert_true(pf_game_hash(game) != bare);
    for (int row = 24; row < 40; row++)
        for (int column = 20; column < 44; column++)
            set_wall(game, sheet, middle(column, row), true);
    pf_stage_set_tile(game, "walls", middle(33, 32), (pf_tile){sheet, PLAIN, 0});
    pf_camera_jump_to(game, 0, middle(32, 32));
    see_after(with, 1);
    pf_snapshot *before = pf_game_snapshot(game);
    long allocations = with->watch->allocations;
    set_wall(game, sheet, middle(32, 32), false);
    assert_int_equal(with->watch->allocations, allocations);
    assert_in_range(see_after(with, 1), 8 * TILE * TILE, 9 * TILE * TILE);
    assert_int_equal(id_at(game, "walls", middle(33, 32)), PLAIN);
    assert_int_equal(id_at(game, "walls", middle(31, 31)), blob_of(255 - 8));
    pf_stage_load(game, NULL);
    assert_true(pf_game_restore(game, before));
    pf_snapshot_destroy(before);
    set_wall(game, sheet, middle(30, 30), false);
    assert_int_equal(id_at(game, "walls", middle(31, 31)), blob_of(255 - 128));
}

static void variants_go_by_weight_place_and_seed(void **state)
{
    viewer *with = *state;
    pf_game *game = with->game;
    const pf_tileset *sheet = sheet_with(with, "<tile id='46' probability='2'/>");
    const pf_tile_variant variants[] = {{60, 46, 0}, {61, 46, 5}};
    int ids[3][1600];
    for (int trial = 0; trial < 3; trial++) {
        add_layers(game, square);
        pf_stage_add_tiling(game, &(pf_tiling_desc){.layer = "walls",
                                                    .tileset = sheet,
                                                    .variants = variants,
                                                    .variant_count = 2,
                                                    .seed = trial == 2});
        for (int i = 0; i < 42 * 42; i++) {
            int cell = trial == 1 ? i * 65 % (42 * 42) : i;
            set_wall(game, sheet, middle(cell % 42 - 1, cell / 42 - 1), true);
        }
        for (int i = 0; i < 1600; i++)
            ids[trial][i] = id_at(game, "walls", middle(i % 40, i / 40));
    }
    int counts[SHEET_TILES] = {0};
    for (int i = 0; i < 1600; i++)
        counts[ids[0][i]]++;
    assert_in_range(counts[46], 340, 460);
    assert_in_range(counts[60], 150, 250);
    assert_int_equal(counts[46] + counts[60] + counts[61], 1600);
    assert_memory_equal(ids[0], ids[1], sizeof ids[0]);
    assert_memory_not_equal(ids[0], ids[2], sizeof ids[0]);
}

static void tiles_join_across_the_maps_of_a_world(void **state)
{
    viewer *with = *state;
    pf_game *game = with->game;
    const pf_tileset *sheet = sheet_with(with, "");
    write_text("room.tmx", "<map orientation='orthogonal' width='2' height='2' tilewidth='8' "
                           "tileheight='8'><tileset firstgid='1' source='sheet.tsx'/><layer "
                           "name='walls' width='2' height='2'><data encoding='csv'>1,1,1,1</data>"
                           "</layer></map>");
    write_text("two.world", "{'maps':[{'fileName':'room.tmx','x':0,'y':0,'width':16,'height':16},"
                            "{'fileName':'room.tmx','x':16,'y':0,'width':16,'height':16}]}");
    pf_stage_load(game, &(pf_stage_desc){.map = "two.world"});
    pf_stage_add_tiling(game, &(pf_tiling_desc){.layer = "walls", .tileset = sheet});
    assert_true(pf_stage_retile(game, "walls", pf_stage_bounds(game)));
    for (int i = 0; i < 8; i++)
        assert_int_equal(id_at(game, "walls", middle(i % 4, i / 4)), blob_of(255));
    set_wall(game, sheet, middle(1, 0), false);
    assert_int_equal(id_at(game, "walls", middle(2, 0)), blob_of(255 - 64));
    assert_int_equal(id_at(game, "walls", middle(2, 1)), blob_of(255 - 128));
    assert_int_equal(with->watch->errors, 0);
}

static void a_tileset_that_was_reloaded_is_still_the_tilings(void **state)
{
    viewer *with = *state;
    pf_game *game = with->game;
    const pf_tileset *sheet = sheet_with(with, "");
    add_layers(game, square);
    pf_stage_add_tiling(game, &(pf_tiling_desc){.layer = "walls", .tileset = sheet});
    set_wall(game, sheet, middle(0, 0), true);
    sheet_with(with, "<tile id='3' type='mossy'/>");
    const pf_tileset *fresh = pf_tileset_load(with->watch->context, "sheet.tsx");
    assert_ptr_not_equal(fresh, sheet);
    pfi_tileset_replace(sheet, fresh);
    set_wall(game, sheet, middle(1, 0), true);
    assert_int_equal(id_at(game, "walls", middle(0, 0)), blob_of(4));
    assert_int_equal(id_at(game, "walls", middle(1, 0)), blob_of(64));
    assert_ptr_equal(pf_stage_tile(game, "walls", middle(1, 0)).tileset, fresh);
    pf_tileset_release(fresh);
}

#define COLORS "<wangcolor name='a'/><wangcolor name='b'/><wangcolor name='c'/>"

/* All 81 tiles of three colours, on corners or on edges. Its id has a digit for each in base 3. */
static const pf_tileset *full_wang_set(const viewer *with, bool corners)
{
    static char text[8192];
    int used = snprintf(text, sizeof text, "<wangsets><wangset name='land' type='%s'>" COLORS,
                        corners ? "corner" : "edge");
    for (int id = 0; id < 81; id++)
        used += snprintf(text + used, sizeof text - (size_t)used,
                         "<wangtile tileid='%d' wangid='%s%d,0,%d,0,%d,0,%d%s'/>", id,
                         corners ? "0," : "", id % 3 + 1, id / 3 % 3 + 1, id / 9 % 3 + 1,
                         id / 27 + 1, corners ? "" : ",0");
    snprintf(text + used, sizeof text - (size_t)used, "</wangset></wangsets>");
    return sheet_with(with, text);
}

static void add_wang(pf_game *game, const pf_tileset *sheet, pf_tiling_layout layout)
{
    add_layers(game, square);
    assert_true(pf_stage_add_tiling(
        game, &(pf_tiling_desc){
                  .layer = "walls", .layout = layout, .tileset = sheet, .wang_set = "land"}));
}

static void paint_at_random(viewer *with, bool corners)
{
    pf_game *game = with->game;
    add_wang(game, full_wang_set(with, corners), PF_TILING_WANG);
    int model[13][13] = {{0}}; /* by half cells */
    uint64_t seed = 9;
    for (int i = 0; i < 36; i++)
        pf_stage_set_tile(game, "walls", middle(i % 6, i / 6),
                          (pf_tile){.tileset = pf_game_tileset(game, "sheet.tsx")});
    for (int i = 0; i < 400; i++) {
        int x = random_int(&seed, 0, 12);
        int y = random_int(&seed, 0, 12);
        if (x % 2 + y % 2 != !corners)
            continue;
        model[y][x] = random_int(&seed, 0, 2);
        pf_vec2 at = {x * 4 + i % 3 - 1, y * 4 + 0.5};
        assert_true(pf_stage_set_terrain(game, "walls", at, model[y][x] + 1));
        assert_int_equal(pf_stage_terrain(game, "walls", at), model[y][x] + 1);
    }
    for (int i = 0; i < 36; i++) {
        int id = 0;
        for (int place = 6 + corners; place >= 0; place -= 2)
            id = id * 3 + model[i / 6 * 2 + 1 + around[place].y][i % 6 * 2 + 1 + around[place].x];
        assert_int_equal(id_at(game, "walls", middle(i % 6, i / 6)), id);
    }
}

static void corners_are_painted(void **state)
{
    paint_at_random(*state, true);
}

static void edges_are_painted(void **state)
{
    paint_at_random(*state, false);
}

static void assert_tile(const pf_game *game, int column, int row, int id, unsigned flips)
{
    assert_int_equal(id_at(game, "walls", middle(column, row)), id);
    assert_int_equal(pf_stage_tile(game, "walls", middle(column, row)).flips, flips);
}

/* A top-right corner, a top side, a full tile, and a top-left corner that need not be turned. */
static void a_mixed_set_is_completed_by_turning(void **state)
{
    viewer *with = *state;
    pf_game *game = with->game;
    const pf_tileset *sheet =
        sheet_with(with, "<transformations rotate='1' preferuntransformed='1'/><wangsets>"
                         "<wangset name='land' type='mixed' tile='9'>" COLORS
                         "<wangtile tileid='1' wangid='0,1,0,0,0,0,0,0'/>"
                         "<wangtile tileid='2' wangid='1,1,0,0,0,0,0,1'/>"
                         "<wangtile tileid='3' wangid='1,1,1,1,1,1,1,1'/>"
                         "<wangtile tileid='4' wangid='0,0,0,0,0,0,0,1'/>"
                         "<wangtile tileid='5' wangid='1,0,0,0,0,0,0,0'/></wangset></wangsets>");
    add_wang(game, sheet, PF_TILING_WANG);
    pf_stage_set_terrain(game, "walls", middle(5, 5), 1);
    assert_tile(game, 5, 5, 3, 0);
    assert_tile(game, 4, 6, 1, 0);
    assert_tile(game, 6, 6, 4, 0);
    assert_tile(game, 5, 6, 2, 0);
    assert_tile(game, 4, 5, 2, PF_FLIP_DIAGONAL | PF_FLIP_X);
    assert_tile(game, 5, 4, 2, PF_FLIP_X | PF_FLIP_Y);
    assert_tile(game, 6, 5, 2, PF_FLIP_DIAGONAL | PF_FLIP_Y);
    pf_stage_set_terrain(game, "walls", middle(5, 5), 0);
    for (int i = 0; i < 9; i++)
        assert_tile(game, 4 + i % 3, 4 + i / 3, -1, 0);

    add_wang(game, sheet, PF_TILING_BLOB);
    pf_stage_set_tile(game, "walls", middle(5, 5), (pf_tile){sheet, 3, 0});
    assert_tile(game, 5, 5, 9, 0);
    pf_stage_set_tile(game, "walls", middle(6, 5), (pf_tile){sheet, 3, 0});
    assert_tile(game, 5, 5, 5, PF_FLIP_DIAGONAL | PF_FLIP_X);
    assert_tile(game, 6, 5, 5, PF_FLIP_DIAGONAL | PF_FLIP_Y);
}

static void mistakes_are_named(void **state)
{
    viewer *with = *state;
    pf_game *game = with->game;
    const pf_tileset *sheet = full_wang_set(with, true);
    add_layers(game, square);
    pf_stage_add_layer(
        game, &(pf_stage_layer_desc){
                  .name = "hex",
                  .grid = {.cell_width = 8, .cell_height = 8, .orientation = PF_STAGGERED}});
    pf_stage_add_tiling(game,
                        &(pf_tiling_desc){.layer = "floor", .walls = "walls", .tileset = sheet});
    const struct {
        pf_tiling_desc desc;
        const char *message;
    } cases[] = {{{.layer = "wall"}, "no tile layer \"wall\""},
                 {{.walls = "rock"}, "no tile layer \"rock\""},
                 {{.layer = "hex"}, "staggered"},
                 {{.walls = "hex"}, "not like those"},
                 {{.walls = "floor"}, "follows another"},
                 {{.on_floor = true}, "needs another layer"},
                 {{.layout = PF_TILING_WANG}, "needs a `wang_set`"},
                 {{.first = 100}, "has no tile 128"},
                 {{.first = INT32_MAX}, "has no tile"},
                 {{.wang_set = "sea"}, "no Wang set \"sea\""},
                 {{.wang_set = "land", .wang_color = 4}, "with that colour"},
                 {{.wang_set = "land"}, "has no edges"},
                 {{.variants = &(pf_tile_variant){60, 50, 1}, .variant_count = 1}, "variant of 50"},
                 {{.variants = &(pf_tile_variant){60, 0, NAN}, .variant_count = 1}, "weight"}};
    uint64_t hash = pf_game_hash(game);
    for (int i = 0; i < COUNT(cases); i++) {
        pf_tiling_desc desc = cases[i].desc;
        desc.layer = desc.layer ? desc.layer : "walls";
        desc.tileset = sheet;
        assert_false(pf_stage_add_tiling(game, &desc));
        assert_one_error(with->watch, PF_ERROR_ARGUMENT, cases[i].message);
    }
    assert_true(pf_game_hash(game) == hash);
    assert_false(pf_stage_retile(game, "walls", (pf_rect){0, 0, INT32_MAX, INT32_MAX}));
    assert_one_error(with->watch, PF_ERROR_LIMIT, "more than 4194304 cells");
    assert_false(pf_stage_set_terrain(game, "walls", middle(0, 0), 1));
    assert_one_error(with->watch, PF_ERROR_ARGUMENT, "PF_TILING_WANG");
    add_wang(game, sheet, PF_TILING_WANG);
    assert_false(pf_stage_set_terrain(game, "walls", middle(0, 0), 4));
    assert_one_error(with->watch, PF_ERROR_ARGUMENT, "not from 0 to 3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        viewer_test(all_256_neighbourhoods),
        viewer_test(a_dual_grid_shows_the_corners_of_hidden_walls),
        viewer_test(digging_redraws_only_the_neighbours_and_can_be_undone),
        viewer_test(variants_go_by_weight_place_and_seed),
        viewer_test(tiles_join_across_the_maps_of_a_world),
        viewer_test(a_tileset_that_was_reloaded_is_still_the_tilings),
        viewer_test(corners_are_painted),
        viewer_test(edges_are_painted),
        viewer_test(a_mixed_set_is_completed_by_turning),
        viewer_test(mistakes_are_named)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
