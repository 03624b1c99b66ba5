#include "render/figure.h"

#include "content/color.h"
#include "render/shapes.h"

bool pfi_pose_accept(pf_context *context, const pfi_pose *pose, const char *caller)
{
    return (pfi_finite(pose->origin) && pfi_finite(pose->scale) && isfinite(pose->rotation)) ||
           pfi_fail(context, PF_ERROR_ARGUMENT, "%s: the origin, scale or rotation is not finite",
                    caller);
}

void pfi_figure_pose(pfi_figure *figure, const pfi_art_store *store, uint32_t art,
                     const pfi_pose *pose)
{
    pfi_box ink = store->all.items[art].reach;
    *figure = (pfi_figure){.art = art, .looks = figure->looks};
    if (pose->scale.x == 1 && pose->scale.y == 1 &&
        (pose->rotation == 0 || fmod(pose->rotation, 360) == 0)) {
        figure->form = PFI_FORM_PICTURE;
        figure->point = (pf_point){pfi_round(-pose->origin.x), pfi_round(-pose->origin.y)};
        figure->reach = pfi_box_moved(ink, figure->point.x, figure->point.y);
    } else {
        figure->form = PFI_FORM_WARPED;
        figure->reach = pfi_warp_make(&figure->warp, ink, pose->origin, pose->scale, pose->rotation,
                                      (pf_point){0, 0});
    }
}

bool pfi_figure_describe(pfi_figure *figure, pfi_pose *pose, const pfi_art_store *store,
                         const pf_sprite_desc *desc, const char *caller)
{
    pf_context *context = store->context;
    double opacity = pfi_opt_number(desc->opacity, 1);
    *pose = (pfi_pose){desc->origin, pfi_opt_vec2(desc->scale, (pf_vec2){1, 1}), desc->rotation};
    if (desc->tile.tileset && desc->image)
        return pfi_fail(context, PF_ERROR_ARGUMENT, "%s: give a tile or an image, not both",
                        caller);
    if (!pfi_position_accept(context, desc->position, caller) ||
        !pfi_pose_accept(context, pose, caller) || !pfi_tile_accept(context, desc->tile, caller) ||
        !pfi_looks_accept(context, opacity, desc->blend, caller) ||
        !pfi_palettes_accept(store->palettes, desc->palette, caller))
        return false;
    figure->looks = (pfi_looks){.palette = desc->palette,
                                .tint = pfi_opt_color(desc->tint, PFI_WHITE),
                                .flash = desc->flash,
                                .opacity = pfi_opacity_level(opacity),
                                .blend = (uint16_t)desc->blend};
    return true;
}

void pfi_figure_draw(const pfi_canvas *canvas, pfi_box clip, const pfi_figure *figure, pf_point at,
                     const pfi_art_store *store, const pfi_looks *layer)
{
    bool shape = figure->form > PFI_FORM_WARPED;
    pfi_paint paint =
        pfi_paint_of(store->palettes, shape ? &PFI_PLAIN_LOOKS : &figure->looks, layer);
    const pfi_picture *picture = &store->all.items[figure->art].picture;
    if (shape)
        pfi_shape_draw(canvas, clip, figure, at, &paint);
    else if (figure->form == PFI_FORM_WARPED)
        pfi_paint_warped(canvas, clip, picture, at, &figure->warp, &paint);
    else
        pfi_paint_picture(canvas, clip, picture, at.x + figure->point.x, at.y + figure->point.y,
                          &paint);
}

void pfi_rect_draw(const pfi_canvas *canvas, pfi_box box, pf_color color,
                   const pfi_art_store *store, const pfi_looks *layer)
{
    if (color >> 24 == 255 && pfi_looks_plain(layer))
        canvas->kernels->fill(pfi_canvas_at(canvas, box.left, box.top), canvas->pitch, color,
                              box.right - box.left, box.bottom - box.top);
    else
        pfi_figure_draw(canvas, box,
                        &(pfi_figure){.reach = box, .form = PFI_FORM_RECT, .looks.tint = color},
                        (pf_point){0, 0}, store, layer);
}
