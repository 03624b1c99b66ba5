/* Files in memory, behind a context's hooks, of which any one call can be made to fail. */
#ifndef TESTS_DISK_H
#define TESTS_DISK_H

#include "support/testing.h"

typedef struct disk_meter {
    long calls;   /* of any hook but the one that closes */
    long fail_at; /* the call that fails, counting from 1; or 0 */
    int open_files;
} disk_meter;

extern disk_meter disk;

pf_context_desc disk_hooks(void);

void disk_put(const char *path, const void *bytes, size_t size);
/* Its `data` is NULL if there is no such file, and otherwise ends with a zero. */
pf_bytes disk_get(const char *path);
/* Puts in every file of a real folder, which ends with a slash, by its name. */
void disk_fill(const char *folder);
/* The second removes the files that were made since the first, or since disk_fill. */
void disk_keep(void);
void disk_tidy(void);
void disk_clear(void);

#endif
