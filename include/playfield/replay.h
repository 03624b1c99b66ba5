/* Going back in time. Replays need no calls: a game has them through its command line, or through
 * `record` and `replay` in pf_game_desc. docs/replays.md is the manual of both. */
#ifndef PLAYFIELD_REPLAY_H
#define PLAYFIELD_REPLAY_H

#include "game.h"

PF_BEGIN_API

/* From the next tick on, keeps a snapshot of every `every`th tick, to reach back at least `ticks`
 * ticks. Each costs a copy of the game. Other numbers forget the history, and 0 ticks keeps none.
 * Fails if either is negative, or `every` is 0. */
PF_API bool pf_game_keep_history(pf_game *game, int ticks, int every);

/* How many ticks back the history reaches now. */
PF_API int pf_game_history(const pf_game *game);

/* Goes back to the last snapshot that is at least `ticks` before pf_game_ticks, or else the oldest,
 * and forgets those after it. Inside a tick it happens at the end, so asking for 1 in each tick
 * plays the game backwards. What the player holds stays held, without being pressed again. A replay
 * repeats it. False, with no error, if there is no history. */
PF_API bool pf_game_rewind(pf_game *game, int ticks);

PF_END_API

#endif
