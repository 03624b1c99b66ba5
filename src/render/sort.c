#include "render/sort.h"

#include <stdbool.h>
#include <string.h>

enum {
    FEW = 24,
    MOST_RANGE = 2048
};

static bool before(const pfi_sort_key *a, const pfi_sort_key *b)
{
    return a->major != b->major ? a->major < b->major : a->minor < b->minor;
}

/* Gives up, and returns false, once it has moved keys that many times. */
static bool sort_by_insertion(pfi_sort_key *keys, size_t count, size_t most_moves)
{
    size_t moves = 0;
    for (size_t i = 1; i < count && moves <= most_moves; i++) {
        if (!before(&keys[i], &keys[i - 1]))
            continue;
        pfi_sort_key key = keys[i];
        size_t place = i;
        for (; place > 0 && before(&key, &keys[place - 1]); place--)
            keys[place] = keys[place - 1];
        keys[place] = key;
        moves += i - place;
    }
    return moves <= most_moves;
}

/* One pass is enough for majors that lie close together, as the rows of a frame do. */
static void sort_by_major(const pfi_sort_key *from, pfi_sort_key *to, size_t count, uint64_t least,
                          size_t range)
{
    uint32_t places[MOST_RANGE + 1];
    memset(places, 0, (range + 2) * sizeof *places);
    for (size_t i = 0; i < count; i++)
        places[from[i].major - least + 1]++;
    for (uint32_t value = 1, total = 0; value <= range; value++)
        places[value] = total += places[value];
    for (size_t i = 0; i < count; i++)
        to[places[from[i].major - least]++] = from[i];
}

/* The bytes of a key count from the least significant of `minor`. */
static unsigned byte_of(const pfi_sort_key *key, int byte)
{
    return (unsigned)((byte < 8 ? key->minor : key->major) >> byte % 8 * 8) & 255;
}

static void sort_by_byte(const pfi_sort_key *from, pfi_sort_key *to, size_t count, int byte)
{
    size_t places[256] = {0};
    for (size_t i = 0; i < count; i++)
        places[byte_of(&from[i], byte)]++;
    for (size_t value = 0, total = 0; value < 256; value++) {
        total += places[value];
        places[value] = total - places[value];
    }
    for (size_t i = 0; i < count; i++)
        to[places[byte_of(&from[i], byte)]++] = from[i];
}

const pfi_sort_key *pfi_sort_keys(pfi_sort_key *keys, pfi_sort_key *spare, size_t count)
{
    if (count <= FEW) {
        sort_by_insertion(keys, count, SIZE_MAX);
        return keys;
    }
    /* Only the bytes that differ need a pass, and `minor` none if it is in order already. */
    pfi_sort_key differing = {0};
    bool minors_in_order = true;
    uint64_t least = keys[0].major;
    uint64_t most = least;
    for (size_t i = 1; i < count; i++) {
        differing.major |= keys[i].major ^ keys[0].major;
        differing.minor |= keys[i].minor ^ keys[0].minor;
        minors_in_order &= keys[i - 1].minor <= keys[i].minor;
        least = keys[i].major < least ? keys[i].major : least;
        most = keys[i].major > most ? keys[i].major : most;
    }
    if (least < most && most - least < MOST_RANGE) {
        sort_by_major(keys, spare, count, least, (size_t)(most - least));
        if (minors_in_order || sort_by_insertion(spare, count, 4 * count))
            return spare;
    }
    for (int byte = minors_in_order ? 8 : 0; byte < 16; byte++)
        if (byte_of(&differing, byte)) {
            sort_by_byte(keys, spare, count, byte);
            pfi_sort_key *sorted = spare;
            spare = keys;
            keys = sorted;
        }
    return keys;
}
