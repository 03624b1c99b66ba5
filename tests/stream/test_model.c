/* Drives cameras through a random world, against a model that looks at every creature every tick.
 */
#include "land.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAPS = 30,
    IN_A_MAP = 25,
    LISTED = 150,
    CREATURES = MAPS * IN_A_MAP + LISTED,
    MAP_WIDTH = 1040,
    MAP_HEIGHT = 720
};

typedef struct creature {
    pf_vec2 position, size;
    bool exists, alive;
    int meals; /* kept by the engine too */
} creature;

static struct {
    creature creatures[CREATURES];
    pf_entity_desc listed[LISTED + 1];
    char names[CREATURES][8];
    int load, unload, comings_and_goings;
    bool restless;
} model;

static creature *creature_of(const pf_game *game, pf_entity entity)
{
    return &model.creatures[strtol(pf_entity_name(game, entity), NULL, 10)];
}

static void spawn(pf_game *game, pf_entity self)
{
    creature *one = creature_of(game, self);
    assert_true(one->exists && !one->alive);
    assert_at(game, self, one->position.x, one->position.y);
    if (pf_entity_is(game, self, "keeper"))
        assert_int_equal(*(int *)pf_entity_data(game, self, "keeper"), one->meals);
    one->alive = true;
    model.comings_and_goings++;
}

static void tick(pf_game *game, pf_entity self)
{
    creature *one = creature_of(game, self);
    if (!model.restless || (one - model.creatures) % 3 == 0)
        return;
    if (pf_entity_is(game, self, "keeper"))
        one->meals = ++*(int *)pf_entity_data(game, self, "keeper");
    int stride = pf_random_int(game, 0, 400) ? 9 : 3000;
    one->position.x += pf_random_int(game, -stride, stride);
    one->position.y += pf_random_int(game, -stride, stride);
    pf_entity_set_position(game, self, one->position);
    if (!pf_random_int(game, 0, 600))
        pf_entity_destroy(game, self);
}

static void cleanup(pf_game *game, pf_entity self, pf_fate fate)
{
    creature *one = creature_of(game, self);
    one->alive = false;
    one->exists = fate != PF_FATE_DESTROYED;
    model.comings_and_goings++;
}

static const char *add_creature(int index, pf_vec2 position, pf_vec2 size)
{
    model.creatures[index] = (creature){.position = position, .size = size, .exists = true};
    snprintf(model.names[index], sizeof model.names[index], "%d", index);
    return index % 2 ? "keeper" : "plain";
}

/* The maps lie askew, with gaps, on both sides of 0,0. */
static void write_world(uint64_t *seed)
{
    memset(&model, 0, sizeof model);
    char entries[4096] = "";
    for (int map = 0; map < MAPS; map++) {
        int left = map % 6 * (MAP_WIDTH + 37) - 3000;
        int top = map / 6 * MAP_HEIGHT + map % 6 * 91 - 2000;
        char objects[4096] = "";
        for (int i = 0; i < IN_A_MAP; i++) {
            int width = random_int(seed, 0, i ? 60 : 900);
            int height = random_int(seed, 0, 60);
            int x = random_int(seed, 0, MAP_WIDTH - width - 1);
            int y = random_int(seed, 0, MAP_HEIGHT - height - 1);
            int index = map * IN_A_MAP + i;
            size_t at = strlen(objects);
            snprintf(objects + at, sizeof objects - at,
                     "<object id='%d' name='%d' type='%s' x='%d' y='%d' width='%d' height='%d'/>",
                     i + 1, index,
                     add_creature(index, (pf_vec2){left + x, top + y}, (pf_vec2){width, height}), x,
                     y, width, height);
        }
        char path[16];
        snprintf(path, sizeof path, "%d.tmx", map);
        write_map(path, MAP_WIDTH / 16, MAP_HEIGHT / 16, objects);
        size_t at = strlen(entries);
        snprintf(entries + at, sizeof entries - at, "%s{'fileName':'%s','x':%d,'y':%d}",
                 map ? "," : "", path, left, top);
    }
    write_text("all.world", "{'maps':[%s]}", entries);
    for (int i = 0; i < LISTED; i++) {
        int index = MAPS * IN_A_MAP + i;
        pf_vec2 at = {0, random_int(seed, -3000, 3000)};
        at.x = random_int(seed, -4000, 4000);
        model.listed[i] = (pf_entity_desc){.class_name = add_creature(index, at, (pf_vec2){0, 0}),
                                           .name = model.names[index],
                                           .position = at};
    }
}

static bool near_a_camera(const pf_game *game, const creature *one, int padding)
{
    for (int camera = 0; camera < 2; camera++) {
        pf_rect view = pf_camera_rect(game, camera);
        if (view.width && one->position.x < view.x + view.width + padding &&
            one->position.x + one->size.x >= view.x - padding &&
            one->position.y < view.y + view.height + padding &&
            one->position.y + one->size.y >= view.y - padding)
            return true;
    }
    return false;
}

/* All within `padding` must be alive. */
static void check(const pf_game *game, int padding)
{
    int alive = 0;
    for (const creature *one = model.creatures; one < model.creatures + CREATURES; one++) {
        alive += one->alive;
        if (one->alive)
            assert_true(near_a_camera(game, one, model.load + model.unload));
        else
            assert_false(one->exists && near_a_camera(game, one, padding));
    }
    assert_int_equal(pf_entity_count(game, NULL), alive);
}

static void fly(pf_game *game, int camera, double x, double y)
{
    pf_camera_move_to(game, camera, (pf_vec2){x, y}, 0);
    play_ticks(game, 1);
    check(game, 0);
}

static void spiral(pf_game *game, int camera, pf_vec2 middle, int pace)
{
    for (int step = 0; step < 250; step++) {
        double radius = step * pace / 8.0;
        fly(game, camera, middle.x + radius * pf_cos(step * 5),
            middle.y + radius * pf_sin(step * 5));
    }
}

/* Once the camera has been to both ends, going to and fro within the unload padding changes
 * nothing. */
static void wobble(pf_game *game, int camera, pf_vec2 from, uint64_t *seed)
{
    model.restless = false;
    for (int x = 0; x <= 2 * model.unload + 200; x++)
        fly(game, camera,
            from.x + (x < 100   ? 0
                      : x < 200 ? model.unload
                                : x % (model.unload + 1)),
            from.y);
    check(game, model.load);
    int before = model.comings_and_goings;
    int maps = pf_stage_describe(game)->maps;
    for (int step = 0; step < 50; step++) {
        fly(game, camera, from.x + random_int(seed, 0, model.unload), from.y);
        assert_int_equal(pf_stage_describe(game)->maps, maps);
    }
    assert_int_equal(model.comings_and_goings, before);
}

/* Gives the game's hash at the end. */
static uint64_t travel(void **state, uint64_t seed, const char *assets, double min_spare_ms)
{
    pf_game *game = play_begin(
        state, (pf_game_desc){.width = 320, .height = 200, .seed = seed, .assets = assets});
    pf_class_desc kind = {.name = "plain",
                          .data_size = sizeof(int),
                          .spawn = spawn,
                          .tick = tick,
                          .cleanup = cleanup};
    pf_class_register(game, &kind);
    kind.name = "keeper";
    kind.kept_size = sizeof(int);
    pf_class_register(game, &kind);
    model.load = random_int(&seed, 0, 2) * 90;
    model.unload = random_int(&seed, 0, 2) * 50;
    assert_true(pf_stage_load(game, &(pf_stage_desc){.map = "all.world",
                                                     .entities = model.listed,
                                                     .load_padding = PF_SET(model.load),
                                                     .unload_padding = PF_SET(model.unload),
                                                     .polls_per_tick = random_int(&seed, 12, 40),
                                                     .min_spare_ms = PF_SET(min_spare_ms)}));
    check(game, model.load);
    int cameras = random_int(&seed, 1, 2);
    pf_camera_set_viewport(game, cameras - 1, (pf_rect){0, 0, 300, 200});
    for (int camera = 0; camera < cameras; camera++)
        pf_camera_set_bounds(game, camera, (pf_rect){-9000, -9000, 18000, 18000});
    for (int leg = 0; leg < 9; leg++) {
        int camera = random_int(&seed, 0, cameras - 1);
        /* On the corner of a sector, which is where a wobble is most likely to churn. */
        pf_vec2 place = {0, 512 * random_int(&seed, -4, 4)};
        place.x = 512 * random_int(&seed, -6, 6) + 140 + model.load;
        model.restless = true;
        if (leg % 3 == 0)
            spiral(game, camera, place, random_int(&seed, 8, 60));
        else if (leg % 3 == 1)
            wobble(game, camera, place, &seed);
        for (int jump = 0; leg % 3 == 2 && jump < 40; jump++) {
            int x = random_int(&seed, -3500, 3500);
            fly(game, camera, x, random_int(&seed, -2500, 2500));
        }
    }
    assert_true(model.comings_and_goings > 200);
    assert_int_equal(((watched *)*state)->errors, 0);
    uint64_t hash = pf_game_hash(game);
    pf_game_destroy(game);
    return hash;
}

static uint64_t travel_afresh(void **state, uint64_t seed, const char *assets, double min_spare_ms)
{
    write_world(&seed);
    return travel(state, seed, assets, min_spare_ms);
}

static void what_is_alive_agrees_with_the_model(void **state)
{
    for (uint64_t seed = 1; seed <= 8; seed++)
        travel_afresh(state, seed, NULL, 2);
}

static void neither_reading_ahead_nor_a_pack_changes_anything(void **state)
{
    uint64_t hash = travel_afresh(state, 20, NULL, 0);
    assert_int_equal(travel_afresh(state, 20, NULL, 1e6), hash);
    pf_pack_writer *writer =
        pf_pack_begin(((watched *)*state)->context, &(pf_pack_desc){.path = "game.pack"});
    pf_pack_add(writer, "all.world");
    assert_true(pf_pack_finish(writer));
    assert_int_equal(travel_afresh(state, 20, "game.pack", 0), hash);
    assert_int_equal(travel_afresh(state, 20, "game.pack", 1e6), hash);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(what_is_alive_agrees_with_the_model),
        folder_test(neither_reading_ahead_nor_a_pack_changes_anything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
