/* Runs the built command in a new folder, which holds tiles.png and tiles.tsx to begin with. */
#ifndef TESTS_CLI_SHELL_H
#define TESTS_CLI_SHELL_H

#include "support/testing.h"

/* The tileset's three tiles are each 4x4, and of one colour. */
#define RED 0xffff0000U
#define GREEN 0xff00ff00U
#define HALF_BLUE 0x80000080U

/* An orthogonal map of 2x2 cells on that tileset. Its layers begin on line 3. */
#define MAP(attributes, layers)                                                                    \
    "<map orientation='orthogonal' width='2' height='2' tilewidth='4' tileheight='4' " attributes  \
    ">\n<tileset firstgid='1' source='tiles.tsx'/>\n" layers "</map>\n"
#define LAYER(attributes, tiles)                                                                   \
    "<layer width='2' height='2' " attributes "><data encoding='csv'>" tiles "</data></layer>\n"

typedef struct shell {
    watched watch;
    char folder[64];
    const char *output_file; /* where standard output goes, if not to `out` */
    char out[8192], err[8192];
} shell;

/* For cmocka: `*state` is a `shell *`. */
int shell_setup(void **state);
int shell_teardown(void **state);
#define shell_test(test) cmocka_unit_test_setup_teardown(test, shell_setup, shell_teardown)

/* Gives the exit status. The arguments end with NULL. */
int run_with(shell *sh, const char *const *arguments);
#define run(sh, ...) run_with((sh), (const char *const[]){__VA_ARGS__, NULL})

/* Asserts that standard error is one line, which holds `part`. */
void assert_one_message(const shell *sh, const char *part);

/* Each ' becomes ". */
void write_file(const char *name, const char *text);
void read_file(const char *name, char *text, size_t size);

#endif
