/* States: a title, a level that takes an argument, and a pause menu that hands back a result. */
#include <playfield/playfield.h>

enum {
    CHOOSE,
    MOVE
};

static void say(pf_canvas *canvas, double y, const char *text)
{
    pf_text_set_style(canvas, &(pf_text_style_desc){.align_x = PF_TEXT_CENTER});
    pf_draw_text(canvas, (pf_vec2){120, y}, PF_RGB(0xffffff), "%s", text);
}

static pf_answer title_update(pf_game *game)
{
    int number = 1;
    if (pf_action_pressed(game, CHOOSE))
        return pf_state_switch(game, "level", &(pf_change_desc){PF_BYTES(number), .fade = 0.3});
    return PF_STAY;
}

static void title_draw(const pf_game *game, pf_canvas *canvas)
{
    (void)game;
    say(canvas, 48, "STATES\n\nPress Enter");
}

static bool level_init(pf_game *game)
{
    if (!pf_stage_load(game, &(pf_stage_desc){.background = PF_SET(PF_RGB(0x5b8fc7))}))
        return false;
    pf_entity bird = pf_entity_spawn(game, &(pf_entity_desc){"bird", .position = {20, 110}});
    pf_tween_start(game, &(pf_tween_desc){bird, .position = PF_SET(250, 30), .seconds = 4,
                                          .times = PF_FOREVER});
    return true;
}

static pf_answer level_update(pf_game *game)
{
    return pf_action_pressed(game, CHOOSE) ? pf_state_push(game, "pause", NULL) : PF_STAY;
}

static void level_resume(pf_game *game, pf_bytes result)
{
    if (*(const bool *)result.data)
        pf_state_switch(game, "title", &(pf_change_desc){.fade = 0.3});
}

static void level_draw(const pf_game *game, pf_canvas *canvas)
{
    const int *number = pf_state_const_data(game);
    pf_draw_text(canvas, (pf_vec2){6, 4}, PF_RGB(0xffffff), "Level %d. Enter pauses.", *number);
}

static pf_answer pause_update(pf_game *game)
{
    bool *give_up = pf_state_data(game);
    *give_up ^= pf_action_pressed(game, MOVE);
    if (pf_action_pressed(game, CHOOSE))
        return pf_state_pop(game, &(pf_change_desc){.args = PF_BYTES(*give_up)});
    return PF_STAY;
}

static void pause_draw(const pf_game *game, pf_canvas *canvas)
{
    const bool *give_up = pf_state_const_data(game);
    pf_draw_rect(canvas, (pf_vec2){0, 0}, (pf_vec2){240, 135}, PF_RGBA(0, 0, 0, 160));
    say(canvas, 54, *give_up ? "Go on\n> Give up <" : "> Go on <\nGive up");
}

int main(int argc, char **argv)
{
    pf_game *game = pf_game_create(&(pf_game_desc){.title = "States",
                                                   .width = 240,
                                                   .height = 135,
                                                   .argc = argc,
                                                   .argv = argv,
                                                   .assets = ASSETS});
    pf_action_bind(game, CHOOSE, "key:enter pad:south");
    pf_action_bind(game, MOVE, "key:up key:down pad:up pad:down");
    pf_class_register(
        game, &(pf_class_desc){.name = "bird", .sheet = pf_game_tileset(game, "critters.tsx")});
    pf_state_register(game, &(pf_state_desc){.name = "title",
                                             .update = title_update,
                                             .draw = title_draw,
                                             .waits_for_input = true});
    pf_state_register(game, &(pf_state_desc){.name = "level",
                                             .data_size = sizeof(int),
                                             .init = level_init,
                                             .update = level_update,
                                             .resume = level_resume,
                                             .draw = level_draw});
    pf_state_register(game, &(pf_state_desc){.name = "pause",
                                             .data_size = sizeof(bool),
                                             .update = pause_update,
                                             .draw = pause_draw,
                                             .draws_below = true,
                                             .waits_for_input = true});
    return pf_game_run(game);
}
