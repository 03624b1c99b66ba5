/* Lifts, boards that give way, toadstools, levers and gates. */
#include "beacon.h"

enum {
    TOADSTOOL_SPEED = 470,
    GATE_RISE = 48
};

void sense_keeper(pf_game *game, pf_entity self)
{
    pf_body_add(game, self, &(pf_body_desc){.kind = PF_BODY_SENSOR, .mask = KEEPER});
}

void patrol(pf_game *game, pf_entity self)
{
    const pf_properties *fields = pf_entity_properties(game, self);
    const pf_property *to = pf_properties_find(fields, "to");
    if (!to)
        return;
    pf_vec2 at = pf_entity_position(game, self);
    pf_tween_start(game, &(pf_tween_desc){
                             .entity = self,
                             .position = PF_SET(at.x + pf_properties_number(to->members, "dx", 0),
                                                at.y + pf_properties_number(to->members, "dy", 0)),
                             .seconds = pf_properties_number(fields, "seconds", 2),
                             .easing = PF_EASE_IN_OUT_SINE,
                             .back_and_forth = true,
                             .times = PF_FOREVER});
}

static void bear_weight(pf_game *game, pf_entity self)
{
    pf_body_add(game, self, &(pf_body_desc){.kind = PF_BODY_PLATFORM, .one_way = true});
}

static void lift_spawn(pf_game *game, pf_entity self)
{
    bear_weight(game, self);
    patrol(game, self);
}

static void board_mend(pf_game *game, pf_entity self)
{
    pf_entity_play(game, self, "rest");
    bear_weight(game, self);
    pf_tween_start(game, &(pf_tween_desc){.entity = self, .opacity = PF_SET(1), .seconds = 0.2});
}

static void board_message(pf_game *game, pf_entity self, const pf_message *message)
{
    if (pf_message_is(message, "trodden")) {
        pf_entity_play(game, self, "shake");
        play_at(game, "sounds/creak.ogg", self);
        return;
    }
    pf_body_remove(game, self);
    pf_entity_set_opacity(game, self, 0.15);
    scatter(game, pf_entity_position(game, self), 10, PF_RGB(0x967678));
    play_at(game, "sounds/crumble.ogg", self);
    pf_timer_start(game, &(pf_timer_desc){.entity = self, .seconds = 1.5, .callback = board_mend});
}

static void toadstool_enter(pf_game *game, pf_entity self, pf_entity keeper)
{
    if (!keeper_lands_on(game, keeper, self))
        return;
    keeper_launch(game, keeper, TOADSTOOL_SPEED, true);
    pf_entity_restart(game, self, "bounce");
    play_at(game, "sounds/bounce.ogg", self);
}

static void lever_keep(pf_keeper *store, void *pulled)
{
    pf_keep_bool(store, "pulled", pulled);
}

static void lever_enter(pf_game *game, pf_entity self, pf_entity keeper)
{
    (void)keeper;
    bool *pulled = pf_entity_data(game, self, "Lever");
    if (!*pulled)
        play_at(game, "sounds/lever.ogg", self);
    *pulled = true;
}

/* It goes on asking, since its gate may be in a room that is not loaded yet. */
static void lever_tick(pf_game *game, pf_entity self)
{
    if (!*(bool *)pf_entity_data(game, self, "Lever"))
        return;
    pf_entity_play(game, self, "pull");
    pf_entity gate = pf_entity_find_id(
        game, (int)pf_properties_number(pf_entity_properties(game, self), "gate", 0));
    if (gate.id)
        pf_entity_send(game, gate, "open", NULL, 0);
}

static void gate_spawn(pf_game *game, pf_entity self)
{
    pf_body_add(game, self, &(pf_body_desc){.kind = PF_BODY_PLATFORM});
}

static void gate_message(pf_game *game, pf_entity self, const pf_message *message)
{
    if (!pf_message_is(message, "open") || pf_body_velocity(game, self).y != 0)
        return;
    pf_body_set_velocity(game, self, (pf_vec2){0, -GATE_RISE});
    pf_timer_start(game,
                   &(pf_timer_desc){.entity = self, .seconds = 1, .callback = pf_entity_destroy});
    pf_sound_play(game, "sounds/gate.ogg", NULL);
    shake(game, 2);
}

void register_devices(pf_game *game)
{
    pf_class_register(game,
                      &(pf_class_desc){.name = "Lift",
                                       .spawn = lift_spawn,
                                       .sheet = pf_game_tileset(game, "sprites/lift.aseprite"),
                                       .animation = "whirr",
                                       .returns_home = true});
    pf_class_register(game,
                      &(pf_class_desc){.name = "Board",
                                       .spawn = bear_weight,
                                       .message = board_message,
                                       .sheet = pf_game_tileset(game, "sprites/board.aseprite")});
    pf_class_register(
        game, &(pf_class_desc){.name = "Toadstool",
                               .spawn = sense_keeper,
                               .enter = toadstool_enter,
                               .sheet = pf_game_tileset(game, "sprites/toadstool.aseprite")});
    pf_class_register(game,
                      &(pf_class_desc){.name = "Lever",
                                       .data_size = sizeof(bool),
                                       .spawn = sense_keeper,
                                       .tick = lever_tick,
                                       .enter = lever_enter,
                                       .keep = lever_keep,
                                       .sheet = pf_game_tileset(game, "sprites/lever.aseprite")});
    pf_class_register(game,
                      &(pf_class_desc){.name = "Gate",
                                       .spawn = gate_spawn,
                                       .message = gate_message,
                                       .sheet = pf_game_tileset(game, "sprites/gate.aseprite"),
                                       .returns_home = true});
}
