#ifndef WANDER_ISLANDS_H
#define WANDER_ISLANDS_H

#include <playfield/playfield.h>

/* Generates the world into a pack, a chunk at a time. */
bool write_islands(pf_context *context, const char *path);

#endif
