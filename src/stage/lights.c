#include "stage/lights.h"

#include "stage/stage.h"

#include <stdlib.h>

static void drop_ended(pfi_stage *stage, bool drop_loose)
{
    pfi_lights *lights = &stage->lights;
    size_t kept = 0;
    for (size_t i = 0; i < lights->all.count; i++) {
        const pfi_light *light = &lights->all.items[i];
        if (pfi_light_shines(stage->cast, light) && (light->entity.id || !drop_loose))
            lights->all.items[kept++] = *light;
    }
    lights->all.count = kept;
}

uint32_t pfi_light_add(pfi_stage *stage, const pfi_light *model)
{
    pfi_cast *cast = stage->cast;
    pfi_lights *lights = &stage->lights;
    if (lights->all.count == PF_MAX_LIGHTS)
        drop_ended(stage, false);
    if (lights->all.count == PF_MAX_LIGHTS || cast->light_births == UINT32_MAX) {
        pfi_report(cast->memory, PF_ERROR_LIMIT,
                   "pf_light_create: a stage may have %d lights at once, and a game 2^32 in all",
                   PF_MAX_LIGHTS);
        return 0;
    }
    if (!PFI_PUSH(cast->memory, lights->all, *model))
        return 0;
    pfi_light *light = &lights->all.items[lights->all.count - 1];
    light->previous = light->position;
    return light->id = ++cast->light_births;
}

static int id_against_light(const void *id, const void *light)
{
    uint32_t wanted = *(const uint32_t *)id;
    uint32_t own = ((const pfi_light *)light)->id;
    return (wanted > own) - (wanted < own);
}

pfi_light *pfi_light_find(const pfi_stage *stage, uint32_t id)
{
    const pfi_lights *lights = &stage->lights;
    pfi_light *light = lights->all.count ? bsearch(&id, lights->all.items, lights->all.count,
                                                   sizeof *light, id_against_light)
                                         : NULL;
    return light && pfi_light_shines(stage->cast, light) ? light : NULL;
}

void pfi_light_remove(pfi_stage *stage, pfi_light *light)
{
    const pfi_light *last = &stage->lights.all.items[--stage->lights.all.count];
    memmove(light, light + 1, (size_t)(last - light) * sizeof *light);
}

void pfi_lights_begin_tick(pfi_stage *stage)
{
    drop_ended(stage, false);
    for (size_t i = 0; i < stage->lights.all.count; i++)
        stage->lights.all.items[i].previous = stage->lights.all.items[i].position;
}

void pfi_lights_leave_behind(pfi_stage *stage)
{
    drop_ended(stage, true);
}

void pfi_lights_clear(pfi_stage *stage)
{
    pfi_free(stage->cast->memory, stage->lights.all.items);
    stage->lights = (pfi_lights){0};
}

uint64_t pfi_lights_hash(const pfi_lights *lights, uint64_t hash)
{
    for (size_t i = 0; i < lights->all.count; i++) {
        const pfi_light *light = &lights->all.items[i];
        hash = pfi_hash_add(hash, (uint64_t)light->id << 32 | light->entity.id);
        hash = pfi_hash_vec2(hash, light->position);
        hash = pfi_hash_vec2(hash, (pf_vec2){light->radius, light->brightness});
        hash = pfi_hash_vec2(hash, (pf_vec2){light->direction, light->spread});
        hash = pfi_hash_add(hash, (uint64_t)light->color << 1 | light->no_shadows);
        hash = pfi_hash_add(hash, pfi_pair_key(light->depth, light->bands));
    }
    return lights->darkness ? pfi_hash_add(hash, lights->darkness) : hash;
}
