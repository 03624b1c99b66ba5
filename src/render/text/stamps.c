/* Makes the picture of one letter: its plain shape, and then its slant, weight and outline. */
#include "base/numbers.h"
#include "content/color.h"
#include "render/font.h"
#include "render/text/glyphs.h"
#include "render/text/layout.h"

#include <string.h>

bool pfi_stamp_begin(pf_context *context, double left, double top, double right, double bottom,
                     pfi_stamp *stamp)
{
    *stamp = (pfi_stamp){.offset = {pfi_floor(left), pfi_floor(top)}};
    double width = ceil(right) - floor(left);
    double height = ceil(bottom) - floor(top);
    if (width < 1 || height < 1 || fmax(fabs(left), fabs(top)) > PF_MAX_COORDINATE)
        return true;
    if (width > PFI_MAX_GLYPH_SIDE || height > PFI_MAX_GLYPH_SIDE)
        return pfi_fail(context, PF_ERROR_LIMIT,
                        "pf_draw_text: a letter of %.0fx%.0f is past the limit of %d pixels a side",
                        width, height, PFI_MAX_GLYPH_SIDE);
    stamp->image = pfi_image_new(context, (int)width, (int)height, 0, "pf_draw_text");
    if (stamp->image)
        memset(stamp->image->pixels, 0, (size_t)(width * height) * sizeof(pf_pixel));
    return stamp->image;
}

/* Places are from the pen. */
static pf_pixel *pixel_at(const pfi_stamp *stamp, int x, int y)
{
    return stamp->image->pixels + (y - stamp->offset.y) * stamp->image->record.width +
           (x - stamp->offset.x);
}

static pfi_box box_of(const pfi_stamp *stamp)
{
    return pfi_box_of_rect((pf_rect){stamp->offset.x, stamp->offset.y, stamp->image->record.width,
                                     stamp->image->record.height});
}

static bool begin_at(pf_context *context, pfi_box box, int times, pfi_stamp *stamp)
{
    return pfi_stamp_begin(context, (double)box.left * times, (double)box.top * times,
                           (double)box.right * times, (double)box.bottom * times, stamp);
}

static void fill(const pfi_stamp *stamp, pfi_box box, pf_pixel pixel)
{
    for (int y = box.top; y < box.bottom; y++)
        for (int x = box.left; x < box.right; x++)
            *pixel_at(stamp, x, y) = pixel;
}

static void fill_dot(const pfi_stamp *stamp, int x, int y, int times, pf_pixel pixel)
{
    fill(stamp, (pfi_box){x * times, y * times, (x + 1) * times, (y + 1) * times}, pixel);
}

static bool of_picture(pf_context *context, const pfi_glyph_key *key, pfi_stamp *stamp)
{
    pf_rect rect = key->character->rect;
    pf_point at = key->character->offset;
    int times = pfi_magnification(key->font, key->size);
    if (!begin_at(context, (pfi_box){at.x, at.y, at.x + rect.width, at.y + rect.height}, times,
                  stamp))
        return false;
    for (int y = 0; stamp->image && y < rect.height; y++)
        for (int x = 0; x < rect.width; x++)
            fill_dot(stamp, at.x + x, at.y + y, times,
                     pfi_image_pixel_at(key->font->pages[key->character->page].image, rect.x + x,
                                        rect.y + y));
    return true;
}

static void fill_dots(const pfi_stamp *stamp, const pfi_dots *dots, int times)
{
    for (int y = 0; y < dots->height; y++)
        for (int x = 0; x < dots->width; x++)
            if (dots->rows[y * (dots->width + 1) + x] == '#')
                fill_dot(stamp, dots->left + x, dots->top + y - PFI_BUILT_IN_ASCENT, times,
                         PFI_WHITE);
}

static bool of_built_in(pf_context *context, const pfi_glyph_key *key, pfi_stamp *stamp)
{
    pfi_glyph glyph = pfi_font_glyph((uint32_t)key->code);
    int times = pfi_magnification(NULL, key->size);
    if (!begin_at(context, pfi_box_moved(pfi_glyph_box(&glyph), 0, -PFI_BUILT_IN_ASCENT), times,
                  stamp))
        return false;
    if (stamp->image) {
        fill_dots(stamp, &glyph.body, times);
        fill_dots(stamp, &glyph.accent, times);
    }
    return true;
}

static bool of_bar(pf_context *context, pf_point size, pfi_stamp *stamp)
{
    if (!pfi_stamp_begin(context, 0, 0, size.x, size.y, stamp))
        return false;
    if (stamp->image)
        fill(stamp, box_of(stamp), PFI_WHITE);
    return true;
}

/* What is done to a plain shape. Each of its pixels is laid on several. */
typedef struct spread {
    bool leans;
    int right;  /* for bold */
    int radius; /* for an outline */
    bool white;
} spread;

static int lean_at(const spread *by, int y)
{
    return by->leans ? (int)pfi_floor_div(-y - 1, PFI_ITALIC_RISE) : 0;
}

/* Where two meet, the more opaque stays. */
static void lay(const pfi_stamp *stamp, int x, int y, pf_pixel pixel, const spread *by)
{
    int radius = by->radius;
    for (int down = -radius; down <= radius; down++) {
        int reach = radius;
        while (reach * reach + down * down > radius * radius + radius)
            reach--;
        pf_pixel *row = pixel_at(stamp, x, y + down);
        for (int across = -reach; across <= reach + by->right; across++)
            row[across] = row[across] > pixel ? row[across] : pixel;
    }
}

static bool spread_out(pf_context *context, const pfi_stamp *plain, const spread *by,
                       pfi_stamp *stamp)
{
    pfi_box from = box_of(plain);
    pfi_box to = pfi_box_grown(from, by->radius);
    to.left += lean_at(by, from.bottom - 1);
    to.right += lean_at(by, from.top) + by->right;
    if (!begin_at(context, to, 1, stamp))
        return false;
    for (int y = from.top; stamp->image && y < from.bottom; y++)
        for (int x = from.left; x < from.right; x++) {
            pf_pixel pixel = *pixel_at(plain, x, y);
            if (pixel)
                lay(stamp, x + lean_at(by, y), y, by->white ? (pixel >> 24) * 0x01010101U : pixel,
                    by);
        }
    return true;
}

static bool make_stamp(pf_context *context, const void *glyph_key, pfi_stamp *stamp)
{
    const pfi_glyph_key *key = glyph_key;
    bool curved = key->font && key->font->record.scalable;
    if (!(key->bar.y  ? of_bar(context, key->bar, stamp)
          : curved    ? pfi_stamp_of_curves(context, key, stamp)
          : key->font ? of_picture(context, key, stamp)
                      : of_built_in(context, key, stamp)))
        return false;
    spread by = {key->italic && !curved, key->bold ? pfi_stroke_width(key->size) : 0, key->outline,
                 key->silhouette};
    if (!stamp->image || (!by.leans && !by.right && !by.radius && !by.white))
        return true;
    pfi_stamp plain = *stamp;
    bool made = spread_out(context, &plain, &by, stamp);
    pf_image_release(&plain.image->record);
    return made;
}

/* A font is known by its content, so that the cache need not keep it alive. */
const pfi_stamp *pfi_glyph_stamp(pf_context *context, pfi_stamp_cache *cache,
                                 const pfi_glyph_key *key)
{
    uint64_t hash =
        pfi_hash_add(key->font ? key->font->hash : 0, pfi_pair_key(key->code, key->size));
    int ways = key->silhouette | key->bold << 1 | key->italic << 2 | key->crisp << 3;
    hash = pfi_hash_add(hash, pfi_pair_key(key->bar.x, key->bar.y));
    hash = pfi_hash_add(hash, pfi_pair_key(key->outline, ways));
    return pfi_stamp_cache_get(context, cache, hash, make_stamp, key);
}
