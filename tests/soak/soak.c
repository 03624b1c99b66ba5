/* Usage: soak_GAME TICKS [SEED]
 * Plays a game at random under --verify, with rewinds, hot reloads and leaps about its world. The
 * game's own main is linked in, and calls these two in place of the library's. */
#include "game/game.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

pf_game *soak_create(const pf_game_desc *desc, size_t desc_size);
int soak_run(pf_game *game);

enum {
    PARTS = 10,
    TICKS_TO_A_LOOK = 50
};

static watched watch;
static long total_ticks;
static uint64_t seed = 1, saves;
static struct {
    long changes, rewinds, reloads, leaps, restarts;
} counts;

/* Each save changes the time of about one file in four. */
static int time_of_file(void *user, const char *path, int64_t *changed)
{
    (void)user;
    *changed = (int64_t)((saves + pfi_hash_string(0, path) % 4) / 4);
    return 0;
}

static void count_reload(pf_game *game)
{
    (void)game;
    counts.reloads++;
}

pf_game *soak_create(const pf_game_desc *desc, size_t desc_size)
{
    pf_game_desc given = *desc;
    assert_true(given.argc > 1);
    total_ticks = strtol(given.argv[1], NULL, 10);
    seed = given.argc > 2 ? strtoull(given.argv[2], NULL, 10) : seed;
    assert_int_equal(scratch_setup(NULL), 0);
    watch_begin(&watch, &(pf_context_desc){.file_time = time_of_file});
    given.context = watch.context;
    given.headless = given.verify = true;
    given.saves = ".";
    given.reloaded = count_reload;
    pf_game *game = pf_game_create_sized(&given, desc_size);
    game->sim->cast.watches_files = true; /* as it would with a window */
    return game;
}

static bool chance(int one_in)
{
    return !random_int(&seed, 0, one_in - 1);
}

static void press_at_random(pf_game *game)
{
    static const struct {
        pf_key key;
        int ticks_up, ticks_down;
    } habits[] = {{PF_KEY_LEFT, 90, 30},  {PF_KEY_RIGHT, 40, 50}, {PF_KEY_UP, 60, 30},
                  {PF_KEY_DOWN, 60, 30},  {PF_KEY_SPACE, 20, 8},  {PF_KEY_LEFT_SHIFT, 90, 4},
                  {PF_KEY_ENTER, 200, 2}, {PF_KEY_ESCAPE, 500, 2}};
    static bool down[COUNT(habits)];
    for (int i = 0; i < COUNT(habits); i++) {
        if (!chance(down[i] ? habits[i].ticks_down : habits[i].ticks_up))
            continue;
        down[i] = !down[i];
        pf_game_send_event(
            game, &(pf_event){down[i] ? PF_EVENT_KEY_DOWN : PF_EVENT_KEY_UP, .key = habits[i].key});
    }
}

/* Random keys alone would never get far. */
static void leap(pf_game *game)
{
    pf_entity hero = pf_entity_first(game, HERO_CLASS);
    pf_rect all = pf_stage_bounds(game);
    pf_vec2 to = {random_int(&seed, all.x, all.x + all.width), 0};
    to.y = random_int(&seed, all.y, all.y + all.height);
    if (hero.id && pf_stage_map_at(game, to, NULL) && !pf_query_wall_at(game, to))
        counts.leaps += pf_entity_teleport(game, hero, to);
}

static void run_a_tick(pf_game *game, const pf_snapshot *start)
{
    press_at_random(game);
    const char *state = pf_state_name(game);
    if (!pf_game_tick(game) || chance(20000)) { /* the player chose to quit, or is stuck */
        assert_false(game->sim->failed);
        counts.restarts += pf_game_restore(game, start);
    }
    counts.changes += strcmp(state, pf_state_name(game)) != 0;
    if (chance(400))
        counts.rewinds += pf_game_rewind(game, random_int(&seed, 1, 120));
    if (chance(300))
        leap(game);
    if (chance(2000)) {
        saves++;
        pfi_reload_look(game);
        pfi_reload_look(game);
    }
}

int soak_run(pf_game *game)
{
    pf_game_keep_history(game, 120, 20);
    const pf_snapshot *start = pf_game_snapshot(game);
    size_t peaks[PARTS] = {0}, halves[2] = {0};
    for (long tick = 0; tick < total_ticks; tick++) {
        run_a_tick(game, start);
        if (tick % TICKS_TO_A_LOOK == 0)
            assert_non_null(pf_game_render(game, 0.5));
        if (*watch.log)
            fail_msg("tick %ld: %s", tick, watch.log);
        long part = tick * PARTS / total_ticks;
        peaks[part] = watch.live_bytes > peaks[part] ? watch.live_bytes : peaks[part];
    }
    printf("%ld ticks: %ld changes of state, %ld rewinds, %ld reloads, %ld leaps, %ld restarts\n"
           "the most KiB in each tenth:",
           total_ticks, counts.changes, counts.rewinds, counts.reloads, counts.leaps,
           counts.restarts);
    for (int part = 0; part < PARTS; part++) {
        size_t *half = &halves[part >= PARTS / 2];
        *half = peaks[part] > *half ? peaks[part] : *half;
        printf(" %zu", peaks[part] >> 10);
    }
    printf("\n");
    assert_true(counts.changes && counts.rewinds && counts.reloads && counts.leaps);
    /* A short run is still meeting new parts of the game. */
    assert_true(total_ticks < 500000 || halves[1] <= halves[0] + halves[0] / 20);
    pf_game_destroy(game);
    watch_end(&watch);
    return scratch_teardown(NULL);
}
