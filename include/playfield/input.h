/* Input: actions to poll, tables of functions to call, and the stack of contexts that shares it
 * out. It changes only at the start of a tick. docs/input.md is the manual.
 *
 * Inputs are named in text, with spaces between them:
 *
 *     key:space  key:ctrl+s      a key by position: a name from key.h in lower case
 *     symbol:z  symbol:ctrl+z    a key by what it types in the player's layout
 *     mouse:left  wheel:up       a name from pf_mouse_button; up, down, left or right
 *     pad:south                  a name from pf_pad_button
 *     pad:left_trigger  pad:left_stick_up  pad:right_stick_left
 *
 * One matches when all its modifiers are held. Of those that match, the ones with the most win. */
#ifndef PLAYFIELD_INPUT_H
#define PLAYFIELD_INPUT_H

#include "event.h"
#include "game.h"

PF_BEGIN_API

/* An action is a number of your own, such as an enum, from 0 to below this. */
#define PF_MAX_ACTIONS 1024
/* Stands for none, in pf_action_capture and pf_action_capturing. */
#define PF_NO_ACTION (-1)
/* The most inputs that one action, or one row of a table, may name. */
#define PF_MAX_INPUTS 8

/* Sets an action's usual inputs, for the whole game: "key:space pad:south". What the player has
 * chosen in their place stays. Fails if one is unknown. */
PF_API bool pf_action_bind(pf_game *game, int action, const char *inputs);

/* These tell whether it is down, went down in this tick, or came up in it. They answer for the
 * state that is running, or between ticks for the top one. A state hears only the presses that
 * began while it was on top. An action that was never bound is never held. A tap shorter than a
 * tick is pressed, held and released in that one tick. */
PF_API bool pf_action_held(const pf_game *game, int action);
PF_API bool pf_action_pressed(const pf_game *game, int action);
PF_API bool pf_action_released(const pf_game *game, int action);
/* Pressed, or held for long enough to repeat, as menus want: after 0.4 s, ten times a second. */
PF_API bool pf_action_repeated(const pf_game *game, int action);
/* 1 in the tick of the press, and counting. In the tick of the release, the whole hold. Else 0. */
PF_API int pf_action_held_ticks(const pf_game *game, int action);
/* Whether it was pressed in the last `ticks` ticks, counting this one: for a buffered jump. */
PF_API bool pf_action_pressed_within(const pf_game *game, int action, int ticks);
/* Uses the last press up, so that it no longer counts as pressed. The action stays held. */
PF_API void pf_action_use_press(pf_game *game, int action);

/* From 0 to 1. Keys and buttons give 1; sticks and triggers how far they are past the dead zone. */
PF_API double pf_action_value(const pf_game *game, int action);
/* From -1 to 1: the value of `positive` less that of `negative`. */
PF_API double pf_action_axis(const pf_game *game, int negative, int positive);
/* Two axes, shortened to a length of 1 at most, so that diagonals are no faster. */
PF_API pf_vec2 pf_action_vector(const pf_game *game, int left, int right, int up, int down);

/* Gamepads, by their numbers in pf_event. */

/* These stand in for a pad's number. */
#define PF_ANY_PAD (-1)
#define PF_NO_PAD (-2)

/* Makes an action hear one pad only, so that each player has actions and a pad of their own. It
 * starts as PF_ANY_PAD. Keys are heard either way. Fails if the number is out of range. */
PF_API bool pf_action_set_pad(pf_game *game, int action, int pad);
/* The pad that last pressed it, as when a player joins; PF_NO_PAD if that was a key, or nothing. */
PF_API int pf_action_last_pad(const pf_game *game, int action);
/* Whether a pad of that number is plugged in. */
PF_API bool pf_input_has_pad(const pf_game *game, int pad);
/* The part of a stick's or a trigger's travel that counts as rest, from 0 to 0.9. They start at 0.2
 * and 0.1. A stick's is a circle. Fails if one is out of range. */
PF_API bool pf_input_set_dead_zones(pf_game *game, double stick, double trigger);
/* As pf_pad_rumble, but still while a replay plays, and only once when a tick is run twice. It
 * gives no answer, because a game must not depend on one. */
PF_API void pf_input_rumble(pf_game *game, int pad, double low, double high, double seconds);

/* The mouse, text and focus. */

/* Where the mouse is, in the frame's pixels. */
PF_API pf_vec2 pf_input_mouse(const pf_game *game);
/* Where it is in the current stage, through the camera under it, or else camera 0. */
PF_API pf_vec2 pf_input_mouse_world(const pf_game *game);
/* How far it moved in this tick, in the frame's pixels. */
PF_API pf_vec2 pf_input_mouse_motion(const pf_game *game);
/* Notches scrolled right and up in this tick. */
PF_API pf_vec2 pf_input_wheel(const pf_game *game);
/* What was typed in this tick, as UTF-8, if the state hears a context with `typing`; else "". It
 * lasts until the next tick. */
PF_API const char *pf_input_text(const pf_game *game);
/* False from when the window loses the keyboard until it has it back. */
PF_API bool pf_input_has_focus(const pf_game *game);

/* Contexts. */

/* What a row of a table passes to its function. Text is a pointer like any other, and is not
 * copied. */
typedef union pf_argument {
    int integer;
    double number;
    const char *text;
    void *pointer;
} pf_argument;

/* Runs as part of the state that pushed the table. `held_ticks` is 0 for a down, and for an up
 * how long the input was held: 1 at least. */
typedef void pf_binding_fn(pf_game *game, pf_argument argument, int held_ticks);

/* A row of a table. Each down is followed by exactly one up: at the release, or when the context is
 * popped, the focus lost or the pad unplugged. Like a descriptor, it grows at its end. */
typedef struct pf_binding {
    const char *inputs;       /* NULL ends the table */
    pf_binding_fn *down, *up; /* either may be NULL */
    pf_argument down_argument, up_argument;
} pf_binding;

/* What a context keeps from those under it. Under them all lies every action. */
typedef enum pf_consume {
    PF_CONSUME_BOUND, /* the presses that match its table or its actions */
    PF_CONSUME_NOTHING,
    PF_CONSUME_ALL
} pf_consume;

/* A context: a table, a list of actions, or both. */
typedef struct pf_input_desc {
    const pf_binding *bindings;
    const int *actions; /* those that it hears before the contexts under it can */
    int action_count;
    pf_consume consume;
    bool shares; /* what is not consumed also reaches the state under this one */
    bool typing; /* turns pf_input_text on, and with it any input method or on-screen keyboard */
} pf_input_desc;

/* Pushes a context, which is popped with the state that pushed it. One pushed before the first tick
 * is heard in every state, after the state's own. Fails if an input or an action is not valid. */
#define pf_input_push(game, ...)                                                                   \
    pf_input_push_sized((game), (__VA_ARGS__), sizeof(pf_input_desc), sizeof(pf_binding))
PF_API bool pf_input_push_sized(pf_game *game, const pf_input_desc *desc, size_t desc_size,
                                size_t binding_size);
/* Pops this state's last context, or if it has none the game's, and calls the ups that it owes.
 * Fails if there is none. */
PF_API bool pf_input_pop(pf_game *game);

/* The player's own bindings. */

/* Names an action for menus and the bindings file, in up to 63 bytes of UTF-8. Fails if another has
 * the name, or it is empty, starts with "#", holds "=" or a line break, or has a space at an end.
 */
PF_API bool pf_action_set_name(pf_game *game, int action, const char *name);
/* Its name, or "". It lasts until the action is next changed, or the game restored. */
PF_API const char *pf_action_name(const pf_game *game, int action);
/* The inputs that are in force, as pf_action_bind takes them. They last as the name does. */
PF_API const char *pf_action_inputs(const pf_game *game, int action);
/* Writes them for a player to read, as "Left shift, Pad south": the first that is not a pad's, and
 * while a pad is plugged in the first that is. It is cut to fit `size` bytes. Gives `text`. */
PF_API const char *pf_action_label(const pf_game *game, int action, char *text, size_t size);

/* Sets the player's choice of inputs in place of the usual ones. NULL goes back to those. */
PF_API bool pf_action_rebind(pf_game *game, int action, const char *inputs);
/* Rebinds an action to the next thing pressed, which nothing else hears. A key or a mouse button
 * replaces its keys and mouse buttons, and a pad's input its pad inputs. Escape, PF_NO_ACTION or
 * the end of the state calls it off. Fails if the action is out of range. */
PF_API bool pf_action_capture(pf_game *game, int action);
/* The action that is waiting for a press, or PF_NO_ACTION. */
PF_API int pf_action_capturing(const pf_game *game);

/* Writes the player's choices for the actions that have names, as text. On failure an existing file
 * is left as it was. While a replay plays, it writes nothing. */
PF_API bool pf_input_save_bindings(pf_game *game, const char *path);
/* Replaces the choices for the actions that have names. A file that does not exist yet changes
 * nothing, and is no failure. Before the first tick, one that cannot be used gives false but only a
 * warning, so that the game still starts. A replay keeps what was read, and plays that instead. */
PF_API bool pf_input_load_bindings(pf_game *game, const char *path);

PF_END_API

#endif
