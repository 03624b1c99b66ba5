#include "base/system_files.h"

#include "base/system/calls.h"

#include <errno.h>

int pfi_replacement_read(const pfi_replacement *file, uint64_t offset, void *buffer, size_t size)
{
    return pfi_system_read(NULL, file->handle, offset, buffer, size);
}

int pfi_system_write(void *user, const char *path, const void *data, size_t size)
{
    (void)user;
    pfi_replacement file;
    int error = pfi_replacement_begin(&file, path);
    if (error)
        return error == ESPIPE ? pfi_system_write_in_place(path, data, size) : error;
    error = pfi_replacement_write(&file, 0, data, size);
    int ending = pfi_replacement_end(&file, !error);
    return error ? error : ending;
}

void pfi_use_system_files(pf_context_desc *settings)
{
    if (!settings->file_write && !settings->file_remove)
        settings->file_remove = pfi_system_remove;
    if (!settings->file_write)
        settings->file_write = pfi_system_write;
    if (settings->file_open)
        return;
    settings->file_open = pfi_system_open;
    settings->file_read = pfi_system_read;
    settings->file_close = pfi_system_close;
    settings->file_read_is_thread_safe = true;
    if (!settings->file_list)
        settings->file_list = pfi_system_list;
    if (!settings->file_time)
        settings->file_time = pfi_system_time;
}
