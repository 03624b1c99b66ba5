/* Where a camera that follows an entity wants to be. */
#include "stage/stage.h"

/* The look-ahead builds up by this much for each pixel of travel, so it never moves by itself. */
static const double lead_gain = 0.5;
/* Pixels a second. Smoothing alone would creep over the last few pixels for ever. */
static const double least_speed = 10;
/* How far from the middle smoothing may let the target get, as a share of what is in view. */
static const double most_lag = 0.375;

static pf_vec2 size_in_view(const pfi_camera *camera)
{
    return (pf_vec2){camera->viewport.width / camera->zoom, camera->viewport.height / camera->zoom};
}

static pf_vec2 point_of(const pfi_pursuit *pursuit, pf_vec2 position)
{
    return (pf_vec2){position.x + pursuit->offset.x, position.y + pursuit->offset.y};
}

static bool same_place(pf_vec2 a, pf_vec2 b)
{
    return a.x == b.x && a.y == b.y;
}

/* Returns whether the point has gone from one room into another. */
static bool find_room(const pfi_stage *stage, pfi_pursuit *pursuit, pf_vec2 point)
{
    const pfi_realm *realm = pfi_stream_realm(&stage->stream);
    if (!realm || !pursuit->rooms || pfi_box_has(pursuit->room, point))
        return false;
    pfi_script *script = realm->script;
    for (uint32_t i = 0, count = pfi_script_sites_in(script, pfi_box_at(point)); i < count; i++) {
        pfi_box room = script->sites[script->found[i]].extent;
        if (pfi_box_has(room, point)) {
            pursuit->room = room;
            return true;
        }
    }
    return false;
}

pf_vec2 pfi_camera_goal(const pfi_stage *stage, const pfi_camera *camera)
{
    const pfi_pursuit *pursuit = &camera->pursuit;
    return pfi_camera_confine(
        stage, camera,
        (pf_vec2){pursuit->focus.x + pursuit->lead.x, pursuit->focus.y + pursuit->lead.y});
}

static void aim(const pfi_stage *stage, pfi_camera *camera, pf_vec2 position, bool cut)
{
    pfi_pursuit *pursuit = &camera->pursuit;
    pf_vec2 point = point_of(pursuit, position);
    pursuit->focus = point;
    pursuit->lead = (pf_vec2){0, 0};
    if (!pfi_box_has(pursuit->room, point))
        pursuit->room = (pfi_box){0};
    find_room(stage, pursuit, point);
    camera->target_from = camera->target_to = position;
    camera->slide = (pfi_countdown){0};
    if (cut) {
        camera->center = pursuit->focus;
        pfi_camera_settle(stage, camera, true);
    }
}

void pfi_cameras_find_rooms(pfi_stage *stage)
{
    for (pfi_camera *camera = stage->cameras; camera < stage->cameras + PF_MAX_CAMERAS; camera++) {
        const pfi_entity *target = pfi_entity_resolve(stage->cast, camera->pursuit.target);
        if (target && camera->pursuit.rooms) {
            camera->pursuit.room = (pfi_box){0};
            find_room(stage, &camera->pursuit, target->position);
        }
    }
}

void pfi_cameras_arrive(pfi_stage *stage, pf_vec2 arrival, bool new_realm)
{
    for (pfi_camera *camera = stage->cameras; camera < stage->cameras + PF_MAX_CAMERAS; camera++) {
        const pfi_entity *target = pfi_entity_resolve(stage->cast, camera->pursuit.target);
        if (new_realm)
            camera->bounds = camera->pursuit.room = (pfi_box){0};
        if (target) {
            aim(stage, camera, target->position, true);
            camera->pursuit.fresh = camera->pursuit.rooms && pfi_box_empty(camera->pursuit.room);
        } else if (new_realm || camera == stage->cameras) {
            pfi_camera_move(stage, camera, arrival, 0);
            pfi_camera_settle(stage, camera, true);
        }
    }
}

bool pfi_cameras_watch(const pfi_stage *stage, const pfi_entity *root)
{
    for (int i = 0; i < PF_MAX_CAMERAS; i++) {
        pfi_entity *target = pfi_entity_resolve(stage->cast, stage->cameras[i].pursuit.target);
        if (target && pfi_entity_root(target) == root)
            return true;
    }
    return false;
}

bool pfi_camera_follow(pfi_camera *camera, pfi_entity *target, const pf_follow_desc *desc)
{
    pfi_stage *stage = target->stage;
    if (target->shown_at == PFI_NONE) { /* that keeps its `previous` */
        if (!pfi_roster_reserve(stage->cast->memory, &stage->shown))
            return false;
        target->previous = target->position;
        pfi_roster_join(&stage->shown, target);
    }
    pfi_pursuit old = camera->pursuit;
    pfi_pursuit *pursuit = &camera->pursuit;
    bool same = old.target.id == target->id && old.rooms == desc->rooms && !desc->jump;
    *pursuit = same ? old : (pfi_pursuit){.fresh = desc->jump || !camera->used || old.fresh};
    pursuit->target = pfi_entity_handle(stage->cast, target);
    pursuit->offset = desc->offset;
    pursuit->dead_zone = desc->dead_zone;
    pursuit->look_ahead = desc->look_ahead;
    pursuit->smoothing = pfi_opt_number(desc->smoothing, 0.15);
    pursuit->room_slide = pfi_opt_number(desc->room_slide, 0.5);
    pursuit->rooms = desc->rooms;
    camera->used = true;
    if (same)
        return true;
    aim(stage, camera, target->position, pursuit->fresh);
    pursuit->taken_at = target->previous;
    if (desc->rooms && !pursuit->fresh) {
        camera->slide = pfi_countdown_of(stage, pursuit->room_slide);
        camera->slide_from = camera->center;
    }
    return true;
}

static void push_dead_zone(double *focus, double *lead, double point, double dead_zone,
                           double look_ahead)
{
    double pushed = pfi_clamp(*focus, point - dead_zone / 2, point + dead_zone / 2);
    *lead = pfi_clamp(*lead + (pushed - *focus) * lead_gain, -look_ahead, look_ahead);
    *focus = pushed;
}

/* Along one axis. `leash` is how far the centre may fall behind the goal. */
static double approach(double center, double goal, double smoothing, double seconds, double leash)
{
    double gap = fabs(goal - center);
    gap = fmin(gap * smoothing / (smoothing + seconds), gap - least_speed * seconds);
    gap = pfi_clamp(gap, 0, leash);
    return goal < center ? goal + gap : goal - gap;
}

/* A camera that is further behind already, as after taking a new target, only may not lose more. */
static double leash_of(double size, double dead_zone, double center, double old_goal)
{
    return fmax(size * most_lag - dead_zone / 2, fabs(old_goal - center));
}

bool pfi_camera_pursue(const pfi_stage *stage, pfi_camera *camera, const pfi_entity *target)
{
    pfi_pursuit *pursuit = &camera->pursuit;
    pf_vec2 point = point_of(pursuit, target->position);
    /* Its tick began where the camera last saw it, unless the camera took it during this one. */
    bool teleported = !same_place(target->previous, camera->target_to) &&
                      !same_place(target->previous, pursuit->taken_at);
    pursuit->taken_at = target->position;
    if (pursuit->fresh || (teleported && !pfi_box_has(pfi_camera_box(camera), target->position))) {
        aim(stage, camera, target->position, true);
        /* The room may only stream in now that the camera is there. */
        pursuit->fresh = !pursuit->fresh && pursuit->rooms && pfi_box_empty(pursuit->room);
        return false;
    }
    camera->target_from = target->previous;
    camera->target_to = target->position;
    pf_vec2 old_goal = pfi_camera_goal(stage, camera);
    pf_vec2 size = size_in_view(camera);
    pf_vec2 dead_zone = pfi_opt_vec2(pursuit->dead_zone, (pf_vec2){size.x / 16, size.y / 3});
    pf_vec2 look_ahead = pfi_opt_vec2(pursuit->look_ahead, (pf_vec2){size.x / 10, 0});
    push_dead_zone(&pursuit->focus.x, &pursuit->lead.x, point.x, dead_zone.x, look_ahead.x);
    push_dead_zone(&pursuit->focus.y, &pursuit->lead.y, point.y, dead_zone.y, look_ahead.y);
    if (find_room(stage, pursuit, point)) {
        camera->slide = pfi_countdown_of(stage, pursuit->room_slide);
        camera->slide_from = camera->center;
        if (!camera->slide.ticks) {
            aim(stage, camera, target->position, true);
            return false;
        }
    }
    pf_vec2 goal = camera->slide_to = pfi_camera_goal(stage, camera);
    if (pfi_countdown_running(camera->slide))
        return true;
    pf_vec2 at = camera->center;
    double seconds = stage->cast->tick_seconds;
    camera->center.x = approach(at.x, goal.x, pursuit->smoothing, seconds,
                                leash_of(size.x, dead_zone.x, at.x, old_goal.x));
    camera->center.y = approach(at.y, goal.y, pursuit->smoothing, seconds,
                                leash_of(size.y, dead_zone.y, at.y, old_goal.y));
    return true;
}
