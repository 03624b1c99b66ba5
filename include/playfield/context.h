/* The context: memory, logging, errors, files and limits, shared by all that is made from it.
 * A context and its objects are used by one thread at a time. */
#ifndef PLAYFIELD_CONTEXT_H
#define PLAYFIELD_CONTEXT_H

#include "types.h"

PF_BEGIN_API

/* The version of these headers. */
#define PF_VERSION "1.0.0"

/* The version of the library that is linked, in the form of PF_VERSION. */
PF_API const char *pf_version(void);

/* Opaque. A game makes its own, which pf_game_context gives. */
typedef struct pf_context pf_context;

/* The kind of a failure. Later versions may add kinds. */
typedef enum pf_error {
    PF_OK,
    PF_ERROR_MEMORY,
    PF_ERROR_ARGUMENT,  /* a call was given something it cannot use */
    PF_ERROR_NOT_FOUND, /* no such file */
    PF_ERROR_IO,        /* a file could not be read or written */
    PF_ERROR_FORMAT,    /* a file's content is wrong */
    PF_ERROR_LIMIT,     /* input is past a limit in docs/limits.md */
    PF_ERROR_PLATFORM,  /* the system refused, as when there is no display */
    PF_ERROR_CONFINED   /* a file lies outside what pf_context_confine allows */
} pf_error;

/* How grave a logged message is. */
typedef enum pf_log_level {
    PF_LOG_INFO,
    PF_LOG_WARNING,
    PF_LOG_ERROR
} pf_log_level;

/* Works as realloc does, except that a `size` of 0 frees `memory` and returns NULL. */
typedef void *pf_allocate_fn(void *user, void *memory, size_t size);
/* `message` is one line with no line ending, and lasts only for the call. */
typedef void pf_log_fn(void *user, pf_log_level level, const char *message);

/* Opens a file to read, and gives its size in bytes. All the file hooks take UTF-8 paths with
 * forward slashes, and return 0 or an errno value. */
typedef int pf_file_open_fn(void *user, const char *path, void **file, uint64_t *size);
/* Reads exactly `size` bytes. */
typedef int pf_file_read_fn(void *user, void *file, uint64_t offset, void *buffer, size_t size);
/* Closes a file that was opened. */
typedef void pf_file_close_fn(void *user, void *file);
/* Calls `visit` with the name of each entry in a folder, in any order. */
typedef int pf_file_list_fn(void *user, const char *folder,
                            void (*visit)(void *visitor, const char *name), void *visitor);
/* Gives a number that changes whenever the file does, such as nanoseconds since an epoch. */
typedef int pf_file_time_fn(void *user, const char *path, int64_t *changed);
/* Replaces a file whole, or leaves it as it was. */
typedef int pf_file_write_fn(void *user, const char *path, const void *data, size_t size);
/* Deletes a file. */
typedef int pf_file_remove_fn(void *user, const char *path);

/* A context's hooks and limits. */
typedef struct pf_context_desc {
    void *user;               /* passed to every hook */
    pf_allocate_fn *allocate; /* default: the C library's */
    pf_log_fn *log;           /* default: standard error */

    /* Default: the system's files. Give the first three together or not at all. With those given,
     * a missing `list` or `time` hook fails, rather than look at the system's files. */
    pf_file_open_fn *file_open;
    pf_file_read_fn *file_read;
    pf_file_close_fn *file_close;
    pf_file_list_fn *file_list;
    pf_file_time_fn *file_time;
    pf_file_write_fn *file_write;
    pf_file_remove_fn *file_remove; /* with a `file_write` of your own, a missing one fails */

    /* Input past these is refused. docs/limits.md gives the defaults. */
    uint64_t max_file_bytes;
    uint64_t max_json_bytes;
    uint64_t max_load_bytes;   /* of memory, for all that one call loads */
    uint64_t max_image_pixels; /* of one picture */
    uint64_t max_map_cells;    /* of all the tile layers of one map */
    int max_nesting;           /* of groups, and of properties */
    int max_tiles;             /* of one tileset or sheet */
    int max_stacked_tiles;     /* in one cell of an LDtk layer */
    int max_font_characters;
    int max_sound_samples; /* of each channel */
    int max_pattern_steps; /* to match a world's pattern to one name */

    /* What is kept of packs beyond what is in use: this much of tiles and objects, and as much
     * again of pictures. Default: 8 MiB. */
    uint64_t pack_cache_bytes;
    /* Packs are read ahead on a thread, which calls no hook but `file_read`; and your own
     * `file_read` only if you say that two threads may be in it at once, even for one file. */
    bool file_read_is_thread_safe;
    bool no_threads;
} pf_context_desc;

/* Makes a context, which the caller destroys. Returns NULL if memory runs out or the file hooks are
 * incomplete. */
#define pf_context_create(...) pf_context_create_sized((__VA_ARGS__), sizeof(pf_context_desc))
PF_API pf_context *pf_context_create_sized(const pf_context_desc *desc, size_t desc_size);

/* Frees it. Destroy or release everything made from the context first. */
PF_API void pf_context_destroy(pf_context *context);

/* For levels from strangers: from now on no file is read unless it lies in that folder, wherever
 * its links lead. Only slots and options (save.h) are exempt. It replaces any earlier confinement,
 * and NULL lifts that. Fails if there is no such folder. docs/context.md is the manual. */
PF_API bool pf_context_confine(pf_context *context, const char *folder);
/* Lets a confined context also read that folder, pack or file, such as the game's own assets. Fails
 * if it is missing, or the context is not confined. */
PF_API bool pf_context_allow(pf_context *context, const char *path);

/* The last failure, which stays until the next one or until it is cleared. Until it is cleared, a
 * failure that recurs in a game's ticks or frames is logged only once. */
PF_API pf_error pf_context_error(const pf_context *context);
/* Names the file, the line or object, and the cause. "" if there is no error. The next failure
 * overwrites it. */
PF_API const char *pf_context_error_message(const pf_context *context);
/* Sets the error back to PF_OK, as after a failure that you expected. */
PF_API void pf_context_clear_error(pf_context *context);

PF_END_API

#endif
