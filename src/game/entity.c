/* The public calls on one entity. */
#include "game/game.h"
#include "stage/factory.h"

#include <string.h>

bool pf_class_register_sized(pf_game *game, const pf_class_desc *desc, size_t desc_size)
{
    pf_class_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    return pfi_game_may_change(game, __func__) && pfi_classes_add(&game->classes, &given);
}

pf_entity pf_entity_spawn_sized(pf_game *game, const pf_entity_desc *desc, size_t desc_size)
{
    const char *caller = "pf_entity_spawn";
    if (!pfi_game_may_change(game, caller))
        return (pf_entity){0};
    pfi_cast *cast = &game->sim->cast;
    pf_entity_desc given = pfi_entity_desc_at(desc, 0, desc_size);
    pfi_entity *parent = given.parent.id ? pfi_game_entity(game, given.parent, caller) : NULL;
    pfi_stage *stage = parent ? parent->stage : pfi_game_stage(game);
    /* A cleanup that leaves something behind need not ask why it runs. */
    if ((given.parent.id && (!parent || parent->doomed)) || stage->clearing ||
        !pfi_factory_check(cast, &given, desc_size, caller))
        return (pf_entity){0};
    if (given.layer && !pfi_terrain_find_stratum(&stage->terrain, given.layer)) {
        pfi_report(game->context, PF_ERROR_ARGUMENT, "%s: the stage has no layer \"%s\"", caller,
                   given.layer);
        return (pf_entity){0};
    }
    uint32_t stratum = cast->acting && cast->acting->stage == stage ? cast->acting->stratum : 0;
    pfi_entity *entity = pfi_factory_make(stage, &given, desc_size, parent, stratum);
    pfi_factory_spawn_from(entity);
    return pfi_entity_handle(cast, entity);
}

void pf_entity_destroy(pf_game *game, pf_entity handle)
{
    pfi_entity *entity = pfi_game_entity_to_change(game, handle, __func__);
    if (entity)
        pfi_factory_doom(entity, PF_FATE_DESTROYED);
}

bool pf_entity_alive(const pf_game *game, pf_entity handle)
{
    const pfi_entity *entity = game ? pfi_entity_resolve(&game->sim->cast, handle) : NULL;
    return entity && !entity->doomed;
}

static const char *class_of(const pfi_entity *entity)
{
    return entity && entity->kind ? entity->kind->desc.name : "";
}

bool pf_entity_is(const pf_game *game, pf_entity handle, const char *class_name)
{
    return class_name && pf_entity_alive(game, handle) &&
           strcmp(class_of(pfi_entity_resolve(&game->sim->cast, handle)), class_name) == 0;
}

static void *data_of(const pfi_entity *entity, const char *class_name, const char *caller)
{
    if (!entity)
        return NULL;
    if (class_name && strcmp(class_of(entity), class_name) == 0 && entity->data)
        return entity->data;
    pf_context *context = entity->stage->cast->memory;
    if (class_name && strcmp(class_of(entity), class_name) == 0)
        pfi_report(context, PF_ERROR_ARGUMENT, "%s: the class \"%s\" has no data_size", caller,
                   class_name);
    else
        pfi_report(context, PF_ERROR_ARGUMENT, "%s: entity %lu is a \"%s\", not a \"%s\"", caller,
                   (unsigned long)entity->id, class_of(entity), class_name ? class_name : "");
    return NULL;
}

void *pf_entity_data(pf_game *game, pf_entity entity, const char *class_name)
{
    return data_of(pfi_game_entity_to_change(game, entity, __func__), class_name, __func__);
}

const void *pf_entity_const_data(const pf_game *game, pf_entity entity, const char *class_name)
{
    return data_of(pfi_game_entity(game, entity, __func__), class_name, __func__);
}

const char *pf_entity_class(const pf_game *game, pf_entity entity)
{
    return class_of(pfi_game_entity(game, entity, __func__));
}

const char *pf_entity_name(const pf_game *game, pf_entity handle)
{
    const pfi_entity *entity = pfi_game_entity(game, handle, __func__);
    return entity ? entity->name : "";
}

const pf_object *pf_entity_object(const pf_game *game, pf_entity handle)
{
    const pfi_entity *entity = pfi_game_entity(game, handle, __func__);
    return entity ? entity->object : NULL;
}

const pf_properties *pf_entity_properties(const pf_game *game, pf_entity handle)
{
    const pfi_entity *entity = pfi_game_entity(game, handle, __func__);
    return entity && entity->object ? entity->object->properties : NULL;
}

pf_vec2 pf_entity_position(const pf_game *game, pf_entity handle)
{
    const pfi_entity *entity = pfi_game_entity(game, handle, __func__);
    return entity ? entity->position : (pf_vec2){0, 0};
}

static bool place(pf_game *game, pf_entity handle, pf_vec2 position, bool jump, const char *caller)
{
    pfi_entity *entity = pfi_game_entity_to_change(game, handle, caller);
    if (!entity)
        return false;
    if (!pfi_on_stage(position))
        return pfi_fail(game->context, PF_ERROR_ARGUMENT, "%s: the position is out of range",
                        caller);
    pfi_entity_place(entity, position, jump);
    return true;
}

bool pf_entity_set_position(pf_game *game, pf_entity entity, pf_vec2 position)
{
    return place(game, entity, position, false, __func__);
}

bool pf_entity_teleport(pf_game *game, pf_entity entity, pf_vec2 position)
{
    return place(game, entity, position, true, __func__);
}

bool pf_entity_set_permanent(pf_game *game, pf_entity handle, bool permanent)
{
    pfi_entity *entity = pfi_game_entity_to_change(game, handle, __func__);
    if (entity)
        pfi_entity_root(entity)->permanent = permanent;
    return entity;
}
