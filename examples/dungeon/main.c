/* A generated dungeon. Walk into a wall to dig it, and look for gold by the light of your torch. */
#include "cave.h"

#include <math.h>

enum {
    LEFT,
    RIGHT,
    UP,
    DOWN
};

enum {
    DIG_TICKS = 18
};

typedef struct miner {
    pf_light glow;
    int effort, gold;
} miner;

static void miner_spawn(pf_game *game, pf_entity self)
{
    pf_entity_set_sheet(game, self, pf_game_tileset(game, "hero.tsx"));
    pf_entity_set_origin(game, self, (pf_vec2){12, 20});
    pf_body_add(game, self, &(pf_body_desc){.radius = 4});
    pf_camera_follow(game, self, &(pf_follow_desc){.look_ahead = PF_SET(0, 0)});
    pf_entity torch = pf_entity_spawn(
        game, &(pf_entity_desc){.class_name = "lamp", .parent = self, .position = {8, -7}});
    pf_entity_set_sheet(game, torch, cave_sheet(game));
    pf_entity_play(game, torch, "torch");
    miner *me = pf_entity_data(game, self, "miner");
    me->glow = pf_light_create(game, &(pf_light_desc){.entity = self,
                                                      .radius = PF_SET(170),
                                                      .color = PF_SET(PF_RGB(0xffd09c)),
                                                      .depth = PF_SET(32)});
}

static void throw_chips(pf_game *game, pf_vec2 at, int count, pf_color color)
{
    pf_particles_burst(game, &(pf_particles_desc){.position = at,
                                                  .area = {8, 8},
                                                  .count = count,
                                                  .gravity = {0, 160},
                                                  .color = PF_SET(color)});
}

/* Emptying the wall's cell is all it takes: the walls and floors around it, what the miner bumps
 * into, and the shadows all follow. */
static void dig(pf_game *game, miner *me, pf_vec2 at)
{
    bool bedrock =
        fmin(at.x, at.y) < CELL || at.x >= (COLUMNS - 1) * CELL || at.y >= (ROWS - 1) * CELL;
    me->effort = !bedrock && pf_query_wall_at(game, at) ? me->effort + 1 : 0;
    if (me->effort % 6 == 3)
        throw_chips(game, at, 4, PF_RGB(0xc7a182));
    if (me->effort < DIG_TICKS)
        return;
    bool gold = pf_stage_tile(game, "ore", at).id == ORE;
    pf_stage_set_tile(game, "walls", at, (pf_tile){0});
    pf_stage_set_tile(game, "ore", at, (pf_tile){0});
    throw_chips(game, at, 24, PF_RGB(gold ? 0xffe060 : 0x968eab));
    pf_camera_shake(game, 0, 2, 0.12);
    me->gold += gold;
    me->effort = 0;
}

static void miner_tick(pf_game *game, pf_entity self)
{
    miner *me = pf_entity_data(game, self, "miner");
    pf_vec2 way = pf_action_vector(game, LEFT, RIGHT, UP, DOWN);
    pf_vec2 at = pf_entity_position(game, self);
    pf_body_set_velocity(game, self, (pf_vec2){way.x * 80, way.y * 80});
    pf_entity_face(game, self, way.x);
    pf_entity_play(game, self, way.x != 0 || way.y != 0 ? "run" : "idle");
    if (way.x != 0)
        pf_entity_set_position(game, pf_entity_first_child(game, self),
                               (pf_vec2){at.x + copysign(8, way.x), at.y - 7});
    dig(game, me, (pf_vec2){at.x + way.x * 8, at.y + way.y * 8});
    if (pf_game_ticks(game) % 6 == 0)
        pf_light_set_brightness(game, me->glow, pf_random_range(game, 1.05, 1.15));
}

static bool init(pf_game *game)
{
    pf_stage_set_ambient(game, PF_RGB(0x34345c));
    pf_camera_set_bounds(game, 0, (pf_rect){0, 0, COLUMNS * CELL, ROWS * CELL});
    pf_vec2 start = cave_generate(game);
    return pf_entity_spawn(game, &(pf_entity_desc){.class_name = "miner", .position = start}).id;
}

static void draw(const pf_game *game, pf_canvas *screen)
{
    const miner *me = pf_entity_const_data(game, pf_entity_first(game, "miner"), "miner");
    pf_text_set_style(screen, &(pf_text_style_desc){.shadow = PF_RGB(0x1d1828)});
    pf_draw_text(screen, (pf_vec2){8, 6}, PF_RGB(0xffc23c), "Gold: %d", me->gold);
    pf_draw_text(screen, (pf_vec2){8, 252}, PF_RGB(0x968eab), "Walk into a wall to dig");
}

int main(int argc, char **argv)
{
    pf_game *game = pf_game_create(
        &(pf_game_desc){.title = "Dungeon", .assets = ASSETS, .argc = argc, .argv = argv});
    pf_action_bind(game, LEFT, "key:left key:a pad:left pad:left_stick_left");
    pf_action_bind(game, RIGHT, "key:right key:d pad:right pad:left_stick_right");
    pf_action_bind(game, UP, "key:up key:w pad:up pad:left_stick_up");
    pf_action_bind(game, DOWN, "key:down key:s pad:down pad:left_stick_down");
    pf_class_register(game, &(pf_class_desc){.name = "lamp"});
    pf_class_register(game, &(pf_class_desc){.name = "miner",
                                             .data_size = sizeof(miner),
                                             .spawn = miner_spawn,
                                             .tick = miner_tick});
    pf_state_register(game, &(pf_state_desc){.name = "dungeon", .init = init, .draw = draw});
    return pf_game_run(game);
}
