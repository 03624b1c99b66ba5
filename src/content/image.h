/* The inside of an image, for those that make one. */
#ifndef PFI_CONTENT_IMAGE_H
#define PFI_CONTENT_IMAGE_H

#include "content/lineage.h"
#include <playfield/image.h>

/* Kernels read whole vectors, so this many pixels may be read past the last of any picture. */
enum {
    PFI_PIXEL_SLACK = 16
};

typedef struct pfi_image {
    pf_image record;
    pf_context *context;
    size_t holders;
    uint64_t hash; /* 0 until it is asked for */
    pfi_version version;
    /* What the record points to, for its maker to fill in. */
    pf_pixel *pixels;
    uint8_t *indices;
    pf_color *palette;
} pfi_image;

/* Whether a picture of this size is within the limits. If not, the error starts with `name`. */
bool pfi_image_size_allowed(pf_context *context, int64_t width, int64_t height, const char *name);

/* Its pixels are not set yet. With a `palette_size` above 0 it is indexed, with a clear palette. */
pfi_image *pfi_image_new(pf_context *context, int64_t width, int64_t height, int palette_size,
                         const char *name);

/* Fills a new image with nothing, or with this index if it is indexed. */
void pfi_image_clear(pfi_image *image, int index);

/* `at` counts along the rows. */
pf_pixel pfi_image_pixel(const pf_image *image, size_t at);

static inline pfi_image *pfi_image_of(const pf_image *image)
{
    return (pfi_image *)image;
}

static inline pf_pixel pfi_image_pixel_at(const pf_image *image, int x, int y)
{
    return pfi_image_pixel(image, (size_t)y * (size_t)image->width + (size_t)x);
}

/* Takes another hold on an image, which may be NULL, and returns it. */
const pf_image *pfi_image_retain(const pf_image *image);

/* What has replaced an image, which may be NULL, or else itself: see lineage.h. */
static inline const pf_image *pfi_image_latest(const pf_image *image)
{
    return image ? pfi_version_latest(&pfi_image_of(image)->version, image) : NULL;
}

#endif
