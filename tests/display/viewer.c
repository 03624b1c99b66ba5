#include "display/viewer.h"

#include "game/game.h"

#include <string.h>

static const pf_tileset *make_tiles(pf_context *context)
{
    static const pf_color colors[] = {RED, GREEN, BLUE, WHITE};
    uint8_t indices[4 * TILE * TILE];
    for (int i = 0; i < COUNT(indices); i++)
        indices[i] = (uint8_t)(i / (TILE * TILE));
    const pf_image *image = pf_image_create(context, &(pf_image_desc){.width = TILE,
                                                                      .height = 4 * TILE,
                                                                      .indices = indices,
                                                                      .palette = colors,
                                                                      .palette_size = 4});
    pf_tile_frame frames[] = {{BLUE_TILE, 100}, {WHITE_TILE, 150}};
    const pf_tileset *tiles = pf_tileset_create(
        context,
        &(pf_tileset_desc){.image = image,
                           .tile_width = TILE,
                           .tile_height = TILE,
                           .tile_animations = &(pf_tile_animation_desc){BLUE_TILE, frames, 2},
                           .tile_animation_count = 1});
    pf_image_release(image);
    return tiles;
}

int viewer_setup(void **state)
{
    viewer *with = test_calloc(1, sizeof *with);
    folder_setup(state);
    with->watch = *state;
    pf_context *context = with->watch->context;
    with->tiles = make_tiles(context);
    with->game = pf_game_create(
        &(pf_game_desc){.width = WIDTH, .height = HEIGHT, .headless = true, .context = context});
    *state = with;
    return !with->tiles || !pf_class_register(with->game, &(pf_class_desc){.name = "thing"});
}

int viewer_teardown(void **state)
{
    viewer *with = *state;
    pf_game_destroy(with->game);
    pf_tileset_release(with->tiles);
    *state = with->watch;
    test_free(with);
    return folder_teardown(state);
}

static void slide_glass(viewer *with, pf_point slide)
{
    static pf_pixel old[HEIGHT][WIDTH];
    memcpy(old, with->glass, sizeof old);
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            pf_point from = {x - slide.x, y - slide.y};
            bool inside = from.x >= 0 && from.x < WIDTH && from.y >= 0 && from.y < HEIGHT;
            with->glass[y][x] = inside ? old[from.y][from.x] : 0x12345678;
        }
}

static void assert_glass_is(const viewer *with, const pf_frame *frame)
{
    assert_non_null(frame);
    for (int y = 0; y < HEIGHT; y++) {
        const pf_pixel *row = frame->pixels + y * frame->pitch;
        if (memcmp(row, with->glass[y], sizeof with->glass[y]) == 0)
            continue;
        int x = 0;
        while (row[x] == with->glass[y][x])
            x++;
        fail_msg("at %d,%d the glass has %08x, not %08x", x, y, with->glass[y][x], row[x]);
    }
}

int see(viewer *with, double fraction)
{
    const pf_frame *frame = with->frame = pf_game_render(with->game, fraction);
    assert_non_null(frame);
    if (frame->slide.x || frame->slide.y)
        slide_glass(with, frame->slide);
    int area = 0;
    for (int i = 0; i < frame->changed_count; i++) {
        pf_rect rect = frame->changed[i];
        area += rect.width * rect.height;
        for (int y = rect.y; y < rect.y + rect.height; y++)
            memcpy(&with->glass[y][rect.x], frame->pixels + y * frame->pitch + rect.x,
                   (size_t)rect.width * sizeof(pf_pixel));
    }
    assert_glass_is(with, frame);
    return area;
}

int see_after(viewer *with, int ticks)
{
    while (ticks-- > 0)
        assert_true(pf_game_tick(with->game));
    return see(with, 1);
}

pf_rect find_color(const viewer *with, pf_pixel color)
{
    pfi_box box = {0};
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            if (with->glass[y][x] == color)
                box = pfi_box_union(box, (pfi_box){x, y, x + 1, y + 1});
    return pfi_box_to_rect(box);
}

int count_color(const viewer *with, pf_pixel color)
{
    int count = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            count += with->glass[y][x] == color;
    return count;
}

pf_entity add_tile_entity(const viewer *with, const char *class_name, int tile, double x, double y)
{
    pf_entity entity = pf_entity_spawn(
        with->game, &(pf_entity_desc){.class_name = class_name, .position = {x, y}});
    assert_true(pf_entity_set_tile(with->game, entity, (pf_tile){with->tiles, tile, 0}));
    assert_true(pf_entity_set_origin(with->game, entity, (pf_vec2){0, 0}));
    return entity;
}

pfi_look *look_of(const viewer *with, pf_entity entity)
{
    return pfi_look_of(pfi_game_entity(with->game, entity, __func__));
}

void assert_glass_shows(const viewer *with, pf_view *view)
{
    assert_glass_is(with, pf_view_render(view));
}
