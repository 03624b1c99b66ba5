/* Usage: misuse_monkey [FIRST_SEED LAST_SEED]. MONKEY_TRACE=1 prints each call. */
#include "misuse/monkey.h"
#include "support/disk.h"

#include <stdio.h>
#include <stdlib.h>

static long first_seed = 1, last_seed = 300;

static void load_content(pf_context *context)
{
    static const uint8_t indices[] = {0, 1, 2, 3};
    static const pf_color palette[] = {0, PF_RGB(0xff0000), 0x8000ff00, PF_RGB(0)};
    monkey.images[0] = pf_image_load(context, "tiles.png");
    monkey.images[1] = pf_image_create(
        context, &(pf_image_desc){2, 2, .indices = indices, .palette = palette, .palette_size = 4});
    monkey.tilesets[0] = pf_tileset_load(context, "tiles.tsx");
    monkey.tilesets[1] = pf_tileset_load(context, "hero.json");
    monkey.map = pf_map_load(context, "level.tmx");
    monkey.world = pf_world_load(context, "land.world");
    monkey.font = pf_font_load(context, "text.fnt");
    monkey.shader = pf_shader_load(context, "crt");
    monkey.files = pf_watch_create(context);
}

static void release_content(void)
{
    for (int i = 0; i < 2; i++) {
        pf_image_release(monkey.images[i]);
        pf_tileset_release(monkey.tilesets[i]);
    }
    pf_map_release(monkey.map);
    pf_world_release(monkey.world);
    pf_font_release(monkey.font);
    pf_shader_release(monkey.shader);
    pf_watch_destroy(monkey.files);
}

static toys make_toys(pf_context *context)
{
    pf_game *game = pf_game_create(&(pf_game_desc){
        .width = 32, .height = 24, .context = context, .headless = true, .saves = "saves"});
    pf_scene *scene = pf_scene_create(context, NULL);
    toys made = {.game = game, .scene = scene};
    made.view = pf_view_create(scene, &(pf_view_desc){.width = 32, .height = 24});
    pf_class_register(game, (pf_class_desc[]){monkey_class("coin")});
    pf_class_register(game, (pf_class_desc[]){monkey_class("route")});
    pf_state_register(game, (pf_state_desc[]){monkey_state_kind("first")});
    pf_state_register(game, (pf_state_desc[]){monkey_state_kind("second")});
    pf_stage_load(game, &(pf_stage_desc){.map = "land.world", .saved = true});
    pf_stage_add_tiling(game,
                        &(pf_tiling_desc){"grass", .layout = PF_TILING_WANG,
                                          .tileset = monkey.tilesets[0], .wang_set = "walls"});
    for (int i = 0; i < POOL; i++) {
        made.entities[i] = pf_entity_spawn(game, &(pf_entity_desc){.class_name = "coin"});
        made.timers[i] = pf_timer_start(game, &(pf_timer_desc){.seconds = 9});
        made.arrays[i] = pf_array_create(game, &(pf_array_desc){.item_size = 4});
        made.lights[i] = pf_light_create(game, &(pf_light_desc){.radius = PF_SET(4)});
        made.emitters[i] = pf_emitter_create(game, NULL);
        made.voices[i] = pf_sound_play(game, "a.wav", NULL);
        made.layers[i] =
            pf_layer_create(scene, &(pf_layer_desc){.grid = {.cell_width = 2, .cell_height = 2}});
        made.sprites[i] = pf_sprite_create(scene, &(pf_sprite_desc){.layer = made.layers[i]});
        made.palettes[i] = pf_palette_create(scene, (pf_color[]){PF_RGB(0)}, 1);
    }
    made.snapshot = pf_game_snapshot(game);
    assert_string_equal(pf_context_error_message(context), "");
    return made;
}

static void begin(long seed)
{
    monkey = (monkey_state){.seed = (uint64_t)seed, .depth = 100};
    pf_context_desc desc = disk_hooks();
    desc.no_threads = true;
    watch_begin(&monkey.watch, &desc);
    monkey.watch.most_bytes = 8 << 20;
    load_content(monkey.watch.context);
    monkey.others = make_toys(monkey.watch.context);
    monkey.own = make_toys(monkey.watch.context);
    monkey.depth = 0;
}

static void end(void)
{
    monkey.depth = 1;
    pf_game_destroy(monkey.own.game);
    monkey.depth = 100;
    pf_game_destroy(monkey.others.game);
    pf_scene_destroy(monkey.own.scene);
    pf_scene_destroy(monkey.others.scene);
    release_content();
    watch_end(&monkey.watch);
    assert_int_equal(disk.open_files, 0);
    disk_tidy();
}

static uint64_t hash_of(const pf_game *game)
{
    monkey.depth += 100;
    uint64_t hash = pf_game_hash(game);
    monkey.depth -= 100;
    return hash;
}

static void no_call_does_harm(void **state)
{
    (void)state;
    for (long seed = first_seed; seed <= last_seed; seed++) {
        begin(seed);
        if (getenv("MONKEY_TRACE"))
            fprintf(stderr, "seed %ld\n", seed);
        uint64_t bystander = hash_of(monkey.others.game);
        monkey_play(1000);
        assert_int_equal(hash_of(monkey.others.game), bystander);
        end();
    }
    print_message("%ld calls\n", monkey_count_calls());
    if (last_seed - first_seed > 200)
        assert_int_equal(monkey_count_hopeless(), 0);
}

#define assert_caught(call)                                                                        \
    (pf_context_clear_error(context), (void)(call),                                                \
     assert_int_equal(pf_context_error(context), PF_ERROR_ARGUMENT))

/* Both games have made the same things in the same order, so only the handles' checks differ. */
static void another_games_handles_are_refused(void **state)
{
    (void)state;
    begin(0);
    monkey.depth = 100;
    pf_context *context = monkey.watch.context;
    pf_game *game = monkey.own.game;
    pf_scene *scene = monkey.own.scene;
    const toys *theirs = &monkey.others;
    uint64_t hash = pf_game_hash(game);
    assert_caught(pf_entity_destroy(game, theirs->entities[0]));
    assert_caught(pf_array_push(game, theirs->arrays[0], NULL));
    assert_caught(pf_light_destroy(game, theirs->lights[0]));
    assert_caught(pf_emitter_destroy(game, theirs->emitters[0]));
    assert_caught(pf_voice_stop(game, theirs->voices[0], 0));
    assert_caught(pf_game_restore(game, theirs->snapshot));
    assert_caught(pf_layer_destroy(scene, theirs->layers[0]));
    assert_caught(pf_sprite_destroy(scene, theirs->sprites[0]));
    assert_caught(pf_palette_destroy(scene, theirs->palettes[0]));
    pf_timer_cancel(game, theirs->timers[0]); /* to which it looks like one that is over */
    assert_true(pf_timer_left(game, monkey.own.timers[0]) > 0);
    assert_int_equal(pf_game_hash(game), hash);
    end();
}

int main(int argc, char **argv)
{
    if (argc == 3) {
        first_seed = strtol(argv[1], NULL, 10);
        last_seed = strtol(argv[2], NULL, 10);
    }
    disk_fill(FILES);
    const struct CMUnitTest tests[] = {cmocka_unit_test(another_games_handles_are_refused),
                                       cmocka_unit_test(no_call_does_harm)};
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    disk_clear();
    return failures;
}
