#include "stage/bodies/owners.h"

pfi_bodies *pfi_stage_bodies(pfi_stage *stage)
{
    if (!stage->bodies)
        stage->bodies = pfi_bodies_create(stage->cast->memory, &stage->terrain);
    return stage->bodies;
}

bool pfi_entity_add_body(pfi_entity *entity, pfi_body body)
{
    pfi_bodies *bodies = pfi_stage_bodies(entity->stage);
    pf_entity handle = pfi_entity_handle(entity->stage->cast, entity);
    body.owner = entity;
    body.name = (uint64_t)handle.id << 32 | handle.check;
    body.position = entity->position;
    body.listens = entity->kind && (entity->kind->desc.enter || entity->kind->desc.leave);
    uint32_t slot = bodies ? pfi_bodies_add(bodies, &body) : PFI_NONE;
    if (slot == PFI_NONE)
        return false;
    pfi_entity_remove_body(entity);
    entity->body = slot;
    if (entity->doomed)
        pfi_entity_retire_body(entity);
    return true;
}

void pfi_entity_remove_body(pfi_entity *entity)
{
    if (entity->body != PFI_NONE)
        pfi_bodies_remove(entity->stage->bodies, entity->body);
    entity->body = PFI_NONE;
}

void pfi_entity_retire_body(const pfi_entity *entity)
{
    pfi_body *body = pfi_entity_body(entity);
    if (body)
        body->layers = body->mask = 0;
}

static void follow_shoved(const pfi_bodies *bodies)
{
    for (size_t i = 0; i < bodies->shoved.count; i++) {
        const pfi_body *body = &bodies->all.items[bodies->shoved.items[i]];
        ((pfi_entity *)body->owner)->position = body->position;
    }
}

void pfi_entity_bring_body(const pfi_entity *entity, bool jump)
{
    pfi_bodies *bodies = entity->stage->bodies;
    const pfi_body *body = pfi_entity_body(entity);
    pf_vec2 by = pfi_along(entity->position, body->position, -1);
    if (pfi_zero(by))
        return;
    if (body->kind == PF_BODY_PLATFORM && !jump && pfi_within(by, PF_MAX_MOVE)) {
        pfi_bodies_move(bodies, entity->body, by);
        follow_shoved(bodies);
    }
    pfi_bodies_place(bodies, entity->body, entity->position, jump);
}

void pfi_entity_follow_body(pfi_entity *entity)
{
    entity->position = pfi_entity_body(entity)->position;
    follow_shoved(entity->stage->bodies);
    pfi_entity_carry(entity);
}

static void follow_all(const pfi_bodies *bodies)
{
    const pfi_body *all = bodies->all.items;
    for (size_t slot = 0; slot < bodies->all.count; slot++) {
        pfi_body_fetch(all, bodies->all.count, slot + 2 * (size_t)PFI_BODIES_AHEAD);
        if (slot + PFI_BODIES_AHEAD < bodies->all.count)
            PFI_PREFETCH(all[slot + PFI_BODIES_AHEAD].owner);
        if (all[slot].owner)
            ((pfi_entity *)all[slot].owner)->position = all[slot].position;
    }
}

static void tell(pfi_stage *stage, pfi_body_event event)
{
    pf_game *game = stage->cast->game;
    pf_entity self = pfi_handle_of_name(event.self);
    pfi_entity *entity = pfi_entity_resolve(stage->cast, self);
    if (!entity->kind || entity->doomed)
        return;
    const pf_class_desc *class = &entity->kind->desc;
    pf_contact_fn *on_contact = event.kind == PFI_ENTER ? class->enter : class->leave;
    pfi_turn turn = pfi_turn_begin(stage, entity);
    if (event.kind != PFI_CRUSH && on_contact)
        on_contact(game, self, pfi_handle_of_name(event.other));
    else if (event.kind == PFI_CRUSH && class->crush)
        class->crush(game, self);
    pfi_turn_end(turn);
}

void pfi_stage_step_bodies(pfi_stage *stage)
{
    pfi_bodies *bodies = stage->bodies;
    if (!bodies)
        return;
    pfi_bodies_step(bodies, floor(1 / stage->cast->tick_seconds + 0.5));
    follow_all(bodies);
    pfi_stage_carry_children(stage);
    pfi_bodies_find_contacts(bodies);
    for (size_t i = 0; i < bodies->events.count; i++)
        tell(stage, bodies->events.items[i]);
}
