/* The kernels for SSE2, which every x86-64 processor has. */
#include "render/kernels/kernels.h"

#ifdef PFI_HAVE_SSE2

#include <emmintrin.h>

typedef __m128i vec;
#define LANES 4
#define TARGET

PFI_INLINE vec v_load(const void *from)
{
    return _mm_loadu_si128((const vec *)from);
}

PFI_INLINE void v_store(void *to, vec v)
{
    _mm_storeu_si128((vec *)to, v);
}

PFI_INLINE vec v_splat(uint32_t value)
{
    return _mm_set1_epi32((int)value);
}

PFI_INLINE vec v_and(vec a, vec b)
{
    return _mm_and_si128(a, b);
}

PFI_INLINE vec v_or(vec a, vec b)
{
    return _mm_or_si128(a, b);
}

PFI_INLINE vec v_not(vec v)
{
    return _mm_xor_si128(v, v_splat(~0U));
}

PFI_INLINE vec v_add(vec a, vec b)
{
    return _mm_add_epi8(a, b);
}

PFI_INLINE vec v_min(vec a, vec b)
{
    return _mm_min_epu8(a, b);
}

PFI_INLINE vec v_cover(vec s, vec d)
{
    return v_or(s, _mm_andnot_si128(_mm_srai_epi32(s, 31), d));
}

PFI_INLINE vec v_even(vec v)
{
    return v_and(v, v_splat(0xff00ff));
}

PFI_INLINE vec v_odd(vec v)
{
    return _mm_srli_epi16(v, 8);
}

PFI_INLINE vec v_join(vec even, vec odd)
{
    return v_or(even, _mm_slli_epi16(odd, 8));
}

PFI_INLINE vec v_alpha(vec v)
{
    vec low = _mm_srli_epi32(v, 24);
    return v_or(low, _mm_slli_epi32(low, 16));
}

PFI_INLINE vec v_add16(vec a, vec b)
{
    return _mm_add_epi16(a, b);
}

PFI_INLINE vec v_mul16(vec a, vec b)
{
    return _mm_mullo_epi16(a, b);
}

PFI_INLINE vec v_div255(vec v)
{
    return _mm_mulhi_epu16(v_add16(v, v_splat(0x800080)), v_splat(0x1010101));
}

PFI_INLINE vec v_shift_up16(vec v, int count)
{
    return _mm_sll_epi16(v, _mm_cvtsi32_si128(count));
}

PFI_INLINE vec v_shift_down16(vec v, int count)
{
    return _mm_srl_epi16(v, _mm_cvtsi32_si128(count));
}

PFI_INLINE uint32_t v_nonzero16(vec v)
{
    return (uint32_t)_mm_movemask_epi8(v_not(_mm_cmpeq_epi16(v, v_splat(0))));
}

#include "render/kernels/blits.h"

typedef vec words;
#define WORDS 4
#define w_load v_load
#define w_store v_store
#define w_splat v_splat
#define w_add _mm_add_epi32
#define w_sub _mm_sub_epi32
#define w_and v_and
#define w_xor _mm_xor_si128

STEP words w_up(words w, int count)
{
    return _mm_sll_epi32(w, _mm_cvtsi32_si128(count));
}

STEP words w_down(words w, int count)
{
    return _mm_srl_epi32(w, _mm_cvtsi32_si128(count));
}

STEP words w_ramp(uint32_t first, uint32_t step)
{
    return _mm_setr_epi32((int)first, (int)(first + step), (int)(first + 2 * step),
                          (int)(first + 3 * step));
}

STEP words w_nearby(const uint32_t *array, words at)
{
    uint32_t lanes[WORDS];
    w_store(lanes, at);
    return _mm_setr_epi32((int)array[lanes[0]], (int)array[lanes[1]], (int)array[lanes[2]],
                          (int)array[lanes[3]]);
}

#include "render/kernels/walks.h"

const pfi_kernels pfi_sse2_kernels = KERNELS("sse2");

#endif
