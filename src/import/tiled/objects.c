/* Objects, and the templates that they are made from. */
#include "base/numbers.h"
#include "content/properties.h"
#include "import/text.h"
#include "import/tiled/build.h"
#include "import/tiled/document.h"

#include <string.h>

static const pf_object plain_object = {
    .name = "", .class_name = "", .opacity = 1, .visible = true, .template_path = ""};

/* In the order of pf_shape. */
static const char shape_names[] = "rectangle ellipse capsule point polygon polyline text";

static bool scan_coordinate(const char **text, double *value)
{
    return pfi_scan_number(text, value) && fabs(*value) <= PF_MAX_COORDINATE;
}

/* TMX has them in one attribute, and JSON one by one. */
static void read_points(pfi_node *node, pfi_arena *arena, pf_object *object)
{
    const char *text = pfi_skip_spaces(pfi_node_string(node, "points"));
    size_t room = (size_t)pfi_node_count(node, "vertex");
    for (const char *at = text; *at; at++)
        room += *at == ',';
    pf_vec2 *points = pfi_arena_alloc(arena, room, sizeof *points);
    if (!points)
        return;
    int count = 0;
    PFI_EACH_CHILD (vertex, node, "vertex")
        points[count++] =
            (pf_vec2){pfi_node_number(vertex, "x", 0), pfi_node_number(vertex, "y", 0)};
    while (*text) {
        const char *start = text;
        pf_vec2 point;
        if (!scan_coordinate(&text, &point.x) || *text++ != ',' ||
            !scan_coordinate(&text, &point.y)) {
            pfi_document_report(node->document, node->line, PF_ERROR_FORMAT,
                                "the %s has a bad point at \"%.24s\"", node->name, start);
            return;
        }
        points[count++] = point;
    }
    object->points = points;
    object->point_count = count;
}

static const pf_object_text *read_text(const pfi_node *node, pfi_arena *arena)
{
    const char *family = pfi_node_copy(node, "fontfamily", arena);
    pf_object_text text = {
        .string = pfi_node_copy(node, "text", arena),
        .font_family = *family ? family : "sans-serif",
        .pixel_size = pfi_node_rounded(node, "pixelsize", 16),
        .color = pfi_node_color(node, "color", PF_RGB(0)),
        .wrap = pfi_node_bool(node, "wrap", false),
        .bold = pfi_node_bool(node, "bold", false),
        .italic = pfi_node_bool(node, "italic", false),
        .underline = pfi_node_bool(node, "underline", false),
        .strikeout = pfi_node_bool(node, "strikeout", false),
        .kerning = pfi_node_bool(node, "kerning", true),
        .align_x = (pf_text_align)pfi_node_choice(node, "halign", "left center right justify"),
        .align_y = (pf_text_align)pfi_node_choice(node, "valign", "top center bottom")};
    return pfi_arena_copy(arena, &text, 1, sizeof text);
}

static void set_shape(pf_object *object, pf_shape shape)
{
    object->shape = shape;
    object->points = NULL;
    object->point_count = 0;
    object->text = NULL;
}

static void read_shape(const pfi_node *node, pfi_arena *arena, pf_object *object)
{
    for (pfi_node *child = node->first; child; child = child->next) {
        int shape = pfi_word_index(shape_names, child->name);
        if (shape < 0)
            continue;
        child->used = true;
        set_shape(object, (pf_shape)shape);
        if (shape == PF_SHAPE_POLYGON || shape == PF_SHAPE_POLYLINE)
            read_points(child, arena, object);
        else if (shape == PF_SHAPE_TEXT)
            object->text = read_text(child, arena);
    }
}

/* Lays what a node says over an object, which starts as its template or as a plain one. */
static void read_over(pfi_node *node, pfi_arena *arena, const pfi_gids *gids, pf_object *object)
{
    object->id = pfi_node_rounded(node, "id", 0);
    object->position = (pf_vec2){pfi_node_number(node, "x", 0), pfi_node_number(node, "y", 0)};
    const char *name = pfi_node_copy(node, "name", arena);
    object->name = *name ? name : object->name;
    const char *class_name = pfi_node_class(node, arena);
    object->class_name = *class_name ? class_name : object->class_name;
    pf_vec2 size = {pfi_node_number(node, "width", 0), pfi_node_number(node, "height", 0)};
    if (!*object->template_path || (size.x > 0 && size.y > 0))
        object->size = size;
    object->rotation = pfi_node_number(node, "rotation", object->rotation);
    object->opacity = pfi_clamp(pfi_node_number(node, "opacity", object->opacity), 0, 1);
    object->visible = pfi_node_bool(node, "visible", object->visible);
    object->properties = pfi_read_properties(node, arena, object->properties);
    read_shape(node, arena, object);
    if (pfi_node_gid(node, "gid") && gids->catalog)
        object->tile = pfi_gids_tile(gids, node);
    else if (pfi_node_gid(node, "gid"))
        pfi_node_warn(node, "gid", "a tile cannot be a collision shape, so its rectangle is used");
}

/* Tiled cannot make a template from another one. */
static void refuse_nested_template(const pfi_node *node)
{
    pfi_document *document = node->document;
    const char *path = pfi_node_path(node, "template", &document->arena);
    if (*path)
        pfi_document_report(document, pfi_node_line(node, "template"), PF_ERROR_FORMAT,
                            strcmp(path, document->path) == 0
                                ? "%s includes itself"
                                : "a template cannot be made from another, here %s",
                            path);
}

static pf_object *read_template(pfi_object_reader *reader, pfi_node *root)
{
    pfi_gids gids = {0};
    if (reader->read_gids)
        gids = reader->read_gids(root, reader->gids.catalog);
    pfi_node *node = pfi_node_find(root->first, "object");
    if (!node) {
        pfi_document_report(root->document, root->line, PF_ERROR_FORMAT,
                            "the template has no object");
        return NULL;
    }
    refuse_nested_template(node);
    pf_object object = plain_object;
    read_over(node, reader->arena, &gids, &object);
    object.template_path = pfi_arena_string(reader->arena, root->document->path);
    return object.template_path ? pfi_arena_copy(reader->arena, &object, 1, sizeof object) : NULL;
}

static const pf_object *template_of(pfi_object_reader *reader, const pfi_node *node)
{
    const char *path = pfi_node_path(node, "template", &node->document->arena);
    const pf_object *object = *path ? pfi_names_find(&reader->templates, path) : &plain_object;
    if (object)
        return object;
    pfi_document document = {.load = node->document->load, .path = path, .referrer = node};
    pfi_node *root = pfi_document_open(&document, "template");
    object = root ? read_template(reader, root) : NULL;
    pfi_document_close(&document);
    return object && pfi_names_add(&reader->templates, path, object) ? object : &plain_object;
}

static void inherit_from_tile(pf_object *object, pfi_arena *arena)
{
    const pf_tileset *tileset = object->tile.tileset;
    const pf_tile_info *tile = pf_tileset_find_tile(tileset, object->tile.id);
    if (!tile)
        return;
    set_shape(object, PF_SHAPE_TILE);
    if (object->size.x == 0)
        object->size.x = tile->image ? tile->rect.width : tileset->tile_width;
    if (object->size.y == 0)
        object->size.y = tile->image ? tile->rect.height : tileset->tile_height;
    if (!*object->class_name)
        object->class_name = tile->class_name;
    pfi_properties_inherit(arena, tile->properties, object->properties, &object->properties);
}

pf_object *pfi_read_lone_template(pfi_object_reader *reader, pfi_node *root)
{
    pf_object *object = read_template(reader, root);
    if (object)
        inherit_from_tile(object, reader->arena);
    return object;
}

/* What objects inherit is shared here, but hashed and packed once for each of them. */
static void charge_as_a_copy(pf_context *context, const pf_object *object)
{
    size_t text =
        object->text ? strlen(object->text->string) + strlen(object->text->font_family) : 0;
    pfi_meter_charge(context, (uint64_t)object->point_count * sizeof *object->points + text +
                                  strlen(object->name) + strlen(object->class_name) +
                                  pfi_properties_weight(object->properties));
}

pf_object *pfi_read_objects(pfi_object_reader *reader, pfi_node *group, int *count)
{
    *count = 0;
    pf_object *objects =
        pfi_arena_alloc(reader->arena, (size_t)pfi_node_count(group, "object"), sizeof *objects);
    if (!objects)
        return NULL;
    PFI_EACH_CHILD (node, group, "object") {
        pf_object *object = &objects[(*count)++];
        *object = *template_of(reader, node);
        read_over(node, reader->arena, &reader->gids, object);
        inherit_from_tile(object, reader->arena);
        if (*object->template_path || object->tile.tileset)
            charge_as_a_copy(reader->arena->context, object);
    }
    return objects;
}
