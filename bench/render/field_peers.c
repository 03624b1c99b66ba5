/* The ways in which a skilled user would draw a field with a general blitter. */
#include "render/field_planes.h"

#include "memory.h"
#include "suite.h"

#include <math.h>
#include <stdlib.h>

/* The side of the pieces in which a layer is drawn, as a power of two. */
enum {
    TILES = 0, /* whatever their size */
    CHUNKS = 6,
    PLANES = 12
};

_Static_assert(1 << PLANES == MAP_WIDTH, "a plane is a whole map");

typedef enum short_cut {
    REDRAW,  /* none: every layer is drawn for every frame */
    FLATTEN, /* all layers are drawn ahead into one, and the front ones again over each sprite */
    RESTORE  /* as FLATTEN, but only the places that the sprites have left are drawn */
} short_cut;

static const struct setup {
    const char *name;
    const blitter *library;
    int piece_shift;
    short_cut method;
    encoding encode;
} setups[] = {
    {"tiles, RLE", &sdl_blitter, TILES, REDRAW, ENCODE_HOLED},
    {"tiles, RLE on all", &sdl_blitter, TILES, REDRAW, ENCODE_ALL},
    {"chunks, RLE", &sdl_blitter, CHUNKS, REDRAW, ENCODE_HOLED},
    {"chunks, RLE on all", &sdl_blitter, CHUNKS, REDRAW, ENCODE_ALL},
    {"planes", &sdl_blitter, PLANES, REDRAW, ENCODE_NONE},
    {"planes, RLE", &sdl_blitter, PLANES, REDRAW, ENCODE_HOLED},
    {"planes, RLE on all", &sdl_blitter, PLANES, REDRAW, ENCODE_ALL},
    {"flat chunks, RLE on all", &sdl_blitter, CHUNKS, FLATTEN, ENCODE_ALL},
    {"flat plane, RLE", &sdl_blitter, PLANES, FLATTEN, ENCODE_HOLED},
    {"flat plane, RLE on all", &sdl_blitter, PLANES, FLATTEN, ENCODE_ALL},
    {"flat chunks, dirty rectangles, RLE on all", &sdl_blitter, CHUNKS, RESTORE, ENCODE_ALL},
    {"flat plane, dirty rectangles, RLE", &sdl_blitter, PLANES, RESTORE, ENCODE_HOLED},
    {"tiles", &pixman_blitter, TILES, REDRAW, ENCODE_NONE},
    {"chunks", &pixman_blitter, CHUNKS, REDRAW, ENCODE_NONE},
    {"planes", &pixman_blitter, PLANES, REDRAW, ENCODE_NONE},
    {"flat plane", &pixman_blitter, PLANES, FLATTEN, ENCODE_NONE},
    {"flat plane, dirty rectangles", &pixman_blitter, PLANES, RESTORE, ENCODE_NONE},
};

/* A layer cut into pieces: the map's tiles, or else parts of a plane. */
typedef struct mosaic {
    int shift_x, shift_y;
    const int16_t *map;
    void **pieces; /* NULL where there is nothing to draw */
} mosaic;

typedef struct peer {
    const field *world;
    const struct setup *setup;
    bitmap frame;
    int last_frame;
    void *target;
    void *tiles[TILE_COUNT];
    void *looks[SPRITE_LOOKS];
    mosaic layers[MOST_LAYERS + 1];
} peer;

static inline box sprite_box(sprite_place at)
{
    return (box){at.x, at.y, at.x + SPRITE_SIDE, at.y + SPRITE_SIDE};
}

/* `whole` and `clip` overlap. */
static inline void draw_clipped(const peer *p, void *source, box whole, box clip)
{
    blit_clipped(p->setup->library, p->target, source, whole, clip);
}

static inline void draw_layer(const peer *p, const mosaic *layer, pf_point scroll, box clip)
{
    int width = 1 << layer->shift_x;
    int height = 1 << layer->shift_y;
    int left = clip.left - ((clip.left + scroll.x) & (width - 1));
    int top = clip.top - ((clip.top + scroll.y) & (height - 1));
    for (int y = top; y < clip.bottom; y += height) {
        int row = ((y + scroll.y) & (MAP_HEIGHT - 1)) >> layer->shift_y;
        for (int x = left; x < clip.right; x += width) {
            int at = row * (MAP_WIDTH >> layer->shift_x) +
                     (((x + scroll.x) & (MAP_WIDTH - 1)) >> layer->shift_x);
            void *piece = layer->pieces               ? layer->pieces[at]
                          : layer->map[at] == NO_TILE ? NULL
                                                      : p->tiles[layer->map[at]];
            if (piece)
                draw_clipped(p, piece, (box){x, y, x + width, y + height}, clip);
        }
    }
}

static box screen_of(const peer *p)
{
    return (box){0, 0, p->frame.width, p->frame.height};
}

static void draw_layer_at_sprites(const peer *p, int layer, pf_point scroll, int frame)
{
    const sprite_place *places = field_places(p->world, frame);
    for (int i = 0; i < p->world->recipe->sprite_count; i++)
        draw_layer(p, &p->layers[layer], scroll, overlap(sprite_box(places[i]), screen_of(p)));
}

static void draw_sprites(const peer *p, int frame)
{
    const sprite_place *places = field_places(p->world, frame);
    const uint8_t *looks = p->world->looks;
    int count = p->world->recipe->sprite_count;
    box screen = screen_of(p);
    for (int i = 0; i < count; i++)
        draw_clipped(p, p->looks[looks[i]], sprite_box(places[i]), screen);
}

static void paint_layered(void *state, int frame)
{
    const peer *p = state;
    for (int layer = 0; layer < p->world->recipe->layer_count; layer++) {
        draw_layer(p, &p->layers[layer], field_scroll(p->world, layer, frame), screen_of(p));
        if (layer + 1 == p->world->recipe->layers_behind)
            draw_sprites(p, frame);
    }
}

static void paint_flat(void *state, int frame)
{
    peer *p = state;
    const field_recipe *recipe = p->world->recipe;
    pf_point scroll = field_scroll(p->world, 0, frame);
    if (p->setup->method == RESTORE && p->last_frame >= 0)
        draw_layer_at_sprites(p, ALL_LAYERS, scroll, p->last_frame);
    else
        draw_layer(p, &p->layers[ALL_LAYERS], scroll, screen_of(p));
    draw_sprites(p, frame);
    for (int layer = recipe->layers_behind; layer < recipe->layer_count; layer++)
        draw_layer_at_sprites(p, layer, scroll, frame);
    p->last_frame = frame;
}

static const pf_pixel *pixels(const void *state, int *pitch)
{
    const peer *p = state;
    *pitch = p->frame.pitch;
    return p->frame.pixels;
}

static int piece_count(const mosaic *layer)
{
    return (MAP_WIDTH >> layer->shift_x) * (MAP_HEIGHT >> layer->shift_y);
}

static void close_all(const peer *p, void *const *sources, int count)
{
    for (int i = 0; i < count; i++)
        if (sources[i])
            p->setup->library->close(sources[i]);
}

static void destroy(void *state)
{
    peer *p = state;
    /* SDL is slow to close thousands of sources while their target is open. */
    p->setup->library->close(p->target);
    close_all(p, p->tiles, TILE_COUNT);
    close_all(p, p->looks, SPRITE_LOOKS);
    for (int i = 0; i < COUNT(p->layers); i++)
        if (p->layers[i].pieces) {
            close_all(p, p->layers[i].pieces, piece_count(&p->layers[i]));
            free(p->layers[i].pieces);
        }
    free(p->frame.pixels);
    free(p);
}

static void *open_source(const peer *p, bitmap source, coverage covers)
{
    if (covers == COVERS_NOTHING)
        return NULL;
    return p->setup->library->open_source(p->target, source, covers, p->setup->encode);
}

static void open_art(peer *p, field *world)
{
    for (int id = 0; id < TILE_COUNT; id++) {
        bitmap tile = {&world->art.tiles[id * world->side * world->side], world->side, world->side,
                       world->side};
        p->tiles[id] = open_source(p, tile, id < FIRST_BLOB ? COVERS_ALL : COVERS_PART);
    }
    pf_pixel *sheet =
        p->setup->library->straight_alpha ? world->art.straight_sprites : world->art.sprites;
    for (int id = 0; id < SPRITE_LOOKS; id++) {
        bitmap look = {&sheet[id * SPRITE_PIXELS], SPRITE_SIDE, SPRITE_SIDE, SPRITE_SIDE};
        p->looks[id] =
            open_source(p, look, world->recipe->soft_sprites ? COVERS_SOFTLY : COVERS_PART);
    }
}

static mosaic cut_plane(const peer *p, field *world, int layer)
{
    mosaic cut = {.shift_x = p->setup->piece_shift, .shift_y = p->setup->piece_shift};
    while (1 << cut.shift_y > MAP_HEIGHT)
        cut.shift_y--;
    cut.pieces = allocate((size_t)piece_count(&cut) * sizeof *cut.pieces);
    bitmap plane = field_plane(world, layer);
    pf_rect part = {0, 0, 1 << cut.shift_x, 1 << cut.shift_y};
    void **next = cut.pieces;
    for (part.y = 0; part.y < MAP_HEIGHT; part.y += part.height)
        for (part.x = 0; part.x < MAP_WIDTH; part.x += part.width) {
            bitmap piece = {&plane.pixels[part.y * plane.pitch + part.x], part.width, part.height,
                            plane.pitch};
            *next++ = open_source(p, piece, field_coverage(world, layer, part));
        }
    return cut;
}

static bool suits(const struct setup *setup, const field_recipe *recipe)
{
    if (setup->method == REDRAW)
        return true;
    for (int i = 1; i < recipe->layer_count; i++)
        if (recipe->layers[i].parallax != recipe->layers[0].parallax)
            return false;
    return setup->method == FLATTEN ? recipe->layer_count > 1
                                    : !recipe->camera_speed.x && !recipe->camera_speed.y;
}

int field_peer_count(const void *made)
{
    const field *world = made;
    int count = 0;
    for (int i = 0; i < COUNT(setups); i++)
        count += suits(&setups[i], world->recipe);
    return count;
}

painter field_peer(void *made, int index)
{
    field *world = made;
    const struct setup *setup = setups;
    while (!suits(setup, world->recipe) || index-- > 0)
        setup++;

    peer *p = allocate(sizeof *p);
    size_t frame_size = (size_t)world->width * (size_t)world->height * sizeof(pf_pixel);
    *p = (peer){.world = world,
                .setup = setup,
                .frame = {allocate_huge(frame_size), world->width, world->height, world->width},
                .last_frame = -1};
    p->target = setup->library->open_target(p->frame);
    open_art(p, world);
    int tile_shift = ilogb(world->side);
    bool flat = setup->method != REDRAW;
    for (int layer = 0; layer < world->recipe->layer_count; layer++)
        p->layers[layer] = flat || setup->piece_shift == TILES
                               ? (mosaic){tile_shift, tile_shift, world->maps[layer], NULL}
                               : cut_plane(p, world, layer);
    if (flat)
        p->layers[ALL_LAYERS] = cut_plane(p, world, ALL_LAYERS);
    return (painter){.library = setup->library->name,
                     .setup = setup->name,
                     .state = p,
                     .paint = flat ? paint_flat : paint_layered,
                     .pixels = pixels,
                     .destroy = destroy,
                     .tolerance = world->recipe->soft_sprites ? setup->library->soft_tolerance : 0};
}
