/* The versions of a thing whose file has been reloaded. Content never changes, so a reload makes a
 * new one; this leads whoever still has an old one to the latest. */
#ifndef PFI_CONTENT_LINEAGE_H
#define PFI_CONTENT_LINEAGE_H

#include "base/heap.h"

typedef struct pfi_lineage pfi_lineage;

/* What every version has. It starts zeroed. */
typedef struct pfi_version {
    pfi_lineage *lineage; /* NULL until it replaces another or is replaced */
} pfi_version;

struct pfi_lineage {
    pf_context *context;
    size_t elders; /* the versions that were replaced and still exist. They keep it alive */
    const void *latest;
    pfi_version *latest_version;
    pfi_release_fn *release;
};

/* Makes `thing`, whose version is `fresh`, the latest of all that `old` is one of. It takes over a
 * hold on the thing. One that has a lineage already stays out of this one. */
void pfi_version_replace(pf_context *context, pfi_version *old, pfi_version *fresh,
                         const void *thing, pfi_release_fn *release);

/* Call it as a version is freed. */
void pfi_version_end(const pfi_version *version);

static inline const void *pfi_version_latest(const pfi_version *version, const void *thing)
{
    return version->lineage ? version->lineage->latest : thing;
}

#endif
