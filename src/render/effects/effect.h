/* A layer's effect, as it was set. */
#ifndef PFI_RENDER_EFFECTS_EFFECT_H
#define PFI_RENDER_EFFECTS_EFFECT_H

#include "render/layer.h"
#include <playfield/effect.h>

typedef struct pfi_floor_view {
    pf_floor_desc given; /* with its defaults filled in */
    pf_vec2 ahead;
} pfi_floor_view;

typedef struct pfi_effect {
    uint64_t stamp; /* changes whenever it is set */
    uint64_t frame; /* if a game set it for one frame, which */
    PFI_ARRAY(pf_row_desc) rows;
    PFI_ARRAY(int) columns;
    int first_row, column_width, mosaic;
    pf_matrix matrix;
    pfi_floor_view floor;
    pfi_box window;
    bool has_floor, has_window, in_world;
    bool bends; /* it has more than a window */
} pfi_effect;

/* All the pixels that a frame, or one that slid, can have. */
#define PFI_NO_WINDOW ((pfi_box){-(1 << 16), -(1 << 16), 1 << 16, 1 << 16})

static inline bool pfi_layer_bends(const pfi_layer *layer)
{
    return layer->effect && layer->effect->bends;
}

/* NULL if it has none. */
static inline const pfi_floor_view *pfi_layer_floor(const pfi_layer *layer)
{
    return layer->effect && layer->effect->has_floor ? &layer->effect->floor : NULL;
}

static inline bool pfi_matrix_given(const pf_matrix *matrix)
{
    return matrix->xx != 0 || matrix->xy != 0 || matrix->x0 != 0 || matrix->yx != 0 ||
           matrix->yy != 0 || matrix->y0 != 0;
}

/* Where the frame's top-left corner lies among the rows and columns of a layer's effect. */
static inline pf_point pfi_effect_origin(const pfi_layer *layer, pf_point scroll)
{
    return layer->effect->in_world
               ? (pf_point){scroll.x + layer->offset.x, scroll.y + layer->offset.y}
               : (pf_point){0, 0};
}

/* On the frame. */
pfi_box pfi_effect_window(const pfi_layer *layer, pf_point scroll);

/* The sizes of a caller's descriptors. */
typedef struct pfi_effect_sizes {
    size_t effect, row, floor;
} pfi_effect_sizes;

bool pfi_effect_set(pf_scene *scene, pfi_layer *layer, const pf_effect_desc *desc,
                    pfi_effect_sizes sizes, const char *caller);
bool pfi_effect_uses_palette(const pfi_effect *effect, pf_palette palette);
void pfi_effect_destroy(pf_context *context, pfi_effect *effect);

/* In floor.c. */

/* Returns what is wrong with the descriptor, or NULL. */
const char *pfi_floor_read(pfi_floor_view *floor, const pf_floor_desc *desc, size_t desc_size);

/* The matrix and the fog of the row whose middle is at `y`. False if it shows no floor. */
bool pfi_floor_row(const pfi_floor_view *floor, double y, pf_matrix *matrix, pf_color *fog);

/* Turns a sprite whose position is in the world into the one that shows it standing there, in a
 * layer that has a floor. False if it cannot be seen. */
bool pfi_floor_stand(const pfi_layer *layer, pf_sprite_desc *sprite);

#endif
