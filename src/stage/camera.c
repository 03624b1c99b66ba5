#include "stage/camera_pixels.h"
#include "stage/stage.h"

enum {
    SHAKES_A_SECOND = 30
};

/* From the corner to the centre. It is whole, so that the two are rounded alike. */
static int half_of(int size)
{
    return size / 2;
}

static pfi_camera unused_camera(pf_rect viewport, double zoom)
{
    return (pfi_camera){.viewport = viewport,
                        .center = {half_of(viewport.width), half_of(viewport.height)},
                        .zoom = zoom,
                        .zoom_to = zoom,
                        .previous_zoom = zoom};
}

void pfi_cameras_init(pfi_stage *stage)
{
    pf_rect screen = {0, 0, stage->cast->view_size.x, stage->cast->view_size.y};
    for (int i = 0; i < PF_MAX_CAMERAS; i++)
        stage->cameras[i] = unused_camera(i == 0 ? screen : (pf_rect){0}, 1);
}

void pfi_cameras_reset(pfi_stage *stage)
{
    for (int i = 0; i < PF_MAX_CAMERAS; i++) {
        pfi_camera old = stage->cameras[i];
        stage->cameras[i] = unused_camera(old.viewport, old.zoom_to);
        stage->cameras[i].offscreen = old.offscreen;
    }
}

pfi_countdown pfi_countdown_of(const pfi_stage *stage, double seconds)
{
    return (pfi_countdown){.ticks = (int64_t)floor(seconds / stage->cast->tick_seconds + 0.5)};
}

/* Counts a tick, and gives how far it has come, from 0 to 1, starting and ending gently. */
static double ease_on(pfi_countdown *countdown)
{
    double share = (double)++countdown->passed / (double)countdown->ticks;
    return share * share * (3 - 2 * share);
}

static pfi_box bounds_of(const pfi_stage *stage, const pfi_camera *camera)
{
    pfi_box bounds = !pfi_box_empty(camera->pursuit.room) ? camera->pursuit.room
                     : !pfi_box_empty(camera->bounds)     ? camera->bounds
                     : camera->used                       ? stage->bounds
                                                          : (pfi_box){0};
    int far = PF_MAX_COORDINATE;
    return pfi_box_empty(bounds) ? (pfi_box){-far, -far, far, far} : bounds;
}

/* Along one axis. The limits are where the corner is on a whole pixel. */
static double confine(double center, int low, int high, int size, double zoom)
{
    double margin = (size / zoom - size) / 2;
    double least = ceil(low + margin);
    double most = floor(high - size - margin);
    if (least > most)
        least = most = ceil((low + high - size) / 2.0);
    return pfi_clamp(center, least + half_of(size), most + half_of(size));
}

pf_vec2 pfi_camera_confine(const pfi_stage *stage, const pfi_camera *camera, pf_vec2 center)
{
    pfi_box bounds = bounds_of(stage, camera);
    pf_rect viewport = camera->viewport;
    return (pf_vec2){confine(center.x, bounds.left, bounds.right, viewport.width, camera->zoom),
                     confine(center.y, bounds.top, bounds.bottom, viewport.height, camera->zoom)};
}

static pf_vec2 corner_of(const pfi_camera *camera, pf_vec2 center)
{
    return (pf_vec2){center.x - half_of(camera->viewport.width),
                     center.y - half_of(camera->viewport.height)};
}

static pf_vec2 middle_of(const pfi_camera *camera)
{
    return (pf_vec2){camera->corner.x + half_of(camera->viewport.width),
                     camera->corner.y + half_of(camera->viewport.height)};
}

static pf_point nearest_pixel(pf_vec2 point)
{
    return (pf_point){pfi_round(point.x), pfi_round(point.y)};
}

void pfi_camera_settle(const pfi_stage *stage, pfi_camera *camera, bool cut)
{
    camera->center = pfi_camera_confine(stage, camera, camera->center);
    camera->corner = nearest_pixel(corner_of(camera, camera->center));
    if (cut) {
        camera->previous_center = camera->center;
        camera->previous_corner = camera->corner;
        camera->previous_zoom = camera->zoom;
    }
}

void pfi_camera_move(const pfi_stage *stage, pfi_camera *camera, pf_vec2 center, double seconds)
{
    camera->used = true;
    camera->pursuit = (pfi_pursuit){0};
    camera->slide = pfi_countdown_of(stage, seconds);
    camera->slide_from = camera->center;
    camera->slide_to = center;
    if (!camera->slide.ticks) {
        camera->center = center;
        pfi_camera_settle(stage, camera, false);
    }
}

void pfi_camera_zoom(const pfi_stage *stage, pfi_camera *camera, double zoom, double seconds)
{
    if (pfi_countdown_running(camera->zooming) && zoom == camera->zoom_to && seconds > 0)
        return;
    camera->zooming = pfi_countdown_of(stage, zoom == camera->zoom ? 0 : seconds);
    camera->zoom_from = camera->zoom;
    camera->zoom_to = zoom;
    if (!camera->zooming.ticks && zoom != camera->zoom) {
        camera->zoom = zoom;
        pfi_camera_settle(stage, camera, true);
    }
}

static double shake_left(const pfi_camera *camera)
{
    pfi_countdown time = camera->shaking;
    return pfi_countdown_running(time)
               ? camera->shake_pixels * (double)(time.ticks - time.passed) / (double)time.ticks
               : 0;
}

void pfi_camera_shake(const pfi_stage *stage, pfi_camera *camera, double pixels, double seconds)
{
    if (pixels < shake_left(camera))
        return;
    camera->shake_pixels = pixels;
    camera->shaking = pfi_countdown_of(stage, seconds);
}

void pfi_camera_set_bounds(const pfi_stage *stage, pfi_camera *camera, pfi_box bounds)
{
    camera->bounds = bounds;
    pf_vec2 allowed = pfi_camera_confine(stage, camera, camera->center);
    if (!pfi_countdown_running(camera->slide) &&
        (allowed.x != camera->center.x || allowed.y != camera->center.y))
        pfi_camera_settle(stage, camera, true);
}

void pfi_camera_set_viewport(const pfi_stage *stage, pfi_camera *camera, pf_rect viewport)
{
    bool resized =
        viewport.width != camera->viewport.width || viewport.height != camera->viewport.height;
    camera->viewport = viewport;
    if (resized && !camera->used)
        camera->center = unused_camera(viewport, 1).center;
    if (resized)
        pfi_camera_settle(stage, camera, true);
}

void pfi_cameras_begin_tick(pfi_stage *stage)
{
    for (pfi_camera *camera = stage->cameras; camera < stage->cameras + PF_MAX_CAMERAS; camera++) {
        camera->previous_center = camera->center;
        camera->previous_corner = camera->corner;
        camera->previous_zoom = camera->zoom;
        camera->target_from = camera->target_to;
        camera->shake = (pf_point){0, 0};
    }
}

/* Along one axis. A jolt stops at the bounds, unless they leave no room to shake at all. */
static int jolt_within(int jolt, double middle, double allowed, double allowed_opposite)
{
    return allowed == middle && allowed_opposite == middle ? jolt : pfi_round(allowed - middle);
}

/* Each jolt goes to another side than the last, by at least half of what is left. */
static void tick_shake(const pfi_stage *stage, pfi_camera *camera)
{
    double reach = shake_left(camera);
    if (reach == 0)
        return;
    uint64_t jolt = (uint64_t)(camera->shaking_for++ * stage->cast->tick_seconds * SHAKES_A_SECOND);
    uint64_t bits = pfi_hash_add(0, jolt);
    double x = reach * (double)(256 + (bits & 255)) / 511;
    double y = reach * (double)(256 + (bits >> 8 & 255)) / 511;
    pf_point by = nearest_pixel((pf_vec2){jolt & 1 ? -x : x, bits >> 16 & 1 ? -y : y});
    pf_vec2 at = middle_of(camera);
    pf_vec2 there = pfi_camera_confine(stage, camera, (pf_vec2){at.x + by.x, at.y + by.y});
    pf_vec2 opposite = pfi_camera_confine(stage, camera, (pf_vec2){at.x - by.x, at.y - by.y});
    camera->shake = pfi_countdown_running(camera->slide)
                        ? by
                        : (pf_point){jolt_within(by.x, at.x, there.x, opposite.x),
                                     jolt_within(by.y, at.y, there.y, opposite.y)};
    camera->shaking.passed++;
}

static void tick_camera(const pfi_stage *stage, pfi_camera *camera)
{
    if (pfi_countdown_running(camera->zooming))
        camera->zoom = camera->zoom_to +
                       (camera->zoom_from - camera->zoom_to) * (1 - ease_on(&camera->zooming));
    pf_vec2 from = corner_of(camera, camera->center);
    const pfi_entity *target = pfi_entity_resolve(stage->cast, camera->pursuit.target);
    if (!target || target->doomed)
        camera->pursuit.target = (pf_entity){0};
    else if (!pfi_camera_pursue(stage, camera, target))
        return;
    bool sliding = pfi_countdown_running(camera->slide);
    if (sliding)
        camera->center =
            pfi_between(camera->slide_from, pfi_camera_confine(stage, camera, camera->slide_to),
                        ease_on(&camera->slide));
    else
        camera->center = pfi_camera_confine(stage, camera, camera->center);
    pf_vec2 to = corner_of(camera, camera->center);
    pf_vec2 start = camera->pursuit.target.id ? camera->target_from : from;
    pf_vec2 end = camera->pursuit.target.id ? camera->target_to : to;
    camera->corner.x = pfi_camera_pixel_after(camera->corner.x, (pfi_travel){from.x, to.x},
                                              (pfi_travel){start.x, end.x});
    camera->corner.y = pfi_camera_pixel_after(camera->corner.y, (pfi_travel){from.y, to.y},
                                              (pfi_travel){start.y, end.y});
    if (!pfi_countdown_running(camera->slide))
        camera->corner =
            nearest_pixel(corner_of(camera, pfi_camera_confine(stage, camera, middle_of(camera))));
}

void pfi_cameras_tick(pfi_stage *stage)
{
    for (int i = 0; i < PF_MAX_CAMERAS; i++)
        if (pfi_camera_on(&stage->cameras[i])) {
            tick_camera(stage, &stage->cameras[i]);
            tick_shake(stage, &stage->cameras[i]);
        }
}

bool pfi_cameras_restless(const pfi_stage *stage)
{
    for (const pfi_camera *camera = stage->cameras; camera < stage->cameras + PF_MAX_CAMERAS;
         camera++) {
        if (!pfi_camera_on(camera))
            continue;
        pf_vec2 goal = camera->pursuit.target.id ? pfi_camera_goal(stage, camera) : camera->center;
        if (goal.x != camera->center.x || goal.y != camera->center.y ||
            pfi_countdown_running(camera->slide) || pfi_countdown_running(camera->zooming) ||
            shake_left(camera) > 0 || camera->shake.x || camera->shake.y)
            return true;
    }
    return false;
}
