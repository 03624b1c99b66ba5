/* The ways in which a skilled user would draw a town with a general blitter. All have the scenery,
 * the flips and the tints drawn ahead of time. */
#include "render/town.h"

#include "memory.h"
#include "suite.h"

#include <stdlib.h>
#include <string.h>

enum {
    CHUNK = 64,
    BIN_SHIFT = 5,
    MOST_BINS = (1920 >> BIN_SHIFT) * (1088 >> BIN_SHIFT),
    MOST_MOVED = 256
};

typedef enum short_cut {
    FLATTEN, /* the props are in the plane; tall ones are drawn again over the actors behind them */
    MERGE,   /* only the ground is, and tall props are drawn row by row among the actors */
    RESTORE  /* only the places of the calls that differ from the last frame's are drawn */
} short_cut;

static const struct setup {
    const char *name;
    const blitter *library;
    int piece_side; /* of the plane */
    short_cut method;
    encoding encode;
} setups[] = {
    {"flat chunks, RLE on all", &sdl_blitter, CHUNK, FLATTEN, ENCODE_ALL},
    {"flat plane, RLE", &sdl_blitter, MAP_HEIGHT, FLATTEN, ENCODE_HOLED},
    {"flat plane, RLE on all", &sdl_blitter, MAP_HEIGHT, FLATTEN, ENCODE_ALL},
    {"ground plane, RLE on all", &sdl_blitter, MAP_HEIGHT, MERGE, ENCODE_ALL},
    {"flat chunks, dirty rectangles, RLE on all", &sdl_blitter, CHUNK, RESTORE, ENCODE_ALL},
    {"flat plane, dirty rectangles, RLE", &sdl_blitter, MAP_HEIGHT, RESTORE, ENCODE_HOLED},
    {"flat plane", &pixman_blitter, MAP_HEIGHT, FLATTEN, ENCODE_NONE},
    {"ground plane", &pixman_blitter, MAP_HEIGHT, MERGE, ENCODE_NONE},
    {"flat plane, dirty rectangles", &pixman_blitter, MAP_HEIGHT, RESTORE, ENCODE_NONE},
};

typedef struct peer {
    const town *world;
    const struct setup *setup;
    bitmap frame;
    box screen;
    pf_point camera;
    int last_frame;
    void *target;
    void *pieces[MAP_WIDTH / CHUNK * (MAP_HEIGHT / CHUNK)];
    void *ground_tiles[GROUND_TILES * FLIPS], *prop_tiles[PROP_TILES * FLIPS];
    void *looks[LOOKS], *hud;
    int order[MOST_ACTORS];
    /* For each square of the screen, a bit for each dirty rectangle that touches it. */
    uint64_t bins[MOST_BINS][MOST_MOVED / 64];
} peer;

static inline void draw(const peer *p, void *source, box whole, box clip)
{
    if (touch(whole, clip))
        blit_clipped(p->setup->library, p->target, source, whole, clip);
}

static void draw_plane(const peer *p, box clip)
{
    int side = p->setup->piece_side;
    for (int y = clip.top - (clip.top + p->camera.y) % side; y < clip.bottom; y += side)
        for (int x = clip.left - (clip.left + p->camera.x) % side; x < clip.right; x += side)
            draw(p,
                 p->pieces[(y + p->camera.y) % MAP_HEIGHT / side * (MAP_WIDTH / side) +
                           (x + p->camera.x) % MAP_WIDTH / side],
                 (box){x, y, x + side, y + side}, clip);
}

static void draw_water(const peer *p, int frame)
{
    const town *world = p->world;
    box cells = town_cells_near(world, p->screen, world->ground_tiles, p->camera);
    for (int row = cells.top; row < cells.bottom; row++)
        for (int column = cells.left; column < cells.right; column++) {
            int held = world->ground[town_cell(world, column, row)];
            if (held >= FIRST_WATER * FLIPS && town_ground_now(held, frame) != held)
                draw(p, p->ground_tiles[town_ground_now(held, frame)],
                     town_cell_box(world, column, row, world->ground_tiles, p->camera), p->screen);
        }
}

static void draw_props(const peer *p, box cells, int row, box clip)
{
    const town *world = p->world;
    for (int column = cells.left; column < cells.right; column++) {
        int held = world->props[town_cell(world, column, row)];
        if (held != EMPTY_CELL)
            draw(p, p->prop_tiles[held],
                 town_cell_box(world, column, row, world->prop_tiles, p->camera), clip);
    }
}

/* The actor's place touches `clip`. */
static inline void draw_actor(const peer *p, int actor, box place, box clip)
{
    int number = p->world->actor_looks[actor];
    box seen = overlap(place, clip);
    if (p->world->looks[number].is_rect)
        p->setup->library->fill(
            p->target,
            (pf_rect){seen.left, seen.top, seen.right - seen.left, seen.bottom - seen.top},
            p->world->looks[number].tint);
    else
        blit_clipped(p->setup->library, p->target, p->looks[number], place, clip);
}

static void cover_actor(const peer *p, box place)
{
    box clip = overlap(place, p->screen);
    box cells = town_cells_near(p->world, clip, p->world->prop_tiles, p->camera);
    for (int row = cells.top; row < cells.bottom; row++)
        if (town_row_middle(p->world, row, p->camera) > place.bottom)
            draw_props(p, cells, row, clip);
}

static void paint_whole(void *state, int frame)
{
    peer *p = state;
    const town *world = p->world;
    const sprite_place *places = town_places(world, frame);
    p->camera = camera_at(world->recipe->camera_speed, frame);
    if (!world->recipe->immediate)
        town_sort(world, places, p->order);
    draw_plane(p, p->screen);
    if (world->recipe->varied)
        draw_water(p, frame);
    box cells = town_cells_near(world, p->screen, world->prop_tiles, p->camera);
    int row = p->setup->method == MERGE ? cells.top : cells.bottom;
    for (int i = 0; i < world->recipe->actor_count; i++) {
        box place = town_actor_box(world, places, p->order[i]);
        while (row < cells.bottom && town_row_middle(world, row, p->camera) <= place.bottom)
            draw_props(p, cells, row++, p->screen);
        draw_actor(p, p->order[i], place, p->screen);
        if (world->recipe->isometric && p->setup->method == FLATTEN)
            cover_actor(p, place);
    }
    while (row < cells.bottom)
        draw_props(p, cells, row++, p->screen);
    draw(p, p->hud, (box){0, 0, world->hud.width, world->hud.height}, p->screen);
    p->last_frame = frame;
}

static inline box bins_under(box place)
{
    return (box){place.left >> BIN_SHIFT, place.top >> BIN_SHIFT,
                 ((place.right - 1) >> BIN_SHIFT) + 1, ((place.bottom - 1) >> BIN_SHIFT) + 1};
}

static inline uint64_t *bin_at(peer *p, int x, int y)
{
    return p->bins[y * (p->frame.width >> BIN_SHIFT) + x];
}

static void mark_bins(peer *p, box dirty, int number, bool set)
{
    box bins = bins_under(dirty);
    for (int y = bins.top; y < bins.bottom; y++)
        for (int x = bins.left; x < bins.right; x++)
            bin_at(p, x, y)[number / 64] =
                set ? bin_at(p, x, y)[number / 64] | (uint64_t)1 << number % 64 : 0;
}

static void redraw_actor(peer *p, int actor, box place, const box *dirty, int count)
{
    box bins = bins_under(overlap(place, p->screen));
    for (int word = 0; word * 64 < count; word++) {
        uint64_t near = bin_at(p, bins.left, bins.top)[word] |
                        bin_at(p, bins.right - 1, bins.top)[word] |
                        bin_at(p, bins.left, bins.bottom - 1)[word] |
                        bin_at(p, bins.right - 1, bins.bottom - 1)[word];
        for (; near; near &= near - 1)
            if (touch(place, dirty[word * 64 + __builtin_ctzll(near)]))
                draw_actor(p, actor, place, dirty[word * 64 + __builtin_ctzll(near)]);
    }
}

/* No call is larger than a bin, and none is soft, so drawing one twice does no harm. */
static void paint_changes(void *state, int frame)
{
    peer *p = state;
    const town *world = p->world;
    if (p->last_frame != frame - 1 || frame == 0) {
        paint_whole(p, frame);
        return;
    }
    const sprite_place *old = town_places(world, p->last_frame);
    const sprite_place *places = town_places(world, frame);
    box dirty[MOST_MOVED];
    int count = 0;
    for (int i = 0; i < world->recipe->actor_count && count < MOST_MOVED; i++)
        if (memcmp(&old[i], &places[i], sizeof *old) != 0) {
            box from = town_actor_box(world, old, i);
            box to = town_actor_box(world, places, i);
            box both = overlap(from, to);
            dirty[count] = overlap(p->screen, (box){from.left + to.left - both.left,
                                                    from.top + to.top - both.top,
                                                    from.right + to.right - both.right,
                                                    from.bottom + to.bottom - both.bottom});
            draw_plane(p, dirty[count]);
            mark_bins(p, dirty[count], count, true);
            count++;
        }
    for (int i = 0; i < world->recipe->actor_count; i++)
        redraw_actor(p, i, town_actor_box(world, places, i), dirty, count);
    for (int i = 0; i < count; i++)
        mark_bins(p, dirty[i], i, false);
    p->last_frame = frame;
}

static const pf_pixel *pixels(const void *state, int *pitch)
{
    const peer *p = state;
    *pitch = p->frame.pitch;
    return p->frame.pixels;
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
    p->setup->library->close(p->target);
    close_all(p, p->pieces, COUNT(p->pieces));
    close_all(p, p->ground_tiles, COUNT(p->ground_tiles));
    close_all(p, p->prop_tiles, COUNT(p->prop_tiles));
    close_all(p, p->looks, COUNT(p->looks));
    close_all(p, &p->hud, 1);
    free(p->frame.pixels);
    free(p);
}

static void *open_picture(const peer *p, const picture *art)
{
    const blitter *library = p->setup->library;
    bool straight = art->covers == COVERS_SOFTLY && library->straight_alpha;
    bitmap bits = {straight ? art->straight : art->pixels, art->width, art->height, art->width};
    return bits.pixels ? library->open_source(p->target, bits, art->covers, p->setup->encode)
                       : NULL;
}

static void open_art(peer *p, town *world)
{
    for (int i = 0; i < COUNT(p->ground_tiles); i++)
        p->ground_tiles[i] = open_picture(p, &world->ground_tiles[i]);
    for (int i = 0; i < COUNT(p->prop_tiles); i++)
        p->prop_tiles[i] = open_picture(p, &world->prop_tiles[i]);
    for (int i = 0; i < LOOKS; i++)
        p->looks[i] = open_picture(p, &world->looks[i].tinted);
    p->hud = open_picture(p, &world->hud);
    bitmap plane = town_plane(world, p->setup->method != MERGE);
    int side = p->setup->piece_side;
    void **next = p->pieces;
    for (int y = 0; y < MAP_HEIGHT; y += side)
        for (int x = 0; x < MAP_WIDTH; x += side)
            *next++ = p->setup->library->open_source(
                p->target, (bitmap){&plane.pixels[y * plane.pitch + x], side, side, plane.pitch},
                COVERS_ALL, p->setup->encode);
}

static bool suits(const struct setup *setup, const town_recipe *recipe)
{
    return setup->method == FLATTEN ||
           (setup->method == MERGE ? recipe->isometric : recipe->immediate);
}

int town_peer_count(const void *made)
{
    const town *world = made;
    int count = 0;
    for (int i = 0; i < COUNT(setups); i++)
        count += suits(&setups[i], world->recipe);
    return count;
}

painter town_peer(void *made, int index)
{
    town *world = made;
    const struct setup *setup = setups;
    while (!suits(setup, world->recipe) || index-- > 0)
        setup++;

    peer *p = allocate(sizeof *p);
    size_t frame_size = (size_t)world->width * (size_t)world->height * sizeof(pf_pixel);
    p->world = world;
    p->setup = setup;
    p->frame = (bitmap){allocate_huge(frame_size), world->width, world->height, world->width};
    p->screen = (box){0, 0, world->width, world->height};
    p->last_frame = -1;
    p->target = setup->library->open_target(p->frame);
    open_art(p, world);
    for (int i = 0; i < MOST_ACTORS; i++)
        p->order[i] = i;
    return (painter){.library = setup->library->name,
                     .setup = setup->name,
                     .state = p,
                     .paint = setup->method == RESTORE ? paint_changes : paint_whole,
                     .pixels = pixels,
                     .destroy = destroy,
                     .tolerance = world->recipe->varied ? setup->library->soft_tolerance : 0};
}
