/* Work that can be put off, and that no tick's result depends on. */
#include "game/game.h"

#define MIN_SPARE_MS 2

void pfi_game_use_spare_time(pf_game *game, double tick_seconds)
{
    const pfi_states *states = &game->sim->states;
    double spare = game->sim->cast.tick_seconds - tick_seconds - pfi_display_seconds(game);
    for (size_t i = 0; i < states->stack.count; i++) {
        const pfi_stage *stage = &states->stack.items[i]->stage;
        const pf_stage_desc *settings = pfi_stream_settings(&stage->stream);
        if (fmax(spare * 1000, 0) < pfi_opt_number(settings->min_spare_ms, MIN_SPARE_MS))
            continue;
        pfi_stream_read_ahead(stage);
        pfi_display_prepare(game, stage);
    }
}
