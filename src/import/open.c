/* The calls that read an editor's file, and which importer each goes to. */
#include "base/files.h"
#include "content/importers.h"
#include "content/sound/sound.h"
#include "import/aseprite/aseprite.h"
#include "import/fonts/fonts.h"
#include "import/ldtk/ldtk.h"
#include "import/pictures/pictures.h"
#include "import/text.h"
#include "import/tiled/tiled.h"

enum {
    START_SIZE = 4096
};

/* What it cannot read is NULL. With no `identify`, its files are all of one kind. */
typedef struct importer {
    const char *noun;
    pf_file_kind kind;
    pf_file_kind (*identify)(pfi_load *load, const char *path);
    const pf_map *(*map)(pfi_load *load, const char *path);
    const pf_map *(*object)(pfi_load *load, const char *path); /* of a template */
    const pf_tileset *(*tileset)(pfi_load *load, const char *path);
    void (*world)(pfi_load *load, pfi_editor_world *world);
} importer;

static const importer tiled = {.identify = pfi_tiled_identify,
                               .map = pfi_tiled_map,
                               .object = pfi_tiled_template,
                               .tileset = pfi_tiled_tileset,
                               .world = pfi_tiled_world};
static const importer ldtk = {"an LDtk project", .identify = pfi_ldtk_identify, .map = pfi_ldtk_map,
                              .world = pfi_ldtk_world};
static const importer aseprite = {"an Aseprite sprite", PF_FILE_TILESET,
                                  .tileset = pfi_aseprite_tileset};
static const importer sheet = {"a sprite sheet", PF_FILE_TILESET, .tileset = pfi_aseprite_sheet};
static const importer picture = {"a picture", .kind = PF_FILE_PICTURE};

static pf_file_kind explain_no_font(pfi_load *load, const char *path)
{
    pf_font_release(pfi_import_font(load->context, path));
    return PF_FILE_NONE;
}

static const importer no_font = {"named as a font", .identify = explain_no_font};
static const importer font = {"a font", .kind = PF_FILE_FONT};
static const importer sound = {"a sound", .kind = PF_FILE_SOUND};

/* NULL if no key tells. */
static const importer *importer_of_keys(const char *text)
{
    return pfi_ldtk_starts(text)             ? &ldtk
           : pfi_aseprite_sheet_starts(text) ? &sheet
           : pfi_tiled_json_starts(text)     ? &tiled
                                             : NULL;
}

/* Editors put a key that tells near the start, but a tool may have moved it anywhere. */
static const importer *importer_of_json(const pfi_file *file, const char *start)
{
    const importer *from = importer_of_keys(start);
    if (from || file->size <= START_SIZE || file->size > file->context->settings.max_json_bytes)
        return from;
    char *whole = pfi_file_read_all(file);
    from = whole ? importer_of_keys(pfi_text_start(whole)) : NULL;
    pfi_free(file->context, whole);
    return from;
}

static const importer *importer_of_file(const pfi_file *file)
{
    char start[START_SIZE + 1] = "";
    size_t size = file->size < START_SIZE ? (size_t)file->size : START_SIZE;
    if (!pfi_file_read(file, 0, start, size))
        return NULL;
    if (pfi_is_aseprite(start, size))
        return &aseprite;
    if (pfi_is_picture(start, size))
        return &picture;
    if (pfi_is_font(start, size))
        return &font;
    if (pfi_is_sound(file->path, start, size))
        return &sound;
    if (pfi_path_has_extension(file->path, "ttf otf ttc fnt"))
        return &no_font;
    const char *text = pfi_text_start(start);
    return *text == '{' ? importer_of_json(file, text) : NULL;
}

/* What is unknown goes to Tiled's, which explains. */
static const importer *importer_of(pf_context *context, const char *path)
{
    if (pfi_ldtk_named(path))
        return &ldtk;
    pfi_file file;
    if (!pfi_file_open(context, path, &file))
        return &tiled;
    const importer *from = importer_of_file(&file);
    pfi_file_close(&file);
    return from ? from : &tiled;
}

static void *refuse(pf_context *context, const char *path, const importer *from, const char *wanted)
{
    pfi_report(context, PF_ERROR_FORMAT, "%s: this is %s, not a %s", path, from->noun, wanted);
    return NULL;
}

pf_file_kind pfi_import_identify(pf_context *context, const char *path)
{
    pfi_load load = pfi_load_begin(context, NULL);
    const importer *from = importer_of(context, path);
    pf_file_kind kind = from->identify ? from->identify(&load, path) : from->kind;
    return pfi_load_end(&load) ? kind : PF_FILE_NONE;
}

static const pf_map *end_with_map(pfi_load *load, const pf_map *map)
{
    if (pfi_load_end(load))
        return map;
    pf_map_release(map);
    return NULL;
}

static const pf_map *load_alone(pf_context *context, const char *path, bool as_template)
{
    pfi_shelf shelf = pfi_shelf_new(context);
    pfi_load load = pfi_load_begin(context, &shelf);
    const importer *from = importer_of(context, path);
    const pf_map *(*read)(pfi_load *, const char *) = as_template ? from->object : from->map;
    const pf_map *map =
        end_with_map(&load, read ? read(&load, path)
                                 : refuse(context, path, from, as_template ? "template" : "map"));
    pfi_shelf_free(&shelf);
    return map;
}

const pf_map *pfi_import_map(pf_context *context, const char *path)
{
    return load_alone(context, path, false);
}

const pf_map *pfi_import_template(pf_context *context, const char *path)
{
    return load_alone(context, path, true);
}

const pf_tileset *pfi_import_tileset(pf_context *context, const char *path)
{
    pfi_shelf shelf = pfi_shelf_new(context);
    pfi_load load = pfi_load_begin(context, &shelf);
    const importer *from = importer_of(context, path);
    const pf_tileset *tileset =
        from->tileset ? from->tileset(&load, path) : refuse(context, path, from, "tileset");
    pfi_shelf_free(&shelf);
    if (pfi_load_end(&load))
        return tileset;
    pf_tileset_release(tileset);
    return NULL;
}

const pf_world *pfi_import_world(pf_context *context, const char *path)
{
    pfi_editor_world *world = pfi_alloc(context, 1, sizeof *world);
    if (!world)
        return NULL;
    world->arena.context = context;
    world->shelf = pfi_shelf_new(context);
    pfi_load load = pfi_load_begin(context, &world->shelf);
    world->record.path = pfi_arena_string(&world->arena, path);
    const importer *from = importer_of(context, path);
    if (!from->world)
        refuse(context, path, from, "map or world");
    else if (world->record.path)
        from->world(&load, world);
    world->record.entries = world->entries.items;
    world->record.entry_count = (int)world->entries.count;
    if (pfi_load_end(&load))
        return &world->record;
    pfi_import_world_release(&world->record);
    return NULL;
}

const pf_map *pfi_import_world_map(const pf_world *world, int index)
{
    pfi_editor_world *inside = (pfi_editor_world *)world;
    pfi_load load = pfi_load_begin(inside->arena.context, &inside->shelf);
    const pf_map *map = end_with_map(&load, inside->load_map(inside, &load, world->entries[index]));
    pfi_shelf_trim(&inside->shelf);
    return map;
}

void pfi_import_world_release(const pf_world *world)
{
    pfi_editor_world *inside = (pfi_editor_world *)world;
    if (!inside)
        return;
    pf_context *context = inside->arena.context;
    if (inside->project)
        inside->free_project(inside->project);
    pfi_shelf_free(&inside->shelf);
    pfi_free(context, inside->entries.items);
    pfi_arena_free(&inside->arena);
    pfi_free(context, inside);
}

bool pfi_import_parts(const pf_world *world, pfi_part_fn *visit, void *user)
{
    pfi_editor_world *inside = (pfi_editor_world *)world;
    return !inside->list_parts || inside->list_parts(inside, visit, user);
}
