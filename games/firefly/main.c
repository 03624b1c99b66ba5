/* Firefly: the Moth King has bottled the lights of Mossbury, and a mouse goes to fetch them back.
 */
#include "firefly.h"

static const struct {
    const char *name, *inputs;
} actions[] = {
    [LEFT] = {"Left", "key:left key:a pad:left pad:left_stick_left"},
    [RIGHT] = {"Right", "key:right key:d pad:right pad:left_stick_right"},
    [UP] = {"Up", "key:up key:w pad:up pad:left_stick_up"},
    [DOWN] = {"Down", "key:down key:s pad:down pad:left_stick_down"},
    [STRIKE] = {"Strike", "key:space key:j key:x pad:south"},
    [DASH] = {"Dash", "key:left_shift key:k key:c pad:west"},
    [PAUSE] = {"Pause", "key:escape pad:start"},
};

int main(int argc, char **argv)
{
    pf_game *game = pf_game_create(&(pf_game_desc){.title = "Firefly",
                                                   .width = WIDTH,
                                                   .height = HEIGHT,
                                                   .assets = ASSETS,
                                                   .argc = argc,
                                                   .argv = argv});
    for (int action = LEFT; action <= PAUSE; action++) {
        pf_action_set_name(game, action, actions[action].name);
        pf_action_bind(game, action, actions[action].inputs);
    }
    pf_options_read(game);
    register_menus(game); /* first, since the first state is the one that starts */
    register_play(game);
    register_talk(game);
    register_night(game);
    register_hero(game);
    register_foes(game);
    register_things(game);
    register_barrow(game);
    return pf_game_run(game);
}
