/* Palettes: the 256 colours with which indexed art is drawn. Changing one redraws only the tiles
 * and sprites that use the changed entries. */
#ifndef PLAYFIELD_PALETTE_H
#define PLAYFIELD_PALETTE_H

#include "scene.h"

PF_BEGIN_API

/* The palette with which the scene draws an indexed image, unless a layer or sprite names another.
 * It starts as the image's own, and lasts as long as the scene. Fails if the image is not
 * indexed. */
PF_API pf_palette pf_palette_of_image(pf_scene *scene, const pf_image *image);

/* A palette to give to sprites or layers. The entries from `count` on are transparent. */
PF_API pf_palette pf_palette_create(pf_scene *scene, const pf_color *colors, int count);

/* What used it goes back to its default. The palette of an image cannot be destroyed. */
PF_API void pf_palette_destroy(pf_scene *scene, pf_palette palette);

/* Sets `count` entries from `first` on. Fails if they are not all within 0 to 255. */
PF_API bool pf_palette_set_colors(pf_scene *scene, pf_palette palette, int first,
                                  const pf_color *colors, int count);

/* Makes the colours of a range of entries move up by one, and the last round to the first, for each
 * `milliseconds` of the scene's time. A negative time moves them down. It replaces any cycles that
 * it overlaps, so a time of 0 stops them. */
PF_API bool pf_palette_cycle(pf_scene *scene, pf_palette palette, int first, int count,
                             int milliseconds);

PF_END_API

#endif
