/* The operations of loops.h for AVX2. Define TARGET first. */
#include "render/kernels/kernels.h"

#include <immintrin.h>

typedef __m256i vec;
#define LANES 8

TARGET PFI_INLINE vec v_load(const void *from)
{
    return _mm256_loadu_si256((const vec *)from);
}

TARGET PFI_INLINE void v_store(void *to, vec v)
{
    _mm256_storeu_si256((vec *)to, v);
}

TARGET PFI_INLINE vec v_splat(uint32_t value)
{
    return _mm256_set1_epi32((int)value);
}

TARGET PFI_INLINE vec v_and(vec a, vec b)
{
    return _mm256_and_si256(a, b);
}

TARGET PFI_INLINE vec v_or(vec a, vec b)
{
    return _mm256_or_si256(a, b);
}

TARGET PFI_INLINE vec v_not(vec v)
{
    return _mm256_xor_si256(v, v_splat(~0U));
}

TARGET PFI_INLINE vec v_add(vec a, vec b)
{
    return _mm256_add_epi8(a, b);
}

TARGET PFI_INLINE vec v_min(vec a, vec b)
{
    return _mm256_min_epu8(a, b);
}

TARGET PFI_INLINE vec v_cover(vec s, vec d)
{
    __m256 source = _mm256_castsi256_ps(s);
    return _mm256_castps_si256(_mm256_blendv_ps(_mm256_castsi256_ps(d), source, source));
}

TARGET PFI_INLINE vec v_even(vec v)
{
    return v_and(v, v_splat(0xff00ff));
}

TARGET PFI_INLINE vec v_odd(vec v)
{
    return _mm256_srli_epi16(v, 8);
}

TARGET PFI_INLINE vec v_join(vec even, vec odd)
{
    return v_or(even, _mm256_slli_epi16(odd, 8));
}

TARGET PFI_INLINE vec v_alpha(vec v)
{
    __m128i picks = _mm_setr_epi8(3, -1, 3, -1, 7, -1, 7, -1, 11, -1, 11, -1, 15, -1, 15, -1);
    return _mm256_shuffle_epi8(v, _mm256_broadcastsi128_si256(picks));
}

TARGET PFI_INLINE vec v_add16(vec a, vec b)
{
    return _mm256_add_epi16(a, b);
}

TARGET PFI_INLINE vec v_mul16(vec a, vec b)
{
    return _mm256_mullo_epi16(a, b);
}

TARGET PFI_INLINE vec v_div255(vec v)
{
    return _mm256_mulhi_epu16(v_add16(v, v_splat(0x800080)), v_splat(0x1010101));
}

TARGET PFI_INLINE vec v_shift_up16(vec v, int count)
{
    return _mm256_sll_epi16(v, _mm_cvtsi32_si128(count));
}

TARGET PFI_INLINE vec v_shift_down16(vec v, int count)
{
    return _mm256_srl_epi16(v, _mm_cvtsi32_si128(count));
}

TARGET PFI_INLINE uint32_t v_nonzero16(vec v)
{
    return (uint32_t)_mm256_movemask_epi8(v_not(_mm256_cmpeq_epi16(v, v_splat(0))));
}
