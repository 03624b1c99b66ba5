/* The viewer's switches: one for each layer of a map, or for each name among a world's layers. */
#ifndef CLI_SWITCHES_H
#define CLI_SWITCHES_H

#include "level.h"

typedef struct switches {
    const level *level;
    pf_layer *layers; /* the lowest that each one switches */
    bool *flipped;    /* from how it was saved */
    int count;
    int chosen;
} switches;

/* False if memory runs out. Free them either way. */
bool switches_make(switches *panel, const level *shown);
void switches_free(switches *panel);
void switches_print(const switches *panel);
/* Flips the layers that were flipped in an older version of the level. */
void switches_inherit(switches *panel, const switches *old);
/* Acts on the keys that choose and flip them. */
void switches_press(switches *panel, pf_key key);

#endif
