/* The public calls on lights. */
#include "game/game.h"

enum {
    MOST_BRIGHTNESS = 16,
    MOST_DEPTH = 120,
    MOST_BANDS = 255,
    MOST_DEGREES = 1000000000
};

bool pf_stage_set_ambient(pf_game *game, pf_color color)
{
    if (!pfi_game_may_change(game, __func__))
        return false;
    pfi_game_stage(game)->lights.darkness = ~PF_RGB(color);
    return true;
}

pf_color pf_stage_ambient(const pf_game *game)
{
    return game ? pfi_lights_ambient(&pfi_game_stage(game)->lights) : 0;
}

/* False for NaN too. */
static bool accept(const pf_game *game, double value, double low, double high, const char *field,
                   const char *caller)
{
    return (value >= low && value <= high) ||
           pfi_fail(game->context, PF_ERROR_ARGUMENT, "%s: `%s` is not from %.0f to %.0f", caller,
                    field, low, high);
}

static bool accept_light(const pf_game *game, const pfi_light *light, const char *caller)
{
    return accept(game, light->radius, 0, PF_MAX_LIGHT_RADIUS, "radius", caller) &&
           accept(game, light->brightness, 0, MOST_BRIGHTNESS, "brightness", caller) &&
           accept(game, light->direction, -MOST_DEGREES, MOST_DEGREES, "direction", caller) &&
           accept(game, light->spread, 0, 360, "spread", caller) &&
           accept(game, light->bands, 0, MOST_BANDS, "bands", caller) &&
           (pfi_on_stage(light->position) ||
            pfi_fail(game->context, PF_ERROR_ARGUMENT, "%s: the position is out of range", caller));
}

pf_light pf_light_create_sized(pf_game *game, const pf_light_desc *desc, size_t desc_size)
{
    const char *caller = "pf_light_create";
    pf_light_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    if (!pfi_game_may_change(game, caller))
        return (pf_light){0};
    const pfi_entity *entity = given.entity.id ? pfi_game_entity(game, given.entity, caller) : NULL;
    pfi_light model = {.entity = given.entity,
                       .position = given.position,
                       .radius = pfi_opt_number(given.radius, 100),
                       .brightness = pfi_opt_number(given.brightness, 1),
                       .direction = given.direction,
                       .spread = pfi_opt_number(given.spread, 360),
                       .color = PF_RGB(pfi_opt_color(given.color, 0xffffff)),
                       .depth = pfi_round(pfi_opt_number(given.depth, 16)),
                       .bands = given.bands,
                       .no_shadows = given.no_shadows};
    if ((given.entity.id && !entity) || !accept_light(game, &model, caller) ||
        !accept(game, given.depth.value, 0, MOST_DEPTH, "depth", caller))
        return (pf_light){0};
    uint32_t id = pfi_light_add(entity ? entity->stage : pfi_game_stage(game), &model);
    return (pf_light){id, id ? game->sim->cast.salt : 0};
}

typedef struct found {
    pfi_stage *stage;
    pfi_light *light;
} found;

static found resolve(const pf_game *game, pf_light handle)
{
    const pfi_states *states = &game->sim->states;
    found it = {pfi_game_stage(game), NULL};
    if (handle.check != game->sim->cast.salt)
        return it;
    it.light = pfi_light_find(it.stage, handle.id);
    for (size_t i = 0; !it.light && i < states->stack.count; i++) {
        it.stage = &states->stack.items[i]->stage;
        it.light = pfi_light_find(it.stage, handle.id);
    }
    return it;
}

static found find(pf_game *game, pf_light handle, const char *caller)
{
    if (!pfi_game_may_change(game, caller))
        return (found){0};
    found it = resolve(game, handle);
    if (!it.light)
        pfi_game_complain_of(game, "light", handle.id, caller);
    return it;
}

bool pf_light_alive(const pf_game *game, pf_light light)
{
    return game && resolve(game, light).light;
}

void pf_light_destroy(pf_game *game, pf_light light)
{
    found it = light.id ? find(game, light, __func__) : (found){0};
    if (it.light)
        pfi_light_remove(it.stage, it.light);
}

/* Sets a field, unless that would put the light out of range. */
static bool set(pf_game *game, pf_light handle, size_t offset, const void *value, size_t size,
                const char *caller)
{
    pfi_light *light = find(game, handle, caller).light;
    if (!light)
        return false;
    pfi_light changed = *light;
    memcpy((char *)&changed + offset, value, size);
    if (!accept_light(game, &changed, caller))
        return false;
    *light = changed;
    return true;
}

bool pf_light_set_position(pf_game *game, pf_light light, pf_vec2 position)
{
    return set(game, light, offsetof(pfi_light, position), &position, sizeof position, __func__);
}

bool pf_light_set_radius(pf_game *game, pf_light light, double radius)
{
    return set(game, light, offsetof(pfi_light, radius), &radius, sizeof radius, __func__);
}

bool pf_light_set_color(pf_game *game, pf_light light, pf_color color)
{
    color = PF_RGB(color);
    return set(game, light, offsetof(pfi_light, color), &color, sizeof color, __func__);
}

bool pf_light_set_brightness(pf_game *game, pf_light light, double brightness)
{
    return set(game, light, offsetof(pfi_light, brightness), &brightness, sizeof brightness,
               __func__);
}

bool pf_light_set_direction(pf_game *game, pf_light light, double degrees)
{
    return set(game, light, offsetof(pfi_light, direction), &degrees, sizeof degrees, __func__);
}

bool pf_light_set_spread(pf_game *game, pf_light light, double degrees)
{
    return set(game, light, offsetof(pfi_light, spread), &degrees, sizeof degrees, __func__);
}
