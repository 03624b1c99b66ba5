/* Turning the bytes of a picture file into an image. */
#ifndef PFI_IMPORT_PICTURES_H
#define PFI_IMPORT_PICTURES_H

#include "content/image.h"

/* Whether a file that starts with these bytes claims to be a picture of a format that is read. */
bool pfi_is_picture(const void *bytes, size_t size);

/* Each error starts with `name`, or with the path. */
pfi_image *pfi_picture_decode(pf_context *context, const void *bytes, size_t size,
                              const char *name);
pfi_image *pfi_picture_read(pf_context *context, const char *path);

pfi_image *pfi_png_decode(pf_context *context, const void *bytes, size_t size, const char *name);

/* Makes transparent all that has this opaque colour, in an image that is not yet shared. */
void pfi_picture_clear_color(pfi_image *image, pf_color key);

/* Turns pixels that were filled with the bytes R, G, B and straight A into real ones. */
void pfi_picture_from_rgba(pfi_image *image);

#endif
