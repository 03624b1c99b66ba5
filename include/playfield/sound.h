/* Sound effects and music, from WAV and Ogg Vorbis files. docs/sound.md is the manual.
 *
 * No call tells what is being heard, so a game runs the same with no sound device, headless, and in
 * a build without sound. Paths start in the game's assets, and a file is read as by pf_game_sound.
 * Times are real seconds, up to an hour. A volume multiplies the samples, by 0 to PF_MAX_VOLUME.
 * Each call fails if a number is out of range, or a file is missing or bad. */
#ifndef PLAYFIELD_SOUND_H
#define PLAYFIELD_SOUND_H

#include "entity.h"

PF_BEGIN_API

/* The loudest volume, and the range of a pitch. */
#define PF_MAX_VOLUME 4
#define PF_MIN_PITCH 0.125
#define PF_MAX_PITCH 8

/* Every voice goes through one bus, and then through the master. Numbers from 2 up to, but not,
 * PF_MAX_BUSES are yours to name. */
enum {
    PF_BUS_MASTER = -1,
    PF_BUS_EFFECTS,
    PF_BUS_MUSIC,
    PF_MAX_BUSES = 16
};

/* A handle: one playing of a sound. */
typedef struct pf_voice {
    uint32_t id;
    uint32_t check;
} pf_voice;

/* How to play a sound. */
typedef struct pf_sound_desc {
    pf_opt_number volume; /* default: 1 */
    double pan;           /* from -1, left, to 1, right */
    double pitch;         /* and speed: 2 is an octave up; default: 1 */
    double vary;          /* changes the pitch by up to this part of it, by chance; 0 to 0.5 */
    int bus;              /* default: PF_BUS_EFFECTS */
    /* How many voices of this file are heard at once. A new one replaces the oldest, and of loops
     * the loudest are heard. Default: 4. */
    int limit;
    double fade; /* seconds over which it comes in */
    /* Repeats until it is stopped, or its state or entity ends. It waits while its state does. */
    bool loop;

    /* With either of these it comes from a place in the world, and is panned and faded by where
     * that is from the camera. With both, the position is from the entity's. */
    pf_entity entity;
    pf_opt_vec2 position;
    /* The pixels outside the view at which it is silent. Default: half the width in view. */
    double reach;
} pf_sound_desc;

/* Plays a sound. The handle is null on failure, and need not be kept. */
#define pf_sound_play(game, path, ...)                                                             \
    pf_sound_play_sized((game), (path), (__VA_ARGS__), sizeof(pf_sound_desc))
PF_API pf_voice pf_sound_play_sized(pf_game *game, const char *path, const pf_sound_desc *desc,
                                    size_t desc_size);

/* A voice may end at any time, so these take one that has, or a null one, and do nothing. They
 * refuse another game's. */

/* Fades it out over that long. */
PF_API bool pf_voice_stop(pf_game *game, pf_voice voice, double seconds);
/* Glides to a volume over that long. */
PF_API bool pf_voice_set_volume(pf_game *game, pf_voice voice, double volume, double seconds);
/* From -1, left, to 1, right. */
PF_API bool pf_voice_set_pan(pf_game *game, pf_voice voice, double pan);
/* From PF_MIN_PITCH to PF_MAX_PITCH: 2 is an octave up, and twice as fast. */
PF_API bool pf_voice_set_pitch(pf_game *game, pf_voice voice, double pitch);
/* As the descriptor's `position`. */
PF_API bool pf_voice_set_position(pf_game *game, pf_voice voice, pf_vec2 position);

/* How to play music. */
typedef struct pf_music_desc {
    pf_opt_number volume; /* default: 1 */
    double fade;          /* seconds over which it comes in, and the music before it goes out */
    bool once;            /* do not repeat */
    /* Seconds into the file. It plays from the top to `loop_end`, and then again and again from
     * `loop_start`. Default: the file's own loop, or else all of it. */
    pf_opt_number loop_start;
    double loop_end;
} pf_music_desc;

/* Makes a file the music, on PF_BUS_MUSIC, until other music replaces it, whatever states come and
 * go. If that path is repeating already it goes on, and only glides to the volume. */
#define pf_music_play(game, path, ...)                                                             \
    pf_music_play_sized((game), (path), (__VA_ARGS__), sizeof(pf_music_desc))
PF_API pf_voice pf_music_play_sized(pf_game *game, const char *path, const pf_music_desc *desc,
                                    size_t desc_size);
/* Fades the music out over that long, if there is any. */
PF_API bool pf_music_stop(pf_game *game, double seconds);

/* Glides to a volume over that long. Each bus starts at 1. */
PF_API bool pf_bus_set_volume(pf_game *game, int bus, double volume, double seconds);
/* What it was last set to; 0 on failure. */
PF_API double pf_bus_volume(const pf_game *game, int bus);

/* A record: what a sound file holds. */
typedef struct pf_sound {
    int channels; /* 1 or 2 */
    int rate;     /* samples a second */
    double seconds;
    double loop_start, loop_end; /* in seconds; 0 and `seconds` if the file marks no loop */
} pf_sound;

/* Reads a file now, so that its first playing need not. The game holds it as assets.h says. */
PF_API const pf_sound *pf_game_sound(const pf_game *game, const char *path);

/* For tools. Reads a file, loose or in a pack; NULL on failure. The caller releases the result. */
PF_API const pf_sound *pf_sound_load(pf_context *context, const char *path);
/* Gives up the caller's hold on a sound from pf_sound_load. */
PF_API void pf_sound_release(const pf_sound *sound);

PF_END_API

#endif
