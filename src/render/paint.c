#include "render/paint.h"

#include "content/color.h"
#include "content/image.h"
#include "render/blend_modes.h"

#include <string.h>

/* Pixels that need work are fetched into a block that stays in the fastest cache. */
enum {
    BLOCK_PIXELS = 1024
};

typedef struct block {
    _Alignas(32) pf_pixel pixels[BLOCK_PIXELS + PFI_PIXEL_SLACK];
    pfi_box box; /* where they go */
} block;

bool pfi_looks_accept(pf_context *context, double opacity, pf_blend blend, const char *caller)
{
    if (!isfinite(opacity))
        return pfi_fail(context, PF_ERROR_ARGUMENT, "%s: the opacity is not finite", caller);
    return (unsigned)blend <= PF_BLEND_EXCLUSION ||
           pfi_fail(context, PF_ERROR_ARGUMENT, "%s: there is no blend mode %d", caller,
                    (int)blend);
}

pfi_paint pfi_paint_of(const pfi_palettes *palettes, const pfi_looks *own, const pfi_looks *layer)
{
    const pfi_palette *palette = pfi_palettes_get(palettes, own->palette);
    if (!palette)
        palette = pfi_palettes_get(palettes, layer->palette);
    pfi_paint paint = {.lookup = palette ? palette->lookup : NULL,
                       .flash = own->flash,
                       .add_opacity = pfi_mul255(own->opacity, layer->opacity),
                       .blend = (pf_blend)(own->blend ? own->blend : layer->blend),
                       .wash = layer->tint_mode == PF_TINT_WASH && layer->tint != PFI_WHITE};
    pf_color tint = pfi_multiply_channels(own->tint, layer->tint);
    uint32_t alpha = pfi_mul255(tint >> 24, paint.blend == PF_BLEND_ADD ? 255 : paint.add_opacity);
    paint.factors = pfi_scale_channels(tint | 0xff000000U, alpha);
    paint.plain = !paint.lookup && paint.factors == PFI_WHITE && paint.flash >> 24 == 0 &&
                  paint.blend == PF_BLEND_NORMAL;
    return paint;
}

static bool recolors(const pfi_paint *paint)
{
    return paint->factors != PFI_WHITE || paint->flash >> 24;
}

/* Returns the cover that the pixels have afterwards. */
static pfi_cover recolor(const pfi_kernels *kernels, pf_pixel *run, int count, pfi_cover cover,
                         const pfi_paint *paint)
{
    memset(run + count, 0, PFI_PIXEL_SLACK * sizeof *run);
    if (paint->wash && cover == PFI_BLENDED)
        kernels->wash(run, count);
    if (paint->factors != PFI_WHITE)
        kernels->tint(run, count, paint->factors);
    if (paint->flash >> 24)
        kernels->flash(run, count, paint->flash);
    return paint->factors >> 24 == 255 ? cover : PFI_BLENDED;
}

static void blend(const pfi_canvas *canvas, pfi_box box, const pf_pixel *from, ptrdiff_t pitch,
                  pfi_cover cover, const pfi_paint *paint)
{
    pf_pixel *to = pfi_canvas_at(canvas, box.left, box.top);
    int width = box.right - box.left;
    int height = box.bottom - box.top;
    if (paint->blend == PF_BLEND_NORMAL)
        canvas->kernels->blit[cover](to, canvas->pitch, from, pitch, width, height);
    else if (paint->blend == PF_BLEND_ADD)
        canvas->kernels->add(to, canvas->pitch, from, pitch, width, height, paint->add_opacity);
    else if (paint->blend == PF_BLEND_MULTIPLY)
        canvas->kernels->multiply(to, canvas->pitch, from, pitch, width, height);
    else
        for (int y = 0; y < height; y++)
            pfi_blend_row(paint->blend, to + y * canvas->pitch, from + y * pitch, width);
}

/* Moves a block, which starts with an empty box, on to the next part of `whole`. */
static bool next_block(block *part, pfi_box whole)
{
    pf_point at = {part->box.right, part->box.top};
    if (pfi_box_empty(part->box))
        at = (pf_point){whole.left, whole.top};
    else if (at.x == whole.right)
        at = (pf_point){whole.left, part->box.bottom};
    int rows = pfi_max(BLOCK_PIXELS / (whole.right - whole.left), 1);
    part->box = pfi_box_overlap(whole, (pfi_box){at.x, at.y, at.x + BLOCK_PIXELS, at.y + rows});
    return !pfi_box_empty(part->box);
}

void pfi_paint_run(const pfi_canvas *canvas, pfi_box box, pf_pixel *run, pfi_cover cover,
                   const pfi_paint *paint)
{
    cover = recolor(canvas->kernels, run, (int)pfi_box_area(box), cover, paint);
    blend(canvas, box, run, box.right - box.left, cover, paint);
}

void pfi_paint_styled(const pfi_canvas *canvas, pfi_box box, const pfi_picture *picture,
                      ptrdiff_t offset, const pfi_paint *paint)
{
    const pf_pixel *lookup = picture->lookups ? paint->lookup : NULL;
    pfi_cover cover = lookup ? PFI_BLENDED : picture->cover;
    ptrdiff_t pitch = picture->ink.right - picture->ink.left;
    if (cover == PFI_EMPTY || !paint->factors)
        return;
    if (!lookup && !recolors(paint)) {
        blend(canvas, box, picture->pixels + offset, pitch, cover, paint);
        return;
    }
    block part;
    for (part.box = (pfi_box){0}; next_block(&part, box);) {
        int width = part.box.right - part.box.left;
        int height = part.box.bottom - part.box.top;
        ptrdiff_t first = offset + (part.box.top - box.top) * pitch + (part.box.left - box.left);
        if (!lookup)
            canvas->kernels->blit[PFI_OPAQUE](part.pixels, width, picture->pixels + first, pitch,
                                              width, height);
        for (int y = 0; lookup && y < height; y++)
            for (int x = 0; x < width; x++)
                part.pixels[y * width + x] = lookup[picture->lookups[first + y * pitch + x]];
        pfi_paint_run(canvas, part.box, part.pixels, cover, paint);
    }
}

static void fetch_warped_row(pf_pixel *to, int count, const pfi_picture *picture,
                             const pf_pixel *lookup, const pfi_warp *warp, pf_point from)
{
    pfi_box ink = picture->ink;
    uint64_t width = (uint64_t)(ink.right - ink.left);
    uint64_t height = (uint64_t)(ink.bottom - ink.top);
    int64_t u = warp->u + warp->u_by_x * from.x + warp->u_by_y * from.y;
    int64_t v = warp->v + warp->v_by_x * from.x + warp->v_by_y * from.y;
    for (int x = 0; x < count; x++, u += warp->u_by_x, v += warp->v_by_x) {
        uint64_t column = (uint64_t)((u >> PFI_WARP_SHIFT) - ink.left);
        uint64_t row = (uint64_t)((v >> PFI_WARP_SHIFT) - ink.top);
        size_t at = (size_t)(row * width + column);
        to[x] = column >= width || row >= height ? 0
                : lookup                         ? lookup[picture->lookups[at]]
                                                 : picture->pixels[at];
    }
}

void pfi_paint_warped(const pfi_canvas *canvas, pfi_box clip, const pfi_picture *picture,
                      pf_point at, const pfi_warp *warp, const pfi_paint *paint)
{
    const pf_pixel *lookup = picture->lookups ? paint->lookup : NULL;
    pfi_cover cover = lookup || picture->cover == PFI_BLENDED ? PFI_BLENDED : PFI_MASKED;
    block part;
    for (part.box = (pfi_box){0}; next_block(&part, clip);) {
        int width = part.box.right - part.box.left;
        for (int y = part.box.top; y < part.box.bottom; y++)
            fetch_warped_row(part.pixels + (y - part.box.top) * width, width, picture, lookup, warp,
                             (pf_point){part.box.left - at.x, y - at.y});
        pfi_paint_run(canvas, part.box, part.pixels, cover, paint);
    }
}

void pfi_paint_color(const pfi_canvas *canvas, pfi_box clip, pf_color color, const pfi_paint *paint)
{
    if (pfi_box_empty(clip))
        return;
    block row;
    row.pixels[0] = pfi_premultiply(color);
    if (!paint->plain)
        recolor(canvas->kernels, row.pixels, 1, PFI_BLENDED, paint);
    pf_pixel pixel = row.pixels[0];
    int width = clip.right - clip.left;
    if (pixel >> 24 == 255 && paint->blend == PF_BLEND_NORMAL) {
        canvas->kernels->fill(pfi_canvas_at(canvas, clip.left, clip.top), canvas->pitch, pixel,
                              width, clip.bottom - clip.top);
        return;
    }
    canvas->kernels->fill(row.pixels, 0, pixel, pfi_min(width, BLOCK_PIXELS) + PFI_PIXEL_SLACK, 1);
    for (int x = clip.left; x < clip.right; x += BLOCK_PIXELS)
        blend(canvas, (pfi_box){x, clip.top, pfi_min(x + BLOCK_PIXELS, clip.right), clip.bottom},
              row.pixels, 0, PFI_BLENDED, paint);
}
