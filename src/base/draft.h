/* A file that is written bit by bit, and takes its place whole or not at all. With the program's
 * own `file_write` hook, or a path that is no regular file, it waits in memory until then. */
#ifndef PFI_BASE_DRAFT_H
#define PFI_BASE_DRAFT_H

#include "base/memory.h"
#include "base/system_files.h"

typedef struct pfi_draft {
    pf_context *context;
    const char *path; /* the caller's string */
    bool on_disk;
    pfi_replacement replacement;
    uint64_t flushed;
    PFI_ARRAY(uint8_t) tail; /* the bytes after those */
} pfi_draft;

/* Each error starts with the path. */
bool pfi_draft_begin(pfi_draft *draft, pf_context *context, const char *path);
bool pfi_draft_append(pfi_draft *draft, const void *bytes, size_t size);
/* These two work within the bytes of one earlier append. */
bool pfi_draft_read(const pfi_draft *draft, uint64_t offset, void *bytes, size_t size);
bool pfi_draft_amend(pfi_draft *draft, uint64_t offset, const void *bytes, size_t size);
/* Frees it, and is true if it was kept. It may be zeroed, or have failed to begin. */
bool pfi_draft_end(pfi_draft *draft, bool keep);

static inline uint64_t pfi_draft_size(const pfi_draft *draft)
{
    return draft->flushed + draft->tail.count;
}

#endif
