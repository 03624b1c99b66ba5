#include "input/player.h"

#include <stdio.h>
#include <string.h>

watched watch;

int game_setup(void **state)
{
    watch_begin(&watch, NULL);
    pf_game *game = pf_game_create(
        &(pf_game_desc){.context = watch.context, .headless = true, .data_size = sizeof(notes)});
    pf_action_bind(game, LEFT, "key:left key:a pad:left_stick_left");
    pf_action_bind(game, RIGHT, "key:right pad:left_stick_right");
    pf_action_bind(game, UP, "key:up pad:left_stick_up");
    pf_action_bind(game, DOWN, "key:down pad:left_stick_down");
    *state = game;
    return !pf_action_bind(game, JUMP, "key:space pad:south");
}

int game_teardown(void **state)
{
    pf_game_destroy(*state);
    watch_end(&watch);
    return 0;
}

void send_event(pf_game *game, pf_event event)
{
    assert_true(pf_game_send_event(game, &event));
}

void key_down(pf_game *game, pf_key key, unsigned modifiers)
{
    send_event(game, (pf_event){.type = PF_EVENT_KEY_DOWN, .key = key, .modifiers = modifiers});
}

void key_up(pf_game *game, pf_key key)
{
    send_event(game, (pf_event){.type = PF_EVENT_KEY_UP, .key = key});
}

void tap(pf_game *game, pf_key key, unsigned modifiers)
{
    key_down(game, key, modifiers);
    key_up(game, key);
}

void pad_button(pf_game *game, int pad, pf_pad_button button, bool down)
{
    pf_event_type type = down ? PF_EVENT_PAD_DOWN : PF_EVENT_PAD_UP;
    send_event(game, (pf_event){.type = type, .pad = pad, .pad_button = button});
}

void pad_axis(pf_game *game, int pad, pf_pad_axis axis, double value)
{
    send_event(game,
               (pf_event){.type = PF_EVENT_PAD_AXIS, .pad = pad, .axis = axis, .value = value});
}

void run(pf_game *game, int ticks)
{
    while (ticks--)
        assert_true(pf_game_tick(game));
}

const char *reading(const pf_game *game, int action)
{
    static const char *const readings[] = {"", "p", "h", "ph", "r", "pr", "hr", "phr"};
    return readings[pf_action_pressed(game, action) | pf_action_held(game, action) << 1 |
                    pf_action_released(game, action) << 2];
}

void note(pf_game *game, const char *word)
{
    notes *kept = pf_game_data(game);
    size_t used = strlen(kept->text);
    snprintf(kept->text + used, sizeof kept->text - used, "%s%s", used ? " " : "", word);
}

void note_call(pf_game *game, pf_argument argument, int held_ticks)
{
    char word[64];
    snprintf(word, sizeof word, "%s%.0d", argument.text, held_ticks);
    note(game, word);
}
