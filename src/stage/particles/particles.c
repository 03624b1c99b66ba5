#include "stage/particles/particles.h"

#include "stage/stage.h"
#include <playfield/maths.h>

/* From 0 up to, but not, 1. */
static double chance(pfi_emitter *emitter)
{
    emitter->random += 0x9e3779b97f4a7c15U;
    return (double)(pfi_hash_number(pfi_hash_number(emitter->random)) >> 11) * 0x1p-53;
}

static pfi_particle particle_from(pfi_emitter *emitter, pf_vec2 at)
{
    pfi_particle particle = {.emitter = emitter};
    particle.position.x = at.x + (chance(emitter) - 0.5) * emitter->area.x;
    particle.position.y = at.y + (chance(emitter) - 0.5) * emitter->area.y;
    double angle = emitter->direction + (chance(emitter) - 0.5) * emitter->spread;
    double speed = emitter->speed * (1 - emitter->vary * chance(emitter));
    particle.velocity = (pf_vec2){speed * pf_cos(angle), speed * pf_sin(angle)};
    particle.life = pfi_max(pfi_round(emitter->life * (1 - emitter->vary * chance(emitter))), 1);
    return particle;
}

bool pfi_emitter_emit(pfi_stage *stage, pfi_emitter *emitter, int count)
{
    pfi_particles *particles = &stage->particles;
    count = pfi_min(count, pfi_min(emitter->limit - emitter->held,
                                   PF_MAX_PARTICLES - (int)particles->all.count));
    if (!PFI_RESERVE(stage->cast->memory, particles->all, particles->all.count + (size_t)count))
        return false;
    const pfi_entity *followed = pfi_entity_resolve(stage->cast, emitter->entity);
    pf_vec2 at = emitter->position;
    if (followed)
        at = (pf_vec2){at.x + followed->position.x, at.y + followed->position.y};
    for (int i = 0; i < count; i++) {
        pfi_particle particle = particle_from(emitter, at);
        particle.number = particles->births++;
        particles->all.items[particles->all.count++] = particle;
    }
    emitter->held += count;
    particles->living += count;
    return true;
}

pfi_emitter *pfi_emitter_add(pfi_stage *stage, const pfi_emitter *model, uint64_t seed, int count)
{
    pfi_particles *particles = &stage->particles;
    pfi_cast *cast = stage->cast;
    if (!particles->pool.item_size)
        particles->pool = pfi_pool_of(sizeof(pfi_emitter));
    if ((model->style.tile.tileset && !pfi_art_keep(stage, model->style.tile.tileset)) ||
        !PFI_RESERVE(cast->memory, particles->emitters, particles->emitters.count + 1))
        return NULL;
    uint32_t slot = pfi_pool_take(cast->memory, &particles->pool);
    if (slot == PFI_NONE)
        return NULL;
    pfi_emitter *emitter = pfi_pool_at(&particles->pool, slot);
    *emitter = *model;
    emitter->slot = slot;
    emitter->id = cast->emitter_births % UINT32_MAX + 1;
    emitter->random = pfi_hash_add(pfi_hash_number(~seed), emitter->id);
    if (!pfi_emitter_emit(stage, emitter, count)) {
        pfi_pool_give_back(&particles->pool, slot);
        return NULL;
    }
    cast->emitter_births = emitter->id;
    return particles->emitters.items[particles->emitters.count++] = emitter;
}

pf_emitter pfi_emitter_handle(const pfi_stage *stage, const pfi_emitter *emitter)
{
    return (pf_emitter){emitter->id, emitter->slot ^ stage->cast->salt};
}

/* An entity that is only doomed may still give off a last burst. */
static bool over(const pfi_stage *stage, const pfi_emitter *emitter)
{
    return emitter->ended ||
           (emitter->entity.id && !pfi_entity_resolve(stage->cast, emitter->entity));
}

pfi_emitter *pfi_emitter_resolve(const pfi_stage *stage, pf_emitter handle)
{
    uint32_t slot = handle.check ^ stage->cast->salt;
    if (!handle.id || slot >= stage->particles.pool.count)
        return NULL;
    pfi_emitter *emitter = pfi_pool_at(&stage->particles.pool, slot);
    return emitter->id == handle.id && !over(stage, emitter) ? emitter : NULL;
}

/* Deletes the particles that have been discarded for long enough. */
static void delete_particles(pfi_stage *stage)
{
    pfi_particles *particles = &stage->particles;
    size_t kept = 0;
    size_t due = 0;
    for (size_t i = 0; i < particles->all.count; i++) {
        pfi_particle *particle = &particles->all.items[i];
        if (particle->age - particle->life >= stage->particle_removal_ticks) {
            particle->emitter->held--;
            continue;
        }
        particles->all.items[kept++] = *particle;
        due += i < particles->due;
    }
    particles->all.count = kept;
    particles->due = due;
}

void pfi_emitter_discard_all(pfi_stage *stage, const pfi_emitter *emitter)
{
    pfi_particles *particles = &stage->particles;
    for (size_t i = 0; i < particles->all.count; i++) {
        pfi_particle *particle = &particles->all.items[i];
        if (particle->emitter == emitter && pfi_particle_alive(particle)) {
            particle->life = particle->age;
            particles->living--;
        }
    }
    delete_particles(stage);
}

/* Those born in this tick are first seen where they start. */
static void move_particles(pfi_particles *particles, double seconds)
{
    for (size_t i = 0; i < particles->due; i++) {
        pfi_particle *particle = &particles->all.items[i];
        const pfi_emitter *emitter = particle->emitter;
        particle->velocity.x = (particle->velocity.x + emitter->gain.x) * emitter->kept;
        particle->velocity.y = (particle->velocity.y + emitter->gain.y) * emitter->kept;
        particle->position.x += particle->velocity.x * seconds;
        particle->position.y += particle->velocity.y * seconds;
        particles->living -= ++particle->age == particle->life;
    }
}

static void run_emitter(pfi_stage *stage, pfi_emitter *emitter)
{
    emitter->owed += emitter->rate * stage->cast->tick_seconds;
    /* The margin keeps rounding from putting a particle off to the next tick. */
    int count = pfi_floor(emitter->owed + 1e-9);
    emitter->owed -= count;
    if (count)
        pfi_emitter_emit(stage, emitter, count);
    emitter->ended = emitter->ticks_left && !--emitter->ticks_left;
}

void pfi_particles_tick(pfi_stage *stage)
{
    pfi_particles *particles = &stage->particles;
    move_particles(particles, stage->cast->tick_seconds);
    delete_particles(stage);
    size_t kept = 0;
    for (size_t i = 0; i < particles->emitters.count; i++) {
        pfi_emitter *emitter = particles->emitters.items[i];
        emitter->ended = over(stage, emitter);
        if (!emitter->ended)
            run_emitter(stage, emitter);
        if (emitter->ended && !emitter->held)
            pfi_pool_give_back(&particles->pool, emitter->slot);
        else
            particles->emitters.items[kept++] = emitter;
    }
    particles->emitters.count = kept;
}

bool pfi_particles_restless(const pfi_particles *particles)
{
    bool restless = particles->all.count;
    for (size_t i = 0; !restless && i < particles->emitters.count; i++) {
        const pfi_emitter *emitter = particles->emitters.items[i];
        restless = !emitter->ended && (emitter->rate > 0 || emitter->ticks_left);
    }
    return restless;
}

void pfi_particles_leave_behind(pfi_stage *stage, uint32_t stratum)
{
    pfi_particles *particles = &stage->particles;
    particles->all.count = particles->due = 0;
    particles->living = 0;
    for (size_t i = 0; i < particles->emitters.count; i++) {
        pfi_emitter *emitter = particles->emitters.items[i];
        emitter->held = 0;
        emitter->ended |= !emitter->entity.id;
        emitter->style.stratum = emitter->style.stratum ? stratum : 0;
    }
}

void pfi_particles_clear(pfi_stage *stage)
{
    pfi_particles *particles = &stage->particles;
    pf_context *memory = stage->cast->memory;
    pfi_pool_free(memory, &particles->pool);
    pfi_free(memory, particles->emitters.items);
    pfi_free(memory, particles->all.items);
    *particles = (pfi_particles){0};
}
