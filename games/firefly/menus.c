/* The title screen, the pause menu and the options. */
#include "firefly.h"

typedef struct title {
    bool has_save, damaged, asking;
} title;

static void cue(pf_game *game, pf_menu_cue what)
{
    sound(game, what == PF_MENU_CHOSE ? "choose" : "move");
}

static void style_menu(pf_game *game, double y, pf_color backdrop)
{
    pf_panel_desc panel = wooden_panel(game);
    pf_menu_set_style(game, &(pf_menu_style_desc){.center = PF_SET(WIDTH / 2.0, y),
                                                  .width = 96,
                                                  .spacing = PF_SET(0),
                                                  .title_scale = 1,
                                                  .color = PF_SET(CREAM),
                                                  .selected_color = PF_SET(GOLD),
                                                  .panel = &panel,
                                                  .backdrop = backdrop,
                                                  .cue = cue});
}

static bool title_init(pf_game *game)
{
    title *now = pf_state_data(game);
    const pf_slots *list = pf_save_list(game);
    now->has_save = list && list->count;
    now->damaged = now->has_save && list->slots[0]->fault;
    style_menu(game, 142, 0);
    return load_night(game, STRAYS);
}

static pf_answer title_menu(pf_game *game)
{
    title *now = pf_state_data(game);
    if (now->asking) {
        pf_menu_title(game, "Forget your saved journey?");
        now->asking = !pf_menu_button(game, "No") && !pf_menu_cancelled(game);
        return pf_menu_button(game, "Yes") ? set_out(game, false) : PF_STAY;
    }
    if (now->damaged)
        pf_menu_label(game, "The save cannot be read");
    else if (now->has_save && pf_menu_button(game, "Continue"))
        return set_out(game, true);
    if (pf_menu_button(game, "New journey")) {
        if (!now->has_save)
            return set_out(game, false);
        now->asking = true;
        pf_menu_select(game, 0);
    }
    if (pf_menu_button(game, "Options"))
        return pf_state_push(game, "options", NULL);
    return pf_menu_button(game, "Quit") ? PF_EXIT : PF_STAY;
}

static void title_draw(const pf_game *game, pf_canvas *screen)
{
    double bob = 2 * pf_sin((double)pf_game_ticks(game) * 1.5);
    pf_draw_sprite(screen, &(pf_sprite_desc){.image = pf_game_image(game, "art/logo.png"),
                                             .position = {WIDTH / 2.0 - 76, 8 + bob}});
}

static pf_answer pause_menu(pf_game *game)
{
    pf_menu_title(game, "Paused");
    if (pf_menu_button(game, "Go on") || pf_menu_cancelled(game) || pf_action_pressed(game, PAUSE))
        return PF_POP;
    if (pf_menu_button(game, "Options"))
        return pf_state_push(game, "options", NULL);
    if (pf_menu_button(game, "Save and leave"))
        return pf_state_pop(game, &(pf_change_desc){.args = PF_BYTES((bool){true})});
    return PF_STAY;
}

static pf_answer options_menu(pf_game *game)
{
    pf_menu_volume(game, "Music", PF_BUS_MUSIC);
    pf_menu_volume(game, "Sounds", PF_BUS_EFFECTS);
    pf_menu_fullscreen(game, "Full screen");
    bool shakes = !tally(game, "option.steady");
    if (pf_menu_toggle(game, "Screen shake", &shakes))
        pf_value_set_number(game, "option.steady", !shakes);
    for (int action = LEFT; action <= DASH; action++)
        pf_menu_binding(game, pf_action_name(game, action), action);
    if (pf_menu_button(game, "Usual keys"))
        for (int action = LEFT; action <= DASH; action++)
            pf_action_rebind(game, action, NULL);
    return pf_menu_button(game, "Back") || pf_menu_cancelled(game) ? PF_POP : PF_STAY;
}

static void options_cleanup(pf_game *game)
{
    pf_options_write(game);
}

void register_menus(pf_game *game)
{
    style_menu(game, HEIGHT / 2.0, 0x90141028);
    pf_state_register(game, &(pf_state_desc){.name = "title",
                                             .data_size = sizeof(title),
                                             .init = title_init,
                                             .draw = title_draw,
                                             .menu = title_menu});
    pf_state_register(game, &(pf_state_desc){.name = "pause",
                                             .menu = pause_menu,
                                             .draws_below = true,
                                             .waits_for_input = true});
    pf_state_register(game, &(pf_state_desc){.name = "options",
                                             .cleanup = options_cleanup,
                                             .menu = options_menu,
                                             .draws_below = true});
}
