/* A layer's list of immediate drawing calls, and how it differs from the last frame's. */
#ifndef PFI_RENDER_CALLS_H
#define PFI_RENDER_CALLS_H

#include "render/figure.h"

/* It has no padding, so it compares as bytes. */
typedef struct pfi_call {
    pf_point at;
    pfi_figure figure;
} pfi_call;

/* A call as the list keeps it. Most are a plain, still picture or a filled rectangle, and for those
 * this says all, so that making, comparing and searching thousands of them touches little memory.
 */
typedef struct pfi_entry {
    pfi_box box;
    uint32_t art;    /* PFI_NO_ART for a shape */
    pf_color color;  /* of a shape, or a picture's tint */
    uint32_t detail; /* where the whole call is in the list's `details`, or PFI_NONE */
} pfi_entry;

typedef struct pfi_call_list {
    PFI_ARRAY(pfi_entry) entries;
    PFI_ARRAY(pfi_call) details;
} pfi_call_list;

/* Calls that were costly to work out, such as the letters of a text, by a hash of their cause. */
typedef struct pfi_call_run {
    uint64_t hash;
    size_t first, count;
} pfi_call_run;

typedef PFI_ARRAY(pfi_call_run) pfi_call_runs;

/* Starts zeroed. */
typedef struct pfi_calls {
    pfi_call_list now;
    pfi_call_list before; /* if `cleared`, what the last commit saw */
    size_t committed;     /* how many entries it saw */
    bool cleared;
    pfi_table places; /* for finding a call in `before` */
    pfi_call_runs runs, runs_before;
    size_t next_run; /* of `runs_before`, where the next search starts */
} pfi_calls;

/* The list of which the last commit saw the first `committed` entries. */
static inline const pfi_call_list *pfi_calls_shown(const pfi_calls *calls)
{
    return calls->cleared ? &calls->before : &calls->now;
}

static inline pf_palette pfi_entry_palette(const pfi_call_list *list, const pfi_entry *entry)
{
    return entry->detail == PFI_NONE ? (pf_palette){0}
                                     : list->details.items[entry->detail].figure.looks.palette;
}

static inline bool pfi_calls_edited(const pfi_calls *calls)
{
    return calls->cleared || calls->committed != calls->now.entries.count;
}

void pfi_calls_clear(pfi_calls *calls);
bool pfi_calls_grow(pf_context *context, pfi_calls *calls);

static inline bool pfi_calls_have_room(const pfi_calls *calls)
{
    return calls->now.entries.count < calls->now.entries.capacity;
}

static inline bool pfi_calls_add_entry(pf_context *context, pfi_calls *calls, pfi_entry entry)
{
    if (!pfi_calls_have_room(calls) && !pfi_calls_grow(context, calls))
        return false;
    calls->now.entries.items[calls->now.entries.count++] = entry;
    return true;
}

bool pfi_calls_add(pf_context *context, pfi_calls *calls, const pfi_call *call);

/* The run that the last frame had with that hash, if it came at about this point. Or NULL. */
const pfi_call_run *pfi_calls_find_run(pfi_calls *calls, uint64_t hash);
/* Adds its calls again. */
bool pfi_calls_repeat(pf_context *context, pfi_calls *calls, const pfi_call_run *run);

typedef void pfi_call_change_fn(void *user, pfi_box box, bool added);

/* Reports each call that has come or gone since the last commit. The others keep their order. */
void pfi_calls_commit(pf_context *context, pfi_calls *calls, pfi_call_change_fn *changed,
                      void *user);

void pfi_calls_free(pf_context *context, pfi_calls *calls);

#endif
