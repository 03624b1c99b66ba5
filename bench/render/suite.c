#include "render/contest.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const render_scene *const scenes[] = {
    &still_scene,  &scroll_scene,  &scroll_copy_scene, &parallax_scene,
    &tiles8_scene, &tiles32_scene, &swarm_scene,       &swarm_alpha_scene,
    &affine_scene, &mixed_scene,   &isometric_scene,   &immediate_scene};
static const pf_point sizes[] = {{480, 270}, {1920, 1080}};

static int list_choices(void)
{
    fputs("playfield-bench: the scenes of the render suite are", stderr);
    for (int i = 0; i < COUNT(scenes); i++)
        fprintf(stderr, " %s,", scenes[i]->name);
    fputs(" and its heights are", stderr);
    for (int i = 0; i < COUNT(sizes); i++)
        fprintf(stderr, " %d%c", sizes[i].y, i + 1 < COUNT(sizes) ? ',' : '\n');
    return EXIT_USAGE;
}

static void print_row(const char *scene, pf_point size, const outcome *result, bool first)
{
    if (first)
        printf("%-12s %-9s %12s %10s %7s  %s\n", "scene", "size", "Playfield us", "peer us",
               "ratio", "best peer");
    printf("%-12s %4dx%-4d %12.1f", scene, size.x, size.y, result->ours);
    if (result->library)
        printf(" %10.1f %7.2f  %s: %s", result->peer, result->peer / result->ours, result->library,
               result->setup);
    putchar('\n');
    fflush(stdout);
}

static void add_figures(figures *results, const char *scene, int height, const outcome *result)
{
    char group[64];
    snprintf(group, sizeof group, "render.%s.%d", scene, height);
    if (result->library) {
        figures_add(results, group, "", result->peer / result->ours);
        figures_add(results, group, ".peer_us", result->peer);
    }
    figures_add(results, group, ".playfield_us", result->ours);
}

int render_suite(const options *asked, figures *results)
{
    int chosen = 0;
    for (int i = 0; i < COUNT(scenes); i++)
        for (int j = 0; j < COUNT(sizes); j++) {
            const char *name = scenes[i]->name;
            if ((asked->scene && strcmp(asked->scene, name) != 0) ||
                (asked->height && asked->height != sizes[j].y))
                continue;
            chosen++;
            if (asked->frames) {
                run_for_profiler(scenes[i], sizes[j].x, sizes[j].y, asked->frames);
                continue;
            }
            outcome result;
            if (!run_contest(scenes[i], sizes[j].x, sizes[j].y, asked, &result))
                return EXIT_FAILURE;
            if (!asked->json)
                print_row(name, sizes[j], &result, !results->count);
            add_figures(results, name, sizes[j].y, &result);
        }
    return chosen ? EXIT_SUCCESS : list_choices();
}
