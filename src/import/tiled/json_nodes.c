#include "import/tiled/json_nodes.h"

#include "import/text.h"
#include "import/tiled/json_cells.h"

#include <math.h>
#include <string.h>

/* What the entries of an object or an array are to the node that they belong to. */
typedef enum role {
    FIELDS,         /* its attributes, and its lists */
    CHILDREN,       /* one child each */
    MEMBERS,        /* properties, as names and bare values */
    ITEMS,          /* the items of a list property */
    TILES_BY_ID,    /* before 1.2 */
    TILE_PROPERTIES /* before 1.2, also by id */
} role;

typedef struct frame {
    json_t *value;
    role role;
    pfi_node *node;
    const char *child_name; /* CHILDREN; NULL for layers, which each say their type */
    json_t *types;          /* MEMBERS, TILE_PROPERTIES: before 1.2, types were listed apart */
    pfi_node *image;        /* FIELDS: the child that takes the keys about a picture */
    void *next_key;
    size_t next_index;
} frame;

typedef struct json_reader {
    pfi_document *document;
    pf_context *context;
    pfi_json_cursor cursor;
    PFI_ARRAY(frame) frames;
    PFI_ARRAY(pfi_json_cells) cells; /* read last, once their sizes and encodings are known */
} json_reader;

static const struct {
    const char *key, *child_name;
} lists[] = {
    {"layers", NULL},
    {"tilesets", "tileset"},
    {"objects", "object"},
    {"properties", "property"},
    {"tiles", "tile"},
    {"animation", "frame"},
    {"chunks", "chunk"},
    {"terrains", "terrain"},
    {"wangsets", "wangset"},
    {"wangtiles", "wangtile"},
    {"colors", "wangcolor"},
    {"cornercolors", "wangcornercolor"},
    {"edgecolors", "wangedgecolor"},
    {"maps", "maps"},
    {"patterns", "patterns"},
};

static const char child_keys[] = "tileoffset grid transformations objectgroup object tileset text";
static const char image_keys[] = "image imagewidth imageheight transparentcolor";
static const char *const image_attributes[] = {"source", "width", "height", "trans"};

static bool enter(json_reader *json, frame inside)
{
    inside.next_key = json_object_iter(inside.value);
    pfi_json_enter(&json->cursor);
    return inside.node && PFI_PUSH(json->context, json->frames, inside);
}

static pfi_node *add_child(const json_reader *json, pfi_node *parent, const char *name)
{
    return pfi_node_add(json->document, parent, name, json->cursor.line);
}

static bool set_string(const json_reader *json, pfi_node *node, const char *name, const char *value)
{
    return node && pfi_node_set(node, name, value, strlen(value), json->cursor.line);
}

/* Anything but a string is kept as it was spelled. */
static bool set_value(json_reader *json, pfi_node *node, const char *name, const json_t *value)
{
    pfi_json_cursor start = json->cursor;
    size_t length = pfi_json_skip(&json->cursor);
    if (json_is_string(value))
        return pfi_node_set(node, name, json_string_value(value), json_string_length(value),
                            start.line);
    return json_is_null(value) || pfi_node_set(node, name, start.at, length, start.line);
}

static const char *string_at(const json_t *object, const char *key, const char *fallback)
{
    const char *string = json_string_value(json_object_get(object, key));
    return string && *string ? string : fallback;
}

/* The members of a class are saved without their types. */
static const char *type_of(const json_t *value)
{
    double number = json_number_value(value);
    return json_is_object(value)     ? "class"
           : json_is_array(value)    ? "list"
           : json_is_boolean(value)  ? "bool"
           : !json_is_number(value)  ? "string"
           : number == floor(number) ? "int"
                                     : "float";
}

static bool take_property_value(json_reader *json, pfi_node *property, json_t *value,
                                const char *type)
{
    if (!type && !set_string(json, property, "type", type_of(value)))
        return false;
    if (json_is_object(value) || json_is_array(value))
        return enter(json, (frame){.value = value,
                                   .role = json_is_array(value) ? ITEMS : MEMBERS,
                                   .node = property});
    return set_value(json, property, "value", value);
}

static bool take_member(json_reader *json, const frame *in, const char *name, json_t *value)
{
    pfi_node *property = add_child(json, in->node, name ? "property" : "item");
    if (!name && json_object_get(value, "type") && json_object_get(value, "value"))
        return enter(json, (frame){.value = value, .node = property});
    const char *type = name ? string_at(in->types, name, NULL) : NULL;
    return set_string(json, property, "name", name ? name : "") &&
           set_string(json, property, "type", type ? type : "") &&
           take_property_value(json, property, value, type);
}

static bool refuse_kind(const json_reader *json, const char *name, const char *wanted)
{
    return pfi_document_fail(json->document, json->cursor.line, PF_ERROR_FORMAT,
                             "\"%s\" should be %s", name, wanted);
}

static bool take_child(json_reader *json, const frame *in, const char *id, json_t *value)
{
    const char *name = in->child_name ? in->child_name : string_at(value, "type", "layer");
    if (!json_is_object(value))
        return refuse_kind(json, name, "an object");
    pfi_node *child = add_child(json, in->node, strcmp(name, "tilelayer") == 0 ? "layer" : name);
    if (id && !set_string(json, child, "id", id))
        return false;
    if (id && in->role == TILE_PROPERTIES)
        return enter(json, (frame){.value = value,
                                   .role = MEMBERS,
                                   .node = child,
                                   .types = json_object_get(in->types, id)});
    return enter(json, (frame){.value = value, .node = child});
}

static bool take_object_field(json_reader *json, const frame *in, const char *key, json_t *value)
{
    frame inside = {.value = value, .node = in->node, .child_name = "tile"};
    if (strcmp(key, "properties") == 0) {
        inside.role = MEMBERS;
        inside.types = json_object_get(in->value, "propertytypes");
    } else if (strcmp(key, "tileproperties") == 0) {
        inside.role = TILE_PROPERTIES;
        inside.types = json_object_get(in->value, "tilepropertytypes");
    } else if (strcmp(key, "tiles") == 0) {
        inside.role = TILES_BY_ID;
    } else {
        inside.node = add_child(json, in->node, key);
    }
    return enter(json, inside);
}

/* Writers in Lua cannot tell an empty array from an empty object. */
static bool is_list(const json_t *value)
{
    return json_is_array(value) || (json_is_object(value) && !json_object_size(value));
}

static bool take_shape(json_reader *json, const frame *in, const char *key, json_t *value)
{
    if (is_list(value))
        return enter(json, (frame){.value = value,
                                   .role = CHILDREN,
                                   .node = add_child(json, in->node, key),
                                   .child_name = "vertex"});
    if (!json_is_boolean(value))
        return refuse_kind(json, key, strncmp(key, "poly", 4) ? "true or false" : "an array");
    bool taken = json_is_false(value) || add_child(json, in->node, key);
    pfi_json_skip(&json->cursor);
    return taken;
}

static bool take_field(json_reader *json, frame *in, const char *key, json_t *value)
{
    pfi_node *node = in->node;
    if (json_is_null(value) || pfi_word_index("propertytypes tilepropertytypes", key) >= 0)
        return pfi_json_skip(&json->cursor);
    if (strcmp(key, "value") == 0)
        return take_property_value(json, node, value, string_at(in->value, "type", NULL));
    if (strcmp(key, "data") == 0 && pfi_word_index("layer chunk", node->name) >= 0)
        return PFI_PUSH(json->context, json->cells, (pfi_json_cells){node, value, json->cursor}) &&
               pfi_json_skip(&json->cursor);
    if (pfi_node_is(node, "object") &&
        pfi_word_index("ellipse capsule point polygon polyline", key) >= 0)
        return take_shape(json, in, key, value);
    if (json_is_object(value) && (pfi_word_index(child_keys, key) >= 0 ||
                                  pfi_word_index("properties tileproperties tiles", key) >= 0))
        return take_object_field(json, in, key, value);
    int about_image = pfi_word_index(image_keys, key);
    if (about_image >= 0) {
        in->image = in->image ? in->image : add_child(json, node, "image");
        return in->image && set_value(json, in->image, image_attributes[about_image], value);
    }
    for (size_t i = 0; i < PFI_COUNT(lists); i++)
        if (strcmp(key, lists[i].key) == 0)
            return is_list(value) ? enter(json, (frame){.value = value,
                                                        .role = CHILDREN,
                                                        .node = node,
                                                        .child_name = lists[i].child_name})
                                  : refuse_kind(json, key, "an array");
    return set_value(json, node, key, value);
}

/* Takes the next entry of the innermost object or array, or leaves it if there is none. */
static bool step(json_reader *json)
{
    frame *in = &json->frames.items[json->frames.count - 1];
    const char *key = json_object_iter_key(in->next_key);
    json_t *value =
        key ? json_object_iter_value(in->next_key) : json_array_get(in->value, in->next_index++);
    if (!value) {
        json->frames.count--;
        return true;
    }
    if (key) {
        in->next_key = json_object_iter_next(in->value, in->next_key);
        pfi_json_skip(&json->cursor);
    }
    if (in->role == MEMBERS || in->role == ITEMS)
        return take_member(json, in, key, value);
    return key && in->role == FIELDS ? take_field(json, in, key, value)
                                     : take_child(json, in, key, value);
}

void pfi_json_to_nodes(pfi_node *root, json_t *object, pfi_json_cursor cursor)
{
    pf_context *context = root->document->load->context;
    json_reader json = {root->document, context, .cursor = cursor};
    bool ok = enter(&json, (frame){.value = object, .node = root});
    while (ok && json.frames.count)
        ok = step(&json);
    if (ok)
        pfi_read_json_cells(context, json.cells.items, json.cells.count);
    pfi_free(context, json.frames.items);
    pfi_free(context, json.cells.items);
}
