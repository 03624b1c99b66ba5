/* Pictures: loading, making and saving them. An image never changes once made, and whatever uses it
 * keeps it alive. */
#ifndef PLAYFIELD_IMAGE_H
#define PLAYFIELD_IMAGE_H

#include "context.h"

PF_BEGIN_API

/* A record: a picture. Exactly one of `pixels` and `indices` is set; rows follow each other with no
 * gap. */
typedef struct pf_image {
    int width, height;
    const pf_pixel *pixels;
    const uint8_t *indices;
    const pf_color *palette; /* 256 colours if indexed, of which the unused are transparent */
    int palette_size;
} pf_image;

/* The most pixels on a side of an image. */
#define PF_MAX_IMAGE_SIDE 32768

/* A picture in memory. Give one of `colors`, `pixels` and `indices`. */
typedef struct pf_image_desc {
    int width, height;
    int pitch; /* pixels from one row to the next; default: the width */
    const pf_color *colors;
    const pf_pixel *pixels;
    const uint8_t *indices;
    const pf_color *palette; /* with `indices` */
    int palette_size;        /* 1 to 256 */
} pf_image_desc;

/* Makes an image with a copy of the pixels. The caller releases the result. Fails if the descriptor
 * is incomplete, or the size is past a limit. */
#define pf_image_create(context, ...)                                                              \
    pf_image_create_sized((context), (__VA_ARGS__), sizeof(pf_image_desc))
PF_API const pf_image *pf_image_create_sized(pf_context *context, const pf_image_desc *desc,
                                             size_t desc_size);

/* Reads a PNG, JPEG or BMP, or the first frame of a GIF or an Aseprite file. A PNG with a palette
 * stays indexed. The caller releases the result. */
PF_API const pf_image *pf_image_load(pf_context *context, const char *path);

/* Writes a PNG with straight alpha. On failure an existing file is left as it was. */
PF_API bool pf_image_save_png(const pf_image *image, const char *path);

/* Gives up the caller's hold on the image. */
PF_API void pf_image_release(const pf_image *image);

PF_END_API

#endif
