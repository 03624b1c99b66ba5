/* The public calls on how an entity's picture is drawn. */
#include "stage/look.h"
#include "game/game.h"

#include <playfield/look.h>

/* NULL, with an error, unless the value to be set is `allowed`. */
static pfi_look *look_to_change(pf_game *game, pf_entity handle, bool allowed, const char *caller)
{
    pfi_entity *entity = pfi_game_entity_to_change(game, handle, caller);
    if (entity && !allowed)
        pfi_report(game->context, PF_ERROR_ARGUMENT, "%s: the value is out of range", caller);
    return entity && allowed ? pfi_look_of(entity) : NULL;
}

bool pf_entity_set_origin(pf_game *game, pf_entity entity, pf_vec2 origin)
{
    pfi_look *look = look_to_change(game, entity, pfi_on_stage(origin), __func__);
    if (look) {
        look->origin = origin;
        look->origin_given = true;
        look->placeholder = false;
        look->anchor = (pf_vec2){0, 0};
    }
    return look;
}

bool pf_entity_set_scale(pf_game *game, pf_entity entity, pf_vec2 scale)
{
    pfi_look *look = look_to_change(game, entity, pfi_on_stage(scale), __func__);
    if (look)
        look->scale = scale;
    return look;
}

bool pf_entity_set_rotation(pf_game *game, pf_entity entity, double degrees)
{
    pfi_look *look = look_to_change(game, entity, fabs(degrees) <= PF_MAX_COORDINATE, __func__);
    if (look)
        look->rotation = degrees;
    return look;
}

bool pf_entity_set_opacity(pf_game *game, pf_entity entity, double opacity)
{
    pfi_look *look = look_to_change(game, entity, fabs(opacity) <= PF_MAX_COORDINATE, __func__);
    if (look)
        look->opacity = pfi_clamp(opacity, 0, 1);
    return look;
}

bool pf_entity_set_tint(pf_game *game, pf_entity entity, pf_color tint)
{
    pfi_look *look = look_to_change(game, entity, true, __func__);
    if (look)
        look->tint = tint;
    return look;
}

bool pf_entity_set_flash(pf_game *game, pf_entity entity, pf_color flash)
{
    pfi_look *look = look_to_change(game, entity, true, __func__);
    if (look)
        look->flash = flash;
    return look;
}

bool pf_entity_set_blend(pf_game *game, pf_entity entity, pf_blend blend)
{
    pfi_look *look = look_to_change(game, entity, (unsigned)blend <= PF_BLEND_EXCLUSION, __func__);
    if (look)
        look->blend = blend;
    return look;
}

bool pf_entity_set_palette(pf_game *game, pf_entity entity, pf_palette palette)
{
    pfi_look *look = look_to_change(game, entity, true, __func__);
    if (look)
        look->palette = palette;
    return look;
}

bool pf_entity_set_depth(pf_game *game, pf_entity entity, int depth)
{
    pfi_look *look = look_to_change(game, entity, true, __func__);
    if (look)
        look->depth = depth;
    return look;
}

bool pf_entity_set_visible(pf_game *game, pf_entity entity, bool visible)
{
    pfi_look *look = look_to_change(game, entity, true, __func__);
    if (look)
        look->hidden = !visible;
    return look;
}

bool pf_entity_set_layer(pf_game *game, pf_entity handle, const char *layer)
{
    pfi_entity *entity = pfi_game_entity_to_change(game, handle, __func__);
    if (!entity)
        return false;
    uint32_t stratum = layer ? pfi_terrain_find_stratum(&entity->stage->terrain, layer) : 0;
    if (layer && !stratum)
        return pfi_fail(game->context, PF_ERROR_ARGUMENT,
                        "pf_entity_set_layer: the stage has no layer \"%s\"", layer);
    entity->stratum = stratum;
    return true;
}

pf_vec2 pf_entity_scale(const pf_game *game, pf_entity entity)
{
    return pfi_look_seen(pfi_game_entity(game, entity, __func__))->scale;
}

double pf_entity_rotation(const pf_game *game, pf_entity entity)
{
    return pfi_look_seen(pfi_game_entity(game, entity, __func__))->rotation;
}

double pf_entity_opacity(const pf_game *game, pf_entity entity)
{
    return pfi_look_seen(pfi_game_entity(game, entity, __func__))->opacity;
}

pf_color pf_entity_tint(const pf_game *game, pf_entity entity)
{
    return pfi_look_seen(pfi_game_entity(game, entity, __func__))->tint;
}

bool pf_entity_visible(const pf_game *game, pf_entity handle)
{
    const pfi_entity *entity = pfi_game_entity(game, handle, __func__);
    return entity && !pfi_look_seen(entity)->hidden;
}
