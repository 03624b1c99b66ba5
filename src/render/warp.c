#include "render/warp.h"

#include <playfield/maths.h>

/* Within these, no product in a warp passes 63 bits. */
#define MOST_SCALE 1024.0
#define MOST_ORIGIN 65536.0

static int64_t fixed(double value)
{
    return (int64_t)floor(value * (1 << (PFI_WARP_SHIFT - 1)) + 0.5);
}

static double larger(double a, double b)
{
    return a > b ? a : b;
}

pfi_box pfi_warp_make(pfi_warp *warp, pfi_box ink, pf_vec2 origin, pf_vec2 scale, double degrees,
                      pf_point halves)
{
    *warp = (pfi_warp){0};
    if (fabs(scale.x) < 1 / MOST_SCALE || fabs(scale.y) < 1 / MOST_SCALE || pfi_box_empty(ink))
        return (pfi_box){0};
    scale = (pf_vec2){pfi_clamp(scale.x, -MOST_SCALE, MOST_SCALE),
                      pfi_clamp(scale.y, -MOST_SCALE, MOST_SCALE)};
    origin = (pf_vec2){pfi_clamp(origin.x, -MOST_ORIGIN, MOST_ORIGIN),
                       pfi_clamp(origin.y, -MOST_ORIGIN, MOST_ORIGIN)};
    double cosine = pf_cos(degrees);
    double sine = pf_sin(degrees);
    int64_t ux = fixed(cosine / scale.x);
    int64_t uy = fixed(sine / scale.x);
    int64_t vx = fixed(-sine / scale.y);
    int64_t vy = fixed(cosine / scale.y);
    /* The 1 taken off gives a centre that lies on a texel's edge to the texel before it. */
    *warp = (pfi_warp){
        ux * (1 - halves.x) + uy * (1 - halves.y) + 2 * fixed(origin.x) - 1, 2 * ux, 2 * uy,
        vx * (1 - halves.x) + vy * (1 - halves.y) + 2 * fixed(origin.y) - 1, 2 * vx, 2 * vy};

    pfi_box reach = {0};
    for (int corner = 0; corner < 4; corner++) {
        double along = ((corner & 1 ? ink.right : ink.left) - origin.x) * scale.x;
        double down = ((corner & 2 ? ink.bottom : ink.top) - origin.y) * scale.y;
        double x = along * cosine - down * sine + halves.x / 2.0;
        double y = along * sine + down * cosine + halves.y / 2.0;
        /* The rounding of the steps adds up with distance, and is magnified by the scale. */
        double drift = (fabs(along) + fabs(down) + 1) * larger(fabs(scale.x), fabs(scale.y)) /
                       (1 << (PFI_WARP_SHIFT - 4));
        reach = pfi_box_union(reach, (pfi_box){pfi_floor(x - drift), pfi_floor(y - drift),
                                               pfi_floor(x + drift) + 1, pfi_floor(y + drift) + 1});
    }
    return reach;
}
