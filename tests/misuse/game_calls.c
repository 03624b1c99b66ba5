/* The calls on a game as a whole: its loop, states, input, saves, sound and menus. */
#include "misuse/monkey.h"

#define ACTION integer(0, 3)
#define INPUTS word("key:a|key:ctrl+a pad:south|mouse:left wheel:up|pad:left_stick_up symbol:a")
#define STATE word("first|second|third")
#define SLOT word("one|two")
#define NAME word("gold|option.a")
#define VOICE HANDLE(voices)
#define BUS integer(-1, 3)
#define WINDOW integer(0, 2)
#define BUFFER word("one|two")
#define CHANGE                                                                                     \
    DESC(pf_change_desc, {object("1234567"), (size_t)roll(3) * 4},                                 \
         .fade = flag() * number(0, 0.05), .ends_all = !roll(4))
#define FRAMEBUFFERS                                                                               \
    (pf_framebuffer_desc[])                                                                        \
    {                                                                                              \
        {.name = "one"}, {BUFFER, integer(0, 9), integer(0, 9), flag()},                           \
        {                                                                                          \
            0                                                                                      \
        }                                                                                          \
    }
#define PASS                                                                                       \
    {                                                                                              \
        CHOICE(pf_pass_kind, PF_PASS_SHADER), BUFFER, flag() ? NULL : BUFFER,                      \
            flag() ? area() : (pf_rect){0}, CHOICE(pf_blend, 3), maybe(0, 1), integer(0, 1),       \
            flag() ? NULL : (const char *[]){STAGE_LAYER, NULL}, rarely() ? NULL : monkey_draws,   \
            object(monkey.shader), NULL                                                            \
    }

/* Between ticks these would end the game that the monkey plays with. */
static pf_game *game_to_end(void)
{
    return monkey.self.id || monkey.canvas ? GAME : NULL;
}

static void take_a_snapshot(void)
{
    pf_snapshot *snapshot = pf_game_snapshot(GAME);
    if (snapshot) {
        pf_snapshot_destroy(monkey.own.snapshot);
        monkey.own.snapshot = snapshot;
    }
}

static void the_loop(void)
{
    LOOK(pf_game_destroy(pf_game_create(&(pf_game_desc){.width = integer(0, 9),
                                                        .height = integer(0, 9),
                                                        .assets = NAME,
                                                        .context = monkey.watch.context,
                                                        .tick_rate = integer(0, 99),
                                                        .headless = true,
                                                        .workers = integer(0, 0)})));
    LOOK(pf_game_destroy(game_to_end()), pf_game_run(game_to_end()));
    DO(pf_game_quit(roll(20) ? NULL : GAME));
    LOOK(pf_game_context(GAME), pf_game_window(GAME), pf_game_data(GAME), pf_game_const_data(GAME));
    LOOK(pf_game_ticks(GAME), pf_game_tick_seconds(GAME), pf_game_speed(GAME));
    DO(pf_game_freeze(GAME, number(0, 0.01)));
    TRY(pf_game_set_speed(GAME, number(0, 2)));
    DO(pf_game_step(GAME));
    DO(pf_game_advance(GAME, number(0, 0.03)));
    for (int often = 0; often < 8; often++)
        DO(pf_game_tick(GAME));
    for (int often = 0; often < 4; often++)
        TRY(pf_game_render(GAME, number(0, 1)));
    LOOK(pf_game_draw_fraction(GAME), pf_stage_scene(GAME));
    DO(pf_random(GAME), pf_random_range(GAME, number(0, 1), number(0, 1)));
    DO(pf_random_int(GAME, integer(0, 9), integer(0, 9)));
    LOOK(take_a_snapshot());
    TRY(pf_game_restore(GAME, object(some_toys()->snapshot)));
    TRY(pf_game_keep_history(GAME, integer(0, 6), integer(1, 2)));
    DO(pf_game_rewind(GAME, integer(0, pf_game_history(GAME))));
    LOOK(pf_game_hash(GAME));
    LOOK(pf_hash_int(monkey.hasher, 1), pf_hash_number(monkey.hasher, number(0, 1)));
    LOOK(pf_hash_entity(monkey.hasher, ENTITY), pf_hash_bytes(monkey.hasher, object("a"), 1));
}

static void states_and_assets(void)
{
    TRY(pf_state_register(GAME, object((pf_state_desc[]){monkey_state_kind(STATE)})));
    DO(pf_state_switch(GAME, STATE, CHANGE));
    DO(pf_state_push(GAME, STATE, CHANGE));
    DO(pf_state_pop(roll(3) ? NULL : GAME, CHANGE));
    LOOK(pf_state_name(GAME), pf_state_data(GAME), pf_state_const_data(GAME));
    TRY(pf_state_send(GAME, NAME, object("ab"), (size_t)roll(3)));
    TRY(pf_state_set_render_stack(
        GAME, DESC(pf_render_stack_desc, FRAMEBUFFERS, (pf_pass_desc[]){PASS, PASS, {0}})));
    TRY(pf_game_open_window(GAME, WINDOW,
                            DESC(pf_game_window_desc, NAME, integer(0, 9), integer(0, 9),
                                 integer(0, 2), CHOICE(pf_fit, 2), maybe_vec2(0, 9),
                                 .framebuffers = FRAMEBUFFERS,
                                 .passes = (pf_pass_desc[]){PASS, {0}})));
    TRY(pf_game_close_window(GAME, WINDOW));
    LOOK(pf_game_window_is_open(GAME, WINDOW), pf_game_render_window(GAME, WINDOW, number(0, 1)));
    TRY(pf_game_image(GAME, PATH));
    TRY(pf_game_tileset(GAME, PATH));
    TRY(pf_game_font(GAME, PATH));
    TRY(pf_game_sound(GAME, PATH));
    TRY(pf_game_shader(GAME, word("crt")));
    TRY(pf_game_sheet(GAME, DESC(pf_sheet_desc, word("tiles.png"), integer(0, 2), integer(0, 2),
                                 .alignment = CHOICE(pf_alignment, PF_ALIGN_BOTTOM_RIGHT))));
    TRY(pf_game_grid_font(GAME, DESC(pf_grid_font_desc, word("tiles.png"),
                                     .cell_width = integer(1, 2), .cell_height = integer(1, 2))));
}

static void input(void)
{
    static const pf_key keys[] = {PF_KEY_A, PF_KEY_DOWN, PF_KEY_ENTER, PF_KEY_RIGHT, PF_KEY_ESCAPE};
    for (int often = 0; often < 6; often++)
        TRY(pf_game_send_event(
            GAME, DESC(pf_event, CHOICE(pf_event_type, PF_EVENT_PAD_AXIS),
                       .key = rarely() ? CHOICE(pf_key, 999) : keys[roll(COUNT(keys))],
                       .symbol = (uint32_t)integer('a', 'b'), .modifiers = (unsigned)integer(0, 2),
                       .text = "a", .position = place(), .motion = place(), .wheel = extent(),
                       .mouse_button = CHOICE(pf_mouse_button, 2), .pad = integer(0, 1),
                       .pad_button = CHOICE(pf_pad_button, 2), .axis = CHOICE(pf_pad_axis, 6),
                       .value = number(-1, 1), .game_window = WINDOW)));
    TRY(pf_action_bind(GAME, ACTION, INPUTS));
    TRY(pf_action_rebind(GAME, ACTION, INPUTS));
    TRY(pf_action_capture(GAME, ACTION));
    TRY(pf_action_set_name(GAME, ACTION, NAME));
    TRY(pf_action_set_pad(GAME, ACTION, integer(-2, 1)));
    DO(pf_action_use_press(GAME, ACTION));
    LOOK(pf_action_held(GAME, ACTION), pf_action_pressed(GAME, ACTION));
    LOOK(pf_action_released(GAME, ACTION), pf_action_repeated(GAME, ACTION));
    LOOK(pf_action_held_ticks(GAME, ACTION), pf_action_pressed_within(GAME, ACTION, integer(0, 9)));
    LOOK(pf_action_value(GAME, ACTION), pf_action_axis(GAME, ACTION, ACTION));
    LOOK(pf_action_vector(GAME, ACTION, ACTION, ACTION, ACTION), pf_action_last_pad(GAME, ACTION));
    LOOK(pf_action_name(GAME, ACTION), pf_action_inputs(GAME, ACTION), pf_action_capturing(GAME));
    LOOK(pf_action_label(GAME, ACTION, object((char[9]){0}), (size_t)roll(10)));
    LOOK(pf_input_has_pad(GAME, integer(0, 1)), pf_input_has_focus(GAME), pf_input_text(GAME));
    LOOK(pf_input_mouse(GAME), pf_input_mouse_world(GAME), pf_input_mouse_motion(GAME));
    LOOK(pf_input_wheel(GAME), pf_input_focused_window(GAME), pf_input_mouse_window(GAME));
    LOOK(pf_input_rumble(GAME, integer(0, 1), number(0, 1), number(0, 1), number(0, 1)));
    TRY(pf_input_set_dead_zones(GAME, number(0, 0.5), number(0, 0.5)));
    TRY(pf_input_push(
        GAME, DESC(pf_input_desc,
                   (pf_binding[]){{INPUTS, monkey_is_pressed, .up = monkey_is_pressed}, {0}},
                   object(&(int){ACTION}), length(1), CHOICE(pf_consume, 2), flag(), flag())));
    TRY(pf_input_pop(GAME));
    TRY(pf_input_save_bindings(GAME, word("keys")));
    DO(pf_input_load_bindings(GAME, flag() ? "keys" : PATH));
}

static void saves_and_sound(void)
{
    TRY(pf_value_set_number(GAME, NAME, number(0, 9)));
    TRY(pf_value_set_string(GAME, NAME, pf_value_string(GAME, NAME, SLOT)));
    LOOK(pf_value_number(GAME, NAME, 0), pf_save_exists(GAME, SLOT));
    TRY(pf_save_write(GAME, SLOT, NAME));
    TRY(pf_save_read(GAME, SLOT));
    TRY(pf_save_reset(GAME));
    TRY(pf_save_delete(GAME, SLOT));
    TRY(pf_save_list(GAME));
    TRY(pf_options_read(GAME));
    TRY(pf_options_write(GAME));
    LOOK(pf_keep_bool(monkey.keeper, NAME, object(&(bool){true})),
         pf_keep_int(monkey.keeper, NAME, object(&(int){integer(0, 9)})),
         pf_keep_number(monkey.keeper, NAME, object(&(double){number(0, 9)})),
         pf_keep_text(monkey.keeper, NAME, object((char[]){'a', 'b'}), (size_t)roll(3)));
    MAKE(voices, pf_sound_play(GAME, word("a.wav"),
                               DESC(pf_sound_desc, maybe(0, 2), number(-1, 1), number(0.5, 2),
                                    number(0, 0.5), integer(0, 3), integer(0, 2), number(0, 1),
                                    flag(), SOME_ENTITY, maybe_vec2(0, 9), number(0, 9))));
    MAKE(voices, pf_music_play(GAME, word("a.wav"),
                               DESC(pf_music_desc, maybe(0, 2), number(0, 1), flag(),
                                    maybe(0, 0.05), number(0.06, 0.1))));
    TRY(pf_music_stop(GAME, number(0, 1)));
    TRY(pf_voice_stop(GAME, VOICE, number(0, 1)));
    TRY(pf_voice_set_volume(GAME, VOICE, number(0, 1), number(0, 1)));
    TRY(pf_voice_set_pan(GAME, VOICE, number(-1, 1)));
    TRY(pf_voice_set_pitch(GAME, VOICE, number(0.5, 2)));
    TRY(pf_voice_set_position(GAME, VOICE, place()));
    TRY(pf_bus_set_volume(GAME, BUS, number(0, 1), number(0, 1)));
    LOOK(pf_bus_volume(GAME, BUS));
}

static void menus(void)
{
    DO(pf_menu_title(GAME, "%d", roll(9)), pf_menu_label(GAME, "-"), pf_menu_button(GAME, "A"));
    DO(pf_menu_toggle(GAME, NAME, object(&(bool){true})), pf_menu_cancelled(GAME));
    DO(pf_menu_slider(GAME, NAME, object(&(double){number(0, 1)})));
    DO(pf_menu_choice(GAME, NAME, object(&(int){integer(0, 2)}), flag() ? "a|b||" : NAME));
    DO(pf_menu_binding(GAME, NAME, ACTION));
    DO(pf_menu_volume(GAME, NAME, BUS), pf_menu_fullscreen(GAME, NAME));
    LOOK(pf_menu_selected(GAME));
    TRY(pf_menu_select(GAME, integer(0, 3)));
}

void game_calls(void)
{
    the_loop();
    states_and_assets();
    input();
    saves_and_sound();
    menus();
}
