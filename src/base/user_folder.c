#include "base/user_folder.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#ifdef _WIN32
#include <direct.h>
#define mkdir(path, mode) _mkdir(path)
#endif

/* Gives the length that the path needs, or -1. */
static int find_root(char *path)
{
#if defined _WIN32
    const char *root = getenv("APPDATA");
    const char *rest = "";
#elif defined __APPLE__
    const char *root = getenv("HOME");
    const char *rest = "/Library/Application Support";
#else
    const char *root = getenv("XDG_DATA_HOME");
    const char *rest = root && root[0] == '/' ? "" : "/.local/share";
    root = *rest ? getenv("HOME") : root;
#endif
    return root && *root ? snprintf(path, PFI_PATH_ROOM, "%s%s/", root, rest) : -1;
}

bool pfi_user_folder(const char *title, char path[PFI_PATH_ROOM])
{
    int start = find_root(path);
    size_t length = strlen(title);
    if (start < 0 || !length || (size_t)start + length >= PFI_PATH_ROOM)
        return false;
    char *name = memcpy(path + start, title, length + 1);
    for (; *name; name++)
        if ((unsigned char)*name < ' ' || strchr("./\\:*?\"<>|", *name))
            *name = '_';
    return true;
}

void pfi_make_folders_for(const char *path)
{
    char folder[PFI_PATH_ROOM];
    snprintf(folder, sizeof folder, "%s", path);
    for (char *slash = folder; *slash && (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        mkdir(folder, 0700);
    }
}
