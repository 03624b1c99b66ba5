/* The system's files on Windows, whose narrow calls do not take UTF-8. */
#include "base/system/calls.h"

#ifdef _WIN32

#include "base/paths.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <errno.h>
#include <string.h>

/* As on other systems, a file that is open can still be saved over by an editor, or removed. */
#define SHARED (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

enum {
    MOST_AT_ONCE = 1 << 30, /* bytes */
    PREFIX_ROOM = 8,
    LONGEST_PLAIN_PATH = MAX_PATH - 13 /* a folder must leave room for a short name */
};

typedef struct wide_path {
    wchar_t *text; /* somewhere in the room */
    wchar_t room[PREFIX_ROOM + PFI_PATH_ROOM];
} wide_path;

static int last_error(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_PATHNAME:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
        return ENOENT;
    case ERROR_DIRECTORY:
        return ENOTDIR;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EACCES;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_FILENAME_EXCED_RANGE:
    case ERROR_INSUFFICIENT_BUFFER:
        return ENAMETOOLONG;
    case ERROR_NO_UNICODE_TRANSLATION:
        return EILSEQ;
    case ERROR_TOO_MANY_OPEN_FILES:
        return EMFILE;
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_OUTOFMEMORY:
        return ENOMEM;
    default:
        return EIO;
    }
}

/* A long path is refused unless it is whole, and starts with \\?\ or, for a share, \\?\UNC\. */
static int widen(const char *path, wide_path *wide)
{
    wchar_t given[PFI_PATH_ROOM];
    wchar_t *full = wide->text = wide->room + PREFIX_ROOM;
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, given, PFI_PATH_ROOM))
        return last_error();
    DWORD length = GetFullPathNameW(given, PFI_PATH_ROOM, full, NULL);
    if (!length || length >= PFI_PATH_ROOM)
        return length ? ENAMETOOLONG : ENOENT;
    if (length <= LONGEST_PLAIN_PATH || full[2] == L'?')
        return 0;
    bool on_share = full[0] == L'\\';
    const wchar_t *prefix = on_share ? L"\\\\?\\UNC" : L"\\\\?\\";
    wide->text = full + on_share - wcslen(prefix);
    memcpy(wide->text, prefix, wcslen(prefix) * sizeof *prefix);
    return 0;
}

static bool narrow(const wchar_t *wide, char text[PFI_PATH_ROOM])
{
    return WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, PFI_PATH_ROOM, NULL, NULL);
}

static int create_file(const char *path, DWORD access, DWORD disposition, HANDLE *file)
{
    wide_path wide;
    int error = widen(path, &wide);
    if (error)
        return error;
    *file = CreateFileW(wide.text, access, SHARED, NULL, disposition, FILE_ATTRIBUTE_NORMAL, NULL);
    if (*file != INVALID_HANDLE_VALUE)
        return 0;
    error = last_error();
    DWORD attributes = GetFileAttributesW(wide.text);
    bool is_folder = attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_DIRECTORY;
    return is_folder ? EISDIR : error;
}

static int open_regular(const char *path, DWORD access, HANDLE *file)
{
    int error = create_file(path, access, OPEN_EXISTING, file);
    if (error || GetFileType(*file) == FILE_TYPE_DISK)
        return error;
    CloseHandle(*file);
    return ESPIPE;
}

int pfi_system_open(void *user, const char *path, void **file, uint64_t *size)
{
    (void)user;
    int error = open_regular(path, GENERIC_READ, file);
    if (error)
        return error;
    LARGE_INTEGER bytes;
    if (GetFileSizeEx(*file, &bytes)) {
        *size = (uint64_t)bytes.QuadPart;
        return 0;
    }
    error = last_error();
    CloseHandle(*file);
    return error;
}

static OVERLAPPED place_of(uint64_t offset)
{
    OVERLAPPED place = {0};
    place.Offset = (DWORD)offset;
    place.OffsetHigh = (DWORD)(offset >> 32);
    return place;
}

static DWORD portion_of(size_t size)
{
    return size < MOST_AT_ONCE ? (DWORD)size : MOST_AT_ONCE;
}

int pfi_system_read(void *user, void *file, uint64_t offset, void *buffer, size_t size)
{
    (void)user;
    DWORD count;
    for (size_t done = 0; done < size; done += count) {
        OVERLAPPED place = place_of(offset + done);
        if (!ReadFile(file, (char *)buffer + done, portion_of(size - done), &count, &place))
            return last_error();
        if (!count)
            return EIO;
    }
    return 0;
}

static int write_at(HANDLE file, uint64_t offset, const char *data, size_t size)
{
    DWORD count;
    for (size_t done = 0; done < size; done += count) {
        OVERLAPPED place = place_of(offset + done);
        if (!WriteFile(file, data + done, portion_of(size - done), &count, &place))
            return last_error();
    }
    return 0;
}

void pfi_system_close(void *user, void *file)
{
    (void)user;
    CloseHandle(file);
}

int pfi_system_list(void *user, const char *folder, void (*visit)(void *, const char *),
                    void *visitor)
{
    (void)user;
    char text[PFI_PATH_ROOM];
    if (snprintf(text, sizeof text, "%s/*", folder) >= (int)sizeof text)
        return ENAMETOOLONG;
    wide_path pattern;
    int error = *folder ? widen(text, &pattern) : ENOENT;
    if (error)
        return error;
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(pattern.text, &entry);
    if (search == INVALID_HANDLE_VALUE)
        return last_error();
    do {
        if (narrow(entry.cFileName, text) && strcmp(text, ".") != 0 && strcmp(text, "..") != 0)
            visit(visitor, text);
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return 0;
}

int pfi_system_time(void *user, const char *path, int64_t *changed)
{
    (void)user;
    wide_path wide;
    WIN32_FILE_ATTRIBUTE_DATA status;
    int error = widen(path, &wide);
    if (error)
        return error;
    if (!GetFileAttributesExW(wide.text, GetFileExInfoStandard, &status))
        return last_error();
    FILETIME time = status.ftLastWriteTime;
    *changed = (int64_t)((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime);
    return 0;
}

int pfi_system_remove(void *user, const char *path)
{
    (void)user;
    wide_path wide;
    int error = widen(path, &wide);
    return error || DeleteFileW(wide.text) ? error : last_error();
}

int pfi_system_real_path(const char *path, char real[PFI_PATH_ROOM])
{
    wide_path wide;
    int error = widen(path, &wide);
    if (error)
        return error;
    HANDLE file =
        CreateFileW(wide.text, 0, SHARED, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return last_error();
    DWORD length = GetFinalPathNameByHandleW(file, wide.room, PFI_PATH_ROOM, 0);
    CloseHandle(file);
    if (!length || length >= PFI_PATH_ROOM || !narrow(wide.room, real))
        return length ? ENAMETOOLONG : EIO;
    pfi_path_use_slashes(real);
    return 0;
}

static int find_target(pfi_replacement *file, const char *path)
{
    if (snprintf(file->target, sizeof file->target, "%s", path) >= (int)sizeof file->target)
        return ENAMETOOLONG;
    HANDLE old;
    int error = open_regular(path, GENERIC_WRITE, &old);
    if (error)
        return error == ENOENT ? 0 : error;
    /* A link stays, and the file that it leads to is replaced. Some drives cannot tell. */
    wchar_t real[PFI_PATH_ROOM];
    DWORD length = GetFinalPathNameByHandleW(old, real, PFI_PATH_ROOM, 0);
    CloseHandle(old);
    return length && (length >= PFI_PATH_ROOM || !narrow(real, file->target)) ? ENAMETOOLONG : 0;
}

int pfi_replacement_begin(pfi_replacement *file, const char *path)
{
    int error = find_target(file, path);
    if (error)
        return error;
    int attempt = 0;
    do {
        pfi_replacement_name_draft(file, attempt++);
        error = create_file(file->draft, GENERIC_READ | GENERIC_WRITE, CREATE_NEW, &file->handle);
    } while (error == EEXIST || error == EISDIR);
    return error;
}

int pfi_replacement_write(const pfi_replacement *file, uint64_t offset, const void *data,
                          size_t size)
{
    return write_at(file->handle, offset, data, size);
}

static int move_over(const char *from, const char *to)
{
    wide_path source, target;
    int error = widen(from, &source);
    error = error ? error : widen(to, &target);
    DWORD how = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    return error || MoveFileExW(source.text, target.text, how) ? error : last_error();
}

int pfi_replacement_end(const pfi_replacement *file, bool keep)
{
    int error = keep && !FlushFileBuffers(file->handle) ? last_error() : 0;
    CloseHandle(file->handle);
    if (keep && !error)
        error = move_over(file->draft, file->target);
    if (!keep || error)
        pfi_system_remove(NULL, file->draft);
    return error;
}

int pfi_system_write_in_place(const char *path, const void *data, size_t size)
{
    HANDLE file;
    int error = create_file(path, GENERIC_WRITE, OPEN_EXISTING, &file);
    if (error)
        return error;
    error = write_at(file, 0, data, size);
    CloseHandle(file);
    return error;
}

int pfi_system_stream(const char *path, FILE **stream)
{
    wide_path wide;
    int error = widen(path, &wide);
    *stream = error ? NULL : _wfopen(wide.text, L"wb");
    return error || *stream ? error : errno;
}

void pfi_system_make_folder(const char *path)
{
    wide_path wide;
    if (!widen(path, &wide))
        CreateDirectoryW(wide.text, NULL);
}

bool pfi_system_data_folder(char path[PFI_PATH_ROOM])
{
    wchar_t wide[PFI_PATH_ROOM];
    DWORD length = GetEnvironmentVariableW(L"APPDATA", wide, PFI_PATH_ROOM);
    return length && length < PFI_PATH_ROOM && narrow(wide, path);
}

bool pfi_system_program(char path[PFI_PATH_ROOM])
{
    wchar_t wide[PFI_PATH_ROOM];
    DWORD length = GetModuleFileNameW(NULL, wide, PFI_PATH_ROOM);
    return length && length < PFI_PATH_ROOM && narrow(wide, path);
}

#endif
