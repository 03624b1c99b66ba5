/* The game's random numbers: a counter in steps of an odd number, with each value well stirred. */
#include "game/game.h"

static uint64_t next_bits(pf_game *game)
{
    game->sim->random += 0x9e3779b97f4a7c15U;
    return pfi_hash_number(pfi_hash_number(game->sim->random));
}

double pf_random(pf_game *game)
{
    return pfi_game_may_change(game, __func__) ? (double)(next_bits(game) >> 11) * 0x1p-53 : 0;
}

double pf_random_range(pf_game *game, double low, double high)
{
    return low + pf_random(game) * (high - low);
}

int pf_random_int(pf_game *game, int low, int high)
{
    if (!pfi_game_may_change(game, __func__) || low > high)
        return low;
    /* With 64 bits for at most 2^32 values, the bias is below one in four billion. */
    return (int)(low + (int64_t)(next_bits(game) % (uint64_t)((int64_t)high - low + 1)));
}
