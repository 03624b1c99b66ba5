#include "reference.h"

#include "reference_color.h"
#include "reference_effect.h"

#include <stdlib.h>

/* A tile or a sprite, waiting for its turn. */
typedef struct entry {
    int64_t key[4]; /* the lower is drawn first */
    const model_sprite *sprite;
    model_tile tile;
    spot corner;
} entry;

typedef struct queue {
    entry *entries;
    size_t count, capacity;
} queue;

static void enqueue(queue *list, entry item)
{
    if (list->count == list->capacity) {
        list->capacity = 2 * list->capacity + 256;
        list->entries = test_realloc(list->entries, list->capacity * sizeof item);
    }
    list->entries[list->count++] = item;
}

static int compare_entries(const void *left, const void *right)
{
    const entry *a = left;
    const entry *b = right;
    for (int i = 0; i < COUNT(a->key); i++)
        if (a->key[i] != b->key[i])
            return a->key[i] < b->key[i] ? -1 : 1;
    return 0;
}

static entry tile_entry(const model_layer *layer, model_tile tile, int64_t column, int64_t row)
{
    const pf_grid *grid = &layer->grid;
    spot corner = cell_corner(grid, column, row);
    bool by_rows = follows_cell_order(grid);
    bool leftward = by_rows && (grid->order == PF_LEFT_DOWN || grid->order == PF_LEFT_UP);
    bool upward = grid->order == PF_RIGHT_UP || grid->order == PF_LEFT_UP;
    int64_t across = leftward ? -corner.x : corner.x;
    if (layer->sort == PF_SORT_Y) {
        int64_t y = by_rows ? corner.y : corner.y - grid->cell_height / 2;
        return (entry){{0, y, 0, across}, NULL, tile, corner};
    }
    int64_t down = !by_rows ? corner.y : upward ? -row : row;
    return (entry){{INT64_MIN, down, 0, across}, NULL, tile, corner};
}

/* The copies of a cell on one axis, from `first` to `last`. */
typedef struct copies {
    int64_t first, last, step;
} copies;

static copies copies_between(int place, bool repeats, int period, int64_t first, int64_t last)
{
    if (repeats)
        return (copies){first + modulo(place - first, period), last, period};
    return (copies){greater(place, first), lesser(place, last), 1};
}

static void enqueue_tiles(queue *list, const canvas *frame)
{
    const model_layer *layer = frame->layer;
    const model_tileset *measured = NULL;
    area near = {{0, 0}, {0, 0}};
    for (int i = 0; i < layer->cell_count; i++) {
        model_cell cell = layer->cells[i];
        if (!cell.tile.tileset)
            continue;
        if (cell.tile.tileset != measured) {
            measured = cell.tile.tileset;
            near =
                cells_around(&layer->grid, area_grown(frame->shown, tile_reach(frame, cell.tile)));
        }
        copies columns =
            copies_between(cell.column, layer->repeat_x, layer->columns, near.first.x, near.last.x);
        copies rows =
            copies_between(cell.row, layer->repeat_y, layer->rows, near.first.y, near.last.y);
        for (int64_t row = rows.first; row <= rows.last; row += rows.step)
            for (int64_t column = columns.first; column <= columns.last; column += columns.step)
                enqueue(list, tile_entry(layer, cell.tile, column, row));
    }
}

static void enqueue_sprites(queue *list, const model *scene, const model_layer *layer)
{
    for (int i = 0; i < scene->sprite_count; i++) {
        const model_sprite *sprite = &scene->sprites[i];
        int64_t y = layer->sort == PF_SORT_Y ? sprite_spot(sprite).y : 0;
        if (sprite->layer == layer)
            enqueue(list, (entry){.key = {sprite->depth, y, 1, i}, .sprite = sprite});
    }
}

static void paint_queue(const canvas *frame, queue list)
{
    if (!list.entries)
        return;
    qsort(list.entries, list.count, sizeof(entry), compare_entries);
    for (const entry *item = list.entries; item < list.entries + list.count; item++)
        if (item->sprite)
            paint_sprite(frame, item->sprite);
        else
            paint_tile(frame, item->tile, item->corner);
    test_free(list.entries);
}

static queue begin_scenery(const canvas *frame)
{
    if (frame->layer->image)
        paint_layer_image(frame);
    queue list = {0};
    enqueue_tiles(&list, frame);
    return list;
}

static void paint_scenery(const canvas *frame)
{
    paint_queue(frame, begin_scenery(frame));
}

static void paint_layer(const canvas *frame, const model *scene)
{
    const model_layer *layer = frame->layer;
    queue list = {0};
    if (effect_bends(&layer->effect))
        paint_bent(frame, paint_scenery);
    else
        list = begin_scenery(frame);
    enqueue_sprites(&list, scene, layer);
    paint_queue(frame, list);
    for (int i = 0; i < layer->call_count; i++)
        paint_call(frame, &layer->calls[i]);
}

pf_pixel *reference_render(const model *scene, const model_view *view)
{
    size_t count = (size_t)view->width * (size_t)view->height;
    pf_pixel *pixels = test_malloc(count * sizeof *pixels);
    for (size_t i = 0; i < count; i++)
        pixels[i] = premultiplied(view->background);
    int64_t now = (int64_t)floor(1000 * scene->seconds + 1e-6);
    for (int i = 0; i < scene->layer_count; i++) {
        const model_layer *layer = scene->layers[i];
        if (layer->visible && (layer->mask & view->mask))
            paint_layer(&(canvas){pixels, area_in_view(layer, view), layer, now}, scene);
    }
    return pixels;
}
