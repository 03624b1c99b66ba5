/* A game's pictures, sheets, fonts and shaders. Paths start in the game's assets.
 *
 * Each file is read once, and again when it is saved (docs/reloading.md). Ask for it again
 * wherever you need it, even in a `draw` callback. The game holds the result: until the current
 * state ends, or for good if it has not started yet. Do not release it. Each call gives NULL if the
 * file is missing or bad. */
#ifndef PLAYFIELD_ASSETS_H
#define PLAYFIELD_ASSETS_H

#include "font.h"
#include "game.h"
#include "shader.h"
#include "tileset.h"

PF_BEGIN_API

/* What pf_image_load reads. */
PF_API const pf_image *pf_game_image(const pf_game *game, const char *path);
/* What pf_tileset_load reads, with its named animations. */
PF_API const pf_tileset *pf_game_tileset(const pf_game *game, const char *path);
/* What pf_shader_load reads or makes. All who ask for it share its uniforms. */
PF_API pf_shader *pf_game_shader(const pf_game *game, const char *path);

/* How to cut a picture into a sheet. */
typedef struct pf_sheet_desc {
    const char *path;            /* of a picture */
    int tile_width, tile_height; /* default: the whole picture */
    int margin, spacing;
    pf_alignment alignment; /* the point that lies at an entity's position; default: the centre */
    const pf_animation_desc *animations; /* an array */
} pf_sheet_desc;

/* Cuts a picture into tiles, numbered from 0 along its rows. Equal descriptors give the same sheet.
 * Also fails if no tile fits, or an animation names a missing tile. */
#define pf_game_sheet(game, ...)                                                                   \
    pf_game_sheet_sized((game), (__VA_ARGS__), sizeof(pf_sheet_desc), sizeof(pf_animation_desc))
PF_API const pf_tileset *pf_game_sheet_sized(const pf_game *game, const pf_sheet_desc *desc,
                                             size_t desc_size, size_t animation_size);

/* What pf_font_load reads. */
PF_API const pf_font *pf_game_font(const pf_game *game, const char *path);
/* What pf_font_load_grid makes. Equal descriptors give the same font. */
#define pf_game_grid_font(game, ...)                                                               \
    pf_game_grid_font_sized((game), (__VA_ARGS__), sizeof(pf_grid_font_desc))
PF_API const pf_font *pf_game_grid_font_sized(const pf_game *game, const pf_grid_font_desc *desc,
                                              size_t desc_size);

PF_END_API

#endif
