/* A new, empty current folder for a test, and text files in it. */
#ifndef TESTS_SCRATCH_H
#define TESTS_SCRATCH_H

#include <stdbool.h>
#include <stddef.h>

/* For cmocka, as a test's or a group's. The folder may hold only files. */
int scratch_setup(void **state);
int scratch_teardown(void **state);

/* These make the folders of the path too. What the second writes is no seed for the fuzzers. */
void write_bytes(const char *path, const void *bytes, size_t size);
void write_damaged(const char *path, const void *bytes, size_t size);
void scratch_write(const char *path, const char *text);
/* Gives the size. */
size_t read_bytes(const char *path, void *bytes, size_t capacity);
/* The text lasts until the next call. */
char *scratch_read(const char *path);
bool scratch_exists(const char *path);

#endif
