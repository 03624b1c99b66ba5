/* A copy of a view's frames, kept as a presenter keeps it: from the slide and the changes alone. */
#ifndef ORACLE_MIRROR_H
#define ORACLE_MIRROR_H

#include "support/testing.h"

typedef struct mirror {
    pf_pixel *pixels; /* rows follow each other with no gap */
    int width, height;
    uint64_t number;
} mirror;

/* Returns what is wrong with the frame's number or rectangles, or NULL. */
const char *mirror_follow(mirror *copy, const pf_frame *frame);
void mirror_clear(mirror *copy);

#endif
