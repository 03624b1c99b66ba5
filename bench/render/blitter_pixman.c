#include "render/blitter.h"

#include "memory.h"

#include <pixman.h>
#include <stdlib.h>

typedef struct picture {
    pixman_image_t *image;
    bitmap bits;
    bool opaque;
} picture;

static picture *wrap(bitmap art, bool opaque)
{
    picture *made = allocate(sizeof *made);
    pixman_image_t *image = required(
        pixman_image_create_bits(opaque ? PIXMAN_x8r8g8b8 : PIXMAN_a8r8g8b8, art.width, art.height,
                                 art.pixels, art.pitch * (int)sizeof(pf_pixel)));
    *made = (picture){image, art, opaque};
    return made;
}

static void *open_target(bitmap frame)
{
    return wrap(frame, true);
}

static void *open_source(void *target, bitmap art, coverage covers, encoding encode)
{
    (void)target;
    (void)encode;
    return wrap(art, covers == COVERS_ALL);
}

static void blit(void *target, void *source, pf_rect part, int x, int y)
{
    const picture *to = target;
    const picture *from = source;
    /* pixman_blt costs less to call, but not every processor has it. */
    if (from->opaque &&
        pixman_blt(from->bits.pixels, to->bits.pixels, from->bits.pitch, to->bits.pitch, 32, 32,
                   part.x, part.y, x, y, part.width, part.height))
        return;
    pixman_image_composite32(from->opaque ? PIXMAN_OP_SRC : PIXMAN_OP_OVER, from->image, NULL,
                             to->image, part.x, part.y, 0, 0, x, y, part.width, part.height);
}

static void fill(void *target, pf_rect place, pf_color color)
{
    const picture *to = target;
    pixman_fill(to->bits.pixels, to->bits.pitch, 32, place.x, place.y, place.width, place.height,
                color);
}

static void close_picture(void *opened)
{
    pixman_image_unref(((picture *)opened)->image);
    free(opened);
}

const blitter pixman_blitter = {.name = "pixman",
                                .open_target = open_target,
                                .open_source = open_source,
                                .blit = blit,
                                .fill = fill,
                                .close = close_picture};
