/* Bodies: balls that bounce, a lift that carries and crushes them, and a sensor that they light. */
#include <playfield/playfield.h>

static void wall_spawn(pf_game *game, pf_entity self)
{
    const pf_vec2 *size = pf_entity_data(game, self, "wall");
    pf_body_add(game, self,
                &(pf_body_desc){.kind = PF_BODY_PLATFORM, .box = {0, 0, size->x, size->y}});
}

static void wall_draw(const pf_game *game, pf_entity self, pf_canvas *canvas)
{
    pf_box box = pf_body_box(game, self);
    pf_draw_rect(canvas, (pf_vec2){0, 0}, (pf_vec2){box.width, box.height}, PF_RGB(0x607080));
}

static void ball_spawn(pf_game *game, pf_entity self)
{
    pf_vec2 velocity = {pf_random_range(game, 20, 160), 0};
    pf_body_add(game, self,
                &(pf_body_desc){.radius = 5, .velocity = velocity, .gravity = 400, .bounce = 0.7});
}

static void ball_draw(const pf_game *game, pf_entity self, pf_canvas *canvas)
{
    pf_draw_circle(canvas, (pf_vec2){0, 0}, pf_body_box(game, self).width / 2, PF_RGB(0xffb030));
}

static void lamp_spawn(pf_game *game, pf_entity self)
{
    pf_body_add(game, self, &(pf_body_desc){.kind = PF_BODY_SENSOR, .radius = 24});
}

static void lamp_enter(pf_game *game, pf_entity self, pf_entity other)
{
    (void)self;
    pf_particles_burst(
        game, &(pf_particles_desc){.position = pf_entity_position(game, other), .count = 12});
}

static void lamp_draw(const pf_game *game, pf_entity self, pf_canvas *canvas)
{
    bool lit = pf_query_body(game, self, 0, NULL, 0) > 0;
    pf_draw_circle_outline(canvas, (pf_vec2){0, 0}, 24, PF_RGB(lit ? 0x80ff80 : 0x305030));
}

static pf_answer update(pf_game *game)
{
    double lift_y = 170 - 80 * pf_cos((double)pf_game_ticks(game));
    pf_entity_set_position(game, pf_entity_find(game, "lift"), (pf_vec2){280, lift_y - 10});
    if (pf_game_ticks(game) % 20 == 0 && pf_entity_count(game, "ball") < 40)
        pf_entity_spawn(game, &(pf_entity_desc){.class_name = "ball", .position = {40, 30}});
    return PF_STAY;
}

static bool init(pf_game *game)
{
    static const pf_vec2 base = {480, 20}, side = {20, 250}, lift = {100, 10};
    const pf_entity_desc entities[] = {
        {.class_name = "wall", .position = {0, 250}, .args = PF_BYTES(base)},
        {.class_name = "wall", .position = {0, 0}, .args = PF_BYTES(side)},
        {.class_name = "wall", .position = {460, 0}, .args = PF_BYTES(side)},
        {.class_name = "wall", .position = {280, 80}, .args = PF_BYTES(lift), .name = "lift"},
        {.class_name = "lamp", .position = {140, 170}},
        {0}};
    return pf_stage_load(game, &(pf_stage_desc){.entities = entities});
}

int main(int argc, char **argv)
{
    pf_game *game = pf_game_create(&(pf_game_desc){.title = "Bodies", .argc = argc, .argv = argv});
    pf_class_register(game, &(pf_class_desc){.name = "wall",
                                             .data_size = sizeof(pf_vec2),
                                             .spawn = wall_spawn,
                                             .draw = wall_draw});
    pf_class_register(game, &(pf_class_desc){.name = "ball",
                                             .spawn = ball_spawn,
                                             .draw = ball_draw,
                                             .crush = pf_entity_destroy});
    pf_class_register(
        game, &(pf_class_desc){
                  .name = "lamp", .spawn = lamp_spawn, .enter = lamp_enter, .draw = lamp_draw});
    pf_state_register(game, &(pf_state_desc){.name = "show", .init = init, .update = update});
    return pf_game_run(game);
}
