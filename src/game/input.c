/* The public calls on devices and contexts, and input's part in a tick. */
#include "game/game.h"

#include <playfield/camera.h>

#include <string.h>

#define WIDEST_DEAD_ZONE 0.9

void pfi_game_call_binding(pf_game *game, const pfi_binding_call *call)
{
    pfi_stage *stage = call->owner ? call->owner : pfi_game_stage(game);
    pfi_turn turn = pfi_turn_begin(stage, NULL);
    call->function(game, call->argument, call->held_ticks);
    pfi_turn_end(turn);
}

void pfi_game_take_input(pf_game *game)
{
    pfi_input *input = game->sim->input;
    const pfi_states *states = &game->sim->states;
    pfi_input_begin_tick(input);
    for (size_t i = pfi_states_lowest_ticking(states); i < states->stack.count; i++)
        pfi_input_wake(input, states->stack.items[i]);
    pfi_windows_take_events(game);
    pfi_input_feed(input, game->events.items, game->events.count);
}

void pfi_game_follow_typing(pf_game *game)
{
    bool typing = pfi_input_typing(game->sim->input, NULL);
    if (typing != game->loop.typing)
        pf_window_set_typing(game->loop.window, typing);
    game->loop.typing = typing;
}

void pfi_game_remember_devices(pf_game *game)
{
    if (!game->catching_up)
        game->real_devices = game->sim->input->devices;
    game->catching_up = true;
}

void pfi_game_catch_up(pf_game *game)
{
    if (!game->catching_up)
        return;
    game->catching_up = false;
    pfi_devices devices = game->sim->input->devices;
    pf_event event;
    for (size_t at = 0; pfi_devices_approach(&devices, &game->real_devices, &event) &&
                        PFI_RESERVE(game->context, game->events, game->events.count + 1);
         at++) {
        pf_event *place = game->events.items + at;
        memmove(place + 1, place, (game->events.count++ - at) * sizeof *place);
        *place = event;
        pfi_devices_apply(&devices, &event);
    }
}

bool pf_input_has_pad(const pf_game *game, int pad)
{
    return game && pad >= 0 && pad < PF_MAX_PADS && game->sim->input->devices.pads[pad].present;
}

bool pf_input_set_dead_zones(pf_game *game, double stick, double trigger)
{
    if (!pfi_game_may_change(game, __func__))
        return false;
    if (!(stick >= 0 && stick <= WIDEST_DEAD_ZONE && trigger >= 0 && trigger <= WIDEST_DEAD_ZONE))
        return pfi_fail(game->context, PF_ERROR_ARGUMENT,
                        "pf_input_set_dead_zones: each must be from 0 to 0.9");
    game->sim->input->stick_dead_zone = stick;
    game->sim->input->trigger_dead_zone = trigger;
    return true;
}

void pf_input_rumble(pf_game *game, int pad, double low, double high, double seconds)
{
    if (pfi_game_may_change(game, __func__) && pfi_replay_is_live(game))
        pf_pad_rumble(game->context, pad, low, high, seconds);
}

pf_vec2 pf_input_mouse(const pf_game *game)
{
    return game ? game->sim->input->devices.mouse : (pf_vec2){0, 0};
}

pf_vec2 pf_input_mouse_world(const pf_game *game)
{
    pf_vec2 on_screen = pf_input_mouse(game);
    return pf_camera_to_world(game, pfi_max(pf_camera_at(game, on_screen), 0), on_screen);
}

bool pfi_game_hears(const pf_game *game)
{
    const pfi_input *input = game ? game->sim->input : NULL;
    return input &&
           pfi_input_listener(input, pfi_game_state(game)) >= pfi_input_last_reached(input);
}

pf_vec2 pf_input_mouse_motion(const pf_game *game)
{
    return pfi_game_hears(game) ? game->sim->input->motion : (pf_vec2){0, 0};
}

pf_vec2 pf_input_wheel(const pf_game *game)
{
    return pfi_game_hears(game) ? game->sim->input->wheel : (pf_vec2){0, 0};
}

const char *pf_input_text(const pf_game *game)
{
    return game && pfi_input_typing(game->sim->input, pfi_game_state(game)) ? game->sim->input->text
                                                                            : "";
}

bool pf_input_has_focus(const pf_game *game)
{
    return game && !game->sim->input->devices.unfocused;
}

bool pf_input_push_sized(pf_game *game, const pf_input_desc *desc, size_t desc_size,
                         size_t binding_size)
{
    pf_input_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    if (!pfi_game_may_change(game, __func__))
        return false;
    const pfi_state *owner = pfi_game_owner(game) ? pfi_game_state(game) : NULL;
    return pfi_input_push(game->sim->input, owner, &given, binding_size);
}

bool pf_input_pop(pf_game *game)
{
    return pfi_game_may_change(game, __func__) &&
           pfi_input_pop(game->sim->input, pfi_game_state(game));
}
