/* Turning a level into a map. A failure is the load's error, and leaves defaults behind. */
#ifndef PFI_IMPORT_LDTK_LEVEL_H
#define PFI_IMPORT_LDTK_LEVEL_H

#include "content/map.h"
#include "content/tileset.h"
#include "import/ldtk/project.h"
#include "import/property_list.h"

typedef struct pfi_ldtk_builder {
    pfi_json_reader in;
    const pfi_ldtk_project *project;
    const pfi_ldtk_level *level;
    pfi_map *map;
    pfi_table object_ids; /* that are taken */
} pfi_ldtk_builder;

/* One of LDtk's layers, which may become several of the map's. */
typedef struct pfi_ldtk_layer {
    pfi_ldtk_builder *build;
    pfi_json_reader in;
    const json_t *json, *definition;
    pf_map_layer looks; /* which they all start with */
    int count;          /* so far */
} pfi_ldtk_layer;

/* The caller releases what is returned, even after a failure. */
const pf_map *pfi_ldtk_build_level(pfi_load *load, pfi_ldtk_project *project,
                                   const pfi_ldtk_level *level);

/* Adds the next of them on top. The first has LDtk's name, and the others "Name/2" and so on. */
pfi_map_layer *pfi_ldtk_add_layer(pfi_ldtk_layer *layer, pf_map_layer_kind kind);
/* Counts cells against the limit of a map. */
bool pfi_ldtk_spend_cells(const pfi_json_reader *in, uint64_t count);
void pfi_ldtk_set_cell(const pfi_json_reader *in, pfi_map_layer *layer, pf_point cell,
                       uint32_t code);

void pfi_ldtk_add_background(pfi_ldtk_builder *build);
void pfi_ldtk_add_int_grid(pfi_ldtk_layer *layer);
void pfi_ldtk_add_tiles(pfi_ldtk_layer *layer);
void pfi_ldtk_add_entities(pfi_ldtk_layer *layer);

/* The "fieldInstances" of an entity in a layer, or of a level if `layer` is NULL. */
void pfi_ldtk_add_fields(pfi_ldtk_builder *build, const pfi_json_reader *in, const json_t *owner,
                         const pfi_ldtk_layer *layer, pfi_property_list *list);
/* The id of an entity's object, which any level can work out from its iid. */
int pfi_ldtk_object_id(const char *iid);

/* These two last as long as the load's shelf. The first is NULL, with no error, if the definition
 * is NULL or has no picture. */
const pf_tileset *pfi_ldtk_tileset(const pfi_ldtk_builder *build, const json_t *definition);
const pf_tileset *pfi_ldtk_value_tileset(const pfi_ldtk_layer *layer);
/* The tile whose corner is at that pixel of the picture, or NULL. */
const pf_tile_info *pfi_ldtk_tile_at(const pf_tileset *tileset, pf_point corner);

#endif
