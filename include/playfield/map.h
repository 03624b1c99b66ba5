/* Maps as their editor saved them. A map never changes once loaded; a scene shows it, and keeps any
 * changes to itself. All that is reached from a map lives as long as the map. */
#ifndef PLAYFIELD_MAP_H
#define PLAYFIELD_MAP_H

#include "grid.h"
#include "tileset.h"

PF_BEGIN_API

/* What an object is. */
typedef enum pf_shape {
    PF_SHAPE_RECTANGLE,
    PF_SHAPE_ELLIPSE,
    PF_SHAPE_CAPSULE,
    PF_SHAPE_POINT,
    PF_SHAPE_POLYGON,
    PF_SHAPE_POLYLINE,
    PF_SHAPE_TEXT,
    PF_SHAPE_TILE
} pf_shape;

/* Where text lies along one axis. */
typedef enum pf_text_align {
    PF_TEXT_START, /* left, or top */
    PF_TEXT_CENTER,
    PF_TEXT_END,
    PF_TEXT_JUSTIFY
} pf_text_align;

/* A record: what a text object says, and how. */
typedef struct pf_object_text {
    const char *string;
    const char *font_family;
    int pixel_size;
    pf_color color;
    bool wrap, bold, italic, underline, strikeout, kerning;
    pf_text_align align_x, align_y;
} pf_object_text;

/* A record: an object of a map, or a collision shape of a tile. What it inherits from its template
 * and its tile is filled in. */
struct pf_object {
    int id; /* unique in its map; one saved without an id is numbered by its place in the file */
    const char *name;
    const char *class_name;
    pf_shape shape;
    pf_vec2 position; /* as saved: see pf_grid_project */
    pf_vec2 size;
    double rotation; /* about `position` */
    double opacity;
    bool visible;
    pf_tile tile;    /* PF_SHAPE_TILE */
    int point_count; /* PF_SHAPE_POLYGON, PF_SHAPE_POLYLINE: from `position` */
    const pf_vec2 *points;
    const pf_object_text *text; /* PF_SHAPE_TEXT, else NULL */
    const char *template_path;
    const pf_properties *properties;
};

/* What a map's layer holds. */
typedef enum pf_map_layer_kind {
    PF_MAP_LAYER_TILES,
    PF_MAP_LAYER_OBJECTS,
    PF_MAP_LAYER_IMAGE,
    PF_MAP_LAYER_GROUP
} pf_map_layer_kind;

/* A record: one layer of a map. Its looks are its own, before those of the groups around it are
 * applied. */
typedef struct pf_map_layer pf_map_layer;
struct pf_map_layer {
    int id;
    const char *name;
    const char *class_name;
    pf_map_layer_kind kind;
    const pf_map_layer *group; /* the group that holds it, or NULL */
    bool visible, locked;
    double opacity;
    pf_color tint; /* opaque white if it has none */
    pf_blend blend;
    pf_vec2 offset, parallax;
    const pf_properties *properties;

    pf_rect cells; /* TILES: the smallest rectangle of cells that holds all its tiles */

    int object_count; /* OBJECTS */
    bool sort_by_y;   /* or else they are drawn in their order */
    pf_color color;   /* in which the editor outlines them */

    const pf_image *image; /* IMAGE; may be NULL */
    bool repeat_x, repeat_y;

    pf_grid grid; /* the map's, unless the editor gives each layer its own */
};

/* A record: a map, or an LDtk level. */
typedef struct pf_map {
    const char *path;
    const char *class_name;
    pf_grid grid;
    int width, height; /* in cells; an infinite map may have tiles anywhere */
    bool infinite;
    pf_rect grid_bounds; /* the pixels of its grid; if infinite, of the 16x16 blocks with tiles */
    pf_rect bounds;      /* the same, widened for image layers and the offsets of tile layers */
    pf_color background;
    pf_vec2 parallax_origin;
    pf_tint_mode tint_mode;
    const pf_properties *properties;
    int tileset_count; /* with those that only its templates use */
    const pf_tileset *const *tilesets;
    int layer_count; /* all of them, bottom first, each group before what it holds */
    const pf_map_layer *const *layers;
} pf_map;

/* Reads a Tiled map or an LDtk level, and all that it refers to. A level is named as
 * "game.ldtk#Cave"; a project alone gives its first. The caller releases the result. */
PF_API const pf_map *pf_map_load(pf_context *context, const char *path);

/* Reads a Tiled template, as a map with no cells and one layer, which holds its object. The caller
 * releases the result. */
PF_API const pf_map *pf_template_load(pf_context *context, const char *path);

/* Gives up the caller's hold on the map. */
PF_API void pf_map_release(const pf_map *map);

/* The lowest layer of that name, or NULL. */
PF_API const pf_map_layer *pf_map_find_layer(const pf_map *map, const char *name);
/* The object with that id, or NULL. In a pack, this and pf_map_layer_object read the objects near
 * the one that is asked for, and keep them as long as the map. They give NULL if that fails. */
PF_API const pf_object *pf_map_find_object(const pf_map *map, int id);

/* The tile in a cell. No tile if the cell is empty, or the layer is of another kind. */
PF_API pf_tile pf_map_layer_tile(const pf_map_layer *layer, int column, int row);
/* The objects in their saved order. NULL unless `index` is below `object_count`. */
PF_API const pf_object *pf_map_layer_object(const pf_map_layer *layer, int index);

PF_END_API

#endif
