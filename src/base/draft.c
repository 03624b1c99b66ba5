#include "base/draft.h"

#include "base/files.h"

#include <errno.h>
#include <string.h>

enum {
    FLUSH_SIZE = 1 << 16
};

static bool succeeded(const pfi_draft *draft, int error)
{
    return !error || pfi_file_fail(draft->context, draft->path, error);
}

bool pfi_draft_begin(pfi_draft *draft, pf_context *context, const char *path)
{
    *draft = (pfi_draft){.context = context, .path = path};
    if (context->settings.file_write != pfi_system_write)
        return true;
    int error = pfi_replacement_begin(&draft->replacement, path);
    draft->on_disk = !error;
    return error == ESPIPE || succeeded(draft, error);
}

static bool flush(pfi_draft *draft)
{
    int error = pfi_replacement_write(&draft->replacement, draft->flushed, draft->tail.items,
                                      draft->tail.count);
    draft->flushed += draft->tail.count;
    draft->tail.count = 0;
    return succeeded(draft, error);
}

bool pfi_draft_append(pfi_draft *draft, const void *bytes, size_t size)
{
    if (!PFI_RESERVE(draft->context, draft->tail, draft->tail.count + size))
        return false;
    memcpy(draft->tail.items + draft->tail.count, bytes, size);
    draft->tail.count += size;
    return !draft->on_disk || draft->tail.count < FLUSH_SIZE || flush(draft);
}

bool pfi_draft_read(const pfi_draft *draft, uint64_t offset, void *bytes, size_t size)
{
    if (offset < draft->flushed)
        return succeeded(draft, pfi_replacement_read(&draft->replacement, offset, bytes, size));
    memcpy(bytes, draft->tail.items + (offset - draft->flushed), size);
    return true;
}

bool pfi_draft_amend(pfi_draft *draft, uint64_t offset, const void *bytes, size_t size)
{
    if (offset < draft->flushed)
        return succeeded(draft, pfi_replacement_write(&draft->replacement, offset, bytes, size));
    memcpy(draft->tail.items + (offset - draft->flushed), bytes, size);
    return true;
}

bool pfi_draft_end(pfi_draft *draft, bool keep)
{
    if (draft->on_disk) {
        keep = keep && flush(draft);
        keep = succeeded(draft, pfi_replacement_end(&draft->replacement, keep)) && keep;
    } else if (keep) {
        const pf_context_desc *hooks = &draft->context->settings;
        keep = succeeded(draft, hooks->file_write(hooks->user, draft->path, draft->tail.items,
                                                  draft->tail.count));
    }
    pfi_free(draft->context, draft->tail.items);
    *draft = (pfi_draft){0};
    return keep;
}
