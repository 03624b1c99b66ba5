/* Turns what touches now, and what touched a tick ago, into events. */
#include "stage/bodies/pairs.h"

static const pfi_body *listener_of(const pfi_bodies *bodies, uint64_t contact)
{
    return &bodies->all.items[contact >> 32];
}

static const pfi_body *other_of(const pfi_bodies *bodies, uint64_t contact)
{
    return &bodies->all.items[(uint32_t)contact];
}

/* Leaves each once, and none with a body that has been removed since. */
static void weed_touches(pfi_bodies *bodies)
{
    pfi_sort_key *touches = bodies->touches.items;
    size_t kept = 0;
    for (size_t i = 0; i < bodies->touches.count; i++) {
        uint64_t contact = touches[i].minor;
        bool gone =
            bodies->removed_count && (listener_of(bodies, contact)->life != PFI_BODY_ALIVE ||
                                      other_of(bodies, contact)->life != PFI_BODY_ALIVE);
        if (!gone && (!kept || touches[kept - 1].minor != contact))
            touches[kept++] = touches[i];
    }
    bodies->touches.count = kept;
}

static void add_event(pfi_bodies *bodies, pfi_contact_kind kind, uint64_t contact)
{
    const pfi_body *listener = listener_of(bodies, contact);
    if (listener->life == PFI_BODY_ALIVE)
        bodies->events.items[bodies->events.count++] =
            (pfi_body_event){kind, listener->name, other_of(bodies, contact)->name};
}

static void compare_contacts(pfi_bodies *bodies)
{
    const uint64_t *before = bodies->contacts.items;
    const pfi_sort_key *now = bodies->touches.items;
    for (size_t i = 0, j = 0; i < bodies->contacts.count; i++) {
        while (j < bodies->touches.count && now[j].minor < before[i])
            j++;
        if (j == bodies->touches.count || now[j].minor != before[i])
            add_event(bodies, PFI_LEAVE, before[i]);
    }
    for (size_t i = 0, j = 0; j < bodies->touches.count; j++) {
        while (i < bodies->contacts.count && before[i] < now[j].minor)
            i++;
        if (i == bodies->contacts.count || before[i] != now[j].minor)
            add_event(bodies, PFI_ENTER, now[j].minor);
    }
    for (size_t j = 0; j < bodies->touches.count; j++)
        bodies->contacts.items[j] = now[j].minor;
    bodies->contacts.count = bodies->touches.count;
}

/* A crush is told when it begins. */
static void tell_crushes(pfi_bodies *bodies)
{
    bodies->any_crushed = false;
    for (size_t slot = 0; slot < bodies->all.count; slot++) {
        pfi_body *body = &bodies->all.items[slot];
        if (body->life != PFI_BODY_ALIVE)
            continue;
        bodies->any_crushed |= body->crushed;
        if (body->crushed && !body->was_crushed &&
            !PFI_PUSH(bodies->memory, bodies->events, (pfi_body_event){PFI_CRUSH, body->name, 0})) {
            bodies->failed = true;
            continue;
        }
        body->was_crushed = body->crushed;
        body->crushed = false;
    }
}

static void vacate_slots(pfi_bodies *bodies)
{
    for (size_t slot = bodies->all.count; slot-- > 0;) {
        pfi_body *body = &bodies->all.items[slot];
        if (body->life == PFI_BODY_REMOVED) {
            body->life = PFI_BODY_VACANT;
            body->ground = bodies->vacant;
            bodies->vacant = (uint32_t)slot;
        }
    }
    bodies->removed_count = 0;
}

bool pfi_bodies_find_contacts(pfi_bodies *bodies)
{
    bodies->failed = false;
    bodies->events.count = 0;
    pfi_find_pairs(bodies);
    size_t most = bodies->touches.count;
    bool whole = !bodies->failed && pfi_bodies_sort(bodies, &bodies->touches, 0) &&
                 PFI_RESERVE(bodies->memory, bodies->contacts, most) &&
                 PFI_RESERVE(bodies->memory, bodies->events, bodies->contacts.count + most);
    if (whole) {
        weed_touches(bodies);
        compare_contacts(bodies);
        if (bodies->any_crushed)
            tell_crushes(bodies);
        if (bodies->removed_count)
            vacate_slots(bodies);
    }
    bodies->touches.count = 0;
    bodies->disturbed = !whole;
    return whole && !bodies->failed;
}
