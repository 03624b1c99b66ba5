/* Recording and playing: all that reaches the simulation from outside passes here. */
#ifndef PFI_GAME_REPLAY_H
#define PFI_GAME_REPLAY_H

#include "game/recorder.h"
#include <playfield/map.h>

typedef struct pfi_value {
    char *bytes; /* NULL if there is none; from the game's context */
    size_t size;
} pfi_value;

/* Starts zeroed. */
typedef struct pfi_replay {
    int64_t ticks; /* that have begun, whatever was rewound */
    pfi_recorder recorder;
    bool rebound; /* the bindings were changed between ticks, where a replay would not see it */

    bool playing;
    pfi_replay_file file;
    pfi_replay_cursor input, values;
    bool strayed; /* the game is known to differ from the recorded one */

    PFI_ARRAY(uint64_t) maps;       /* the hashes of those that were loaded */
    bool rehearsing;                /* this tick will be taken back, and run again */
    PFI_ARRAY(pfi_value) rehearsed; /* what it read, for the second run */
    size_t next_rehearsed;
} pfi_replay;

/* Opens the files of the game's settings, and puts a replay's seed there. */
bool pfi_replay_open(pf_game *game);
/* False if the recording could not be written. */
bool pfi_replay_close(pf_game *game);
void pfi_replay_free(pf_game *game);
/* For when the game is changed in a way that a replay cannot repeat. */
void pfi_replay_abandon(pf_game *game, const char *cause);

/* Fills the queue of events from the replay, and records it. */
void pfi_replay_before_tick(pf_game *game);
void pfi_replay_after_tick(pf_game *game);
/* Rewinds between ticks. */
void pfi_replay_rewind(pf_game *game, int ticks);

/* Whether a tick may touch the player's pads and files. */
bool pfi_replay_is_live(const pf_game *game);

/* replay_content.c */

/* Each map that the simulation uses is shown here. One that the replay was not made with ends the
 * game. */
bool pfi_replay_admit_map(pf_game *game, const char *path, const pf_map *map);
/* Reports a map that the replay was made with, and that was never loaded. */
bool pfi_replay_had_all_maps(const pf_game *game);

/* Reads something of the player's, such as a file, and records it under `name`. While a replay
 * plays it gives what was recorded, and `read` is not called. Nor is it called again for a
 * tick that is verified, so it may write too. The caller frees the bytes. */
typedef bool pfi_value_reader(pf_context *context, const void *source, pfi_value *value);
bool pfi_replay_read_value(pf_game *game, const char *name, pfi_value_reader *read,
                           const void *source, pfi_value *value);
/* After the second run of a verified tick. */
void pfi_replay_forget_rehearsal(pf_game *game);

#endif
