#include "game/saves/errands.h"

#include "base/files.h"
#include "game/saves/save_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

/* The prefix keeps a slot from being a device, as "con" is on Windows. */
#define PREFIX "slot-"
#define SUFFIX ".save"

enum {
    LONGEST_SLOT = 64
};

/* The first byte of an outcome. A failure's cause follows it, or what was brought. */
enum {
    DONE = '+',
    MISSING = '-',
    FAILED = '!'
};

typedef struct slot_name {
    char text[LONGEST_SLOT + 1];
} slot_name;

typedef struct slot_names {
    pfi_wire_out *out;
    PFI_ARRAY(slot_name) all;
} slot_names;

bool pfi_slot_name_is_sound(const char *name, size_t length)
{
    return length >= 1 && length <= LONGEST_SLOT &&
           strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_") >= length;
}

/* Appends a file's bytes. Each of these gives 0 or an errno value. */
static int read_file(const char *path, bool only_find, pfi_wire_out *out)
{
    const pf_context_desc *hooks = &out->context->settings;
    void *file;
    uint64_t size;
    int error = hooks->file_open(hooks->user, path, &file, &size);
    if (error)
        return error;
    size = only_find ? 0 : size;
    if (size > hooks->max_file_bytes || size > SIZE_MAX / 2)
        error = EFBIG;
    else if (!PFI_RESERVE(out->context, out->bytes, out->bytes.count + (size_t)size + 1))
        error = ENOMEM;
    else if (size)
        error = hooks->file_read(hooks->user, file, 0, out->bytes.items + out->bytes.count,
                                 (size_t)size);
    out->bytes.count += error ? 0 : (size_t)size;
    hooks->file_close(hooks->user, file);
    return error;
}

static int write_file(const pf_context_desc *hooks, const pfi_errand *errand)
{
    if (errand->bytes.left > hooks->max_file_bytes)
        return EFBIG;
    if (hooks->file_write == pfi_system_write)
        pfi_make_folders_for(errand->path);
    return hooks->file_write(hooks->user, errand->path, errand->bytes.at, errand->bytes.left);
}

static void note_name(void *visitor, const char *file)
{
    slot_names *names = visitor;
    size_t length = strlen(file) - strlen(PREFIX SUFFIX);
    if (strlen(file) < strlen(PREFIX SUFFIX) || strncmp(file, PREFIX, strlen(PREFIX)) != 0)
        return;
    file += strlen(PREFIX);
    if (strcmp(file + length, SUFFIX) != 0 || !pfi_slot_name_is_sound(file, length))
        return;
    slot_name name = {0};
    memcpy(name.text, file, length);
    names->out->failed |= !PFI_PUSH(names->out->context, names->all, name);
}

static int by_text(const void *a, const void *b)
{
    return strcmp(a, b);
}

static void list_slot(const pfi_errand *errand, const char *name, pfi_wire_out *out)
{
    char path[sizeof errand->path + sizeof(slot_name) + sizeof PREFIX SUFFIX];
    snprintf(path, sizeof path, "%s/" PREFIX "%s" SUFFIX, errand->path, name);
    pfi_wire_out bytes = {.context = out->context};
    pfi_save_file file = {0};
    int error = read_file(path, false, &bytes);
    const char *fault = error ? strerror(error)
                              : pfi_save_file_read(pfi_wire_written(&bytes), false,
                                                   errand->game->settings.save_version, &file);
    pfi_wire_put_string(out, name);
    pfi_wire_put_string(out, fault ? "" : file.label);
    pfi_wire_put_string(out, fault ? fault : "");
    pfi_free(bytes.context, bytes.bytes.items);
}

static int list_slots(const pfi_errand *errand, pfi_wire_out *out)
{
    const pf_context_desc *hooks = &out->context->settings;
    slot_names names = {.out = out};
    int error =
        hooks->file_list ? hooks->file_list(hooks->user, errand->path, note_name, &names) : ENOSYS;
    if (names.all.count)
        qsort(names.all.items, names.all.count, sizeof *names.all.items, by_text);
    for (size_t i = 0; !error && i < names.all.count; i++)
        list_slot(errand, names.all.items[i].text, out);
    pfi_free(out->context, names.all.items);
    return error;
}

static int carry_out(const pfi_errand *errand, pfi_wire_out *out)
{
    const pf_context_desc *hooks = &out->context->settings;
    if (!errand->has_folder)
        return errand->kind == PFI_ERRAND_WRITE && errand->game->settings.headless ? 0 : ENOENT;
    switch (errand->kind) {
    case PFI_ERRAND_WRITE:
        return write_file(hooks, errand);
    case PFI_ERRAND_DELETE:
        return hooks->file_remove ? hooks->file_remove(hooks->user, errand->path) : ENOSYS;
    case PFI_ERRAND_LIST:
        return list_slots(errand, out);
    default:
        return read_file(errand->path, errand->kind == PFI_ERRAND_FIND, out);
    }
}

static bool find_outcome(pf_context *context, const void *source, pfi_value *outcome)
{
    const pfi_errand *errand = source;
    pfi_wire_out out = {.context = context};
    pfi_wire_put_raw(&out, &(char){DONE}, 1);
    int error = out.failed ? 0 : carry_out(errand, &out);
    if (error) {
        bool missing = error == ENOENT && errand->kind != PFI_ERRAND_WRITE;
        const char *cause = missing ? "" : strerror(error);
        out.bytes.count = 0;
        pfi_wire_put_raw(&out, &(char){missing ? MISSING : FAILED}, 1);
        pfi_wire_put_raw(&out, cause, strlen(cause));
    }
    pfi_wire_put_raw(&out, "", 1);
    if (out.failed)
        pfi_free(context, out.bytes.items);
    else
        *outcome = (pfi_value){(char *)out.bytes.items, out.bytes.count - 1};
    return !out.failed;
}

static void find_path(pfi_errand *errand)
{
    const pf_game_desc *settings = &errand->game->settings;
    char own[PFI_PATH_ROOM];
    const char *folder = settings->saves;
    if (!folder && !settings->headless && pfi_user_folder(settings->title, own))
        folder = own;
    const char *file = errand->kind == PFI_ERRAND_LIST ? ""
                       : errand->slot                  ? "/" PREFIX
                                                       : "/options";
    int length = snprintf(errand->path, sizeof errand->path, "%s%s%s%s",
                          folder && *folder ? folder : "(no folder for saves)", file,
                          errand->slot ? errand->slot : "", *file ? SUFFIX : "");
    errand->has_folder = folder && *folder && length < (int)sizeof errand->path;
}

bool pfi_errand_run(pf_game *game, pfi_errand *errand)
{
    static const char *const verbs[] = {"read", "find", "write", "delete", "list"};
    char name[LONGEST_SLOT + 16];
    snprintf(name, sizeof name, "%s:%s", verbs[errand->kind], errand->slot ? errand->slot : "");
    errand->game = game;
    find_path(errand);
    if (!pfi_replay_read_value(game, name, find_outcome, errand, &errand->outcome))
        return false;
    const char *outcome = errand->outcome.size ? errand->outcome.bytes : "-";
    errand->missing = outcome[0] == MISSING;
    errand->bytes = (pfi_wire_in){.at = (const uint8_t *)outcome + 1,
                                  .left = outcome[0] == DONE ? errand->outcome.size - 1 : 0};
    return outcome[0] != FAILED ||
           pfi_fail(game->context, PF_ERROR_IO, "%s: %s", errand->path, outcome + 1);
}

void pfi_errand_free(const pfi_errand *errand)
{
    pfi_free(errand->game->context, errand->outcome.bytes);
}
