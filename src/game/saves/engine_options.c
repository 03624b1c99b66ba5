#include "game/saves/engine_options.h"

#include "game/game.h"

#include <playfield/menu.h>
#include <playfield/sound.h>

#include <stdio.h>

#define FULLSCREEN "option.fullscreen"

typedef struct volume_name {
    char text[32];
} volume_name;

static volume_name name_of(int bus)
{
    volume_name name;
    snprintf(name.text, sizeof name.text, "option.volume.%d", bus);
    return name;
}

static bool chose_fullscreen(const pf_game *game)
{
    return pf_value_number(game, FULLSCREEN, game->settings.fullscreen) != 0;
}

/* A replay holds the options of whoever made it, which must not take over the screen. */
bool pfi_options_want_fullscreen(const pf_game *game)
{
    return game->replay.playing ? game->settings.fullscreen : chose_fullscreen(game);
}

static void fit_window(const pf_game *game)
{
    if (game->loop.window && pfi_replay_is_live(game))
        pf_window_set_fullscreen(game->loop.window, chose_fullscreen(game));
}

void pfi_options_apply(pf_game *game)
{
    for (int bus = PF_BUS_MASTER; bus < PF_MAX_BUSES; bus++) {
        double volume = pf_value_number(game, name_of(bus).text, -1);
        if (volume >= 0 && volume <= PF_MAX_VOLUME)
            pf_bus_set_volume(game, bus, volume, 0);
    }
    fit_window(game);
}

bool pf_menu_volume(pf_game *game, const char *label, int bus)
{
    double volume = pf_bus_volume(game, bus);
    return pf_menu_slider(game, label, &volume) && pf_bus_set_volume(game, bus, volume, 0.05) &&
           pf_value_set_number(game, name_of(bus).text, volume);
}

bool pf_menu_fullscreen(pf_game *game, const char *label)
{
    bool on = game && chose_fullscreen(game);
    if (!game || !pf_menu_toggle(game, label, &on) || !pf_value_set_number(game, FULLSCREEN, on))
        return false;
    fit_window(game);
    return true;
}
