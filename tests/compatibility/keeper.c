#include "compatibility/keeper.h"

#include <string.h>

static void keep_chest(pf_keeper *keeper, void *data)
{
    chest *kept = data;
    pf_keep_bool(keeper, "open", &kept->open);
    pf_keep_int(keeper, "gold", &kept->gold);
    pf_keep_number(keeper, "weight", &kept->weight);
    pf_keep_text(keeper, "note", kept->note, sizeof kept->note);
}

static void tick_hero(pf_game *game, pf_entity self)
{
    pf_vec2 at = pf_entity_position(game, self);
    at.x += pf_action_value(game, RIGHT) + (double)strlen(pf_input_text(game));
    at.y += pf_input_mouse_motion(game).y + pf_input_wheel(game).y;
    if (pf_action_pressed(game, JUMP))
        at.y -= pf_random_int(game, 1, 9);
    if (pf_action_pressed(game, LOAD) && pf_save_read(game, "one"))
        at.x += pf_value_number(game, "gold", 0);
    if (pf_action_pressed(game, UNDO))
        pf_game_rewind(game, 3);
    pf_entity_set_position(game, self, at);
}

pf_game *keeper_create(pf_game_desc desc)
{
    desc.title = "Keeper é";
    desc.headless = true;
    desc.saves = "saves";
    desc.save_version = 3;
    pf_game *game = pf_game_create(&desc);
    pf_action_bind(game, RIGHT, "key:right pad:left_stick_right");
    pf_action_bind(game, JUMP, "key:space mouse:left pad:south");
    pf_action_bind(game, LOAD, "key:l");
    pf_action_bind(game, UNDO, "symbol:ctrl+z");
    pf_action_set_name(game, RIGHT, "Go right");
    pf_action_set_name(game, JUMP, "Jump");
    pf_input_push(game, &(pf_input_desc){.typing = true});
    pf_game_keep_history(game, 20, 1);
    pf_class_register(game, &(pf_class_desc){.name = "coin"});
    pf_class_register(game, &(pf_class_desc){.name = "route"});
    pf_class_register(game, &(pf_class_desc){.name = "hero", .tick = tick_hero, .permanent = true});
    pf_class_register(
        game, &(pf_class_desc){.name = "chest", .data_size = sizeof(chest), .keep = keep_chest});
    pf_options_read(game);
    return game;
}

bool keeper_load(pf_game *game)
{
    static const pf_entity_desc listed[] = {{.class_name = "hero", .name = "hero"},
                                            {.class_name = "chest", .name = "first"},
                                            {.class_name = "chest", .name = "second"},
                                            {0}};
    return pf_stage_load(game,
                         &(pf_stage_desc){.map = "level.tmx", .entities = listed, .saved = true});
}
