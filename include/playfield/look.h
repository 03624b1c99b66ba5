/* How an entity looks, and its animation. None of this passes to its children. Calls that set
 * something refuse a number that is not finite or is past PF_MAX_COORDINATE, and an unknown enum.
 */
#ifndef PLAYFIELD_LOOK_H
#define PLAYFIELD_LOOK_H

#include "entity.h"
#include "scene.h"

PF_BEGIN_API

/* Shows a tile, with its flips, or nothing if it has no tileset. It stops any named animation; a
 * tile that is animated in its tileset plays by itself. The entity keeps the tileset alive. */
PF_API bool pf_entity_set_tile(pf_game *game, pf_entity entity, pf_tile tile);
/* The same with a sheet's first tile. The flips stay. Does nothing if it has that sheet already. */
PF_API bool pf_entity_set_sheet(pf_game *game, pf_entity entity, const pf_tileset *sheet);
/* What it shows now: during a named animation, that frame's tile. */
PF_API pf_tile pf_entity_tile(const pf_game *game, pf_entity entity);

/* Whether that tile has a collision shape or an Aseprite slice of this name, or if `name` is NULL
 * any. If so, `box`, which may be NULL, gets the box round them on the stage, flipped and scaled as
 * the entity is, but not turned. */
PF_API bool pf_entity_hit_box(const pf_game *game, pf_entity entity, const char *name, pf_box *box);

/* Plays an animation of the entity's tileset, unless that is the one that it has already, so call
 * it every tick if you like. Fails, and logs it once, if there is none of that name. */
PF_API bool pf_entity_play(pf_game *game, pf_entity entity, const char *name);
/* Plays it from its start in any case. */
PF_API bool pf_entity_restart(pf_game *game, pf_entity entity, const char *name);
/* How fast its animations play, from 0, which holds the frame, to 64, in steps of a thousandth. It
 * starts as 1, and stays as it is from one named animation to the next. */
PF_API bool pf_entity_set_play_speed(pf_game *game, pf_entity entity, double speed);
/* The name of its animation, finished or not, or "". It lasts as long as the tileset. */
PF_API const char *pf_entity_animation(const pf_game *game, pf_entity entity);
/* Whether that has run out of repeats. It then stays on its last frame. */
PF_API bool pf_entity_animation_finished(const pf_game *game, pf_entity entity);

/* The name of the message that an entity gets when its animation finishes. It also gets one for
 * the event of each frame that it reaches. */
#define PF_ANIMATION_FINISHED "animation finished"

/* Any of PF_FLIP_X, PF_FLIP_Y and PF_FLIP_DIAGONAL. The picture is flipped where it stands, or
 * about its pivot if that is its origin. */
PF_API bool pf_entity_set_flips(pf_game *game, pf_entity entity, unsigned flips);
/* For art that faces right: sets PF_FLIP_X if `x` is below 0, clears it if above, and at 0 leaves
 * it. Give it a velocity's x. */
PF_API bool pf_entity_face(pf_game *game, pf_entity entity, double x);

/* These set what the fields of pf_sprite_desc do. Until it is set, the origin is where the map put
 * it, or else the tile's pivot, or else follows the tileset's alignment and offset, with the centre
 * as the default. */
PF_API bool pf_entity_set_origin(pf_game *game, pf_entity entity, pf_vec2 origin);
PF_API bool pf_entity_set_scale(pf_game *game, pf_entity entity, pf_vec2 scale);
PF_API bool pf_entity_set_rotation(pf_game *game, pf_entity entity, double degrees);
PF_API bool pf_entity_set_opacity(pf_game *game, pf_entity entity, double opacity);
PF_API bool pf_entity_set_tint(pf_game *game, pf_entity entity, pf_color tint);
PF_API bool pf_entity_set_flash(pf_game *game, pf_entity entity, pf_color flash);
PF_API bool pf_entity_set_blend(pf_game *game, pf_entity entity, pf_blend blend);
/* A palette of the stage's scene. Any other stands for the default. */
PF_API bool pf_entity_set_palette(pf_game *game, pf_entity entity, pf_palette palette);
/* Its order within its layer: higher is nearer. */
PF_API bool pf_entity_set_depth(pf_game *game, pf_entity entity, int depth);
/* A hidden entity still ticks and collides, but its `draw` is not called. */
PF_API bool pf_entity_set_visible(pf_game *game, pf_entity entity, bool visible);
/* Moves it to the layer of that name, or for NULL above all layers. Fails if the stage has no such
 * layer. */
PF_API bool pf_entity_set_layer(pf_game *game, pf_entity entity, const char *layer);

/* These give what the calls above, or a tween, have set. Rotation is in degrees, and opacity from 0
 * to 1. */
PF_API pf_vec2 pf_entity_scale(const pf_game *game, pf_entity entity);
PF_API double pf_entity_rotation(const pf_game *game, pf_entity entity);
PF_API double pf_entity_opacity(const pf_game *game, pf_entity entity);
PF_API pf_color pf_entity_tint(const pf_game *game, pf_entity entity);
PF_API bool pf_entity_visible(const pf_game *game, pf_entity entity);

PF_END_API

#endif
