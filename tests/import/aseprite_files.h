/* Writes Aseprite files, chunk by chunk. */
#ifndef TESTS_IMPORT_ASEPRITE_FILES_H
#define TESTS_IMPORT_ASEPRITE_FILES_H

#include "folder.h"

typedef struct ase {
    uint8_t bytes[4096];
    size_t size, frame_at, chunk_at;
} ase;

enum {
    OPACITY_VALID = 1, /* of the file */
    GROUPS_BLEND = 2,
    HIDDEN = 0, /* of a layer */
    VISIBLE = 1,
    BACKGROUND = 8,
    REFERENCE = 64,
    PICTURES = 0, /* what a layer holds */
    LAYERS = 1,
    TILEMAP = 2
};

/* Starts the first frame too, which lasts 100 ms. Index 0 is transparent. */
void ase_begin(ase *file, int width, int height, int depth, int flags);
void ase_frame(ase *file, int milliseconds);
void ase_chunk(ase *file, int type);

/* Adds to the chunk. `layout` has a letter for each argument: b, w and d are an int as 1, 2 and 4
 * bytes, c a pf_color and s a string. Each "." is a zero byte. */
void ase_put(ase *file, const char *layout, ...);
void ase_put_packed(ase *file, const void *bytes, size_t size);

void ase_layer(ase *file, int flags, int type, int depth, int blend, int opacity);
/* The start of any cel. */
void ase_cel(ase *file, int layer, pf_point at, int opacity, int type, int z_index);
/* A cel of one RGBA pixel. */
void ase_dot(ase *file, int layer, int x, int z_index, pf_color color);

/* Writes "a.aseprite". */
void ase_save(const ase *file);

#endif
