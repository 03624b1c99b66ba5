/* The public calls on an entity's picture and its animation. */
#include "content/tileset.h"
#include "game/game.h"
#include "stage/look.h"

#include <playfield/look.h>

enum {
    MOST_SPEED = 64,
    FLIPS = PF_FLIP_X | PF_FLIP_Y | PF_FLIP_DIAGONAL
};

bool pf_entity_set_tile(pf_game *game, pf_entity handle, pf_tile tile)
{
    pfi_entity *entity = pfi_game_entity_to_change(game, handle, __func__);
    if (!entity)
        return false;
    tile = pfi_tile_latest(tile);
    if (tile.tileset && pfi_tileset_index(tile.tileset, tile.id) < 0)
        return pfi_fail(game->context, PF_ERROR_ARGUMENT,
                        "pf_entity_set_tile: the tileset has no tile %d", tile.id);
    tile.flips &= FLIPS;
    return pfi_look_set_tile(entity, tile);
}

bool pf_entity_set_sheet(pf_game *game, pf_entity handle, const pf_tileset *sheet)
{
    pfi_entity *entity = pfi_game_entity_to_change(game, handle, __func__);
    if (entity && !sheet)
        pfi_report_missing(game->context, __func__, "sheet");
    return entity && sheet && pfi_look_set_sheet(entity, sheet);
}

pf_tile pf_entity_tile(const pf_game *game, pf_entity handle)
{
    return pfi_look_seen(pfi_game_entity(game, handle, __func__))->tile;
}

bool pf_entity_set_flips(pf_game *game, pf_entity handle, unsigned flips)
{
    pfi_entity *entity = pfi_game_entity_to_change(game, handle, __func__);
    if (!entity || !pfi_look_of(entity))
        return false;
    entity->look->tile.flips = flips & FLIPS;
    pfi_look_align(entity);
    return true;
}

bool pf_entity_face(pf_game *game, pf_entity handle, double x)
{
    pfi_entity *entity = pfi_game_entity_to_change(game, handle, __func__);
    if (!entity || !pfi_look_of(entity))
        return false;
    if (entity->look->tile.flips & PF_FLIP_X ? x > 0 : x < 0) {
        entity->look->tile.flips ^= PF_FLIP_X;
        pfi_look_align(entity);
    }
    return true;
}

bool pf_entity_hit_box(const pf_game *game, pf_entity handle, const char *name, pf_box *box)
{
    const pfi_entity *entity = pfi_game_entity(game, handle, __func__);
    pfi_area area;
    if (!entity || !pfi_entity_shape_box(entity, name, &area))
        return false;
    if (box)
        *box = (pf_box){entity->position.x + area.left, entity->position.y + area.top,
                        area.right - area.left, area.bottom - area.top};
    return true;
}

static bool start(pf_game *game, pfi_entity *entity, const char *name, const char *caller)
{
    const pf_tileset *tileset = pfi_look_seen(entity)->tile.tileset;
    const pf_animation *animation = pf_tileset_find_animation(tileset, name);
    if (animation)
        return pfi_playback_start(entity, animation);
    name = name ? name : "";
    if (tileset)
        pfi_game_report_once(game, "%s: the tileset \"%s\" has no animation \"%s\"", caller,
                             tileset->name, name);
    else
        pfi_game_report_once(game, "%s: a \"%s\" has no sheet from which to play \"%s\"", caller,
                             entity->kind ? entity->kind->desc.name : "", name);
    return false;
}

static const pf_animation *animation_of(const pfi_entity *entity)
{
    const pfi_playback *playback = entity ? pfi_playback_find(entity) : NULL;
    return playback ? playback->animation : NULL;
}

bool pf_entity_play(pf_game *game, pf_entity handle, const char *name)
{
    pfi_entity *entity = pfi_game_entity_to_change(game, handle, __func__);
    const pf_animation *playing = animation_of(entity);
    if (playing && name && strcmp(playing->name, name) == 0)
        return true;
    return entity && start(game, entity, name, __func__);
}

bool pf_entity_restart(pf_game *game, pf_entity handle, const char *name)
{
    pfi_entity *entity = pfi_game_entity_to_change(game, handle, __func__);
    return entity && start(game, entity, name, __func__);
}

bool pf_entity_set_play_speed(pf_game *game, pf_entity handle, double speed)
{
    pfi_entity *entity = pfi_game_entity_to_change(game, handle, __func__);
    if (!entity)
        return false;
    if (!(speed >= 0 && speed <= MOST_SPEED))
        return pfi_fail(game->context, PF_ERROR_ARGUMENT,
                        "pf_entity_set_play_speed: the speed must be from 0 to %d", MOST_SPEED);
    pfi_playback *playback = pfi_playback_of(entity);
    if (playback)
        playback->speed = pfi_round(speed * PFI_NORMAL_SPEED);
    return playback;
}

const char *pf_entity_animation(const pf_game *game, pf_entity handle)
{
    const pf_animation *animation = animation_of(pfi_game_entity(game, handle, __func__));
    return animation ? animation->name : "";
}

bool pf_entity_animation_finished(const pf_game *game, pf_entity handle)
{
    const pfi_entity *entity = pfi_game_entity(game, handle, __func__);
    return animation_of(entity) && pfi_playback_find(entity)->finished;
}
