#include "model.h"

#include "arithmetic.h"

#include <string.h>

static void free_layer(model_layer *layer)
{
    if (layer->cells)
        test_free(layer->cells);
    test_free(layer);
}

void model_clear(model *scene)
{
    for (int i = 0; i < scene->layer_count; i++)
        free_layer(scene->layers[i]);
    for (int i = 0; i < scene->tileset_count; i++)
        pf_tileset_release(scene->tilesets[i].given);
    for (int i = 0; i < scene->image_count; i++) {
        pf_image_release(scene->images[i].given);
        test_free(scene->images[i].texels);
    }
}

static void unlist_layer(model *scene, const model_layer *layer)
{
    int kept = 0;
    for (int i = 0; i < scene->layer_count; i++)
        if (scene->layers[i] != layer)
            scene->layers[kept++] = scene->layers[i];
    scene->layer_count = kept;
}

void model_place_layer(model *scene, model_layer *layer, const model_layer *below)
{
    unlist_layer(scene, layer);
    model_layer *asked[MAX_LAYERS];
    int count = 0;
    for (int i = 0; i < scene->layer_count; i++) {
        if (scene->layers[i] == below)
            asked[count++] = layer;
        asked[count++] = scene->layers[i];
    }
    if (!below)
        asked[count++] = layer;

    scene->layer_count = 0;
    for (int overlays = 0; overlays <= 1; overlays++)
        for (int i = 0; i < count; i++)
            if (asked[i]->overlay == overlays)
                scene->layers[scene->layer_count++] = asked[i];
}

void model_remove_layer(model *scene, model_layer *layer)
{
    int kept = 0;
    for (int i = 0; i < scene->sprite_count; i++)
        if (scene->sprites[i].layer != layer)
            scene->sprites[kept++] = scene->sprites[i];
    scene->sprite_count = kept;
    unlist_layer(scene, layer);
    free_layer(layer);
}

static bool comes_after(const model_cell *cell, int column, int row)
{
    return cell->row != row ? cell->row > row : cell->column > column;
}

void model_set_tile(model_layer *layer, int column, int row, model_tile tile)
{
    if (layer->repeat_x)
        column = (int)modulo(column, layer->columns);
    if (layer->repeat_y)
        row = (int)modulo(row, layer->rows);
    int at = layer->cell_count;
    while (at > 0 && comes_after(&layer->cells[at - 1], column, row))
        at--;
    if (at > 0 && layer->cells[at - 1].column == column && layer->cells[at - 1].row == row) {
        layer->cells[at - 1].tile = tile;
        return;
    }
    if (layer->cell_count == layer->cell_capacity) {
        layer->cell_capacity = 2 * layer->cell_capacity + 64;
        layer->cells =
            test_realloc(layer->cells, (size_t)layer->cell_capacity * sizeof(model_cell));
    }
    memmove(&layer->cells[at + 1], &layer->cells[at],
            (size_t)(layer->cell_count++ - at) * sizeof(model_cell));
    layer->cells[at] = (model_cell){column, row, tile};
}

void model_remove_sprite(model *scene, model_sprite *sprite)
{
    const model_sprite *last = &scene->sprites[--scene->sprite_count];
    memmove(sprite, sprite + 1, (size_t)(last - sprite) * sizeof *sprite);
}

void model_set_cycle(model_palette *palette, model_cycle cycle)
{
    int kept = 0;
    for (int i = 0; i < palette->cycle_count; i++) {
        model_cycle old = palette->cycles[i];
        if (old.first + old.count <= cycle.first || cycle.first + cycle.count <= old.first)
            palette->cycles[kept++] = old;
    }
    if (cycle.milliseconds)
        palette->cycles[kept++] = cycle;
    palette->cycle_count = kept;
}

static void forget(const model_palette **user, const model_palette *palette)
{
    if (*user == palette)
        *user = NULL;
}

void model_remove_palette(model *scene, model_palette *palette)
{
    for (int i = 0; i < scene->sprite_count; i++)
        forget(&scene->sprites[i].palette, palette);
    for (int i = 0; i < scene->layer_count; i++) {
        model_layer *layer = scene->layers[i];
        forget(&layer->palette, palette);
        for (int row = 0; row < layer->effect.row_count; row++)
            forget(&layer->effect.rows[row].palette, palette);
        for (int call = 0; call < layer->call_count; call++)
            forget(&layer->calls[call].sprite.palette, palette);
    }
    memset(palette, 0, sizeof *palette);
}
