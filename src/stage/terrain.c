#include "stage/terrain.h"

#include "base/heap.h"

#include <string.h>

static void release_map(void *map)
{
    pf_map_release(map);
}

static bool alike(const pfi_stratum *a, const pfi_stratum *b)
{
    return strcmp(a->name, b->name) == 0 && a->kind == b->kind && a->blend == b->blend &&
           a->sort == b->sort && a->looks.visible == b->looks.visible &&
           a->looks.opacity == b->looks.opacity && a->looks.tint == b->looks.tint &&
           a->looks.parallax.x == b->looks.parallax.x && a->looks.parallax.y == b->looks.parallax.y;
}

/* Copies its name. */
static bool insert_stratum(pfi_terrain *terrain, size_t place, pfi_stratum stratum)
{
    if (!PFI_RESERVE(terrain->memory, terrain->strata, terrain->strata.count + 1))
        return false;
    stratum.name = pfi_copy_string(terrain->memory, stratum.name);
    if (!stratum.name)
        return false;
    stratum.id = ++terrain->strata_made;
    pfi_stratum *at = terrain->strata.items + place;
    memmove(at + 1, at, (terrain->strata.count++ - place) * sizeof *at);
    *at = stratum;
    at->stamp = terrain->layout_stamp = pfi_heap_stamp(terrain->memory);
    return true;
}

/* Finds or makes a layer's stratum at `*lowest` or above, and moves that past it, so that each
 * map's layers keep their order. Gives its id, or 0. */
static uint32_t stratum_for(pfi_terrain *terrain, const pf_map_layer *layer, size_t *lowest)
{
    pfi_stratum wanted = {.name = (char *)layer->name,
                          .kind = layer->kind,
                          .looks = pfi_map_layer_looks(layer),
                          .blend = layer->blend,
                          .sort = layer->sort_by_y ? PF_SORT_Y : PF_SORT_DEPTH};
    wanted.looks.offset = (pf_vec2){0, 0};
    size_t place = *lowest;
    while (place < terrain->strata.count && !alike(&terrain->strata.items[place], &wanted))
        place++;
    if (place == terrain->strata.count) {
        place = *lowest;
        if (!insert_stratum(terrain, place, wanted))
            return 0;
    }
    *lowest = place + 1;
    return terrain->strata.items[place].id;
}

static bool lay(pfi_terrain *terrain, pfi_plot plot)
{
    plot.stamp = terrain->layout_stamp = pfi_heap_stamp(terrain->memory);
    plot.key = pfi_plot_key(plot.map_number, plot.layer_index);
    return PFI_PUSH(terrain->memory, terrain->plots, plot);
}

static pfi_plot draft(const pf_map *map, int layer_index, uint32_t map_number, pf_point at)
{
    const pf_map_layer *layer = map->layers[layer_index];
    pf_vec2 offset = pfi_map_layer_looks(layer).offset;
    return (pfi_plot){.key = pfi_plot_key(map_number, layer_index),
                      .map_number = map_number,
                      .layer_index = layer_index,
                      .source = pfi_map_layer_of(layer),
                      .name = layer->name,
                      .grid = layer->kind == PF_MAP_LAYER_TILES ? layer->grid : (pf_grid){0},
                      .map_at = at,
                      .origin = {pfi_round(at.x + offset.x), pfi_round(at.y + offset.y)}};
}

pfi_plot pfi_terrain_plot_for(const pfi_terrain *terrain, const pf_map *map, int layer_index,
                              uint32_t map_number, pf_point at)
{
    for (size_t i = 0; i < terrain->plots.count; i++)
        if (terrain->plots.items[i].key == pfi_plot_key(map_number, layer_index))
            return terrain->plots.items[i];
    return draft(map, layer_index, map_number, at);
}

bool pfi_terrain_add_map(pfi_terrain *terrain, const pf_map *map, uint32_t map_number, pf_point at,
                         const char *solid)
{
    size_t lowest = 0;
    for (int i = 0; i < map->layer_count; i++) {
        const pf_map_layer *layer = map->layers[i];
        if (layer->kind == PF_MAP_LAYER_GROUP)
            continue;
        pfi_plot plot = draft(map, i, map_number, at);
        plot.stratum = stratum_for(terrain, layer, &lowest);
        plot.named_solid = solid && strcmp(solid, layer->name) == 0;
        plot.hold = pfi_heap_hold(terrain->memory, pfi_map_retain(map), release_map);
        if (!plot.stratum || !plot.hold || !lay(terrain, plot)) {
            pfi_free(terrain->memory, plot.hold);
            pfi_terrain_remove_map(terrain, map_number);
            return false;
        }
    }
    return true;
}

void pfi_terrain_remove_map(pfi_terrain *terrain, uint32_t map_number)
{
    size_t kept = 0;
    for (size_t i = 0; i < terrain->plots.count; i++) {
        if (terrain->plots.items[i].map_number == map_number)
            pfi_free(terrain->memory, terrain->plots.items[i].hold);
        else
            terrain->plots.items[kept++] = terrain->plots.items[i];
    }
    terrain->plots.count = kept;
    terrain->layout_stamp = pfi_heap_stamp(terrain->memory);
}

bool pfi_terrain_add_layer(pfi_terrain *terrain, const pf_stage_layer_desc *desc, uint32_t below)
{
    size_t place = 0;
    while (place < terrain->strata.count && terrain->strata.items[place].id != below)
        place++;
    pfi_stratum wanted = {.name = (char *)desc->name,
                          .kind = desc->grid.cell_width ? PF_MAP_LAYER_TILES : PF_MAP_LAYER_OBJECTS,
                          .looks = {.visible = !desc->hidden,
                                    .opacity = 1,
                                    .tint = PF_RGB(0xffffff),
                                    .parallax = {1, 1}},
                          .sort = desc->sort};
    if (!PFI_RESERVE(terrain->memory, terrain->plots, terrain->plots.count + 1) ||
        !insert_stratum(terrain, place, wanted))
        return false;
    const pfi_stratum *stratum = &terrain->strata.items[place];
    return lay(terrain, (pfi_plot){.stratum = stratum->id,
                                   .map_number = PFI_NONE,
                                   .layer_index = (int)stratum->id,
                                   .name = stratum->name,
                                   .grid = desc->grid,
                                   .origin = desc->offset,
                                   .named_solid = desc->solid});
}

uint32_t pfi_terrain_find_stratum(const pfi_terrain *terrain, const char *name)
{
    for (size_t i = 0; i < terrain->strata.count; i++)
        if (strcmp(terrain->strata.items[i].name, name) == 0)
            return terrain->strata.items[i].id;
    return 0;
}

const pfi_stratum *pfi_terrain_stratum(const pfi_terrain *terrain, uint32_t id)
{
    for (size_t i = 0; i < terrain->strata.count; i++)
        if (terrain->strata.items[i].id == id)
            return &terrain->strata.items[i];
    return NULL;
}

void pfi_terrain_clear_layers(pfi_terrain *terrain)
{
    for (size_t i = 0; i < terrain->strata.count; i++)
        pfi_free(terrain->memory, terrain->strata.items[i].name);
    for (size_t i = 0; i < terrain->plots.count; i++)
        pfi_free(terrain->memory, terrain->plots.items[i].hold);
    terrain->strata.count = terrain->plots.count = 0;
    terrain->layout_stamp = pfi_heap_stamp(terrain->memory);
}

void pfi_terrain_clear(pfi_terrain *terrain)
{
    pf_context *memory = terrain->memory;
    pfi_terrain_clear_layers(terrain);
    for (size_t i = 0; i < terrain->edits.count; i++)
        pfi_free(memory, terrain->edits.items[i]);
    for (size_t i = 0; i < terrain->tilings.count; i++)
        pfi_tiling_free(memory, &terrain->tilings.items[i]);
    pfi_free(memory, terrain->tilings.items);
    pfi_free(memory, terrain->strata.items);
    pfi_free(memory, terrain->plots.items);
    pfi_free(memory, terrain->edits.items);
    pfi_table_free(memory, &terrain->edit_places);
    *terrain = (pfi_terrain){.memory = memory,
                             .catalog = terrain->catalog,
                             .strata_made = terrain->strata_made,
                             .layout_stamp = pfi_heap_stamp(memory),
                             .edits_stamp = pfi_heap_stamp(memory)};
}

uint64_t pfi_terrain_hash(const pfi_terrain *terrain, uint64_t hash)
{
    for (size_t i = 0; i < terrain->plots.count; i++) {
        const pfi_plot *plot = &terrain->plots.items[i];
        hash = pfi_hash_add(pfi_hash_string(hash, plot->name), plot->key);
        hash = pfi_hash_add(hash, pfi_pair_key(plot->origin.x, plot->origin.y));
        hash = pfi_hash_add(hash, (uint64_t)plot->stratum << 1 | plot->named_solid);
    }
    for (size_t i = 0; i < terrain->tilings.count; i++)
        hash = pfi_hash_add(hash, terrain->tilings.items[i].hash);
    return pfi_hash_add(hash, terrain->edits_hash);
}
