#include "suite.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct suite {
    const char *name, *summary;
    suite_fn *run;
} suites[] = {
    {"render", "frames of tiles and sprites, against SDL2 and pixman", render_suite},
    {"limit", "full redraws, against memset and memcpy of a frame", limit_suite},
    {"workers", "large frames with a second thread, against one alone", workers_suite},
    {"load", "a huge map, against a bare pass of its parser", load_suite},
    {"growth", "ten times the things, against a tenth of them", growth_suite},
    {"stage", "ticks of many bodies, against Chipmunk", stage_suite},
    {"lights", "sixteen moving lights that cast shadows", lights_suite},
    {"stream", "a flight through a huge packed world, against a small one", stream_suite},
    {"horde", "5,000 enemies that chase the player round walls, under fire", horde_suite},
};

static void print_usage(FILE *stream)
{
    fputs("Usage: playfield-bench SUITE [OPTION]...\n\nSuites:\n", stream);
    for (int i = 0; i < COUNT(suites); i++)
        fprintf(stream, "  %-14s%s\n", suites[i].name, suites[i].summary);
    fputs("\nOptions:\n"
          "  --json        print one object of names and numbers, not a table\n"
          "  --scene=NAME  run only that scene\n"
          "  --height=N    run only frames of that height\n"
          "  --frames=N    only draw that many of Playfield's frames, for a profiler\n"
          "  --png=FILE    save the horde's last frame\n"
          "  --alone       leave the peers out\n"
          "  --verbose     list the time of every set-up on standard error\n",
          stream);
}

static int usage_error(const char *problem, const char *argument)
{
    fprintf(stderr, "playfield-bench: %s%s\n\n", problem, argument);
    print_usage(stderr);
    return EXIT_USAGE;
}

static const char *value_after(const char *argument, const char *prefix)
{
    size_t length = strlen(prefix);
    return strncmp(argument, prefix, length) == 0 ? argument + length : NULL;
}

static bool read_count(const char *text, int *count)
{
    char *rest;
    long number = strtol(text, &rest, 10);
    *count = (int)number;
    return !*rest && number >= 1 && number < INT_MAX;
}

static bool read_option(const char *argument, options *asked)
{
    const char *scene = value_after(argument, "--scene=");
    const char *height = value_after(argument, "--height=");
    const char *frames = value_after(argument, "--frames=");
    const char *picture = value_after(argument, "--png=");
    if (scene) {
        asked->scene = scene;
    } else if (picture) {
        asked->picture = picture;
    } else if (height) {
        return read_count(height, &asked->height);
    } else if (frames) {
        return read_count(frames, &asked->frames);
    } else if (strcmp(argument, "--json") == 0) {
        asked->json = true;
    } else if (strcmp(argument, "--alone") == 0) {
        asked->alone = true;
    } else if (strcmp(argument, "--verbose") == 0) {
        asked->verbose = true;
    } else {
        return false;
    }
    return true;
}

static int run_suite(const char *name, const options *asked)
{
    for (int i = 0; i < COUNT(suites); i++) {
        if (strcmp(suites[i].name, name) != 0)
            continue;
        figures results = {0};
        int status = suites[i].run(asked, &results);
        if (status == EXIT_SUCCESS && asked->json)
            figures_print(&results);
        free(results.list);
        return status;
    }
    return usage_error("there is no suite named ", name);
}

int main(int argc, char **argv)
{
    options asked = {0};
    const char *name = NULL;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0) {
            print_usage(stdout);
            return EXIT_SUCCESS;
        }
        if (argv[i][0] != '-' && !name)
            name = argv[i];
        else if (!read_option(argv[i], &asked))
            return usage_error("cannot use ", argv[i]);
    }
    return name ? run_suite(name, &asked) : usage_error("name a suite", "");
}
