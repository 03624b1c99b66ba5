/* Turns real time into ticks. */
#include "game/game.h"

#define LONGEST_STEP 0.1
#define LONGEST_FREEZE 60
#define MOST_SPEED 64

double pfi_loop_even_out(pfi_loop *loop, double seconds, double period)
{
    double even = floor(seconds / period + 0.5) * period;
    if (even == 0 || fabs(seconds - even) > period / 4)
        return seconds;
    /* What is left over is paid back too slowly to see, since displays report a rounded rate. */
    loop->drift += seconds - even;
    double payment = loop->drift / 32;
    loop->drift -= payment;
    return even + payment;
}

double pfi_loop_speed(const pf_game *game)
{
    return game->inspector.paused ? 0 : game->loop.speed;
}

double pfi_loop_fraction(const pf_game *game)
{
    const pfi_loop *loop = &game->loop;
    /* A tick that was rewound to would be seen running forwards. */
    return pfi_loop_speed(game) == 0 || loop->frozen > 0 || game->catching_up ? 1 : loop->owed;
}

bool pf_game_advance(pf_game *game, double seconds)
{
    if (!pfi_game_between_ticks(game, __func__))
        return false;
    if (!game->stepping)
        pfi_mixer_update(game); /* music goes on even if no tick is due */
    pfi_loop *loop = &game->loop;
    double rate = game->settings.tick_rate;
    seconds = pfi_clamp(seconds, 0, LONGEST_STEP * rate > 1 ? LONGEST_STEP : 1 / rate);
    double thawing = seconds < loop->frozen ? seconds : loop->frozen;
    loop->frozen -= thawing;
    if (loop->frozen > 0)
        return !game->sim->ended;
    loop->owed += (seconds - thawing) * loop->speed * rate;
    /* The margin keeps rounding from giving a frame no tick, and the next one two. */
    while (loop->owed >= 1 - 1e-6 && loop->speed > 0) {
        loop->owed = loop->owed > 1 ? loop->owed - 1 : 0;
        loop->settled = !game->events.count;
        if (!pf_game_tick(game))
            return false;
        /* The picture stands at this tick, and must go on from there. */
        if (loop->frozen > 0 || loop->speed == 0) {
            loop->owed = 1;
            break;
        }
    }
    return !game->sim->ended;
}

void pf_game_freeze(pf_game *game, double seconds)
{
    if (pfi_game_may_change(game, __func__) && seconds > game->loop.frozen) {
        game->loop.frozen = pfi_clamp(seconds, 0, LONGEST_FREEZE);
        game->loop.owed = 1;
    }
}

bool pf_game_set_speed(pf_game *game, double speed)
{
    if (!pfi_game_may_change(game, __func__))
        return false;
    if (!(speed >= 0 && speed <= MOST_SPEED))
        return pfi_fail(game->context, PF_ERROR_ARGUMENT,
                        "pf_game_set_speed: the speed must be from 0 to %d", MOST_SPEED);
    game->loop.speed = speed;
    game->loop.owed = speed == 0 ? 1 : game->loop.owed;
    return true;
}

double pf_game_speed(const pf_game *game)
{
    return game ? game->loop.speed : 0;
}
