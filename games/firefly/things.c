/* What stands about in the maps: people, chests, bushes, doors and things to pick up. */
#include "firefly.h"

typedef struct thing {
    bool open;
    pf_light light;
} thing;

static void stand(pf_game *game, pf_entity self, uint32_t layers)
{
    pf_body_add(
        game, self,
        &(pf_body_desc){
            .kind = PF_BODY_PLATFORM, .box = {-7, -15, 14, 14}, .radius = 7, .layers = layers});
}

static void talker_spawn(pf_game *game, pf_entity self)
{
    stand(game, self, TALKER);
}

static void talker_message(pf_game *game, pf_entity self, const pf_message *message)
{
    if (pf_message_is(message, "talk"))
        start_talk(game, self);
}

static void chest_keep(pf_keeper *keeper, void *data)
{
    pf_keep_bool(keeper, "open", &((thing *)data)->open);
}

static void chest_spawn(pf_game *game, pf_entity self)
{
    const thing *chest = pf_entity_data(game, self, "chest");
    stand(game, self, chest->open ? THING : TALKER);
    pf_entity_play(game, self, chest->open ? "chest_open" : "chest");
}

static void chest_message(pf_game *game, pf_entity self, const pf_message *message)
{
    if (!pf_message_is(message, "talk"))
        return;
    ((thing *)pf_entity_data(game, self, "chest"))->open = true;
    chest_spawn(game, self);
    start_talk(game, self);
}

static void breakable_spawn(pf_game *game, pf_entity self)
{
    stand(game, self, THING);
}

static void bush_message(pf_game *game, pf_entity self, const pf_message *message)
{
    if (!blow_in(message))
        return;
    pf_tile tile = pf_entity_tile(game, self);
    bool pot = tile.id == pf_tileset_named_tile(tile.tileset, "pot").id;
    scatter(game, self, pot ? PF_RGB(0xe0843f) : PF_RGB(0x2c6e4a), 16);
    sound(game, pot ? "hit" : "rustle");
    pf_entity_destroy(game, self);
    if (pf_random(game) < 0.3)
        pf_entity_spawn(game, &(pf_entity_desc){.class_name = "heart",
                                                .position = pf_entity_position(game, self)});
}

static void rock_message(pf_game *game, pf_entity self, const pf_message *message)
{
    const blow *taken = blow_in(message);
    if (!taken)
        return;
    scatter(game, self, taken->whirl ? PF_RGB(0xb0917e) : CREAM, taken->whirl ? 30 : 3);
    sound(game, taken->whirl ? "smash" : "clink");
    if (taken->whirl) {
        shake(game, 3);
        pf_entity_destroy(game, self);
    }
}

static void pickup_spawn(pf_game *game, pf_entity self)
{
    pf_body_add(
        game, self,
        &(pf_body_desc){
            .kind = PF_BODY_SENSOR, .box = {-8, -16, 16, 16}, .layers = TRIGGER, .mask = HERO});
}

static void heart_spawn(pf_game *game, pf_entity self)
{
    pickup_spawn(game, self);
    pf_tween_start(game, &(pf_tween_desc){.entity = self,
                                          .opacity = PF_SET(0),
                                          .delay = 10,
                                          .seconds = 2,
                                          .callback = pf_entity_destroy});
}

static void pickup_enter(pf_game *game, pf_entity self, pf_entity hero)
{
    (void)hero;
    bool heart = pf_entity_is(game, self, "heart");
    if (!tally(game, "health"))
        return;
    if (!heart)
        add_to(game, "strays", 1);
    else if (tally(game, "health") < tally(game, "hearts"))
        add_to(game, "health", 1);
    sound(game, pf_entity_class(game, self));
    scatter(game, self, heart ? PF_RGB(0xff8a78) : FIREFLY_GREEN, 14);
    pf_entity_destroy(game, self);
}

static thing *thing_of(pf_game *game, pf_entity self)
{
    return pf_entity_data(game, self, pf_entity_class(game, self));
}

static void glow_spawn(pf_game *game, pf_entity self)
{
    thing_of(game, self)->light =
        pf_light_create(game, &(pf_light_desc){.entity = self,
                                               .position = {0, -10},
                                               .radius = PF_SET(60),
                                               .color = PF_SET(PF_RGB(0xffc878)),
                                               .brightness = PF_SET(0),
                                               .no_shadows = true});
}

static void glow_tick(pf_game *game, pf_entity self)
{
    shine(game, thing_of(game, self)->light, 0.6);
}

static void shrine_spawn(pf_game *game, pf_entity self)
{
    stand(game, self, TALKER);
    glow_spawn(game, self);
}

static void shrine_message(pf_game *game, pf_entity self, const pf_message *message)
{
    if (!pf_message_is(message, "talk"))
        return;
    pf_value_set_number(game, "health", tally(game, "hearts"));
    scatter(game, self, GOLD, 24);
    sound(game, "shrine");
    save_journey(game);
}

static void lock_spawn(pf_game *game, pf_entity self)
{
    pf_body_add(
        game, self,
        &(pf_body_desc){.kind = PF_BODY_PLATFORM, .box = {-16, -8, 32, 8}, .layers = TALKER});
}

static void lock_message(pf_game *game, pf_entity self, const pf_message *message)
{
    if (!tally(game, "key")) {
        talker_message(game, self, message);
    } else if (pf_message_is(message, "talk")) {
        add_to(game, "key", -1);
        add_to(game, "unlocked", 1);
        sound(game, "gate");
        scatter(game, self, PF_RGB(0xbd8850), 30);
        pf_entity_destroy(game, self);
    }
}

static void door_spawn(pf_game *game, pf_entity self)
{
    pf_body_add(game, self,
                &(pf_body_desc){.kind = PF_BODY_SENSOR, .layers = TRIGGER, .mask = HERO});
}

static void door_enter(pf_game *game, pf_entity self, pf_entity hero)
{
    const pf_properties *door = pf_entity_properties(game, self);
    pf_stage_enter(game, &(pf_door_desc){.map = pf_properties_string(door, "map", NULL),
                                         .object = pf_properties_string(door, "to", ""),
                                         .entities = &hero,
                                         .fade = 0.25});
}

/* An object that gives its map a light and a tune. */
static void mood_spawn(pf_game *game, pf_entity self)
{
    const pf_properties *mood = pf_entity_properties(game, self);
    if (!is_playing(game))
        return;
    pf_stage_set_ambient(game, pf_properties_color(mood, "ambient", PF_RGB(0xffffff)));
    pf_music_play(game, pf_properties_string(mood, "music", NULL), &(pf_music_desc){.fade = 1});
}

void register_things(pf_game *game)
{
    const pf_class_desc classes[] = {
        {.name = "talker", .spawn = talker_spawn, .message = talker_message},
        {"chest", sizeof(thing), chest_spawn, .message = chest_message, .keep = chest_keep},
        {.name = "bush", .spawn = breakable_spawn, .message = bush_message},
        {.name = "rock", .spawn = breakable_spawn, .message = rock_message},
        {.name = "firefly", .spawn = pickup_spawn, .enter = pickup_enter},
        {.name = "heart",
         .spawn = heart_spawn,
         .enter = pickup_enter,
         .sheet = pf_game_tileset(game, "art/things.tsx"),
         .animation = "heart"},
        {"glow", sizeof(thing), glow_spawn, .tick = glow_tick},
        {"shrine", sizeof(thing), shrine_spawn, glow_tick, .message = shrine_message},
        {.name = "lock", .spawn = lock_spawn, .message = lock_message},
        {.name = "door", .spawn = door_spawn, .enter = door_enter},
        {.name = "mood", .spawn = mood_spawn},
    };
    for (size_t i = 0; i < sizeof classes / sizeof *classes; i++)
        pf_class_register(game, &classes[i]);
}
