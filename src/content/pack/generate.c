/* Maps that a program makes, straight into a pack. */
#include "base/files.h"
#include "content/grid.h"
#include "content/image.h"
#include "content/pack/writer.h"
#include "content/properties.h"
#include "content/tileset.h"

_Static_assert(PF_CHUNK_SIDE == PFI_CHUNK_SIDE, "the public chunk is the stored one");

/* One public call. */
typedef struct call {
    pf_pack_writer *writer;
    const char *name;
    size_t property_size;
} call;

static bool refuse(call from, const char *fault)
{
    pfi_report(from.writer->context, PF_ERROR_ARGUMENT, "%s: %s", from.name, fault);
    return pfi_writer_result(from.writer, false);
}

static bool make_property(call from, pfi_arena *arena, const void *given, pf_property *property)
{
    pf_property_desc desc;
    pfi_read_desc(&desc, sizeof desc, given, from.property_size);
    pf_property_type type = desc.type;
    if (!desc.name || (unsigned)type > PF_PROPERTY_OBJECT)
        return refuse(from, "a property needs a name, and cannot be a class or a list");
    bool has_string = type == PF_PROPERTY_STRING || type == PF_PROPERTY_FILE;
    *property = (pf_property){
        .name = pfi_arena_string(arena, desc.name), .type = type, .type_name = "", .string = ""};
    if (type == PF_PROPERTY_COLOR)
        property->color = desc.color;
    else if (!has_string)
        property->number = type == PF_PROPERTY_BOOL ? desc.number != 0 : desc.number;
    else if (property->name && desc.string && *desc.string)
        property->string = type == PF_PROPERTY_FILE ? pfi_path_resolve(arena, "", desc.string)
                                                    : pfi_arena_string(arena, desc.string);
    return property->name && property->string;
}

static bool make_properties(call from, pfi_arena *arena, const pf_property_desc *given, int count,
                            const pf_properties **made)
{
    if (!given || count <= 0)
        return true;
    pf_property *items = pfi_arena_alloc(arena, (size_t)count, sizeof *items);
    const pf_property **list = items ? pfi_arena_alloc(arena, (size_t)count, sizeof *list) : NULL;
    for (size_t i = 0; list && i < (size_t)count; i++) {
        list[i] = &items[i];
        if (!make_property(from, arena, (const char *)given + i * from.property_size, &items[i]))
            return false;
    }
    return list && pfi_properties_set(arena, list, (size_t)count, made);
}

bool pf_pack_begin_map_sized(pf_pack_writer *writer, const pf_pack_map_desc *desc, size_t desc_size,
                             size_t property_size)
{
    if (!pfi_writer_usable(writer))
        return false;
    call from = {writer, "pf_pack_begin_map", property_size};
    pf_pack_map_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    if (writer->map.map)
        return refuse(from, "end the map that is begun first");
    if (pfi_grid_fault(&given.grid))
        return refuse(from, pfi_grid_fault(&given.grid));
    if (given.width < 0 || given.height < 0 || !given.width != !given.height ||
        !pfi_grid_reaches(&given.grid, 0, 0, given.width, given.height))
        return refuse(from, "give both a width and a height within the limits, or neither");
    const char *name = pfi_writer_new_name(writer, given.name, from.name);
    pfi_map *map = name ? pfi_map_new(writer->context) : NULL;
    if (!map || !pfi_map_draft_begin(writer, map, name, PF_FILE_MAP))
        return pfi_writer_result(writer, false);
    map->record.grid = given.grid;
    map->record.width = given.width;
    map->record.height = given.height;
    map->record.infinite = !given.width;
    map->record.background = given.background;
    return pfi_writer_result(writer,
                             make_properties(from, &map->arena, given.properties,
                                             given.property_count, &map->record.properties));
}

/* NULL if the call cannot go on. */
static pfi_map *map_for(call from)
{
    if (!pfi_writer_usable(from.writer))
        return NULL;
    if (!from.writer->map.map)
        refuse(from, "no map is begun");
    return from.writer->map.map;
}

bool pf_pack_end_map(pf_pack_writer *writer)
{
    pfi_map *map = map_for((call){writer, .name = __func__});
    return map && pfi_writer_result(writer, pfi_map_measure(map) && pfi_map_draft_finish(writer));
}

static bool within_reach(pf_vec2 vector)
{
    return fabs(vector.x) <= PF_MAX_COORDINATE && fabs(vector.y) <= PF_MAX_COORDINATE;
}

static bool make_layer(call from, pfi_map *map, const pf_pack_layer_desc *desc)
{
    pf_vec2 parallax = pfi_opt_vec2(desc->parallax, (pf_vec2){1, 1});
    if ((unsigned)desc->kind > PF_MAP_LAYER_IMAGE ||
        (desc->image && desc->kind != PF_MAP_LAYER_IMAGE))
        return refuse(from, "a layer holds tiles, objects or an image, as its kind says");
    if (!within_reach(desc->offset) || !within_reach(parallax))
        return refuse(from, "the offset or the parallax is past the limit of coordinates");
    pfi_map_layer *inside = pfi_map_add_layer(map, desc->kind, NULL);
    if (!inside)
        return false;
    pf_map_layer *layer = &inside->record;
    layer->id = inside->number;
    layer->visible = !desc->hidden;
    layer->sort_by_y = desc->sort_by_y;
    layer->offset = desc->offset;
    layer->parallax = parallax;
    layer->image = pfi_image_retain(desc->image);
    layer->repeat_x = desc->repeat_x;
    layer->repeat_y = desc->repeat_y;
    return (layer->name = pfi_arena_string(&map->arena, desc->name)) &&
           (layer->class_name = pfi_arena_string(&map->arena, desc->class_name)) &&
           make_properties(from, &map->arena, desc->properties, desc->property_count,
                           &layer->properties);
}

int pf_pack_add_layer_sized(pf_pack_writer *writer, const pf_pack_layer_desc *desc,
                            size_t desc_size, size_t property_size)
{
    call from = {writer, "pf_pack_add_layer", property_size};
    pf_pack_layer_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    pfi_map *map = map_for(from);
    return map && pfi_writer_result(writer, make_layer(from, map, &given))
               ? (int)map->layers.count - 1
               : -1;
}

static pfi_map_layer *layer_for(call from, int index, pf_map_layer_kind kind)
{
    const pfi_map *map = map_for(from);
    if (map && (size_t)index < map->layers.count && map->layers.items[index]->kind == kind)
        return pfi_map_layer_of(map->layers.items[index]);
    if (map)
        refuse(from, "the map has no layer of that index and kind");
    return NULL;
}

/* `known` is the tileset of the last tile, since most cells are like their neighbours. */
static bool encode_tile(call from, pf_tile tile, pfi_catalog_entry *known, uint32_t *code)
{
    *code = 0;
    if (!tile.tileset)
        return true;
    int index = pfi_tileset_index(tile.tileset, tile.id);
    if (index < 0 || tile.flips > PFI_ALL_FLIPS)
        return refuse(from, "a tile is not in its tileset, or has unknown flips");
    if (tile.tileset != known->tileset)
        *known = (pfi_catalog_entry){
            tile.tileset, .first = pfi_catalog_add(from.writer->context,
                                                   &from.writer->map.map->catalog, tile.tileset)};
    *code = pfi_cell_code(known->first + (uint32_t)index, tile.flips);
    return known->first;
}

static bool make_chunk(call from, pfi_map_layer *layer, pf_point at, const pf_tile *tiles)
{
    const pf_map *map = &layer->map->record;
    const int farthest = PF_MAX_COORDINATE / PFI_CHUNK_SIDE;
    if (!tiles)
        return refuse(from, "no tiles were given");
    if (at.x < -farthest || at.x > farthest || at.y < -farthest || at.y > farthest)
        return refuse(from, "the chunk is past the limit of coordinates");
    pfi_chunk chunk = {.x = at.x, .y = at.y};
    pfi_catalog_entry known = {0};
    for (int y = 0; y < PFI_CHUNK_SIDE; y++)
        for (int x = 0; x < PFI_CHUNK_SIDE; x++)
            if (!encode_tile(from, *tiles++, &known, &chunk.codes[y][x]))
                return false;
    pfi_cells_note_chunk(&layer->cells, &chunk);
    pf_rect used = pfi_box_to_rect(layer->cells.used);
    if (!map->infinite &&
        !pfi_box_holds((pfi_box){0, 0, map->width, map->height}, layer->cells.used))
        return refuse(from, "a tile lies outside the map");
    if (!pfi_grid_reaches(&map->grid, used.x, used.y, used.width, used.height))
        return refuse(from, "the chunk is past the limit of coordinates");
    return pfi_map_draft_chunk(from.writer, layer->number - 1, &chunk);
}

bool pf_pack_add_chunk(pf_pack_writer *writer, int layer, pf_point chunk, const pf_tile *tiles)
{
    call from = {writer, .name = __func__};
    pfi_map_layer *found = layer_for(from, layer, PF_MAP_LAYER_TILES);
    return found && pfi_writer_result(writer, make_chunk(from, found, chunk, tiles));
}

static bool inherit_from_tile(call from, pfi_arena *arena, pf_object *object)
{
    uint32_t code;
    if (!encode_tile(from, object->tile, &(pfi_catalog_entry){0}, &code))
        return false;
    const pf_tile_info *tile = pf_tileset_find_tile(object->tile.tileset, object->tile.id);
    object->shape = PF_SHAPE_TILE;
    if (object->size.x == 0 && object->size.y == 0)
        object->size = (pf_vec2){tile->rect.width, tile->rect.height};
    if (!*object->class_name)
        object->class_name = tile->class_name;
    return pfi_properties_inherit(arena, tile->properties, object->properties, &object->properties);
}

static bool make_object(call from, pfi_arena *arena, pfi_map_layer *layer,
                        const pf_pack_object_desc *desc)
{
    pfi_map_draft *draft = &from.writer->map;
    if ((unsigned)desc->shape >= PF_SHAPE_TEXT && !desc->tile.tileset)
        return refuse(from, "the shape is text, or unknown, or lacks its tile");
    if (desc->id < 0 || (!desc->id && draft->highest_id == INT32_MAX) ||
        layer->record.object_count == INT32_MAX)
        return refuse(from, "an id is from 1 to 2147483647");
    pf_object object = {.id = desc->id ? desc->id : draft->highest_id + 1,
                        .name = desc->name ? desc->name : "",
                        .class_name = desc->class_name ? desc->class_name : "",
                        .shape = desc->shape,
                        .position = desc->position,
                        .size = desc->size,
                        .rotation = desc->rotation,
                        .opacity = 1,
                        .visible = !desc->hidden,
                        .tile = desc->tile,
                        .point_count = desc->points ? desc->point_count : 0,
                        .points = desc->points,
                        .template_path = ""};
    draft->highest_id = pfi_max(draft->highest_id, object.id);
    return make_properties(from, arena, desc->properties, desc->property_count,
                           &object.properties) &&
           (!object.tile.tileset || inherit_from_tile(from, arena, &object)) &&
           pfi_map_draft_object(from.writer, (pfi_sector_item){&object, layer->number - 1,
                                                               layer->record.object_count++});
}

bool pf_pack_add_object_sized(pf_pack_writer *writer, int layer, const pf_pack_object_desc *desc,
                              size_t desc_size, size_t property_size)
{
    call from = {writer, "pf_pack_add_object", property_size};
    pf_pack_object_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    pfi_map_layer *found = layer_for(from, layer, PF_MAP_LAYER_OBJECTS);
    if (!found)
        return false;
    pfi_arena arena = {.context = writer->context};
    bool added = make_object(from, &arena, found, &given);
    pfi_arena_free(&arena);
    return pfi_writer_result(writer, added);
}
