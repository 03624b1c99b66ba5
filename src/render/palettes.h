/* A scene's palettes. */
#ifndef PFI_RENDER_PALETTES_H
#define PFI_RENDER_PALETTES_H

#include "base/handles.h"
#include "render/clock.h"
#include "render/picture.h"
#include <playfield/scene.h>

typedef struct pfi_cycle {
    int first, count, milliseconds;
    int64_t until; /* when it next steps, as of the last update */
} pfi_cycle;

typedef struct pfi_palette {
    pf_pixel lookup[PFI_LOOKUP_SIZE]; /* as last committed, with the cycles applied */
    pfi_entry_set changed;            /* by the last update */
    pf_color colors[256];             /* as set */
    PFI_ARRAY(pfi_cycle) cycles;
    const pf_image *image; /* whose palette it is, or NULL */
    bool edited;
} pfi_palette;

typedef struct pfi_palettes {
    pfi_handles handles;
    PFI_ARRAY(pfi_palette *) slots; /* NULL where vacant */
    pfi_table of_images;            /* from an image's address to a slot */
    bool edited;
} pfi_palettes;

/* NULL for a null or stale handle, quietly. */
static inline const pfi_palette *pfi_palettes_get(const pfi_palettes *palettes, pf_palette handle)
{
    return pfi_handles_alive(&palettes->handles, handle.id)
               ? palettes->slots.items[(uint32_t)handle.id]
               : NULL;
}

/* NULL while the image is drawn with its own colours. */
const pfi_palette *pfi_palettes_of_image(const pfi_palettes *palettes, const pf_image *image);

/* Whether a handle is null or alive. If not, sets the error. */
bool pfi_palettes_accept(const pfi_palettes *palettes, pf_palette handle, const char *caller);

void pfi_palette_lookup(const pf_color colors[256], pf_pixel lookup[PFI_LOOKUP_SIZE]);

/* Brings the lookups up to the edits and the time. Returns whether any entry changed. */
bool pfi_palettes_update(pfi_palettes *palettes, pfi_clock *clock);

/* When a cycle next moves any of the entries, or INT64_MAX. */
int64_t pfi_palette_next_step(const pfi_palette *palette, const pfi_entry_set *entries);

void pfi_palettes_free(pfi_palettes *palettes);

#endif
