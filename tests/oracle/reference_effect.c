#include "reference_effect.h"

#include "reference_color.h"

enum {
    BLOCK_SIDE = 32,
    ONE = 1 << 16
};

/* A square of the layer's picture, kept since painting each pixel by itself would take too long. */
typedef struct block {
    struct block *next;
    spot corner;
    const model_palette *palette;
    pf_pixel pixels[BLOCK_SIDE * BLOCK_SIDE];
} block;

typedef struct sampler {
    const canvas *frame;
    void (*flatten)(const canvas *sheet);
    block *blocks;
} sampler;

static bool given(pf_matrix m)
{
    return m.xx != 0 || m.xy != 0 || m.x0 != 0 || m.yx != 0 || m.yy != 0 || m.y0 != 0;
}

bool effect_bends(const model_effect *effect)
{
    return effect->row_count || effect->column_count || effect->mosaic > 1 || effect->has_floor ||
           given(effect->matrix);
}

static spot origin_of(const canvas *frame)
{
    spot offset = nearest_spot(frame->layer->offset);
    return frame->layer->effect.in_world
               ? (spot){frame->shown.first.x + offset.x, frame->shown.first.y + offset.y}
               : (spot){0, 0};
}

bool window_holds(const canvas *frame, int64_t x, int64_t y)
{
    pf_rect window = frame->layer->effect.window;
    if (!window.x && !window.y && !window.width && !window.height)
        return true;
    x += origin_of(frame).x - window.x;
    y += origin_of(frame).y - window.y;
    return x >= 0 && y >= 0 && x < window.width && y < window.height;
}

static pf_pixel texel_at(sampler *from, spot place, const model_palette *palette)
{
    spot within = {modulo(place.x, BLOCK_SIDE), modulo(place.y, BLOCK_SIDE)};
    spot corner = {place.x - within.x, place.y - within.y};
    block **link = &from->blocks;
    while (*link && ((*link)->corner.x != corner.x || (*link)->corner.y != corner.y ||
                     (*link)->palette != palette))
        link = &(*link)->next;
    block *found = *link;
    if (found) {
        *link = found->next;
    } else {
        found = test_calloc(1, sizeof *found);
        found->corner = corner;
        found->palette = palette;
        model_layer plain = *from->frame->layer;
        plain.opacity = 1;
        plain.tint = WHITE;
        plain.blend = PF_BLEND_NORMAL;
        plain.sort = PF_SORT_DEPTH;
        plain.palette = palette;
        plain.effect.window = (pf_rect){0};
        area square = {corner, {corner.x + BLOCK_SIDE - 1, corner.y + BLOCK_SIDE - 1}};
        from->flatten(&(canvas){found->pixels, square, &plain, from->frame->now});
    }
    found->next = from->blocks;
    from->blocks = found;
    return found->pixels[within.y * BLOCK_SIDE + within.x];
}

static bool floor_row(const pf_floor_desc *floor, double y, pf_matrix *m, pf_color *fog)
{
    double step = floor->height / (y - floor->horizon.y);
    double distance = floor->focal_length * step;
    if (y <= floor->horizon.y || distance > floor->range)
        return false;
    *m = (pf_matrix){.xx = -pf_sin(floor->angle) * step, .yx = pf_cos(floor->angle) * step};
    m->x0 = floor->eye.x + pf_cos(floor->angle) * distance - m->xx * floor->horizon.x;
    m->y0 = floor->eye.y + pf_sin(floor->angle) * distance - m->yx * floor->horizon.x;
    *fog = (pf_color)nearest((floor->fog >> 24) * distance / floor->range) << 24 |
           (floor->fog & 0xffffff);
    return true;
}

static int64_t along(double by_x, double by_y, double shift, double scroll, pf_vec2 middle,
                     int64_t steps)
{
    by_x = clamped(by_x, -1024, 1024);
    double start = by_x * middle.x + clamped(by_y, -1024, 1024) * middle.y + shift + scroll;
    start = clamped(start, -PF_MAX_COORDINATE, PF_MAX_COORDINATE);
    return divide_down(nearest(start * ONE) + steps * nearest(by_x * ONE), ONE);
}

static void paint_row(sampler *from, int64_t y)
{
    const canvas *frame = from->frame;
    const model_effect *effect = &frame->layer->effect;
    spot origin = origin_of(frame);
    int64_t mosaic = greater(effect->mosaic, 1);
    int64_t top = divide_down(origin.y + y, mosaic) * mosaic;
    model_row row = {.tint = WHITE};
    if (top >= effect->first_row && top < effect->first_row + effect->row_count)
        row = effect->rows[top - effect->first_row];
    pf_vec2 middle = {(double)origin.x + 0.5, (double)top + 0.5};
    pf_matrix m = given(effect->matrix) ? effect->matrix : (pf_matrix){.xx = 1, .yy = 1};
    pf_color fog = 0;
    if (given(row.matrix))
        m = row.matrix;
    else if (effect->has_floor && !floor_row(&effect->floor, middle.y, &m, &fog))
        return;
    ink pen = ink_of(frame->layer, &(model_sprite){.opacity = 1,
                                                   .tint = row.tint,
                                                   .flash = row.flash >> 24 ? row.flash : fog});
    int64_t width = frame->shown.last.x - frame->shown.first.x + 1;
    for (int64_t x = 0; x < width; x++) {
        int64_t left = divide_down(origin.x + x, mosaic) * mosaic;
        spot place = {along(m.xx, m.xy, m.x0, row.scroll.x, middle, left - origin.x) +
                          frame->shown.first.x - origin.x,
                      along(m.yx, m.yy, m.y0, row.scroll.y, middle, left - origin.x) +
                          frame->shown.first.y - origin.y};
        if (effect->column_count)
            place.y += nearest(effect->columns[modulo(
                divide_down(left, greater(effect->column_width, 1)), effect->column_count)]);
        pf_pixel *pixel = &frame->pixels[y * width + x];
        if (window_holds(frame, x, y))
            *pixel = ink_apply(
                &pen, texel_at(from, place, row.palette ? row.palette : frame->layer->palette),
                *pixel);
    }
}

void paint_bent(const canvas *frame, void (*flatten)(const canvas *sheet))
{
    sampler from = {frame, flatten, NULL};
    for (int64_t y = 0; y <= frame->shown.last.y - frame->shown.first.y; y++)
        paint_row(&from, y);
    while (from.blocks) {
        block *next = from.blocks->next;
        test_free(from.blocks);
        from.blocks = next;
    }
}
