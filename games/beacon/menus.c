/* The title screen, the pause menu and the options. */
#include "beacon.h"

static void click(pf_game *game, pf_menu_cue cue)
{
    pf_sound_play(game, cue == PF_MENU_CHOSE ? "sounds/choose.ogg" : "sounds/move.ogg", NULL);
}

bool style_menu(pf_game *game, pf_vec2 center, pf_color backdrop)
{
    return pf_menu_set_style(
        game, &(pf_menu_style_desc){.center = PF_SET(center.x, center.y),
                                    .width = 100,
                                    .text = &(pf_text_style_desc){.shadow = INK},
                                    .color = PF_SET(FOAM),
                                    .selected_color = PF_SET(FLAME),
                                    .label_color = PF_SET(PF_RGB(0x8fcfc9)),
                                    .panel = &(pf_panel_desc){.tile.tileset = pf_game_tileset(
                                                                  game, "sprites/panel.aseprite")},
                                    .backdrop = backdrop,
                                    .cue = click});
}

static void apply_options(pf_game *game)
{
    pf_bus_set_volume(game, PF_BUS_MUSIC, pf_value_number(game, "option.music", 0.7), 0.05);
    pf_bus_set_volume(game, PF_BUS_EFFECTS, pf_value_number(game, "option.sounds", 0.8), 0.05);
    pf_window_set_fullscreen(pf_game_window(game),
                             pf_value_number(game, "option.fullscreen", 0) != 0);
}

static void volume_row(pf_game *game, const char *label, const char *option, int bus)
{
    double volume = pf_bus_volume(game, bus);
    if (pf_menu_slider(game, label, &volume) && pf_value_set_number(game, option, volume))
        apply_options(game);
}

static void switch_row(pf_game *game, const char *label, const char *option, bool usual)
{
    bool on = pf_value_number(game, option, usual) != 0;
    if (pf_menu_toggle(game, label, &on) && pf_value_set_number(game, option, on))
        apply_options(game);
}

static pf_answer options_menu(pf_game *game)
{
    pf_menu_title(game, "Options");
    volume_row(game, "Music", "option.music", PF_BUS_MUSIC);
    volume_row(game, "Sounds", "option.sounds", PF_BUS_EFFECTS);
    switch_row(game, "Screen shake", "option.shake", true);
    switch_row(game, "Full screen", "option.fullscreen", false);
    for (int action = LEFT; action <= JUMP; action++)
        pf_menu_binding(game, pf_action_name(game, action), action);
    if (pf_menu_button(game, "Usual keys"))
        for (int action = LEFT; action <= JUMP; action++)
            pf_action_rebind(game, action, NULL);
    return pf_menu_button(game, "Back") || pf_menu_cancelled(game) ? PF_POP : PF_STAY;
}

static void options_cleanup(pf_game *game)
{
    pf_options_write(game);
}

static pf_answer pause_menu(pf_game *game)
{
    const bool leave = true;
    pf_menu_title(game, "Paused");
    if (pf_menu_button(game, "Go on") || pf_menu_cancelled(game) || pf_action_pressed(game, PAUSE))
        return PF_POP;
    if (pf_menu_button(game, "Options"))
        return pf_state_push(game, "options", NULL);
    if (pf_menu_button(game, "Save and leave"))
        return pf_state_pop(game, &(pf_change_desc){.args = PF_BYTES(leave), .fade = 0.3});
    return PF_STAY;
}

static pf_answer begin_anew(pf_game *game)
{
    pf_save_reset(game);
    return pf_state_switch(game, "night", &(pf_change_desc){.fade = 0.4});
}

struct title {
    bool has_save, asking, unreadable;
};

static bool title_init(pf_game *game)
{
    ((struct title *)pf_state_data(game))->has_save = pf_save_exists(game, SLOT);
    apply_options(game);
    pf_music_play(game, "sounds/shore.ogg", &(pf_music_desc){.fade = 1});
    static const pf_entity_desc logo[] = {{.class_name = "Logo", .position = {200, 96}}, {0}};
    return pf_stage_load(game, &(pf_stage_desc){.map = "beacon.ldtk#Title", .entities = logo}) &&
           style_menu(game, (pf_vec2){200, 162}, 0);
}

static pf_answer title_menu(pf_game *game)
{
    struct title *title = pf_state_data(game);
    if (title->asking) {
        pf_menu_label(game, "Your saved game will be lost.");
        title->asking = !pf_menu_button(game, "Keep it") && !pf_menu_cancelled(game);
        return pf_menu_button(game, "Begin again") ? begin_anew(game) : PF_STAY;
    }
    if (title->unreadable) {
        pf_menu_label(game, "The save cannot be read");
    } else if (title->has_save && pf_menu_button(game, "Continue")) {
        if (pf_save_read(game, SLOT))
            return pf_state_switch(game, "night", &(pf_change_desc){.fade = 0.4});
        title->unreadable = true;
    }
    if (pf_menu_button(game, "New game")) {
        if (!title->has_save)
            return begin_anew(game);
        title->asking = true;
    }
    if (pf_menu_button(game, "Options"))
        return pf_state_push(game, "options", NULL);
    return pf_menu_button(game, "Quit") ? PF_EXIT : PF_STAY;
}

void register_menus(pf_game *game)
{
    style_menu(game, (pf_vec2){WIDTH / 2.0, HEIGHT / 2.0}, 0x800b0e1f);
    pf_class_register(game,
                      &(pf_class_desc){.name = "Logo",
                                       .sheet = pf_game_tileset(game, "sprites/logo.aseprite"),
                                       .animation = "burn"});
    pf_state_register(game, &(pf_state_desc){.name = "title",
                                             .data_size = sizeof(struct title),
                                             .init = title_init,
                                             .menu = title_menu});
    pf_state_register(game, &(pf_state_desc){.name = "pause",
                                             .menu = pause_menu,
                                             .draws_below = true,
                                             .waits_for_input = true});
    pf_state_register(game, &(pf_state_desc){.name = "options",
                                             .menu = options_menu,
                                             .cleanup = options_cleanup,
                                             .draws_below = true,
                                             .waits_for_input = true});
}
