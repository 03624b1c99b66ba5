/* Running each tick twice, to find what depends on more than the game. */
#ifndef PFI_GAME_VERIFY_H
#define PFI_GAME_VERIFY_H

#include "base/heap.h"
#include "stage/classes.h"

typedef struct pfi_entity_print {
    uint64_t hash;
    uint32_t id;
    const pfi_class *kind;
} pfi_entity_print;

typedef PFI_ARRAY(pfi_entity_print) pfi_entity_prints;

/* Starts zeroed. It is kept only so that its memory is used again. */
typedef struct pfi_verifier {
    pfi_heap_copy before;
    pfi_entity_prints first_run;
} pfi_verifier;

/* In place of pfi_game_simulate. A difference is reported, and ends the game. */
void pfi_verify_tick(pf_game *game);
void pfi_verifier_free(pf_game *game);

#endif
