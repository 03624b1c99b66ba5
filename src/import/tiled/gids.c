/* Global tile ids: each tileset of a map or a template has a range of them. */
#include "import/tiled/build.h"
#include "import/tiled/tile_data.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_GID = (1 << 28) - 1
};

typedef struct pfi_gid_range {
    uint32_t first_gid;
    int place;                 /* in the file */
    const pf_tileset *tileset; /* NULL for one that is built into Tiled */
    uint32_t first_number;     /* in the catalog */
} range;

static int by_first_gid(const void *first, const void *second)
{
    const range *a = first;
    const range *b = second;
    return a->first_gid != b->first_gid ? (a->first_gid > b->first_gid ? 1 : -1)
                                        : a->place - b->place;
}

static void add_tileset(pfi_node *node, pfi_catalog *catalog, range *made)
{
    const char *source = pfi_node_string(node, "source");
    if (strncmp(source, ":/", 2) == 0 || strncmp(source, "qrc:", 4) == 0) {
        pfi_node_warn(node, "source",
                      "the tileset %s is built into Tiled, so its tiles are left out", source);
        return;
    }
    made->tileset = pfi_read_tileset(node);
    if (made->tileset)
        made->first_number = pfi_catalog_add(node->document->load->context, catalog, made->tileset);
    pf_tileset_release(made->tileset);
}

pfi_gids pfi_read_gids(pfi_node *root, pfi_catalog *catalog)
{
    pfi_gids gids = {.catalog = catalog};
    gids.ranges = pfi_arena_alloc(&root->document->arena, (size_t)pfi_node_count(root, "tileset"),
                                  sizeof(range));
    if (!gids.ranges)
        return gids;
    PFI_EACH_CHILD (node, root, "tileset") {
        range *made = &gids.ranges[gids.count];
        made->place = gids.count++;
        made->first_gid = (uint32_t)pfi_node_int(node, "firstgid", 0, 1, MAX_GID);
        if (made->first_gid)
            add_tileset(node, catalog, made);
        else
            pfi_document_report(root->document, node->line, PF_ERROR_FORMAT,
                                "the tileset has no firstgid");
    }
    qsort(gids.ranges, (size_t)gids.count, sizeof(range), by_first_gid);
    return gids;
}

/* The last range that starts at or before an id, or NULL. */
static const range *range_of(const pfi_gids *gids, uint32_t gid)
{
    int after = 0;
    for (int high = gids->count; after < high;) {
        int middle = (after + high) / 2;
        if (gids->ranges[middle].first_gid <= gid)
            after = middle + 1;
        else
            high = middle;
    }
    return after ? &gids->ranges[after - 1] : NULL;
}

/* Turns a code from pfi_code_of_gid into the catalog's. False if there is no such tile. */
static bool translate(const pfi_gids *gids, uint32_t *code)
{
    uint32_t gid = *code >> PFI_FLIP_BITS;
    const range *found = range_of(gids, gid);
    if (!found)
        return false;
    int index = pfi_tileset_index(found->tileset, (int)(gid - found->first_gid));
    if (index < 0 && found->tileset)
        return false;
    *code = index < 0 ? 0 : pfi_cell_code(found->first_number + (uint32_t)index, *code);
    return true;
}

static void report_missing_tile(const pfi_gids *gids, const pfi_node *node, int line, uint32_t code)
{
    unsigned long gid = code >> PFI_FLIP_BITS;
    const range *found = range_of(gids, (uint32_t)gid);
    const char *name = pfi_node_string(node, "name");
    if (found)
        pfi_document_report(node->document, line, PF_ERROR_FORMAT,
                            "%s \"%s\": tile id %lu is out of range: tileset \"%s\" starts at %lu "
                            "and has no tile %lu",
                            node->name, name, gid, found->tileset->name,
                            (unsigned long)found->first_gid, gid - found->first_gid);
    else
        pfi_document_report(node->document, line, PF_ERROR_FORMAT,
                            "%s \"%s\": tile id %lu is out of range: no tileset has it", node->name,
                            name, gid);
}

pf_tile pfi_gids_tile(const pfi_gids *gids, const pfi_node *object)
{
    uint32_t code = pfi_code_of_gid(pfi_node_gid(object, "gid"));
    if (!code || !pfi_node_ok(object))
        return (pf_tile){0};
    if (translate(gids, &code))
        return pfi_catalog_tile(gids->catalog, code);
    report_missing_tile(gids, object, pfi_node_line(object, "gid"), code);
    return (pf_tile){0};
}

/* Whether every id in the cells names a tile and is its number in the catalog too, as in most maps.
 */
static bool ids_are_numbers(const pfi_gids *gids, const pfi_cells *cells)
{
    const range *first = range_of(gids, cells->lowest_code >> PFI_FLIP_BITS);
    uint32_t highest = cells->highest_code >> PFI_FLIP_BITS;
    if (!first)
        return false;
    for (const range *at = first, *last = range_of(gids, highest); at <= last; at++) {
        int needed = (int)((at < last ? at[1].first_gid - 1 : highest) - at->first_gid);
        if (at->first_number != at->first_gid || needed < 0 ||
            pfi_tileset_index(at->tileset, needed) != needed)
            return false;
    }
    return true;
}

static bool translate_chunk(const pfi_gids *gids, const pfi_node *layer, pfi_chunk *chunk)
{
    for (int y = 0; y < PFI_CHUNK_SIDE; y++)
        for (int x = 0; x < PFI_CHUNK_SIDE; x++) {
            uint32_t *code = &chunk->codes[y][x];
            if (*code && !translate(gids, code)) {
                int line = pfi_tile_data_line(layer->tile_data, chunk->x * PFI_CHUNK_SIDE + x,
                                              chunk->y * PFI_CHUNK_SIDE + y);
                report_missing_tile(gids, layer, line, *code);
                return false;
            }
        }
    return true;
}

void pfi_gids_take_cells(const pfi_gids *gids, pfi_node *layer, pfi_cells *cells)
{
    if (!layer->tile_data || !pfi_node_ok(layer))
        return;
    *cells = layer->tile_data->cells;
    layer->tile_data->cells = (pfi_cells){0};
    if (ids_are_numbers(gids, cells))
        return;
    for (size_t i = 0; i < cells->chunks.count; i++)
        if (!translate_chunk(gids, layer, cells->chunks.items[i]))
            return;
    pfi_cells_measure(cells);
}
