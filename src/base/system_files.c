#include "base/system_files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static int open_file(void *user, const char *path, void **file, uint64_t *size)
{
    (void)user;
    /* Without O_NONBLOCK, opening a pipe would wait for a writer. */
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return errno;
    struct stat status;
    int error = fstat(descriptor, &status) ? errno
                : S_ISDIR(status.st_mode)  ? EISDIR
                : !S_ISREG(status.st_mode) ? ESPIPE
                                           : 0;
    if (!error) {
        *file = (void *)(intptr_t)descriptor; /* NOLINT(performance-no-int-to-ptr) */
        *size = (uint64_t)status.st_size;
    } else {
        close(descriptor);
    }
    return error;
}

/* It keeps no position, so several threads can read one file. */
static int read_at(int descriptor, uint64_t offset, char *buffer, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t count = pread(descriptor, buffer + done, size - done, (off_t)(offset + done));
        if (count > 0)
            done += (size_t)count;
        else if (!count || errno != EINTR)
            return count ? errno : EIO;
    }
    return 0;
}

static int read_file(void *user, void *file, uint64_t offset, void *buffer, size_t size)
{
    (void)user;
    return read_at((int)(intptr_t)file, offset, buffer, size);
}

static void close_file(void *user, void *file)
{
    (void)user;
    close((int)(intptr_t)file);
}

static int list_folder(void *user, const char *folder, void (*visit)(void *, const char *),
                       void *visitor)
{
    (void)user;
    DIR *entries = opendir(folder);
    if (!entries)
        return errno;
    for (const struct dirent *entry; (entry = readdir(entries));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            visit(visitor, entry->d_name);
    closedir(entries);
    return 0;
}

static int time_file(void *user, const char *path, int64_t *changed)
{
    (void)user;
    struct stat status;
    if (stat(path, &status))
        return errno;
#ifdef __APPLE__
    struct timespec time = status.st_mtimespec;
#else
    struct timespec time = status.st_mtim;
#endif
    *changed = (int64_t)time.tv_sec * 1000000000 + time.tv_nsec;
    return 0;
}

static int write_all(int descriptor, const char *data, size_t size)
{
    while (size) {
        ssize_t written = write(descriptor, data, size);
        if (written >= 0) {
            data += written;
            size -= (size_t)written;
        } else if (errno != EINTR) {
            return errno;
        }
    }
    return 0;
}

static int find_target(pfi_replacement *file, const char *path, const struct stat *old)
{
    char real[PATH_MAX];
    if (old && !S_ISREG(old->st_mode))
        return S_ISDIR(old->st_mode) ? EISDIR : ESPIPE;
    /* A link stays, and the file that it leads to is replaced. */
    if (old && (access(path, W_OK) || !realpath(path, real)))
        return errno;
    int length = snprintf(file->target, sizeof file->target, "%s", old ? real : path);
    return length < (int)sizeof file->target ? 0 : ENAMETOOLONG;
}

int pfi_replacement_begin(pfi_replacement *file, const char *path)
{
    struct stat status;
    const struct stat *old = stat(path, &status) ? NULL : &status;
    int error = find_target(file, path, old);
    file->descriptor = -1;
    for (int attempt = 0; !error && file->descriptor < 0; attempt++) {
        snprintf(file->draft, sizeof file->draft, "%s.%d.part", file->target, attempt);
        file->descriptor = open(file->draft, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        error = file->descriptor < 0 && errno != EEXIST ? errno : 0;
    }
    if (!error && old)
        fchmod(file->descriptor, old->st_mode & 0777);
    return error;
}

int pfi_replacement_write(const pfi_replacement *file, uint64_t offset, const void *data,
                          size_t size)
{
    if (lseek(file->descriptor, (off_t)offset, SEEK_SET) < 0)
        return errno;
    return write_all(file->descriptor, data, size);
}

int pfi_replacement_read(const pfi_replacement *file, uint64_t offset, void *buffer, size_t size)
{
    return read_at(file->descriptor, offset, buffer, size);
}

int pfi_replacement_end(const pfi_replacement *file, bool keep)
{
    int error = keep && fsync(file->descriptor) ? errno : 0;
    if (close(file->descriptor) && keep && !error)
        error = errno;
    if (keep && !error && rename(file->draft, file->target))
        error = errno;
    if (!keep || error)
        unlink(file->draft);
    return error;
}

static int write_in_place(const char *path, const void *data, size_t size)
{
    int descriptor = open(path, O_WRONLY | O_CLOEXEC);
    if (descriptor < 0)
        return errno;
    int error = write_all(descriptor, data, size);
    return close(descriptor) && !error ? errno : error;
}

int pfi_system_write(void *user, const char *path, const void *data, size_t size)
{
    (void)user;
    pfi_replacement file;
    int error = pfi_replacement_begin(&file, path);
    if (error)
        return error == ESPIPE ? write_in_place(path, data, size) : error;
    error = write_all(file.descriptor, data, size);
    int ending = pfi_replacement_end(&file, !error);
    return error ? error : ending;
}

static int remove_file(void *user, const char *path)
{
    (void)user;
    return unlink(path) ? errno : 0;
}

void pfi_use_system_files(pf_context_desc *settings)
{
    if (!settings->file_write && !settings->file_remove)
        settings->file_remove = remove_file;
    if (!settings->file_write)
        settings->file_write = pfi_system_write;
    if (settings->file_open)
        return;
    settings->file_open = open_file;
    settings->file_read = read_file;
    settings->file_close = close_file;
    settings->file_read_is_thread_safe = true;
    if (!settings->file_list)
        settings->file_list = list_folder;
    if (!settings->file_time)
        settings->file_time = time_file;
}
