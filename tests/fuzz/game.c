/* A small game that plays a stranger's level, replay, save or bindings. */
#include "fuzz/targets.h"

enum {
    LEFT,
    RIGHT,
    JUMP,
    SAVE,
    LOAD,
    BACK
};

typedef struct purse {
    int gold;
    char note[6];
} purse;

static const pf_entity_desc listed[] = {{.class_name = "coin", .position = {9, 2}, .id = 7}, {0}};
static const pf_stage_desc land = {.map = "land.world", .entities = listed, .saved = true};

static void keep_purse(pf_keeper *keeper, void *data)
{
    purse *kept = data;
    pf_keep_int(keeper, "gold", &kept->gold);
    pf_keep_text(keeper, "note", kept->note, sizeof kept->note);
}

static void spawn_coin(pf_game *game, pf_entity self)
{
    pf_body_add(game, self, &(pf_body_desc){.kind = PF_BODY_SENSOR, .radius = 1});
}

static void spawn_player(pf_game *game, pf_entity self)
{
    pf_body_add(game, self, &(pf_body_desc){.box = {0, 0, 1, 1}, .gravity = 900});
    pf_light_create(game, &(pf_light_desc){.entity = self, .radius = PF_SET(8)});
    pf_camera_follow(game, self, NULL);
}

static void tick_player(pf_game *game, pf_entity self)
{
    pf_vec2 velocity = {90 * pf_action_axis(game, LEFT, RIGHT), pf_body_velocity(game, self).y};
    pf_body_set_velocity(game, self, velocity);
    if (pf_action_pressed(game, JUMP))
        pf_entity_teleport(game, self, pf_input_mouse_world(game));
    if (pf_action_pressed(game, SAVE) && pf_save_write(game, "b", pf_input_text(game)))
        pf_save_list(game);
    if (pf_action_pressed(game, LOAD) && pf_save_read(game, "b"))
        pf_stage_load(game, &land);
    if (pf_action_pressed(game, BACK))
        pf_game_rewind(game, 2);
}

static pf_game *begin(pf_game_desc desc)
{
    desc.headless = true;
    desc.width = 40;
    desc.height = 24;
    desc.saves = "saves";
    pf_game *game = pf_game_create(&desc);
    static const char *const names[] = {"left", "right", "jump", "save", "load", "back"};
    static const char *const inputs[] = {"key:left pad:left_stick_left",
                                         "key:right wheel:up",
                                         "mouse:left pad:south",
                                         "key:s",
                                         "key:l",
                                         "symbol:b"};
    for (int action = LEFT; action <= BACK; action++) {
        pf_action_bind(game, action, inputs[action]);
        pf_action_set_name(game, action, names[action]);
    }
    pf_class_register(game, &(pf_class_desc){.name = "coin",
                                             .data_size = sizeof(purse),
                                             .spawn = spawn_coin,
                                             .keep = keep_purse});
    pf_class_register(
        game, &(pf_class_desc){
                  .name = "player", .spawn = spawn_player, .tick = tick_player, .permanent = true});
    pf_class_register(game, &(pf_class_desc){.name = "route"});
    pf_class_register(game, &(pf_class_desc){.name = "Coin"});
    pf_input_push(game, &(pf_input_desc){.typing = true});
    return game;
}

static void add_player(pf_game *game)
{
    pf_rect bounds = pf_stage_bounds(game);
    pf_entity_spawn(game, &(pf_entity_desc){.class_name = "player",
                                            .name = "player",
                                            .position = {bounds.x + 1.0, bounds.y}});
    pf_stage_set_ambient(game, PF_RGB(0x808080));
}

static void play(pf_game *game, int ticks)
{
    while (ticks-- && pf_game_tick(game))
        continue;
    pf_game_render(game, 0.5);
    pf_game_hash(game);
}

void play_stage(pf_context *context, const char *path)
{
    pf_game *game = begin((pf_game_desc){.context = context});
    if (pf_stage_load(game, &(pf_stage_desc){.map = path, .saved = true})) {
        add_player(game);
        play(game, 2);
        pf_query_ray(game, &(pf_ray_desc){.from = {-9, -9}, .to = {40, 30}});
        pf_path_find(game, NULL, 0, &(pf_path_desc){.to = {9, 9}, .max_cells = 16});
        pf_save_write(game, "b", NULL);
    }
    pf_game_destroy(game);
}

static void set_up_for_replay(pf_game *game)
{
    pf_options_read(game);
    pf_input_load_bindings(game, "seed.keys");
    pf_game_keep_history(game, 4, 2);
    pf_stage_load(game, &land);
    add_player(game);
}

bool use_replay(pf_context *context, const char *path)
{
    pf_game *game = begin((pf_game_desc){.context = context, .replay = path});
    if (pf_context_error(context) == PF_OK) {
        set_up_for_replay(game);
        play(game, 24);
    }
    pf_game_destroy(game);
    return pf_context_error(context) == PF_OK;
}

static void go_through_door(pf_game *game)
{
    pf_entity player = pf_entity_find(game, "player");
    pf_stage_enter(game, &(pf_door_desc){.map = "game.ldtk",
                                         .object = "μονέδα 🦊",
                                         .entities = player.id ? &player : NULL});
}

bool use_save(pf_context *context, const char *path)
{
    pf_bytes bytes = disk_get(path);
    disk_put("saves/options.save", bytes.data, bytes.size);
    pf_game *game = begin((pf_game_desc){.context = context});
    pf_options_read(game);
    pf_save_list(game);
    bool loaded = pf_save_read(game, "a") && pf_stage_load(game, &land);
    if (loaded) {
        play(game, 2);
        go_through_door(game);
        play(game, 1);
        if (pf_save_write(game, "b", NULL))
            assert_true(pf_save_read(game, "b"));
    }
    pf_options_write(game);
    pf_game_destroy(game);
    return loaded;
}

static void press(pf_game *game, pf_key key)
{
    pf_game_send_event(game, &(pf_event){.type = PF_EVENT_KEY_DOWN, .key = key, .symbol = 'b'});
    pf_game_send_event(game, &(pf_event){.type = PF_EVENT_KEY_UP, .key = key, .symbol = 'b'});
    pf_game_tick(game);
}

bool use_bindings(pf_context *context, const char *path)
{
    pf_game *game = begin((pf_game_desc){.context = context});
    bool loaded = pf_input_load_bindings(game, path);
    press(game, PF_KEY_J);
    for (int action = LEFT; action <= BACK; action++)
        pf_action_label(game, action, (char[24]){0}, 24);
    assert_true(pf_input_save_bindings(game, "again"));
    assert_true(pf_input_load_bindings(game, "again"));
    pf_game_destroy(game);
    return loaded;
}

static void leave_a_save(pf_context *context)
{
    pf_game *game = begin((pf_game_desc){.context = context});
    pf_action_rebind(game, LEFT, "key:ctrl+j symbol:z mouse:right pad:left_trigger");
    pf_value_set_number(game, "option.volume", 0.5);
    pf_value_set_string(game, "name", "Ada");
    pf_stage_load(game, &land);
    add_player(game);
    pf_entity_destroy(game, pf_entity_find_id(game, 7));
    pf_entity coin = pf_entity_spawn(game, &(pf_entity_desc){.class_name = "coin"});
    *(purse *)pf_entity_data(game, coin, "coin") = (purse){3, "mine"};
    pf_stage_set_tile(game, "ground", (pf_vec2){4, 0},
                      (pf_tile){pf_game_tileset(game, "tiles.tsx"), 2, PF_FLIP_X});
    play(game, 2);
    assert_true(pf_save_write(game, "c", "At home"));
    go_through_door(game);
    play(game, 2);
    assert_true(pf_save_write(game, "a", "Away") && pf_options_write(game));
    assert_true(pf_input_save_bindings(game, "seed.keys"));
    pf_game_destroy(game);
}

void play_for_seeds(pf_context *context)
{
    leave_a_save(context);
    pf_game *game = begin((pf_game_desc){.context = context, .record = "seed.replay"});
    set_up_for_replay(game);
    pf_game_send_event(game, &(pf_event){.type = PF_EVENT_MOUSE_DOWN,
                                         .mouse_button = PF_MOUSE_LEFT,
                                         .position = {20.5, 11}});
    pf_game_send_event(
        game, &(pf_event){.type = PF_EVENT_PAD_AXIS, .axis = PF_AXIS_LEFT_X, .value = -0.75});
    pf_game_send_event(game, &(pf_event){.type = PF_EVENT_TEXT, .text = "\xc3\xa9"});
    static const pf_key keys[] = {PF_KEY_RIGHT, PF_KEY_S, PF_KEY_L, PF_KEY_B};
    for (int i = 0; i < COUNT(keys); i++)
        press(game, keys[i]);
    pf_game_rewind(game, 2);
    play(game, 2);
    pf_game_destroy(game);
}
