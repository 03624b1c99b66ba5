/* The kernels for NEON, which every 64-bit ARM processor has, and most 32-bit ones. */
#include "render/kernels/kernels.h"

#ifdef PFI_HAVE_NEON

#include <arm_neon.h>

typedef uint8x16_t vec;
#define LANES 4
#ifdef PFI_NEON_IS_OPTIONAL
#define TARGET __attribute__((target("fpu=neon")))
#else
#define TARGET
#endif

#define AS_16 vreinterpretq_u16_u8
#define AS_32 vreinterpretq_u32_u8
#define FROM_16 vreinterpretq_u8_u16
#define FROM_32 vreinterpretq_u8_u32

#if defined(__aarch64__) || defined(_M_ARM64)

/* The bytes of `table` that `picks` names; 0 for a pick past its end. */
#define pick vqtbl1q_u8
#define sum16 vaddvq_u16
#define multiply_high vmull_high_u8
#define add_high_and_narrow vraddhn_high_u16

TARGET PFI_INLINE vec pick_from_two(vec low, vec high, vec picks)
{
    uint8x16x2_t table = {{low, high}};
    return vqtbl2q_u8(table, picks);
}

#else

/* Here a vector is two registers, so taking it apart and putting it together cost nothing. */
TARGET PFI_INLINE vec pick(vec table, vec picks)
{
    uint8x8x2_t halves = {{vget_low_u8(table), vget_high_u8(table)}};
    return vcombine_u8(vtbl2_u8(halves, vget_low_u8(picks)), vtbl2_u8(halves, vget_high_u8(picks)));
}

TARGET PFI_INLINE vec pick_from_two(vec low, vec high, vec picks)
{
    uint8x8x4_t table = {
        {vget_low_u8(low), vget_high_u8(low), vget_low_u8(high), vget_high_u8(high)}};
    return vcombine_u8(vtbl4_u8(table, vget_low_u8(picks)), vtbl4_u8(table, vget_high_u8(picks)));
}

TARGET PFI_INLINE uint32_t sum16(uint16x8_t v)
{
    uint32x2_t pairs = vpaddl_u16(vadd_u16(vget_low_u16(v), vget_high_u16(v)));
    return vget_lane_u32(vpadd_u32(pairs, pairs), 0);
}

TARGET PFI_INLINE uint16x8_t multiply_high(vec a, vec b)
{
    return vmull_u8(vget_high_u8(a), vget_high_u8(b));
}

TARGET PFI_INLINE vec add_high_and_narrow(uint8x8_t low, uint16x8_t a, uint16x8_t b)
{
    return vcombine_u8(low, vraddhn_u16(a, b));
}

#endif

TARGET PFI_INLINE vec v_load(const void *from)
{
    return vld1q_u8((const uint8_t *)from);
}

TARGET PFI_INLINE void v_store(void *to, vec v)
{
    vst1q_u8((uint8_t *)to, v);
}

TARGET PFI_INLINE vec v_splat(uint32_t value)
{
    return FROM_32(vdupq_n_u32(value));
}

#define v_and vandq_u8
#define v_or vorrq_u8
#define v_not vmvnq_u8
#define v_add vaddq_u8
#define v_min vminq_u8

TARGET PFI_INLINE vec v_cover(vec s, vec d)
{
    return vbslq_u8(vreinterpretq_u8_s32(vshrq_n_s32(vreinterpretq_s32_u8(s), 31)), s, d);
}

TARGET PFI_INLINE vec v_even(vec v)
{
    return v_and(v, v_splat(0xff00ff));
}

TARGET PFI_INLINE vec v_odd(vec v)
{
    return FROM_16(vshrq_n_u16(AS_16(v), 8));
}

TARGET PFI_INLINE vec v_join(vec even, vec odd)
{
    return FROM_16(vsliq_n_u16(AS_16(even), AS_16(odd), 8));
}

TARGET PFI_INLINE vec v_alpha(vec v)
{
    static const uint32_t picks[LANES] = {0xff03ff03, 0xff07ff07, 0xff0bff0b, 0xff0fff0f};
    return pick(v, v_load(picks));
}

TARGET PFI_INLINE vec v_add16(vec a, vec b)
{
    return FROM_16(vaddq_u16(AS_16(a), AS_16(b)));
}

TARGET PFI_INLINE vec v_mul16(vec a, vec b)
{
    return FROM_16(vmulq_u16(AS_16(a), AS_16(b)));
}

TARGET PFI_INLINE vec v_div255(vec v)
{
    return FROM_16(vrshrq_n_u16(vrsraq_n_u16(AS_16(v), AS_16(v), 8), 8));
}

/* One instruction widens and multiplies, and another rounds and narrows, so the bytes need not be
 * parted into even and odd ones. */
TARGET PFI_INLINE vec scale_bytes(vec pixels, vec factors)
{
    uint16x8_t low = vmull_u8(vget_low_u8(pixels), vget_low_u8(factors));
    uint16x8_t high = multiply_high(pixels, factors);
    return add_high_and_narrow(vraddhn_u16(low, vrshrq_n_u16(low, 8)), high, vrshrq_n_u16(high, 8));
}
#define v_scale scale_bytes

TARGET PFI_INLINE vec v_alpha_bytes(vec v)
{
    static const uint32_t picks[LANES] = {0x03030303, 0x07070707, 0x0b0b0b0b, 0x0f0f0f0f};
    return pick(v, v_load(picks));
}

TARGET PFI_INLINE vec v_shift_up16(vec v, int count)
{
    return FROM_16(vshlq_u16(AS_16(v), vdupq_n_s16((int16_t)count)));
}

TARGET PFI_INLINE vec v_shift_down16(vec v, int count)
{
    return v_shift_up16(v, -count);
}

TARGET PFI_INLINE uint32_t v_nonzero16(vec v)
{
    static const uint16_t bits[] = {0x3, 0xc, 0x30, 0xc0, 0x300, 0xc00, 0x3000, 0xc000};
    return sum16(vandq_u16(vtstq_u16(AS_16(v), AS_16(v)), vld1q_u16(bits)));
}

#include "render/kernels/blits.h"

typedef uint32x4_t words;
#define WORDS 4
#define w_load vld1q_u32
#define w_store vst1q_u32
#define w_splat vdupq_n_u32
#define w_add vaddq_u32
#define w_sub vsubq_u32
#define w_and vandq_u32
#define w_xor veorq_u32

STEP words w_up(words w, int count)
{
    return vshlq_u32(w, vdupq_n_s32(count));
}

STEP words w_down(words w, int count)
{
    return w_up(w, -count);
}

STEP words w_ramp(uint32_t first, uint32_t step)
{
    static const uint32_t lanes[WORDS] = {0, 1, 2, 3};
    return vmlaq_n_u32(w_splat(first), w_load(lanes), step);
}

/* Moving a lane to a plain register is slow, so only the first goes, and a shuffle does the rest.
 */
STEP words w_nearby(const uint32_t *array, words at)
{
    words ahead = w_sub(at, vdupq_lane_u32(vget_low_u32(at), 0));
    words picks = vmlaq_n_u32(w_splat(0x03020100), ahead, 0x04040404);
    const uint32_t *first = array + vgetq_lane_u32(at, 0);
    return AS_32(pick_from_two(v_load(first), v_load(first + WORDS), FROM_32(picks)));
}

#include "render/kernels/walks.h"

const pfi_kernels pfi_neon_kernels = KERNELS("neon");

#endif
