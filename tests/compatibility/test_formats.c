/* Files that 1.0 wrote, which every later build must open whole. They are never written again. */
#include "compatibility/keeper.h"
#include "support/disk.h"

static void move_to_saves(const char *name, const char *path)
{
    pf_bytes file = disk_get(name);
    disk_put(path, file.data, file.size);
}

static int setup(void **state)
{
    static watched watch;
    disk_fill(RELEASES "1.0/files/");
    pf_context_desc desc = disk_hooks();
    watch_begin(&watch, &desc);
    *state = &watch;
    return 0;
}

static int teardown(void **state)
{
    assert_string_equal(((watched *)*state)->log, "");
    watch_end(*state);
    disk_clear();
    return 0;
}

static pf_context *context_of(void **state)
{
    return ((watched *)*state)->context;
}

static void assert_is_the_level(const pf_map *map)
{
    assert_non_null(map);
    assert_int_equal(map->background, PF_RGB(0x203040));
    assert_true(pf_properties_number(map->properties, "gravité", 0) == 9.75);
    const pf_properties *music = pf_properties_find(map->properties, "music")->members;
    assert_true(pf_properties_number(music, "volume", 0) == 0.25);
    const pf_map_layer *sky = pf_map_find_layer(map, "небо");
    assert_true(sky->image->width == 8 && sky->repeat_x && sky->parallax.x == 0.25);
    const pf_map_layer *ground = pf_map_find_layer(map, "ground");
    pf_tile tile = pf_map_layer_tile(ground, 0, 1);
    assert_true(ground->group->opacity == 0.5 && tile.id == 3 && tile.flips == PF_FLIP_X);
    const pf_tile_info *coin = pf_tileset_find_tile(tile.tileset, 1);
    assert_true(coin->frames[1].milliseconds == 150 && coin->shapes[0]->size.x == 1.5);
    assert_int_equal(tile.tileset->wang_sets[0]->tiles[0].colors[7], 1);
    const pf_object *route = pf_map_find_object(map, 2);
    assert_true(route->rotation == 22.5 && route->points[2].y == 0.125);
    assert_string_equal(pf_properties_string(route->properties, "map", ""), "game.pack/level.tmj");
    assert_string_equal(pf_map_find_object(map, 4)->text->string, "Grüße <\"von\">\nuns");
}

static void the_packs_maps(void **state)
{
    pf_context *context = context_of(state);
    assert_true(pf_pack_check(context, "game.pack"));
    const pf_world *world = pf_world_load(context, "game.pack/land.world");
    assert_true(world->entry_count == 2 && world->entries[1]->rect.y == -4);
    const pf_map *map = pf_world_load_map(world, 0);
    assert_is_the_level(map);
    pf_map_release(map);
    pf_world_release(world);

    map = pf_map_load(context, "game.pack/game.ldtk#Cave");
    const pf_object *coin = pf_map_layer_object(pf_map_find_layer(map, "Things"), 0);
    assert_true(
        pf_properties_at(pf_properties_find(coin->properties, "values")->members, 1)->number == 10);
    pf_map_release(map);
    map = pf_template_load(context, "game.pack/coin.tx");
    assert_string_equal(pf_map_layer_object(map->layers[0], 0)->class_name, "coin");
    pf_map_release(map);
}

static void the_packs_other_files(void **state)
{
    pf_context *context = context_of(state);
    const pf_image *packed = pf_image_load(context, "game.pack/tiles.png");
    const pf_image *loose = pf_image_load(context, "tiles.png");
    assert_memory_equal(packed->pixels, loose->pixels, 8 * 4 * sizeof(pf_pixel));
    pf_image_release(packed);
    pf_image_release(loose);
    const pf_tileset *sheet = pf_tileset_load(context, "game.pack/hero.json");
    const pf_animation *run = pf_tileset_find_animation(sheet, "走る");
    assert_true(run->repeats == 2 && run->frames[1].milliseconds == 200);
    assert_string_equal(run->frames[1].event, "step");
    pf_tileset_release(sheet);
    const pf_font *font = pf_font_load(context, "game.pack/text.fnt");
    assert_true(pf_text_measure("AΩA", &(pf_text_style_desc){.font = font}).size.x == 7);
    pf_font_release(font);
    font = pf_font_load(context, "game.pack/blok.ttf");
    assert_true(pf_text_measure("AA ", &(pf_text_style_desc){.font = font, .size = 8}).size.y == 8);
    assert_true(font->scalable && font->character_count == 4);
    pf_font_release(font);
    const pf_sound *sound = pf_sound_load(context, "game.pack/chirp.wav");
    assert_true(sound->channels == 2 && sound->rate == 8000);
    pf_sound_release(sound);
    const pf_data *words = pf_data_load(context, "game.pack/words.txt");
    assert_string_equal(words->bytes, "Once upon a time");
    pf_data_release(words);
}

static void the_save(void **state)
{
    move_to_saves("slot-one.save", "saves/slot-one.save");
    pf_game *game = keeper_create((pf_game_desc){.context = context_of(state)});
    assert_string_equal(pf_save_list(game)->slots[0]->label, "The harbour ⚓");
    assert_true(pf_save_read(game, "one") && keeper_load(game));
    assert_true(pf_value_number(game, "gold", 0) == 12.5);
    assert_string_equal(pf_value_string(game, "name", ""), "Ада");
    pf_vec2 hero = pf_entity_position(game, pf_entity_find(game, "hero"));
    assert_true(hero.x == 3.25 && hero.y == -1);
    const chest *first = pf_entity_data(game, pf_entity_find(game, "first"), "chest");
    assert_true(first->open && first->gold == -70000 && first->weight == 1.5);
    assert_string_equal(first->note, "ruby");
    assert_int_equal(((chest *)pf_entity_data(game, pf_entity_find(game, "made"), "chest"))->gold,
                     9);
    assert_false(pf_entity_find(game, "second").id || pf_entity_find_id(game, 3).id);
    assert_true(pf_entity_find_id(game, 2).id);
    pf_tile set = pf_stage_tile(game, "ground", (pf_vec2){4, 0});
    assert_true(set.tileset && set.id == 5 && set.flips == PF_FLIP_Y);
    assert_null(pf_stage_tile(game, "ground", (pf_vec2){0, 0}).tileset);
    pf_game_destroy(game);
}

#define CHOSEN "key:shift+j symbol:é mouse:right wheel:down pad:right_trigger pad:south"

static void the_options(void **state)
{
    move_to_saves("options.save", "saves/options.save");
    pf_game *game = keeper_create((pf_game_desc){.context = context_of(state)});
    assert_true(pf_value_number(game, "option.shake", 0) == 0.25);
    assert_string_equal(pf_value_string(game, "option.language", ""), "Ελληνικά");
    assert_string_equal(pf_action_inputs(game, JUMP), CHOSEN);
    pf_game_destroy(game);
}

static void the_bindings(void **state)
{
    pf_game *game = keeper_create((pf_game_desc){.context = context_of(state)});
    assert_true(pf_input_load_bindings(game, "bindings.txt"));
    assert_string_equal(pf_action_inputs(game, JUMP), CHOSEN);
    assert_string_equal(pf_action_inputs(game, RIGHT), "key:right pad:left_stick_right");
    pf_game_destroy(game);
}

/* A hash that differs from the recorded one is a warning, which the teardown finds. */
static void the_replay_with_loose_files_and_the_pack(void **state)
{
    for (int packed = 0; packed < 2; packed++) {
        pf_game *game = keeper_create((pf_game_desc){.assets = packed ? "./game.pack" : NULL,
                                                     .context = context_of(state),
                                                     .replay = "run.replay"});
        assert_true(keeper_load(game) && pf_input_load_bindings(game, "none.txt"));
        for (int ticks = 0; pf_game_tick(game); ticks++)
            assert_true(ticks < 200);
        pf_vec2 hero = pf_entity_position(game, pf_entity_find(game, "hero"));
        assert_true(hero.x == 33.500106811523438 && hero.y == -12);
        assert_int_equal(pf_game_ticks(game), 124);
        pf_game_destroy(game);
    }
}

#define release_test(test) cmocka_unit_test_setup_teardown(test, setup, teardown)

int main(void)
{
    const struct CMUnitTest tests[] = {
        release_test(the_packs_maps), release_test(the_packs_other_files),
        release_test(the_save),       release_test(the_options),
        release_test(the_bindings),   release_test(the_replay_with_loose_files_and_the_pack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
