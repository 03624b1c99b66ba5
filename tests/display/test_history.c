/* A frame depends on the game alone: whatever the display has been through, and whichever of its
 * allocations failed, it shows what a new display would. */
#include "display/viewer.h"
#include "game/game.h"

#include <string.h>

enum {
    MAPS = 3
};

typedef struct trial {
    viewer *with;
    pf_game *game;
    uint64_t seed;
    const pf_map *maps[MAPS];
    pf_snapshot *snapshots[3];
} trial;

static int roll(trial *t, int low, int high)
{
    return random_int(&t->seed, low, high);
}

static pf_vec2 somewhere(trial *t)
{
    double x = roll(t, -400, 2400) / 10.0;
    return (pf_vec2){x, roll(t, -300, 1300) / 10.0};
}

static const char *some_layer(trial *t)
{
    const pfi_terrain *terrain = &pfi_game_stage(t->game)->terrain;
    int count = (int)terrain->strata.count;
    return count ? terrain->strata.items[roll(t, 0, count - 1)].name : NULL;
}

static void change_terrain(trial *t)
{
    pfi_terrain *terrain = &pfi_game_stage(t->game)->terrain;
    int number = roll(t, 0, MAPS - 1);
    bool laid = false;
    for (size_t i = 0; i < terrain->plots.count; i++)
        laid |= terrain->plots.items[i].map_number == (uint32_t)number;
    char name[] = {(char)roll(t, 'a', 'c'), 0};
    pf_stage_layer_desc layer = {.name = name, .grid = {.cell_width = TILE, .cell_height = TILE}};
    layer.sort = (pf_sort)roll(t, 0, 1);
    layer.below = some_layer(t);
    if (!roll(t, 0, 2))
        pf_stage_add_layer(t->game, &layer);
    else if (laid)
        pfi_terrain_remove_map(terrain, (uint32_t)number);
    else
        pfi_terrain_add_map(terrain, t->maps[number], (uint32_t)number,
                            (pf_point){number * 40, number * 9}, NULL);
}

static void change_tiles(trial *t)
{
    const char *layer = some_layer(t);
    for (int left = roll(t, 1, 9); left > 0; left--) {
        int id = roll(t, -1, WHITE_TILE);
        pf_stage_set_tile(t->game, layer, somewhere(t),
                          (pf_tile){id < 0 ? NULL : t->with->tiles, id, 0});
    }
}

static void change_entities(trial *t)
{
    pf_entity_desc desc = {.class_name = roll(t, 0, 4) ? "thing" : "ring"};
    desc.position = somewhere(t);
    desc.layer = some_layer(t);
    pf_entity made = pf_entity_spawn(t->game, &desc);
    pfi_look_set_tile(pfi_game_entity(t->game, made, __func__),
                      (pf_tile){t->with->tiles, roll(t, 0, WHITE_TILE), 0});
    for (pf_entity e = pf_entity_first(t->game, NULL); e.id; e = pf_entity_next(t->game, e, NULL)) {
        pfi_look *look = look_of(t->with, e);
        int what = roll(t, 0, 25);
        look->hidden ^= what == 0;
        look->depth += (what == 1) - (what == 2);
        look->scale.x = what == 3 ? roll(t, -9, 9) : look->scale.x;
        look->rotation += what == 4 ? 40 : 0;
        if (what == 5)
            pf_entity_destroy(t->game, e);
        else if (what < 10)
            pf_entity_set_position(t->game, e, somewhere(t));
    }
}

static void change_camera(trial *t)
{
    int camera = roll(t, 0, 3) ? 0 : 1;
    int what = roll(t, 0, 5);
    int width = roll(t, 0, 1) ? roll(t, -20, WIDTH - 30) : 0;
    if (what == 0)
        pf_camera_set_viewport(
            t->game, camera, width ? (pf_rect){30, 7, width, 61} : (pf_rect){0, 0, WIDTH, HEIGHT});
    else if (what == 1)
        pf_camera_set_zoom(t->game, camera, roll(t, 0, 1) ? 1 : roll(t, 5, 30) / 10.0, 0.05);
    else if (what == 2)
        pf_camera_follow(t->game, pf_entity_first(t->game, NULL),
                         &(pf_follow_desc){.camera = camera});
    else
        pf_camera_move_to(t->game, camera, somewhere(t), 0.2);
}

static void change_time(trial *t)
{
    pf_snapshot **snapshot = &t->snapshots[roll(t, 0, COUNT(t->snapshots) - 1)];
    int what = roll(t, 0, 11);
    if (what < 4) {
        pf_snapshot_destroy(*snapshot);
        *snapshot = pf_game_snapshot(t->game);
    } else if (what < 8 && *snapshot) {
        pf_game_restore(t->game, *snapshot);
    } else if (what == 8) {
        pf_stage_load(t->game, NULL);
    } else if (t->game->sim->states.stack.count > 1) {
        pf_state_pop(t->game, &(pf_change_desc){.fade = 0.03});
    } else if (what == 9) {
        pf_state_push(t->game, "over", NULL);
    }
}

static void change_something(trial *t)
{
    static void (*const changes[])(trial *) = {change_terrain, change_tiles, change_entities,
                                               change_camera, change_time};
    for (int left = roll(t, 0, 3); left > 0; left--)
        changes[roll(t, 0, COUNT(changes) - 1)](t);
    if (roll(t, 0, 2))
        assert_true(pf_game_tick(t->game));
}

static void assert_a_new_display_agrees(const trial *t, double fraction)
{
    pfi_display *old = t->game->display;
    t->game->display = NULL;
    const pf_frame *frame = pf_game_render(t->game, fraction);
    for (int y = 0; y < HEIGHT; y++)
        if (memcmp(frame->pixels + y * frame->pitch, t->with->glass[y], WIDTH * sizeof(pf_pixel)) !=
            0)
            fail_msg("row %d differs in tick %d", y, (int)pf_game_ticks(t->game));
    pfi_display_destroy(t->game);
    t->game->display = old;
}

static void draw_ring(const pf_game *game, pf_entity self, pf_canvas *canvas)
{
    (void)game;
    pf_draw_circle_outline(canvas, (pf_vec2){0, 0}, 9, PF_RGB(self.id * 0x357913));
    pf_draw_text(pf_canvas_screen(canvas), (pf_vec2){self.id % 150, 0}, WHITE, "%u", self.id);
}

static void run_trial(viewer *with, uint64_t seed, bool short_of_memory)
{
    trial t = {.with = with, .game = with->game, .seed = seed};
    pf_class_register(t.game, &(pf_class_desc){.name = "ring", .draw = draw_ring});
    pf_state_register(t.game, &(pf_state_desc){.name = "under"});
    pf_state_register(t.game, &(pf_state_desc){.name = "over", .draws_below = true});
    for (int i = 0; i < MAPS; i++) {
        write_text(
            "map.tmx",
            "<map orientation='orthogonal' width='2' height='2' tilewidth='30' "
            "tileheight='30'>" TILES LAYER(
                "%d,2,3,4") "<objectgroup name='O' offsetx='%d'/>"
                            "<imagelayer name='I%d'><image source='tiles.png'/></imagelayer></map>",
            i + 5, i * 7, i % 2);
        t.maps[i] = pf_map_load(with->watch->context, "map.tmx");
    }
    int changed = 0;
    int failures = 0;
    for (int step = 0; step < 1500; step++) {
        change_something(&t);
        double fraction = roll(&t, 0, 4) / 4.0;
        if (short_of_memory) {
            with->watch->fail_at = with->watch->allocations + roll(&t, 1, roll(&t, 1, 40));
            failures += !pf_game_render(t.game, fraction);
            with->watch->fail_at = 0;
            const pf_frame *frame = pf_game_render(t.game, fraction);
            for (int y = 0; y < HEIGHT; y++)
                memcpy(with->glass[y], frame->pixels + y * frame->pitch, sizeof with->glass[y]);
        } else {
            changed += see(with, fraction) > 0;
        }
        assert_a_new_display_agrees(&t, fraction);
    }
    assert_true(short_of_memory ? failures > 50 : changed > 700);
    for (int i = 0; i < MAPS; i++)
        pf_map_release(t.maps[i]);
}

static void no_history_shows(void **state)
{
    run_trial(*state, 1, false);
}

static void no_failed_allocation_shows(void **state)
{
    run_trial(*state, 2, true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        viewer_test(no_history_shows),
        viewer_test(no_failed_allocation_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
