/* What must be redrawn. A few small boxes are kept as they are, in a list. More go into a grid of
 * cells, each with the exact box of the damage inside it, which costs the same however many. */
#ifndef PFI_RENDER_DAMAGE_H
#define PFI_RENDER_DAMAGE_H

#include "base/memory.h"
#include "base/numbers.h"

/* A row of cells is also a band of the frame. */
enum {
    PFI_DAMAGE_COLUMN_SHIFT = 5,
    PFI_BAND_SHIFT = 5,
    PFI_BAND_HEIGHT = 1 << PFI_BAND_SHIFT,
    PFI_MOST_LISTED = 48
};

/* Left, top, and the negatives of right and bottom, so that growing it is four minimums. */
typedef struct pfi_damage_cell {
    int16_t edges[4];
} pfi_damage_cell;

typedef struct pfi_damage {
    pfi_box frame;
    pfi_box listed[PFI_MOST_LISTED]; /* none overlapping; used until a cell is dirty */
    uint64_t listed_edges[PFI_MOST_LISTED];
    int listed_count;
    int mark_count;
    bool skips_list;          /* the last frame had no use for it */
    int columns, rows, words; /* `words` of `dirty` to a row */
    uint64_t *dirty;
    pfi_damage_cell *cells;
    int dirty_count, most_dirty;
    bool whole;   /* everything is redrawn, so marking has stopped */
    bool swamped; /* and it was the marks that made it so */

    /* What pfi_damage_finish makes of it. Neither list has two boxes that overlap. */
    pfi_box *runs;    /* band by band, none crossing a band's edge */
    int *band_starts; /* into `runs`, with one more for the end */
    int band_count, first_band_top;
    int band_shift; /* PFI_BAND_SHIFT, unless one band is the whole frame */
    pfi_box *boxes; /* the same area, with runs joined across bands */
    int box_count;
    int *box_of_run;
    int64_t area;
    bool in_bands; /* there is so much that it is best composed band by band */
} pfi_damage;

/* It starts out whole. */
bool pfi_damage_init(pf_context *context, pfi_damage *damage, int width, int height);
void pfi_damage_free(pf_context *context, pfi_damage *damage);

/* The most runs, or boxes, that there can be. */
size_t pfi_damage_capacity(const pfi_damage *damage);

/* Boxes are marked where they lie in the last frame, before it slides. */
void pfi_damage_mark(pfi_damage *damage, pfi_box box);

/* Turns the marks, and the strips that a slide lays bare, into runs and boxes of the new frame.
 * If redrawing everything would cost less, it does that, and the damage is `whole`. */
void pfi_damage_finish(pfi_damage *damage, pf_point slide);

/* Forgets the marks, once the frame has been drawn. */
static inline void pfi_damage_clear(pfi_damage *damage)
{
    damage->whole = damage->swamped = false;
}

static inline int pfi_damage_band_at(const pfi_damage *damage, int y)
{
    return (y - damage->first_band_top) >> damage->band_shift;
}

#endif
