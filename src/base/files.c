#include "base/files.h"

#include "base/memory.h"
#include "base/watch.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* The next character in lower case, for the Latin, Greek and Cyrillic alphabets. */
static unsigned next_folded(const char **text)
{
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    unsigned code = bytes[0];
    if (code < 0x80)
        return code >= 'A' && code <= 'Z' ? code + 0x20 : code;
    if ((code & 0xe0) != 0xc0 || (bytes[1] & 0xc0) != 0x80)
        return code << 16; /* a part of a longer character, which has to match as it is */
    (*text)++;
    code = (code & 0x1f) << 6 | (bytes[1] & 0x3f);
    if ((code >= 0xc0 && code <= 0xde) || (code >= 0x391 && code <= 0x3ab) ||
        (code >= 0x410 && code <= 0x42f))
        return code + 0x20;
    if ((code >= 0x139 && code <= 0x148) || (code >= 0x179 && code <= 0x17e))
        return code + (code & 1);
    if (code >= 0x100 && code <= 0x177)
        return code | 1;
    return code >= 0x400 && code <= 0x40f ? code + 0x50 : code;
}

bool pfi_names_alike(const char *name, const char *start, size_t length)
{
    if (strlen(name) != length)
        return false;
    while (*name)
        if (next_folded(&name) != next_folded(&start))
            return false;
    return true;
}

typedef struct name_search {
    const char *wanted;
    size_t length;
    char found[PFI_MESSAGE_SIZE]; /* the name itself, or else the first that is like it */
    bool exact;
} name_search;

static void consider_name(void *visitor, const char *name)
{
    name_search *search = visitor;
    if (search->exact || !pfi_names_alike(name, search->wanted, search->length))
        return;
    search->exact = memcmp(name, search->wanted, search->length) == 0;
    if (search->exact || !search->found[0] || strcmp(name, search->found) < 0)
        memcpy(search->found, name, search->length + 1);
}

/* Rewrites each part of a path as it is spelled on disk. False if some part has no match. */
static bool correct_case(const pf_context_desc *hooks, char path[PFI_MESSAGE_SIZE])
{
    for (char *part = path; *part; part += *part == '/') {
        name_search search = {.wanted = part, .length = strcspn(part, "/")};
        if (strspn(part, ".") < search.length) {
            char folder[PFI_MESSAGE_SIZE] = ".";
            if (part > path)
                snprintf(folder, sizeof folder, "%.*s", (int)(part - path) - (part > path + 1),
                         path);
            if (hooks->file_list(hooks->user, folder, consider_name, &search) || !search.found[0])
                return false;
            memcpy(part, search.found, search.length);
        }
        part += search.length;
    }
    return true;
}

static bool report_missing(pf_context *context, const char *path)
{
    char there[PFI_MESSAGE_SIZE];
    if (context->settings.file_list &&
        snprintf(there, sizeof there, "%s", path) < (int)sizeof there &&
        correct_case(&context->settings, there) && strcmp(there, path) != 0)
        return pfi_fail(context, PF_ERROR_NOT_FOUND,
                        "%s: no such file, but there is %s, which differs only in letter case",
                        path, there);
    return pfi_fail(context, PF_ERROR_NOT_FOUND, "%s: no such file", path);
}

bool pfi_file_fail(pf_context *context, const char *path, int error)
{
    const char *cause = error == ESPIPE   ? "not a regular file"
                        : error == EISDIR ? "a folder, not a file"
                                          : strerror(error);
    return pfi_fail(context, PF_ERROR_IO, "%s: %s", path, cause);
}

bool pfi_file_open(pf_context *context, const char *path, pfi_file *file)
{
    const pf_context_desc *hooks = &context->settings;
    *file = (pfi_file){.context = context, .path = path};
    pfi_watch_note_file(context, path);
    int error = hooks->file_open(hooks->user, path, &file->handle, &file->size);
    if (error == ENOENT || error == ENOTDIR)
        return report_missing(context, path);
    if (error)
        return pfi_file_fail(context, path, error);
    if (file->size <= hooks->max_file_bytes && file->size < SIZE_MAX)
        return true;
    pfi_file_close(file);
    return pfi_fail(context, PF_ERROR_LIMIT, "%s: %llu bytes are past the limit of %llu for a file",
                    path, (unsigned long long)file->size,
                    (unsigned long long)hooks->max_file_bytes);
}

bool pfi_file_read(const pfi_file *file, uint64_t offset, void *buffer, size_t size)
{
    const pf_context_desc *hooks = &file->context->settings;
    int error = size ? hooks->file_read(hooks->user, file->handle, offset, buffer, size) : 0;
    return !error || pfi_file_fail(file->context, file->path, error);
}

char *pfi_file_read_all(const pfi_file *file)
{
    size_t size = (size_t)file->size;
    char *bytes = pfi_resize(file->context, NULL, size + 1, 1);
    if (!bytes || !pfi_file_read(file, 0, bytes, size)) {
        pfi_free(file->context, bytes);
        return NULL;
    }
    bytes[size] = '\0';
    return bytes;
}

void pfi_file_close(const pfi_file *file)
{
    file->context->settings.file_close(file->context->settings.user, file->handle);
}

bool pfi_file_exists(const pf_context *context, const char *path)
{
    const pf_context_desc *hooks = &context->settings;
    void *file;
    uint64_t size;
    if (hooks->file_open(hooks->user, path, &file, &size))
        return false;
    hooks->file_close(hooks->user, file);
    return true;
}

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

static void tidy(char *path)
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
    tidy(path);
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
        tidy(relative);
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
