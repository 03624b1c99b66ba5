/* Pictures that a scene makes when they are first drawn: letters and panels. */
#ifndef PFI_RENDER_STAMP_CACHE_H
#define PFI_RENDER_STAMP_CACHE_H

#include "base/memory.h"
#include "base/table.h"
#include "content/image.h"

typedef struct pfi_stamp {
    pfi_image *image;       /* NULL if there is no ink */
    pf_point offset;        /* of a letter's top-left corner, from the pen on the baseline */
    const pf_image *source; /* held, if the hash has its address */
} pfi_stamp;

/* Starts zeroed. */
typedef struct pfi_stamp_cache {
    PFI_ARRAY(pfi_stamp) stamps;
    pfi_table places;
    size_t bytes;
} pfi_stamp_cache;

/* The cache takes over the stamp's holds. */
typedef bool pfi_stamp_maker(pf_context *context, const void *key, pfi_stamp *stamp);

/* `hash` is of all that the picture depends on. It lasts until the next call. NULL on failure. */
const pfi_stamp *pfi_stamp_cache_get(pf_context *context, pfi_stamp_cache *cache, uint64_t hash,
                                     pfi_stamp_maker *make, const void *key);
void pfi_stamp_cache_free(pf_context *context, pfi_stamp_cache *cache);

#endif
