/* A platformer. Run with the arrow keys or a stick, jump with space, and fetch the coins. */
#include <playfield/playfield.h>

enum {
    LEFT,
    RIGHT,
    JUMP
};

static void player_spawn(pf_game *game, pf_entity self)
{
    pf_body_add(game, self, &(pf_body_desc){.gravity = 900, .max_fall = 400});
    pf_camera_follow(game, self, NULL);
}

static void player_tick(pf_game *game, pf_entity self)
{
    pf_vec2 speed = {110 * pf_action_axis(game, LEFT, RIGHT), pf_body_velocity(game, self).y};
    bool grounded = pf_body_on_ground(game, self);
    if (grounded && pf_action_pressed_within(game, JUMP, 6))
        speed.y = -320;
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
    if (pf_entity_is(game, other, "player"))
        pf_entity_destroy(game, self);
}

static void draw_score(const pf_game *game, pf_canvas *screen)
{
    pf_draw_text(screen, (pf_vec2){8, 6}, 0xffffffff, "%d to go", pf_entity_count(game, "coin"));
}

int main(int argc, char **argv)
{
    pf_game *game = pf_game_create(
        &(pf_game_desc){.title = "Hop", .assets = ASSETS, .argc = argc, .argv = argv});
    pf_action_bind(game, LEFT, "key:left key:a pad:left pad:left_stick_left");
    pf_action_bind(game, RIGHT, "key:right key:d pad:right pad:left_stick_right");
    pf_action_bind(game, JUMP, "key:space key:up key:w pad:south");
    pf_class_register(
        game, &(pf_class_desc){.name = "player", .spawn = player_spawn, .tick = player_tick});
    pf_class_register(game,
                      &(pf_class_desc){.name = "coin", .spawn = coin_spawn, .enter = coin_enter});
    pf_state_register(game, &(pf_state_desc){.name = "level", .draw = draw_score});
    pf_stage_load(game, &(pf_stage_desc){.map = "valley.tmx"});
    return pf_game_run(game);
}
