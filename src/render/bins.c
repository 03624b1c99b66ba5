#include "render/bins.h"

#include <string.h>

bool pfi_bins_fill(pf_context *context, pfi_bins *bins, const pfi_pieces *pieces, int top,
                   int shift, size_t count)
{
    if (!PFI_RESERVE(context, bins->ends, count + 1))
        return false;
    /* Each piece adds one to the bins from its first to its last, so only the edges are counted. */
    size_t *ends = memset(bins->ends.items, 0, (count + 1) * sizeof *ends);
    const pfi_piece *all = pieces->all.items;
    for (size_t i = 0; i < pieces->all.count; i++) {
        ends[(all[i].top - top) >> shift]++;
        ends[((all[i].bottom - 1 - top) >> shift) + 1]--;
    }
    size_t total = 0;
    for (size_t strip = 0, held = 0; strip < count; strip++) {
        held += ends[strip];
        ends[strip] = total; /* its start, until it has been filled */
        total += held;
    }
    if (!PFI_RESERVE(context, bins->pieces, total + 1))
        return false;
    uint32_t *binned = bins->pieces.items;
    for (uint32_t i = 0; i < pieces->all.count; i++) {
        int first = (all[i].top - top) >> shift;
        int last = (all[i].bottom - 1 - top) >> shift;
        /* Whether a piece has one strip or two cannot be predicted, so that takes no branch. */
        binned[ends[last]] = i;
        binned[ends[first]] = i;
        ends[first]++;
        ends[last] += last != first;
        for (int strip = first + 1; strip < last; strip++)
            binned[ends[strip]++] = i;
    }
    return true;
}

void pfi_bins_free(pf_context *context, pfi_bins *bins)
{
    pfi_free(context, bins->pieces.items);
    pfi_free(context, bins->ends.items);
}
