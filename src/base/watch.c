#include "base/watch.h"

#include "base/confinement.h"
#include "base/files.h"

#include <stdio.h>

enum {
    FILES_PER_POLL = 1000, /* beyond that they take turns */
    /* Some disks keep times to the nearest two seconds, and a second save may leave the time as it
     * was. So for this many polls after a change, the bytes are compared too. */
    WARM_POLLS = 25,
    MOST_BYTES_COMPARED = 4 << 20
};

typedef struct watched_file {
    uint64_t time, bytes; /* hashes */
    int warm_polls;
} watched_file;

pf_watch *pf_watch_create(pf_context *context)
{
    pf_watch *watch = context ? pfi_alloc(context, 1, sizeof *watch) : NULL;
    if (watch) {
        watch->files.arena.context = context;
        watch->holders = 1;
    }
    return watch;
}

pf_watch *pfi_watch_retain(pf_watch *watch)
{
    if (watch)
        watch->holders++;
    return watch;
}

void pf_watch_destroy(pf_watch *watch)
{
    if (!watch || --watch->holders)
        return;
    pf_context *context = watch->files.arena.context;
    while (watch->begun)
        pf_watch_end(watch);
    pfi_names_free(&watch->files);
    pfi_free(context, watch);
}

void pf_watch_begin(pf_watch *watch)
{
    if (!watch || watch->begun++)
        return;
    watch->outer = watch->files.arena.context->watch;
    watch->files.arena.context->watch = watch;
}

void pf_watch_end(pf_watch *watch)
{
    if (!watch || !watch->begun || --watch->begun)
        return;
    pf_watch **link = &watch->files.arena.context->watch;
    while (*link != watch)
        link = &(*link)->outer;
    *link = watch->outer;
}

static uint64_t hash_time(const pf_context_desc *hooks, const char *path)
{
    int64_t time = 0;
    int error = hooks->file_time(hooks->user, path, &time);
    return pfi_hash_add((uint64_t)error, error ? 0 : (uint64_t)time);
}

static uint64_t hash_bytes(const pf_context *context, const char *path)
{
    const pf_context_desc *hooks = &context->settings;
    void *file;
    uint64_t size;
    if (pfi_hook_open(context, path, &file, &size))
        return 0;
    uint64_t hash = pfi_hash_add(0, size);
    char bytes[16384];
    for (uint64_t at = 0; at < size && size <= MOST_BYTES_COMPARED; at += sizeof bytes) {
        size_t count = size - at < sizeof bytes ? (size_t)(size - at) : sizeof bytes;
        if (!hooks->file_read(hooks->user, file, at, bytes, count))
            hash = pfi_hash_bytes(hash, bytes, count);
    }
    hooks->file_close(hooks->user, file);
    return hash;
}

void pfi_watch_note_file(pf_context *context, const char *path)
{
    if (!context->watch || !context->settings.file_time || pfi_pack_prefix(path, 0) ||
        !pfi_may_read(context, path))
        return;
    for (pf_watch *watch = context->watch; watch; watch = watch->outer) {
        if (pfi_names_find(&watch->files, path))
            continue;
        watched_file *file = pfi_arena_alloc(&watch->files.arena, 1, sizeof *file);
        if (file && pfi_names_add(&watch->files, path, file))
            file->time = hash_time(&context->settings, path);
    }
}

void pfi_watch_note_error(const pf_context *context, const char *message)
{
    for (pf_watch *watch = context->watch; watch; watch = watch->outer)
        if (!*watch->error)
            snprintf(watch->error, sizeof watch->error, "%s", message);
}

/* Since it was last looked at. */
static bool has_changed(const pf_context *context, const char *path, watched_file *file)
{
    watched_file before = *file;
    file->time = hash_time(&context->settings, path);
    if (file->time != before.time)
        file->warm_polls = WARM_POLLS;
    if (file->warm_polls) {
        file->warm_polls--;
        file->bytes = hash_bytes(context, path);
    }
    return file->time != before.time || file->bytes != before.bytes;
}

bool pf_watch_poll(pf_watch *watch)
{
    if (!pfi_watch_has_files(watch))
        return false;
    size_t count = watch->files.entries.count;
    bool changing = false;
    for (size_t turn = 0; turn < count; turn++) {
        const pfi_named *entry =
            &watch->files.entries.items[(watch->next_to_look_at + turn) % count];
        watched_file *file = (watched_file *)entry->thing;
        if (turn < FILES_PER_POLL || file->warm_polls)
            changing |= has_changed(watch->files.arena.context, entry->name, file);
    }
    watch->next_to_look_at = (watch->next_to_look_at + FILES_PER_POLL) % count;
    bool settled = watch->changed && !changing;
    watch->changed = changing;
    if (settled) {
        watch->edition++;
        *watch->error = '\0';
    }
    return settled;
}

uint64_t pfi_watch_edition(pf_watch *watch, uint64_t round)
{
    if (watch->round != round)
        pf_watch_poll(watch);
    watch->round = round;
    return watch->edition;
}

const char *pf_watch_error(const pf_watch *watch)
{
    return watch ? watch->error : "";
}
