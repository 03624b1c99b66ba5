#include "render/contest.h"

#include "memory.h"
#include "timing.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    CHECKS = 2,
    SETTLING_FRAMES = 10,
    LEAD_IN = 1,   /* frames drawn before a checked one, so that it is drawn from their leavings */
    FINALISTS = 3, /* among the peers, since a brief timing can misjudge close ones */
    MOST_ENTRANTS = FINALISTS + 2,
    /* A batch of a sliding scene has this many frames for each row of the frame, so it scrolls by
     * several screens and every batch pays for moving the frame back. */
    SLIDING_FRAMES_A_ROW = 3
};

/* In a scrolling scene the second one shows where the maps wrap. */
static const int checked_frames[CHECKS] = {700, 1900};

typedef struct entrant {
    painter painter;
    timed_job job;
} entrant;

typedef struct contest {
    const render_scene *scene;
    int width, height;
    bool verbose;
    void *world;
    pf_pixel *expected[CHECKS];
    entrant entrants[MOST_ENTRANTS]; /* Playfield is the first */
    int count;
} contest;

static int color_difference(pf_pixel a, pf_pixel b)
{
    int most = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        int difference = abs((int)(a >> shift & 255) - (int)(b >> shift & 255));
        most = difference > most ? difference : most;
    }
    return most;
}

static bool shows(const contest *c, const painter *drawn, int frame, const pf_pixel *expected)
{
    int pitch;
    const pf_pixel *row = drawn->pixels(drawn->state, &pitch);
    for (int y = 0; y < c->height; y++, row += pitch, expected += c->width)
        for (int x = 0; x < c->width; x++)
            if (row[x] != expected[x] && color_difference(row[x], expected[x]) > drawn->tolerance) {
                fprintf(stderr,
                        "playfield-bench: %s at %dx%d, frame %d: %s (%s) has %06lx at %d,%d, "
                        "not %06lx\n",
                        c->scene->name, c->width, c->height, frame, drawn->library, drawn->setup,
                        (unsigned long)row[x] & 0xffffff, x, y,
                        (unsigned long)expected[x] & 0xffffff);
                return false;
            }
    return true;
}

static void tell(const contest *c, const char *stage, const entrant *timed)
{
    if (c->verbose)
        fprintf(stderr, "%s %d, %s: %9.1f us  %s, %s\n", c->scene->name, c->height, stage,
                timed->job.microseconds, timed->painter.library, timed->painter.setup);
}

/* Checks a painter's pictures, and only then times it. */
static bool enter(contest *c, painter newcomer)
{
    entrant *added = &c->entrants[c->count++];
    *added = (entrant){newcomer, {.step = newcomer.paint, .state = newcomer.state}};
    for (int i = 0; i < CHECKS; i++) {
        for (int frame = checked_frames[i] - LEAD_IN; frame <= checked_frames[i]; frame++)
            newcomer.paint(newcomer.state, frame);
        if (!shows(c, &newcomer, checked_frames[i], c->expected[i]))
            return false;
    }
    time_briefly(&added->job);
    tell(c, "trial", added);
    return true;
}

static void drop_slowest_peer(contest *c)
{
    if (c->count - 1 <= FINALISTS)
        return;
    entrant *slowest = &c->entrants[1];
    for (entrant *each = slowest; each < c->entrants + c->count; each++)
        slowest = each->job.microseconds > slowest->job.microseconds ? each : slowest;
    slowest->painter.destroy(slowest->painter.state);
    *slowest = c->entrants[--c->count];
}

static bool enter_peers(contest *c)
{
    const scene_kind *kind = c->scene->kind;
    for (int i = 0; i < kind->peer_count(c->world); i++) {
        painter peer = kind->peer(c->world, i);
        if (!enter(c, peer))
            return false;
        drop_slowest_peer(c);
    }
    return true;
}

static bool run_final(contest *c, outcome *result)
{
    timed_job *ours = &c->entrants[0].job;
    if (c->scene->slides && ours->batch < SLIDING_FRAMES_A_ROW * c->height)
        ours->batch = SLIDING_FRAMES_A_ROW * c->height;
    timed_job *jobs[MOST_ENTRANTS];
    for (int i = 0; i < c->count; i++)
        jobs[i] = &c->entrants[i].job;
    time_in_rounds(jobs, c->count);

    *result = (outcome){.ours = ours->microseconds};
    for (int i = 0; i < c->count; i++) {
        const entrant *each = &c->entrants[i];
        tell(c, "final", each);
        if (i > 0 && (!result->library || each->job.microseconds < result->peer))
            *result = (outcome){ours->microseconds, each->job.microseconds, each->painter.library,
                                each->painter.setup};
    }

    /* Each of Playfield's frames is built on the last, so a fault could show only by now. */
    c->scene->kind->reference(c->world, ours->last_step, c->expected[0]);
    return shows(c, &c->entrants[0].painter, ours->last_step, c->expected[0]);
}

/* scripts/count-instructions.sh counts what is done inside this, by its name. */
__attribute__((noinline)) void play_frames(const painter *ours, int first, int count);
void play_frames(const painter *ours, int first, int count)
{
    for (int frame = first; frame < first + count; frame++)
        ours->paint(ours->state, frame);
}

void run_for_profiler(const render_scene *scene, int width, int height, int frames)
{
    void *world = scene->kind->create(scene->recipe, width, height);
    painter ours = scene->kind->playfield(world);
    for (int frame = 0; frame < SETTLING_FRAMES; frame++)
        ours.paint(ours.state, frame);
    play_frames(&ours, SETTLING_FRAMES, frames);
    ours.destroy(ours.state);
    scene->kind->destroy(world);
}

bool run_contest(const render_scene *scene, int width, int height, const options *asked,
                 outcome *result)
{
    const scene_kind *kind = scene->kind;
    contest c = {.scene = scene, .width = width, .height = height, .verbose = asked->verbose};
    c.world = kind->create(scene->recipe, width, height);
    for (int i = 0; i < CHECKS; i++) {
        c.expected[i] = allocate((size_t)width * (size_t)height * sizeof(pf_pixel));
        kind->reference(c.world, checked_frames[i], c.expected[i]);
    }

    bool right = enter(&c, kind->playfield(c.world)) && (asked->alone || enter_peers(&c)) &&
                 run_final(&c, result);

    for (int i = 0; i < c.count; i++)
        c.entrants[i].painter.destroy(c.entrants[i].painter.state);
    for (int i = 0; i < CHECKS; i++)
        free(c.expected[i]);
    kind->destroy(c.world);
    return right;
}
