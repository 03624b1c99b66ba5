#include "stage/bodies/solidity.h"

#include "content/grid.h"
#include <playfield/maths.h>

typedef struct rule {
    bool never; /* not even by collision shapes */
    bool solid, one_way;
} rule;

/* What a thing says overrides what it inherits. */
static rule refined(rule given, const pf_properties *properties)
{
    if (!pf_properties_count(properties))
        return given;
    given.one_way = pf_properties_bool(properties, "one_way", given.one_way);
    given.never = !pf_properties_bool(properties, "solid", !given.never);
    given.solid = pf_properties_bool(properties, "solid", given.solid || given.one_way);
    return given;
}

static rule rule_of_plot(const pfi_plot *plot)
{
    rule found = {0};
    const pf_map_layer *own = plot->source ? &plot->source->record : NULL;
    /* From the outermost group inwards. */
    for (const pf_map_layer *done = NULL; done != own;) {
        const pf_map_layer *layer = own;
        while (layer->group != done)
            layer = layer->group;
        found = refined(found, layer->properties);
        done = layer;
    }
    if (own && !found.solid) { /* a backdrop is not where it is seen */
        pf_vec2 parallax = pfi_map_layer_looks(own).parallax;
        found.never |= parallax.x != 1 || parallax.y != 1;
    }
    return plot->named_solid ? (rule){.solid = true, .one_way = found.one_way} : found;
}

/* The size of a tile's picture in its cell, and the scale at which it is drawn there. */
static pf_vec2 size_in_cell(const pf_tileset *tileset, pf_vec2 own, const pf_grid *grid,
                            pf_vec2 *scale)
{
    *scale = (pf_vec2){1, 1};
    if (!tileset->fit_cells)
        return own;
    *scale = (pf_vec2){grid->cell_width / own.x, grid->cell_height / own.y};
    if (tileset->keep_aspect)
        scale->x = scale->y = pfi_lesser(scale->x, scale->y);
    return (pf_vec2){grid->cell_width, grid->cell_height};
}

static pf_vec2 own_size(const pf_tileset *tileset, const pf_tile_info *info)
{
    return info->image
               ? (pf_vec2){info->rect.width, info->rect.height}
               : (pf_vec2){pfi_max(tileset->tile_width, 1), pfi_max(tileset->tile_height, 1)};
}

static pf_vec2 flipped(pf_vec2 step, unsigned flips, const pf_grid *grid)
{
    bool hexagonal = grid->orientation == PF_HEXAGONAL;
    if (flips & PF_FLIP_DIAGONAL && !hexagonal)
        step = (pf_vec2){step.y, step.x};
    step = (pf_vec2){flips & PF_FLIP_X ? -step.x : step.x, flips & PF_FLIP_Y ? -step.y : step.y};
    if (!hexagonal)
        return step;
    double degrees = (flips & PF_FLIP_DIAGONAL ? 60 : 0) + (flips & PF_TURN_120 ? 120 : 0);
    pf_vec2 turn = {pf_cos(degrees), pf_sin(degrees)};
    return pfi_along(pfi_scaled(turn, step.x), (pf_vec2){-turn.y, turn.x}, step.y);
}

/* The shapes go where the picture is drawn, and may stick out of it by a cell. */
static bool cut_shapes(pfi_cutter *cutter, const pfi_plot *plot, pf_point cell, pf_tile tile,
                       const pf_tile_info *info, rule of_tile)
{
    const pf_tileset *tileset = tile.tileset;
    const pf_grid *grid = &plot->grid;
    pf_vec2 scale;
    pf_vec2 own = own_size(tileset, info);
    pf_vec2 size = size_in_cell(tileset, own, grid, &scale);
    if (tile.flips & PF_FLIP_DIAGONAL && grid->orientation != PF_HEXAGONAL)
        size = (pf_vec2){size.y, size.x};
    pf_point foot = pfi_grid_foot(grid, cell.x, cell.y);
    pfi_hull picture = {
        .center = {plot->origin.x + foot.x + pfi_round(tileset->offset.x * scale.x) + size.x / 2,
                   plot->origin.y + foot.y + pfi_round(tileset->offset.y * scale.y) - size.y / 2},
        .half = pfi_scaled(size, 0.5)};
    cutter->limit =
        pfi_hull_area(&picture, (pf_vec2){0, 0}, pfi_max(grid->cell_width, grid->cell_height));
    if (!pfi_areas_meet(cutter->limit, cutter->wanted))
        return true;
    pfi_placing placing = {picture.center, flipped((pf_vec2){scale.x, 0}, tile.flips, grid),
                           flipped((pf_vec2){0, scale.y}, tile.flips, grid)};
    /* An isometric tile's shapes are drawn on one cell that stands at the foot of the picture. */
    pf_grid drawn_on = {.cell_width = tileset->shape_grid_width,
                        .cell_height = tileset->shape_grid_height,
                        .orientation = PF_ISOMETRIC,
                        .origin_x = tileset->shape_grid_width / 2};
    double drop = tileset->isometric_shapes ? own.y - drawn_on.cell_height : 0;
    placing.origin = pfi_placed(&placing, (pf_vec2){-own.x / 2, drop - own.y / 2});
    for (int i = 0; i < info->shape_count; i++) {
        rule of_shape = refined(of_tile, info->shapes[i]->properties);
        cutter->one_way = of_shape.one_way;
        if (!of_shape.never &&
            !pfi_cut_object(cutter, info->shapes[i], tileset->isometric_shapes ? &drawn_on : NULL,
                            &placing))
            return false;
    }
    return true;
}

static bool cut_tile(pfi_cutter *cutter, const pfi_plot *plot, pf_point cell, pf_tile tile,
                     rule of_plot)
{
    const pf_tile_info *info = pf_tileset_find_tile(tile.tileset, tile.id);
    rule of_tile = refined(of_plot, info->properties);
    if (of_tile.never)
        return true;
    if (info->shape_count)
        return cut_shapes(cutter, plot, cell, tile, info, of_tile);
    cutter->one_way = of_tile.one_way;
    return !of_tile.solid || pfi_cut_cell(cutter, &plot->grid, plot->origin, cell.x, cell.y);
}

/* How far from its foot a tile of the catalog can be solid, at the most. */
static double reach_of(const pfi_catalog *catalog, const pf_grid *grid)
{
    double cell = pfi_max(grid->cell_width, grid->cell_height);
    double reach = cell;
    for (; catalog; catalog = catalog->base)
        for (size_t i = 0; i < catalog->entries.count; i++) {
            const pf_tileset *tileset = catalog->entries.items[i].tileset;
            double offset =
                pfi_greater(fabs((double)tileset->offset.x), fabs((double)tileset->offset.y));
            double side = pfi_max(tileset->tile_width, tileset->tile_height);
            if (tileset->fit_cells) { /* the tiles of a collection may be as small as a pixel */
                offset *= cell /
                          (tileset->image ? pfi_min(tileset->tile_width, tileset->tile_height) : 1);
                side = cell;
            }
            reach = pfi_greater(reach, side + offset + 1);
        }
    if (grid->orientation == PF_OBLIQUE)
        reach += fabs((double)grid->skew_x) + fabs((double)grid->skew_y);
    return reach + cell;
}

static pfi_box cells_near(const pfi_terrain *terrain, const pfi_plot *plot, pfi_area area)
{
    double reach = reach_of(terrain->catalog, &plot->grid);
    if (plot->source)
        reach = pfi_greater(reach, reach_of(&plot->source->map->catalog, &plot->grid));
    return pfi_grid_cells_with_feet_in(&plot->grid,
                                       (pfi_box){pfi_floor(area.left - plot->origin.x - reach),
                                                 pfi_floor(area.top - plot->origin.y - reach),
                                                 pfi_ceil(area.right - plot->origin.x + reach),
                                                 pfi_ceil(area.bottom - plot->origin.y + reach)});
}

static pfi_box chunks_of(pfi_box cells)
{
    if (pfi_box_empty(cells))
        return (pfi_box){0};
    return (pfi_box){cells.left >> PFI_CHUNK_SHIFT, cells.top >> PFI_CHUNK_SHIFT,
                     ((cells.right - 1) >> PFI_CHUNK_SHIFT) + 1,
                     ((cells.bottom - 1) >> PFI_CHUNK_SHIFT) + 1};
}

/* Those of the cells that can hold tiles. `signature` takes in the edits among them. */
static pfi_box cells_in_use(const pfi_terrain *terrain, const pfi_plot *plot, pfi_box cells,
                            uint64_t *signature)
{
    pfi_box used = {0};
    if (plot->source)
        used = pfi_box_overlap(cells, pfi_box_of_rect(plot->source->record.cells));
    pfi_box chunks = terrain->edits.count ? chunks_of(cells) : (pfi_box){0};
    for (int y = chunks.top; y < chunks.bottom; y++)
        for (int x = chunks.left; x < chunks.right; x++) {
            uint64_t stamp = pfi_terrain_chunk_stamp(terrain, plot, x, y);
            if (stamp) {
                *signature = pfi_hash_add(*signature, stamp);
                used = cells;
            }
        }
    return used;
}

static bool cut_tiles(pfi_cutter *cutter, const pfi_terrain *terrain, const pfi_plot *plot,
                      rule of_plot)
{
    uint64_t unused = 0;
    pfi_box cells = cells_in_use(terrain, plot, cells_near(terrain, plot, cutter->wanted), &unused);
    for (int row = cells.top; row < cells.bottom; row++)
        for (int column = cells.left; column < cells.right; column++) {
            pf_tile tile = pfi_terrain_tile(terrain, plot, column, row);
            if (tile.tileset && !cut_tile(cutter, plot, (pf_point){column, row}, tile, of_plot))
                return false;
        }
    return true;
}

/* A sector that cannot be read has been reported, and has no walls. */
static bool cut_sector(pfi_cutter *cutter, const pfi_plot *plot, rule of_plot, pf_point at)
{
    const pf_map *map = &plot->source->map->record;
    pfi_placing placing = {{plot->origin.x, plot->origin.y}, {1, 0}, {0, 1}};
    const pfi_sector *sector = pfi_sector_open(map, at);
    bool cut = true;
    for (int i = 0; cut && sector && i < sector->count; i++) {
        if (sector->items[i].layer != plot->layer_index)
            continue;
        const pf_object *object = sector->items[i].object;
        rule of_object = refined(of_plot, object->properties);
        cutter->one_way = of_object.one_way;
        cut = of_object.never || pfi_cut_object(cutter, object, &map->grid, &placing);
    }
    pfi_sector_close(sector);
    return cut;
}

static bool cut_objects(pfi_cutter *cutter, const pfi_plot *plot, rule of_plot)
{
    pfi_area wanted = cutter->wanted;
    pfi_box sectors = pfi_map_sectors_reaching(&plot->source->map->record,
                                               (pfi_box){pfi_floor(wanted.left - plot->map_at.x),
                                                         pfi_floor(wanted.top - plot->map_at.y),
                                                         pfi_ceil(wanted.right - plot->map_at.x),
                                                         pfi_ceil(wanted.bottom - plot->map_at.y)});
    cutter->limit =
        (pfi_area){-PF_MAX_COORDINATE, -PF_MAX_COORDINATE, PF_MAX_COORDINATE, PF_MAX_COORDINATE};
    for (int y = sectors.top; y < sectors.bottom; y++)
        for (int x = sectors.left; x < sectors.right; x++)
            if (!cut_sector(cutter, plot, of_plot, (pf_point){x, y}))
                return false;
    return cut_sector(cutter, plot, of_plot, PFI_EVERYWHERE);
}

static bool has_solid_objects(const pfi_plot *plot, rule of_plot)
{
    return of_plot.solid && plot->source && plot->source->record.kind == PF_MAP_LAYER_OBJECTS;
}

bool pfi_cut_terrain(pfi_cutter *cutter, const pfi_terrain *terrain)
{
    for (size_t i = 0; i < terrain->plots.count; i++) {
        const pfi_plot *plot = &terrain->plots.items[i];
        rule of_plot = rule_of_plot(plot);
        if (of_plot.never)
            continue;
        if (plot->grid.cell_width && !cut_tiles(cutter, terrain, plot, of_plot))
            return false;
        if (has_solid_objects(plot, of_plot) && !cut_objects(cutter, plot, of_plot))
            return false;
    }
    return true;
}

uint64_t pfi_terrain_signature(const pfi_terrain *terrain, pfi_area area)
{
    uint64_t signature = 0;
    for (size_t i = 0; i < terrain->plots.count; i++) {
        const pfi_plot *plot = &terrain->plots.items[i];
        rule of_plot = rule_of_plot(plot);
        bool counts = has_solid_objects(plot, of_plot);
        if (plot->grid.cell_width && !of_plot.never)
            counts = !pfi_box_empty(
                cells_in_use(terrain, plot, cells_near(terrain, plot, area), &signature));
        if (counts)
            signature = pfi_hash_add(signature, plot->stamp);
    }
    return signature;
}

int pfi_terrain_finest_cell(const pfi_terrain *terrain)
{
    int finest = 0;
    for (size_t i = 0; i < terrain->plots.count; i++) {
        const pfi_plot *plot = &terrain->plots.items[i];
        int side = pfi_min(plot->grid.cell_width, plot->grid.cell_height);
        if (side && (!finest || side < finest) && !rule_of_plot(plot).never)
            finest = side;
    }
    return finest;
}
