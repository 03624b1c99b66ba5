/* Turns changes to a scene into damage in its views. */
#ifndef PFI_RENDER_INVALIDATE_H
#define PFI_RENDER_INVALIDATE_H

#include "render/view.h"

/* `box` is in the layer's pixels. */
static inline void pfi_invalidate_in_view(pf_view *view, const pfi_layer *layer, pf_point scroll,
                                          pfi_box box)
{
    box = pfi_box_moved(box, -scroll.x, -scroll.y);
    if (!view->buffers.damage.whole && !pfi_plan_shields(&view->plan, layer, box))
        pfi_damage_mark(&view->buffers.damage, box);
}

/* Damages the place of a sprite or a call in every view. */
void pfi_invalidate_box(const pf_scene *scene, const pfi_layer *layer, pfi_box box,
                        pfi_damage_rule rule);

/* Damages all that a layer shows in one view, were it at `scroll`. */
void pfi_invalidate_layer_at(pf_view *view, const pfi_layer *layer, pf_point scroll,
                             pfi_damage_rule rule);

/* Call before a layer is restyled, reordered, hidden or destroyed. If it is still drawn after that,
 * each view's next render damages its new place. */
void pfi_invalidate_layer(const pf_scene *scene, const pfi_layer *layer);

/* Call after a cell has changed to `code`. `grew` says that the layer's reach or extent has. */
void pfi_invalidate_cell(pf_scene *scene, pfi_layer *layer, pf_point cell, uint32_t code,
                         bool grew);

/* Damages all that shows art which the last update changed. */
void pfi_invalidate_changed_art(const pf_scene *scene);

/* Call before a palette is destroyed. */
void pfi_invalidate_palette_users(const pf_scene *scene, pf_palette palette);

void pfi_invalidate_view(pf_view *view);

#endif
