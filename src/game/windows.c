#include "game/game.h"

static bool accept_number(const pf_game *game, int number, const char *caller)
{
    return (number >= 1 && number < PF_MAX_WINDOWS) ||
           pfi_fail(game->context, PF_ERROR_ARGUMENT,
                    "%s: there is no window %d; they are 1 to %d, besides the main one", caller,
                    number, PF_MAX_WINDOWS - 1);
}

static pf_window_desc settings_of(const pf_game *game, const pf_game_window_desc *desc)
{
    return (pf_window_desc){.title = desc->title ? desc->title : game->settings.title,
                            .width = desc->width ? desc->width : game->settings.width,
                            .height = desc->height ? desc->height : game->settings.height,
                            .scale = desc->scale,
                            .fit = desc->fit,
                            .pacing = game->settings.pacing,
                            .position = desc->position,
                            .fullscreen = desc->fullscreen};
}

bool pf_game_open_window_sized(pf_game *game, int number, const pf_game_window_desc *desc,
                               size_t desc_size, size_t framebuffer_size, size_t pass_size)
{
    static const char caller[] = "pf_game_open_window";
    if (!pfi_game_may_change(game, caller) || !accept_number(game, number, caller))
        return false;
    pf_game_window_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    pf_window_desc settings = settings_of(game, &given);
    if (!pfi_window_accept(game->context, &settings, caller) ||
        !pfi_shader_accept(game->context, given.shader, caller))
        return false;
    pf_context *memory = &game->heap.memory;
    pfi_held_stack stack =
        pfi_stack_plan_create(game->context, memory,
                              &(pfi_stack_request){.caller = caller,
                                                   .desc = {given.framebuffers, given.passes},
                                                   .framebuffer_size = framebuffer_size,
                                                   .pass_size = pass_size,
                                                   .size = {settings.width, settings.height}});
    if (!stack.plan || !(settings.title = pfi_arena_string(&stack.plan->arena, settings.title))) {
        pfi_free(memory, stack.hold);
        return false;
    }
    stack.plan->window = settings;
    stack.plan->shader = pfi_shader_retain(given.shader);
    pfi_held_stack_replace(memory, &game->sim->windows[number].stack, stack);
    game->sim->windows[number].owner = pfi_game_owner(game);
    return true;
}

static void close_window(pf_game *game, int number)
{
    pfi_held_stack_replace(&game->heap.memory, &game->sim->windows[number].stack,
                           (pfi_held_stack){0});
}

bool pf_game_close_window(pf_game *game, int number)
{
    if (!pfi_game_may_change(game, __func__) || !accept_number(game, number, __func__))
        return false;
    close_window(game, number);
    return true;
}

bool pf_game_window_is_open(const pf_game *game, int number)
{
    return game && number >= 0 && number < PF_MAX_WINDOWS &&
           (!number || game->sim->windows[number].stack.plan);
}

int pf_input_focused_window(const pf_game *game)
{
    return game ? game->sim->input->devices.focused_window : 0;
}

int pf_input_mouse_window(const pf_game *game)
{
    return game ? game->sim->input->devices.mouse_window : 0;
}

void pfi_windows_take_events(pf_game *game)
{
    for (size_t i = 0; i < game->events.count; i++)
        if (game->events.items[i].type == PF_EVENT_CLOSE)
            close_window(game, game->events.items[i].game_window);
}

void pfi_windows_release(pf_game *game, uint32_t owner)
{
    for (int number = 1; number < PF_MAX_WINDOWS; number++)
        if (game->sim->windows[number].owner == owner)
            close_window(game, number);
}

uint64_t pfi_windows_hash(const pf_game *game, uint64_t hash)
{
    for (int number = 1; number < PF_MAX_WINDOWS; number++)
        if (game->sim->windows[number].stack.plan)
            hash = pfi_hash_add(hash, (uint64_t)number << 32 | game->sim->windows[number].owner);
    return hash;
}
