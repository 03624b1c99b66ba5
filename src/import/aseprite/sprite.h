/* An Aseprite file, taken apart. Its pixels stay packed in the file's bytes until they are drawn.
 */
#ifndef PFI_IMPORT_ASEPRITE_SPRITE_H
#define PFI_IMPORT_ASEPRITE_SPRITE_H

#include "content/image.h"
#include "import/aseprite/sheet.h"

typedef struct pfi_ase_bytes {
    const uint8_t *at;
    size_t size;
} pfi_ase_bytes;

typedef struct pfi_ase_layer {
    int parent, depth; /* the group that holds it, or -1 */
    bool is_group, is_background;
    bool shown; /* with its groups */
    int blend, opacity;
    uint32_t tileset; /* of a tilemap */
} pfi_ase_layer;

typedef enum pfi_ase_cel_type {
    PFI_CEL_RAW,
    PFI_CEL_LINKED,
    PFI_CEL_COMPRESSED,
    PFI_CEL_TILEMAP
} pfi_ase_cel_type;

/* A linked cel is a copy of the one that it is linked to. */
typedef struct pfi_ase_cel {
    int layer, z_index, opacity;
    pfi_ase_cel_type type;
    pf_rect rect; /* a tilemap's size is in tiles */
    pfi_ase_bytes data;
    uint32_t id_mask, flip_x_mask, flip_y_mask, diagonal_mask;
    const char *event; /* the text of its user data, or NULL */
} pfi_ase_cel;

typedef struct pfi_ase_tileset {
    uint32_t count;
    int width, height;
    bool zero_is_empty;
    pfi_ase_bytes data;
    uint8_t *pixels; /* once they are unpacked */
} pfi_ase_tileset;

typedef struct pfi_ase_palette {
    pf_color colors[256];
    int size;
} pfi_ase_palette;

typedef struct pfi_ase_frame {
    size_t first_cel, cel_count;
    const pfi_ase_palette *palette; /* frames share it until it changes */
} pfi_ase_frame;

typedef struct pfi_ase_sprite {
    pf_context *context;
    const char *name; /* which starts each error */
    int width, height;
    int pixel_size; /* in bytes: 1 is indexed, 2 grey and 4 RGBA */
    int transparent_index;
    bool groups_blend; /* each is flattened first, and has its own opacity and blend mode */
    PFI_ARRAY(pfi_ase_layer) layers;
    PFI_ARRAY(pfi_ase_frame) frames;
    PFI_ARRAY(pfi_ase_cel) cels;
    PFI_ARRAY(pfi_ase_tileset) tilesets;
    pfi_table cel_places, tileset_places; /* by frame and layer; by id */
    pfi_sheet sheet;                      /* whose arena serves the sprite too */
} pfi_ase_sprite;

/* The bytes must outlive the sprite. Free it either way. */
bool pfi_ase_parse(pfi_ase_sprite *sprite, pf_context *context, const void *bytes, size_t size,
                   const char *name);
void pfi_ase_free(pfi_ase_sprite *sprite);

void pfi_ase_report(const pfi_ase_sprite *sprite, pf_error error, const char *format, ...)
    PFI_PRINTF(3, 4);
#define pfi_ase_fail(...) (pfi_ase_report(__VA_ARGS__), false)

/* Draws the first `count` frames into a new image, in rows of `columns`. It is indexed if the
 * sprite is, and none of its colours mix. */
pfi_image *pfi_ase_draw(pfi_ase_sprite *sprite, int count, int columns);

enum {
    PFI_ASE_BLEND_COUNT = 19
};

/* One colour over another, by Aseprite's arithmetic. `blend` is the file's number for the mode. */
pf_color pfi_ase_blend(pf_color under, pf_color over, int blend, int opacity);

#endif
