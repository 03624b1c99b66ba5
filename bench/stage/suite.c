/* The stage suite: whole ticks of many bodies, against Chipmunk. */
#include "suite.h"

#include "arena.h"
#include "timing.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SETTLING_TICKS = 12,
    PLAYERS = 3
};

/* How far apart two engines' counts of meetings may be over those ticks. They bounce a little
 * differently, since Chipmunk lets a box sink into a wall first. */
#define MOST_DISAGREEMENT 0.05

static const struct size {
    const char *name;
    int box_count;
} sizes[] = {{"10k", 10000}, {"100k", 100000}};

static void step(void *state, int number)
{
    const arena_player *player = state;
    (void)number;
    player->tick(player->engine);
}

/* An engine that lost its boxes, or let them stop, would be timed on less work. */
static bool still_playing(const arena *scene, const arena_player *player)
{
    double speed_then = 0;
    double speed_now = 0;
    int in_walls = 0;
    for (int i = 0; i < scene->box_count; i++) {
        arena_box box = player->box(player->engine, i);
        int column = (int)floor(box.x / ARENA_TILE);
        int row = (int)floor(box.y / ARENA_TILE);
        in_walls += column < 0 || row < 0 || column >= scene->side || row >= scene->side ||
                    scene->walls[row * scene->side + column];
        speed_then += hypot(scene->boxes[i].speed_x, scene->boxes[i].speed_y);
        speed_now += hypot(box.speed_x, box.speed_y);
    }
    bool playing = in_walls == 0 && fabs(speed_now / speed_then - 1) < 0.1;
    if (!playing)
        fprintf(stderr, "playfield-bench: %s has %d boxes in walls, and %.2f of their speed\n",
                player->name, in_walls, speed_now / speed_then);
    return playing;
}

static bool agree(arena_player *players, int count)
{
    for (int i = 0; i < count; i++) {
        for (int tick = 0; tick < SETTLING_TICKS; tick++)
            step(&players[i], tick);
        long ours = players[0].meetings(players[0].engine);
        long theirs = players[i].meetings(players[i].engine);
        if (!ours || fabs((double)theirs / (double)ours - 1) > MOST_DISAGREEMENT) {
            fprintf(stderr, "playfield-bench: %s saw %ld boxes meet, and %s %ld\n", players[0].name,
                    ours, players[i].name, theirs);
            return false;
        }
    }
    return true;
}

static void report(const options *asked, const char *size, const timed_job *ours,
                   const timed_job *peer, figures *results)
{
    figures_add(results, "stage.tick_ms.", size, ours->microseconds / 1000);
    if (!asked->json)
        printf("%-6s %12.3f", size, ours->microseconds / 1000);
    if (peer) {
        figures_add(results, "stage.chipmunk_ms.", size, peer->microseconds / 1000);
        figures_add(results, "stage.over_chipmunk.", size, peer->microseconds / ours->microseconds);
    }
    if (!asked->json && peer)
        printf(" %12.3f %7.1fx  %s", peer->microseconds / 1000,
               peer->microseconds / ours->microseconds, ((arena_player *)peer->state)->name);
    if (!asked->json)
        putchar('\n');
}

static bool contest(const options *asked, const struct size *size, const arena *scene,
                    arena_player *players, int count, figures *results)
{
    if (!players[0].engine || !agree(players, count))
        return false;
    timed_job jobs[PLAYERS];
    timed_job *turns[PLAYERS];
    for (int i = 0; i < count; i++) {
        jobs[i] = (timed_job){.step = step, .state = &players[i]};
        time_briefly(turns[i] = &jobs[i]);
    }
    time_in_rounds(turns, count);
    const timed_job *peer = NULL;
    for (int i = 0; i < count; i++) {
        if (!still_playing(scene, &players[i]))
            return false;
        if (asked->verbose)
            fprintf(stderr, "%s, %s: %.0f us\n", size->name, players[i].name, jobs[i].microseconds);
        if (i && (!peer || jobs[i].microseconds < peer->microseconds))
            peer = &jobs[i];
    }
    report(asked, size->name, jobs, peer, results);
    return true;
}

static bool run_size(const options *asked, const struct size *size, figures *results)
{
    arena scene = arena_make(size->box_count);
    arena_player players[PLAYERS] = {arena_on_playfield(&scene)};
    int count = asked->alone ? 1 : PLAYERS;
    for (int i = 1; i < count; i++)
        players[i] = arena_on_chipmunk(&scene, i == 1);
    bool done = contest(asked, size, &scene, players, count, results);
    for (int i = 0; i < count; i++)
        if (players[i].engine)
            players[i].destroy(players[i].engine);
    arena_free(&scene);
    return done;
}

int stage_suite(const options *asked, figures *results)
{
    int chosen = 0;
    for (const struct size *size = sizes; size < sizes + COUNT(sizes); size++) {
        if (asked->scene && strcmp(asked->scene, size->name) != 0)
            continue;
        if (!chosen++ && !asked->json)
            printf("%-6s %12s %12s %8s\n", "boxes", "ms a tick", "peer's", "ahead");
        if (!run_size(asked, size, results))
            return EXIT_FAILURE;
    }
    if (!chosen)
        fprintf(stderr, "playfield-bench: the scenes of this suite are 10k and 100k\n");
    return chosen ? EXIT_SUCCESS : EXIT_USAGE;
}
