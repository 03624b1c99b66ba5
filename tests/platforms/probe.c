#include "probe.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void expect_at(bool holds, const char *claim, const char *file, int line)
{
    if (holds)
        return;
    fprintf(stderr, "%s:%d: it is not so that %s\n", file, line, claim);
    exit(1);
}

int main(int argc, char **argv)
{
    const char *task = argc > 1 ? argv[1] : "";
    if (strcmp(task, "files") == 0) {
        try_files();
        try_the_players_folder();
    } else if (strcmp(task, "visit") == 0) {
        count_a_visit(argc, argv);
    } else if (strcmp(task, "draw") == 0) {
        draw_with_workers();
    } else {
        fputs("Usage: probe files | visit --saves DIR | draw\n", stderr);
        return 2;
    }
    return 0;
}
