/* Tells a game's own data from the files that are imported. Both may be JSON or XML. */
#include "base/files.h"
#include "content/importers.h"
#include "content/pack/writer.h"

#include <playfield/font.h>
#include <playfield/sound.h>

enum {
    LARGEST_DOUBTFUL_FILE = 4 << 20
};

static void say_nothing(void *user, pf_log_level level, const char *message)
{
    (void)user;
    (void)level;
    (void)message;
}

/* Whether a file's name says that it is an editor's, so that it must not pass for data. */
static bool is_named_as_content(const char *path)
{
    return pfi_path_has_extension(path, "tmx tmj tsx tsj tx tj world ldtk ldtkl ase aseprite "
                                        "png jpg jpeg gif bmp ttf otf ttc wav ogg");
}

static bool is_small(pf_context *quiet, const char *path)
{
    pfi_file file;
    if (!pfi_file_open(quiet, path, &file))
        return false;
    pfi_file_close(&file);
    return file.size <= LARGEST_DOUBTFUL_FILE;
}

/* Leaves any failure in the context. */
static void try_import(pf_context *quiet, const char *path, pf_file_kind kind)
{
    if (kind == PF_FILE_MAP || kind == PF_FILE_TEMPLATE)
        pf_map_release((kind == PF_FILE_MAP ? pfi_import_map : pfi_import_template)(quiet, path));
    else if (kind == PF_FILE_TILESET)
        pf_tileset_release(pfi_import_tileset(quiet, path));
    else if (kind == PF_FILE_PICTURE)
        pf_image_release(pfi_import_image(quiet, path));
    else if (kind == PF_FILE_FONT)
        pf_font_release(pfi_import_font(quiet, path));
    else if (kind == PF_FILE_SOUND)
        pf_sound_release(pf_sound_load(quiet, path));
    else
        pfi_import_world_release(pfi_import_world(quiet, path));
}

bool pfi_sort_file(pf_context *context, pfi_wanted file, pf_file_kind *kind, bool *as_data)
{
    pf_context quiet = *context;
    quiet.settings.log = say_nothing;
    quiet.error = PF_OK;
    *kind = pfi_import_identify(&quiet, file.path);
    bool plain_name = !is_named_as_content(file.path);
    bool doubtful =
        *kind != PF_FILE_NONE && plain_name && !file.may_be_main && is_small(&quiet, file.path);
    if (doubtful)
        try_import(&quiet, file.path, *kind);
    *as_data = doubtful || *kind == PF_FILE_NONE;
    if (quiet.error == PF_OK)
        return true;
    if (!plain_name || quiet.error == PF_ERROR_MEMORY || quiet.error == PF_ERROR_IO ||
        (quiet.error == PF_ERROR_NOT_FOUND && !doubtful))
        return pfi_fail(context, quiet.error, "%s", quiet.message);
    if (doubtful)
        pfi_log(context, PF_LOG_WARNING, "%s looks like %s, but goes in only as data: %s",
                file.path, pfi_kind_noun((int)*kind), quiet.message);
    *kind = PF_FILE_NONE;
    return true;
}
