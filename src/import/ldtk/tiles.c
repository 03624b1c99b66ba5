/* The tiles of a layer.
 *
 * In LDtk they stack, lie off the grid, differ from it in size and have their own opacity. Here a
 * tile that does not simply fill one cell is cut into pieces that do. What is stacked in a cell
 * then goes into as many layers, so the order of drawing is kept. */
#include "import/ldtk/level.h"
#include "import/ldtk/resample.h"

#include <string.h>

enum {
    PIECES_IN_A_ROW = 16
};

/* What one cell shows of a tile. It has no padding, so its bytes can be compared. */
typedef struct piece {
    pf_point source; /* the tile's corner in the picture */
    pf_point shift;  /* and from the cell's corner */
    uint32_t flips, alpha;
} piece;

typedef struct placement {
    pf_point cell;
    bool is_piece;
    uint32_t index, flips;
} placement;

typedef struct cutter {
    pfi_ldtk_layer *layer;
    pf_context *context;
    const pf_tileset *tileset;
    int side;      /* of a cell */
    pf_vec2 pivot; /* where in its cell a tile of another size lies */
    pfi_box cells; /* that are in the level */
    PFI_ARRAY(piece) pieces;
    pfi_table piece_places;
    PFI_ARRAY(placement) placements;
} cutter;

/* Gives whether anything shows. */
static bool draw_piece(const cutter *cut, const piece *part, pfi_image *to, pf_point corner)
{
    int size = cut->tileset->tile_width;
    const pfi_stretch axes[2] = {
        {part->source.x, size, part->shift.x, 1, .flip = part->flips & PF_FLIP_X},
        {part->source.y, size, part->shift.y, 1, .flip = part->flips & PF_FLIP_Y}};
    return pfi_resample(cut->tileset->image, axes, part->alpha, to,
                        (pf_rect){corner.x, corner.y, cut->side, cut->side});
}

static void place_piece(cutter *cut, pf_point cell, piece part)
{
    const pfi_json_reader *in = &cut->layer->in;
    uint64_t key =
        pfi_hash_add(part.alpha << 2 | part.flips,
                     pfi_hash_add(pfi_hash_number(pfi_pair_key(part.source.x, part.source.y)),
                                  pfi_pair_key(part.shift.x, part.shift.y)));
    uint32_t index = pfi_table_get(&cut->piece_places, key);
    if (index >= cut->pieces.count || memcmp(&cut->pieces.items[index], &part, sizeof part) != 0) {
        index = (uint32_t)cut->pieces.count;
        if (!pfi_ldtk_spend_cells(in, (uint64_t)cut->side * (uint64_t)cut->side) ||
            !draw_piece(cut, &part, NULL, (pf_point){0, 0}) ||
            !PFI_PUSH(cut->context, cut->pieces, part) ||
            !pfi_table_put(cut->context, &cut->piece_places, key, index))
            return;
    }
    if (pfi_ldtk_spend_cells(in, sizeof(placement)))
        (void)PFI_PUSH(cut->context, cut->placements, (placement){cell, true, index, 0});
}

static pfi_box cells_under(pfi_box pixels, int side)
{
    return (pfi_box){(int)pfi_floor_div(pixels.left, side), (int)pfi_floor_div(pixels.top, side),
                     (int)pfi_floor_div(pixels.right - 1, side) + 1,
                     (int)pfi_floor_div(pixels.bottom - 1, side) + 1};
}

/* `whole` is shifted from the layer's corner. */
static void place_tile(cutter *cut, piece whole)
{
    int size = cut->tileset->tile_width;
    pfi_box pixels = pfi_box_moved((pfi_box){0, 0, size, size}, whole.shift.x, whole.shift.y);
    pfi_box cells = pfi_box_overlap(cells_under(pixels, cut->side), cut->cells);
    const pf_tile_info *tile = pfi_ldtk_tile_at(cut->tileset, whole.source);
    bool fills_a_cell = tile && tile->rect.width == cut->side && tile->rect.height == cut->side &&
                        size == cut->side && whole.alpha == 255 && whole.shift.x % cut->side == 0 &&
                        whole.shift.y % cut->side == 0;
    for (int y = cells.top; y < cells.bottom; y++)
        for (int x = cells.left; x < cells.right && pfi_json_ok(&cut->layer->in); x++) {
            piece part = whole;
            part.shift = (pf_point){whole.shift.x - x * cut->side, whole.shift.y - y * cut->side};
            if (fills_a_cell)
                (void)PFI_PUSH(cut->context, cut->placements,
                               (placement){{x, y}, false, (uint32_t)tile->id, whole.flips});
            else
                place_piece(cut, (pf_point){x, y}, part);
        }
}

static pf_point read_point(const pfi_json_reader *in, const json_t *json, const char *key)
{
    pfi_range reach = PFI_NEEDED(-PF_MAX_COORDINATE, PF_MAX_COORDINATE);
    int x = pfi_round(pfi_json_item(in, json, key, 0, reach));
    return (pf_point){x, pfi_round(pfi_json_item(in, json, key, 1, reach))};
}

static void read_tile(cutter *cut, const json_t *json)
{
    const pfi_json_reader *in = &cut->layer->in;
    piece whole = {.shift = read_point(in, json, "px")};
    whole.source = read_point(in, json, "src");
    whole.flips = (uint32_t)pfi_json_int(in, json, "f", PFI_OPTIONAL(0, PF_FLIP_X | PF_FLIP_Y, 0));
    whole.alpha = (uint32_t)pfi_round(255 * pfi_json_number(in, json, "a", PFI_OPTIONAL(0, 1, 1)));
    int spare = cut->side - cut->tileset->tile_width;
    whole.shift.x += pfi_round(spare * (whole.flips & PF_FLIP_X ? 1 - cut->pivot.x : cut->pivot.x));
    whole.shift.y += pfi_round(spare * (whole.flips & PF_FLIP_Y ? 1 - cut->pivot.y : cut->pivot.y));
    const pf_image *image = cut->tileset->image;
    if (whole.source.x >= 0 && whole.source.x < image->width && whole.source.y >= 0 &&
        whole.source.y < image->height)
        place_tile(cut, whole);
    else
        pfi_json_warn(in, "some tiles lie outside the picture of tileset \"%s\", and are left out",
                      cut->tileset->name);
}

/* Gives the catalog's number for the first. */
static uint32_t add_pieces(const cutter *cut)
{
    size_t count = cut->pieces.count;
    size_t columns = count < PIECES_IN_A_ROW ? count : PIECES_IN_A_ROW;
    while (columns * columns < count)
        columns *= 2;
    size_t rows = (count + columns - 1) / columns;
    pfi_image *image = pfi_image_new(cut->context, (int64_t)columns * cut->side,
                                     (int64_t)rows * cut->side, 0, cut->layer->in.path);
    if (!image)
        return 0;
    for (size_t i = 0; i < columns * rows; i++)
        draw_piece(cut, i < count ? &cut->pieces.items[i] : &(piece){0}, image,
                   (pf_point){(int)(i % columns) * cut->side, (int)(i / columns) * cut->side});
    const pf_tileset *tileset =
        pf_tileset_create(cut->context, &(pf_tileset_desc){.image = &image->record,
                                                           .tile_width = cut->side,
                                                           .tile_height = cut->side,
                                                           .name = "(pieces)"});
    pfi_catalog *catalog = &cut->layer->build->map->catalog;
    uint32_t first = tileset ? pfi_catalog_add(cut->context, catalog, tileset) : 0;
    pf_tileset_release(tileset);
    pf_image_release(&image->record);
    return first;
}

static void stack(const cutter *cut)
{
    const pfi_json_reader *in = &cut->layer->in;
    uint32_t first_tile =
        pfi_catalog_add(cut->context, &cut->layer->build->map->catalog, cut->tileset);
    uint32_t first_piece = cut->pieces.count && pfi_json_ok(in) ? add_pieces(cut) : 0;
    PFI_ARRAY(pfi_map_layer *) layers = {0};
    int most = cut->context->settings.max_stacked_tiles;
    for (size_t i = 0; i < cut->placements.count && pfi_json_ok(in); i++) {
        const placement *at = &cut->placements.items[i];
        size_t depth = 0;
        while (depth < layers.count &&
               pfi_cells_get(&layers.items[depth]->cells, at->cell.x, at->cell.y))
            depth++;
        if (depth == (size_t)most) {
            pfi_json_report(in, PF_ERROR_LIMIT, "the tiles of cell %d,%d are past the limit of %d",
                            at->cell.x, at->cell.y, most);
            break;
        }
        pfi_map_layer *layer = depth < layers.count
                                   ? layers.items[depth]
                                   : pfi_ldtk_add_layer(cut->layer, PF_MAP_LAYER_TILES);
        if (!layer || (depth == layers.count && !PFI_PUSH(cut->context, layers, layer)))
            break;
        uint32_t number = (at->is_piece ? first_piece : first_tile) + at->index;
        pfi_ldtk_set_cell(in, layer, at->cell, pfi_cell_code(number, at->flips));
    }
    pfi_free(cut->context, layers.items);
}

/* The layer's own cells, and those that its offset brings into the level. */
static pfi_box cells_in_level(const pfi_ldtk_layer *layer)
{
    int side = layer->looks.grid.cell_width;
    pfi_box level = pfi_box_of_rect(layer->build->map->record.bounds);
    pfi_box shown =
        pfi_box_moved(level, -pfi_round(layer->looks.offset.x), -pfi_round(layer->looks.offset.y));
    int most = PF_MAX_COORDINATE / side;
    return pfi_box_overlap(cells_under(pfi_box_around(level, shown), side),
                           (pfi_box){-most, -most, most, most});
}

void pfi_ldtk_add_tiles(pfi_ldtk_layer *layer)
{
    const pfi_json_reader *in = &layer->in;
    bool by_hand = strcmp(layer->looks.class_name, "Tiles") == 0;
    json_t *tiles = pfi_json_array(in, layer->json, by_hand ? "gridTiles" : "autoLayerTiles");
    cutter cut = {layer, in->load->context, .side = layer->looks.grid.cell_width,
                  .cells = cells_in_level(layer)};
    if (by_hand) {
        cut.pivot.x =
            pfi_json_number(in, layer->definition, "tilePivotX", PFI_OPTIONAL(-99, 99, 0));
        cut.pivot.y =
            pfi_json_number(in, layer->definition, "tilePivotY", PFI_OPTIONAL(-99, 99, 0));
    }
    if (json_array_size(tiles))
        cut.tileset = pfi_ldtk_tileset(layer->build,
                                       pfi_ldtk_definition(layer->build->project, in, "tilesets",
                                                           layer->json, "__tilesetDefUid"));
    if (cut.tileset) {
        PFI_EACH_ITEM (tile, in, tiles)
            read_tile(&cut, tile);
        stack(&cut);
    } else if (json_array_size(tiles)) {
        pfi_json_warn(in,
                      "layer \"%s\" has LDtk's own icons or no picture, so its tiles are left out",
                      layer->looks.name);
    }
    if (!layer->count)
        pfi_ldtk_add_layer(layer, PF_MAP_LAYER_TILES);
    pfi_free(cut.context, cut.pieces.items);
    pfi_free(cut.context, cut.placements.items);
    pfi_table_free(cut.context, &cut.piece_places);
}
