/* The public calls that poll actions. */
#include "game/game.h"

#define REPEAT_DELAY 0.4
#define REPEAT_PERIOD 0.1

static pfi_reading read_action(const pf_game *game, int action)
{
    return game ? pfi_action_read(game->sim->input, pfi_game_state(game), action)
                : (pfi_reading){.press_age = INT64_MAX, .last_pad = PF_NO_PAD};
}

bool pf_action_held(const pf_game *game, int action)
{
    return read_action(game, action).held;
}

bool pf_action_pressed(const pf_game *game, int action)
{
    return read_action(game, action).pressed;
}

bool pf_action_released(const pf_game *game, int action)
{
    return read_action(game, action).released;
}

bool pfi_game_repeats(const pf_game *game, int64_t press_age)
{
    int64_t late = press_age - pfi_game_ticks_in(game, REPEAT_DELAY);
    return late >= 0 && late % pfi_game_ticks_in(game, REPEAT_PERIOD) == 0;
}

bool pf_action_repeated(const pf_game *game, int action)
{
    pfi_reading reading = read_action(game, action);
    if (reading.pressed || !reading.held)
        return reading.pressed;
    return reading.press_age < reading.held_ticks && pfi_game_repeats(game, reading.press_age);
}

int pf_action_held_ticks(const pf_game *game, int action)
{
    return read_action(game, action).held_ticks;
}

bool pf_action_pressed_within(const pf_game *game, int action, int ticks)
{
    return read_action(game, action).press_age < ticks;
}

int pf_action_last_pad(const pf_game *game, int action)
{
    return read_action(game, action).last_pad;
}

void pf_action_use_press(pf_game *game, int action)
{
    if (pfi_game_may_change(game, __func__))
        pfi_action_use_press(game->sim->input, pfi_game_state(game), action);
}

double pf_action_value(const pf_game *game, int action)
{
    return game ? pfi_action_value(game->sim->input, pfi_game_state(game), action) : 0;
}

double pf_action_axis(const pf_game *game, int negative, int positive)
{
    return pf_action_value(game, positive) - pf_action_value(game, negative);
}

pf_vec2 pf_action_vector(const pf_game *game, int left, int right, int up, int down)
{
    pf_vec2 vector = {pf_action_axis(game, left, right), pf_action_axis(game, up, down)};
    double length = sqrt(vector.x * vector.x + vector.y * vector.y);
    return length > 1 ? (pf_vec2){vector.x / length, vector.y / length} : vector;
}
