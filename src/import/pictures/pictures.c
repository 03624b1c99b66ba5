#include "import/pictures/pictures.h"

#include "base/files.h"
#include "base/memory.h"
#include "content/color.h"
#include "content/importers.h"
#include "import/aseprite/aseprite.h"

#include <limits.h>
#include <stb_image.h>
#include <stdlib.h>
#include <string.h>

/* The formats that stb_image reads for us. It knows more, but is not safe on bad files of them. */
typedef struct format {
    const char *name, *signature;
    int most_pixels_a_byte;
} format;

static const format stb_formats[] = {
    {"JPEG", "\xff\xd8\xff", 1024}, {"GIF", "GIF8", 4096}, {"BMP", "BM", 8}};

enum {
    SMALL_PICTURE = 1 << 22 /* pixels, which take no time to decode even if they are not there */
};

static size_t area_of(const pfi_image *image)
{
    return (size_t)image->record.width * (size_t)image->record.height;
}

void pfi_picture_from_rgba(pfi_image *image)
{
    for (pf_pixel *pixel = image->pixels, *end = pixel + area_of(image); pixel < end; pixel++) {
        const uint8_t *bytes = (const uint8_t *)pixel;
        *pixel = pfi_premultiply(PF_RGBA(bytes[0], bytes[1], bytes[2], bytes[3]));
    }
}

void pfi_picture_clear_color(pfi_image *image, pf_color key)
{
    uint32_t *colors = image->palette ? image->palette : image->pixels;
    size_t count = image->palette ? (size_t)image->record.palette_size : area_of(image);
    for (size_t i = 0; i < count; i++)
        colors[i] = colors[i] == key ? 0 : colors[i];
}

/* From memory, stb_image takes what a short file lacks for zeros. This notices that it asked. */
typedef struct stream {
    const char *bytes;
    size_t size, at;
    bool overrun;
} stream;

static int stream_read(void *user, char *buffer, int wanted)
{
    stream *from = user;
    size_t count = from->size - from->at < (size_t)wanted ? from->size - from->at : (size_t)wanted;
    memcpy(buffer, from->bytes + from->at, count);
    from->at += count;
    from->overrun |= wanted && !count;
    return (int)count;
}

static void stream_skip(void *user, int count)
{
    stream *from = user;
    from->at = (size_t)count < from->size - from->at ? from->at + (size_t)count : from->size;
}

static int stream_ended(void *user)
{
    const stream *from = user;
    return from->at == from->size;
}

static pfi_image *refuse(pf_context *context, const char *name, const format *kind,
                         const char *cause)
{
    pfi_report(context, PF_ERROR_FORMAT, "%s: the %s cannot be read: %s", name, kind->name, cause);
    return NULL;
}

/* What a BMP's header says, where stb_image and editors part ways. All zero for other formats. */
typedef struct bmp_kind {
    bool run_length, os2_palette; /* it cannot read the one, and misreads the other */
    bool spare_byte;              /* it would take that for alpha */
} bmp_kind;

static bmp_kind bmp_kind_of(stream from)
{
    const uint8_t *bytes = (const uint8_t *)from.bytes;
    if (from.size < 34 || memcmp(bytes, "BM", 2) != 0)
        return (bmp_kind){0};
    int header_size = bytes[14];
    if (header_size == 12)
        return (bmp_kind){.os2_palette = bytes[24] <= 8};
    int depth = bytes[28];
    int compression = bytes[30];
    return (bmp_kind){.run_length = compression == 1 || compression == 2,
                      .spare_byte = header_size == 40 && depth == 32 && compression == 0};
}

static pfi_image *decode_with_stb(pf_context *context, stream from, const format *kind,
                                  const char *name)
{
    bmp_kind bmp = bmp_kind_of(from);
    if (bmp.run_length || bmp.os2_palette)
        return refuse(context, name, kind,
                      bmp.run_length ? "RLE compression is not supported; save it as a PNG"
                                     : "an OS/2 palette is not supported; save it as a PNG");
    int width = 0;
    int height = 0;
    if (!stbi_info_from_memory((const stbi_uc *)from.bytes,
                               from.size < INT_MAX ? (int)from.size : INT_MAX, &width, &height,
                               NULL))
        return refuse(context, name, kind, "it is damaged, or of a kind that is not supported");
    int64_t rows = llabs(height); /* a BMP that runs from the top down has a negative height */
    if (!pfi_image_size_allowed(context, width, rows, name))
        return NULL;
    if ((width * rows - SMALL_PICTURE) / kind->most_pixels_a_byte > (int64_t)from.size)
        return refuse(context, name, kind, "it is cut short");

    if (!pfi_meter_charge(context, 4 * (uint64_t)(width * rows))) /* for stb_image's own copy */
        return NULL;

    const stbi_io_callbacks callbacks = {stream_read, stream_skip, stream_ended};
    stbi_uc *rgba = stbi_load_from_callbacks(&callbacks, &from, &width, &height, NULL, 4);
    pfi_image *image = from.overrun ? refuse(context, name, kind, "it is cut short")
                       : !rgba      ? refuse(context, name, kind, "it is damaged")
                                    : pfi_image_new(context, width, height, 0, name);
    if (image) {
        for (size_t i = 0; bmp.spare_byte && i < area_of(image); i++)
            rgba[4 * i + 3] = 255;
        memcpy(image->pixels, rgba, area_of(image) * sizeof(pf_pixel));
        pfi_picture_from_rgba(image);
    }
    stbi_image_free(rgba);
    return image;
}

static bool starts_with(const void *bytes, size_t size, const char *signature)
{
    return size >= strlen(signature) && memcmp(bytes, signature, strlen(signature)) == 0;
}

static const format *stb_format_of(const void *bytes, size_t size)
{
    for (size_t i = 0; i < PFI_COUNT(stb_formats); i++)
        if (starts_with(bytes, size, stb_formats[i].signature))
            return &stb_formats[i];
    return NULL;
}

bool pfi_is_picture(const void *bytes, size_t size)
{
    return starts_with(bytes, size, "\x89PNG") || stb_format_of(bytes, size);
}

pfi_image *pfi_picture_decode(pf_context *context, const void *bytes, size_t size, const char *name)
{
    if (pfi_is_aseprite(bytes, size))
        return pfi_aseprite_first_frame(context, bytes, size, name);
    const format *kind = stb_format_of(bytes, size);
    if (kind)
        return decode_with_stb(context, (stream){.bytes = bytes, .size = size}, kind, name);
    if (pfi_is_picture(bytes, size))
        return pfi_png_decode(context, bytes, size, name);
    pfi_report(context, PF_ERROR_FORMAT, "%s: %s", name,
               size ? "not a PNG, JPEG, GIF or BMP picture" : "the file is empty");
    return NULL;
}

pfi_image *pfi_picture_read(pf_context *context, const char *path)
{
    pfi_file file;
    if (!pfi_file_open(context, path, &file))
        return NULL;
    char *bytes = pfi_file_read_all(&file);
    pfi_file_close(&file);
    pfi_image *image = bytes ? pfi_picture_decode(context, bytes, (size_t)file.size, path) : NULL;
    pfi_free(context, bytes);
    return image;
}

const pf_image *pfi_import_image(pf_context *context, const char *path)
{
    pfi_image *image = pfi_picture_read(context, path);
    return image ? &image->record : NULL;
}
