#include "render/kernels/kernels.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef PFI_NEON_IS_OPTIONAL
#include <sys/auxv.h>
#endif

const pfi_kernels *pfi_kernels_choose(pf_context *context, const char *name)
{
    const pfi_kernels *usable[4]; /* the slowest first */
    size_t count = 0;
#ifdef PFI_HAVE_WASM /* a browser without them could not load the program at all */
    usable[count++] = &pfi_wasm_kernels;
#else
    usable[count++] = &pfi_scalar_kernels;
#endif
#ifdef PFI_HAVE_SSE2
    usable[count++] = &pfi_sse2_kernels;
#endif
#ifdef PFI_HAVE_AVX2
    if (__builtin_cpu_supports("avx2"))
        usable[count++] = &pfi_avx2_kernels;
#endif
#ifdef PFI_HAVE_AVX512
    /* VBMI2 leaves out the first processors with AVX-512, which slow down when it is used. */
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
        __builtin_cpu_supports("avx512vbmi2"))
        usable[count++] = &pfi_avx512_kernels;
#endif
#ifdef PFI_NEON_IS_OPTIONAL
    if (getauxval(AT_HWCAP) & HWCAP_ARM_NEON)
        usable[count++] = &pfi_neon_kernels;
#elif defined(PFI_HAVE_NEON)
    usable[count++] = &pfi_neon_kernels;
#endif
    const char *asked_by = name ? "simd" : "PLAYFIELD_SIMD";
    if (!name)
        name = getenv(asked_by);
    if (!name || !*name)
        return usable[count - 1];

    char choices[64] = "";
    for (size_t i = 0; i < count; i++) {
        if (strcmp(name, usable[i]->name) == 0)
            return usable[i];
        size_t used = strlen(choices);
        snprintf(choices + used, sizeof choices - used, "%s%s", i ? ", " : "", usable[i]->name);
    }
    pfi_report(context, PF_ERROR_ARGUMENT, "%s is \"%s\", but this processor runs only: %s",
               asked_by, name, choices);
    return NULL;
}
