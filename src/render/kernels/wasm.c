/* The kernels for WebAssembly's 128-bit SIMD. */
#include "render/kernels/kernels.h"

#ifdef PFI_HAVE_WASM

#include <wasm_simd128.h>

typedef v128_t vec;
#define LANES 4
#define TARGET

#define v_load wasm_v128_load
#define v_store wasm_v128_store
#define v_splat wasm_u32x4_splat
#define v_and wasm_v128_and
#define v_or wasm_v128_or
#define v_not wasm_v128_not
#define v_add wasm_i8x16_add
#define v_min wasm_u8x16_min
#define v_add16 wasm_i16x8_add
#define v_mul16 wasm_i16x8_mul

PFI_INLINE vec v_cover(vec s, vec d)
{
    return v_or(s, wasm_v128_andnot(d, wasm_i32x4_shr(s, 31)));
}

PFI_INLINE vec v_even(vec v)
{
    return v_and(v, v_splat(0xff00ff));
}

PFI_INLINE vec v_odd(vec v)
{
    return wasm_u16x8_shr(v, 8);
}

PFI_INLINE vec v_join(vec even, vec odd)
{
    return v_or(even, wasm_i16x8_shl(odd, 8));
}

PFI_INLINE vec v_alpha(vec v)
{
    vec low = wasm_u32x4_shr(v, 24);
    return v_or(low, wasm_i32x4_shl(low, 16));
}

PFI_INLINE vec v_div255(vec v)
{
    vec rounded = v_add16(v, v_splat(0x800080));
    return v_odd(v_add16(rounded, v_odd(rounded)));
}

/* WebAssembly takes a shift by 16 for one by 0. */
PFI_INLINE vec none_if_16(vec v, int count)
{
    return v_and(v, v_splat(count < 16 ? ~0U : 0));
}

PFI_INLINE vec v_shift_up16(vec v, int count)
{
    return none_if_16(wasm_i16x8_shl(v, (uint32_t)count & 15), count);
}

PFI_INLINE vec v_shift_down16(vec v, int count)
{
    return none_if_16(wasm_u16x8_shr(v, (uint32_t)count & 15), count);
}

PFI_INLINE uint32_t v_nonzero16(vec v)
{
    return wasm_i8x16_bitmask(wasm_i16x8_ne(v, v_splat(0)));
}

#include "render/kernels/blits.h"

typedef vec words;
#define WORDS 4
#define w_load v_load
#define w_store v_store
#define w_splat v_splat
#define w_add wasm_i32x4_add
#define w_sub wasm_i32x4_sub
#define w_and v_and
#define w_xor wasm_v128_xor

STEP words w_up(words w, int count)
{
    return wasm_i32x4_shl(w, (uint32_t)count);
}

STEP words w_down(words w, int count)
{
    return wasm_u32x4_shr(w, (uint32_t)count);
}

STEP words w_ramp(uint32_t first, uint32_t step)
{
    return wasm_u32x4_make(first, first + step, first + 2 * step, first + 3 * step);
}

STEP words w_nearby(const uint32_t *array, words at)
{
    return wasm_u32x4_make(
        array[wasm_u32x4_extract_lane(at, 0)], array[wasm_u32x4_extract_lane(at, 1)],
        array[wasm_u32x4_extract_lane(at, 2)], array[wasm_u32x4_extract_lane(at, 3)]);
}

#include "render/kernels/walks.h"

const pfi_kernels pfi_wasm_kernels = KERNELS("wasm");

#endif
