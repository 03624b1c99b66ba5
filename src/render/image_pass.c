#include "render/image_pass.h"

pfi_box pfi_image_extent(const pfi_layer *layer, const pfi_art_store *store, pfi_box within)
{
    pfi_box ink = store->all.items[layer->image_art].reach;
    if (pfi_box_empty(ink))
        return ink;
    return pfi_box_overlap(within, (pfi_box){layer->repeat_x ? within.left : ink.left,
                                             layer->repeat_y ? within.top : ink.top,
                                             layer->repeat_x ? within.right : ink.right,
                                             layer->repeat_y ? within.bottom : ink.bottom});
}

pfi_box pfi_image_cover(const pfi_layer *layer, const pfi_art_store *store, pf_point scroll,
                        pfi_box box)
{
    const pfi_art *art = &store->all.items[layer->image_art];
    bool gaps = (layer->repeat_x && art->reach.right - art->reach.left < art->key.size.x) ||
                (layer->repeat_y && art->reach.bottom - art->reach.top < art->key.size.y);
    if (!art->solid || gaps)
        return (pfi_box){0};
    return pfi_box_moved(pfi_image_extent(layer, store, pfi_box_moved(box, scroll.x, scroll.y)),
                         -scroll.x, -scroll.y);
}

void pfi_image_pass_draw(const pfi_canvas *canvas, pfi_box box, const pfi_pass *pass,
                         pf_point scroll, const pfi_art_store *store)
{
    const pfi_layer *layer = pass->layer;
    const pfi_art *art = &store->all.items[layer->image_art];
    pf_point size = art->key.size;
    pfi_box corners = pfi_image_corners(layer, size, box, scroll);
    for (int y = corners.top; y < corners.bottom; y += size.y)
        for (int x = corners.left; x < corners.right; x += size.x)
            pfi_paint_picture(canvas, box, &art->picture, x, y, &pass->paint);
}
