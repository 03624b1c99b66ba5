/* The files of templates/, which cli/embed.cmake puts into the command. */
#ifndef CLI_TEMPLATES_H
#define CLI_TEMPLATES_H

#include <stddef.h>

typedef struct template_file {
    const char *template_name;  /* or "common", for a file that all have */
    const char *path;           /* within a project */
    const unsigned char *bytes; /* a zero follows the last */
    size_t size;
} template_file;

/* It ends with one that has no path. */
extern const template_file template_files[];

#endif
