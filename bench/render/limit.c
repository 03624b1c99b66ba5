/* The limit suite: how near a full redraw comes to the speed of the memory that it fills. */
#include "memory.h"
#include "render/scene.h"
#include "suite.h"
#include "timing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const render_scene *const scenes[] = {&parallax_scene, &tiles8_scene, &tiles32_scene,
                                             &swarm_scene, &swarm_alpha_scene};
static const pf_point sizes[] = {{480, 270}, {1920, 1080}};

typedef struct bare_frames {
    void *to, *from;
    size_t bytes;
} bare_frames;

static void set_frame(void *state, int number)
{
    const bare_frames *frames = state;
    memset(frames->to, number | 1, frames->bytes);
}

static void copy_frame(void *state, int number)
{
    const bare_frames *frames = state;
    (void)number;
    memcpy(frames->to, frames->from, frames->bytes);
}

static void compare(const render_scene *scene, pf_point size, const options *asked,
                    figures *results)
{
    size_t bytes = (size_t)size.x * (size_t)size.y * sizeof(pf_pixel);
    bare_frames bare = {allocate_huge(bytes), memset(allocate_huge(bytes), 1, bytes), bytes};
    void *world = scene->kind->create(scene->recipe, size.x, size.y);
    painter ours = scene->kind->playfield(world);
    timed_job redraw = {.step = ours.paint, .state = ours.state};
    timed_job set = {.step = set_frame, .state = &bare};
    timed_job copy = {.step = copy_frame, .state = &bare};
    timed_job *jobs[] = {&redraw, &set, &copy};
    for (int i = 0; i < COUNT(jobs); i++)
        time_briefly(jobs[i]);
    time_in_rounds(jobs, COUNT(jobs));

    char group[64];
    snprintf(group, sizeof group, "limit.%s.%d", scene->name, size.y);
    figures_add(results, group, ".over_memset", redraw.microseconds / set.microseconds);
    figures_add(results, group, ".over_memcpy", redraw.microseconds / copy.microseconds);
    if (!asked->json)
        printf("%-12s %4dx%-4d %12.1f %10.1f %10.1f %11.2f %11.2f\n", scene->name, size.x, size.y,
               redraw.microseconds, set.microseconds, copy.microseconds,
               redraw.microseconds / set.microseconds, redraw.microseconds / copy.microseconds);
    ours.destroy(ours.state);
    scene->kind->destroy(world);
    free(bare.to);
    free(bare.from);
}

int limit_suite(const options *asked, figures *results)
{
    if (!asked->json)
        printf("%-12s %-9s %12s %10s %10s %11s %11s\n", "scene", "size", "Playfield us",
               "memset us", "memcpy us", "over memset", "over memcpy");
    for (int i = 0; i < COUNT(scenes); i++)
        for (int j = 0; j < COUNT(sizes); j++)
            compare(scenes[i], sizes[j], asked, results);
    return EXIT_SUCCESS;
}
