/* What is known part of the way through an Aseprite file. */
#ifndef PFI_IMPORT_ASEPRITE_READER_H
#define PFI_IMPORT_ASEPRITE_READER_H

#include "import/aseprite/sprite.h"

/* Little-endian numbers. Past its end it gives zeros, and notes that. */
typedef struct pfi_ase_stream {
    pfi_ase_bytes rest;
    bool overrun;
} pfi_ase_stream;

static inline pfi_ase_bytes pfi_ase_take(pfi_ase_stream *from, size_t size)
{
    from->overrun |= size > from->rest.size;
    pfi_ase_bytes part = {from->rest.at, from->overrun ? 0 : size};
    from->rest = (pfi_ase_bytes){part.at + part.size, from->rest.size - part.size};
    return part;
}

static inline uint32_t pfi_ase_number(pfi_ase_stream *from, size_t size)
{
    pfi_ase_bytes bytes = pfi_ase_take(from, size);
    uint32_t number = 0;
    for (size_t i = 0; i < bytes.size; i++)
        number |= (uint32_t)bytes.at[i] << 8 * i;
    return number;
}

static inline int pfi_ase_byte(pfi_ase_stream *from)
{
    return (int)pfi_ase_number(from, 1);
}

static inline int pfi_ase_word(pfi_ase_stream *from)
{
    return (int)pfi_ase_number(from, 2);
}

static inline uint32_t pfi_ase_dword(pfi_ase_stream *from)
{
    return pfi_ase_number(from, 4);
}

typedef struct pfi_ase_reader {
    pfi_ase_sprite *sprite;
    bool layers_have_opacity;
    pfi_ase_palette palette;
    const pfi_ase_palette *kept_palette; /* as of the last frame */
    bool palette_changed, has_new_palette, has_warned;
    int last_type; /* of the chunk before, to which user data belongs */
} pfi_ase_reader;

/* False after an error. A chunk that is too short is left for the caller to report. */
bool pfi_ase_read_chunk(pfi_ase_reader *reader, int type, pfi_ase_stream *chunk);

#endif
