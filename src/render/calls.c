#include "render/calls.h"

#include <string.h>

_Static_assert(sizeof(pfi_call) == 112, "padding would make equal calls compare as different");

void pfi_calls_clear(pfi_calls *calls)
{
    if (!calls->cleared) {
        pfi_call_list spare = calls->before;
        calls->before = calls->now;
        calls->before.entries.count = calls->committed;
        calls->now = spare;
        pfi_call_runs spare_runs = calls->runs_before;
        calls->runs_before = calls->runs;
        calls->runs = spare_runs;
        calls->cleared = true;
    }
    calls->runs.count = calls->next_run = 0;
    calls->now.entries.count = calls->now.details.count = 0;
}

bool pfi_calls_grow(pf_context *context, pfi_calls *calls)
{
    size_t room = calls->now.entries.capacity;
    if (!PFI_RESERVE(context, calls->now.entries, room + 1))
        return false;
    /* The table has a place for every entry that there is room for, so a commit cannot fail. */
    if (pfi_table_reserve(context, &calls->places, calls->now.entries.capacity))
        return true;
    calls->now.entries.capacity = room;
    return false;
}

const pfi_call_run *pfi_calls_find_run(pfi_calls *calls, uint64_t hash)
{
    enum {
        FURTHEST = 16
    };
    size_t end = calls->cleared ? calls->runs_before.count : 0;
    size_t start = calls->next_run;
    for (size_t i = start > FURTHEST ? start - FURTHEST : 0; i < end && i < start + FURTHEST; i++) {
        const pfi_call_run *run = &calls->runs_before.items[i];
        if (run->hash == hash && run->first + run->count <= calls->before.entries.count) {
            calls->next_run = i + 1;
            return run;
        }
    }
    calls->next_run++;
    return NULL;
}

bool pfi_calls_repeat(pf_context *context, pfi_calls *calls, const pfi_call_run *run)
{
    for (size_t i = 0; i < run->count; i++) {
        pfi_entry entry = calls->before.entries.items[run->first + i];
        if (entry.detail == PFI_NONE
                ? !pfi_calls_add_entry(context, calls, entry)
                : !pfi_calls_add(context, calls, &calls->before.details.items[entry.detail]))
            return false;
    }
    return true;
}

bool pfi_calls_add(pf_context *context, pfi_calls *calls, const pfi_call *call)
{
    const pfi_figure *figure = &call->figure;
    pfi_entry entry = {pfi_box_moved(figure->reach, call->at.x, call->at.y), figure->art,
                       figure->looks.tint, (uint32_t)calls->now.details.count};
    return PFI_PUSH(context, calls->now.details, *call) &&
           pfi_calls_add_entry(context, calls, entry);
}

PFI_INLINE bool same(const pfi_call_list *a, size_t i, const pfi_call_list *b, size_t j)
{
    if (i >= a->entries.count || j >= b->entries.count)
        return false;
    const pfi_entry *one = &a->entries.items[i];
    const pfi_entry *other = &b->entries.items[j];
    if (memcmp(one, other, offsetof(pfi_entry, detail)) != 0)
        return false;
    if (one->detail == PFI_NONE || other->detail == PFI_NONE)
        return one->detail == other->detail;
    return memcmp(&a->details.items[one->detail], &b->details.items[other->detail],
                  sizeof(pfi_call)) == 0;
}

/* How many entries are the same from these two on, as far as they need no details. */
static size_t same_run(const pfi_call_list *a, size_t i, const pfi_call_list *b, size_t j)
{
    if (j >= b->entries.count)
        return 0;
    size_t most =
        a->entries.count - i < b->entries.count - j ? a->entries.count - i : b->entries.count - j;
    const pfi_entry *first = a->entries.items + i;
    const pfi_entry *one = first;
    const pfi_entry *other = b->entries.items + j;
    while (one < first + most && one->detail == PFI_NONE && memcmp(one, other++, sizeof *one) == 0)
        one++;
    return (size_t)(one - first);
}

/* It only has to tell most calls apart. */
static uint64_t hash_of(const pfi_entry *entry)
{
    return pfi_hash_add(pfi_hash_number(pfi_pair_key(entry->box.left, entry->box.top)) + entry->art,
                        pfi_pair_key(entry->box.right, (int)entry->color));
}

/* Where a call of `now` stands in `before`, at `from` or later, or else the end of `before`. */
static size_t find_before(pf_context *context, pfi_calls *calls, size_t index, size_t from)
{
    const pfi_call_list *before = &calls->before;
    if (!calls->places.count)
        for (size_t i = before->entries.count; i > from; i--)
            pfi_table_put(context, &calls->places, hash_of(&before->entries.items[i - 1]),
                          (uint32_t)i - 1);
    size_t place = pfi_table_get(&calls->places, hash_of(&calls->now.entries.items[index]));
    return place >= from && same(&calls->now, index, before, place) ? place : before->entries.count;
}

/* Whether the lists agree again after as many calls of each, as when a few things have moved. */
static bool replaced_in_place(const pfi_calls *calls, size_t index, size_t old)
{
    for (size_t ahead = 1; ahead <= 4; ahead++)
        if (same(&calls->now, index + ahead, &calls->before, old + ahead))
            return true;
    return index + 1 == calls->now.entries.count && old + 1 == calls->before.entries.count;
}

/* Whether the calls from `old` on, which are about to be taken for removed, only come a little
 * later now. Then it is the few before them that were moved up. */
static bool only_delayed(const pfi_calls *calls, size_t index, size_t old, size_t skipped,
                         size_t *resumes)
{
    for (size_t ahead = 1; ahead < skipped && index + ahead < calls->now.entries.count; ahead++)
        for (size_t changed = 0; changed < 3 && changed <= ahead; changed++)
            if (same(&calls->now, index + ahead, &calls->before, old + changed)) {
                *resumes = index + ahead - changed;
                return *resumes > index;
            }
    return false;
}

void pfi_calls_commit(pf_context *context, pfi_calls *calls, pfi_call_change_fn *changed,
                      void *user)
{
    const pfi_call_list *now = &calls->now;
    const pfi_call_list *before = &calls->before;
    size_t old = calls->cleared ? 0 : before->entries.count;
    size_t resumes = 0; /* the calls before this are known to be new in their places */
    for (size_t i = calls->cleared ? 0 : calls->committed; i < now->entries.count; i++) {
        size_t run = same_run(now, i, before, old);
        old += run;
        if ((i += run) == now->entries.count)
            break;
        if (same(now, i, before, old)) {
            old++;
            continue;
        }
        size_t found = before->entries.count;
        bool open = old < before->entries.count && i >= resumes;
        if (open && replaced_in_place(calls, i, old))
            changed(user, before->entries.items[old++].box, false);
        else if (open)
            found = find_before(context, calls, i, old);
        if (found == before->entries.count || only_delayed(calls, i, old, found - old, &resumes)) {
            changed(user, now->entries.items[i].box, true);
            continue;
        }
        while (old < found)
            changed(user, before->entries.items[old++].box, false);
        old++;
    }
    while (old < before->entries.count)
        changed(user, before->entries.items[old++].box, false);
    if (calls->places.count)
        pfi_table_clear(&calls->places);
    calls->committed = now->entries.count;
    calls->cleared = false;
}

void pfi_calls_free(pf_context *context, pfi_calls *calls)
{
    pfi_free(context, calls->now.entries.items);
    pfi_free(context, calls->before.entries.items);
    pfi_free(context, calls->now.details.items);
    pfi_free(context, calls->before.details.items);
    pfi_free(context, calls->runs.items);
    pfi_free(context, calls->runs_before.items);
    pfi_table_free(context, &calls->places);
}
