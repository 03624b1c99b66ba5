/* Turns the bytes of a pack into records. Each number is checked against its field's range; what
 * must hold between fields is left to the caller. */
#ifndef PFI_CONTENT_PACK_DECODE_H
#define PFI_CONTENT_PACK_DECODE_H

#include "content/catalog.h"
#include "content/pack/pack.h"

/* After a failure, which is reported, all that is read is zero. */
typedef struct pfi_decoder {
    pfi_pack *pack;
    const uint8_t *at, *end;
    pfi_arena *arena;           /* takes all that records point to */
    const pfi_catalog *catalog; /* NULL where objects have no tiles */
    /* Holds on the pictures that were named, which the caller takes over. */
    PFI_ARRAY(const pf_image *) images;
    int depth;
    bool failed;
} pfi_decoder;

/* Reports damage, unless it has failed already. Always false. */
bool pfi_decode_fail(pfi_decoder *decoder, const char *cause);

uint64_t pfi_decode_unsigned(pfi_decoder *decoder);
int64_t pfi_decode_signed(pfi_decoder *decoder);
/* The record starts zeroed, but for its strings. Fields that the schema lacks are skipped. */
bool pfi_decode_record(pfi_decoder *decoder, const pfi_schema *schema, void *record);

/* Reads a piece that is one record with no tiles or pictures. */
bool pfi_decode_piece(pfi_pack *pack, pfi_piece piece, pfi_arena *arena, const pfi_schema *schema,
                      void *record);

#endif
