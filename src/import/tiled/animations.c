/* Tiled's animations have no names, so they take those of their tiles. */
#include "base/names.h"
#include "base/numbers.h"
#include "import/tiled/tiles.h"

enum {
    STILL_MILLISECONDS = 100
};

static bool add(pfi_tileset *tileset, pfi_names *taken, const pf_tile_info *tile, const char *name)
{
    if (!*name || pfi_names_find(taken, name))
        return true;
    pf_animation_frame *frames;
    pf_animation *animation =
        pfi_tileset_add_animation(tileset, name, pfi_max(tile->frame_count, 1), &frames);
    if (!animation)
        return false;
    animation->repeats =
        (int)pfi_clamp(pf_properties_number(tile->properties, "repeats", 0), 0, INT32_MAX);
    for (int i = 0; i < animation->frame_count; i++) {
        pf_tile_frame frame =
            tile->frame_count ? tile->frames[i] : (pf_tile_frame){tile->id, STILL_MILLISECONDS};
        const pf_tile_info *shown = pf_tileset_find_tile(&tileset->record, frame.id);
        frames[i] = (pf_animation_frame){frame.id, frame.milliseconds,
                                         pfi_tileset_event_of(tileset, shown)};
    }
    return pfi_names_add(taken, name, animation);
}

static bool add_tiles(pfi_tileset *tileset, pfi_names *taken, bool animated)
{
    for (int i = 0; i < tileset->record.tile_count; i++) {
        const pf_tile_info *tile = &tileset->tiles[i];
        if ((tile->frame_count > 0) == animated &&
            (!add(tileset, taken, tile, pf_properties_string(tile->properties, "name", "")) ||
             !add(tileset, taken, tile, tile->class_name)))
            return false;
    }
    return true;
}

bool pfi_name_animations(pfi_tileset *tileset)
{
    /* Makers often give the class to every frame, so the tile with the animation has first call. */
    pfi_names taken = {.arena.context = tileset->arena.context};
    bool added = add_tiles(tileset, &taken, true) && add_tiles(tileset, &taken, false);
    pfi_names_free(&taken);
    return added;
}
