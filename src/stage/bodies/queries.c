#include "stage/bodies/queries.h"

#include "stage/bodies/obstacles.h"

enum {
    FIRST_REACH = 32 /* of a search for the nearest, which then widens */
};

static const pfi_body *if_wanted(const pfi_bodies *bodies, uint32_t slot, pfi_body_filter filter)
{
    const pfi_body *body = &bodies->all.items[slot];
    return body->layers & filter.mask && slot != filter.except ? body : NULL;
}

static void visit_all(pfi_bodies *bodies, pfi_area area, pfi_slot_fn *visit, void *state)
{
    pfi_bodies_visit(bodies, &bodies->loose, area, visit, state);
    pfi_bodies_visit(bodies, &bodies->solid, area, visit, state);
}

typedef struct search {
    pfi_bodies *bodies;
    pfi_hull hull;
    pfi_body_filter filter;
    uint32_t nearest;
    double square; /* of its distance */
} search;

static void list_if_overlapping(void *state, uint32_t slot)
{
    const search *job = state;
    pfi_bodies *bodies = job->bodies;
    const pfi_body *body = if_wanted(bodies, slot, job->filter);
    if (!body)
        return;
    pf_vec2 apart = pfi_along(pfi_body_hull(body).center, job->hull.center, -1);
    pf_vec2 half = pfi_body_touching_half(body);
    if (pfi_hulls_overlap(apart, half, body->round, job->hull.half, job->hull.round))
        bodies->failed |= !PFI_PUSH(bodies->memory, bodies->found,
                                    (pfi_sort_key){.minor = body->name, .index = slot});
}

bool pfi_bodies_find(pfi_bodies *bodies, const pfi_hull *hull, pfi_body_filter filter)
{
    search job = {.bodies = bodies, .hull = *hull, .filter = filter};
    bodies->failed = false;
    bodies->found.count = 0;
    visit_all(bodies, pfi_hull_area(hull, (pf_vec2){0, 0}, PFI_STUCK), list_if_overlapping, &job);
    if (bodies->failed || !pfi_bodies_sort(bodies, &bodies->found, 0))
        bodies->found.count = 0;
    return !bodies->failed;
}

static void keep_nearest(void *state, uint32_t slot)
{
    search *job = state;
    const pfi_body *body = &job->bodies->all.items[slot];
    pf_vec2 apart = pfi_along(pfi_body_hull(body).center, job->hull.center, -1);
    double square = pfi_dot(apart, apart);
    if (square > job->square || !if_wanted(job->bodies, slot, job->filter))
        return;
    if (square < job->square || job->nearest == PFI_NONE ||
        body->name < job->bodies->all.items[job->nearest].name) {
        job->nearest = slot;
        job->square = square;
    }
}

uint32_t pfi_bodies_nearest(pfi_bodies *bodies, pf_vec2 point, double reach, pfi_body_filter filter)
{
    search job = {.bodies = bodies, .hull.center = point, .filter = filter, .nearest = PFI_NONE};
    double radius = pfi_lesser(FIRST_REACH, reach);
    while (true) {
        job.square = radius * radius;
        visit_all(bodies, pfi_hull_area(&job.hull, (pf_vec2){0, 0}, radius), keep_nearest, &job);
        if (job.nearest != PFI_NONE || radius == reach)
            return job.nearest;
        radius = pfi_lesser(4 * radius, reach);
    }
}

typedef struct flight {
    pfi_bodies *bodies;
    pfi_ray *ray;
    pfi_hull point;
} flight;

static void hit_wall(void *state, const pfi_wall *wall)
{
    const flight *job = state;
    pfi_ray *ray = job->ray;
    pfi_hit hit;
    if ((wall->one_way && ray->through_one_way) || !pfi_sweep(&job->point, ray->by, wall, &hit))
        return;
    /* On the join of two tiles it meets a corner of each. Of the one that it goes on into it meets
     * both faces, and one is hidden, so the other tile knows better. */
    pfi_hull beyond = {
        pfi_along(hit.rest, ray->by, PFI_SKIN / sqrt(pfi_dot(ray->by, ray->by))), {0, 0}, false};
    if (hit.time < ray->time ||
        (hit.time == ray->time && ray->body == PFI_NONE && pfi_depth(&beyond, wall) < 0)) {
        ray->time = hit.time;
        ray->end = hit.rest;
        ray->normal = hit.stuck ? (pf_vec2){0, 0} : hit.normal;
        ray->body = PFI_NONE;
    }
}

static void hit_body(void *state, uint32_t slot)
{
    const flight *job = state;
    pfi_ray *ray = job->ray;
    const pfi_body *body = if_wanted(job->bodies, slot, ray->filter);
    if (!body || (body->kind == PF_BODY_SENSOR && !ray->sensors))
        return;
    pfi_hull hull = pfi_body_hull(body);
    pf_vec2 normal;
    double time = pfi_hull_reaches(&job->point, ray->by, &hull, &normal);
    if (time == 1 || (body->one_way && (ray->through_one_way || normal.y >= 0)))
        return;
    if (time < ray->time ||
        (time == ray->time &&
         (ray->body == PFI_NONE || body->name < job->bodies->all.items[ray->body].name))) {
        ray->time = time;
        ray->end = pfi_along(ray->from, ray->by, time);
        ray->normal = normal;
        ray->body = slot;
    }
}

bool pfi_bodies_cast_ray(pfi_bodies *bodies, pfi_ray *ray)
{
    flight job = {bodies, ray, {.center = ray->from}};
    pfi_bodies_begin(bodies);
    ray->time = 1;
    ray->body = PFI_NONE;
    int pieces = pfi_pieces_of(bodies, ray->by);
    for (int piece = 0; piece < pieces && ray->time * pieces >= piece; piece++) {
        pfi_area area = pfi_piece_area(&job.point, ray->by, piece, pieces);
        if (!ray->through_walls)
            pfi_walls_visit(bodies->walls, area, hit_wall, &job);
        if (ray->filter.mask)
            visit_all(bodies, area, hit_body, &job);
    }
    return ray->time < 1 && pfi_bodies_well(bodies);
}

typedef struct test {
    const pfi_hull *hull;
    bool blocked;
} test;

static void note_if_blocking(void *state, const pfi_wall *wall)
{
    test *job = state;
    if (wall->one_way)
        return;
    const pfi_hull *hull = job->hull;
    double depth = pfi_depth(hull, wall);
    if (!pfi_zero(hull->half)) {
        job->blocked |= depth > PFI_STUCK;
    } else if (depth >=
               0) { /* like a pixel, a point on an edge belongs to what is below and right */
        pfi_hull inside = {.center = {hull->center.x + PFI_SKIN, hull->center.y + PFI_SKIN / 3}};
        job->blocked |= depth > 0 || pfi_depth(&inside, wall) > 0;
    }
}

bool pfi_terrain_blocks(pfi_bodies *bodies, const pfi_hull *hull)
{
    test job = {hull, false};
    pfi_bodies_begin(bodies);
    pfi_area area = pfi_hull_area(hull, (pf_vec2){0, 0}, pfi_zero(hull->half) ? PFI_SKIN : 0);
    pfi_walls_visit(bodies->walls, area, note_if_blocking, &job);
    return job.blocked || !pfi_bodies_well(bodies);
}
