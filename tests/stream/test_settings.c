/* What each setting of streaming does, and what the world remembers. */
#include "land.h"

#include <stdio.h>
#include <string.h>

static const pf_entity_desc one_at_1000[] = {
    {.class_name = "thing", .name = "a", .position = {1000, 50}}, {0}};

static void paddings_say_where_entities_load_and_unload(void **state)
{
    static const int paddings[][2] = {{0, 0}, {40, 0}, {40, 300}, {700, 900}};
    pf_game *game = land_begin(state);
    for (int i = 0; i < COUNT(paddings); i++) {
        int load = paddings[i][0];
        int unload = paddings[i][1];
        pf_stage_load(game, &(pf_stage_desc){.entities = one_at_1000,
                                             .load_padding = PF_SET(load),
                                             .unload_padding = PF_SET(unload)});
        trace_take();
        look_from(game, 1000 - VIEW_WIDTH - load, 0);
        assert_trace("");
        look_from(game, 1001 - VIEW_WIDTH - load, 0);
        assert_trace("+a");
        look_from(game, 1001 - VIEW_WIDTH - load - unload, 0);
        assert_trace("");
        look_from(game, 1000 - VIEW_WIDTH - load - unload, 0);
        assert_trace("~a");
    }
    pf_game_destroy(game);
}

static void the_poll_budget_holds_back_the_padding_but_never_the_view(void **state)
{
    pf_entity_desc crowd[41] = {0};
    for (int i = 0; i < 40; i++)
        crowd[i] = (pf_entity_desc){.class_name = "thing", .position = {5000 + i, 50}};
    pf_game *game = land_begin(state);
    pf_stage_load(game, &(pf_stage_desc){
                            .entities = crowd, .load_padding = PF_SET(100), .polls_per_tick = 3});
    for (int tick = 1; tick <= 4; tick++) {
        look_from(game, 4750, 0);
        assert_int_equal(pf_entity_count(game, "thing"), 3 * tick);
    }
    assert_int_equal(pf_stage_describe(game)->waiting, 28);
    look_from(game, 4900, 0);
    assert_int_equal(pf_entity_count(game, "thing"), 40);
    pf_game_destroy(game);
}

static void the_permanent_load_regardless_of_position_and_stay(void **state)
{
    write_map("big.tmx", 1000, 10,
              "<object id='1' name='hero' type='hero' x='9000' y='5'/>"
              "<object id='2' name='flagged' type='thing' x='9000' y='5'><properties>"
              "<property name='always_loaded' type='bool' value='true'/></properties></object>"
              "<object id='3' name='far' type='thing' x='9000' y='5'/>");
    const pf_entity_desc entries[] = {
        {.class_name = "thing", .name = "listed", .position = {-9000, 0}, .permanent = true}, {0}};
    pf_game *game = land_begin(state);
    pf_stage_load(game, &(pf_stage_desc){.map = "big.tmx", .entities = entries});
    assert_trace("+hero +flagged +listed");
    pf_entity_spawn(game, &(pf_entity_desc){.class_name = "thing", .name = "shot"});
    pf_entity_spawn(game,
                    &(pf_entity_desc){.class_name = "thing", .name = "hud", .permanent = true});
    look_from(game, 4000, 0);
    look_from(game, 0, 0);
    assert_trace("+shot +hud ~shot");
    pf_game_destroy(game);
}

static void a_small_stage_is_all_alive_and_only_strays_leave(void **state)
{
    write_map("small.tmx", 256, 10, "<object id='1' name='end' type='thing' x='4090' y='5'/>");
    pf_game *game = land_begin(state);
    pf_stage_load(game, &(pf_stage_desc){.map = "small.tmx"});
    assert_true(pf_stage_describe(game)->all_in_view);
    pf_entity_spawn(
        game, &(pf_entity_desc){.class_name = "thing", .name = "shot", .position = {0, -999}});
    pf_entity player = pf_entity_spawn(
        game, &(pf_entity_desc){.class_name = "thing", .name = "player", .position = {0, 9999}});
    pf_camera_follow(game, player, NULL);
    play_ticks(game, 40);
    assert_trace("+end +shot +player ~shot");
    pf_game_destroy(game);
}

static void set_defaults(pf_game *game, pf_entity self)
{
    int *data = pf_entity_data(game, self, "chest");
    trace("%d,%d", data[0], data[1]);
    data[0] = data[1] = 1;
}

static void the_world_remembers_deaths_tiles_places_and_kept_data(void **state)
{
    write_map("big.tmx", 1000, 10,
              "<object id='1' name='coin' type='thing' x='10' y='5'/>"
              "<object id='2' name='chest' type='chest' x='20' y='5'/>"
              "<object id='3' name='walker' type='thing' x='30' y='5'/>");
    pf_game *game = land_begin(state);
    pf_class_register(game, &(pf_class_desc){.name = "chest",
                                             .data_size = 2 * sizeof(int),
                                             .kept_size = sizeof(int),
                                             .spawn = set_defaults});
    pf_stage_load(game, &(pf_stage_desc){.map = "big.tmx"});
    assert_trace("+coin 0,0 +walker");
    pf_entity_destroy(game, pf_entity_find(game, "coin"));
    memcpy(pf_entity_data(game, pf_entity_find(game, "chest"), "chest"), (int[]){7, 8},
           2 * sizeof(int));
    pf_entity_set_position(game, pf_entity_find(game, "walker"), (pf_vec2){8000, 5});
    assert_non_null(pf_stage_tile(game, "ground", (pf_vec2){3, 3}).tileset);
    assert_true(pf_stage_set_tile(game, "ground", (pf_vec2){3, 3}, (pf_tile){0}));
    look_from(game, 4000, 0);
    assert_trace("-coin ~walker");
    look_from(game, 0, 0);
    assert_trace("7,0");
    assert_memory_equal(pf_entity_data(game, pf_entity_find(game, "chest"), "chest"),
                        ((int[]){7, 1}), 2 * sizeof(int));
    assert_null(pf_stage_tile(game, "ground", (pf_vec2){3, 3}).tileset);
    look_from(game, 7900, 0);
    assert_trace("+walker");
    assert_at(game, pf_entity_find(game, "walker"), 8000, 5);
    assert_int_equal(pf_entity_object(game, pf_entity_find(game, "walker"))->id, 3);

    pf_stage_load(game, &(pf_stage_desc){.map = "big.tmx"});
    assert_trace("-walker +coin 0,0 +walker");
    assert_non_null(pf_stage_tile(game, "ground", (pf_vec2){3, 3}).tileset);
    pf_game_destroy(game);
}

static void a_patrol_comes_back_at_its_start(void **state)
{
    pf_game *game = land_begin(state);
    for (size_t kept = 0; kept < 2; kept++) {
        const char *name = kept ? "keeps" : "forgets";
        pf_class_register(
            game, &(pf_class_desc){
                      .name = name, .data_size = 1, .kept_size = kept, .returns_home = true});
        const pf_entity_desc list[] = {{name, .name = "a", .position = {1000, 50}}, {0}};
        pf_stage_load(game, &(pf_stage_desc){.entities = list, .load_padding = PF_SET(0)});
        look_from(game, 900, 0);
        pf_entity_teleport(game, pf_entity_find(game, "a"), (pf_vec2){3000, 50});
        *(char *)pf_entity_data(game, pf_entity_find(game, "a"), name) = 1;
        look_from(game, 5000, 0);
        look_from(game, 2900, 0);
        assert_false(is_alive(game, "a"));
        look_from(game, 900, 0);
        assert_at(game, pf_entity_find(game, "a"), 1000, 50);
        assert_int_equal(*(char *)pf_entity_data(game, pf_entity_find(game, "a"), name), kept);
    }
    pf_game_destroy(game);
}

static void a_wide_picture_or_a_far_child_counts_as_in_view(void **state)
{
    write_map("big.tmx", 1000, 10,
              "<object id='1' name='bridge' type='thing' gid='1' x='2000' y='50' width='3000' "
              "height='9'/>"
              "<object id='2' name='beam' type='thing' gid='1' x='8400' y='50' width='400' "
              "height='9' rotation='180'/>");
    const pf_entity_desc kite[] = {{.class_name = "thing", .name = "kite", .position = {2000, 0}},
                                   {0}};
    const pf_entity_desc entries[] = {
        {.class_name = "thing", .name = "child", .position = {10000, 50}, .children = kite}, {0}};
    pf_game *game = land_begin(state);
    pf_stage_load(
        game, &(pf_stage_desc){.map = "big.tmx", .entities = entries, .load_padding = PF_SET(0)});
    look_from(game, 4900, 0);
    look_from(game, 4900, 0);
    assert_trace("+bridge");
    look_from(game, 7850, 0);
    look_from(game, 7850, 0);
    assert_trace("~bridge +beam");
    look_from(game, 11900, 0);
    look_from(game, 11900, 0);
    assert_trace("~beam +child +kite");
    pf_game_destroy(game);
}

/* Twenty maps of 1600 px in a row, each with a picture of its own. */
static void write_row(void **state)
{
    char entries[2048] = "";
    static pf_color colors[128 * 128];
    for (int i = 0; i < 20; i++) {
        char path[32];
        snprintf(path, sizeof path, "%d.png", i);
        write_picture(((watched *)*state)->context, path, 128, 128, colors);
        snprintf(path, sizeof path, "%d.tmx", i);
        write_text(path,
                   "<map orientation='orthogonal' width='100' height='10' tilewidth='16' "
                   "tileheight='16'>" TILES
                   "<imagelayer name='sky'><image source='%d.png'/></imagelayer>"
                   "<layer name='ground' width='1' height='1'><data "
                   "encoding='csv'>%d</data></layer></map>",
                   i, i % 8 + 1);
        size_t at = strlen(entries);
        snprintf(entries + at, sizeof entries - at,
                 "%s{'fileName':'%s','x':%d,'y':0,'width':1600,'height':160}", i ? "," : "", path,
                 1600 * i);
    }
    write_text("row.world", "{'type':'world','maps':[%s]}", entries);
}

static pf_game *begin_row(void **state, double min_spare_ms)
{
    write_row(state);
    pf_game *game = play_begin(state, (pf_game_desc){.width = VIEW_WIDTH, .height = VIEW_HEIGHT});
    assert_true(pf_stage_load(
        game, &(pf_stage_desc){.map = "row.world", .min_spare_ms = PF_SET(min_spare_ms)}));
    return game;
}

static void maps_and_their_pictures_stream_in_and_out(void **state)
{
    watched *watch = *state;
    pf_game *game = begin_row(state, 0);
    assert_int_equal(pf_stage_describe(game)->maps, 1);
    size_t early = 0;
    for (int x = 0; x < 31000; x += 10) {
        look_from(game, x, 0);
        assert_non_null(pf_game_render(game, 1));
        assert_in_range(pf_stage_describe(game)->maps, 1, 2);
        early = x == 1600 * 3 ? watch->live_bytes : early;
        if (x == 1600 * 18)
            assert_true(watch->live_bytes < early + sizeof(pf_pixel) * 128 * 128);
    }
    /* A tile that is not resident is read, and can be changed. */
    assert_int_equal(pf_stage_tile(game, "ground", (pf_vec2){1600 * 5, 0}).id, 5);
    assert_true(pf_stage_set_tile(game, "ground", (pf_vec2){1600 * 5, 0}, (pf_tile){0}));
    look_from(game, 1600 * 5, 0);
    assert_null(pf_stage_tile(game, "ground", (pf_vec2){1600 * 5, 0}).tileset);
    assert_null(pf_stage_tile(game, "ground", (pf_vec2){0, -500}).tileset);
    assert_int_equal(watch->errors, 0);
    pf_game_destroy(game);
}

/* A map that is missing is reported when it is read, which shows when that is. */
static void reading_ahead_waits_for_spare_time_and_a_failed_read_is_only_reported(void **state)
{
    watched *watch = *state;
    for (int has_time = 0; has_time < 2; has_time++) {
        pf_game *game = begin_row(state, has_time ? 0 : 1e6);
        remove("1.tmx");
        watch->errors = 0;
        look_from(game, 1000, 0);
        assert_int_equal(watch->errors, has_time);
        for (int x = 1000; x < 3300; x += 10)
            look_from(game, x, 0);
        assert_int_equal(watch->errors, 1);
        assert_contains(watch->log, "1.tmx");
        assert_int_equal(pf_stage_tile(game, "ground", (pf_vec2){3200, 0}).id, 2);
        pf_game_destroy(game);
    }
}

/* The tick after which a 64-row picture is first seen between ticks, or 0 if it is not in 30. */
static int tick_of_picture(void **state, pf_stage_desc desc)
{
    static pf_color white[64 * 64];
    memset(white, 0xff, sizeof white);
    white[1] = 0; /* so that it is not drawn straight from its image */
    write_picture(((watched *)*state)->context, "white.png", 64, 64, white);
    write_text(
        "picture.tmx",
        "<map orientation='orthogonal' width='20' height='10' tilewidth='16' tileheight='16'>"
        "<tileset firstgid='1' name='w' tilewidth='64' tileheight='64'><image "
        "source='white.png'/></tileset>"
        "<objectgroup><object id='1' gid='2147483649' x='0' y='64'/></objectgroup></map>");
    pf_game *game = land_begin(state);
    desc.map = "picture.tmx";
    pf_stage_load(game, &desc);
    int seen = 0;
    for (int tick = 1; tick <= 30 && !seen; tick++) {
        play_ticks(game, 1);
        const pf_frame *frame = pf_game_render(game, 0.5);
        assert_int_equal(frame->pixels[0],
                         frame->pixels[63 * frame->pitch]); /* whole, or not at all */
        seen = frame->pixels[0] == 0xffffffff ? tick : 0;
    }
    assert_int_equal(pf_game_render(game, 1)->pixels[0], 0xffffffff);
    pf_game_destroy(game);
    return seen;
}

static void pictures_are_prepared_within_their_budget(void **state)
{
    pf_opt_number always = PF_SET(0);
    assert_int_equal(tick_of_picture(state, (pf_stage_desc){.min_spare_ms = always}), 1);
    assert_int_equal(
        tick_of_picture(state, (pf_stage_desc){.min_spare_ms = always, .picture_rows = 16}), 5);
    assert_int_equal(tick_of_picture(state, (pf_stage_desc){.min_spare_ms = always,
                                                            .picture_rows = 16,
                                                            .picture_wait_ticks = 2}),
                     11);
    assert_int_equal(
        tick_of_picture(state, (pf_stage_desc){.min_spare_ms = PF_SET(1e6), .picture_rows = 16}),
        0);
}

static void find_partner(pf_game *game, pf_entity self)
{
    int id = (int)pf_properties_number(pf_entity_properties(game, self), "partner", 0);
    trace("%s", pf_entity_name(game, pf_entity_find_id(game, id)));
}

static void objects_come_alive_together_and_an_unknown_class_is_warned_of_once(void **state)
{
    watched *watch = *state;
    write_map("map.tmx", 200, 10,
              "<object id='1' type='lever' x='5' y='5'><properties>"
              "<property name='partner' type='object' value='4'/></properties></object>"
              "<object id='2' type='typo' x='5' y='5'/><object id='3' type='typo' x='5' y='5'/>"
              "<object id='4' name='gate' x='3000' y='5'/>");
    pf_game *game = land_begin(state);
    pf_class_register(game, &(pf_class_desc){.name = "lever", .spawn = find_partner});
    assert_true(pf_stage_load(game, &(pf_stage_desc){.map = "map.tmx"}));
    assert_trace("gate");
    assert_int_equal(watch->warnings, 1);
    assert_contains(watch->log, "map.tmx: object 2: the class \"typo\" is not registered");

    assert_false(pf_stage_load(game, &(pf_stage_desc){.map = "missing.tmx"}));
    assert_false(pf_stage_load(
        game, &(pf_stage_desc){.entities = (pf_entity_desc[]){{.class_name = "typo"}, {0}}}));
    assert_false(pf_stage_load(game, &(pf_stage_desc){.load_padding = PF_SET(-1)}));
    assert_true(is_alive(game, "gate"));
    pf_stage_load(game, &(pf_stage_desc){.entities = (pf_entity_desc[]){
                                             {.class_name = "thing", .layer = "attic"}, {0}}});
    assert_contains(watch->log, "the stage has no layer \"attic\" for a \"thing\"");
    pf_game_destroy(game);
}

static void an_entity_can_become_permanent_and_cease_to_be(void **state)
{
    pf_game *game = land_begin(state);
    pf_stage_load(game, &(pf_stage_desc){.entities = one_at_1000, .load_padding = PF_SET(0)});
    look_from(game, 900, 0);
    pf_entity thing = pf_entity_find(game, "a");
    assert_true(pf_entity_set_permanent(game, thing, true));
    look_from(game, 5000, 0);
    assert_trace("+a");
    assert_true(pf_entity_set_permanent(game, thing, false));
    look_from(game, 5000, 0);
    assert_trace("~a");
    pf_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(an_entity_can_become_permanent_and_cease_to_be),
        folder_test(paddings_say_where_entities_load_and_unload),
        folder_test(the_poll_budget_holds_back_the_padding_but_never_the_view),
        folder_test(the_permanent_load_regardless_of_position_and_stay),
        folder_test(a_small_stage_is_all_alive_and_only_strays_leave),
        folder_test(the_world_remembers_deaths_tiles_places_and_kept_data),
        folder_test(a_patrol_comes_back_at_its_start),
        folder_test(a_wide_picture_or_a_far_child_counts_as_in_view),
        folder_test(maps_and_their_pictures_stream_in_and_out),
        folder_test(reading_ahead_waits_for_spare_time_and_a_failed_read_is_only_reported),
        folder_test(pictures_are_prepared_within_their_budget),
        folder_test(objects_come_alive_together_and_an_unknown_class_is_warned_of_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
