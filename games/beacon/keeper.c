/* The keeper, whom the player moves. Speeds are in pixels a second. */
#include "beacon.h"

#include <math.h>

enum {
    RUN_SPEED = 112,
    GROUND_GRIP = 1300, /* speed gained each second */
    AIR_GRIP = 850,
    GRAVITY = 960,
    MOST_FALL = 280,
    JUMP_SPEED = 318, /* clears three cells */
    HOP_SPEED = 110,  /* what is left of a jump that is let go */
    FLOAT_SPEED = 45, /* slower than this, a held jump has half the gravity */
    SLIDE_SPEED = 55, /* down a wall */
    KICK_SPEED = 135, /* away from one */
    WALL_REACH = 3,   /* pixels */
    CORNER_REACH = 4, /* by which a jump that grazes a ceiling is moved round it */

    /* In ticks: */
    EARLY_JUMP = 7, /* a press this long before landing counts */
    LATE_JUMP = 6,  /* and one this long after leaving the ground or a wall */
    KICK_TICKS = 9  /* without steering, after a jump from a wall */
};

struct keeper {
    pf_vec2 home;
    pf_rect room; /* the last that the keeper was in */
    pf_entity ground;
    double fall_speed; /* before this tick's move */
    int late_ticks, kick_ticks;
    int wall; /* that a jump would leave: -1 on the left, 1 on the right, or 0 for the ground */
    bool can_cut, out_of_play;
};

static struct keeper *keeper_of(pf_game *game, pf_entity self)
{
    return pf_entity_data(game, self, "Keeper");
}

/* Wider below 1, and taller above. It springs back by itself. */
static void stretch(pf_game *game, pf_entity self, double by)
{
    pf_entity_set_scale(game, self, (pf_vec2){2 - by, by});
    pf_tween_start(game, &(pf_tween_desc){.entity = self, .scale = PF_SET(1, 1), .seconds = 0.14});
}

static void come_home(pf_game *game, pf_entity self)
{
    struct keeper *keeper = keeper_of(game, self);
    *keeper = (struct keeper){.home = keeper->home};
    pf_entity_teleport(game, self, keeper->home);
    pf_entity_set_visible(game, self, true);
    pf_entity_play(game, self, "idle");
    pf_body_add(game, self, &(pf_body_desc){.walks = true, .layers = KEEPER});
    scatter(game, (pf_vec2){keeper->home.x, keeper->home.y - 10}, 10, FLAME);
}

static void keeper_spawn(pf_game *game, pf_entity self)
{
    struct keeper *keeper = keeper_of(game, self);
    if (keeper->home.x == 0) /* no save has given it */
        keeper->home = pf_entity_position(game, self);
    come_home(game, self);
    pf_entity_set_depth(game, self, 1);
    pf_camera_follow(game, self,
                     &(pf_follow_desc){.offset = {0, -20},
                                       .dead_zone = PF_SET(16, 32),
                                       .rooms = true,
                                       .room_slide = PF_SET(0.4)});
    pf_light_create(game, &(pf_light_desc){.entity = self,
                                           .position = {0, -10},
                                           .radius = PF_SET(104),
                                           .color = PF_SET(GLOW),
                                           .brightness = PF_SET(0.4),
                                           .depth = PF_SET(28)});
}

static void keeper_keep(pf_keeper *store, void *data)
{
    struct keeper *keeper = data;
    pf_keep_number(store, "home_x", &keeper->home.x);
    pf_keep_number(store, "home_y", &keeper->home.y);
}

static void find_footing(pf_game *game, pf_entity self, struct keeper *keeper)
{
    bool grounded = pf_body_on_ground(game, self);
    int wall = pf_body_blocked_at(game, self, (pf_vec2){WALL_REACH, 0}) -
               pf_body_blocked_at(game, self, (pf_vec2){-WALL_REACH, 0});
    keeper->late_ticks -= keeper->late_ticks > 0;
    /* A late jump from the ground goes before one from the wall under its edge. */
    if (grounded || (wall && (keeper->wall || !keeper->late_ticks))) {
        keeper->wall = grounded ? 0 : wall;
        keeper->late_ticks = LATE_JUMP;
    }
    if (grounded && keeper->fall_speed > 150) {
        stretch(game, self, 0.75);
        raise_dust(game, pf_entity_position(game, self), 6);
        play_at(game, "sounds/land.ogg", self);
    }
    pf_entity ground = pf_body_ground(game, self);
    if (ground.id && ground.id != keeper->ground.id)
        pf_entity_send(game, ground, "trodden", NULL, 0);
    keeper->ground = ground;
}

static void jump(pf_game *game, pf_entity self, struct keeper *keeper, pf_vec2 *velocity)
{
    pf_action_use_press(game, JUMP);
    keeper->late_ticks = 0;
    if (pf_action_value(game, DOWN) > 0.7 && pf_body_drop(game, self))
        return;
    velocity->y = -JUMP_SPEED + fmin(pf_body_ground_velocity(game, self).y, 0) / 2;
    keeper->can_cut = true;
    if (keeper->wall) {
        velocity->x = -keeper->wall * KICK_SPEED;
        keeper->kick_ticks = KICK_TICKS;
    }
    stretch(game, self, 1.2);
    raise_dust(game, pf_entity_position(game, self), 4);
    play_at(game, "sounds/jump.ogg", self);
}

static double fall(const pf_game *game, const struct keeper *keeper, double speed, bool clinging)
{
    bool held = pf_action_held(game, JUMP);
    if (keeper->can_cut && !held)
        speed = fmax(speed, -HOP_SPEED);
    double gravity = held && fabs(speed) < FLOAT_SPEED ? GRAVITY / 2.0 : GRAVITY;
    return fmin(speed + gravity * pf_game_tick_seconds(game), clinging ? SLIDE_SPEED : MOST_FALL);
}

static void slip_round_corner(pf_game *game, pf_entity self, double rise)
{
    if (!pf_body_blocked_at(game, self, (pf_vec2){0, rise}))
        return;
    for (int by = 1; by <= CORNER_REACH; by++)
        for (int side = -1; side <= 1; side += 2)
            if (!pf_body_blocked_at(game, self, (pf_vec2){side * by, rise})) {
                pf_body_move_by(game, self, (pf_vec2){side * by, 0});
                return;
            }
}

static void steer(pf_game *game, pf_entity self, struct keeper *keeper)
{
    double seconds = pf_game_tick_seconds(game);
    double way = pf_action_axis(game, LEFT, RIGHT);
    bool grounded = pf_body_on_ground(game, self);
    pf_vec2 velocity = pf_body_velocity(game, self);
    double grip = (grounded ? GROUND_GRIP : AIR_GRIP) * seconds;
    if (keeper->kick_ticks)
        keeper->kick_ticks--;
    else
        velocity.x += fmax(-grip, fmin(way * RUN_SPEED - velocity.x, grip));
    bool clinging = !grounded && velocity.y > 0 && way != 0 &&
                    pf_body_blocked_at(game, self, (pf_vec2){way > 0 ? 1 : -1, 0});
    velocity.y = fall(game, keeper, velocity.y, clinging);
    if (keeper->late_ticks && pf_action_pressed_within(game, JUMP, EARLY_JUMP))
        jump(game, self, keeper, &velocity);
    /* Nothing lies over a room under the open sky. */
    pf_vec2 at = pf_entity_position(game, self);
    if (at.y < keeper->room.y + 8 && !pf_stage_map_at(game, (pf_vec2){at.x, at.y - 8}, NULL))
        velocity.y = fmax(velocity.y, 0);
    if (velocity.y < 0)
        slip_round_corner(game, self, velocity.y * seconds);
    pf_body_set_velocity(game, self, velocity);
    keeper->fall_speed = velocity.y;

    const char *in_air = clinging ? "cling" : velocity.y < 0 ? "rise" : "fall";
    pf_entity_play(game, self, !grounded ? in_air : way != 0 ? "run" : "idle");
    pf_entity_face(game, self, clinging ? -way : keeper->kick_ticks ? velocity.x : way);
}

static void keeper_tick(pf_game *game, pf_entity self)
{
    struct keeper *keeper = keeper_of(game, self);
    if (keeper->out_of_play)
        return;
    pf_vec2 at = pf_entity_position(game, self);
    pf_stage_map_at(game, at, &keeper->room);
    /* Thorns fill the lower half of their cell. */
    pf_tile cell = pf_stage_tile(game, "Ground", (pf_vec2){at.x, at.y - 8});
    const pf_tile_info *value = pf_tileset_find_tile(cell.tileset, cell.id);
    if ((value && pf_properties_bool(value->properties, "Thorns", false)) ||
        at.y > keeper->room.y + keeper->room.height + 16) {
        keeper_hurt(game, self);
        return;
    }
    find_footing(game, self, keeper);
    steer(game, self, keeper);
}

static void keeper_message(pf_game *game, pf_entity self, const pf_message *message)
{
    if (!pf_message_is(message, "step"))
        return;
    play_at(game, "sounds/step.ogg", self);
    raise_dust(game, pf_entity_position(game, self), 1);
}

void keeper_hurt(pf_game *game, pf_entity self)
{
    struct keeper *keeper = keeper_of(game, self);
    if (keeper->out_of_play)
        return;
    keeper->out_of_play = true;
    pf_vec2 at = pf_entity_position(game, self);
    scatter(game, (pf_vec2){at.x, at.y - 10}, 28, FLAME);
    play_at(game, "sounds/hurt.ogg", self);
    shake(game, 3);
    pf_game_freeze(game, 0.06);
    pf_entity_set_visible(game, self, false);
    pf_entity_play(game, self, "idle");
    pf_body_remove(game, self);
    tally(game, "tumbles");
    pf_timer_start(game, &(pf_timer_desc){.entity = self, .seconds = 0.7, .callback = come_home});
}

void keeper_launch(pf_game *game, pf_entity self, double speed, bool sure)
{
    struct keeper *keeper = keeper_of(game, self);
    if (keeper->out_of_play)
        return;
    keeper->can_cut = false;
    keeper->late_ticks = 0;
    keeper->fall_speed = 0;
    if (!sure && !pf_action_held(game, JUMP))
        speed *= 0.7;
    pf_body_set_velocity(game, self, (pf_vec2){pf_body_velocity(game, self).x, -speed});
    pf_body_move_by(game, self, (pf_vec2){0, -2}); /* off the ground, so that no jump replaces it */
    stretch(game, self, 1.25);
}

bool keeper_lands_on(const pf_game *game, pf_entity self, pf_entity other)
{
    const struct keeper *keeper = pf_entity_const_data(game, self, "Keeper");
    double feet_before =
        pf_entity_position(game, self).y - keeper->fall_speed * pf_game_tick_seconds(game);
    return feet_before < pf_entity_position(game, other).y + pf_body_box(game, other).y + 6;
}

bool keeper_set_home(pf_game *game, pf_entity self, pf_vec2 home)
{
    struct keeper *keeper = keeper_of(game, self);
    bool changed = pf_vec2_distance(keeper->home, home) > 0;
    keeper->home = home;
    return changed;
}

void keeper_cheer(pf_game *game, pf_entity self)
{
    keeper_of(game, self)->out_of_play = true;
    pf_body_add(game, self, &(pf_body_desc){.gravity = GRAVITY, .layers = PF_NO_LAYERS});
    pf_entity_play(game, self, "cheer");
}

void register_keeper(pf_game *game)
{
    pf_class_register(game,
                      &(pf_class_desc){.name = "Keeper",
                                       .data_size = sizeof(struct keeper),
                                       .spawn = keeper_spawn,
                                       .tick = keeper_tick,
                                       .message = keeper_message,
                                       .crush = keeper_hurt,
                                       .keep = keeper_keep,
                                       .sheet = pf_game_tileset(game, "sprites/keeper.aseprite"),
                                       .permanent = true});
}
