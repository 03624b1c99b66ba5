#include "content/lineage.h"

void pfi_version_replace(pf_context *context, pfi_version *old, pfi_version *fresh,
                         const void *thing, pfi_release_fn *release)
{
    bool joins = old != fresh && !fresh->lineage;
    if (joins && !old->lineage)
        old->lineage = pfi_alloc(context, 1, sizeof *old->lineage);
    pfi_lineage *lineage = old->lineage;
    if (!joins || !lineage) {
        release((void *)thing);
        return;
    }
    const void *replaced = lineage->latest;
    *lineage = (pfi_lineage){context, lineage->elders + 1, thing, fresh, release};
    fresh->lineage = lineage;
    if (replaced)
        release((void *)replaced);
}

void pfi_version_end(const pfi_version *version)
{
    /* The latest is held by its lineage, so only an elder ends while it has one. */
    pfi_lineage *lineage = version->lineage;
    if (!lineage || --lineage->elders)
        return;
    lineage->latest_version->lineage = NULL;
    lineage->release((void *)lineage->latest);
    pfi_free(lineage->context, lineage);
}
