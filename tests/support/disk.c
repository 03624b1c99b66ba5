#include "support/disk.h"

#include "support/scratch.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct stored {
    char path[256];
    char *bytes; /* NULL once it is removed */
    size_t size;
    int64_t changed;
} stored;

disk_meter disk;
static stored files[256];
static int count, filled;
static int64_t writes;

static stored *find(const char *path)
{
    for (int i = 0; i < count; i++)
        if (files[i].bytes && !strcmp(files[i].path, path))
            return &files[i];
    return NULL;
}

void disk_put(const char *path, const void *bytes, size_t size)
{
    stored *file = find(path);
    if (!file) {
        assert_true(count < COUNT(files));
        file = &files[count++];
        snprintf(file->path, sizeof file->path, "%s", path);
    }
    char *copy = calloc(size + 1, 1);
    assert_non_null(copy);
    if (copy && size)
        memcpy(copy, bytes, size);
    free(file->bytes);
    file->bytes = copy;
    file->size = size;
    file->changed = ++writes;
}

pf_bytes disk_get(const char *path)
{
    const stored *file = find(path);
    return file ? (pf_bytes){file->bytes, file->size} : (pf_bytes){0};
}

void disk_fill(const char *folder)
{
    DIR *entries = opendir(folder);
    assert_non_null(entries);
    for (const struct dirent *entry; entries && (entry = readdir(entries));) {
        static char path[4096], bytes[1 << 16];
        snprintf(path, sizeof path, "%s%s", folder, entry->d_name);
        if (entry->d_name[0] != '.')
            disk_put(entry->d_name, bytes, read_bytes(path, bytes, sizeof bytes));
    }
    if (entries)
        closedir(entries);
    disk_keep();
}

void disk_keep(void)
{
    filled = count;
}

void disk_tidy(void)
{
    while (count > filled) {
        free(files[--count].bytes);
        files[count].bytes = NULL;
    }
}

void disk_clear(void)
{
    filled = 0;
    disk_tidy();
    disk = (disk_meter){0};
}

static bool fails(void)
{
    return ++disk.calls == disk.fail_at;
}

static int open_file(void *user, const char *path, void **file, uint64_t *size)
{
    (void)user;
    stored *found = find(path);
    if (fails())
        return EIO;
    if (!found)
        return ENOENT;
    *file = found;
    *size = found->size;
    disk.open_files++;
    return 0;
}

static int read_file(void *user, void *file, uint64_t offset, void *buffer, size_t size)
{
    (void)user;
    const stored *from = file;
    if (fails() || offset > from->size || size > from->size - offset)
        return EIO;
    memcpy(buffer, from->bytes + offset, size);
    return 0;
}

static void close_file(void *user, void *file)
{
    (void)user, (void)file;
    disk.open_files--;
}

static int list_folder(void *user, const char *folder, void (*visit)(void *, const char *),
                       void *visitor)
{
    (void)user;
    if (fails())
        return EIO;
    size_t length = strcmp(folder, ".") != 0 ? strlen(folder) : 0;
    int error = ENOENT;
    for (int i = 0; i < count; i++) {
        const char *path = files[i].path;
        if (!files[i].bytes || strncmp(path, folder, length) != 0 ||
            (length && path[length] != '/') || strchr(path + length + !!length, '/'))
            continue;
        visit(visitor, path + length + !!length);
        error = 0;
    }
    return error;
}

static int time_of_file(void *user, const char *path, int64_t *changed)
{
    (void)user;
    const stored *file = find(path);
    if (fails())
        return EIO;
    *changed = file ? file->changed : 0;
    return file ? 0 : ENOENT;
}

static int write_file(void *user, const char *path, const void *data, size_t size)
{
    (void)user;
    if (fails())
        return ENOSPC;
    disk_put(path, data, size);
    return 0;
}

static int remove_file(void *user, const char *path)
{
    (void)user;
    stored *file = find(path);
    if (fails())
        return EIO;
    if (!file)
        return ENOENT;
    free(file->bytes);
    file->bytes = NULL;
    file->size = 0;
    return 0;
}

pf_context_desc disk_hooks(void)
{
    return (pf_context_desc){.file_open = open_file,
                             .file_read = read_file,
                             .file_close = close_file,
                             .file_list = list_folder,
                             .file_time = time_of_file,
                             .file_write = write_file,
                             .file_remove = remove_file};
}
