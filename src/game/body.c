/* The public calls on one body. */
#include "game/body.h"

#include "stage/bodies/obstacles.h"
#include "stage/look.h"

#define SMALLEST_SIDE (1.0 / 16)
#define STEEPEST_SLOPE 85
#define HIGHEST_STEP 256
#define GREATEST_GRAVITY 1e9

static pfi_entity *to_change(pf_game *game, pf_entity handle, const char *caller)
{
    return pfi_game_may_change(game, caller) ? pfi_game_embodied(game, handle, caller) : NULL;
}

static const pfi_body *body_of(const pf_game *game, pf_entity handle, const char *caller)
{
    const pfi_entity *entity = pfi_game_embodied(game, handle, caller);
    return entity ? pfi_entity_body(entity) : NULL;
}

static bool between(double value, double low, double high)
{
    return value >= low && value <= high;
}

static bool box_in_range(pf_box box, pf_body_kind kind)
{
    double most = kind == PF_BODY_ACTOR || kind == PF_BODY_SOLID ? PF_MAX_BODY_SIDE : PF_MAX_MOVE;
    return pfi_within((pf_vec2){box.x, box.y}, PF_MAX_MOVE) &&
           between(box.width, SMALLEST_SIDE, most) && between(box.height, SMALLEST_SIDE, most);
}

static bool settings_in_range(const pf_game *game, const pf_body_desc *desc, const char *caller)
{
    const struct {
        bool in_range;
        const char *what;
    } checks[] = {
        {(unsigned)desc->kind <= PF_BODY_PLATFORM, "the kind"},
        {box_in_range(desc->box, desc->kind), desc->radius != 0 ? "the radius" : "the box"},
        {pfi_within(desc->velocity, PF_MAX_SPEED), "the velocity"},
        {fabs(desc->gravity) <= GREATEST_GRAVITY, "gravity"},
        {between(desc->max_fall, 0, PF_MAX_SPEED), "max_fall"},
        {between(desc->bounce, 0, 1), "bounce"},
        {between(desc->max_slope.value, 0, STEEPEST_SLOPE), "max_slope"},
        {between(desc->step_height.value, 0, HIGHEST_STEP), "step_height"},
        {between(desc->separation, 0, 1), "separation"}};
    for (size_t i = 0; i < PFI_COUNT(checks); i++)
        if (!pfi_game_in_range(game, checks[i].in_range, caller, checks[i].what))
            return false;
    bool solid = desc->kind == PF_BODY_SOLID || desc->kind == PF_BODY_PLATFORM;
    if (solid ? desc->separation != 0 : desc->one_way)
        return pfi_fail(game->context, PF_ERROR_ARGUMENT, "%s: %s", caller,
                        solid ? "only an actor or a sensor can have separation"
                              : "only a solid or a platform can be one_way");
    return true;
}

/* Leaves in the descriptor the very box of the body. False if nothing gives it a size. */
static bool fill_in_box(pf_body_desc *desc, const pfi_entity *entity)
{
    pf_box *box = &desc->box;
    pfi_area area;
    bool given = box->x != 0 || box->y != 0 || box->width != 0 || box->height != 0;
    if (!given && pfi_entity_default_box(entity, &area))
        *box = (pf_box){area.left, area.top, area.right - area.left, area.bottom - area.top};
    if (desc->radius != 0)
        *box =
            (pf_box){box->x + box->width / 2 - desc->radius,
                     box->y + box->height / 2 - desc->radius, 2 * desc->radius, 2 * desc->radius};
    return given || box->width != 0;
}

bool pf_body_add_sized(pf_game *game, pf_entity handle, const pf_body_desc *desc, size_t desc_size)
{
    const char *caller = "pf_body_add";
    pfi_entity *entity = pfi_game_entity_to_change(game, handle, caller);
    if (!entity)
        return false;
    pf_body_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    if (!fill_in_box(&given, entity))
        return pfi_fail(game->context, PF_ERROR_ARGUMENT,
                        "%s: entity %lu has no picture or shape, so give a box or a radius", caller,
                        (unsigned long)entity->id);
    return settings_in_range(game, &given, caller) &&
           pfi_entity_add_body(entity, pfi_body_described(&given));
}

void pf_body_remove(pf_game *game, pf_entity handle)
{
    pfi_entity *entity = to_change(game, handle, __func__);
    if (entity)
        pfi_entity_remove_body(entity);
}

bool pf_body_exists(const pf_game *game, pf_entity handle)
{
    const pfi_entity *entity = game ? pfi_entity_resolve(&game->sim->cast, handle) : NULL;
    return entity && entity->body != PFI_NONE;
}

pf_vec2 pf_body_velocity(const pf_game *game, pf_entity entity)
{
    const pfi_body *body = body_of(game, entity, __func__);
    return body ? body->velocity : (pf_vec2){0, 0};
}

bool pf_body_set_velocity(pf_game *game, pf_entity handle, pf_vec2 velocity)
{
    pfi_entity *entity = to_change(game, handle, __func__);
    if (!entity ||
        !pfi_game_in_range(game, pfi_within(velocity, PF_MAX_SPEED), __func__, "the velocity"))
        return false;
    pfi_entity_body(entity)->velocity = velocity;
    return true;
}

bool pf_body_set_gravity(pf_game *game, pf_entity handle, double gravity)
{
    pfi_entity *entity = to_change(game, handle, __func__);
    if (!entity || !pfi_game_in_range(game, fabs(gravity) <= GREATEST_GRAVITY, __func__, "gravity"))
        return false;
    pfi_body *body = pfi_entity_body(entity);
    if ((gravity < 0) != (body->gravity < 0)) { /* what was its ground is now its roof */
        body->sides = 0;
        body->ground = PFI_NONE;
    }
    body->gravity = gravity;
    body->walks |= gravity != 0 && pfi_body_yields(body);
    return true;
}

bool pf_body_set_layers(pf_game *game, pf_entity handle, uint32_t layers, uint32_t mask)
{
    pfi_entity *entity = to_change(game, handle, __func__);
    if (entity && !entity->doomed) {
        pfi_entity_body(entity)->layers = layers & PF_ALL_LAYERS;
        pfi_entity_body(entity)->mask = mask & PF_ALL_LAYERS;
        entity->stage->bodies->disturbed = true;
    }
    return entity;
}

pf_box pf_body_box(const pf_game *game, pf_entity entity)
{
    const pfi_body *body = body_of(game, entity, __func__);
    if (!body)
        return (pf_box){0};
    return (pf_box){body->offset.x - body->half.x, body->offset.y - body->half.y, 2 * body->half.x,
                    2 * body->half.y};
}

/* True also if memory runs out. */
static bool blocked(const pfi_probe *probe, pf_vec2 offset)
{
    pfi_bodies_begin(probe->bodies);
    return pfi_body_yields(&probe->bodies->all.items[probe->slot]) &&
           (pfi_probe_blocked(probe, offset) || !pfi_bodies_well(probe->bodies));
}

bool pf_body_set_box(pf_game *game, pf_entity handle, pf_box box)
{
    pfi_entity *entity = to_change(game, handle, __func__);
    const pfi_body *body = entity ? pfi_entity_body(entity) : NULL;
    if (!body || !pfi_game_in_range(game, box_in_range(box, body->kind), __func__, "the box"))
        return false;
    pf_vec2 half = {box.width / 2, box.height / 2};
    pf_vec2 offset = {box.x + half.x, box.y + half.y};
    if (body->round)
        half.x = half.y = pfi_lesser(half.x, half.y);
    pfi_probe probe = pfi_probe_of(entity->stage->bodies, entity->body);
    probe.hull = (pfi_hull){pfi_along(body->position, offset, 1), half, body->round};
    if (blocked(&probe, (pf_vec2){0, 0}))
        return false;
    pfi_bodies_reshape(probe.bodies, entity->body, offset, half);
    return true;
}

unsigned pf_body_blocked_sides(const pf_game *game, pf_entity entity)
{
    const pfi_body *body = body_of(game, entity, __func__);
    return body ? body->sides : 0;
}

bool pf_body_on_ground(const pf_game *game, pf_entity entity)
{
    const pfi_body *body = body_of(game, entity, __func__);
    return body && pfi_body_grounded(body);
}

pf_vec2 pf_body_ground_normal(const pf_game *game, pf_entity entity)
{
    const pfi_body *body = body_of(game, entity, __func__);
    return body && pfi_body_grounded(body) ? body->ground_normal : (pf_vec2){0, 0};
}

static const pfi_body *ground_of(const pf_game *game, pf_entity handle, const char *caller)
{
    const pfi_entity *entity = pfi_game_embodied(game, handle, caller);
    uint32_t slot = entity ? pfi_entity_body(entity)->ground : PFI_NONE;
    const pfi_body *ground = slot == PFI_NONE ? NULL : &entity->stage->bodies->all.items[slot];
    return ground && ground->life == PFI_BODY_ALIVE ? ground : NULL;
}

pf_entity pf_body_ground(const pf_game *game, pf_entity entity)
{
    const pfi_body *ground = ground_of(game, entity, __func__);
    return ground ? pfi_handle_of_name(ground->name) : (pf_entity){0};
}

pf_vec2 pf_body_ground_velocity(const pf_game *game, pf_entity entity)
{
    const pfi_body *ground = ground_of(game, entity, __func__);
    return ground ? pfi_scaled(ground->pace, game->settings.tick_rate) : (pf_vec2){0, 0};
}

pf_vec2 pf_body_move_by(pf_game *game, pf_entity handle, pf_vec2 by)
{
    pfi_entity *entity = to_change(game, handle, __func__);
    if (!entity || !pfi_game_in_range(game, pfi_within(by, PF_MAX_MOVE), __func__, "the move"))
        return (pf_vec2){0, 0};
    pf_vec2 from = entity->position;
    pfi_bodies_move(entity->stage->bodies, entity->body, by);
    pfi_entity_follow_body(entity);
    return pfi_along(entity->position, from, -1);
}

bool pf_body_blocked_at(const pf_game *game, pf_entity handle, pf_vec2 offset)
{
    const pfi_entity *entity = pfi_game_embodied(game, handle, __func__);
    if (!entity ||
        !pfi_game_in_range(game, pfi_within(offset, PF_MAX_MOVE), __func__, "the offset"))
        return false;
    pfi_probe probe = pfi_probe_of(entity->stage->bodies, entity->body);
    return blocked(&probe, offset);
}

bool pf_body_drop(pf_game *game, pf_entity handle)
{
    pfi_entity *entity = to_change(game, handle, __func__);
    if (!entity)
        return false;
    bool dropped = pfi_bodies_drop(entity->stage->bodies, entity->body);
    pfi_entity_follow_body(entity);
    return dropped;
}
