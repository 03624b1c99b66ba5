#include "play.h"

#include "game/game.h"

#include <math.h>

static const pf_animation_frame swing[] = {{4, 50, "raise"}, {5, 50, NULL}, {6, 50, "hit"}};
static const pf_animation_desc animations[] = {
    {"idle", .first = 0},
    {"run", .first = 1, .count = 3},
    {"swing", .count = 3, .frames = swing, .repeats = 1},
    {"rewind", .count = 3, .milliseconds = 50, .repeats = 2, .direction = PF_PLAY_BACKWARD},
    {"wave", .count = 3, .milliseconds = 50, .repeats = 3, .direction = PF_PLAY_FORWARD_AND_BACK},
    {"nod", .count = 3, .milliseconds = 50, .direction = PF_PLAY_BACKWARD_AND_FORTH},
    {"odd", .count = 7, .milliseconds = 37},
    {0}};

/* Eight tiles of 2x4 pixels, in which tile N has the colour N + 1. */
static const pf_tileset *make_sheet(pf_game *game)
{
    pf_color colors[4][16];
    for (int i = 0; i < 64; i++)
        colors[i / 16][i % 16] = PF_RGB(i % 16 / 2 + 1);
    pf_context *context = pf_game_context(game);
    const pf_image *image =
        pf_image_create(context, &(pf_image_desc){.width = 16, .height = 4, .colors = colors[0]});
    const pf_tileset *sheet = pf_tileset_create(
        context, &(pf_tileset_desc){
                     .image = image, .tile_width = 2, .name = "set", .animations = animations});
    pf_image_release(image);
    return sheet;
}

static void hear(pf_game *game, pf_entity self, const pf_message *message)
{
    trace("%s@%d", message->name, (int)pf_game_ticks(game));
    if (pf_entity_find(game, "flincher").id && pf_message_is(message, "hit"))
        pf_entity_play(game, self, "run");
}

static pf_entity add_actor(pf_game *game, const char *name)
{
    const pf_tileset *sheet = make_sheet(game);
    assert_true(pf_class_register(
        game,
        &(pf_class_desc){.name = "actor", .message = hear, .sheet = sheet, .animation = "idle"}));
    pf_tileset_release(sheet);
    return pf_entity_spawn(game, &(pf_entity_desc){"actor", .name = name});
}

/* The tile that is shown now and after each of some ticks, as digits. */
static const char *tiles_over(pf_game *game, pf_entity entity, int count)
{
    static char digits[64];
    for (int i = 0; i < count; i++) {
        digits[i] = (char)('0' + pf_entity_tile(game, entity).id);
        play_ticks(game, 1);
    }
    digits[count] = '\0';
    return digits;
}

static void frames_follow_their_direction_and_repeats(void **state)
{
    pf_game *game = play_begin(state, (pf_game_desc){.tick_rate = 20});
    pf_entity actor = add_actor(game, NULL);
    assert_string_equal(pf_entity_animation(game, actor), "idle");
    const char *const cases[][3] = {{"run", "112233112", ""},
                                    {"rewind", "210210000", "animation finished@14"},
                                    {"wave", "012101222", "animation finished@24"},
                                    {"nod", "210121012", ""}};
    for (int i = 0; i < COUNT(cases); i++) {
        assert_true(pf_entity_play(game, actor, cases[i][0]));
        assert_false(pf_entity_animation_finished(game, actor));
        assert_string_equal(tiles_over(game, actor, 9), cases[i][1]);
        assert_trace(cases[i][2]);
        assert_int_equal(pf_entity_animation_finished(game, actor), *cases[i][2] != '\0');
    }
    pf_game_destroy(game);
}

static void keep_running(pf_game *game, pf_entity self)
{
    pf_entity_play(game, self, "run");
    pf_entity_face(game, self, pf_game_ticks(game) ? 0 : -1);
}

static void playing_again_neither_restarts_nor_unflips(void **state)
{
    pf_game *game = play_begin(state, (pf_game_desc){.tick_rate = 20});
    const pf_tileset *sheet = make_sheet(game);
    pf_class_register(game,
                      &(pf_class_desc){.name = "runner", .tick = keep_running, .sheet = sheet});
    pf_tileset_release(sheet);
    pf_entity runner = pf_entity_spawn(game, &(pf_entity_desc){.class_name = "runner"});
    assert_string_equal(tiles_over(game, runner, 9), "011223311");
    assert_int_equal(pf_entity_tile(game, runner).flips, PF_FLIP_X);
    pf_entity_restart(game, runner, "run");
    pf_entity_set_play_speed(game, runner, 2);
    assert_string_equal(tiles_over(game, runner, 4), "1231");
    pf_entity_set_play_speed(game, runner, 0);
    assert_string_equal(tiles_over(game, runner, 4), "2222");
    assert_false(pfi_stage_restless(pfi_game_stage(game)));
    pf_entity_set_play_speed(game, runner, 0.5);
    assert_true(pfi_stage_restless(pfi_game_stage(game)));
    assert_string_equal(tiles_over(game, runner, 6), "222233");
    pf_game_destroy(game);
}

static void time_does_not_drift_and_a_steady_tick_allocates_nothing(void **state)
{
    watched *watch = *state;
    pf_game *game = play_begin(state, (pf_game_desc){0});
    pf_entity actor = add_actor(game, NULL);
    pf_entity_play(game, actor, "odd");
    play_ticks(game, 1);
    long allocations = watch->allocations;
    for (int ticks = 1; ticks < 20000; ticks++) {
        assert_int_equal(pf_entity_tile(game, actor).id, ticks * 1000 / (60 * 37) % 7);
        play_ticks(game, 1);
    }
    assert_int_equal(watch->allocations, allocations);
    pf_game_destroy(game);
}

static void events_come_even_from_frames_that_are_skipped(void **state)
{
    pf_game *game = play_begin(state, (pf_game_desc){.tick_rate = 40});
    pf_entity actor = add_actor(game, NULL);
    pf_entity_play(game, actor, "swing");
    play_ticks(game, 10);
    assert_trace("raise@0 hit@3 animation finished@5");
    assert_false(pfi_stage_restless(pfi_game_stage(game)));
    pf_entity_set_play_speed(game, actor, 64);
    pf_entity_restart(game, actor, "swing");
    play_ticks(game, 1);
    assert_trace("raise@10 hit@10 animation finished@10");

    /* What a handler replaces says no more. */
    pf_entity_spawn(game, &(pf_entity_desc){"actor", .name = "flincher"});
    pf_entity_restart(game, actor, "swing");
    play_ticks(game, 1);
    assert_trace("raise@11 hit@11");
    assert_int_equal(pf_entity_tile(game, actor).id, 1);
    pf_game_destroy(game);
}

static void animations_outlive_their_neighbours_and_return_with_snapshots(void **state)
{
    pf_game *game = play_begin(state, (pf_game_desc){.tick_rate = 20});
    pf_entity first = add_actor(game, NULL);
    pf_entity second = pf_entity_spawn(game, &(pf_entity_desc){.class_name = "actor"});
    pf_entity_play(game, second, "run");
    pf_snapshot *snapshot = pf_game_snapshot(game);
    uint64_t hash = pf_game_hash(game);
    for (int i = 0; i < 2; i++) {
        pf_entity_set_play_speed(game, first, 2);
        assert_int_not_equal(pf_game_hash(game), hash);
        pf_entity_destroy(game, first);
        assert_string_equal(tiles_over(game, second, 5), "11223");
        pf_entity_set_tile(game, second, (pf_tile){pf_entity_tile(game, second).tileset, 7, 0});
        assert_string_equal(tiles_over(game, second, 4), "7777");
        assert_string_equal(pf_entity_animation(game, second), "");
        pf_game_restore(game, snapshot);
        assert_int_equal(pf_game_hash(game), hash);
    }
    pf_game_destroy(game);
}

static pf_pixel pixel_at(pf_game *game, int x, int y)
{
    const pf_frame *frame = pf_game_render(game, 1);
    return frame->pixels[y * frame->pitch + x];
}

static void looks_reach_the_picture(void **state)
{
    pf_game *game = play_begin(state, (pf_game_desc){.width = 16, .height = 16});
    pf_entity actor = add_actor(game, NULL);
    pf_entity_teleport(game, actor, (pf_vec2){8, 8});
    pf_entity_play(game, actor, "run");
    assert_int_equal(pixel_at(game, 7, 6), PF_RGB(2));
    assert_int_equal(pixel_at(game, 8, 9), PF_RGB(2));
    assert_int_equal(pixel_at(game, 9, 9), PF_RGB(0));
    pf_entity_set_origin(game, actor, (pf_vec2){0, 0});
    pf_entity_set_scale(game, actor, (pf_vec2){2, 2});
    play_ticks(game, 6);
    assert_int_equal(pixel_at(game, 7, 8), PF_RGB(0));
    assert_int_equal(pixel_at(game, 11, 15), PF_RGB(3));
    pf_entity_set_rotation(game, actor, 180);
    pf_entity_set_flash(game, actor, PF_RGB(0xffffff));
    assert_int_equal(pixel_at(game, 4, 0), PF_RGB(0xffffff));
    pf_entity_set_flash(game, actor, 0);
    pf_entity_set_tint(game, actor, PF_RGB(0x000055));
    assert_int_equal(pixel_at(game, 4, 0), PF_RGB(1));
    pf_entity_set_tint(game, actor, PF_RGB(0xffffff));

    pf_entity other = pf_entity_spawn(game, &(pf_entity_desc){"actor", .position = {5, 2}});
    assert_int_equal(pixel_at(game, 4, 0), PF_RGB(1));
    pf_entity_set_depth(game, actor, 1);
    assert_int_equal(pixel_at(game, 4, 0), PF_RGB(3));
    pf_entity_set_blend(game, actor, PF_BLEND_ADD);
    assert_int_equal(pixel_at(game, 4, 0), PF_RGB(4));
    pf_stage_add_layer(game, &(pf_stage_layer_desc){.name = "low"});
    pf_entity_set_layer(game, actor, "low");
    assert_int_equal(pixel_at(game, 4, 0), PF_RGB(1));
    pf_entity_set_visible(game, other, false);
    assert_int_equal(pixel_at(game, 4, 0), PF_RGB(3));
    pf_entity_set_opacity(game, actor, -1);
    assert_int_equal(pixel_at(game, 4, 0), PF_RGB(0));
    assert_true(pf_entity_opacity(game, actor) == 0 && pf_entity_rotation(game, actor) == 180);
    assert_true(pf_entity_scale(game, actor).x == 2 && !pf_entity_visible(game, other));
    assert_string_equal(((watched *)*state)->log, "");
    pf_game_destroy(game);
}

static void bad_looks_are_refused(void **state)
{
    watched *watch = *state;
    pf_game *game = play_begin(state, (pf_game_desc){0});
    pf_entity actor = add_actor(game, NULL);
    const pf_tileset *sheet = pf_entity_tile(game, actor).tileset;
    uint64_t hash = pf_game_hash(game);
    assert_false(pf_entity_play(game, actor, "fly") || pf_entity_play(game, actor, "fly"));
    assert_int_equal(watch->errors, 1);
    assert_contains(watch->log, "the tileset \"set\" has no animation \"fly\"");
    assert_false(pf_entity_play(game, actor, NULL));
    assert_false(pf_entity_set_tile(game, actor, (pf_tile){sheet, 8, 0}));
    assert_false(pf_entity_set_sheet(game, actor, NULL));
    assert_false(pf_entity_set_play_speed(game, actor, NAN));
    assert_false(pf_entity_set_scale(game, actor, (pf_vec2){1, INFINITY}));
    assert_false(pf_entity_set_origin(game, actor, (pf_vec2){1e300, 0}));
    assert_false(pf_entity_set_rotation(game, actor, NAN));
    assert_false(pf_entity_set_opacity(game, actor, NAN));
    assert_false(pf_entity_set_blend(game, actor, (pf_blend)99));
    assert_false(pf_entity_set_layer(game, actor, "nowhere"));
    assert_false(pf_entity_play(game, (pf_entity){0}, "run"));
    assert_false(
        pf_class_register(game, &(pf_class_desc){.name = "a", .sheet = sheet, .animation = "b"}));
    assert_int_equal(pf_game_hash(game), hash);
    pf_game_destroy(game);
}

static void flips_outlast_frames_and_facing_keeps_the_others(void **state)
{
    pf_game *game = play_begin(state, (pf_game_desc){0});
    pf_entity actor = add_actor(game, "a");
    assert_true(pf_entity_set_flips(game, actor, PF_FLIP_Y | PF_TURN_120));
    pf_entity_play(game, actor, "run");
    play_ticks(game, 10);
    assert_int_equal(pf_entity_tile(game, actor).flips, PF_FLIP_Y);
    pf_entity_face(game, actor, -1);
    assert_int_equal(pf_entity_tile(game, actor).flips, PF_FLIP_X | PF_FLIP_Y);
    pf_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        watched_test(flips_outlast_frames_and_facing_keeps_the_others),
        watched_test(frames_follow_their_direction_and_repeats),
        watched_test(playing_again_neither_restarts_nor_unflips),
        watched_test(time_does_not_drift_and_a_steady_tick_allocates_nothing),
        watched_test(events_come_even_from_frames_that_are_skipped),
        watched_test(animations_outlive_their_neighbours_and_return_with_snapshots),
        watched_test(looks_reach_the_picture),
        watched_test(bad_looks_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
