#include "base/watch.h"
#include "desk.h"
#include "import/ldtk_files.h"

#include <stdio.h>

#define PLAYER "<object id='1' name='player' type='player' x='50' y='60'/>"
#define COIN "<object id='2' name='coin' type='thing' x='70' y='60'/>"
#define BAT "<object id='3' name='bat' type='thing' x='90' y='20'/>"
#define KEY "<object id='4' name='key' type='thing' x='10' y='10'/>"

static pf_game *begin_in(void **state, const char *path)
{
    pf_game *game = desk_begin(state, (pf_game_desc){0});
    assert_true(pf_stage_load(game, &(pf_stage_desc){.map = path}));
    play_ticks(game, 1);
    trace_take();
    return game;
}

static pf_game *begin(void **state, const char *objects)
{
    write_map("a.tmx", 12, 6, objects);
    return begin_in(state, "a.tmx");
}

static void save(pf_game *game, const char *objects)
{
    write_map("a.tmx", 12, 6, objects);
    reload(game);
}

static void objects_are_added_moved_and_removed_and_the_others_are_left_alone(void **state)
{
    pf_game *game = begin(state, PLAYER COIN BAT);
    pf_entity bat = pf_entity_find(game, "bat");
    pf_entity_teleport(game, bat, (pf_vec2){5, 6});
    save(game, KEY PLAYER COIN BAT);
    assert_trace("+key");
    save(game, KEY PLAYER "<object id='2' name='coin' type='thing' x='75' y='65'/>" BAT);
    assert_trace("-coin +coin");
    assert_at(game, pf_entity_find(game, "coin"), 75, 65);
    save(game, BAT PLAYER);
    assert_trace("-key -coin");
    play_ticks(game, 40);
    assert_at(game, bat, 5, 6);
    assert_int_equal(pf_entity_count(game, NULL), 2);
    pf_game_destroy(game);
}

static void what_was_destroyed_stays_gone_until_it_is_edited(void **state)
{
    pf_game *game = begin(state, COIN BAT);
    pf_entity_destroy(game, pf_entity_find(game, "coin"));
    play_ticks(game, 1);
    save(game, KEY BAT COIN);
    save(game, BAT COIN);
    assert_trace("-coin +key -key");
    save(game, BAT "<object id='2' name='coin' type='thing' x='71' y='60'/>");
    assert_trace("+coin");
    pf_game_destroy(game);
}

static void the_player_stands_still_and_is_never_doubled(void **state)
{
    pf_game *game = begin(state, PLAYER);
    pf_entity player = pf_entity_find(game, "player");
    const char *name = pf_entity_name(game, player);
    pf_entity_teleport(game, player, (pf_vec2){120, 30});
    save(game, "<object id='1' name='player' type='player' x='9' y='9'><properties>"
               "<property name='speed' type='int' value='7'/></properties></object>");
    assert_true(pf_properties_number(pf_entity_properties(game, player), "speed", 0) == 7);
    save(game, "<object id='8' name='pasted' type='player' x='9' y='9'/>");
    save(game, "");
    save(game, " ");
    save(game, PLAYER);
    assert_trace("");
    assert_at(game, player, 120, 30);
    assert_string_equal(name, "player");
    pf_game_destroy(game);
}

#define LAYERS(layers)                                                                             \
    "<map orientation='orthogonal' width='100' height='50' tilewidth='2' tileheight='2'>" TILES    \
        layers "</map>"
#define ROW(name, csv)                                                                             \
    "<layer name='" name "' width='3' height='1'><data encoding='csv'>" csv "</data></layer>"

static void tiles_that_the_game_set_stay_unless_they_are_painted_over(void **state)
{
    write_text("a.tmx", LAYERS(ROW("ground", "1,1,1")));
    pf_game *game = begin_in(state, "a.tmx");
    pf_tile tile = pf_stage_tile(game, "ground", (pf_vec2){0, 0});
    tile.id = 5;
    pf_stage_set_tile(game, "ground", (pf_vec2){0, 0}, tile);
    pf_stage_set_tile(game, "ground", (pf_vec2){2, 0}, tile);
    assert_int_equal(pixel_at(game, 2, 0), sheet_color(5, 0));
    write_text("a.tmx", LAYERS(ROW("sky", "0,0,0") ROW("ground", "1,3,4")));
    reload(game);
    assert_int_equal(pixel_at(game, 0, 0), sheet_color(5, 0));
    assert_int_equal(pixel_at(game, 2, 0), sheet_color(2, 0));
    assert_int_equal(pixel_at(game, 4, 0), sheet_color(3, 0));
    assert_null(pf_stage_tile(game, "sky", (pf_vec2){0, 0}).tileset);
    write_plain_picture(game, "tiles.png", 8, 4, RED);
    reload(game);
    assert_int_equal(pixel_at(game, 0, 0), RED);
    assert_int_equal(pixel_at(game, 4, 0), RED);
    write_text("a.tmx", LAYERS("<objectgroup name='sky'/><objectgroup name='ground'/>"));
    reload(game);
    assert_int_equal(pixel_at(game, 0, 0), BLACK);
    pf_game_destroy(game);
}

static void layers_keep_their_order_their_entities_and_the_looks_that_the_game_gave(void **state)
{
    write_text("a.tmx", LAYERS(ROW("low", "1,1,1") ROW("high", "2,0,0") ROW("walls", "8,8,8")));
    pf_game *game = begin_in(state, "a.tmx");
    pf_tile tile = {pf_game_tileset(game, "tiles.tsx"), 4, 0};
    pf_stage_add_layer(game, &(pf_stage_layer_desc){.name = "own",
                                                    .grid = {.cell_width = 2, .cell_height = 2},
                                                    .below = "high"});
    pf_stage_set_tile(game, "own", (pf_vec2){0, 0}, tile);
    pf_stage_set_tile(game, "own", (pf_vec2){2, 0}, tile);
    pf_entity thing = pf_entity_spawn(
        game, &(pf_entity_desc){.class_name = "thing", .position = {5, 1}, .layer = "low"});
    pf_entity_set_tile(game, thing, (pf_tile){tile.tileset, 6, 0});
    pf_scene *scene = pf_stage_scene(game);
    pf_layer_set_visible(scene, pf_scene_find_layer(scene, "walls"), false);
    assert_int_equal(pixel_at(game, 4, 0), sheet_color(6, 0));
    write_text("a.tmx", LAYERS(ROW("low", "1,1,1") ROW("high", "2,0,2") ROW("walls", "8,8,8")));
    reload(game);
    assert_int_equal(pixel_at(game, 0, 0), sheet_color(1, 0));
    assert_int_equal(pixel_at(game, 2, 0), sheet_color(4, 0));
    assert_int_equal(pixel_at(game, 4, 0), sheet_color(1, 0));
    write_text("a.tmx", LAYERS(ROW("high", "2,0,2") ROW("low", "1,1,1") ROW("walls", "8,8,8")));
    reload(game);
    assert_int_equal(pixel_at(game, 0, 0), sheet_color(0, 0));
    assert_int_equal(pixel_at(game, 4, 0), sheet_color(6, 0));
    assert_int_equal(pfi_game_stage(game)->terrain.strata.count, 4);
    pf_game_destroy(game);
}

static void a_new_wall_stops_a_body(void **state)
{
    write_text("a.tmx", LAYERS(ROW("ground", "0,0,0")));
    pf_game *game = desk_begin(state, (pf_game_desc){0});
    pf_stage_load(game, &(pf_stage_desc){.map = "a.tmx", .solid_layer = "ground"});
    pf_entity thing =
        pf_entity_spawn(game, &(pf_entity_desc){.class_name = "thing", .position = {20, 1}});
    pf_body_add(game, thing, &(pf_body_desc){.box = {0, 0, 1, 0.5}});
    pf_body_set_velocity(game, thing, (pf_vec2){-60, 0});
    play_ticks(game, 5);
    write_text("a.tmx", LAYERS(ROW("ground", "0,0,1")));
    reload(game);
    play_ticks(game, 30);
    assert_at(game, thing, 6, 1);
    pf_game_destroy(game);
}

static void a_template_and_a_tileset_are_followed(void **state)
{
    write_text("t.tx", "<template><tileset firstgid='1' source='tiles.tsx'/>"
                       "<object name='coin' type='thing' gid='2'/></template>");
    pf_game *game = begin(state, "<object id='1' template='t.tx' x='20' y='22'/>");
    assert_int_equal(pixel_at(game, 20, 20), sheet_color(1, 0));
    write_text("t.tx", "<template><tileset firstgid='1' source='tiles.tsx'/>"
                       "<object name='gem' type='thing' gid='3'/></template>");
    reload(game);
    assert_trace("-coin +gem");
    assert_int_equal(pixel_at(game, 20, 20), sheet_color(2, 0));

    write_text("tiles.tsx", "<tileset name='tiles' tilewidth='2' tileheight='2' tilecount='8' "
                            "columns='4'><image source='new.png'/></tileset>");
    take_in(game);
    assert_contains(pfi_reload_fault(game), "new.png");
    write_plain_picture(game, "new.png", 8, 4, GREEN);
    reload(game);
    assert_trace("");
    assert_int_equal(pixel_at(game, 20, 20), GREEN);
    pf_game_destroy(game);
}

static void a_broken_or_missing_map_leaves_the_game_as_it_was_until_it_is_mended(void **state)
{
    watched *watch = *state;
    pf_game *game = begin(state, PLAYER COIN);
    pf_game_keep_history(game, 10, 1);
    play_ticks(game, 5);
    uint64_t hash = pf_game_hash(game);
    write_text("a.tmx", "<map orientation='orthogonal' width='2'");
    take_in(game);
    assert_contains(pfi_reload_fault(game), "a.tmx:1: ");
    assert_int_equal(remove("a.tmx"), 0);
    take_in(game);
    assert_contains(pfi_reload_fault(game), "a.tmx: no such file");
    assert_int_equal(watch->errors, 2);
    assert_int_equal(pf_context_error(watch->context), PF_OK);
    assert_int_equal(pf_game_hash(game), hash);
    assert_int_equal(pf_game_history(game), 5);
    save(game, PLAYER);
    assert_trace("-coin");
    assert_int_equal(pf_game_history(game), 0);
    pf_game_destroy(game);
}

#define ENTITY(iid, x)                                                                             \
    "{'__identifier':'thing','iid':'" iid "','px':[" #x ",0],'width':1,'height':1,'__pivot':[0,0]" \
    "}"

static void an_ldtk_project_is_followed(void **state)
{
    write_text("a.ldtk", ONE_LEVEL(ENTITY_LAYER(ENTITY("a", 1)) "," TILE_LAYER(
                             2, "", "{'px':[0,0],'src':[0,0],'f':0}")));
    pf_game *game = begin_in(state, "a.ldtk");
    pf_entity first = pf_entity_first(game, "thing");
    write_text("a.ldtk", ONE_LEVEL(ENTITY_LAYER(ENTITY("b", 3) "," ENTITY("a", 1)) "," TILE_LAYER(
                             2, "", "{'px':[0,0],'src':[2,0],'f':0}")));
    reload(game);
    assert_true(pf_entity_alive(game, first));
    assert_int_equal(pf_entity_count(game, "thing"), 2);
    assert_int_equal(pf_stage_tile(game, "T", (pf_vec2){0, 0}).id, 1);
    pf_game_destroy(game);
}

static void go(pf_game *game, const char *map, const char *object)
{
    pf_entity hero = pf_entity_first(game, "hero");
    assert_true(
        pf_stage_enter(game, &(pf_door_desc){.map = map, .object = object, .entities = &hero}));
}

#define HERO "<object id='1' name='hero' type='hero' x='50' y='60'/><object id='9' name='door'/>"

static void both_sides_of_a_door_are_followed(void **state)
{
    write_map("west.tmx", 12, 6, HERO COIN BAT);
    write_map("east.tmx", 12, 6, KEY);
    write_map("cave.tmx", 12, 6, HERO);
    write_text("a.world", "{'maps':[{'fileName':'west.tmx','x':0,'y':0}]}");
    pf_game *game = desk_begin(state, (pf_game_desc){0});
    pf_stage_load(game, &(pf_stage_desc){.map = "a.world",
                                         .entities = (pf_entity_desc[]){
                                             {.class_name = "thing", .name = "listed"}, {0}}});
    pf_entity_destroy(game, pf_entity_find(game, "coin"));
    pf_entity_destroy(game, pf_entity_find(game, "listed"));
    *(int *)pf_entity_data(game, pf_entity_find(game, "bat"), "thing") = 7;
    go(game, "cave.tmx", "door");
    trace_take();
    write_map("cave.tmx", 12, 6, KEY HERO);
    write_map("west.tmx", 12, 6, BAT COIN HERO);
    write_text("a.world", "{'maps':[{'fileName':'east.tmx','x':192,'y':0},"
                          "{'fileName':'west.tmx','x':0,'y':0}]}");
    reload(game);
    assert_trace("+key");
    go(game, "west.tmx", "door");
    assert_trace("~key +key +bat");
    assert_int_equal(*(int *)pf_entity_data(game, pf_entity_find(game, "bat"), "thing"), 7);

    pf_entity hero = pf_entity_first(game, "hero");
    write_text("a.world", "{'maps':[{'fileName':'west.tmx','x':30,'y':40}]}");
    reload(game);
    assert_at(game, hero, 30, 40);
    assert_int_equal(pf_entity_count(game, "hero"), 1);
    pf_game_destroy(game);
}

static void load_slot(pf_game *game)
{
    assert_true(pf_save_write(game, "one", NULL) && pf_save_read(game, "one"));
    assert_true(pf_stage_load(game, &(pf_stage_desc){.map = "a.tmx", .saved = true}));
    play_ticks(game, 1);
}

static void what_a_save_remembers_is_kept_through_a_reload_and_saved_again(void **state)
{
    write_map("a.tmx", 12, 6, COIN BAT);
    pf_game *game = desk_begin(state, (pf_game_desc){.saves = "saves"});
    pf_stage_load(game, &(pf_stage_desc){.map = "a.tmx", .saved = true});
    pf_entity_destroy(game, pf_entity_find(game, "coin"));
    play_ticks(game, 1);
    load_slot(game);
    trace_take();
    save(game, KEY BAT COIN);
    assert_trace("+key");
    load_slot(game);
    assert_false(is_alive(game, "coin"));
    assert_int_equal(pf_entity_count(game, NULL), 2);
    pf_game_destroy(game);
}

static int reloads;

static void count_reload(pf_game *game)
{
    reloads += is_alive(game, "bat");
}

static void a_reload_ends_a_recording_that_then_plays_on_the_old_files(void **state)
{
    watched *watch = *state;
    write_map("a.tmx", 12, 6, PLAYER);
    pf_game *game =
        desk_begin(state, (pf_game_desc){.record = "a.replay", .reloaded = count_reload});
    pf_stage_load(game, &(pf_stage_desc){.map = "a.tmx"});
    play_ticks(game, 70);
    save(game, PLAYER BAT);
    assert_int_equal(reloads, 1);
    assert_contains(watch->log, "the recording ends at tick 70, because a file was reloaded");
    play_ticks(game, 5);
    pf_game_destroy(game);

    write_map("a.tmx", 12, 6, PLAYER);
    game = desk_begin(state, (pf_game_desc){.replay = "a.replay"});
    pf_stage_load(game, &(pf_stage_desc){.map = "a.tmx"});
    write_map("a.tmx", 12, 6, PLAYER BAT);
    while (pf_game_tick(game))
        assert_false(pfi_reload_look(game));
    assert_int_equal(pf_game_ticks(game), 70);
    assert_int_equal(watch->errors + watch->warnings, 1);
    pf_game_destroy(game);
}

static void nothing_is_watched_when_headless_or_turned_off_or_in_a_pack(void **state)
{
    const pf_game_desc descs[] = {{.headless = true}, {.no_reloading = true}, {.assets = "a.pack"}};
    write_map("a.tmx", 12, 6, PLAYER);
    pf_pack_writer *writer =
        pf_pack_begin(((watched *)*state)->context, &(pf_pack_desc){.path = "a.pack"});
    assert_true(pf_pack_add(writer, "a.tmx") && pf_pack_add(writer, "tiles.png"));
    assert_true(pf_pack_finish(writer));
    for (int i = 0; i < COUNT(descs); i++) {
        pf_game *game = desk_begin(state, descs[i]);
        assert_true(pf_stage_load(game, &(pf_stage_desc){.map = "a.tmx"}));
        assert_non_null(pf_game_sheet(game, &(pf_sheet_desc){.path = "tiles.png"}));
        assert_false(
            pfi_watch_has_files(pfi_stream_realm(&pfi_game_stage(game)->stream)->script->watch));
        for (size_t k = 0; k < game->sim->assets.count; k++)
            assert_null(pfi_asset_watch(&game->sim->assets.items[k]));
        pf_game_destroy(game);
    }
}

static void an_older_snapshot_catches_up_with_the_files(void **state)
{
    pf_game *game = begin(state, PLAYER COIN);
    pf_snapshot *snapshot = pf_game_snapshot(game);
    save(game, BAT PLAYER);
    assert_true(pf_game_restore(game, snapshot));
    assert_true(is_alive(game, "coin"));
    assert_true(pfi_reload_look(game));
    assert_trace("-coin +bat -coin +bat");
    pf_game_destroy(game);
}

static void saving_again_and_again_takes_no_more_memory(void **state)
{
    watched *watch = *state;
    pf_game *game = begin(state, "<object id='1' type='thing' gid='1' x='5' y='5'/>");
    size_t bytes = 0;
    for (int i = 0; i < 12; i++) {
        write_plain_picture(game, "tiles.png", 8, 4, i % 2 ? RED : GREEN);
        reload(game);
        assert_int_equal(pixel_at(game, 5, 3), i % 2 ? RED : GREEN);
        bytes = i == 5 ? watch->live_bytes : bytes;
    }
    assert_int_equal(watch->live_bytes, bytes);
    pf_game_destroy(game);
}

static void running_out_of_memory_leaks_nothing_and_the_game_goes_on(void **state)
{
    watched *watch = *state;
    for (long fail = 1, spent = 1; fail <= spent; fail++) {
        pf_game *game = begin(state, PLAYER COIN BAT);
        pf_tile tile = {pf_game_sheet(game, &(pf_sheet_desc){.path = "tiles.png"}), 0, 0};
        pf_stage_add_layer(game, &(pf_stage_layer_desc){
                                     .name = "own", .grid = {.cell_width = 2, .cell_height = 2}});
        pf_stage_set_tile(game, "own", (pf_vec2){0, 0}, tile);
        pf_entity_set_tile(game, pf_entity_find(game, "bat"), tile);
        write_map("a.tmx", 12, 6, KEY "<object id='7' type='player'/>" BAT);
        write_plain_picture(game, "tiles.png", 8, 4, fail % 2 ? RED : GREEN);
        long before = watch->allocations;
        watch->fail_at = before + fail;
        take_in(game);
        spent = watch->allocations - before + (watch->allocations >= watch->fail_at);
        watch->fail_at = 0;
        play_ticks(game, 2);
        assert_non_null(pf_game_render(game, 1));
        pf_game_destroy(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(objects_are_added_moved_and_removed_and_the_others_are_left_alone),
        folder_test(what_was_destroyed_stays_gone_until_it_is_edited),
        folder_test(the_player_stands_still_and_is_never_doubled),
        folder_test(tiles_that_the_game_set_stay_unless_they_are_painted_over),
        folder_test(layers_keep_their_order_their_entities_and_the_looks_that_the_game_gave),
        folder_test(a_new_wall_stops_a_body),
        folder_test(a_template_and_a_tileset_are_followed),
        folder_test(a_broken_or_missing_map_leaves_the_game_as_it_was_until_it_is_mended),
        folder_test(an_ldtk_project_is_followed),
        folder_test(both_sides_of_a_door_are_followed),
        folder_test(what_a_save_remembers_is_kept_through_a_reload_and_saved_again),
        folder_test(a_reload_ends_a_recording_that_then_plays_on_the_old_files),
        folder_test(nothing_is_watched_when_headless_or_turned_off_or_in_a_pack),
        folder_test(an_older_snapshot_catches_up_with_the_files),
        folder_test(saving_again_and_again_takes_no_more_memory),
        folder_test(running_out_of_memory_leaks_nothing_and_the_game_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
