#include "import/load.h"

#include "content/image.h"
#include "content/tileset.h"
#include "import/pictures/pictures.h"

#include <stdio.h>
#include <string.h>

enum {
    MAX_WARNINGS = 100
};

pfi_shelf pfi_shelf_new(pf_context *context)
{
    return (pfi_shelf){{.arena.context = context}, {.arena.context = context}};
}

void pfi_shelf_trim(pfi_shelf *shelf)
{
    for (size_t i = 0; i < shelf->tilesets.entries.count; i++) {
        pfi_named *one = &shelf->tilesets.entries.items[i];
        if (one->thing && pfi_tileset_of(one->thing)->holders == 1) {
            pf_tileset_release(one->thing);
            one->thing = NULL;
        }
    }
    for (size_t i = 0; i < shelf->images.entries.count; i++) {
        pfi_named *one = &shelf->images.entries.items[i];
        if (one->thing && ((const pfi_image *)one->thing)->holders == 1) {
            pf_image_release(one->thing);
            one->thing = NULL;
        }
    }
}

void pfi_shelf_free(pfi_shelf *shelf)
{
    for (size_t i = 0; i < shelf->tilesets.entries.count; i++)
        pf_tileset_release(shelf->tilesets.entries.items[i].thing);
    for (size_t i = 0; i < shelf->images.entries.count; i++)
        pf_image_release(shelf->images.entries.items[i].thing);
    pfi_names_free(&shelf->tilesets);
    pfi_names_free(&shelf->images);
}

pfi_load pfi_load_begin(pf_context *context, pfi_shelf *shelf)
{
    pfi_hold_errors(context);
    return (pfi_load){.context = context, .shelf = shelf, .warnings.arena.context = context};
}

bool pfi_load_end(pfi_load *load)
{
    bool ok = pfi_release_errors(load->context);
    for (size_t i = 0; ok && i < load->warnings.entries.count; i++)
        pfi_log(load->context, PF_LOG_WARNING, "%s",
                (const char *)load->warnings.entries.items[i].thing);
    pfi_names_free(&load->warnings);
    return ok;
}

const pf_image *pfi_load_picture(pfi_load *load, const char *path, pf_color key)
{
    size_t size = strlen(path) + sizeof "aarrggbb";
    char *name = pfi_alloc(load->context, size, 1);
    if (!name)
        return NULL;
    snprintf(name, size, "%08lx%s", (unsigned long)key, path);
    const pf_image *image = pfi_image_retain(pfi_names_find(&load->shelf->images, name));
    pfi_image *read = image ? NULL : pfi_picture_read(load->context, path);
    if (read) {
        image = &read->record;
        if (key)
            pfi_picture_clear_color(read, key);
        if (pfi_names_add(&load->shelf->images, name, image))
            pfi_image_retain(image);
    }
    pfi_free(load->context, name);
    return image;
}

void pfi_load_warn(pfi_load *load, const char *path, int line, const char *cause)
{
    if (pfi_names_find(&load->warnings, cause))
        return;
    if (load->warnings.entries.count >= MAX_WARNINGS)
        cause = "further warnings are left out";
    if (load->warnings.entries.count > MAX_WARNINGS)
        return;
    char message[PFI_MESSAGE_SIZE];
    if (line)
        snprintf(message, sizeof message, "%s:%d: %s", path, line, cause);
    else
        snprintf(message, sizeof message, "%s: %s", path, cause);
    const char *copy = pfi_arena_string(&load->warnings.arena, message);
    if (copy)
        pfi_names_add(&load->warnings, cause, copy);
}
