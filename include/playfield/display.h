/* The picture of a game. It is drawn from the stages and the `draw` callbacks, and never changes
 * the game. The loop does this by itself; these calls are for screenshots, tests and effects. */
#ifndef PLAYFIELD_DISPLAY_H
#define PLAYFIELD_DISPLAY_H

#include "entity.h"

PF_BEGIN_API

/* The frame at a `fraction` of the way from the tick before the last to the last. Give 1 for a
 * screenshot. Only what changed since the last call is redrawn. The result holds until the game is
 * next rendered, stepped, ticked or destroyed. NULL inside a tick or a `draw` callback, if the
 * fraction is not from 0 to 1, or if memory runs out. */
PF_API const pf_frame *pf_game_render(pf_game *game, double fraction);

/* In a `draw` callback, the fraction of the frame, for drawing motion of your own smoothly. It is 1
 * in a state that is not ticking, and outside such a callback. */
PF_API double pf_game_draw_fraction(const pf_game *game);

/* Where an entity is at that fraction. */
PF_API pf_vec2 pf_entity_drawn_position(const pf_game *game, pf_entity entity);

/* The scene that shows the current stage, with a layer of the same name for each of the stage's.
 * Use it for palettes and for the looks of layers; leave its cells, sprites and views alone, and
 * destroy nothing that you did not make. It lasts as long as the state, and its layers until
 * another stage is loaded. Snapshots leave it out. NULL if memory runs out. */
PF_API pf_scene *pf_stage_scene(const pf_game *game);

PF_END_API

#endif
