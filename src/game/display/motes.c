#include "game/display/motes.h"

#include "render/scene.h"

/* Above that of any entity. */
#define FIRST_ORDER ((uint64_t)3 << 60)

enum {
    CACHE_LINE = 64,
    FETCHED_AHEAD = 6
};

static bool in_sight(const pfi_sightlines *sightlines, int shot_count, const pf_sprite_desc *desc)
{
    double reach =
        (desc->image ? desc->image->width : desc->origin.x + desc->origin.y) * desc->scale.x;
    for (int i = 0; i < shot_count; i++) {
        const pfi_area *area = &sightlines->areas[i];
        if (desc->position.x + reach > area->left && desc->position.x - reach < area->right &&
            desc->position.y + reach > area->top && desc->position.y - reach < area->bottom)
            return true;
    }
    return false;
}

/* Takes a sprite from the stage into its layer. False if it is out of sight. */
static bool place(pf_sprite_desc *desc, const pfi_sightlines *sightlines,
                  const pfi_shown_stratum *stratum, int shot_count)
{
    desc->layer = stratum->host;
    if (sightlines->floor)
        return pfi_puppets_stand(sightlines, stratum, desc);
    if (!in_sight(sightlines, shot_count, desc))
        return false;
    desc->position = (pf_vec2){pfi_round(desc->position.x) - stratum->origin.x,
                               pfi_round(desc->position.y) - stratum->origin.y};
    return true;
}

static bool has_sprite(const pf_scene *scene, const pfi_mote *mote)
{
    return pfi_handles_alive(&scene->sprites.handles, mote->sprite.id); /* its layer may be gone */
}

static void drop(pf_scene *scene, const pfi_mote *mote)
{
    if (has_sprite(scene, mote))
        pf_sprite_destroy(scene, mote->sprite);
}

/* A number may be another particle's once a snapshot is restored, so all is set each time. */
static bool dress(pf_scene *scene, pfi_mote *mote, const pf_sprite_desc *desc)
{
    if (has_sprite(scene, mote))
        return pfi_sprite_renew(scene, mote->sprite, desc);
    mote->sprite = pf_sprite_create(scene, desc);
    if (mote->sprite.id)
        pfi_sprite_set_order(scene, mote->sprite, FIRST_ORDER + mote->number);
    return mote->sprite.id;
}

/* Particles take whatever sprites are free, so theirs lie all over memory. Unless it is inlined,
 * GCC drops this as having no effect. */
PFI_INLINE void fetch(const pf_scene *scene, const pfi_mote *mote)
{
    uint32_t slot = (uint32_t)mote->sprite.id;
    if (slot >= scene->sprites.all.count)
        return;
    PFI_PREFETCH(&scene->sprites.all.items[slot]);
    for (size_t at = 0; at < sizeof(pfi_sprite_detail); at += CACHE_LINE)
        PFI_PREFETCH((const char *)&scene->sprites.details.items[slot] + at);
}

static bool make_squares(pfi_motes *motes, pf_context *context)
{
    pf_color white[PFI_SQUARES * PFI_SQUARES];
    memset(white, 0xff, sizeof white);
    for (int i = 0; i < PFI_SQUARES; i++) {
        if (!motes->squares[i])
            motes->squares[i] = pf_image_create(
                context, &(pf_image_desc){.width = i + 1, .height = i + 1, .colors = white});
        if (!motes->squares[i])
            return false;
    }
    return true;
}

static bool make_room(pfi_motes *motes, pf_context *context, size_t count)
{
    return !count || (make_squares(motes, context) && PFI_RESERVE(context, motes->shown, count) &&
                      PFI_RESERVE(context, motes->spare, count));
}

bool pfi_motes_follow(pfi_motes *motes, const pfi_puppets *puppets, const pfi_scenery *scenery,
                      const pfi_stage *stage, int shot_count, double fraction)
{
    const pfi_particles *particles = &stage->particles;
    pf_scene *scene = scenery->scene;
    if (!make_room(motes, scene->context, (size_t)particles->living))
        return false;
    pfi_mote_list old = motes->shown;
    pfi_mote_list now = {motes->spare.items, 0, motes->spare.capacity};
    size_t next = 0;
    bool whole = true;
    for (size_t i = 0; whole && i < particles->all.count; i++) {
        const pfi_particle *particle = &particles->all.items[i];
        if (!pfi_particle_alive(particle))
            continue;
        const pfi_shown_stratum *stratum =
            pfi_scenery_stratum(scenery, particle->emitter->style.stratum);
        pf_sprite_desc desc = pfi_particle_sprite(stage, particle, fraction, motes->squares);
        if (!place(&desc, pfi_puppets_sightlines(puppets, scenery, stratum), stratum, shot_count))
            continue;
        while (next < old.count && old.items[next].number < particle->number)
            drop(scene, &old.items[next++]);
        if (next + FETCHED_AHEAD < old.count)
            fetch(scene, &old.items[next + FETCHED_AHEAD]);
        bool known = next < old.count && old.items[next].number == particle->number;
        now.items[now.count] = known ? old.items[next++] : (pfi_mote){.number = particle->number};
        whole = dress(scene, &now.items[now.count++], &desc);
    }
    while (next < old.count)
        drop(scene, &old.items[next++]);
    motes->shown = now;
    motes->spare = old;
    return whole;
}

void pfi_motes_free(pfi_motes *motes, pf_context *context)
{
    pfi_free(context, motes->shown.items);
    pfi_free(context, motes->spare.items);
    for (int i = 0; i < PFI_SQUARES; i++)
        pf_image_release(motes->squares[i]);
}
