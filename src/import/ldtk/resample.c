#include "import/ldtk/resample.h"

#include "base/numbers.h"
#include "content/color.h"

/* The source's pixel for one of `size`, or -1. */
static int source_of(const pfi_stretch *axis, int pixel, int size, int source_size)
{
    double along = (pixel + 0.5 - axis->at) / axis->scale;
    double middle = axis->length - axis->before - axis->after;
    if (axis->repeat && axis->after && pixel >= size - axis->after)
        along += axis->length - size;
    else if (axis->repeat && (!axis->before || pixel >= axis->before))
        along = middle > 0 ? along - floor((along - axis->before) / middle) * middle : -1;
    if (!(along >= 0 && along < axis->length))
        return -1;
    int source = pfi_floor(axis->start + (axis->flip ? axis->length - along : along));
    return source < source_size ? source : -1;
}

static pf_pixel pixel_at(const pf_image *image, int x, int y)
{
    return x < 0 || y < 0 ? 0
                          : pfi_image_pixel(image, (size_t)y * (size_t)image->width + (size_t)x);
}

bool pfi_resample(const pf_image *from, const pfi_stretch axes[2], uint32_t alpha, pfi_image *to,
                  pf_rect rect)
{
    bool shows = false;
    int columns[256]; /* of a strip, since finding one costs more than all else */
    for (int left = 0, width; left < rect.width; left += width) {
        width = pfi_min(rect.width - left, (int)PFI_COUNT(columns));
        for (int x = 0; x < width; x++)
            columns[x] = source_of(&axes[0], left + x, rect.width, from->width);
        for (int y = 0; y < rect.height && (to || !shows); y++) {
            int row = source_of(&axes[1], y, rect.height, from->height);
            size_t start =
                to ? (size_t)(rect.y + y) * (size_t)to->record.width + (size_t)(rect.x + left) : 0;
            for (int x = 0; x < width; x++) {
                pf_pixel pixel = pfi_scale_channels(pixel_at(from, columns[x], row), alpha);
                shows |= pixel != 0;
                if (to)
                    to->pixels[start + (size_t)x] = pixel;
            }
        }
    }
    return shows;
}

const pf_image *pfi_resampled(pf_context *context, const pf_image *from, const pfi_stretch axes[2],
                              pf_point size, const char *name)
{
    pfi_image *image = pfi_image_new(context, size.x, size.y, 0, name);
    if (!image)
        return NULL;
    pfi_resample(from, axes, 255, image, (pf_rect){0, 0, size.x, size.y});
    return &image->record;
}
