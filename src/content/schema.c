#include "content/schema.h"

#include "content/map.h"
#include "content/tileset.h"

#include <float.h>

#define FAR PF_MAX_COORDINATE
#define ANY_INT(type, member) PFI_RANGE(type, member, INT, INT32_MIN, INT32_MAX)
#define UP_TO(type, member, highest) PFI_RANGE(type, member, INT, 0, highest)
#define AROUND(type, member, farthest) PFI_RANGE(type, member, INT, -(farthest), farthest)
#define FINITE(type, member) PFI_RANGE(type, member, DOUBLE, -DBL_MAX, DBL_MAX)
#define LENGTH(type, member) PFI_RANGE(type, member, DOUBLE, -FAR, FAR)
#define FRACTION(type, member) PFI_RANGE(type, member, DOUBLE, 0, 1)
#define GRID(type)                                                                                 \
    UP_TO(type, grid.cell_width, PF_MAX_CELL_SIDE),                                                \
        UP_TO(type, grid.cell_height, PF_MAX_CELL_SIDE),                                           \
        UP_TO(type, grid.orientation, PF_OBLIQUE), UP_TO(type, grid.order, PF_LEFT_UP),            \
        AROUND(type, grid.origin_x, FAR), ANY_INT(type, grid.hex_side),                            \
        PFI_FIELD(type, grid.stagger_x, BOOL), PFI_FIELD(type, grid.stagger_even, BOOL),           \
        ANY_INT(type, grid.skew_x), ANY_INT(type, grid.skew_y)

static const pfi_field property_fields[] = {
    PFI_FIELD(pf_property, name, STRING),
    UP_TO(pf_property, type, PF_PROPERTY_LIST),
    PFI_FIELD(pf_property, type_name, STRING),
    PFI_FIELD(pf_property, string, PROPERTY_STRING),
    FINITE(pf_property, number),
    PFI_FIELD(pf_property, color, U32),
    PFI_FIELD(pf_property, members, PROPERTIES),
};
const pfi_schema pfi_property_schema = PFI_SCHEMA("property", pf_property, property_fields);

static const pfi_field point_fields[] = {LENGTH(pf_vec2, x), LENGTH(pf_vec2, y)};
static const pfi_schema point_schema = PFI_SCHEMA("point", pf_vec2, point_fields);

static const pfi_field text_fields[] = {
    PFI_FIELD(pf_object_text, string, STRING),
    PFI_FIELD(pf_object_text, font_family, STRING),
    ANY_INT(pf_object_text, pixel_size),
    PFI_FIELD(pf_object_text, color, U32),
    PFI_FIELD(pf_object_text, wrap, BOOL),
    PFI_FIELD(pf_object_text, bold, BOOL),
    PFI_FIELD(pf_object_text, italic, BOOL),
    PFI_FIELD(pf_object_text, underline, BOOL),
    PFI_FIELD(pf_object_text, strikeout, BOOL),
    PFI_FIELD(pf_object_text, kerning, BOOL),
    UP_TO(pf_object_text, align_x, PF_TEXT_JUSTIFY),
    UP_TO(pf_object_text, align_y, PF_TEXT_JUSTIFY),
};
static const pfi_schema text_schema = PFI_SCHEMA("text", pf_object_text, text_fields);

static const pfi_field object_fields[] = {
    ANY_INT(pf_object, id),
    PFI_FIELD(pf_object, name, STRING),
    PFI_FIELD(pf_object, class_name, STRING),
    UP_TO(pf_object, shape, PF_SHAPE_TILE),
    LENGTH(pf_object, position.x),
    LENGTH(pf_object, position.y),
    LENGTH(pf_object, size.x),
    LENGTH(pf_object, size.y),
    LENGTH(pf_object, rotation),
    FRACTION(pf_object, opacity),
    PFI_FIELD(pf_object, visible, BOOL),
    PFI_FIELD(pf_object, tile, TILE),
    PFI_LIST(pf_object, points, VALUES, point_count, point_schema),
    {"text", offsetof(pf_object, text), PFI_FIELD_RECORD, .schema = &text_schema},
    PFI_FIELD(pf_object, template_path, PATH),
    PFI_FIELD(pf_object, properties, PROPERTIES),
};
const pfi_schema pfi_object_schema = PFI_SCHEMA("object", pf_object, object_fields);

static const pfi_field frame_fields[] = {UP_TO(pf_tile_frame, id, INT32_MAX),
                                         UP_TO(pf_tile_frame, milliseconds, INT32_MAX)};
static const pfi_schema frame_schema = PFI_SCHEMA("frame", pf_tile_frame, frame_fields);

static const pfi_field tile_fields[] = {
    UP_TO(pf_tile_info, id, INT32_MAX),
    PFI_FIELD(pf_tile_info, image, IMAGE),
    UP_TO(pf_tile_info, rect.x, PF_MAX_IMAGE_SIDE),
    UP_TO(pf_tile_info, rect.y, PF_MAX_IMAGE_SIDE),
    UP_TO(pf_tile_info, rect.width, PF_MAX_IMAGE_SIDE),
    UP_TO(pf_tile_info, rect.height, PF_MAX_IMAGE_SIDE),
    PFI_FIELD(pf_tile_info, class_name, STRING),
    FINITE(pf_tile_info, probability),
    PFI_FIELD(pf_tile_info, properties, PROPERTIES),
    PFI_LIST(pf_tile_info, frames, VALUES, frame_count, frame_schema),
    PFI_LIST(pf_tile_info, shapes, RECORDS, shape_count, pfi_object_schema),
};
static const pfi_schema tile_schema = PFI_SCHEMA("tile", pf_tile_info, tile_fields);

static const pfi_field wang_color_fields[] = {
    PFI_FIELD(pf_wang_color, name, STRING), PFI_FIELD(pf_wang_color, class_name, STRING),
    PFI_FIELD(pf_wang_color, color, U32),   ANY_INT(pf_wang_color, tile_id),
    FINITE(pf_wang_color, probability),     PFI_FIELD(pf_wang_color, properties, PROPERTIES),
};
static const pfi_schema wang_color_schema =
    PFI_SCHEMA("Wang colour", pf_wang_color, wang_color_fields);

static const pfi_field wang_tile_fields[] = {
    ANY_INT(pf_wang_tile, id),
    UP_TO(pf_wang_tile, flips, PFI_ALL_FLIPS),
    PFI_FIELD(pf_wang_tile, colors[0], U8),
    PFI_FIELD(pf_wang_tile, colors[1], U8),
    PFI_FIELD(pf_wang_tile, colors[2], U8),
    PFI_FIELD(pf_wang_tile, colors[3], U8),
    PFI_FIELD(pf_wang_tile, colors[4], U8),
    PFI_FIELD(pf_wang_tile, colors[5], U8),
    PFI_FIELD(pf_wang_tile, colors[6], U8),
    PFI_FIELD(pf_wang_tile, colors[7], U8),
};
static const pfi_schema wang_tile_schema = PFI_SCHEMA("Wang tile", pf_wang_tile, wang_tile_fields);

static const pfi_field wang_set_fields[] = {
    PFI_FIELD(pf_wang_set, name, STRING),
    PFI_FIELD(pf_wang_set, class_name, STRING),
    UP_TO(pf_wang_set, type, PF_WANG_EDGE),
    ANY_INT(pf_wang_set, tile_id),
    PFI_FIELD(pf_wang_set, properties, PROPERTIES),
    PFI_LIST(pf_wang_set, colors, RECORDS, color_count, wang_color_schema),
    PFI_LIST(pf_wang_set, tiles, VALUES, tile_count, wang_tile_schema),
};
static const pfi_schema wang_set_schema = PFI_SCHEMA("Wang set", pf_wang_set, wang_set_fields);

static const pfi_field animation_frame_fields[] = {
    UP_TO(pf_animation_frame, id, INT32_MAX),
    UP_TO(pf_animation_frame, milliseconds, INT32_MAX),
    PFI_FIELD(pf_animation_frame, event, STRING),
};
static const pfi_schema animation_frame_schema =
    PFI_SCHEMA("animation frame", pf_animation_frame, animation_frame_fields);

static const pfi_field animation_fields[] = {
    PFI_FIELD(pf_animation, name, STRING),
    PFI_LIST(pf_animation, frames, VALUES, frame_count, animation_frame_schema),
    UP_TO(pf_animation, direction, PF_PLAY_BACKWARD_AND_FORTH),
    UP_TO(pf_animation, repeats, INT32_MAX),
};
static const pfi_schema animation_schema = PFI_SCHEMA("animation", pf_animation, animation_fields);

static const pfi_field tileset_fields[] = {
    PFI_FIELD(pf_tileset, name, STRING),
    PFI_FIELD(pf_tileset, class_name, STRING),
    PFI_FIELD(pf_tileset, path, PATH),
    PFI_FIELD(pf_tileset, image, IMAGE),
    UP_TO(pf_tileset, tile_width, INT32_MAX),
    UP_TO(pf_tileset, tile_height, INT32_MAX),
    UP_TO(pf_tileset, margin, INT32_MAX),
    UP_TO(pf_tileset, spacing, INT32_MAX),
    ANY_INT(pf_tileset, columns),
    PFI_LIST(pfi_tileset, tiles, VALUES, record.tile_count, tile_schema),
    AROUND(pf_tileset, offset.x, PFI_MAX_TILE_OFFSET),
    AROUND(pf_tileset, offset.y, PFI_MAX_TILE_OFFSET),
    UP_TO(pf_tileset, alignment, PF_ALIGN_BOTTOM_RIGHT),
    PFI_FIELD(pf_tileset, fit_cells, BOOL),
    PFI_FIELD(pf_tileset, keep_aspect, BOOL),
    PFI_FIELD(pf_tileset, isometric_shapes, BOOL),
    UP_TO(pf_tileset, shape_grid_width, PF_MAX_IMAGE_SIDE),
    UP_TO(pf_tileset, shape_grid_height, PF_MAX_IMAGE_SIDE),
    PFI_FIELD(pf_tileset, may_flip_x, BOOL),
    PFI_FIELD(pf_tileset, may_flip_y, BOOL),
    PFI_FIELD(pf_tileset, may_rotate, BOOL),
    PFI_FIELD(pf_tileset, prefer_untransformed, BOOL),
    PFI_FIELD(pf_tileset, properties, PROPERTIES),
    PFI_LIST(pf_tileset, wang_sets, RECORDS, wang_set_count, wang_set_schema),
    PFI_LIST(pf_tileset, animations, RECORDS, animation_count, animation_schema),
};
const pfi_schema pfi_tileset_schema = PFI_SCHEMA("tileset", pfi_tileset, tileset_fields);

static const pfi_field layer_fields[] = {
    ANY_INT(pf_map_layer, id),
    PFI_FIELD(pf_map_layer, name, STRING),
    PFI_FIELD(pf_map_layer, class_name, STRING),
    UP_TO(pf_map_layer, kind, PF_MAP_LAYER_GROUP),
    UP_TO(pfi_map_layer, group_number, INT32_MAX),
    PFI_FIELD(pf_map_layer, visible, BOOL),
    PFI_FIELD(pf_map_layer, locked, BOOL),
    FRACTION(pf_map_layer, opacity),
    PFI_FIELD(pf_map_layer, tint, U32),
    UP_TO(pf_map_layer, blend, PF_BLEND_EXCLUSION),
    LENGTH(pf_map_layer, offset.x),
    LENGTH(pf_map_layer, offset.y),
    LENGTH(pf_map_layer, parallax.x),
    LENGTH(pf_map_layer, parallax.y),
    PFI_FIELD(pf_map_layer, properties, PROPERTIES),
    AROUND(pf_map_layer, cells.x, FAR),
    AROUND(pf_map_layer, cells.y, FAR),
    UP_TO(pf_map_layer, cells.width, 2 * FAR + 1),
    UP_TO(pf_map_layer, cells.height, 2 * FAR + 1),
    PFI_FIELD(pfi_map_layer, cells.lowest_code, U32),
    PFI_FIELD(pfi_map_layer, cells.highest_code, U32),
    UP_TO(pf_map_layer, object_count, INT32_MAX),
    PFI_FIELD(pf_map_layer, sort_by_y, BOOL),
    PFI_FIELD(pf_map_layer, color, U32),
    PFI_FIELD(pf_map_layer, image, IMAGE),
    PFI_FIELD(pf_map_layer, repeat_x, BOOL),
    PFI_FIELD(pf_map_layer, repeat_y, BOOL),
    GRID(pf_map_layer),
};
static const pfi_schema layer_schema = PFI_SCHEMA("layer", pfi_map_layer, layer_fields);

static const pfi_field map_fields[] = {
    PFI_FIELD(pf_map, class_name, STRING),
    GRID(pf_map),
    UP_TO(pf_map, width, FAR),
    UP_TO(pf_map, height, FAR),
    PFI_FIELD(pf_map, infinite, BOOL),
    AROUND(pf_map, grid_bounds.x, 2 * FAR),
    AROUND(pf_map, grid_bounds.y, 2 * FAR),
    UP_TO(pf_map, grid_bounds.width, 4 * FAR),
    UP_TO(pf_map, grid_bounds.height, 4 * FAR),
    AROUND(pf_map, bounds.x, 2 * FAR),
    AROUND(pf_map, bounds.y, 2 * FAR),
    UP_TO(pf_map, bounds.width, 4 * FAR),
    UP_TO(pf_map, bounds.height, 4 * FAR),
    PFI_FIELD(pf_map, background, U32),
    LENGTH(pf_map, parallax_origin.x),
    LENGTH(pf_map, parallax_origin.y),
    UP_TO(pf_map, tint_mode, PF_TINT_WASH),
    PFI_FIELD(pf_map, properties, PROPERTIES),
    PFI_LIST(pf_map, layers, RECORDS, layer_count, layer_schema),
};
const pfi_schema pfi_map_schema = PFI_SCHEMA("map", pfi_map, map_fields);
