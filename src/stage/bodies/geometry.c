#include "stage/bodies/geometry.h"

enum {
    MOST_FACES = 10
};

#define ROOT_HALF 0.70710678118654752440
#define CHAMFER (2 - 2 * ROOT_HALF)
/* What is nearer than this touches. */
#define TOUCH 1e-9

/* The hull overlaps the wall when no face has a gap above 0. */
typedef struct face {
    pf_vec2 normal;
    double gap;
} face;

static face slanted_face(const pfi_hull *hull, const pfi_wall *wall, pf_vec2 normal)
{
    pf_vec2 reach = {fabs(normal.x) * hull->half.x, fabs(normal.y) * hull->half.y};
    /* An octagon is a box that has lost part of its lesser reach. */
    double own = reach.x + reach.y - (hull->round ? CHAMFER * pfi_lesser(reach.x, reach.y) : 0);
    const double *ends = normal.y < 0 ? wall->top : wall->bottom;
    pf_vec2 from_left = {hull->center.x - wall->left, hull->center.y - ends[0]};
    if (wall->round) {
        double radius = (wall->right - wall->left) / 2;
        pf_vec2 from_center = {from_left.x - radius, hull->center.y - wall->top[0] - radius};
        return (face){normal, pfi_dot(normal, from_center) - radius - own};
    }
    pf_vec2 from_right = {hull->center.x - wall->right, hull->center.y - ends[1]};
    return (face){normal,
                  pfi_lesser(pfi_dot(normal, from_left), pfi_dot(normal, from_right)) - own};
}

/* `side` is -1 for the top and 1 for the bottom. */
static pf_vec2 normal_of_edge(const pfi_wall *wall, const double ends[2], double side)
{
    pf_vec2 edge = {wall->right - wall->left, ends[1] - ends[0]};
    double length = sqrt(pfi_dot(edge, edge));
    return (pf_vec2){-side * edge.y / length, side * edge.x / length};
}

/* Of faces that tie, the first counts: so a hit on the very corner of a ledge lands on it. */
static int faces_of(const pfi_hull *hull, const pfi_wall *wall, face faces[MOST_FACES])
{
    pfi_area area = pfi_wall_area(wall);
    faces[0] = (face){{0, -1}, area.top - hull->half.y - hull->center.y};
    faces[1] = (face){{-1, 0}, area.left - hull->half.x - hull->center.x};
    faces[2] = (face){{1, 0}, hull->center.x - (area.right + hull->half.x)};
    faces[3] = (face){{0, 1}, hull->center.y - (area.bottom + hull->half.y)};
    int count = 4;
    if (wall->top[0] != wall->top[1])
        faces[count++] = slanted_face(hull, wall, normal_of_edge(wall, wall->top, -1));
    if (wall->bottom[0] != wall->bottom[1])
        faces[count++] = slanted_face(hull, wall, normal_of_edge(wall, wall->bottom, 1));
    for (int i = 0; i < 4 && (wall->round || (hull->round && !wall->one_way)); i++)
        faces[count++] = slanted_face(
            hull, wall, (pf_vec2){i & 1 ? ROOT_HALF : -ROOT_HALF, i & 2 ? ROOT_HALF : -ROOT_HALF});
    return count;
}

static const face *widest(const face *faces, int count)
{
    const face *found = faces;
    for (int i = 1; i < count; i++)
        if (faces[i].gap > found->gap)
            found = &faces[i];
    return found;
}

/* Exactly flush with an upright or a level face, so that no error builds up from tick to tick. */
static pf_vec2 rest_against(const pfi_hull *hull, pf_vec2 by, double time, const pfi_wall *wall,
                            const face *met)
{
    pfi_area area = pfi_wall_area(wall);
    pf_vec2 rest = pfi_along(hull->center, by, time);
    double gap = met->gap + pfi_dot(met->normal, by) * time;
    if (met->normal.x == 0)
        rest.y = met->normal.y < 0 ? area.top - hull->half.y : area.bottom + hull->half.y;
    else if (met->normal.y == 0)
        rest.x = met->normal.x < 0 ? area.left - hull->half.x : area.right + hull->half.x;
    else if (gap < -PFI_SKIN / 64)
        rest = pfi_along(rest, met->normal, -gap);
    return rest;
}

/* The face by which the endless line of the move passes under the skin, or NULL. */
static const face *pierced(const face *faces, int count, pf_vec2 by, double skin, pfi_hit *hit)
{
    const face *met = NULL;
    double leaves = INFINITY;
    for (const face *each = faces; each < faces + count; each++) {
        double rate = -pfi_dot(each->normal, by);
        double gap = each->gap + skin;
        if (gap > 0 && rate <= 0)
            return NULL;
        if (rate < 0) {
            leaves = pfi_lesser(leaves, gap / rate);
        } else if (gap > 0) {
            if (each->gap > TOUCH)
                hit->time = pfi_greater(hit->time, each->gap / rate);
            if (!met || gap / rate > hit->rank) {
                met = each;
                hit->rank = gap / rate;
            }
        }
    }
    return hit->rank <= leaves && hit->time < 1 ? met : NULL;
}

/* A hit on the very end of a slope is a hit on the slope, or its join with the next would be a
 * notch for a box's corner to catch in. */
static const face *slope_at_end(const face *faces, const pfi_wall *wall, const face *met,
                                pf_vec2 by, double time)
{
    int slopes = (wall->top[0] != wall->top[1]) + (wall->bottom[0] != wall->bottom[1]);
    double gap = met->gap + pfi_dot(met->normal, by) * time;
    for (const face *slope = faces + 4; met < faces + 4 && slope < faces + 4 + slopes; slope++) {
        double rate = pfi_dot(slope->normal, by);
        if (rate < -TOUCH && slope->gap + rate * time >= gap - 2 * PFI_SKIN)
            return slope;
    }
    return met;
}

bool pfi_sweep(const pfi_hull *hull, pf_vec2 by, const pfi_wall *wall, pfi_hit *hit)
{
    face faces[MOST_FACES];
    int count = faces_of(hull, wall, faces);
    double skin = pfi_zero(hull->half) ? 0 : PFI_SKIN;
    const face *met = widest(faces, count);
    *hit = (pfi_hit){.rest = hull->center};
    if (met->gap + skin > 0) {
        met = pierced(faces, count, by, skin, hit);
    } else {
        hit->stuck = met->gap < -PFI_STUCK;
        bool inwards = pfi_dot(met->normal, by) < (skin > 0 ? -TOUCH : TOUCH);
        if (hit->stuck ? wall->one_way : !inwards)
            return false;
    }
    if (!met)
        return false;
    met = slope_at_end(faces, wall, met, by, hit->time);
    if (wall->one_way && (met->normal.y >= 0 || pfi_dot(met->normal, by) >= 0))
        return false;
    hit->normal = met->normal;
    if (hit->stuck)
        hit->rank = -1;
    else
        hit->rest = rest_against(hull, by, hit->time, wall, met);
    return true;
}

double pfi_depth(const pfi_hull *hull, const pfi_wall *wall)
{
    face faces[MOST_FACES];
    return -widest(faces, faces_of(hull, wall, faces))->gap;
}

double pfi_way_out(const pfi_hull *hull, pf_vec2 way, const pfi_wall *wall)
{
    face faces[MOST_FACES];
    double soonest = INFINITY;
    for (int i = faces_of(hull, wall, faces); i-- > 0;) {
        double rate = pfi_dot(faces[i].normal, way);
        if (rate > 0)
            soonest = pfi_lesser(soonest, -faces[i].gap / rate);
    }
    return soonest;
}

/* These two lower `*time` to when a point that moves from `from` enters a shape about 0,0. */
static void enter_box(pf_vec2 from, pf_vec2 by, pf_vec2 half, double *time, pf_vec2 *normal)
{
    if ((by.x == 0 && fabs(from.x) >= half.x) || (by.y == 0 && fabs(from.y) >= half.y))
        return;
    pf_vec2 sign = {by.x < 0 ? -1 : 1, by.y < 0 ? -1 : 1};
    pf_vec2 enters = {-INFINITY, -INFINITY};
    pf_vec2 leaves = {INFINITY, INFINITY};
    if (by.x != 0) {
        enters.x = (-sign.x * half.x - from.x) / by.x;
        leaves.x = (sign.x * half.x - from.x) / by.x;
    }
    if (by.y != 0) {
        enters.y = (-sign.y * half.y - from.y) / by.y;
        leaves.y = (sign.y * half.y - from.y) / by.y;
    }
    double in = pfi_greater(pfi_greater(enters.x, enters.y), 0);
    if (in < *time && in < pfi_lesser(leaves.x, leaves.y)) {
        *time = in;
        *normal = enters.x > enters.y ? (pf_vec2){-sign.x, 0} : (pf_vec2){0, -sign.y};
    }
}

static void enter_circle(pf_vec2 from, pf_vec2 by, double radius, double *time, pf_vec2 *normal)
{
    double closing = -pfi_dot(from, by);
    double square = pfi_dot(by, by);
    double aside = from.x * by.y - from.y * by.x;
    double spare = square * radius * radius - aside * aside;
    if (closing <= 0 || spare <= 0)
        return;
    double in = pfi_greater((closing - sqrt(spare)) / square, 0);
    if (in < *time) {
        *time = in;
        *normal = pfi_scaled(pfi_along(from, by, in), 1 / radius);
    }
}

double pfi_hull_reaches(const pfi_hull *hull, pf_vec2 by, const pfi_hull *other, pf_vec2 *normal)
{
    pf_vec2 from = pfi_along(hull->center, other->center, -1);
    pf_vec2 outer = pfi_along(hull->half, other->half, 1);
    pf_vec2 midway = pfi_along(from, by, 0.5);
    *normal = (pf_vec2){0, 0};
    if (pfi_greater(fabs(midway.x) - fabs(by.x) / 2 - outer.x,
                    fabs(midway.y) - fabs(by.y) / 2 - outer.y) > PFI_SKIN)
        return 1;
    if (pfi_hulls_overlap(from, hull->half, hull->round, other->half, other->round))
        return 0;
    /* The two together are a box with round corners: two boxes that cross, and four circles. */
    double radius = (hull->round ? hull->half.x : 0) + (other->round ? other->half.x : 0);
    pf_vec2 inner = {outer.x - radius, outer.y - radius};
    double time = 1;
    if (hull->round && other->round) {
        enter_circle(from, by, radius, &time, normal);
        return time;
    }
    enter_box(from, by, (pf_vec2){outer.x, inner.y}, &time, normal);
    if (radius == 0)
        return time;
    enter_box(from, by, (pf_vec2){inner.x, outer.y}, &time, normal);
    for (int i = 0; i < 4; i++) {
        pf_vec2 corner = {i & 1 ? inner.x : -inner.x, i & 2 ? inner.y : -inner.y};
        enter_circle(pfi_along(from, corner, -1), by, radius, &time, normal);
    }
    return time;
}
