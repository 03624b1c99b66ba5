/* A game whose files are edited while it runs. No clock is involved. */
#ifndef TESTS_RELOAD_DESK_H
#define TESTS_RELOAD_DESK_H

#include "game/game.h"
#include "stream/land.h"

#define RED PF_RGB(0xff0000)
#define GREEN PF_RGB(0x00ff00)
#define BLACK PF_RGB(0)

/* As land_begin, but its files are watched, and a file's time is a hash of its bytes, since a test
 * saves faster than a disk's clock ticks. The camera follows the traced class "player". */
pf_game *desk_begin(void **state, pf_game_desc desc);

/* Looks at the files until what was saved has settled, and asserts that it was noticed. */
void take_in(pf_game *game);
/* The same, and that nothing was wrong. */
void reload(pf_game *game);

void write_plain_picture(const pf_game *game, const char *path, int width, int height,
                         pf_color color);
pf_pixel pixel_at(pf_game *game, int x, int y);

#endif
