/* Numbers at seven bits a byte, lowest first. A byte's top bit says that another follows. */
#ifndef PFI_CONTENT_VARINT_H
#define PFI_CONTENT_VARINT_H

#include <playfield/types.h>

enum {
    PFI_LONGEST_VARINT = 10
};

/* Gives how many bytes it took. */
static inline size_t pfi_varint_write(uint8_t *bytes, uint64_t value)
{
    size_t size = 0;
    for (; value >= 128; value >>= 7)
        bytes[size++] = (uint8_t)(value | 128);
    bytes[size] = (uint8_t)value;
    return size + 1;
}

/* Moves `*at` past it. False if it does not end in time. */
static inline bool pfi_varint_read(const uint8_t **at, const uint8_t *end, uint64_t *value)
{
    *value = 0;
    for (int shift = 0; shift < 64 && *at < end; shift += 7) {
        uint8_t byte = *(*at)++;
        *value |= (uint64_t)(byte & 127) << shift;
        if (byte < 128)
            return true;
    }
    return false;
}

#endif
