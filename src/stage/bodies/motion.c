/* Moves bodies, by their velocities or at once, and with the solid ones all that they push or
 * carry. */
#include "stage/bodies/slide.h"

#include <string.h>

enum {
    LONGEST_CHAIN = 32 /* of bodies that shove each other */
};

static pf_vec2 within_the_world(pf_vec2 position)
{
    return (pf_vec2){pfi_clamp(position.x, -PF_MAX_COORDINATE, PF_MAX_COORDINATE),
                     pfi_clamp(position.y, -PF_MAX_COORDINATE, PF_MAX_COORDINATE)};
}

/* Gives how far it moved. An axis on which it has not moved keeps its very bits. */
static pf_vec2 commit(const pfi_probe *probe)
{
    pfi_bodies *bodies = probe->bodies;
    pfi_body *body = &bodies->all.items[probe->slot];
    pf_vec2 moved = pfi_along(probe->hull.center, pfi_body_hull(body).center, -1);
    body->position = within_the_world(
        (pf_vec2){moved.x != 0 ? probe->hull.center.x - body->offset.x : body->position.x,
                  moved.y != 0 ? probe->hull.center.y - body->offset.y : body->position.y});
    body->travel = pfi_along(body->travel, moved, 1);
    body->in_the_open = false;
    pfi_index_moved(pfi_index_of(bodies, body), body, probe->slot);
    return moved;
}

static void crush_if(pfi_bodies *bodies, pfi_body *body, bool crushed)
{
    body->crushed |= crushed;
    bodies->any_crushed |= crushed;
}

/* A solid's move, as those near it see it. */
typedef struct shove {
    pfi_bodies *bodies;
    uint32_t slot;
    uint32_t carrier; /* the solid that moved it, or PFI_NONE */
    pfi_hull from;
    pf_vec2 by;
    bool pushes; /* or else it only carries */
    int depth;
} shove;

static void shove_neighbours(const shove *cause);

static void list_neighbour(void *state, uint32_t slot)
{
    const shove *cause = state;
    pfi_bodies *bodies = cause->bodies;
    const pfi_body *body = &bodies->all.items[slot];
    if (pfi_body_yields(body) && !body->shoving &&
        pfi_bodies_interact(body, &bodies->all.items[cause->slot]) &&
        (cause->carrier == PFI_NONE || body->ground != cause->carrier))
        bodies->failed |=
            !PFI_PUSH(bodies->memory, bodies->found, (pfi_sort_key){.minor = slot, .index = slot});
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than LONGEST_CHAIN */
static void shove_one(const shove *cause, uint32_t slot)
{
    pfi_bodies *bodies = cause->bodies;
    pfi_body *body = &bodies->all.items[slot];
    pfi_slide slide = {.probe = pfi_probe_of(bodies, slot)};
    const pfi_hull from = slide.probe.hull;
    const pfi_wall wall = pfi_wall_of(&cause->from, bodies->all.items[cause->slot].one_way);
    pfi_hit hit;
    bool in_the_way = pfi_sweep(&from, pfi_scaled(cause->by, -1), &wall, &hit) && !hit.stuck;
    bool rides = body->ground == cause->slot && fabs(pfi_depth(&from, &wall)) <= 2 * PFI_STUCK;
    if (!rides && !(in_the_way && cause->pushes))
        return;
    double needed = in_the_way ? pfi_dot(cause->by, hit.normal) * (1 - hit.time) : 0;
    slide.probe.shover = cause->slot;
    pfi_slide_by(&slide, rides ? cause->by : pfi_scaled(hit.normal, needed));
    bodies->failed |= !PFI_RESERVE(bodies->memory, bodies->shoved, bodies->shoved.count + 1);
    if (!pfi_bodies_well(bodies))
        return;
    pf_vec2 moved = commit(&slide.probe);
    bodies->shoved.items[bodies->shoved.count++] = slot;
    pfi_bodies_touch(bodies, cause->slot, slot);
    /* If it fell short, and the solid has not simply gone past it, there was no room. */
    if (in_the_way && !wall.one_way && pfi_dot(moved, hit.normal) < needed - PFI_STUCK) {
        pf_vec2 back = pfi_along(moved, cause->by, -1);
        crush_if(bodies, body, pfi_sweep(&from, back, &wall, &hit));
    }
    if (pfi_body_solid(body) && cause->depth < LONGEST_CHAIN)
        shove_neighbours(&(shove){bodies, slot, rides ? cause->slot : PFI_NONE, from, moved, true,
                                  cause->depth + 1});
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static void shove_neighbours(const shove *cause)
{
    pfi_bodies *bodies = cause->bodies;
    if (pfi_zero(cause->by))
        return;
    bodies->all.items[cause->slot].shoving = true;
    size_t first = bodies->found.count;
    pfi_area area = pfi_hull_area(&cause->from, cause->by, 2 * PFI_STUCK);
    pfi_bodies_visit(bodies, &bodies->solid, area, list_neighbour, (void *)cause);
    pfi_bodies_visit(bodies, &bodies->loose, area, list_neighbour, (void *)cause);
    pfi_bodies_sort(bodies, &bodies->found, first);
    for (size_t i = first; i < bodies->found.count && pfi_bodies_well(bodies); i++)
        shove_one(cause, bodies->found.items[i].index);
    bodies->found.count = first;
    bodies->all.items[cause->slot].shoving = false;
}

/* A body's own move. Gives its velocity after it. */
static pf_vec2 travel(pfi_slide *slide, pf_vec2 by)
{
    pfi_bodies *bodies = slide->probe.bodies;
    uint32_t slot = slide->probe.slot;
    pfi_body *body = &bodies->all.items[slot];
    const pfi_hull from = slide->probe.hull;
    if (pfi_body_yields(body)) {
        pfi_slide_by(slide, by);
    } else {
        pfi_note_leg(&slide->probe, by);
        slide->probe.hull.center = pfi_along(from.center, by, 1);
        slide->ground = PFI_NONE;
    }
    if (!pfi_bodies_well(bodies))
        return body->velocity;
    body->sides = slide->sides;
    body->ground = slide->ground;
    body->ground_normal = slide->ground_normal;
    crush_if(bodies, body, slide->stuck);
    pf_vec2 moved = commit(&slide->probe);
    if (pfi_body_solid(body))
        shove_neighbours(
            &(shove){bodies, slot, PFI_NONE, from, moved, body->kind == PF_BODY_PLATFORM, 0});
    return slide->stuck ? (pf_vec2){0, 0} : slide->velocity;
}

static bool travel_at_once(pfi_bodies *bodies, uint32_t slot, pf_vec2 by, bool dropping)
{
    pfi_bodies_begin(bodies);
    bodies->found.count = bodies->shoved.count = 0;
    bodies->disturbed = true;
    pfi_slide slide = {.probe = pfi_probe_of(bodies, slot)};
    slide.probe.dropping = dropping;
    travel(&slide, by);
    return pfi_bodies_well(bodies);
}

bool pfi_bodies_move(pfi_bodies *bodies, uint32_t slot, pf_vec2 by)
{
    return travel_at_once(bodies, slot, by, false);
}

bool pfi_bodies_drop(pfi_bodies *bodies, uint32_t slot)
{
    const pf_vec2 pixel = {0, 1};
    pfi_bodies_begin(bodies);
    bodies->shoved.count = 0;
    pfi_probe probe = pfi_probe_of(bodies, slot);
    pfi_stop stop;
    if (!pfi_body_yields(&bodies->all.items[slot]) ||
        !pfi_probe_cast(&probe, (pf_vec2){0, PFI_STUCK}, &stop))
        return false;
    probe.dropping = true;
    return !pfi_probe_cast(&probe, pixel, &stop) && travel_at_once(bodies, slot, pixel, true);
}

/* Quick, and true only if nothing is near an actor's move. */
PFI_INLINE bool way_is_clear(pfi_bodies *bodies, pfi_body *body, pf_vec2 by)
{
    const pfi_probe probe = pfi_probe_of(bodies, (uint32_t)(body - bodies->all.items));
    pfi_area area = pfi_hull_area(&probe.hull, by, body->walks ? PFI_STUCK : PFI_SKIN);
    pfi_box patches = pfi_patches_of(bodies->walls, area);
    pfi_box covered = pfi_patches_of(bodies->walls, pfi_hull_area(&probe.hull, (pf_vec2){0, 0}, 0));
    if (!body->in_the_open || memcmp(&patches, &covered, sizeof patches) != 0)
        body->in_the_open = pfi_walls_clear_of(bodies->walls, patches);
    return body->in_the_open && (!bodies->solid.count || pfi_probe_clear_of_bodies(&probe, area));
}

/* Most bodies, in most ticks, are near nothing. */
PFI_INLINE bool glide(pfi_bodies *bodies, pfi_body *body, pf_vec2 by)
{
    if (pfi_body_solid(body) || fabs(by.x) > 2 * body->half.x || fabs(by.y) > 2 * body->half.y)
        return false;
    if (body->kind == PF_BODY_ACTOR &&
        ((body->walks && pfi_body_grounded(body)) || !way_is_clear(bodies, body, by)))
        return false;
    body->position = within_the_world(pfi_along(body->position, by, 1));
    body->travel = pfi_along(body->travel, by, 1);
    body->sides = 0;
    body->ground = PFI_NONE;
    return true;
}

PFI_INLINE void advance(pfi_bodies *bodies, pfi_body *body, double ticks_per_second)
{
    if (body->gravity != 0) {
        double down = pfi_body_down(body);
        double fall = body->velocity.y * down + fabs(body->gravity) / ticks_per_second;
        body->velocity.y = down * pfi_lesser(fall, body->max_fall);
    }
    double haste = 1 - body->crowding;
    pf_vec2 by = {body->velocity.x / ticks_per_second * haste + body->push.x,
                  body->velocity.y / ticks_per_second * (body->walks ? 1 : haste) + body->push.y};
    body->push = (pf_vec2){0, 0};
    if (glide(bodies, body, by))
        return;
    pfi_slide slide = {.probe = pfi_probe_of(bodies, (uint32_t)(body - bodies->all.items)),
                       .velocity = body->velocity,
                       .bounce = body->bounce,
                       .least_bounce = 2 * fabs(body->gravity) / ticks_per_second};
    body->velocity = travel(&slide, by);
}

static inline void note_pace(pfi_index *index, pfi_body *body)
{
    double pace = pfi_greater(fabs(body->travel.x), fabs(body->travel.y));
    if (pace > index->tallies[body->level].fastest)
        index->tallies[body->level].fastest = pace;
    body->pace = body->travel;
    body->travel = (pf_vec2){0, 0};
}

static void advance_solids(pfi_bodies *bodies, double ticks_per_second)
{
    pfi_body *const first = bodies->all.items;
    pfi_body *const end = first + bodies->all.count;
    static const pf_body_kind order[] = {PF_BODY_PLATFORM, PF_BODY_SOLID};
    for (size_t i = 0; i < PFI_COUNT(order); i++)
        for (pfi_body *body = first; body < end && pfi_bodies_well(bodies); body++)
            if (body->life == PFI_BODY_ALIVE && body->kind == order[i]) {
                bodies->shoved.count = 0;
                advance(bodies, body, ticks_per_second);
            }
    for (pfi_body *body = first; body < end; body++)
        if (pfi_body_solid(body))
            note_pace(&bodies->solid, body);
}

bool pfi_bodies_step(pfi_bodies *bodies, double ticks_per_second)
{
    pfi_bodies_begin(bodies);
    bodies->walls->age++;
    for (size_t slot = 0; pfi_terrain_changed(bodies) && slot < bodies->all.count; slot++)
        bodies->all.items[slot].in_the_open = false;
    bodies->layout_stamp = bodies->terrain->layout_stamp;
    bodies->edits_stamp = bodies->terrain->edits_stamp;
    bodies->found.count = 0;
    for (int i = 0; i < PFI_LEVELS; i++)
        bodies->solid.tallies[i].fastest = bodies->loose.tallies[i].fastest = 0;
    if (bodies->solid.count)
        advance_solids(bodies, ticks_per_second);
    /* Nothing looks for the others while they move, and they are sorted afterwards. */
    bodies->loose.stale = true;
    for (size_t slot = 0; slot < bodies->all.count && pfi_bodies_well(bodies); slot++) {
        pfi_body *body = &bodies->all.items[slot];
        pfi_body_fetch(bodies->all.items, bodies->all.count, slot + PFI_BODIES_AHEAD);
        if (slot + PFI_BODIES_AHEAD < bodies->all.count)
            PFI_PREFETCH(&body[PFI_BODIES_AHEAD].gravity);
        if (body->life == PFI_BODY_ALIVE && !pfi_body_solid(body)) {
            advance(bodies, body, ticks_per_second);
            note_pace(&bodies->loose, body);
        }
    }
    return pfi_bodies_well(bodies);
}
