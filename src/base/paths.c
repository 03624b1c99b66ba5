#include "base/paths.h"

#include <string.h>

void pfi_path_use_slashes(char *path)
{
    for (; *path; path++)
        if (pfi_is_separator(*path))
            *path = '/';
}

const char *pfi_path_name(const char *path)
{
    for (const char *at = path; *at; at++)
        if (pfi_is_separator(*at))
            path = at + 1;
    return path;
}

/* The length of the "/", "//" or "C:/" that an absolute path starts with. */
static size_t root_length(const char *path)
{
    if (path[0] && path[1] == ':' && path[2] == '/')
        return 3;
    return path[0] != '/' ? 0 : path[1] == '/' ? 2 : 1;
}

/* Whether a part of a path goes on with ".pack", in either case, and then ends. */
static bool names_pack(const char *ending)
{
    size_t length = 1;
    while (*ending == '.' && length < 5 && (ending[length] | 0x20) == ".pack"[length])
        length++;
    return length == 5 && (!ending[5] || pfi_is_separator(ending[5]));
}

size_t pfi_pack_prefix(const char *path, size_t from)
{
    for (const char *dot = path + from; (dot = strchr(dot, '.')); dot++)
        if (names_pack(dot))
            return (size_t)(dot - path) + 5;
    return 0;
}

void pfi_path_tidy(char *path)
{
    char *start = path + root_length(path);
    char *floor = start; /* the ".." parts before it cannot be taken back */
    char *end = start;
    for (const char *part = start; *part; part += *part == '/') {
        size_t length = strcspn(part, "/");
        size_t dots = strspn(part, ".");
        bool up = length == 2 && dots == 2;
        bool is_pack = length >= 5 && names_pack(part + length - 5);
        if (up && end > floor) {
            while (end > floor && *--end != '/')
                continue;
        } else if (up ? start == path || floor > start : length > 1 || length > dots) {
            if (end > start)
                *end++ = '/';
            end = (char *)memmove(end, part, length) + length;
            floor = up || is_pack ? end : floor;
        }
        part += length;
    }
    if (end == path)
        *end++ = '.';
    *end = '\0';
}

bool pfi_path_climbs(const char *path)
{
    for (const char *at = path; (at = strstr(at, "..")); at++)
        if ((at == path || at[-1] == '/') && (!at[2] || at[2] == '/'))
            return true;
    return false;
}

const char *pfi_path_resolve(pfi_arena *arena, const char *from, const char *reference)
{
    if (strstr(reference, "://"))
        return pfi_arena_string(arena, reference);
    size_t folder = (size_t)(pfi_path_name(from) - from);
    char *path = pfi_arena_alloc(arena, folder + strlen(reference) + 2, 1);
    if (!path)
        return NULL;
    memcpy(path, from, folder);
    pfi_path_use_slashes(path);
    for (char *to = path + folder; *reference; reference++)
        *to++ = *reference == '\\' ? '/' : *reference;
    if (root_length(path + folder))
        path += folder;
    pfi_path_tidy(path);
    return path;
}

size_t pfi_path_relative_room(const char *folder, const char *path)
{
    return 2 * strlen(folder) + strlen(path) + sizeof "../.";
}

static const char *after_part(const char *path)
{
    path += strcspn(path, "/");
    return path + (*path == '/');
}

void pfi_path_relative(const char *folder, const char *path, char *relative)
{
    size_t root = root_length(folder);
    char *end = relative;
    if (root == root_length(path) && strncmp(folder, path, root) == 0 && !strstr(path, "://")) {
        folder += strcmp(folder, ".") == 0 ? 1 : root;
        path += strcmp(path, ".") == 0 ? 1 : root;
        for (size_t length; (length = strcspn(folder, "/")) && length == strcspn(path, "/") &&
                            strncmp(folder, path, length) == 0;
             path = after_part(path))
            folder = after_part(folder);
        for (; *folder; folder = after_part(folder), end += 3)
            memcpy(end, "../", sizeof "../");
    }
    memcpy(end, *path ? path : ".", strlen(path) + 1 + !*path);
    if (!strstr(relative, "://"))
        pfi_path_tidy(relative);
}

bool pfi_path_has_extension(const char *path, const char *extensions)
{
    const char *dot = strrchr(path, '.');
    for (const char *at = extensions; dot && *at; at += strspn(at, " ")) {
        size_t length = strcspn(at, " "), same = 0;
        while (same < length && (dot[same + 1] | 0x20) == at[same])
            same++;
        if (same == length && !dot[same + 1])
            return true;
        at += length;
    }
    return false;
}
