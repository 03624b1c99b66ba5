/* Follows each line of a bend across the layer, and lists the pages that it meets. */
#include "render/effects/bend.h"

#include "render/scene.h"

#include <stdlib.h>
#include <string.h>

typedef struct tracer {
    pf_scene *scene;
    pfi_layer *layer;
    pfi_bend *bend;
    int width;
} tracer;

/* NULL if the page cannot be had. `places` is a copy, which stays in registers. */
PFI_INLINE const pfi_square *square_at(const tracer *with, const pfi_pages *places, int x, int y)
{
    const pfi_square *square = pfi_pages_place(places, x, y);
    return square->key == pfi_pair_key(x, y) ||
                   pfi_pages_fetch(with->scene, with->layer, &with->bend->pages, x, y)
               ? square
               : NULL;
}

/* Each page is one step across or one down from the last, whichever edge the line meets first. */
static bool trace_pages(const tracer *with, const pfi_line *line, pfi_trail *trail)
{
    const pfi_pages places = with->bend->pages;
    int shift = PFI_WALK_SHIFT + places.shift;
    pfi_course u = pfi_course_of(line->u, line->du, places.shift);
    pfi_course v = pfi_course_of(line->v, line->dv, places.shift);
    int64_t last = with->width - 1;
    trail->count =
        (uint32_t)(((u.at + last * u.step) >> shift) + ((v.at + last * v.step) >> shift) + 1);
    int64_t lead = pfi_walk_lead(u.at, v.at, u.step, v.step, shift);
    uint32_t *offset = with->bend->offsets.items + trail->first;
    uint32_t has = 0;
    for (const uint32_t *end = offset + trail->count; offset < end; offset++) {
        const pfi_square *square = square_at(with, &places, u.page, v.page);
        if (!square)
            return false;
        *offset = square->offset;
        has |= square->has;
        int across = (int)(lead >> 63); /* a mask, since a branch would often be guessed wrong */
        lead += (int64_t)((u.step + v.step) & (uint32_t)across) - u.step;
        u.page += u.page_step & across;
        v.page += v.page_step & ~across;
    }
    trail->has = has;
    return true;
}

static bool trace_pixels(const tracer *with, const pfi_line *line, pfi_trail *trail)
{
    const pfi_pages places = with->bend->pages;
    const pfi_column *columns = with->bend->columns.count ? with->bend->columns.items : NULL;
    uint32_t *offsets = with->bend->offsets.items + trail->first;
    int within = (1 << places.shift) - 1;
    uint32_t has = 0;
    for (int x = 0; x < with->width; x++) {
        pfi_column column = columns ? columns[x] : (pfi_column){0};
        if (column.back && x) {
            offsets[x] = offsets[x - 1];
            continue;
        }
        int64_t along = x - column.back;
        int u = (int)((line->u + along * line->du) >> PFI_WALK_SHIFT);
        int v = (int)((line->v + along * line->dv) >> PFI_WALK_SHIFT) + column.down;
        const pfi_square *square = square_at(with, &places, u >> places.shift, v >> places.shift);
        if (!square)
            return false;
        offsets[x] = square->offset + (uint32_t)((v & within) << places.shift | (u & within));
        has |= square->has;
    }
    trail->count = (uint32_t)with->width;
    trail->has = has;
    return true;
}

static bool recolor(const tracer *with, pfi_trail *trail, pf_palette palette)
{
    pfi_pages *pages = &with->bend->pages;
    uint32_t within = (1U << 2 * pages->shift) - 1;
    uint32_t *offsets = with->bend->offsets.items + trail->first;
    uint32_t last = PFI_NONE;
    uint32_t recolored = 0;
    trail->has = 0;
    for (uint32_t i = 0; i < trail->count; i++) {
        if ((offsets[i] & ~within) != last) {
            last = recolored = offsets[i] & ~within;
            if (!pfi_pages_recolor(with->scene, pages, &recolored, palette))
                return false;
            trail->has |= pfi_page_at(pages, recolored)->has;
        }
        offsets[i] = recolored | (offsets[i] & within);
    }
    return true;
}

static bool trace_line(const tracer *with, const pfi_line *line, pfi_trail *trail)
{
    pfi_bend *bend = with->bend;
    size_t first = bend->offsets.count;
    if (!PFI_RESERVE(with->scene->context, bend->offsets,
                     first + (size_t)with->width + 2 + PFI_WALK_SLACK))
        return false;
    int64_t pace = llabs((long long)line->du) + llabs((long long)line->dv);
    *trail = (pfi_trail){.first = (uint32_t)first,
                         .by_page = !bend->columns.count && pace <= (int64_t)PFI_MOST_WALK_PACE
                                                                        << bend->pages.shift};
    if (!(trail->by_page ? trace_pages(with, line, trail) : trace_pixels(with, line, trail)) ||
        (line->palette.id && trail->has & PFI_HAS_CHANGING && !recolor(with, trail, line->palette)))
        return false;
    if (!(trail->has & (PFI_HAS_INK | PFI_HAS_CHANGING)))
        trail->count = 0;
    bend->offsets.count += trail->count;
    return true;
}

static bool same_way(const pfi_line *a, const pfi_line *b)
{
    return a->u == b->u && a->v == b->v && a->du == b->du && a->dv == b->dv &&
           a->palette.id == b->palette.id && a->tint && b->tint;
}

static bool trace_all(const tracer *with)
{
    pfi_bend *bend = with->bend;
    const pfi_line *lines = bend->lines.items;
    pfi_trail *trails = bend->trails.items;
    bend->offsets.count = 0;
    for (size_t y = 0; y < bend->lines.count; y++) {
        if (!lines[y].tint)
            trails[y] = (pfi_trail){0};
        else if (y && same_way(&lines[y], &lines[y - 1]))
            trails[y] = trails[y - 1];
        else if (!trace_line(with, &lines[y], &trails[y]))
            return false;
    }
    if (bend->offsets.count)
        memset(bend->offsets.items + bend->offsets.count, 0, PFI_WALK_SLACK * sizeof(uint32_t));
    return true;
}

bool pfi_bend_trace(pf_scene *scene, pfi_layer *layer, pfi_bend *bend, int width)
{
    pfi_pages *pages = &bend->pages;
    tracer with = {scene, layer, bend, width};
    if (!PFI_RESERVE(scene->context, bend->trails, bend->lines.count) ||
        !pfi_pages_adapt(scene->context, pages))
        return false;
    bend->trails.count = bend->lines.count;
    /* Offsets must fit in 31 bits. A frame's own pages are given room however small the cache. */
    size_t least = (size_t)width * bend->lines.count * 4 * sizeof(pf_pixel);
    size_t most = scene->cache_bytes > least ? scene->cache_bytes : least;
    most = most < INT32_MAX ? most : INT32_MAX;
    pages->most_bytes = most;
    pages->full = false;
    if (trace_all(&with))
        return true;
    /* The pages start afresh, and smaller ones waste less, until one frame's leave room to move. */
    for (int shift = pfi_pages_best_shift(layer); pages->full && shift >= 0; shift--) {
        if (!pfi_pages_reset(scene->context, pages, shift))
            return false;
        scene->art.lost_users = true;
        pages->most_bytes = shift ? most / 2 : SIZE_MAX;
        if (trace_all(&with))
            return true;
    }
    return false;
}
