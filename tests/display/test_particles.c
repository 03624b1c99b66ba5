/* Particles on the screen. */
#include "viewer.h"

#include "game/game.h"

#include <string.h>

#define EXACT .vary = PF_SET(0), .spread = PF_SET(0)
#define STILL .speed = PF_SET(0), .vary = PF_SET(0)

static void a_square_moves_between_ticks_and_redraws_only_its_places(void **state)
{
    viewer *with = *state;
    see_after(with, 1);
    assert_true(pf_particles_burst(with->game, &(pf_particles_desc){.position = {20, 30},
                                                                    .count = 1,
                                                                    .speed = PF_SET(600),
                                                                    .life = 0.1,
                                                                    .size = PF_SET(3),
                                                                    .color = PF_SET(RED),
                                                                    .end_color = PF_SET(RED),
                                                                    EXACT}));
    see(with, 0.5);
    assert_rect(find_color(with, RED), 19, 29, 3, 3);
    assert_in_range(see_after(with, 1), 18, 100);
    assert_rect(find_color(with, RED), 29, 29, 3, 3);
    see(with, 0.3);
    assert_rect(find_color(with, RED), 22, 29, 3, 3);
    assert_int_equal(see(with, 0.3), 0);
    see_after(with, 5);
    assert_int_equal(count_color(with, BLACK), WIDTH * HEIGHT);
}

static void color_and_size_follow_the_life(void **state)
{
    viewer *with = *state;
    assert_true(pf_stage_load(with->game, &(pf_stage_desc){.particle_removal_ticks = 50}));
    pf_particles_desc desc = {.position = {20, 30}, .count = 1, .life = 1, STILL};
    pf_particles_burst(with->game, &desc);
    desc.position.x = 60;
    desc.color.value = RED;
    desc.end_color.value = BLUE;
    desc.end_size.value = 22;
    pf_particles_burst(with->game, &desc);
    see(with, 1);
    assert_rect(find_color(with, WHITE), 19, 29, 2, 2);
    assert_rect(find_color(with, RED), 59, 29, 2, 2);
    see_after(with, 30);
    assert_rect(find_color(with, PF_RGB(0x808080)), 19, 29, 2, 2);
    assert_rect(find_color(with, PF_RGB(0x800080)), 54, 24, 12, 12);
    see_after(with, 30); /* they are hidden, though not yet deleted */
    assert_int_equal(count_color(with, BLACK), WIDTH * HEIGHT);
}

static void tiles_are_scaled_blended_and_kept_alive(void **state)
{
    viewer *with = *state;
    add_tile_entity(with, "thing", RED_TILE, 40, 40);
    pf_particles_desc desc = {.position = {40, 40},
                              .count = 1,
                              .tile = {with->tiles, GREEN_TILE, 0},
                              .blend = PF_BLEND_ADD,
                              STILL};
    pf_particles_burst(with->game, &desc);
    const pf_tileset *own = pf_tileset_load(with->watch->context, "tiles.tsx");
    desc = (pf_particles_desc){
        .position = {100, 40}, .count = 1, .tile.tileset = own, .size = PF_SET(10), STILL};
    pf_particles_burst(with->game, &desc);
    pf_tileset_release(own);
    pfi_art_sweep(pfi_game_stage(with->game));
    see(with, 1);
    assert_rect(find_color(with, GREEN), 36, 36, TILE, TILE);
    assert_rect(find_color(with, PF_RGB(0xffff00)), 40, 40, 4, 4);
    assert_rect(find_color(with, sheet_color(0, 3)), 100, 40, 5, 5);
}

static void they_lie_in_their_layer_and_at_their_depth(void **state)
{
    viewer *with = *state;
    assert_true(pf_stage_add_layer(with->game, &(pf_stage_layer_desc){.name = "under"}));
    const pf_particles_desc descs[] = {
        {.position = {14, 14},
         .count = 1,
         .color = PF_SET(GREEN),
         .size = PF_SET(10),
         .layer = "under"},
        {.position = {34, 14}, .count = 1, .color = PF_SET(BLUE), .size = PF_SET(10), .depth = -1},
        {.position = {54, 14}, .count = 1, .color = PF_SET(WHITE), .size = PF_SET(10)}};
    for (int i = 0; i < COUNT(descs); i++) {
        assert_true(pf_particles_burst(with->game, &descs[i]));
        add_tile_entity(with, "thing", RED_TILE, 10 + 20 * i, 10);
    }
    see(with, 1);
    assert_int_equal(count_color(with, GREEN), 100 - TILE * TILE);
    assert_int_equal(count_color(with, BLUE), 100 - TILE * TILE);
    assert_int_equal(count_color(with, WHITE), 100);
}

static void the_picture_does_not_depend_on_the_frames_before(void **state)
{
    viewer *with = *state;
    static pf_pixel first[HEIGHT][WIDTH];
    pf_emitter_create(with->game, &(pf_particles_desc){.position = {150, 50},
                                                       .rate = 300,
                                                       .speed = PF_SET(120),
                                                       .gravity = {-200, 0},
                                                       .life = 1,
                                                       .size = PF_SET(9),
                                                       .color = PF_SET(RED),
                                                       .end_color = PF_SET(0x400000ff)});
    pf_snapshot *snapshot = pf_game_snapshot(with->game);
    see_after(with, 100);
    memcpy(first, with->glass, sizeof first);
    assert_true(count_color(with, BLACK) < WIDTH * HEIGHT * 3 / 4);
    assert_true(pf_game_restore(with->game, snapshot));
    pf_particles_burst(with->game, &(pf_particles_desc){.count = 900, .position = {50, 50}});
    see_after(with, 3);
    assert_true(pf_game_restore(with->game, snapshot));
    for (int tick = 0; tick < 100; tick++)
        see_after(with, 1);
    assert_memory_equal(first, with->glass, sizeof first);

    see_after(with, 100);
    long allocations = with->watch->allocations;
    for (int tick = 0; tick < 60; tick++)
        see_after(with, 1);
    assert_int_equal(with->watch->allocations, allocations);
}

static void under_a_pause_they_stand_still(void **state)
{
    viewer *with = *state;
    pf_state_register(with->game, &(pf_state_desc){.name = "play"});
    pf_state_register(with->game, &(pf_state_desc){.name = "pause", .draws_below = true});
    pf_particles_burst(with->game, &(pf_particles_desc){.count = 50, .position = {50, 50}});
    see_after(with, 5);
    pf_state_push(with->game, "pause", NULL);
    see_after(with, 2);
    assert_true(count_color(with, BLACK) < WIDTH * HEIGHT - 50);
    assert_int_equal(see_after(with, 60) + see(with, 0.1), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        viewer_test(a_square_moves_between_ticks_and_redraws_only_its_places),
        viewer_test(color_and_size_follow_the_life),
        viewer_test(tiles_are_scaled_blended_and_kept_alive),
        viewer_test(they_lie_in_their_layer_and_at_their_depth),
        viewer_test(the_picture_does_not_depend_on_the_frames_before),
        viewer_test(under_a_pause_they_stand_still),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
