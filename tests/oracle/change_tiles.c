#include "changes.h"

#include "reference_place.h"

enum {
    FILL_MARGIN = 150, /* how far beyond the view a layer is filled */
    MOST_FILLED = 64   /* cells on a side */
};

static void choose_orientation(trial *t, pf_grid *grid)
{
    grid->orientation = (pf_orientation)roll(t, PF_ORTHOGONAL, PF_OBLIQUE);
    grid->order = (pf_cell_order)roll(t, PF_RIGHT_DOWN, PF_LEFT_UP);
    grid->stagger_x = chance(t, 50);
    grid->stagger_even = chance(t, 50);
    /* The fields of the other orientations are set too, and must be ignored. */
    grid->origin_x = roll(t, -50, 50);
    grid->hex_side = roll(t, 0, grid->stagger_x ? grid->cell_width : grid->cell_height);
    int most_skew = (int)lesser(grid->cell_width, grid->cell_height) * 2 / 3;
    grid->skew_x = roll(t, -most_skew, most_skew);
    grid->skew_y = chance(t, 30) ? 0 : roll(t, -most_skew, most_skew);
}

pf_grid random_grid(trial *t)
{
    const model_tileset *tileset = random_tileset(t);
    pf_grid grid = {.cell_width = tileset->tile_width, .cell_height = tileset->tile_height};
    if (uses(t, ODD_TILES)) {
        grid.cell_width = roll(t, 2 + grid.cell_width / 3, 4 + grid.cell_width * 3 / 2);
        grid.cell_height = roll(t, 2 + grid.cell_height / 3, 4 + grid.cell_height * 3 / 2);
    }
    if (uses(t, ODD_GRIDS))
        choose_orientation(t, &grid);
    return grid;
}

static void set_tile(trial *t, model_layer *layer, int64_t column, int64_t row, model_tile tile)
{
    model_set_tile(layer, (int)column, (int)row, tile);
    pf_layer_set_tile(t->scene, layer->handle, (int)column, (int)row, given_tile(tile));
}

static void narrow(int64_t *first, int64_t *last, bool repeats, int period)
{
    int64_t middle = (*first + *last) / 2;
    *first = repeats ? 0 : greater(*first, middle - MOST_FILLED / 2);
    *last = repeats ? period - 1 : lesser(*last, middle + MOST_FILLED / 2);
}

/* Scatters tiles, between bands of opaque ones if the layer has any. */
void fill_layer(trial *t, model_layer *layer)
{
    const model_tileset *tileset = random_tileset_for(t, &layer->grid);
    area shown = area_in_view(layer, &random_view(t)->model);
    area cells = cells_around(&layer->grid, area_grown(shown, layer->overlay ? 0 : FILL_MARGIN));
    narrow(&cells.first.x, &cells.last.x, layer->repeat_x, layer->columns);
    narrow(&cells.first.y, &cells.last.y, layer->repeat_y, layer->rows);

    int period = roll(t, 3, 12);
    int solid_rows = 0;
    if (t->model.layer_count == 1 && chance(t, 60))
        solid_rows = period;
    else if (chance(t, t->mood.solid_rate))
        solid_rows = roll(t, 1, period * 2 / 3);
    int density = chance(t, 10) ? 0 : roll(t, 3, 60);
    /* Thin out tiles that are much larger than their cells, for the reference's sake. */
    int overlap = tileset->tile_width * tileset->tile_height /
                  (layer->grid.cell_width * layer->grid.cell_height);
    for (int64_t row = cells.first.y; row <= cells.last.y; row++)
        for (int64_t column = cells.first.x; column <= cells.last.x; column++) {
            bool solid = modulo(row, period) < solid_rows;
            if ((!solid && !chance(t, density)) || roll(t, 0, overlap / 3) > 0)
                continue;
            model_tile tile = random_tile(t, tileset);
            if (solid)
                tile.id %= OPAQUE_TILES;
            set_tile(t, layer, column, row, tile);
        }
}

void edit_tiles(trial *t)
{
    model_layer *layer = random_layer(t);
    if (!layer->grid.cell_width)
        return;
    spot place = nearest_spot(random_place(t, layer, 12));
    area near = cells_around(&layer->grid, (area){place, place});
    spot cell = {(near.first.x + near.last.x) / 2, (near.first.y + near.last.y) / 2};
    model_tile tile = {0};
    if (chance(t, 70))
        tile = random_tile(t, uses(t, ODD_TILES) ? random_tileset(t)
                                                 : random_tileset_for(t, &layer->grid));
    /* Emptying a large block frees whole chunks. */
    int side = chance(t, 85) ? 1 : roll(t, 2, tile.tileset ? 4 : 40);
    note(t, "layer %llx: set %dx%d cells about %d,%d to tile %d, flips %u",
         (unsigned long long)layer->handle.id, side, side, (int)cell.x, (int)cell.y,
         tile.tileset ? tile.id : -1, tile.flips);
    for (int i = 0; i < side * side; i++)
        set_tile(t, layer, cell.x + i % side - side / 2, cell.y + i / side - side / 2, tile);
}
