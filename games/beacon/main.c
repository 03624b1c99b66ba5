/* Beacon: a keeper carries a flame from the shore to the top of a dark lighthouse. */
#include "beacon.h"

static void bind_actions(pf_game *game)
{
    static const struct {
        const char *name, *inputs;
    } actions[ACTION_COUNT] = {
        [LEFT] = {"Left", "key:left key:a pad:left pad:left_stick_left"},
        [RIGHT] = {"Right", "key:right key:d pad:right pad:left_stick_right"},
        [DOWN] = {"Down", "key:down key:s pad:down pad:left_stick_down"},
        [JUMP] = {"Jump", "key:space key:z key:up key:w pad:south"},
        [PAUSE] = {"Pause", "key:escape key:p pad:start"}};
    for (int action = 0; action < ACTION_COUNT; action++) {
        pf_action_bind(game, action, actions[action].inputs);
        pf_action_set_name(game, action, actions[action].name);
    }
}

int main(int argc, char **argv)
{
    pf_game *game = pf_game_create(&(pf_game_desc){.title = "Beacon",
                                                   .width = WIDTH,
                                                   .height = HEIGHT,
                                                   .assets = ASSETS,
                                                   .argc = argc,
                                                   .argv = argv});
    bind_actions(game);
    pf_options_read(game);
    register_keeper(game);
    register_creatures(game);
    register_devices(game);
    register_landmarks(game);
    register_menus(game);
    register_night(game);
    register_ending(game);
    return pf_game_run(game);
}
