#include "stage/bodies/slide.h"

enum {
    LONGEST_STRIDE = 4,
    MOST_HITS = 32,
    MOST_HITS_ON_THE_SPOT = 4
};

/* What one slide keeps from hit to hit. */
typedef struct path {
    pfi_slide *slide;
    const pfi_body *body;
    double down;
    uint8_t foot;    /* the side on which it stands */
    pf_vec2 left;    /* of the move */
    bool rising;     /* so it must not be held to the ground */
    bool on_foot;    /* it stood on the ground at the start, or has since */
    double steepest; /* of that ground */
} path;

static void note_leg(const pfi_probe *probe, pf_vec2 from, pf_vec2 by)
{
    pfi_bodies *bodies = probe->bodies;
    bodies->failed |= !PFI_PUSH(bodies->memory, bodies->legs, (pfi_leg){probe->slot, from, by});
}

void pfi_note_leg(const pfi_probe *probe, pf_vec2 by)
{
    if (fabs(by.x) > 2 * probe->hull.half.x || fabs(by.y) > 2 * probe->hull.half.y)
        note_leg(probe, probe->hull.center, by);
}

static void go_to(pfi_probe *probe, pf_vec2 center)
{
    pfi_note_leg(probe, pfi_along(center, probe->hull.center, -1));
    probe->hull.center = center;
}

static bool is_floor(const path *way, pf_vec2 normal)
{
    return way->body->walks && normal.y * way->down < 0 &&
           fabs(normal.x) <= way->body->max_slope * fabs(normal.y);
}

static double slope_of(pf_vec2 normal)
{
    return normal.y != 0 ? fabs(normal.x / normal.y) : 0;
}

static uint8_t side_facing(const path *way, pf_vec2 normal)
{
    uint8_t across = normal.x < 0 ? PF_SIDE_RIGHT : PF_SIDE_LEFT;
    uint8_t upright = normal.y < 0 ? PF_SIDE_BOTTOM : PF_SIDE_TOP;
    if (way->body->walks && normal.y * way->down < 0)
        return is_floor(way, normal) ? upright : across;
    return fabs(normal.x) > fabs(normal.y) ? across : upright;
}

static void note_stop(path *way, const pfi_stop *stop)
{
    pfi_slide *slide = way->slide;
    uint8_t side = side_facing(way, stop->hit.normal);
    slide->sides |= side;
    if (side == way->foot) {
        slide->ground = way->body->walks ? stop->body : PFI_NONE;
        slide->ground_normal = stop->hit.normal;
        way->steepest = pfi_greater(way->steepest, slope_of(stop->hit.normal));
        way->on_foot = true;
    }
    if (stop->body != PFI_NONE)
        pfi_bodies_touch(slide->probe.bodies, slide->probe.slot, stop->body);
}

/* What is left of a motion that meets anything but a floor. */
static pf_vec2 deflected(const path *way, pf_vec2 motion, pf_vec2 normal)
{
    pf_vec2 along = pfi_along(motion, normal, -pfi_lesser(pfi_dot(motion, normal), 0));
    /* A walker gains no height from a slope that is too steep. */
    if (way->body->walks && along.y * way->down < pfi_lesser(motion.y * way->down, 0))
        return (pf_vec2){0, motion.y};
    return along;
}

static void land(path *way)
{
    if (way->slide->velocity.y * way->down > 0)
        way->slide->velocity.y = 0;
}

static void respond(path *way, pf_vec2 normal)
{
    pfi_slide *slide = way->slide;
    double speed = -pfi_dot(slide->velocity, normal);
    if (speed * slide->bounce > slide->least_bounce) {
        double times = 1 + slide->bounce;
        slide->velocity = pfi_along(slide->velocity, normal, speed * times);
        way->left = pfi_along(way->left, normal, -pfi_dot(way->left, normal) * times);
        way->rising = slide->velocity.y * way->down < 0;
    } else if (is_floor(way, normal)) { /* it neither slows on a slope nor slips down it */
        way->left.y = -way->left.x * normal.x / normal.y;
        land(way);
    } else {
        slide->velocity = deflected(way, slide->velocity, normal);
        way->left = deflected(way, way->left, normal);
    }
}

/* Lifts a walker over a low edge, if it can then go on. It is brought down at the end. */
static bool step_up(path *way, pf_vec2 normal)
{
    if (normal.y != 0 || !way->body->walks || !way->on_foot || way->rising ||
        way->body->step_height == 0)
        return false;
    pfi_probe lifted = way->slide->probe;
    pf_vec2 up = {0, -way->down * way->body->step_height};
    pfi_stop stop;
    lifted.hull.center =
        pfi_probe_cast(&lifted, up, &stop) ? stop.hit.rest : pfi_along(lifted.hull.center, up, 1);
    if (pfi_probe_cast(&lifted, (pf_vec2){-normal.x * 2 * PFI_STUCK, 0}, &stop))
        return false;
    way->slide->probe = lifted;
    way->left.y = 0;
    return true;
}

/* A walker keeps to ground that falls away no faster than the slopes that it is on. This also
 * decides whether it ends on the ground. */
static void settle(path *way, double run)
{
    pfi_slide *slide = way->slide;
    slide->sides &= (uint8_t)~way->foot;
    slide->ground = PFI_NONE;
    double drop = PFI_STUCK + (way->on_foot ? run * way->steepest + way->body->step_height : 0);
    double slack = way->on_foot ? run : 0;
    double reach = drop + slack * way->body->max_slope;
    pfi_stop stop;
    if (!pfi_probe_cast(&slide->probe, (pf_vec2){0, way->down * reach}, &stop) || stop.hit.stuck ||
        !is_floor(way, stop.hit.normal) ||
        stop.hit.time * reach > drop + slack * slope_of(stop.hit.normal))
        return;
    go_to(&slide->probe, stop.hit.rest);
    note_stop(way, &stop);
}

/* False if it jams between obstacles. */
static bool follow(path *way)
{
    pfi_probe *probe = &way->slide->probe;
    for (int hits = 0, on_the_spot = 0; hits < MOST_HITS; hits++) {
        pf_vec2 goal = pfi_along(probe->hull.center, way->left, 1);
        pfi_stop stop;
        if (!pfi_probe_cast(probe, way->left, &stop)) {
            go_to(probe, goal);
            return true;
        }
        if (stop.hit.stuck) {
            way->slide->stuck = hits > 0 || !pfi_probe_escape(probe);
            if (way->slide->stuck)
                return true;
            continue;
        }
        go_to(probe, stop.hit.rest);
        /* Measured from the goal, so that a slope leaves no rounding in x. */
        way->left = (pf_vec2){way->left.x != 0 ? goal.x - probe->hull.center.x : 0,
                              way->left.y * (1 - stop.hit.time)};
        if (!step_up(way, stop.hit.normal)) {
            note_stop(way, &stop);
            respond(way, stop.hit.normal);
        }
        on_the_spot = stop.hit.time > 0 ? 0 : on_the_spot + 1;
        if (pfi_zero(way->left))
            return true;
        if (on_the_spot == MOST_HITS_ON_THE_SPOT)
            return false;
    }
    return true;
}

static void stride(path *way, pf_vec2 by)
{
    pfi_slide *slide = way->slide;
    double start = slide->probe.hull.center.x;
    way->left = by;
    bool jammed = !follow(way);
    if (!way->body->walks || way->rising || slide->stuck || slide->probe.shover != PFI_NONE ||
        slide->probe.dropping)
        return;
    settle(way, fabs(slide->probe.hull.center.x - start));
    if (jammed &&
        !(slide->sides & way->foot)) { /* wedged between steep slopes, it can still jump */
        slide->sides |= way->foot;
        slide->ground_normal = (pf_vec2){0, -way->down};
    }
    way->on_foot = slide->sides & way->foot;
    way->steepest = way->on_foot ? slope_of(slide->ground_normal) : 0;
    if (way->on_foot && slide->velocity.y * way->down * slide->bounce <= slide->least_bounce)
        land(way);
}

void pfi_slide_by(pfi_slide *slide, pf_vec2 by)
{
    const pfi_body *body = &slide->probe.bodies->all.items[slide->probe.slot];
    double down = pfi_body_down(body);
    bool grounded = pfi_body_grounded(body);
    path way = {.slide = slide,
                .body = body,
                .down = down,
                .foot = down < 0 ? PF_SIDE_TOP : PF_SIDE_BOTTOM,
                .rising = by.y * down < 0,
                .on_foot = grounded,
                .steepest = grounded ? slope_of(body->ground_normal) : 0};
    slide->ground = PFI_NONE;
    /* A fast walker takes short strides, or it would leap whole hills. */
    bool fast = fabs(by.x) > 2 * body->half.x;
    while (body->walks && way.on_foot && !way.rising && slide->bounce == 0 &&
           slide->probe.shover == PFI_NONE && fabs(by.x) > LONGEST_STRIDE) {
        pf_vec2 part = {by.x < 0 ? -LONGEST_STRIDE : LONGEST_STRIDE, 0};
        pf_vec2 from = slide->probe.hull.center;
        stride(&way, part);
        pf_vec2 moved = pfi_along(slide->probe.hull.center, from, -1);
        if (fast)
            note_leg(&slide->probe, from, moved);
        by.x = fabs(moved.x - part.x) < 4 * PFI_STUCK ? by.x - moved.x : 0;
    }
    stride(&way, by);
}
