/* The walls of a terrain, whatever its layers and grids, kept for the places where they were last
 * needed. It lies outside the heap, and follows the terrain's stamps. */
#ifndef PFI_STAGE_BODIES_WALLS_H
#define PFI_STAGE_BODIES_WALLS_H

#include "stage/bodies/outlines.h"
#include "stage/terrain.h"

/* The stage is divided into square patches of about a tile, and those make up square blocks. */
enum {
    PFI_WALL_BLOCK_SHIFT = 4,
    PFI_WALL_BLOCK_SIDE = 1 << PFI_WALL_BLOCK_SHIFT
};

typedef struct pfi_wall_block {
    uint32_t checked; /* the `version` at which it was last known to be right */
    uint32_t used;    /* the `age` at which it was last needed */
    uint16_t occupied[PFI_WALL_BLOCK_SIDE]; /* a bit for each patch that has walls */
    struct pfi_block_content *content;
} pfi_wall_block;

typedef struct pfi_walls {
    const pfi_terrain *terrain;
    uint64_t layout_stamp, edits_stamp;
    uint32_t version; /* goes up when those change */
    uint32_t age;     /* its owner adds one each tick */
    size_t users;     /* and keeps this at the count of bodies */
    double per_pixel; /* patches to a pixel: a power of two */
    bool failed;      /* memory ran out, and walls were missed; its owner clears this */
    PFI_ARRAY(pfi_wall_block) blocks;
    pfi_table places;
    size_t hand; /* the next block to be considered for another use */
    pfi_cutter cutter;
} pfi_walls;

pfi_walls *pfi_walls_create(pf_context *context);
void pfi_walls_destroy(void *walls);

/* Call this before those below, and again whenever the terrain may have changed. */
void pfi_walls_follow(pfi_walls *walls, const pfi_terrain *terrain);

/* Without the branches of pfi_floor: coordinates here are well within what an int holds. */
static inline int pfi_patch_at(double patches)
{
    int whole = (int)patches;
    return whole - (whole > patches);
}

/* An area that ends on the edge of a patch does not reach into it. */
static inline pfi_box pfi_patches_of(const pfi_walls *walls, pfi_area area)
{
    double scale = walls->per_pixel;
    return (pfi_box){pfi_patch_at(area.left * scale), pfi_patch_at(area.top * scale),
                     -pfi_patch_at(-area.right * scale), -pfi_patch_at(-area.bottom * scale)};
}

/* Whether no wall reaches into any of the patches, of which there is at least one. */
bool pfi_walls_clear_of(pfi_walls *walls, pfi_box patches);

/* Shows `visit` every wall that reaches into the area, some more than once, and some that do not.
 */
typedef void pfi_wall_fn(void *state, const pfi_wall *wall);
void pfi_walls_visit(pfi_walls *walls, pfi_area area, pfi_wall_fn *visit, void *state);

#endif
