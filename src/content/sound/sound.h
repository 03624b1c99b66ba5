/* The inside of a sound. Packs hold sound files as they are, so the core reads them itself. */
#ifndef PFI_CONTENT_SOUND_SOUND_H
#define PFI_CONTENT_SOUND_SOUND_H

#include "base/context.h"
#include <playfield/sound.h>

typedef struct pfi_sound {
    pf_sound record;
    pf_context *context;
    size_t holders;
    int frames;
    int16_t *samples;    /* interleaved; or NULL, and then */
    const pf_data *file; /* Ogg Vorbis, which is decoded as it plays */
} pfi_sound;

static inline pfi_sound *pfi_sound_of(const pf_sound *sound)
{
    return (pfi_sound *)sound;
}

/* Whether a file is meant as a sound, even one that cannot be played. */
bool pfi_is_sound(const char *path, const void *start, size_t size);

/* Takes over the file, which is NULL if it could not be read. An error starts with `path`. */
const pf_sound *pfi_sound_read(pf_context *context, const pf_data *file, const char *path);
/* Takes another hold on a sound, and returns it. */
const pf_sound *pfi_sound_retain(const pf_sound *sound);
/* pf_sound_release, in the form that the heap takes. */
void pfi_sound_let_go(void *sound);

/* For the readers of each format. */

typedef struct pfi_sound_reader {
    pfi_sound *sound;
    const char *path;
    const uint8_t *bytes;
    size_t size;
    uint64_t loop_start, loop_end; /* in frames; an end of 0 is the sound's */
} pfi_sound_reader;

/* Reports what is wrong with the file, and is false. */
bool pfi_sound_refuse(const pfi_sound_reader *reader, const char *cause);
/* Gives the sound its shape, if that is within the limits. */
bool pfi_sound_shape(const pfi_sound_reader *reader, uint64_t channels, uint64_t rate,
                     uint64_t frames);
/* Gives it room for samples of that shape. */
bool pfi_sound_make_room(pfi_sound *sound);

bool pfi_read_wav(pfi_sound_reader *reader);
bool pfi_read_ogg(pfi_sound_reader *reader);

#endif
