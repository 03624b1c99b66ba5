/* Random images and tilesets, each made in the model and in the library. */
#ifndef ORACLE_RANDOM_ART_H
#define ORACLE_RANDOM_ART_H

#include "chance.h"

/* A tileset has at least this many tiles, and the first ones are opaque. */
enum {
    OPAQUE_TILES = 2
};

void add_first_art(trial *t);
/* Releases a tileset and its image, which may be in use, and makes others with tiles of that size.
 */
void replace_art(trial *t);

/* These choose among the art that has not been released. */
const model_tileset *random_tileset(trial *t);
model_image *random_image(trial *t);
/* One whose tiles are the size of the grid's cells, if there is one. */
const model_tileset *random_tileset_for(trial *t, const pf_grid *grid);
model_tile random_tile(trial *t, const model_tileset *tileset);

/* What the library knows them as. NULL gives none. */
pf_tile given_tile(model_tile tile);
const pf_image *given_image(const model_image *image);
pf_palette given_palette(const model_palette *palette);

#endif
