#include "content/data.h"

#include "base/files.h"
#include "base/memory.h"

pfi_data *pfi_data_new(pf_context *context, uint64_t size, const char *path)
{
    if (size > context->settings.max_file_bytes || size >= SIZE_MAX) {
        pfi_report(context, PF_ERROR_LIMIT, "%s: %llu bytes are past the limit of %llu for a file",
                   path, (unsigned long long)size,
                   (unsigned long long)context->settings.max_file_bytes);
        return NULL;
    }
    pfi_data *data = pfi_alloc(context, 1, sizeof *data);
    uint8_t *bytes = data ? pfi_resize(context, NULL, (size_t)size + 1, 1) : NULL;
    if (!bytes) {
        pfi_free(context, data);
        return NULL;
    }
    bytes[size] = 0;
    *data = (pfi_data){{bytes, (size_t)size}, context, bytes};
    return data;
}

const pf_data *pfi_data_read(pf_context *context, const char *path)
{
    pfi_file file;
    if (!pfi_file_open(context, path, &file))
        return NULL;
    pfi_data *data = pfi_data_new(context, file.size, path);
    if (data && !pfi_file_read(&file, 0, data->bytes, data->record.size)) {
        pf_data_release(&data->record);
        data = NULL;
    }
    pfi_file_close(&file);
    return data ? &data->record : NULL;
}

void pf_data_release(const pf_data *data)
{
    const pfi_data *inside = (const pfi_data *)data;
    if (inside) {
        pfi_free(inside->context, inside->bytes);
        pfi_free(inside->context, inside);
    }
}
