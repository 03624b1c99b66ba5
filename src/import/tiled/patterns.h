/* The patterns with which a world finds maps in its folder. */
#ifndef PFI_IMPORT_TILED_PATTERNS_H
#define PFI_IMPORT_TILED_PATTERNS_H

#include "import/tiled/node.h"

/* `name` is that of a file beside the world, and `rect` is where the pattern puts it. */
typedef void pfi_match_fn(void *user, const pfi_node *pattern, const char *name, pf_rect rect);

/* Goes through the patterns under a world's root, and for each through the names in order. */
void pfi_match_patterns(pfi_node *root, pfi_match_fn *found, void *user);

#endif
