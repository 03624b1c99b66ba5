/* Crabs, gulls and urchins. Their sprites' slices say where they hurt, frame by frame. */
#include "beacon.h"

#include <math.h>
#include <string.h>

enum {
    CRAB_SPEED = 26,
    CRAB_RANGE = 32, /* to either side of where it starts */
    CRAB_SIGHT = 28,
    STOMP_SPEED = 345
};

struct crab {
    double home_x, way;
};

static void sting(pf_game *game, pf_entity self, const char *slice)
{
    pf_box box;
    pf_entity keeper;
    if (pf_entity_hit_box(game, self, slice, &box) && pf_query_box(game, box, KEEPER, &keeper, 1))
        keeper_hurt(game, keeper);
}

/* The keeper bounces off the top of it, and is hurt by the rest. */
static bool stomped(pf_game *game, pf_entity self, pf_entity keeper)
{
    if (!keeper_lands_on(game, keeper, self)) {
        keeper_hurt(game, keeper);
        return false;
    }
    keeper_launch(game, keeper, STOMP_SPEED, false);
    play_at(game, "sounds/stomp.ogg", self);
    scatter(game, pf_entity_position(game, keeper), 8, FOAM);
    pf_game_freeze(game, 0.04);
    return true;
}

static void crab_spawn(pf_game *game, pf_entity self)
{
    struct crab *crab = pf_entity_data(game, self, "Crab");
    *crab = (struct crab){pf_entity_position(game, self).x, -1};
    pf_body_add(game, self, &(pf_body_desc){.gravity = 900, .mask = KEEPER});
}

static bool crab_must_turn(const pf_game *game, pf_entity self, const struct crab *crab)
{
    double x = pf_entity_position(game, self).x;
    return (x - crab->home_x) * crab->way > CRAB_RANGE ||
           pf_body_blocked_at(game, self, (pf_vec2){crab->way, 0}) ||
           !pf_body_blocked_at(game, self, (pf_vec2){crab->way * 14, 2});
}

static void crab_tick(pf_game *game, pf_entity self)
{
    struct crab *crab = pf_entity_data(game, self, "Crab");
    sting(game, self, "claw");
    if (strcmp(pf_entity_animation(game, self), "walk") != 0)
        return;
    if (crab_must_turn(game, self, crab))
        crab->way = -crab->way;
    pf_entity_face(game, self, crab->way);
    pf_vec2 at = pf_entity_position(game, self);
    pf_box ahead = {at.x + fmin(crab->way, 0) * CRAB_SIGHT, at.y - 8, CRAB_SIGHT, 8};
    bool snaps = pf_query_box(game, ahead, KEEPER, NULL, 0);
    pf_entity_play(game, self, snaps ? "snap" : "walk");
    pf_body_set_velocity(
        game, self, (pf_vec2){snaps ? 0 : crab->way * CRAB_SPEED, pf_body_velocity(game, self).y});
}

static void crab_enter(pf_game *game, pf_entity self, pf_entity keeper)
{
    if (!stomped(game, self, keeper))
        return;
    pf_body_remove(game, self);
    pf_entity_play(game, self, "flat");
}

static void crab_message(pf_game *game, pf_entity self, const pf_message *message)
{
    if (pf_message_is(message, "snap")) {
        play_at(game, "sounds/snap.ogg", self);
    } else if (pf_body_exists(game, self)) { /* it has finished snapping */
        pf_entity_play(game, self, "walk");
    } else {
        raise_dust(game, pf_entity_position(game, self), 10);
        pf_entity_destroy(game, self);
    }
}

static void gull_spawn(pf_game *game, pf_entity self)
{
    sense_keeper(game, self);
    patrol(game, self);
}

static void gull_tick(pf_game *game, pf_entity self)
{
    double *last_x = pf_entity_data(game, self, "Gull");
    double x = pf_entity_position(game, self).x;
    pf_entity_face(game, self, x - *last_x);
    *last_x = x;
}

static void gull_enter(pf_game *game, pf_entity self, pf_entity keeper)
{
    if (!stomped(game, self, keeper))
        return;
    pf_entity_set_scale(game, self, (pf_vec2){1.2, 0.6});
    pf_tween_start(game, &(pf_tween_desc){.entity = self, .scale = PF_SET(1, 1), .seconds = 0.3});
}

static void urchin_tick(pf_game *game, pf_entity self)
{
    sting(game, self, "body");
    sting(game, self, "spines");
}

static void urchin_message(pf_game *game, pf_entity self, const pf_message *message)
{
    if (pf_message_is(message, "bristle"))
        play_at(game, "sounds/bristle.ogg", self);
}

void register_creatures(pf_game *game)
{
    pf_class_register(game,
                      &(pf_class_desc){.name = "Crab",
                                       .data_size = sizeof(struct crab),
                                       .spawn = crab_spawn,
                                       .tick = crab_tick,
                                       .enter = crab_enter,
                                       .message = crab_message,
                                       .sheet = pf_game_tileset(game, "sprites/crab.aseprite"),
                                       .animation = "walk",
                                       .returns_home = true});
    pf_class_register(game,
                      &(pf_class_desc){.name = "Gull",
                                       .data_size = sizeof(double),
                                       .spawn = gull_spawn,
                                       .tick = gull_tick,
                                       .enter = gull_enter,
                                       .sheet = pf_game_tileset(game, "sprites/gull.aseprite"),
                                       .animation = "fly",
                                       .returns_home = true});
    pf_class_register(game,
                      &(pf_class_desc){.name = "Urchin",
                                       .tick = urchin_tick,
                                       .message = urchin_message,
                                       .sheet = pf_game_tileset(game, "sprites/urchin.aseprite"),
                                       .animation = "breathe"});
}
