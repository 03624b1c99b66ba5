#include "content/pack/squeeze.h"

#include "content/pack/format.h"
#include "content/varint.h"

enum {
    SHORTEST_REPEAT = 4,
    LONG_COUNT = 15, /* a count in a step's first byte that goes on in a varint */
    LONGEST_STEP = 1 + 3 * PFI_LONGEST_VARINT,
    MOST_SEEN_BITS = 13
};

typedef struct step {
    const uint8_t *literals;
    size_t literal_count, repeat_length, distance;
} step;

/* Gives the end of what it wrote, or NULL if there may not be room. */
static uint8_t *put_step(uint8_t *out, const uint8_t *end, step next)
{
    uint8_t head[LONGEST_STEP];
    size_t extra = next.repeat_length ? next.repeat_length - SHORTEST_REPEAT : 0;
    size_t size = 1;
    head[0] = (uint8_t)((next.literal_count < LONG_COUNT ? next.literal_count : LONG_COUNT) << 4 |
                        (extra < LONG_COUNT ? extra : LONG_COUNT));
    if (next.literal_count >= LONG_COUNT)
        size += pfi_varint_write(head + size, next.literal_count - LONG_COUNT);
    if (extra >= LONG_COUNT)
        size += pfi_varint_write(head + size, extra - LONG_COUNT);
    size += pfi_varint_write(head + size, next.distance);
    if (size + next.literal_count >= (size_t)(end - out))
        return NULL;
    memcpy(out, head, size);
    memcpy(out + size, next.literals, next.literal_count);
    return out + size + next.literal_count;
}

static uint32_t four_bytes(const uint8_t *bytes)
{
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static size_t common_length(const uint8_t *earlier, const uint8_t *later, size_t most)
{
    size_t length = 0;
    while (length + 8 <= most && memcmp(earlier + length, later + length, 8) == 0)
        length += 8;
    while (length < most && earlier[length] == later[length])
        length++;
    return length;
}

size_t pfi_squeeze(const uint8_t *plain, size_t size, uint8_t *squeezed)
{
    uint32_t seen[1 << MOST_SEEN_BITS]; /* where four bytes were last, by their hash */
    int bits = pfi_min(pfi_highest_bit(size | 16), MOST_SEEN_BITS);
    memset(seen, 0, sizeof *seen << bits);
    uint8_t *out = squeezed;
    size_t done = 0;
    for (size_t at = 1; out && at + SHORTEST_REPEAT <= size;) {
        uint32_t *slot = &seen[four_bytes(plain + at) * 2654435761U >> (32 - bits)];
        size_t from = *slot;
        *slot = (uint32_t)at;
        if (four_bytes(plain + from) != four_bytes(plain + at)) {
            at++;
            continue;
        }
        size_t length = common_length(plain + from, plain + at, size - at);
        out = put_step(out, squeezed + size, (step){plain + done, at - done, length, at - from});
        done = at += length;
    }
    if (out && done < size)
        out = put_step(out, squeezed + size, (step){plain + done, size - done, 0, 0});
    return out ? (size_t)(out - squeezed) : 0;
}

static bool read_count(const uint8_t **at, const uint8_t *end, unsigned start, uint64_t *count)
{
    *count = 0;
    if (start == LONG_COUNT && (!pfi_varint_read(at, end, count) || *count > PFI_LARGEST_PIECE))
        return false;
    *count += start;
    return true;
}

/* A repeat may overlap itself, and then doubles at each copy. */
static void repeat(uint8_t *out, size_t distance, size_t length)
{
    for (const uint8_t *from = out - distance; length;) {
        size_t part = (size_t)(out - from) < length ? (size_t)(out - from) : length;
        memcpy(out, from, part);
        out += part;
        length -= part;
    }
}

bool pfi_unsqueeze(const uint8_t *squeezed, size_t size, uint8_t *plain, size_t plain_size)
{
    const uint8_t *end = squeezed + size;
    size_t done = 0;
    for (const uint8_t *at = squeezed; at < end;) {
        unsigned counts = *at++;
        uint64_t literals, length, distance;
        if (!read_count(&at, end, counts >> 4, &literals) ||
            !read_count(&at, end, counts & 15, &length) || !pfi_varint_read(&at, end, &distance))
            return false;
        length = distance ? length + SHORTEST_REPEAT : 0;
        if (literals > (size_t)(end - at) || literals + length > plain_size - done ||
            distance > done + literals)
            return false;
        memcpy(plain + done, at, (size_t)literals);
        at += literals;
        repeat(plain + done + literals, (size_t)distance, (size_t)length);
        done += (size_t)(literals + length);
    }
    return done == plain_size;
}
