/* The public calls on the stage's maps and their tiles. */
#include "game/tiles.h"

#include "content/grid.h"
#include "content/tileset.h"
#include "game/game.h"
#include "game/tiling/retile.h"

const pf_map *pf_stage_map_at(const pf_game *game, pf_vec2 position, pf_rect *rect)
{
    const pfi_stream *stream = game ? &pfi_game_stage(game)->stream : NULL;
    const pfi_realm *realm = stream && pfi_on_stage(position) ? pfi_stream_realm(stream) : NULL;
    if (!realm || !pfi_script_sites_in(realm->script, pfi_box_at(position)))
        return NULL;
    uint32_t site = realm->script->found[0];
    pfi_box extent = realm->script->sites[site].extent; /* a lone map is found anywhere */
    const pf_map *map =
        pfi_boxes_touch(extent, pfi_box_at(position)) ? pfi_stream_map(stream, site) : NULL;
    if (map && rect)
        *rect = pfi_box_to_rect(extent);
    return map;
}

/* The named tile layer of the map that is at a position, laid or not. */
static bool plot_of_map(const pfi_stage *stage, const char *name, pf_vec2 position, pfi_plot *plot)
{
    const pfi_realm *realm = pfi_stream_realm(&stage->stream);
    uint32_t count = realm ? pfi_script_sites_in(realm->script, pfi_box_at(position)) : 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t site = realm->script->found[i];
        const pf_map *map = pfi_stream_map(&stage->stream, site);
        for (int layer = 0; map && layer < map->layer_count; layer++)
            if (map->layers[layer]->kind == PF_MAP_LAYER_TILES &&
                strcmp(map->layers[layer]->name, name) == 0) {
                *plot =
                    pfi_terrain_plot_for(&stage->terrain, map, layer, realm->first_number + site,
                                         realm->script->sites[site].at);
                return true;
            }
    }
    return false;
}

bool pfi_spot_find(const pfi_stage *stage, const char *layer, pf_vec2 position, pfi_spot *spot)
{
    pfi_plot *plot = &spot->plot;
    if (!layer || !pfi_on_stage(position))
        return false;
    bool found = false;
    for (size_t i = 0; !found && i < stage->terrain.plots.count; i++) {
        const pfi_plot *one = &stage->terrain.plots.items[i];
        found = !one->source && one->grid.cell_width && strcmp(one->name, layer) == 0;
        if (found)
            *plot = *one;
    }
    if (!found && !plot_of_map(stage, layer, position, plot))
        return false;
    spot->cell = pf_grid_cell_at(
        &plot->grid, (pf_vec2){position.x - plot->origin.x, position.y - plot->origin.y});
    return true;
}

static bool refuse(const pf_game *game, const char *name, pf_vec2 position, const char *caller)
{
    return pfi_fail(game->context, PF_ERROR_ARGUMENT,
                    "%s: the stage has no tile layer \"%s\" at %g, %g", caller, name ? name : "",
                    position.x, position.y);
}

bool pfi_spot_require(const pf_game *game, const char *layer, pf_vec2 position, pfi_spot *spot,
                      const char *caller)
{
    if (!pfi_spot_find(pfi_game_stage(game), layer, position, spot))
        return refuse(game, layer, position, caller);
    return pfi_grid_reaches(&spot->plot.grid, spot->cell.x, spot->cell.y, 1, 1) ||
           pfi_fail(game->context, PF_ERROR_LIMIT, "%s: the cell is too far out", caller);
}

pf_tile pf_stage_tile(const pf_game *game, const char *layer, pf_vec2 position)
{
    if (!game)
        return (pf_tile){0};
    const pfi_stage *stage = pfi_game_stage(game);
    pfi_spot spot;
    if (pfi_spot_find(stage, layer, position, &spot))
        return pfi_spot_tile(stage, &spot);
    /* A world has gaps, and its maps need not all have the layer. */
    const pfi_realm *realm = pfi_stream_realm(&stage->stream);
    if (!layer || !pfi_on_stage(position) || !realm || realm->script->site_count <= 1)
        refuse(game, layer, position, __func__);
    return (pf_tile){0};
}

bool pf_stage_set_tile(pf_game *game, const char *layer, pf_vec2 position, pf_tile tile)
{
    if (!pfi_game_may_change(game, __func__))
        return false;
    pfi_stage *stage = pfi_game_stage(game);
    pfi_spot spot;
    if (!pfi_spot_require(game, layer, position, &spot, __func__))
        return false;
    tile = pfi_tile_latest(tile);
    if (tile.tileset && pfi_tileset_index(tile.tileset, tile.id) < 0)
        return pfi_fail(game->context, PF_ERROR_ARGUMENT,
                        "pf_stage_set_tile: the tileset has no tile %d", tile.id);
    return pfi_terrain_set_tile(&stage->terrain, &spot.plot, spot.cell.x, spot.cell.y, tile) &&
           pfi_retile(stage, &spot);
}
