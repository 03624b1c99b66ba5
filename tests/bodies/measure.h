/* Plain geometry for checking the engine's, with which it shares nothing. */
#ifndef TESTS_BODIES_MEASURE_H
#define TESTS_BODIES_MEASURE_H

#include "level.h"

/* A box or a circle about its middle. */
typedef struct figure {
    pf_vec2 center, half;
    bool round;
} figure;

/* It is round if the entity is named "round". */
figure figure_of(const pf_game *game, pf_entity entity);
figure shrunk(figure shape, double by);

/* The distance between two, which is below 0 if they overlap. */
double gap_between(figure a, figure b);

/* Whether a figure meets the outline of a level's symbol, or lies within it. Planks do not count.
 */
bool meets_level(figure shape, const char *rows);

/* Fills a level at random, inside a ring of the first symbol. Each is as likely as it is many. */
void random_level(uint64_t *seed, char *rows, int side, const char *symbols);

#endif
