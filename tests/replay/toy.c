#include "replay/toy.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static void walk(pf_game *game, pf_entity self)
{
    pf_vec2 at = pf_entity_position(game, self);
    at.x += pf_action_axis(game, LEFT, RIGHT);
    at.y += pf_input_mouse_motion(game).y + (double)strlen(pf_input_text(game));
    if (pf_action_pressed(game, JUMP))
        at.y -= pf_random_range(game, 1, 9);
    pf_entity_set_position(game, self, at);
    if (pf_action_pressed(game, OPTIONS) && pf_input_load_bindings(game, "keys.txt"))
        pf_input_save_bindings(game, "saved.txt");
    if (pf_action_pressed(game, UNDO))
        pf_game_rewind(game, 10);
    if (pf_action_held(game, REVERSE))
        pf_game_rewind(game, 1);
    if (pf_action_pressed(game, CRASH))
        raise(SIGKILL);
}

pf_game *toy_create(pf_game_desc desc)
{
    pf_game *game = pf_game_create(&desc);
    pf_action_bind(game, LEFT, "key:left pad:left_stick_left wheel:down");
    pf_action_bind(game, RIGHT, "key:right pad:left_stick_right symbol:d");
    pf_action_bind(game, JUMP, "key:space pad:south mouse:shift+left");
    pf_action_bind(game, OPTIONS, "key:o");
    pf_action_bind(game, UNDO, "key:u");
    pf_action_bind(game, REVERSE, "key:r");
    pf_action_bind(game, CRASH, "key:k");
    pf_action_set_name(game, JUMP, "jump");
    pf_input_push(game, &(pf_input_desc){.typing = true});
    pf_game_keep_history(game, 30, 1);
    pf_class_register(game, &(pf_class_desc){.name = "walker", .tick = walk});
    pf_entity_spawn(game, &(pf_entity_desc){.class_name = "walker", .name = "hero"});
    return game;
}

pf_vec2 toy_position(const pf_game *game)
{
    return pf_entity_position(game, pf_entity_find(game, "hero"));
}

void send_key(pf_game *game, pf_key key, bool down)
{
    pf_event event = {.type = down ? PF_EVENT_KEY_DOWN : PF_EVENT_KEY_UP, .key = key};
    assert_true(pf_game_send_event(game, &event));
}

void run_ticks(pf_game *game, int ticks)
{
    while (ticks--)
        assert_true(pf_game_tick(game));
}

static double random_fraction(uint64_t *seed, double most)
{
    return random_int(seed, -999983, 999983) / 999983.0 * most;
}

static pf_event random_event(uint64_t *seed)
{
    static const pf_key keys[] = {PF_KEY_LEFT, PF_KEY_RIGHT, PF_KEY_SPACE, PF_KEY_1, 300};
    pf_event event = {.window = 7, .text = "\xc3\xa9 %=\n"};
    event.type = (pf_event_type)random_int(seed, PF_EVENT_RESIZE, PF_EVENT_PAD_AXIS);
    event.key = keys[random_int(seed, 0, COUNT(keys) - 1)];
    event.symbol = (uint32_t)random_int(seed, 'c', 'd');
    event.modifiers = (unsigned)random_int(seed, 0, 15);
    event.repeat = !random_int(seed, 0, 7);
    event.position.x = random_fraction(seed, PF_MAX_COORDINATE);
    event.position.y = random_fraction(seed, 100);
    event.motion.y = random_fraction(seed, 10);
    event.wheel.y = random_fraction(seed, 2);
    event.mouse_button = (pf_mouse_button)random_int(seed, PF_MOUSE_LEFT, PF_MOUSE_FORWARD);
    event.pad = random_int(seed, 0, 1) * (PF_MAX_PADS - 1);
    event.pad_button = (pf_pad_button)random_int(seed, PF_PAD_SOUTH, PF_PAD_RIGHT);
    event.axis = (pf_pad_axis)random_int(seed, PF_AXIS_LEFT_X, PF_AXIS_RIGHT_TRIGGER);
    event.value = random_fraction(seed, 1);
    return event;
}

void play_at_random(pf_game *game, uint64_t *seed, int ticks)
{
    while (ticks--) {
        for (int events = random_int(seed, -1, 3); events > 0; events--) {
            pf_event event = random_event(seed);
            assert_true(pf_game_send_event(game, &event));
        }
        run_ticks(game, 1);
    }
}

uint64_t play_out(pf_game *game)
{
    for (int ticks = 0; pf_game_tick(game); ticks++)
        assert_true(ticks < 100000);
    uint64_t hash = pf_game_hash(game);
    pf_game_destroy(game);
    return hash;
}

static int become_program(int (*program)(int, char **), const char *words)
{
    char line[512], *argv[32];
    int argc = 0;
    snprintf(line, sizeof line, "some/folder/toy %s", words);
    for (char *word = strtok(line, " "); word; word = strtok(NULL, " "))
        argv[argc++] = word;
    argv[argc] = NULL;
    if (!freopen("out.txt", "w", stdout) || !freopen("errors.txt", "w", stderr))
        return 99;
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    setenv("SDL_VIDEODRIVER", "x11", true);
    alarm(120);
    int status = program(argc, argv);
    fflush(NULL);
    return status;
}

int run_program(int (*program)(int argc, char **argv), const char *words)
{
    fflush(NULL);
    pid_t child = fork();
    assert_true(child >= 0);
    if (!child)
        _exit(become_program(program, words));
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
