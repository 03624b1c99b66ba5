#include "content/sound/wav_codecs.h"

#include "base/numbers.h"
#include "content/pack/format.h"

#include <string.h>

enum {
    TAG_PCM = 1,
    TAG_MS_ADPCM = 2,
    TAG_FLOAT = 3,
    TAG_A_LAW = 6,
    TAG_MU_LAW = 7,
    TAG_IMA_ADPCM = 17,
    IMA_HEADER = 4, /* bytes for each channel */
    MS_HEADER = 7
};

static int signed_at(const uint8_t *bytes)
{
    return (int)(pfi_load_le(bytes, 2) ^ 0x8000) - 0x8000;
}

static int16_t clip(int64_t value)
{
    return (int16_t)(value < INT16_MIN ? INT16_MIN : value > INT16_MAX ? INT16_MAX : value);
}

static size_t width_of(const pfi_wav_format *format)
{
    return (format->bits + 7) / 8;
}

static size_t plain_frames(const pfi_wav_format *format, size_t size)
{
    size_t width = width_of(format);
    bool known = format->tag == TAG_PCM     ? width >= 1 && width <= 4
                 : format->tag == TAG_FLOAT ? width == 4 || width == 8
                                            : width == 1;
    return known ? size / (width * format->channels) : 0;
}

static double float_at(const uint8_t *bytes, size_t width)
{
    uint64_t bits = pfi_load_le(bytes, width);
    uint32_t half = (uint32_t)bits;
    float narrow;
    double wide;
    memcpy(&narrow, &half, sizeof narrow);
    memcpy(&wide, &bits, sizeof wide);
    double value = width == 4 ? narrow : wide;
    return isnan(value) ? 0 : pfi_clamp(value, -1, 1);
}

/* These two are of ITU-T G.711: a sign, three bits of exponent and four of mantissa. */
static int from_a_law(int code)
{
    code ^= 0x55;
    int exponent = code >> 4 & 7, mantissa = (code & 15) * 16 + 8;
    int size = exponent ? (mantissa + 256) << (exponent - 1) : mantissa;
    return code & 0x80 ? size : -size;
}

static int from_mu_law(int code)
{
    code ^= 0xff;
    int size = (((code & 15) * 8 + 132) << (code >> 4 & 7)) - 132;
    return code & 0x80 ? -size : size;
}

static bool decode_plain(const pfi_wav_format *format, const uint8_t *block, size_t frames,
                         int16_t *to)
{
    size_t width = width_of(format);
    for (size_t i = 0; i < frames * format->channels; i++, block += width)
        to[i] = clip(format->tag == TAG_FLOAT    ? pfi_round(float_at(block, width) * 32768)
                     : format->tag == TAG_A_LAW  ? from_a_law(*block)
                     : format->tag == TAG_MU_LAW ? from_mu_law(*block)
                     : width == 1                ? (*block - 128) * 256
                                                 : signed_at(block + width - 2));
    return true;
}

/* After its header, a block has four bytes of each channel in turn. */
static size_t ima_frames(const pfi_wav_format *format, size_t size)
{
    size_t rounds = size / (IMA_HEADER * format->channels);
    return format->bits == 4 && rounds ? (rounds - 1) * 8 + 1 : 0;
}

static bool decode_ima(const pfi_wav_format *format, const uint8_t *block, size_t frames,
                       int16_t *to)
{
    static const int16_t steps[] = {
        7,     8,     9,     10,    11,    12,    13,    14,    16,    17,    19,   21,    23,
        25,    28,    31,    34,    37,    41,    45,    50,    55,    60,    66,   73,    80,
        88,    97,    107,   118,   130,   143,   157,   173,   190,   209,   230,  253,   279,
        307,   337,   371,   408,   449,   494,   544,   598,   658,   724,   796,  876,   963,
        1060,  1166,  1282,  1411,  1552,  1707,  1878,  2066,  2272,  2499,  2749, 3024,  3327,
        3660,  4026,  4428,  4871,  5358,  5894,  6484,  7132,  7845,  8630,  9493, 10442, 11487,
        12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767};
    const int last = (int)PFI_COUNT(steps) - 1;
    size_t channels = format->channels;
    for (size_t channel = 0; channel < channels; channel++) {
        const uint8_t *own = block + IMA_HEADER * channel;
        int16_t sample = to[channel] = clip(signed_at(own));
        int index = own[2];
        if (index > last)
            return false;
        for (size_t i = 0; i + 1 < frames; i++) {
            int code = own[(i / 8 + 1) * IMA_HEADER * channels + i % 8 / 2] >> i % 2 * 4 & 15;
            int step = steps[index];
            int change = step / 8 + (code & 1) * (step / 4) + (code >> 1 & 1) * (step / 2) +
                         (code >> 2 & 1) * step;
            to[(i + 1) * channels + channel] = sample =
                clip(sample + (code & 8 ? -change : change));
            index = pfi_min(pfi_max(index + (code & 4 ? (code & 3) * 2 + 2 : -1), 0), last);
        }
    }
    return true;
}

static size_t ms_frames(const pfi_wav_format *format, size_t size)
{
    size_t header = MS_HEADER * format->channels;
    return format->bits == 4 && size >= header ? (size - header) * 2 / format->channels + 2 : 0;
}

/* A block names one of the format's pairs of weights, which predict a sample from the last two. */
static bool decode_ms(const pfi_wav_format *format, const uint8_t *block, size_t frames,
                      int16_t *to)
{
    static const int16_t growth[] = {230, 230, 230, 230, 307, 409, 512, 614,
                                     768, 614, 512, 409, 307, 230, 230, 230};
    size_t channels = format->channels;
    for (size_t channel = 0; channel < channels; channel++) {
        size_t weights = 4 + 4 * (size_t)block[channel];
        if (weights + 4 > format->extra_size)
            return false;
        const uint8_t *own = block + channels + 2 * channel;
        int64_t step = signed_at(own);
        int64_t newer = signed_at(own + 2 * channels), older = signed_at(own + 4 * channels);
        to[channel] = clip(older);
        if (frames > 1)
            to[channels + channel] = clip(newer);
        for (size_t i = channel; i + 2 * channels < frames * channels; i += channels) {
            int code = block[MS_HEADER * channels + i / 2] >> (i % 2 ? 0 : 4) & 15;
            int64_t guess = pfi_floor_div(newer * signed_at(format->extra + weights) +
                                              older * signed_at(format->extra + weights + 2),
                                          256);
            older = newer;
            newer = to[i + 2 * channels] = clip(guess + ((code ^ 8) - 8) * step);
            step = pfi_max(pfi_coordinate(step * growth[code] / 256), 16);
        }
    }
    return true;
}

const pfi_wav_codec *pfi_wav_codec_of(unsigned tag)
{
    static const pfi_wav_codec codecs[] = {{TAG_PCM, plain_frames, decode_plain, true},
                                           {TAG_FLOAT, plain_frames, decode_plain, true},
                                           {TAG_A_LAW, plain_frames, decode_plain, true},
                                           {TAG_MU_LAW, plain_frames, decode_plain, true},
                                           {TAG_IMA_ADPCM, ima_frames, decode_ima, false},
                                           {TAG_MS_ADPCM, ms_frames, decode_ms, false}};
    for (size_t i = 0; i < PFI_COUNT(codecs); i++)
        if (codecs[i].tag == tag)
            return &codecs[i];
    return NULL;
}
