#include "base/handles.h"

#include <stdio.h>

enum {
    MOST_COMPLAINTS = 256
};

void pfi_handles_init(pfi_handles *handles, pf_context *context, const char *noun)
{
    uint64_t salt = pfi_hash_add((uintptr_t)handles, context->handle_sets_made++);
    *handles = (pfi_handles){.context = context, .noun = noun, .first_check = (uint32_t)salt | 1};
}

void pfi_handles_free(pfi_handles *handles)
{
    pfi_free(handles->context, handles->checks.items);
    pfi_free(handles->context, handles->vacant.items);
    pfi_table_free(handles->context, &handles->complained);
}

uint32_t pfi_handles_take(pfi_handles *handles)
{
    if (handles->vacant.count) {
        uint32_t slot = handles->vacant.items[--handles->vacant.count];
        handles->checks.items[slot]++;
        return slot;
    }
    size_t slot = handles->checks.count;
    if (slot >= INT32_MAX) {
        pfi_report(handles->context, PF_ERROR_LIMIT, "there is no handle left for another %s",
                   handles->noun);
        return PFI_NONE;
    }
    /* Room among the vacant is made now, so that giving back cannot fail. */
    if (!PFI_RESERVE(handles->context, handles->vacant, slot + 1) ||
        !PFI_PUSH(handles->context, handles->checks, handles->first_check))
        return PFI_NONE;
    return (uint32_t)slot;
}

void pfi_handles_give_back(pfi_handles *handles, uint32_t slot)
{
    handles->checks.items[slot]++;
    handles->vacant.items[handles->vacant.count++] = slot;
}

void pfi_handles_complain(const pfi_handles *handles, uint64_t id, const char *caller)
{
    pf_context *context = handles->context;
    /* A null handle after a failure is that failure's result, and must not hide its message. */
    if (!id && context->error != PF_OK)
        return;
    context->error = PF_ERROR_ARGUMENT;
    snprintf(context->message, sizeof context->message, "%s: the %s %s", caller, handles->noun,
             id ? "has been destroyed, or belongs elsewhere" : "handle is null");

    /* What was logged is no part of the set's value. A game that keeps making stale handles has
     * been told enough after a while, and the table stops growing. */
    pfi_table *complained = (pfi_table *)&handles->complained;
    if (complained->count < MOST_COMPLAINTS && pfi_table_get(complained, id) == PFI_NONE &&
        pfi_table_put(context, complained, id, 0))
        pfi_log(context, PF_LOG_ERROR, "%s", context->message);
}
