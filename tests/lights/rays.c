#include "lights/rays.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_RADIUS = 80,
    UNKNOWN = -1,
    FAR = 1000
};

/* Its pixels count from the light, and are looked at when they are first needed. */
typedef struct survey {
    const pf_game *game;
    const shining *light;
    int solid[2 * MOST_RADIUS][2 * MOST_RADIUS];
    int steps[2 * MOST_RADIUS][2 * MOST_RADIUS];
} survey;

pf_light_desc desc_of(const pf_game *game, const shining *light)
{
    pf_vec2 from = light->entity.id ? pf_entity_position(game, light->entity) : (pf_vec2){0, 0};
    return (pf_light_desc){.position = {light->at.x - from.x, light->at.y - from.y},
                           .entity = light->entity,
                           .radius = PF_SET(light->radius),
                           .color = PF_SET(light->color),
                           .brightness = PF_SET(light->brightness),
                           .direction = light->direction,
                           .spread = PF_SET(light->spread),
                           .depth = PF_SET(light->depth),
                           .no_shadows = light->no_shadows};
}

static bool solid(survey *of, int x, int y)
{
    int *known = &of->solid[y + MOST_RADIUS][x + MOST_RADIUS];
    if (*known == UNKNOWN) {
        pf_vec2 middle = {of->light->at.x + x + 0.5, of->light->at.y + y + 0.5};
        pf_entity found[2];
        int count = pf_query_circle(of->game, middle, 0, CASTERS, found, 2);
        *known = !of->light->no_shadows && (pf_query_wall_at(of->game, middle) || count == 2 ||
                                            (count && found[0].id != of->light->entity.id));
    }
    return *known;
}

/* Whether the line through the middle of one pixel has corners of another on both its sides. */
static bool touches(pf_point target, int x, int y)
{
    bool sides[2] = {false, false};
    for (int corner = 0; corner < 4; corner++) {
        int cross = (2 * target.x + 1) * (y + corner / 2) - (2 * target.y + 1) * (x + corner % 2);
        sides[0] |= cross <= 0;
        sides[1] |= cross >= 0;
    }
    return sides[0] && sides[1];
}

static bool seen(survey *of, pf_point target)
{
    pf_point step = {target.x < 0 ? -1 : 1, target.y < 0 ? -1 : 1};
    int first = -(target.x < 0);
    for (int y = -(target.y < 0); y != target.y + step.y; y += step.y) {
        while (!touches(target, first, y))
            first += step.x;
        for (int x = first; x != target.x + step.x && touches(target, x, y); x += step.x)
            if (solid(of, x, y))
                return false;
    }
    return true;
}

/* The fewest steps through solid pixels, each away from the light, from one that it sees. The
 * first step may cross the light's row or column. */
static int steps_in(survey *of, int x, int y) /* NOLINT(misc-no-recursion) */
{
    int *known = &of->steps[y + MOST_RADIUS][x + MOST_RADIUS];
    if (*known != UNKNOWN)
        return *known;
    if (!solid(of, x, y))
        return *known = seen(of, (pf_point){x, y}) ? 0 : FAR;
    const pf_point nearer[] = {{x < 0 ? x + 1 : x - 1, y}, {x, y < 0 ? y + 1 : y - 1}};
    int best = FAR;
    for (int i = 0; i < 2; i++) {
        bool across = (nearer[i].x < 0) != (x < 0) || (nearer[i].y < 0) != (y < 0);
        if (!across || !solid(of, nearer[i].x, nearer[i].y))
            best = (int)fmin(best, steps_in(of, nearer[i].x, nearer[i].y) + 1);
    }
    return *known = best;
}

static double cone(const shining *light, double x, double y)
{
    if (light->spread == 360)
        return 1;
    double cosine = cos(atan2(y, x) - light->direction * M_PI / 180);
    double outer = cos(light->spread * M_PI / 360);
    double inner = cos(0.75 * light->spread * M_PI / 360);
    return fmax(fmin((cosine - outer) / (inner - outer), 1), 0);
}

typedef struct expectation {
    double light[3], slack;
    bool shadowed;
} expectation;

static void add_light(survey *of, int x, int y, expectation *sum)
{
    const shining *light = of->light;
    double near = 1 - (pow(x + 0.5, 2) + pow(y + 0.5, 2)) / pow(light->radius, 2);
    if (near <= 0)
        return;
    int steps = steps_in(of, x, y);
    double share = !steps ? 1 : steps > light->depth ? 0 : 1 - (steps - 1.0) / light->depth;
    sum->shadowed |= share == 0;
    share *= near * near * cone(light, x + 0.5, y + 0.5) * light->brightness;
    for (int i = 0; i < 3; i++)
        sum->light[i] += share * (light->color >> 8 * i & 255);
    sum->slack += share > 0 ? 0.5 + 1.5 * light->brightness : 0; /* for three roundings */
}

int assert_lit(const viewer *with, pf_rect viewport, pf_point corner, pf_color ground,
               const shining *lights, int count)
{
    static expectation sums[HEIGHT][WIDTH];
    static survey of;
    memset(sums, 0, sizeof sums);
    for (int i = 0; i < count; i++) {
        memset(&of, UNKNOWN, sizeof of);
        of.game = with->game;
        of.light = &lights[i];
        for (int y = 0; y < viewport.height; y++)
            for (int x = 0; x < viewport.width; x++)
                add_light(&of, corner.x + x - lights[i].at.x, corner.y + y - lights[i].at.y,
                          &sums[y][x]);
    }
    pf_color ambient = pf_stage_ambient(with->game);
    int shadowed = 0;
    for (int y = 0; y < viewport.height; y++)
        for (int x = 0; x < viewport.width; x++) {
            pf_pixel shown = with->glass[viewport.y + y][viewport.x + x];
            shadowed += sums[y][x].shadowed;
            for (int i = 0; i < 3; i++) {
                double light = fmin(sums[y][x].light[i] + (ambient >> 8 * i & 255), 510);
                double wanted = fmin(light * (ground >> 8 * i & 255) / 255, 255);
                if (fabs((shown >> 8 * i & 255) - wanted) > 0.5 + sums[y][x].slack)
                    fail_msg("at %d,%d the glass has %08x, but channel %d should be %.1f", x, y,
                             shown, i, wanted);
            }
        }
    return shadowed;
}
