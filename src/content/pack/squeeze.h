/* The compression of packs: runs of bytes as they are, and repeats of earlier ones. */
#ifndef PFI_CONTENT_PACK_SQUEEZE_H
#define PFI_CONTENT_PACK_SQUEEZE_H

#include <playfield/types.h>

/* `squeezed` has room for `size` bytes. Gives how many it took, or 0 if that is no fewer. */
size_t pfi_squeeze(const uint8_t *plain, size_t size, uint8_t *squeezed);

/* False unless it gives exactly `plain_size` bytes. */
bool pfi_unsqueeze(const uint8_t *squeezed, size_t size, uint8_t *plain, size_t plain_size);

#endif
