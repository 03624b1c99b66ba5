/* Finds the bodies that overlap. */
#ifndef PFI_STAGE_BODIES_PAIRS_H
#define PFI_STAGE_BODIES_PAIRS_H

#include "stage/bodies/bodies.h"

/* Sorts the indexes, adds to `touches`, and gives each body in a crowd its push. */
void pfi_find_pairs(pfi_bodies *bodies);

#endif
