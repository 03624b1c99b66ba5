/* The sprites of one layer. Those that changed lately are awake, in a list that each frame reads.
 * The others rest in a spatial hash, where a frame meets them only if they touch its damage. So a
 * swarm pays for no index, and scenery for no scan. */
#ifndef PFI_RENDER_CROWD_H
#define PFI_RENDER_CROWD_H

#include "render/sprites.h"

/* Starts zeroed. */
typedef struct pfi_crowd {
    size_t count;
    size_t deep_count;         /* with a depth that is not 0 */
    PFI_ARRAY(uint32_t) awake; /* slots, or PFI_NONE where one has left */
    bool has_gaps;
    bool shuffled; /* `awake` is not in the order of birth */
    size_t resting_count;
    uint32_t *buckets;
    size_t bucket_count;
    uint32_t levels; /* a bit for each size of cell in which a sprite has rested */
} pfi_crowd;

/* After this, adding one more cannot fail. Nor can anything else here. */
bool pfi_crowd_reserve(pf_context *context, pfi_crowd *crowd, pfi_sprites *sprites);
void pfi_crowd_add(pfi_crowd *crowd, pfi_sprites *sprites, uint32_t slot);
void pfi_crowd_remove(pfi_crowd *crowd, pfi_sprites *sprites, uint32_t slot);

/* A resting sprite must be woken before its place or its reach changes. */
void pfi_crowd_wake(pfi_crowd *crowd, pfi_sprites *sprites, uint32_t slot);

/* Whether a sprite that is awake, and unchanged since its `changed_at`, should now rest. */
static inline bool pfi_crowd_drowsy(const pfi_crowd *crowd, const pfi_sprite *sprite,
                                    uint64_t commit)
{
    return commit - sprite->changed_at >= 16 && crowd->buckets;
}

void pfi_crowd_rest(pfi_crowd *crowd, pfi_sprites *sprites, uint32_t slot);

/* Closes the gaps in `awake`, and puts it back in order. */
void pfi_crowd_tidy(pfi_crowd *crowd, pfi_sprites *sprites);

typedef void pfi_sprite_visit_fn(void *user, uint32_t slot);

/* These visit, once each, the sprites that were shown touching `box` at the last commit. */
void pfi_crowd_visit_resting(const pfi_crowd *crowd, const pfi_sprites *sprites, pfi_box box,
                             pfi_sprite_visit_fn *visit, void *user);
void pfi_crowd_visit(const pfi_crowd *crowd, const pfi_sprites *sprites, pfi_box box,
                     pfi_sprite_visit_fn *visit, void *user);

/* Discards its sprites too. */
void pfi_crowd_free(pf_context *context, pfi_crowd *crowd, pfi_sprites *sprites);

#endif
