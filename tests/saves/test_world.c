#include "base/hash.h"
#include "stream/land.h"

#include <stdio.h>

#define PLAYER "<object id='1' name='player' type='player' x='50' y='60'/>"
#define COIN "<object id='2' name='coin' type='chest' x='70' y='60'/>"
#define CHEST(x) "<object id='3' name='chest' type='chest' x='" #x "' y='65'/>"
#define DOG "<object id='4' name='dog' type='chest' x='90' y='65'/>"
#define PORCH "<object id='5' name='porch' x='100' y='80'/>"

typedef struct chest {
    int gold;
    bool open;
    char note[8];
} chest;

/* The same in a later version of the game. */
typedef struct new_chest {
    double weight, coins;
    char note[4];
} new_chest;

static void keep_chest(pf_keeper *keeper, void *data)
{
    chest *kept = data;
    pf_keep_int(keeper, "gold", &kept->gold);
    pf_keep_bool(keeper, "open", &kept->open);
    pf_keep_text(keeper, "note", kept->note, sizeof kept->note);
}

static void keep_new_chest(pf_keeper *keeper, void *data)
{
    new_chest *kept = data;
    pf_keep_text(keeper, "note", kept->note, sizeof kept->note);
    pf_keep_number(keeper, "weight", &kept->weight);
    if (!pf_keep_number(keeper, "coins", &kept->coins))
        pf_keep_number(keeper, "gold", &kept->coins);
}

static void spawn_new_chest(pf_game *game, pf_entity self)
{
    *(new_chest *)pf_entity_data(game, self, "chest") = (new_chest){.weight = 8, .coins = -1};
}

static void follow(pf_game *game, pf_entity self)
{
    pf_camera_follow(game, self, NULL);
}

static void write_town(void)
{
    write_text("old/tiles.tsx", "<tileset name='tiles' tilewidth='2' tileheight='2' columns='4'>"
                                "<image source='../tiles.png' width='8' height='4'/></tileset>");
    write_map("old/west.tmx", 20, 10, PLAYER COIN CHEST(40) DOG PORCH);
    write_map("old/far.tmx", 20, 10, "<object id='1' name='well' x='10' y='20'/>" COIN);
    write_map("old/cave.tmx", 40, 20,
              PLAYER "<object id='2' name='bat' type='chest' x='70' y='60'/>"
                     "<object id='3' name='mouth' x='500' y='200'/>");
    write_text("old/town.world", "{'maps':[{'fileName':'west.tmx','x':0,'y':0},"
                                 "{'fileName':'far.tmx','x':9000,'y':9000}]}");
}

static const pf_class_desc old_class = {
    .name = "chest", .data_size = sizeof(chest), .keep = keep_chest};
static const pf_entity_desc listed[] = {
    {.class_name = "chest", .name = "first", .position = {20, 20}},
    {.class_name = "chest", .name = "second", .position = {30, 20}},
    {0}};
static const pf_stage_desc town = {.map = "town.world", .entities = listed, .saved = true};

static pf_game *begin(void **state, const char *assets, const pf_class_desc *chests)
{
    pf_game *game = play_begin(
        state, (pf_game_desc){
                   .width = VIEW_WIDTH, .height = VIEW_HEIGHT, .assets = assets, .saves = "saves"});
    pf_class_register(game, &(pf_class_desc){.name = "player", .spawn = follow, .permanent = true});
    pf_class_register(game, chests);
    return game;
}

static void *data_of(pf_game *game, const char *name)
{
    return pf_entity_data(game, pf_entity_find(game, name), "chest");
}

static void go(pf_game *game, const char *map, const char *object)
{
    pf_entity player = pf_entity_find(game, "player");
    assert_true(
        pf_stage_enter(game, &(pf_door_desc){.map = map, .object = object, .entities = &player}));
    play_ticks(game, 2);
}

/* Changes every kind of thing, and saves in the cave. */
static void play_and_save(void **state)
{
    write_town();
    pf_game *game = begin(state, "old", &old_class);
    assert_true(pf_stage_load(game, &town));
    pf_entity_destroy(game, pf_entity_find(game, "coin"));
    pf_entity_destroy(game, pf_entity_find(game, "first"));
    *(chest *)data_of(game, "chest") = (chest){7, true, "thanks"};
    pf_entity_teleport(game, pf_entity_find(game, "dog"), (pf_vec2){120.25, 30});
    pf_entity_spawn(game, &(pf_entity_desc){.class_name = "chest",
                                            .name = "key",
                                            .position = {9, 9},
                                            .args = PF_BYTES((int){42}),
                                            .permanent = true});
    pf_tile tile = pf_stage_tile(game, "ground", (pf_vec2){0, 0});
    pf_stage_set_tile(game, "ground", (pf_vec2){0, 0}, (pf_tile){0});
    pf_stage_set_tile(game, "ground", (pf_vec2){9020, 9020}, (pf_tile){tile.tileset, 5, PF_FLIP_Y});
    go(game, "cave.tmx", "mouth");
    pf_entity_destroy(game, pf_entity_find(game, "bat")); /* doomed, and not yet gone */
    assert_true(pf_save_write(game, "one", NULL));
    pf_game_destroy(game);
}

static void a_saved_world_comes_back_in_another_folder_and_from_a_pack(void **state)
{
    play_and_save(state);
    assert_int_equal(rename("old", "new"), 0);
    pf_pack_writer *writer = pf_pack_begin(((watched *)*state)->context,
                                           &(pf_pack_desc){.path = "game.pack", .root = "new"});
    assert_true(pf_pack_add(writer, "new/town.world") && pf_pack_add(writer, "new/cave.tmx"));
    assert_true(pf_pack_finish(writer));
    for (int round = 0; round < 3; round++) {
        pf_game *game = begin(state, round == 1 ? "game.pack" : "new", &old_class);
        assert_true(pf_save_read(game, "one") && pf_stage_load(game, &town));
        assert_true(pf_save_write(game, "one", NULL)); /* with most of it never woken */
        assert_rect(pf_stage_bounds(game), 0, 0, 640, 320);
        assert_int_equal(pf_entity_count(game, "player"), 1);
        assert_at(game, pf_entity_find(game, "player"), 500, 200);
        assert_false(is_alive(game, "bat"));

        go(game, "west.tmx", "porch");
        assert_false(is_alive(game, "coin") || is_alive(game, "first"));
        assert_true(is_alive(game, "second"));
        const chest *found = data_of(game, "chest");
        assert_true(found->gold == 7 && found->open);
        assert_string_equal(found->note, "thanks");
        assert_at(game, pf_entity_find(game, "dog"), 120.25, 30);
        assert_int_equal(((chest *)data_of(game, "key"))->gold, 42);
        assert_null(pf_stage_tile(game, "ground", (pf_vec2){0, 0}).tileset);
        pf_tile tile = pf_stage_tile(game, "ground", (pf_vec2){9020, 9020});
        assert_true(tile.tileset && tile.id == 5 && tile.flips == PF_FLIP_Y);
        go(game, NULL, "well");
        assert_true(is_alive(game, "coin"));

        /* Loading again goes back to the last save, and after a reset to the start. */
        assert_true(pf_save_write(game, "two", NULL) && pf_stage_load(game, &town));
        assert_at(game, pf_entity_find(game, "player"), 9010, 9020);
        assert_true(pf_save_reset(game) && pf_stage_load(game, &town));
        assert_at(game, pf_entity_find(game, "player"), 50, 60);
        assert_true(is_alive(game, "coin"));
        pf_game_destroy(game);
    }
    assert_int_equal(((watched *)*state)->errors + ((watched *)*state)->warnings, 0);
}

static void it_survives_edited_maps_and_another_struct(void **state)
{
    play_and_save(state);
    write_map("old/west.tmx", 20, 10,
              "<object id='9' name='cat' x='5' y='5'/>" PORCH CHEST(140) COIN PLAYER);
    write_text("old/town.world", "{'maps':[{'fileName':'far.tmx','x':9000,'y':9000},"
                                 "{'fileName':'west.tmx','x':0,'y':0}]}");
    pf_game *game = begin(state, "old",
                          &(pf_class_desc){.name = "chest",
                                           .data_size = sizeof(new_chest),
                                           .spawn = spawn_new_chest,
                                           .keep = keep_new_chest});
    assert_true(pf_save_read(game, "one") && pf_stage_load(game, &town));
    assert_contains(((watched *)*state)->log, "no longer has; 1 are left out");
    go(game, "west.tmx", "porch");
    assert_true(is_alive(game, "cat") && !is_alive(game, "coin"));
    assert_at(game, pf_entity_find(game, "chest"), 140, 65);
    const new_chest *found = data_of(game, "chest");
    assert_true(found->coins == 7 && found->weight == 8);
    assert_string_equal(found->note, "tha");
    assert_null(pf_stage_tile(game, "ground", (pf_vec2){0, 0}).tileset);

    assert_true(pf_stage_load(game, &(pf_stage_desc){.map = "cave.tmx", .saved = true}));
    assert_true(is_alive(game, "bat"));
    pf_game_destroy(game);
}

/* Some files are wrong and yet have the right checksum. Nothing may crash or leak. */
static void any_byte_may_be_wrong_and_any_allocation_fail(void **state)
{
    play_and_save(state);
    uint8_t bytes[2000];
    size_t size = read_bytes("saves/slot-one.save", bytes, sizeof bytes) - 8;
    watched *watch = *state;
    pf_game *game = begin(state, "old", &old_class);
    pf_save_read(game, "one");
    pf_stage_load(game, &town);
    for (long step = 1, failed = true; failed; step++) {
        watch->fail_at = watch->allocations + step;
        bool done = pf_save_write(game, "two", NULL) && pf_save_read(game, "two");
        failed = watch->allocations >= watch->fail_at;
        assert_int_equal(done, !failed);
    }
    watch->fail_at = 0;
    int loaded = 0;
    for (size_t i = 16; i < size; i++) {
        uint8_t mask = (uint8_t)(i % 3 ? i % 3 : 0xff);
        bytes[i] ^= mask;
        uint64_t checksum = pfi_hash_bytes(0, bytes, size);
        for (size_t k = 0; k < 8; k++)
            bytes[size + k] = (uint8_t)(checksum >> 8 * k);
        write_bytes("saves/slot-one.save", bytes, size + 8);
        bytes[i] ^= mask;
        loaded += pf_save_read(game, "one") && pf_stage_load(game, &town) && pf_game_tick(game);
    }
    assert_true(loaded > 300);
    pf_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(a_saved_world_comes_back_in_another_folder_and_from_a_pack),
        folder_test(it_survives_edited_maps_and_another_struct),
        folder_test(any_byte_may_be_wrong_and_any_allocation_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
