/* The command-line flags that every game has. */
#ifndef PFI_GAME_FLAGS_H
#define PFI_GAME_FLAGS_H

#include "base/context.h"

typedef struct pfi_count_flag {
    uint64_t value;
    bool given;
} pfi_count_flag;

/* Its strings point into the arguments. */
typedef struct pfi_flags {
    const char *program; /* without its folder */
    bool help, headless, hash, frame_hash, verify;
    pfi_count_flag ticks, seed;
    const char *assets, *record, *replay, *saves, *screenshot, *state;
} pfi_flags;

/* Passes over the arguments that are not ours, and all after "--". */
bool pfi_flags_parse(pf_context *context, int argc, char *const *argv, pfi_flags *flags);
/* To standard output. */
void pfi_flags_print_help(const pfi_flags *flags);

#endif
