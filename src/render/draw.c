/* Canvases, and the immediate calls for pictures and shapes. */
#include "content/color.h"
#include "content/image.h"
#include "content/tileset.h"
#include "render/scene.h"

pf_canvas *pf_layer_canvas(pf_scene *scene, pf_layer layer)
{
    pfi_layer *found = pfi_layer_find(scene, layer, __func__);
    if (!found)
        return NULL;
    found->canvas.scene = scene;
    found->canvas.layer = found;
    return &found->canvas;
}

void pf_canvas_clear(pf_canvas *canvas)
{
    if (!canvas)
        return;
    pfi_calls_clear(&canvas->layer->calls);
    canvas->text_style = (pf_text_style_desc){0};
}

pf_canvas *pf_canvas_world(pf_canvas *canvas)
{
    return canvas && canvas->world ? canvas->world : canvas;
}

pf_canvas *pf_canvas_screen(pf_canvas *canvas)
{
    return canvas && canvas->screen ? canvas->screen : canvas;
}

/* For a call that needs no detail. `reach` is not empty. */
PFI_INLINE bool add_entry(const pf_canvas *canvas, pf_point at, pfi_box reach, uint32_t art,
                          pf_color color)
{
    return pfi_calls_add_entry(canvas->scene->context, &canvas->layer->calls,
                               (pfi_entry){pfi_box_moved(reach, at.x, at.y), art, color, PFI_NONE});
}

bool pfi_canvas_add(const pf_canvas *canvas, const pfi_call *call)
{
    const pfi_figure *figure = &call->figure;
    if (pfi_box_empty(figure->reach))
        return true;
    bool plain_and_still =
        pfi_figure_plain(figure) && !canvas->scene->art.all.items[figure->art].frames;
    return plain_and_still || figure->form == PFI_FORM_RECT
               ? add_entry(canvas, call->at, figure->reach, figure->art, figure->looks.tint)
               : pfi_calls_add(canvas->scene->context, &canvas->layer->calls, call);
}

static bool add_sprite(const pf_canvas *canvas, const pf_sprite_desc *desc, const char *caller)
{
    if (!canvas)
        return false;
    pfi_call call = {.at = pfi_canvas_place(canvas, desc->position)};
    pfi_pose pose;
    pfi_art_store *store = &canvas->scene->art;
    if (!pfi_figure_describe(&call.figure, &pose, store, desc, caller))
        return false;
    uint32_t art = desc->hidden ? PFI_NO_ART : pfi_art_for_figure(store, pfi_subject_of(desc));
    if (art == PFI_NONE)
        return false;
    pfi_figure_pose(&call.figure, store, art, &pose);
    return pfi_canvas_add(canvas, &call);
}

/* Kept out of line, so that the usual call sets up none of its stack. */
PFI_OUT_OF_LINE bool add_any_tile(const pf_canvas *canvas, pf_vec2 position, pf_tile tile)
{
    return add_sprite(canvas,
                      &(pf_sprite_desc){.tile = pfi_tile_latest(tile), .position = position},
                      "pf_draw_tile");
}

bool pf_draw_tile(pf_canvas *canvas, pf_vec2 position, pf_tile tile)
{
    if (!canvas)
        return false;
    uint32_t art = pfi_art_recent(&canvas->scene->art, tile);
    const pfi_art *known = &canvas->scene->art.all.items[art];
    pf_point at;
    if (pfi_box_empty(known->reach) || known->frames ||
        pfi_tileset_latest(tile.tileset) != tile.tileset ||
        !pfi_canvas_place_usual(canvas, position, &at) ||
        !pfi_calls_have_room(&canvas->layer->calls))
        return add_any_tile(canvas, position, tile);
    return add_entry(canvas, at, known->reach, art, PFI_WHITE);
}

bool pf_draw_sprite_sized(pf_canvas *canvas, const pf_sprite_desc *desc, size_t desc_size)
{
    pf_sprite_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    given.tile = pfi_tile_latest(given.tile);
    given.image = pfi_image_latest(given.image);
    return add_sprite(canvas, &given, "pf_draw_sprite");
}

/* `extent` is a rectangle's size, a line's far end, or a circle's radius in x. */
static bool add_shape(const pf_canvas *canvas, pfi_form form, pf_vec2 position, pf_vec2 extent,
                      pf_color color, const char *caller)
{
    if (!canvas || !pfi_position_accept(canvas->scene->context, position, caller) ||
        !pfi_position_accept(canvas->scene->context, extent, caller))
        return false;
    pf_point size = {pfi_round(extent.x), pfi_round(extent.y)};
    pfi_call call = {.at = pfi_canvas_place(canvas, position),
                     .figure = {.form = form, .looks = {.tint = color}}};
    if (form == PFI_FORM_LINE) {
        pf_point end = pfi_canvas_place(canvas, extent);
        end = call.figure.point = (pf_point){end.x - call.at.x, end.y - call.at.y};
        call.figure.reach =
            pfi_box_around((pfi_box){0, 0, 1, 1}, (pfi_box){end.x, end.y, end.x + 1, end.y + 1});
    } else if (form == PFI_FORM_CIRCLE || form == PFI_FORM_CIRCLE_OUTLINE) {
        call.figure.reach = (pfi_box){-size.x, -size.x, size.x + 1, size.x + 1};
    } else {
        call.figure.reach = (pfi_box){0, 0, size.x, size.y};
    }
    return pfi_canvas_add(canvas, &call);
}

bool pf_draw_rect(pf_canvas *canvas, pf_vec2 position, pf_vec2 size, pf_color color)
{
    pf_point at;
    pf_point sides;
    if (canvas && pfi_canvas_place_usual(canvas, position, &at) && pfi_round_usual(size, &sides) &&
        sides.x > 0 && sides.y > 0 && pfi_calls_have_room(&canvas->layer->calls))
        return add_entry(canvas, at, (pfi_box){0, 0, sides.x, sides.y}, PFI_NO_ART, color);
    return add_shape(canvas, PFI_FORM_RECT, position, size, color, __func__);
}

bool pf_draw_rect_outline(pf_canvas *canvas, pf_vec2 position, pf_vec2 size, pf_color color)
{
    return add_shape(canvas, PFI_FORM_RECT_OUTLINE, position, size, color, __func__);
}

bool pf_draw_line(pf_canvas *canvas, pf_vec2 from, pf_vec2 to, pf_color color)
{
    return add_shape(canvas, PFI_FORM_LINE, from, to, color, __func__);
}

bool pf_draw_circle(pf_canvas *canvas, pf_vec2 center, double radius, pf_color color)
{
    return add_shape(canvas, PFI_FORM_CIRCLE, center, (pf_vec2){radius, 0}, color, __func__);
}

bool pf_draw_circle_outline(pf_canvas *canvas, pf_vec2 center, double radius, pf_color color)
{
    return add_shape(canvas, PFI_FORM_CIRCLE_OUTLINE, center, (pf_vec2){radius, 0}, color,
                     __func__);
}
