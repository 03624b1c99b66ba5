/* The calls that load a file, which is loose or in a pack. */
#include "content/data.h"
#include "content/importers.h"
#include "content/pack/assets.h"
#include "content/pack/fonts.h"
#include "content/pack/packed_map.h"
#include "content/sound/sound.h"
#include "content/tileset.h"
#include "content/world.h"

typedef struct source {
    pfi_pack *pack; /* NULL if the file is loose */
    pfi_stored_file file;
    pfi_arena arena;
    bool metering;
} source;

/* False on failure. End the source either way. */
static bool begin(source *from, pf_context *context, const char *path, int kind, const char *caller)
{
    *from = (source){.arena.context = context};
    if (!context || !path) {
        pfi_report_missing(context, caller, "path");
        return false;
    }
    from->metering = pfi_meter_begin(context, path);
    const char *name = "";
    int other = kind == PF_FILE_WORLD ? PF_FILE_MAP : kind == PF_FILE_SOUND ? PF_FILE_NONE : kind;
    return pfi_pack_open(context, path, &from->pack, &name) &&
           (!from->pack || pfi_pack_find(from->pack, name, kind, other, &from->arena, &from->file));
}

static void end(source *from)
{
    pfi_arena_free(&from->arena);
    pfi_pack_release(from->pack);
    pfi_meter_end(from->arena.context, from->metering);
}

pf_file_kind pf_file_identify(pf_context *context, const char *path)
{
    source from;
    pf_file_kind kind = PF_FILE_NONE;
    if (begin(&from, context, path, PFI_ANY_KIND, __func__)) {
        kind = from.pack ? (pf_file_kind)from.file.kind : pfi_import_identify(context, path);
        if (from.pack && kind == PF_FILE_NONE)
            pfi_report(context, PF_ERROR_FORMAT, "%s: this was packed as data", from.file.name);
    }
    end(&from);
    return kind;
}

const pf_data *pf_data_load(pf_context *context, const char *path)
{
    source from;
    const pf_data *data = NULL;
    if (begin(&from, context, path, PF_FILE_NONE, __func__))
        data = from.pack ? pfi_pack_data(from.pack, &from.file) : pfi_data_read(context, path);
    end(&from);
    return data;
}

const pf_image *pf_image_load(pf_context *context, const char *path)
{
    source from;
    const pf_image *image = NULL;
    if (begin(&from, context, path, PF_FILE_PICTURE, __func__))
        image =
            from.pack ? pfi_pack_image(from.pack, from.file.body) : pfi_import_image(context, path);
    end(&from);
    return image;
}

const pf_tileset *pf_tileset_load(pf_context *context, const char *path)
{
    source from;
    const pf_tileset *tileset = NULL;
    if (begin(&from, context, path, PF_FILE_TILESET, __func__))
        tileset = from.pack ? pfi_pack_unshared_tileset(from.pack, from.file.body)
                            : pfi_import_tileset(context, path);
    end(&from);
    return pfi_tileset_share(tileset);
}

const pf_font *pf_font_load(pf_context *context, const char *path)
{
    source from;
    const pf_font *font = NULL;
    if (begin(&from, context, path, PF_FILE_FONT, __func__))
        font = from.pack ? pfi_pack_font(from.pack, &from.file) : pfi_import_font(context, path);
    end(&from);
    return font;
}

const pf_sound *pf_sound_load(pf_context *context, const char *path)
{
    source from;
    const pf_data *file = NULL;
    if (begin(&from, context, path, PF_FILE_SOUND, __func__))
        file = from.pack ? pfi_pack_data(from.pack, &from.file) : pfi_data_read(context, path);
    const pf_sound *sound = pfi_sound_read(context, file, path);
    end(&from);
    return sound;
}

const pf_map *pf_map_load(pf_context *context, const char *path)
{
    source from;
    const pf_map *map = NULL;
    if (begin(&from, context, path, PF_FILE_MAP, __func__))
        map = from.pack ? pfi_pack_map(from.pack, &from.file) : pfi_import_map(context, path);
    end(&from);
    return map;
}

const pf_map *pf_template_load(pf_context *context, const char *path)
{
    source from;
    const pf_map *map = NULL;
    if (begin(&from, context, path, PF_FILE_TEMPLATE, __func__))
        map = from.pack ? pfi_pack_map(from.pack, &from.file) : pfi_import_template(context, path);
    end(&from);
    return map;
}

const pf_world *pf_world_load(pf_context *context, const char *path)
{
    source from;
    const pf_world *world = NULL;
    if (begin(&from, context, path, PF_FILE_WORLD, __func__))
        world = from.pack ? pfi_pack_world(from.pack, &from.file) : pfi_loose_world(context, path);
    end(&from);
    return world;
}
