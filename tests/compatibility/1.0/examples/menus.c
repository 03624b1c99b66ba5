/* Menus: a title screen, a pause menu and options, by keys, pad or mouse. */
#include <playfield/playfield.h>

enum {
    LEFT,
    RIGHT,
    PAUSE
};

typedef struct options {
    double speed;
    bool ring;
    int color;
} options;

static pf_answer title_menu(pf_game *game)
{
    pf_menu_title(game, "Menus");
    if (pf_menu_button(game, "Play"))
        return pf_state_switch(game, "level", &(pf_change_desc){.fade = 0.2});
    if (pf_menu_button(game, "Options"))
        return pf_state_push(game, "options", NULL);
    return pf_menu_button(game, "Quit") ? PF_EXIT : PF_STAY;
}

static pf_answer pause_menu(pf_game *game)
{
    pf_menu_title(game, "Paused");
    if (pf_menu_button(game, "Go on") || pf_menu_cancelled(game) || pf_action_pressed(game, PAUSE))
        return PF_POP;
    if (pf_menu_button(game, "Options"))
        return pf_state_push(game, "options", NULL);
    return pf_menu_button(game, "Quit") ? PF_EXIT : PF_STAY;
}

static pf_answer options_menu(pf_game *game)
{
    options *chosen = pf_game_data(game);
    pf_menu_title(game, "Options");
    pf_menu_slider(game, "Speed", &chosen->speed);
    pf_menu_toggle(game, "Ring", &chosen->ring);
    pf_menu_choice(game, "Colour", &chosen->color, "Red|Green|Blue");
    pf_menu_binding(game, "Left", LEFT);
    pf_menu_binding(game, "Right", RIGHT);
    return pf_menu_button(game, "Back") || pf_menu_cancelled(game) ? PF_POP : PF_STAY;
}

static pf_answer level_update(pf_game *game)
{
    const options *chosen = pf_game_data(game);
    *(double *)pf_state_data(game) += (1 + 3 * chosen->speed) * pf_action_axis(game, LEFT, RIGHT);
    return pf_action_pressed(game, PAUSE) ? pf_state_push(game, "pause", NULL) : PF_STAY;
}

static void level_draw(const pf_game *game, pf_canvas *screen)
{
    static const pf_color colors[] = {PF_RGB(0xe0504a), PF_RGB(0x5fbf58), PF_RGB(0x5b8fc7)};
    const options *chosen = pf_game_const_data(game);
    pf_vec2 at = {160 + *(const double *)pf_state_const_data(game), 164};
    (chosen->ring ? pf_draw_circle_outline : pf_draw_circle)(screen, at, 8, colors[chosen->color]);
    pf_draw_text(screen, (pf_vec2){6, 4}, PF_RGB(0xffffff), "Escape pauses.");
}

int main(int argc, char **argv)
{
    pf_game *game = pf_game_create(&(pf_game_desc){.title = "Menus",
                                                   .width = 320,
                                                   .height = 180,
                                                   .data_size = sizeof(options),
                                                   .argc = argc,
                                                   .argv = argv,
                                                   .assets = ASSETS});
    pf_action_bind(game, LEFT, "key:left pad:left");
    pf_action_bind(game, RIGHT, "key:right pad:right");
    pf_action_bind(game, PAUSE, "key:escape pad:start");
    pf_menu_set_style(game, &(pf_menu_style_desc){.panel = &(pf_panel_desc){
                                                      .image = pf_game_image(game, "panel.png")}});
    pf_state_register(
        game, &(pf_state_desc){.name = "title", .menu = title_menu, .waits_for_input = true});
    pf_state_register(game, &(pf_state_desc){.name = "level",
                                             .data_size = sizeof(double),
                                             .update = level_update,
                                             .draw = level_draw});
    pf_state_register(game,
                      &(pf_state_desc){.name = "pause", .menu = pause_menu, .draws_below = true});
    pf_state_register(
        game, &(pf_state_desc){.name = "options", .menu = options_menu, .draws_below = true});
    return pf_game_run(game);
}
