/* Fills a letter's curves, giving each pixel the part of its area that they enclose. This is in the
 * core so that a pack holds a font at every size, with the same pixels on every machine. */
#include "base/numbers.h"
#include "content/varint.h"
#include "render/text/glyphs.h"

enum {
    MOST_PIECES = 64 /* into which one curve is cut */
};

typedef struct tracer {
    const pfi_glyph_key *key;
    double scale;
    pf_vec2 low, high; /* around all that has been traced */
    /* NULL while it only measures. Summed along a row, these give each pixel's cover. */
    double *steps;
    pf_point corner, size;
} tracer;

/* Puts the tops of small letters and of capitals on whole pixels, which keeps small text sharp. */
static double fitted_height(const tracer *with, double units)
{
    const pfi_font *font = with->key->font;
    double y = units * with->scale;
    double small = font->x_height * with->scale;
    double capital = font->cap_height * with->scale;
    if (y <= 0 || small < 2 || capital <= small)
        return y;
    double small_fitted = floor(small + 0.6);
    double capital_fitted = fmax(floor(capital + 0.5), small_fitted);
    if (y <= small)
        return y / small * small_fitted;
    if (y <= capital)
        return small_fitted + (y - small) / (capital - small) * (capital_fitted - small_fitted);
    return y - capital + capital_fitted;
}

static pf_vec2 place_of(const tracer *with, pf_vec2 units)
{
    double y = fitted_height(with, units.y);
    return (pf_vec2){units.x * with->scale + (with->key->italic ? y / PFI_ITALIC_RISE : 0), -y};
}

/* An edge that goes `height` down within one row covers all that lies right of it. */
static void add_to_row(double *steps, int width, double from_x, double to_x, double height)
{
    double left = pfi_clamp(fmin(from_x, to_x), 0, width);
    double right = pfi_clamp(fmax(from_x, to_x), 0, width);
    for (int x = (int)left; x == (int)left || x < right; x++) {
        double start = fmax(left, x) - x;
        double end = fmin(right, x + 1) - x;
        double part = right > left ? height * (end - start) / (right - left) : height;
        steps[x] += part * (1 - (start + end) / 2);
        steps[x + 1] += part * (start + end) / 2;
    }
}

static void add_edge(tracer *with, pf_vec2 from, pf_vec2 to)
{
    if (!with->steps) {
        with->low = (pf_vec2){fmin(with->low.x, to.x), fmin(with->low.y, to.y)};
        with->high = (pf_vec2){fmax(with->high.x, to.x), fmax(with->high.y, to.y)};
        return;
    }
    if (from.y == to.y)
        return;
    from = (pf_vec2){from.x - with->corner.x, from.y - with->corner.y};
    to = (pf_vec2){to.x - with->corner.x, to.y - with->corner.y};
    double top = fmax(fmin(from.y, to.y), 0);
    double bottom = fmin(fmax(from.y, to.y), with->size.y);
    for (int y = (int)top; y < bottom && top < bottom; y++) {
        double start = fmax(top, y);
        double end = fmin(bottom, y + 1);
        add_to_row(with->steps + y * (with->size.x + 2), with->size.x,
                   from.x + (to.x - from.x) * ((start - from.y) / (to.y - from.y)),
                   from.x + (to.x - from.x) * ((end - from.y) / (to.y - from.y)),
                   to.y > from.y ? end - start : start - end);
    }
}

/* `points` are those of a Bézier curve, two to four with its ends. */
static void add_curve(tracer *with, const pf_vec2 *points, int count)
{
    double bend = 0;
    for (int i = 2; i < count; i++)
        bend += fabs(points[i].x - 2 * points[i - 1].x + points[i - 2].x) +
                fabs(points[i].y - 2 * points[i - 1].y + points[i - 2].y);
    int pieces = 1 + (int)fmin(4 * sqrt(bend), MOST_PIECES);
    pf_vec2 last = points[0];
    for (int piece = 1; piece < pieces; piece++) {
        pf_vec2 at[4] = {points[0], points[1], points[2], points[count - 1]};
        double t = (double)piece / pieces;
        for (int left = count - 1; left > 0; left--)
            for (int i = 0; i < left; i++)
                at[i] = (pf_vec2){at[i].x + (at[i + 1].x - at[i].x) * t,
                                  at[i].y + (at[i + 1].y - at[i].y) * t};
        add_edge(with, last, at[0]);
        last = at[0];
    }
    add_edge(with, last, points[count - 1]);
}

static double signed_of(uint64_t bits)
{
    return (double)(int64_t)(bits & 1 ? ~(bits >> 1) : bits >> 1);
}

static void trace(tracer *with)
{
    const uint8_t *at = with->key->font->paths + with->key->character->path_at;
    const uint8_t *end = at + with->key->character->path_size;
    pf_vec2 units = {0, 0};
    pf_vec2 start = {0, 0};
    pf_vec2 points[4] = {{0, 0}};
    int count = 0;
    for (uint64_t x, y; pfi_varint_read(&at, end, &x) && pfi_varint_read(&at, end, &y);) {
        units = (pf_vec2){units.x + signed_of(x >> 2), units.y + signed_of(y)};
        pf_vec2 place = place_of(with, units);
        if (!count || (x & 3) == PFI_POINT_START) {
            if (count)
                add_edge(with, points[0], start);
            start = place;
        } else {
            points[count++] = place;
            if ((x & 3) == PFI_POINT_CONTROL && count < 4)
                continue;
            add_curve(with, points, count);
        }
        points[0] = place;
        count = 1;
    }
    if (count)
        add_edge(with, points[0], start);
}

static void sum_rows(const tracer *with, pf_pixel *pixels)
{
    for (int y = 0; y < with->size.y; y++) {
        double cover = 0;
        for (int x = 0; x < with->size.x; x++) {
            cover += with->steps[y * (with->size.x + 2) + x];
            uint32_t level = (uint32_t)(fmin(fabs(cover), 1) * 255 + 0.5);
            *pixels++ = (with->key->crisp ? level / 128 * 255 : level) * 0x01010101U;
        }
    }
}

bool pfi_stamp_of_curves(pf_context *context, const pfi_glyph_key *key, pfi_stamp *stamp)
{
    *stamp = (pfi_stamp){0};
    if (!key->character->path_size)
        return true;
    tracer with = {.key = key,
                   .scale = (double)key->size / key->font->em,
                   .low = {INFINITY, INFINITY},
                   .high = {-INFINITY, -INFINITY}};
    trace(&with);
    if (with.low.x > with.high.x)
        return true;
    if (!pfi_stamp_begin(context, with.low.x, with.low.y, with.high.x, with.high.y, stamp))
        return false;
    if (!stamp->image)
        return true;
    with.corner = stamp->offset;
    with.size = (pf_point){stamp->image->record.width, stamp->image->record.height};
    with.steps =
        pfi_alloc(context, (size_t)(with.size.x + 2) * (size_t)with.size.y, sizeof(double));
    if (!with.steps) {
        pf_image_release(&stamp->image->record);
        return false;
    }
    trace(&with);
    sum_rows(&with, stamp->image->pixels);
    pfi_free(context, with.steps);
    return true;
}
