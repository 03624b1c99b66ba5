/* A pack that is open for reading, and its pieces. */
#ifndef PFI_CONTENT_PACK_PACK_H
#define PFI_CONTENT_PACK_PACK_H

#include "base/arena.h"
#include "content/pack/cache.h"

/* A picture or a tileset that the maps of a pack share. */
typedef struct pfi_shared {
    uint64_t key;
    const pf_image *image;
    const pf_tileset *tileset;
} pfi_shared;

struct pfi_pack {
    pf_context *context;
    size_t holders;
    pfi_pack *next; /* among the context's */
    pfi_arena arena;
    const char *path;
    void *file;
    pfi_pack_header header;
    pfi_stored_root root;
    pfi_rack pages; /* of all its indexes */
    PFI_ARRAY(pfi_shared) shared;
    pfi_table shared_places;
};

/* False on failure. Otherwise `*pack` is NULL if the path does not go through a pack, or else one
 * that the caller releases, with `*name` the rest of the path. A file that is open is shared. */
bool pfi_pack_open(pf_context *context, const char *path, pfi_pack **pack, const char **name);
pfi_pack *pfi_pack_retain(pfi_pack *pack);
void pfi_pack_release(pfi_pack *pack);

void pfi_pack_report_damage(const pfi_pack *pack, const char *format, ...) PFI_PRINTF(2, 3);
#define pfi_pack_damaged(...) (pfi_pack_report_damage(__VA_ARGS__), false)

/* The path that goes through the pack to a name of `length` bytes. */
const char *pfi_pack_path(const pfi_pack *pack, pfi_arena *arena, const char *name, size_t length);

/* Pieces, in pieces.c. */

/* Room to read a piece into, which starts with its plain bytes once that is done. NULL if memory
 * runs out or the piece cannot be there, which is reported. */
uint8_t *pfi_piece_buffer(const pfi_pack *pack, pfi_piece piece);
/* Gives 0, or a fault for the next call. It reports nothing, and any thread may call it. */
int pfi_piece_fill(const pfi_pack *pack, pfi_piece piece, uint8_t *buffer);
void pfi_piece_report(const pfi_pack *pack, pfi_piece piece, int fault);
/* All three. The caller frees the result. */
uint8_t *pfi_piece_read(const pfi_pack *pack, pfi_piece piece);

#endif
