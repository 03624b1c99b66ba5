/* Entities, as objects. One with a picture gets a tile of its own size. */
#include "import/ldtk/level.h"
#include "import/ldtk/resample.h"
#include "import/text.h"

#include <string.h>

typedef enum tile_mode {
    STRETCH,
    FIT_INSIDE,
    COVER,
    REPEAT,
    NINE_SLICE,
    CROPPED,
    UNCROPPED
} tile_mode;

static const char tile_modes[] =
    "Stretch FitInside Cover Repeat NineSlice FullSizeCropped FullSizeUncropped";

/* All that decides an entity's tile. */
typedef struct look {
    const json_t *definition;
    const pf_image *image;
    pf_rect source;
    pf_point size;
} look;

typedef struct gatherer {
    pfi_ldtk_layer *layer;
    pfi_tileset *tileset; /* whose tiles are made last */
    PFI_ARRAY(look) looks;
    pfi_table look_places;
} gatherer;

static tile_mode mode_of(const pfi_json_reader *in, const json_t *definition)
{
    const char *name = pfi_json_string(in, definition, "tileRenderMode");
    return strcmp(name, "Crop") == 0
               ? COVER /* before 0.8.1 */
               : (tile_mode)pfi_max(pfi_word_index(tile_modes, name), STRETCH);
}

static uint64_t key_of(const look *wanted)
{
    uint64_t key = pfi_hash_number((uintptr_t)wanted->definition);
    key = pfi_hash_add(key, pfi_pair_key(wanted->source.x, wanted->source.y));
    return pfi_hash_add(key, pfi_pair_key(wanted->size.x, wanted->size.y));
}

static bool same_size(const look *wanted)
{
    return wanted->source.width == wanted->size.x && wanted->source.height == wanted->size.y;
}

static double pivot_of(const pfi_json_reader *in, const look *wanted, bool down)
{
    return pfi_json_number(in, wanted->definition, down ? "pivotY" : "pivotX",
                           PFI_OPTIONAL(-999, 999, 0));
}

static pfi_stretch axis_of(const pfi_json_reader *in, const look *wanted, bool down)
{
    tile_mode mode = mode_of(in, wanted->definition);
    pf_rect source = wanted->source;
    pfi_stretch axis = {down ? source.y : source.x, down ? source.height : source.width, .scale = 1,
                        .repeat = mode == REPEAT || mode == NINE_SLICE};
    if (mode == FIT_INSIDE || mode == COVER)
        axis.scale = (mode == COVER ? fmax : fmin)((double)wanted->size.x / source.width,
                                                   (double)wanted->size.y / source.height);
    if (mode == NINE_SLICE) { /* they go clockwise from the top */
        pfi_range side = PFI_OPTIONAL(0, PF_MAX_IMAGE_SIDE, 0);
        axis.before =
            (int)pfi_json_item(in, wanted->definition, "nineSliceBorders", down ? 0 : 3, side);
        axis.after =
            (int)pfi_json_item(in, wanted->definition, "nineSliceBorders", down ? 2 : 1, side);
    }
    if (!axis.repeat)
        axis.at = ((down ? wanted->size.y : wanted->size.x) - axis.length * axis.scale) *
                  pivot_of(in, wanted, down);
    return axis;
}

/* A tile with a pivot keeps its size, whatever its object's. */
static const pf_properties *pivot_properties(const pfi_json_reader *in, const look *wanted,
                                             pfi_arena *arena)
{
    pfi_property_list list = {.arena = arena};
    pfi_list_add_int(&list, "pivot_x",
                     pfi_round(pivot_of(in, wanted, false) * wanted->source.width));
    pfi_list_add_int(&list, "pivot_y",
                     pfi_round(pivot_of(in, wanted, true) * wanted->source.height));
    return pfi_list_to_set(&list);
}

static void make_tile(const pfi_json_reader *in, const look *wanted, pfi_tileset *tileset,
                      pf_tile_info *tile)
{
    tile_mode mode = mode_of(in, wanted->definition);
    if (mode == UNCROPPED)
        tile->properties = pivot_properties(in, wanted, &tileset->arena);
    if (same_size(wanted) || mode == STRETCH || mode == UNCROPPED) {
        tile->image = pfi_image_retain(wanted->image);
        tile->rect = wanted->source;
    } else if (pfi_ldtk_spend_cells(in, (uint64_t)wanted->size.x * (uint64_t)wanted->size.y)) {
        pfi_stretch axes[2] = {axis_of(in, wanted, false)};
        axes[1] = axis_of(in, wanted, true);
        tile->image = pfi_resampled(in->load->context, wanted->image, axes, wanted->size, in->path);
        tile->rect = (pf_rect){0, 0, wanted->size.x, wanted->size.y};
    }
    if (tile->image)
        pfi_tileset_hold_image(tileset, tile->image);
    pf_image_release(tile->image);
    tileset->record.tile_width = pfi_max(tileset->record.tile_width, tile->rect.width);
    tileset->record.tile_height = pfi_max(tileset->record.tile_height, tile->rect.height);
}

static void make_tiles(const gatherer *gather)
{
    const pfi_json_reader *in = &gather->layer->in;
    pfi_tileset *tileset = gather->tileset;
    tileset->record.name = "(entities)";
    tileset->record.alignment = PF_ALIGN_TOP_LEFT;
    pfi_property_list list = {.arena = &tileset->arena};
    pfi_list_add(&list, (pf_property){"placeholder", PF_PROPERTY_BOOL, .number = 1});
    tileset->record.properties = pfi_list_to_set(&list);
    pfi_tileset_make_tiles(tileset, (int64_t)gather->looks.count, in->path);
    for (size_t i = 0; i < gather->looks.count && pfi_json_ok(in); i++)
        make_tile(in, &gather->looks.items[i], tileset, &tileset->tiles[i]);
    if (pfi_json_ok(in))
        pfi_catalog_add(in->load->context, &gather->layer->build->map->catalog, &tileset->record);
}

/* The part of a "__tile" that lies in its picture. Before 1.0, it was saved as an array. */
static pf_rect read_source(const pfi_json_reader *in, const json_t *tile, const pf_image *image)
{
    const char *const keys[] = {"x", "y", "w", "h"};
    pfi_range reach = PFI_NEEDED(-PF_MAX_COORDINATE, PF_MAX_COORDINATE);
    int numbers[4];
    for (size_t i = 0; i < PFI_COUNT(keys); i++)
        numbers[i] = json_object_get(tile, "srcRect")
                         ? (int)pfi_json_item(in, tile, "srcRect", i, reach)
                         : pfi_json_int(in, tile, keys[i], reach);
    pfi_box box = pfi_box_of_rect((pf_rect){numbers[0], numbers[1], numbers[2], numbers[3]});
    return pfi_box_to_rect(pfi_box_overlap(box, (pfi_box){0, 0, image->width, image->height}));
}

static void read_picture(gatherer *gather, const pfi_json_reader *in, const json_t *json,
                         const json_t *definition, pf_object *object)
{
    const pfi_ldtk_builder *build = gather->layer->build;
    const json_t *tile = pfi_json_object(in, json, "__tile");
    const pf_tileset *from = pfi_ldtk_tileset(
        build, pfi_ldtk_definition(build->project, in, "tilesets", tile, "tilesetUid"));
    if (!from)
        return;
    look wanted = {definition,
                   from->image,
                   read_source(in, tile, from->image),
                   {(int)object->size.x, (int)object->size.y}};
    if (wanted.source.width < 1 || wanted.source.height < 1 || !wanted.size.x || !wanted.size.y)
        return;
    pf_context *context = in->load->context;
    uint64_t key = key_of(&wanted);
    uint32_t index = pfi_table_get(&gather->look_places, key);
    if (index >= gather->looks.count ||
        memcmp(&gather->looks.items[index], &wanted, sizeof wanted) != 0) {
        index = (uint32_t)gather->looks.count;
        if (!PFI_PUSH(context, gather->looks, wanted) ||
            !pfi_table_put(context, &gather->look_places, key, index))
            return;
    }
    object->shape = PF_SHAPE_TILE;
    object->tile = (pf_tile){&gather->tileset->record, (int)index, 0};
    object->opacity = pfi_json_number(in, definition, "tileOpacity", PFI_OPTIONAL(0, 1, 1));
}

/* Before 1.0 entities had no iids, and no references either. */
static int take_id(pfi_ldtk_builder *build, const char *iid)
{
    int id = *iid ? pfi_ldtk_object_id(iid) : (int)build->object_ids.count + 1;
    if (pfi_table_get(&build->object_ids, (uint32_t)id) != PFI_NONE)
        pfi_json_warn(&build->in, "entity %.60s has the id of another, so nothing can refer to it",
                      iid);
    while (pfi_table_get(&build->object_ids, (uint32_t)id) != PFI_NONE)
        id = (int)(pfi_hash_add((uint64_t)id, build->object_ids.count) % (INT32_MAX - 1)) + 2;
    pfi_table_put(build->in.load->context, &build->object_ids, (uint32_t)id, 0);
    return id;
}

static void read_properties(pfi_ldtk_layer *layer, const pfi_json_reader *in, const json_t *json,
                            pf_vec2 pivot, pf_object *object)
{
    pfi_property_list list = {.arena = &layer->build->map->arena}, tags = list;
    pfi_ldtk_add_fields(layer->build, in, json, layer, &list);
    pfi_list_add_string(&list, "__iid", pfi_json_string(in, json, "iid"));
    pfi_list_add(&list, (pf_property){"__pivot_x", PF_PROPERTY_FLOAT, .number = pivot.x});
    pfi_list_add(&list, (pf_property){"__pivot_y", PF_PROPERTY_FLOAT, .number = pivot.y});
    PFI_EACH_ITEM (tag, in, pfi_json_array(in, json, "__tags"))
        pfi_list_add_string(&tags, "", json_string_value(tag));
    if (tags.items.count)
        pfi_list_add_list(&list, "__tags", &tags);
    object->properties = pfi_list_to_set(&list);
    object->name = pf_properties_string(object->properties, "name",
                                        pf_properties_string(object->properties, "Name", ""));
}

/* Reads the size and the pivot along one axis, and gives where the object starts. Before 0.8 only
 * the definition had a size. */
static double read_extent(const pfi_json_reader *in, const json_t *json, const json_t *definition,
                          size_t axis, double *size, double *pivot)
{
    const char *key = axis ? "height" : "width";
    pfi_range length = PFI_OPTIONAL(0, PF_MAX_COORDINATE, 0);
    length.fallback = pfi_json_int(in, definition, key, length);
    *size = pfi_json_int(in, json, key, length);
    *pivot = pfi_json_item(in, json, "__pivot", axis, PFI_OPTIONAL(-999, 999, 0));
    double at =
        pfi_json_item(in, json, "px", axis, PFI_NEEDED(-PF_MAX_COORDINATE, PF_MAX_COORDINATE));
    return pfi_clamp(at - *pivot * *size, -PF_MAX_COORDINATE, PF_MAX_COORDINATE);
}

static void read_entity(gatherer *gather, const json_t *json, pf_object *object)
{
    pfi_ldtk_builder *build = gather->layer->build;
    const char *name = pfi_json_string(&gather->layer->in, json, "__identifier");
    pfi_json_reader in = pfi_json_within(&gather->layer->in, "entity", name);
    const json_t *definition = pfi_ldtk_definition(build->project, &in, "entities", json, "defUid");
    *object = (pf_object){.class_name = pfi_keep_string(&build->map->arena, name),
                          .opacity = 1,
                          .visible = true,
                          .template_path = ""};
    object->id = take_id(build, pfi_json_string(&in, json, "iid"));
    if (strcmp(pfi_json_string(&in, definition, "renderMode"), "Ellipse") == 0)
        object->shape = PF_SHAPE_ELLIPSE;
    pf_vec2 pivot;
    object->position.x = read_extent(&in, json, definition, 0, &object->size.x, &pivot.x);
    object->position.y = read_extent(&in, json, definition, 1, &object->size.y, &pivot.y);
    read_picture(gather, &in, json, definition, object);
    read_properties(gather->layer, &in, json, pivot, object);
}

void pfi_ldtk_add_entities(pfi_ldtk_layer *layer)
{
    const pfi_json_reader *in = &layer->in;
    pf_context *context = in->load->context;
    json_t *entities = pfi_json_array(in, layer->json, "entityInstances");
    pfi_map_layer *added = pfi_ldtk_add_layer(layer, PF_MAP_LAYER_OBJECTS);
    pf_object *objects =
        pfi_arena_alloc(&layer->build->map->arena, json_array_size(entities), sizeof *objects);
    gatherer gather = {layer, .tileset = added && objects ? pfi_tileset_new(context) : NULL};
    if (!gather.tileset)
        return;
    added->objects = objects;
    added->record.color = PF_RGB(0xa0a0a4);
    PFI_EACH_ITEM (entity, in, entities)
        read_entity(&gather, entity, &objects[added->record.object_count++]);
    if (gather.looks.count)
        make_tiles(&gather);
    pf_tileset_release(&gather.tileset->record);
    pfi_free(context, gather.looks.items);
    pfi_table_free(context, &gather.look_places);
}
