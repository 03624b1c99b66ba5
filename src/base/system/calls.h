/* What is asked of the system's files, which posix.c and windows.c each answer. Paths are UTF-8,
 * and an int is 0 or an errno value. */
#ifndef PFI_BASE_SYSTEM_CALLS_H
#define PFI_BASE_SYSTEM_CALLS_H

#include "base/system_files.h"

pf_file_open_fn pfi_system_open;
pf_file_read_fn pfi_system_read; /* it keeps no position, so several threads can read one file */
pf_file_close_fn pfi_system_close;
pf_file_list_fn pfi_system_list;
pf_file_time_fn pfi_system_time;
pf_file_remove_fn pfi_system_remove;

static inline void pfi_replacement_name_draft(pfi_replacement *file, int attempt)
{
    snprintf(file->draft, sizeof file->draft, "%s.%d.part", file->target, attempt);
}

/* Writes the whole path of a file or folder, with forward slashes and no link in it. */
int pfi_system_real_path(const char *path, char real[PFI_PATH_ROOM]);
/* For a device or a pipe. */
int pfi_system_write_in_place(const char *path, const void *data, size_t size);
void pfi_system_make_folder(const char *path);
/* Writes the folder that programs keep a user's data in. False if there is none. */
bool pfi_system_data_folder(char path[PFI_PATH_ROOM]);
/* Writes the path of the running program, with no link in it. False if that is not known. */
bool pfi_system_program(char path[PFI_PATH_ROOM]);

#endif
