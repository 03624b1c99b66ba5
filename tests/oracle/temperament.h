/* What one seed's scene is like. The renderer's short cuts apply only to calm scenes, so a seed
 * uses some features and leaves the others alone. */
#ifndef ORACLE_TEMPERAMENT_H
#define ORACLE_TEMPERAMENT_H

#include "support/testing.h"

typedef enum feature {
    BASICS,    /* every seed has these: cell-sized tiles, sprites and a camera */
    ODD_GRIDS, /* the other orientations and orders */
    ODD_TILES, /* tiles that do not match their cells, offsets and fitting */
    SOFT_ART,  /* alphas between 0 and 255 */
    BIG_ART,
    FLIPS,
    ANIMATION,
    PALETTES,
    LAYER_LOOKS,
    LAYER_IMAGES,
    LAYER_EDITS, /* making, moving, hiding and destroying them */
    SPRITE_LOOKS,
    TURNS, /* rotation and scale */
    PARALLAX,
    REPEAT,
    OVERLAYS,
    Y_SORT,
    CALLS,
    VIEW_EDITS, /* more views, resizing, masks and the debug view */
    FAR_AWAY,
    RELEASES,
    TINY_CACHE,
    BUDGETS,
    EFFECTS,
    FEATURE_COUNT
} feature;

typedef struct temperament {
    const char *name;
    int rates[FEATURE_COUNT]; /* the percentage of things that use each feature */
    int steps;
    int idle_rate;    /* the percentage of steps with no change */
    int most_changes; /* in one step */
    int layers, sprites;
    bool swarming;  /* the sprites pile up in view, and most move in most steps */
    int solid_rate; /* the percentage of layers with large opaque areas */
    bool large_views;
} temperament;

temperament temperament_draw(uint64_t *seed);

#endif
