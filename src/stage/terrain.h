/* The layers of a stage and their tiles: the maps that lie on it, and layers made in code. It is
 * part of the simulation. What shows it or collides with it follows its stamps (base/heap.h). */
#ifndef PFI_STAGE_TERRAIN_H
#define PFI_STAGE_TERRAIN_H

#include "content/map.h"
#include "stage/tiling/tiling.h"
#include <playfield/layer.h>

/* A place in the order of drawing. The maps of a world share one for layers of the same name, kind
 * and looks, so that an entity that walks from map to map stays above the ground of each, and is
 * sorted among the objects of each. It outlasts the maps. */
typedef struct pfi_stratum {
    uint32_t id;    /* from 1, and never used again. An entity in stratum 0 is above them all */
    uint64_t stamp; /* of its making */
    char *name;
    pf_map_layer_kind kind;
    pfi_layer_looks looks; /* the offset is left to each plot */
    pf_blend blend;
    pf_sort sort;
} pfi_stratum;

/* One layer of any kind but a group, where it lies on the stage. */
typedef struct pfi_plot {
    uint64_t stamp;              /* of this laying of it */
    uint64_t key;                /* the same whenever it is laid, and on every machine */
    uint32_t stratum;            /* its id */
    uint32_t map_number;         /* its map's place in the stage's world, or PFI_NONE */
    int layer_index;             /* in that map */
    const pfi_map_layer *source; /* NULL if it was made in code */
    const char *name;
    pf_grid grid;     /* with no cell size if it holds no tiles */
    pf_point map_at;  /* where its map's 0,0 lies on the stage */
    pf_point origin;  /* where its own does: that, plus its offset */
    bool named_solid; /* the game said that all its tiles are walls */
    void *hold;       /* on its map */
} pfi_plot;

static inline uint64_t pfi_plot_key(uint32_t map_number, int layer_index)
{
    return (uint64_t)map_number << 32 | (uint32_t)layer_index;
}

static inline uint32_t pfi_plot_key_map(uint64_t key)
{
    return (uint32_t)(key >> 32);
}

/* The cells of one chunk of a plot that were set at run time. They outlast the plot. */
typedef struct pfi_edits {
    uint64_t plot_key;
    int x, y; /* in chunks */
    uint64_t stamp;
    uint32_t codes[PFI_CHUNK_SIDE][PFI_CHUNK_SIDE]; /* 0 where the map shows through */
} pfi_edits;

/* Starts zeroed, but for its first two fields. */
typedef struct pfi_terrain {
    pf_context *memory;
    pfi_catalog *catalog;          /* codes the edits; it is outside the heap, and only grows */
    PFI_ARRAY(pfi_stratum) strata; /* bottom first */
    PFI_ARRAY(pfi_plot) plots;     /* in the order in which they were laid */
    PFI_ARRAY(pfi_edits *) edits;
    PFI_ARRAY(pfi_tiling) tilings;
    pfi_table edit_places;
    uint64_t edits_hash;
    uint32_t strata_made;
    uint64_t layout_stamp; /* changes with the strata and the plots */
    uint64_t edits_stamp;  /* changes with any edit */
} pfi_terrain;

/* Lays all the layers of a map, or on failure none. `solid` names layers, or is NULL. */
bool pfi_terrain_add_map(pfi_terrain *terrain, const pf_map *map, uint32_t map_number, pf_point at,
                         const char *solid);
void pfi_terrain_remove_map(pfi_terrain *terrain, uint32_t map_number);

/* Lays a layer made in code just under the stratum `below`, or on top if that is 0. */
bool pfi_terrain_add_layer(pfi_terrain *terrain, const pf_stage_layer_desc *desc, uint32_t below);

/* The id of the lowest stratum of that name, or 0. */
uint32_t pfi_terrain_find_stratum(const pfi_terrain *terrain, const char *name);

/* NULL if there is none with that id. */
const pfi_stratum *pfi_terrain_stratum(const pfi_terrain *terrain, uint32_t id);

/* The plot of a map's layer. If the map is not laid, it has no stratum and no stamp. */
pfi_plot pfi_terrain_plot_for(const pfi_terrain *terrain, const pf_map *map, int layer_index,
                              uint32_t map_number, pf_point at);

/* Back to no layers, but with the edits kept for when their maps are laid again. */
void pfi_terrain_clear_layers(pfi_terrain *terrain);
/* Back to no layers, edits or tilings. This also frees it. */
void pfi_terrain_clear(pfi_terrain *terrain);

uint64_t pfi_terrain_hash(const pfi_terrain *terrain, uint64_t hash);

/* Cells, in terrain_tiles.c. Columns and rows are the plot's own. */

/* NULL if no cell of that chunk was ever set. */
const pfi_edits *pfi_terrain_edits(const pfi_terrain *terrain, const pfi_plot *plot, int chunk_x,
                                   int chunk_y);

/* While this and the plot's own stamp are the same, so are the chunk's tiles. 0 if not edited. */
static inline uint64_t pfi_terrain_chunk_stamp(const pfi_terrain *terrain, const pfi_plot *plot,
                                               int chunk_x, int chunk_y)
{
    const pfi_edits *edits = pfi_terrain_edits(terrain, plot, chunk_x, chunk_y);
    return edits ? edits->stamp : 0;
}

pf_tile pfi_terrain_tile(const pfi_terrain *terrain, const pfi_plot *plot, int column, int row);

/* The plot has a grid that reaches the cell, and the tile exists or is none. */
bool pfi_terrain_set_tile(pfi_terrain *terrain, const pfi_plot *plot, int column, int row,
                          pf_tile tile);

/* A tile by what it is, and not by its tileset's address. */
uint64_t pfi_hash_tile(uint64_t hash, pf_tile tile);

/* Hot reloading, in terrain_renewal.c. If memory runs out, layers or edits are lost. */

/* Newer maps are laid between these two. Their strata take the ids of the old ones with their
 * names. The other old ones, and layers made in code, stay under what they were under. */
pfi_terrain pfi_terrain_set_layers_aside(pfi_terrain *terrain);
void pfi_terrain_inherit_layers(pfi_terrain *terrain, pfi_terrain *old);

/* Makes each edit again, with the latest version of its tileset. `revise`, which may be NULL, may
 * first change a chunk, and returns false to drop it. */
typedef bool pfi_edits_fn(const void *user, pfi_edits *edits);
void pfi_terrain_redo_edits(pfi_terrain *terrain, pfi_edits_fn *revise, const void *user);

#endif
