/* A world that was read from an editor's file. */
#ifndef PFI_IMPORT_WORLD_H
#define PFI_IMPORT_WORLD_H

#include "content/importers.h"
#include "import/load.h"

typedef struct pfi_editor_world {
    pf_world record;
    pfi_arena arena; /* for all that the record points to */
    PFI_ARRAY(const pf_world_entry *) entries;
    pfi_shelf shelf;
    /* The importer sets these. An entry may be the start of a larger struct of its own. */
    const pf_map *(*load_map)(struct pfi_editor_world *world, pfi_load *load,
                              const pf_world_entry *entry);
    /* NULL if its files have no parts. */
    bool (*list_parts)(struct pfi_editor_world *world, pfi_part_fn *visit, void *user);
    void *project;
    void (*free_project)(void *project);
} pfi_editor_world;

#endif
