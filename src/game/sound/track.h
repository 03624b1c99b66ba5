/* One voice on its way to the speaker. Every voice is streamed, a piece at a time. */
#ifndef PFI_GAME_SOUND_TRACK_H
#define PFI_GAME_SOUND_TRACK_H

#include "base/audio.h"
#include "game/sound/voices.h"

/* A number that moves evenly to a goal. Times are the mixer's, in seconds. */
typedef struct pfi_glide {
    double from, to, start, end;
} pfi_glide;

double pfi_glide_at(pfi_glide glide, double now);
/* Does nothing if that is its goal already. */
void pfi_glide_to(pfi_glide *glide, pfi_volume goal, double now);

/* Starts zeroed. */
typedef struct pfi_track {
    pfi_voice voice; /* a copy, with a hold of its own on the sound; that is NULL if it is free */
    pfi_hearing hearing;
    uint64_t order; /* of starting */
    double detune;
    pfi_glide volume;
    pfi_glide presence; /* from 0 to 1, as it fades in and out */
    bool stopped;
    double stop_seconds;

    pfi_vorbis *decoder;
    int next_frame;
    bool drained;
} pfi_track;

/* Gives the speaker what the track needs next. False once it has all been played. */
bool pfi_track_stream(pfi_track *track, pfi_speaker *speaker, int number);
void pfi_track_free(pfi_track *track);

#endif
