/* Sixteen lights, each on a body that bounces about the screen and shades the others. */
#include "suite.h"
#include "dice.h"
#include "timing.h"

#include <playfield/playfield.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 480,
    HEIGHT = 270,
    TILE = 16,
    COLUMNS = WIDTH / TILE,
    ROWS = (HEIGHT + TILE - 1) / TILE,
    LIGHTS = 16,
    RADIUS = 128,
    WARM_FRAMES = 30,
    FRAMES = 600
};

typedef struct hall {
    const char *name;
    double pillars; /* the share of the cells */
    double spread;
    double speed;
} hall;

static const hall halls[] = {{"pillars", 0.1, 360, 120},
                             {"open", 0, 360, 120},
                             {"cones", 0.1, 90, 120},
                             {"still", 0.1, 360, 0}};

/* A floor tile and a wall tile, of noise. */
static const pf_tileset *make_tiles(pf_context *context, dice *luck)
{
    pf_color colors[2 * TILE * TILE];
    for (int i = 0; i < COUNT(colors); i++)
        colors[i] = PF_RGB(0x404040 | dice_below(luck, 1 << 24));
    const pf_image *image = pf_image_create(
        context, &(pf_image_desc){.width = TILE, .height = 2 * TILE, .colors = colors});
    const pf_tileset *tiles = pf_tileset_create(
        context, &(pf_tileset_desc){.image = image, .tile_width = TILE, .tile_height = TILE});
    pf_image_release(image);
    return tiles;
}

static void add_light(pf_game *game, const hall *kind, pf_tile tile, dice *luck)
{
    pf_vec2 at;
    do {
        at.x = (dice_below(luck, COLUMNS) + 0.5) * TILE;
        at.y = (dice_below(luck, ROWS) + 0.5) * TILE;
    } while (pf_query_wall_at(game, at));
    double angle = dice_between(luck, 0, 360);
    pf_entity bearer =
        pf_entity_spawn(game, &(pf_entity_desc){.class_name = "bearer", .position = at});
    pf_entity_set_tile(game, bearer, tile);
    pf_body_add(
        game, bearer,
        &(pf_body_desc){.radius = 5,
                        .velocity = {kind->speed * pf_cos(angle), kind->speed * pf_sin(angle)},
                        .bounce = 1,
                        .casts_shadow = true});
    pf_light_create(game, &(pf_light_desc){.entity = bearer,
                                           .radius = PF_SET(RADIUS),
                                           .color = PF_SET(PF_RGB(dice_below(luck, 1 << 24))),
                                           .direction = angle,
                                           .spread = PF_SET(kind->spread)});
}

static void build(pf_game *game, const hall *kind)
{
    dice luck = {20};
    const pf_tileset *tiles = make_tiles(pf_game_context(game), &luck);
    pf_grid grid = {.cell_width = TILE, .cell_height = TILE};
    pf_class_register(game, &(pf_class_desc){.name = "bearer"});
    pf_stage_add_layer(game, &(pf_stage_layer_desc){.name = "floor", .grid = grid});
    pf_stage_add_layer(game, &(pf_stage_layer_desc){.name = "walls", .grid = grid, .solid = true});
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++) {
            bool wall = row % (ROWS - 1) == 0 || column % (COLUMNS - 1) == 0 ||
                        dice_fraction(&luck) < kind->pillars;
            pf_stage_set_tile(game, wall ? "walls" : "floor", (pf_vec2){column * TILE, row * TILE},
                              (pf_tile){.tileset = tiles, .id = wall});
        }
    pf_stage_set_ambient(game, PF_RGB(0x202020));
    for (int i = 0; i < LIGHTS; i++)
        add_light(game, kind, (pf_tile){.tileset = tiles, .id = 1}, &luck);
    pf_tileset_release(tiles);
}

/* The median, or less than 0 on failure. */
static double milliseconds_of(const hall *kind)
{
    pf_game *game =
        pf_game_create(&(pf_game_desc){.width = WIDTH, .height = HEIGHT, .headless = true});
    if (!game)
        return -1;
    build(game, kind);
    double times[FRAMES];
    bool well = pf_context_error(pf_game_context(game)) == PF_OK;
    for (int frame = -WARM_FRAMES; well && frame < FRAMES; frame++) {
        double start = thread_microseconds();
        well = pf_game_tick(game) && pf_game_render(game, 1);
        times[frame < 0 ? 0 : frame] = (thread_microseconds() - start) / 1000;
    }
    pf_game_destroy(game);
    return well ? percentile(times, FRAMES, 0.5) : -1;
}

int lights_suite(const options *asked, figures *results)
{
    double slowest = -1;
    for (int i = 0; i < COUNT(halls); i++) {
        if (asked->scene && strcmp(asked->scene, halls[i].name) != 0)
            continue;
        double time = milliseconds_of(&halls[i]);
        if (time < 0)
            return EXIT_FAILURE;
        char name[32];
        snprintf(name, sizeof name, "lights.%s", halls[i].name);
        figures_add(results, name, ".ms", time);
        slowest = time > slowest ? time : slowest;
        if (!asked->json)
            printf("%-10s%7.3f ms a frame\n", halls[i].name, time);
    }
    if (slowest < 0) {
        fprintf(stderr, "playfield-bench: there is no scene named %s\n", asked->scene);
        return EXIT_USAGE;
    }
    figures_add(results, "lights", ".frame_ms", slowest);
    return EXIT_SUCCESS;
}
