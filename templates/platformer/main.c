/* Run with the arrow keys or a stick, jump with space, and fetch all the coins. */
#include <playfield/playfield.h>

enum {
    LEFT,
    RIGHT,
    JUMP
};

/* The data of the states "level" and "won". */
struct run {
    double seconds;
};

/* Objects of the classes "player" and "coin" in assets/level.tmx come alive with these. */

static void player_spawn(pf_game *game, pf_entity self)
{
    pf_body_add(game, self, &(pf_body_desc){.gravity = 900, .max_fall = 400});
    pf_camera_follow(game, self, NULL);
}

static void player_tick(pf_game *game, pf_entity self)
{
    pf_vec2 speed = {110 * pf_action_axis(game, LEFT, RIGHT), pf_body_velocity(game, self).y};
    bool grounded = pf_body_on_ground(game, self);
    if (grounded && pf_action_pressed_within(game, JUMP, 6)) {
        speed.y = -320;
        pf_sound_play(game, "sounds/jump.ogg", NULL);
    }
    if (speed.y < -150 && !pf_action_held(game, JUMP)) /* a tap is a short hop */
        speed.y = -150;
    pf_body_set_velocity(game, self, speed);
    pf_entity_face(game, self, speed.x);
    const char *in_air = speed.y < 0 ? "jump" : "fall";
    pf_entity_play(game, self, !grounded ? in_air : speed.x != 0 ? "run" : "idle");
}

static void coin_spawn(pf_game *game, pf_entity self)
{
    pf_body_add(game, self, &(pf_body_desc){.kind = PF_BODY_SENSOR});
}

static void coin_enter(pf_game *game, pf_entity self, pf_entity other)
{
    if (!pf_entity_is(game, other, "player"))
        return;
    pf_vec2 corner = pf_entity_position(game, self);
    pf_particles_burst(game, &(pf_particles_desc){.position = {corner.x + 8, corner.y - 8},
                                                  .count = 12,
                                                  .color = PF_SET(PF_RGB(0xffd75e))});
    pf_sound_play(game, "sounds/coin.ogg", &(pf_sound_desc){.vary = 0.05});
    pf_entity_destroy(game, self);
}

static bool level_init(pf_game *game)
{
    return pf_stage_load(game, &(pf_stage_desc){.map = "level.tmx"});
}

static pf_answer level_update(pf_game *game)
{
    struct run *run = pf_state_data(game);
    run->seconds += pf_game_tick_seconds(game);
    if (pf_entity_count(game, "coin") > 0)
        return PF_STAY;
    return pf_state_switch(game, "won", &(pf_change_desc){.args = PF_BYTES(*run), .fade = 0.6});
}

static void level_draw(const pf_game *game, pf_canvas *screen)
{
    pf_draw_text(screen, (pf_vec2){8, 6}, 0xffffffff, "%d to go", pf_entity_count(game, "coin"));
}

static bool won_init(pf_game *game)
{
    return pf_stage_load(game, &(pf_stage_desc){.map = "won.tmx"});
}

static pf_answer won_update(pf_game *game)
{
    if (!pf_action_pressed(game, JUMP))
        return PF_STAY;
    return pf_state_switch(game, "level", &(pf_change_desc){.fade = 0.3});
}

static void won_draw(const pf_game *game, pf_canvas *screen)
{
    const struct run *run = pf_state_const_data(game);
    pf_text_set_style(screen, &(pf_text_style_desc){.scale = 2, .align_x = PF_TEXT_CENTER});
    pf_draw_text(screen, (pf_vec2){240, 20}, 0xffffffff,
                 "All the coins in %.1f seconds!\nJump to play again", run->seconds);
}

int main(int argc, char **argv)
{
    pf_game *game = pf_game_create(&(pf_game_desc){
        .title = "@title@", .assets = ASSETS, .no_inspector = SHIPPED, .argc = argc, .argv = argv});
    pf_action_bind(game, LEFT, "key:left key:a pad:left pad:left_stick_left");
    pf_action_bind(game, RIGHT, "key:right key:d pad:right pad:left_stick_right");
    pf_action_bind(game, JUMP, "key:space key:up key:w pad:south");
    pf_class_register(
        game, &(pf_class_desc){.name = "player", .spawn = player_spawn, .tick = player_tick});
    pf_class_register(game,
                      &(pf_class_desc){.name = "coin", .spawn = coin_spawn, .enter = coin_enter});
    pf_state_register(game, &(pf_state_desc){.name = "level",
                                             .data_size = sizeof(struct run),
                                             .init = level_init,
                                             .update = level_update,
                                             .draw = level_draw});
    pf_state_register(game, &(pf_state_desc){.name = "won",
                                             .data_size = sizeof(struct run),
                                             .init = won_init,
                                             .update = won_update,
                                             .draw = won_draw});
    return pf_game_run(game);
}
