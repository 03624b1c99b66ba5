/* A field's maps drawn ahead of time, for the peers. */
#ifndef BENCH_RENDER_FIELD_PLANES_H
#define BENCH_RENDER_FIELD_PLANES_H

#include "render/field.h"

/* In place of a layer's index: all the layers, one over another. */
enum {
    ALL_LAYERS = MOST_LAYERS
};

/* The field owns the pixels. */
bitmap field_plane(field *world, int layer);

/* `part` is a rectangle of whole tiles, in pixels. */
coverage field_coverage(const field *world, int layer, pf_rect part);

#endif
