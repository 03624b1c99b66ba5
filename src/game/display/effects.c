/* A state's `effects` callback. What it sets lasts for one frame, so a snapshot needs none of it.
 */
#include "game/display/mirror.h"

#include "game/game.h"
#include "render/effects/effect.h"
#include "render/scene.h"

#include <string.h>

void pfi_mirror_run_effects(pfi_mirror *mirror, pf_game *game, pfi_state *state)
{
    if (!state->kind->effects)
        return;
    mirror->effects_frame++;
    pfi_turn turn = pfi_turn_begin(&state->stage, NULL);
    game->looking = mirror->setting_effects = true;
    state->kind->effects(game);
    game->looking = mirror->setting_effects = false;
    pfi_turn_end(turn);
    for (size_t i = 0; i < mirror->scene->order.count; i++) {
        pfi_layer *layer = mirror->scene->order.items[i];
        if (layer->effect && layer->effect->frame && layer->effect->frame != mirror->effects_frame)
            pfi_effect_set(mirror->scene, layer, NULL, (pfi_effect_sizes){0}, "pf_game_render");
    }
}

bool pf_stage_set_effect_sized(const pf_game *game, const char *layer, const pf_effect_desc *desc,
                               size_t desc_size, size_t row_size, size_t floor_size)
{
    const char *caller = "pf_stage_set_effect";
    if (!game)
        return false;
    const pfi_stage *stage = pfi_game_stage(game);
    const pfi_mirror *mirror = pfi_display_mirror(game, stage);
    if (!mirror || !mirror->setting_effects)
        return pfi_fail(game->context, PF_ERROR_ARGUMENT,
                        "%s: call it from a state's `effects` callback", caller);
    if (!layer || !pfi_terrain_find_stratum(&stage->terrain, layer))
        return pfi_fail(game->context, PF_ERROR_ARGUMENT, "%s: the stage has no layer \"%s\"",
                        caller, layer ? layer : "");
    for (size_t i = 0; i < mirror->scene->order.count; i++) {
        pfi_layer *shown = mirror->scene->order.items[i];
        if (!*shown->name || strcmp(shown->name, layer) != 0)
            continue;
        if (!pfi_effect_set(mirror->scene, shown, desc,
                            (pfi_effect_sizes){desc_size, row_size, floor_size}, caller))
            return false;
        if (shown->effect)
            shown->effect->frame = mirror->effects_frame;
    }
    return true;
}
