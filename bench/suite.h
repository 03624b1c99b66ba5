/* What the suites share. To add one, write its function and list it in main.c. */
#ifndef BENCH_SUITE_H
#define BENCH_SUITE_H

#include <stdbool.h>
#include <stddef.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum {
    EXIT_USAGE = 2
};

typedef struct options {
    bool json;
    bool alone;          /* leave the peers out */
    bool verbose;        /* tell standard error of everything that is timed */
    const char *scene;   /* only this one, unless NULL */
    int height;          /* only frames of this height, unless 0 */
    int frames;          /* unless 0, draw so many and neither check nor time them */
    const char *picture; /* the PNG to save a frame in, unless NULL */
} options;

/* The numbers that --json prints. */
typedef struct figures {
    struct figure {
        char name[96];
        double value;
    } * list;
    size_t count;
} figures;

/* The figure's name is `group` and then `suffix`. Neither may need escaping in JSON. */
void figures_add(figures *results, const char *group, const char *suffix, double value);
void figures_print(const figures *results);
void figures_print_table(const figures *results);

/* A suite adds its figures and, unless JSON is asked for, prints a table. It returns the program's
 * exit status. */
typedef int suite_fn(const options *asked, figures *results);

suite_fn lights_suite;
suite_fn growth_suite;
suite_fn limit_suite;
suite_fn load_suite;
suite_fn render_suite;
suite_fn workers_suite;
suite_fn stage_suite;
suite_fn stream_suite;
suite_fn horde_suite;

#endif
