/* Painting the cels of an Aseprite file. */
#ifndef PFI_IMPORT_ASEPRITE_PAINTER_H
#define PFI_IMPORT_ASEPRITE_PAINTER_H

#include "import/aseprite/sprite.h"

typedef struct pfi_ase_painter {
    pfi_ase_sprite *sprite;
    const pf_color *palette;
    uint64_t work; /* in pixels, which links could multiply without end */
} pfi_ase_painter;

/* Counts work that is about to be done, and fails past the limit. */
bool pfi_ase_spend(pfi_ase_painter *painter, uint64_t pixels);

/* The canvas has the sprite's size. */
bool pfi_ase_paint_cel(pfi_ase_painter *painter, const pfi_ase_cel *cel, pf_color *canvas);

#endif
