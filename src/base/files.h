/* Reading files through the context's hooks, and working out their paths. */
#ifndef PFI_BASE_FILES_H
#define PFI_BASE_FILES_H

#include "base/arena.h"

typedef struct pfi_file {
    pf_context *context;
    const char *path; /* the caller's string */
    void *handle;
    uint64_t size;
} pfi_file;

/* Each error starts with the path. A file past `max_file_bytes` is refused. */
bool pfi_file_open(pf_context *context, const char *path, pfi_file *file);
bool pfi_file_read(const pfi_file *file, uint64_t offset, void *buffer, size_t size);
/* All its bytes, and a zero after them. The caller frees the result. */
char *pfi_file_read_all(const pfi_file *file);
void pfi_file_close(const pfi_file *file);

/* Whether it can be opened. It reports nothing. */
bool pfi_file_exists(const pf_context *context, const char *path);

/* Reports the errno value that a hook gave, and returns false. */
bool pfi_file_fail(pf_context *context, const char *path, int error);

/* Whether `name` is the `length` bytes at `start`, but perhaps for letter case. */
bool pfi_names_alike(const char *name, const char *start, size_t length);

/* In either case. `extensions` are small letters, with spaces between them: "png gif". */
bool pfi_path_has_extension(const char *path, const char *extensions);

/* Whether it parts the folders of a path that the program or its user gave. */
static inline bool pfi_is_separator(char character)
{
#ifdef _WIN32
    return character == '/' || character == '\\';
#else
    return character == '/';
#endif
}

void pfi_path_use_slashes(char *path);
/* The part after the last separator. */
const char *pfi_path_name(const char *path);

/* The length of the start of a path up to the end of a part that ends in ".pack", looking from
 * `from` on; or 0. */
size_t pfi_pack_prefix(const char *path, size_t from);

/* The path that `reference` means when it is written in the file `from`. It has forward slashes,
 * and no "." or ".." that can be left out. One that follows a pack stays, as part of a name within
 * it. A URL stays as it is. */
const char *pfi_path_resolve(pfi_arena *arena, const char *from, const char *reference);

/* Writes the path that leads from a folder to a file, both as pfi_path_resolve gives them. If there
 * is none, as between a relative and an absolute path, the file's stays as it is. */
void pfi_path_relative(const char *folder, const char *path, char *relative);
/* The bytes that that may take. */
size_t pfi_path_relative_room(const char *folder, const char *path);

#endif
