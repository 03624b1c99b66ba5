/* What the engine asks of compilers beyond C11. */
#ifndef PFI_BASE_COMPILER_H
#define PFI_BASE_COMPILER_H

/* With MinGW's GCC, `printf` names the formats of Microsoft's old library, which it does not use.
 */
#if defined(__MINGW32__) && !defined(__clang__)
#define PFI_PRINTF(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#elif defined(__GNUC__)
#define PFI_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define PFI_PRINTF(format_at, first_at)
#endif

#ifdef __GNUC__
#define PFI_INLINE static inline __attribute__((always_inline))
#define PFI_OUT_OF_LINE static __attribute__((noinline))
#define PFI_PREFETCH(address) __builtin_prefetch((address), 1)
#elif defined(_MSC_VER)
#define PFI_INLINE static __forceinline
#define PFI_OUT_OF_LINE static __declspec(noinline)
#define PFI_PREFETCH(address) ((void)(address))
#else
#define PFI_INLINE static inline
#define PFI_OUT_OF_LINE static
#define PFI_PREFETCH(address) ((void)(address))
#endif

/* What malloc aligns to. Microsoft's C has no max_align_t. */
#if defined(_MSC_VER) && defined(_WIN64)
#define PFI_MOST_ALIGNMENT 16
#elif defined(_MSC_VER)
#define PFI_MOST_ALIGNMENT 8
#else
#define PFI_MOST_ALIGNMENT _Alignof(max_align_t)
#endif

#define PFI_COUNT(array) (sizeof(array) / sizeof((array)[0]))

#endif
