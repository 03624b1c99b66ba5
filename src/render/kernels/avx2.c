/* The kernels for AVX2. They avoid masked stores, which are slow on many AMD processors. */
#include "render/kernels/kernels.h"

#ifdef PFI_HAVE_AVX2

#define TARGET __attribute__((target("avx2")))
#include "render/kernels/avx2_vectors.h"

#include "render/kernels/blits.h"

typedef vec words;
#define WORDS 8
#define w_load v_load
#define w_store v_store
#define w_splat v_splat
#define w_add _mm256_add_epi32
#define w_sub _mm256_sub_epi32
#define w_and v_and
#define w_xor _mm256_xor_si256

STEP words w_up(words w, int count)
{
    return _mm256_sllv_epi32(w, _mm256_set1_epi32(count));
}

STEP words w_down(words w, int count)
{
    return _mm256_srlv_epi32(w, _mm256_set1_epi32(count));
}

STEP words w_ramp(uint32_t first, uint32_t step)
{
    words lanes = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    return w_add(w_splat(first), _mm256_mullo_epi32(lanes, w_splat(step)));
}

STEP words w_nearby(const uint32_t *array, words at)
{
    __m128i first = _mm256_castsi256_si128(at);
    return _mm256_permutevar8x32_epi32(w_load(array + (uint32_t)_mm_cvtsi128_si32(first)),
                                       w_sub(at, _mm256_broadcastd_epi32(first)));
}

#include "render/kernels/walks.h"

const pfi_kernels pfi_avx2_kernels = KERNELS("avx2");

#endif
