#include "import/tiled/tiles.h"

#include "base/numbers.h"
#include "import/text.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    MAX_TILE_ID = (1 << 28) - 1
};

static int id_of(const pfi_node *tile)
{
    return pfi_node_int(tile, "id", 0, 0, MAX_TILE_ID);
}

static int ascending(const void *first, const void *second)
{
    return *(const int *)first - *(const int *)second;
}

/* The ids from `first` up that the node describes, in order and each once. */
static int *described_ids(pfi_node *node, int first, int *count)
{
    int *ids =
        pfi_arena_alloc(&node->document->arena, (size_t)pfi_node_count(node, "tile"), sizeof *ids);
    if (!ids)
        return NULL;
    size_t all = 0;
    PFI_EACH_CHILD (tile, node, "tile")
        ids[all++] = id_of(tile);
    qsort(ids, all, sizeof *ids, ascending);
    *count = 0;
    for (size_t i = 0; i < all; i++)
        if (ids[i] >= first && (!*count || ids[i] != ids[*count - 1]))
            ids[(*count)++] = ids[i];
    return ids;
}

/* As in Tiled, ids follow the picture as it is now, whatever it was when the tileset was saved. */
static int count_in_image(const pfi_node *node, const pf_tileset *set, const pf_image *image)
{
    int columns = pfi_tiles_that_fit(image->width, set->tile_width, set->margin, set->spacing);
    int rows = pfi_tiles_that_fit(image->height, set->tile_height, set->margin, set->spacing);
    int saved = pfi_node_rounded(node, "tilecount", 0);
    if (set->columns && set->columns != columns)
        pfi_node_warn(node, "columns",
                      "tileset \"%s\" was saved with %d columns, but its picture now has %d, so "
                      "its tiles may have moved",
                      set->name, set->columns, columns);
    else if (saved > columns * rows || !columns || !rows)
        pfi_node_warn(node, "tilecount",
                      "the picture of tileset \"%s\" holds only %d tiles, so any others are blank",
                      set->name, columns * rows);
    return pfi_max(saved, columns * rows);
}

static bool make_tiles(pfi_node *node, pfi_tileset *tileset, const pf_image *image)
{
    pfi_load *load = node->document->load;
    pfi_node_attribute(node, "tilecount"); /* a collection has as many as it lists */
    int in_image = image ? count_in_image(node, &tileset->record, image) : 0;
    int others = 0;
    const int *ids = described_ids(node, in_image, &others);
    if (!ids || !pfi_load_ok(load))
        return false;
    int64_t count = (int64_t)in_image + others;
    int most = load->context->settings.max_tiles;
    if (count > most)
        return pfi_node_fail(node, "", PF_ERROR_LIMIT,
                             "the %lld tiles of tileset \"%s\" are past the limit of %d",
                             (long long)count, tileset->record.name, most);
    const char *path = node->document->path;
    if (image ? !pfi_tileset_cut(tileset, image, (int)count, path)
              : !pfi_tileset_make_tiles(tileset, count, path))
        return false;
    for (int i = 0; i < others; i++)
        tileset->tiles[in_image + i].id = ids[i];
    return true;
}

static void read_picture(pfi_node *node, pfi_tileset *tileset, pf_tile_info *tile)
{
    const int limit = PF_MAX_COORDINATE;
    pf_rect part = {
        pfi_node_int(node, "x", 0, -limit, limit), pfi_node_int(node, "y", 0, -limit, limit),
        pfi_node_int(node, "width", 0, 0, limit), pfi_node_int(node, "height", 0, 0, limit)};
    /* Tiled applies no colour key to the tiles of a collection. */
    const pf_image *image = pfi_read_image(pfi_node_find(node->first, "image"), false);
    if (image && pfi_tileset_hold_image(tileset, image)) {
        pfi_box whole = {0, 0, image->width, image->height};
        pfi_box wanted = part.width || part.height ? pfi_box_of_rect(part) : whole;
        pfi_box inside = pfi_box_overlap(wanted, whole);
        if (pfi_box_empty(wanted) || !pfi_box_holds(whole, wanted))
            pfi_node_warn(node, "",
                          "a tile of tileset \"%s\" reaches outside its picture, and is cut to fit",
                          tileset->record.name);
        tile->image = pfi_box_empty(inside) ? NULL : image;
        tile->rect = tile->image ? pfi_box_to_rect(inside) : (pf_rect){0};
    }
    pf_image_release(image);
}

static void read_shapes(pfi_node *group, pfi_object_reader *reader, pf_tile_info *tile)
{
    for (pfi_attribute *at = group->attributes; at; at = at->next)
        at->used = true; /* those of a layer, which this is only in name */
    int count;
    pf_object *objects = pfi_read_objects(reader, group, &count);
    const pf_object **shapes = pfi_arena_alloc(reader->arena, (size_t)count, sizeof *shapes);
    if (!objects || !shapes)
        return;
    for (int i = 0; i < count; i++) {
        objects[i].id = objects[i].id ? objects[i].id : i + 1;
        shapes[i] = &objects[i];
    }
    tile->shapes = shapes;
    tile->shape_count = count;
    tile->properties = pfi_read_properties(group, reader->arena, tile->properties);
}

static void add_frame(const pfi_node *node, const pf_tileset *set, pf_tile_frame *frames,
                      pf_tile_info *tile, pf_tile_frame frame)
{
    if (pfi_tileset_index(set, frame.id) < 0) {
        pfi_node_warn(
            node, "",
            "an animation of tileset \"%s\" has a frame whose tile is missing, and skips it",
            set->name);
        return;
    }
    frames[tile->frame_count++] = (pf_tile_frame){frame.id, pfi_max(frame.milliseconds, 0)};
    tile->frames = frames;
}

static bool numbered_property(const pf_tile_info *tile, const char *stem, int index, int *value)
{
    char name[48];
    snprintf(name, sizeof name, "%s%d", stem, index);
    const pf_property *property = pf_properties_find(tile->properties, name);
    double number = property ? property->number : 0;
    if (!property || (*property->string && !pfi_parse_number(property->string, &number)))
        return false;
    *value = pfi_floor(pfi_clamp(number, -1, INT32_MAX / 10));
    return true;
}

/* Before it had animations, Tiled's users put them in properties, and Tiled still plays those. */
static void read_frames_in_properties(const pfi_node *node, pfi_tileset *tileset,
                                      pf_tile_info *tile)
{
    if (tile->frame_count || !pf_properties_find(tile->properties, "animation-frame0"))
        return;
    pf_tile_frame *frames = pfi_arena_alloc(
        &tileset->arena, (size_t)pf_properties_count(tile->properties), sizeof *frames);
    int id;
    int hundredths;
    for (int i = 0; frames && numbered_property(tile, "animation-frame", i, &id) &&
                    numbered_property(tile, "animation-delay", i, &hundredths);
         i++)
        add_frame(node, &tileset->record, frames, tile, (pf_tile_frame){id, hundredths * 10});
}

static void read_frames(pfi_node *node, pfi_tileset *tileset, pf_tile_info *tile)
{
    size_t count = (size_t)pfi_node_count(node, "frame");
    pf_tile_frame *frames = count ? pfi_arena_alloc(&tileset->arena, count, sizeof *frames) : NULL;
    if (!frames)
        return;
    tile->frame_count = 0;
    PFI_EACH_CHILD (frame, node, "frame")
        add_frame(frame, &tileset->record, frames, tile,
                  (pf_tile_frame){pfi_node_rounded(frame, "tileid", 0),
                                  pfi_node_rounded(frame, "duration", 0)});
}

/* Old JSON describes a tile in two places, so a node adds to what is there. */
static void read_tile(pfi_node *node, pfi_tileset *tileset, pfi_object_reader *shapes)
{
    pf_tile_info *tile = &tileset->tiles[pfi_tileset_index(&tileset->record, id_of(node))];
    const char *class_name = pfi_node_class(node, &tileset->arena);
    tile->class_name = *class_name ? class_name : tile->class_name;
    tile->probability = pfi_node_number(node, "probability", tile->probability);
    read_picture(node, tileset, tile);
    PFI_EACH_CHILD (group, node, "objectgroup")
        read_shapes(group, shapes, tile);
    tile->properties = pfi_read_properties(node, &tileset->arena, tile->properties);
    read_frames(node, tileset, tile);
    read_frames_in_properties(node, tileset, tile);
}

static void measure_collection(const pfi_node *node, pfi_tileset *tileset)
{
    pf_tileset *set = &tileset->record;
    pf_point largest = {0, 0};
    for (int i = 0; i < set->tile_count; i++) {
        pf_rect rect = tileset->tiles[i].rect;
        largest = (pf_point){pfi_max(largest.x, rect.width), pfi_max(largest.y, rect.height)};
        if (!tileset->tiles[i].image)
            pfi_node_warn(node, "", "tileset \"%s\" has tiles with no picture, which are blank",
                          set->name);
    }
    if (largest.x) {
        set->tile_width = largest.x;
        set->tile_height = largest.y;
    }
}

void pfi_read_tiles(pfi_node *node, pfi_tileset *tileset, const pf_image *image)
{
    if (!make_tiles(node, tileset, image))
        return;
    pfi_object_reader shapes = {.arena = &tileset->arena,
                                .templates.arena.context = tileset->arena.context};
    PFI_EACH_CHILD (tile, node, "tile")
        read_tile(tile, tileset, &shapes);
    pfi_names_free(&shapes.templates);
    if (!image)
        measure_collection(node, tileset);
}
