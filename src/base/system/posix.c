/* The system's files everywhere but on Windows. */
#include "base/system/calls.h"

#ifndef _WIN32

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

static void *handle_of(int descriptor)
{
    return (void *)(intptr_t)descriptor; /* NOLINT(performance-no-int-to-ptr) */
}

static int descriptor_of(void *handle)
{
    return (int)(intptr_t)handle;
}

int pfi_system_open(void *user, const char *path, void **file, uint64_t *size)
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
        *file = handle_of(descriptor);
        *size = (uint64_t)status.st_size;
    } else {
        close(descriptor);
    }
    return error;
}

int pfi_system_read(void *user, void *file, uint64_t offset, void *buffer, size_t size)
{
    (void)user;
    for (size_t done = 0; done < size;) {
        ssize_t count =
            pread(descriptor_of(file), (char *)buffer + done, size - done, (off_t)(offset + done));
        if (count > 0)
            done += (size_t)count;
        else if (!count || errno != EINTR)
            return count ? errno : EIO;
    }
    return 0;
}

void pfi_system_close(void *user, void *file)
{
    (void)user;
    close(descriptor_of(file));
}

int pfi_system_list(void *user, const char *folder, void (*visit)(void *, const char *),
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

int pfi_system_time(void *user, const char *path, int64_t *changed)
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

int pfi_system_real_path(const char *path, char real[PFI_PATH_ROOM])
{
    _Static_assert(PFI_PATH_ROOM >= PATH_MAX, "realpath writes up to PATH_MAX bytes");
    return realpath(path, real) ? 0 : errno;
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
    int descriptor = -1;
    for (int attempt = 0; !error && descriptor < 0; attempt++) {
        pfi_replacement_name_draft(file, attempt);
        descriptor = open(file->draft, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        error = descriptor < 0 && errno != EEXIST ? errno : 0;
    }
    if (!error && old)
        fchmod(descriptor, old->st_mode & 0777);
    file->handle = handle_of(descriptor);
    return error;
}

int pfi_replacement_write(const pfi_replacement *file, uint64_t offset, const void *data,
                          size_t size)
{
    if (lseek(descriptor_of(file->handle), (off_t)offset, SEEK_SET) < 0)
        return errno;
    return write_all(descriptor_of(file->handle), data, size);
}

int pfi_replacement_end(const pfi_replacement *file, bool keep)
{
    int error = keep && fsync(descriptor_of(file->handle)) ? errno : 0;
    if (close(descriptor_of(file->handle)) && keep && !error)
        error = errno;
    if (keep && !error && rename(file->draft, file->target))
        error = errno;
    if (!keep || error)
        unlink(file->draft);
    return error;
}

int pfi_system_write_in_place(const char *path, const void *data, size_t size)
{
    int descriptor = open(path, O_WRONLY | O_CLOEXEC);
    if (descriptor < 0)
        return errno;
    int error = write_all(descriptor, data, size);
    return close(descriptor) && !error ? errno : error;
}

int pfi_system_remove(void *user, const char *path)
{
    (void)user;
    return unlink(path) ? errno : 0;
}

int pfi_system_stream(const char *path, FILE **stream)
{
    *stream = fopen(path, "wb");
    return *stream ? 0 : errno;
}

void pfi_system_make_folder(const char *path)
{
    mkdir(path, 0700);
}

bool pfi_system_data_folder(char path[PFI_PATH_ROOM])
{
#ifdef __APPLE__
    const char *root = getenv("HOME");
    const char *rest = "/Library/Application Support";
#else
    const char *root = getenv("XDG_DATA_HOME");
    const char *rest = root && root[0] == '/' ? "" : "/.local/share";
    root = *rest ? getenv("HOME") : root;
#endif
    return root && *root && snprintf(path, PFI_PATH_ROOM, "%s%s", root, rest) < PFI_PATH_ROOM;
}

bool pfi_system_program(char path[PFI_PATH_ROOM])
{
#ifdef __APPLE__
    char started_as[PFI_PATH_ROOM];
    return !_NSGetExecutablePath(started_as, &(uint32_t){sizeof started_as}) &&
           !pfi_system_real_path(started_as, path);
#else
    return !pfi_system_real_path("/proc/self/exe", path);
#endif
}

#endif
