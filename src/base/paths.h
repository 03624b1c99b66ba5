/* Working out paths, with no look at any file. */
#ifndef PFI_BASE_PATHS_H
#define PFI_BASE_PATHS_H

#include "base/arena.h"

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
/* Takes out each "." and ".." that can be left out, as pfi_path_resolve does. An empty path grows
 * to
 * ".". */
void pfi_path_tidy(char *path);
/* Whether any of its parts, between forward slashes, is "..". */
bool pfi_path_climbs(const char *path);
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
