#include "content/wire.h"

#include "content/varint.h"

#include <limits.h>
#include <string.h>

void pfi_wire_put_raw(pfi_wire_out *out, const void *bytes, size_t size)
{
    out->failed = out->failed || !PFI_RESERVE(out->context, out->bytes, out->bytes.count + size);
    if (out->failed || !size)
        return;
    memcpy(out->bytes.items + out->bytes.count, bytes, size);
    out->bytes.count += size;
}

void pfi_wire_put_u64(pfi_wire_out *out, uint64_t value)
{
    uint8_t bytes[8];
    for (int i = 0; i < 8; i++)
        bytes[i] = (uint8_t)(value >> 8 * i);
    pfi_wire_put_raw(out, bytes, sizeof bytes);
}

void pfi_wire_put_int(pfi_wire_out *out, int64_t value)
{
    uint8_t bytes[PFI_LONGEST_VARINT];
    uint64_t folded = value < 0 ? ~((uint64_t)value << 1) : (uint64_t)value << 1;
    pfi_wire_put_raw(out, bytes, pfi_varint_write(bytes, folded));
}

void pfi_wire_put_double(pfi_wire_out *out, double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    pfi_wire_put_u64(out, bits);
}

void pfi_wire_put_string(pfi_wire_out *out, const char *string)
{
    pfi_wire_put_raw(out, string, strlen(string) + 1);
}

void pfi_wire_put_block(pfi_wire_out *out, const void *bytes, size_t size)
{
    pfi_wire_put_int(out, (int64_t)size);
    pfi_wire_put_raw(out, bytes, size);
}

void pfi_wire_put_field(pfi_wire_out *out, pfi_wire_field field)
{
    pfi_wire_put_string(out, field.name);
    pfi_wire_put_int(out, field.string != NULL);
    if (field.string)
        pfi_wire_put_string(out, field.string);
    else
        pfi_wire_put_double(out, field.number);
}

static void fail(pfi_wire_in *in)
{
    *in = (pfi_wire_in){.failed = true};
}

/* NULL if there are not that many. */
static const uint8_t *take(pfi_wire_in *in, size_t size)
{
    const uint8_t *start = in->at;
    if (size > in->left || !start) {
        fail(in);
        return NULL;
    }
    in->at += size;
    in->left -= size;
    return start;
}

uint64_t pfi_wire_u64(pfi_wire_in *in)
{
    const uint8_t *bytes = take(in, 8);
    uint64_t value = 0;
    for (int i = 0; bytes && i < 8; i++)
        value |= (uint64_t)bytes[i] << 8 * i;
    return value;
}

int pfi_wire_int(pfi_wire_in *in, int low, int high)
{
    const uint8_t *end = in->at;
    uint64_t folded;
    if (in->left && pfi_varint_read(&end, end + in->left, &folded)) {
        int64_t value = folded & 1 ? -(int64_t)(folded >> 1) - 1 : (int64_t)(folded >> 1);
        take(in, (size_t)(end - in->at));
        if (value >= low && value <= high)
            return (int)value;
    }
    fail(in);
    return 0;
}

double pfi_wire_double(pfi_wire_in *in)
{
    uint64_t bits = pfi_wire_u64(in);
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

const char *pfi_wire_string(pfi_wire_in *in)
{
    const uint8_t *zero = in->left ? memchr(in->at, 0, in->left) : NULL;
    const uint8_t *start = take(in, zero ? (size_t)(zero - in->at) + 1 : SIZE_MAX);
    return start ? (const char *)start : "";
}

pfi_wire_in pfi_wire_block(pfi_wire_in *in)
{
    size_t size = (size_t)pfi_wire_int(in, 0, INT_MAX);
    const uint8_t *start = take(in, size);
    return (pfi_wire_in){.at = start, .left = start ? size : 0};
}

bool pfi_wire_next_field(pfi_wire_in *in, pfi_wire_field *field)
{
    if (!in->left)
        return false;
    *field = (pfi_wire_field){.name = pfi_wire_string(in)};
    if (pfi_wire_int(in, 0, 1))
        field->string = pfi_wire_string(in);
    else
        field->number = pfi_wire_double(in);
    return !in->failed;
}
