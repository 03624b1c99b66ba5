#include "game/display/shading.h"

#include "game/display/silhouette.h"
#include "stage/bodies/bodies.h"

pf_vec2 pfi_shading_anchor(const pfi_entity *entity, double fraction)
{
    pf_vec2 at = entity->shown_at == PFI_NONE
                     ? entity->position
                     : pfi_between(entity->previous, entity->position, fraction);
    return (pf_vec2){pfi_round(at.x), pfi_round(at.y)};
}

static bool list_casters(pfi_shading *shading, const pfi_bodies *bodies, double fraction)
{
    shading->spare.count = 0;
    for (uint32_t slot = 0; bodies && slot < bodies->all.count; slot++) {
        const pfi_body *body = &bodies->all.items[slot];
        if (body->life != PFI_BODY_ALIVE || !body->casts_shadow)
            continue;
        const pfi_entity *entity = body->owner;
        pfi_hull hull = {pfi_along(pfi_shading_anchor(entity, fraction), body->offset, 1),
                         body->half, body->round};
        if (!PFI_PUSH(shading->context, shading->spare, (pfi_caster){slot, entity->id, hull}))
            return false;
    }
    return true;
}

static bool same_caster(const pfi_caster *a, const pfi_caster *b)
{
    return a->entity == b->entity && a->hull.round == b->hull.round &&
           a->hull.center.x == b->hull.center.x && a->hull.center.y == b->hull.center.y &&
           a->hull.half.x == b->hull.half.x && a->hull.half.y == b->hull.half.y;
}

static void list_changes(pfi_caster_list *changed, pfi_caster_list old, pfi_caster_list now)
{
    changed->count = 0;
    for (size_t i = 0, k = 0; i < old.count || k < now.count;) {
        bool was = i < old.count && (k == now.count || old.items[i].slot <= now.items[k].slot);
        bool is = k < now.count && (i == old.count || now.items[k].slot <= old.items[i].slot);
        bool same = was && is && same_caster(&old.items[i], &now.items[k]);
        if (was && !same)
            changed->items[changed->count++] = old.items[i];
        if (is && !same)
            changed->items[changed->count++] = now.items[k];
        i += was;
        k += is;
    }
}

bool pfi_shading_follow(pfi_shading *shading, const pfi_stage *stage, double fraction)
{
    const pfi_terrain *terrain = &stage->terrain;
    if ((!shading->walls && !(shading->walls = pfi_walls_create(shading->context))) ||
        !list_casters(shading, stage->bodies, fraction) ||
        !PFI_RESERVE(shading->context, shading->changed,
                     shading->casters.count + shading->spare.count))
        return false;
    pfi_caster_list old = shading->casters;
    shading->casters = shading->spare;
    shading->spare = old;
    list_changes(&shading->changed, old, shading->casters);
    pfi_walls_follow(shading->walls, terrain);
    shading->walls->age++;
    shading->walls_changed = shading->layout_stamp != terrain->layout_stamp ||
                             shading->edits_stamp != terrain->edits_stamp;
    shading->layout_stamp = terrain->layout_stamp;
    shading->edits_stamp = terrain->edits_stamp;
    return true;
}

typedef struct visit {
    pfi_shading *shading;
    pfi_area area;
    pfi_glow *glow; /* or NULL */
    uint64_t hash;
} visit;

static void meet_wall(void *state, const pfi_wall *wall)
{
    visit *job = state;
    pfi_shading *shading = job->shading;
    if (wall->one_way || !pfi_areas_meet(pfi_wall_area(wall), job->area))
        return;
    uint64_t hash = pfi_hash_vec2(wall->round, (pf_vec2){wall->left, wall->right});
    for (int end = 0; end < 2; end++)
        hash = pfi_hash_vec2(hash, (pf_vec2){wall->top[end], wall->bottom[end]});
    if (pfi_table_get(&shading->met, hash) != PFI_NONE) /* a large one is met many times */
        return;
    shading->walls->failed |= !pfi_table_put(shading->context, &shading->met, hash, 0);
    job->hash += hash;
    if (job->glow)
        pfi_silhouette_draw(job->glow, wall);
}

static bool visit_walls(pfi_shading *shading, pfi_box box, pfi_glow *glow, uint64_t *hash)
{
    visit job = {shading, {box.left, box.top, box.right, box.bottom}, glow, 0};
    pfi_table_clear(&shading->met);
    shading->walls->failed = false;
    pfi_walls_visit(shading->walls, job.area, meet_wall, &job);
    *hash = job.hash;
    return !shading->walls->failed;
}

bool pfi_shading_hash_walls(pfi_shading *shading, pfi_box box, uint64_t *hash)
{
    return visit_walls(shading, box, NULL, hash);
}

bool pfi_shading_draw(pfi_shading *shading, pfi_glow *glow, uint32_t exempt, uint64_t *hash)
{
    pfi_box box = pfi_beam_box(&glow->beam);
    for (size_t i = 0; i < shading->casters.count; i++)
        if (pfi_caster_shades(&shading->casters.items[i], box, exempt)) {
            pfi_wall wall = pfi_wall_of(&shading->casters.items[i].hull, false);
            pfi_silhouette_draw(glow, &wall);
        }
    return visit_walls(shading, box, glow, hash);
}

void pfi_shading_free(pfi_shading *shading)
{
    if (shading->walls)
        pfi_walls_destroy(shading->walls);
    pfi_table_free(shading->context, &shading->met);
    pfi_free(shading->context, shading->casters.items);
    pfi_free(shading->context, shading->spare.items);
    pfi_free(shading->context, shading->changed.items);
}
