/* An open world of 32,768 pixels a side, of which only what is near is in memory. It is written to
 * a pack when the program starts. The coins that you take stay taken. */
#include "islands.h"

enum {
    LEFT,
    RIGHT,
    UP,
    DOWN,
    RUN,
    PADDINGS
};

typedef struct journey {
    int coins;
    bool hide_paddings;
} journey;

static void player_spawn(pf_game *game, pf_entity self)
{
    pf_body_add(game, self, NULL);
    pf_camera_follow(game, self,
                     &(pf_follow_desc){.dead_zone = PF_SET(24, 24), .look_ahead = PF_SET(0, 0)});
}

static void player_tick(pf_game *game, pf_entity self)
{
    pf_vec2 way = pf_action_vector(game, LEFT, RIGHT, UP, DOWN);
    double speed = pf_action_held(game, RUN) ? 900 : 120;
    pf_body_set_velocity(game, self, (pf_vec2){way.x * speed, way.y * speed});
    pf_entity_face(game, self, way.x);
    pf_entity_play(game, self, way.x != 0 || way.y != 0 ? "run" : "idle");
}

static void sheep_spawn(pf_game *game, pf_entity self)
{
    pf_body_add(game, self, &(pf_body_desc){.bounce = 1});
}

static void sheep_tick(pf_game *game, pf_entity self)
{
    if (pf_random(game) < 0.02) {
        double heading = pf_random_range(game, 0, 360);
        pf_body_set_velocity(game, self, (pf_vec2){14 * pf_cos(heading), 14 * pf_sin(heading)});
    }
    pf_entity_face(game, self, pf_body_velocity(game, self).x);
}

static void coin_spawn(pf_game *game, pf_entity self)
{
    pf_body_add(game, self, &(pf_body_desc){.kind = PF_BODY_SENSOR});
}

static void coin_enter(pf_game *game, pf_entity self, pf_entity other)
{
    if (pf_entity_is(game, other, "player")) {
        ((journey *)pf_state_data(game))->coins++;
        pf_entity_destroy(game, self);
    }
}

static pf_answer update(pf_game *game)
{
    journey *so_far = pf_state_data(game);
    so_far->hide_paddings ^= pf_action_pressed(game, PADDINGS);
    return PF_STAY;
}

/* The paddings lie off the screen, so this shows them on a small map, with a dot for each entity.
 */
static void draw_paddings(const pf_game *game, pf_canvas *screen)
{
    const double scale = 0.125;
    const pf_vec2 middle = {408, 216};
    const pf_stage_info *stage = pf_stage_describe(game);
    const int paddings[] = {stage->load_padding + stage->unload_padding, stage->load_padding, 0};
    const pf_color colors[] = {PF_RGB(0xe8654f), PF_RGB(0xf5c044), PF_RGB(0xffffff)};
    pf_rect view = pf_camera_rect(game, 0);
    for (int i = 0; i < 3; i++) {
        pf_vec2 size = {(view.width + 2 * paddings[i]) * scale,
                        (view.height + 2 * paddings[i]) * scale};
        pf_vec2 corner = {middle.x - size.x / 2, middle.y - size.y / 2};
        pf_draw_rect(screen, corner, size, PF_RGBA(20, 20, 40, i ? 60 : 190));
        pf_draw_rect_outline(screen, corner, size, colors[i]);
    }
    pf_vec2 center = pf_camera_center(game, 0);
    for (pf_entity one = pf_entity_first(game, NULL); one.id;
         one = pf_entity_next(game, one, NULL)) {
        pf_vec2 at = pf_entity_position(game, one);
        pf_draw_rect(
            screen,
            (pf_vec2){middle.x + (at.x - center.x) * scale, middle.y + (at.y - center.y) * scale},
            (pf_vec2){1, 1}, *pf_entity_class(game, one) ? PF_RGB(0xffffff) : PF_RGB(0x62ad4f));
    }
}

static void draw(const pf_game *game, pf_canvas *screen)
{
    const journey *so_far = pf_state_const_data(game);
    const pf_pack_usage *pack = pf_context_pack_usage(pf_game_context(game));
    pf_text_set_style(screen, &(pf_text_style_desc){.shadow = PF_RGB(0x1b2a33)});
    pf_draw_text(screen, (pf_vec2){6, 3}, PF_RGB(0xffffff),
                 "Coins: %d\nArrows walk, Shift runs, P shows the paddings", so_far->coins);
    /* How far the worker has read depends on the clock, so these may be shown but not played by. */
    pf_draw_text(screen, (pf_vec2){6, 254}, PF_RGB(0xffffff),
                 "Resident: %d entities, %d chunks, %d KiB", pf_stage_describe(game)->entities,
                 pack->chunks, (int)(pack->bytes / 1024));
    if (!so_far->hide_paddings)
        draw_paddings(game, screen);
}

int main(int argc, char **argv)
{
    pf_game *game = pf_game_create(&(pf_game_desc){.title = "Wander", .argc = argc, .argv = argv});
    pf_action_bind(game, LEFT, "key:left pad:left_stick_left");
    pf_action_bind(game, RIGHT, "key:right pad:left_stick_right");
    pf_action_bind(game, UP, "key:up pad:left_stick_up");
    pf_action_bind(game, DOWN, "key:down pad:left_stick_down");
    pf_action_bind(game, RUN, "key:left_shift key:right_shift pad:south");
    pf_action_bind(game, PADDINGS, "symbol:p pad:north");
    pf_class_register(
        game, &(pf_class_desc){
                  .name = "player", .spawn = player_spawn, .tick = player_tick, .permanent = true});
    pf_class_register(game,
                      &(pf_class_desc){.name = "sheep", .spawn = sheep_spawn, .tick = sheep_tick});
    pf_class_register(game,
                      &(pf_class_desc){.name = "coin", .spawn = coin_spawn, .enter = coin_enter});
    pf_state_register(
        game, &(pf_state_desc){
                  .name = "wander", .data_size = sizeof(journey), .update = update, .draw = draw});
    if (game && write_islands(pf_game_context(game), BUILD_FOLDER "wander.pack"))
        pf_stage_load(game, &(pf_stage_desc){.map = BUILD_FOLDER "wander.pack"});
    return pf_game_run(game);
}
