/* The kernels for AVX-512, where a masked store draws 16 pixels without reading the target. The
 * rarer kernels are those of AVX2. */
#include "render/kernels/kernels.h"

#ifdef PFI_HAVE_AVX512

#define TARGET __attribute__((target("avx2,bmi2,avx512f,avx512bw,avx512vl")))
#include "render/kernels/avx2_vectors.h"

#include "render/kernels/loops.h"

enum {
    WIDE = 16
};

STEP __m512i scale_lanes(__m512i lanes, __m512i factors)
{
    __m512i product = _mm512_add_epi16(_mm512_mullo_epi16(lanes, factors), _mm512_set1_epi16(128));
    return _mm512_mulhi_epu16(product, _mm512_set1_epi16(257));
}

STEP __m512i over(__m512i s, __m512i d)
{
    __m128i picks = _mm_setr_epi8(3, -1, 3, -1, 7, -1, 7, -1, 11, -1, 11, -1, 15, -1, 15, -1);
    __m512i clear = _mm512_shuffle_epi8(_mm512_xor_si512(s, _mm512_set1_epi32(-1)),
                                        _mm512_broadcast_i32x4(picks));
    __m512i even = scale_lanes(_mm512_and_si512(d, _mm512_set1_epi16(255)), clear);
    __m512i odd = scale_lanes(_mm512_srli_epi16(d, 8), clear);
    return _mm512_add_epi8(s, _mm512_or_si512(even, _mm512_slli_epi16(odd, 8)));
}

STEP void put(mixing how, pf_pixel *to, const pf_pixel *from, __mmask16 lanes)
{
    __m512i s = _mm512_loadu_si512(from);
    if (how == COVER)
        lanes = _mm512_mask_test_epi32_mask(lanes, s, s);
    _mm512_mask_storeu_epi32(to, lanes, how == OVER ? over(s, _mm512_loadu_si512(to)) : s);
}

STEP void put_row(mixing how, pf_pixel *to, const pf_pixel *from, int before_last,
                  __mmask16 last_lanes)
{
    for (int x = 0; x < before_last; x += WIDE)
        put(how, to + x, from + x, 0xffff);
    put(how, to + before_last, from + before_last, last_lanes);
}

STEP void put_rows(mixing how, pf_pixel *to, ptrdiff_t to_pitch, const pf_pixel *from,
                   ptrdiff_t from_pitch, int before_last, __mmask16 last_lanes, int height)
{
    for (; height > 0; height--, to += to_pitch, from += from_pitch)
        put_row(how, to, from, before_last, last_lanes);
}

STEP __mmask16 last_lanes_of(int width)
{
    return (__mmask16)(0xffffU >> (-width & (WIDE - 1)));
}

/* The last vector overlaps the one before, so as to touch no line of the cache beyond the row. */
STEP void put_rows_overlapping(mixing how, pf_pixel *to, ptrdiff_t to_pitch, const pf_pixel *from,
                               ptrdiff_t from_pitch, int before_last, int width, int height)
{
    for (; height > 0; height--, to += to_pitch, from += from_pitch) {
        for (int x = 0; x < before_last; x += WIDE)
            put(how, to + x, from + x, 0xffff);
        put(how, to + width - WIDE, from + width - WIDE, 0xffff);
    }
}

STEP void put_half(mixing how, pf_pixel *to, const pf_pixel *from, __mmask8 lanes)
{
    vec s = v_load(from);
    if (how == COVER)
        lanes = _mm256_mask_test_epi32_mask(lanes, s, s);
    _mm256_mask_storeu_epi32(to, lanes, s);
}

/* Each row ends in half a vector, at `last`. */
STEP void put_short_rows(mixing how, pf_pixel *to, ptrdiff_t to_pitch, const pf_pixel *from,
                         ptrdiff_t from_pitch, int last, __mmask8 lanes, int height)
{
    for (; height > 0; height--, to += to_pitch, from += from_pitch) {
        if (last > 0)
            put(how, to, from, 0xffff);
        put_half(how, to + last, from + last, lanes);
    }
}

/* Copying or covering a pixel twice does no harm, so rows need not reach past their ends. */
STEP void put_rect(mixing how, pf_pixel *to, ptrdiff_t to_pitch, const pf_pixel *from,
                   ptrdiff_t from_pitch, int width, int height)
{
    __mmask16 lanes = last_lanes_of(width);
    if (width <= LANES)
        put_short_rows(how, to, to_pitch, from, from_pitch, 0, (__mmask8)lanes, height);
    else if (width <= WIDE)
        put_rows(how, to, to_pitch, from, from_pitch, 0, lanes, height);
    else if (width <= WIDE + LANES)
        put_short_rows(how, to, to_pitch, from, from_pitch, width - LANES, 0xff, height);
    else if (width <= 2 * WIDE)
        put_rows_overlapping(how, to, to_pitch, from, from_pitch, WIDE, width, height);
    else
        put_rows_overlapping(how, to, to_pitch, from, from_pitch, width - WIDE, width, height);
}

TARGET static void blit_opaque(pf_pixel *to, ptrdiff_t to_pitch, const pf_pixel *from,
                               ptrdiff_t from_pitch, int width, int height)
{
    put_rect(COPY, to, to_pitch, from, from_pitch, width, height);
}

TARGET static void blit_masked(pf_pixel *to, ptrdiff_t to_pitch, const pf_pixel *from,
                               ptrdiff_t from_pitch, int width, int height)
{
    put_rect(COVER, to, to_pitch, from, from_pitch, width, height);
}

TARGET static void blit_blended(pf_pixel *to, ptrdiff_t to_pitch, const pf_pixel *from,
                                ptrdiff_t from_pitch, int width, int height)
{
    __mmask16 lanes = last_lanes_of(width);
    if (width <= WIDE)
        put_rows(OVER, to, to_pitch, from, from_pitch, 0, lanes, height);
    else if (width <= 2 * WIDE)
        put_rows(OVER, to, to_pitch, from, from_pitch, WIDE, lanes, height);
    else
        put_rows(OVER, to, to_pitch, from, from_pitch, (width - 1) & -WIDE, lanes, height);
}

TARGET static void fill(pf_pixel *to, ptrdiff_t pitch, pf_pixel pixel, int width, int height)
{
    __m512i pixels = _mm512_set1_epi32((int)pixel);
    int before_last = (width - 1) & -WIDE;
    for (; height > 0; height--, to += pitch) {
        for (int x = 0; x < before_last; x += WIDE)
            _mm512_storeu_si512(to + x, pixels);
        _mm512_mask_storeu_epi32(to + before_last, last_lanes_of(width), pixels);
    }
}

STEP void copy_tile_rows(pf_pixel *to, ptrdiff_t pitch, const pf_pixel *const *tiles,
                         ptrdiff_t count, int width, int height)
{
    for (ptrdiff_t y = 0; y < height; y++, to += pitch)
        for (ptrdiff_t i = 0; i < count; i++) {
            fetch_run(to + pitch + i * width, width);
            if (width == LANES)
                v_store(to + i * width, v_load(tiles[i] + y * width));
            else
                put_row(COPY, to + i * width, tiles[i] + y * width, (width - 1) & -WIDE,
                        last_lanes_of(width));
        }
}

TARGET static void copy_tiles(pf_pixel *to, ptrdiff_t pitch, const pf_pixel *const *tiles,
                              int count, int tile_width, int height)
{
    if (tile_width == 16)
        copy_tile_rows(to, pitch, tiles, count, 16, height);
    else if (tile_width == 8)
        copy_tile_rows(to, pitch, tiles, count, 8, height);
    else if (tile_width == 32)
        copy_tile_rows(to, pitch, tiles, count, 32, height);
    else
        copy_tile_rows(to, pitch, tiles, count, tile_width, height);
}

typedef __m512i words;
#define WORDS 16
#define w_load _mm512_loadu_si512
#define w_store _mm512_storeu_si512
#define w_add _mm512_add_epi32
#define w_sub _mm512_sub_epi32
#define w_and _mm512_and_si512
#define w_xor _mm512_xor_si512

STEP words w_splat(uint32_t value)
{
    return _mm512_set1_epi32((int)value);
}

STEP words w_up(words w, int count)
{
    return _mm512_sllv_epi32(w, _mm512_set1_epi32(count));
}

STEP words w_down(words w, int count)
{
    return _mm512_srlv_epi32(w, _mm512_set1_epi32(count));
}

STEP words w_ramp(uint32_t first, uint32_t step)
{
    words lanes = _mm512_set_epi32(15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
    return w_add(w_splat(first), _mm512_mullo_epi32(lanes, w_splat(step)));
}

STEP words w_nearby(const uint32_t *array, words at)
{
    __m128i first = _mm512_castsi512_si128(at);
    return _mm512_permutexvar_epi32(w_sub(at, _mm512_broadcastd_epi32(first)),
                                    w_load(array + (uint32_t)_mm_cvtsi128_si32(first)));
}

#include "render/kernels/walks.h"

const pfi_kernels pfi_avx512_kernels = KERNELS("avx512");

#endif
