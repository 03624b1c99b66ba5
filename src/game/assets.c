#include "base/files.h"
#include "base/show.h"
#include "base/watch.h"
#include "content/font.h"
#include "content/image.h"
#include "content/sound/sound.h"
#include "content/tileset.h"
#include "game/asset_request.h"

static uint64_t key_of(const request *asked, const char *path)
{
    return pfi_hash_string(pfi_hash_string(asked->settings_hash, asked->kind->caller), path);
}

/* Takes a hold of its own on what another owner has, or else on what the file holds. */
static void share_or_load(const pf_game *game, const request *asked, pfi_asset *asset)
{
    const pfi_assets *assets = &game->sim->assets;
    pfi_arena arena = {.context = game->context};
    const char *file = pfi_game_path(game, &arena, asked->path);
    const pfi_asset *other = NULL;
    asset->file_key = file ? key_of(asked, file) : 0;
    for (size_t i = 0; file && !other && i < assets->count; i++)
        if (assets->items[i].file_key == asset->file_key)
            other = &assets->items[i];
    if (other)
        pfi_asset_share(game, asset, asked, other);
    else if (file)
        pfi_asset_load(game, asset, asked, file);
    pfi_arena_free(&arena);
}

static void let_go(pf_context *memory, const pfi_asset *asset)
{
    pfi_free(memory, asset->hold);
    pfi_free(memory, asset->recipe_hold);
}

static void release_font(void *font)
{
    pf_font_release(font);
}

static const void *fetch(const pf_game *game, const request *asked)
{
    if (!game || !asked->path) {
        pfi_report_missing(pf_game_context(game), asked->kind->caller, "path");
        return NULL;
    }
    pfi_assets *assets = &game->sim->assets;
    pf_context *memory = game->sim->cast.memory;
    pfi_asset asset = {.asked_key = key_of(asked, asked->path),
                       .owner = asked->owner ? asked->owner : pfi_game_owner(game),
                       .is_font = asked->kind->release == release_font};
    for (size_t i = 0; i < assets->count; i++) {
        const pfi_asset *held = &assets->items[i];
        if (held->asked_key == asset.asked_key && (!held->owner || held->owner == asset.owner))
            return held->resource;
    }
    share_or_load(game, asked, &asset);
    asset.hold =
        asset.resource ? pfi_heap_hold(memory, asset.resource, asked->kind->release) : NULL;
    if (asset.hold && PFI_PUSH(memory, *assets, asset))
        return asset.resource;
    let_go(memory, &asset);
    return NULL;
}

void pfi_assets_release(pf_game *game, uint32_t owner)
{
    pfi_assets *assets = &game->sim->assets;
    size_t kept = 0;
    for (size_t i = 0; i < assets->count; i++)
        if (assets->items[i].owner == owner)
            let_go(&game->heap.memory, &assets->items[i]);
        else
            assets->items[kept++] = assets->items[i];
    assets->count = kept;
}

static const void *load_image(const pf_game *game, const request *asked, const char *file)
{
    (void)asked;
    return pf_image_load(game->context, file);
}

static void retain_image(const void *image)
{
    pfi_image_retain(image);
}

static void release_image(void *image)
{
    pf_image_release(image);
}

const pf_image *pf_game_image(const pf_game *game, const char *path)
{
    static const asset_kind images = {"pf_game_image", load_image, retain_image, release_image};
    return fetch(
        game,
        &(request){.kind = &images, .path = path, .version_offset = offsetof(pfi_image, version)});
}

static const void *load_tileset(const pf_game *game, const request *asked, const char *file)
{
    (void)asked;
    return pf_tileset_load(game->context, file);
}

static void retain_tileset(const void *tileset)
{
    pfi_tileset_retain(tileset);
}

static void release_tileset(void *tileset)
{
    pf_tileset_release(tileset);
}

const pf_tileset *pf_game_tileset(const pf_game *game, const char *path)
{
    static const asset_kind tilesets = {"pf_game_tileset", load_tileset, retain_tileset,
                                        release_tileset};
    return fetch(game, &(request){.kind = &tilesets,
                                  .path = path,
                                  .version_offset = offsetof(pfi_tileset, version)});
}

static const void *load_shader(const pf_game *game, const request *asked, const char *file)
{
    return pf_shader_load(game->context, pfi_shader_is_built_in(asked->path) ? asked->path : file);
}

static void retain_shader(const void *shader)
{
    pfi_shader_retain((pf_shader *)shader);
}

static void release_shader(void *shader)
{
    pf_shader_release(shader);
}

static bool reread_shader(const void *shader)
{
    return pf_shader_reload((pf_shader *)shader);
}

pf_shader *pf_game_shader(const pf_game *game, const char *path)
{
    static const asset_kind shaders = {"pf_game_shader", load_shader, retain_shader,
                                       release_shader};
    return (pf_shader *)fetch(game,
                              &(request){.kind = &shaders, .path = path, .reread = reread_shader});
}

static const void *cut_sheet(const pf_game *game, const request *asked, const char *file)
{
    const pf_sheet_desc *desc = asked->sheet;
    if ((unsigned)desc->alignment > PF_ALIGN_BOTTOM_RIGHT) {
        pfi_report(game->context, PF_ERROR_ARGUMENT, "%s: the sheet's alignment is unknown", file);
        return NULL;
    }
    pfi_watch_note_file(game->context, file); /* though the game may have the picture already */
    const pf_image *image = asked->afresh ? pf_image_load(game->context, file)
                                          : pfi_image_retain(pf_game_image(game, desc->path));
    /* A tileset's name enters the game's hash, so it must not hold a folder of this machine. */
    const pf_tileset_desc cut = {.image = image,
                                 .tile_width = desc->tile_width,
                                 .tile_height = desc->tile_height,
                                 .margin = desc->margin,
                                 .spacing = desc->spacing,
                                 .name = pfi_path_name(file),
                                 .animations = desc->animations};
    const pf_tileset *sheet =
        cut.image ? pfi_tileset_create(game->context, &cut, 0, asked->animation_size, file) : NULL;
    pf_image_release(image);
    if (sheet)
        pfi_tileset_of(sheet)->record.alignment = desc->alignment;
    return sheet;
}

static uint64_t hash_animation(uint64_t hash, const pf_animation_desc *desc)
{
    hash = pfi_hash_add(pfi_hash_string(hash, desc->name), pfi_pair_key(desc->first, desc->count));
    hash = pfi_hash_add(hash, pfi_pair_key(desc->milliseconds, desc->repeats));
    for (int i = 0; desc->frames && i < desc->count + !desc->count; i++) {
        const pf_animation_frame *frame = &desc->frames[i];
        hash = pfi_hash_add(hash, pfi_pair_key(frame->id, frame->milliseconds));
        hash = pfi_hash_string(hash, frame->event ? frame->event : "");
    }
    return pfi_hash_add(hash, (uint64_t)desc->direction);
}

static uint64_t hash_sheet(const pf_sheet_desc *desc, size_t animation_size)
{
    uint64_t hash = pfi_hash_add(0, pfi_pair_key(desc->tile_width, desc->tile_height));
    hash = pfi_hash_add(hash, pfi_pair_key(desc->margin, desc->spacing));
    for (const char *item = (const char *)desc->animations; item; item += animation_size) {
        pf_animation_desc animation;
        pfi_read_desc(&animation, sizeof animation, item, animation_size);
        if (!animation.name)
            break;
        hash = hash_animation(hash, &animation);
    }
    return pfi_hash_add(hash, (uint64_t)desc->alignment);
}

const pf_tileset *pf_game_sheet_sized(const pf_game *game, const pf_sheet_desc *desc,
                                      size_t desc_size, size_t animation_size)
{
    static const asset_kind sheets = {"pf_game_sheet", cut_sheet, retain_tileset, release_tileset};
    pf_sheet_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    return fetch(game, &(request){.kind = &sheets,
                                  .path = given.path,
                                  .settings_hash = hash_sheet(&given, animation_size),
                                  .sheet = &given,
                                  .animation_size = animation_size,
                                  .version_offset = offsetof(pfi_tileset, version)});
}

static const void *load_font(const pf_game *game, const request *asked, const char *file)
{
    if (!asked->grid)
        return pf_font_load(game->context, file);
    pf_grid_font_desc grid = *asked->grid;
    grid.path = file;
    return pf_font_load_grid(game->context, &grid);
}

static void retain_font(const void *font)
{
    pfi_font_retain(font);
}

const pf_font *pf_game_font(const pf_game *game, const char *path)
{
    static const asset_kind fonts = {"pf_game_font", load_font, retain_font, release_font};
    return fetch(
        game,
        &(request){.kind = &fonts, .path = path, .version_offset = offsetof(pfi_font, version)});
}

const pf_font *pf_game_grid_font_sized(const pf_game *game, const pf_grid_font_desc *desc,
                                       size_t desc_size)
{
    static const asset_kind grids = {"pf_game_grid_font", load_font, retain_font, release_font};
    pf_grid_font_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    uint64_t hash = pfi_hash_add(0, pfi_pair_key(given.cell_width, given.cell_height));
    hash = pfi_hash_add(hash, pfi_pair_key(given.margin, given.spacing));
    hash = pfi_hash_add(hash, pfi_pair_key(given.baseline, given.proportional));
    hash = given.name ? pfi_hash_string(hash, given.name) : hash;
    hash = given.characters ? pfi_hash_string(hash, given.characters) : hash;
    return fetch(game, &(request){.kind = &grids,
                                  .path = given.path,
                                  .settings_hash = hash,
                                  .grid = &given,
                                  .version_offset = offsetof(pfi_font, version)});
}

const pf_font *pfi_assets_font_named(const pf_game *game, const char *family)
{
    const pfi_assets *assets = &game->sim->assets;
    for (size_t i = 0; i < assets->count; i++) {
        const pf_font *font = assets->items[i].is_font ? assets->items[i].resource : NULL;
        if (font && strcmp(font->name, family) == 0)
            return font;
    }
    return NULL;
}

static const void *load_sound(const pf_game *game, const request *asked, const char *file)
{
    (void)asked;
    pfi_mixer_prepare((pf_game *)game);
    return pf_sound_load(game->context, file);
}

static void retain_sound(const void *sound)
{
    pfi_sound_retain(sound);
}

const pf_sound *pfi_assets_sound(const pf_game *game, const char *path, uint32_t owner)
{
    static const asset_kind sounds = {"pf_game_sound", load_sound, retain_sound, pfi_sound_let_go};
    return fetch(
        game,
        &(request){.kind = &sounds, .path = path, .replace = pfi_voices_replace, .owner = owner});
}

const pf_sound *pf_game_sound(const pf_game *game, const char *path)
{
    return pfi_assets_sound(game, path, 0);
}
