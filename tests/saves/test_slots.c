#include "stream/land.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define SLOT_FILE "a/b/slot-one.save"

static pf_game *begin(void **state, pf_game_desc desc)
{
    desc.saves = "a/b";
    return play_begin(state, desc);
}

static bool is_there(const char *path)
{
    return access(path, F_OK) == 0;
}

static void values_go_to_slots_and_options_to_their_own_file(void **state)
{
    pf_game *game = begin(state, (pf_game_desc){0});
    pf_action_bind(game, 0, "key:space");
    pf_action_set_name(game, 0, "Jump");
    pf_action_rebind(game, 0, "key:j");
    uint64_t hash = pf_game_hash(game);
    pf_value_set_string(game, "gone", "soon");
    assert_int_not_equal(pf_game_hash(game), hash);
    pf_value_set_string(game, "gone", NULL);
    assert_int_equal(pf_game_hash(game), hash);
    pf_value_set_string(game, "gold", "none");
    pf_value_set_number(game, "gold", 0.1);
    pf_value_set_string(game, "name", "Zoë");
    pf_value_set_number(game, "option.music", 0.5);
    assert_true(pf_save_write(game, "one", NULL) && pf_options_write(game));
    pf_game_destroy(game);

    game = begin(state, (pf_game_desc){0});
    pf_action_set_name(game, 0, "Jump");
    pf_value_set_number(game, "stale", 1);
    assert_true(pf_save_read(game, "one"));
    assert_true(pf_value_number(game, "gold", 0) == 0.1);
    assert_null(pf_value_string(game, "gold", NULL));
    assert_string_equal(pf_value_string(game, "name", ""), "Zoë");
    assert_true(pf_value_number(game, "stale", -1) == -1);
    assert_true(pf_value_number(game, "option.music", 1) == 1);
    assert_true(pf_options_read(game) && pf_save_reset(game));
    assert_true(pf_value_number(game, "option.music", 1) == 0.5);
    assert_true(pf_value_number(game, "gold", -1) == -1);
    assert_string_equal(pf_action_inputs(game, 0), "key:j");

    write_text("a/b/options.save", "rubbish");
    assert_false(pf_options_read(game));
    assert_int_equal(pf_context_error(pf_game_context(game)), PF_OK);
    assert_contains(((watched *)*state)->log, "a/b/options.save: not a save");
    pf_game_destroy(game);
}

static pf_answer options_menu(pf_game *game)
{
    pf_menu_volume(game, "Music", PF_BUS_MUSIC);
    pf_menu_fullscreen(game, "Full screen");
    return PF_STAY;
}

static void a_volume_from_a_menu_is_set_again_in_the_next_run(void **state)
{
    static const pf_key taps[] = {PF_KEY_LEFT, PF_KEY_LEFT, PF_KEY_DOWN, PF_KEY_LEFT};
    pf_game *game = begin(state, (pf_game_desc){0});
    pf_state_register(game, &(pf_state_desc){.name = "options", .menu = options_menu});
    for (int i = 0; i < COUNT(taps); i++) {
        play_ticks(game, 1);
        pf_game_send_event(game, &(pf_event){.type = PF_EVENT_KEY_DOWN, .key = taps[i]});
        pf_game_send_event(game, &(pf_event){.type = PF_EVENT_KEY_UP, .key = taps[i]});
        play_ticks(game, 1);
    }
    assert_true(pf_bus_volume(game, PF_BUS_MUSIC) == 0.8 && pf_options_write(game));
    pf_game_destroy(game);

    game = begin(state, (pf_game_desc){0});
    assert_true(pf_options_read(game));
    assert_true(pf_bus_volume(game, PF_BUS_MUSIC) == 0.8 &&
                pf_bus_volume(game, PF_BUS_EFFECTS) == 1);
    assert_true(pf_value_number(game, "option.fullscreen", 0) == 1);
    pf_game_destroy(game);
}

static void the_bytes_of_version_1_stay_as_they_are(void **state)
{
    static const char wanted[] = "PFSAVE\r\n\1\0\0\0\0\0\0\0\6Hi\0\040"
                                 "a\0\0\0\0\0\0\0\0\xf8\x3f"
                                 "b\0\2c\0\0";
    pf_game *game = begin(state, (pf_game_desc){.save_version = 3});
    pf_value_set_string(game, "b", "c");
    pf_value_set_number(game, "a", 1.5);
    pf_save_write(game, "one", "Hi");
    char found[100];
    assert_int_equal(read_bytes(SLOT_FILE, found, sizeof found), sizeof wanted - 1 + 8);
    assert_memory_equal(found, wanted, sizeof wanted - 1);
    pf_game_destroy(game);
}

static void slots_are_listed_and_deleted(void **state)
{
    pf_game *game = begin(state, (pf_game_desc){0});
    assert_int_equal(pf_save_list(game)->count, 0);
    assert_false(pf_save_exists(game, "one"));
    assert_true(pf_save_delete(game, "one"));
    assert_true(pf_save_write(game, "one", "Cave") && pf_save_write(game, "con", "Town"));
    pf_options_write(game);
    write_text("a/b/slot-torn.save", "PFS");
    write_text("a/b/slot-one.save.0.part", "left by a crash");
    write_text("a/b/slot-.save", "no name");
    const pf_slots *list = pf_save_list(game);
    assert_int_equal(list->count, 3);
    assert_string_equal(list->slots[0]->name, "con");
    assert_string_equal(list->slots[1]->label, "Cave");
    assert_null(list->slots[1]->fault);
    assert_string_equal(list->slots[2]->fault, "the save is cut short");
    assert_true(pf_save_exists(game, "one") && pf_save_delete(game, "one"));
    assert_int_equal(pf_save_list(game)->count, 2);
    assert_false(pf_save_read(game, "one"));
    assert_one_error(*state, PF_ERROR_NOT_FOUND, SLOT_FILE ": no such save");
    pf_game_destroy(game);
}

static void a_name_cannot_leave_the_folder(void **state)
{
    char too_long[66] = {0};
    memset(too_long, 'a', 65);
    const char *const names[] = {"../x", "x/../../y", "/x",  "..\\x",  "c:x", ".",
                                 "",     "One",       "a b", too_long, NULL};
    pf_game *game = begin(state, (pf_game_desc){0});
    for (int i = 0; i < COUNT(names); i++) {
        assert_false(pf_save_write(game, names[i], NULL));
        assert_one_error(*state, PF_ERROR_ARGUMENT, "is no name for a slot");
        assert_false(pf_save_delete(game, names[i]));
        assert_one_error(*state, PF_ERROR_ARGUMENT, "is no name for a slot");
        assert_false(pf_save_read(game, names[i]));
        assert_one_error(*state, PF_ERROR_ARGUMENT, "is no name for a slot");
    }
    assert_false(is_there("a"));
    pf_game_destroy(game);
}

static void the_usual_folder_is_the_players_unless_the_game_is_headless(void **state)
{
    char home[1024];
    assert_non_null(getcwd(home, sizeof home));
    assert_int_equal(setenv("HOME", home, 1) | unsetenv("XDG_DATA_HOME"), 0);
    pf_game_desc desc = {.title = "../Hop: 2", .context = ((watched *)*state)->context};
    for (int headless = 1; headless >= 0; headless--) {
        desc.headless = headless;
        pf_game *game = pf_game_create(&desc);
        assert_true(pf_save_write(game, "one", NULL));
        assert_int_equal(pf_save_exists(game, "one"), !headless);
        pf_game_destroy(game);
    }
    assert_true(is_there(".local/share/___Hop_ 2/slot-one.save") ||
                is_there("Library/Application Support/___Hop_ 2/slot-one.save"));
}

static void migrate(pf_game *game, int version)
{
    trace("from %d", version);
    pf_value_set_number(game, "pence", 100 * pf_value_number(game, "pounds", 0));
}

static void older_saves_are_migrated_and_newer_ones_refused(void **state)
{
    static const int versions[] = {2, 2, 1, 5};
    for (int i = 0; i < COUNT(versions); i++) {
        pf_game *game =
            begin(state, (pf_game_desc){.save_version = versions[i], .migrate = migrate});
        if (!i)
            assert_true(pf_value_set_number(game, "pounds", 3) && pf_save_write(game, "one", NULL));
        assert_int_equal(pf_save_read(game, "one"), versions[i] >= 2);
        if (versions[i] < 2)
            assert_one_error(*state, PF_ERROR_FORMAT, "from a newer version of the game");
        assert_trace(versions[i] > 2 ? "from 2" : "");
        assert_true(pf_value_number(game, "pence", 0) == (versions[i] > 2 ? 300 : 0));
        pf_game_destroy(game);
    }
}

static void every_cut_and_every_changed_byte_is_refused(void **state)
{
    pf_game *game = begin(state, (pf_game_desc){0});
    pf_value_set_number(game, "gold", 1);
    pf_save_write(game, "one", "Cave");
    pf_value_set_number(game, "gold", 2);
    char bytes[100];
    size_t size = read_bytes(SLOT_FILE, bytes, sizeof bytes);
    for (size_t i = 0; i < size; i++) {
        write_bytes(SLOT_FILE, bytes, i);
        assert_false(pf_save_read(game, "one"));
        assert_one_error(*state, PF_ERROR_FORMAT, SLOT_FILE ": the save is cut short");
        bytes[i] ^= 4;
        write_bytes(SLOT_FILE, bytes, size);
        bytes[i] ^= 4;
        assert_false(pf_save_read(game, "one"));
        assert_one_error(*state, PF_ERROR_FORMAT,
                         i < 8    ? "not a save"
                         : i < 16 ? "a newer format"
                                  : "the save is ");
    }
    assert_true(pf_value_number(game, "gold", 0) == 2);
    pf_game_destroy(game);
}

/* A limit on the size of files ends the writer at that byte; or, if the signal is ignored, refuses
 * the rest as a full disk does. Gives whether it wrote the save. */
static bool write_within(pf_game *game, rlim_t room, bool dies)
{
    pid_t child = fork();
    if (!child) {
        (void)signal(SIGXFSZ, dies ? SIG_DFL : SIG_IGN);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){room, room});
        pf_value_set_number(game, "gold", 2);
        _exit(pf_save_write(game, "one", "new") ? 0 : 9);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(!status || (dies ? WIFSIGNALED(status) : WEXITSTATUS(status) == 9));
    return !status;
}

static void a_write_that_is_cut_off_at_any_byte_leaves_the_old_save(void **state)
{
    pf_game *game = begin(state, (pf_game_desc){0});
    for (int dies = 0; dies < 2; dies++) {
        pf_value_set_number(game, "gold", 1);
        pf_save_write(game, "one", "old");
        rlim_t room = 0;
        for (bool written = false; !written; room++) {
            written = write_within(game, room, dies);
            assert_true(pf_save_read(game, "one"));
            assert_true(pf_value_number(game, "gold", 0) == (written ? 2 : 1));
        }
        assert_true(room > 40);
        assert_int_equal(pf_save_list(game)->count, 1);
        assert_int_equal(is_there(SLOT_FILE ".0.part"), dies);
    }
    pf_game_destroy(game);
}

/* It counts in the file, so a write that was done twice would show. */
static pf_answer count_in_slot(pf_game *game)
{
    if (pf_save_exists(game, "one"))
        pf_save_read(game, "one");
    pf_value_set_number(game, "count", pf_value_number(game, "count", 0) + 1);
    pf_save_write(game, "one", NULL);
    pf_save_read(game, "one");
    pf_save_write(game, "two", NULL);
    pf_value_set_number(game, "slots", pf_save_list(game)->count);
    pf_save_delete(game, "two");
    return PF_STAY;
}

static uint64_t count_thrice(void **state, pf_game_desc desc, double wanted)
{
    pf_game *game = begin(state, desc);
    pf_state_register(game, &(pf_state_desc){.name = "count", .update = count_in_slot});
    for (int i = 0; i < 3; i++)
        pf_game_tick(game);
    assert_true(pf_value_number(game, "count", 0) == wanted);
    assert_true(pf_value_number(game, "slots", 0) == 2);
    uint64_t hash = pf_game_hash(game);
    pf_game_destroy(game);
    return hash;
}

static void verifying_writes_once_and_a_replay_touches_no_file(void **state)
{
    count_thrice(state, (pf_game_desc){.verify = true}, 3);
    uint64_t hash = count_thrice(state, (pf_game_desc){.verify = true, .record = "r"}, 6);
    write_text(SLOT_FILE, "mine");
    write_text("a/b/slot-two.save", "mine too");
    assert_int_equal(count_thrice(state, (pf_game_desc){.verify = true, .replay = "r"}, 6), hash);
    char bytes[100];
    assert_int_equal(read_bytes(SLOT_FILE, bytes, sizeof bytes), 4);
    assert_int_equal(read_bytes("a/b/slot-two.save", bytes, sizeof bytes), 8);
    assert_int_equal(((watched *)*state)->errors + ((watched *)*state)->warnings, 0);
}

static void a_rewind_takes_back_values_and_leaves_files(void **state)
{
    pf_game *game = begin(state, (pf_game_desc){0});
    pf_state_register(game, &(pf_state_desc){.name = "count", .update = count_in_slot});
    pf_game_keep_history(game, 10, 1);
    play_ticks(game, 5);
    assert_true(pf_game_rewind(game, 2));
    assert_true(pf_value_number(game, "count", 0) == 3);
    pf_save_read(game, "one");
    assert_true(pf_value_number(game, "count", 0) == 5);
    pf_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(values_go_to_slots_and_options_to_their_own_file),
        folder_test(a_volume_from_a_menu_is_set_again_in_the_next_run),
        folder_test(the_bytes_of_version_1_stay_as_they_are),
        folder_test(slots_are_listed_and_deleted),
        folder_test(a_name_cannot_leave_the_folder),
        folder_test(the_usual_folder_is_the_players_unless_the_game_is_headless),
        folder_test(older_saves_are_migrated_and_newer_ones_refused),
        folder_test(every_cut_and_every_changed_byte_is_refused),
        folder_test(a_write_that_is_cut_off_at_any_byte_leaves_the_old_save),
        folder_test(verifying_writes_once_and_a_replay_touches_no_file),
        folder_test(a_rewind_takes_back_values_and_leaves_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
