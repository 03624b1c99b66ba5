/* The kernels in plain C, one pixel at a time. */
#include "render/kernels/kernels.h"

#include <string.h>

typedef uint32_t vec;
#define LANES 1
#define TARGET

PFI_INLINE vec v_load(const void *from)
{
    vec v;
    memcpy(&v, from, sizeof v);
    return v;
}

PFI_INLINE void v_store(void *to, vec v)
{
    memcpy(to, &v, sizeof v);
}

PFI_INLINE vec v_splat(uint32_t value)
{
    return value;
}

PFI_INLINE vec v_and(vec a, vec b)
{
    return a & b;
}

PFI_INLINE vec v_or(vec a, vec b)
{
    return a | b;
}

PFI_INLINE vec v_not(vec v)
{
    return ~v;
}

PFI_INLINE vec v_add(vec a, vec b)
{
    return a + b;
}

PFI_INLINE vec v_min(vec a, vec b)
{
    vec least = 0;
    for (vec byte = 255; byte; byte <<= 8)
        least |= (a & byte) < (b & byte) ? a & byte : b & byte;
    return least;
}

PFI_INLINE vec v_cover(vec s, vec d)
{
    return s | (d & ((s >> 31) - 1));
}

PFI_INLINE vec v_even(vec v)
{
    return v & 0xff00ff;
}

PFI_INLINE vec v_odd(vec v)
{
    return v >> 8 & 0xff00ff;
}

PFI_INLINE vec v_join(vec even, vec odd)
{
    return even | odd << 8;
}

PFI_INLINE vec v_alpha(vec v)
{
    return (v >> 24) * 0x10001;
}

PFI_INLINE vec v_add16(vec a, vec b)
{
    return a + b;
}

PFI_INLINE vec v_mul16(vec a, vec b)
{
    return (a * b & 0xffff) | (a & 0xffff0000) * (b >> 16);
}

PFI_INLINE vec v_div255(vec v)
{
    v += 0x800080;
    return v_odd(v + v_odd(v));
}

PFI_INLINE vec v_shift_up16(vec v, int count)
{
    return (v << count & 0xffff) | (v & 0xffff0000) << count;
}

PFI_INLINE vec v_shift_down16(vec v, int count)
{
    return (v & 0xffff) >> count | (v >> count & 0xffff0000);
}

PFI_INLINE uint32_t v_nonzero16(vec v)
{
    uint16_t lanes[2];
    memcpy(lanes, &v, sizeof v);
    return (lanes[0] ? 3U : 0) | (lanes[1] ? 12U : 0);
}

#include "render/kernels/blits.h"

typedef vec words;
#define WORDS 1
#define w_load v_load
#define w_store v_store
#define w_splat v_splat
#define w_add v_add
#define w_and v_and

STEP words w_sub(words a, words b)
{
    return a - b;
}

STEP words w_xor(words a, words b)
{
    return a ^ b;
}

STEP words w_up(words w, int count)
{
    return w << count;
}

STEP words w_down(words w, int count)
{
    return w >> count;
}

STEP words w_ramp(uint32_t first, uint32_t step)
{
    (void)step;
    return first;
}

STEP words w_nearby(const uint32_t *array, words at)
{
    return array[at];
}

#include "render/kernels/walks.h"

const pfi_kernels pfi_scalar_kernels = KERNELS("scalar");
