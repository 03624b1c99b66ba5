#include "probe.h"

#include "base/files.h"
#include "base/user_folder.h"

#include <errno.h>
#include <string.h>

#define FOLDER FOREIGN "/deep"
#define NAME FOREIGN ".txt"
#ifdef _WIN32
#define DEVICE "NUL"
#else
#define DEVICE "/dev/null"
#endif

static int write_text(const pf_context *context, const char *path, const char *text)
{
    return context->settings.file_write(NULL, path, text, strlen(text));
}

static bool has_text(pf_context *context, const char *path, const char *text)
{
    const pf_data *data = pf_data_load(context, path);
    bool same = data && data->size == strlen(text) && memcmp(data->bytes, text, data->size) == 0;
    pf_data_release(data);
    return same;
}

static int error_of_opening(const pf_context *context, const char *path)
{
    void *file;
    uint64_t size;
    int error = context->settings.file_open(NULL, path, &file, &size);
    if (!error)
        context->settings.file_close(NULL, file);
    return error;
}

static void count_name(void *count, const char *name)
{
    EXPECT(strcmp(name, NAME) == 0);
    ++*(int *)count;
}

static void live_one_life(pf_context *context, const char *folder)
{
    const pf_context_desc *hooks = &context->settings;
    char path[PFI_PATH_ROOM];
    snprintf(path, sizeof path, "%s/" NAME, folder);
    EXPECT(write_text(context, path, "early") == ENOENT);
    pfi_make_folders_for(path);
    EXPECT(write_text(context, path, "a longer text") == 0);
    EXPECT(write_text(context, path, "1\n2\r\n\x1a.") == 0);
    EXPECT(has_text(context, path, "1\n2\r\n\x1a."));

    int count = 0;
    int64_t changed = 0;
    EXPECT(hooks->file_list(NULL, folder, count_name, &count) == 0 && count == 1);
    EXPECT(hooks->file_list(NULL, path, count_name, &count) != 0);
    EXPECT(hooks->file_time(NULL, path, &changed) == 0 && changed > 0);
    EXPECT(error_of_opening(context, folder) == EISDIR);
    EXPECT(write_text(context, folder, "over a folder") == EISDIR);

    EXPECT(hooks->file_remove(NULL, path) == 0);
    EXPECT(hooks->file_remove(NULL, path) == ENOENT);
    EXPECT(hooks->file_time(NULL, path, &changed) == ENOENT);
    EXPECT(error_of_opening(context, path) == ENOENT);
}

/* Windows takes a path of over 259 letters only in a special form. */
static void try_a_long_path(pf_context *context)
{
    char folder[PFI_PATH_ROOM / 2];
    snprintf(folder, sizeof folder, "%0150d/%0150d/./%0150d", 1, 2, 3);
    live_one_life(context, folder);
}

static void try_to_give_up_a_replacement(pf_context *context)
{
    pfi_replacement file;
    char middle[3] = "";
    EXPECT(write_text(context, FOLDER "/" NAME, "old") == 0);
    EXPECT(pfi_replacement_begin(&file, FOLDER "/" NAME) == 0);
    EXPECT(pfi_replacement_write(&file, 0, "abcd", 4) == 0);
    EXPECT(pfi_replacement_write(&file, 2, "X", 1) == 0);
    EXPECT(pfi_replacement_read(&file, 1, middle, 2) == 0 && strcmp(middle, "bX") == 0);
    EXPECT(pfi_replacement_read(&file, 3, middle, 2) == EIO);
    /* The second draft takes another name. */
    EXPECT(write_text(context, FOLDER "/" NAME, "new") == 0);
    EXPECT(pfi_replacement_end(&file, false) == 0);
    EXPECT(has_text(context, FOLDER "/" NAME, "new"));
    int count = 0;
    EXPECT(context->settings.file_list(NULL, FOLDER, count_name, &count) == 0 && count == 1);
}

static void try_a_pack(pf_context *context)
{
    pf_pack_writer *writer = pf_pack_begin(context, &(pf_pack_desc){.path = FOREIGN "/a.pack"});
    pf_pack_add(writer, FOREIGN);
    EXPECT(pf_pack_finish(writer));
    EXPECT(has_text(context, FOREIGN "/a.pack/deep/" NAME, "new"));
#ifdef _WIN32
    EXPECT(has_text(context, FOREIGN "\\a.pack\\deep\\" NAME, "new"));
    pfi_arena arena = {.context = context};
    EXPECT(strcmp(pfi_path_resolve(&arena, "C:\\a\\b\\c.tmx", "../d.png"), "C:/a/d.png") == 0);
    EXPECT(strcmp(pfi_path_resolve(&arena, "\\\\pc\\a\\c.tmx", "d.png"), "//pc/a/d.png") == 0);
    pfi_arena_free(&arena);
    live_one_life(context, "with\\back\\slashes");
#endif
}

static void keep_quiet(void *user, pf_log_level level, const char *message)
{
    (void)user, (void)level, (void)message;
}

static void try_confinement(void)
{
    pf_context *context = pf_context_create(&(pf_context_desc){.log = keep_quiet});
    pfi_make_folders_for(FOLDER "/inner/" NAME);
    EXPECT(!write_text(context, FOLDER "/inner/" NAME, "in"));
    EXPECT(!write_text(context, FOLDER "/inner.txt", "out"));
    EXPECT(pf_context_confine(context, FOLDER "/inner"));
    EXPECT(has_text(context, FOLDER "/inner/" NAME, "in"));
    EXPECT(!pf_data_load(context, FOLDER "/inner/none/none.txt"));
    EXPECT(pf_context_error(context) == PF_ERROR_NOT_FOUND);
    EXPECT(!pf_data_load(context, FOLDER "/inner/../inner.txt"));
    EXPECT(pf_context_error(context) == PF_ERROR_CONFINED);
    pf_context_destroy(context);
}

void try_files(void)
{
    pf_context *context = pf_context_create(NULL);
    live_one_life(context, FOLDER);
    try_a_long_path(context);
    try_to_give_up_a_replacement(context);
    try_a_pack(context);
    try_confinement();
    EXPECT(error_of_opening(context, DEVICE) == ESPIPE);
    EXPECT(write_text(context, DEVICE, "gone") == 0);
    pf_context_destroy(context);
}
