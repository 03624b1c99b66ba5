#include "render/backdrop.h"

#include "render/surface.h"

#include <string.h>

bool pfi_backdrop_init(pf_context *context, pfi_backdrop *backdrop, const pfi_kernels *kernels,
                       int width, int height)
{
    int columns = (width + PFI_BLOCK_SIDE - 1) / PFI_BLOCK_SIDE + 1;
    int rows = (height + PFI_BLOCK_SIDE - 1) / PFI_BLOCK_SIDE + 1;
    ptrdiff_t pitch = pfi_pitch_for(columns * PFI_BLOCK_SIDE);
    *backdrop = (pfi_backdrop){.ring = {kernels, NULL, pitch}, .columns = columns, .rows = rows};
    backdrop->drawn = pfi_alloc(context, (size_t)columns, (size_t)rows);
    if (backdrop->drawn)
        backdrop->ring.pixels =
            pfi_alloc_aligned(context, (size_t)(rows * PFI_BLOCK_SIDE * pitch), sizeof(pf_pixel));
    if (!backdrop->ring.pixels)
        pfi_backdrop_free(context, backdrop);
    return backdrop->ring.pixels;
}

void pfi_backdrop_free(pf_context *context, pfi_backdrop *backdrop)
{
    pfi_free(context, backdrop->drawn);
    pfi_free_aligned(context, backdrop->ring.pixels);
    *backdrop = (pfi_backdrop){0};
}

void pfi_backdrop_forget_all(pfi_backdrop *backdrop)
{
    memset(backdrop->drawn, 0, (size_t)backdrop->columns * (size_t)backdrop->rows);
}

/* The blocks that the ring holds, counted on past its edges instead of wrapping. */
static pfi_box blocks_held(const pfi_backdrop *backdrop)
{
    return pfi_box_moved((pfi_box){0, 0, backdrop->columns, backdrop->rows},
                         backdrop->origin.x >> PFI_BLOCK_SHIFT,
                         backdrop->origin.y >> PFI_BLOCK_SHIFT);
}

static pfi_box blocks_under(pfi_box pixels)
{
    return (pfi_box){pixels.left >> PFI_BLOCK_SHIFT, pixels.top >> PFI_BLOCK_SHIFT,
                     ((pixels.right - 1) >> PFI_BLOCK_SHIFT) + 1,
                     ((pixels.bottom - 1) >> PFI_BLOCK_SHIFT) + 1};
}

static void forget_blocks(pfi_backdrop *backdrop, pfi_box blocks)
{
    blocks = pfi_box_overlap(blocks, blocks_held(backdrop));
    for (int row = blocks.top; row < blocks.bottom && blocks.left < blocks.right; row++) {
        uint8_t *drawn = backdrop->drawn + pfi_floor_mod(row, backdrop->rows) * backdrop->columns;
        for (int column = blocks.left; column < blocks.right; column++)
            drawn[pfi_floor_mod(column, backdrop->columns)] = false;
    }
}

void pfi_backdrop_forget(pfi_backdrop *backdrop, pfi_box box)
{
    if (!pfi_box_empty(box))
        forget_blocks(backdrop,
                      blocks_under(pfi_box_moved(box, backdrop->origin.x, backdrop->origin.y)));
}

void pfi_backdrop_slide(pfi_backdrop *backdrop, pf_point slide)
{
    if (!slide.x && !slide.y)
        return;
    pfi_box old = blocks_held(backdrop);
    backdrop->origin.x -= slide.x;
    backdrop->origin.y -= slide.y;
    pfi_box now = blocks_held(backdrop);
    forget_blocks(backdrop, (pfi_box){now.left, now.top, old.left, now.bottom});
    forget_blocks(backdrop, (pfi_box){old.right, now.top, now.right, now.bottom});
    forget_blocks(backdrop, (pfi_box){now.left, now.top, now.right, old.top});
    forget_blocks(backdrop, (pfi_box){now.left, old.bottom, now.right, now.bottom});
    backdrop->origin.x = pfi_floor_mod(backdrop->origin.x, backdrop->columns * PFI_BLOCK_SIDE);
    backdrop->origin.y = pfi_floor_mod(backdrop->origin.y, backdrop->rows * PFI_BLOCK_SIDE);
}

static void fill_missing(pfi_backdrop *backdrop, pfi_box blocks, pf_point corner,
                         pfi_backdrop_fill_fn *fill, void *user)
{
    for (int row = blocks.top; row < blocks.bottom; row++) {
        uint8_t *drawn = backdrop->drawn + row * backdrop->columns;
        for (int column = blocks.left; column < blocks.right; column++) {
            int first = column;
            while (column < blocks.right && !drawn[column])
                drawn[column++] = true;
            if (column > first)
                fill(user, &backdrop->ring,
                     (pfi_box){first * PFI_BLOCK_SIDE, row * PFI_BLOCK_SIDE,
                               column * PFI_BLOCK_SIDE, (row + 1) * PFI_BLOCK_SIDE},
                     corner);
        }
    }
}

/* `part` is in the ring's coordinates, and does not wrap. */
PFI_INLINE void copy_part(pfi_backdrop *backdrop, const pfi_canvas *frame, pfi_box part,
                          pf_point corner, pfi_backdrop_fill_fn *fill, void *user)
{
    pfi_box blocks = blocks_under(part);
    const uint8_t *top = backdrop->drawn + blocks.top * backdrop->columns;
    const uint8_t *bottom = backdrop->drawn + (blocks.bottom - 1) * backdrop->columns;
    /* The corners are all the blocks that a small box has. */
    if (blocks.right - blocks.left > 2 || blocks.bottom - blocks.top > 2 ||
        !(top[blocks.left] & top[blocks.right - 1] & bottom[blocks.left] &
          bottom[blocks.right - 1]))
        fill_missing(backdrop, blocks, corner, fill, user);
    if (frame)
        frame->kernels->blit[PFI_OPAQUE](
            pfi_canvas_at(frame, part.left + corner.x, part.top + corner.y), frame->pitch,
            pfi_canvas_at(&backdrop->ring, part.left, part.top), backdrop->ring.pitch,
            part.right - part.left, part.bottom - part.top);
}

void pfi_backdrop_copy(pfi_backdrop *backdrop, const pfi_canvas *frame, const pfi_box *boxes,
                       int count, pfi_backdrop_fill_fn *fill, void *user)
{
    pfi_box ring = {0, 0, backdrop->columns * PFI_BLOCK_SIDE, backdrop->rows * PFI_BLOCK_SIDE};
    pf_point origin = backdrop->origin;
    for (int i = 0; i < count; i++) {
        pfi_box box = pfi_box_moved(boxes[i], origin.x, origin.y);
        pf_point first = {box.left < ring.right ? 0 : ring.right,
                          box.top < ring.bottom ? 0 : ring.bottom};
        if (box.right <= first.x + ring.right && box.bottom <= first.y + ring.bottom) {
            copy_part(backdrop, frame, pfi_box_moved(box, -first.x, -first.y),
                      (pf_point){first.x - origin.x, first.y - origin.y}, fill, user);
            continue;
        }
        for (int y = first.y; y < box.bottom; y += ring.bottom)
            for (int x = first.x; x < box.right; x += ring.right)
                copy_part(backdrop, frame, pfi_box_overlap(pfi_box_moved(box, -x, -y), ring),
                          (pf_point){x - origin.x, y - origin.y}, fill, user);
    }
}
