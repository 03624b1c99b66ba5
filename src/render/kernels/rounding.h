/* Rounds the positions of sprites and calls, of which a frame may bring many thousands. */
#ifndef PFI_RENDER_KERNELS_ROUNDING_H
#define PFI_RENDER_KERNELS_ROUNDING_H

#include "render/kernels/kernels.h"

#include <math.h>
#include <string.h>

#ifdef PFI_HAVE_SSE2
#include <emmintrin.h>
#endif

/* Does what pfi_round does, unless the position is far out or not a number. One test spares the
 * usual one both the clamping and the search for NaN. */
PFI_INLINE bool pfi_round_usual(pf_vec2 position, pf_point *rounded)
{
#ifdef PFI_HAVE_SSE2
    __m128d raised = _mm_add_pd(_mm_setr_pd(position.x, position.y), _mm_set1_pd(0.5));
    __m128d size = _mm_andnot_pd(_mm_set1_pd(-0.0), raised);
    if (_mm_movemask_pd(_mm_cmplt_pd(size, _mm_set1_pd(PF_MAX_COORDINATE))) != 3)
        return false;
    __m128i cut = _mm_cvttpd_epi32(raised);
    __m128i too_high = _mm_castpd_si128(_mm_cmplt_pd(raised, _mm_cvtepi32_pd(cut)));
    __m128i both = _mm_add_epi32(cut, _mm_shuffle_epi32(too_high, _MM_SHUFFLE(2, 0, 2, 0)));
    memcpy(rounded, &both, sizeof *rounded);
#else
    if (!(fabs(position.x) + fabs(position.y) < PF_MAX_COORDINATE))
        return false;
    pf_vec2 raised = {position.x + 0.5, position.y + 0.5};
    pf_point cut = {(int)raised.x, (int)raised.y};
    *rounded = (pf_point){cut.x - (raised.x < cut.x), cut.y - (raised.y < cut.y)};
#endif
    return true;
}

#endif
