/* The `affine` scene: a field's one layer, turned and scaled by each row of the frame. */
#include "render/field_planes.h"

#include "memory.h"
#include "render/sheet.h"

#include <math.h>
#include <pixman.h>
#include <stdlib.h>
#include <string.h>

enum {
    ONE = 1 << 16,
    TURN_FRAMES = 720,
    /* Copies of the map's edges around the plane, so that no line needs to wrap. */
    BORDER = 1024
};

/* Where a row's first pixel lies on the map, and what each pixel adds, in 16.16 fixed point. */
typedef struct line {
    int32_t u, v, du, dv;
} line;

/* The eye circles the map's lower middle as it turns. The top row shows the map at 0.4 of its size
 * and the bottom row at 5, or at 4 times those in a frame 4 times as high. */
static void plan_lines(const field *world, int frame, line *lines)
{
    double eye_x = 2048 + 400 * cos(frame * 0.005);
    double eye_y = 1550 + 400 * sin(frame * 0.005);
    double cosine = cos(2 * M_PI * (frame % TURN_FRAMES) / TURN_FRAMES);
    double sine = sin(2 * M_PI * (frame % TURN_FRAMES) / TURN_FRAMES);
    for (int y = 0; y < world->height; y++) {
        double step = ONE * 270.0 / (0.4 * world->height + 4.6 * y);
        double left = -world->width / 2.0;
        double up = y - world->height;
        lines[y] = (line){(int32_t)(ONE * eye_x + (cosine * left - sine * up) * step),
                          (int32_t)(ONE * eye_y + (sine * left + cosine * up) * step),
                          (int32_t)(cosine * step), (int32_t)(sine * step)};
    }
}

static void reference(const void *made, int frame, pf_pixel *pixels)
{
    const field *world = made;
    int side = world->side;
    line *lines = allocate((size_t)world->height * sizeof *lines);
    plan_lines(world, frame, lines);
    for (int y = 0; y < world->height; y++)
        for (int x = 0; x < world->width; x++) {
            int u = (lines[y].u + x * lines[y].du) >> 16 & (MAP_WIDTH - 1);
            int v = (lines[y].v + x * lines[y].dv) >> 16 & (MAP_HEIGHT - 1);
            int tile = world->maps[0][v / side * world->columns + u / side];
            *pixels++ = world->art.tiles[(tile * side + v % side) * side + u % side];
        }
    free(lines);
}

typedef struct game {
    const field *world;
    line *lines;
    pf_row_desc *rows;
    pf_context *context;
    pf_scene *scene;
    pf_layer layer;
    pf_view *view;
    const pf_frame *frame;
} game;

static void paint_game(void *state, int frame)
{
    game *g = state;
    plan_lines(g->world, frame, g->lines);
    for (int y = 0; y < g->world->height; y++) {
        line at = g->lines[y];
        g->rows[y].matrix = (pf_matrix){.xx = (double)at.du / ONE,
                                        .x0 = (at.u - at.du / 2.0) / ONE,
                                        .yx = (double)at.dv / ONE,
                                        .y0 = (at.v - at.dv / 2.0) / ONE};
    }
    pf_layer_set_effect(g->scene, g->layer,
                        &(pf_effect_desc){.rows = g->rows, .row_count = g->world->height});
    g->frame = pf_view_render(g->view);
    if (!g->frame)
        exit(EXIT_FAILURE);
}

static const pf_pixel *game_pixels(const void *state, int *pitch)
{
    const game *g = state;
    *pitch = g->frame->pitch;
    return g->frame->pixels;
}

static void destroy_game(void *state)
{
    game *g = state;
    pf_scene_destroy(g->scene);
    pf_context_destroy(g->context);
    free(g->lines);
    free(g->rows);
    free(g);
}

static painter playfield(const void *made)
{
    const field *world = made;
    game *g = allocate(sizeof *g);
    g->world = world;
    g->lines = allocate((size_t)world->height * sizeof *g->lines);
    g->rows = allocate((size_t)world->height * sizeof *g->rows);
    g->context = required(pf_context_create(NULL));
    g->scene = pf_scene_create(g->context, NULL);
    const pf_tileset *tiles =
        cut_sheet(g->context, world->art.tiles, world->side, world->side, TILE_COUNT, NULL);
    g->layer = field_add_layer(g->scene, world, 0, tiles);
    pf_tileset_release(tiles);
    g->view =
        pf_view_create(g->scene, &(pf_view_desc){.width = world->width, .height = world->height});
    return (painter){
        "Playfield", pf_scene_simd(g->scene), g, paint_game, game_pixels, destroy_game, 0,
        g->scene};
}

/* Each way of repeating has its own loop in pixman. With a border, any of them will do. */
static const struct setup {
    const char *name;
    pixman_repeat_t repeat;
    int border;
} setups[] = {{"a transform a row, from a plane that repeats", PIXMAN_REPEAT_NORMAL, 0},
              {"a transform a row, from a plane with a border", PIXMAN_REPEAT_NONE, BORDER},
              {"a transform a row, from a padded plane with a border", PIXMAN_REPEAT_PAD, BORDER}};

typedef struct peer {
    const field *world;
    line *lines;
    int border;
    pf_pixel *plane, *frame;
    pixman_image_t *source, *target;
} peer;

static void paint_peer(void *state, int frame)
{
    peer *p = state;
    plan_lines(p->world, frame, p->lines);
    for (int y = 0; y < p->world->height; y++) {
        /* pixman takes the middle of a pixel, and then the least step back. */
        line at = p->lines[y];
        pixman_transform_t transform = {
            {{at.du, 0, at.u - ((at.du + 1) >> 1) + 1},
             {at.dv, 0, at.v - ((at.dv + 1) >> 1) + 1 + p->border * ONE},
             {0, 0, ONE}}};
        pixman_image_set_transform(p->source, &transform);
        pixman_image_composite32(PIXMAN_OP_SRC, p->source, NULL, p->target, 0, 0, 0, 0, 0, y,
                                 p->world->width, 1);
    }
}

static const pf_pixel *peer_pixels(const void *state, int *pitch)
{
    const peer *p = state;
    *pitch = p->world->width;
    return p->frame;
}

static void destroy_peer(void *state)
{
    peer *p = state;
    pixman_image_unref(p->source);
    pixman_image_unref(p->target);
    free(p->plane);
    free(p->frame);
    free(p->lines);
    free(p);
}

static int peer_count(const void *made)
{
    (void)made;
    return (int)(sizeof setups / sizeof *setups);
}

/* The eye keeps well away from the map's sides, so only its top and bottom need a border. */
static painter make_peer(void *made, int index)
{
    field *world = made;
    const struct setup *setup = &setups[index];
    bitmap map = field_plane(world, 0);
    int height = map.height + 2 * setup->border;
    peer *p = allocate(sizeof *p);
    *p = (peer){.world = world,
                .lines = allocate((size_t)world->height * sizeof(line)),
                .border = setup->border,
                .plane = allocate_huge((size_t)(map.pitch * height) * sizeof(pf_pixel)),
                .frame = allocate_huge((size_t)(world->width * world->height) * sizeof(pf_pixel))};
    for (ptrdiff_t y = 0; y < height; y++)
        memcpy(p->plane + y * map.pitch,
               map.pixels + (y + map.height - setup->border) % map.height * map.pitch,
               (size_t)map.width * sizeof(pf_pixel));
    /* With these formats pixman samples straight into the frame. */
    p->source = required(pixman_image_create_bits(PIXMAN_a8r8g8b8, map.width, height, p->plane,
                                                  map.pitch * (int)sizeof(pf_pixel)));
    p->target = required(pixman_image_create_bits(PIXMAN_a8r8g8b8, world->width, world->height,
                                                  p->frame, world->width * (int)sizeof(pf_pixel)));
    pixman_image_set_repeat(p->source, setup->repeat);
    pixman_image_set_filter(p->source, PIXMAN_FILTER_NEAREST, NULL, 0);
    return (painter){"pixman", setup->name, p, paint_peer, peer_pixels, destroy_peer, 0, NULL};
}

static const scene_kind affine_kind = {.create = field_create,
                                       .destroy = field_destroy,
                                       .reference = reference,
                                       .playfield = playfield,
                                       .peer_count = peer_count,
                                       .peer = make_peer};

static const field_recipe ground = {
    .layers = {{FILL_SOLID, FIRST_BLOB, 1}}, .tile_side = 16, .layer_count = 1};

const render_scene affine_scene = {"affine", &affine_kind, &ground, false};
