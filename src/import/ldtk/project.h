/* An LDtk project that is open, from which levels are built one by one. */
#ifndef PFI_IMPORT_LDTK_PROJECT_H
#define PFI_IMPORT_LDTK_PROJECT_H

#include "import/json_values.h"
#include <playfield/world.h>

typedef struct pfi_ldtk_level {
    pf_world_entry entry;
    const char *name; /* what follows the "#" of its path */
    const char *identifier;
    size_t world;
    json_t *json;
    int depth;
} pfi_ldtk_level;

typedef struct pfi_ldtk_world_name {
    const char *identifier, *path;
} pfi_ldtk_world_name;

/* Text that is parsed only when its level is built. */
typedef struct pfi_ldtk_span {
    size_t start, size;
    int line;
} pfi_ldtk_span;

typedef struct pfi_ldtk_project {
    pfi_arena arena;
    const char *path; /* of the file */
    char *text;
    json_t *root; /* in which the layers of a level may be the number of a span */
    PFI_ARRAY(pfi_ldtk_span) spans;
    PFI_ARRAY(pfi_ldtk_world_name) worlds;
    PFI_ARRAY(const pfi_ldtk_level *) levels;
    pfi_names levels_by_id, definitions;
} pfi_ldtk_project;

/* The length of a path without its "#" and what follows. */
size_t pfi_ldtk_file_length(const char *path);

/* NULL on failure. */
pfi_ldtk_project *pfi_ldtk_open(pfi_load *load, const char *path);
void pfi_ldtk_close(void *project);

/* The layers of a level, from the project's text or from the level's own file. It changes the path
 * of `in` to that of the file. The caller releases the result, which is NULL on failure. */
json_t *pfi_ldtk_read_layers(pfi_ldtk_project *project, const pfi_ldtk_level *level,
                             pfi_json_reader *in, pfi_arena *arena);

/* Among the "layers", "entities" or "tilesets" that are defined, the one whose uid is under `key`.
 * NULL if the key is missing, and also an error if the definition is. */
json_t *pfi_ldtk_definition(const pfi_ldtk_project *project, const pfi_json_reader *in,
                            const char *kind, const json_t *referrer, const char *key);

/* The level that a neighbour or a reference names, or NULL. */
const pfi_ldtk_level *pfi_ldtk_level_of(const pfi_ldtk_project *project, const pfi_json_reader *in,
                                        const json_t *referrer);

#endif
