/* Carries the cells that were set at run time over to the scene, and takes them back. */
#include "game/display/scenery.h"

#include "render/scene.h"

/* Makes the cells whose codes differ between `shown` and `wanted` what the terrain says. Either may
 * be NULL, for no edits. */
static bool update_cells(pf_scene *scene, pf_layer layer, const pfi_terrain *terrain,
                         const pfi_plot *plot, const pfi_edits *shown, const pfi_edits *wanted)
{
    const pfi_edits *chunk = shown ? shown : wanted;
    for (int y = 0; y < PFI_CHUNK_SIDE; y++)
        for (int x = 0; x < PFI_CHUNK_SIDE; x++) {
            int column = chunk->x * PFI_CHUNK_SIDE + x;
            int row = chunk->y * PFI_CHUNK_SIDE + y;
            if ((shown ? shown->codes[y][x] : 0) != (wanted ? wanted->codes[y][x] : 0) &&
                !pf_layer_set_tile(scene, layer, column, row,
                                   pfi_terrain_tile(terrain, plot, column, row)))
                return false;
        }
    return true;
}

bool pfi_scenery_apply_edits(pf_scene *scene, pf_layer layer, const pfi_terrain *terrain,
                             const pfi_plot *plot)
{
    for (size_t i = 0; i < terrain->edits.count; i++)
        if (terrain->edits.items[i]->plot_key == plot->key &&
            !update_cells(scene, layer, terrain, plot, NULL, terrain->edits.items[i]))
            return false;
    return true;
}

/* If this fails, the plot's layer is given up, since it is then like neither. */
static bool update_chunk(pfi_scenery *scenery, const pfi_terrain *terrain, uint64_t key,
                         const pfi_edits *shown, const pfi_edits *wanted)
{
    const pfi_plot *plot = NULL;
    for (size_t i = 0; i < terrain->plots.count; i++)
        plot = terrain->plots.items[i].key == key ? &terrain->plots.items[i] : plot;
    for (size_t i = 0; plot && i < scenery->plots.count; i++) {
        pfi_shown_plot *laid = &scenery->plots.items[i];
        if (laid->stamp == plot->stamp &&
            !update_cells(scenery->scene, laid->layer, terrain, plot, shown, wanted)) {
            laid->stamp = scenery->layout_stamp = UINT64_MAX;
            return false;
        }
    }
    return true;
}

static bool same_chunk(const pfi_edits *a, const pfi_edits *b)
{
    return a->plot_key == b->plot_key && a->x == b->x && a->y == b->y;
}

bool pfi_scenery_follow_edits(pfi_scenery *scenery, const pfi_terrain *terrain)
{
    pf_context *context = scenery->scene->context;
    bool whole = PFI_RESERVE(context, scenery->edits, terrain->edits.count);
    /* The terrain's list only grows, unless the stage is replaced or a snapshot restored. */
    size_t common = 0;
    while (common < scenery->edits.count && common < terrain->edits.count &&
           same_chunk(scenery->edits.items[common], terrain->edits.items[common]))
        common++;
    while (whole && scenery->edits.count > common) {
        pfi_edits *gone = scenery->edits.items[--scenery->edits.count];
        whole = update_chunk(scenery, terrain, gone->plot_key, gone, NULL);
        pfi_free(context, gone);
    }
    for (size_t i = 0; whole && i < terrain->edits.count; i++) {
        const pfi_edits *wanted = terrain->edits.items[i];
        if (i < common && scenery->edits.items[i]->stamp == wanted->stamp)
            continue;
        pfi_edits *copy =
            i < common ? scenery->edits.items[i] : pfi_alloc(context, 1, sizeof *copy);
        if (!copy)
            return false;
        whole = update_chunk(scenery, terrain, wanted->plot_key, i < common ? copy : NULL, wanted);
        *copy = *wanted;
        if (i >= common)
            scenery->edits.items[scenery->edits.count++] = copy;
    }
    return whole;
}
