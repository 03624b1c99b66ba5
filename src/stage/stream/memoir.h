/* A memoir: what a stage remembers, as the bytes of a save. Maps go by their paths, objects by
 * their ids and layers by their names, so it still fits maps that have been edited since. */
#ifndef PFI_STAGE_STREAM_MEMOIR_H
#define PFI_STAGE_STREAM_MEMOIR_H

#include "content/wire.h"
#include "stage/stage.h"

/* docs/save-format.md says what each holds. */
typedef enum pfi_memoir_record {
    PFI_MEMOIR_MAP,
    PFI_MEMOIR_GONE,
    PFI_MEMOIR_KEPT,
    PFI_MEMOIR_STRAY,
    PFI_MEMOIR_TILES
} pfi_memoir_record;

/* Those that are alive go in as if they had streamed out. Paths start in the folder `assets`, which
 * is empty or ends in a slash. */
void pfi_memoir_write(const pfi_stage *stage, const char *assets, pfi_wire_out *out);

/* Fills in the realms, the ledger and the edits of a stage that has its first realm and nothing
 * else, unless the memoir is of another map. What no longer fits is left out, with a warning. Gives
 * the realm that the stage was in. */
uint32_t pfi_memoir_read(pfi_stage *stage, const char *assets, pfi_wire_in in);

#endif
