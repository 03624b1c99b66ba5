/* A stranger can work out a checksum, so none may keep a fuzzer out. */
#include "fuzz/targets.h"

#include "base/hash.h"
#include "content/pack/format.h"

#include <zlib.h>

bool trusting_pieces;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap names them */
uint32_t __real_pfi_piece_checksum(pfi_piece piece, const uint8_t *stored);
uint32_t __wrap_pfi_piece_checksum(pfi_piece piece, const uint8_t *stored);
int __real_inflate(z_streamp stream, int flush);
int __wrap_inflate(z_streamp stream, int flush);

uint32_t __wrap_pfi_piece_checksum(pfi_piece piece, const uint8_t *stored)
{
    return trusting_pieces ? (uint32_t)pfi_load_le(stored + piece.stored, PFI_CHECKSUM_SIZE)
                           : __real_pfi_piece_checksum(piece, stored);
}

int __wrap_inflate(z_streamp stream, int flush)
{
    inflateValidate(stream, false);
    return __real_inflate(stream, flush);
}
/* NOLINTEND(bugprone-reserved-identifier) */

void reseal_pack(uint8_t *bytes, size_t size)
{
    pfi_pack_header header;
    if (size < PFI_HEADER_SIZE)
        return;
    pfi_header_read(bytes, &header);
    header.size = size;
    pfi_header_write(&header, bytes);
}

void reseal_save(uint8_t *bytes, size_t size)
{
    if (size >= 8)
        pfi_store_le(bytes + size - 8, 8, pfi_hash_bytes(0, bytes, size - 8));
}

void reseal_ogg(uint8_t *bytes, size_t size)
{
    enum {
        HEADER = 27,
        CHECKSUM_AT = 22
    };
    while (size >= HEADER && !memcmp(bytes, "OggS", 4)) {
        size_t page = HEADER + (size_t)bytes[HEADER - 1];
        for (int i = 0; page <= size && i < bytes[HEADER - 1]; i++)
            page += bytes[HEADER + i];
        if (page > size)
            return;
        uint32_t sum = 0;
        memset(bytes + CHECKSUM_AT, 0, 4);
        for (size_t i = 0; i < page; i++) {
            sum ^= (uint32_t)bytes[i] << 24;
            for (int bit = 0; bit < 8; bit++)
                sum = sum << 1 ^ (sum >> 31) * 0x04c11db7U;
        }
        pfi_store_le(bytes + CHECKSUM_AT, 4, sum);
        bytes += page;
        size -= page;
    }
}
