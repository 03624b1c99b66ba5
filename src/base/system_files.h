/* The file hooks that use the system's own files. */
#ifndef PFI_BASE_SYSTEM_FILES_H
#define PFI_BASE_SYSTEM_FILES_H

#include <playfield/context.h>

#include <stdio.h>

/* Fills in the file hooks that the caller left out. */
void pfi_use_system_files(pf_context_desc *settings);

pf_file_write_fn pfi_system_write;
/* Opens a file to be written from its start, bit by bit. Gives 0 or an errno value. */
int pfi_system_stream(const char *path, FILE **stream);

enum {
    PFI_PATH_ROOM = 4096
};

/* A file that is written beside another and then renamed, so that a reader finds the old one or the
 * new one whole. Each call gives 0 or an errno value. */
typedef struct pfi_replacement {
    void *handle;
    char target[PFI_PATH_ROOM], draft[PFI_PATH_ROOM + 32];
} pfi_replacement;

/* ESPIPE if the path is a device or a pipe, which renaming would destroy. */
int pfi_replacement_begin(pfi_replacement *file, const char *path);
int pfi_replacement_write(const pfi_replacement *file, uint64_t offset, const void *data,
                          size_t size);
int pfi_replacement_read(const pfi_replacement *file, uint64_t offset, void *buffer, size_t size);
int pfi_replacement_end(const pfi_replacement *file, bool keep);

#endif
