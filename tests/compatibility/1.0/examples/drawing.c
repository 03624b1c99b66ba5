/* A game with no map and no pictures: all that it shows comes from draw callbacks. */
#include <playfield/playfield.h>

#define WHITE PF_RGB(0xf4f0e6)
#define GREY PF_RGB(0x4a5378)

enum {
    PAUSE
};

static const pf_vec2 sun = {160, 96};

typedef struct planet {
    double distance, radius, degrees_a_tick;
    pf_color color;
} planet;

static void planet_tick(pf_game *game, pf_entity self)
{
    const planet *data = pf_entity_data(game, self, "planet");
    double *days = pf_state_data(game);
    double angle = *days * data->degrees_a_tick;
    pf_entity_set_position(
        game, self,
        (pf_vec2){sun.x + data->distance * pf_cos(angle), sun.y + data->distance * pf_sin(angle)});
}

/* The canvas moves with the planet. Its orbit does not, so that goes on the world's. */
static void planet_draw(const pf_game *game, pf_entity self, pf_canvas *canvas)
{
    const planet *data = pf_entity_const_data(game, self, "planet");
    pf_draw_circle_outline(pf_canvas_world(canvas), sun, data->distance, GREY);
    pf_draw_circle(canvas, (pf_vec2){0, 0}, data->radius, data->color);
    pf_draw_text(canvas, (pf_vec2){data->radius + 3, -6}, WHITE, "%s", pf_entity_name(game, self));
}

static bool sky_init(pf_game *game)
{
    static const planet near = {34, 3, 1.7, PF_RGB(0xe0805a)};
    static const planet far = {68, 6, 0.6, PF_RGB(0x5aa9e6)};
    static const pf_entity_desc planets[] = {
        {.class_name = "planet", .name = "Élan", .position = {194, 96}, .args = PF_BYTES(near)},
        {.class_name = "planet", .name = "Øre", .position = {228, 96}, .args = PF_BYTES(far)},
        {0}};
    return pf_stage_load(
        game, &(pf_stage_desc){.entities = planets, .background = PF_SET(PF_RGB(0x171a2e))});
}

static pf_answer sky_update(pf_game *game)
{
    *(double *)pf_state_data(game) += 1;
    return pf_action_pressed(game, PAUSE) ? pf_state_push(game, "pause", NULL) : PF_STAY;
}

static void sky_draw(const pf_game *game, pf_canvas *screen)
{
    const double *days = pf_state_const_data(game);
    pf_draw_circle(screen, sun, 12, PF_RGB(0xffd45a));
    pf_draw_text(screen, (pf_vec2){6, 3}, WHITE, "Day %.0f", *days);
    pf_draw_text(screen, (pf_vec2){6, 165}, GREY, "Space pauses");
}

static pf_answer pause_update(pf_game *game)
{
    return pf_action_pressed(game, PAUSE) ? PF_POP : PF_STAY;
}

static void pause_draw(const pf_game *game, pf_canvas *screen)
{
    (void)game;
    pf_draw_rect(screen, (pf_vec2){0, 0}, (pf_vec2){320, 180}, PF_RGBA(0, 0, 0, 128));
    pf_text_set_style(screen,
                      &(pf_text_style_desc){.scale = 3, .align_x = PF_TEXT_CENTER, .shadow = GREY});
    pf_draw_text(screen, (pf_vec2){160, 30}, WHITE, "Paused");
}

int main(int argc, char **argv)
{
    pf_game *game = pf_game_create(&(pf_game_desc){
        .title = "Drawing", .width = 320, .height = 180, .argc = argc, .argv = argv});
    pf_action_bind(game, PAUSE, "key:space pad:start");
    pf_class_register(game, &(pf_class_desc){.name = "planet",
                                             .data_size = sizeof(planet),
                                             .tick = planet_tick,
                                             .draw = planet_draw});
    pf_state_register(game, &(pf_state_desc){.name = "sky",
                                             .data_size = sizeof(double),
                                             .init = sky_init,
                                             .update = sky_update,
                                             .draw = sky_draw});
    pf_state_register(game, &(pf_state_desc){.name = "pause",
                                             .update = pause_update,
                                             .draw = pause_draw,
                                             .draws_below = true,
                                             .waits_for_input = true});
    return pf_game_run(game);
}
