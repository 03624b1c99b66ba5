/* What the game has asked to hear. It is in the heap, so that a snapshot brings back its loops,
 * music and buses. The mixer follows it, and never feeds back. */
#ifndef PFI_GAME_SOUND_VOICES_H
#define PFI_GAME_SOUND_VOICES_H

#include "base/memory.h"
#include <playfield/sound.h>

enum {
    PFI_BUS_COUNT = PF_MAX_BUSES - PF_BUS_MASTER
};

/* A volume, and how long it takes to get there. */
typedef struct pfi_volume {
    double level, seconds;
} pfi_volume;

typedef struct pfi_voice {
    uint32_t id;
    uint32_t owner; /* the id of its state, or 0 for the game */
    /* Above 0 if it is in the heap. Ids are given again after a rewind, and this is not. */
    uint64_t stamp;
    const pf_sound *sound;
    void *hold;

    pfi_volume volume;
    double pan, pitch, vary, fade;
    int bus, limit;
    double loop_start, loop_end; /* an end of 0 if it does not repeat */

    bool placed;
    pf_entity entity;
    pf_vec2 position;
    double reach;
} pfi_voice;

/* Starts zeroed. */
typedef struct pfi_voices {
    uint32_t births;
    PFI_ARRAY(pfi_voice) lasting; /* loops and the music; other voices go straight to the mixer */
    pf_voice music;
    uint64_t music_key; /* the hash of its path, if it repeats */
    pfi_volume *buses;  /* the master first; NULL while all are at 1 */
} pfi_voices;

static inline pfi_volume pfi_bus_volume(const pfi_voices *voices, int bus)
{
    return voices->buses ? voices->buses[bus - PF_BUS_MASTER] : (pfi_volume){1, 0};
}

/* Forgets the loops whose state or entity has gone. */
void pfi_voices_end_tick(pf_game *game);
/* Starts the loops and the music of a sound that was reloaded again, as the new one. */
void pfi_voices_replace(pf_game *game, const void *old, const void *fresh);
/* Only the buses, since no call reads the rest. So a replay outlives a change to a game's sounds.
 */
uint64_t pfi_voices_hash(const pfi_voices *voices, uint64_t hash);

/* hearing.c */

typedef struct pfi_hearing {
    double gain, pan; /* that its place gives it */
    bool waits;       /* its state does not tick */
} pfi_hearing;

/* The place of its state in the stack, or -1 if that or its entity has gone. */
int pfi_voice_level(const pf_game *game, const pfi_voice *voice);
/* False, and leaves `hearing` alone, in that case. */
bool pfi_voice_hear(const pf_game *game, const pfi_voice *voice, pfi_hearing *hearing);

#endif
