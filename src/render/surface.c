#include "render/surface.h"

#include "content/image.h"

#include <string.h>

enum {
    LINE_PIXELS = 16
};

ptrdiff_t pfi_pitch_for(int width)
{
    /* An odd number of cache lines keeps a column of pixels from crowding a few cache sets. */
    ptrdiff_t lines = (width + PFI_PIXEL_SLACK + LINE_PIXELS - 1) / LINE_PIXELS;
    return (lines | 1) * LINE_PIXELS;
}

bool pfi_surface_init(pf_context *context, pfi_surface *surface, int width, int height)
{
    /* The rows are one long run, so sliding sideways only turns the slack after each row into the
     * start of the next. From the middle, the longest slide either way stays inside. */
    ptrdiff_t pitch = pfi_pitch_for(width);
    ptrdiff_t middle = (height / 2 + 1) * pitch;
    *surface = (pfi_surface){.pitch = pitch,
                             .start = middle,
                             .last_start = 2 * middle,
                             .width = width,
                             .height = height};
    surface->memory =
        pfi_alloc_aligned(context, (size_t)(2 * middle + height * pitch), sizeof(pf_pixel));
    return surface->memory;
}

void pfi_surface_free(pf_context *context, pfi_surface *surface)
{
    pfi_free_aligned(context, surface->memory);
    *surface = (pfi_surface){0};
}

void pfi_surface_slide(pfi_surface *surface, pf_point slide)
{
    ptrdiff_t step = slide.y * surface->pitch + slide.x;
    if (surface->start - step < 0 || surface->start - step > surface->last_start) {
        ptrdiff_t middle = surface->last_start / 2;
        memmove(surface->memory + middle, surface->memory + surface->start,
                (size_t)(surface->height * surface->pitch) * sizeof(pf_pixel));
        surface->start = middle;
    }
    surface->start -= step;
}

void pfi_surface_align(pfi_surface *surface)
{
    surface->start -= surface->start % LINE_PIXELS;
}
