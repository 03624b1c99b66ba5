/* Reading files through the context's hooks. */
#ifndef PFI_BASE_FILES_H
#define PFI_BASE_FILES_H

#include "base/paths.h"

typedef struct pfi_file {
    pf_context *context;
    const char *path; /* the caller's string */
    void *handle;
    uint64_t size;
} pfi_file;

/* The context's hooks, unless the path is outside its confinement. Each gives 0 or an errno value.
 */
int pfi_hook_open(const pf_context *context, const char *path, void **file, uint64_t *size);
int pfi_hook_list(const pf_context *context, const char *folder,
                  void (*visit)(void *, const char *), void *visitor);

/* Each error starts with the path. A file past `max_file_bytes` is refused. */
bool pfi_file_open(pf_context *context, const char *path, pfi_file *file);
bool pfi_file_read(const pfi_file *file, uint64_t offset, void *buffer, size_t size);
/* All its bytes, and a zero after them. The caller frees the result. */
char *pfi_file_read_all(const pfi_file *file);
void pfi_file_close(const pfi_file *file);

/* Whether it can be opened. It reports nothing. */
bool pfi_file_exists(const pf_context *context, const char *path);

/* Reports the errno value that a hook gave, and returns false. */
bool pfi_file_fail(pf_context *context, const char *path, int error);

/* Whether `name` is the `length` bytes at `start`, but perhaps for letter case. */
bool pfi_names_alike(const char *name, const char *start, size_t length);

#endif
