/* Picks out, from many immediate calls, the few that may touch a frame's damage. */
#ifndef PFI_RENDER_SIEVE_H
#define PFI_RENDER_SIEVE_H

#include "render/calls.h"
#include "render/damage.h"

/* Says of each cell of the frame whether a small box whose top-left corner lies in it may reach the
 * damage. Starts zeroed, and keeps its memory from frame to frame. */
typedef struct pfi_sieve {
    PFI_ARRAY(uint8_t) cells; /* a plane for each size of box; empty until made for this frame */
    size_t plane;             /* the cells of one */
    unsigned columns, rows;
} pfi_sieve;

bool pfi_sieve_make(pf_context *context, pfi_sieve *sieve, const pfi_damage *damage);

/* Lists those entries in `near`, in order, and returns how many they are. */
size_t pfi_sieve_sift(const pfi_sieve *sieve, const pfi_entry *entries, size_t count,
                      pf_point scroll, const pfi_entry **near);

#endif
