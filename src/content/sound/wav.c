/* The chunks of a WAV file. */
#include "content/pack/format.h"
#include "content/sound/sound.h"
#include "content/sound/wav_codecs.h"

#include <string.h>

enum {
    RIFF_HEADER = 12,
    CHUNK_HEADER = 8,
    TAG_EXTENSIBLE = 0xfffe,
    /* A program that writes to a pipe cannot go back for the size, and gives one above this. */
    LARGEST_KNOWN_SIZE = 0x7f000000
};

typedef struct chunk {
    const uint8_t *bytes; /* NULL if there is none */
    size_t size;
    bool cut_short;
} chunk;

/* The size of the whole is wrong in too many files to be used. */
static chunk find_chunk(const pfi_sound_reader *reader, const char *name)
{
    for (size_t at = RIFF_HEADER; at + CHUNK_HEADER <= reader->size;) {
        const uint8_t *header = reader->bytes + at;
        size_t size = (size_t)pfi_load_le(header + 4, 4);
        size_t left = reader->size - at - CHUNK_HEADER;
        if (!memcmp(header, name, 4))
            return (chunk){header + CHUNK_HEADER, size < left ? size : left,
                           size > left && size <= LARGEST_KNOWN_SIZE};
        if (size >= left)
            break;
        at += CHUNK_HEADER + size;
        /* Some programs leave out the zero that should follow an odd size. */
        at += size % 2 && !reader->bytes[at];
    }
    return (chunk){0};
}

static pfi_wav_format format_of(chunk fields)
{
    pfi_wav_format format = {.tag = (unsigned)pfi_load_le(fields.bytes, 2),
                             .channels = (size_t)pfi_load_le(fields.bytes + 2, 2),
                             .block_size = (size_t)pfi_load_le(fields.bytes + 12, 2),
                             .bits = (size_t)pfi_load_le(fields.bytes + 14, 2)};
    if (fields.size > 18) {
        format.extra = fields.bytes + 18;
        format.extra_size = fields.size - 18;
    }
    if (format.tag == TAG_EXTENSIBLE && fields.size >= 26)
        format.tag = (unsigned)pfi_load_le(fields.bytes + 24, 2);
    return format;
}

static bool decode(const pfi_sound_reader *reader, pfi_wav_format format, uint64_t rate, chunk data)
{
    pfi_sound *sound = reader->sound;
    const pfi_wav_codec *codec = pfi_wav_codec_of(format.tag);
    if (!codec)
        return pfi_fail(sound->context, PF_ERROR_FORMAT,
                        "%s: its samples are in format 0x%04x; save it as PCM", reader->path,
                        format.tag);
    if (!pfi_sound_shape(reader, format.channels, rate, data.size > 0))
        return false;
    size_t block_size = codec->blockless ? data.size : format.block_size;
    size_t in_block = codec->frames_in(&format, block_size);
    if (!in_block)
        return pfi_fail(sound->context, PF_ERROR_FORMAT,
                        "%s: samples of %zu bits in blocks of %zu bytes make no sense",
                        reader->path, format.bits, block_size);
    uint64_t frames = (uint64_t)(data.size / block_size) * in_block +
                      codec->frames_in(&format, data.size % block_size);
    /* The last block may be padded. */
    chunk fact = find_chunk(reader, "fact");
    uint64_t stated = fact.size >= 4 && !codec->blockless ? pfi_load_le(fact.bytes, 4) : 0;
    if (stated && stated < frames && frames - stated < in_block)
        frames = stated;
    if (!pfi_sound_shape(reader, format.channels, rate, frames) || !pfi_sound_make_room(sound))
        return false;
    for (size_t done = 0; done < frames; done += in_block)
        if (!codec->decode(&format, data.bytes + done / in_block * block_size,
                           frames - done < in_block ? (size_t)frames - done : in_block,
                           sound->samples + done * format.channels))
            return pfi_sound_refuse(reader, "a block of its samples is damaged");
    return true;
}

bool pfi_read_wav(pfi_sound_reader *reader)
{
    chunk fields = find_chunk(reader, "fmt "), data = find_chunk(reader, "data");
    if (fields.size < 16)
        return pfi_sound_refuse(reader, "its \"fmt \" chunk is missing or cut short");
    if (!data.bytes || data.cut_short)
        return pfi_sound_refuse(reader, "its \"data\" chunk is missing or cut short");
    /* A sampler's first loop, whose end is the last frame in it. */
    chunk sampler = find_chunk(reader, "smpl");
    if (sampler.size >= 60 && pfi_load_le(sampler.bytes + 28, 4)) {
        reader->loop_start = pfi_load_le(sampler.bytes + 44, 4);
        reader->loop_end = pfi_load_le(sampler.bytes + 48, 4) + 1;
    }
    return decode(reader, format_of(fields), pfi_load_le(fields.bytes + 4, 4), data);
}
