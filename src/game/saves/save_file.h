/* The file of a slot, or of the options. docs/save-format.md gives the format. */
#ifndef PFI_GAME_SAVES_SAVE_FILE_H
#define PFI_GAME_SAVES_SAVE_FILE_H

#include "content/wire.h"

/* It points into the bytes that it is read from. */
typedef struct pfi_save_file {
    int version; /* the game's */
    const char *label;
    pfi_wire_in values;
    pfi_wire_in rest; /* a slot's memoir, or the options' bindings */
} pfi_save_file;

void pfi_save_file_write(const pfi_save_file *file, pfi_wire_out *out);
/* Gives why it cannot be used, or NULL. `version` is the latest of the game's that it may have. */
const char *pfi_save_file_read(pfi_wire_in bytes, bool options, int version, pfi_save_file *file);

#endif
