#include "battle.h"

#include <math.h>

enum {
    ENEMY_LAYER = 1,
    SHOT_LAYER = 2,
    ENEMY_SPEED = 40,
    PLAYER_SPEED = 30,
    SHOT_SPEED = 240,
    SHOT_TICKS = 70,
    FLASH_TICKS = 3,
    HEALTH = 150,
    ARRIVED = 24 /* pixels from the player */
};

typedef struct enemy {
    int health, flash_ticks;
    bool hidden_by_wall;
} enemy;

/* The stage's layers keep it alive. */
static pf_tile tile_of(const pf_game *game, int id)
{
    return (pf_tile){.tileset = pf_stage_tile(game, "floor", (pf_vec2){0, 0}).tileset, .id = id};
}

static void enemy_spawn(pf_game *game, pf_entity self)
{
    battle *all = pf_game_data(game);
    enemy *own = pf_entity_data(game, self, "enemy");
    own->health = pf_random_int(game, HEALTH / 2, HEALTH * 3 / 2);
    own->hidden_by_wall =
        !pf_query_line_of_sight(game, pf_entity_position(game, self), all->target);
    pf_entity_set_tile(game, self, tile_of(game, pf_random_int(game, ENEMY_TILE, PLAYER_TILE - 1)));
    pf_body_add(
        game, self,
        &(pf_body_desc){
            .radius = ENEMY_RADIUS, .separation = 1, .layers = ENEMY_LAYER, .mask = ENEMY_LAYER});
    all->enemies++;
}

static void enemy_tick(pf_game *game, pf_entity self)
{
    battle *all = pf_game_data(game);
    enemy *own = pf_entity_data(game, self, "enemy");
    pf_vec2 at = pf_entity_position(game, self);
    pf_vec2 way = pf_flow_direction(
        game, &(pf_flow_desc){.from = at, .to = all->target, .radius = ARENA_COLUMNS * ARENA_TILE});
    pf_body_set_velocity(game, self, (pf_vec2){way.x * ENEMY_SPEED, way.y * ENEMY_SPEED});
    if (own->flash_ticks && !--own->flash_ticks)
        pf_entity_set_flash(game, self, 0);
    if (own->hidden_by_wall && fabs(at.x - all->target.x) + fabs(at.y - all->target.y) < ARRIVED) {
        own->hidden_by_wall = false;
        all->detours++;
    }
}

static void shot_spawn(pf_game *game, pf_entity self)
{
    battle *all = pf_game_data(game);
    double angle = pf_random_range(game, 0, 360);
    pf_entity_set_tile(game, self, tile_of(game, SHOT_TILE));
    pf_body_add(
        game, self,
        &(pf_body_desc){.kind = PF_BODY_SENSOR,
                        .radius = 2,
                        .velocity = {SHOT_SPEED * pf_cos(angle), SHOT_SPEED * pf_sin(angle)},
                        .layers = SHOT_LAYER,
                        .mask = ENEMY_LAYER});
    all->shots++;
    all->fired++;
}

static void shot_tick(pf_game *game, pf_entity self)
{
    int *age = pf_entity_data(game, self, "shot");
    if (++*age > SHOT_TICKS || pf_query_wall_at(game, pf_entity_position(game, self))) {
        pf_entity_destroy(game, self);
        ((battle *)pf_game_data(game))->shots--;
    }
}

/* A shot goes on through those that it hits. */
static void shot_enter(pf_game *game, pf_entity self, pf_entity other)
{
    (void)self;
    if (!pf_entity_alive(game, other))
        return;
    battle *all = pf_game_data(game);
    enemy *victim = pf_entity_data(game, other, "enemy");
    all->hits++;
    victim->flash_ticks = FLASH_TICKS;
    pf_entity_set_flash(game, other, PF_RGBA(255, 255, 255, 90));
    if (--victim->health)
        return;
    pf_particles_burst(
        game, &(pf_particles_desc){.position = pf_entity_position(game, other), .count = 6});
    pf_entity_destroy(game, other);
    all->enemies--;
    all->deaths++;
}

/* It walks round a square in the middle of the arena, and nothing stops it but walls. */
static void player_tick(pf_game *game, pf_entity self)
{
    static const pf_vec2 corners[] = {{936, 536}, {936, 776}, {648, 776}, {648, 536}};
    int *leg = pf_entity_data(game, self, "player");
    pf_flow_desc route = {.from = pf_entity_position(game, self), .to = corners[*leg % 4]};
    pf_vec2 way = pf_flow_direction(game, &route);
    pf_body_set_velocity(game, self, (pf_vec2){way.x * PLAYER_SPEED, way.y * PLAYER_SPEED});
    *leg += pf_flow_cost(game, &route) == 0;
}

static void player_spawn(pf_game *game, pf_entity self)
{
    pf_entity_set_tile(game, self, tile_of(game, PLAYER_TILE));
    pf_entity_set_depth(game, self, 1);
    pf_body_add(game, self,
                &(pf_body_desc){.radius = 6, .layers = PF_NO_LAYERS, .mask = PF_NO_LAYERS});
    pf_camera_follow(game, self, NULL);
}

static pf_vec2 place_out_of_sight(pf_game *game, pf_vec2 target)
{
    for (;;) {
        pf_vec2 at;
        at.x = pf_random_range(game, 0, ARENA_COLUMNS * ARENA_TILE);
        at.y = pf_random_range(game, 0, ARENA_ROWS * ARENA_TILE);
        if (!arena_wall_at(at) && (fabs(at.x - target.x) > 320 || fabs(at.y - target.y) > 220))
            return at;
    }
}

/* Replaces the dead and the spent. */
static pf_answer update(pf_game *game)
{
    battle *all = pf_game_data(game);
    all->target = pf_entity_position(game, all->player);
    for (int i = all->enemies; i < ENEMIES; i++)
        pf_entity_spawn(game, &(pf_entity_desc){.class_name = "enemy",
                                                .position = place_out_of_sight(game, all->target),
                                                .layer = "crowd"});
    /* At first they come a few at a time, so that they do not all end together. */
    for (int i = all->shots; i < SHOTS && i < pf_game_ticks(game) * SHOTS / SHOT_TICKS; i++)
        pf_entity_spawn(game, &(pf_entity_desc){.class_name = "shot", .position = all->target});
    return PF_STAY;
}

pf_game *battle_create(void)
{
    pf_game *game = pf_game_create(&(pf_game_desc){
        .width = 480, .height = 270, .headless = true, .data_size = sizeof(battle)});
    const pf_class_desc classes[] = {
        {.name = "player", .data_size = sizeof(int), .spawn = player_spawn, .tick = player_tick},
        {.name = "enemy",
         .data_size = sizeof(enemy),
         .spawn = enemy_spawn,
         .tick = enemy_tick,
         .permanent = true},
        {.name = "shot",
         .data_size = sizeof(int),
         .spawn = shot_spawn,
         .tick = shot_tick,
         .enter = shot_enter,
         .permanent = true}};
    for (size_t i = 0; i < sizeof classes / sizeof *classes; i++)
        pf_class_register(game, &classes[i]);
    pf_state_register(game, &(pf_state_desc){.name = "battle", .update = update});
    const pf_tileset *tiles = arena_paint(pf_game_context(game));
    arena_build(game, tiles);
    pf_tileset_release(tiles);
    pf_entity player = pf_entity_spawn(
        game, &(pf_entity_desc){.class_name = "player", .position = {648, 536}, .layer = "crowd"});
    if (!game || pf_context_error(pf_game_context(game)) != PF_OK) {
        pf_game_destroy(game);
        return NULL;
    }
    ((battle *)pf_game_data(game))->player = player;
    return game;
}
