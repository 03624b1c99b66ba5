/* What a scene should hold, kept as plainly as possible. The reference draws from this alone. */
#ifndef ORACLE_MODEL_H
#define ORACLE_MODEL_H

#include "support/testing.h"

enum {
    PALETTE_SIZE = 256,
    MAX_ART = 32,
    MAX_ANIMATIONS = 3,
    MAX_FRAMES = 4,
    MAX_PALETTES = 4,
    MAX_LAYERS = 10,
    MAX_SPRITES = 600,
    MAX_CALLS = 40,
    MAX_ROWS = 64,
    MAX_COLUMNS = 12,
    MAX_VIEWS = 3
};

#define WHITE 0xffffffffU

typedef struct model_cycle {
    int first, count, milliseconds;
} model_cycle;

typedef struct model_palette {
    pf_palette handle;
    pf_color colors[PALETTE_SIZE];
    model_cycle cycles[PALETTE_SIZE];
    int cycle_count;
} model_palette;

typedef struct model_image {
    const pf_image *given; /* NULL once released */
    int width, height;
    int palette_size; /* 0 for true colour */
    uint32_t *texels; /* indices, or colours with straight alpha */
    model_palette palette;
} model_image;

typedef struct model_animation {
    int id;
    pf_tile_frame frames[MAX_FRAMES];
    int frame_count;
} model_animation;

typedef struct model_tileset {
    const pf_tileset *given; /* NULL once released */
    model_image *image;
    int tile_width, tile_height;
    int margin, spacing, columns, tile_count;
    pf_point offset;
    bool fit_cells, keep_aspect;
    model_animation animations[MAX_ANIMATIONS];
    int animation_count;
} model_tileset;

typedef struct model_tile {
    const model_tileset *tileset;
    int id;
    unsigned flips;
} model_tile;

typedef struct model_cell {
    int column, row;
    model_tile tile;
} model_cell;

typedef struct model_layer model_layer;

typedef struct model_sprite {
    pf_sprite handle;
    const model_layer *layer;
    model_tile tile;
    const model_image *image;
    pf_vec2 position, origin, scale;
    double rotation, opacity;
    pf_color tint, flash;
    pf_blend blend;
    const model_palette *palette;
    int depth;
    bool visible, still;
} model_sprite;

typedef enum call_kind {
    CALL_SPRITE,
    CALL_RECT,
    CALL_RECT_OUTLINE,
    CALL_LINE,
    CALL_CIRCLE,
    CALL_CIRCLE_OUTLINE,
    CALL_TEXT
} call_kind;

typedef struct model_call {
    call_kind kind;
    pf_vec2 position;
    pf_vec2 extent; /* a rectangle's size, a line's other end, or in x a circle's radius */
    pf_color color;
    model_sprite sprite;
    const char *text;
    pf_text_style_desc style;
} model_call;

typedef struct model_row {
    pf_vec2 scroll;
    pf_matrix matrix;
    const model_palette *palette;
    pf_color tint, flash;
} model_row;

/* All zeros for none. */
typedef struct model_effect {
    model_row rows[MAX_ROWS];
    int row_count, first_row;
    double columns[MAX_COLUMNS];
    int column_count, column_width;
    int mosaic;
    pf_rect window;
    pf_matrix matrix;
    pf_floor_desc floor;
    bool has_floor, in_world;
} model_effect;

struct model_layer {
    pf_layer handle;
    pf_grid grid;
    const model_image *image;
    bool repeat_x, repeat_y;
    int columns, rows;
    bool overlay, visible;
    pf_sort sort;
    pf_vec2 offset, parallax, parallax_origin;
    bool has_parallax_origin;
    double opacity;
    pf_color tint;
    pf_tint_mode tint_mode;
    pf_blend blend;
    const model_palette *palette;
    uint32_t mask;
    model_cell *cells; /* by row and then column */
    int cell_count, cell_capacity;
    model_call calls[MAX_CALLS];
    int call_count;
    model_effect effect;
};

typedef struct model_view {
    int width, height;
    pf_vec2 camera;
    pf_color background;
    uint32_t mask;
} model_view;

typedef struct model {
    double seconds;
    model_image images[MAX_ART];
    int image_count;
    model_tileset tilesets[MAX_ART];
    int tileset_count;
    model_palette palettes[MAX_PALETTES]; /* in use if they have a handle */
    model_layer *layers[MAX_LAYERS];      /* bottom first */
    int layer_count;
    model_sprite sprites[MAX_SPRITES]; /* oldest first */
    int sprite_count;
} model;

/* Frees what the model holds, and releases the art that has not been released yet. */
void model_clear(model *scene);

/* Puts a layer, new or not, just under `below`, or on top if that is NULL. The model owns it. */
void model_place_layer(model *scene, model_layer *layer, const model_layer *below);
void model_remove_layer(model *scene, model_layer *layer);
void model_set_tile(model_layer *layer, int column, int row, model_tile tile);
void model_remove_sprite(model *scene, model_sprite *sprite);
void model_set_cycle(model_palette *palette, model_cycle cycle);
void model_remove_palette(model *scene, model_palette *palette);

#endif
