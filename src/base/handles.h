/* Hands out slots for things that can die, and tells live handles from stale ones. */
#ifndef PFI_BASE_HANDLES_H
#define PFI_BASE_HANDLES_H

#include "base/memory.h"
#include "base/table.h"

/* A handle is its slot's check above the slot's index. The check is odd while the slot is taken
 * and goes up with each birth and death, from a start that differs between sets, so that a handle
 * of another set does not pass either. The owner keeps the things in arrays of its own. */
typedef struct pfi_handles {
    pf_context *context;
    const char *noun; /* for messages */
    PFI_ARRAY(uint32_t) checks;
    PFI_ARRAY(uint32_t) vacant;
    uint32_t first_check;
    pfi_table complained; /* the stale handles that have been logged */
} pfi_handles;

void pfi_handles_init(pfi_handles *handles, pf_context *context, const char *noun);
void pfi_handles_free(pfi_handles *handles);

/* Returns a slot, which is at most the count of `checks` before the call, or PFI_NONE. */
uint32_t pfi_handles_take(pfi_handles *handles);
void pfi_handles_give_back(pfi_handles *handles, uint32_t slot);

static inline uint64_t pfi_handles_id(const pfi_handles *handles, uint32_t slot)
{
    return (uint64_t)handles->checks.items[slot] << 32 | slot;
}

static inline bool pfi_handles_alive(const pfi_handles *handles, uint64_t id)
{
    return (uint32_t)id < handles->checks.count && (handles->checks.items[(uint32_t)id] & 1) &&
           handles->checks.items[(uint32_t)id] == id >> 32;
}

void pfi_handles_complain(const pfi_handles *handles, uint64_t id, const char *caller);

/* The slot of a live handle. Otherwise sets the error, in the caller's name, and gives PFI_NONE. */
static inline uint32_t pfi_handles_find(const pfi_handles *handles, uint64_t id, const char *caller)
{
    if (pfi_handles_alive(handles, id))
        return (uint32_t)id;
    pfi_handles_complain(handles, id, caller);
    return PFI_NONE;
}

#endif
