#include "folders.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <direct.h>
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#else
#include <dirent.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

static bool is_own_entry(const char *name)
{
    return strcmp(name, ".") == 0 || strcmp(name, "..") == 0;
}

#ifdef _WIN32

bool is_separator(char character)
{
    return character == '/' || character == '\\';
}

int make_folder(const char *path)
{
    return _mkdir(path) ? errno : 0;
}

int remove_folder(const char *path)
{
    return _rmdir(path) ? errno : 0;
}

int check_folder_is_empty(const char *path)
{
    char pattern[_MAX_PATH];
    if (snprintf(pattern, sizeof pattern, "%s/*", path) >= (int)sizeof pattern)
        return ENAMETOOLONG;
    struct _finddata_t entry;
    intptr_t search = _findfirst(pattern, &entry);
    if (search == -1)
        return errno;
    bool found = true;
    while (found && is_own_entry(entry.name))
        found = _findnext(search, &entry) == 0;
    _findclose(search);
    return found ? ENOTEMPTY : 0;
}

char *full_path(const char *path)
{
    return _fullpath(NULL, path, 0);
}

/* The C library that MinGW links refuses fopen's "x". */
FILE *create_file(const char *path)
{
    int descriptor = _open(path, _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    return descriptor < 0 ? NULL : _fdopen(descriptor, "wb");
}

#else

bool is_separator(char character)
{
    return character == '/';
}

int make_folder(const char *path)
{
    return mkdir(path, 0777) ? errno : 0;
}

int remove_folder(const char *path)
{
    return rmdir(path) ? errno : 0;
}

int check_folder_is_empty(const char *path)
{
    DIR *entries = opendir(path);
    if (!entries)
        return errno;
    const struct dirent *entry = readdir(entries);
    while (entry && is_own_entry(entry->d_name))
        entry = readdir(entries);
    int error = entry ? ENOTEMPTY : 0;
    closedir(entries);
    return error;
}

char *full_path(const char *path)
{
    return realpath(path, NULL);
}

FILE *create_file(const char *path)
{
    return fopen(path, "wbx");
}

#endif
