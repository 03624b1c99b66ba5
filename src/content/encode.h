/* Turns records into the bytes of a pack, or into a hash. Fields that are zero or empty are left
 * out, so a new field changes neither for content that does not use it. */
#ifndef PFI_CONTENT_ENCODE_H
#define PFI_CONTENT_ENCODE_H

#include "content/catalog.h"
#include "content/schema.h"

typedef struct pfi_encoder pfi_encoder;

/* With no `context` it only hashes: it skips paths, and cannot fail. */
struct pfi_encoder {
    pf_context *context;
    const char *subject;        /* what an error starts with */
    const pfi_catalog *catalog; /* codes the tiles of objects */
    void *user;
    /* These give false or NULL on failure. A path need last only until the next call. */
    bool (*store_image)(pfi_encoder *encoder, const pf_image *image, pfi_piece *piece);
    const char *(*store_path)(pfi_encoder *encoder, const char *path, bool is_property);

    PFI_ARRAY(uint8_t) bytes; /* the caller frees them */
    uint64_t hash;
    uint64_t paths_hash; /* of the paths, which `hash` leaves out */
    bool failed;         /* and has reported why */
};

void pfi_encode_unsigned(pfi_encoder *encoder, uint64_t value);
void pfi_encode_signed(pfi_encoder *encoder, int64_t value);
/* Refuses a number that a reader would. */
void pfi_encode_record(pfi_encoder *encoder, const pfi_schema *schema, const void *record);

#endif
