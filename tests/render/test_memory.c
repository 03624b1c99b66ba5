/* What a scene allocates, and what it keeps. */
#include "render/rig.h"

enum {
    LAP = 60 /* frames after which the busy scene repeats itself */
};

static void play_busy_lap(const rig *with, const pf_sprite *sprites, int count, pf_layer hud)
{
    for (int frame = 0; frame < LAP; frame++) {
        double angle = frame * 360.0 / LAP;
        pf_vec2 camera = {150 * pf_cos(angle), 150 * pf_sin(angle)};
        pf_view_set_camera(with->view, camera);
        pf_scene_set_time(with->scene, frame / 60.0);
        for (int i = 0; i < count / 2; i++)
            pf_sprite_set_position(with->scene, sprites[i],
                                   (pf_vec2){i * 3 + frame, i * 7 % HEIGHT});
        pf_sprite_set_rotation(with->scene, sprites[0], angle);
        pf_sprite_set_tile(with->scene, sprites[1], tile_of(with, frame % TILE_COUNT));
        pf_layer_set_tile(with->scene, with->ground, 9, 6, tile_of(with, frame % TILE_COUNT));
        pf_sprite bullet = add_sprite(with, with->actors, FOAM, frame, 50);
        pf_canvas_clear(pf_layer_canvas(with->scene, hud));
        for (int i = frame % 10; i < 20; i++)
            pf_draw_rect(pf_layer_canvas(with->scene, hud), (pf_vec2){i * 6, 4}, (pf_vec2){4, 4},
                         RED);
        render(with);
        pf_sprite_destroy(with->scene, bullet);
    }
}

static void a_busy_scene_stops_allocating_once_it_is_warm(void **state)
{
    rig *with = *state;
    pf_layer hud = pf_layer_create(with->scene, &(pf_layer_desc){.overlay = true});
    pf_layer_set_sort(with->scene, with->actors, PF_SORT_Y);
    pf_palette_cycle(with->scene, pf_palette_of_image(with->scene, with->tileset->image), WATER, 2,
                     50);
    pf_sprite sprites[200];
    for (int i = 0; i < COUNT(sprites); i++)
        sprites[i] = add_sprite(with, with->actors, i % TILE_COUNT, i * 13 % WIDTH, i);
    for (int lap = 0; lap < 2; lap++)
        play_busy_lap(with, sprites, COUNT(sprites), hud);
    long allocations = with->watch.allocations;
    for (int lap = 0; lap < 3; lap++)
        play_busy_lap(with, sprites, COUNT(sprites), hud);
    assert_int_equal(with->watch.allocations, allocations);
    assert_string_equal(with->watch.log, "");
}

static void a_flight_over_a_huge_sparse_layer_takes_no_memory(void **state)
{
    rig *with = *state;
    enum {
        ISLANDS = 200,
        CELLS_APART = 80000
    };
    size_t bytes = with->watch.live_bytes;
    for (int i = 1; i <= ISLANDS; i++)
        pf_layer_set_tile(with->scene, with->ground, i * CELLS_APART, -i * CELLS_APART,
                          tile_of(with, BRICK));
    assert_in_range(with->watch.live_bytes - bytes, 0, ISLANDS * 5000);

    for (int i = 1; i <= ISLANDS; i++) {
        double distance = (double)i * CELLS_APART * TILE;
        for (int before = 400; before >= 0; before -= 100) {
            pf_view_set_camera(with->view, (pf_vec2){distance - before, -distance});
            assert_int_equal(pixel_at(render(with), 0, 0), before ? 0 : RED);
        }
        if (i == 2)
            bytes = with->watch.live_bytes;
    }
    assert_int_equal(with->watch.live_bytes, bytes);
}

static void emptying_cells_that_are_empty_takes_no_memory(void **state)
{
    rig *with = *state;
    long allocations = with->watch.allocations;
    for (int i = 1; i < 100; i++)
        assert_true(pf_layer_set_tile(with->scene, with->ground, i * 100, 0, (pf_tile){0}));
    assert_int_equal(with->watch.allocations, allocations);
}

enum {
    CACHE_BYTES = 1 << 20,
    IMAGE_SIDE = 100
};

/* Each way of showing an image leaves it in place of the last. */
typedef void show_fn(const rig *with, pf_sprite *sprite, const pf_image *image);

static void show_on_sprite(const rig *with, pf_sprite *sprite, const pf_image *image)
{
    pf_sprite_destroy(with->scene, *sprite);
    *sprite =
        pf_sprite_create(with->scene, &(pf_sprite_desc){.layer = with->actors, .image = image});
}

static void show_as_tile_of_sprite(const rig *with, pf_sprite *sprite, const pf_image *image)
{
    const pf_tileset *tileset = pf_tileset_create(
        with->context, &(pf_tileset_desc){.image = image, .tile_width = TILE, .tile_height = TILE});
    pf_sprite_set_tile(with->scene, *sprite, (pf_tile){.tileset = tileset});
    pf_tileset_release(tileset);
}

static void show_on_layer(const rig *with, pf_sprite *sprite, const pf_image *image)
{
    (void)sprite;
    pf_layer_set_image(with->scene, with->actors, image);
}

static void show_by_call(const rig *with, pf_sprite *sprite, const pf_image *image)
{
    (void)sprite;
    pf_canvas_clear(pf_layer_canvas(with->scene, with->actors));
    pf_draw_sprite(pf_layer_canvas(with->scene, with->actors), &(pf_sprite_desc){.image = image});
}

static void show_in_cell(const rig *with, pf_sprite *sprite, const pf_image *image)
{
    (void)sprite;
    const pf_tileset *tileset = pf_tileset_create(
        with->context, &(pf_tileset_desc){.image = image, .tile_width = TILE, .tile_height = TILE});
    pf_layer_set_tile(with->scene, with->actors, 0, 0, (pf_tile){.tileset = tileset});
    pf_tileset_release(tileset);
}

static void assert_images_come_and_go(watched *watch, show_fn *show)
{
    rig with = {.context = watch->context};
    with.scene = pf_scene_create(with.context, &(pf_scene_desc){.cache_bytes = CACHE_BYTES});
    with.actors = pf_layer_create(
        with.scene, &(pf_layer_desc){.grid = {.cell_width = TILE, .cell_height = TILE}});
    with.view = pf_view_create(with.scene, &(pf_view_desc){.width = 32, .height = 32});
    pf_sprite sprite = pf_sprite_create(with.scene, &(pf_sprite_desc){.layer = with.actors});
    size_t image_bytes = sizeof(pf_pixel) * IMAGE_SIDE * IMAGE_SIDE;
    /* The one shown and the one before it may each be there twice: as made, and as prepared. */
    size_t most = watch->live_bytes + CACHE_BYTES + 4 * image_bytes;
    for (pf_color i = 0; i < 200; i++) {
        const pf_image *image = make_plain_image(with.context, IMAGE_SIDE, IMAGE_SIDE, PF_RGB(i));
        show(&with, &sprite, image);
        pf_image_release(image);
        assert_int_equal(pixel_at(render(&with), 0, 0), PF_RGB(i));
        assert_in_range(watch->live_bytes, 0, most);
    }
    pf_scene_destroy(with.scene);
}

static void images_that_come_and_go_stay_within_the_cache(void **state)
{
    assert_images_come_and_go(*state, show_on_sprite);
    assert_images_come_and_go(*state, show_as_tile_of_sprite);
    assert_images_come_and_go(*state, show_on_layer);
    assert_images_come_and_go(*state, show_by_call);
    assert_images_come_and_go(*state, show_in_cell);
}

static void art_that_was_long_in_use_leaves_with_its_sprites(void **state)
{
    rig *with = *state;
    pf_sprite sprites[40];
    size_t bytes = with->watch.live_bytes;
    for (int i = 0; i < COUNT(sprites); i++) {
        const pf_image *image = make_plain_image(with->context, 512, 256, RED);
        sprites[i] =
            pf_sprite_create(with->scene, &(pf_sprite_desc){.layer = with->actors, .image = image});
        pf_image_release(image);
    }
    render(with);
    assert_true(with->watch.live_bytes > bytes + (20 << 20));
    for (int i = 0; i < COUNT(sprites); i++) {
        pf_sprite_destroy(with->scene, sprites[i]);
        for (int frame = 0; frame < 10; frame++)
            render(with);
        size_t in_use = (size_t)(COUNT(sprites) - 1 - i) << 19;
        assert_in_range(with->watch.live_bytes, 0, bytes + in_use + (8 << 20));
    }
}

static void emptied_chunks_are_freed(void **state)
{
    rig *with = *state;
    size_t bytes = with->watch.live_bytes;
    for (int i = 1; i <= 500; i++) {
        pf_layer_set_tile(with->scene, with->ground, i * 100, 0, tile_of(with, BRICK));
        pf_layer_set_tile(with->scene, with->ground, i * 100, 1, tile_of(with, FOAM));
    }
    for (int i = 1; i <= 500; i++)
        pf_layer_set_tile(with->scene, with->ground, i * 100, 0, (pf_tile){0});
    for (int i = 1; i <= 500; i++) {
        assert_int_equal(pf_layer_tile(with->scene, with->ground, i * 100, 1).id, FOAM);
        pf_layer_set_tile(with->scene, with->ground, i * 100, 1, (pf_tile){0});
    }
    assert_in_range(with->watch.live_bytes - bytes, 0, 50000); /* the index stays */
    assert_int_equal(count_pixels(render(with), GREEN), WIDTH * HEIGHT);
}

enum {
    ROOM_CELLS = 24,
    ROOM_WIDTH = ROOM_CELLS * TILE
};

/* A layer with a tileset of its own and some sprites, and a strip of that tileset on the ground. */
static pf_layer build_room(const rig *with, int number)
{
    const pf_image *image = make_plain_image(with->context, 128, 128, PF_RGB((pf_color)number));
    const pf_tileset *tileset = pf_tileset_create(
        with->context, &(pf_tileset_desc){.image = image, .tile_width = TILE, .tile_height = TILE});
    pf_layer room = pf_layer_create(
        with->scene, &(pf_layer_desc){.grid = {.cell_width = TILE, .cell_height = TILE},
                                      .offset = {number * ROOM_WIDTH, 0}});
    for (int i = 0; i < ROOM_CELLS * 12; i++)
        pf_layer_set_tile(with->scene, room, i % ROOM_CELLS, i / ROOM_CELLS,
                          (pf_tile){tileset, i % 64, 0});
    for (int i = 0; i < 20; i++)
        pf_sprite_create(with->scene, &(pf_sprite_desc){.layer = room,
                                                        .tile = {tileset, i, PF_FLIP_X},
                                                        .position = {i * 9, 50}});
    pf_layer_set_tile(with->scene, with->ground, number * ROOM_CELLS, 3, (pf_tile){tileset, 0, 0});
    pf_tileset_release(tileset);
    pf_image_release(image);
    return room;
}

static void a_flight_through_rooms_that_come_and_go_keeps_memory_flat(void **state)
{
    rig *with = *state;
    pf_layer rooms[3] = {build_room(with, 0), build_room(with, 1), build_room(with, 2)};
    size_t early_peak = 0;
    for (int number = 0; number < 300; number++) {
        for (int x = 0; x < ROOM_WIDTH; x += 32) {
            pf_view_set_camera(with->view, (pf_vec2){number * ROOM_WIDTH + x, 0});
            assert_int_equal(pixel_at(render(with), 0, 0), PF_RGB((pf_color)number));
            if (number < 20 && with->watch.live_bytes > early_peak)
                early_peak = with->watch.live_bytes;
            assert_in_range(with->watch.live_bytes, 0, early_peak + 10000);
        }
        pf_layer_destroy(with->scene, rooms[number % 3]);
        pf_layer_set_tile(with->scene, with->ground, number * ROOM_CELLS, 3, (pf_tile){0});
        rooms[number % 3] = build_room(with, number + 3);
    }
}

static void a_destroyed_layer_gives_back_its_art(void **state)
{
    rig *with = *state;
    size_t bytes = with->watch.live_bytes;
    pf_layer level = add_panel(with, (pf_layer_desc){0}, (pf_rect){0, 0, 512, 512}, RED);
    render(with);
    pf_layer_destroy(with->scene, level);
    render(with);
    assert_in_range(with->watch.live_bytes, 0, bytes + 10000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(a_busy_scene_stops_allocating_once_it_is_warm),
        rig_test(a_flight_over_a_huge_sparse_layer_takes_no_memory),
        rig_test(emptying_cells_that_are_empty_takes_no_memory),
        watched_test(images_that_come_and_go_stay_within_the_cache),
        rig_test(art_that_was_long_in_use_leaves_with_its_sprites),
        rig_test(emptied_chunks_are_freed),
        rig_test(a_flight_through_rooms_that_come_and_go_keeps_memory_flat),
        rig_test(a_destroyed_layer_gives_back_its_art),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
