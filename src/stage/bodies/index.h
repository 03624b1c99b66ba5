/* The broad phase: bodies sorted by size, and then by the cell of a grid that holds their centre.
 */
#ifndef PFI_STAGE_BODIES_INDEX_H
#define PFI_STAGE_BODIES_INDEX_H

#include "base/memory.h"
#include "base/table.h"
#include "stage/bodies/body.h"

enum {
    PFI_LEVELS = 18, /* the bodies of each are up to twice as large as those of the one before */
    PFI_MOST_STRAYS = 128
};

/* All that finding pairs needs of a body, so that it reads memory in order. */
typedef struct pfi_entry {
    pf_vec2 center, half;
    uint32_t slot; /* PFI_NONE if the body has strayed */
    uint32_t layers, mask;
    uint32_t bucket;
    int row;
    bool round, listens, separates;
} pfi_entry;

/* The endless grid is folded onto a ring of buckets. Cells side by side have buckets side by side,
 * and a cell is as large as the largest body. */
typedef struct pfi_level {
    uint32_t first, count;      /* entries */
    uint32_t first_start, ring; /* `ring` is one less than the count of buckets, a power of two */
    uint32_t stride;            /* buckets from a cell to the one below it */
    double largest_half, per_pixel;
    uint32_t layers, heard; /* that any of its bodies is on, and listens to */
    bool separates;
} pfi_level;

/* Starts zeroed, but for `solids`. It stays right as bodies move, if it is told. Nothing that it
 * finds may be used in the order found, which depends on when it was last sorted. */
typedef struct pfi_index {
    bool solids;    /* it holds the solid bodies, or else the others */
    bool stale;     /* it must be sorted before its next use */
    uint32_t count; /* of its bodies */
    double drift;   /* the farthest that any is from its entry, on either axis */
    PFI_ARRAY(pfi_entry) entries;
    PFI_ARRAY(uint32_t) starts; /* each bucket's first entry */
    struct pfi_tally {
        uint32_t count;
        double largest_half; /* since the count was last 0 */
        double fastest;      /* the greatest pace in the last step, on either axis */
    } tallies[PFI_LEVELS];
    pfi_level levels[PFI_LEVELS]; /* as last sorted */
    int level_count;
    uint32_t
        strays[PFI_MOST_STRAYS]; /* the slots of bodies that are new, or far from their entry */
    uint32_t stray_count;
} pfi_index;

/* Makes room for one more body. Nothing else allocates. */
bool pfi_index_reserve(pf_context *memory, pfi_index *index);
void pfi_index_free(pf_context *memory, pfi_index *index);

void pfi_index_add(pfi_index *index, pfi_body *body, uint32_t slot);
void pfi_index_remove(pfi_index *index, pfi_body *body, uint32_t slot);
void pfi_index_moved(pfi_index *index, pfi_body *body, uint32_t slot);

void pfi_index_sort(pfi_index *index, pfi_body *bodies, size_t count);

/* Shows `visit` each body that meets the area, and some that do not, once. It is not stale. */
typedef void pfi_slot_fn(void *state, uint32_t slot);
void pfi_index_visit(const pfi_index *index, pfi_area area, pfi_slot_fn *visit, void *state);

/* The same for one level, as it was sorted. */
typedef void pfi_entry_fn(void *state, const pfi_entry *entry);
void pfi_level_visit(const pfi_index *index, const pfi_level *level, pfi_area area,
                     pfi_entry_fn *visit, void *state);

#endif
