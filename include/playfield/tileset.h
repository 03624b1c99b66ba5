/* Tilesets: numbered pictures, for the cells of layers and for sprites. A tileset never changes
 * once made, and whatever uses it keeps it alive. */
#ifndef PLAYFIELD_TILESET_H
#define PLAYFIELD_TILESET_H

#include "image.h"
#include "property.h"

PF_BEGIN_API

/* See map.h. */
typedef struct pf_object pf_object;

/* A value: one step of an animation. */
typedef struct pf_tile_frame {
    int id;
    int milliseconds;
} pf_tile_frame;

/* A record: all that a tileset says of one tile. */
typedef struct pf_tile_info {
    int id;
    const pf_image *image; /* NULL if the tile has no picture */
    pf_rect rect;          /* its part of the image */
    const char *class_name;
    double probability;
    const pf_properties *properties;
    int frame_count; /* 0 if it is not animated */
    const pf_tile_frame *frames;
    int shape_count; /* collision shapes, placed from the tile's top-left corner */
    const pf_object *const *shapes;
} pf_tile_info;

/* A value: one step of a named animation. */
typedef struct pf_animation_frame {
    int id; /* the tile, whose plain picture is shown */
    int milliseconds;
    const char *event; /* announced when the frame is reached; "" for none */
} pf_animation_frame;

/* The way that an animation runs. Those that turn round show the frame at which they turn only
 * once. */
typedef enum pf_play_direction {
    PF_PLAY_FORWARD,
    PF_PLAY_BACKWARD,
    PF_PLAY_FORWARD_AND_BACK,
    PF_PLAY_BACKWARD_AND_FORTH
} pf_play_direction;

/* A record: an animation that is played by name. */
typedef struct pf_animation {
    const char *name;
    int frame_count; /* at least 1 */
    const pf_animation_frame *frames;
    pf_play_direction direction;
    int repeats; /* how often it goes from one end to the other, in all; 0 is for ever */
} pf_animation;

/* A record: one terrain of a Wang set. */
typedef struct pf_wang_color {
    const char *name;
    const char *class_name;
    pf_color color;
    int tile_id; /* the tile that stands for it, or -1 */
    double probability;
    const pf_properties *properties;
} pf_wang_color;

/* A value: the terrains of one tile. `colors` go clockwise from the top edge: top, top-right, right
 * and so on. Each counts from 1 into the set's colours, and 0 is none. */
typedef struct pf_wang_tile {
    int id;
    unsigned flips;
    uint8_t colors[8];
} pf_wang_tile;

/* Where a Wang set's tiles have terrains. */
typedef enum pf_wang_type {
    PF_WANG_MIXED,
    PF_WANG_CORNER,
    PF_WANG_EDGE
} pf_wang_type;

/* A record: which tiles join which. */
typedef struct pf_wang_set {
    const char *name;
    const char *class_name;
    pf_wang_type type;
    int tile_id; /* the tile that stands for it, or -1 */
    const pf_properties *properties;
    int color_count;
    const pf_wang_color *const *colors;
    int tile_count;
    const pf_wang_tile *tiles;
} pf_wang_set;

/* The point of its picture at which a tile object is placed. */
typedef enum pf_alignment {
    PF_ALIGN_DEFAULT, /* bottom-left, or bottom on an isometric map */
    PF_ALIGN_TOP_LEFT,
    PF_ALIGN_TOP,
    PF_ALIGN_TOP_RIGHT,
    PF_ALIGN_LEFT,
    PF_ALIGN_CENTER,
    PF_ALIGN_RIGHT,
    PF_ALIGN_BOTTOM_LEFT,
    PF_ALIGN_BOTTOM,
    PF_ALIGN_BOTTOM_RIGHT
} pf_alignment;

/* A record: a tileset, or a sprite's sheet. */
typedef struct pf_tileset {
    const char *name;
    const char *class_name;
    const char *path;            /* "" if it has no file of its own */
    const pf_image *image;       /* NULL for a collection, whose tiles each have their own */
    int tile_width, tile_height; /* in a collection, the largest */
    int margin, spacing, columns;
    int tile_count;  /* the ids of a collection may have gaps */
    pf_point offset; /* added to where its tiles are drawn in cells and as objects */
    pf_alignment alignment;
    bool fit_cells;   /* in a cell, a tile is scaled to the cell's size */
    bool keep_aspect; /* a scaled tile keeps its shape, and is centred */
    /* The grid that its collision shapes were drawn on. */
    bool isometric_shapes;
    int shape_grid_width, shape_grid_height;
    /* What may be done to its tiles to complete a Wang set. */
    bool may_flip_x, may_flip_y, may_rotate, prefer_untransformed;
    const pf_properties *properties;
    int wang_set_count;
    const pf_wang_set *const *wang_sets;
    int animation_count;
    const pf_animation *const *animations;
} pf_tileset;

/* Flags for a tile's `flips`. The diagonal flip, which swaps x and y, is done first. In the cells
 * of a hexagonal grid it turns the tile by 60 degrees instead, after the other flips, and
 * PF_TURN_120 by 120 more. */
#define PF_FLIP_X 1U
#define PF_FLIP_Y 2U
#define PF_FLIP_DIAGONAL 4U
#define PF_TURN_120 8U

/* A value: one tile of a tileset, or none if `tileset` is NULL. */
typedef struct pf_tile {
    const pf_tileset *tileset;
    int id;
    unsigned flips;
} pf_tile;

/* A tile that plays by itself. A frame shows the plain picture of the tile that it names. */
typedef struct pf_tile_animation_desc {
    int id; /* the tile that is animated */
    const pf_tile_frame *frames;
    int frame_count;
} pf_tile_animation_desc;

/* An animation that is played by name: `{"run", .first = 6, .count = 4}`. An array of them ends
 * with one that has no name. */
typedef struct pf_animation_desc {
    const char *name;
    int first, count; /* a run of tiles; by default just the first */
    int milliseconds; /* of each frame; default 100 */
    int repeats;      /* as in pf_animation: 1 plays it once */
    pf_play_direction direction;
    /* `count` frames, instead of the run. A time of 0 is the one above, and NULL is no event. */
    const pf_animation_frame *frames;
} pf_animation_desc;

/* Cuts an image into tiles, numbered from 0 along its rows. */
typedef struct pf_tileset_desc {
    const pf_image *image;
    int tile_width, tile_height; /* default: the whole image */
    int margin, spacing;
    pf_point offset;
    bool fit_cells, keep_aspect;
    const pf_animation_desc *animations; /* an array */
    const pf_tile_animation_desc *tile_animations;
    int tile_animation_count;
    const char *name;
} pf_tileset_desc;

/* Makes a tileset. The caller releases the result. Fails if no tile fits, or an animation names a
 * missing tile. */
#define pf_tileset_create(context, ...)                                                            \
    pf_tileset_create_sized((context), (__VA_ARGS__), sizeof(pf_tileset_desc),                     \
                            sizeof(pf_tile_animation_desc), sizeof(pf_animation_desc))
PF_API const pf_tileset *pf_tileset_create_sized(pf_context *context, const pf_tileset_desc *desc,
                                                 size_t desc_size, size_t tile_animation_size,
                                                 size_t animation_size);

/* Reads a Tiled tileset and its pictures; or an Aseprite file or sheet, whose frames become the
 * tiles and whose tags the named animations. The caller releases the result. All who read the same
 * unchanged file, maps too, get the same tileset, so compare tilesets by their addresses. */
PF_API const pf_tileset *pf_tileset_load(pf_context *context, const char *path);

/* Gives up the caller's hold on the tileset. */
PF_API void pf_tileset_release(const pf_tileset *tileset);

/* The tile with that id, or NULL. */
PF_API const pf_tile_info *pf_tileset_find_tile(const pf_tileset *tileset, int id);
/* The tiles in the order of their ids. NULL unless `index` is below `tile_count`. */
PF_API const pf_tile_info *pf_tileset_tile_at(const pf_tileset *tileset, int index);
/* The first animation of that name, or NULL. */
PF_API const pf_animation *pf_tileset_find_animation(const pf_tileset *tileset, const char *name);
/* The tile that is the first frame of that animation, so that icons need no ids; or no tile. */
PF_API pf_tile pf_tileset_named_tile(const pf_tileset *tileset, const char *name);

PF_END_API

#endif
