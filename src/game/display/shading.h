/* What stands in the way of a stage's lights: its walls, and the bodies that cast shadows. */
#ifndef PFI_GAME_DISPLAY_SHADING_H
#define PFI_GAME_DISPLAY_SHADING_H

#include "render/lights/glow.h"
#include "stage/bodies/walls.h"
#include "stage/stage.h"

/* A body, where it is drawn. */
typedef struct pfi_caster {
    uint32_t slot;
    uint32_t entity; /* its id */
    pfi_hull hull;
} pfi_caster;

typedef PFI_ARRAY(pfi_caster) pfi_caster_list;

/* Starts zeroed, but for `context`. */
typedef struct pfi_shading {
    pf_context *context;
    pfi_walls *walls;
    pfi_table met;           /* the walls of one visit, by their hashes */
    pfi_caster_list casters; /* by slot */
    pfi_caster_list spare;
    uint64_t layout_stamp, edits_stamp;
    /* What the last call of pfi_shading_follow found. */
    bool walls_changed;
    pfi_caster_list changed; /* those that came, went or moved, as they were and as they are */
} pfi_shading;

/* Where an entity's picture lies at a fraction of the tick. */
pf_vec2 pfi_shading_anchor(const pfi_entity *entity, double fraction);

/* If memory runs out, the next call finds the same changes. */
bool pfi_shading_follow(pfi_shading *shading, const pfi_stage *stage, double fraction);

static inline bool pfi_caster_shades(const pfi_caster *caster, pfi_box box, uint32_t exempt)
{
    return caster->entity != exempt &&
           pfi_areas_meet(pfi_hull_area(&caster->hull, (pf_vec2){0, 0}, 0),
                          (pfi_area){box.left, box.top, box.right, box.bottom});
}

/* Gives a number that is the same for as long as the walls in a box are. False on failure. */
bool pfi_shading_hash_walls(pfi_shading *shading, pfi_box box, uint64_t *hash);

/* Marks the solid pixels of a glow that has been begun, but for the body of the entity `exempt`,
 * and gives the same number. */
bool pfi_shading_draw(pfi_shading *shading, pfi_glow *glow, uint32_t exempt, uint64_t *hash);

void pfi_shading_free(pfi_shading *shading);

#endif
