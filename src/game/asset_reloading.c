/* Keeps what it takes to load each asset again, and does so when its files have changed. */
#include "base/watch.h"
#include "content/lineage.h"
#include "game/asset_request.h"

/* All the owners of a resource share one. */
struct pfi_recipe {
    pfi_arena arena;
    size_t holders;
    pf_watch *watch;
    request asked;
    const char *file;
};

static void release_recipe(void *resource)
{
    pfi_recipe *recipe = resource;
    pf_context *context = recipe->arena.context;
    if (--recipe->holders)
        return;
    pf_watch_destroy(recipe->watch);
    pfi_arena_free(&recipe->arena);
    pfi_free(context, recipe);
}

static bool copy_animation(pfi_arena *arena, pf_animation_desc *animation)
{
    int count = animation->frames ? pfi_max(animation->count, 1) : 0;
    pf_animation_frame *frames =
        count ? pfi_arena_copy(arena, animation->frames, (size_t)count, sizeof *frames) : NULL;
    for (int i = 0; frames && i < count; i++)
        if (!pfi_arena_keep_string(arena, &frames[i].event))
            return false;
    animation->frames = frames;
    return (frames || !count) && pfi_arena_keep_string(arena, &animation->name);
}

static bool copy_sheet(pfi_arena *arena, request *asked)
{
    pf_sheet_desc *sheet = pfi_arena_copy(arena, asked->sheet, 1, sizeof *sheet);
    const char *given = (const char *)asked->sheet->animations;
    size_t stride = asked->animation_size;
    size_t count = 0;
    while (given && ((const pf_animation_desc *)(given + count * stride))->name)
        count++;
    pf_animation_desc *animations = pfi_arena_alloc(arena, count + 1, sizeof *animations);
    for (size_t i = 0; animations && i < count; i++) {
        pfi_read_desc(&animations[i], sizeof *animations, given + i * stride, stride);
        if (!copy_animation(arena, &animations[i]))
            return false;
    }
    if (!sheet || !animations)
        return false;
    sheet->path = asked->path;
    sheet->animations = animations;
    asked->sheet = sheet;
    asked->animation_size = sizeof *animations;
    return true;
}

static bool copy_grid(pfi_arena *arena, request *asked)
{
    pf_grid_font_desc *grid = pfi_arena_copy(arena, asked->grid, 1, sizeof *grid);
    asked->grid = grid;
    return grid && pfi_arena_keep_string(arena, &grid->characters) &&
           pfi_arena_keep_string(arena, &grid->name);
}

/* Takes over a hold on the recipe. */
static bool give_recipe(const pf_game *game, pfi_asset *asset, pfi_recipe *recipe)
{
    asset->recipe_hold = pfi_heap_hold(game->sim->cast.memory, recipe, release_recipe);
    asset->recipe = asset->recipe_hold ? recipe : NULL;
    return asset->recipe;
}

static bool write_recipe(const pf_game *game, pfi_asset *asset, const request *asked,
                         const char *file, pf_watch *watch)
{
    pfi_recipe *recipe = pfi_alloc(game->context, 1, sizeof *recipe);
    if (!recipe)
        return false;
    *recipe = (pfi_recipe){{.context = game->context}, 1, pfi_watch_retain(watch), *asked, file};
    pfi_arena *arena = &recipe->arena;
    recipe->asked.afresh = true;
    if (pfi_arena_keep_string(arena, &recipe->file) &&
        pfi_arena_keep_string(arena, &recipe->asked.path) &&
        (!asked->sheet || copy_sheet(arena, &recipe->asked)) &&
        (!asked->grid || copy_grid(arena, &recipe->asked)))
        return give_recipe(game, asset, recipe);
    release_recipe(recipe);
    return false;
}

void pfi_asset_load(const pf_game *game, pfi_asset *asset, const request *asked, const char *file)
{
    bool watched = game->sim->cast.watches_files;
    pf_watch *watch = watched ? pf_watch_create(game->context) : NULL;
    pf_watch_begin(watch);
    const void *resource = watch || !watched ? asked->kind->load(game, asked, file) : NULL;
    pf_watch_end(watch);
    if (resource && pfi_watch_has_files(watch) && !write_recipe(game, asset, asked, file, watch))
        asked->kind->release((void *)resource);
    else
        asset->resource = resource;
    pf_watch_destroy(watch);
}

void pfi_asset_share(const pf_game *game, pfi_asset *asset, const request *asked,
                     const pfi_asset *other)
{
    if (other->recipe) {
        other->recipe->holders++;
        if (!give_recipe(game, asset, other->recipe))
            return;
    }
    asset->edition = other->edition;
    asset->resource = other->resource;
    asked->kind->retain(asset->resource);
}

pf_watch *pfi_asset_watch(const pfi_asset *asset)
{
    return asset->recipe ? asset->recipe->watch : NULL;
}

/* The old resource stays with its owner, who may point to it, but is never found again. */
static void swap_in(pf_game *game, size_t index, const void *fresh)
{
    pfi_assets *assets = &game->sim->assets;
    pfi_asset old = assets->items[index];
    const asset_kind *kind = old.recipe->asked.kind;
    kind->retain(fresh);
    void *hold = pfi_heap_hold(&game->heap.memory, fresh, kind->release);
    if (!hold ||
        !PFI_PUSH(&game->heap.memory, *assets, (pfi_asset){.owner = old.owner, .hold = old.hold})) {
        pfi_free(&game->heap.memory, hold);
        return;
    }
    assets->items[index].resource = fresh;
    assets->items[index].hold = hold;
}

static pfi_version *version_of(const request *asked, const void *resource)
{
    return (pfi_version *)((char *)resource + asked->version_offset);
}

bool pfi_asset_reload(pf_game *game, size_t index)
{
    pfi_assets *assets = &game->sim->assets;
    const pfi_recipe *recipe = assets->items[index].recipe;
    const request *asked = &recipe->asked;
    const void *old = assets->items[index].resource;
    pf_watch_begin(recipe->watch);
    const void *fresh = asked->reread ? NULL : asked->kind->load(game, asked, recipe->file);
    bool read = asked->reread ? asked->reread(old) : fresh != NULL;
    pf_watch_end(recipe->watch);
    for (size_t i = 0; i < assets->count; i++) {
        if (assets->items[i].recipe != recipe)
            continue;
        assets->items[i].edition = recipe->watch->edition;
        if (fresh)
            swap_in(game, i, fresh);
    }
    if (fresh && asked->replace)
        asked->replace(game, old, fresh);
    if (fresh && asked->version_offset)
        pfi_version_replace(game->context, version_of(asked, old), version_of(asked, fresh), fresh,
                            asked->kind->release);
    else if (fresh)
        asked->kind->release((void *)fresh);
    return read;
}

bool pfi_assets_claim_error(const pf_game *game)
{
    const pfi_assets *assets = &game->sim->assets;
    pf_context *context = game->context;
    for (size_t i = 0; context->error == PF_ERROR_FORMAT && i < assets->count; i++) {
        const pfi_recipe *recipe = assets->items[i].recipe;
        size_t length = recipe && recipe->asked.reread ? strlen(recipe->file) : 0;
        if (length && strncmp(context->message, recipe->file, length) == 0 &&
            context->message[length] == ':') {
            memcpy(recipe->watch->error, context->message, sizeof context->message);
            pf_context_clear_error(context);
            return true;
        }
    }
    return false;
}
