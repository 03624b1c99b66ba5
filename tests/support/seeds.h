/* The files that tests write hold every feature of every format, so the fuzzers start from them. */
#ifndef TESTS_SEEDS_H
#define TESTS_SEEDS_H

/* Copies a small file into the folder that FUZZ_SEEDS names, if that is set. */
void keep_as_seed(const char *path);

#endif
