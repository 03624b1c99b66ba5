/* A picture, or the frames of a sprite, in a scene. */
#include "command.h"
#include "level.h"

#include <stdlib.h>

/* The same tiles, of which the first plays through all. NULL if they are not frames. */
static const pf_tileset *playing(pf_context *context, const pf_tileset *still)
{
    pf_tile_frame *frames = calloc((size_t)still->tile_count, sizeof *frames);
    bool timed = frames && still->image;
    for (int i = 0; timed && i < still->tile_count; i++) {
        const pf_properties *about = pf_tileset_tile_at(still, i)->properties;
        double milliseconds = pf_properties_number(about, "milliseconds", -1);
        timed = milliseconds >= 0 && milliseconds <= INT32_MAX;
        frames[i] = (pf_tile_frame){i, timed ? (int)milliseconds : 0};
    }
    pf_tile_animation_desc all = {.frames = frames, .frame_count = still->tile_count};
    const pf_tileset *made =
        timed ? pf_tileset_create(context, &(pf_tileset_desc){.image = still->image,
                                                              .tile_width = still->tile_width,
                                                              .tile_height = still->tile_height,
                                                              .margin = still->margin,
                                                              .spacing = still->spacing,
                                                              .tile_animations = &all,
                                                              .tile_animation_count = 1})
              : NULL;
    free(frames);
    return made;
}

static bool add_tile(level *loaded, const pf_tileset *tileset, const pf_tile_info *tile)
{
    loaded->bounds = (pf_rect){0, 0, tile->rect.width, tile->rect.height};
    loaded->cell_width = tile->rect.width;
    pf_layer layer = pf_layer_create(loaded->scene, &(pf_layer_desc){.name = tileset->name});
    return layer.id &&
           pf_sprite_create(loaded->scene,
                            &(pf_sprite_desc){.layer = layer, .tile = {tileset, tile->id, 0}})
               .id;
}

bool add_frames(level *loaded, pf_context *context, const char *path, const selection *wanted)
{
    const pf_tileset *tileset = pf_tileset_load(context, path);
    if (!tileset)
        return false;
    const pf_tile_info *tile = pf_tileset_tile_at(tileset, wanted->frame);
    const pf_tileset *moving = tile && wanted->live ? playing(context, tileset) : NULL;
    if (!tile)
        failed("%s: there is no frame %d; it has %d, counted from 0", path, wanted->frame,
               tileset->tile_count);
    bool added = tile && add_tile(loaded, moving ? moving : tileset, tile);
    pf_tileset_release(moving);
    pf_tileset_release(tileset);
    return added;
}

bool add_picture(level *loaded, pf_context *context, const char *path)
{
    const pf_image *image = pf_image_load(context, path);
    if (!image)
        return false;
    loaded->bounds = (pf_rect){0, 0, image->width, image->height};
    loaded->cell_width = 16;
    bool added =
        pf_layer_create(loaded->scene, &(pf_layer_desc){.name = "picture", .image = image}).id;
    pf_image_release(image);
    return added;
}
