/* A script: what a stage is loaded from. It is outside the heap, since what it says never changes;
 * only which of its maps are in memory does. */
#ifndef PFI_STAGE_STREAM_SCRIPT_H
#define PFI_STAGE_STREAM_SCRIPT_H

#include "content/sectors.h"
#include "stage/entities.h"
#include <playfield/stage.h>
#include <playfield/watch.h>

/* The box of something that is needed wherever the cameras are. */
#define PFI_EVERYTHING                                                                             \
    ((pfi_box){-2 * PF_MAX_COORDINATE, -2 * PF_MAX_COORDINATE, 2 * PF_MAX_COORDINATE,              \
               2 * PF_MAX_COORDINATE})

/* Items sorted by the square that each is in. */
typedef struct pfi_square_item {
    uint64_t square; /* a pfi_pair_key */
    uint32_t item;
} pfi_square_item;

typedef struct pfi_squares {
    pfi_square_item *items;
    size_t count;
} pfi_squares;

/* The place of the first item in a square, or of some item in another, or `count`. */
size_t pfi_squares_find(const pfi_squares *squares, uint64_t square);

/* One map of a world. */
typedef struct pfi_site {
    pfi_box extent;
    pf_point at;       /* of the map's 0,0 */
    const pf_map *map; /* NULL unless it is in memory */
    bool failed;       /* it could not be read, which has been reported */
    /* It failed for a cause that may pass, so it is tried once more, and again when forgotten. */
    bool stumbled;
    int unwanted_ticks;
    int layer_count; /* these two if the script is watched: hashes, from when it was first read */
    uint64_t *layer_names;
} pfi_site;

/* An object that the ledger has had a record of. */
typedef struct pfi_acquaintance {
    uint64_t key, print;
    uint32_t site;
    int id;
} pfi_acquaintance;

typedef struct pfi_script {
    pfi_arena arena;
    pf_stage_desc desc;    /* with its strings and arrays copied */
    const pf_world *world; /* or NULL */
    pfi_box bounds;        /* of the sites */

    pfi_site *sites;
    uint32_t site_count;
    int site_shift;           /* squares are 2 to this power wide, and no site is wider */
    pfi_squares site_squares; /* by their top-left corners */
    uint32_t *tried;          /* the sites that are in memory, or have failed */
    uint32_t tried_count;
    uint32_t *found; /* see pfi_script_sites_in */

    pfi_box *entry_boxes; /* of `desc.entities`, each with its children */
    pfi_box entry_bounds;
    pfi_squares entry_squares; /* by pfi_sector_for */

    pf_watch *watch;  /* NULL unless files are reloaded. Its later versions share it */
    uint64_t edition; /* of the watch, when it was read or last failed to be replaced */
    PFI_ARRAY(pfi_acquaintance) acquaintances;
    pfi_table acquaintance_places; /* by key */
} pfi_script;

/* Checks and copies a descriptor, and reads its world. A lone map is read too. `watch` is that of
 * the script that it is to replace, or NULL. */
pfi_script *pfi_script_new(const pfi_cast *cast, const pf_stage_desc *desc, size_t entity_size,
                           pf_watch *watch, const char *caller);
void pfi_script_free(void *script);

/* The sector in which something that covers `box` is listed: PFI_EVERYWHERE if it is too large. */
pf_point pfi_sector_for(pfi_box box);

/* Sites, in script_sites.c. */

bool pfi_script_read_sites(pfi_script *script);
void pfi_squares_sort(const pfi_squares *squares);

/* Lists in `found` the sites that a box touches, in an order that never varies. Gives their count.
 */
uint32_t pfi_script_sites_in(pfi_script *script, pfi_box box);

/* A site's map, read now if need be, or NULL. It lasts until the next pfi_script_forget. */
const pf_map *pfi_script_map(pfi_script *script, uint32_t site);
/* Counts a tick, and lets go of maps that have not been asked for in `ticks`. */
void pfi_script_forget(pfi_script *script, int ticks);

/* Notes for a hot reload, in script_notes.c. */

/* A hash, never 0, that changes when an object is edited. */
uint64_t pfi_script_print(const pfi_script *script, uint32_t site, const pf_map *map,
                          pfi_sector_item item);
/* These do nothing unless files are watched. The first is false if memory runs out. */
bool pfi_script_meet(pfi_script *script, uint64_t key, uint32_t site, const pf_map *map,
                     pfi_sector_item item);
void pfi_script_note_layers(pfi_script *script, pfi_site *site);

#endif
