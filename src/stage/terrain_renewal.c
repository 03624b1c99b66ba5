/* Keeps what the game added to a terrain while its maps are replaced by newer ones. */
#include "stage/terrain.h"

#include "base/heap.h"
#include "content/tileset.h"

pfi_terrain pfi_terrain_set_layers_aside(pfi_terrain *terrain)
{
    pfi_terrain old = {.memory = terrain->memory,
                       .strata = terrain->strata,
                       .plots = terrain->plots,
                       .strata_made = terrain->strata_made};
    memset(&terrain->strata, 0, sizeof terrain->strata);
    memset(&terrain->plots, 0, sizeof terrain->plots);
    terrain->layout_stamp = pfi_heap_stamp(terrain->memory);
    return old;
}

static bool made_in_code(const pfi_terrain *terrain, uint32_t stratum)
{
    for (size_t i = 0; i < terrain->plots.count; i++)
        if (terrain->plots.items[i].stratum == stratum && !terrain->plots.items[i].source)
            return true;
    return false;
}

/* The highest new stratum of that name and kind that has no old id yet, or NULL. */
static pfi_stratum *heir_of(const pfi_terrain *terrain, const pfi_terrain *old,
                            const pfi_stratum *stratum)
{
    for (size_t i = made_in_code(old, stratum->id) ? 0 : terrain->strata.count; i-- > 0;) {
        pfi_stratum *one = &terrain->strata.items[i];
        if (one->id > old->strata_made && one->kind == stratum->kind &&
            strcmp(one->name, stratum->name) == 0)
            return one;
    }
    return NULL;
}

/* There is room for all of them. */
static void inherit_strata(pfi_terrain *terrain, pfi_terrain *old)
{
    size_t above = terrain->strata.count;
    while (old->strata.count) {
        pfi_stratum stratum = old->strata.items[--old->strata.count];
        pfi_stratum *heir = heir_of(terrain, old, &stratum);
        if (!heir) {
            pfi_stratum *at = terrain->strata.items + above;
            memmove(at + 1, at, (terrain->strata.count++ - above) * sizeof *at);
            *at = stratum;
            at->stamp = pfi_heap_stamp(terrain->memory);
            continue;
        }
        for (size_t i = 0; i < terrain->plots.count; i++)
            if (terrain->plots.items[i].stratum == heir->id)
                terrain->plots.items[i].stratum = stratum.id;
        heir->id = stratum.id;
        above = (size_t)(heir - terrain->strata.items);
        pfi_free(terrain->memory, stratum.name);
    }
}

void pfi_terrain_inherit_layers(pfi_terrain *terrain, pfi_terrain *old)
{
    pf_context *memory = terrain->memory;
    if (PFI_RESERVE(memory, terrain->strata, terrain->strata.count + old->strata.count) &&
        PFI_RESERVE(memory, terrain->plots, terrain->plots.count + old->plots.count)) {
        inherit_strata(terrain, old);
        for (size_t i = 0; i < old->plots.count; i++) {
            pfi_plot plot = old->plots.items[i];
            plot.stamp = pfi_heap_stamp(memory);
            if (!plot.source)
                terrain->plots.items[terrain->plots.count++] = plot;
        }
    }
    terrain->layout_stamp = pfi_heap_stamp(memory);
    pfi_terrain_clear(old);
}

static void redo_chunk(pfi_terrain *terrain, const pfi_edits *edits)
{
    const pfi_plot plot = {.key = edits->plot_key};
    for (int y = 0; y < PFI_CHUNK_SIDE; y++)
        for (int x = 0; x < PFI_CHUNK_SIDE; x++)
            if (edits->codes[y][x])
                pfi_terrain_set_tile(
                    terrain, &plot, edits->x * PFI_CHUNK_SIDE + x, edits->y * PFI_CHUNK_SIDE + y,
                    pfi_tile_latest(pfi_catalog_tile(terrain->catalog, edits->codes[y][x])));
}

void pfi_terrain_redo_edits(pfi_terrain *terrain, pfi_edits_fn *revise, const void *user)
{
    pfi_terrain old = {
        .memory = terrain->memory, .edits = terrain->edits, .edit_places = terrain->edit_places};
    memset(&terrain->edits, 0, sizeof terrain->edits);
    terrain->edit_places = (pfi_table){0};
    terrain->edits_hash = 0;
    terrain->edits_stamp = pfi_heap_stamp(terrain->memory);
    for (size_t i = 0; i < old.edits.count; i++)
        if (!revise || revise(user, old.edits.items[i]))
            redo_chunk(terrain, old.edits.items[i]);
    pfi_terrain_clear(&old);
}
