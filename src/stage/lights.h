/* A stage's lights. They are part of the simulation; what they shine on is not. */
#ifndef PFI_STAGE_LIGHTS_H
#define PFI_STAGE_LIGHTS_H

#include "stage/entities.h"
#include <playfield/light.h>

/* The fields are those of pf_light_desc. */
typedef struct pfi_light {
    uint32_t id;
    pf_entity entity;
    pf_vec2 position;
    pf_vec2 previous; /* where this tick found it */
    double radius, brightness, direction, spread;
    pf_color color;
    int depth, bands;
    bool no_shadows;
} pfi_light;

/* Starts zeroed. */
typedef struct pfi_lights {
    PFI_ARRAY(pfi_light) all; /* by id */
    pf_color darkness;        /* what the ambient light lacks of white */
} pfi_lights;

static inline pf_color pfi_lights_ambient(const pfi_lights *lights)
{
    return ~lights->darkness;
}

/* Adds a copy of `model` with an id of its own, and gives that, or 0. */
uint32_t pfi_light_add(pfi_stage *stage, const pfi_light *model);
/* NULL if it has ended or is not of this stage. It holds until a light is added or removed. */
pfi_light *pfi_light_find(const pfi_stage *stage, uint32_t id);
void pfi_light_remove(pfi_stage *stage, pfi_light *light);

/* One whose entity is gone stays in the list until the next tick. */
static inline bool pfi_light_shines(const pfi_cast *cast, const pfi_light *light)
{
    return !light->entity.id || pfi_entity_resolve(cast, light->entity);
}

void pfi_lights_begin_tick(pfi_stage *stage);
/* At a door: ends those that follow no entity. */
void pfi_lights_leave_behind(pfi_stage *stage);
/* Back to none, and to white. This also frees them. */
void pfi_lights_clear(pfi_stage *stage);

uint64_t pfi_lights_hash(const pfi_lights *lights, uint64_t hash);

#endif
