#include "game/display/text_objects.h"

#include "content/color.h"
#include "game/game.h"
#include "render/scene.h"

#include <playfield/maths.h>

static int size_of(const pf_object_text *text)
{
    return pfi_max(pfi_min(text->pixel_size, PF_MAX_TEXT_SIZE), 1);
}

double pfi_text_object_reach(const pf_object *object)
{
    double letter = 2 * pfi_max(size_of(object->text), PF_LINE_HEIGHT);
    return fabs(object->size.x) + fabs(object->size.y) +
           letter * (double)strlen(object->text->string);
}

static pf_color color_of(pf_color color, const pfi_look *look)
{
    pf_color tinted = 0;
    for (int shift = 0; shift < 32; shift += 8)
        tinted |= pfi_mul255(color >> shift & 255, look->tint >> shift & 255) << shift;
    return pfi_mul255(tinted >> 24, pfi_opacity_level(look->opacity)) << 24 | (tinted & 0xffffff);
}

void pfi_text_object_draw(const pf_game *game, const pfi_entity *entity, pf_canvas canvas)
{
    const pf_object_text *text = entity->object->text;
    pf_vec2 box = entity->object->size;
    int wrap_width = text->wrap ? pfi_max(pfi_round(box.x), 0) : 0;
    bool justified = text->align_x == PF_TEXT_JUSTIFY;
    pf_text_style_desc style = {.font = pfi_assets_font_named(game, text->font_family),
                                .size = size_of(text),
                                .wrap_width = wrap_width,
                                .align_x = justified && !wrap_width ? PF_TEXT_START : text->align_x,
                                .align_y = text->align_y == PF_TEXT_JUSTIFY ? PF_TEXT_START
                                                                            : text->align_y,
                                .rotation = entity->look->rotation,
                                .bold = text->bold,
                                .italic = text->italic,
                                .underline = text->underline,
                                .strikeout = text->strikeout,
                                .no_kerning = !text->kerning};
    pf_vec2 anchor = {justified ? 0 : box.x * (int)style.align_x / 2,
                      box.y * (int)style.align_y / 2};
    double sine = pf_sin(style.rotation), cosine = pf_cos(style.rotation);
    if (pf_text_set_style(&canvas, &style))
        pf_draw_text(
            &canvas,
            (pf_vec2){anchor.x * cosine - anchor.y * sine, anchor.x * sine + anchor.y * cosine},
            color_of(text->color, entity->look), "%s", text->string);
}
