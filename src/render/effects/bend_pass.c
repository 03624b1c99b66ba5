/* Draws the rows of a bend. */
#include "render/effects/bend.h"

#include "content/color.h"
#include "content/image.h"

enum {
    MOST_PAGES_COPIED = 64
};

/* Pixels `x` onwards of a line that runs along a row of the layer at its own size. */
static void copy_pages(const pfi_kernels *kernels, pf_pixel *to, int count, const pfi_walk *walk)
{
    int side = 1 << walk->shift;
    const pf_pixel *row = walk->pixels + (((walk->v >> PFI_WALK_SHIFT) << walk->shift));
    const uint32_t *page = walk->pages;
    for (int skipped = (int)(walk->u >> PFI_WALK_SHIFT); count > 0; skipped = 0) {
        const pf_pixel *starts[MOST_PAGES_COPIED];
        int whole = skipped ? 0 : pfi_min(count >> walk->shift, MOST_PAGES_COPIED);
        int done = whole ? whole * side : pfi_min(side - skipped, count);
        for (int i = 0; i < whole; i++)
            starts[i] = row + *page++;
        if (whole)
            kernels->copy_tiles(to, 0, starts, whole, side, 1);
        else
            kernels->blit[PFI_OPAQUE](to, 0, row + *page++ + skipped, 0, done, 1);
        to += done;
        count -= done;
    }
}

/* Writes up to PFI_MOST_WALKED pixels of row `y`, from `x` on. */
static void fetch(const pfi_kernels *kernels, pf_pixel *to, const pfi_bend *bend, int x, int y,
                  int count)
{
    const pfi_trail *trail = &bend->trails.items[y];
    const pfi_line *line = &bend->lines.items[y];
    const uint32_t *offsets = bend->offsets.items + trail->first;
    if (!trail->by_page) {
        kernels->gather(to, count, bend->pages.pixels.items, offsets + x);
        return;
    }
    int shift = bend->pages.shift;
    pfi_course u = pfi_course_of(line->u, line->du, shift);
    pfi_course v = pfi_course_of(line->v, line->dv, shift);
    u.at += (int64_t)x * u.step;
    v.at += (int64_t)x * v.step;
    uint32_t last = (1U << shift) - 1;
    uint32_t within = ((uint32_t)PFI_ONE_TEXEL << shift) - 1;
    pfi_walk walk = {.pixels = bend->pages.pixels.items,
                     .pages = offsets + (u.at >> (PFI_WALK_SHIFT + shift)) +
                              (v.at >> (PFI_WALK_SHIFT + shift)),
                     .u = (uint32_t)u.at & within,
                     .v = (uint32_t)v.at & within,
                     .du = u.step,
                     .dv = v.step,
                     .mirror = (line->du < 0 ? last : 0) | (line->dv < 0 ? last << shift : 0),
                     .shift = shift};
    if (line->du == PFI_ONE_TEXEL && !line->dv)
        copy_pages(kernels, to, count, &walk);
    else
        kernels->walk(to, count, &walk);
}

static pfi_cover cover_of(uint32_t has)
{
    return has & PFI_HAS_SOFT ? PFI_BLENDED : has & PFI_HAS_CLEAR ? PFI_MASKED : PFI_OPAQUE;
}

void pfi_bend_draw(const pfi_canvas *canvas, pfi_box box, const pfi_pass *pass,
                   const pfi_palettes *palettes)
{
    const pfi_bend *bend = pass->bend;
    _Alignas(64) pf_pixel run[PFI_MOST_WALKED + PFI_PIXEL_SLACK];
    pfi_looks of_layer = pass->layer->looks;
    of_layer.palette = (pf_palette){0}; /* the pages have been through it */
    bool plain_layer = pfi_looks_plain(&of_layer);
    for (int y = box.top; y < box.bottom; y++) {
        const pfi_line *line = &bend->lines.items[y];
        uint32_t has = bend->trails.items[y].has;
        if (!(has & PFI_HAS_INK))
            continue;
        pfi_paint paint = {.factors = PFI_WHITE, .plain = true};
        if (!plain_layer || line->tint != PFI_WHITE || line->flash)
            paint = pfi_paint_of(
                palettes, &(pfi_looks){.tint = line->tint, .flash = line->flash, .opacity = 255},
                &of_layer);
        for (int x = box.left; x < box.right; x += PFI_MOST_WALKED) {
            int count = pfi_min(box.right - x, PFI_MOST_WALKED);
            bool direct = paint.plain && cover_of(has) == PFI_OPAQUE;
            fetch(canvas->kernels, direct ? pfi_canvas_at(canvas, x, y) : run, bend, x, y, count);
            if (!direct)
                pfi_paint_run(canvas, (pfi_box){x, y, x + count, y + 1}, run, cover_of(has),
                              &paint);
        }
    }
}

bool pfi_bend_covers(const pfi_bend *bend, pfi_box box)
{
    for (int y = box.top; y < box.bottom; y++)
        if ((bend->trails.items[y].has & (PFI_HAS_INK | PFI_HAS_CLEAR)) != PFI_HAS_INK ||
            bend->lines.items[y].tint >> 24 != 255)
            return false;
    return true;
}
