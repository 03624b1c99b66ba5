/* The public calls on the stage. */
#include "content/grid.h"
#include "game/game.h"

enum {
    MOST_PADDING = 65536
};

static bool padding_allowed(pf_opt_number padding)
{
    return padding.value >= 0 && padding.value <= MOST_PADDING;
}

/* Makes the journey that was planned, unless an entity is at work. */
static bool set_out(const pf_game *game, pfi_stage *stage)
{
    if (!stage->busy)
        pfi_stream_travel(stage);
    return !game->sim->failed;
}

bool pf_stage_load_sized(pf_game *game, const pf_stage_desc *desc, size_t desc_size,
                         size_t entity_size)
{
    if (!pfi_game_may_change(game, __func__))
        return false;
    pfi_stage *stage = pfi_game_stage(game);
    pf_stage_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    if (!padding_allowed(given.load_padding) || !padding_allowed(given.unload_padding) ||
        given.polls_per_tick < 0 || given.picture_rows < 0 || given.picture_wait_ticks < 0 ||
        given.affine_rows < 0 || !(given.min_spare_ms.value >= 0))
        return pfi_fail(game->context, PF_ERROR_ARGUMENT,
                        "pf_stage_load: a streaming setting is negative, or a padding is past %d",
                        MOST_PADDING);
    if (given.particle_removal_ticks < 0 || given.particle_removal_ticks > 1000000)
        return pfi_fail(game->context, PF_ERROR_ARGUMENT,
                        "pf_stage_load: `particle_removal_ticks` is not from 0 to 1000000");
    pfi_arena arena = {.context = game->context};
    bool planned = (!given.map || (given.map = pfi_game_path(game, &arena, given.map))) &&
                   pfi_stream_plan_load(stage, &given, entity_size,
                                        given.saved ? pfi_wire_written(&game->sim->progress.world)
                                                    : (pfi_wire_in){0},
                                        game->settings.assets);
    pfi_arena_free(&arena);
    return planned && set_out(game, stage);
}

bool pf_stage_enter_sized(pf_game *game, const pf_door_desc *desc, size_t desc_size)
{
    const char *caller = "pf_stage_enter";
    if (!pfi_game_may_change(game, caller))
        return false;
    pfi_stage *stage = pfi_game_stage(game);
    pf_door_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    given.entity_count = !given.entities ? 0 : given.entity_count ? given.entity_count : 1;
    if (!stage->stream.realms.count || !given.object || given.entity_count < 0)
        return pfi_fail(
            game->context, PF_ERROR_ARGUMENT,
            "%s: it needs a stage that was loaded, an object's name, and a count of 0 or more",
            caller);
    for (int i = 0; i < given.entity_count; i++) {
        const pfi_entity *entity = pfi_game_entity(game, given.entities[i], caller);
        if (!entity)
            return false;
        if (entity->parent || entity->stage != stage)
            return pfi_fail(game->context, PF_ERROR_ARGUMENT,
                            "%s: entity %lu is a child, or is on another stage", caller,
                            (unsigned long)entity->id);
    }
    pfi_arena arena = {.context = game->context};
    bool planned = (!given.map || (given.map = pfi_game_path(game, &arena, given.map))) &&
                   pfi_stream_plan_door(stage, &given);
    pfi_arena_free(&arena);
    int fade_ticks = planned ? pfi_game_ticks_in(game, given.fade) : 0;
    if (fade_ticks) {
        stage->stream.journey.held = true;
        pfi_fade_begin(&game->sim->states.fade, fade_ticks, PF_RGB(0));
    }
    return planned && set_out(game, stage);
}

pf_rect pf_stage_bounds(const pf_game *game)
{
    return game ? pfi_box_to_rect(pfi_game_stage(game)->bounds) : (pf_rect){0};
}

const pf_stage_info *pf_stage_describe(const pf_game *game)
{
    if (!game)
        return NULL;
    const pfi_stream *stream = &pfi_game_stage(game)->stream;
    pf_stage_info *info = (pf_stage_info *)&game->stage_info;
    *info = (pf_stage_info){.entities = pf_entity_count(game, NULL),
                            .waiting = (int)stream->waiting.count,
                            .maps = (int)stream->laid.count,
                            .load_padding = stream->load_padding,
                            .unload_padding = stream->unload_padding,
                            .all_in_view = !pfi_box_empty(stream->whole)};
    return info;
}

bool pf_stage_add_layer_sized(pf_game *game, const pf_stage_layer_desc *desc, size_t desc_size)
{
    if (!pfi_game_may_change(game, __func__))
        return false;
    pfi_terrain *terrain = &pfi_game_stage(game)->terrain;
    pf_stage_layer_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    uint32_t below = given.below ? pfi_terrain_find_stratum(terrain, given.below) : 0;
    const char *fault = NULL;
    if (!given.name || pfi_terrain_find_stratum(terrain, given.name))
        fault = "it needs a name that no other layer has";
    else if (given.below && !below)
        fault = "there is no layer with the name in `below`";
    else if (given.sort != PF_SORT_DEPTH && given.sort != PF_SORT_Y)
        fault = "the sort is unknown";
    else if (!pfi_on_stage((pf_vec2){given.offset.x, given.offset.y}))
        fault = "the offset is out of range";
    else if (given.grid.cell_width || given.grid.cell_height)
        fault = pfi_grid_fault(&given.grid);
    if (fault)
        return pfi_fail(game->context, PF_ERROR_ARGUMENT, "pf_stage_add_layer: %s", fault);
    return pfi_terrain_add_layer(terrain, &given, below);
}
