/* Sprites: pictures that move freely within a layer. There may be any number, of any size. */
#ifndef PLAYFIELD_SPRITE_H
#define PLAYFIELD_SPRITE_H

#include "scene.h"

PF_BEGIN_API

/* A sprite to create, or to draw with pf_draw_sprite. */
typedef struct pf_sprite_desc {
    pf_layer layer;
    pf_tile tile;          /* its picture, with its flips and its animation */
    const pf_image *image; /* or else a whole image, which takes `tile.flips`; or neither, yet */
    pf_vec2 position;      /* drawn at the nearest whole pixel */
    /* The point of the flipped picture, from its top-left corner, that lies at `position`. The
     * sprite is scaled and then turned about it. */
    pf_vec2 origin;
    double rotation;
    pf_opt_vec2 scale;     /* a negative one mirrors; default: 1, 1 */
    pf_opt_number opacity; /* 0 to 1; default: 1 */
    pf_opt_color tint;     /* multiplies each channel; default: opaque white */
    pf_color flash;        /* the colour that it is pulled towards, as far as the alpha says */
    pf_blend blend;        /* PF_BLEND_NORMAL takes the layer's */
    pf_palette palette;    /* for indexed art; default: the layer's, or else the image's own */
    int depth;             /* higher is nearer */
    bool hidden;
    bool still; /* an animated tile shows its own picture, and does not play */
} pf_sprite_desc;

/* Adds a sprite, which lasts until it or its layer is destroyed, and keeps its picture alive. Fails
 * if the layer is stale, the tile is missing, or a field is out of range. */
#define pf_sprite_create(scene, ...)                                                               \
    pf_sprite_create_sized((scene), (__VA_ARGS__), sizeof(pf_sprite_desc))
PF_API pf_sprite pf_sprite_create_sized(pf_scene *scene, const pf_sprite_desc *desc,
                                        size_t desc_size);

/* Takes it out of the scene. Its handle is then stale. */
PF_API void pf_sprite_destroy(pf_scene *scene, pf_sprite sprite);

/* Sets its position. One that is not a number is refused, and one past PF_MAX_COORDINATE is drawn
 * at that limit. */
PF_API bool pf_sprite_set_position(pf_scene *scene, pf_sprite sprite, pf_vec2 position);
/* Moves each of `sprites` to the position of the same index. Returns false if any could not be
 * moved; the others still are. */
PF_API bool pf_sprite_set_positions(pf_scene *scene, const pf_sprite *sprites,
                                    const pf_vec2 *positions, int count);

/* These set what the descriptor's fields of the same names do. A number that is not finite, an
 * unknown enum or a missing tile is refused. Setting what is already set costs no redrawing. */
PF_API bool pf_sprite_set_tile(pf_scene *scene, pf_sprite sprite, pf_tile tile);
PF_API bool pf_sprite_set_image(pf_scene *scene, pf_sprite sprite, const pf_image *image);
PF_API bool pf_sprite_set_flips(pf_scene *scene, pf_sprite sprite, unsigned flips);
PF_API bool pf_sprite_set_origin(pf_scene *scene, pf_sprite sprite, pf_vec2 origin);
PF_API bool pf_sprite_set_rotation(pf_scene *scene, pf_sprite sprite, double degrees);
PF_API bool pf_sprite_set_scale(pf_scene *scene, pf_sprite sprite, pf_vec2 scale);
PF_API bool pf_sprite_set_opacity(pf_scene *scene, pf_sprite sprite, double opacity);
PF_API bool pf_sprite_set_tint(pf_scene *scene, pf_sprite sprite, pf_color tint);
PF_API bool pf_sprite_set_flash(pf_scene *scene, pf_sprite sprite, pf_color flash);
PF_API bool pf_sprite_set_blend(pf_scene *scene, pf_sprite sprite, pf_blend blend);
PF_API bool pf_sprite_set_palette(pf_scene *scene, pf_sprite sprite, pf_palette palette);
PF_API bool pf_sprite_set_depth(pf_scene *scene, pf_sprite sprite, int depth);
PF_API bool pf_sprite_set_visible(pf_scene *scene, pf_sprite sprite, bool visible);
PF_API bool pf_sprite_set_layer(pf_scene *scene, pf_sprite sprite, pf_layer layer);

PF_END_API

#endif
