/* What the engine asks of compilers beyond C11. */
#ifndef PFI_BASE_COMPILER_H
#define PFI_BASE_COMPILER_H

#ifdef __GNUC__
#define PFI_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#define PFI_INLINE static inline __attribute__((always_inline))
#define PFI_OUT_OF_LINE static __attribute__((noinline))
#define PFI_PREFETCH(address) __builtin_prefetch((address), 1)
#else
#define PFI_PRINTF(format_at, first_at)
#define PFI_INLINE static inline
#define PFI_OUT_OF_LINE static
#define PFI_PREFETCH(address) ((void)(address))
#endif

#define PFI_COUNT(array) (sizeof(array) / sizeof((array)[0]))

#endif
