/* The ways in which a WAV file stores samples. */
#ifndef PFI_CONTENT_SOUND_WAV_CODECS_H
#define PFI_CONTENT_SOUND_WAV_CODECS_H

#include "base/context.h"

typedef struct pfi_wav_format {
    unsigned tag;
    size_t channels, bits; /* 1 or 2 channels */
    size_t block_size;
    const uint8_t *extra; /* what follows the usual fields and its own size */
    size_t extra_size;
} pfi_wav_format;

/* Samples come in blocks, of which the last may be short. */
typedef struct pfi_wav_codec {
    unsigned tag;
    /* How many frames are in a block of that size; 0 if the format makes no sense. */
    size_t (*frames_in)(const pfi_wav_format *format, size_t size);
    /* Decodes that many from its start. False if it is damaged. */
    bool (*decode)(const pfi_wav_format *format, const uint8_t *block, size_t frames, int16_t *to);
    bool blockless; /* any run of frames is a block */
} pfi_wav_codec;

/* NULL if there is none. */
const pfi_wav_codec *pfi_wav_codec_of(unsigned tag);

#endif
