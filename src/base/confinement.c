#include "base/confinement.h"

#include "base/files.h"
#include "base/system/calls.h"

#include <errno.h>
#include <string.h>

typedef struct pfi_allowed {
    const char *given, *real;
    struct pfi_allowed *next;
} pfi_allowed;

static bool has_links(const pf_context *context)
{
    return context->settings.file_open == pfi_system_open;
}

static bool copy_tidied(const char *path, char tidied[PFI_PATH_ROOM])
{
    if (snprintf(tidied, PFI_PATH_ROOM - 1, "%s", path) >= PFI_PATH_ROOM - 1)
        return false;
    pfi_path_use_slashes(tidied);
    pfi_path_tidy(tidied);
    return true;
}

/* A file that is missing counts as where its nearest folder is, so that a level cannot learn from
 * the error what lies outside. */
static bool find_real(const char *path, char real[PFI_PATH_ROOM])
{
    char known[PFI_PATH_ROOM];
    if (snprintf(known, sizeof known, "%s", path) >= (int)sizeof known)
        return false;
    while (pfi_system_real_path(*known ? known : ".", real)) {
        size_t length = strlen(known);
        if (!length)
            return false;
        known[length - 1] = '\0';
        *(char *)pfi_path_name(known) = '\0';
    }
    return true;
}

static bool lies_in(const char *path, const char *place)
{
    size_t length = strcmp(place, ".") != 0 ? strlen(place) : 0;
    if (strncmp(path, place, length) != 0)
        return false;
    if (!length)
        return *path != '/' && !strchr(path, ':') && !pfi_path_climbs(path);
    const char *rest = path + length - (place[length - 1] == '/');
    return (!*rest || *rest == '/') && !pfi_path_climbs(rest);
}

static bool is_allowed(const pfi_allowed *place, const char *path, bool real)
{
    while (place && !lies_in(path, real ? place->real : place->given))
        place = place->next;
    return place;
}

static bool admits(const pf_context *context, const char *path)
{
    const pfi_allowed *places = context->confinement->places;
    char plain[PFI_PATH_ROOM];
    /* Even asking Windows about "//host/share" would call that host. */
    bool by_name = !has_links(context) || (pfi_is_separator(path[0]) && pfi_is_separator(path[1]));
    if (by_name && !(copy_tidied(path, plain) && is_allowed(places, plain, false)))
        return false;
    return !has_links(context) || (find_real(path, plain) && is_allowed(places, plain, true));
}

static bool allow(pf_context *context, pfi_confinement *confinement, const char *path)
{
    char given[PFI_PATH_ROOM], real[PFI_PATH_ROOM] = "";
    int error = !copy_tidied(path, given) ? ENAMETOOLONG
                : has_links(context)      ? pfi_system_real_path(path, real)
                                          : 0;
    if (error)
        return pfi_file_fail(context, path, error);
    pfi_arena *arena = &confinement->arena;
    pfi_allowed place = {.next = confinement->places};
    place.given = pfi_arena_string(arena, given);
    place.real = place.given ? pfi_arena_string(arena, real) : NULL;
    pfi_allowed *kept = place.real ? pfi_arena_copy(arena, &place, 1, sizeof place) : NULL;
    if (kept)
        confinement->places = kept;
    return kept;
}

bool pf_context_confine(pf_context *context, const char *folder)
{
    if (!context)
        return false;
    pfi_confinement *fresh = NULL;
    if (folder) {
        fresh = pfi_alloc(context, 1, sizeof *fresh);
        if (fresh)
            *fresh = (pfi_confinement){.admits = admits, .arena.context = context};
        if (!fresh || !allow(context, fresh, folder)) {
            pfi_confinement_free(context, fresh);
            return false;
        }
    }
    pfi_confinement_free(context, context->confinement);
    context->confinement = fresh;
    return true;
}

bool pf_context_allow(pf_context *context, const char *path)
{
    if (!context || !path) {
        pfi_report_missing(context, __func__, "path");
        return false;
    }
    return context->confinement ? allow(context, context->confinement, path)
                                : pfi_fail(context, PF_ERROR_ARGUMENT,
                                           "%s: call pf_context_confine first", __func__);
}
