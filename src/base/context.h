/* The inside of a context, and how errors and warnings are reported. */
#ifndef PFI_BASE_CONTEXT_H
#define PFI_BASE_CONTEXT_H

#include "base/compiler.h"
#include <playfield/pack.h>

enum {
    PFI_MESSAGE_SIZE = 1024,
    PFI_REMEMBERED_ERRORS = 256
};

struct pf_context {
    pf_context_desc settings; /* with every default filled in */
    pf_context *owner;        /* takes the errors and the log of a context that is only a heap */
    pf_error error;
    char message[PFI_MESSAGE_SIZE];
    uint64_t logged[PFI_REMEMBERED_ERRORS]; /* a ring of the hashes of messages */
    size_t logged_count;                    /* since the error was last cleared */
    uint64_t handle_sets_made;
    bool holding_errors, error_held;
    bool in_loop; /* a game is running a tick or drawing a frame */
    bool said_no_shaders;
    struct pfi_desktop *desktop;  /* what its windows share, while it has any */
    struct pfi_packs *packs;      /* likewise, what its open packs share */
    struct pfi_tileset *tilesets; /* the newest of those that are shared by their paths */
    pf_pack_usage pack_usage;
    uint64_t shader_stamps; /* 0 until a shader is made */
    struct pf_watch *watch; /* the last to have begun, and not ended */
    struct pfi_confinement *confinement;
    const char *loading; /* the path that the outermost load was given, while that lasts */
    uint64_t loaded_bytes;
};

/* Sets the error and logs it, but `in_loop` only once until the error is cleared. */
void pfi_report(pf_context *context, pf_error error, const char *format, ...) PFI_PRINTF(3, 4);
/* The same as an expression that is false, so that `return pfi_fail(...)` reads well. */
#define pfi_fail(...) (pfi_report(__VA_ARGS__), false)

/* Reports a NULL where an object was needed, unless an earlier error already explains it. The
 * context may be NULL too. */
void pfi_report_missing(pf_context *context, const char *caller, const char *noun);

/* Between these two, only the first error is kept, and it is logged at the end. So a long job can
 * run on past a failure, and look at `error_held` where that suits it. The second gives false if
 * there was an error. */
void pfi_hold_errors(pf_context *context);
bool pfi_release_errors(pf_context *context);
/* In place of the second: clears the error, and logs nothing. */
void pfi_drop_errors(pf_context *context);
/* For a player's own file, which must not keep a game from starting. If the first is true, as it is
 * unless there is an error already, the second turns a failure since then into a warning. */
bool pfi_forgive_begin(pf_context *context);
void pfi_forgive_end(pf_context *context, const char *outcome);
/* Puts "path:line: " before the error that is held. A line of 0 is left out. */
void pfi_place_error(pf_context *context, const char *path, int line);

void pfi_log(pf_context *context, pf_log_level level, const char *format, ...) PFI_PRINTF(3, 4);

/* Copies a caller's descriptor, which may be NULL, older or newer, into one of today's size. */
void pfi_read_desc(void *ours, size_t our_size, const void *theirs, size_t their_size);

/* A value that is not zero counts as given, so that `.scale = {2, 2}` does what it seems to. */
static inline double pfi_opt_number(pf_opt_number given, double fallback)
{
    return given.set || given.value != 0 ? given.value : fallback;
}

static inline pf_vec2 pfi_opt_vec2(pf_opt_vec2 given, pf_vec2 fallback)
{
    return given.set || given.x != 0 || given.y != 0 ? (pf_vec2){given.x, given.y} : fallback;
}

static inline pf_color pfi_opt_color(pf_opt_color given, pf_color fallback)
{
    return given.set || given.value != 0 ? given.value : fallback;
}

#endif
