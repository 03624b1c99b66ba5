#include "game/game.h"
#include "land.h"

static void follow(pf_game *game, pf_entity self)
{
    trace_spawn(game, self);
    pf_camera_follow(game, self, &(pf_follow_desc){.rooms = true});
}

/* A town of two rooms with one far away, and a cave. */
static pf_game *begin(void **state)
{
    write_map("west.tmx", 20, 10,
              "<object id='1' name='player' type='player' x='50' y='60'/>"
              "<object id='2' name='coin' type='thing' x='70' y='60'/>"
              "<object id='3' name='dog' type='thing' x='40' y='65'/>"
              "<object id='4' name='porch' x='100' y='80'/>");
    write_map("east.tmx", 20, 10, "");
    write_map("far.tmx", 20, 10, "<object id='1' name='well' x='10' y='20'/>");
    write_map("cave.tmx", 40, 20,
              "<object id='1' name='double' type='player' x='5' y='5'/>"
              "<object id='2' name='bat' type='thing' x='70' y='60'/>"
              "<object id='3' name='mouth' x='500' y='200'/>");
    write_text("town.world",
               "{'maps':[{'fileName':'west.tmx','x':0,'y':0},"
               "{'fileName':'east.tmx','x':320,'y':0},{'fileName':'far.tmx','x':9000,'y':9000}]}");
    pf_game *game = land_begin(state);
    pf_class_register(game, &(pf_class_desc){.name = "player", .spawn = follow, .permanent = true});
    pf_stage_load(game, &(pf_stage_desc){.map = "town.world"});
    assert_trace("+player +coin +dog");
    return game;
}

static void a_door_takes_chosen_entities_to_another_map_and_back(void **state)
{
    pf_game *game = begin(state);
    pf_entity party[] = {pf_entity_find(game, "player"), pf_entity_find(game, "dog")};
    pf_entity_destroy(game, pf_entity_find(game, "coin"));
    pf_stage_set_tile(game, "ground", (pf_vec2){0, 0}, (pf_tile){0});
    pf_entity_spawn(game, &(pf_entity_desc){.class_name = "thing",
                                            .name = "key",
                                            .position = {9, 9},
                                            .args = PF_BYTES((int){42}),
                                            .permanent = true});
    assert_true(pf_stage_enter(
        game, &(pf_door_desc){
                  .map = "cave.tmx", .object = "mouth", .entities = party, .entity_count = 2}));
    assert_trace("+key -coin ~key +bat");
    assert_at(game, party[0], 500, 200);
    assert_at(game, party[1], 490, 205);
    assert_rect(pf_stage_bounds(game), 0, 0, 640, 320);
    assert_rect(pf_camera_rect(game, 0), 400, 150, VIEW_WIDTH, VIEW_HEIGHT);
    assert_non_null(pf_stage_tile(game, "ground", (pf_vec2){0, 0}).tileset);
    play_ticks(game, 200);

    /* The dog stays in the cave. */
    assert_true(pf_stage_enter(
        game, &(pf_door_desc){.map = "west.tmx", .object = "porch", .entities = party}));
    assert_trace("~dog ~bat +key");
    assert_at(game, party[0], 100, 80);
    assert_int_equal(*(int *)pf_entity_data(game, pf_entity_find(game, "key"), "thing"), 42);
    assert_null(pf_stage_tile(game, "ground", (pf_vec2){0, 0}).tileset);
    play_ticks(game, 200);
    assert_true(pf_stage_enter(
        game, &(pf_door_desc){.map = "cave.tmx", .object = "mouth", .entities = party}));
    assert_trace("~key +bat +dog");
    assert_at(game, pf_entity_find(game, "dog"), 490, 205);
    assert_int_equal(pf_entity_count(game, "player"), 1);
    assert_int_equal(((watched *)*state)->errors, 0);
    pf_game_destroy(game);
}

static void particles_stay_behind_and_a_traveller_keeps_its_emitter(void **state)
{
    pf_game *game = begin(state);
    pf_entity player = pf_entity_find(game, "player");
    pf_emitter torch = pf_emitter_create(game, &(pf_particles_desc){.entity = player, .rate = 60});
    pf_emitter fountain = pf_emitter_create(game, &(pf_particles_desc){.rate = 60});
    play_ticks(game, 5);
    pf_stage_enter(game,
                   &(pf_door_desc){.map = "cave.tmx", .object = "mouth", .entities = &player});
    assert_int_equal(pf_particles_count(game), 0);
    assert_true(pf_emitter_alive(game, torch));
    assert_false(pf_emitter_alive(game, fountain));
    pf_game_destroy(game);
}

static void a_door_with_a_fade_waits_until_the_picture_is_dark(void **state)
{
    pf_game *game = begin(state);
    pf_entity player = pf_entity_find(game, "player");
    assert_true(pf_stage_enter(
        game,
        &(pf_door_desc){.map = "cave.tmx", .object = "mouth", .entities = &player, .fade = 0.1}));
    const pfi_fade *fade = &game->sim->states.fade;
    play_ticks(game, 6);
    assert_at(game, player, 50, 60);
    play_ticks(game, 1);
    assert_at(game, player, 500, 200);
    assert_true(fade->level == 6 && fade->length == 6);
    play_ticks(game, 6);
    assert_int_equal(fade->level, 0);
    pf_game_destroy(game);
}

static void use_door(pf_game *game, pf_entity self)
{
    pf_entity player = pf_entity_find(game, "player");
    assert_true(pf_stage_enter(game, &(pf_door_desc){.object = "well", .entities = &player}));
    assert_at(game, player, 50, 60);
    pf_entity_destroy(game, self);
}

static void a_door_within_a_world_is_a_teleport_at_the_end_of_the_tick(void **state)
{
    pf_game *game = begin(state);
    pf_class_register(game, &(pf_class_desc){.name = "door", .tick = use_door});
    pf_entity_spawn(game, &(pf_entity_desc){.class_name = "door"});
    play_ticks(game, 1);
    assert_at(game, pf_entity_find(game, "player"), 9010, 9020);
    assert_rect(pf_camera_rect(game, 0), 9000, 9000, VIEW_WIDTH, VIEW_HEIGHT);
    assert_true(is_alive(game, "well"));
    assert_trace("~coin ~dog");
    pf_game_destroy(game);
}

static void blow_east(pf_game *game, pf_entity self)
{
    pf_entity_set_position(game, pf_entity_find(game, "player"), (pf_vec2){325, 60});
    pf_entity_destroy(game, self);
}

static void the_camera_slides_from_room_to_room_and_cuts_to_one_that_is_not_loaded(void **state)
{
    pf_game *game = begin(state);
    pf_entity player = pf_entity_find(game, "player");
    pf_entity_teleport(game, player, (pf_vec2){315, 60});
    play_ticks(game, 100);
    assert_int_equal(pf_camera_rect(game, 0).x, 320 - VIEW_WIDTH);
    pf_class_register(game, &(pf_class_desc){.name = "wind", .tick = blow_east});
    pf_entity_spawn(game, &(pf_entity_desc){.class_name = "wind"});
    play_ticks(game, 15);
    assert_in_range(pf_camera_rect(game, 0).x, 150, 290);
    play_ticks(game, 20);
    assert_int_equal(pf_camera_rect(game, 0).x, 320);
    pf_entity_teleport(game, player, (pf_vec2){9010, 9020});
    play_ticks(game, 1);
    assert_true(is_alive(game, "well"));
    pf_game_destroy(game);
}

/* Through a door and back, and to the far end of the world, for long enough that maps are dropped.
 */
static uint64_t make_the_round(pf_game *game)
{
    static const char *const stops[][2] = {
        {"cave.tmx", "mouth"}, {"far.tmx", "well"}, {"town.world", "porch"}};
    pf_entity party[] = {pf_entity_find(game, "player"), pf_entity_find(game, "dog")};
    uint64_t sum = 0;
    for (int i = 0; i < COUNT(stops); i++) {
        assert_true(pf_stage_enter(game, &(pf_door_desc){.map = stops[i][0],
                                                         .object = stops[i][1],
                                                         .entities = party,
                                                         .entity_count = i ? 1 : 2}));
        play_ticks(game, 150);
        assert_non_null(pf_game_render(game, 1));
        sum += pf_game_hash(game);
    }
    return sum;
}

static void a_snapshot_holds_across_doors_and_streaming(void **state)
{
    pf_game *game = begin(state);
    pf_snapshot *snapshot = pf_game_snapshot(game);
    uint64_t first = make_the_round(game);
    assert_false(is_alive(game, "dog"));
    assert_true(pf_game_restore(game, snapshot));
    assert_int_equal(pf_entity_object(game, pf_entity_find(game, "dog"))->id, 3);
    assert_int_equal(make_the_round(game), first);
    pf_game_destroy(game);
}

static void a_bad_door_changes_nothing(void **state)
{
    pf_game *game = begin(state);
    uint64_t hash = pf_game_hash(game);
    pf_entity player = pf_entity_find(game, "player");
    assert_false(pf_stage_enter(
        game, &(pf_door_desc){.map = "cave.tmx", .object = "ear", .entities = &player}));
    assert_contains(((watched *)*state)->log, "cave.tmx has no object named \"ear\"");
    assert_false(pf_stage_enter(
        game, &(pf_door_desc){.map = "pit.tmx", .object = "mouth", .entities = &player}));
    assert_false(
        pf_stage_enter(game, &(pf_door_desc){.object = "well", .entities = &(pf_entity){99, 1}}));
    assert_false(pf_stage_enter(game, NULL));
    assert_int_equal(pf_game_hash(game), hash);
    pf_game_destroy(game);
}

static void running_out_of_memory_on_a_journey_leaks_nothing_and_the_game_goes_on(void **state)
{
    watched *watch = *state;
    for (long attempt = 1;; attempt++) {
        pf_game *game = begin(state);
        watch->fail_at = watch->allocations + attempt;
        pf_stage_load(game, &(pf_stage_desc){.map = "town.world"});
        pf_entity player = pf_entity_find(game, "player");
        pf_stage_enter(game,
                       &(pf_door_desc){.map = "cave.tmx", .object = "mouth", .entities = &player});
        play_ticks(game, 2);
        pf_stage_enter(
            game, &(pf_door_desc){.map = "town.world", .object = "porch", .entities = &player});
        play_ticks(game, 2);
        bool failed = watch->allocations >= watch->fail_at;
        watch->fail_at = 0;
        assert_true(failed == (pf_context_error(watch->context) != PF_OK));
        assert_true(pf_entity_count(game, "player") <= 2);
        pf_game_destroy(game);
        if (!failed)
            return;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(a_door_with_a_fade_waits_until_the_picture_is_dark),
        folder_test(a_door_takes_chosen_entities_to_another_map_and_back),
        folder_test(particles_stay_behind_and_a_traveller_keeps_its_emitter),
        folder_test(a_door_within_a_world_is_a_teleport_at_the_end_of_the_tick),
        folder_test(the_camera_slides_from_room_to_room_and_cuts_to_one_that_is_not_loaded),
        folder_test(a_snapshot_holds_across_doors_and_streaming),
        folder_test(a_bad_door_changes_nothing),
        folder_test(running_out_of_memory_on_a_journey_leaks_nothing_and_the_game_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
