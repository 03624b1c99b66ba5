/* The numbers in the names of a sheet's frames, as in "hero 12.aseprite". */
#ifndef PFI_IMPORT_ASEPRITE_FRAME_NAMES_H
#define PFI_IMPORT_ASEPRITE_FRAME_NAMES_H

#include "import/json.h"

typedef struct pfi_named_frame {
    const char *name;
    const json_t *json;
    int number;
} pfi_named_frame;

/* Sets each `number`. False unless there are several, whose names differ only in one number. */
bool pfi_number_frames(pfi_named_frame *frames, size_t count);
/* Sorts them if their numbers make one run, since a tool may have sorted their names as text. */
void pfi_restore_frame_order(pfi_named_frame *frames, size_t count);

#endif
