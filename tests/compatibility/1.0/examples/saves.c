/* Saves. Fetch coins, and press S to save, L to go back to the save and N to start afresh. M turns
 * the mirror on or off, which is an option. All of it is still there in the next run. */
#include <playfield/playfield.h>

enum {
    LEFT,
    RIGHT,
    JUMP,
    SAVE,
    LOAD,
    NEW,
    MIRROR
};

static const pf_stage_desc valley = {.map = "valley.tmx", .saved = true};

struct player {
    int jumps;
};

static void player_keep(pf_keeper *keeper, void *data)
{
    pf_keep_int(keeper, "jumps", &((struct player *)data)->jumps);
}

static void player_spawn(pf_game *game, pf_entity self)
{
    pf_body_add(game, self, &(pf_body_desc){.gravity = 900, .max_fall = 400});
    pf_camera_follow(game, self, NULL);
}

static void player_tick(pf_game *game, pf_entity self)
{
    double pace = pf_value_number(game, "option.mirror", 0) != 0 ? -110 : 110;
    pf_vec2 speed = {pace * pf_action_axis(game, LEFT, RIGHT), pf_body_velocity(game, self).y};
    if (pf_body_on_ground(game, self) && pf_action_pressed(game, JUMP)) {
        speed.y = -320;
        ((struct player *)pf_entity_data(game, self, "player"))->jumps++;
    }
    pf_body_set_velocity(game, self, speed);
    pf_entity_face(game, self, speed.x);
    pf_entity_play(game, self, speed.x != 0 ? "run" : "idle");
}

static void coin_spawn(pf_game *game, pf_entity self)
{
    pf_body_add(game, self, &(pf_body_desc){.kind = PF_BODY_SENSOR});
}

static void coin_enter(pf_game *game, pf_entity self, pf_entity other)
{
    if (!pf_entity_is(game, other, "player"))
        return;
    pf_entity_destroy(game, self);
    pf_value_set_number(game, "coins", pf_value_number(game, "coins", 0) + 1);
}

static bool resume(pf_game *game)
{
    if (pf_save_exists(game, "main"))
        pf_save_read(game, "main");
    return pf_stage_load(game, &valley);
}

static pf_answer update(pf_game *game)
{
    if (pf_action_pressed(game, SAVE))
        pf_save_write(game, "main", "The valley");
    if (pf_action_pressed(game, LOAD))
        resume(game);
    if (pf_action_pressed(game, NEW) && pf_save_reset(game))
        pf_stage_load(game, &valley);
    if (pf_action_pressed(game, MIRROR)) {
        pf_value_set_number(game, "option.mirror", 1 - pf_value_number(game, "option.mirror", 0));
        pf_options_write(game);
    }
    return PF_STAY;
}

static void draw(const pf_game *game, pf_canvas *screen)
{
    const struct player *player =
        pf_entity_const_data(game, pf_entity_first(game, "player"), "player");
    pf_draw_text(screen, (pf_vec2){8, 6}, 0xffffffff,
                 "%g coins, %d jumps\nS save, L load, N new, M mirror",
                 pf_value_number(game, "coins", 0), player ? player->jumps : 0);
}

int main(int argc, char **argv)
{
    pf_game *game = pf_game_create(
        &(pf_game_desc){.title = "Playfield saves", .assets = ASSETS, .argc = argc, .argv = argv});
    const char *const keys[] = {"key:left", "key:right", "key:space", "key:s",
                                "key:l",    "key:n",     "key:m"};
    for (int action = LEFT; action <= MIRROR; action++)
        pf_action_bind(game, action, keys[action]);
    pf_options_read(game);
    pf_class_register(game, &(pf_class_desc){.name = "player",
                                             .data_size = sizeof(struct player),
                                             .spawn = player_spawn,
                                             .tick = player_tick,
                                             .keep = player_keep});
    pf_class_register(game,
                      &(pf_class_desc){.name = "coin", .spawn = coin_spawn, .enter = coin_enter});
    pf_state_register(
        game, &(pf_state_desc){.name = "level", .init = resume, .update = update, .draw = draw});
    return pf_game_run(game);
}
