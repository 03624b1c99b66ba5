/* Menus that work by keys, pad and mouse. docs/menus.md is the manual.
 *
 * A state's `menu` callback names its rows, from the top down, and acts on those that answer true:
 *
 *     static pf_answer pause_menu(pf_game *game)
 *     {
 *         pf_menu_title(game, "Paused");
 *         if (pf_menu_button(game, "Go on") || pf_menu_cancelled(game))
 *             return PF_POP;
 *         return pf_menu_button(game, "Quit") ? PF_EXIT : PF_STAY;
 *     }
 *
 * The engine lays them out and draws them. The callback runs in each tick, and also with no input
 * whenever the rows may have changed, so let it act only on an answer. With no rows, nothing shows.
 * Text is copied. A call for a row fails, and is false, anywhere but in that callback. */
#ifndef PLAYFIELD_MENU_H
#define PLAYFIELD_MENU_H

#include "game.h"
#include "panel.h"

PF_BEGIN_API

/* A heading over the rows, formatted as by printf. */
PF_API void pf_menu_title(pf_game *game, const char *format, ...) PF_PRINTF(2, 3);
/* A row that cannot be selected: a remark, a gap, or a button that is out of use. */
PF_API void pf_menu_label(pf_game *game, const char *format, ...) PF_PRINTF(2, 3);
/* A button, formatted as by printf. True when it is chosen. */
PF_API bool pf_menu_button(pf_game *game, const char *format, ...) PF_PRINTF(2, 3);

/* A row that is on or off. True when it has changed the value. */
PF_API bool pf_menu_toggle(pf_game *game, const char *label, bool *value);
/* A slider from 0 to 1: in tenths by keys and pads, and in hundredths by the mouse. True when it
 * has changed the value. */
PF_API bool pf_menu_slider(pf_game *game, const char *label, double *value);
/* One of several `options`, which are as "Easy|Normal|Hard" and count from 0. True when it has
 * changed the value. */
PF_API bool pf_menu_choice(pf_game *game, const char *label, int *value, const char *options);
/* Shows an action's inputs, and rebinds it as pf_action_capture does. True when they have changed.
 */
PF_API bool pf_menu_binding(pf_game *game, const char *label, int action);

/* These two set something of the engine's, and keep it among the options (save.h), so that
 * pf_options_read sets it again: a bus's volume, and whether the window fills the screen. */
PF_API bool pf_menu_volume(pf_game *game, const char *label, int bus);
PF_API bool pf_menu_fullscreen(pf_game *game, const char *label);

/* True on Escape, the pad's east button or the right mouse button. */
PF_API bool pf_menu_cancelled(pf_game *game);

/* The current state's selected row, from 0, counting labels but not the title; -1 if it has none.
 */
PF_API int pf_menu_selected(const pf_game *game);
/* Selects that row, or the next that can be. It may be called in `init`. Fails if the state has no
 * menu. */
PF_API bool pf_menu_select(pf_game *game, int row);

/* What the player has just done. Later versions may add more. */
typedef enum pf_menu_cue {
    PF_MENU_MOVED,
    PF_MENU_CHOSE,
    PF_MENU_CHANGED,
    PF_MENU_CANCELLED
} pf_menu_cue;

/* How menus look. Lengths are in pixels. */
typedef struct pf_menu_style_desc {
    pf_opt_vec2 center;    /* default: the screen's. A menu is kept on the screen. */
    int width;             /* the least; it grows to fit */
    pf_opt_number padding; /* inside its edge; default: 8 */
    pf_opt_number spacing; /* between rows; default: 2 */
    /* The font, size, shadow and so on. Alignment, wrapping, reveal and rotation are not used. */
    const pf_text_style_desc *text;
    int title_scale;                                 /* times the text's; default: 2 */
    pf_opt_color color, selected_color, label_color; /* default: white, yellow and grey */
    const pf_panel_desc *panel; /* behind it; default: a box of the next colour */
    pf_opt_color background;    /* default: dark blue; PF_SET(0) for no box */
    pf_color backdrop;          /* laid over the whole screen first; default: none */
    const char *prompt;         /* while a binding waits; default: "Press a key" */
    void (*cue)(pf_game *game, pf_menu_cue cue); /* for sounds */
} pf_menu_style_desc;

/* Before the first tick it is the style of all menus, and later of the current state's, in whole.
 * Its fonts and pictures must last as long, as those of assets.h do. Fails if a field is out of
 * range, or the state has no menu. */
#define pf_menu_set_style(game, ...)                                                               \
    pf_menu_set_style_sized((game), (__VA_ARGS__), sizeof(pf_menu_style_desc),                     \
                            sizeof(pf_text_style_desc), sizeof(pf_panel_desc))
PF_API bool pf_menu_set_style_sized(pf_game *game, const pf_menu_style_desc *desc, size_t desc_size,
                                    size_t text_size, size_t panel_size);

PF_END_API

#endif
