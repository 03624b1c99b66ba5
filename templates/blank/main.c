/* A gull to fly with the arrow keys or a stick. The rest is up to you. */
#include <playfield/playfield.h>

enum {
    LEFT,
    RIGHT,
    UP,
    DOWN
};

/* The object of the class "player" in assets/level.tmx comes alive with these. */

static void player_spawn(pf_game *game, pf_entity self)
{
    pf_body_add(game, self, NULL);
}

static void player_tick(pf_game *game, pf_entity self)
{
    pf_vec2 way = pf_action_vector(game, LEFT, RIGHT, UP, DOWN);
    pf_body_set_velocity(game, self, (pf_vec2){100 * way.x, 100 * way.y});
    pf_entity_face(game, self, way.x);
}

int main(int argc, char **argv)
{
    pf_game *game = pf_game_create(&(pf_game_desc){
        .title = "@title@", .assets = ASSETS, .no_inspector = SHIPPED, .argc = argc, .argv = argv});
    pf_action_bind(game, LEFT, "key:left key:a pad:left pad:left_stick_left");
    pf_action_bind(game, RIGHT, "key:right key:d pad:right pad:left_stick_right");
    pf_action_bind(game, UP, "key:up key:w pad:up pad:left_stick_up");
    pf_action_bind(game, DOWN, "key:down key:s pad:down pad:left_stick_down");
    pf_class_register(
        game, &(pf_class_desc){.name = "player", .spawn = player_spawn, .tick = player_tick});
    pf_stage_load(game, &(pf_stage_desc){.map = "level.tmx"});
    return pf_game_run(game);
}
