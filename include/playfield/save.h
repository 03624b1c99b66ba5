/* Saves: named values and what the world remembers, in slots in the player's own folder; and the
 * player's options. docs/saves.md is the manual. */
#ifndef PLAYFIELD_SAVE_H
#define PLAYFIELD_SAVE_H

#include "game.h"

PF_BEGIN_API

/* Values belong to the game, and outlast its states. Those whose names start with "option." go to
 * the options file, and all others to slots. A name has 1 to 255 bytes. */

/* Each replaces a value of either type. A number must be finite. A NULL string removes it. */
PF_API bool pf_value_set_number(pf_game *game, const char *name, double number);
PF_API bool pf_value_set_string(pf_game *game, const char *name, const char *string);
/* Each gives `fallback` if there is no such value of its type. A string lasts until that value is
 * next changed, or the game restored. */
PF_API double pf_value_number(const pf_game *game, const char *name, double fallback);
PF_API const char *pf_value_string(const pf_game *game, const char *name, const char *fallback);

/* A slot's name has 1 to 64 of a to z, 0 to 9, "-" and "_". Any other is refused. */

/* Writes the values, and the stage that was loaded as `saved`, as they are now. The slot is
 * replaced whole, or on failure left as it was. `label` is for a list of slots, and may be NULL. */
PF_API bool pf_save_write(pf_game *game, const char *slot, const char *label);
/* Replaces the values with the slot's, and holds its world for the next stages that are loaded as
 * `saved`. Fails, and changes nothing, if the slot is missing, damaged or from a newer game. */
PF_API bool pf_save_read(pf_game *game, const char *slot);
/* For a new game: forgets the values and the world that is held. No file or option changes. */
PF_API bool pf_save_reset(pf_game *game);
/* Removes a slot's file. A slot that does not exist is no failure. */
PF_API bool pf_save_delete(pf_game *game, const char *slot);
/* Whether it has a file, sound or not. */
PF_API bool pf_save_exists(pf_game *game, const char *slot);

/* A record: one slot. */
typedef struct pf_slot {
    const char *name, *label;
    const char *fault; /* why it cannot be read, or NULL */
} pf_slot;

/* A record: all the slots. */
typedef struct pf_slots {
    int count;
    const pf_slot *const *slots; /* in the order of their names */
} pf_slots;

/* Reads every slot. The list lasts until the next such call, so a state's data may point to it.
 * NULL if the folder cannot be read. */
PF_API const pf_slots *pf_save_list(pf_game *game);

/* Reads the options: the values named "option.NAME" and the player's choices for the actions that
 * have names. Call it once, after naming the actions. Having none yet is no failure, and a file
 * that cannot be used is only warned of, so that the game still starts. */
PF_API bool pf_options_read(pf_game *game);
/* Replaces the options' file whole, or on failure leaves it as it was. */
PF_API bool pf_options_write(pf_game *game);

/* For the `keep` callback of a class. Each stores a field under a name, or when the entity comes
 * back fetches it. If none was stored with that name and type, the field is left alone and the call
 * gives false. Bools, ints and numbers count as one type. A text has room for `size` bytes. */
PF_API bool pf_keep_bool(pf_keeper *keeper, const char *name, bool *field);
PF_API bool pf_keep_int(pf_keeper *keeper, const char *name, int *field);
PF_API bool pf_keep_number(pf_keeper *keeper, const char *name, double *field);
PF_API bool pf_keep_text(pf_keeper *keeper, const char *name, char *field, size_t size);

PF_END_API

#endif
