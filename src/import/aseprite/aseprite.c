#include "import/aseprite/aseprite.h"

#include "base/files.h"
#include "import/aseprite/sprite.h"

#include <string.h>

bool pfi_is_aseprite(const void *bytes, size_t size)
{
    return size >= 6 && memcmp((const char *)bytes + 4, "\xe0\xa5", 2) == 0;
}

pfi_image *pfi_aseprite_first_frame(pf_context *context, const void *bytes, size_t size,
                                    const char *name)
{
    pfi_ase_sprite sprite;
    pfi_image *image =
        pfi_ase_parse(&sprite, context, bytes, size, name) ? pfi_ase_draw(&sprite, 1, 1) : NULL;
    pfi_ase_free(&sprite);
    return image;
}

static const pf_tileset *tileset_of(pfi_load *load, pfi_ase_sprite *sprite)
{
    int count = (int)sprite->frames.count;
    pf_point size = {sprite->width, sprite->height};
    pfi_image *image = pfi_ase_draw(sprite, count, pfi_sheet_columns(count, size));
    if (!image)
        return NULL;
    const pf_tileset *tileset = pfi_sheet_tileset(load, &sprite->sheet, sprite->name, image, size);
    pf_image_release(&image->record);
    return tileset;
}

const pf_tileset *pfi_aseprite_tileset(pfi_load *load, const char *path)
{
    pfi_file file;
    if (!pfi_file_open(load->context, path, &file))
        return NULL;
    char *bytes = pfi_file_read_all(&file);
    pfi_file_close(&file);
    if (!bytes)
        return NULL;
    pfi_ase_sprite sprite;
    const pf_tileset *tileset =
        pfi_ase_parse(&sprite, load->context, bytes, (size_t)file.size, path)
            ? tileset_of(load, &sprite)
            : NULL;
    pfi_ase_free(&sprite);
    pfi_free(load->context, bytes);
    return tileset;
}
