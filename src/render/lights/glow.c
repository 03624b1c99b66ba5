#include "render/lights/glow.h"

#include <playfield/maths.h>
#include <string.h>

enum {
    LEVELS = 256,
    EDGES = 4,
    FEW_PIXELS = 2, /* of which the middle one may lie on an edge */
    ROOM_STEP = 16  /* so that a radius that flickers keeps its block */
};

/* A cone fades over this part of the angle from its edge to its middle. */
static const double SOFT_EDGE = 0.25;

static size_t rows_size(int radius)
{
    return 2 * (size_t)radius * sizeof(pfi_glow_row);
}

void pfi_glow_free(pf_context *context, pfi_glow *glow)
{
    pfi_free(context, glow->amounts);
    *glow = (pfi_glow){.beam = glow->beam, .hue = glow->hue};
}

bool pfi_glow_begin(pf_context *context, pfi_glow *glow)
{
    int radius = glow->beam.radius;
    if (radius > glow->room) {
        int room = (radius / ROOM_STEP + 1) * ROOM_STEP;
        size_t head = LEVELS * sizeof *glow->amounts + rows_size(room) + pfi_shadows_room(room);
        pfi_glow_free(context, glow);
        glow->amounts = pfi_resize(context, NULL, head + 4 * (size_t)(room * room), 1);
        if (!glow->amounts)
            return false;
        glow->rows = (pfi_glow_row *)(glow->amounts + LEVELS);
        glow->levels = (uint8_t *)glow->amounts + head;
        glow->room = room;
        pfi_glow_tint(glow);
    }
    memset(glow->levels, 0, 4 * (size_t)(radius * radius));
    return true;
}

void pfi_glow_tint(pfi_glow *glow)
{
    const pfi_hue *hue = &glow->hue;
    int bands = hue->bands ? hue->bands : 255;
    for (int level = 0; level < LEVELS; level++) {
        int band = (level * bands + 127) / 255;
        double share = hue->brightness * band / bands;
        uint64_t amount = 0;
        for (int shift = 16; shift >= 0; shift -= 8)
            amount =
                amount << PFI_LIGHT_BITS |
                (uint64_t)pfi_min((int)((hue->color >> shift & 255) * share + 0.5), PFI_MOST_LIGHT);
        glow->amounts[level] = amount;
    }
}

/* From here on, distances are in half pixels, in which the middles of pixels are odd numbers. */

typedef struct falloff {
    uint32_t gains[LEVELS]; /* by a pixel's strength */
    uint32_t rim, scale;    /* the radius squared, and what takes that to 2^31 */
} falloff;

static falloff falloff_of(const pfi_beam *beam)
{
    falloff own = {.rim = (uint32_t)(4 * beam->radius * beam->radius)};
    own.scale = (1U << 31) / own.rim;
    int depth = pfi_max(beam->depth, 1);
    for (int i = 0; i < LEVELS; i++)
        own.gains[i] =
            (uint32_t)((pfi_min(i & (PFI_GLOW_SOLID - 1), depth) * 255 + depth / 2) / depth);
    return own;
}

/* Turns strengths into levels, which fall as the square of 1 - (distance / radius)^2. */
static void fade(pfi_glow *glow, const falloff *by, int row, int start, int end)
{
    int radius = glow->beam.radius;
    uint8_t *levels = glow->levels + (2 * row + 1) * radius;
    int y = 2 * (row - radius) + 1;
    uint32_t scale = by->scale;
    /* A parabola, by its differences. */
    uint32_t nearness = (by->rim - (uint32_t)(y * y + (2 * start + 1) * (2 * start + 1))) * scale;
    uint32_t fall = (uint32_t)(8 * start + 8) * scale;
    for (int column = start; column < end; column++) {
        uint64_t near = nearness >> 16;
        levels[column] = (uint8_t)((near * near * by->gains[levels[column]] + (1U << 29)) >> 30);
        nearness -= fall;
        fall += 8 * scale;
    }
}

typedef struct cone {
    pf_vec2 axis;
    double outer, inner;  /* the cosines of the angles between which it fades */
    pf_vec2 edges[EDGES]; /* the rays at those angles */
} cone;

static double share_at(const cone *of, int column, double y)
{
    double x = 2 * column + 1;
    double cosine = (x * of->axis.x + y * of->axis.y) / sqrt(x * x + y * y);
    if (cosine <= of->outer || cosine >= of->inner)
        return cosine > of->outer;
    return (cosine - of->outer) / (of->inner - of->outer);
}

/* The first column past `start` that lies beyond an edge, or `end`. */
static int next_edge(const cone *of, double y, int start, int end)
{
    for (int i = 0; i < EDGES; i++) {
        pf_vec2 edge = of->edges[i];
        double column = edge.y * y > 0 ? (y * edge.x / edge.y - 1) / 2 : end;
        if (column >= start && column < end)
            end = pfi_floor(column) + 1;
    }
    return end;
}

static cone cone_of(const pfi_beam *beam)
{
    double outer = beam->spread / 2;
    double inner = outer * (1 - SOFT_EDGE);
    cone own = {.axis = {pf_cos(beam->direction), pf_sin(beam->direction)},
                .outer = pf_cos(outer),
                .inner = pf_cos(inner)};
    const double turns[EDGES] = {-outer, -inner, inner, outer};
    for (int i = 0; i < EDGES; i++)
        own.edges[i] =
            (pf_vec2){pf_cos(beam->direction + turns[i]), pf_sin(beam->direction + turns[i])};
    return own;
}

/* Between two edges, a row is all dark, all lit or all fading. Dark ends are cut off its reach. */
static void fade_in_cone(pfi_glow *glow, const falloff *by, const cone *of, int row)
{
    int radius = glow->beam.radius;
    uint8_t *levels = glow->levels + (2 * row + 1) * radius;
    int16_t *reach = glow->rows[row].reach;
    double y = 2 * (row - radius) + 1;
    int first = -reach[0];
    int past = first;
    for (int start = first, end; start < reach[1]; start = end) {
        end = next_edge(of, y, start, reach[1]);
        double share = share_at(of, start + (end - start) / 2, y);
        if (end - start > FEW_PIXELS && share == 0) {
            if (first == past)
                first = past = end;
            continue;
        }
        memset(levels + past, 0, (size_t)(start - past));
        past = end;
        fade(glow, by, row, start, end);
        if (end - start <= FEW_PIXELS || share < 1)
            for (int column = start; column < end; column++)
                levels[column] = (uint8_t)(levels[column] * share_at(of, column, y) + 0.5);
    }
    reach[0] = (int16_t)-first;
    reach[1] = (int16_t)past;
}

void pfi_glow_finish(pfi_glow *glow)
{
    pfi_shadows_cast(glow, (char *)glow->rows + rows_size(glow->room));
    falloff by = falloff_of(&glow->beam);
    cone own = cone_of(&glow->beam);
    for (int row = 0; row < 2 * glow->beam.radius; row++) {
        if (glow->beam.spread < 360)
            fade_in_cone(glow, &by, &own, row);
        else
            fade(glow, &by, row, -glow->rows[row].reach[0], glow->rows[row].reach[1]);
    }
}
