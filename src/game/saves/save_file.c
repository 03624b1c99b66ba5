#include "game/saves/save_file.h"

#include "base/hash.h"
#include "game/saves/progress.h"

#include <limits.h>

static const char signature[8] = "PFSAVE\r\n";

enum {
    FORMAT_VERSION = 1,
    CHECKSUM_SIZE = 8
};

void pfi_save_file_write(const pfi_save_file *file, pfi_wire_out *out)
{
    pfi_wire_put_raw(out, signature, sizeof signature);
    pfi_wire_put_u64(out, FORMAT_VERSION);
    pfi_wire_put_int(out, file->version);
    pfi_wire_put_string(out, file->label);
    pfi_wire_put_block(out, file->values.at, file->values.left);
    pfi_wire_put_block(out, file->rest.at, file->rest.left);
    pfi_wire_put_u64(out, pfi_hash_bytes(0, out->bytes.items, out->bytes.count));
}

const char *pfi_save_file_read(pfi_wire_in bytes, bool options, int version, pfi_save_file *file)
{
    size_t compared = bytes.left < sizeof signature ? bytes.left : sizeof signature;
    if (memcmp(bytes.at, signature, compared) != 0)
        return "not a save";
    pfi_wire_in in = {.at = bytes.at + compared, .left = bytes.left - compared};
    uint64_t format = pfi_wire_u64(&in);
    if (format > FORMAT_VERSION)
        return "the save is in a newer format than this game reads";
    file->version = pfi_wire_int(&in, INT_MIN, INT_MAX);
    file->label = pfi_wire_string(&in);
    file->values = pfi_wire_block(&in);
    file->rest = pfi_wire_block(&in);
    uint64_t checksum = pfi_wire_u64(&in);
    if (in.failed)
        return "the save is cut short";
    if (in.left || !format || checksum != pfi_hash_bytes(0, bytes.at, bytes.left - CHECKSUM_SIZE) ||
        !pfi_values_check(file->values, options))
        return "the save is damaged";
    return file->version > version ? "the save is from a newer version of the game" : NULL;
}
