/* The values of an IntGrid layer, as a hidden layer of tiles whose ids they are. */
#include "import/ldtk/level.h"

typedef struct grid {
    const pfi_ldtk_layer *layer;
    pfi_map_layer *values;
    const pf_tileset *tileset;
    uint32_t first;
    int columns;
} grid;

static void set_value(const grid *to, size_t place, int value)
{
    int index = pfi_tileset_index(to->tileset, value);
    if (index >= 0)
        pfi_ldtk_set_cell(
            &to->layer->in, to->values,
            (pf_point){(int)(place % (size_t)to->columns), (int)(place / (size_t)to->columns)},
            pfi_cell_code(to->first + (uint32_t)index, 0));
    else if (value)
        pfi_json_warn(&to->layer->in,
                      "layer \"%s\" does not define the value %d, so it is left out",
                      to->layer->looks.name, value);
}

static void read_all_cells(const grid *to, json_t *values, uint64_t count)
{
    const pfi_json_reader *in = &to->layer->in;
    if (json_array_size(values) != count)
        pfi_json_report(in, PF_ERROR_FORMAT, "there are %zu values for its %llu cells",
                        json_array_size(values), (unsigned long long)count);
    PFI_EACH_ITEM (value, in, values) {
        int number = pfi_json_whole(value);
        if (number >= 0)
            set_value(to, value_at, number);
        else
            pfi_json_report(in, PF_ERROR_FORMAT, "value %zu is not a whole number of 0 or more",
                            value_at);
    }
}

/* Before 0.8, only the cells with values were listed, and values counted from 0. */
static void read_listed_cells(const grid *to, json_t *cells, uint64_t count)
{
    const pfi_json_reader *in = &to->layer->in;
    PFI_EACH_ITEM (cell, in, cells) {
        double place = pfi_json_number(in, cell, "coordId", PFI_NEEDED(0, (double)count - 1));
        set_value(to, (size_t)place,
                  pfi_json_int(in, cell, "v", PFI_NEEDED(-1, INT32_MAX - 1)) + 1);
    }
}

void pfi_ldtk_add_int_grid(pfi_ldtk_layer *layer)
{
    const pfi_json_reader *in = &layer->in;
    int most_cells = PF_MAX_COORDINATE / layer->looks.grid.cell_width;
    grid to = {layer,
               .columns = pfi_json_int(in, layer->json, "__cWid", PFI_NEEDED(1, most_cells))};
    int rows = pfi_json_int(in, layer->json, "__cHei", PFI_NEEDED(1, most_cells));
    to.tileset = pfi_ldtk_value_tileset(layer);
    to.values = pfi_ldtk_add_layer(layer, PF_MAP_LAYER_TILES);
    if (!to.values)
        return;
    to.values->record.visible = false;
    to.first = pfi_catalog_add(in->load->context, &layer->build->map->catalog, to.tileset);
    uint64_t count = (uint64_t)to.columns * (uint64_t)rows;
    json_t *values = pfi_json_array(in, layer->json, "intGridCsv");
    if (values)
        read_all_cells(&to, values, count);
    else
        read_listed_cells(&to, pfi_json_array(in, layer->json, "intGrid"), count);
}
