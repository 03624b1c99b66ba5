/* The game that the horde suite plays. */
#ifndef BENCH_HORDE_BATTLE_H
#define BENCH_HORDE_BATTLE_H

#include <playfield/playfield.h>

enum {
    ENEMIES = 5000,
    SHOTS = 500,
    ENEMY_RADIUS = 6,
    ARENA_TILE = 16,
    ARENA_COLUMNS = 100,
    ARENA_ROWS = 80
};

/* The game's data. */
typedef struct battle {
    pf_entity player;
    pf_vec2 target; /* where the player was when the tick began */
    int enemies, shots;
    long fired, hits, deaths;
    long detours; /* enemies that started behind a wall, and have reached the player */
} battle;

/* NULL, with the error logged, on failure. */
pf_game *battle_create(void);

/* In arena.c. */

typedef enum arena_tile {
    FLOOR_TILE,
    WALL_TILE = 4,
    ENEMY_TILE,
    PLAYER_TILE = ENEMY_TILE + 4,
    SHOT_TILE,
    ARENA_TILES
} arena_tile;

/* The caller releases it. */
const pf_tileset *arena_paint(pf_context *context);
void arena_build(pf_game *game, const pf_tileset *tiles);

bool arena_wall_at(pf_vec2 position);
/* Whether a pixel is an enemy's, and not the ground's, a wall's, a shot's or the player's. */
bool arena_enemy_color(pf_pixel pixel);

#endif
