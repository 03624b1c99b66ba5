/* The sprite that shows a map's tile object as its editor does. */
#ifndef PFI_RENDER_OBJECT_SPRITE_H
#define PFI_RENDER_OBJECT_SPRITE_H

#include "base/numbers.h"
#include <playfield/sprite.h>

/* False if the object has no picture. `shift` is the part of its layer's offset that rounding left
 * out. The sprite is in no layer. */
bool pfi_object_sprite(const pf_object *object, const pf_grid *grid, pf_vec2 shift,
                       pf_sprite_desc *sprite);

/* The pixels that a sprite may cover, from its position. */
pfi_box pfi_picture_reach(pf_tile tile, pf_vec2 origin, pf_vec2 scale, double rotation);

pf_vec2 pfi_turned(pf_vec2 vector, double degrees);

/* The point of an object's box, from 0 to 1 on each axis, by which its editor places it. False, and
 * 0,0, if it has none but its position. */
bool pfi_object_pivot(const pf_object *object, pf_vec2 *pivot);
/* The same in pixels from its position. */
pf_vec2 pfi_object_pivot_offset(const pf_object *object);
/* In pixels from the tile's top-left corner, before any flips. False if it has none. */
bool pfi_tile_pivot(const pf_tile_info *tile, pf_vec2 *pivot);

/* Where in an object's box its position lies, from 0 to 1 on each axis. */
pf_vec2 pfi_object_anchor(const pf_tileset *tileset, const pf_grid *grid);

#endif
