/* One call that loads an editor's file and all that it refers to.
 *
 * Errors are held while it lasts: the first is kept and later ones are dropped. So the code that
 * reads a file carries on with defaults after a bad value, and asks `pfi_load_ok` only before work
 * that needs good ones. */
#ifndef PFI_IMPORT_LOAD_H
#define PFI_IMPORT_LOAD_H

#include "base/names.h"
#include <playfield/image.h>

/* The tilesets and images that have been read, by path. It has a hold on each. */
typedef struct pfi_shelf {
    pfi_names tilesets, images;
} pfi_shelf;

pfi_shelf pfi_shelf_new(pf_context *context);
/* Lets go of what nothing else holds, so that a world keeps only the pictures of its maps in use.
 */
void pfi_shelf_trim(pfi_shelf *shelf);
void pfi_shelf_free(pfi_shelf *shelf);

typedef struct pfi_load {
    pf_context *context;
    pfi_shelf *shelf;
    pfi_names warnings; /* from each cause to its whole message */
    uint64_t cells;     /* of the tile layers so far */
} pfi_load;

pfi_load pfi_load_begin(pf_context *context, pfi_shelf *shelf);
/* Logs the error and gives false, or else logs the warnings. */
bool pfi_load_end(pfi_load *load);

static inline bool pfi_load_ok(const pfi_load *load)
{
    return !load->context->error_held;
}

/* A picture from the shelf, or else from its file. All that has the colour `key` is clear, unless
 * that is 0. The caller releases the result. */
const pf_image *pfi_load_picture(pfi_load *load, const char *path, pf_color key);

/* Keeps a warning, unless there is one with the same cause. A `line` of 0 is left out. */
void pfi_load_warn(pfi_load *load, const char *path, int line, const char *cause);

#endif
