/* What a stage adds to the game's hash. */
#include "stage/arrays.h"
#include "stage/bodies/owners.h"
#include "stage/look.h"
#include "stage/stage.h"

#include <playfield/snapshot.h>

void pf_hash_int(pf_hasher *hasher, int64_t value)
{
    if (hasher)
        hasher->hash = pfi_hash_add(hasher->hash, (uint64_t)value);
}

void pf_hash_number(pf_hasher *hasher, double value)
{
    if (hasher)
        hasher->hash = pfi_hash_double(hasher->hash, value);
}

void pf_hash_entity(pf_hasher *hasher, pf_entity entity)
{
    pf_hash_int(hasher, entity.id);
}

void pf_hash_bytes(pf_hasher *hasher, const void *bytes, size_t size)
{
    if (hasher)
        hasher->hash = pfi_hash_bytes(hasher->hash, bytes, bytes ? size : 0);
}

uint64_t pfi_hash_data(uint64_t hash, pf_hash_fn *callback, const void *data)
{
    pf_hasher hasher = {hash};
    if (callback)
        callback(&hasher, data);
    return hasher.hash;
}

uint64_t pfi_entity_hash(const pfi_entity *entity, uint64_t hash)
{
    hash =
        pfi_hash_add(hash, (uint64_t)entity->id << 32 | (entity->parent ? entity->parent->id : 0));
    hash = pfi_hash_add(hash, (uint64_t)entity->stratum << 2 | (uint64_t)entity->doomed << 1 |
                                  entity->permanent);
    hash = pfi_hash_add(hash, (uint64_t)entity->map_number << 32 | (uint32_t)entity->given_id);
    hash = pfi_hash_vec2(pfi_hash_string(hash, entity->name), entity->position);
    if (entity->look)
        hash = pfi_look_hash(entity->look, hash);
    if (entity->body != PFI_NONE)
        hash = pfi_body_hash(pfi_entity_body(entity), pfi_hash_add(hash, entity->body));
    hash = pfi_playback_hash(entity, hash);
    hash = pfi_arrays_hash(entity->arrays, pfi_timers_hash(entity->timers, hash));
    if (!entity->kind)
        return hash;
    return pfi_hash_data(pfi_hash_add(hash, entity->kind->name_hash), entity->kind->desc.hash,
                         entity->data);
}

uint64_t pfi_stage_hash(const pfi_stage *stage, uint64_t hash)
{
    hash = pfi_hash_add(pfi_terrain_hash(&stage->terrain, hash), stage->background);
    hash = pfi_bodies_hash(stage->bodies, hash);
    hash = pfi_stream_hash(&stage->stream, hash);
    hash = pfi_cameras_hash(stage, hash);
    hash = pfi_particles_hash(&stage->particles, hash);
    hash = pfi_lights_hash(&stage->lights, hash);
    hash = pfi_mail_hash(&stage->mail, hash);
    hash = pfi_arrays_hash(stage->arrays, pfi_timers_hash(stage->agenda.of_state, hash));
    for (const pfi_entity *entity = pfi_chain_first(stage, PFI_CHAIN_STAGE, 0); entity;
         entity = pfi_chain_next(entity, PFI_CHAIN_STAGE))
        hash = pfi_entity_hash(entity, hash);
    return hash;
}
