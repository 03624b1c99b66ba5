/* Walk with the arrow keys or a stick. Find all the fireflies, and keep clear of the slimes. */
#include <playfield/playfield.h>

enum {
    LEFT,
    RIGHT,
    UP,
    DOWN,
    AGAIN
};

static const struct look {
    const char *idle, *walk;
} looks[] = {{"idle_down", "walk_down"}, {"idle_up", "walk_up"}, {"idle_side", "walk_side"}};

struct player {
    pf_vec2 start;
    int look;
};

/* The objects of assets/level.tmx come alive with these. Each has the class and the collision shape
 * that its tile has in Tiled. */

static void player_spawn(pf_game *game, pf_entity self)
{
    struct player *player = pf_entity_data(game, self, "player");
    player->start = pf_entity_position(game, self);
    pf_body_add(game, self, NULL);
    pf_camera_follow(game, self, NULL);
}

static void player_tick(pf_game *game, pf_entity self)
{
    struct player *player = pf_entity_data(game, self, "player");
    pf_vec2 way = pf_action_vector(game, LEFT, RIGHT, UP, DOWN);
    bool walking = way.x != 0 || way.y != 0;
    if (walking)
        player->look = way.y > 0.8 ? 0 : way.y < -0.8 ? 1 : 2;
    pf_body_set_velocity(game, self, (pf_vec2){80 * way.x, 80 * way.y});
    pf_entity_face(game, self, way.x);
    pf_entity_play(game, self, walking ? looks[player->look].walk : looks[player->look].idle);
}

static void player_enter(pf_game *game, pf_entity self, pf_entity other)
{
    const struct player *player = pf_entity_data(game, self, "player");
    if (pf_entity_is(game, other, "firefly")) {
        pf_particles_burst(game, &(pf_particles_desc){.position = pf_entity_position(game, other),
                                                      .count = 16,
                                                      .color = PF_SET(PF_RGB(0xf4ff9a))});
        pf_sound_play(game, "sounds/firefly.ogg", NULL);
        pf_entity_destroy(game, other);
    } else if (pf_entity_is(game, other, "slime")) {
        pf_sound_play(game, "sounds/hurt.ogg", NULL);
        pf_entity_teleport(game, self, player->start);
    }
}

static void firefly_spawn(pf_game *game, pf_entity self)
{
    pf_body_add(game, self, &(pf_body_desc){.kind = PF_BODY_SENSOR});
}

static void slime_spawn(pf_game *game, pf_entity self)
{
    pf_vec2 velocity = pf_vec2_polar(pf_random_range(game, 0, 360), 30);
    pf_body_add(game, self, &(pf_body_desc){.velocity = velocity, .bounce = 1});
}

static void obstacle_spawn(pf_game *game, pf_entity self)
{
    pf_body_add(game, self, &(pf_body_desc){.kind = PF_BODY_PLATFORM});
}

static bool level_init(pf_game *game)
{
    return pf_stage_load(game, &(pf_stage_desc){.map = "level.tmx"});
}

static pf_answer level_update(pf_game *game)
{
    if (pf_entity_count(game, "firefly") > 0 || !pf_action_pressed(game, AGAIN))
        return PF_STAY;
    return pf_state_switch(game, "level", &(pf_change_desc){.fade = 0.3});
}

static void level_draw(const pf_game *game, pf_canvas *screen)
{
    int left = pf_entity_count(game, "firefly");
    pf_text_set_style(screen, &(pf_text_style_desc){.outline = PF_RGB(0x1c2b2a)});
    if (left > 0)
        pf_draw_text(screen, (pf_vec2){6, 4}, 0xffffffff, "Fireflies to find: %d", left);
    else
        pf_draw_text(screen, (pf_vec2){6, 4}, 0xfff4ff9a, "All found! Press space to play again.");
}

int main(int argc, char **argv)
{
    pf_game *game = pf_game_create(&(pf_game_desc){.title = "@title@",
                                                   .width = 320,
                                                   .height = 180,
                                                   .assets = ASSETS,
                                                   .no_inspector = SHIPPED,
                                                   .argc = argc,
                                                   .argv = argv});
    pf_action_bind(game, LEFT, "key:left key:a pad:left pad:left_stick_left");
    pf_action_bind(game, RIGHT, "key:right key:d pad:right pad:left_stick_right");
    pf_action_bind(game, UP, "key:up key:w pad:up pad:left_stick_up");
    pf_action_bind(game, DOWN, "key:down key:s pad:down pad:left_stick_down");
    pf_action_bind(game, AGAIN, "key:space pad:south");
    pf_class_register(game, &(pf_class_desc){.name = "player",
                                             .data_size = sizeof(struct player),
                                             .spawn = player_spawn,
                                             .tick = player_tick,
                                             .enter = player_enter});
    pf_class_register(game, &(pf_class_desc){.name = "firefly", .spawn = firefly_spawn});
    pf_class_register(game, &(pf_class_desc){.name = "slime", .spawn = slime_spawn});
    pf_class_register(game, &(pf_class_desc){.name = "obstacle", .spawn = obstacle_spawn});
    pf_state_register(
        game, &(pf_state_desc){
                  .name = "level", .init = level_init, .update = level_update, .draw = level_draw});
    return pf_game_run(game);
}
