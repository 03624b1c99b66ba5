/* The named animations of a tileset. */
#include "content/tileset.h"

#include <string.h>

enum {
    DEFAULT_MILLISECONDS = 100
};

const pf_animation *pf_tileset_find_animation(const pf_tileset *tileset, const char *name)
{
    for (int i = 0; tileset && name && i < tileset->animation_count; i++)
        if (strcmp(tileset->animations[i]->name, name) == 0)
            return tileset->animations[i];
    return NULL;
}

pf_animation *pfi_tileset_add_animation(pfi_tileset *tileset, const char *name, int frame_count,
                                        pf_animation_frame **frames)
{
    pfi_arena *arena = &tileset->arena;
    name = pfi_arena_string(arena, name);
    *frames = name ? pfi_arena_alloc(arena, (size_t)frame_count, sizeof **frames) : NULL;
    pf_animation *animation = *frames ? pfi_arena_alloc(arena, 1, sizeof *animation) : NULL;
    if (!animation || !PFI_PUSH(arena->context, tileset->animations, animation))
        return NULL;
    *animation = (pf_animation){.name = name, .frame_count = frame_count, .frames = *frames};
    for (int i = 0; i < frame_count; i++)
        (*frames)[i].event = "";
    tileset->record.animations = tileset->animations.items;
    tileset->record.animation_count = (int)tileset->animations.count;
    return animation;
}

const char *pfi_tileset_event_of(const pfi_tileset *tileset, const pf_tile_info *tile)
{
    pf_context *context = tileset->arena.context;
    const char *event = pf_properties_string(tile->properties, "event", "");
    /* It is shared here, but hashed and packed once for each frame. */
    return !context->error_held && pfi_meter_charge(context, strlen(event)) ? event : "";
}

static pf_animation_frame frame_of(const pf_animation_desc *desc, int index)
{
    pf_animation_frame frame =
        desc->frames ? desc->frames[index] : (pf_animation_frame){.id = desc->first + index};
    if (!frame.milliseconds)
        frame.milliseconds = desc->milliseconds ? desc->milliseconds : DEFAULT_MILLISECONDS;
    return frame;
}

static bool allowed(const pfi_tileset *tileset, const pf_animation_desc *desc, const char *name)
{
    pf_context *context = tileset->arena.context;
    if (pf_tileset_find_animation(&tileset->record, desc->name))
        return pfi_fail(context, PF_ERROR_ARGUMENT, "%s: animation \"%s\" is listed twice", name,
                        desc->name);
    bool negative = desc->count < 0 || desc->repeats < 0;
    for (int i = 0; i < desc->count; i++) {
        pf_animation_frame frame = frame_of(desc, i);
        negative |= frame.milliseconds < 0;
        if (pfi_tileset_index(&tileset->record, frame.id) < 0)
            return pfi_fail(context, PF_ERROR_ARGUMENT,
                            "%s: animation \"%s\" names a tile that is not among the %d, here %d",
                            name, desc->name, tileset->record.tile_count, frame.id);
    }
    if (negative || (unsigned)desc->direction > PF_PLAY_BACKWARD_AND_FORTH)
        return pfi_fail(context, PF_ERROR_ARGUMENT,
                        "%s: animation \"%s\" has an unknown direction, or a negative count, time "
                        "or number of repeats",
                        name, desc->name);
    return true;
}

static bool add(pfi_tileset *tileset, const pf_animation_desc *desc)
{
    pf_animation_frame *frames;
    pf_animation *animation = pfi_tileset_add_animation(tileset, desc->name, desc->count, &frames);
    if (!animation)
        return false;
    animation->direction = desc->direction;
    animation->repeats = desc->repeats;
    for (int i = 0; i < desc->count; i++) {
        frames[i] = frame_of(desc, i);
        frames[i].event = frames[i].event ? pfi_arena_string(&tileset->arena, frames[i].event) : "";
        if (!frames[i].event)
            return false;
    }
    return true;
}

bool pfi_tileset_add_animations(pfi_tileset *tileset, const pf_animation_desc *list, size_t stride,
                                const char *name)
{
    for (const char *item = (const char *)list; item; item += stride) {
        pf_animation_desc desc;
        pfi_read_desc(&desc, sizeof desc, item, stride);
        if (!desc.name)
            break;
        desc.count += !desc.count;
        if (!allowed(tileset, &desc, name) || !add(tileset, &desc))
            return false;
    }
    return true;
}

pf_tile pf_tileset_named_tile(const pf_tileset *tileset, const char *name)
{
    const pf_animation *animation = pf_tileset_find_animation(tileset, name);
    return animation ? (pf_tile){.tileset = tileset, .id = animation->frames[0].id} : (pf_tile){0};
}
