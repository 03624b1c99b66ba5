/* Draws a town as a game would: through the public API, with every setting at its default. */
#include "render/town.h"

#include "memory.h"
#include "render/sheet.h"

#include <stdlib.h>
#include <string.h>

typedef struct game {
    const town *world;
    pf_context *context;
    pf_scene *scene;
    pf_view *view;
    pf_canvas *canvas;
    const pf_tileset *looks[LOOKS];
    pf_sprite sprites[MOST_ACTORS];
    pf_vec2 positions[MOST_ACTORS];
    const pf_frame *frame;
} game;

static const pf_tileset *make_tileset(const game *g, const picture *tiles, int count,
                                      const pf_tile_animation_desc *animation)
{
    size_t area = (size_t)tiles->width * (size_t)tiles->height;
    pf_pixel *sheet = allocate(area * (size_t)count * sizeof *sheet);
    for (size_t i = 0; i < (size_t)count; i++)
        memcpy(sheet + i * area, tiles[i * FLIPS].pixels, area * sizeof *sheet);
    const pf_tileset *tileset =
        cut_sheet(g->context, sheet, tiles->width, tiles->height, count, animation);
    free(sheet);
    return tileset;
}

/* Releases the tileset. */
static pf_layer add_tiles(const game *g, const int16_t *cells, const pf_tileset *tileset,
                          pf_sort sort)
{
    const town *world = g->world;
    bool isometric = world->recipe->isometric;
    pf_layer_desc desc = {.grid = {.cell_width = world->step.x,
                                   .cell_height = world->step.y * (1 + isometric),
                                   .orientation = isometric ? PF_ISOMETRIC : PF_ORTHOGONAL},
                          .repeat_x = true,
                          .repeat_y = true,
                          .columns = isometric ? world->rows : world->columns,
                          .rows = world->rows,
                          .sort = sort};
    pf_layer layer = pf_layer_create(g->scene, &desc);
    for (int row = 0; row < desc.rows; row++)
        for (int column = 0; column < desc.columns; column++) {
            int held = cells[isometric ? town_cell(world, (column - row) >> 1, column + row)
                                       : town_cell(world, column, row)];
            if (held != EMPTY_CELL)
                pf_layer_set_tile(g->scene, layer, column, row,
                                  (pf_tile){tileset, held / FLIPS, (unsigned)held % FLIPS});
        }
    pf_tileset_release(tileset);
    return layer;
}

/* Returns the layer for the actors. */
static pf_layer add_scenery(const game *g)
{
    const town *world = g->world;
    pf_tile_frame waves[GROUND_TILES - FIRST_WATER];
    for (int i = FIRST_WATER; i < GROUND_TILES; i++)
        waves[i - FIRST_WATER] = (pf_tile_frame){i, WATER_MILLISECONDS};
    pf_tile_animation_desc water = {FIRST_WATER, waves, GROUND_TILES - FIRST_WATER};
    add_tiles(g, world->ground, make_tileset(g, world->ground_tiles, GROUND_TILES, &water),
              PF_SORT_DEPTH);
    pf_layer props =
        add_tiles(g, world->props, make_tileset(g, world->prop_tiles, PROP_TILES, NULL),
                  world->recipe->isometric ? PF_SORT_Y : PF_SORT_DEPTH);
    if (!world->recipe->varied)
        return props;
    const pf_image *hud =
        pf_image_create(g->context, &(pf_image_desc){.width = world->hud.width,
                                                     .height = world->hud.height,
                                                     .pixels = world->hud.pixels});
    pf_layer_create(g->scene, &(pf_layer_desc){.image = hud, .overlay = true});
    pf_image_release(hud);
    return pf_layer_create(g->scene, &(pf_layer_desc){.sort = PF_SORT_Y});
}

static void add_actors(game *g, pf_layer layer)
{
    const town *world = g->world;
    for (int i = 0; i < LOOKS; i++)
        g->looks[i] = make_tileset(g, &world->looks[i].plain, 1, NULL);
    g->canvas = pf_layer_canvas(g->scene, layer);
    for (int i = 0; !world->recipe->immediate && i < world->recipe->actor_count; i++) {
        const look *shown = &world->looks[world->actor_looks[i]];
        g->sprites[i] = pf_sprite_create(
            g->scene, &(pf_sprite_desc){.layer = layer,
                                        .tile = {.tileset = g->looks[world->actor_looks[i]]},
                                        .origin = {0, shown->plain.height},
                                        .tint = PF_SET(shown->tint)});
    }
}

static void move_actors(game *g, const sprite_place *places, pf_point camera)
{
    int count = g->world->recipe->actor_count;
    for (int i = 0; i < count; i++) {
        box place = town_actor_box(g->world, places, i);
        g->positions[i] = (pf_vec2){camera.x + place.left, camera.y + place.bottom};
    }
    pf_sprite_set_positions(g->scene, g->sprites, g->positions, count);
}

static void call_actors(const game *g, const sprite_place *places, pf_point camera)
{
    const town *world = g->world;
    pf_canvas_clear(g->canvas);
    for (int i = 0; i < world->recipe->actor_count; i++) {
        const look *shown = &world->looks[world->actor_looks[i]];
        pf_vec2 position = {camera.x + places[i].x, camera.y + places[i].y};
        if (shown->is_rect)
            pf_draw_rect(g->canvas, position, (pf_vec2){shown->plain.width, shown->plain.height},
                         shown->tint);
        else
            pf_draw_tile(g->canvas, position,
                         (pf_tile){.tileset = g->looks[world->actor_looks[i]]});
    }
}

static void paint(void *state, int frame)
{
    game *g = state;
    pf_point camera = camera_at(g->world->recipe->camera_speed, frame);
    if (g->world->recipe->immediate)
        call_actors(g, town_places(g->world, frame), camera);
    else
        move_actors(g, town_places(g->world, frame), camera);
    pf_scene_set_time(g->scene, frame * FRAME_MILLISECONDS / 1000.0);
    pf_view_set_camera(g->view, (pf_vec2){camera.x, camera.y});
    g->frame = pf_view_render(g->view);
    /* The library has logged the cause. */
    if (!g->frame)
        exit(EXIT_FAILURE);
}

static const pf_pixel *pixels(const void *state, int *pitch)
{
    const game *g = state;
    *pitch = g->frame->pitch;
    return g->frame->pixels;
}

static void destroy(void *state)
{
    game *g = state;
    pf_scene_destroy(g->scene);
    for (int i = 0; i < LOOKS; i++)
        pf_tileset_release(g->looks[i]);
    pf_context_destroy(g->context);
    free(g);
}

painter town_playfield(const void *made)
{
    const town *world = made;
    game *g = allocate(sizeof *g);
    g->world = world;
    g->context = required(pf_context_create(NULL));
    g->scene = pf_scene_create(g->context, NULL);
    add_actors(g, add_scenery(g));
    g->view =
        pf_view_create(g->scene, &(pf_view_desc){.width = world->width, .height = world->height});
    if (pf_context_error(g->context) != PF_OK)
        exit(EXIT_FAILURE);
    return (painter){"Playfield", pf_scene_simd(g->scene), g, paint, pixels, destroy, 0, g->scene};
}
