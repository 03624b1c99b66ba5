#include "import/pictures/pictures.h"

#include "base/files.h"
#include "base/memory.h"
#include "content/color.h"

#include <math.h>
#include <spng.h>
#include <stdlib.h>

typedef struct decoder {
    pf_context *context;
    const char *name;
    spng_ctx *png;
    struct spng_ihdr header;
} decoder;

static bool succeeded(const decoder *from, int error)
{
    return !error || pfi_fail(from->context, error == SPNG_EMEM ? PF_ERROR_MEMORY : PF_ERROR_FORMAT,
                              "%s: the PNG cannot be read: %s", from->name,
                              error == SPNG_IO_EOF ? "it is cut short" : spng_strerror(error));
}

/* The caller frees the result. */
static void *decode_as(const decoder *from, int format, int flags, size_t *size)
{
    if (!succeeded(from, spng_decoded_image_size(from->png, format, size)) ||
        !pfi_meter_charge(from->context, *size))
        return NULL;
    /* Where an interlaced picture has several pixels in a byte, libspng only sets bits. */
    void *samples = from->header.bit_depth < 8 ? pfi_alloc(from->context, *size, 1)
                                               : pfi_resize(from->context, NULL, *size, 1);
    if (samples && succeeded(from, spng_decode_image(from->png, samples, *size, format, flags)))
        return samples;
    pfi_free(from->context, samples);
    return NULL;
}

/* Of a picture with one sample to a pixel, and up to 8 bits in that. */
static uint8_t sample_at(const uint8_t *row, size_t x, size_t depth)
{
    size_t bit = x * depth;
    return (uint8_t)(row[bit / 8] >> (8 - depth - bit % 8) & ((1 << depth) - 1));
}

static bool fill_indexed(const decoder *from, const struct spng_plte *palette, pfi_image *image)
{
    struct spng_trns alphas;
    if (spng_get_trns(from->png, &alphas))
        alphas.n_type3_entries = 0;
    for (uint32_t i = 0; i < palette->n_entries; i++) {
        struct spng_plte_entry entry = palette->entries[i];
        image->palette[i] = PF_RGBA(entry.red, entry.green, entry.blue,
                                    i < alphas.n_type3_entries ? alphas.type3_alpha[i] : 255);
    }
    size_t size;
    uint8_t *packed = decode_as(from, SPNG_FMT_PNG, 0, &size);
    if (!packed)
        return false;
    uint8_t *index = image->indices;
    for (size_t y = 0; y < from->header.height; y++) {
        const uint8_t *row = packed + y * (size / from->header.height);
        for (size_t x = 0; x < from->header.width; x++)
            *index++ = sample_at(row, x, from->header.bit_depth);
    }
    pfi_free(from->context, packed);
    return true;
}

/* libspng takes ten times as long over these. */
static bool fill_grey(const decoder *from, pfi_image *image)
{
    struct spng_trns clear;
    bool has_clear = !spng_get_trns(from->png, &clear);
    unsigned white = (1U << from->header.bit_depth) - 1;
    pf_pixel greys[256];
    for (unsigned i = 0; i <= white; i++)
        greys[i] = has_clear && i == clear.gray ? 0 : PF_RGB(i * 255 / white * 0x010101);
    size_t size;
    uint8_t *packed = decode_as(from, SPNG_FMT_PNG, 0, &size);
    if (!packed)
        return false;
    pf_pixel *pixel = image->pixels;
    for (size_t y = 0; y < from->header.height; y++) {
        const uint8_t *row = packed + y * (size / from->header.height);
        for (size_t x = 0; x < from->header.width; x++)
            *pixel++ = greys[sample_at(row, x, from->header.bit_depth)];
    }
    pfi_free(from->context, packed);
    return true;
}

static bool fill_true_color(const decoder *from, pfi_image *image)
{
    if (from->header.color_type == SPNG_COLOR_TYPE_GRAYSCALE && from->header.bit_depth <= 8)
        return fill_grey(from, image);
    size_t size = (size_t)from->header.width * from->header.height * sizeof(pf_pixel);
    if (from->header.bit_depth == 16) { /* libspng would drop the low byte, where editors round */
        uint16_t *samples = decode_as(from, SPNG_FMT_RGBA16, SPNG_DECODE_TRNS, &size);
        if (!samples)
            return false;
        for (size_t i = 0; i < size / sizeof *samples; i++)
            ((uint8_t *)image->pixels)[i] = (uint8_t)((samples[i] + 128) / 257);
        pfi_free(from->context, samples);
    } else if (!succeeded(from, spng_decode_image(from->png, image->pixels, size, SPNG_FMT_RGBA8,
                                                  SPNG_DECODE_TRNS))) {
        return false;
    }
    pfi_picture_from_rgba(image);
    return true;
}

static pfi_image *decode(decoder *from, const void *bytes, size_t size)
{
    struct spng_plte palette = {0};
    size_t metadata = (size_t)fmin((double)from->context->settings.max_load_bytes / 8, INT32_MAX);
    if (!succeeded(from, from->png ? spng_set_png_buffer(from->png, bytes, size) : SPNG_EMEM) ||
        !succeeded(from, spng_set_chunk_limits(from->png, metadata, metadata)) ||
        !succeeded(from, spng_get_ihdr(from->png, &from->header)))
        return NULL;
    bool indexed = from->header.color_type == SPNG_COLOR_TYPE_INDEXED;
    if (indexed && !succeeded(from, spng_get_plte(from->png, &palette)))
        return NULL;
    pfi_image *image = pfi_image_new(from->context, from->header.width, from->header.height,
                                     (int)palette.n_entries, from->name);
    if (!image ||
        (image->palette ? fill_indexed(from, &palette, image) : fill_true_color(from, image)))
        return image;
    pf_image_release(&image->record);
    return NULL;
}

pfi_image *pfi_png_decode(pf_context *context, const void *bytes, size_t size, const char *name)
{
    decoder from = {.context = context, .name = name, .png = spng_ctx_new(0)};
    pfi_image *image = decode(&from, bytes, size);
    spng_ctx_free(from.png);
    return image;
}

static void straight_row(const pf_image *image, int y, uint8_t *rgba)
{
    size_t at = (size_t)y * (size_t)image->width;
    for (int x = 0; x < image->width; x++, at++) {
        pf_color color = image->pixels ? pfi_unpremultiply(image->pixels[at])
                                       : image->palette[image->indices[at]];
        *rgba++ = (uint8_t)(color >> 16);
        *rgba++ = (uint8_t)(color >> 8);
        *rgba++ = (uint8_t)color;
        *rgba++ = (uint8_t)(color >> 24);
    }
}

/* Gives libspng's error, or 0. `row` has room for one row. */
static int encode(spng_ctx *png, const pf_image *image, uint8_t *row)
{
    struct spng_ihdr header = {.width = (uint32_t)image->width,
                               .height = (uint32_t)image->height,
                               .bit_depth = 8,
                               .color_type = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA};
    int error = png ? spng_set_option(png, SPNG_ENCODE_TO_BUFFER, 1) : SPNG_EMEM;
    if (!error)
        error = spng_set_ihdr(png, &header);
    if (!error)
        error = spng_encode_image(png, NULL, 0, SPNG_FMT_PNG,
                                  SPNG_ENCODE_PROGRESSIVE | SPNG_ENCODE_FINALIZE);
    for (int y = 0; !error && y < image->height; y++) {
        straight_row(image, y, row);
        error = spng_encode_row(png, row, (size_t)image->width * 4);
    }
    return error == SPNG_EOI ? 0 : error;
}

bool pf_image_save_png(const pf_image *image, const char *path)
{
    pf_context *context = image ? pfi_image_of(image)->context : NULL;
    if (!image || !path) {
        pfi_report_missing(context, "pf_image_save_png", "path");
        return false;
    }
    uint8_t *row = pfi_alloc(context, (size_t)image->width, 4);
    if (!row)
        return false;
    spng_ctx *png = spng_ctx_new(SPNG_CTX_ENCODER);
    int error = encode(png, image, row);
    size_t size = 0;
    void *bytes = error ? NULL : spng_get_png_buffer(png, &size, &error);
    spng_ctx_free(png);
    pfi_free(context, row);
    if (!bytes)
        return pfi_fail(context, PF_ERROR_MEMORY, "%s: the PNG cannot be made: %s", path,
                        spng_strerror(error));
    error = context->settings.file_write(context->settings.user, path, bytes, size);
    free(bytes);
    return !error || pfi_file_fail(context, path, error);
}
