/* Cameras that follow an entity. */
#include "display/viewer.h"
#include "game/game.h"

static pf_vec2 velocity;

static void run(pf_game *game, pf_entity self)
{
    pf_vec2 at = pf_entity_position(game, self);
    pf_entity_set_position(game, self, (pf_vec2){at.x + velocity.x, at.y + velocity.y});
}

static pf_entity add_runner(const viewer *with, double x, double y)
{
    static const pf_class_desc runner = {.name = "runner", .tick = run};
    if (!pfi_classes_find(&with->game->classes, runner.name))
        pf_class_register(with->game, &runner);
    velocity = (pf_vec2){0, 0};
    return add_tile_entity(with, runner.name, RED_TILE, x, y);
}

static void go(const viewer *with, double x, double y, int ticks)
{
    velocity = (pf_vec2){x, y};
    while (ticks-- > 0)
        pf_game_tick(with->game);
}

/* The top row of the picture, in which each pixel's colour is its x in the world. */
static void draw_ruler(const pf_game *game, pf_canvas *canvas)
{
    pf_rect box = pf_camera_rect(game, 0);
    for (int x = box.x - 50; x < box.x + 50; x++)
        pf_draw_rect(pf_canvas_world(canvas), (pf_vec2){x, box.y}, (pf_vec2){1, 1},
                     PF_RGB(x & 0x7fffff));
}

/* Counts how often a number that is seen in each frame turns round. */
typedef struct trend {
    int last, direction, turns, seen;
} trend;

static void note(trend *of, int value)
{
    int direction = of->seen++ ? (value > of->last) - (value < of->last) : 0;
    of->turns += direction * of->direction < 0;
    of->direction = direction ? direction : of->direction;
    of->last = value;
}

typedef struct motion {
    trend scenery, runner; /* on the screen */
    trend place;           /* of the runner in the scenery */
} motion;

static void film(const viewer *with, motion *seen, int refresh_rate, double seconds)
{
    for (int frame = 0; frame < seconds * refresh_rate; frame++) {
        pf_game_advance(with->game, 1.0 / refresh_rate);
        const pf_frame *shot = pf_game_render(with->game, pfi_loop_fraction(with->game));
        const pf_pixel *row = shot->pixels + HEIGHT / 2 * shot->pitch;
        int x = 0;
        while (x < WIDTH && row[x] != RED)
            x++;
        assert_true(x < WIDTH);
        int scroll = (int)(shot->pixels[0] & 0x7fffff);
        note(&seen->scenery, scroll);
        note(&seen->runner, x);
        note(&seen->place, scroll + x);
    }
}

/* `turns` is how often the runner truly turns on the screen, as the camera falls behind and then
 * catches up or leads. */
static void assert_steady(viewer *with, const pf_follow_desc *desc, double speed, int rate,
                          int turns)
{
    pf_stage_load(with->game, NULL);
    pf_entity runner = add_runner(with, 100000.3, 0);
    pf_camera_follow(with->game, runner, desc);
    go(with, 0, 0, 1);
    motion seen = {0};
    velocity.x = speed;
    film(with, &seen, rate, 2);
    if (seen.scenery.turns || seen.place.turns || seen.runner.turns > turns)
        fail_msg("at %g pixels a tick and %d Hz the scenery turns %d times, and the runner %d",
                 speed, rate, seen.scenery.turns, seen.runner.turns);
    assert_true(seen.scenery.direction * speed > 0);
    velocity.x = 0;
    film(with, &seen, rate, 1);
    assert_int_equal(seen.scenery.turns, 0);
    assert_in_range(seen.runner.turns, 0, turns + 1);
    assert_int_equal(seen.place.last, pfi_round(pf_entity_position(with->game, runner).x));
}

static void a_followed_entity_does_not_jitter_at_any_speed_or_refresh_rate(void **state)
{
    viewer *with = *state;
    static const double speeds[] = {0.11, 0.37, -0.5, 0.93, 1, -1.07, 1.5, 2.718, -4.2, 9.9, 31.4};
    static const int rates[] = {60, 75, 144};
    static const pf_follow_desc smooth = {.look_ahead = PF_SET(0, 0), .dead_zone = PF_SET(0, 0)};
    static const pf_follow_desc rigid = {
        .look_ahead = PF_SET(0, 0), .dead_zone = PF_SET(7, 7), .smoothing = PF_SET(0)};
    pf_state_register(with->game, &(pf_state_desc){.name = "ruler", .draw = draw_ruler});
    for (int i = 0; i < COUNT(speeds) * COUNT(rates); i++) {
        double speed = speeds[i / COUNT(rates)];
        assert_steady(with, NULL, speed, rates[i % COUNT(rates)], 1);
        assert_steady(with, &smooth, speed, rates[i % COUNT(rates)], 0);
        assert_steady(with, &rigid, speed, rates[i % COUNT(rates)], 0);
    }
}

static void run_and_carry_the_camera(pf_game *game, pf_entity self)
{
    run(game, self);
    pf_camera_move_to(game, 0, pf_entity_position(game, self), 0);
}

static void an_entity_that_carries_the_camera_stands_still_on_the_screen(void **state)
{
    viewer *with = *state;
    pf_class_register(with->game,
                      &(pf_class_desc){.name = "carrier", .tick = run_and_carry_the_camera});
    pf_camera_set_viewport(with->game, 0, (pf_rect){0, 0, 99, 77});
    add_tile_entity(with, "carrier", RED_TILE, 0.3, 0.6);
    go(with, 1.37, -0.41, 1);
    for (int frame = 0; frame < 200; frame++) {
        pf_game_advance(with->game, 1.0 / 144);
        see(with, frame < 3 ? 1 : pfi_loop_fraction(with->game));
        assert_rect(find_color(with, RED), 49, 38, TILE, TILE);
    }
}

static pf_vec2 center_of(const viewer *with)
{
    return pf_camera_center(with->game, 0);
}

static void by_default_it_ignores_a_hop_leads_a_run_and_comes_to_rest(void **state)
{
    viewer *with = *state;
    pf_entity runner = add_runner(with, 500, 300);
    pf_camera_follow(with->game, runner, NULL);
    assert_vec2(center_of(with), 500, 300);
    go(with, 0, 0, 1);
    go(with, 1, -4, 4);
    go(with, -1, 4, 4);
    assert_vec2(center_of(with), 500, 300);
    go(with, 1, 0, 100);
    assert_true(pfi_stage_restless(pfi_game_stage(with->game)));
    go(with, 0, 0, 40);
    assert_false(pfi_stage_restless(pfi_game_stage(with->game)));
    assert_vec2(center_of(with), 600 - WIDTH / 32.0 + WIDTH / 10.0, 300);
    assert_rect(pf_camera_rect(with->game, 0), 611 - WIDTH / 2, 300 - HEIGHT / 2, WIDTH, HEIGHT);
}

static void smoothing_never_loses_the_entity(void **state)
{
    viewer *with = *state;
    pf_entity runner = add_runner(with, 0, 0);
    pf_camera_follow(with->game, runner, &(pf_follow_desc){.smoothing = PF_SET(5)});
    for (int tick = 0; tick < 60; tick++) {
        go(with, -9 * tick, 7 * tick, 1);
        see(with, 0.4);
        assert_int_equal(count_color(with, RED), TILE * TILE);
    }
    pf_camera_follow(with->game, runner, NULL);
    pf_camera_set_zoom(with->game, 0, 4, 0);
    go(with, 0, 0.5, 100);
    see(with, 1);
    assert_true(count_color(with, RED) > 0);
}

static void it_cuts_to_a_far_teleport_and_glides_to_anything_else(void **state)
{
    viewer *with = *state;
    pf_entity runner = add_runner(with, 0, 0);
    pf_camera_follow(with->game, runner, NULL);
    pf_entity_teleport(with->game, runner, (pf_vec2){10, 0}); /* still setting up */
    go(with, 0, 0, 1);
    assert_vec2(center_of(with), 10, 0);
    pf_entity_teleport(with->game, runner, (pf_vec2){60, 0});
    go(with, 0, 0, 1);
    assert_in_range((int)center_of(with).x, 11, 30);
    pf_entity_teleport(with->game, runner, (pf_vec2){9000, 0});
    go(with, 0, 0, 1);
    see(with, 0);
    assert_rect(find_color(with, RED), WIDTH / 2, HEIGHT / 2, TILE, TILE);
    pf_entity other = add_tile_entity(with, "thing", GREEN_TILE, 8000, 0);
    pf_camera_follow(with->game, other, NULL);
    go(with, 0, 0, 1);
    assert_in_range((int)center_of(with).x, 8800, 8999);
    pf_entity_destroy(with->game, other);
    pf_vec2 left_at = center_of(with);
    go(with, 0, 0, 9);
    assert_vec2(center_of(with), left_at.x, left_at.y);
    pf_camera_follow(with->game, runner, &(pf_follow_desc){.jump = true, .offset = {3, -4}});
    assert_vec2(center_of(with), 9003, -4);
    assert_int_equal(with->watch->errors, 0);
}

static const pf_map *room(viewer *with, int width, int height)
{
    write_text("room.tmx",
               "<map orientation='orthogonal' width='%d' height='%d' tilewidth='2' tileheight='2'>"
               "<objectgroup name='things'/></map>",
               width / 2, height / 2);
    return pf_map_load(with->watch->context, "room.tmx");
}

static void it_stays_within_the_map_and_centres_a_small_one(void **state)
{
    viewer *with = *state;
    pf_map_release(room(with, 400, 50));
    pf_stage_load(with->game, &(pf_stage_desc){.map = "room.tmx"});
    assert_rect(pf_camera_rect(with->game, 0), 0, 0, WIDTH, HEIGHT);
    pf_camera_follow(with->game, add_runner(with, 10, 10), NULL);
    assert_rect(pf_camera_rect(with->game, 0), 0, -23, WIDTH, HEIGHT);
    go(with, 1.37, 0, 280);
    assert_rect(pf_camera_rect(with->game, 0), 400 - WIDTH, -23, WIDTH, HEIGHT);
    pf_camera_set_zoom(with->game, 0, 2, 0);
    go(with, 0, 0, 60);
    assert_rect(pf_camera_rect(with->game, 0), 400 - WIDTH / 2, 0, WIDTH / 2, HEIGHT / 2);
}

static void it_slides_from_room_to_room(void **state)
{
    viewer *with = *state;
    pf_map_release(room(with, WIDTH, HEIGHT));
    write_text(
        "house.world",
        "{'maps':[{'fileName':'room.tmx','x':0,'y':0},{'fileName':'./room.tmx','x':%d,'y':0},"
        "{'fileName':'././room.tmx','x':50000,'y':0}]}",
        WIDTH);
    pf_stage_load(with->game, &(pf_stage_desc){.map = "house.world"});
    pf_camera_follow(with->game, add_runner(with, WIDTH - 10, 5), &(pf_follow_desc){.rooms = true});
    go(with, 1, 0, 9);
    assert_rect(pf_camera_rect(with->game, 0), 0, 0, WIDTH, HEIGHT);
    assert_false(pf_camera_sliding(with->game, 0));
    for (int tick = 1, x = 0; tick <= 30; tick++) {
        go(with, tick == 1, 0, 1);
        assert_int_equal(pf_camera_sliding(with->game, 0), tick < 30);
        assert_in_range(pf_camera_rect(with->game, 0).x - x, 0, 9);
        x = pf_camera_rect(with->game, 0).x;
    }
    assert_rect(pf_camera_rect(with->game, 0), WIDTH, 0, WIDTH, HEIGHT);
    go(with, 0, -5, 20); /* out of every room */
    assert_rect(pf_camera_rect(with->game, 0), WIDTH, 0, WIDTH, HEIGHT);

    /* A room that streams in only once the camera has come. */
    pf_entity_teleport(with->game, pf_entity_first(with->game, NULL), (pf_vec2){50003, 4});
    go(with, 0, 0, 2);
    assert_rect(pf_camera_rect(with->game, 0), 50000, 0, WIDTH, HEIGHT);
    assert_false(pf_camera_sliding(with->game, 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        viewer_test(a_followed_entity_does_not_jitter_at_any_speed_or_refresh_rate),
        viewer_test(an_entity_that_carries_the_camera_stands_still_on_the_screen),
        viewer_test(by_default_it_ignores_a_hop_leads_a_run_and_comes_to_rest),
        viewer_test(smoothing_never_loses_the_entity),
        viewer_test(it_cuts_to_a_far_teleport_and_glides_to_anything_else),
        viewer_test(it_stays_within_the_map_and_centres_a_small_one),
        viewer_test(it_slides_from_room_to_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
