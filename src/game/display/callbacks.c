/* Runs the `draw` callbacks of a state and of its entities, each with its canvases. */
#include "game/display/mirror.h"

#include "game/display/text_objects.h"
#include "game/game.h"
#include "game/menu/menu.h"
#include "render/scene.h"

/* Those of one callback. */
typedef struct easel {
    pf_canvas own, world, screen;
} easel;

static void set_up(easel *on, const pfi_mirror *mirror, const pfi_shown_stratum *stratum,
                   pf_point own_origin)
{
    on->world = (pf_canvas){.scene = mirror->scene,
                            .layer = pf_layer_canvas(mirror->scene, stratum->host)->layer,
                            .origin = {-stratum->origin.x, -stratum->origin.y},
                            .world = &on->world,
                            .screen = &on->screen};
    on->own = on->screen = on->world;
    on->own.origin.x += own_origin.x;
    on->own.origin.y += own_origin.y;
    on->screen.layer = pf_layer_canvas(mirror->scene, mirror->screen)->layer;
    on->screen.origin = (pf_point){0, 0};
}

static pf_point drawn_at(const pfi_entity *entity, double fraction)
{
    pf_vec2 at = pfi_between(entity->previous, entity->position, fraction);
    return (pf_point){pfi_round(at.x), pfi_round(at.y)};
}

/* False if the entity stands on a floor, out of sight. */
static bool set_up_for(easel *on, const pfi_mirror *mirror, const pfi_entity *entity,
                       double fraction)
{
    const pfi_shown_stratum *stratum = pfi_scenery_stratum(&mirror->scenery, entity->stratum);
    const pfi_sightlines *sightlines =
        pfi_puppets_sightlines(&mirror->puppets, &mirror->scenery, stratum);
    set_up(on, mirror, stratum, drawn_at(entity, fraction));
    if (!sightlines->floor)
        return true;
    pf_sprite_desc foot = {.position = pfi_between(entity->previous, entity->position, fraction)};
    bool seen = pfi_puppets_stand(sightlines, stratum, &foot);
    on->own.origin = (pf_point){pfi_round(foot.position.x), pfi_round(foot.position.y)};
    return seen;
}

/* In the order that their sprites have. */
static const pfi_sort_key *sort_drawers(pfi_mirror *mirror, double fraction)
{
    size_t count = mirror->puppets.drawers.count;
    for (uint32_t i = 0; i < count; i++) {
        const pfi_entity *entity = mirror->puppets.drawers.items[i];
        pf_layer host = pfi_scenery_stratum(&mirror->scenery, entity->stratum)->host;
        bool by_y = pf_layer_canvas(mirror->scene, host)->layer->sort == PF_SORT_Y;
        uint64_t major = pfi_pair_key(by_y ? drawn_at(entity, fraction).y : 0,
                                      entity->look ? entity->look->depth : 0);
        /* Flipping the sign bits makes unsigned order the same as signed. */
        mirror->keys.items[i] = (pfi_sort_key){major ^ 0x8000000080000000U, entity->order, i};
    }
    return count > 1 ? pfi_sort_keys(mirror->keys.items, mirror->keys.items + count, count)
                     : mirror->keys.items;
}

static void draw_entities(pfi_mirror *mirror, pf_game *game, double fraction)
{
    const pfi_sort_key *keys = sort_drawers(mirror, fraction);
    pfi_cast *cast = &game->sim->cast;
    for (size_t i = 0; i < mirror->puppets.drawers.count; i++) {
        const pfi_entity *entity = mirror->puppets.drawers.items[keys[i].index];
        easel on;
        if (!set_up_for(&on, mirror, entity, fraction))
            continue;
        cast->acting = (pfi_entity *)entity;
        if (pfi_shows_text(entity))
            pfi_text_object_draw(game, entity, on.own);
        if (entity->kind && entity->kind->desc.draw)
            entity->kind->desc.draw(game, pfi_entity_handle(cast, entity), &on.own);
    }
    cast->acting = NULL;
}

bool pfi_mirror_run_callbacks(pfi_mirror *mirror, pf_game *game, pfi_state *state, double fraction)
{
    const pfi_scenery *scenery = &mirror->scenery;
    pf_canvas *screen = pf_layer_canvas(mirror->scene, mirror->screen);
    if (!screen || !PFI_RESERVE(game->context, mirror->keys, 2 * mirror->puppets.drawers.count))
        return false;
    for (size_t i = 0; i < mirror->scene->order.count; i++) {
        pfi_calls *calls = &mirror->scene->order.items[i]->calls;
        if (calls->now.entries.count)
            pfi_calls_clear(calls);
    }
    pfi_turn turn = pfi_turn_begin(&state->stage, NULL);
    game->looking = true;
    draw_entities(mirror, game, fraction);
    if (state->kind->draw) {
        easel on;
        set_up(&on, mirror, &scenery->top, (pf_point){0, 0});
        state->kind->draw(game, &on.screen);
    }
    if (state->menu) {
        easel on;
        set_up(&on, mirror, &scenery->top, (pf_point){0, 0});
        pfi_menu_draw(game, state, &on.screen);
    }
    game->looking = false;
    pfi_turn_end(turn);
    return true;
}
