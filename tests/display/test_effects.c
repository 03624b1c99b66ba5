/* A state's effects on the layers of its stage. */
#include "display/viewer.h"

typedef enum showing {
    NOTHING,
    WINDOW,
    FLOOR,
    MISSING_LAYER
} showing;

static void set_effects(const pf_game *game)
{
    showing now = *(const showing *)pf_state_const_data(game);
    pf_floor_desc floor = {.height = 20, .horizon = {80, 10}, .focal_length = 100};
    if (now == WINDOW)
        pf_stage_set_effect(game, "things", &(pf_effect_desc){.window = {0, 0, 53, HEIGHT}});
    else if (now == FLOOR)
        pf_stage_set_effect(game, "things", &(pf_effect_desc){.floor = &floor});
    else if (now == MISSING_LAYER)
        pf_stage_set_effect(game, "sea", NULL);
}

static void draw_mark(const pf_game *game, pf_entity self, pf_canvas *canvas)
{
    (void)game;
    (void)self;
    pf_draw_rect(canvas, (pf_vec2){0, -1}, (pf_vec2){1, 1}, GREEN);
}

static pf_entity begin(viewer *with)
{
    pf_class_register(with->game, &(pf_class_desc){.name = "marked", .draw = draw_mark});
    pf_state_register(
        with->game,
        &(pf_state_desc){.name = "level", .data_size = sizeof(showing), .effects = set_effects});
    write_text("map.tmx", TMX "<objectgroup name='things' offsetx='33' offsety='-7'/></map>");
    pf_stage_load(with->game, &(pf_stage_desc){.map = "map.tmx"});
    pf_camera_set_bounds(with->game, 0, (pf_rect){0, 0, WIDTH, HEIGHT});
    pf_entity thing = add_tile_entity(with, "marked", RED_TILE, 50, 10);
    pf_entity_set_layer(with->game, thing, "things");
    see_after(with, 1);
    return thing;
}

static int show(viewer *with, showing now)
{
    *(showing *)pf_state_data(with->game) = now;
    return see_after(with, 1);
}

static void an_effect_lasts_a_frame_and_so_follows_a_snapshot(void **state)
{
    viewer *with = *state;
    begin(with);
    pf_snapshot *plain = pf_game_snapshot(with->game);
    show(with, WINDOW);
    assert_rect(find_color(with, RED), 50, 10, 3, TILE);
    long allocations = with->watch->allocations;
    assert_int_equal(see_after(with, 1), 0);
    assert_int_equal(with->watch->allocations, allocations);
    assert_true(pf_game_restore(with->game, plain));
    see(with, 1);
    assert_rect(find_color(with, RED), 50, 10, TILE, TILE);
    pf_snapshot_destroy(plain);
}

static void entities_stand_on_a_floor_whatever_the_camera_sees(void **state)
{
    viewer *with = *state;
    pf_entity thing = begin(with);
    show(with, FLOOR);
    assert_rect(find_color(with, RED), 100, 50, 2 * TILE, 2 * TILE);
    assert_rect(find_color(with, GREEN), 100, 49, 1, 1);
    assert_int_equal(see_after(with, 1), 0);
    pf_entity_set_position(with->game, thing, (pf_vec2){400, -200});
    see_after(with, 1);
    assert_rect(find_color(with, RED), 30, 15, 2, 2);
    pf_entity_set_position(with->game, thing, (pf_vec2){-1, 10});
    see_after(with, 1);
    assert_int_equal(count_color(with, RED) + count_color(with, GREEN), 0);
    pf_entity_set_position(with->game, thing, (pf_vec2){50, 10});
    see_after(with, 1);
    show(with, NOTHING);
    assert_rect(find_color(with, RED), 50, 10, TILE, TILE);
}

static void mistakes_are_named(void **state)
{
    viewer *with = *state;
    begin(with);
    assert_false(pf_stage_set_effect(with->game, "things", NULL));
    assert_contains(with->watch->log, "call it from a state's `effects` callback");
    show(with, MISSING_LAYER);
    assert_contains(with->watch->log, "the stage has no layer \"sea\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        viewer_test(an_effect_lasts_a_frame_and_so_follows_a_snapshot),
        viewer_test(entities_stand_on_a_floor_whatever_the_camera_sees),
        viewer_test(mistakes_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
