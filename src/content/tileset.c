#include "content/tileset.h"

#include "base/numbers.h"
#include "content/fingerprint.h"
#include "content/image.h"

#include <stdlib.h>
#include <string.h>

pfi_tileset *pfi_tileset_new(pf_context *context)
{
    pfi_tileset *tileset = pfi_alloc(context, 1, sizeof *tileset);
    if (tileset)
        *tileset = (pfi_tileset){.record = {.name = "", .class_name = "", .path = ""},
                                 .arena = {.context = context},
                                 .holders = 1};
    return tileset;
}

const pf_tileset *pfi_tileset_retain(const pf_tileset *tileset)
{
    if (tileset)
        pfi_tileset_of(tileset)->holders++;
    return tileset;
}

void pf_tileset_release(const pf_tileset *tileset)
{
    pfi_tileset *inside = pfi_tileset_of(tileset);
    if (!inside || --inside->holders)
        return;
    if (inside->link)
        *inside->link = inside->older;
    if (inside->older)
        inside->older->link = inside->link;
    pfi_version_end(&inside->version);
    for (size_t i = 0; i < inside->images.count; i++)
        pf_image_release(inside->images.items[i]);
    pfi_free(inside->arena.context, inside->images.items);
    pfi_free(inside->arena.context, inside->animations.items);
    pfi_arena_free(&inside->arena);
    pfi_free(inside->arena.context, inside);
}

const pf_tileset *pfi_tileset_share(const pf_tileset *read)
{
    if (!read || !*read->path)
        return read;
    pfi_tileset *inside = pfi_tileset_of(read);
    pfi_tileset **newest = &inside->arena.context->tilesets;
    for (const pfi_tileset *other = *newest; other; other = other->older) {
        const pf_tileset *known = &other->record;
        if (strcmp(known->path, read->path) == 0 && pfi_tileset_latest(known) == known &&
            pfi_tileset_hash(known) == pfi_tileset_hash(read) &&
            other->paths_hash == inside->paths_hash) {
            pf_tileset_release(read);
            return pfi_tileset_retain(known);
        }
    }
    inside->older = *newest;
    inside->link = newest;
    if (inside->older)
        inside->older->link = &inside->older;
    *newest = inside;
    return read;
}

static void release_tileset(void *tileset)
{
    pf_tileset_release(tileset);
}

void pfi_tileset_replace(const pf_tileset *old, const pf_tileset *fresh)
{
    pfi_version_replace(pfi_tileset_of(old)->arena.context, &pfi_tileset_of(old)->version,
                        &pfi_tileset_of(fresh)->version, pfi_tileset_retain(fresh),
                        release_tileset);
}

bool pfi_tileset_hold_image(pfi_tileset *tileset, const pf_image *image)
{
    return PFI_PUSH(tileset->arena.context, tileset->images, pfi_image_retain(image));
}

bool pfi_tile_count_allowed(pf_context *context, int64_t count, const char *name)
{
    int most = context->settings.max_tiles;
    return count <= most || pfi_fail(context, PF_ERROR_LIMIT,
                                     "%s: %lld tiles are past the limit of %d for a tileset", name,
                                     (long long)count, most);
}

bool pfi_tileset_make_tiles(pfi_tileset *tileset, int64_t count, const char *name)
{
    if (!pfi_tile_count_allowed(tileset->arena.context, count, name))
        return false;
    tileset->tiles = pfi_arena_alloc(&tileset->arena, (size_t)count, sizeof *tileset->tiles);
    if (!tileset->tiles)
        return false;
    tileset->record.tile_count = (int)count;
    for (int id = 0; id < count; id++)
        tileset->tiles[id] = (pf_tile_info){.id = id, .class_name = "", .probability = 1};
    return true;
}

int pfi_tiles_that_fit(int length, int tile_size, int margin, int spacing)
{
    int64_t room = (int64_t)length - margin + spacing;
    return room > 0 ? (int)(room / ((int64_t)tile_size + spacing)) : 0;
}

bool pfi_tileset_cut(pfi_tileset *tileset, const pf_image *image, int at_least, const char *name)
{
    pf_tileset *set = &tileset->record;
    int columns = pfi_tiles_that_fit(image->width, set->tile_width, set->margin, set->spacing);
    int rows = pfi_tiles_that_fit(image->height, set->tile_height, set->margin, set->spacing);
    int count = columns * rows;
    if (!pfi_tileset_hold_image(tileset, image) ||
        !pfi_tileset_make_tiles(tileset, count > at_least ? count : at_least, name))
        return false;
    set->image = image;
    set->columns = columns;
    for (int id = 0; id < count; id++) {
        int column = id % columns;
        int row = id / columns;
        tileset->tiles[id].image = image;
        tileset->tiles[id].rect =
            (pf_rect){set->margin + column * set->tile_width + column * set->spacing,
                      set->margin + row * set->tile_height + row * set->spacing, set->tile_width,
                      set->tile_height};
    }
    return true;
}

static int id_against_tile(const void *id, const void *tile)
{
    int wanted = *(const int *)id;
    int found = ((const pf_tile_info *)tile)->id;
    return (wanted > found) - (wanted < found);
}

int pfi_tileset_index(const pf_tileset *tileset, int id)
{
    if (!tileset || !tileset->tile_count || id < 0)
        return -1;
    const pf_tile_info *tiles = pfi_tileset_of(tileset)->tiles;
    if (id < tileset->tile_count && tiles[id].id == id)
        return id;
    const pf_tile_info *found =
        bsearch(&id, tiles, (size_t)tileset->tile_count, sizeof *tiles, id_against_tile);
    return found ? (int)(found - tiles) : -1;
}

const pf_tile_info *pf_tileset_tile_at(const pf_tileset *tileset, int index)
{
    if (!tileset || index < 0 || index >= tileset->tile_count)
        return NULL;
    return &pfi_tileset_of(tileset)->tiles[index];
}

const pf_tile_info *pf_tileset_find_tile(const pf_tileset *tileset, int id)
{
    return pf_tileset_tile_at(tileset, pfi_tileset_index(tileset, id));
}

static bool refuse(pf_context *context, const char *name, const char *fault)
{
    return pfi_fail(context, PF_ERROR_ARGUMENT, "%s: %s", name, fault);
}

static bool animate(pfi_tileset *tileset, const pf_tile_animation_desc *animation, const char *name)
{
    pf_context *context = tileset->arena.context;
    int index = pfi_tileset_index(&tileset->record, animation->id);
    if (index < 0 || !animation->frames || animation->frame_count < 1)
        return refuse(context, name,
                      "an animation needs a tile of the set, and at least one frame");
    for (int i = 0; i < animation->frame_count; i++)
        if (pfi_tileset_index(&tileset->record, animation->frames[i].id) < 0 ||
            animation->frames[i].milliseconds < 0)
            return refuse(context, name,
                          "a frame needs a tile of the set, and a time of 0 or more");
    pf_tile_info *tile = &tileset->tiles[index];
    tile->frame_count = animation->frame_count;
    tile->frames = pfi_arena_copy(&tileset->arena, animation->frames, (size_t)tile->frame_count,
                                  sizeof *tile->frames);
    return tile->frames;
}

static bool offset_allowed(int offset)
{
    return offset >= -PFI_MAX_TILE_OFFSET && offset <= PFI_MAX_TILE_OFFSET;
}

static bool build(pfi_tileset *tileset, const pf_tileset_desc *desc, size_t tile_animation_size,
                  const char *name)
{
    pf_context *context = tileset->arena.context;
    if (desc->tile_width < 0 || desc->tile_height < 0 || desc->margin < 0 || desc->spacing < 0)
        return refuse(context, name, "the tile size, margin and spacing cannot be negative");
    int longest =
        pfi_max(pfi_max(desc->tile_width, desc->tile_height), pfi_max(desc->margin, desc->spacing));
    if (!offset_allowed(desc->offset.x) || !offset_allowed(desc->offset.y) ||
        !offset_allowed(longest))
        return pfi_fail(context, PF_ERROR_LIMIT,
                        "%s: the offset, margin, spacing or tile size is past the "
                        "limit of %d pixels",
                        name, PFI_MAX_TILE_OFFSET);
    pf_tileset *set = &tileset->record;
    set->tile_width = desc->tile_width ? desc->tile_width : desc->image->width;
    set->tile_height = desc->tile_height ? desc->tile_height : desc->image->height;
    set->shape_grid_width = set->tile_width;
    set->shape_grid_height = set->tile_height;
    set->margin = desc->margin;
    set->spacing = desc->spacing;
    set->offset = desc->offset;
    set->fit_cells = desc->fit_cells;
    set->keep_aspect = desc->keep_aspect;
    set->name = pfi_arena_string(&tileset->arena, desc->name);
    if (!set->name || !pfi_tileset_cut(tileset, desc->image, 0, name))
        return false;
    if (!set->tile_count)
        return refuse(context, name, "no whole tile fits in the image");
    for (int i = 0; desc->tile_animations && i < desc->tile_animation_count; i++) {
        pf_tile_animation_desc animation;
        pfi_read_desc(&animation, sizeof animation,
                      (const char *)desc->tile_animations + (size_t)i * tile_animation_size,
                      tile_animation_size);
        if (!animate(tileset, &animation, name))
            return false;
    }
    return true;
}

const pf_tileset *pfi_tileset_create(pf_context *context, const pf_tileset_desc *desc,
                                     size_t tile_animation_size, size_t animation_size,
                                     const char *name)
{
    pfi_tileset *tileset = pfi_tileset_new(context);
    if (!tileset)
        return NULL;
    if (build(tileset, desc, tile_animation_size, name) &&
        pfi_tileset_add_animations(tileset, desc->animations, animation_size, name))
        return &tileset->record;
    pf_tileset_release(&tileset->record);
    return NULL;
}

const pf_tileset *pf_tileset_create_sized(pf_context *context, const pf_tileset_desc *desc,
                                          size_t desc_size, size_t tile_animation_size,
                                          size_t animation_size)
{
    pf_tileset_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    if (!context || !given.image) {
        pfi_report_missing(context, "pf_tileset_create", "image");
        return NULL;
    }
    return pfi_tileset_create(context, &given, tile_animation_size, animation_size,
                              "pf_tileset_create");
}
