/* The workers suite: what a second thread gains at 1920x1080, with a core to itself and without. */
#include "render/scene.h"
#include "suite.h"
#include "timing.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    WIDTH = 1920,
    HEIGHT = 1080,
    CHECKED_FRAME = 700,
    MOST_SPINNERS = 256
};

static const render_scene *const scenes[] = {&parallax_scene, &swarm_scene, &swarm_alpha_scene,
                                             &mixed_scene};

/* Threads that keep every core but one busy. */
typedef struct spinners {
    pthread_t threads[MOST_SPINNERS];
    int count;
    atomic_bool stopping;
} spinners;

static void *spin(void *argument)
{
    spinners *all = argument;
    while (!atomic_load(&all->stopping)) {
    }
    return NULL;
}

static void start_spinning(spinners *all)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    while (all->count + 1 < cores && all->count < MOST_SPINNERS &&
           pthread_create(&all->threads[all->count], NULL, spin, all) == 0)
        all->count++;
}

static void stop_spinning(spinners *all)
{
    atomic_store(&all->stopping, true);
    while (all->count)
        pthread_join(all->threads[--all->count], NULL);
}

static bool same_pictures(const painter *pair)
{
    const pf_pixel *rows[2];
    int pitches[2];
    for (int i = 0; i < 2; i++) {
        pair[i].paint(pair[i].state, CHECKED_FRAME);
        rows[i] = pair[i].pixels(pair[i].state, &pitches[i]);
    }
    for (int y = 0; y < HEIGHT; y++)
        if (memcmp(rows[0] + y * pitches[0], rows[1] + y * pitches[1], WIDTH * sizeof **rows) != 0)
            return false;
    return true;
}

/* The time alone over the time with a worker. */
static double gain(const painter *pair)
{
    timed_job jobs[2];
    for (int i = 0; i < 2; i++) {
        jobs[i] = (timed_job){.step = pair[i].paint, .state = pair[i].state, .by_wall = true};
        time_briefly(&jobs[i]);
        jobs[i].batch *= 4; /* longer than the system's slices of time */
    }
    time_in_rounds((timed_job *[]){&jobs[0], &jobs[1]}, 2);
    return jobs[0].microseconds / jobs[1].microseconds;
}

static bool compare(const render_scene *scene, const options *asked, figures *results)
{
    void *world = scene->kind->create(scene->recipe, WIDTH, HEIGHT);
    painter pair[2] = {scene->kind->playfield(world), scene->kind->playfield(world)};
    pf_scene_set_workers(pair[1].scene, 1);
    double idle = gain(pair);
    spinners others = {0};
    start_spinning(&others);
    double busy = gain(pair);
    stop_spinning(&others);
    bool right = same_pictures(pair);
    if (!right)
        fprintf(stderr, "playfield-bench: %s has other pixels with a worker\n", scene->name);

    char group[64];
    snprintf(group, sizeof group, "workers.%s", scene->name);
    figures_add(results, group, ".idle", idle);
    figures_add(results, group, ".busy", busy);
    if (!asked->json)
        printf("%-12s %12.2f %12.2f\n", scene->name, idle, busy);
    for (int i = 0; i < 2; i++)
        pair[i].destroy(pair[i].state);
    scene->kind->destroy(world);
    return right;
}

int workers_suite(const options *asked, figures *results)
{
    if (!asked->json)
        printf("%-12s %12s %12s\n", "scene", "gain if idle", "gain if busy");
    for (int i = 0; i < COUNT(scenes); i++)
        if (!compare(scenes[i], asked, results))
            return EXIT_FAILURE;
    return EXIT_SUCCESS;
}
