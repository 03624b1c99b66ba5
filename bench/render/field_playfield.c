/* Draws a field as a game would: through the public API, with every setting at its default. */
#include "render/field.h"

#include "memory.h"
#include "render/sheet.h"

#include <stdlib.h>
#include <string.h>

typedef struct game {
    const field *world;
    pf_context *context;
    pf_scene *scene;
    pf_view *view;
    pf_sprite *sprites;
    pf_vec2 *positions;
    const pf_frame *frame;
    pf_pixel *copy; /* or NULL */
} game;

pf_layer field_add_layer(pf_scene *scene, const field *world, int index, const pf_tileset *tiles)
{
    double parallax = world->recipe->layers[index].parallax;
    pf_layer layer = pf_layer_create(
        scene, &(pf_layer_desc){.grid = {.cell_width = world->side, .cell_height = world->side},
                                .repeat_x = true,
                                .repeat_y = true,
                                .columns = world->columns,
                                .rows = world->rows,
                                .parallax = PF_SET(parallax, parallax)});
    for (int row = 0; row < world->rows; row++)
        for (int column = 0; column < world->columns; column++) {
            int id = world->maps[index][row * world->columns + column];
            if (id != NO_TILE)
                pf_layer_set_tile(scene, layer, column, row, (pf_tile){tiles, id, 0});
        }
    return layer;
}

static void add_sprites(game *g)
{
    const field *world = g->world;
    const pf_tileset *looks =
        cut_sheet(g->context, world->art.sprites, SPRITE_SIDE, SPRITE_SIDE, SPRITE_LOOKS, NULL);
    pf_layer layer = pf_layer_create(g->scene, NULL);
    size_t count = (size_t)world->recipe->sprite_count;
    g->sprites = allocate(count * sizeof *g->sprites);
    g->positions = allocate(count * sizeof *g->positions);
    for (size_t i = 0; i < count; i++)
        g->sprites[i] = pf_sprite_create(
            g->scene, &(pf_sprite_desc){.layer = layer, .tile = {looks, world->looks[i], 0}});
    pf_tileset_release(looks);
}

static void paint(void *state, int frame)
{
    game *g = state;
    pf_point camera = field_camera(g->world, frame);
    const sprite_place *places = field_places(g->world, frame);
    int count = g->world->recipe->sprite_count;
    for (int i = 0; i < count; i++)
        g->positions[i] = (pf_vec2){camera.x + places[i].x, camera.y + places[i].y};
    pf_sprite_set_positions(g->scene, g->sprites, g->positions, count);
    pf_view_set_camera(g->view, (pf_vec2){camera.x, camera.y});
    g->frame = pf_view_render(g->view);
    /* The library has logged the cause. */
    if (!g->frame)
        exit(EXIT_FAILURE);
    for (ptrdiff_t y = 0; g->copy && y < g->frame->height; y++)
        memcpy(g->copy + y * g->frame->width, g->frame->pixels + y * g->frame->pitch,
               (size_t)g->frame->width * sizeof(pf_pixel));
}

static const pf_pixel *pixels(const void *state, int *pitch)
{
    const game *g = state;
    *pitch = g->copy ? g->frame->width : g->frame->pitch;
    return g->copy ? g->copy : g->frame->pixels;
}

static void destroy(void *state)
{
    game *g = state;
    pf_scene_destroy(g->scene);
    pf_context_destroy(g->context);
    free(g->copy);
    free(g->sprites);
    free(g->positions);
    free(g);
}

painter field_playfield(const void *made)
{
    const field *world = made;
    game *g = allocate(sizeof *g);
    g->world = world;
    if (world->recipe->copied)
        g->copy = allocate_huge((size_t)(world->width * world->height) * sizeof(pf_pixel));
    g->context = required(pf_context_create(NULL));
    g->scene = pf_scene_create(g->context, NULL);
    const pf_tileset *tiles =
        cut_sheet(g->context, world->art.tiles, world->side, world->side, TILE_COUNT, NULL);
    for (int layer = 0; layer < world->recipe->layer_count; layer++) {
        field_add_layer(g->scene, world, layer, tiles);
        if (layer + 1 == world->recipe->layers_behind)
            add_sprites(g);
    }
    pf_tileset_release(tiles);
    g->view =
        pf_view_create(g->scene, &(pf_view_desc){.width = world->width, .height = world->height});
    if (pf_context_error(g->context) != PF_OK)
        exit(EXIT_FAILURE);
    return (painter){"Playfield", pf_scene_simd(g->scene), g, paint, pixels, destroy, 0, g->scene};
}
