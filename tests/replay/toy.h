/* A small game that uses all that a replay must hold, and ways to run it. */
#ifndef TESTS_REPLAY_TOY_H
#define TESTS_REPLAY_TOY_H

#include "support/scratch.h"
#include "support/testing.h"

enum {
    LEFT,
    RIGHT,
    JUMP,    /* draws a random number */
    OPTIONS, /* key O: loads "keys.txt", and saves "saved.txt" */
    UNDO,    /* key U: a press goes 10 ticks back */
    REVERSE, /* key R: plays backwards while it is held */
    CRASH    /* key K: kills the process */
};

/* Its one entity is "hero", of the class "walker". */
pf_game *toy_create(pf_game_desc desc);
pf_vec2 toy_position(const pf_game *game);

void send_key(pf_game *game, pf_key key, bool down);
void run_ticks(pf_game *game, int ticks);
/* Sends seeded events of every kind, but for the keys above, and runs a tick after each few. */
void play_at_random(pf_game *game, uint64_t *seed, int ticks);
/* Ticks until the game ends, destroys it, and gives its last hash. */
uint64_t play_out(pf_game *game);

/* Runs a program's main in a child, with the words as its arguments, and with no display. Gives its
 * status, or 128 and the signal. What it prints goes to "out.txt" and "errors.txt". */
int run_program(int (*program)(int argc, char **argv), const char *words);

#endif
