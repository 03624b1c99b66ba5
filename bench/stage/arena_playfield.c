#include "arena.h"

#include "memory.h"

#include <playfield/playfield.h>
#include <stdlib.h>

typedef struct tally {
    long enters, leaves; /* each box of a pair hears of the other */
} tally;

typedef struct engine {
    pf_game *game;
    pf_entity *boxes;
} engine;

static void count_enter(pf_game *game, pf_entity self, pf_entity other)
{
    (void)self;
    (void)other;
    ((tally *)pf_game_data(game))->enters++;
}

static void count_leave(pf_game *game, pf_entity self, pf_entity other)
{
    (void)self;
    (void)other;
    ((tally *)pf_game_data(game))->leaves++;
}

static void lay_walls(pf_game *game, const arena *scene)
{
    pf_context *context = pf_game_context(game);
    static const pf_color blank[ARENA_TILE * ARENA_TILE];
    const pf_image *image = pf_image_create(
        context, &(pf_image_desc){.width = ARENA_TILE, .height = ARENA_TILE, .colors = blank});
    pf_tile wall = {.tileset = pf_tileset_create(context, &(pf_tileset_desc){.image = image})};
    pf_stage_add_layer(
        game, &(pf_stage_layer_desc){.name = "walls",
                                     .grid = {.cell_width = ARENA_TILE, .cell_height = ARENA_TILE},
                                     .solid = true});
    for (int y = 0; y < scene->side; y++)
        for (int x = 0; x < scene->side; x++)
            if (scene->walls[y * scene->side + x])
                pf_stage_set_tile(game, "walls", (pf_vec2){x * ARENA_TILE, y * ARENA_TILE}, wall);
    pf_tileset_release(wall.tileset);
    pf_image_release(image);
}

static void tick(void *own)
{
    pf_game_tick(((engine *)own)->game);
}

static arena_box box_at(const void *state, int index)
{
    const engine *own = state;
    pf_vec2 position = pf_entity_position(own->game, own->boxes[index]);
    pf_vec2 velocity = pf_body_velocity(own->game, own->boxes[index]);
    return (arena_box){position.x, position.y, velocity.x, velocity.y};
}

static long meetings(const void *own)
{
    return ((const tally *)pf_game_const_data(((const engine *)own)->game))->enters / 2;
}

static void destroy(void *state)
{
    engine *own = state;
    pf_game_destroy(own->game);
    free(own->boxes);
    free(own);
}

arena_player arena_on_playfield(const arena *scene)
{
    engine *own = allocate(sizeof *own);
    own->boxes = allocate((size_t)scene->box_count * sizeof *own->boxes);
    pf_game *game = own->game = pf_game_create(&(pf_game_desc){
        .headless = true, .tick_rate = ARENA_TICK_RATE, .data_size = sizeof(tally)});
    pf_class_register(
        game, &(pf_class_desc){
                  .name = "box", .enter = count_enter, .leave = count_leave, .permanent = true});
    lay_walls(game, scene);
    for (int i = 0; i < scene->box_count; i++) {
        const arena_box *box = &scene->boxes[i];
        own->boxes[i] = pf_entity_spawn(
            game, &(pf_entity_desc){.class_name = "box", .position = {box->x, box->y}});
        pf_body_add(
            game, own->boxes[i],
            &(pf_body_desc){.box = {-ARENA_BOX / 2.0, -ARENA_BOX / 2.0, ARENA_BOX, ARENA_BOX},
                            .velocity = {box->speed_x, box->speed_y},
                            .bounce = 1});
    }
    if (!game || pf_context_error(pf_game_context(game)) != PF_OK) {
        destroy(own);
        own = NULL;
    }
    return (arena_player){"Playfield", own, tick, box_at, meetings, destroy};
}
