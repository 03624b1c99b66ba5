/* Maps, tiles and entities, as the display shows them. */
#include "display/viewer.h"
#include "game/game.h"
#include "render/scene.h"

#include <stdio.h>

static void assert_map_is_shown_as_by_a_scene(viewer *with, const char *path, int reach)
{
    const pf_map *map = pf_map_load(with->watch->context, path);
    pf_scene *scene = pf_scene_create(with->watch->context, NULL);
    assert_true(pf_scene_add_map(scene, &(pf_scene_map_desc){.map = map}));
    pf_view *view = pf_view_create(
        scene, &(pf_view_desc){.width = WIDTH,
                               .height = HEIGHT,
                               .background = map->background ? map->background : BLACK});
    assert_true(pf_stage_load(with->game, &(pf_stage_desc){.map = path}));
    pf_camera_set_bounds(with->game, 0, (pf_rect){-9999, -9999, 99999, 99999});
    uint64_t seed = 1;
    int drawn = 0;
    for (int step = 0; step < 60; step++) {
        pf_vec2 center;
        center.x = map->bounds.x + random_int(&seed, -reach, map->bounds.width + reach);
        center.y = map->bounds.y + random_int(&seed, -reach, map->bounds.height + reach);
        pf_camera_jump_to(with->game, 0, center);
        see_after(with, 3);
        pf_view_set_camera(view, (pf_vec2){center.x - WIDTH / 2.0, center.y - HEIGHT / 2.0});
        pf_scene_set_time(scene, (double)pf_game_ticks(with->game) / 60);
        assert_glass_shows(with, view);
        drawn += count_color(with, with->glass[0][0]) < WIDTH * HEIGHT;
    }
    assert_true(drawn > 20);
    pf_scene_destroy(scene);
    pf_map_release(map);
}

static void the_example_map_looks_as_it_does_in_a_scene(void **state)
{
    assert_map_is_shown_as_by_a_scene(*state, ASSETS "/valley.tmx", 0);
}

/* Heaps of large objects that overlap, many of them on one row of pixels. */
static const char *object_layer(char *text, const char *attributes, uint64_t *seed)
{
    char *end = text + sprintf(text, "<objectgroup %s>", attributes);
    for (int i = 0; i < 40; i++) {
        int values[6];
        for (int k = 0; k < COUNT(values); k++)
            values[k] = random_int(seed, 0, 399);
        end += sprintf(
            end, "<object gid='%u' x='%d.3' y='%d.%d' width='%d' height='30' rotation='%d'/>",
            (unsigned)values[0] % 8 + 1 + ((unsigned)values[1] % 4 << 30), values[2] % 120,
            values[3] % 6 * 9, values[4] % 10, i % 9 ? 30 : 200, i % 4 ? 0 : values[5]);
    }
    sprintf(end, "</objectgroup>");
    return text;
}

static void objects_are_placed_and_ordered_as_in_a_scene(void **state)
{
    static const char *const orientations[] = {"orthogonal", "isometric"};
    static char layers[3][4096];
    uint64_t seed = 7;
    for (int i = 0; i < COUNT(orientations); i++) {
        object_layer(layers[0], "name='far' parallaxx='0.5' parallaxy='1.5' offsetx='3.5'", &seed);
        object_layer(layers[1], "name='saved' draworder='index' opacity='0.7' offsety='-90.25'",
                     &seed);
        object_layer(layers[2], "name='sorted' tintcolor='#80ff80' offsetx='150'", &seed);
        write_text("objects.tmx",
                   "<map orientation='%s' width='2' height='2' tilewidth='64' tileheight='32' "
                   "parallaxoriginx='300' parallaxoriginy='-70'>" TILES
                   "%s" LAYER("1,2,3,4") "%s%s</map>",
                   orientations[i], layers[0], layers[1], layers[2]);
        assert_map_is_shown_as_by_a_scene(*state, "objects.tmx", 120);
    }
}

static void add_ground(const viewer *with, const char *name, pf_sort sort)
{
    assert_true(pf_stage_add_layer(
        with->game, &(pf_stage_layer_desc){.name = name,
                                           .grid = {.cell_width = TILE, .cell_height = TILE},
                                           .sort = sort}));
}

static void put(const viewer *with, const char *layer, int id, double x, double y)
{
    pf_tile tile = {id < 0 ? NULL : with->tiles, id, 0};
    assert_true(pf_stage_set_tile(with->game, layer, (pf_vec2){x, y}, tile));
}

static void an_edit_redraws_its_cell_and_a_snapshot_takes_it_back(void **state)
{
    viewer *with = *state;
    add_ground(with, "ground", PF_SORT_DEPTH);
    put(with, "ground", RED_TILE, 8, 8);
    see(with, 1);
    pf_snapshot *before = pf_game_snapshot(with->game);
    put(with, "ground", GREEN_TILE, 40, 16);
    assert_int_equal(see(with, 1), TILE * TILE);
    assert_rect(find_color(with, GREEN), 40, 16, TILE, TILE);
    pf_game_restore(with->game, before);
    assert_int_equal(see(with, 1), TILE * TILE);
    assert_int_equal(count_color(with, GREEN), 0);
    assert_rect(find_color(with, RED), 8, 8, TILE, TILE);
}

static void an_entity_is_drawn_between_its_ticks_unless_it_was_teleported(void **state)
{
    viewer *with = *state;
    pf_entity thing = add_tile_entity(with, "thing", RED_TILE, 10, 20);
    see_after(with, 1);
    pf_entity_set_position(with->game, thing, (pf_vec2){50, 28});
    see(with, 0.25);
    assert_rect(find_color(with, RED), 20, 22, TILE, TILE);
    see(with, 1);
    assert_rect(find_color(with, RED), 50, 28, TILE, TILE);
    pf_entity_teleport(with->game, thing, (pf_vec2){100, 0});
    assert_int_equal(see(with, 0.25), 2 * TILE * TILE);
    assert_rect(find_color(with, RED), 100, 0, TILE, TILE);
    pf_entity_destroy(with->game, thing);
    assert_int_equal(see_after(with, 1), TILE * TILE);
    assert_int_equal(see_after(with, 1), 0);
}

static void tiles_animate_by_ticks_and_a_still_one_does_not(void **state)
{
    viewer *with = *state;
    look_of(with, add_tile_entity(with, "thing", BLUE_TILE, 0, 0))->still = true;
    see_after(with, 1);
    assert_true(isinf(pfi_display_ticks_until_change(with->game)));
    add_tile_entity(with, "thing", BLUE_TILE, 20, 0);
    see_after(with, 1);
    assert_int_equal((int)pfi_display_ticks_until_change(with->game), 4);
    assert_int_equal(see_after(with, 3), 0);
    assert_int_equal(see_after(with, 1), TILE * TILE);
    assert_rect(find_color(with, WHITE), 20, 0, TILE, TILE);
    assert_rect(find_color(with, BLUE), 0, 0, TILE, TILE);
    assert_int_equal((int)pfi_display_ticks_until_change(with->game), 9);
}

static void the_older_entity_stays_under_however_their_sprites_come_and_go(void **state)
{
    viewer *with = *state;
    pf_entity older = add_tile_entity(with, "thing", RED_TILE, 5000, 0);
    add_tile_entity(with, "thing", GREEN_TILE, 14, 10);
    see(with, 1);
    pf_entity_teleport(with->game, older, (pf_vec2){10, 10});
    see(with, 1);
    assert_rect(find_color(with, RED), 10, 10, 4, TILE);
    look_of(with, older)->depth = 1;
    see(with, 1);
    assert_rect(find_color(with, RED), 10, 10, TILE, TILE);
}

static const viewer *watcher;

static void wear_own_tile(pf_game *game, pf_entity self)
{
    const int *id = pf_entity_data(game, self, "listed");
    look_of(watcher, self)->tile = (pf_tile){watcher->tiles, *id, 0};
}

static void listed_entities_lie_in_their_order_and_under_those_made_later(void **state)
{
    viewer *with = *state;
    watcher = with;
    pf_class_register(
        with->game,
        &(pf_class_desc){.name = "listed", .data_size = sizeof(int), .spawn = wear_own_tile});
    static const int ids[] = {RED_TILE, GREEN_TILE};
    pf_entity_desc *list = test_calloc(258, sizeof *list);
    for (int i = 0; i <= 256; i++)
        list[i] = (pf_entity_desc){.class_name = "listed", .args = PF_BYTES(ids[i == 256])};
    pf_stage_load(with->game, &(pf_stage_desc){.entities = list});
    test_free(list);
    add_tile_entity(with, "thing", WHITE_TILE, 3, 0);
    see(with, 1);
    assert_rect(find_color(with, GREEN), 0, 0, 3, TILE);
}

static void entities_are_sorted_among_the_tiles_of_their_layer(void **state)
{
    viewer *with = *state;
    add_ground(with, "walls", PF_SORT_Y);
    put(with, "walls", GREEN_TILE, 8, 8);
    pf_entity thing =
        pf_entity_spawn(with->game, &(pf_entity_desc){.class_name = "thing", .layer = "walls"});
    look_of(with, thing)->tile = (pf_tile){with->tiles, RED_TILE, 0};
    look_of(with, thing)->origin = (pf_vec2){0, TILE};
    pf_entity_teleport(with->game, thing, (pf_vec2){8, 14});
    see(with, 1);
    assert_rect(find_color(with, RED), 8, 6, TILE, 2);
    pf_entity_teleport(with->game, thing, (pf_vec2){8, 18});
    see(with, 1);
    assert_rect(find_color(with, RED), 8, 10, TILE, TILE);
}

static void the_stages_scene_has_its_palettes_and_its_layers(void **state)
{
    viewer *with = *state;
    add_ground(with, "ground", PF_SORT_DEPTH);
    put(with, "ground", RED_TILE, 0, 0);
    pf_scene *scene = pf_stage_scene(with->game);
    pf_layer ground = pf_scene_find_layer(scene, "ground");
    assert_true(pf_layer_set_offset(scene, ground, (pf_vec2){30, 0}));
    pf_palette palette = pf_palette_create(scene, &(pf_color){BLUE}, 1);
    pf_entity_set_palette(with->game, add_tile_entity(with, "thing", RED_TILE, 0, 50), palette);
    see(with, 1);
    assert_rect(find_color(with, RED), 30, 0, TILE, TILE);
    assert_rect(find_color(with, BLUE), 0, 50, TILE, TILE);
    add_ground(with, "another", PF_SORT_DEPTH);
    assert_int_equal(see(with, 1), 0);
}

static void a_budget_delays_pictures_but_not_those_of_a_whole_tick(void **state)
{
    viewer *with = *state;
    pf_scene_set_budget(pf_stage_scene(with->game), &(pf_budget_desc){.rows = 1});
    add_tile_entity(with, "thing", RED_TILE, 0, 0);
    int ticks = 0;
    for (; !count_color(with, RED) && ticks < 99; ticks++) {
        pf_game_tick(with->game);
        see(with, 0.2);
        see(with, 0.7);
    }
    assert_in_range(ticks, TILE, 3 * TILE);
    add_tile_entity(with, "thing", GREEN_TILE, 20, 0);
    see(with, 1);
    assert_int_equal(count_color(with, GREEN), TILE * TILE);
}

static void only_entities_in_sight_have_sprites_and_a_steady_frame_allocates_nothing(void **state)
{
    viewer *with = *state;
    for (int i = 0; i < 5000; i++)
        add_tile_entity(with, "thing", RED_TILE, i * 10, 40);
    long allocations = 0;
    for (int step = 0; step < 600; step++) {
        allocations = step == 200 ? with->watch->allocations : allocations;
        pf_camera_move_to(with->game, 0, (pf_vec2){500 + 3 * step, HEIGHT / 2.0}, 0);
        int area = see_after(with, 1);
        if (step > 0) {
            assert_int_equal(with->frame->slide.x, -3);
            assert_int_equal(area, 3 * HEIGHT);
        }
    }
    assert_int_equal(with->watch->allocations, allocations);
    assert_in_range(pf_stage_scene(with->game)->sprites.all.count, WIDTH / 10, 2 * WIDTH / 10);
}

static void an_entity_has_its_own_palette_while_that_lasts(void **state)
{
    viewer *with = *state;
    pf_scene *scene = pf_stage_scene(with->game);
    pf_palette palette = pf_palette_create(scene, &(pf_color){BLUE}, 1);
    pf_entity swapped = add_tile_entity(with, "thing", RED_TILE, 0, 0);
    add_tile_entity(with, "thing", RED_TILE, 40, 0);
    see(with, 1);
    pf_snapshot *plain = pf_game_snapshot(with->game);
    assert_true(pf_entity_set_palette(with->game, swapped, palette));
    assert_int_equal(see(with, 1), TILE * TILE);
    assert_rect(find_color(with, BLUE), 0, 0, TILE, TILE);
    assert_rect(find_color(with, RED), 40, 0, TILE, TILE);
    pf_palette_set_colors(scene, palette, 0, &(pf_color){GREEN}, 1);
    see(with, 1);
    assert_rect(find_color(with, GREEN), 0, 0, TILE, TILE);

    pf_game_restore(with->game, plain);
    see(with, 1);
    assert_int_equal(count_color(with, RED), 2 * TILE * TILE);
    pf_entity_set_palette(with->game, swapped, palette);
    see(with, 1);
    assert_int_equal(count_color(with, RED), TILE * TILE);
    pf_palette_destroy(scene, palette);
    see(with, 1);
    assert_int_equal(count_color(with, RED), 2 * TILE * TILE);
    assert_false(pf_entity_set_palette(with->game, (pf_entity){0}, palette));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        viewer_test(the_example_map_looks_as_it_does_in_a_scene),
        viewer_test(objects_are_placed_and_ordered_as_in_a_scene),
        viewer_test(an_edit_redraws_its_cell_and_a_snapshot_takes_it_back),
        viewer_test(an_entity_is_drawn_between_its_ticks_unless_it_was_teleported),
        viewer_test(tiles_animate_by_ticks_and_a_still_one_does_not),
        viewer_test(the_older_entity_stays_under_however_their_sprites_come_and_go),
        viewer_test(listed_entities_lie_in_their_order_and_under_those_made_later),
        viewer_test(entities_are_sorted_among_the_tiles_of_their_layer),
        viewer_test(the_stages_scene_has_its_palettes_and_its_layers),
        viewer_test(a_budget_delays_pictures_but_not_those_of_a_whole_tick),
        viewer_test(only_entities_in_sight_have_sprites_and_a_steady_frame_allocates_nothing),
        viewer_test(an_entity_has_its_own_palette_while_that_lasts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
