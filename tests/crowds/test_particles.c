/* Particles in the simulation. */
#include "game/play.h"
#include "import/folder.h"

#include "game/game.h"

#define EXACT .vary = PF_SET(0), .spread = PF_SET(0)

static const pfi_particle *particle(const pf_game *game, size_t index)
{
    assert_true(index < pfi_game_stage(game)->particles.all.count);
    return &pfi_game_stage(game)->particles.all.items[index];
}

static bool restless(const pf_game *game)
{
    return pfi_stage_restless(pfi_game_stage(game));
}

static void a_burst_flies_out_and_dies(void **state)
{
    pf_game *game = play_begin(state, (pf_game_desc){0});
    play_ticks(game, 1);
    assert_false(restless(game));
    assert_true(pf_particles_burst(game, &(pf_particles_desc){.count = 400,
                                                              .position = {100, 50},
                                                              .area = {20, 0},
                                                              .direction = -90,
                                                              .spread = PF_SET(90)}));
    pf_vec2 least = {INFINITY, INFINITY};
    pf_vec2 most = {-INFINITY, -INFINITY};
    for (size_t i = 0; i < 400; i++) {
        const pfi_particle *one = particle(game, i);
        double speed = hypot(one->velocity.x, one->velocity.y);
        assert_true(speed >= 30 && speed <= 60 && -one->velocity.y >= fabs(one->velocity.x));
        assert_true(fabs(one->position.x - 100) <= 10 && one->position.y == 50);
        least = (pf_vec2){fmin(least.x, one->position.x), fmin(least.y, one->velocity.x)};
        most = (pf_vec2){fmax(most.x, one->position.x), fmax(most.y, one->velocity.x)};
    }
    assert_true(most.x - least.x > 19 && least.y < -35 && most.y > 35);
    play_ticks(game, 14);
    assert_int_equal(pf_particles_count(game), 400);
    play_ticks(game, 8);
    assert_in_range(pf_particles_count(game), 150, 250);
    assert_true(restless(game));
    play_ticks(game, 8);
    assert_int_equal(pf_particles_count(game), 0);
    assert_false(restless(game));
    pf_game_destroy(game);
}

static void gravity_and_drag_act_by_the_second(void **state)
{
    for (int rate = 60; rate <= 240; rate *= 4) {
        pf_game *game = play_begin(state, (pf_game_desc){.tick_rate = rate});
        pf_particles_burst(game,
                           &(pf_particles_desc){.count = 1, .life = 2, .gravity = {0, 100}, EXACT});
        pf_particles_burst(game, &(pf_particles_desc){.count = 1, .life = 2, .drag = 1, EXACT});
        play_ticks(game, rate);
        assert_float_equal(particle(game, 0)->position.x, 60, 1e-4);
        assert_float_equal(particle(game, 0)->position.y, 50, 1);
        assert_float_equal(particle(game, 1)->velocity.x, 22.07, 0.2);
        pf_game_destroy(game);
    }
}

static void an_emitter_keeps_its_rate_until_it_ends(void **state)
{
    pf_game *game = play_begin(state, (pf_game_desc){0});
    pf_emitter emitter =
        pf_emitter_create(game, &(pf_particles_desc){.rate = 10, .seconds = 3, .life = 9, EXACT});
    assert_true(restless(game));
    play_ticks(game, 60);
    assert_int_equal(pf_particles_count(game), 10);
    assert_true(pf_emitter_set_rate(game, emitter, 0) && pf_emitter_burst(game, emitter, 5));
    play_ticks(game, 60);
    assert_int_equal(pf_particles_count(game), 15);
    assert_true(pf_emitter_set_rate(game, emitter, 150) &&
                pf_emitter_set_position(game, emitter, (pf_vec2){7, 8}) &&
                pf_emitter_set_direction(game, emitter, 90));
    play_ticks(game, 1);
    assert_vec2(particle(game, 15)->position, 7, 8);
    assert_vec2(particle(game, 15)->velocity, 0, 60);
    play_ticks(game, 58);
    assert_true(pf_emitter_alive(game, emitter));
    play_ticks(game, 20);
    assert_false(pf_emitter_alive(game, emitter));
    assert_int_equal(pf_particles_count(game), 165);
    assert_false(pf_emitter_burst(game, emitter, 1) || pf_emitter_clear(game, emitter));
    assert_one_error(*state, PF_ERROR_ARGUMENT, "the emitter is gone");
    pf_game_destroy(game);
}

static void an_emitter_ends_with_its_entity_and_its_stage(void **state)
{
    pf_game *game = play_begin(state, (pf_game_desc){0});
    register_traced(game, "torch");
    pf_entity torch = pf_entity_spawn(game, &(pf_entity_desc){.class_name = "torch"});
    pf_particles_desc desc = {.entity = torch, .position = {0, -4}, .rate = 60};
    pf_emitter flame = pf_emitter_create(game, &desc);
    pf_entity_set_position(game, torch, (pf_vec2){30, 40});
    play_ticks(game, 1);
    assert_vec2(particle(game, 0)->position, 30, 36);
    pf_entity_destroy(game, torch);
    play_ticks(game, 5);
    assert_false(pf_emitter_alive(game, flame));
    assert_int_equal(pf_particles_count(game), 2);

    pf_emitter rain = pf_emitter_create(game, &(pf_particles_desc){.count = 3, .rate = 60});
    assert_true(pf_stage_load(game, NULL));
    assert_int_equal(pf_particles_count(game), 0);
    pf_emitter snow = pf_emitter_create(game, NULL);
    pf_emitter hail = pf_emitter_create(game, NULL);
    assert_false(pf_emitter_alive(game, rain) || pf_emitter_alive(game, flame));
    pf_emitter_destroy(game, snow);
    assert_true(!pf_emitter_alive(game, snow) && pf_emitter_alive(game, hail));
    pf_game_destroy(game);
}

static void a_discarded_particle_keeps_its_place_for_the_removal_ticks(void **state)
{
    for (int delay = 0; delay <= 7; delay += 7) {
        pf_game *game = play_begin(state, (pf_game_desc){0});
        assert_true(pf_stage_load(game, &(pf_stage_desc){.particle_removal_ticks = delay}));
        pf_emitter emitter = pf_emitter_create(
            game, &(pf_particles_desc){.count = 9, .rate = 600, .limit = 4, .life = 0.05, EXACT});
        /* They live for three ticks, and their places are then empty for the delay. */
        for (int tick = 0; tick < 30; tick++, play_ticks(game, 1))
            assert_int_equal(pf_particles_count(game), tick % (3 + delay) < 3 ? 4 : 0);
        assert_true(pf_emitter_set_rate(game, emitter, 0) && pf_emitter_clear(game, emitter));
        for (int tick = 0; tick <= delay; tick++, play_ticks(game, 1)) {
            assert_true(pf_emitter_burst(game, emitter, 1));
            assert_int_equal(pf_particles_count(game), tick == delay);
        }
        pf_game_destroy(game);
    }
}

static void sparkle(pf_game *game, pf_entity self)
{
    pf_particles_burst(
        game, &(pf_particles_desc){.entity = self, .count = 1 + (int)(pf_game_ticks(game) % 9)});
}

static pf_game *sparkling_game(void **state, uint64_t seed)
{
    pf_game *game = play_begin(state, (pf_game_desc){.seed = seed});
    pf_class_register(game, &(pf_class_desc){.name = "wand", .tick = sparkle});
    pf_entity_spawn(game, &(pf_entity_desc){.class_name = "wand"});
    pf_emitter_create(game, &(pf_particles_desc){.rate = 100});
    play_ticks(game, 120);
    return game;
}

static void they_follow_the_seed_and_leave_the_game_alone(void **state)
{
    watched *watch = *state;
    pf_game *games[] = {sparkling_game(state, 5), sparkling_game(state, 5),
                        sparkling_game(state, 6), play_begin(state, (pf_game_desc){.seed = 5})};
    assert_true(pf_game_hash(games[0]) == pf_game_hash(games[1]));
    assert_true(particle(games[0], 0)->position.x != particle(games[2], 0)->position.x);
    assert_true(pf_random(games[0]) == pf_random(games[3]));

    pf_snapshot *snapshot = pf_game_snapshot(games[0]);
    long allocations = watch->allocations;
    play_ticks(games[0], 200);
    assert_int_equal(watch->allocations, allocations);
    uint64_t later = pf_game_hash(games[0]);
    pf_particles_burst(games[0], &(pf_particles_desc){.count = 5000});
    assert_true(pf_game_hash(games[0]) != later);
    assert_true(pf_game_restore(games[0], snapshot));
    play_ticks(games[0], 200);
    assert_true(pf_game_hash(games[0]) == later);
    for (int i = 0; i < COUNT(games); i++)
        pf_game_destroy(games[i]);
}

static void bad_descriptors_are_refused(void **state)
{
    pf_game *game = play_begin(state, (pf_game_desc){0});
    const struct {
        pf_particles_desc desc;
        const char *message;
    } cases[] = {{{.count = -1}, "pf_particles_burst: `count` is not from 0 to 1000000"},
                 {{.life = INFINITY}, "`life`"},
                 {{.gravity = {0, NAN}}, "`gravity`"},
                 {{.vary = PF_SET(1.5)}, "`vary`"},
                 {{.position = {1e30, 0}}, "the position is out of range"},
                 {{.rate = 5}, "are for pf_emitter_create"},
                 {{.layer = "sky"}, "no layer \"sky\""},
                 {{.entity = {9, 9}}, "the entity is gone"}};
    for (int i = 0; i < COUNT(cases); i++) {
        assert_false(pf_particles_burst(game, &cases[i].desc));
        assert_one_error(*state, PF_ERROR_ARGUMENT, cases[i].message);
    }
    assert_false(pf_stage_load(game, &(pf_stage_desc){.particle_removal_ticks = -1}));
    assert_one_error(*state, PF_ERROR_ARGUMENT, "particle_removal_ticks");
    assert_true(pf_particles_burst(game, &(pf_particles_desc){.count = 1000000}));
    assert_true(pf_particles_burst(game, &(pf_particles_desc){.count = 1}));
    assert_int_equal(pf_particles_count(game), PF_MAX_PARTICLES);
    pf_game_destroy(game);
}

static void a_burst_that_runs_out_of_memory_changes_nothing(void **state)
{
    watched *watch = *state;
    const pf_tileset *tiles = pf_tileset_load(watch->context, "tiles.tsx");
    bool made = false;
    for (long failing = 1; !made; failing++) {
        pf_game *game = play_begin(state, (pf_game_desc){0});
        uint64_t hash = pf_game_hash(game);
        watch->fail_at = watch->allocations + failing;
        made = pf_particles_burst(game, &(pf_particles_desc){.count = 9, .tile.tileset = tiles});
        watch->fail_at = 0;
        assert_int_equal(pf_game_hash(game) != hash, made);
        play_ticks(game, 1);
        assert_int_equal(pf_particles_count(game), made ? 9 : 0);
        pf_game_destroy(game);
    }
    pf_tileset_release(tiles);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        watched_test(a_burst_flies_out_and_dies),
        watched_test(gravity_and_drag_act_by_the_second),
        watched_test(an_emitter_keeps_its_rate_until_it_ends),
        watched_test(an_emitter_ends_with_its_entity_and_its_stage),
        watched_test(a_discarded_particle_keeps_its_place_for_the_removal_ticks),
        watched_test(they_follow_the_seed_and_leave_the_game_alone),
        watched_test(bad_descriptors_are_refused),
        folder_test(a_burst_that_runs_out_of_memory_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
