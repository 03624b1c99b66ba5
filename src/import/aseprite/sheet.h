/* What Aseprite says of a sprite's frames, in its own files and in the JSON that it exports. */
#ifndef PFI_IMPORT_ASEPRITE_SHEET_H
#define PFI_IMPORT_ASEPRITE_SHEET_H

#include "base/arena.h"
#include "base/memory.h"
#include "content/image.h"
#include "import/load.h"
#include <playfield/tileset.h>

typedef struct pfi_user_data {
    const char *text; /* or NULL */
    pf_color color;   /* or 0 */
} pfi_user_data;

typedef struct pfi_sheet_frame {
    int milliseconds;
    const char *event; /* the user data of its top cel that has any, or NULL */
} pfi_sheet_frame;

typedef struct pfi_sheet_tag {
    const char *name;
    int from, to;
    pf_play_direction direction;
    int repeats; /* 0 for ever */
} pfi_sheet_tag;

/* How a slice is from one frame on. The centre and the pivot count from its corner. */
typedef struct pfi_slice_key {
    int frame;
    pf_rect bounds, center;
    pf_point pivot;
    bool has_center, has_pivot;
} pfi_slice_key;

typedef struct pfi_sheet_slice {
    const char *name;
    pfi_user_data user_data;
    size_t first_key, key_count;
} pfi_sheet_slice;

/* Starts with the context of its arena set. */
typedef struct pfi_sheet {
    pfi_arena arena;
    PFI_ARRAY(pfi_sheet_frame) frames;
    PFI_ARRAY(pfi_sheet_tag) tags;
    PFI_ARRAY(pfi_sheet_slice) slices;
    PFI_ARRAY(pfi_slice_key) keys;
    pfi_user_data user_data;
} pfi_sheet;

void pfi_sheet_free(pfi_sheet *sheet);

/* How many frames go in a row of the picture that holds them all. */
int pfi_sheet_columns(int count, pf_point size);

/* `image` has the frames in rows. The caller releases what is returned, even after a failure. */
const pf_tileset *pfi_sheet_tileset(pfi_load *load, const pfi_sheet *sheet, const char *path,
                                    const pfi_image *image, pf_point size);

#endif
