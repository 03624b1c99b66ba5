/* All that saves do with the player's folder. The outcome of each errand is recorded, so a replay
 * gives it again without touching a file. */
#ifndef PFI_GAME_SAVES_ERRANDS_H
#define PFI_GAME_SAVES_ERRANDS_H

#include "base/user_folder.h"
#include "game/game.h"

typedef enum pfi_errand_kind {
    PFI_ERRAND_READ,
    PFI_ERRAND_FIND,
    PFI_ERRAND_WRITE,
    PFI_ERRAND_DELETE,
    PFI_ERRAND_LIST /* brings the name, label and fault of each slot, as strings */
} pfi_errand_kind;

typedef struct pfi_errand {
    pfi_errand_kind kind;
    const char *slot;  /* a sound name; NULL for the options */
    pfi_wire_in bytes; /* to write, or that it brought */

    bool missing; /* there is no such file, which is no failure */
    char path[PFI_PATH_ROOM];
    const pf_game *game;
    bool has_folder;
    pfi_value outcome;
} pfi_errand;

bool pfi_slot_name_is_sound(const char *name, size_t length);

/* Reports a failure. Free the errand either way. */
bool pfi_errand_run(pf_game *game, pfi_errand *errand);
void pfi_errand_free(const pfi_errand *errand);

#endif
