/* The player's own bindings: choosing them, capturing them and keeping them in a file. */
#include "input/player.h"
#include "support/scratch.h"

#include <stdio.h>

#define HEADING "playfield bindings 1\n"
#define assert_inputs(game, action, text) assert_string_equal(pf_action_inputs(game, action), text)

static void name_actions(pf_game *game)
{
    assert_true(pf_action_set_name(game, JUMP, "Jump"));
    assert_true(pf_action_set_name(game, UP, "Look up"));
}

static void every_input_can_be_spelled_and_read_back(void **state)
{
    pf_game *game = *state;
    static const char *const spellings[][2] = {
        {" KEY:Shift+Ctrl+S\tmouse:alt+back ", "key:ctrl+shift+s mouse:alt+back"},
        {"symbol:ctrl++ symbol:space symbol:Z", "symbol:ctrl++ symbol:space symbol:z"},
        {"symbol:\xe2\x82\xac symbol:\xf0\x9f\x98\x80",
         "symbol:\xe2\x82\xac symbol:\xf0\x9f\x98\x80"},
        {"pad:left_stick pad:right_stick_down", "pad:left_stick pad:right_stick_down"},
        {"key:usb44 key:usb135 wheel:left", "key:space key:usb135 wheel:left"},
        {"", ""}};
    for (int i = 0; i < COUNT(spellings); i++) {
        assert_true(pf_action_bind(game, FIRE, spellings[i][0]));
        assert_inputs(game, FIRE, spellings[i][1]);
    }
    char label[16];
    pf_action_bind(game, FIRE, "pad:south key:left_shift key:a");
    assert_string_equal(pf_action_label(game, FIRE, label, sizeof label), "Left shift");
    assert_string_equal(pf_action_label(game, FIRE, label, 5), "Left");
    assert_string_equal(pf_action_label(game, PF_MAX_ACTIONS - 1, label, sizeof label), "");
    pf_action_bind(game, FIRE, "pad:south");
    assert_string_equal(pf_action_label(game, FIRE, label, sizeof label), "Pad south");
    for (int key = 1; key < PF_KEY_LIMIT; key++) {
        char text[32];
        snprintf(text, sizeof text, "key:usb%d", key);
        assert_true(pf_action_bind(game, FIRE, text));
        assert_true(pf_action_bind(game, FIRE, pf_action_inputs(game, FIRE)));
        tap(game, (pf_key)key, 0);
        run(game, 1);
        assert_true(pf_action_pressed(game, FIRE));
    }
}

static void a_choice_outlasts_the_usual_inputs(void **state)
{
    pf_game *game = *state;
    key_down(game, PF_KEY_SPACE, 0);
    run(game, 1);
    assert_true(pf_action_rebind(game, JUMP, "key:j"));
    assert_true(pf_action_bind(game, JUMP, "key:k"));
    key_up(game, PF_KEY_SPACE);
    tap(game, PF_KEY_K, 0);
    run(game, 1);
    assert_string_equal(reading(game, JUMP), "r");
    assert_inputs(game, JUMP, "key:j");
    assert_true(pf_action_rebind(game, JUMP, NULL));
    assert_inputs(game, JUMP, "key:k");
}

static void a_capture_takes_the_next_press_and_hides_it(void **state)
{
    pf_game *game = *state;
    key_down(game, PF_KEY_ENTER, 0);
    run(game, 1);
    assert_true(pf_action_capture(game, JUMP));
    send_event(game, (pf_event){.type = PF_EVENT_KEY_DOWN, .key = PF_KEY_ENTER, .repeat = true});
    pad_axis(game, 0, PF_AXIS_RIGHT_X, 0.3);
    key_down(game, PF_KEY_LEFT_CTRL, PF_MOD_CTRL);
    run(game, 1);
    assert_int_equal(pf_action_capturing(game), JUMP);
    key_down(game, PF_KEY_LEFT, PF_MOD_CTRL);
    run(game, 1);
    assert_int_equal(pf_action_capturing(game), PF_NO_ACTION);
    assert_inputs(game, JUMP, "key:ctrl+left pad:south");
    assert_false(pf_action_held(game, LEFT) || pf_action_held(game, JUMP));

    pf_action_set_pad(game, JUMP, 0);
    pf_action_capture(game, JUMP);
    pad_button(game, 1, PF_PAD_NORTH, true);
    pad_axis(game, 0, PF_AXIS_RIGHT_X, 0.9);
    run(game, 1);
    assert_inputs(game, JUMP, "pad:right_stick_right key:ctrl+left");
    pf_action_capture(game, JUMP);
    tap(game, PF_KEY_RIGHT_SHIFT, PF_MOD_SHIFT);
    run(game, 1);
    assert_inputs(game, JUMP, "key:right_shift pad:right_stick_right");
    pf_action_capture(game, JUMP);
    tap(game, PF_KEY_ESCAPE, 0);
    tap(game, PF_KEY_B, 0);
    run(game, 1);
    assert_inputs(game, JUMP, "key:right_shift pad:right_stick_right");
}

static void a_capture_ends_with_its_state(void **state)
{
    pf_game *game = *state;
    pf_state_register(game, &(pf_state_desc){.name = "options"});
    run(game, 1);
    pf_action_capture(game, JUMP);
    pf_state_switch(game, "options", NULL);
    run(game, 1);
    assert_int_equal(pf_action_capturing(game), PF_NO_ACTION);
}

static void choices_go_to_a_file_and_back(void **state)
{
    pf_game *game = *state;
    name_actions(game);
    pf_action_rebind(game, JUMP, "symbol:# symbol:=");
    assert_true(pf_input_save_bindings(game, "keys.txt"));
    assert_string_equal(scratch_read("keys.txt"), HEADING "# Take the # from a line to change it.\n"
                                                          "# Look up = key:up pad:left_stick_up\n"
                                                          "Jump = symbol:# symbol:=\n");
    pf_action_rebind(game, JUMP, NULL);
    pf_action_rebind(game, UP, "key:w");
    assert_true(pf_input_load_bindings(game, "keys.txt"));
    assert_inputs(game, JUMP, "symbol:# symbol:=");
    assert_inputs(game, UP, "key:up pad:left_stick_up");
    assert_true(pf_input_load_bindings(game, "first-run.txt"));
    assert_inputs(game, JUMP, "symbol:# symbol:=");

    scratch_write("keys.txt", "\xef\xbb\xbfplayfield bindings 1\r\n\r\n  jump=key:J \r\n"
                              "Dash = key:x\r\nlook up =");
    assert_true(pf_input_load_bindings(game, "keys.txt"));
    assert_inputs(game, JUMP, "key:j");
    assert_inputs(game, UP, "");
    assert_string_equal(watch.log, "keys.txt:4: no action has the name \"Dash\"\n");
}

static void a_bad_file_changes_nothing(void **state)
{
    pf_game *game = *state;
    static const char *const files[][2] = {
        {"", "keys.txt: not a bindings file"},
        {"Jump = key:j\n", "keys.txt:1: not a bindings file"},
        {"playfield bindings 2\n", "of version 2"},
        {HEADING "Jump = key:j\nLook up\n", "keys.txt:3: expected"},
        {HEADING "Jump = key:j\nLook up = key:nope\n", "keys.txt:3: \"key:nope\" is not an input"}};
    name_actions(game);
    pf_game_tick(game);
    for (int i = 0; i < COUNT(files); i++) {
        scratch_write("keys.txt", files[i][0]);
        assert_false(pf_input_load_bindings(game, "keys.txt"));
        assert_contains(pf_context_error_message(watch.context), files[i][1]);
        assert_inputs(game, JUMP, "key:space pad:south");
    }
    assert_false(pf_input_load_bindings(game, "."));
    assert_false(pf_input_save_bindings(game, "no/such/folder.txt"));
    static const char *const names[] = {"jump", "", "a=b", "#a", "a\nb", "a ", NULL};
    for (int i = 0; i < COUNT(names); i++)
        assert_false(pf_action_set_name(game, UP, names[i]));
    assert_string_equal(pf_action_name(game, UP), "Look up");
}

static bool change(pf_game *game, int kind)
{
    static const pf_binding table[] = {NOTED("key:s", "s"), {0}};
    switch (kind) {
    case 0:
        return pf_input_load_bindings(game, "keys.txt");
    case 1:
        return pf_input_push(game, &(pf_input_desc){table, (int[]){40}, .action_count = 1});
    default:
        return pf_action_bind(game, 200, "key:x");
    }
}

static void running_out_of_memory_changes_nothing(void **state)
{
    pf_game *game = *state;
    name_actions(game);
    pf_game_tick(game);
    scratch_write("keys.txt", HEADING "Jump = key:j\nLook up = key:w\n");
    for (int kind = 0; kind < 3; kind++) {
        uint64_t hash = pf_game_hash(game);
        int failures = 0;
        for (; watch.fail_at = watch.allocations + failures + 1, !change(game, kind); failures++) {
            assert_int_equal(pf_context_error(watch.context), PF_ERROR_MEMORY);
            assert_int_equal(pf_game_hash(game), hash);
        }
        assert_true(failures > 0);
        assert_int_not_equal(pf_game_hash(game), hash);
    }
    watch.fail_at = 0;
}

static void a_bad_file_does_not_keep_the_game_from_starting(void **state)
{
    (void)state;
    pf_game *game = pf_game_create(&(pf_game_desc){.context = watch.context, .headless = true});
    scratch_write("keys.txt", "");
    assert_false(pf_input_load_bindings(game, "keys.txt"));
    assert_true(watch.warnings == 1 && watch.errors == 0);
    assert_contains(watch.log, "keys.txt: not a bindings file");
    pf_game_quit(game);
    assert_int_equal(pf_game_run(game), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        game_test(every_input_can_be_spelled_and_read_back),
        game_test(a_choice_outlasts_the_usual_inputs),
        game_test(a_capture_takes_the_next_press_and_hides_it),
        game_test(a_capture_ends_with_its_state),
        game_test(choices_go_to_a_file_and_back),
        game_test(a_bad_file_changes_nothing),
        game_test(running_out_of_memory_changes_nothing),
        game_test(a_bad_file_does_not_keep_the_game_from_starting),
    };
    return cmocka_run_group_tests(tests, scratch_setup, scratch_teardown);
}
