/* A file as people and their tools save it gives the clean file's result. */
#include "content.h"
#include "replay/toy.h"

#include <stdlib.h>
#include <string.h>

static void assert_no_habit_matters(const char *path)
{
    uint64_t clean = content_hash(path, AS_IT_IS);
    for (habit way = AS_IT_IS + 1; way < HABIT_COUNT; way++)
        if (content_hash(path, way) != clean)
            fail_msg("%s differs with %s", path, habit_name(way));
}

static void of_every_editor_and_generator(void **state)
{
    (void)state;
    for (const char *const *path = samples; *path; path++)
        assert_no_habit_matters(*path);
}

static void of_the_whole_games(void **state)
{
    (void)state;
    assert_no_habit_matters(GAMES "beacon/assets/beacon.ldtk#Cave");
    assert_no_habit_matters(GAMES "firefly/assets/maps/barrow.tmx");
}

static void the_forms_of_a_format_agree(void **state)
{
    (void)state;
    assert_int_equal(content_hash(FILES "level.tmx", AS_IT_IS),
                     content_hash(FILES "level.tmj", AS_IT_IS));
    assert_int_equal(content_hash(FILES "text.fnt", AS_IT_IS),
                     content_hash(FILES "xml.fnt", AS_IT_IS));
}

static void names_keep_their_scripts(void **state)
{
    pf_context *context = ((watched *)*state)->context;
    const pf_map *map = pf_map_load(context, FILES "level.tmx");
    assert_non_null(pf_map_find_layer(map, "небо"));
    assert_string_equal(map->tilesets[0]->name, "地面");
    assert_string_equal(pf_map_find_object(map, 1)->name, "μονέδα");
    assert_string_equal(pf_map_find_object(map, 2)->name, "مسار 🦊");
    assert_true(pf_properties_number(map->properties, "gravité", 0) == 9.75);
    pf_map_release(map);
    map = pf_map_load(context, FILES "game.ldtk");
    pf_tile ice = pf_map_layer_tile(pf_map_find_layer(map, "Walls"), 0, 0);
    assert_string_equal(pf_tileset_find_tile(ice.tileset, ice.id)->class_name, "лёд");
    assert_string_equal(pf_map_layer_object(pf_map_find_layer(map, "Things"), 0)->name,
                        "μονέδα 🦊");
    pf_map_release(map);
    const pf_tileset *hero = pf_tileset_load(context, FILES "hero.json");
    assert_int_equal(pf_tileset_find_animation(hero, "走る")->frames[1].milliseconds, 200);
    pf_tileset_release(hero);
}

static void write_resaved(const char *path, const char *text, habit way)
{
    char *saved = resave(text, way);
    scratch_write(path, saved);
    free(saved);
}

static void of_bindings(void **state)
{
    watched *watch = *state;
    for (habit way = AS_IT_IS; way < SORTED_KEYS; way++) {
        write_resaved("keys",
                      "playfield bindings 1 # mine\n\n# Left = key:b\n"
                      "\tПрыжок=KEY:J  symbol:#\t# not key:k\nleft = key:a\n",
                      way);
        pf_game *game =
            pf_game_create(&(pf_game_desc){.context = watch->context, .headless = true});
        pf_action_set_name(game, 0, "Left");
        pf_action_set_name(game, 1, "Прыжок");
        assert_true(pf_input_load_bindings(game, "keys"));
        assert_string_equal(pf_action_inputs(game, 0), "key:a");
        assert_string_equal(pf_action_inputs(game, 1), "key:j symbol:#");
        pf_game_destroy(game);
    }
    assert_string_equal(watch->log, "");
}

static void of_replays(void **state)
{
    watched *watch = *state;
    uint64_t seed = 3;
    pf_game *game = toy_create(
        (pf_game_desc){.context = watch->context, .headless = true, .record = "clean.replay"});
    play_at_random(game, &seed, 130);
    pf_game_quit(game);
    uint64_t hash = play_out(game);
    for (habit way = AS_IT_IS; way < SORTED_KEYS; way++) {
        write_resaved("a.replay", scratch_read("clean.replay"), way);
        game = toy_create(
            (pf_game_desc){.context = watch->context, .headless = true, .replay = "a.replay"});
        assert_int_equal(play_out(game), hash);
    }
    assert_string_equal(watch->log, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(of_every_editor_and_generator),
        cmocka_unit_test(of_the_whole_games),
        cmocka_unit_test(the_forms_of_a_format_agree),
        watched_test(names_keep_their_scripts),
        watched_test(of_bindings),
        watched_test(of_replays),
    };
    return cmocka_run_group_tests(tests, scratch_setup, scratch_teardown);
}
