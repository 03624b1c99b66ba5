/* Draws text as one call for each letter, so that a changed digit redraws only itself. */
#include "content/color.h"
#include "render/font.h"
#include "render/scene.h"
#include "render/text/glyphs.h"
#include "render/text/layout.h"

#include <stdarg.h>
#include <stdio.h>

bool pf_text_set_style_sized(pf_canvas *canvas, const pf_text_style_desc *desc, size_t desc_size)
{
    pf_text_style_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    if (!canvas)
        return false;
    if (pfi_style_fault(&given))
        return pfi_fail(canvas->scene->context, PF_ERROR_ARGUMENT, "pf_text_set_style: %s",
                        pfi_style_fault(&given));
    canvas->text_style = given;
    return true;
}

PFI_PRINTF(3, 0)
static bool print(pf_context *context, pfi_text_room *room, const char *format, va_list values,
                  const char *caller)
{
    for (;;) {
        va_list copy;
        va_copy(copy, values);
        int length = vsnprintf(room->items, room->capacity, format, copy);
        va_end(copy);
        if (length < 0)
            return pfi_fail(context, PF_ERROR_ARGUMENT, "%s: \"%s\" cannot be formatted", caller,
                            format);
        if ((size_t)length < room->capacity)
            return true;
        if (!PFI_RESERVE(context, *room, (size_t)length + 256))
            return false;
    }
}

/* Prints it again with the format's own tags struck out, so that whatever the arguments hold is the
 * same in both. */
PFI_PRINTF(2, 0)
static bool print_marks(pf_scene *scene, const char *format, va_list values, const char *caller)
{
    size_t size = strlen(format) + 1;
    if (!PFI_RESERVE(scene->context, scene->struck_format, size))
        return false;
    char *struck = memcpy(scene->struck_format.items, format, size);
    for (char *at = struck; (at = strchr(at, '{')); at++)
        if (at[1] == '#' || at[1] == '/')
            *at = '-';
#ifdef __clang__ /* its conversions are those of the format, which has been checked */
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wformat-nonliteral"
#endif
    return print(scene->context, &scene->marks, struck, values, caller);
#ifdef __clang__
#pragma clang diagnostic pop
#endif
}

/* The result holds until the scene next formats text. */
PFI_PRINTF(3, 0)
static bool typeset(const pf_canvas *canvas, pfi_typesetting *set, const char *format,
                    va_list values, const char *caller)
{
    if (!canvas)
        return false;
    pf_scene *scene = canvas->scene;
    if (!format) {
        pfi_report_missing(scene->context, caller, "text");
        return false;
    }
    bool marked = canvas->text_style.markup == PF_MARKUP_IN_FORMAT && strchr(format, '{');
    if (!print(scene->context, &scene->text, format, values, caller) ||
        (marked && !print_marks(scene, format, values, caller)))
        return false;
    *set = pfi_typeset(&canvas->text_style, scene->text.items, marked ? scene->marks.items : NULL);
    return true;
}

pf_vec2 pf_text_size(pf_canvas *canvas, const char *format, ...)
{
    pfi_typesetting set;
    va_list values;
    va_start(values, format);
    bool made = typeset(canvas, &set, format, values, __func__);
    va_end(values);
    return made ? pfi_text_metrics(&set).size : (pf_vec2){0, 0};
}

/* One pass over the text: for its shadow, its outline or the letters themselves. */
typedef struct coat {
    const pf_canvas *canvas;
    const pfi_typesetting *set;
    pf_point anchor;
    int64_t top; /* of the first line, in pixels from the anchor */
    pf_color color;
    bool under; /* the letters, so it has their shape and outline, and none of their colours */
} coat;

/* `x` and `y` are in pixels from the anchor. */
static bool add_stamp(const coat *of, const pfi_glyph_key *key, int64_t x, int64_t y,
                      pf_color color)
{
    pf_scene *scene = of->canvas->scene;
    const pfi_stamp *stamp = pfi_glyph_stamp(scene->context, &scene->glyphs, key);
    if (!stamp || !stamp->image)
        return stamp;
    uint32_t art = pfi_art_for_figure(&scene->art, (pfi_subject){.image = &stamp->image->record});
    if (art == PFI_NONE)
        return false;
    int scale = of->set->style.scale;
    x += (int64_t)stamp->offset.x * scale;
    y += (int64_t)stamp->offset.y * scale;
    pfi_pose pose = {.scale = {scale, scale}, .rotation = of->set->style.rotation};
    pfi_call call = {.at = of->anchor, .figure.looks = {.tint = color, .opacity = 255}};
    if (pose.rotation != 0)
        pose.origin = (pf_vec2){(double)-x / scale, (double)-y / scale};
    else
        call.at = (pf_point){pfi_coordinate(call.at.x + x), pfi_coordinate(call.at.y + y)};
    pfi_figure_pose(&call.figure, &scene->art, art, &pose);
    return pfi_canvas_add(of->canvas, &call);
}

/* Plain letters of the built-in font need no picture. */
static bool add_dots(const coat *of, int code, int64_t x, int64_t baseline, pf_color color)
{
    int scale = of->set->style.scale * pfi_magnification(NULL, of->set->style.size);
    pfi_glyph glyph = pfi_font_glyph((uint32_t)code);
    pfi_box box = pfi_glyph_box(&glyph);
    pfi_call call = {.at = {pfi_coordinate(of->anchor.x + x),
                            pfi_coordinate(of->anchor.y + baseline - PFI_BUILT_IN_ASCENT * scale)},
                     .figure = {.reach = {box.left * scale, box.top * scale, box.right * scale,
                                          box.bottom * scale},
                                .point = {code, scale},
                                .form = PFI_FORM_GLYPH,
                                .looks = {.tint = color}}};
    return pfi_canvas_add(of->canvas, &call);
}

static bool add_letter(const coat *of, const pfi_letter *letter, int64_t x, int64_t baseline,
                       pf_color color)
{
    const pf_text_style_desc *style = &of->set->style;
    pfi_glyph_key key = {.font = letter->font,
                         .character = letter->character,
                         .code = letter->code,
                         .size = style->size,
                         .outline = of->under ? style->outline_width : 0,
                         .silhouette = of->under,
                         .bold = style->bold,
                         .italic = style->italic,
                         .crisp = style->crisp};
    if (!key.font && !key.outline && !key.bold && !key.italic && style->rotation == 0)
        return add_dots(of, letter->code, x, baseline, color);
    return add_stamp(of, &key, x, baseline, color);
}

/* The parts of an underline and a strike-out that lie along `length` dots. */
static bool add_bars(const coat *of, int64_t x, int64_t length, int64_t baseline, pf_color color)
{
    const pf_text_style_desc *style = &of->set->style;
    int thickness = pfi_stroke_width(style->size);
    pfi_glyph_key key = {.bar = {pfi_coordinate(length), thickness},
                         .outline = of->under ? style->outline_width : 0};
    int64_t rise = (int64_t)(style->size + 2 * thickness) / 4 * style->scale;
    return (!style->underline ||
            add_stamp(of, &key, x, baseline + (int64_t)thickness * style->scale, color)) &&
           (!style->strikeout || add_stamp(of, &key, x, baseline - rise, color));
}

static pf_color color_at(const coat *of, const pfi_pen *pen)
{
    if (of->under || !pen->span.set)
        return of->color;
    return pfi_mul255(pen->span.value >> 24, of->color >> 24) << 24 | (pen->span.value & 0xffffff);
}

static bool add_line(const coat *of, const pfi_line *line, int64_t top)
{
    const pfi_typesetting *set = of->set;
    int scale = set->style.scale;
    bool justified = set->style.align_x == PF_TEXT_JUSTIFY;
    int64_t left = justified ? 0 : -(line->width * scale * (int)set->style.align_x / 2);
    int64_t slack = justified && line->wrapped ? set->wrap_width - line->width : 0;
    int64_t baseline = top + (int64_t)set->ascent * scale;
    double shown = pfi_opt_number(set->style.reveal, INFINITY);
    int64_t barred = 0;
    pfi_pen pen = line->start;
    while (pen.at < line->end && pfi_pen_advance(set, &pen) && (double)pen.letters <= shown) {
        int spaces = pfi_min(pen.spaces, line->inner_spaces);
        int64_t stretch = slack * spaces / pfi_max(line->inner_spaces, 1);
        int64_t reached = (pen.width < line->width ? pen.width : line->width) + stretch;
        pf_color color = color_at(of, &pen);
        if ((!pen.letter.blank &&
             !add_letter(of, &pen.letter, left + (pen.letter.x + stretch) * scale, baseline,
                         color)) ||
            (reached > barred &&
             !add_bars(of, left + barred * scale, reached - barred, baseline, color)))
            return false;
        barred = reached > barred ? reached : barred;
    }
    return true;
}

static bool add_coat(coat of, pf_color color, bool under, int shift)
{
    if (under && !(color >> 24))
        return true;
    of.color = color;
    of.under = under;
    of.anchor = (pf_point){of.anchor.x + shift, of.anchor.y + shift};
    for (pfi_line line = {0}; pfi_next_line(of.set, &line);) {
        if (!add_line(&of, &line, of.top))
            return false;
        of.top += (int64_t)of.set->line_height * of.set->style.scale;
    }
    return true;
}

static bool add_text(const pf_canvas *canvas, const pfi_typesetting *set, pf_point anchor,
                     pf_color color)
{
    const pf_text_style_desc *style = &set->style;
    coat of = {.canvas = canvas, .set = set, .anchor = anchor};
    if (style->align_y != PF_TEXT_START)
        of.top = -((int64_t)pfi_text_metrics(set).size.y * (int)style->align_y / 2);
    int dot = style->scale * (style->font ? 1 : pfi_magnification(NULL, style->size));
    return add_coat(of, style->shadow, true, dot) && add_coat(of, style->outline, true, 0) &&
           add_coat(of, color, false, 0);
}

/* Of all that add_text depends on, so that text which has not changed is not set again. */
static uint64_t hash_of(const pfi_typesetting *set, pf_point anchor, pf_color color)
{
    const pf_text_style_desc *style = &set->style;
    const int numbers[] = {anchor.x,
                           anchor.y,
                           (int)color,
                           (int)style->shadow,
                           (int)style->outline,
                           style->scale,
                           (int)style->align_x,
                           (int)style->align_y,
                           style->size,
                           style->wrap_width,
                           style->line_height,
                           style->letter_spacing,
                           style->outline_width,
                           (int)style->markup,
                           style->bold,
                           style->italic,
                           style->underline,
                           style->strikeout,
                           style->crisp,
                           style->no_kerning};
    uint64_t hash = pfi_hash_string(0, set->text);
    for (size_t i = 0; i < PFI_COUNT(numbers); i++)
        hash = pfi_hash_add(hash, (uint32_t)numbers[i]);
    hash = pfi_hash_string(hash, set->marks ? set->marks : "");
    hash = pfi_hash_double(pfi_hash_double(hash, style->rotation),
                           pfi_opt_number(style->reveal, INFINITY));
    for (int i = -1; i < PF_MAX_FALLBACKS; i++) {
        const pfi_font *font = pfi_font_of(i < 0 ? style->font : style->fallbacks[i]);
        hash = pfi_hash_add(hash, font ? font->hash : 0);
    }
    return hash;
}

bool pf_draw_text(pf_canvas *canvas, pf_vec2 position, pf_color color, const char *format, ...)
{
    pfi_typesetting set;
    va_list values;
    va_start(values, format);
    bool made = typeset(canvas, &set, format, values, __func__);
    va_end(values);
    if (!made || !pfi_position_accept(canvas->scene->context, position, __func__))
        return false;
    pf_context *context = canvas->scene->context;
    pfi_calls *calls = &canvas->layer->calls;
    pf_point anchor = pfi_canvas_place(canvas, position);
    pfi_call_run run = {.hash = hash_of(&set, anchor, color), .first = calls->now.entries.count};
    const pfi_call_run *same = pfi_calls_find_run(calls, run.hash);
    bool added =
        same ? pfi_calls_repeat(context, calls, same) : add_text(canvas, &set, anchor, color);
    run.count = calls->now.entries.count - run.first;
    if (added && PFI_PUSH(context, calls->runs, run))
        return true;
    calls->now.entries.count = run.first;
    return false;
}
