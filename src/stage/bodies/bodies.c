#include "stage/bodies/bodies.h"

#include "base/heap.h"
#include <playfield/maths.h>

#include <string.h>

#define USUAL_MAX_SLOPE 50

pfi_bodies *pfi_bodies_create(pf_context *memory, const pfi_terrain *terrain)
{
    pfi_walls *walls = pfi_walls_create(memory->owner);
    void *hold = walls ? pfi_heap_hold(memory, walls, pfi_walls_destroy) : NULL;
    pfi_bodies *bodies = hold ? pfi_alloc(memory, 1, sizeof *bodies) : NULL;
    if (!bodies) {
        pfi_free(memory, hold);
        return NULL;
    }
    bodies->memory = memory;
    bodies->terrain = terrain;
    bodies->walls = walls;
    bodies->walls_hold = hold;
    bodies->vacant = PFI_NONE;
    bodies->solid.solids = true;
    return bodies;
}

void pfi_bodies_destroy(pfi_bodies *bodies)
{
    if (!bodies)
        return;
    const void *blocks[] = {bodies->walls_hold,    bodies->all.items,       bodies->contacts.items,
                            bodies->touches.items, bodies->legs.items,      bodies->events.items,
                            bodies->shoved.items,  bodies->pressures.items, bodies->found.items,
                            bodies->spare.items};
    for (size_t i = 0; i < PFI_COUNT(blocks); i++)
        pfi_free(bodies->memory, blocks[i]);
    pfi_index_free(bodies->memory, &bodies->loose);
    pfi_index_free(bodies->memory, &bodies->solid);
    pfi_free(bodies->memory, bodies);
}

uint64_t pfi_body_hash(const pfi_body *body, uint64_t hash)
{
    const pf_vec2 vectors[] = {body->position,
                               body->offset,
                               body->half,
                               body->velocity,
                               body->push,
                               body->ground_normal,
                               body->travel,
                               body->pace,
                               {body->gravity, body->max_fall},
                               {body->bounce, body->separation},
                               {body->crowding, 0},
                               {body->step_height, body->max_slope}};
    for (size_t i = 0; i < PFI_COUNT(vectors); i++)
        hash = pfi_hash_vec2(hash, vectors[i]);
    const unsigned small[] = {body->kind,    body->round,   body->one_way,     body->walks,
                              body->listens, body->crushed, body->was_crushed, body->sides};
    uint64_t packed = 0;
    for (size_t i = 0; i < PFI_COUNT(small); i++)
        packed = packed << 8 | small[i];
    hash = pfi_hash_add(hash, (uint64_t)body->layers << 32 | body->mask);
    return pfi_hash_add(pfi_hash_add(hash, packed),
                        (uint64_t)body->casts_shadow << 32 | body->ground);
}

uint64_t pfi_bodies_hash(const pfi_bodies *bodies, uint64_t hash)
{
    for (size_t i = 0; bodies && i < bodies->contacts.count; i++)
        hash = pfi_hash_add(hash, bodies->contacts.items[i]);
    return hash;
}

bool pfi_bodies_restless(const pfi_bodies *bodies)
{
    if (!bodies || !bodies->all.count)
        return false;
    if (bodies->disturbed || pfi_terrain_changed(bodies))
        return true;
    for (size_t slot = 0; slot < bodies->all.count; slot++) {
        const pfi_body *body = &bodies->all.items[slot];
        if (body->life == PFI_BODY_ALIVE &&
            (!pfi_zero(body->velocity) || !pfi_zero(body->push) || !pfi_zero(body->pace) ||
             (body->gravity != 0 && !pfi_body_grounded(body))))
            return true;
    }
    return false;
}

pfi_body pfi_body_described(const pf_body_desc *desc)
{
    pf_vec2 half = {desc->box.width / 2, desc->box.height / 2};
    double degrees = pfi_opt_number(desc->max_slope, USUAL_MAX_SLOPE);
    bool yields = desc->kind == PF_BODY_ACTOR || desc->kind == PF_BODY_SOLID;
    return (pfi_body){.kind = (uint8_t)desc->kind,
                      .round = desc->radius != 0,
                      .one_way = desc->one_way,
                      .casts_shadow = desc->casts_shadow,
                      .walks = yields && (desc->walks || desc->gravity != 0),
                      .layers = desc->layers ? desc->layers & PF_ALL_LAYERS : 1,
                      .mask = desc->mask ? desc->mask & PF_ALL_LAYERS : PF_ALL_LAYERS,
                      .separation = (float)desc->separation,
                      .offset = {desc->box.x + half.x, desc->box.y + half.y},
                      .half = half,
                      .velocity = desc->velocity,
                      .gravity = desc->gravity,
                      .max_fall = (float)(desc->max_fall != 0 ? desc->max_fall : PF_MAX_SPEED),
                      .bounce = (float)desc->bounce,
                      .step_height = (float)pfi_opt_number(desc->step_height, 1),
                      .max_slope = (float)(pf_sin(degrees) / pf_cos(degrees) * (1 + 1e-6))};
}

uint32_t pfi_bodies_add(pfi_bodies *bodies, const pfi_body *body)
{
    pfi_index *index = pfi_index_of(bodies, body);
    uint32_t slot = bodies->vacant;
    if (!pfi_index_reserve(bodies->memory, index))
        return PFI_NONE;
    if (slot != PFI_NONE) {
        bodies->vacant = bodies->all.items[slot].ground;
    } else {
        if (!PFI_RESERVE(bodies->memory, bodies->all, bodies->all.count + 1))
            return PFI_NONE;
        slot = (uint32_t)bodies->all.count++;
    }
    pfi_body *added = &bodies->all.items[slot];
    *added = *body;
    added->life = PFI_BODY_ALIVE;
    added->ground = PFI_NONE;
    bodies->disturbed = true;
    bodies->separating_count += added->separation > 0;
    pfi_index_add(index, added, slot);
    return slot;
}

void pfi_bodies_remove(pfi_bodies *bodies, uint32_t slot)
{
    pfi_body *body = &bodies->all.items[slot];
    pfi_index_remove(pfi_index_of(bodies, body), body, slot);
    body->life = PFI_BODY_REMOVED;
    body->owner = NULL;
    bodies->removed_count++;
    bodies->disturbed = true;
    bodies->separating_count -= body->separation > 0;
}

void pfi_bodies_place(pfi_bodies *bodies, uint32_t slot, pf_vec2 position, bool jump)
{
    pfi_body *body = &bodies->all.items[slot];
    body->position = position;
    body->in_the_open = false;
    if (jump) {
        body->sides = 0;
        body->ground = PFI_NONE;
    }
    bodies->disturbed = true;
    pfi_index_moved(pfi_index_of(bodies, body), body, slot);
}

void pfi_bodies_reshape(pfi_bodies *bodies, uint32_t slot, pf_vec2 offset, pf_vec2 half)
{
    pfi_body *body = &bodies->all.items[slot];
    pfi_index_remove(pfi_index_of(bodies, body), body, slot);
    body->offset = offset;
    body->half = half;
    body->in_the_open = false;
    bodies->disturbed = true;
    pfi_index_add(pfi_index_of(bodies, body), body, slot);
}

void pfi_bodies_begin(pfi_bodies *bodies)
{
    bodies->failed = bodies->walls->failed = false;
    bodies->walls->users = bodies->all.count;
    pfi_walls_follow(bodies->walls, bodies->terrain);
}

void pfi_bodies_visit(pfi_bodies *bodies, pfi_index *index, pfi_area area, pfi_slot_fn *visit,
                      void *state)
{
    if (!index->count)
        return;
    if (index->stale)
        pfi_index_sort(index, bodies->all.items, bodies->all.count);
    pfi_index_visit(index, area, visit, state);
}

bool pfi_bodies_sort(pfi_bodies *bodies, pfi_key_array *keys, size_t first)
{
    size_t count = keys->count - first;
    if (count < 2)
        return true;
    if (!PFI_RESERVE(bodies->memory, bodies->spare, count)) {
        bodies->failed = true;
        return false;
    }
    const pfi_sort_key *sorted = pfi_sort_keys(keys->items + first, bodies->spare.items, count);
    memmove(keys->items + first, sorted, count * sizeof *sorted);
    return true;
}
