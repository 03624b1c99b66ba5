/* The public calls on render stacks and the game's shader. */
#include "game/game.h"

bool pf_game_set_shader(pf_game *game, pf_shader *shader)
{
    if (!pfi_game_may_change(game, __func__) || !pfi_shader_accept(game->context, shader, __func__))
        return false;
    pfi_shader_retain(shader);
    pf_shader_release(game->loop.shader);
    game->loop.shader = shader;
    return true;
}

bool pf_state_set_render_stack_sized(pf_game *game, const pf_render_stack_desc *desc,
                                     size_t desc_size, size_t framebuffer_size, size_t pass_size)
{
    if (!pfi_game_may_change(game, __func__))
        return false;
    pfi_stack_request request = {.caller = "pf_state_set_render_stack",
                                 .framebuffer_size = framebuffer_size,
                                 .pass_size = pass_size,
                                 .size = {game->settings.width, game->settings.height},
                                 .takes_ordinary_drawing = true};
    pfi_read_desc(&request.desc, sizeof request.desc, desc, desc_size);
    pfi_held_stack stack = {0};
    if (desc && !(stack = pfi_stack_plan_create(game->context, &game->heap.memory, &request)).plan)
        return false;
    pfi_held_stack_replace(&game->heap.memory, &pfi_game_state(game)->render_stack, stack);
    return true;
}
