/* Messages, timers and tweens. */
#include "play.h"

#include "game/game.h"
#include "stage/look.h"

#include <math.h>

static void state_hears(pf_game *game, const pf_message *message)
{
    trace("state:%s@%d", message->name, (int)pf_game_ticks(game));
}

static void hears(pf_game *game, pf_entity self, const pf_message *message)
{
    trace("%s:%s@%d", pf_entity_name(game, self), message->name, (int)pf_game_ticks(game));
    if (pf_message_is(message, "echo"))
        pf_entity_send(game, self, "echo", NULL, 0);
    if (pf_message_is(message, "die"))
        pf_entity_destroy(game, self);
    if (pf_message_is(message, "number")) {
        for (int i = 0; i < 100; i++) /* which must not move what is being read */
            pf_entity_send(game, self, "die", NULL, 0);
        assert_int_equal(message->data.size, sizeof(double));
        trace("%g from %s", *(const double *)message->data.data,
              pf_entity_name(game, message->sender));
    }
}

/* Its ticks last a tenth of a second. */
static pf_game *begin(void **state)
{
    pf_game *game = play_begin(state, (pf_game_desc){.tick_rate = 10});
    pf_state_register(
        game,
        &(pf_state_desc){.name = "level", .data_size = 2 * sizeof(double), .message = state_hears});
    pf_state_register(game, &(pf_state_desc){.name = "pause"});
    pf_class_register(
        game, &(pf_class_desc){.name = "ear", .data_size = sizeof(double), .message = hears});
    return game;
}

static pf_entity add(pf_game *game, const char *name)
{
    return pf_entity_spawn(game, &(pf_entity_desc){"ear", .name = name});
}

static bool restless(const pf_game *game)
{
    return pfi_stage_restless(pfi_game_stage(game));
}

static void send_number(pf_game *game, pf_entity self)
{
    double number = 2.5;
    pf_state_send(game, "x", "odd", 3);
    pf_entity_send(game, pf_entity_find(game, "a"), "number", &number, sizeof number);
    pf_entity_destroy(game, self);
}

static void messages_arrive_in_order_with_their_data(void **state)
{
    pf_game *game = begin(state);
    pf_class_register(game, &(pf_class_desc){.name = "mouth", .tick = send_number});
    add(game, "a");
    pf_entity b = add(game, "b");
    pf_entity_spawn(game, &(pf_entity_desc){"mouth", .name = "m"});
    uint64_t hash = pf_game_hash(game);
    pf_entity_send(game, b, "echo", NULL, 0);
    assert_true(restless(game) && pf_game_hash(game) != hash);
    play_ticks(game, 1);
    assert_trace("b:echo@0 state:x@0 a:number@0 2.5 from m");
    play_ticks(game, 2);
    assert_trace("b:echo@1 a:die@1 b:echo@2");
    pf_stage_load(game, NULL);
    play_ticks(game, 1);
    assert_trace("");
    assert_false(restless(game));
    assert_string_equal(((watched *)*state)->log, "");
    assert_false(pf_entity_send(game, b, "late", NULL, 0));
    assert_false(pf_state_send(game, NULL, NULL, 0) || pf_state_send(game, "x", NULL, 1));
    assert_false(pf_state_send(game, "x", "", SIZE_MAX - 20));
    assert_contains(((watched *)*state)->log, "limit of 64 MiB");
    pf_game_destroy(game);
}

static void start_another(pf_game *game, pf_entity self)
{
    trace("call%s", self.id ? pf_entity_name(game, self) : "");
    pf_timer_start(game, &(pf_timer_desc){self, .message = "next"});
}

static void timers_go_off_oldest_first_and_end_with_their_owner(void **state)
{
    pf_game *game = begin(state);
    pf_entity a = add(game, "a");
    pf_timer_start(game, &(pf_timer_desc){.seconds = 0.2, .times = 2, .message = "s"});
    pf_timer endless = pf_timer_start(game, &(pf_timer_desc){a, 0.3, PF_FOREVER, .message = "e"});
    pf_timer_start(game, &(pf_timer_desc){a, 0.2, .callback = start_another, .message = "once"});
    pf_timer never = pf_timer_start(game, &(pf_timer_desc){a, 0.1, .message = "never"});
    pf_timer_cancel(game, never);
    pf_timer_cancel(game, never);
    play_ticks(game, 7);
    assert_trace("state:s@1 calla a:once@1 a:e@2 a:next@2 state:s@3 a:e@5");
    assert_true(pf_timer_left(game, endless) == 0.2 && pf_timer_left(game, never) == 0);

    pf_timer_start(game, &(pf_timer_desc){.seconds = 0.3, .message = "kept"});
    pf_stage_load(game, NULL);
    assert_true(pf_timer_left(game, endless) == 0 && restless(game));
    play_ticks(game, 9);
    assert_trace("state:kept@9");
    assert_false(restless(game));
    assert_string_equal(((watched *)*state)->log, "");
    pf_game_destroy(game);
}

static void a_paused_state_holds_its_timers_and_snapshots_do_too(void **state)
{
    pf_game *game = begin(state);
    uint64_t plain_hash = pf_game_hash(game);
    pf_timer_start(game, &(pf_timer_desc){.seconds = 0.4, .message = "t"});
    assert_int_not_equal(pf_game_hash(game), plain_hash);
    play_ticks(game, 1);
    pf_snapshot *snapshot = pf_game_snapshot(game);
    pf_state_push(game, "pause", NULL);
    play_ticks(game, 10);
    pf_timer menu = pf_timer_start(game, &(pf_timer_desc){.seconds = 9});
    pf_state_pop(game, NULL);
    play_ticks(game, 5);
    assert_trace("state:t@13");
    assert_true(pf_timer_left(game, menu) == 0);
    pf_game_restore(game, snapshot);
    play_ticks(game, 5);
    assert_trace("state:t@3");
    pf_game_destroy(game);
}

static void trace_x(pf_game *game, pf_entity entity, int ticks)
{
    while (ticks-- > 0) {
        play_ticks(game, 1);
        trace("%g", pf_entity_position(game, entity).x);
    }
}

static void tweens_wait_repeat_and_return(void **state)
{
    pf_game *game = begin(state);
    pf_entity a = add(game, "a");
    pf_tween_desc desc = {a,          PF_SET(8, 0),    .seconds = 0.2, .delay = 0.1,
                          .times = 2, .message = "end"};
    pf_timer tween = pf_tween_start(game, &desc);
    assert_true(pf_timer_left(game, tween) == 0.5);
    pf_entity_teleport(game, a, (pf_vec2){4, 0});
    trace_x(game, a, 4);
    assert_true(pfi_game_entity(game, a, "")->previous.x == 6); /* coming round is a jump */
    trace_x(game, a, 2);
    assert_trace("4 6 8 6 a:end@4 8 8");

    desc = (pf_tween_desc){a,
                           PF_SET(0, 0),
                           .seconds = 0.2,
                           .easing = PF_EASE_IN_QUAD,
                           .back_and_forth = true,
                           .times = PF_FOREVER};
    tween = pf_tween_start(game, &desc);
    trace_x(game, a, 7);
    assert_true(isinf(pf_timer_left(game, tween)));
    pf_timer_cancel(game, tween);
    trace_x(game, a, 1);
    assert_trace("6 0 6 8 6 0 6 6");

    pf_entity child = pf_entity_spawn(game, &(pf_entity_desc){"ear", {2, 0}, .parent = a});
    pf_tween_start(game, &(pf_tween_desc){child, PF_SET(4, 0), .seconds = 0.2});
    pf_tween_start(game, &(pf_tween_desc){a, PF_SET(26, 0), .seconds = 0.2});
    trace_x(game, child, 2);
    assert_trace("19 30");
    pf_game_destroy(game);
}

static void tweens_move_looks_and_numbers_and_take_over(void **state)
{
    pf_game *game = begin(state);
    play_ticks(game, 1);
    pf_entity a = add(game, "a");
    double *own = pf_entity_data(game, a, "ear");
    double *numbers = pf_state_data(game);
    pf_tween_start(game, &(pf_tween_desc){.number = numbers, .number_to = 0.3, .seconds = 0.4});
    pf_tween_start(game, &(pf_tween_desc){.number = numbers + 1, .number_to = 8, .seconds = 0.4});
    pf_tween_start(game, &(pf_tween_desc){a, .scale = PF_SET(3, 5), .rotation = PF_SET(90),
                                          .tint = PF_SET(0xff0000ff), .flash = PF_SET(0xff102030),
                                          .number = own, .number_to = -4, .seconds = 0.4});
    pf_tween_start(game, &(pf_tween_desc){a, .opacity = PF_SET(0), .seconds = 0.4,
                                          .callback = pf_entity_destroy});
    play_ticks(game, 2);
    assert_true(pf_entity_scale(game, a).y == 3 && pf_entity_rotation(game, a) == 45);
    assert_true(pf_entity_opacity(game, a) == 0.5 && *own == -2 && numbers[1] == 4);
    assert_int_equal(pf_entity_tint(game, a), 0xff8080ff);
    assert_int_equal(pfi_game_entity(game, a, "")->look->flash, 0x80102030);
    pf_tween_start(game, &(pf_tween_desc){a, .rotation = PF_SET(0), .opacity = PF_SET(1)});
    play_ticks(game, 5);
    assert_true(pf_entity_alive(game, a) && pf_entity_opacity(game, a) == 1);
    assert_true(pf_entity_rotation(game, a) == 0 && pf_entity_scale(game, a).x == 3);
    assert_true(numbers[0] == 0.3 && !restless(game));
    pf_tween_start(game, &(pf_tween_desc){a, .opacity = PF_SET(0), .callback = pf_entity_destroy});
    play_ticks(game, 1);
    assert_false(pf_entity_alive(game, a));
    pf_game_destroy(game);
}

static void bad_timers_and_tweens_are_refused(void **state)
{
    pf_game *game = begin(state);
    pf_entity a = add(game, "a");
    double *own = pf_entity_data(game, a, "ear");
    double local = 0;
    const pf_tween_desc bad[] = {
        {.entity = a},
        {.opacity = PF_SET(0)},
        {a, .position = PF_SET(NAN, 0)},
        {a, .opacity = PF_SET(0), .seconds = -1},
        {a, .opacity = PF_SET(0), .delay = INFINITY},
        {a, .opacity = PF_SET(0), .times = -2},
        {a, .opacity = PF_SET(0), .easing = (pf_easing)99},
        {a, .opacity = PF_SET(0), .message = "a name of more than thirty-one bytes"},
        {a, .number = &local},
        {a, .number = own + 1},
        {.number = own},
        {{99, 0}, .opacity = PF_SET(0)}};
    uint64_t hash = pf_game_hash(game);
    for (int i = 0; i < COUNT(bad); i++) {
        assert_int_equal(pf_tween_start(game, &bad[i]).id, 0);
        assert_int_equal(((watched *)*state)->errors, i + 1);
    }
    assert_int_equal(pf_timer_start(game, &(pf_timer_desc){.seconds = NAN}).id, 0);
    assert_int_equal(pf_game_hash(game), hash);
    pf_game_destroy(game);
}

static void fire(pf_game *game, pf_entity self)
{
    (void)self;
    pf_entity shot = add(game, NULL);
    pf_tween_start(game,
                   &(pf_tween_desc){shot, .opacity = PF_SET(0), .seconds = 1, .message = "die"});
    pf_timer_start(game, &(pf_timer_desc){shot, .seconds = 99});
    pf_entity_send(game, shot, "hello", "there", 5);
}

static void a_steady_tick_allocates_nothing_and_any_allocation_may_fail(void **state)
{
    watched *watch = *state;
    for (long failing = 1, reached = 1; reached; failing++) {
        pf_game *game = begin(state);
        play_ticks(game, 1);
        pf_timer_start(game, &(pf_timer_desc){.times = PF_FOREVER, .callback = fire});
        watch->fail_at = watch->allocations + failing;
        play_ticks(game, 60);
        reached = watch->allocations >= watch->fail_at;
        long allocations = watch->allocations;
        play_ticks(game, 300);
        assert_true(reached || watch->allocations == allocations);
        assert_in_range(pf_entity_count(game, "ear"), 10, 10 + reached);
        watch->fail_at = 0;
        pf_game_destroy(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        watched_test(messages_arrive_in_order_with_their_data),
        watched_test(timers_go_off_oldest_first_and_end_with_their_owner),
        watched_test(a_paused_state_holds_its_timers_and_snapshots_do_too),
        watched_test(tweens_wait_repeat_and_return),
        watched_test(tweens_move_looks_and_numbers_and_take_over),
        watched_test(bad_timers_and_tweens_are_refused),
        watched_test(a_steady_tick_allocates_nothing_and_any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
