/* Tables, the stack of contexts, and states. */
#include "input/player.h"

#include <stdio.h>

static const pf_binding keys[] = {NOTED("key:s", "s"),
                                  NOTED("key:ctrl+s", "save"),
                                  NOTED("key:ctrl+shift+s", "as"),
                                  NOTED("pad:east mouse:left", "b"),
                                  {0}};

static void push(pf_game *game, pf_input_desc desc)
{
    assert_true(pf_input_push(game, &desc));
}

static void a_row_gets_its_own_arguments_and_the_hold(void **state)
{
    pf_game *game = *state;
    push(game, (pf_input_desc){.bindings = keys});
    key_down(game, PF_KEY_S, PF_MOD_CTRL | PF_MOD_ALT);
    run(game, 10);
    send_event(game, (pf_event){.type = PF_EVENT_KEY_DOWN, .key = PF_KEY_S, .repeat = true});
    run(game, 20);
    key_up(game, PF_KEY_S);
    key_up(game, PF_KEY_S);
    tap(game, PF_KEY_S, 0);
    tap(game, PF_KEY_S, PF_MOD_CTRL | PF_MOD_SHIFT);
    run(game, 1);
    assert_notes(game, "+save -save30 +s -s1 +as -as1");
}

static void either_function_may_be_missing(void **state)
{
    pf_game *game = *state;
    static const pf_binding halves[] = {{"key:1", .down = note_call, .down_argument.text = "down"},
                                        {"key:2", .up = note_call, .up_argument.text = "up"},
                                        {.inputs = "key:space"},
                                        {0}};
    push(game, (pf_input_desc){.bindings = halves});
    tap(game, PF_KEY_1, 0);
    tap(game, PF_KEY_2, 0);
    tap(game, PF_KEY_SPACE, 0);
    run(game, 1);
    assert_notes(game, "down up1");
    assert_string_equal(reading(game, JUMP), "");
}

static void a_context_consumes_or_lets_through(void **state)
{
    pf_game *game = *state;
    static const pf_binding upper[] = {NOTED("key:s", "t"), {0}};
    static const char *const calls[] = {"+t -t1", "+t +s -t1 -s1", "+t -t1"};
    push(game, (pf_input_desc){.bindings = keys});
    pf_action_bind(game, FIRE, "key:space");
    for (pf_consume consume = PF_CONSUME_BOUND; consume <= PF_CONSUME_ALL; consume++) {
        push(game, (pf_input_desc){upper, (int[]){FIRE}, 1, .consume = consume});
        tap(game, PF_KEY_S, 0);
        tap(game, PF_KEY_SPACE, 0);
        tap(game, PF_KEY_LEFT, 0);
        run(game, 1);
        assert_notes(game, calls[consume]);
        assert_true(pf_action_pressed(game, FIRE));
        assert_int_equal(pf_action_pressed(game, JUMP), consume == PF_CONSUME_NOTHING);
        assert_int_equal(pf_action_pressed(game, LEFT), consume != PF_CONSUME_ALL);
        assert_true(pf_input_pop(game));
    }
    assert_true(pf_input_pop(game));
    assert_false(pf_input_pop(game));
}

static void no_key_sticks(void **state)
{
    pf_game *game = *state;
    push(game, (pf_input_desc){.bindings = keys});
    key_down(game, PF_KEY_S, 0);
    pad_button(game, 2, PF_PAD_EAST, true);
    key_down(game, PF_KEY_SPACE, 0);
    run(game, 2);
    send_event(game, (pf_event){.type = PF_EVENT_PAD_REMOVED, .pad = 2});
    run(game, 1);
    assert_notes(game, "+s +b -b2");
    send_event(game, (pf_event){.type = PF_EVENT_FOCUS_LOST});
    key_up(game, PF_KEY_S);
    run(game, 1);
    assert_notes(game, "-s3");
    assert_string_equal(reading(game, JUMP), "r");
    assert_false(pf_input_has_focus(game));

    send_event(game, (pf_event){.type = PF_EVENT_FOCUS_GAINED});
    key_down(game, PF_KEY_S, 0);
    run(game, 1);
    push(game, (pf_input_desc){.consume = PF_CONSUME_ALL});
    key_up(game, PF_KEY_S);
    run(game, 1);
    assert_notes(game, "+s -s1");
    pf_input_pop(game);
    key_down(game, PF_KEY_S, 0);
    run(game, 4);
    pf_input_pop(game);
    assert_notes(game, "+s -s4");
    key_up(game, PF_KEY_S);
    run(game, 1);
    assert_notes(game, "");
}

static void pop_self(pf_game *game, pf_argument argument, int held_ticks)
{
    assert_true(pf_input_pop(game));
    note_call(game, argument, held_ticks);
}

static void a_down_may_pop_its_own_context(void **state)
{
    pf_game *game = *state;
    static const pf_binding closing[] = {
        {"key:space", pop_self, note_call, {.text = "close"}, {.text = "up"}}, {0}};
    push(game, (pf_input_desc){.bindings = closing});
    key_down(game, PF_KEY_SPACE, 0);
    run(game, 1);
    assert_notes(game, "close up1");
    assert_string_equal(reading(game, JUMP), "");
}

static void text_needs_a_context_that_asks_for_it(void **state)
{
    pf_game *game = *state;
    send_event(game, (pf_event){.type = PF_EVENT_TEXT, .text = "a"});
    run(game, 1);
    assert_string_equal(pf_input_text(game), "");
    push(game, (pf_input_desc){.typing = true});
    send_event(game, (pf_event){.type = PF_EVENT_TEXT, .text = "n\xc3\xa9"});
    send_event(game, (pf_event){.type = PF_EVENT_TEXT, .text = "e"});
    run(game, 1);
    assert_string_equal(pf_input_text(game), "n\303\251e");
    run(game, 1);
    assert_string_equal(pf_input_text(game), "");
}

/* Each state notes what it hears of JUMP. FIRE opens or closes the menu, and UP starts afresh. */

static void note_jump(pf_game *game)
{
    char word[32];
    snprintf(word, sizeof word, "%s:%s", pf_state_name(game), reading(game, JUMP));
    if (reading(game, JUMP)[0])
        note(game, word);
}

static void note_state(pf_game *game, pf_argument argument, int held_ticks)
{
    (void)argument;
    (void)held_ticks;
    note(game, pf_state_name(game));
}

static bool push_table(pf_game *game)
{
    static const pf_binding table[] = {{"key:n", note_state, .up = note_state}, {0}};
    return pf_input_push(game, &(pf_input_desc){.bindings = table});
}

static pf_answer update_play(pf_game *game)
{
    note_jump(game);
    if (pf_action_pressed(game, UP))
        return pf_state_switch(game, "play", NULL);
    return pf_action_pressed(game, FIRE) ? pf_state_push(game, "menu", NULL) : PF_STAY;
}

static pf_answer update_menu(pf_game *game)
{
    note_jump(game);
    return pf_action_pressed(game, FIRE) ? PF_POP : PF_STAY;
}

static void start_states(pf_game *game, bool ticks_below)
{
    pf_action_bind(game, FIRE, "key:escape");
    pf_state_register(game,
                      &(pf_state_desc){.name = "play", .init = push_table, .update = update_play});
    pf_state_register(game, &(pf_state_desc){.name = "menu",
                                             .init = push_table,
                                             .update = update_menu,
                                             .ticks_below = ticks_below});
    run(game, 1);
}

static void toggle_menu(pf_game *game, const char *expected)
{
    tap(game, PF_KEY_ESCAPE, 0);
    run(game, 1);
    assert_string_equal(pf_state_name(game), expected);
}

static void a_state_under_a_menu_does_not_hear_its_keys(void **state)
{
    pf_game *game = *state;
    start_states(game, true);
    toggle_menu(game, "menu");
    key_down(game, PF_KEY_SPACE, 0);
    key_down(game, PF_KEY_N, 0);
    run(game, 1);
    assert_notes(game, "menu menu:ph");
    toggle_menu(game, "play");
    assert_notes(game, "menu:h menu");
    run(game, 2);
    assert_false(pf_action_pressed_within(game, JUMP, 10));
    key_up(game, PF_KEY_SPACE);
    key_up(game, PF_KEY_N);
    tap(game, PF_KEY_N, 0);
    run(game, 1);
    assert_notes(game, "play play");
}

static void a_pause_is_left_out_of_a_hold(void **state)
{
    pf_game *game = *state;
    start_states(game, false);
    key_down(game, PF_KEY_SPACE, 0);
    key_down(game, PF_KEY_RIGHT, 0);
    key_down(game, PF_KEY_N, 0);
    run(game, 1);
    toggle_menu(game, "menu");
    run(game, 50);
    key_up(game, PF_KEY_SPACE);
    key_up(game, PF_KEY_N);
    run(game, 50);
    toggle_menu(game, "play");
    run(game, 1);
    assert_notes(game, "play play:ph play:h play play:r");
    assert_int_equal(pf_action_held_ticks(game, JUMP), 2);
    assert_int_equal(pf_action_held_ticks(game, RIGHT), 3);
}

static void a_switch_keeps_what_is_held_but_not_its_press(void **state)
{
    pf_game *game = *state;
    start_states(game, false);
    key_down(game, PF_KEY_SPACE, 0);
    key_down(game, PF_KEY_UP, 0);
    run(game, 2);
    assert_false(pf_action_pressed_within(game, JUMP, 10));
    key_up(game, PF_KEY_SPACE);
    run(game, 1);
    assert_notes(game, "play:ph play:h");
}

static bool share(pf_game *game)
{
    return pf_input_push(
        game, &(pf_input_desc){.actions = (int[]){JUMP}, .action_count = 1, .shares = true});
}

static void a_state_may_share_and_the_game_hears_everywhere(void **state)
{
    pf_game *game = *state;
    push(game, (pf_input_desc){.bindings = keys});
    start_states(game, false);
    pf_state_register(
        game, &(pf_state_desc){
                  .name = "talk", .init = share, .update = update_menu, .ticks_below = true});
    pf_state_push(game, "talk", NULL);
    run(game, 1);
    tap(game, PF_KEY_N, 0);
    tap(game, PF_KEY_S, 0);
    tap(game, PF_KEY_SPACE, 0);
    run(game, 1);
    assert_notes(game, "play play +s -s1 talk:phr");
}

static void count_call(pf_game *game, pf_argument argument, int held_ticks)
{
    (void)game;
    int *open = argument.pointer;
    *open += held_ticks ? -1 : 1;
    assert_true(*open >= 0);
}

static pf_event random_event(uint64_t *seed)
{
    pf_event event = {.type = (pf_event_type)random_int(seed, PF_EVENT_CLOSE, PF_EVENT_PAD_AXIS)};
    event.key = (pf_key)random_int(seed, PF_KEY_A, PF_KEY_C);
    event.modifiers = (unsigned)random_int(seed, 0, 3);
    event.repeat = !random_int(seed, 0, 7);
    event.mouse_button = PF_MOUSE_LEFT;
    event.wheel.y = random_int(seed, -2, 2);
    event.pad = random_int(seed, 0, 1);
    event.pad_button = PF_PAD_SOUTH;
    event.axis = (pf_pad_axis)random_int(seed, PF_AXIS_LEFT_X, PF_AXIS_LEFT_Y);
    event.value = random_int(seed, -4, 4) / 4.0;
    return event;
}

static void every_down_has_one_up_whatever_happens(void **state)
{
    pf_game *game = *state;
    static const char *const inputs[] = {"key:a key:ctrl+b", "key:b key:shift+a wheel:up",
                                         "mouse:left pad:south", "pad:left_stick_up key:c"};
    int open[COUNT(inputs)] = {0}, depth = 0, most = 0;
    pf_binding table[COUNT(inputs) + 1] = {{0}};
    for (int i = 0; i < COUNT(inputs); i++)
        table[i] = (pf_binding){
            inputs[i], count_call, count_call, {.pointer = open + i}, {.pointer = open + i}};
    uint64_t seed = 1;
    for (int step = 1; step <= 20000; step++) {
        int choice = random_int(&seed, 0, 19);
        if (choice == 0 && depth < 4) {
            push(game, (pf_input_desc){table + random_int(&seed, 0, 3),
                                       .consume = (pf_consume)random_int(&seed, 0, 2)});
            depth++;
        } else if (choice == 1 && depth) {
            depth -= pf_input_pop(game);
        }
        send_event(game, random_event(&seed));
        if (step % 100 == 0)
            send_event(game, (pf_event){.type = PF_EVENT_FOCUS_LOST});
        run(game, step % 2 == 0);
        int total = open[0] + open[1] + open[2] + open[3];
        most = total > most ? total : most;
        if (!depth || step % 100 == 0)
            assert_int_equal(total, 0);
    }
    assert_true(most >= 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        game_test(a_row_gets_its_own_arguments_and_the_hold),
        game_test(either_function_may_be_missing),
        game_test(a_context_consumes_or_lets_through),
        game_test(no_key_sticks),
        game_test(a_down_may_pop_its_own_context),
        game_test(text_needs_a_context_that_asks_for_it),
        game_test(a_state_under_a_menu_does_not_hear_its_keys),
        game_test(a_pause_is_left_out_of_a_hold),
        game_test(a_switch_keeps_what_is_held_but_not_its_press),
        game_test(a_state_may_share_and_the_game_hears_everywhere),
        game_test(every_down_has_one_up_whatever_happens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
