#include "content/image.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "content/color.h"

#include <string.h>

bool pfi_image_size_allowed(pf_context *context, int64_t width, int64_t height, const char *name)
{
    if (width < 1 || height < 1)
        return pfi_fail(context, PF_ERROR_ARGUMENT, "%s: a picture of %lldx%lld has no pixels",
                        name, (long long)width, (long long)height);
    if (width > PF_MAX_IMAGE_SIDE || height > PF_MAX_IMAGE_SIDE ||
        (uint64_t)(width * height) > context->settings.max_image_pixels)
        return pfi_fail(context, PF_ERROR_LIMIT,
                        "%s: a picture of %lldx%lld is past the limit of %d pixels a side and %llu "
                        "in all",
                        name, (long long)width, (long long)height, PF_MAX_IMAGE_SIDE,
                        (unsigned long long)context->settings.max_image_pixels);
    return true;
}

pfi_image *pfi_image_new(pf_context *context, int64_t width, int64_t height, int palette_size,
                         const char *name)
{
    if (!pfi_image_size_allowed(context, width, height, name) ||
        !pfi_meter_charge(context, (uint64_t)(width * height) * (palette_size > 0 ? 1 : 4)))
        return NULL;
    pfi_image *image = pfi_alloc(context, 1, sizeof *image);
    if (!image)
        return NULL;
    image->context = context;
    image->holders = 1;
    size_t area = (size_t)(width * height);
    if (palette_size > 0) {
        image->palette = pfi_alloc(context, 256, sizeof(pf_color));
        image->indices = image->palette ? pfi_resize(context, NULL, area, 1) : NULL;
    } else {
        image->pixels = pfi_resize(context, NULL, area + PFI_PIXEL_SLACK, sizeof(pf_pixel));
    }
    if (!image->pixels && !image->indices) {
        pf_image_release(&image->record);
        return NULL;
    }
    if (image->pixels)
        memset(image->pixels + area, 0, PFI_PIXEL_SLACK * sizeof(pf_pixel));
    image->record = (pf_image){(int)width,     (int)height,    image->pixels,
                               image->indices, image->palette, palette_size};
    return image;
}

void pfi_image_clear(pfi_image *image, int index)
{
    size_t area = (size_t)image->record.width * (size_t)image->record.height;
    if (image->indices)
        memset(image->indices, index, area);
    else
        memset(image->pixels, 0, area * sizeof(pf_pixel));
}

pf_pixel pfi_image_pixel(const pf_image *image, size_t at)
{
    return image->pixels ? image->pixels[at] : pfi_premultiply(image->palette[image->indices[at]]);
}

const pf_image *pfi_image_retain(const pf_image *image)
{
    if (image)
        pfi_image_of(image)->holders++;
    return image;
}

void pf_image_release(const pf_image *image)
{
    pfi_image *inside = pfi_image_of(image);
    if (!inside || --inside->holders)
        return;
    pfi_version_end(&inside->version);
    pfi_free(inside->context, inside->pixels);
    pfi_free(inside->context, inside->indices);
    pfi_free(inside->context, inside->palette);
    pfi_free(inside->context, inside);
}

/* The kernels count on no channel being above its alpha. */
static pf_pixel capped_at_alpha(pf_pixel pixel)
{
    pf_pixel capped = pixel & 0xff000000U;
    for (int shift = 0; shift < 24; shift += 8)
        capped |= (pf_pixel)pfi_min((int)(pixel >> shift & 255), (int)(pixel >> 24)) << shift;
    return capped;
}

static const char *fault_in(const pf_image_desc *desc)
{
    if (!!desc->colors + !!desc->pixels + !!desc->indices != 1)
        return "give exactly one of colors, pixels and indices";
    if (desc->pitch < desc->width)
        return "the pitch is less than the width";
    if (desc->indices && (!desc->palette || desc->palette_size < 1 || desc->palette_size > 256))
        return "indices need a palette of 1 to 256 colours";
    return NULL;
}

static void fill(pfi_image *image, const pf_image_desc *desc)
{
    size_t width = (size_t)desc->width;
    for (size_t y = 0; y < (size_t)desc->height; y++)
        for (size_t x = 0, from = y * (size_t)desc->pitch; x < width; x++, from++) {
            if (image->indices)
                image->indices[y * width + x] = desc->indices[from];
            else
                image->pixels[y * width + x] = desc->colors ? pfi_premultiply(desc->colors[from])
                                                            : capped_at_alpha(desc->pixels[from]);
        }
    if (image->palette)
        memcpy(image->palette, desc->palette, (size_t)desc->palette_size * sizeof(pf_color));
}

const pf_image *pf_image_create_sized(pf_context *context, const pf_image_desc *desc,
                                      size_t desc_size)
{
    if (!context)
        return NULL;
    pf_image_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    if (!given.pitch)
        given.pitch = given.width;
    const char *fault = fault_in(&given);
    if (fault) {
        pfi_report(context, PF_ERROR_ARGUMENT, "pf_image_create: %s", fault);
        return NULL;
    }
    pfi_image *image = pfi_image_new(context, given.width, given.height,
                                     given.indices ? given.palette_size : 0, "pf_image_create");
    if (!image)
        return NULL;
    fill(image, &given);
    return &image->record;
}
