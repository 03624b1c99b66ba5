/* More windows for a game, such as a map or an inspector. The main window is number 0, and the
 * others go from 1 up to PF_MAX_WINDOWS - 1. Whether one is open, and which has the keyboard and
 * the mouse, are part of the simulation: they replay and rewind, and are the same headless. */
#ifndef PLAYFIELD_GAME_WINDOW_H
#define PLAYFIELD_GAME_WINDOW_H

#include "render_stack.h"

PF_BEGIN_API

/* A window to open. */
typedef struct pf_game_window_desc {
    const char *title; /* default: the game's */
    int width, height; /* of its picture; default: the game's */
    int scale;         /* default: about that of the main window */
    pf_fit fit;        /* these three as in pf_window_desc */
    pf_opt_vec2 position;
    bool fullscreen;
    pf_shader *shader; /* through which it is shown; the window keeps a hold on it */
    /* Its render stack. Ordinary drawing goes to the main window alone. */
    const pf_framebuffer_desc *framebuffers;
    const pf_pass_desc *passes;
} pf_game_window_desc;

/* Opens a window with the next frame, or gives an open one another picture. Its passes look at the
 * current state, and it closes when that ends; one opened before the start stays, and looks at the
 * top state. Fails on a number or a setting that is out of range, or a stack that is refused. If
 * the system then has no window to give, that is logged, and the game runs as if it had. */
#define pf_game_open_window(game, number, ...)                                                     \
    pf_game_open_window_sized((game), (number), (__VA_ARGS__), sizeof(pf_game_window_desc),        \
                              sizeof(pf_framebuffer_desc), sizeof(pf_pass_desc))
PF_API bool pf_game_open_window_sized(pf_game *game, int number, const pf_game_window_desc *desc,
                                      size_t desc_size, size_t framebuffer_size, size_t pass_size);

/* Does nothing to one that is closed. Fails if the number is out of range. */
PF_API bool pf_game_close_window(pf_game *game, int number);

/* False once the game or the player has closed it. Number 0 is always open. */
PF_API bool pf_game_window_is_open(const pf_game *game, int number);

/* The number of the window that last had the keyboard. Keys drive actions from any of them. */
PF_API int pf_input_focused_window(const pf_game *game);
/* The number of the window in whose pixels pf_input_mouse is. */
PF_API int pf_input_mouse_window(const pf_game *game);

/* As pf_game_render, for any window. Also NULL if it is not open. */
PF_API const pf_frame *pf_game_render_window(pf_game *game, int number, double fraction);

PF_END_API

#endif
