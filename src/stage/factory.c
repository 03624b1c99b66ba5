#include "stage/factory.h"

#include "render/object_sprite.h"
#include "stage/arrays.h"
#include "stage/bodies/owners.h"
#include "stage/look.h"

#include <string.h>

pf_entity_desc pfi_entity_desc_at(const pf_entity_desc *array, size_t index, size_t size)
{
    pf_entity_desc desc;
    pfi_read_desc(&desc, sizeof desc, array ? (const char *)array + index * size : NULL, size);
    return desc;
}

/* NOLINTNEXTLINE(misc-no-recursion): `depth` bounds it */
static bool check(const pfi_cast *cast, const pf_entity_desc *desc, size_t size, const char *caller,
                  int depth)
{
    pf_context *context = cast->memory->owner;
    const char *name = desc->class_name ? desc->class_name : "";
    const pfi_class *kind = pfi_classes_find(cast->classes, name);
    if (!kind)
        return pfi_fail(context, PF_ERROR_ARGUMENT, "%s: the class \"%s\" is not registered",
                        caller, name);
    if (desc->args.size > kind->desc.data_size || (desc->args.size && !desc->args.data))
        return pfi_fail(context, PF_ERROR_ARGUMENT,
                        "%s: %zu bytes of arguments are missing, or do not fit the %zu of a \"%s\"",
                        caller, desc->args.size, kind->desc.data_size, name);
    if (!pfi_on_stage(desc->position))
        return pfi_fail(context, PF_ERROR_ARGUMENT, "%s: the position of a \"%s\" is out of range",
                        caller, name);
    if (depth > context->settings.max_nesting)
        return pfi_fail(context, PF_ERROR_LIMIT, "%s: children are nested past the limit of %d",
                        caller, context->settings.max_nesting);
    for (size_t i = 0;; i++) {
        pf_entity_desc child = pfi_entity_desc_at(desc->children, i, size);
        if (!child.class_name)
            return true;
        if (!check(cast, &child, size, caller, depth + 1))
            return false;
    }
}

bool pfi_factory_check(const pfi_cast *cast, const pf_entity_desc *desc, size_t size,
                       const char *caller)
{
    return check(cast, desc, size, caller, 0);
}

static bool take_data(pfi_cast *cast, pfi_entity *entity)
{
    const pfi_class *kind = entity->kind;
    if (!kind || !kind->desc.data_size)
        return true;
    while (cast->data.count <= kind->number)
        if (!PFI_PUSH(cast->memory, cast->data, (pfi_pool){0}))
            return false;
    pfi_pool *pool = &cast->data.items[kind->number];
    if (!pool->item_size)
        *pool = pfi_pool_of(kind->desc.data_size);
    entity->data_slot = pfi_pool_take(cast->memory, pool);
    entity->data = entity->data_slot == PFI_NONE ? NULL : pfi_pool_at(pool, entity->data_slot);
    return entity->data;
}

static bool make_room(pfi_stage *stage)
{
    pf_context *memory = stage->cast->memory;
    return pfi_table_reserve(memory, &stage->chains, stage->chains.count + PFI_CHAIN_COUNT) &&
           pfi_roster_reserve(memory, &stage->ticking) &&
           pfi_roster_reserve(memory, &stage->shown) &&
           pfi_roster_reserve(memory, &stage->carrying);
}

/* `draft` says what is particular to the entity. */
static pfi_entity *make(pfi_stage *stage, pfi_entity draft)
{
    pfi_cast *cast = stage->cast;
    uint32_t slot = make_room(stage) ? pfi_pool_take(cast->memory, &cast->entities) : PFI_NONE;
    if (slot == PFI_NONE)
        return NULL;
    if (!take_data(cast, &draft)) {
        pfi_pool_give_back(&cast->entities, slot);
        return NULL;
    }
    pfi_entity *entity = pfi_entity_at(cast, slot);
    *entity = draft;
    entity->slot = slot;
    cast->births += cast->births == UINT32_MAX ? 2 : 1;
    entity->id = cast->births;
    entity->order = (uint64_t)1 << 63 | entity->id;
    entity->stage = stage;
    entity->previous = entity->carried = entity->position;
    entity->body = entity->first_child = PFI_NONE;
    entity->ticking_at = entity->shown_at = entity->carrying_at = PFI_NONE;
    entity->permanent |= entity->kind && entity->kind->desc.permanent;
    pfi_entity_link(entity);
    if (entity->kind && entity->kind->desc.tick)
        pfi_roster_join(&stage->ticking, entity);
    if (entity->kind && entity->kind->desc.draw)
        pfi_roster_join(&stage->shown, entity);
    if (entity->parent && !entity->parent->parent)
        pfi_roster_join(&stage->carrying, entity->parent);
    return entity;
}

static void free_entity(pfi_entity *entity)
{
    pfi_stage *stage = entity->stage;
    pfi_cast *cast = stage->cast;
    pfi_entity_unlink(entity);
    pfi_roster_leave(&stage->ticking, entity);
    pfi_roster_leave(&stage->shown, entity);
    pfi_roster_leave(&stage->carrying, entity);
    pfi_timers_end(&entity->timers);
    pfi_arrays_free(cast, &entity->arrays);
    pfi_playback_remove(entity);
    pfi_look_remove(entity);
    pfi_entity_remove_body(entity);
    if (entity->data)
        pfi_pool_give_back(&cast->data.items[entity->kind->number], entity->data_slot);
    if (entity->owns_name)
        pfi_free(cast->memory, entity->name);
    pfi_free(cast->memory, entity->origin_hold); /* last: the name may be the held map's */
    pfi_pool_give_back(&cast->entities, entity->slot);
}

/* Children go first, and a loop does it, since a tree may be as deep as it is large. */
static void end_tree(pfi_entity *root)
{
    pfi_cast *cast = root->stage->cast;
    for (pfi_entity *entity = root; entity;) {
        while (entity->first_child != PFI_NONE)
            entity = pfi_entity_at(cast, entity->first_child);
        if (entity->spawned && entity->kind && entity->kind->desc.cleanup) {
            pfi_turn turn = pfi_turn_begin(entity->stage, entity);
            entity->kind->desc.cleanup(cast->game, pfi_entity_handle(cast, entity), entity->fate);
            pfi_turn_end(turn);
        }
        if (!entity->parent)
            pfi_stream_see_off(entity);
        pfi_entity *parent = entity == root ? NULL : entity->parent;
        free_entity(entity);
        entity = parent;
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): the check has bounded it */
pfi_entity *pfi_factory_make(pfi_stage *stage, const pf_entity_desc *desc, size_t size,
                             pfi_entity *parent, uint32_t stratum)
{
    pf_context *memory = stage->cast->memory;
    pf_vec2 from = parent ? parent->position : (pf_vec2){0, 0};
    uint32_t named = desc->layer ? pfi_terrain_find_stratum(&stage->terrain, desc->layer) : 0;
    if (desc->layer && !named)
        pfi_classes_warn_of_layer(stage->cast->classes, desc->class_name, desc->layer);
    const char *name = desc->name ? pfi_copy_string(memory, desc->name) : "";
    if (!name)
        return NULL;
    stratum = parent ? parent->stratum : stratum;
    pfi_entity *entity =
        make(stage, (pfi_entity){.kind = pfi_classes_find(stage->cast->classes, desc->class_name),
                                 .position = {from.x + desc->position.x, from.y + desc->position.y},
                                 .parent = parent,
                                 .offset = desc->position,
                                 .permanent = desc->permanent,
                                 .stratum = named ? named : stratum,
                                 .name = name,
                                 .owns_name = desc->name,
                                 .map_number = PFI_NONE,
                                 .given_id = desc->id});
    if (!entity) {
        pfi_free(memory, desc->name ? name : NULL);
        return NULL;
    }
    if (!pfi_look_of_class(entity)) {
        end_tree(entity);
        return NULL;
    }
    if (desc->args.size)
        memcpy(entity->data, desc->args.data, desc->args.size);
    for (size_t i = 0;; i++) {
        pf_entity_desc child = pfi_entity_desc_at(desc->children, i, size);
        if (!child.class_name)
            return entity;
        if (!pfi_factory_make(stage, &child, size, entity, 0)) {
            end_tree(entity);
            return NULL;
        }
    }
}

static bool show_text(pfi_entity *entity)
{
    pfi_look *look = pfi_look_of(entity);
    if (look) {
        look->rotation = entity->object->rotation;
        look->opacity = entity->object->opacity;
        look->hidden = !entity->object->visible;
    }
    return look;
}

/* `shift` is what the object's exact place has beyond its layer's whole pixels. */
static bool show_object(pfi_entity *entity, const pf_grid *grid, pf_vec2 shift)
{
    pf_sprite_desc sprite;
    if (!pfi_object_sprite(entity->object, grid, shift, &sprite))
        return pfi_look_of_class(entity) &&
               (entity->look || !entity->object->text || show_text(entity));
    bool placeholder = pf_properties_bool(sprite.tile.tileset->properties, "placeholder", false);
    if (placeholder && entity->kind && entity->kind->desc.sheet)
        return pfi_look_of_class(entity);
    if (!pfi_look_set_tile(entity, sprite.tile))
        return false;
    pfi_look *look = entity->look;
    pf_vec2 pivot = pfi_object_pivot_offset(entity->object);
    look->origin = sprite.origin;
    if (pivot.x != 0 || pivot.y != 0) { /* the sprite was made for the object's corner */
        pf_vec2 corner = pf_grid_project(grid, entity->object->position);
        pf_vec2 moved = {pfi_round(corner.x + pivot.x) - pfi_round(corner.x),
                         pfi_round(corner.y + pivot.y) - pfi_round(corner.y)};
        look->origin.x += moved.x / sprite.scale.x;
        look->origin.y += moved.y / sprite.scale.y;
    }
    look->placeholder = placeholder;
    look->origin_given = true;
    look->anchor = pfi_object_anchor(sprite.tile.tileset, grid);
    look->scale = (pf_vec2){sprite.scale.x, sprite.scale.y};
    look->rotation = sprite.rotation;
    look->opacity = sprite.opacity.value;
    look->hidden = sprite.hidden;
    return true;
}

pf_vec2 pfi_object_position(const pfi_plot *plot, const pf_object *object)
{
    pf_vec2 offset = pfi_map_layer_looks(&plot->source->record).offset;
    pf_vec2 projected = pf_grid_project(&plot->source->map->record.grid, object->position);
    pf_vec2 pivot = pfi_object_pivot_offset(object);
    return (pf_vec2){pfi_limit(projected.x + pivot.x + offset.x + plot->map_at.x),
                     pfi_limit(projected.y + pivot.y + offset.y + plot->map_at.y)};
}

pfi_entity *pfi_factory_make_object(pfi_stage *stage, const pfi_plot *plot, const pf_object *object)
{
    const pf_map *map = &plot->source->map->record;
    pf_vec2 offset = pfi_map_layer_looks(&plot->source->record).offset;
    pf_vec2 projected = pf_grid_project(&map->grid, object->position);
    pf_vec2 shift = {offset.x + plot->map_at.x - plot->origin.x,
                     offset.y + plot->map_at.y - plot->origin.y};
    pfi_entity *entity =
        make(stage, (pfi_entity){.kind = pfi_classes_of_object(stage->cast->classes, map, object),
                                 .position = pfi_object_position(plot, object),
                                 .stratum = plot->stratum,
                                 .name = object->name,
                                 .object = object,
                                 .map_number = plot->map_number,
                                 .given_id = object->id});
    if (!entity)
        return NULL;
    /* Scenery keeps the fraction of a pixel at which it was saved. What may move does not. */
    if (entity->kind)
        shift =
            (pf_vec2){pfi_round(projected.x) - projected.x, pfi_round(projected.y) - projected.y};
    if (show_object(entity, &map->grid, shift))
        return entity;
    end_tree(entity);
    return NULL;
}

void pfi_factory_spawn_from(pfi_entity *first)
{
    for (pfi_entity *entity = first; entity; entity = pfi_chain_next(entity, PFI_CHAIN_STAGE)) {
        if (entity->spawned || entity->doomed)
            continue;
        entity->spawned = true;
        if (entity->kind && entity->kind->desc.spawn) {
            pfi_cast *cast = entity->stage->cast;
            pfi_turn turn = pfi_turn_begin(entity->stage, entity);
            entity->kind->desc.spawn(cast->game, pfi_entity_handle(cast, entity));
            pfi_turn_end(turn);
        }
        entity->previous = entity->position;
    }
}

void pfi_factory_doom(pfi_entity *entity, pf_fate fate)
{
    if (entity->doomed)
        return;
    for (pfi_entity *one = entity; one; one = pfi_entity_walk(entity, one)) {
        one->fate = one->doomed ? one->fate : (uint8_t)fate;
        one->doomed = true;
        pfi_entity_retire_body(one);
    }
    pfi_stage *stage = entity->stage;
    *(stage->first_doomed ? &stage->last_doomed->next_doomed : &stage->first_doomed) = entity;
    stage->last_doomed = entity;
}

void pfi_factory_reap(pfi_stage *stage)
{
    while (stage->first_doomed) {
        pfi_entity *entity = stage->first_doomed;
        stage->first_doomed = entity->next_doomed;
        end_tree(entity);
    }
    pfi_roster_tidy(&stage->ticking);
    pfi_roster_tidy(&stage->shown);
    pfi_roster_tidy(&stage->carrying);
}
