/* The public calls on particles and emitters. */
#include "game/game.h"

enum {
    MOST = 1000000,
    MOST_SECONDS = 3600
};

/* False for NaN too. */
static bool accept(const pf_game *game, double value, double low, double high, const char *field,
                   const char *caller)
{
    return (value >= low && value <= high) ||
           pfi_fail(game->context, PF_ERROR_ARGUMENT, "%s: `%s` is not from %.0f to %.0f", caller,
                    field, low, high);
}

static bool accept_position(const pf_game *game, pf_vec2 position, const char *caller)
{
    return pfi_on_stage(position) ||
           pfi_fail(game->context, PF_ERROR_ARGUMENT, "%s: the position is out of range", caller);
}

static bool accept_numbers(const pf_game *game, const pf_particles_desc *desc, const char *caller)
{
    const struct {
        double value, low, high;
        const char *field;
    } numbers[] = {{desc->area.x, 0, MOST, "area"},
                   {desc->area.y, 0, MOST, "area"},
                   {desc->count, 0, MOST, "count"},
                   {desc->rate, 0, MOST, "rate"},
                   {desc->seconds, 0, MOST_SECONDS, "seconds"},
                   {desc->limit, 0, MOST, "limit"},
                   {desc->life, 0, MOST_SECONDS, "life"},
                   {desc->speed.value, -MOST, MOST, "speed"},
                   {desc->vary.value, 0, 1, "vary"},
                   {desc->direction, -MOST, MOST, "direction"},
                   {desc->spread.value, 0, 360, "spread"},
                   {desc->gravity.x, -MOST, MOST, "gravity"},
                   {desc->gravity.y, -MOST, MOST, "gravity"},
                   {desc->drag, 0, MOST, "drag"},
                   {desc->size.value, 0, 1024, "size"},
                   {desc->end_size.value, 0, 1024, "end_size"},
                   {desc->blend, 0, PF_BLEND_EXCLUSION, "blend"}};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        if (!accept(game, numbers[i].value, numbers[i].low, numbers[i].high, numbers[i].field,
                    caller))
            return false;
    return accept_position(game, desc->position, caller);
}

static bool choose_style(const pf_game *game, const pfi_stage *stage, const pf_particles_desc *desc,
                         pfi_particle_style *style, const char *caller)
{
    const pf_tile_info *tile = pf_tileset_find_tile(desc->tile.tileset, desc->tile.id);
    if (desc->tile.tileset && !tile)
        return pfi_fail(game->context, PF_ERROR_ARGUMENT, "%s: the tileset has no tile %d", caller,
                        desc->tile.id);
    const pfi_entity *host =
        desc->entity.id ? pfi_entity_resolve(stage->cast, desc->entity) : stage->cast->acting;
    style->stratum = host && host->stage == stage ? host->stratum : 0;
    if (desc->layer && !(style->stratum = pfi_terrain_find_stratum(&stage->terrain, desc->layer)))
        return pfi_fail(game->context, PF_ERROR_ARGUMENT, "%s: the stage has no layer \"%s\"",
                        caller, desc->layer);
    style->tile = tile ? desc->tile : (pf_tile){0};
    style->tile.flips &= PF_FLIP_X | PF_FLIP_Y | PF_FLIP_DIAGONAL;
    style->colors[0] = pfi_opt_color(desc->color, PF_RGB(0xffffff));
    style->colors[1] = pfi_opt_color(desc->end_color, style->colors[0] & 0xffffffU);
    style->sizes[0] = pfi_opt_number(desc->size, pfi_particle_own_size(style->tile).x);
    style->sizes[1] = pfi_opt_number(desc->end_size, style->sizes[0]);
    style->blend = desc->blend;
    style->depth = desc->depth;
    return true;
}

static pf_emitter add(pf_game *game, const pf_particles_desc *desc, bool lasting,
                      const char *caller)
{
    const pfi_entity *entity = desc->entity.id ? pfi_game_entity(game, desc->entity, caller) : NULL;
    if ((desc->entity.id && !entity) || !accept_numbers(game, desc, caller))
        return (pf_emitter){0};
    pfi_stage *stage = entity ? entity->stage : pfi_game_stage(game);
    double tick = stage->cast->tick_seconds;
    pfi_emitter model = {.ended = !lasting,
                         .limit = desc->limit ? desc->limit : PF_MAX_PARTICLES,
                         .ticks_left = pfi_game_ticks_in(game, desc->seconds),
                         .entity = desc->entity,
                         .position = desc->position,
                         .area = desc->area,
                         .rate = desc->rate,
                         .life = pfi_game_ticks_in(game, desc->life > 0 ? desc->life : 0.5),
                         .speed = pfi_opt_number(desc->speed, 60),
                         .vary = pfi_opt_number(desc->vary, 0.5),
                         .direction = desc->direction,
                         .spread = pfi_opt_number(desc->spread, 360),
                         .gain = {desc->gravity.x * tick, desc->gravity.y * tick},
                         .kept = 1 / (1 + desc->drag * tick)};
    if (!choose_style(game, stage, desc, &model.style, caller))
        return (pf_emitter){0};
    const pfi_emitter *emitter = pfi_emitter_add(stage, &model, game->settings.seed, desc->count);
    return emitter ? pfi_emitter_handle(stage, emitter) : (pf_emitter){0};
}

bool pf_particles_burst_sized(pf_game *game, const pf_particles_desc *desc, size_t desc_size)
{
    const char *caller = "pf_particles_burst";
    pf_particles_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    if (!pfi_game_may_change(game, caller))
        return false;
    if (given.rate != 0 || given.seconds != 0)
        return pfi_fail(game->context, PF_ERROR_ARGUMENT,
                        "%s: `rate` and `seconds` are for pf_emitter_create", caller);
    return add(game, &given, false, caller).id;
}

pf_emitter pf_emitter_create_sized(pf_game *game, const pf_particles_desc *desc, size_t desc_size)
{
    const char *caller = "pf_emitter_create";
    pf_particles_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    return pfi_game_may_change(game, caller) ? add(game, &given, true, caller) : (pf_emitter){0};
}

int pf_particles_count(const pf_game *game)
{
    return game ? pfi_game_stage(game)->particles.living : 0;
}

typedef struct found {
    pfi_stage *stage;
    pfi_emitter *emitter;
} found;

static found resolve(const pf_game *game, pf_emitter handle)
{
    const pfi_states *states = &game->sim->states;
    found it = {0};
    for (size_t i = 0; !it.emitter && i < states->stack.count; i++) {
        it.stage = &states->stack.items[i]->stage;
        it.emitter = pfi_emitter_resolve(it.stage, handle);
    }
    return it;
}

static found find(pf_game *game, pf_emitter handle, const char *caller)
{
    if (!pfi_game_may_change(game, caller))
        return (found){0};
    found it = resolve(game, handle);
    if (!it.emitter)
        pfi_game_complain_of(game, "emitter", handle.id, caller);
    return it;
}

bool pf_emitter_alive(const pf_game *game, pf_emitter emitter)
{
    return game && resolve(game, emitter).emitter;
}

void pf_emitter_destroy(pf_game *game, pf_emitter emitter)
{
    pfi_emitter *it = emitter.id ? find(game, emitter, __func__).emitter : NULL;
    if (it)
        it->ended = true;
}

bool pf_emitter_burst(pf_game *game, pf_emitter emitter, int count)
{
    found it = find(game, emitter, __func__);
    return it.emitter && accept(game, count, 0, MOST, "count", __func__) &&
           pfi_emitter_emit(it.stage, it.emitter, count);
}

bool pf_emitter_clear(pf_game *game, pf_emitter emitter)
{
    found it = find(game, emitter, __func__);
    if (it.emitter)
        pfi_emitter_discard_all(it.stage, it.emitter);
    return it.emitter;
}

bool pf_emitter_set_position(pf_game *game, pf_emitter emitter, pf_vec2 position)
{
    pfi_emitter *it = find(game, emitter, __func__).emitter;
    if (!it || !accept_position(game, position, __func__))
        return false;
    it->position = position;
    return true;
}

bool pf_emitter_set_direction(pf_game *game, pf_emitter emitter, double degrees)
{
    pfi_emitter *it = find(game, emitter, __func__).emitter;
    if (!it || !accept(game, degrees, -MOST, MOST, "direction", __func__))
        return false;
    it->direction = degrees;
    return true;
}

bool pf_emitter_set_rate(pf_game *game, pf_emitter emitter, double rate)
{
    pfi_emitter *it = find(game, emitter, __func__).emitter;
    if (!it || !accept(game, rate, 0, MOST, "rate", __func__))
        return false;
    it->rate = rate;
    return true;
}
