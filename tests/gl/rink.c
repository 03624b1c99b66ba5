#include "gl/rink.h"

#include "platform/sdl/window.h"

enum {
    SIDE = 16
};

static const pf_tileset *make_noise(pf_context *context)
{
    uint64_t seed = 1;
    pf_color colors[4 * SIDE * SIDE];
    for (int i = 0; i < COUNT(colors); i++)
        colors[i] = random_bits(&seed) | (i % 3 ? 0xff000000 : 0);
    const pf_image *image = pf_image_create(
        context, &(pf_image_desc){.width = SIDE, .height = 4 * SIDE, .colors = colors});
    const pf_tileset *tiles = pf_tileset_create(
        context, &(pf_tileset_desc){.image = image, .tile_width = SIDE, .tile_height = SIDE});
    pf_image_release(image);
    return tiles;
}

static pf_game *make_game(pf_context *context, bool headless)
{
    pf_game *game = pf_game_create(&(pf_game_desc){.width = RINK_WIDTH,
                                                   .height = RINK_HEIGHT,
                                                   .scale = 2,
                                                   .pacing = PF_PACING_NONE,
                                                   .headless = headless,
                                                   .context = context});
    const pf_tileset *tiles = make_noise(context);
    pf_stage_add_layer(
        game,
        &(pf_stage_layer_desc){.name = "floor", .grid = {.cell_width = SIDE, .cell_height = SIDE}});
    uint64_t seed = 2;
    for (int y = -10; y < 10; y++)
        for (int x = -10; x < 10; x++)
            assert_true(pf_stage_set_tile(game, "floor", (pf_vec2){x * SIDE, y * SIDE},
                                          (pf_tile){tiles, random_int(&seed, 0, 3), 0}));
    pf_tileset_release(tiles);
    pf_state_register(game, &(pf_state_desc){.name = "rink"});
    return game;
}

void rink_step(const rink *on)
{
    pf_game_freeze(on->game, 60);
    assert_true(pf_game_step(on->game));
    on->game->loop.frozen = 0;
}

rink rink_begin(watched *watch, const char *presenter)
{
    SDL_setenv("PLAYFIELD_PRESENTER", presenter, 1);
    rink on = {watch, make_game(watch->context, false), make_game(watch->context, true)};
    rink_step(&on);
    assert_string_equal(pf_window_describe(pf_game_window(on.game))->presenter, presenter);
    return on;
}

void rink_end(rink *on)
{
    pf_game_destroy(on->game);
    pf_game_destroy(on->twin);
    assert_string_equal(on->watch->log, "");
}

void rink_skate(const rink *on, pf_point by)
{
    pf_vec2 at = pf_camera_center(on->game, 0);
    pf_game *games[] = {on->game, on->twin};
    for (int i = 0; i < COUNT(games); i++) {
        pf_camera_jump_to(games[i], 0, (pf_vec2){at.x + by.x, at.y + by.y});
        assert_true(pf_game_tick(games[i]));
    }
}

void rink_show(const rink *on)
{
    bool unfinished = false;
    assert_true(pfi_panes_show(on->game, 1, &unfinished));
}

pf_window *rink_window(const rink *on, int number)
{
    const pfi_panes *panes = &on->game->loop.panes;
    for (size_t i = 0; i < panes->count; i++)
        if (panes->items[i].number == number)
            return panes->items[i].window;
    return number ? NULL : pf_game_window(on->game);
}

static void await(pf_window *window)
{
    while (window && pfi_window_busy(window))
        pf_clock_sleep(0.001);
}

void assert_like_twin(const rink *on, int number, int tolerance)
{
    await(rink_window(on, number));
    rink_show(on);
    await(rink_window(on, number));
    assert_magnifies(rink_window(on, number), pf_game_render_window(on->twin, number, 1),
                     tolerance);
}
