#include "stage/bodies/pairs.h"

#include <string.h>

enum {
    BATCH = 64
};

static void tell(pfi_bodies *bodies, uint32_t listener, uint32_t other)
{
    bodies->failed |= !PFI_PUSH(bodies->memory, bodies->touches,
                                (pfi_sort_key){.minor = (uint64_t)listener << 32 | other});
}

static bool hears(const pfi_body *listener, const pfi_body *other)
{
    return listener->listens && listener->mask & other->layers;
}

void pfi_bodies_touch(pfi_bodies *bodies, uint32_t a, uint32_t b)
{
    const pfi_body *all = bodies->all.items;
    if (hears(&all[a], &all[b]))
        tell(bodies, a, b);
    if (hears(&all[b], &all[a]))
        tell(bodies, b, a);
}

/* The shortest move that takes `a` out of `b`. A circle and a box part as two boxes do. */
PFI_INLINE pfi_pressure way_apart(const pfi_entry *a, const pfi_entry *b, pf_vec2 apart)
{
    double reach = a->half.x + b->half.x;
    /* Of two on one spot any way will do, but not always the same. */
    if (pfi_dot(apart, apart) < PFI_SKIN * PFI_SKIN) {
        uint64_t bits = pfi_hash_add(a->slot, b->slot);
        apart = (pf_vec2){((double)(bits & 255) - 127.5) / 4096,
                          ((double)(bits >> 8 & 255) - 127.5) / 4096};
    }
    if (a->round && b->round) {
        double distance = sqrt(pfi_dot(apart, apart));
        return (pfi_pressure){pfi_scaled(apart, reach / distance - 1), reach - distance};
    }
    pf_vec2 depth = {reach - fabs(apart.x), a->half.y + b->half.y - fabs(apart.y)};
    return depth.x <= depth.y ? (pfi_pressure){{apart.x < 0 ? -depth.x : depth.x, 0}, depth.x}
                              : (pfi_pressure){{0, apart.y < 0 ? -depth.y : depth.y}, depth.y};
}

PFI_INLINE void press(pfi_bodies *bodies, const pfi_entry *a, const pfi_entry *b)
{
    pfi_pressure part = way_apart(a, b, pfi_along(a->center, b->center, -1));
    /* A little to one side, or those that are pressed into a row along a wall would stay so. */
    pf_vec2 way = pfi_along(part.way, (pf_vec2){-part.way.y, part.way.x},
                            ((a->slot ^ b->slot) & 1) * 0.125 - 0.0625);
    pfi_pressure *on_a = &bodies->pressures.items[a - bodies->loose.entries.items];
    pfi_pressure *on_b = &bodies->pressures.items[b - bodies->loose.entries.items];
    *on_a = (pfi_pressure){pfi_along(on_a->way, way, 1), on_a->depth + part.depth};
    *on_b = (pfi_pressure){pfi_along(on_b->way, way, -1), on_b->depth + part.depth};
}

/* Two that overlap. Only loose bodies have any separation. */
PFI_INLINE void meet(pfi_bodies *bodies, const pfi_entry *a, const pfi_entry *b)
{
    bool a_heeds = a->mask & b->layers;
    bool b_heeds = b->mask & a->layers;
    if (a->listens && a_heeds)
        tell(bodies, a->slot, b->slot);
    if (b->listens && b_heeds)
        tell(bodies, b->slot, a->slot);
    if (a->separates && b->separates && a_heeds && b_heeds)
        press(bodies, a, b);
}

static bool overlap(const pfi_entry *a, const pfi_entry *b)
{
    return pfi_hulls_overlap(pfi_along(a->center, b->center, -1), a->half, a->round, b->half,
                             b->round);
}

/* Which neighbours overlap is as hard to predict as a coin, so they are listed without a branch. */
PFI_INLINE void meet_run(pfi_bodies *bodies, const pfi_entry *a, const pfi_entry *b,
                         const pfi_entry *end)
{
    for (; b < end; b += BATCH < end - b ? BATCH : end - b) {
        uint64_t near = 0;
        for (int i = 0; i < BATCH && b + i < end; i++) {
            pf_vec2 apart = pfi_along(a->center, b[i].center, -1);
            pf_vec2 reach = pfi_along(a->half, b[i].half, 1);
            near |=
                (uint64_t)((fabs(apart.x) < reach.x) & (fabs(apart.y) < reach.y) &
                           ((pfi_dot(apart, apart) < reach.x * reach.x) | !(a->round & b[i].round)))
                << i;
        }
        for (; near; near &= near - 1) {
            const pfi_entry *other = b + pfi_lowest_bit(near);
            if (a->round == other->round || overlap(a, other))
                meet(bodies, a, other);
        }
    }
}

/* Each looks at the rest of its cell, the cell to its right, and the three below. */
static void pair_within(pfi_bodies *bodies, const pfi_index *index, const pfi_level *level)
{
    const pfi_entry *entries = index->entries.items;
    const uint32_t *starts = index->starts.items + level->first_start;
    const uint32_t size = level->ring + 1;
    for (const pfi_entry *a = entries + level->first, *end = a + level->count; a < end; a++) {
        uint32_t below = (a->bucket + level->stride - 1) & level->ring;
        const pfi_entry *firsts[2] = {a + 1, entries + starts[below]};
        const uint32_t ends[2] = {a->bucket + 2, below + 3};
        for (int i = 0; i < 2; i++) {
            meet_run(bodies, a, firsts[i], ends[i] > size ? end : entries + starts[ends[i]]);
            for (uint32_t b = starts[0]; ends[i] > size && b < starts[ends[i] - size]; b++)
                if (overlap(a, &entries[b]))
                    meet(bodies, a, &entries[b]);
        }
    }
}

typedef struct visitor {
    pfi_bodies *bodies;
    const pfi_entry *entry;
} visitor;

static void meet_visitor(void *state, const pfi_entry *entry)
{
    const visitor *guest = state;
    if (overlap(guest->entry, entry))
        meet(guest->bodies, guest->entry, entry);
}

typedef struct group {
    const pfi_index *index;
    const pfi_level *level;
} group;

static bool concern_each_other(const pfi_level *a, const pfi_level *b)
{
    return a->heard & b->layers || b->heard & a->layers || (a->separates && b->separates);
}

/* The few look for the many. */
static void pair_across(pfi_bodies *bodies, group a, group b)
{
    group few = a.level->count < b.level->count ? a : b;
    group many = a.level->count < b.level->count ? b : a;
    for (uint32_t i = 0; i < few.level->count; i++) {
        visitor guest = {bodies, &few.index->entries.items[few.level->first + i]};
        pfi_hull hull = {guest.entry->center, guest.entry->half, false};
        pfi_level_visit(many.index, many.level, pfi_hull_area(&hull, (pf_vec2){0, 0}, PFI_SKIN),
                        meet_visitor, &guest);
    }
}

typedef struct passage {
    pfi_bodies *bodies;
    const pfi_leg *leg;
    double begins, ends; /* in the tick, from 0 to 1 */
} passage;

/* The other is taken to have moved evenly over the tick. */
static void pass_over(void *state, const pfi_entry *entry)
{
    uint32_t slot = entry->slot;
    const passage *fast = state;
    const pfi_body *self = &fast->bodies->all.items[fast->leg->slot];
    const pfi_body *other = &fast->bodies->all.items[slot];
    if (other == self || !(hears(self, other) || hears(other, self)))
        return;
    pfi_hull own = {fast->leg->from, self->half, self->round};
    pfi_hull others = pfi_body_hull(other);
    others.center = pfi_along(others.center, other->pace, fast->begins - 1);
    own.half = pfi_along(own.half, (pf_vec2){1, 1}, -PFI_SKIN); /* side by side is not enough */
    pf_vec2 by = pfi_along(fast->leg->by, other->pace, fast->begins - fast->ends);
    pf_vec2 normal;
    if (pfi_hull_reaches(&own, by, &others, &normal) < 1)
        pfi_bodies_touch(fast->bodies, fast->leg->slot, slot);
}

/* When in the tick a body was at a point of its path, by how far that is from where it ended. */
static double time_at(const pfi_body *body, pf_vec2 point)
{
    pf_vec2 left = pfi_along(pfi_body_hull(body).center, point, -1);
    double square = pfi_dot(body->pace, body->pace);
    return square > 0 ? pfi_clamp(1 - pfi_dot(left, body->pace) / square, 0, 1) : 1;
}

static void pair_along(pfi_bodies *bodies, const pfi_leg *leg, const group *groups, size_t count)
{
    const pfi_body *body = &bodies->all.items[leg->slot];
    const pfi_level own = {.layers = body->layers, .heard = body->listens ? body->mask : 0};
    passage fast = {bodies, leg, time_at(body, leg->from),
                    time_at(body, pfi_along(leg->from, leg->by, 1))};
    for (const group *each = groups; each < groups + count; each++) {
        /* Wide enough for any that is slower. One that is faster does the finding. */
        double margin = pfi_lesser(pfi_greater(fabs(body->pace.x), fabs(body->pace.y)),
                                   each->index->tallies[each->level - each->index->levels].fastest);
        if (concern_each_other(&own, each->level))
            pfi_level_visit(
                each->index, each->level,
                pfi_hull_area(&(pfi_hull){leg->from, body->half, false}, leg->by, margin),
                pass_over, &fast);
    }
}

/* Each of a pair goes a quarter of the way: with more, the middle of a crowd, which is pushed from
 * all sides at once, overshoots and trembles. And each is slowed by how deep it is in others, or a
 * crowd that makes for one spot would squeeze its middle without end. */
static void hand_out_pushes(pfi_bodies *bodies)
{
    for (size_t slot = 0; slot < bodies->all.count; slot++) {
        pfi_body *body = &bodies->all.items[slot];
        if (body->separation == 0 || body->life != PFI_BODY_ALIVE)
            continue;
        pfi_pressure pressure = bodies->pressures.items[body->entry];
        pf_vec2 push = pfi_scaled(pressure.way, body->separation / 4.0);
        body->crowding =
            (float)pfi_lesser(body->separation * pressure.depth / (body->half.x + body->half.y), 1);
        if (!pfi_within(push, PFI_SKIN))
            body->push =
                (pf_vec2){pfi_clamp(push.x, -body->half.x, body->half.x),
                          body->walks ? 0 : pfi_clamp(push.y, -body->half.y, body->half.y)};
    }
}

void pfi_find_pairs(pfi_bodies *bodies)
{
    size_t crowd = bodies->separating_count ? bodies->loose.count : 0;
    bodies->failed |= !PFI_RESERVE(bodies->memory, bodies->pressures, crowd);
    if (bodies->failed)
        return;
    if (crowd)
        memset(bodies->pressures.items, 0, crowd * sizeof(pfi_pressure));
    group groups[2 * PFI_LEVELS];
    size_t count = 0;
    for (int solid = 0; solid < 2; solid++) {
        pfi_index *index = solid ? &bodies->solid : &bodies->loose;
        pfi_index_sort(index, bodies->all.items, bodies->all.count);
        for (int i = 0; i < index->level_count; i++)
            if (index->levels[i].count)
                groups[count++] = (group){index, &index->levels[i]};
    }
    for (size_t i = 0; i < count; i++) {
        if (concern_each_other(groups[i].level, groups[i].level))
            pair_within(bodies, groups[i].index, groups[i].level);
        for (size_t j = 0; j < i; j++)
            if (concern_each_other(groups[i].level, groups[j].level))
                pair_across(bodies, groups[i], groups[j]);
    }
    for (size_t i = 0; i < bodies->legs.count; i++)
        if (bodies->all.items[bodies->legs.items[i].slot].life == PFI_BODY_ALIVE)
            pair_along(bodies, &bodies->legs.items[i], groups, count);
    bodies->legs.count = 0;
    if (crowd)
        hand_out_pushes(bodies);
}
