/* A headless game, and the hands that play it. */
#ifndef TESTS_INPUT_PLAYER_H
#define TESTS_INPUT_PLAYER_H

#include "support/testing.h"

enum {
    LEFT,
    RIGHT,
    UP,
    DOWN,
    JUMP,
    FIRE,
    ACTIONS
};

/* The game's data. */
typedef struct notes {
    char text[512];
} notes;

/* For cmocka: `*state` is a `pf_game *`, with LEFT to JUMP bound. */
int game_setup(void **state);
int game_teardown(void **state);
#define game_test(test) cmocka_unit_test_setup_teardown(test, game_setup, game_teardown)
extern watched watch;

void send_event(pf_game *game, pf_event event);
void key_down(pf_game *game, pf_key key, unsigned modifiers);
void key_up(pf_game *game, pf_key key);
void tap(pf_game *game, pf_key key, unsigned modifiers);
void pad_button(pf_game *game, int pad, pf_pad_button button, bool down);
void pad_axis(pf_game *game, int pad, pf_pad_axis axis, double value);
void run(pf_game *game, int ticks);

/* "p" for pressed, "h" for held and "r" for released, in that order. */
const char *reading(const pf_game *game, int action);

void note(pf_game *game, const char *word);
/* Notes the argument, which is a string, and the ticks unless they are 0. */
pf_binding_fn note_call;
/* clang-format off */
#define NOTED(inputs, name) {inputs, note_call, note_call, {.text = "+" name}, {.text = "-" name}}
/* clang-format on */
/* Asserts what has been noted since last time. */
#define assert_notes(game, expected)                                                               \
    (assert_string_equal(((notes *)pf_game_data(game))->text, expected),                           \
     ((notes *)pf_game_data(game))->text[0] = '\0')

#endif
