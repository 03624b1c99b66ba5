/* What particles add to the game's hash. */
#include "stage/particles/particles.h"
#include "stage/terrain.h"

static uint64_t hash_style(const pfi_particle_style *style, uint64_t hash)
{
    hash = pfi_hash_tile(hash, style->tile);
    hash = pfi_hash_add(hash, (uint64_t)style->colors[0] << 32 | style->colors[1]);
    hash = pfi_hash_double(pfi_hash_double(hash, style->sizes[0]), style->sizes[1]);
    return pfi_hash_add(pfi_hash_add(hash, style->stratum),
                        pfi_pair_key(style->depth, (int)style->blend));
}

static uint64_t hash_emitter(const pfi_emitter *emitter, uint64_t hash)
{
    hash = pfi_hash_add(hash, (uint64_t)emitter->id << 32 | emitter->entity.id);
    hash = pfi_hash_add(hash, pfi_pair_key(emitter->limit, emitter->ticks_left));
    hash = pfi_hash_add(hash, pfi_pair_key(emitter->life, emitter->ended));
    hash = pfi_hash_vec2(pfi_hash_vec2(hash, emitter->position), emitter->area);
    hash = pfi_hash_double(pfi_hash_double(hash, emitter->rate), emitter->owed);
    hash = pfi_hash_double(pfi_hash_double(hash, emitter->speed), emitter->vary);
    hash = pfi_hash_double(pfi_hash_double(hash, emitter->direction), emitter->spread);
    hash = pfi_hash_double(pfi_hash_vec2(hash, emitter->gain), emitter->kept);
    return hash_style(&emitter->style, pfi_hash_add(hash, emitter->random));
}

uint64_t pfi_particles_hash(const pfi_particles *particles, uint64_t hash)
{
    for (size_t i = 0; i < particles->emitters.count; i++)
        hash = hash_emitter(particles->emitters.items[i], hash);
    for (size_t i = 0; i < particles->all.count; i++) {
        const pfi_particle *particle = &particles->all.items[i];
        hash = pfi_hash_vec2(pfi_hash_vec2(hash, particle->position), particle->velocity);
        hash = pfi_hash_add(hash, pfi_pair_key(particle->age, particle->life));
    }
    return hash;
}
