/* Animation: a sheet with named animations, frame events, and the end of an animation. */
#include <playfield/playfield.h>

enum {
    LEFT,
    RIGHT,
    WAG
};

/* The feet come down on two frames of the run. */
static const pf_animation_frame strides[] = {{.id = 6, .event = "step"}, {.id = 7},  {.id = 8},
                                             {.id = 9, .event = "step"}, {.id = 10}, {.id = 11}};

static const pf_animation_desc animations[] = {
    {"idle", .first = 0, .count = 4, .milliseconds = 260},
    {"run", .frames = strides, .count = 6, .milliseconds = 75},
    {"wag", .first = 12, .count = 2, .milliseconds = 150, .repeats = 2},
    {0},
};

static void hero_tick(pf_game *game, pf_entity self)
{
    bool *wagging = pf_entity_data(game, self, "hero");
    double way = pf_action_axis(game, LEFT, RIGHT);
    pf_vec2 at = pf_entity_position(game, self);
    pf_entity_set_position(game, self, (pf_vec2){at.x + way, at.y});
    *wagging |= pf_action_pressed(game, WAG);
    pf_entity_face(game, self, way);
    pf_entity_play(game, self, *wagging ? "wag" : way != 0 ? "run" : "idle");
}

static void hero_message(pf_game *game, pf_entity self, const pf_message *message)
{
    bool *wagging = pf_entity_data(game, self, "hero");
    if (pf_message_is(message, PF_ANIMATION_FINISHED))
        *wagging = false;
    if (pf_message_is(message, "step"))
        pf_particles_burst(game, &(pf_particles_desc){.position = pf_entity_position(game, self),
                                                      .count = 5,
                                                      .speed = PF_SET(20),
                                                      .size = PF_SET(1)});
}

static void draw(const pf_game *game, pf_canvas *canvas)
{
    pf_draw_rect(canvas, (pf_vec2){0, 100}, (pf_vec2){240, 35}, PF_RGB(0x3d6b4f));
    pf_draw_text(canvas, (pf_vec2){6, 4}, PF_RGB(0xffffff), "Arrows run, Space wags.\nPlaying: %s",
                 pf_entity_animation(game, pf_entity_first(game, "hero")));
}

int main(int argc, char **argv)
{
    pf_game *game = pf_game_create(&(pf_game_desc){.title = "Animation",
                                                   .width = 240,
                                                   .height = 135,
                                                   .argc = argc,
                                                   .argv = argv,
                                                   .assets = ASSETS});
    pf_action_bind(game, LEFT, "key:left pad:left");
    pf_action_bind(game, RIGHT, "key:right pad:right");
    pf_action_bind(game, WAG, "key:space pad:south");
    const pf_tileset *sheet = pf_game_sheet(game, &(pf_sheet_desc){.path = "hero.png",
                                                                   .tile_width = 24,
                                                                   .tile_height = 24,
                                                                   .alignment = PF_ALIGN_BOTTOM,
                                                                   .animations = animations});
    pf_class_register(game, &(pf_class_desc){.name = "hero",
                                             .data_size = sizeof(bool),
                                             .tick = hero_tick,
                                             .message = hero_message,
                                             .permanent = true,
                                             .sheet = sheet});
    /* This one's animation was made in Tiled. */
    pf_class_register(game, &(pf_class_desc){.name = "bird",
                                             .sheet = pf_game_tileset(game, "critters.tsx"),
                                             .animation = "bird"});
    pf_state_register(game, &(pf_state_desc){.name = "field", .draw = draw});
    const pf_entity_desc cast[] = {
        {"hero", .position = {120, 100}}, {"bird", .position = {190, 50}}, {0}};
    pf_stage_load(game, &(pf_stage_desc){.entities = cast, .background = PF_SET(PF_RGB(0x5b8fc7))});
    return pf_game_run(game);
}
