/* The pictures of a BMFont, which may hold their letters in any channel. */
#include "base/files.h"
#include "import/fonts/bmfont.h"
#include "import/pictures/pictures.h"

#include <stb_image.h>
#include <string.h>

/* What `alphaChnl` may say. */
enum {
    GLYPH_AND_OUTLINE = 2,
    ALWAYS_ZERO = 3
};

static uint32_t coverage(const pfi_bmfont *builder, uint32_t level)
{
    if (builder->alpha_content != GLYPH_AND_OUTLINE)
        return level * 0x01010101U;
    /* The lower half of the range fades a black outline in, and the upper the letter over it. */
    return level < 128 ? 2 * level << 24 : 0xff000000U | (2 * level - 255) * 0x010101U;
}

/* For TGA, which is BMFont's own default, and for channels that premultiplying would spoil. */
static pfi_image *decode_channels(const pfi_bmfont *builder, const pfi_font_file *page, int channel)
{
    const stbi_uc *bytes = (const stbi_uc *)page->bytes;
    int size = page->size < INT32_MAX ? (int)page->size : INT32_MAX;
    int width;
    int height;
    int channels;
    stbi_uc *rgba = NULL;
    if (stbi_info_from_memory(bytes, size, &width, &height, &channels)) {
        if (!pfi_image_size_allowed(page->context, width, height, page->path))
            return NULL;
        rgba = stbi_load_from_memory(bytes, size, &width, &height, &channels, 4);
    }
    if (!rgba) {
        pfi_report(page->context, PF_ERROR_FORMAT, "%s: not a whole PNG, TGA, JPEG, GIF or BMP",
                   page->path);
        return NULL;
    }
    pfi_image *image = pfi_image_new(page->context, width, height, 0, page->path);
    size_t area = (size_t)width * (size_t)height;
    if (image && (builder->packed || builder->alpha_content == ALWAYS_ZERO)) {
        for (size_t i = 0; i < area; i++)
            image->pixels[i] =
                coverage(builder, rgba[4 * i + (builder->packed ? (size_t)channel : 0)]);
    } else if (image) {
        memcpy(image->pixels, rgba, 4 * area);
        pfi_picture_from_rgba(image);
    }
    stbi_image_free(rgba);
    return image;
}

/* Whether it is all opaque greys on black, as a page of 8 bits is. */
static bool is_mask(const pf_image *image)
{
    bool has_black = false;
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++) {
            pf_pixel pixel = pfi_image_pixel_at(image, x, y);
            if (pixel != PF_RGB((pixel & 255) * 0x010101U))
                return false;
            has_black |= pixel == PF_RGB(0);
        }
    return has_black;
}

static const pf_image *from_mask(const pfi_bmfont *builder, const pf_image *mask, const char *path)
{
    pfi_image *image = pfi_image_new(builder->file->context, mask->width, mask->height, 0, path);
    pf_pixel *to = image ? image->pixels : NULL;
    for (int y = 0; to && y < mask->height; y++)
        for (int x = 0; x < mask->width; x++)
            *to++ = coverage(builder, pfi_image_pixel_at(mask, x, y) & 255);
    pf_image_release(mask);
    return image ? &image->record : NULL;
}

static const pf_image *read_page(const pfi_bmfont *builder, const char *path, int channel)
{
    pf_context *context = builder->file->context;
    pfi_file file;
    if (!pfi_file_open(context, path, &file))
        return NULL;
    pfi_font_file page = {context, path, pfi_file_read_all(&file), (size_t)file.size};
    pfi_file_close(&file);
    if (!page.bytes)
        return NULL;
    bool plain = !builder->packed && builder->alpha_content != ALWAYS_ZERO &&
                 pfi_is_picture(page.bytes, page.size);
    pfi_image *image = plain ? pfi_picture_decode(context, page.bytes, page.size, path)
                             : decode_channels(builder, &page, channel);
    pfi_free(context, page.bytes);
    if (!image)
        return NULL;
    return is_mask(&image->record) ? from_mask(builder, &image->record, path) : &image->record;
}

const pf_image *pfi_bmfont_page(const pfi_bmfont *builder, const char *path, int channel)
{
    pf_context *context = builder->file->context;
    pfi_hold_errors(context);
    const pf_image *image = read_page(builder, path, channel);
    if (!image)
        pfi_place_error(context, builder->file->path, 0);
    pfi_release_errors(context);
    return image;
}
