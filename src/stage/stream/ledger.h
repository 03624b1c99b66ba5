/* What a stage remembers of the entities that its maps and arrays define. One that is not in the
 * ledger waits where it was saved. */
#ifndef PFI_STAGE_STREAM_LEDGER_H
#define PFI_STAGE_STREAM_LEDGER_H

#include "content/wire.h"
#include "stage/entities.h"

typedef enum pfi_standing {
    PFI_ALIVE,
    PFI_GONE,
    PFI_PARKED,
    PFI_AT_HOME = -1
} pfi_standing;

/* An entity that has streamed out away from home, or with data to keep. */
typedef struct pfi_parked {
    struct pfi_parked *next; /* in its sector */
    uint64_t lot;            /* its realm and sector */
    uint64_t hash;
    pfi_origin origin;
    uint32_t realm;
    pf_vec2 position;
    pfi_box box;
    bool permanent, unmoved;
    pfi_wire_in fields; /* see keeper.h */
    /* One that was made at run time has no origin, and these instead. */
    const pfi_class *kind;
    const char *name, *layer;
    int given_id;
    size_t size;
    unsigned char data[];
} pfi_parked;

/* Starts zeroed. */
typedef struct pfi_ledger {
    pfi_table standings; /* by the origin's key */
    pfi_table lot_places;
    PFI_ARRAY(pfi_parked *) lots; /* the last to be parked in each */
    PFI_ARRAY(pfi_origin) gone;
    uint64_t hash;
} pfi_ledger;

static inline pfi_standing pfi_ledger_standing(const pfi_ledger *ledger, uint64_t key)
{
    uint32_t standing = pfi_table_get(&ledger->standings, key);
    return standing == PFI_NONE ? PFI_AT_HOME : (pfi_standing)standing;
}

/* It can fail only for one that was at home. */
bool pfi_ledger_set(pf_context *memory, pfi_ledger *ledger, uint64_t key, pfi_standing standing);

bool pfi_ledger_bury(pf_context *memory, pfi_ledger *ledger, pfi_origin origin);

/* Copies a record with its strings and fields, and its `size` bytes of `data`. */
pfi_parked *pfi_ledger_park(pf_context *memory, pfi_ledger *ledger, const pfi_parked *draft,
                            const void *data);
pfi_parked *pfi_ledger_first_parked(const pfi_ledger *ledger, uint32_t realm, pf_point sector);
/* Frees the record, and leaves its standing to the caller. */
void pfi_ledger_unpark(pf_context *memory, pfi_ledger *ledger, pfi_parked *parked);

void pfi_ledger_free(pf_context *memory, pfi_ledger *ledger);

#endif
