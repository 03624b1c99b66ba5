#include "game/game.h"
#include "play.h"

#include <string.h>

typedef struct scene {
    int number;
    bool broken;
} scene;

/* What the top state's next update does. */
static pf_answer (*next_update)(pf_game *game);

static bool init(pf_game *game)
{
    const scene *data = pf_state_data(game);
    trace("init:%s%d", pf_state_name(game), data->number);
    pf_entity_spawn(game, &(pf_entity_desc){.class_name = "thing", .name = pf_state_name(game)});
    return !data->broken;
}

static pf_answer update(pf_game *game)
{
    trace("update:%s", pf_state_name(game));
    pf_answer (*once)(pf_game *) = next_update;
    next_update = NULL;
    return once ? once(game) : PF_STAY;
}

static void cleanup(pf_game *game)
{
    trace("cleanup:%s", pf_state_name(game));
}

static void resume(pf_game *game, pf_bytes result)
{
    trace("resume:%s%d", pf_state_name(game), result.size ? *(const int *)result.data : -1);
}

static pf_game *begin(void **state)
{
    pf_game *game = play_begin(state, (pf_game_desc){0});
    register_traced(game, "thing");
    pf_state_desc desc = {.data_size = sizeof(scene),
                          .init = init,
                          .update = update,
                          .cleanup = cleanup,
                          .resume = resume};
    const char *names[] = {"a", "b", "through"};
    for (int i = 0; i < COUNT(names); i++) {
        desc.name = names[i];
        desc.ticks_below = desc.draws_below = i == 2;
        assert_true(pf_state_register(game, &desc));
    }
    play_ticks(game, 1);
    assert_trace("init:a0 +a update:a a");
    return game;
}

static pf_answer switch_to_b(pf_game *game)
{
    scene args = {7, false};
    return pf_state_switch(game, "b", &(pf_change_desc){.args = PF_BYTES(args)});
}

static void a_switch_can_end_every_state(void **state)
{
    pf_game *game = begin(state);
    const pf_change_desc all = {.ends_all = true};
    assert_int_equal(pf_state_push(game, "b", &all), PF_STAY);
    assert_contains(((watched *)*state)->log, "`ends_all` is only for a switch");
    pf_state_push(game, "b", NULL);
    play_ticks(game, 1);
    trace_take();
    pf_state_switch(game, "through", &all);
    play_ticks(game, 2);
    assert_trace(
        "update:b b init:through0 +through cleanup:b -b cleanup:a -a update:through through");
    pf_game_destroy(game);
}

static void a_switch_starts_the_new_state_before_it_ends_the_old(void **state)
{
    pf_game *game = begin(state);
    next_update = switch_to_b;
    play_ticks(game, 2);
    assert_trace("update:a a init:b7 +b cleanup:a -a update:b b");
    pf_game_destroy(game);
    assert_trace("cleanup:b -b");
}

static void a_failed_init_is_cleaned_up_and_the_old_state_goes_on(void **state)
{
    pf_game *game = begin(state);
    pf_state_switch(game, "b", &(pf_change_desc){.args = PF_BYTES((scene){1, true})});
    play_ticks(game, 2);
    assert_trace("update:a a init:b1 +b cleanup:b -b update:a a");
    pf_game_destroy(game);
}

static pf_answer pop_with_5(pf_game *game)
{
    return pf_state_pop(game, &(pf_change_desc){.args = PF_BYTES((int){5})});
}

static pf_answer just_pop(pf_game *game)
{
    (void)game;
    return PF_POP;
}

static void a_pushed_state_stops_those_under_it_and_hands_back_a_result(void **state)
{
    pf_game *game = begin(state);
    pf_state_push(game, "b", NULL);
    play_ticks(game, 2);
    assert_trace("update:a a init:b0 +b update:b b");
    assert_int_equal(pf_entity_find(game, "a").id, 0);
    assert_int_equal(pfi_states_lowest_drawn(&game->sim->states), 1);
    next_update = pop_with_5;
    play_ticks(game, 2);
    assert_trace("update:b b cleanup:b -b resume:a5 update:a a");
    next_update = just_pop;
    assert_false(pf_game_tick(game));
    assert_false(pf_game_tick(game));
    pf_game_destroy(game);
    assert_trace("update:a a cleanup:a -a");
}

static void a_pushed_state_can_let_those_under_it_tick(void **state)
{
    pf_game *game = begin(state);
    pf_state_push(game, "through", NULL);
    play_ticks(game, 1);
    trace_take();
    play_ticks(game, 1);
    assert_trace("update:through update:a a through");
    assert_int_equal(pfi_states_lowest_drawn(&game->sim->states), 0);
    pf_game_destroy(game);
    assert_trace("cleanup:through -through cleanup:a -a");
}

static void switch_from_below(pf_game *game, pf_entity self)
{
    if (pf_game_ticks(game) == 2 && self.id)
        pf_state_switch(game, "b", NULL);
}

static void a_switch_from_a_lower_state_ends_those_above_it(void **state)
{
    pf_game *game = begin(state);
    pf_class_register(game, &(pf_class_desc){.name = "exit", .tick = switch_from_below});
    pf_entity_spawn(game, &(pf_entity_desc){.class_name = "exit"});
    pf_state_push(game, "through", NULL);
    play_ticks(game, 2);
    assert_contains(trace_take(), "init:b0 +b cleanup:through -through cleanup:a -a");
    assert_int_equal(game->sim->states.stack.count, 1);
    pf_game_destroy(game);
}

static void a_fade_covers_the_picture_before_the_change(void **state)
{
    pf_game *game = begin(state);
    pf_state_switch(game, "b", &(pf_change_desc){.fade = 3.0 / 60});
    assert_int_equal(pf_state_switch(game, "through", NULL), PF_SWITCH); /* ignored */
    trace_take();
    char seen[32] = "";
    for (size_t i = 0; i < 8; i++) {
        play_ticks(game, 1);
        seen[2 * i] = *pf_state_name(game);
        seen[2 * i + 1] = (char)('0' + game->sim->states.fade.level);
    }
    assert_string_equal(seen, "a1a2a3b3b2b1b0b0");
    pf_game_destroy(game);
}

static pf_answer name_no_state(pf_game *game)
{
    (void)game;
    return PF_PUSH;
}

static pf_answer misuse(pf_game *game)
{
    assert_false(pf_game_tick(game));
    assert_null(pf_game_snapshot(game));
    pf_game_destroy(game);
    return PF_EXIT;
}

static void bad_requests_are_refused(void **state)
{
    watched *watch = *state;
    pf_game *game = begin(state);
    assert_int_equal(pf_state_switch(game, "c", NULL), PF_STAY);
    assert_contains(watch->log, "the state \"c\" is not registered");
    char too_much[sizeof(scene) + 1] = {0};
    assert_int_equal(pf_state_push(game, "b", &(pf_change_desc){.args = PF_BYTES(too_much)}),
                     PF_STAY);
    assert_false(pf_state_register(game, &(pf_state_desc){.name = "a"}));
    next_update = name_no_state;
    play_ticks(game, 1);
    assert_contains(watch->log, "named no next state");
    assert_string_equal(pf_state_name(game), "a");
    next_update = misuse;
    assert_false(pf_game_tick(game));
    assert_contains(watch->log, "pf_game_destroy cannot be called inside a tick");
    pf_game_destroy(game);
}

static bool fail_to_init(pf_game *game)
{
    return !game;
}

static pf_answer exit_at_tick_3(pf_game *game)
{
    trace("%d", (int)pf_game_ticks(game));
    return pf_game_ticks(game) == 3 ? PF_EXIT : PF_STAY;
}

static void run_gives_a_status_and_destroys_the_game(void **state)
{
    pf_game *game = play_begin(state, (pf_game_desc){0});
    pf_state_register(game,
                      &(pf_state_desc){.name = "a", .update = exit_at_tick_3, .cleanup = cleanup});
    assert_int_equal(pf_game_run(game), 0);
    assert_trace("0 1 2 3 cleanup:a");

    game = play_begin(state, (pf_game_desc){0});
    pf_state_register(game,
                      &(pf_state_desc){.name = "a", .init = fail_to_init, .cleanup = cleanup});
    assert_int_equal(pf_game_run(game), 1);
    assert_trace("cleanup:a");

    game = play_begin(state, (pf_game_desc){0});
    pf_state_register(game, &(pf_state_desc){.name = "a", .update = exit_at_tick_3});
    pf_entity_spawn(game, &(pf_entity_desc){.class_name = "unknown"});
    assert_int_equal(pf_game_run(game), 1);
    assert_trace("");
    assert_int_equal(pf_game_run(NULL), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        watched_test(a_switch_can_end_every_state),
        watched_test(a_switch_starts_the_new_state_before_it_ends_the_old),
        watched_test(a_failed_init_is_cleaned_up_and_the_old_state_goes_on),
        watched_test(a_pushed_state_stops_those_under_it_and_hands_back_a_result),
        watched_test(a_pushed_state_can_let_those_under_it_tick),
        watched_test(a_switch_from_a_lower_state_ends_those_above_it),
        watched_test(a_fade_covers_the_picture_before_the_change),
        watched_test(bad_requests_are_refused),
        watched_test(run_gives_a_status_and_destroys_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
