/* Random edits to a streamed world, against a model of what should be alive and where. */
#include "desk.h"

#include <stdio.h>
#include <string.h>

enum {
    MAPS = 4,
    OBJECTS = 8, /* that a map may have */
    APART = 3000 /* so that only one map is laid at a time */
};

typedef struct object {
    bool exists, gone;
    pf_point saved, now; /* from its map's corner; always in the view from there */
    int data;
} object;

typedef struct model {
    uint64_t seed;
    object objects[MAPS][OBJECTS];
    bool listed[MAPS];
    int saves;
} model;

static const char *name_of(int map, int index)
{
    static char name[32];
    snprintf(name, sizeof name, "m%d_%d", map, index);
    return name;
}

/* In another order each time, so that no place in a file stays the same. */
static void save_map(model *world, int map)
{
    char text[2048], path[32];
    int length = snprintf(text, sizeof text, "<!-- %d -->", world->saves++);
    for (int k = 0, first = random_int(&world->seed, 0, OBJECTS - 1); k < OBJECTS; k++) {
        int i = (first + k) % OBJECTS;
        const object *one = &world->objects[map][i];
        if (one->exists)
            length += snprintf(text + length, sizeof text - (size_t)length,
                               "<object id='%d' name='%s' type='thing' x='%d' y='%d'/>", i + 1,
                               name_of(map, i), one->saved.x, one->saved.y);
    }
    snprintf(path, sizeof path, "m%d.tmx", map);
    write_map(path, 20, 10, text);
}

static void save_world(model *world)
{
    char text[1024] = "";
    int length = 0;
    for (int k = 0, first = random_int(&world->seed, 0, MAPS - 1); k < MAPS; k++) {
        int map = (first + k) % MAPS;
        if (world->listed[map])
            length += snprintf(text + length, sizeof text - (size_t)length,
                               "%s{'fileName':'m%d.tmx','x':%d,'y':0,'width':320,'height':160}",
                               length ? "," : "", map, map * APART);
    }
    write_text("a.world", "{'maps':[%s]}%*s", text, world->saves++, "");
}

static pf_point some_place(model *world, pf_point other)
{
    int x = (other.x + random_int(&world->seed, 1, 100)) % VIEW_WIDTH;
    return (pf_point){x, random_int(&world->seed, 0, VIEW_HEIGHT - 1)};
}

static void edit(model *world, pf_game *game)
{
    int map = random_int(&world->seed, 0, MAPS - 1);
    object *all = world->objects[map];
    object *one = &all[random_int(&world->seed, 0, OBJECTS - 1)];
    int choice = random_int(&world->seed, 0, 9);
    if (choice == 0 && map > 1) {
        world->listed[map] = !world->listed[map];
        for (int i = 0; i < OBJECTS; i++)
            all[i] = (object){all[i].exists, false, all[i].saved, all[i].saved, 0};
    } else if (choice < 8) {
        pf_point place = some_place(world, one->saved);
        *one = (object){choice > 2, false, place, place, 0};
    }
    save_map(world, map);
    if (choice % 2 == 0)
        save_world(world);
    pfi_reload_look(game); /* a map that has never been read is no change */
    pfi_reload_look(game);
    assert_null(pfi_reload_fault(game));
}

static void check(const model *world, pf_game *game, int map)
{
    int count = 0;
    for (int i = 0; i < OBJECTS; i++) {
        const object *one = &world->objects[map][i];
        pf_entity entity = pf_entity_find(game, name_of(map, i));
        assert_int_equal(entity.id != 0, world->listed[map] && one->exists && !one->gone);
        if (!entity.id)
            continue;
        count++;
        assert_vec2(pf_entity_position(game, entity), map * APART + one->now.x, one->now.y);
        assert_int_equal(*(int *)pf_entity_data(game, entity, "thing"), one->data);
    }
    assert_int_equal(pf_entity_count(game, NULL), count);
}

static void play(model *world, pf_game *game, int map)
{
    int index = random_int(&world->seed, 0, OBJECTS - 1);
    object *one = &world->objects[map][index];
    pf_entity entity = pf_entity_find(game, name_of(map, index));
    if (!entity.id)
        return;
    one->now = some_place(world, one->now);
    one->data = *(int *)pf_entity_data(game, entity, "thing") = world->saves;
    pf_entity_teleport(game, entity, (pf_vec2){map * APART + one->now.x, one->now.y});
    one->gone = random_int(&world->seed, 0, 2) == 0;
    if (one->gone)
        pf_entity_destroy(game, entity);
}

static void the_world_remembers_all_that_was_not_edited(void **state)
{
    model world = {.seed = 1, .listed = {true, true, true}};
    for (int map = 0; map < MAPS; map++)
        save_map(&world, map);
    save_world(&world);
    pf_game *game = desk_begin(state, (pf_game_desc){.verify = true});
    assert_true(
        pf_stage_load(game, &(pf_stage_desc){.map = "a.world", .load_padding = PF_SET(32)}));
    for (int step = 0, map = 0; step < 600; step++) {
        map = step % 3 ? map : random_int(&world.seed, 0, MAPS - 1);
        look_from(game, map * APART, 0);
        check(&world, game, map);
        play(&world, game, map);
        play_ticks(game, step % 50 ? 1 : 130); /* long enough for maps to leave memory */
        edit(&world, game);
        check(&world, game, map);
        assert_non_null(pf_game_render(game, 1));
        trace_take();
    }
    assert_int_equal(((watched *)*state)->errors, 0);
    pf_game_destroy(game);
}

static void a_map_that_is_broken_when_it_is_reached_comes_once_it_is_mended(void **state)
{
    model world = {.listed = {true, true}};
    world.objects[1][0].exists = true;
    save_map(&world, 0);
    save_world(&world);
    write_text("m1.tmx", "<map");
    pf_game *game = desk_begin(state, (pf_game_desc){0});
    pf_stage_load(game, &(pf_stage_desc){.map = "a.world", .load_padding = PF_SET(32)});
    look_from(game, APART, 0);
    assert_contains(pfi_reload_fault(game), "m1.tmx");
    save_map(&world, 1);
    reload(game);
    check(&world, game, 1);
    pf_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(the_world_remembers_all_that_was_not_edited),
        folder_test(a_map_that_is_broken_when_it_is_reached_comes_once_it_is_mended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
