/* The pages and headers of an Ogg Vorbis file. The decoder checks no checksum, and trusts the sizes
 * of comments, so it sees only files that have passed here. */
#include "base/audio.h"
#include "base/memory.h"
#include "content/pack/format.h"
#include "content/sound/sound.h"

#include <limits.h>
#include <string.h>

enum {
    PAGE_HEADER = 27,
    CHECKSUM_AT = 22,
    LAST_PAGE = 4,
    IDENTITY_SIZE = 30, /* the first packet, which the comments follow */
    MARK_SIZE = 7,
    /* A decoder is slow to start, so a sound that is no longer than this is decoded once. */
    MOST_DECODED_SECONDS = 5
};

typedef struct ogg {
    pfi_sound_reader *reader;
    uint32_t remainders[256];
    PFI_ARRAY(uint8_t) headers; /* the first two packets */
    int packets;
    uint64_t frames;
} ogg;

static void prepare_checksums(ogg *file)
{
    for (uint32_t i = 0; i < 256; i++) {
        uint32_t remainder = i << 24;
        for (int bit = 0; bit < 8; bit++)
            remainder = remainder << 1 ^ (remainder >> 31) * 0x04c11db7U;
        file->remainders[i] = remainder;
    }
}

static uint32_t checksum(const ogg *file, const uint8_t *page, size_t size)
{
    uint32_t sum = 0;
    for (size_t i = 0; i < size; i++)
        sum = sum << 8 ^ file->remainders[sum >> 24 ^ (i - CHECKSUM_AT < 4 ? 0 : page[i])];
    return sum;
}

/* 0 if there is not that much left. */
static size_t page_size(const uint8_t *page, size_t left)
{
    size_t segments = left < PAGE_HEADER ? 0 : page[PAGE_HEADER - 1];
    size_t size = PAGE_HEADER + segments;
    for (size_t i = 0; size <= left && i < segments; i++)
        size += page[PAGE_HEADER + i];
    return size <= left ? size : 0;
}

static bool gather_headers(ogg *file, const uint8_t *page)
{
    size_t segments = page[PAGE_HEADER - 1];
    const uint8_t *from = page + PAGE_HEADER + segments;
    for (size_t i = 0; file->packets < 2 && i < segments; i++) {
        size_t size = page[PAGE_HEADER + i];
        if (!PFI_RESERVE(file->reader->sound->context, file->headers,
                         file->headers.count + size + 1))
            return false;
        memcpy(file->headers.items + file->headers.count, from, size);
        file->headers.count += size;
        file->packets += size < UINT8_MAX;
        from += size;
    }
    return true;
}

static bool read_pages(ogg *file)
{
    const pfi_sound_reader *reader = file->reader;
    const char *const several = "it holds several streams; save the sound alone";
    size_t at = 0;
    for (bool ended = false; !ended;) {
        const uint8_t *page = reader->bytes + at;
        size_t size = page_size(page, reader->size - at);
        if (!size)
            return pfi_sound_refuse(reader, "the file is cut short");
        if (checksum(file, page, size) != pfi_load_le(page + CHECKSUM_AT, 4))
            return pfi_fail(reader->sound->context, PF_ERROR_FORMAT,
                            "%s: the page at byte %zu is damaged", reader->path, at);
        if (memcmp(page + 14, reader->bytes + 14, 4) != 0)
            return pfi_sound_refuse(reader, several);
        if (!gather_headers(file, page))
            return false;
        uint64_t position = pfi_load_le(page + 6, 8);
        file->frames = position == UINT64_MAX ? file->frames : position;
        ended = page[5] & LAST_PAGE;
        at += size;
    }
    /* A tag may follow. */
    return reader->size - at < 4 || memcmp(reader->bytes + at, "OggS", 4) != 0 ||
           pfi_sound_refuse(reader, several);
}

typedef struct text {
    const uint8_t *at, *end;
} text;

static bool take_number(text *rest, uint64_t *number)
{
    if (rest->end - rest->at < 4)
        return false;
    *number = pfi_load_le(rest->at, 4);
    rest->at += 4;
    return true;
}

static bool take_text(text *rest, text *taken)
{
    uint64_t size;
    if (!take_number(rest, &size) || size > (uint64_t)(rest->end - rest->at))
        return false;
    *taken = (text){rest->at, rest->at + size};
    rest->at = taken->end;
    return true;
}

/* If the comment has that name, in any case and perhaps with underscores, it gives the number. */
static void read_tag(const pfi_sound_reader *reader, text comment, const char *name,
                     uint64_t *frames)
{
    const char *letter = name;
    for (; comment.at < comment.end && *comment.at != '='; comment.at++)
        if (*comment.at != '_' && (!*letter || (*comment.at & ~0x20) != *letter++))
            return;
    if (*letter || comment.at == comment.end)
        return;
    uint64_t number = 0;
    while (++comment.at < comment.end && *comment.at >= '0' && *comment.at <= '9' &&
           number < UINT32_MAX)
        number = number * 10 + (uint64_t)(*comment.at - '0');
    if (comment.at == comment.end)
        *frames = number;
    else
        pfi_log(reader->sound->context, PF_LOG_WARNING,
                "%s: %s is not a count of samples, and is left out", reader->path, name);
}

static bool read_comments(pfi_sound_reader *reader, text rest)
{
    text comment;
    uint64_t count, length = 0;
    if (!take_text(&rest, &comment) || !take_number(&rest, &count))
        return false;
    for (; count && take_text(&rest, &comment); count--) {
        read_tag(reader, comment, "LOOPSTART", &reader->loop_start);
        read_tag(reader, comment, "LOOPEND", &reader->loop_end);
        read_tag(reader, comment, "LOOPLENGTH", &length);
    }
    reader->loop_end = length ? reader->loop_start + length : reader->loop_end;
    return !count;
}

static bool read_headers(const ogg *file)
{
    const uint8_t *bytes = file->headers.items;
    if (file->headers.count < IDENTITY_SIZE + MARK_SIZE ||
        memcmp(bytes, "\1vorbis", MARK_SIZE) != 0)
        return pfi_sound_refuse(file->reader, "this is Ogg, but not Vorbis");
    if (!read_comments(file->reader,
                       (text){bytes + IDENTITY_SIZE + MARK_SIZE, bytes + file->headers.count}))
        return pfi_sound_refuse(file->reader, "its comments are damaged");
    return pfi_sound_shape(file->reader, bytes[11], pfi_load_le(bytes + 12, 4), file->frames);
}

static bool try_decoding(const pfi_sound_reader *reader)
{
    pfi_sound *sound = reader->sound;
    pfi_vorbis *decoder;
    if (reader->size > INT_MAX || !pfi_vorbis_open(reader->bytes, (int)reader->size, &decoder))
        return pfi_sound_refuse(reader, "its Vorbis headers cannot be decoded");
    bool now = decoder && sound->record.seconds <= MOST_DECODED_SECONDS;
    bool good = !now || pfi_sound_make_room(sound);
    if (now && good)
        good = pfi_vorbis_read(decoder, sound->record.channels, sound->samples, sound->frames) ||
               pfi_sound_refuse(reader, "its samples cannot be decoded");
    pfi_vorbis_close(decoder);
    return good;
}

bool pfi_read_ogg(pfi_sound_reader *reader)
{
    ogg file = {.reader = reader};
    prepare_checksums(&file);
    bool good = read_pages(&file) && read_headers(&file);
    pfi_free(reader->sound->context, file.headers.items);
    return good && try_decoding(reader);
}
