/* The game that wrote the files of 1.0. Like a user's, it must never need a change. */
#ifndef TESTS_COMPATIBILITY_KEEPER_H
#define TESTS_COMPATIBILITY_KEEPER_H

#include "support/testing.h"

enum {
    RIGHT,
    JUMP,
    LOAD,
    UNDO
};

typedef struct chest {
    bool open;
    int gold;
    double weight;
    char note[8];
} chest;

/* Its slots are in the folder "saves". It has read its options, and has no stage yet. */
pf_game *keeper_create(pf_game_desc desc);
/* Loads "level.tmx" as `saved`, with the entities "hero", "first" and "second". */
bool keeper_load(pf_game *game);

#endif
