#include "reference_paint.h"

#include "reference_color.h"
#include "reference_effect.h"
#include "reference_picture.h"
#include "render/font.h"

#include <stdlib.h>

typedef struct pose {
    spot doubled_position; /* twice the position, so that it can be the middle of a pixel */
    pf_vec2 origin, scale;
    double rotation;
} pose;

static void paint_pixel(const canvas *frame, int64_t x, int64_t y, const ink *pen, pf_pixel texel)
{
    int64_t width = frame->shown.last.x - frame->shown.first.x + 1;
    pf_pixel *pixel = &frame->pixels[(y - frame->shown.first.y) * width + x - frame->shown.first.x];
    if (window_holds(frame, x - frame->shown.first.x, y - frame->shown.first.y))
        *pixel = ink_apply(pen, texel, *pixel);
}

static area shown_part(const canvas *frame, area pixels)
{
    area shown = frame->shown;
    return (area){{greater(pixels.first.x, shown.first.x), greater(pixels.first.y, shown.first.y)},
                  {lesser(pixels.last.x, shown.last.x), lesser(pixels.last.y, shown.last.y)}};
}

static void paint_upright(const canvas *frame, const picture *art, spot top_left, const ink *pen)
{
    spot bottom_right = {top_left.x + art->width - 1, top_left.y + art->height - 1};
    area part = shown_part(frame, (area){top_left, bottom_right});
    for (int64_t y = part.first.y; y <= part.last.y; y++)
        for (int64_t x = part.first.x; x <= part.last.x; x++)
            paint_pixel(frame, x, y, pen, picture_texel(art, x - top_left.x, y - top_left.y));
}

static int64_t fix(double value)
{
    return nearest(value * (1 << 24));
}

/* More than the pixels that a posed picture can touch. */
static area pose_surroundings(const picture *art, pose at)
{
    double radius = hypot((fabs(at.origin.x) + art->width + 1) * at.scale.x,
                          (fabs(at.origin.y) + art->height + 1) * at.scale.y);
    spot middle = {at.doubled_position.x / 2, at.doubled_position.y / 2};
    return area_grown((area){middle, middle}, nearest(radius) + 2);
}

static void paint_posed(const canvas *frame, const picture *art, pose at, const ink *pen)
{
    double sine = pf_sin(at.rotation);
    double cosine = pf_cos(at.rotation);
    spot to_u = {fix(cosine / at.scale.x), fix(sine / at.scale.x)};
    spot to_v = {fix(-sine / at.scale.y), fix(cosine / at.scale.y)};
    spot start = {2 * fix(at.origin.x) - 1, 2 * fix(at.origin.y) - 1};
    area part = shown_part(frame, pose_surroundings(art, at));
    for (int64_t y = part.first.y; y <= part.last.y; y++)
        for (int64_t x = part.first.x; x <= part.last.x; x++) {
            spot far = {2 * x + 1 - at.doubled_position.x, 2 * y + 1 - at.doubled_position.y};
            int64_t u = divide_down(to_u.x * far.x + to_u.y * far.y + start.x, 1 << 25);
            int64_t v = divide_down(to_v.x * far.x + to_v.y * far.y + start.y, 1 << 25);
            if (u >= 0 && v >= 0 && u < art->width && v < art->height)
                paint_pixel(frame, x, y, pen, picture_texel(art, u, v));
        }
}

void paint_layer_image(const canvas *frame)
{
    const model_layer *layer = frame->layer;
    picture art = picture_of_image(layer->image, 0, layer->palette, frame->now);
    ink pen = ink_of(layer, NULL);
    for (int64_t y = frame->shown.first.y; y <= frame->shown.last.y; y++)
        for (int64_t x = frame->shown.first.x; x <= frame->shown.last.x; x++)
            paint_pixel(frame, x, y, &pen,
                        picture_texel(&art, layer->repeat_x ? modulo(x, art.width) : x,
                                      layer->repeat_y ? modulo(y, art.height) : y));
}

int64_t tile_reach(const canvas *frame, model_tile tile)
{
    picture art = picture_of_tile(tile, &frame->layer->grid, NULL, frame->now);
    return art.width + art.height + abs(art.offset.x) + abs(art.offset.y);
}

void paint_tile(const canvas *frame, model_tile tile, spot corner)
{
    const model_layer *layer = frame->layer;
    picture art = picture_of_tile(tile, &layer->grid, layer->palette, frame->now);
    ink pen = ink_of(layer, NULL);
    spot top_left = {corner.x + art.offset.x, corner.y + art.offset.y - art.height};
    int turn = (tile.flips & PF_FLIP_DIAGONAL ? 60 : 0) + (tile.flips & PF_TURN_120 ? 120 : 0);
    if (layer->grid.orientation != PF_HEXAGONAL || !turn) {
        paint_upright(frame, &art, top_left, &pen);
        return;
    }
    pose at = {.doubled_position = {2 * top_left.x + art.width, 2 * top_left.y + art.height},
               .origin = {art.width / 2.0, art.height / 2.0},
               .scale = {1, 1},
               .rotation = turn};
    paint_posed(frame, &art, at, &pen);
}

static pf_vec2 within(pf_vec2 value, double limit)
{
    return (pf_vec2){clamped(value.x, -limit, limit), clamped(value.y, -limit, limit)};
}

spot sprite_spot(const model_sprite *sprite)
{
    return nearest_spot(within(sprite->position, PF_MAX_COORDINATE));
}

void paint_sprite(const canvas *frame, const model_sprite *sprite)
{
    if (!sprite->visible || (!sprite->tile.tileset && !sprite->image) ||
        fabs(sprite->scale.x) < 1.0 / 1024 || fabs(sprite->scale.y) < 1.0 / 1024)
        return;
    const model_palette *palette = sprite->palette ? sprite->palette : frame->layer->palette;
    model_tile tile = sprite->tile;
    model_tileset unanimated;
    if (sprite->still && tile.tileset) {
        unanimated = *tile.tileset;
        unanimated.animation_count = 0;
        tile.tileset = &unanimated;
    }
    picture art = tile.tileset
                      ? picture_of_tile(tile, NULL, palette, frame->now)
                      : picture_of_image(sprite->image, sprite->tile.flips, palette, frame->now);
    ink pen = ink_of(frame->layer, sprite);
    spot position = sprite_spot(sprite);
    pose at = {.doubled_position = {2 * position.x, 2 * position.y},
               .origin = within(sprite->origin, 65536),
               .scale = within(sprite->scale, 1024),
               .rotation = sprite->rotation};
    if (at.scale.x == 1 && at.scale.y == 1 && fmod(at.rotation, 360) == 0) {
        spot top_left = {position.x + nearest(-at.origin.x), position.y + nearest(-at.origin.y)};
        paint_upright(frame, &art, top_left, &pen);
    } else {
        paint_posed(frame, &art, at, &pen);
    }
}

/* Of the font, only its pictures are shared with the renderer. */
static void paint_dots(const canvas *frame, pfi_dots dots, spot corner, int scale, pf_color color)
{
    ink pen = ink_of(frame->layer, NULL);
    spot first = {corner.x + dots.left * scale, corner.y + dots.top * scale};
    spot last = {first.x + dots.width * scale - 1, first.y + dots.height * scale - 1};
    area part = shown_part(frame, (area){first, last});
    for (int64_t y = part.first.y; y <= part.last.y; y++)
        for (int64_t x = part.first.x; x <= part.last.x; x++)
            if (dots.rows[(y - first.y) / scale * (dots.width + 1) + (x - first.x) / scale] == '#')
                paint_pixel(frame, x, y, &pen, premultiplied(color));
}

static void paint_text(const canvas *frame, const model_call *call, int shift, pf_color color)
{
    pfi_glyph glyphs[4][16];
    int counts[4] = {0};
    int widths[4] = {0};
    int lines = 1;
    for (const unsigned char *at = (const unsigned char *)call->text; *at; at++) {
        uint32_t code = *at == 0xc3 ? *++at + 64U : *at;
        if (code == '\n') {
            lines++;
            continue;
        }
        pfi_glyph glyph = glyphs[lines - 1][counts[lines - 1]] = pfi_font_glyph(code);
        widths[lines - 1] += glyph.body.width + (counts[lines - 1]++ > 0);
    }
    int scale = call->style.scale;
    spot anchor = nearest_spot(within(call->position, PF_MAX_COORDINATE));
    for (int line = 0; line < lines; line++) {
        spot corner = {anchor.x + shift - widths[line] * scale * (int)call->style.align_x / 2,
                       anchor.y + shift +
                           (12 * line - 6 * lines * (int)call->style.align_y) * scale};
        for (int i = 0; i < counts[line]; i++) {
            paint_dots(frame, glyphs[line][i].body, corner, scale, color);
            paint_dots(frame, glyphs[line][i].accent, corner, scale, color);
            corner.x += (glyphs[line][i].body.width + 1) * scale;
        }
    }
}

void paint_call(const canvas *frame, const model_call *call)
{
    if (call->kind == CALL_SPRITE) {
        paint_sprite(frame, &call->sprite);
        return;
    }
    if (call->kind == CALL_TEXT) {
        paint_text(frame, call, call->style.scale, call->style.shadow);
        paint_text(frame, call, 0, call->color);
        return;
    }
    ink pen = ink_of(frame->layer, NULL);
    for (int64_t y = frame->shown.first.y; y <= frame->shown.last.y; y++)
        for (int64_t x = frame->shown.first.x; x <= frame->shown.last.x; x++)
            if (shape_holds(call, (spot){x, y}))
                paint_pixel(frame, x, y, &pen, premultiplied(call->color));
}
