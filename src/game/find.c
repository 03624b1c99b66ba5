/* The public calls that lead from a name, a class or an entity to an entity. */
#include "game/game.h"

#include <string.h>

static pf_entity handle_of(const pf_game *game, const pfi_entity *entity)
{
    return game ? pfi_entity_handle(&game->sim->cast, entity) : (pf_entity){0};
}

/* The first that is alive from `entity` on. With a class, it must be of that. */
static pfi_entity *living(pfi_entity *entity, pfi_chain chain, const pfi_class *kind)
{
    while (entity && (entity->doomed || (kind && entity->kind != kind)))
        entity = pfi_chain_next(entity, chain);
    return entity;
}

pf_entity pf_entity_find(const pf_game *game, const char *name)
{
    if (!game || !name)
        return (pf_entity){0};
    pfi_entity *entity =
        pfi_chain_first(pfi_game_stage(game), PFI_CHAIN_NAME, pfi_hash_string(0, name));
    while (entity && (entity->doomed || strcmp(entity->name, name) != 0))
        entity = pfi_chain_next(entity, PFI_CHAIN_NAME);
    return handle_of(game, entity);
}

pf_entity pf_entity_find_id(const pf_game *game, int id)
{
    if (!game)
        return (pf_entity){0};
    pfi_entity *asker = game->sim->cast.acting;
    uint32_t map_number = asker ? pfi_entity_root(asker)->map_number : PFI_NONE;
    pfi_entity *oldest = NULL;
    for (pfi_entity *entity = pfi_chain_first(pfi_game_stage(game), PFI_CHAIN_ID, (uint32_t)id);
         entity; entity = pfi_chain_next(entity, PFI_CHAIN_ID)) {
        /* An object of another map is never what a reference means, unless its id comes from a
         * GUID. */
        bool foreign = asker && pfi_entity_root(asker)->object && entity->object &&
                       entity->map_number != map_number &&
                       !*pf_properties_string(entity->object->properties, "__iid", "");
        if (entity->doomed || foreign)
            continue;
        if (!asker || entity->map_number == map_number)
            return handle_of(game, entity);
        oldest = oldest ? oldest : entity;
    }
    return handle_of(game, oldest);
}

static const pfi_class *class_named(const pf_game *game, const char *name, const char *caller)
{
    const pfi_class *kind = pfi_classes_find(&game->classes, name);
    if (!kind)
        pfi_report(game->context, PF_ERROR_ARGUMENT, "%s: the class \"%s\" is not registered",
                   caller, name);
    return kind;
}

static pfi_entity *first_of(const pf_game *game, const char *class_name, const char *caller)
{
    if (!game)
        return NULL;
    const pfi_stage *stage = pfi_game_stage(game);
    if (!class_name)
        return living(pfi_chain_first(stage, PFI_CHAIN_STAGE, 0), PFI_CHAIN_STAGE, NULL);
    const pfi_class *kind = class_named(game, class_name, caller);
    return kind ? living(pfi_chain_first(stage, PFI_CHAIN_CLASS, kind->name_hash), PFI_CHAIN_CLASS,
                         kind)
                : NULL;
}

static pfi_entity *next_of(const pfi_entity *entity, bool same_class)
{
    pfi_chain chain = same_class ? PFI_CHAIN_CLASS : PFI_CHAIN_STAGE;
    return living(pfi_chain_next(entity, chain), chain, same_class ? entity->kind : NULL);
}

pf_entity pf_entity_first(const pf_game *game, const char *class_name)
{
    return handle_of(game, first_of(game, class_name, __func__));
}

pf_entity pf_entity_next(const pf_game *game, pf_entity after, const char *class_name)
{
    const pfi_entity *entity = pfi_game_entity(game, after, __func__);
    if (!entity)
        return (pf_entity){0};
    if (!class_name || (entity->kind && strcmp(entity->kind->desc.name, class_name) == 0))
        return handle_of(game, next_of(entity, class_name));
    const pfi_class *kind = class_named(game, class_name, __func__);
    return handle_of(
        game, kind ? living(pfi_chain_next(entity, PFI_CHAIN_STAGE), PFI_CHAIN_STAGE, kind) : NULL);
}

int pf_entity_count(const pf_game *game, const char *class_name)
{
    int count = 0;
    for (const pfi_entity *entity = first_of(game, class_name, __func__); entity;
         entity = next_of(entity, class_name))
        count++;
    return count;
}

pf_entity pf_entity_parent(const pf_game *game, pf_entity handle)
{
    const pfi_entity *entity = pfi_game_entity(game, handle, __func__);
    return handle_of(game, entity ? entity->parent : NULL);
}

pf_entity pf_entity_first_child(const pf_game *game, pf_entity handle)
{
    const pfi_entity *entity = pfi_game_entity(game, handle, __func__);
    pfi_entity *child = entity ? pfi_entity_at(&game->sim->cast, entity->first_child) : NULL;
    return handle_of(game, living(child, PFI_CHAIN_SIBLINGS, NULL));
}

pf_entity pf_entity_next_sibling(const pf_game *game, pf_entity handle)
{
    const pfi_entity *entity = pfi_game_entity(game, handle, __func__);
    pfi_entity *next = entity && entity->parent ? pfi_chain_next(entity, PFI_CHAIN_SIBLINGS) : NULL;
    return handle_of(game, living(next, PFI_CHAIN_SIBLINGS, NULL));
}
