/* How real time becomes ticks. The tests say what time it is, so none reads a clock. */
#include "game/game.h"
#include "play.h"

/* The time that the picture shows, in ticks. */
static double shown(const pf_game *game)
{
    return (double)pf_game_ticks(game) + pfi_loop_fraction(game);
}

static void motion_is_even_at_any_refresh_rate(void **state)
{
    static const double rates[] = {30, 59.94, 60, 75, 144};
    for (int i = 0; i < COUNT(rates); i++) {
        pf_game *game = play_begin(state, (pf_game_desc){0});
        for (int frame = 0; frame < 2000; frame++) {
            double before = shown(game);
            pf_game_advance(game, 1 / rates[i]);
            assert_true(fabs(shown(game) - before - 60 / rates[i]) < 1e-5);
        }
        pf_game_destroy(game);
    }
}

static void a_jittery_clock_gives_even_steps_that_keep_time(void **state)
{
    (void)state;
    pfi_loop loop = {0};
    uint64_t seed = 1;
    double period = 1 / 59.94;
    double late = 0;
    double total = 0;
    for (int frame = 0; frame < 6000; frame++) {
        double was_late = late;
        late = random_int(&seed, 0, 3000) * 1e-6;
        double step = pfi_loop_even_out(&loop, period + late - was_late, 1.0 / 60);
        assert_true(fabs(step - period) < period / 100);
        total += step;
    }
    assert_true(fabs(total - 6000 * period) < 0.005);
}

static void a_long_stall_does_not_spiral(void **state)
{
    pf_game *game = play_begin(state, (pf_game_desc){0});
    pf_game_advance(game, 3600);
    assert_int_equal(pf_game_ticks(game), 6);
    pf_game_advance(game, 1.0 / 60);
    pf_game_advance(game, NAN);
    pf_game_advance(game, -1);
    assert_int_equal(pf_game_ticks(game), 7);
    pf_game_destroy(game);
}

static void hit(pf_game *game, pf_entity self)
{
    if (pf_game_ticks(game) == 4 && self.id)
        pf_game_freeze(game, 0.1);
}

static void hit_stop_holds_the_picture_and_never_runs_it_back(void **state)
{
    pf_game *game = play_begin(state, (pf_game_desc){0});
    pf_class_register(game, &(pf_class_desc){.name = "sword", .tick = hit});
    pf_entity_spawn(game, &(pf_entity_desc){.class_name = "sword"});
    int still_frames = 0;
    for (int frame = 0; frame < 144; frame++) {
        double before = shown(game);
        pf_game_advance(game, 1.0 / 144);
        assert_true(shown(game) >= before);
        still_frames += shown(game) == before;
    }
    assert_int_equal(still_frames, 14);
    assert_in_range(pf_game_ticks(game), 54, 55);
    pf_game_destroy(game);
}

static void speed_slows_and_pauses_and_a_tick_steps_once(void **state)
{
    pf_game *game = play_begin(state, (pf_game_desc){0});
    pf_game_set_speed(game, 0.25);
    for (int frame = 0; frame < 60; frame++)
        pf_game_advance(game, 1.0 / 60);
    assert_int_equal(pf_game_ticks(game), 15);
    pf_game_set_speed(game, 0);
    pf_game_advance(game, 0.1);
    assert_int_equal(pf_game_ticks(game), 15);
    pf_game_tick(game);
    assert_float_equal(shown(game), 17, 0);
    assert_false(pf_game_set_speed(game, NAN));
    assert_false(pf_game_set_speed(game, -1));
    pf_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        watched_test(motion_is_even_at_any_refresh_rate),
        cmocka_unit_test(a_jittery_clock_gives_even_steps_that_keep_time),
        watched_test(a_long_stall_does_not_spiral),
        watched_test(hit_stop_holds_the_picture_and_never_runs_it_back),
        watched_test(speed_slows_and_pauses_and_a_tick_steps_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
