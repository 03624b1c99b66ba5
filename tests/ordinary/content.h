/* Loading files as if each that is text had been saved again. */
#ifndef TESTS_ORDINARY_CONTENT_H
#define TESTS_ORDINARY_CONTENT_H

#include "habits.h"
#include "support/testing.h"

/* A file of every text format that an editor or a generator writes. It ends with NULL. */
extern const char *const samples[];

/* A hash of all that a file holds and refers to. It asserts that there was no error, and no warning
 * but of unknown fields. */
uint64_t content_hash(const char *path, habit way);

#endif
