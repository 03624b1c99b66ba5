/* Decompressing a block at a time, so that whoever takes the bytes can stop a bomb. */
#ifndef PFI_IMPORT_INFLATE_H
#define PFI_IMPORT_INFLATE_H

#include <playfield/types.h>

/* Every block but the last has a size that is a multiple of 4. False stops the work. */
typedef bool pfi_take_bytes_fn(void *taker, const uint8_t *bytes, size_t size);

/* Each gives NULL, or why the data cannot be read. The first takes both zlib and gzip. */
const char *pfi_inflate_zlib(const void *data, size_t size, pfi_take_bytes_fn *take, void *taker);
const char *pfi_inflate_zstd(const void *data, size_t size, pfi_take_bytes_fn *take, void *taker);

#endif
