/* Hashes that are the same on every machine. None of them resists an attacker. */
#ifndef PFI_BASE_HASH_H
#define PFI_BASE_HASH_H

#include <math.h>
#include <playfield/types.h>
#include <string.h>

/* Spreads every bit of a number over the result, one to one. */
static inline uint64_t pfi_hash_number(uint64_t number)
{
    number = (number ^ number >> 32) * 0x9e3779b97f4a7c15U;
    number = (number ^ number >> 29) * 0xbf58476d1ce4e5b9U;
    return number ^ number >> 32;
}

/* Adds a number to a running hash. */
static inline uint64_t pfi_hash_add(uint64_t hash, uint64_t number)
{
    return pfi_hash_number(hash + number + 0x632be59bd9b4e019U);
}

static inline uint64_t pfi_hash_bytes(uint64_t hash, const void *data, size_t size)
{
    const unsigned char *bytes = data;
    for (size_t at = 0; at < size; at += 8) {
        uint64_t word = 0;
        for (size_t i = 0; i < 8 && at + i < size; i++)
            word |= (uint64_t)bytes[at + i] << 8 * i;
        hash = pfi_hash_add(hash, word);
    }
    return pfi_hash_add(hash, size);
}

/* Zero is hashed without its sign, and NaN without its bits, which differ between processors. */
static inline uint64_t pfi_hash_double(uint64_t hash, double value)
{
    uint64_t bits = value != 0;
    if (bits && !isnan(value))
        memcpy(&bits, &value, sizeof bits);
    return pfi_hash_add(hash, bits);
}

static inline uint64_t pfi_hash_vec2(uint64_t hash, pf_vec2 vector)
{
    return pfi_hash_double(pfi_hash_double(hash, vector.x), vector.y);
}

static inline uint64_t pfi_hash_string(uint64_t hash, const char *string)
{
    return pfi_hash_bytes(hash, string, strlen(string));
}

/* One key for a pair of coordinates. */
static inline uint64_t pfi_pair_key(int x, int y)
{
    return (uint64_t)(uint32_t)y << 32 | (uint32_t)x;
}

#endif
