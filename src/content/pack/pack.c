#include "content/pack/pack.h"

#include "base/files.h"
#include "content/pack/assets.h"
#include "content/pack/decode.h"
#include "content/pack/tree.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>

void pfi_pack_report_damage(const pfi_pack *pack, const char *format, ...)
{
    char cause[PFI_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    pfi_report(pack->context, PF_ERROR_FORMAT, "%s: the pack is damaged: %s", pack->path, cause);
}

const char *pfi_pack_path(const pfi_pack *pack, pfi_arena *arena, const char *name, size_t length)
{
    size_t start = strlen(pack->path) + 1;
    char *path = pfi_arena_alloc(arena, start + length + 1, 1);
    if (!path)
        return NULL;
    memcpy(path, pack->path, start);
    path[start - 1] = '/';
    memcpy(path + start, name, length);
    return strstr(path + start, "://") ? path + start : path;
}

static bool read_header(const pfi_file *file, pfi_pack_header *header)
{
    pf_context *context = file->context;
    uint8_t bytes[PFI_HEADER_SIZE] = {0};
    size_t size = file->size < sizeof bytes ? (size_t)file->size : sizeof bytes;
    if (!pfi_file_read(file, 0, bytes, size))
        return false;
    if (!size || memcmp(bytes, PFI_PACK_MAGIC, size < 8 ? size : 8) != 0)
        return pfi_fail(context, PF_ERROR_FORMAT, "%s: %s", file->path,
                        size ? "not a Playfield pack" : "the file is empty");
    if (size < sizeof bytes)
        return pfi_fail(context, PF_ERROR_FORMAT, "%s: the pack is cut short within its header",
                        file->path);
    if (!pfi_header_read(bytes, header) || !header->version)
        return pfi_fail(context, PF_ERROR_FORMAT,
                        "%s: the pack is damaged: its header fails its checksum", file->path);
    if (header->version > PFI_PACK_VERSION)
        return pfi_fail(context, PF_ERROR_FORMAT,
                        "%s: the pack is of version %lu, and this Playfield reads up to %d",
                        file->path, (unsigned long)header->version, PFI_PACK_VERSION);
    if (header->size != file->size)
        return pfi_fail(context, PF_ERROR_FORMAT, "%s: the pack %s: it has %llu bytes, not %llu",
                        file->path, file->size < header->size ? "is cut short" : "is damaged",
                        (unsigned long long)file->size, (unsigned long long)header->size);
    return true;
}

static pfi_pack *find_open(const pfi_file *file, const pfi_pack_header *header)
{
    pfi_pack *pack = file->context->packs ? file->context->packs->first : NULL;
    while (pack && (pack->header.digest != header->digest || strcmp(pack->path, file->path) != 0))
        pack = pack->next;
    return pack;
}

/* Takes over the file, even on failure. */
static pfi_pack *create(const pfi_file *file, const pfi_pack_header *header)
{
    pf_context *context = file->context;
    pfi_pack *pack = pfi_alloc(context, 1, sizeof *pack);
    if (!pack || !pfi_cache_begin(context)) {
        pfi_free(context, pack);
        pfi_file_close(file);
        return NULL;
    }
    *pack = (pfi_pack){.context = context,
                       .holders = 1,
                       .next = context->packs->first,
                       .arena.context = context,
                       .file = file->handle,
                       .header = *header,
                       .pages = {.pack = pack, .type = &pfi_page_type}};
    context->packs->first = pack;
    pack->path = pfi_arena_string(&pack->arena, file->path);
    if (pack->path &&
        pfi_decode_piece(pack, header->root, &pack->arena, &pfi_root_schema, &pack->root))
        return pack;
    pfi_pack_release(pack);
    return NULL;
}

/* A folder may have a pack's name, so a path that is no file is no failure. */
static bool open_file(pf_context *context, const char *path, pfi_pack **pack)
{
    pfi_file file = {.context = context, .path = path};
    int error = pfi_hook_open(context, path, &file.handle, &file.size);
    if (error)
        return error == ENOENT || error == ENOTDIR || error == EISDIR ||
               pfi_file_fail(context, path, error);
    pfi_pack_header header;
    bool sound = read_header(&file, &header);
    pfi_pack *known = sound ? find_open(&file, &header) : NULL;
    if (!sound || known)
        pfi_file_close(&file);
    *pack = known ? pfi_pack_retain(known) : sound ? create(&file, &header) : NULL;
    return *pack;
}

bool pfi_pack_open(pf_context *context, const char *path, pfi_pack **pack, const char **name)
{
    *pack = NULL;
    for (size_t length = 0; !*pack && (length = pfi_pack_prefix(path, length));) {
        char *prefix = pfi_copy_string(context, path);
        if (!prefix)
            return false;
        prefix[length] = '\0';
        bool sound = open_file(context, prefix, pack);
        pfi_free(context, prefix);
        if (!sound)
            return false;
        *name = path + length + pfi_is_separator(path[length]);
    }
    return true;
}

pfi_pack *pfi_pack_retain(pfi_pack *pack)
{
    pack->holders++;
    return pack;
}

void pfi_pack_release(pfi_pack *pack)
{
    if (!pack || --pack->holders)
        return;
    pf_context *context = pack->context;
    pfi_rack_free(&pack->pages);
    pfi_shared_free(pack);
    pfi_pack **link = &context->packs->first;
    while (*link != pack)
        link = &(*link)->next;
    *link = pack->next;
    if (!context->packs->first)
        pfi_cache_end(context);
    context->settings.file_close(context->settings.user, pack->file);
    pfi_arena_free(&pack->arena);
    pfi_free(context, pack);
}
