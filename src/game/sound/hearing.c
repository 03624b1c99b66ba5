/* How a voice's place sounds from the cameras. */
#include "game/game.h"

/* A sound at the edge of the view that is all in one ear is tiring. */
#define PAN_AT_EDGE 0.6

static pfi_hearing hear_from(pfi_box view, pf_vec2 place, double reach)
{
    double half_width = (view.right - (double)view.left) / 2;
    double outside = hypot(place.x - pfi_clamp(place.x, view.left, view.right),
                           place.y - pfi_clamp(place.y, view.top, view.bottom));
    double nearness = pfi_clamp(1 - outside / (reach > 0 ? reach : half_width), 0, 1);
    return (pfi_hearing){
        .gain = nearness * nearness,
        .pan = pfi_clamp((place.x - view.left - half_width) / half_width * PAN_AT_EDGE, -1, 1)};
}

/* By the camera that hears it best. */
static pfi_hearing hear_place(const pfi_stage *stage, pf_vec2 place, double reach)
{
    pfi_hearing best = {0};
    for (int i = 0; i < PF_MAX_CAMERAS; i++) {
        if (!pfi_camera_on(&stage->cameras[i]))
            continue;
        pfi_hearing heard = hear_from(pfi_camera_box(&stage->cameras[i]), place, reach);
        best = heard.gain > best.gain ? heard : best;
    }
    return best;
}

int pfi_voice_level(const pf_game *game, const pfi_voice *voice)
{
    const pfi_states *states = &game->sim->states;
    if (voice->entity.id && !pfi_entity_resolve(&game->sim->cast, voice->entity))
        return -1;
    /* What the game owns goes with the top state. */
    int level = (int)states->stack.count - 1;
    while (voice->owner && level >= 0 && states->stack.items[level]->id != voice->owner)
        level--;
    return level;
}

bool pfi_voice_hear(const pf_game *game, const pfi_voice *voice, pfi_hearing *hearing)
{
    const pfi_states *states = &game->sim->states;
    int level = pfi_voice_level(game, voice);
    if (level < 0)
        return false;
    const pfi_entity *entity = pfi_entity_resolve(&game->sim->cast, voice->entity);
    pf_vec2 origin = entity ? entity->position : (pf_vec2){0, 0};
    pf_vec2 place = {origin.x + voice->position.x, origin.y + voice->position.y};
    *hearing = voice->placed ? hear_place(&states->stack.items[level]->stage, place, voice->reach)
                             : (pfi_hearing){.gain = 1};
    hearing->waits = voice->stamp && (size_t)level < pfi_states_lowest_ticking(states);
    return true;
}
