/* The public calls on tilings. */
#include "content/grid.h"
#include "game/game.h"
#include "game/tiling/retile.h"

enum {
    MOST_TILINGS = 256,
    MOST_CELLS = 1 << 22
};

/* That of the first tile layer of the name that is laid, or NULL. */
static const pf_grid *grid_of(const pfi_terrain *terrain, const char *name)
{
    for (size_t i = 0; name && i < terrain->plots.count; i++) {
        const pfi_plot *plot = &terrain->plots.items[i];
        if (plot->grid.cell_width && strcmp(plot->name, name) == 0)
            return &plot->grid;
    }
    return NULL;
}

static const pfi_tiling *wang_tiling(const pfi_terrain *terrain, const char *layer)
{
    for (size_t i = 0; layer && i < terrain->tilings.count; i++) {
        const pfi_tiling *tiling = &terrain->tilings.items[i];
        if (tiling->layout == PF_TILING_WANG && strcmp(tiling->layer, layer) == 0)
            return tiling;
    }
    return NULL;
}

/* Whether the first fills and empties cells that the second takes for walls. */
static bool feeds(const char *layer, const char *walls, const char *other_walls)
{
    return strcmp(layer, walls) != 0 && strcmp(layer, other_walls) == 0;
}

static const char *fault_of(const pfi_terrain *terrain, const pf_tiling_desc *desc,
                            const pf_grid *grid, const pf_grid *walls)
{
    bool apart = strcmp(desc->layer, desc->walls) != 0;
    if (!desc->tileset || (unsigned)desc->layout > PF_TILING_WANG)
        return "it has no tileset, or its layout is unknown";
    if (pfi_grid_staggered(grid) ||
        (desc->layout == PF_TILING_DUAL && grid->orientation != PF_ORTHOGONAL))
        return "the grid is staggered or hexagonal, or is dual and not orthogonal";
    if (grid->cell_width != walls->cell_width || grid->cell_height != walls->cell_height ||
        grid->orientation != walls->orientation)
        return "its cells are not like those of `walls`";
    if ((desc->on_floor || desc->layout == PF_TILING_DUAL) && !apart)
        return "a floor or a dual grid needs another layer in `walls`";
    if (desc->layout == PF_TILING_WANG &&
        (!desc->wang_set || apart || wang_tiling(terrain, desc->layer)))
        return "PF_TILING_WANG needs a `wang_set` and no `walls`, and a layer may have only one";
    for (size_t i = 0; i < terrain->tilings.count; i++) {
        const pfi_tiling *other = &terrain->tilings.items[i];
        if (feeds(desc->layer, desc->walls, other->walls) ||
            feeds(other->layer, other->walls, desc->walls))
            return "a layer that follows another cannot be a tiling's `walls`";
    }
    return terrain->tilings.count == MOST_TILINGS ? "a stage may have 256 tilings" : NULL;
}

bool pf_stage_add_tiling_sized(pf_game *game, const pf_tiling_desc *desc, size_t desc_size)
{
    const char *caller = "pf_stage_add_tiling";
    if (!pfi_game_may_change(game, caller))
        return false;
    pfi_terrain *terrain = &pfi_game_stage(game)->terrain;
    pf_tiling_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    if (!given.tileset && game->context->error != PF_OK)
        return false; /* it is the result of that failure */
    given.layer = given.layer ? given.layer : "";
    given.walls = given.walls ? given.walls : given.layer;
    const pf_grid *grid = grid_of(terrain, given.layer);
    const pf_grid *walls = grid_of(terrain, given.walls);
    if (!grid || !walls)
        return pfi_fail(game->context, PF_ERROR_ARGUMENT, "%s: the stage has no tile layer \"%s\"",
                        caller, grid ? given.walls : given.layer);
    const char *fault = fault_of(terrain, &given, grid, walls);
    if (fault)
        return pfi_fail(game->context, PF_ERROR_ARGUMENT, "%s: layer \"%s\": %s", caller,
                        given.layer, fault);
    size_t count = terrain->tilings.count;
    if (!pfi_catalog_add(game->context, terrain->catalog, given.tileset) ||
        !PFI_RESERVE(terrain->memory, terrain->tilings, count + 1) ||
        !pfi_tiling_make(terrain->memory, &terrain->tilings.items[count], &given))
        return false;
    terrain->tilings.count++;
    return true;
}

bool pf_stage_retile(pf_game *game, const char *walls, pf_rect area)
{
    if (!pfi_game_may_change(game, __func__))
        return false;
    pfi_stage *stage = pfi_game_stage(game);
    const pf_grid *grid = grid_of(&stage->terrain, walls);
    bool followed = false;
    for (size_t i = 0; grid && i < stage->terrain.tilings.count; i++)
        followed |= strcmp(stage->terrain.tilings.items[i].walls, walls) == 0;
    if (!followed)
        return pfi_fail(game->context, PF_ERROR_ARGUMENT, "%s: no tiling follows a layer \"%s\"",
                        __func__, walls ? walls : "");
    if (area.width <= 0 || area.height <= 0)
        return true;
    if ((double)area.width * area.height / grid->cell_width / grid->cell_height > MOST_CELLS)
        return pfi_fail(game->context, PF_ERROR_LIMIT, "%s: the area has more than %d cells",
                        __func__, MOST_CELLS);
    /* A slanted cell may slip between steps of a whole cell. */
    int parts = grid->orientation == PF_ORTHOGONAL ? 1 : 2;
    pf_point step = {pfi_max(grid->cell_width / parts, 1), pfi_max(grid->cell_height / parts, 1)};
    for (int64_t y = 0; y - step.y < area.height - 1; y += step.y)
        for (int64_t x = 0; x - step.x < area.width - 1; x += step.x) {
            pf_vec2 at = {area.x + pfi_clamp((double)x, 0, area.width - 1),
                          area.y + pfi_clamp((double)y, 0, area.height - 1)};
            pfi_spot spot;
            if (pfi_spot_find(stage, walls, at, &spot) && !pfi_retile(stage, &spot))
                return false;
        }
    return true;
}

static const pfi_tiling *require_wang(const pf_game *game, const char *layer, const char *caller)
{
    const pfi_tiling *tiling = wang_tiling(&pfi_game_stage(game)->terrain, layer);
    if (!tiling)
        pfi_report(game->context, PF_ERROR_ARGUMENT,
                   "%s: no layer \"%s\" has a tiling of PF_TILING_WANG", caller,
                   layer ? layer : "");
    return tiling;
}

bool pf_stage_set_terrain(pf_game *game, const char *layer, pf_vec2 position, int terrain)
{
    if (!pfi_game_may_change(game, __func__))
        return false;
    const pfi_tiling *tiling = require_wang(game, layer, __func__);
    pfi_spot spot;
    if (!tiling || !pfi_spot_require(game, layer, position, &spot, __func__))
        return false;
    if (terrain < 0 || terrain > tiling->color_count)
        return pfi_fail(game->context, PF_ERROR_ARGUMENT, "%s: the terrain is not from 0 to %d",
                        __func__, tiling->color_count);
    return pfi_paint_terrain(pfi_game_stage(game), tiling, &spot, position, (uint8_t)terrain);
}

int pf_stage_terrain(const pf_game *game, const char *layer, pf_vec2 position)
{
    const pfi_tiling *tiling = game ? require_wang(game, layer, __func__) : NULL;
    pfi_spot spot;
    return tiling && pfi_spot_find(pfi_game_stage(game), layer, position, &spot)
               ? pfi_read_terrain(pfi_game_stage(game), tiling, &spot, position)
               : 0;
}
