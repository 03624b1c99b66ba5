/* Particles: a fountain, a torch that circles it, and fireworks wherever you click. */
#include <playfield/playfield.h>

enum {
    LAUNCH
};

static void torch_spawn(pf_game *game, pf_entity self)
{
    pf_emitter_create(game, &(pf_particles_desc){.entity = self,
                                                 .rate = 120,
                                                 .life = 0.8,
                                                 .speed = PF_SET(15),
                                                 .gravity = {0, -80},
                                                 .color = PF_SET(PF_RGB(0xffb030)),
                                                 .end_color = PF_SET(PF_RGBA(255, 0, 0, 0)),
                                                 .size = PF_SET(7),
                                                 .end_size = PF_SET(1),
                                                 .blend = PF_BLEND_ADD});
}

static void torch_tick(pf_game *game, pf_entity self)
{
    double angle = (double)pf_game_ticks(game);
    pf_entity_set_position(game, self,
                           (pf_vec2){240 + 150 * pf_cos(angle), 200 + 40 * pf_sin(angle)});
}

static pf_answer update(pf_game *game)
{
    if (pf_action_pressed(game, LAUNCH)) {
        pf_color color = PF_RGB(pf_random_int(game, 0, 0xffffff) | 0x606060);
        pf_particles_burst(game, &(pf_particles_desc){.position = pf_input_mouse_world(game),
                                                      .count = 200,
                                                      .life = 1.5,
                                                      .speed = PF_SET(160),
                                                      .drag = 2.5,
                                                      .gravity = {0, 40},
                                                      .color = PF_SET(color)});
    }
    return PF_STAY;
}

static void draw(const pf_game *game, pf_canvas *canvas)
{
    pf_draw_text(pf_canvas_screen(canvas), (pf_vec2){6, 4}, PF_RGB(0xffffff),
                 "Click for fireworks. Particles: %d", pf_particles_count(game));
}

int main(int argc, char **argv)
{
    pf_game *game =
        pf_game_create(&(pf_game_desc){.title = "Particles", .argc = argc, .argv = argv});
    pf_action_bind(game, LAUNCH, "mouse:left");
    pf_state_register(game, &(pf_state_desc){.name = "show", .update = update, .draw = draw});
    pf_class_register(game,
                      &(pf_class_desc){.name = "torch", .spawn = torch_spawn, .tick = torch_tick});
    pf_entity_spawn(game, &(pf_entity_desc){.class_name = "torch"});
    pf_emitter_create(game, &(pf_particles_desc){.position = {240, 220},
                                                 .rate = 300,
                                                 .life = 2,
                                                 .speed = PF_SET(200),
                                                 .vary = PF_SET(0.25),
                                                 .direction = -90,
                                                 .spread = PF_SET(24),
                                                 .gravity = {0, 200},
                                                 .color = PF_SET(PF_RGB(0xd0f0ff)),
                                                 .end_color = PF_SET(PF_RGBA(0, 80, 255, 60))});
    return pf_game_run(game);
}
