/* The fields of entities and levels, as properties. */
#include "import/ldtk/level.h"
#include "import/text.h"

#include <stdio.h>
#include <string.h>

typedef enum field_type {
    INT,
    FLOAT,
    BOOL,
    COLOR,
    FILE_PATH,
    ENTITY_REF,
    POINT,
    TILE,
    STRING,
    MULTILINES
} field_type;

static const char type_names[] =
    "Int Float Bool Color FilePath EntityRef Point Tile String Multilines";

typedef struct field {
    pfi_ldtk_builder *build;
    const pfi_ldtk_layer *layer;
    pfi_json_reader in;
    const json_t *owner;
    field_type type;
    const char *enum_name; /* of a STRING */
} field;

int pfi_ldtk_object_id(const char *iid)
{
    return (int)(pfi_hash_string(0, iid) % INT32_MAX) + 1;
}

static void add_point(const field *from, const json_t *json, pfi_property_list *members)
{
    pfi_range reach = PFI_NEEDED(-PF_MAX_COORDINATE, PF_MAX_COORDINATE);
    int column = pfi_json_int(&from->in, json, "cx", reach);
    int row = pfi_json_int(&from->in, json, "cy", reach);
    pfi_list_add_int(members, "cx", column);
    pfi_list_add_int(members, "cy", row);
    if (!from->layer)
        return;
    const pf_map_layer *layer = &from->layer->looks;
    const int cell[] = {column, row}, side = layer->grid.cell_width;
    const double offset[] = {layer->offset.x, layer->offset.y};
    for (size_t i = 0; i < 2; i++) {
        double home = pfi_json_item(&from->in, from->owner, "__grid", i,
                                    PFI_OPTIONAL(-PF_MAX_COORDINATE, PF_MAX_COORDINATE, 0));
        pfi_list_add(members, (pf_property){i ? "y" : "x", PF_PROPERTY_FLOAT,
                                            .number = (cell[i] + 0.5) * side + offset[i]});
        pfi_list_add(members, (pf_property){i ? "dy" : "dx", PF_PROPERTY_FLOAT,
                                            .number = (cell[i] - home) * side});
    }
}

static void add_tile(const field *from, const json_t *json, pfi_property_list *members)
{
    const pfi_json_reader *in = &from->in;
    const char *const keys[] = {"x", "y", "w", "h"}, *const names[] = {"x", "y", "width", "height"};
    int rect[4];
    for (size_t i = 0; i < PFI_COUNT(keys); i++) {
        rect[i] =
            pfi_json_int(in, json, keys[i], PFI_NEEDED(-PF_MAX_COORDINATE, PF_MAX_COORDINATE));
        pfi_list_add_int(members, names[i], rect[i]);
    }
    const json_t *definition =
        pfi_ldtk_definition(from->build->project, in, "tilesets", json, "tilesetUid");
    pfi_list_add_string(members, "tileset", pfi_json_string(in, definition, "identifier"));
    const pf_tileset *tileset = pfi_ldtk_tileset(from->build, definition);
    if (!tileset || !pfi_catalog_add(in->load->context, &from->build->map->catalog, tileset))
        return;
    const pf_tile_info *tile = pfi_ldtk_tile_at(tileset, (pf_point){rect[0], rect[1]});
    if (tile)
        pfi_list_add_int(members, "id", tile->id);
}

static pf_property reference_to(const field *from, const json_t *json)
{
    const pfi_ldtk_level *level = pfi_ldtk_level_of(from->build->project, &from->in, json);
    const char *iid = pfi_json_string(&from->in, json, "entityIid");
    return (pf_property){.type = PF_PROPERTY_OBJECT,
                         .string =
                             level && level->json != from->build->level->json ? level->name : "",
                         .number = *iid ? pfi_ldtk_object_id(iid) : 0};
}

static bool suits(field_type type, const json_t *value)
{
    return type == INT || type == FLOAT                          ? json_is_number(value)
           : type == BOOL                                        ? json_is_boolean(value)
           : type == ENTITY_REF || type == POINT || type == TILE ? json_is_object(value)
                                                                 : json_is_string(value);
}

/* A null gives the zero of its type. */
static void add_value(const field *from, const char *name, const json_t *value,
                      pfi_property_list *list)
{
    static const pf_property_type types[] = {
        PF_PROPERTY_INT,    PF_PROPERTY_FLOAT,  PF_PROPERTY_BOOL,  PF_PROPERTY_COLOR,
        PF_PROPERTY_FILE,   PF_PROPERTY_OBJECT, PF_PROPERTY_CLASS, PF_PROPERTY_CLASS,
        PF_PROPERTY_STRING, PF_PROPERTY_STRING};
    const char *text = json_string_value(value);
    pf_property property = {.type = types[from->type],
                            .type_name = from->enum_name,
                            .string = text,
                            .number = json_number_value(value) + json_is_true(value)};
    if (!json_is_null(value) && !suits(from->type, value)) {
        pfi_json_report(&from->in, PF_ERROR_FORMAT, "the value is not of the field's type");
    } else if (from->type == POINT || from->type == TILE) {
        pfi_property_list members = {.arena = list->arena};
        if (!json_is_null(value))
            (from->type == POINT ? add_point : add_tile)(from, value, &members);
        property.type_name = from->type == POINT ? "Point" : "Tile";
        property.members = pfi_list_to_set(&members);
    } else if (from->type == ENTITY_REF) {
        property = reference_to(from, value);
    } else if (from->type == FILE_PATH && text && *text) {
        property.string = pfi_path_resolve(list->arena, from->build->project->path, text);
    } else if (from->type == COLOR && text) {
        property.string = "";
        if (!pfi_parse_color(text + (*text == '#'), &property.color))
            pfi_json_report(&from->in, PF_ERROR_FORMAT, "\"%.24s\" is not a colour", text);
    }
    property.name = name;
    pfi_list_add(list, property);
}

static void add_field(field *from, const char *name, const json_t *json, pfi_property_list *list)
{
    const char *spelled = pfi_json_string(&from->in, json, "__type");
    bool is_array = strncmp(spelled, "Array<", 6) == 0;
    char type[256];
    snprintf(type, sizeof type, "%s", is_array ? spelled + 6 : spelled);
    type[strcspn(type, ">")] = 0;
    const char *dot = strchr(type, '.'); /* LocalEnum.Name, ExternEnum.Name */
    int known = dot ? STRING : pfi_word_index(type_names, type);
    const json_t *value = json_object_get(json, "__value");
    if (known < 0)
        pfi_json_warn(&from->in, "fields of type \"%.60s\" are not supported, and are left out",
                      type);
    if (known < 0 || !value || json_is_null(value))
        return;
    from->type = (field_type)known;
    from->enum_name = dot ? dot + 1 : "";
    if (is_array) {
        pfi_property_list items = {.arena = list->arena};
        PFI_EACH_ITEM (item, &from->in, pfi_json_array(&from->in, json, "__value"))
            add_value(from, "", item, &items);
        pfi_list_add_list(list, name, &items);
    } else {
        add_value(from, name, value, list);
    }
}

void pfi_ldtk_add_fields(pfi_ldtk_builder *build, const pfi_json_reader *in, const json_t *owner,
                         const pfi_ldtk_layer *layer, pfi_property_list *list)
{
    PFI_EACH_ITEM (json, in, pfi_json_array(in, owner, "fieldInstances")) {
        const char *name = pfi_json_string(in, json, "__identifier");
        add_field(&(field){build, layer, .in = pfi_json_within(in, "field", name), .owner = owner},
                  name, json, list);
    }
}
