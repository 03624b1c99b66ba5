/* A small game in real windows, and its headless twin, which says what they should show. */
#ifndef TESTS_GL_RINK_H
#define TESTS_GL_RINK_H

#include "game/game.h"
#include "gl/glass.h"

enum {
    RINK_WIDTH = 64,
    RINK_HEIGHT = 40
};

typedef struct rink {
    watched *watch;
    pf_game *game, *twin;
} rink;

/* Its floor is noise, partly transparent. The main window is open, and neither game has ticked. */
rink rink_begin(watched *watch, const char *presenter);
/* Asserts that nothing was logged. */
void rink_end(rink *on);

/* One turn of the game's loop, in which no tick runs. */
void rink_step(const rink *on);
/* Moves the camera of both games, and ticks them. */
void rink_skate(const rink *on, pf_point by);
/* Shows the last tick in each window that is ready, with no wait. */
void rink_show(const rink *on);

/* NULL if there is none of that number. */
pf_window *rink_window(const rink *on, int number);
/* Shows the last tick, and asserts that a window then has the twin's frame. */
void assert_like_twin(const rink *on, int number, int tolerance);

#endif
