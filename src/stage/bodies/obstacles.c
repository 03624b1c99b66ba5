#include "stage/bodies/obstacles.h"

/* Each job below is shown obstacles one by one. */
typedef struct survey survey;
typedef void obstacle_fn(survey *job, const pfi_wall *wall, uint32_t body);

struct survey {
    const pfi_probe *probe;
    obstacle_fn *meet;
    pf_vec2 by;
    bool found;
    pfi_stop stop;
    double distance;
};

static bool stands_in_way(const pfi_probe *probe, const pfi_body *other)
{
    const pfi_body *self = &probe->bodies->all.items[probe->slot];
    if (other == self || other->shoving || !pfi_bodies_interact(self, other))
        return false;
    bool shoved = probe->shover != PFI_NONE;
    if (shoved && other->ground == probe->shover) /* it is being carried too */
        return false;
    if (self->kind == PF_BODY_ACTOR || other->kind == PF_BODY_PLATFORM)
        return pfi_body_solid(other);
    /* A solid that is shoved pushes on. One that moves by itself is stopped by actors too. */
    return !shoved &&
           (other->kind == PF_BODY_SOLID || (other->kind == PF_BODY_ACTOR && !self->one_way));
}

static void meet_wall(void *state, const pfi_wall *wall)
{
    survey *job = state;
    if (!wall->one_way || !job->probe->dropping)
        job->meet(job, wall, PFI_NONE);
}

static void meet_body(void *state, uint32_t slot)
{
    survey *job = state;
    const pfi_body *other = &job->probe->bodies->all.items[slot];
    if (!stands_in_way(job->probe, other) || (other->one_way && job->probe->dropping))
        return;
    pfi_hull hull = pfi_body_hull(other);
    pfi_wall wall = pfi_wall_of(&hull, other->one_way);
    /* An actor that is inside a solid is the one to get out. */
    if (pfi_body_solid(other) || pfi_depth(&job->probe->hull, &wall) <= PFI_STUCK)
        job->meet(job, &wall, slot);
}

static void survey_bodies(survey *job, pfi_area area)
{
    pfi_bodies *bodies = job->probe->bodies;
    pfi_bodies_visit(bodies, &bodies->solid, area, meet_body, job);
    if (bodies->all.items[job->probe->slot].kind == PF_BODY_SOLID)
        pfi_bodies_visit(bodies, &bodies->loose, area, meet_body, job);
}

static void survey_area(survey *job, pfi_area area)
{
    pfi_walls_visit(job->probe->bodies->walls, area, meet_wall, job);
    survey_bodies(job, area);
}

static void keep_first_stop(survey *job, const pfi_wall *wall, uint32_t body)
{
    pfi_hit hit;
    if (!pfi_sweep(&job->probe->hull, job->by, wall, &hit) || (hit.stuck && job->probe->escaping))
        return;
    /* A tie goes to the lower slot, and so never to the terrain, whatever the order of the index.
     */
    const pfi_stop *best = &job->stop;
    if (!job->found || hit.rank < best->hit.rank ||
        (hit.rank == best->hit.rank && body < best->body))
        job->stop = (pfi_stop){hit, body};
    job->found = true;
}

bool pfi_probe_cast(const pfi_probe *probe, pf_vec2 by, pfi_stop *stop)
{
    survey job = {.probe = probe, .meet = keep_first_stop, .by = by};
    int pieces = pfi_pieces_of(probe->bodies, by);
    for (int piece = 0; piece < pieces; piece++) {
        survey_area(&job, pfi_piece_area(&probe->hull, by, piece, pieces));
        if (job.found && job.stop.hit.rank * pieces <= piece + 1)
            break;
    }
    *stop = job.stop;
    return job.found;
}

static void note_any(survey *job, const pfi_wall *wall, uint32_t body)
{
    (void)wall;
    (void)body;
    job->found = true;
}

bool pfi_probe_clear_of_bodies(const pfi_probe *probe, pfi_area area)
{
    survey job = {.probe = probe, .meet = note_any};
    survey_bodies(&job, area);
    return !job.found;
}

static void note_if_inside(survey *job, const pfi_wall *wall, uint32_t body)
{
    (void)body;
    pfi_hull there = job->probe->hull;
    pfi_hit hit;
    there.center = pfi_along(there.center, job->by, 1);
    job->found |= pfi_depth(&there, wall) > PFI_STUCK &&
                  (!wall->one_way || pfi_sweep(&job->probe->hull, job->by, wall, &hit));
}

bool pfi_probe_blocked(const pfi_probe *probe, pf_vec2 offset)
{
    survey job = {.probe = probe, .meet = note_if_inside, .by = offset};
    pfi_hull there = {pfi_along(probe->hull.center, offset, 1), probe->hull.half, false};
    survey_area(&job, pfi_hull_area(&there, (pf_vec2){0, 0}, 0));
    return job.found;
}

static void measure_way_out(survey *job, const pfi_wall *wall, uint32_t body)
{
    (void)body;
    const pfi_hull *hull = &job->probe->hull;
    if (!wall->one_way && pfi_depth(hull, wall) > PFI_STUCK)
        job->distance = pfi_greater(job->distance, pfi_way_out(hull, job->by, wall));
}

bool pfi_probe_escape(pfi_probe *probe)
{
    static const pf_vec2 ways[] = {{0, -1},  {-1, 0}, {1, 0},  {0, 1},
                                   {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    pfi_probe escaping = *probe;
    escaping.escaping = true;
    double size = 2 * pfi_greater(probe->hull.half.x, probe->hull.half.y);
    pf_vec2 best = {0, 0};
    for (size_t i = 0; i < PFI_COUNT(ways); i++) {
        survey job = {.probe = probe, .meet = measure_way_out, .by = ways[i]};
        survey_area(&job, pfi_hull_area(&probe->hull, (pf_vec2){0, 0}, 0));
        pf_vec2 by = pfi_scaled(ways[i], job.distance);
        pfi_stop stop;
        if (job.distance <= size && (pfi_zero(best) || pfi_dot(by, by) < pfi_dot(best, best)) &&
            !pfi_probe_cast(&escaping, by, &stop))
            best = by;
    }
    probe->hull.center = pfi_along(probe->hull.center, best, 1);
    return !pfi_zero(best);
}
