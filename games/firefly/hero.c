/* Pip, who walks, dashes, strikes and whirls. */
#include "firefly.h"

#include <math.h>
#include <stdio.h>

/* In ticks. */
enum {
    SLASH_TIME = 11,
    WHIRL_TIME = 20,
    DASH_TIME = 11,
    DASH_REST = 32,
    REEL_TIME = 10,
    SAFE_TIME = 75,
    CHARGE_START = 14,
    CHARGE_TIME = 40
};

typedef enum move {
    WALKING,
    SLASHING,
    WHIRLING,
    DASHING,
    REELING,
    FAINTING
} move;

typedef struct hero {
    move move;
    int age;    /* of the move */
    int facing; /* in degrees, a multiple of 90 */
    int charge, safe, dash_rest;
    pf_vec2 thrust; /* of a dash or a reel */
    pf_entity talker;
    pf_light lantern;
    pf_voice hum;
} hero;

static void pose(pf_game *game, pf_entity self, const hero *pip, const char *verb)
{
    char name[32];
    snprintf(name, sizeof name, "%s_%s", verb,
             pip->facing == 90    ? "down"
             : pip->facing == 270 ? "up"
                                  : "side");
    pf_entity_face(game, self, pip->facing == 180 ? -1 : 1);
    pf_entity_play(game, self, name);
}

/* On a diagonal he keeps his facing, if that is one of its two ways. */
static void turn(hero *pip, pf_vec2 way)
{
    double along = way.x * pf_cos(pip->facing) + way.y * pf_sin(pip->facing);
    if (along < 0.65 * pf_vec2_length(way))
        pip->facing = fabs(way.x) >= fabs(way.y) ? (way.x > 0 ? 0 : 180) : way.y > 0 ? 90 : 270;
}

static pf_vec2 ahead(const pf_game *game, pf_entity self, const hero *pip, double distance)
{
    pf_vec2 at = pf_entity_position(game, self);
    return (pf_vec2){at.x + distance * pf_cos(pip->facing),
                     at.y - 6 + distance * pf_sin(pip->facing)};
}

static void begin(hero *pip, move next)
{
    pip->move = next;
    pip->age = 0;
}

static void drop_charge(pf_game *game, hero *pip)
{
    pip->charge = 0;
    pf_voice_stop(game, pip->hum, 0.05);
}

static void swing(pf_game *game, pf_entity self, hero *pip, move kind)
{
    const char *name = kind == WHIRLING ? "whirl" : "slash";
    pf_entity arc = pf_entity_spawn(
        game, &(pf_entity_desc){.class_name = name, .parent = self, .position = {0, -8}});
    pf_entity_set_rotation(game, arc, pip->facing);
    pf_entity_set_depth(game, arc, 1);
    sound(game, name);
    begin(pip, kind);
}

/* Foes are within reach for the whole swing, and things feel it once. */
static void land_blows(pf_game *game, pf_entity self, const hero *pip)
{
    bool whirl = pip->move == WHIRLING;
    blow dealt = {pf_entity_position(game, self), whirl};
    pf_entity struck[128];
    int count = pf_query_circle(game, ahead(game, self, pip, whirl ? 0 : 10), whirl ? 40 : 14,
                                pip->age == 3 ? FOE | THING : FOE, struck, 128);
    for (int i = 0; i < count; i++)
        pf_entity_send(game, struck[i], "blow", &dealt, sizeof dealt);
}

static void gather_strength(pf_game *game, pf_entity self, hero *pip)
{
    if (!pf_action_held(game, STRIKE) || !tally(game, "whirl")) {
        if (pip->charge >= CHARGE_TIME)
            swing(game, self, pip, WHIRLING);
        drop_charge(game, pip);
        return;
    }
    if (++pip->charge == CHARGE_START)
        pip->hum = pf_sound_play(game, "sounds/charge.ogg", NULL);
    if (pip->charge == CHARGE_TIME)
        sound(game, "ready");
    if (pip->charge >= CHARGE_TIME && (pip->charge - CHARGE_TIME) % 14 == 0) {
        flash(game, self);
        scatter(game, self, GOLD, 5);
    }
}

static pf_vec2 walk(pf_game *game, pf_entity self, hero *pip)
{
    pf_vec2 way = pf_action_vector(game, LEFT, RIGHT, UP, DOWN);
    bool moving = way.x != 0 || way.y != 0;
    bool charging = pip->charge >= CHARGE_START;
    turn(pip, way);
    pose(game, self, pip, moving ? "walk" : charging ? "strike" : "idle");
    pf_query_circle(game, ahead(game, self, pip, 9), 9, TALKER, &pip->talker, 1);
    if (pf_action_pressed_within(game, STRIKE, 8)) {
        pf_action_use_press(game, STRIKE);
        drop_charge(game, pip);
        if (pip->talker.id)
            pf_entity_send(game, pip->talker, "talk", NULL, 0);
        else
            swing(game, self, pip, SLASHING);
        pip->talker = (pf_entity){0};
    } else if (pf_action_pressed_within(game, DASH, 8) && !pip->dash_rest) {
        pip->thrust = pf_vec2_polar(moving ? pf_atan2(way.y, way.x) : pip->facing, 230);
        pip->dash_rest = DASH_REST;
        sound(game, "rustle");
        begin(pip, DASHING);
    }
    double pace = charging ? 62 : 88;
    return (pf_vec2){way.x * pace, way.y * pace};
}

static void leave_dust(pf_game *game, pf_entity self)
{
    pf_vec2 at = pf_entity_position(game, self);
    pf_particles_burst(game, &(pf_particles_desc){.position = {at.x, at.y - 4},
                                                  .count = 2,
                                                  .speed = PF_SET(14),
                                                  .size = PF_SET(3),
                                                  .life = 0.35});
}

/* Gives his velocity. */
static pf_vec2 act(pf_game *game, pf_entity self, hero *pip)
{
    static const int times[] = {[SLASHING] = SLASH_TIME,
                                [WHIRLING] = WHIRL_TIME,
                                [DASHING] = DASH_TIME,
                                [REELING] = REEL_TIME,
                                [FAINTING] = 0 /* no end */};
    if (pip->move != WALKING && ++pip->age == times[pip->move])
        begin(pip, WALKING);
    pf_vec2 way = pf_action_vector(game, LEFT, RIGHT, UP, DOWN);
    switch (pip->move) {
    case WALKING:
        return walk(game, self, pip);
    case SLASHING:
        pose(game, self, pip, "strike");
        if (pip->age < 8)
            land_blows(game, self, pip);
        return (pf_vec2){way.x * 30, way.y * 30};
    case WHIRLING:
        pf_entity_play(game, self, "spin");
        land_blows(game, self, pip);
        return (pf_vec2){way.x * 70, way.y * 70};
    case DASHING:
        leave_dust(game, self);
        return pip->thrust;
    case REELING:
        return pip->thrust;
    default:
        if (pip->age == 70)
            pf_state_send(game, "fainted", NULL, 0);
        return (pf_vec2){0, 0};
    }
}

static void hero_tick(pf_game *game, pf_entity self)
{
    hero *pip = pf_entity_data(game, self, "hero");
    shine(game, pip->lantern, is_playing(game) ? 0.68 : 0.3);
    if (!is_playing(game))
        return;
    pf_light_set_radius(game, pip->lantern, 84 + 9 * tally(game, "strays"));
    pip->talker = (pf_entity){0};
    pip->safe -= pip->safe > 0;
    pip->dash_rest -= pip->dash_rest > 0;
    pf_entity_set_opacity(game, self, pip->safe / 4 % 2 ? 0.4 : 1);
    pf_entity_set_depth(game, self, pip->safe > 0); /* a crowd must not bury him */
    pf_body_set_velocity(game, self, act(game, self, pip));
    if (pip->move != FAINTING && pip->move != WHIRLING)
        gather_strength(game, self, pip);
}

void hurt_hero(pf_game *game, pf_vec2 from)
{
    pf_entity self = the_hero(game);
    hero *pip = pf_entity_data(game, self, "hero");
    if (pip->safe || pip->move == DASHING || pip->move == WHIRLING || pip->move == FAINTING)
        return;
    add_to(game, "health", -1);
    pf_vec2 away = pf_vec2_direction(from, pf_entity_position(game, self));
    pip->thrust = (pf_vec2){away.x * 150, away.y * 150};
    pip->safe = SAFE_TIME;
    begin(pip, tally(game, "health") > 0 ? REELING : FAINTING);
    sound(game, "hurt");
    flash(game, self);
    shake(game, 3);
    pf_game_freeze(game, 0.07);
    if (pip->move == FAINTING) {
        pf_entity_play(game, self, "faint");
        pf_music_stop(game, 0.4);
        sound(game, "faint");
    }
}

static void hero_spawn(pf_game *game, pf_entity self)
{
    hero *pip = pf_entity_data(game, self, "hero");
    pip->facing = 90;
    pip->lantern = pf_light_create(game, &(pf_light_desc){.entity = self,
                                                          .position = {0, -6},
                                                          .radius = PF_SET(50),
                                                          .color = PF_SET(PF_RGB(0xffe8b0)),
                                                          .brightness = PF_SET(0),
                                                          .depth = PF_SET(28)});
    pf_body_add(game, self, &(pf_body_desc){.box = {-5, -11, 10, 10}, .radius = 5, .layers = HERO});
    pf_camera_follow(game, self,
                     &(pf_follow_desc){.offset = {0, -8},
                                       .dead_zone = PF_SET(12, 8),
                                       .look_ahead = PF_SET(14, 12)});
}

static void hero_draw(const pf_game *game, pf_entity self, pf_canvas *canvas)
{
    const hero *pip = pf_entity_const_data(game, self, "hero");
    if (pf_entity_alive(game, pip->talker)) {
        pf_vec2 at = pf_entity_position(game, pip->talker);
        draw_icon(game, pf_canvas_world(canvas), (pf_vec2){at.x, at.y - 27}, "speech");
    }
    if (pip->charge >= CHARGE_START && pip->charge < CHARGE_TIME)
        pf_draw_circle_outline(canvas, (pf_vec2){0, -9}, 6 + CHARGE_TIME - pip->charge, 0xa0ffdc68);
}

static void arc_message(pf_game *game, pf_entity self, const pf_message *message)
{
    if (pf_message_is(message, PF_ANIMATION_FINISHED))
        pf_entity_destroy(game, self);
}

void register_hero(pf_game *game)
{
    pf_class_register(game, &(pf_class_desc){.name = "hero",
                                             .data_size = sizeof(hero),
                                             .spawn = hero_spawn,
                                             .tick = hero_tick,
                                             .draw = hero_draw,
                                             .permanent = true});
    pf_class_register(game, &(pf_class_desc){.name = "slash",
                                             .message = arc_message,
                                             .sheet = pf_game_tileset(game, "art/slash.tsx"),
                                             .animation = "slash"});
    pf_class_register(game, &(pf_class_desc){.name = "whirl",
                                             .message = arc_message,
                                             .sheet = pf_game_tileset(game, "art/whirl.tsx"),
                                             .animation = "whirl"});
}
