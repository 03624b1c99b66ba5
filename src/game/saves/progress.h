/* What saves are written from and read into. It is in the heap. */
#ifndef PFI_GAME_SAVES_PROGRESS_H
#define PFI_GAME_SAVES_PROGRESS_H

#include "content/wire.h"
#include <playfield/save.h>

/* In the order of their names. Each one's name and string are one block. */
typedef struct pfi_values {
    pfi_wire_field *items;
    size_t count, capacity;
} pfi_values;

/* Starts zeroed. */
typedef struct pfi_progress {
    pfi_values values;
    pfi_wire_out world; /* the memoir that was last read or written */
    pf_slots *list;     /* one block */
} pfi_progress;

/* These three work on the options, or else on the others. */
void pfi_values_write(const pfi_values *values, bool options, pfi_wire_out *out);
/* The fields have passed pfi_values_check. On failure the values stay as they were. */
bool pfi_values_replace(pf_context *memory, pfi_values *values, bool options, pfi_wire_in fields);
bool pfi_values_check(pfi_wire_in fields, bool options);

uint64_t pfi_values_hash(const pfi_values *values, uint64_t hash);

#endif
