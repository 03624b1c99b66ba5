/* All that the core asks of the platform for sound. src/platform/audio defines these, or in a build
 * without it, src/platform/silence.c. None of them reports an error. Samples are interleaved, and a
 * frame is one for each channel. */
#ifndef PFI_BASE_AUDIO_H
#define PFI_BASE_AUDIO_H

#include "base/context.h"

enum {
    PFI_TRACKS = 64,       /* that a speaker mixes */
    PFI_LOUDEST_TRACK = 4, /* a greater gain counts as this */
    PFI_TRACK_PIECES = 8   /* that a track can have waiting */
};

typedef struct pfi_speaker pfi_speaker;

/* The system's device; or with a rate above 0, one that plays only into pfi_speaker_render. NULL if
 * there is none. */
pfi_speaker *pfi_speaker_open(pf_context *context, int loopback_rate);
void pfi_speaker_close(pfi_speaker *speaker);
/* False while a browser holds its sound back, until the player's first gesture. */
bool pfi_speaker_is_heard(const pfi_speaker *speaker);
/* In stereo. */
void pfi_speaker_render(pfi_speaker *speaker, float *samples, int frames);

/* A track is looked after by these three, in this order. The first gives how many pieces it has
 * still to play. Those of one track have the same channels and rate until it is cleared. */
int pfi_track_waiting(pfi_speaker *speaker, int track);
void pfi_track_feed(pfi_speaker *speaker, int track, const int16_t *samples, int frames,
                    int channels, int rate);
typedef struct pfi_track_settings {
    double gain, pan, pitch;
    bool paused;
} pfi_track_settings;
void pfi_track_play(pfi_speaker *speaker, int track, pfi_track_settings settings);

void pfi_track_clear(pfi_speaker *speaker, int track);

/* A decoder of an Ogg Vorbis file, whose bytes must outlast it. */
typedef struct pfi_vorbis pfi_vorbis;

/* False if the file cannot be decoded. A build without sound is true, and gives no decoder. */
bool pfi_vorbis_open(const void *bytes, int size, pfi_vorbis **decoder);
/* `decoder` may be NULL. */
void pfi_vorbis_close(pfi_vorbis *decoder);
/* Gives how many frames there were. */
int pfi_vorbis_read(pfi_vorbis *decoder, int channels, int16_t *samples, int frames);
bool pfi_vorbis_seek(pfi_vorbis *decoder, int frame);

#endif
