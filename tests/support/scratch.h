/* A new, empty current folder for a test, and text files in it. */
#ifndef TESTS_SCRATCH_H
#define TESTS_SCRATCH_H

#include <stdbool.h>

/* For cmocka, as a test's or a group's. The folder may hold only files. */
int scratch_setup(void **state);
int scratch_teardown(void **state);

void scratch_write(const char *path, const char *text);
/* The text lasts until the next call. */
char *scratch_read(const char *path);
bool scratch_exists(const char *path);

#endif
