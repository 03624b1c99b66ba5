/* Painting the cels of an Aseprite file. */
#ifndef PFI_IMPORT_ASEPRITE_PAINTER_H
#define PFI_IMPORT_ASEPRITE_PAINTER_H

#include "import/aseprite/sprite.h"

typedef struct pfi_ase_painter {
    pfi_ase_sprite *sprite;
    const pf_color *palette;
} pfi_ase_painter;

/* The canvas has the sprite's size. */
bool pfi_ase_paint_cel(pfi_ase_painter *painter, const pfi_ase_cel *cel, pf_color *canvas);

#endif
