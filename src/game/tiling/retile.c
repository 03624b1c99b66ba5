#include "game/tiling/retile.h"

#include "content/grid.h"
#include "stage/bodies/geometry.h"

#include <string.h>

/* The position that is so many columns and rows from the middle of a cell. */
static pf_vec2 beside(const pfi_spot *spot, double columns, double rows)
{
    const pf_grid *grid = &spot->plot.grid;
    pf_point cell = spot->cell;
    pf_point foot = pfi_grid_foot(grid, cell.x, cell.y);
    pf_point across = pfi_grid_foot(grid, cell.x + 1, cell.y);
    pf_point down = pfi_grid_foot(grid, cell.x, cell.y + 1);
    pf_rect box = pf_grid_cell_rect(grid, cell.x, cell.y);
    return (pf_vec2){spot->plot.origin.x + (box.x + box.width / 2.0) +
                         columns * (across.x - foot.x) + rows * (down.x - foot.x),
                     spot->plot.origin.y + (box.y + box.height / 2.0) +
                         columns * (across.y - foot.y) + rows * (down.y - foot.y)};
}

static bool find_beside(const pfi_stage *stage, const char *layer, const pfi_spot *from,
                        double columns, double rows, pfi_spot *found)
{
    return pfi_spot_find(stage, layer, beside(from, columns, rows), found) &&
           pfi_grid_reaches(&found->plot.grid, found->cell.x, found->cell.y, 1, 1);
}

/* Leaves a cell that has the tile already out of the edits. */
static bool put(pfi_stage *stage, const pfi_spot *spot, pf_tile tile)
{
    pf_tile old = pfi_spot_tile(stage, spot);
    return (pfi_same_tileset(old.tileset, tile.tileset) && old.id == tile.id &&
            old.flips == tile.flips) ||
           pfi_terrain_set_tile(&stage->terrain, &spot->plot, spot->cell.x, spot->cell.y, tile);
}

static pf_tile pick(const pfi_tiling *tiling, const pfi_spot *spot, const uint8_t *colors,
                    unsigned firm)
{
    pf_vec2 middle = beside(spot, 0, 0);
    return pfi_tiling_pick(tiling, colors, firm,
                           (pf_point){pfi_floor(middle.x), pfi_floor(middle.y)});
}

/* Whether what is there is what the tiling shows. Beyond the maps all is wall. */
static bool shown(const pfi_stage *stage, const pfi_tiling *tiling, const pfi_spot *from,
                  double columns, double rows)
{
    pfi_spot spot;
    bool wall = !find_beside(stage, tiling->walls, from, columns, rows, &spot) ||
                pfi_spot_tile(stage, &spot).tileset;
    return wall != tiling->on_floor;
}

static pf_tile tile_for(const pfi_stage *stage, const pfi_tiling *tiling, const pfi_spot *spot)
{
    bool dual = tiling->layout == PF_TILING_DUAL;
    if (!dual && !shown(stage, tiling, spot, 0, 0))
        return (pf_tile){0};
    double reach = dual ? 0.5 : 1;
    unsigned mask = 0;
    for (int i = 0; i < PFI_PLACES; i++) {
        pf_point step = pfi_place_step(i);
        if (tiling->places >> i & 1 && shown(stage, tiling, spot, step.x * reach, step.y * reach))
            mask |= 1U << i;
    }
    mask = dual ? mask : pfi_blob_mask(mask);
    uint8_t colors[PFI_PLACES];
    for (int i = 0; i < PFI_PLACES; i++)
        colors[i] = mask >> i & 1;
    return pick(tiling, spot, colors, PFI_EDGE_PLACES);
}

/* Other tiles than the tiling's are left alone, and so are empty cells beside the one that was set,
 * or a floor would spread round the outside of its walls. */
static bool follow(pfi_stage *stage, const pfi_tiling *tiling, const pfi_spot *changed)
{
    bool dual = tiling->layout == PF_TILING_DUAL;
    int last = dual ? 0 : 1;
    for (int y = -1; y <= last; y++)
        for (int x = -1; x <= last; x++) {
            pfi_spot spot;
            if (!find_beside(stage, tiling->layer, changed, x, y, &spot))
                continue;
            pf_tile old = pfi_spot_tile(stage, &spot);
            pf_wang_tile colors;
            bool own = old.tileset ? pfi_tiling_colors(tiling, old, &colors) : dual || (!x && !y);
            if (own && !put(stage, &spot, tile_for(stage, tiling, &spot)))
                return false;
        }
    return true;
}

bool pfi_retile(pfi_stage *stage, const pfi_spot *changed)
{
    for (size_t i = 0; i < stage->terrain.tilings.count; i++) {
        const pfi_tiling *tiling = &stage->terrain.tilings.items[i];
        if (tiling->layout != PF_TILING_WANG && strcmp(tiling->walls, changed->plot.name) == 0 &&
            !follow(stage, tiling, changed))
            return false;
    }
    return true;
}

/* Of those that the tiling looks at. A tie goes right and down, as it does between cells. */
static int nearest_place(const pfi_tiling *tiling, const pfi_spot *spot, pf_vec2 position)
{
    pf_vec2 middle = beside(spot, 0, 0);
    pf_vec2 across = pfi_along(beside(spot, 1, 0), middle, -1);
    pf_vec2 down = pfi_along(beside(spot, 0, 1), middle, -1);
    pf_vec2 away = pfi_along(position, middle, -1);
    double area = across.x * down.y - across.y * down.x;
    double x = (away.x * down.y - away.y * down.x) * area;
    double y = (across.x * away.y - across.y * away.x) * area;
    pf_point step = {x < 0 ? -1 : 1, y < 0 ? -1 : 1};
    if (tiling->places == PFI_CORNER_PLACES)
        return pfi_place_at(step.x, step.y);
    return fabs(x) >= fabs(y) ? pfi_place_at(step.x, 0) : pfi_place_at(0, step.y);
}

/* Those of a cell's places that its neighbour at `x`, `y` shares, as the neighbour numbers them. */
static unsigned shared_places(unsigned places, int x, int y)
{
    unsigned shared = 0;
    for (int i = 0; i < PFI_PLACES; i++) {
        int own = pfi_place_at(pfi_place_step(i).x + 2 * x, pfi_place_step(i).y + 2 * y);
        shared |= own >= 0 && places >> own & 1 ? 1U << i : 0;
    }
    return shared;
}

bool pfi_paint_terrain(pfi_stage *stage, const pfi_tiling *tiling, const pfi_spot *spot,
                       pf_vec2 position, uint8_t color)
{
    bool mixed = tiling->places == (PFI_EDGE_PLACES | PFI_CORNER_PLACES);
    unsigned painted = mixed ? tiling->places : 1U << nearest_place(tiling, spot, position);
    for (int y = -1; y <= 1; y++)
        for (int x = -1; x <= 1; x++) {
            unsigned firm = shared_places(painted, x, y);
            pfi_spot near;
            if (!firm || !find_beside(stage, tiling->layer, spot, x, y, &near))
                continue;
            pf_tile old = pfi_spot_tile(stage, &near);
            pf_wang_tile wanted;
            if (!pfi_tiling_colors(tiling, old, &wanted) && old.tileset)
                continue;
            for (int i = 0; i < PFI_PLACES; i++)
                wanted.colors[i] = firm >> i & 1 ? color : wanted.colors[i];
            if (!put(stage, &near, pick(tiling, &near, wanted.colors, firm)) ||
                !pfi_retile(stage, &near))
                return false;
        }
    return true;
}

int pfi_read_terrain(const pfi_stage *stage, const pfi_tiling *tiling, const pfi_spot *spot,
                     pf_vec2 position)
{
    pf_wang_tile found;
    pfi_tiling_colors(tiling, pfi_spot_tile(stage, spot), &found);
    return found.colors[nearest_place(tiling, spot, position)];
}
