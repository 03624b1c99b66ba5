/* Flies through a huge world and a small one. Each flight has a process of its own, so that its
 * peak of memory is its own. */
#include "suite.h"

#include "memory.h"
#include "stream/flight.h"
#include "timing.h"

#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum {
    LARGE,
    SMALL,
    OPENINGS = 41
};

static const world worlds[] = {{"large", BUILD_FOLDER "/stream-large.pack", 16384, 1000000},
                               {"small", BUILD_FOLDER "/stream-small.pack", 1638, 10000}};

static const char *const field_names[] = {"mean_ms", "p999_ms", "stalls", "peak_mb", "spawned"};

static double *field(flight *of, int index)
{
    return (double *[]){&of->mean_ms, &of->p999_ms, &of->stalls, &of->peak_mb, &of->spawned}[index];
}

static int fly_here(const world *where, const options *asked, figures *results)
{
    flight flown;
    if (!world_make(where) || !fly_through(where, &flown))
        return EXIT_FAILURE;
    for (int i = 0; i < COUNT(field_names); i++) {
        figures_add(results, "stream.", field_names[i], *field(&flown, i));
        if (!asked->json)
            printf("%s %f\n", field_names[i], *field(&flown, i));
    }
    return EXIT_SUCCESS;
}

typedef struct pilot {
    pid_t process; /* 0 if it did not start */
    FILE *output;
} pilot;

static pilot take_off(const world *where)
{
    char scene[32];
    snprintf(scene, sizeof scene, "--scene=%s", where->name);
    pilot sent = {.output = required(tmpfile())};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, fileno(sent.output), STDOUT_FILENO);
    char *arguments[] = {(char[]){"playfield-bench"}, (char[]){"stream"}, scene, NULL};
    if (posix_spawn(&sent.process, "/proc/self/exe", &actions, NULL, arguments, environ) != 0)
        sent.process = 0;
    posix_spawn_file_actions_destroy(&actions);
    return sent;
}

static bool land(pilot sent, flight *flown)
{
    int status = -1;
    if (sent.process)
        waitpid(sent.process, &status, 0);
    rewind(sent.output);
    char line[64];
    int count = 0;
    while (count < COUNT(field_names) && fgets(line, sizeof line, sent.output))
        *field(flown, count++) = strtod(line + strcspn(line, " "), NULL);
    fclose(sent.output);
    return status == 0 && count == COUNT(field_names);
}

/* At the same time, so that a change in the machine's speed falls on both. */
static bool fly_both(flight *flown)
{
    pilot large = take_off(&worlds[LARGE]);
    pilot small = take_off(&worlds[SMALL]);
    bool large_landed = land(large, &flown[LARGE]);
    return land(small, &flown[SMALL]) && large_landed;
}

int stream_suite(const options *asked, figures *results)
{
    for (int i = 0; asked->scene && i < COUNT(worlds); i++)
        if (strcmp(asked->scene, worlds[i].name) == 0)
            return fly_here(&worlds[i], asked, results);
    if (asked->scene) {
        fputs("playfield-bench: the scenes of stream are large and small\n", stderr);
        return EXIT_USAGE;
    }
    flight flown[2];
    if (!world_make(&worlds[LARGE]) || !world_make(&worlds[SMALL]) || !fly_both(flown))
        return EXIT_FAILURE;
    double openings[2][OPENINGS];
    for (int turn = 0; turn < 2 * OPENINGS; turn++)
        if ((openings[turn % 2][turn / 2] = time_opening(&worlds[turn % 2])) < 0)
            return EXIT_FAILURE;
    double open_ms[2] = {percentile(openings[LARGE], OPENINGS, 0.5),
                         percentile(openings[SMALL], OPENINGS, 0.5)};

    const struct {
        const char *name;
        double value;
    } rows[] = {{"peak_mb", flown[LARGE].peak_mb},
                {"frame_growth", flown[LARGE].mean_ms / flown[SMALL].mean_ms},
                {"open_growth", open_ms[LARGE] / open_ms[SMALL]},
                {"stalls", flown[LARGE].stalls + flown[SMALL].stalls},
                {"p999_ms", flown[LARGE].p999_ms},
                {"large.mean_ms", flown[LARGE].mean_ms},
                {"small.mean_ms", flown[SMALL].mean_ms},
                {"large.open_ms", open_ms[LARGE]},
                {"small.open_ms", open_ms[SMALL]},
                {"large.spawned", flown[LARGE].spawned},
                {"small.spawned", flown[SMALL].spawned}};
    for (int i = 0; i < COUNT(rows); i++) {
        figures_add(results, "stream.", rows[i].name, rows[i].value);
        if (!asked->json)
            printf("%-14s %9.3f\n", rows[i].name, rows[i].value);
    }
    return EXIT_SUCCESS;
}
