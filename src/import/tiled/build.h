/* Turning nodes into content. A failure is the load's error, and leaves defaults behind. */
#ifndef PFI_IMPORT_TILED_BUILD_H
#define PFI_IMPORT_TILED_BUILD_H

#include "content/map.h"
#include "content/tileset.h"
#include "import/tiled/node.h"

/* The properties of a node, laid over those it inherits. */
const pf_properties *pfi_read_properties(pfi_node *owner, pfi_arena *arena,
                                         const pf_properties *inherited);

/* The picture of an "image" node, or NULL if it names none. The caller releases the result. */
const pf_image *pfi_read_image(const pfi_node *node, bool with_color_key);

/* A tileset that a node holds or names. The caller releases the result. */
const pf_tileset *pfi_read_tileset(pfi_node *node);

/* The Wang sets, and the terrains that came before them, of a tileset that has its tiles. */
void pfi_read_wang_sets(pfi_node *node, pfi_tileset *tileset);

/* What the global tile ids of one map or template mean. */
typedef struct pfi_gids {
    pfi_catalog *catalog;
    struct pfi_gid_range *ranges; /* by first id, in the document's arena */
    int count;
} pfi_gids;

/* Reads the tilesets under a root, and adds them to the catalog. */
pfi_gids pfi_read_gids(pfi_node *root, pfi_catalog *catalog);
/* The tile that an object's "gid" names. */
pf_tile pfi_gids_tile(const pfi_gids *gids, const pfi_node *object);
/* Moves the tile data of a layer's node into `cells`, with the catalog's codes. */
void pfi_gids_take_cells(const pfi_gids *gids, pfi_node *layer, pfi_cells *cells);

/* Where objects go: into a map, or into a tileset as collision shapes. */
typedef struct pfi_object_reader {
    pfi_arena *arena;
    pfi_names templates; /* by path */
    /* For a map: its tile ids, and how to read those of a template. Shapes have no tiles. */
    pfi_gids gids;
    pfi_gids (*read_gids)(pfi_node *root, pfi_catalog *catalog);
} pfi_object_reader;

/* The objects of an "objectgroup", in an array. One saved without an id has 0. */
pf_object *pfi_read_objects(pfi_object_reader *reader, pfi_node *group, int *count);
/* The object under a template's root, as a map would have it if it changed nothing. */
pf_object *pfi_read_lone_template(pfi_object_reader *reader, pfi_node *root);

/* Adds the layers under a map's root, whose grid is set. */
void pfi_read_layers(pfi_node *root, pfi_map *map, pfi_object_reader *objects);

/* The caller releases the result. `referrer` may be NULL. */
const pf_map *pfi_load_map(pfi_load *load, const char *path, const pfi_node *referrer);

#endif
