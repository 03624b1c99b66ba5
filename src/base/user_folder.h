/* Where the system keeps a player's files. */
#ifndef PFI_BASE_USER_FOLDER_H
#define PFI_BASE_USER_FOLDER_H

#include "base/system_files.h"

/* Writes the path of a game's own folder, which need not exist. False if there is none. */
bool pfi_user_folder(const char *title, char path[PFI_PATH_ROOM]);

/* Makes the folders that lead to a file. One that cannot be made shows when the file is written. */
void pfi_make_folders_for(const char *path);

#endif
