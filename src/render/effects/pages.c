#include "render/effects/pages.h"

#include "content/color.h"
#include "content/image.h"
#include "render/image_pass.h"
#include "render/scene.h"

#include <string.h>

enum {
    MOST_SIDE = 32,
    LEAST_USEFUL_SIDE = 4,
    USUAL_SHIFT = 4,
    LEAST_SQUARES = 1 << 10,
    MOST_SQUARES = 1 << 16,
    NO_KEY_BYTE = 0x80 /* in every byte, it names a square past all coordinates */
};

int pfi_pages_best_shift(const pfi_layer *layer)
{
    const pf_grid *grid = &layer->tiles.grid;
    int shift = pfi_lowest_bit((uint64_t)(grid->cell_width | grid->cell_height | MOST_SIDE));
    return 1 << shift >= LEAST_USEFUL_SIDE ? shift : USUAL_SHIFT;
}

static void forget_all(pfi_pages *pages)
{
    memset(pages->squares.items, NO_KEY_BYTE, pages->squares.count * sizeof(pfi_square));
}

static bool make_places(pf_context *context, pfi_pages *pages, size_t count)
{
    if (!PFI_RESERVE(context, pages->squares, count))
        return false;
    pages->squares.count = count;
    pages->mask = (uint32_t)count - 1;
    /* Rows that are a power of 2 apart would crowd a few sets of the processor's cache. */
    pages->stride = (1U << pfi_lowest_bit(count) / 2) + 5;
    forget_all(pages);
    return true;
}

bool pfi_pages_reset(pf_context *context, pfi_pages *pages, int shift)
{
    if (!make_places(context, pages, pages->squares.count ? pages->squares.count : LEAST_SQUARES))
        return false;
    pages->shift = shift;
    pages->all.count = pages->items.count = pages->pixels.count = pages->misses = 0;
    pages->full = false;
    pfi_table_clear(&pages->by_recipe);
    return true;
}

void pfi_pages_free(pf_context *context, pfi_pages *pages)
{
    pfi_free(context, pages->all.items);
    pfi_free(context, pages->items.items);
    pfi_free(context, pages->pixels.items);
    pfi_free(context, pages->squares.items);
    pfi_table_free(context, &pages->by_recipe);
}

bool pfi_pages_adapt(pf_context *context, pfi_pages *pages)
{
    size_t count = pages->squares.count;
    bool crowded = pages->misses > count / 16 && count < MOST_SQUARES;
    pages->misses = 0;
    return !crowded || make_places(context, pages, 4 * count);
}

void pfi_pages_forget(pfi_pages *pages, pfi_box box)
{
    int shift = pages->shift;
    pfi_box squares = {box.left >> shift, box.top >> shift, ((box.right - 1) >> shift) + 1,
                       ((box.bottom - 1) >> shift) + 1};
    if (pfi_box_area(squares) > (int64_t)pages->squares.count) {
        forget_all(pages);
        return;
    }
    for (int y = squares.top; y < squares.bottom; y++)
        for (int x = squares.left; x < squares.right; x++)
            memset(pfi_pages_place(pages, x, y), NO_KEY_BYTE, sizeof(pfi_square));
}

static void paint(const pf_scene *scene, pfi_pages *pages, size_t index)
{
    enum {
        PITCH = MOST_SIDE + PFI_PIXEL_SLACK
    };
    pf_pixel sheet[MOST_SIDE * PITCH];
    pfi_page *page = &pages->all.items[index];
    int side = 1 << pages->shift;
    memset(sheet, 0, (size_t)side * PITCH * sizeof *sheet);
    pfi_looks looks = PFI_PLAIN_LOOKS;
    looks.palette = page->palette;
    pfi_paint colors = pfi_paint_of(&scene->palettes, &PFI_PLAIN_LOOKS, &looks);
    page->has = 0;
    for (uint32_t i = 0; i < page->item_count; i++) {
        const pfi_page_item *item = &pages->items.items[page->first_item + i];
        const pfi_art *art = &scene->art.all.items[item->art];
        pfi_paint_picture(&(pfi_canvas){scene->kernels, sheet, PITCH}, (pfi_box){0, 0, side, side},
                          &art->picture, item->at.x, item->at.y, &colors);
        page->has |= art->frames || art->picture.lookups ? PFI_HAS_CHANGING : 0;
    }
    pf_pixel *to = pages->pixels.items + (index << 2 * pages->shift);
    uint32_t any = 0;
    uint32_t all = UINT32_MAX;
    uint32_t soft = 0;
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            pf_pixel pixel = *to++ = sheet[y * PITCH + x];
            any |= pixel;
            all &= pixel;
            soft |= (pixel >> 24) + 1;
        }
    page->has |= (any ? PFI_HAS_INK : 0U) | (all >> 24 == 255 ? 0U : PFI_HAS_CLEAR) |
                 (soft & 254 ? PFI_HAS_SOFT : 0U);
}

static bool same_recipe(const pfi_pages *pages, const pfi_page *a, const pfi_page *b)
{
    return a->palette.id == b->palette.id && a->item_count == b->item_count &&
           (!a->item_count || a->first_item == b->first_item ||
            memcmp(pages->items.items + a->first_item, pages->items.items + b->first_item,
                   a->item_count * sizeof(pfi_page_item)) == 0);
}

static size_t bytes_of(const pfi_pages *pages)
{
    return pages->pixels.count * sizeof(pf_pixel) + pages->items.count * sizeof(pfi_page_item) +
           pages->all.count * (sizeof(pfi_page) + 2 * sizeof(pfi_table_slot));
}

/* The index of the page that is made as `wanted` is, or PFI_NONE. */
static uint32_t obtain(const pf_scene *scene, pfi_pages *pages, pfi_page wanted)
{
    uint64_t hash = wanted.palette.id;
    for (uint32_t i = 0; i < wanted.item_count; i++) {
        pfi_page_item item = pages->items.items[wanted.first_item + i];
        hash = pfi_hash_add(pfi_hash_add(hash, item.art), pfi_pair_key(item.at.x, item.at.y));
    }
    uint32_t index = pfi_table_get(&pages->by_recipe, hash);
    if (index != PFI_NONE && same_recipe(pages, &pages->all.items[index], &wanted))
        return index;
    index = (uint32_t)pages->all.count;
    size_t pixel_count = (pages->all.count + 1) << 2 * pages->shift;
    pages->full = bytes_of(pages) > pages->most_bytes;
    if (pages->full || !PFI_RESERVE(scene->context, pages->all, pages->all.count + 1) ||
        !PFI_RESERVE(scene->context, pages->pixels, pixel_count + PFI_PIXEL_SLACK) ||
        !pfi_table_put(scene->context, &pages->by_recipe, hash, index))
        return PFI_NONE;
    pages->all.items[pages->all.count++] = wanted;
    pages->pixels.count = pixel_count;
    paint(scene, pages, index);
    return index;
}

/* Lists what touches one square. */
typedef struct lister {
    const pf_scene *scene;
    pfi_pages *pages;
    pfi_box square;
    bool failed;
} lister;

static void list_art(lister *into, uint32_t art, int x, int y)
{
    pfi_box box = pfi_box_moved(into->scene->art.all.items[art].reach, x, y);
    if (!pfi_box_empty(pfi_box_overlap(box, into->square)) && !into->failed)
        into->failed =
            !PFI_PUSH(into->scene->context, into->pages->items,
                      (pfi_page_item){art, {x - into->square.left, y - into->square.top}});
}

static void list_tile(void *user, uint32_t art, pf_point foot)
{
    lister *into = user;
    pf_point from_foot = into->scene->art.all.items[art].from_foot;
    list_art(into, art, foot.x + from_foot.x, foot.y + from_foot.y);
}

static bool list_square(pf_scene *scene, pfi_layer *layer, pfi_pages *pages, int x, int y)
{
    int most = PF_MAX_COORDINATE >> pages->shift;
    if (x < -most || x >= most || y < -most || y >= most)
        return true;
    int side = 1 << pages->shift;
    lister into = {scene, pages, {x * side, y * side, (x + 1) * side, (y + 1) * side}, false};
    if (layer->image_art != PFI_NO_ART) {
        pf_point size = scene->art.all.items[layer->image_art].key.size;
        pfi_box corners = pfi_image_corners(layer, size, into.square, (pf_point){0, 0});
        for (int top = corners.top; top < corners.bottom; top += size.y)
            for (int left = corners.left; left < corners.right; left += size.x)
                list_art(&into, layer->image_art, left, top);
    }
    return pfi_tiles_visit(&layer->tiles, &scene->art, into.square, list_tile, &into) &&
           !into.failed;
}

bool pfi_pages_fetch(pf_scene *scene, pfi_layer *layer, pfi_pages *pages, int x, int y)
{
    size_t first = pages->items.count;
    size_t page_count = pages->all.count;
    uint32_t index = PFI_NONE;
    if (list_square(scene, layer, pages, x, y))
        index = obtain(scene, pages,
                       (pfi_page){.palette = layer->looks.palette,
                                  .first_item = (uint32_t)first,
                                  .item_count = (uint32_t)(pages->items.count - first)});
    if (pages->all.count == page_count)
        pages->items.count = first;
    if (index == PFI_NONE)
        return false;
    pages->misses++;
    *pfi_pages_place(pages, x, y) =
        (pfi_square){pfi_pair_key(x, y), index << 2 * pages->shift, pages->all.items[index].has};
    return true;
}

bool pfi_pages_recolor(const pf_scene *scene, pfi_pages *pages, uint32_t *offset,
                       pf_palette palette)
{
    pfi_page wanted = *pfi_page_at(pages, *offset);
    if (!(wanted.has & PFI_HAS_CHANGING))
        return true;
    wanted.palette = palette;
    uint32_t index = obtain(scene, pages, wanted);
    *offset = index << 2 * pages->shift;
    return index != PFI_NONE;
}

pfi_page_news pfi_pages_repaint(const pf_scene *scene, pfi_pages *pages)
{
    pfi_page_news news = {0};
    for (size_t index = 0; index < pages->all.count; index++) {
        pfi_page *page = &pages->all.items[index];
        uint32_t had = page->has;
        page->changed = false;
        for (uint32_t i = 0; had & PFI_HAS_CHANGING && i < page->item_count; i++)
            page->changed |= pfi_art_changed(
                &scene->art, pages->items.items[page->first_item + i].art, page->palette);
        if (page->changed)
            paint(scene, pages, index);
        news.changed |= page->changed;
        news.reclassed |= page->has != had;
    }
    if (news.reclassed)
        forget_all(pages);
    return news;
}
