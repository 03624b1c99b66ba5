/* The files of a pack, apart from the inside of maps. The caller releases what these give. */
#ifndef PFI_CONTENT_PACK_ASSETS_H
#define PFI_CONTENT_PACK_ASSETS_H

#include "content/pack/pack.h"

/* Finds a file by a name that may be untidy, or "" for the main one. It is of the kind that is
 * wanted, or else of the `other` kind; PFI_ANY_KIND takes all. `file->name` becomes its whole path,
 * in the arena. */
enum {
    PFI_ANY_KIND = -1
};
bool pfi_pack_find(pfi_pack *pack, const char *name, int kind, int other, pfi_arena *arena,
                   pfi_stored_file *file);

/* Pictures and tilesets are read once, and shared. */
const pf_image *pfi_pack_image(pfi_pack *pack, pfi_piece piece);
const pf_tileset *pfi_pack_tileset(pfi_pack *pack, pfi_piece piece);
const pf_tileset *pfi_pack_unshared_tileset(pfi_pack *pack, pfi_piece piece);

/* Drops those that nothing uses, if the pictures are past the cap. */
void pfi_shared_trim(pfi_pack *pack);
void pfi_shared_free(pfi_pack *pack);

const pf_data *pfi_pack_data(pfi_pack *pack, const pfi_stored_file *file);

/* Why an object cannot be, or NULL. */
const char *pfi_object_fault(const pf_object *object);

#endif
