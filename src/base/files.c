#include "base/files.h"

#include "base/confinement.h"
#include "base/memory.h"
#include "base/watch.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum {
    OUTSIDE = EXDEV /* as Linux says of a path that leads out of a folder */
};

int pfi_hook_open(const pf_context *context, const char *path, void **file, uint64_t *size)
{
    const pf_context_desc *hooks = &context->settings;
    return pfi_may_read(context, path) ? hooks->file_open(hooks->user, path, file, size) : OUTSIDE;
}

int pfi_hook_list(const pf_context *context, const char *folder,
                  void (*visit)(void *, const char *), void *visitor)
{
    const pf_context_desc *hooks = &context->settings;
    if (!pfi_may_read(context, folder))
        return OUTSIDE;
    return hooks->file_list ? hooks->file_list(hooks->user, folder, visit, visitor) : ENOSYS;
}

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
static bool correct_case(const pf_context *context, char path[PFI_MESSAGE_SIZE])
{
    for (char *part = path; *part; part += *part == '/') {
        name_search search = {.wanted = part, .length = strcspn(part, "/")};
        if (strspn(part, ".") < search.length) {
            char folder[PFI_MESSAGE_SIZE] = ".";
            if (part > path)
                snprintf(folder, sizeof folder, "%.*s", (int)(part - path) - (part > path + 1),
                         path);
            int error = pfi_hook_list(context, folder, consider_name, &search);
            if (error != OUTSIDE && (error || !search.found[0]))
                return false;
            if (!error)
                memcpy(part, search.found, search.length);
        }
        part += search.length;
    }
    return true;
}

static bool report_missing(pf_context *context, const char *path)
{
    char there[PFI_MESSAGE_SIZE];
    if (snprintf(there, sizeof there, "%s", path) < (int)sizeof there &&
        correct_case(context, there) && strcmp(there, path) != 0)
        return pfi_fail(context, PF_ERROR_NOT_FOUND,
                        "%s: no such file, but there is %s, which differs only in letter case",
                        path, there);
    return pfi_fail(context, PF_ERROR_NOT_FOUND, "%s: no such file", path);
}

bool pfi_file_fail(pf_context *context, const char *path, int error)
{
    if (error == OUTSIDE && context->confinement)
        return pfi_fail(context, PF_ERROR_CONFINED,
                        "%s: this is outside the folder to which reading is confined", path);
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
    int error = pfi_hook_open(context, path, &file->handle, &file->size);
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
    if (pfi_hook_open(context, path, &file, &size))
        return false;
    hooks->file_close(hooks->user, file);
    return true;
}
