/* The inside of a game's own data, for those that load some. */
#ifndef PFI_CONTENT_DATA_H
#define PFI_CONTENT_DATA_H

#include "base/context.h"
#include <playfield/file.h>

typedef struct pfi_data {
    pf_data record;
    pf_context *context;
    uint8_t *bytes; /* what the record points to, for its maker to fill in */
} pfi_data;

/* An error starts with `path`. */
pfi_data *pfi_data_new(pf_context *context, uint64_t size, const char *path);

/* Reads a loose file. */
const pf_data *pfi_data_read(pf_context *context, const char *path);

#endif
