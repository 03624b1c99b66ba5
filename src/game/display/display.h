/* The picture of a game: a mirror for each stage, and the collage of their frames. */
#ifndef PFI_GAME_DISPLAY_DISPLAY_H
#define PFI_GAME_DISPLAY_DISPLAY_H

#include "base/show.h"
#include "stage/entities.h"
#include <playfield/display.h>

/* It is made when it is first needed, so a game that draws nothing has none. */
typedef struct pfi_display pfi_display;

void pfi_display_destroy(pf_game *game);

/* Starts a frame, in which each state is looked at once however many windows show it. */
bool pfi_display_begin(pf_game *game, double fraction);
/* Whether the picture of an open window has a shader in it. */
bool pfi_display_shades(const pf_game *game, int window);
/* Renders an open window's picture, which without OpenGL is one frame alone. It holds until the
 * next call. NULL if memory runs out. */
const pfi_show *pfi_display_show(pf_game *game, int window, bool with_gl);

/* How many more ticks it takes for an animated tile or a palette cycle in the last frame to move
 * on: at least 1, or infinity. */
double pfi_display_ticks_until_change(const pf_game *game);

/* How long the last frame took to render. */
double pfi_display_seconds(const pf_game *game);

/* Does a tick's share of the work on the pictures that a stage's sprites wait for. */
void pfi_display_prepare(const pf_game *game, const pfi_stage *stage);

/* NULL if the stage has not been drawn. */
struct pfi_mirror *pfi_display_mirror(const pf_game *game, const pfi_stage *stage);

#endif
