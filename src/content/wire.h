/* The numbers, strings and named fields of saves, as bytes: see docs/save-format.md. */
#ifndef PFI_CONTENT_WIRE_H
#define PFI_CONTENT_WIRE_H

#include "base/memory.h"

/* Starts as `{.context = context}`. Once memory has run out it takes no more. */
typedef struct pfi_wire_out {
    pf_context *context;
    PFI_ARRAY(uint8_t) bytes; /* the caller frees them */
    bool failed;
} pfi_wire_out;

/* Once it has met something wrong, it gives only zeros and empty strings. */
typedef struct pfi_wire_in {
    const uint8_t *at;
    size_t left;
    bool failed;
} pfi_wire_in;

typedef struct pfi_wire_field {
    const char *name;
    const char *string; /* NULL for a number */
    double number;
} pfi_wire_field;

void pfi_wire_put_raw(pfi_wire_out *out, const void *bytes, size_t size);
void pfi_wire_put_u64(pfi_wire_out *out, uint64_t value);
void pfi_wire_put_int(pfi_wire_out *out, int64_t value);
void pfi_wire_put_double(pfi_wire_out *out, double value);
void pfi_wire_put_string(pfi_wire_out *out, const char *string);
void pfi_wire_put_block(pfi_wire_out *out, const void *bytes, size_t size);
void pfi_wire_put_field(pfi_wire_out *out, pfi_wire_field field);

uint64_t pfi_wire_u64(pfi_wire_in *in);
/* One outside `low` to `high` is wrong. */
int pfi_wire_int(pfi_wire_in *in, int low, int high);
double pfi_wire_double(pfi_wire_in *in);
/* These point into the bytes that are read. */
const char *pfi_wire_string(pfi_wire_in *in);
pfi_wire_in pfi_wire_block(pfi_wire_in *in);
/* False at the end. */
bool pfi_wire_next_field(pfi_wire_in *in, pfi_wire_field *field);

static inline pfi_wire_in pfi_wire_written(const pfi_wire_out *out)
{
    return (pfi_wire_in){.at = out->bytes.items, .left = out->bytes.count};
}

#endif
