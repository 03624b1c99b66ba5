/* What a build without the importers says of a loose file. */
#include "content/importers.h"

#ifndef PFI_HAVE_IMPORTERS

#include "base/files.h"
#include "content/image.h"

static void *refuse(pf_context *context, const char *path)
{
    pfi_file file;
    if (pfi_file_open(context, path, &file)) {
        pfi_file_close(&file);
        pfi_report(context, PF_ERROR_FORMAT,
                   "%s: this build has no importers, and reads only packs", path);
    }
    return NULL;
}

pf_file_kind pfi_import_identify(pf_context *context, const char *path)
{
    refuse(context, path);
    return PF_FILE_NONE;
}

const pf_image *pfi_import_image(pf_context *context, const char *path)
{
    return refuse(context, path);
}

const pf_tileset *pfi_import_tileset(pf_context *context, const char *path)
{
    return refuse(context, path);
}

const pf_font *pfi_import_font(pf_context *context, const char *path)
{
    return refuse(context, path);
}

const pf_map *pfi_import_map(pf_context *context, const char *path)
{
    return refuse(context, path);
}

const pf_map *pfi_import_template(pf_context *context, const char *path)
{
    return refuse(context, path);
}

const pf_world *pfi_import_world(pf_context *context, const char *path)
{
    return refuse(context, path);
}

bool pf_image_save_png(const pf_image *image, const char *path)
{
    return image &&
           pfi_fail(pfi_image_of(image)->context, PF_ERROR_PLATFORM,
                    "%s: this build has no importers, and cannot write a PNG", path ? path : "");
}

/* No world is ever imported, so these are only here to be linked. */

const pf_map *pfi_import_world_map(const pf_world *world, int index)
{
    (void)world;
    (void)index;
    return NULL;
}

bool pfi_import_parts(const pf_world *world, pfi_part_fn *visit, void *user)
{
    (void)world;
    (void)visit;
    (void)user;
    return false;
}

void pfi_import_world_release(const pf_world *world)
{
    (void)world;
}

#endif
