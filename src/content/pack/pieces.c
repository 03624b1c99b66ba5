#include "content/pack/pack.h"

#include "base/files.h"
#include "content/pack/squeeze.h"

#include <errno.h>

/* Other faults are errno values. */
enum {
    WRONG_CHECKSUM = -1,
    WRONG_COMPRESSION = -2
};

static bool is_squeezed(pfi_piece piece)
{
    return piece.stored < piece.plain;
}

uint8_t *pfi_piece_buffer(const pfi_pack *pack, pfi_piece piece)
{
    uint64_t size = (uint64_t)piece.stored + PFI_CHECKSUM_SIZE;
    uint64_t limit = pack->context->settings.max_load_bytes;
    if (!piece.stored || piece.stored > piece.plain || piece.plain > PFI_LARGEST_PIECE ||
        piece.offset < PFI_HEADER_SIZE || piece.offset > pack->header.size ||
        size > pack->header.size - piece.offset)
        pfi_pack_report_damage(pack, "there can be no piece of %lu bytes at byte %llu",
                               (unsigned long)piece.plain, (unsigned long long)piece.offset);
    else if (piece.plain > limit)
        pfi_report(pack->context, PF_ERROR_LIMIT,
                   "%s: a piece of %lu bytes is past the limit of %llu for one load", pack->path,
                   (unsigned long)piece.plain, (unsigned long long)limit);
    else
        return pfi_resize(pack->context, NULL, (size_t)size + is_squeezed(piece) * piece.plain, 1);
    return NULL;
}

int pfi_piece_fill(const pfi_pack *pack, pfi_piece piece, uint8_t *buffer)
{
    const pf_context_desc *hooks = &pack->context->settings;
    uint8_t *stored = is_squeezed(piece) ? buffer + piece.plain : buffer;
    int error = hooks->file_read(hooks->user, pack->file, piece.offset, stored,
                                 (size_t)piece.stored + PFI_CHECKSUM_SIZE);
    if (error)
        return error > 0 ? error : EIO;
    if (pfi_load_le(stored + piece.stored, PFI_CHECKSUM_SIZE) != pfi_piece_checksum(piece, stored))
        return WRONG_CHECKSUM;
    if (is_squeezed(piece) && !pfi_unsqueeze(stored, piece.stored, buffer, piece.plain))
        return WRONG_COMPRESSION;
    return 0;
}

void pfi_piece_report(const pfi_pack *pack, pfi_piece piece, int fault)
{
    if (fault > 0)
        pfi_file_fail(pack->context, pack->path, fault);
    else
        pfi_pack_report_damage(pack, "the piece at byte %llu %s", (unsigned long long)piece.offset,
                               fault == WRONG_CHECKSUM ? "fails its checksum"
                                                       : "cannot be unpacked");
}

uint8_t *pfi_piece_read(const pfi_pack *pack, pfi_piece piece)
{
    uint8_t *buffer = pfi_piece_buffer(pack, piece);
    if (!buffer)
        return NULL;
    pack->context->pack_usage.waits++;
    int fault = pfi_piece_fill(pack, piece, buffer);
    if (!fault)
        return buffer;
    pfi_piece_report(pack, piece, fault);
    pfi_free(pack->context, buffer);
    return NULL;
}
