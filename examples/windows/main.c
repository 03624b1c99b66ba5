/* A second window with a map. Click in it to send the camera there; M opens and closes it. */
#include <playfield/playfield.h>

enum {
    TOGGLE,
    CLICK
};

enum {
    MAP_WINDOW = 1,
    MAP_CAMERA = 1
};

static void draw_view_box(const pf_game *game, pf_canvas *canvas)
{
    pf_rect box = pf_camera_rect(game, 0);
    double zoom = pf_camera_zoom(game, MAP_CAMERA);
    pf_draw_rect_outline(canvas, pf_camera_to_screen(game, MAP_CAMERA, (pf_vec2){box.x, box.y}),
                         (pf_vec2){box.width * zoom, box.height * zoom}, PF_RGB(0xffffff));
}

static void open_map(pf_game *game)
{
    static const char *const layers[] = {"scenery", "ground", "actors", "water", NULL};
    static const pf_pass_desc passes[] = {
        {.kind = PF_PASS_VIEW, .camera = MAP_CAMERA, .layers = layers},
        {.kind = PF_PASS_DRAW, .draw = draw_view_box},
        {0}};
    pf_game_open_window(game, MAP_WINDOW,
                        &(pf_game_window_desc){.title = "Map",
                                               .width = 480,
                                               .height = 96,
                                               .position = PF_SET(40, 40),
                                               .passes = passes});
}

static pf_answer update(pf_game *game)
{
    if (pf_action_pressed(game, TOGGLE) && pf_game_window_is_open(game, MAP_WINDOW))
        pf_game_close_window(game, MAP_WINDOW);
    else if (pf_action_pressed(game, TOGGLE))
        open_map(game);
    if (pf_action_pressed(game, CLICK) && pf_input_mouse_window(game) == MAP_WINDOW)
        pf_camera_move_to(game, 0, pf_camera_to_world(game, MAP_CAMERA, pf_input_mouse(game)), 0.5);
    return PF_STAY;
}

static void draw(const pf_game *game, pf_canvas *screen)
{
    pf_draw_text(screen, (pf_vec2){8, 252}, PF_RGB(0xffffff), "M: map. Window %d has the keyboard.",
                 pf_input_focused_window(game));
}

int main(int argc, char **argv)
{
    pf_game *game = pf_game_create(
        &(pf_game_desc){.title = "Windows", .assets = ASSETS, .argc = argc, .argv = argv});
    pf_action_bind(game, TOGGLE, "symbol:m pad:north");
    pf_action_bind(game, CLICK, "mouse:left");
    pf_class_register(game, &(pf_class_desc){.name = "player"});
    pf_class_register(game, &(pf_class_desc){.name = "coin"});
    pf_state_register(game, &(pf_state_desc){.name = "valley", .update = update, .draw = draw});
    pf_stage_load(game, &(pf_stage_desc){.map = "valley.tmx"});
    pf_camera_jump_to(game, 0, (pf_vec2){240, 250});
    pf_camera_set_offscreen(game, MAP_CAMERA, 480, 96);
    pf_camera_set_zoom(game, MAP_CAMERA, 0.25, 0);
    pf_camera_jump_to(game, MAP_CAMERA, (pf_vec2){960, 192});
    open_map(game);
    return pf_game_run(game);
}
