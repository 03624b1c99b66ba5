#include "base/user_folder.h"

#include "base/files.h"
#include "base/system/calls.h"

#include <string.h>

bool pfi_user_folder(const char *title, char path[PFI_PATH_ROOM])
{
    size_t length = strlen(title);
    if (!length || !pfi_system_data_folder(path) || strlen(path) + 1 + length >= PFI_PATH_ROOM)
        return false;
    pfi_path_use_slashes(path);
    char *name = path + strlen(path);
    *name++ = '/';
    memcpy(name, title, length + 1);
    for (; *name; name++)
        if ((unsigned char)*name < ' ' || strchr("./\\:*?\"<>|", *name))
            *name = '_';
    return true;
}

void pfi_make_folders_for(const char *path)
{
    char folder[PFI_PATH_ROOM];
    snprintf(folder, sizeof folder, "%s", path);
    pfi_path_use_slashes(folder);
    for (char *slash = folder; *slash && (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        pfi_system_make_folder(folder);
    }
}
