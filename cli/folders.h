/* What C itself cannot do with folders. An int is 0 or an errno value. */
#ifndef CLI_FOLDERS_H
#define CLI_FOLDERS_H

#include <stdbool.h>
#include <stdio.h>

bool is_separator(char character);
int make_folder(const char *path);
int remove_folder(const char *path);
/* ENOTEMPTY if it holds anything. */
int check_folder_is_empty(const char *path);
/* With no "." or ".." in it. The caller frees it. NULL, with errno set, on failure. */
char *full_path(const char *path);
/* For writing, if it does not exist. NULL, with errno set, on failure. */
FILE *create_file(const char *path);

#endif
