#include "stage/arrays.h"
#include "stage/bodies/owners.h"
#include "stage/look.h"
#include "stage/stage.h"

void pfi_cast_init(pfi_cast *cast, pf_context *memory)
{
    *cast = (pfi_cast){
        .memory = memory,
        .entities = pfi_pool_of(sizeof(pfi_entity)),
        .looks = pfi_pool_of(sizeof(pfi_look)),
        .timers.pool = pfi_pool_of(sizeof(pfi_timer)),
        .arrays.pool = pfi_pool_of(sizeof(pfi_array)),
        .salt = (uint32_t)pfi_hash_add((uintptr_t)cast, memory->owner->handle_sets_made++)};
}

static void append(const pfi_cast *cast, uint32_t *first, pfi_entity *entity, pfi_chain chain)
{
    pfi_entity *head = pfi_entity_at(cast, *first);
    entity->links[chain] = (pfi_links){head ? head->links[chain].previous : entity->slot, PFI_NONE};
    if (!head) {
        *first = entity->slot;
        return;
    }
    pfi_entity_at(cast, head->links[chain].previous)->links[chain].next = entity->slot;
    head->links[chain].previous = entity->slot;
}

static void cut(const pfi_cast *cast, uint32_t *first, const pfi_entity *entity, pfi_chain chain)
{
    pfi_links links = entity->links[chain];
    if (*first == entity->slot)
        *first = links.next;
    else
        pfi_entity_at(cast, links.previous)->links[chain].next = links.next;
    pfi_entity *after = pfi_entity_at(cast, links.next == PFI_NONE ? *first : links.next);
    if (after)
        after->links[chain].previous = links.previous;
}

static uint64_t key_of(pfi_chain chain, uint64_t value)
{
    return value << 2 | chain;
}

static void change_chain(pfi_entity *entity, pfi_chain chain, uint64_t value, bool joining)
{
    pfi_stage *stage = entity->stage;
    uint64_t key = key_of(chain, value);
    uint32_t first = pfi_table_get(&stage->chains, key);
    uint32_t old_first = first;
    if (joining)
        append(stage->cast, &first, entity, chain);
    else
        cut(stage->cast, &first, entity, chain);
    if (first == PFI_NONE)
        pfi_table_remove(&stage->chains, key);
    else if (first != old_first)
        pfi_table_put(stage->cast->memory, &stage->chains, key, first);
}

static void change_chains(pfi_entity *entity, bool joining)
{
    change_chain(entity, PFI_CHAIN_STAGE, 0, joining);
    if (entity->kind)
        change_chain(entity, PFI_CHAIN_CLASS, entity->kind->name_hash, joining);
    if (*entity->name)
        change_chain(entity, PFI_CHAIN_NAME, pfi_hash_string(0, entity->name), joining);
    if (entity->given_id)
        change_chain(entity, PFI_CHAIN_ID, (uint32_t)entity->given_id, joining);
}

void pfi_entity_link(pfi_entity *entity)
{
    change_chains(entity, true);
    if (entity->parent)
        append(entity->stage->cast, &entity->parent->first_child, entity, PFI_CHAIN_SIBLINGS);
}

void pfi_entity_unlink(pfi_entity *entity)
{
    change_chains(entity, false);
    if (entity->parent)
        cut(entity->stage->cast, &entity->parent->first_child, entity, PFI_CHAIN_SIBLINGS);
}

pfi_entity *pfi_chain_first(const pfi_stage *stage, pfi_chain chain, uint64_t value)
{
    return pfi_entity_at(stage->cast, pfi_table_get(&stage->chains, key_of(chain, value)));
}

pfi_entity *pfi_chain_next(const pfi_entity *entity, pfi_chain chain)
{
    return pfi_entity_at(entity->stage->cast, entity->links[chain].next);
}

pfi_entity *pfi_entity_root(pfi_entity *entity)
{
    while (entity->parent)
        entity = entity->parent;
    return entity;
}

pfi_entity *pfi_entity_walk(const pfi_entity *root, const pfi_entity *entity)
{
    if (entity->first_child != PFI_NONE)
        return pfi_entity_at(entity->stage->cast, entity->first_child);
    while (entity != root && entity->links[PFI_CHAIN_SIBLINGS].next == PFI_NONE)
        entity = entity->parent;
    return entity == root ? NULL : pfi_chain_next(entity, PFI_CHAIN_SIBLINGS);
}

/* Every move of an entity that is not its body's own comes through here. */
static void put(pfi_entity *entity, pf_vec2 position, bool jump)
{
    entity->position = entity->carried = position;
    if (jump)
        entity->previous = position;
    if (entity->body != PFI_NONE)
        pfi_entity_bring_body(entity, jump);
}

static void carry(pfi_entity *root, bool jump)
{
    for (pfi_entity *child = root; (child = pfi_entity_walk(root, child));) {
        child->offset.x += child->position.x - child->carried.x;
        child->offset.y += child->position.y - child->carried.y;
        pf_vec2 parent = child->parent->position;
        put(child, (pf_vec2){parent.x + child->offset.x, parent.y + child->offset.y}, jump);
    }
}

void pfi_entity_place(pfi_entity *entity, pf_vec2 position, bool jump)
{
    if (entity->parent)
        entity->offset = (pf_vec2){position.x - entity->parent->position.x,
                                   position.y - entity->parent->position.y};
    put(entity, position, jump);
    carry(entity, jump);
}

void pfi_entity_carry(pfi_entity *entity)
{
    carry(entity, false);
}
