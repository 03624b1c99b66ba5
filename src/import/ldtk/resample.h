/* Making a picture from part of another, for what LDtk draws and a tile or an image layer cannot:
 * shifted, cropped, scaled, repeated and nine-sliced pictures. */
#ifndef PFI_IMPORT_LDTK_RESAMPLE_H
#define PFI_IMPORT_LDTK_RESAMPLE_H

#include "content/image.h"

/* How one axis is drawn. Outside the part, the result is clear. */
typedef struct pfi_stretch {
    double start, length; /* the part of the source */
    double at, scale;     /* where it goes, and how large */
    bool flip;
    bool repeat;
    int before, after; /* with `repeat`: borders, which stay at the two ends */
} pfi_stretch;

/* Fills a rectangle of a true-colour image, from whose corner the stretches count. Gives whether
 * anything shows. With no image, that is all it does. */
bool pfi_resample(const pf_image *from, const pfi_stretch axes[2], uint32_t alpha, pfi_image *to,
                  pf_rect rect);

/* The same, into a new image. The caller releases it. */
const pf_image *pfi_resampled(pf_context *context, const pf_image *from, const pfi_stretch axes[2],
                              pf_point size, const char *name);

#endif
