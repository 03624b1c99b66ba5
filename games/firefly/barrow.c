/* The dungeon: its fires and gates, the fight in the hall, and the jar. */
#include "firefly.h"

enum {
    GLOOMS = 220,
    MOST_AT_ONCE = 90,
    KINGS_ESCORT = 10
};

typedef struct fire {
    bool lit;
    pf_light light;
} fire;

typedef struct hall {
    bool fighting, king_came;
    int clock, unborn;
} hall;

static void fire_keep(pf_keeper *keeper, void *data)
{
    pf_keep_bool(keeper, "lit", &((fire *)data)->lit);
}

static fire *fire_of(pf_game *game, pf_entity self)
{
    return pf_entity_data(game, self, pf_entity_class(game, self));
}

static void kindle(pf_game *game, pf_entity self)
{
    fire_of(game, self)->lit = true;
    pf_entity_play(game, self, "fire");
    pf_emitter_create(game, &(pf_particles_desc){.entity = self,
                                                 .position = {0, -14},
                                                 .area = {6, 2},
                                                 .rate = 5,
                                                 .life = 1,
                                                 .speed = PF_SET(20),
                                                 .direction = -90,
                                                 .spread = PF_SET(50),
                                                 .color = PF_SET(GOLD),
                                                 .size = PF_SET(1),
                                                 .depth = 1});
}

static void fire_spawn(pf_game *game, pf_entity self)
{
    fire *me = fire_of(game, self);
    pf_body_add(
        game, self,
        &(pf_body_desc){
            .kind = PF_BODY_PLATFORM, .box = {-6, -12, 12, 12}, .radius = 6, .layers = THING});
    me->light = pf_light_create(game, &(pf_light_desc){.entity = self,
                                                       .position = {0, -10},
                                                       .color = PF_SET(PF_RGB(0xffa050)),
                                                       .depth = PF_SET(28)});
    if (me->lit || pf_entity_is(game, self, "torch"))
        kindle(game, self);
}

/* A cold one has embers, by which it can be found. */
static void fire_tick(pf_game *game, pf_entity self)
{
    const fire *me = fire_of(game, self);
    pf_light_set_radius(game, me->light, me->lit ? 104 : 22);
    shine(game, me->light, me->lit ? 0.9 : 0.7);
}

static void fire_message(pf_game *game, pf_entity self, const pf_message *message)
{
    if (!blow_in(message) || fire_of(game, self)->lit)
        return;
    kindle(game, self);
    add_to(game, "fires", 1);
    scatter(game, self, GOLD, 20);
    sound(game, "fire");
    if (tally(game, "fires") == 3) {
        sound(game, "gate");
        shake(game, 3);
    }
}

/* It is open while the value that it names is at least `least`. */
static void gate_tick(pf_game *game, pf_entity self)
{
    const pf_properties *gate = pf_entity_properties(game, self);
    bool open = tally(game, pf_properties_string(gate, "value", "")) >=
                pf_properties_number(gate, "least", 1);
    pf_entity_play(game, self, open ? "open" : "shut");
    pf_entity_set_depth(game, self, open ? -1 : 0);
    if (open && pf_body_exists(game, self))
        pf_body_remove(game, self);
    else if (!open && !pf_body_exists(game, self))
        pf_body_add(
            game, self,
            &(pf_body_desc){.kind = PF_BODY_PLATFORM, .box = {-16, -12, 32, 12}, .layers = THING});
}

static void hall_spawn(pf_game *game, pf_entity self)
{
    pf_value_set_number(game, "calm", 1);
    pf_value_set_number(game, "glooms", 0);
    pf_value_set_number(game, "king", 0);
    pf_body_add(game, self,
                &(pf_body_desc){.kind = PF_BODY_SENSOR, .layers = TRIGGER, .mask = HERO});
}

static void hall_enter(pf_game *game, pf_entity self, pf_entity hero)
{
    (void)hero;
    hall *fight = pf_entity_data(game, self, "hall");
    if (fight->fighting)
        return;
    *fight = (hall){.fighting = true, .unborn = GLOOMS};
    pf_value_set_number(game, "calm", 0);
    pf_vec2 corner = pf_entity_position(game, self);
    pf_box floor = pf_body_box(game, self);
    pf_camera_set_bounds(game, 0,
                         (pf_rect){(int)corner.x - 12, (int)corner.y - 24, (int)floor.width + 24,
                                   (int)floor.height + 88});
    pf_music_play(game, "music/swarm.ogg", &(pf_music_desc){.fade = 0.4});
    sound(game, "gate");
    shake(game, 4);
}

/* Out of each burrow that he is not standing at. Gives how many came. */
static int loose_glooms(pf_game *game, int most)
{
    pf_vec2 hero = pf_entity_position(game, the_hero(game));
    int count = 0;
    for (pf_entity burrow = pf_entity_first(game, "burrow"); burrow.id && count < most;
         burrow = pf_entity_next(game, burrow, "burrow")) {
        pf_vec2 at = pf_entity_position(game, burrow);
        at.x += pf_random_range(game, -4, 4);
        if (pf_vec2_distance(at, hero) > 64)
            count += pf_entity_spawn(game, &(pf_entity_desc){.class_name = "gloom", .position = at})
                         .id != 0;
    }
    return count;
}

static void win(pf_game *game, pf_entity self)
{
    for (pf_entity gloom; (gloom = pf_entity_first(game, "gloom")).id;
         pf_entity_destroy(game, gloom))
        scatter(game, gloom, CREAM, 8);
    pf_value_set_number(game, "calm", 1);
    pf_value_set_number(game, "king", 0);
    pf_value_set_number(game, "won", 1);
    pf_camera_set_bounds(game, 0, (pf_rect){0});
    pf_music_play(game, "music/dusk.ogg", &(pf_music_desc){.fade = 2});
    sound(game, "smash");
    shake(game, 6);
    pf_game_freeze(game, 0.35);
    pf_entity_destroy(game, self);
    save_journey(game);
}

static void hall_tick(pf_game *game, pf_entity self)
{
    hall *fight = pf_entity_data(game, self, "hall");
    int alive = pf_entity_count(game, "gloom");
    if (!fight->fighting)
        return;
    fight->clock++;
    if (fight->king_came) {
        if (!pf_entity_count(game, "moth"))
            win(game, self);
        else if (fight->clock % 150 == 0)
            loose_glooms(game, KINGS_ESCORT - alive);
        return;
    }
    /* They come in waves, with a breath between. */
    if (fight->clock % 10 == 0 && fight->clock % 330 < 130 && alive < MOST_AT_ONCE)
        fight->unborn -= loose_glooms(game, fight->unborn);
    pf_value_set_number(game, "glooms", fight->unborn + alive);
    if (!fight->unborn && !alive) {
        fight->king_came = true;
        pf_entity throne = pf_entity_find(game, "throne");
        pf_entity king =
            pf_entity_spawn(game, &(pf_entity_desc){.class_name = "moth",
                                                    .position = pf_entity_position(game, throne)});
        scatter(game, king, CREAM, 40);
        sound(game, "screech");
        start_talk(game, throne);
    }
}

static void jar_spawn(pf_game *game, pf_entity self)
{
    pf_body_add(
        game, self,
        &(pf_body_desc){.kind = PF_BODY_PLATFORM, .box = {-9, -14, 18, 14}, .layers = THING});
    pf_light_create(game, &(pf_light_desc){.entity = self,
                                           .position = {0, -12},
                                           .color = PF_SET(FIREFLY_GREEN),
                                           .depth = PF_SET(28)});
}

static void jar_message(pf_game *game, pf_entity self, const pf_message *message)
{
    const blow *taken = blow_in(message);
    if (!taken || !pf_entity_visible(game, self))
        return;
    sound(game, taken->whirl ? "treasure" : "clink");
    if (!taken->whirl) {
        if (tally(game, "jar taps") % 3 == 2) /* a whirl starts with a tap too */
            start_talk(game, self);
        add_to(game, "jar taps", 1);
        return;
    }
    sound(game, "smash");
    pf_entity_set_visible(game, self, false);
    pf_emitter_create(game, &(pf_particles_desc){.entity = self,
                                                 .position = {0, -12},
                                                 .count = 120,
                                                 .rate = 150,
                                                 .life = 2.5,
                                                 .speed = PF_SET(80),
                                                 .vary = PF_SET(0.8),
                                                 .color = PF_SET(FIREFLY_GREEN),
                                                 .depth = 1});
    pf_state_switch(game, "ending",
                    &(pf_change_desc){.fade = 2.5, .fade_color = PF_SET(PF_RGB(0xf4ffb0))});
}

void register_barrow(pf_game *game)
{
    const pf_class_desc classes[] = {
        {"brazier", sizeof(fire), fire_spawn, fire_tick, .message = fire_message,
         .keep = fire_keep},
        {"torch", sizeof(fire), fire_spawn, .tick = fire_tick},
        {.name = "gate", .tick = gate_tick},
        {"hall", sizeof(hall), hall_spawn, hall_tick, .enter = hall_enter},
        {.name = "burrow"},
        {.name = "jar", .spawn = jar_spawn, .message = jar_message},
    };
    for (size_t i = 0; i < sizeof classes / sizeof *classes; i++)
        pf_class_register(game, &classes[i]);
}
