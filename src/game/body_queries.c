/* The public queries of bodies and walls. */
#include "game/body.h"
#include "stage/bodies/queries.h"

#include <playfield/query.h>

/* Farther than any two bodies are apart. */
#define ENDLESS (4.0 * PF_MAX_COORDINATE)

static pfi_body_filter filter_of(const pf_game *game, uint32_t mask, pf_entity except)
{
    const pfi_entity *entity = pfi_entity_resolve(&game->sim->cast, except);
    return (pfi_body_filter){mask ? mask & PF_ALL_LAYERS : PF_ALL_LAYERS,
                             entity && entity->stage == pfi_game_stage(game) ? entity->body
                                                                             : PFI_NONE};
}

/* The current stage's, if a query at that position can be made. */
static pfi_bodies *bodies_at(const pf_game *game, pf_vec2 position, const char *caller)
{
    return game && pfi_game_in_range(game, pfi_on_stage(position), caller, "the position")
               ? pfi_stage_bodies(pfi_game_stage(game))
               : NULL;
}

static bool size_in_range(const pf_game *game, pf_vec2 size, double most, const char *caller)
{
    return pfi_game_in_range(game, size.x >= 0 && size.y >= 0 && pfi_within(size, most), caller,
                             "the size");
}

static pfi_hull hull_of(pf_box box)
{
    pf_vec2 half = {box.width / 2, box.height / 2};
    return (pfi_hull){{box.x + half.x, box.y + half.y}, half, false};
}

static int find(pfi_bodies *bodies, pfi_hull hull, pfi_body_filter filter, pf_entity *found,
                int capacity)
{
    pfi_bodies_find(bodies, &hull, filter);
    int count = (int)bodies->found.count;
    if (!found)
        return count;
    count = pfi_max(pfi_min(count, capacity), 0);
    for (int i = 0; i < count; i++)
        found[i] = pfi_handle_of_name(bodies->found.items[i].minor);
    return count;
}

int pf_query_box(const pf_game *game, pf_box box, uint32_t mask, pf_entity *found, int capacity)
{
    pfi_bodies *bodies = bodies_at(game, (pf_vec2){box.x, box.y}, __func__);
    if (!bodies || !size_in_range(game, (pf_vec2){box.width, box.height}, ENDLESS, __func__))
        return 0;
    return find(bodies, hull_of(box), filter_of(game, mask, (pf_entity){0}), found, capacity);
}

int pf_query_circle(const pf_game *game, pf_vec2 center, double radius, uint32_t mask,
                    pf_entity *found, int capacity)
{
    pfi_bodies *bodies = bodies_at(game, center, __func__);
    pfi_hull hull = {center, {radius, radius}, true};
    if (!bodies || !size_in_range(game, hull.half, ENDLESS, __func__))
        return 0;
    return find(bodies, hull, filter_of(game, mask, (pf_entity){0}), found, capacity);
}

int pf_query_body(const pf_game *game, pf_entity handle, uint32_t mask, pf_entity *found,
                  int capacity)
{
    const pfi_entity *entity = pfi_game_embodied(game, handle, __func__);
    if (!entity)
        return 0;
    const pfi_body *body = pfi_entity_body(entity);
    pfi_hull hull = pfi_body_hull(body);
    hull.half = pfi_body_touching_half(body);
    pfi_body_filter filter = {filter_of(game, mask, handle).mask, entity->body};
    return find(entity->stage->bodies, hull, filter, found, capacity);
}

pf_entity pf_query_nearest(const pf_game *game, pf_vec2 position, double reach, uint32_t mask,
                           pf_entity except)
{
    pfi_bodies *bodies = bodies_at(game, position, __func__);
    if (!bodies || !pfi_game_in_range(game, reach >= 0, __func__, "the reach"))
        return (pf_entity){0};
    uint32_t slot = pfi_bodies_nearest(bodies, position, pfi_lesser(reach, ENDLESS),
                                       filter_of(game, mask, except));
    return slot == PFI_NONE ? (pf_entity){0} : pfi_handle_of_name(bodies->all.items[slot].name);
}

static bool wall_in(const pf_game *game, pf_box box, const char *caller)
{
    pfi_bodies *bodies = bodies_at(game, (pf_vec2){box.x, box.y}, caller);
    pfi_hull hull = hull_of(box);
    return bodies &&
           size_in_range(game, (pf_vec2){box.width, box.height}, PF_MAX_CELL_SIDE, caller) &&
           pfi_terrain_blocks(bodies, &hull);
}

bool pf_query_wall_at(const pf_game *game, pf_vec2 position)
{
    return wall_in(game, (pf_box){position.x, position.y, 0, 0}, __func__);
}

bool pf_query_wall_in(const pf_game *game, pf_box box)
{
    return wall_in(game, box, __func__);
}

static bool cast(const pf_game *game, const pf_ray_desc *desc, pf_ray_hit *hit, const char *caller)
{
    pfi_bodies *bodies = bodies_at(game, desc->from, caller);
    pf_vec2 by = pfi_along(desc->to, desc->from, -1);
    if (!bodies || !pfi_game_in_range(game, pfi_within(by, PF_MAX_MOVE), caller, "the length"))
        return false;
    pfi_ray ray = {.from = desc->from,
                   .by = by,
                   .filter = filter_of(game, desc->mask, desc->except),
                   .sensors = desc->sensors,
                   .through_walls = desc->through_walls,
                   .through_one_way = desc->through_one_way};
    *hit = (pf_ray_hit){.position = desc->to, .distance = sqrt(pfi_dot(by, by))};
    if (pfi_bodies_cast_ray(bodies, &ray)) {
        hit->hit = true;
        hit->position = ray.end;
        hit->normal = ray.normal;
        hit->distance *= ray.time;
        if (ray.body != PFI_NONE)
            hit->entity = pfi_handle_of_name(bodies->all.items[ray.body].name);
    }
    return pfi_bodies_well(bodies);
}

bool pf_query_line_of_sight(const pf_game *game, pf_vec2 from, pf_vec2 to)
{
    pf_ray_desc ray = {.from = from, .to = to, .mask = PF_NO_LAYERS, .through_one_way = true};
    pf_ray_hit hit;
    return cast(game, &ray, &hit, __func__) && !hit.hit;
}

pf_ray_hit pf_query_ray_sized(const pf_game *game, const pf_ray_desc *desc, size_t desc_size)
{
    pf_ray_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    pf_ray_hit hit = {0};
    cast(game, &given, &hit, "pf_query_ray");
    return hit;
}
