/* Rewinding: a fountain that runs backwards while Space is held. */
#include <playfield/playfield.h>

enum {
    REWIND
};

enum {
    HISTORY_TICKS = 300
};

static void drop_spawn(pf_game *game, pf_entity self)
{
    pf_vec2 *velocity = pf_entity_data(game, self, "drop");
    velocity->x = pf_random_range(game, -1, 1);
    velocity->y = pf_random_range(game, -4, -3);
}

static void drop_tick(pf_game *game, pf_entity self)
{
    pf_vec2 *velocity = pf_entity_data(game, self, "drop");
    pf_vec2 at = pf_entity_position(game, self);
    velocity->y += 0.06;
    pf_entity_set_position(game, self, (pf_vec2){at.x + velocity->x, at.y + velocity->y});
    if (at.y > 190)
        pf_entity_destroy(game, self);
}

static void drop_draw(const pf_game *game, pf_entity self, pf_canvas *canvas)
{
    const pf_vec2 *velocity = pf_entity_const_data(game, self, "drop");
    pf_draw_circle(canvas, (pf_vec2){0, 0}, 2, PF_RGB(velocity->y < 0 ? 0xbde8ff : 0x4a9de0));
}

static pf_answer update(pf_game *game)
{
    pf_entity_spawn(game, &(pf_entity_desc){.class_name = "drop", .position = {160, 180}});
    if (pf_action_held(game, REWIND))
        pf_game_rewind(game, 1);
    return PF_STAY;
}

static void draw(const pf_game *game, pf_canvas *canvas)
{
    double kept = (double)pf_game_history(game) / HISTORY_TICKS;
    pf_draw_text(canvas, (pf_vec2){6, 4}, PF_RGB(0xffffff), "Hold Space to go back");
    pf_draw_rect(canvas, (pf_vec2){6, 18}, (pf_vec2){100 * kept, 3}, PF_RGB(0xffb454));
}

int main(int argc, char **argv)
{
    pf_game *game = pf_game_create(&(pf_game_desc){
        .title = "Rewind", .width = 320, .height = 180, .argc = argc, .argv = argv});
    pf_action_bind(game, REWIND, "key:space pad:south");
    pf_game_keep_history(game, HISTORY_TICKS, 1);
    pf_class_register(game, &(pf_class_desc){.name = "drop",
                                             .data_size = sizeof(pf_vec2),
                                             .spawn = drop_spawn,
                                             .tick = drop_tick,
                                             .draw = drop_draw});
    pf_state_register(game, &(pf_state_desc){.name = "fountain", .update = update, .draw = draw});
    return pf_game_run(game);
}
