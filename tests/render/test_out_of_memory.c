/* Plays one script again and again, with each of its allocations failing in turn. A call that fails
 * is made once more, so if it left things as they were, every frame comes out as usual. */
#include "render/rig.h"

enum {
    SPRITE_COUNT = 70, /* enough for the still ones to rest */
    MOST_FRAMES = 32
};

typedef struct play {
    rig rig;
    pf_sprite sprites[SPRITE_COUNT];
    pf_layer hud;
    int frame_count;
    uint64_t pictures[MOST_FRAMES];
} play;

/* Needs a `play *run`. The call is false, NULL or 0 if it fails. */
#define INSIST(call) assert_true((call) || (ran_out(run) && (call)))

static bool ran_out(const play *run)
{
    return pf_context_error(run->rig.context) == PF_ERROR_MEMORY;
}

static void show_frame(play *run)
{
    const pf_frame *frame;
    INSIST(frame = pf_view_render(run->rig.view));
    assert_in_range(run->frame_count, 0, MOST_FRAMES - 1);
    run->pictures[run->frame_count++] = hash_pixels(frame);
}

static void build_ground(play *run)
{
    rig *with = &run->rig;
    INSIST(with->tileset = make_tileset(with->context));
    INSIST(with->scene = pf_scene_create(with->context, &(pf_scene_desc){.cache_bytes = 4096}));
    INSIST(with->view = pf_view_create(with->scene, &(pf_view_desc){.width = 160, .height = 96}));
    pf_layer_desc desc = {.name = "ground", .grid = {.cell_width = TILE, .cell_height = TILE}};
    INSIST((with->ground = pf_layer_create(with->scene, &desc)).id);
    for (int i = 0; i < 200; i++)
        INSIST(
            pf_layer_set_tile(with->scene, with->ground, i % 40 - 3, i / 40, tile_of(with, i % 3)));
}

static void build_actors(play *run)
{
    rig *with = &run->rig;
    pf_layer_desc desc = {
        .grid = {.cell_width = 20, .cell_height = 20, .orientation = PF_HEXAGONAL, .hex_side = 10},
        .sort = PF_SORT_Y};
    INSIST((with->actors = pf_layer_create(with->scene, &desc)).id);
    INSIST(pf_layer_set_tile(with->scene, with->actors, 2, 2,
                             (pf_tile){with->tileset, WATER, PF_TURN_120}));
    for (int i = 0; i < SPRITE_COUNT; i++) {
        pf_sprite_desc sprite = {.layer = with->actors,
                                 .tile = {with->tileset, i % TILE_COUNT, (unsigned)i % 3},
                                 .position = {i * 37 % 150, i * 11 % 90},
                                 .opacity = PF_SET(0.5)};
        INSIST((run->sprites[i] = pf_sprite_create(with->scene, &sprite)).id);
    }
    desc = (pf_layer_desc){.image = with->tileset->image, .overlay = true};
    INSIST((run->hud = pf_layer_create(with->scene, &desc)).id);
}

static void change_art(play *run)
{
    rig *with = &run->rig;
    pf_scene *scene = with->scene;
    const pf_image *image;
    INSIST(image = make_plain_image(with->context, 9, 9, 0x80123456));
    INSIST(pf_layer_set_image(scene, with->ground, image));
    INSIST(pf_sprite_set_image(scene, run->sprites[1], image));
    pf_image_release(image);
    INSIST(pf_sprite_set_flips(scene, run->sprites[2], PF_FLIP_DIAGONAL));
    INSIST(pf_sprite_set_tile(scene, run->sprites[3], (pf_tile){with->tileset, BRICK, 7}));
    INSIST(pf_sprite_set_layer(scene, run->sprites[4], run->hud));
    INSIST(pf_layer_set_tile(scene, with->ground, 4, 2, (pf_tile){with->tileset, FOAM, 6}));

    pf_palette palette;
    INSIST((palette = pf_palette_create(scene, (pf_color[]){BLUE, WHITE}, 2)).id);
    INSIST(pf_sprite_set_palette(scene, run->sprites[5], palette));
    INSIST((palette = pf_palette_of_image(scene, with->tileset->image)).id);
    INSIST(pf_palette_cycle(scene, palette, GRASS, 2, 100));
}

static void wait_for_art(play *run)
{
    rig *with = &run->rig;
    INSIST(pf_scene_set_budget(with->scene, &(pf_budget_desc){.rows = 5}));
    INSIST(pf_sprite_set_tile(with->scene, run->sprites[6], (pf_tile){with->tileset, WATER, 3}));
    pf_sprite_desc desc = {.layer = with->actors, .tile = {with->tileset, GRASS, 5}};
    INSIST(pf_sprite_create(with->scene, &desc).id);
    for (int tick = 0; tick < 5; tick++)
        INSIST(pf_scene_prepare(with->scene));
    INSIST(pf_scene_set_budget(with->scene, NULL));
}

static void bend_layers(play *run)
{
    rig *with = &run->rig;
    pf_row_desc row = {.scroll = {3, 0}};
    INSIST((row.palette = pf_palette_create(with->scene, (pf_color[]){RED, BLUE}, 2)).id);
    pf_effect_desc desc = {.rows = &row, .row_count = 1, .matrix = {.xx = 0.5, .yy = 0.5}};
    INSIST(pf_layer_set_effect(with->scene, with->ground, &desc));
    show_frame(run);
    desc.columns = (double[]){1, 2};
    desc.column_count = 2;
    INSIST(pf_layer_set_effect(with->scene, with->ground, &desc));
    show_frame(run);
    INSIST(pf_layer_set_effect(with->scene, with->ground, NULL));
}

static void draw_calls(play *run, int count)
{
    rig *with = &run->rig;
    pf_canvas_clear(pf_layer_canvas(with->scene, run->hud));
    for (int i = count; i > 0; i--)
        INSIST(pf_draw_circle(pf_layer_canvas(with->scene, run->hud), (pf_vec2){i * 7, 80}, 4,
                              0x80ff0000));
    pf_sprite_desc sprite = {.layer = run->hud, .tile = {with->tileset, WATER, 5}, .rotation = 30};
    INSIST(pf_draw_sprite(pf_layer_canvas(with->scene, sprite.layer), &sprite));
    INSIST(pf_draw_text(pf_layer_canvas(with->scene, run->hud), (pf_vec2){9, 99}, 0x80ffffff,
                        "%0300d", 7));
}

static void change_view(play *run)
{
    rig *with = &run->rig;
    INSIST(pf_view_show_damage(with->view, true));
    INSIST(pf_view_resize(with->view, 200, 100));
    show_frame(run);
    INSIST(pf_view_show_damage(with->view, false));
    const pf_frame *frame;
    const pf_image *image;
    INSIST(frame = pf_view_render(with->view));
    INSIST(image = pf_frame_to_image(frame));
    pf_image_release(image);
}

static void play_script(play *run, long failing)
{
    *run = (play){0};
    rig *with = &run->rig;
    watch_begin(&with->watch, NULL);
    with->context = with->watch.context;
    with->watch.fail_at = failing;
    build_ground(run);
    show_frame(run);
    build_actors(run);
    show_frame(run);
    for (int i = 0; i < 20; i++)
        INSIST(pf_view_render(with->view));
    change_art(run);
    wait_for_art(run);
    bend_layers(run);
    show_frame(run);
    for (int step = 1; step <= 4; step++) {
        draw_calls(run, step * 5);
        pf_scene_set_time(with->scene, step * 0.06);
        pf_view_set_camera(with->view, (pf_vec2){step * step * 9, step});
        show_frame(run);
    }
    pf_layer_destroy(with->scene, with->actors);
    change_view(run);
    show_frame(run);
    pf_scene_destroy(with->scene);
    pf_tileset_release(with->tileset);
    watch_end(&with->watch);
}

static void any_allocation_may_fail(void **state)
{
    (void)state;
    play usual;
    play_script(&usual, 0);
    assert_string_equal(usual.rig.watch.log, "");
    assert_true(usual.rig.watch.allocations > 100);
    for (long failing = 2; failing <= usual.rig.watch.allocations; failing++) { /* 1: the context */
        play run;
        play_script(&run, failing);
        assert_int_equal(run.rig.watch.errors, 1);
        for (int i = 0; i < usual.frame_count; i++)
            if (run.pictures[i] != usual.pictures[i])
                fail_msg("frame %d is wrong when allocation %ld fails", i, failing);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(any_allocation_may_fail)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
