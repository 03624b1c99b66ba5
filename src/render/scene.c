#include "render/scene.h"

#include <string.h>

enum {
    DEFAULT_CACHE_BYTES = 8 << 20,
    STRIP_AREA = 64 << 10
};

pf_scene *pf_scene_create_sized(pf_context *context, const pf_scene_desc *desc, size_t desc_size)
{
    pf_scene_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    const pfi_kernels *kernels = context ? pfi_kernels_choose(context, given.simd) : NULL;
    pf_scene *scene = kernels ? pfi_alloc(context, 1, sizeof *scene) : NULL;
    if (!scene)
        return NULL;
    scene->context = context;
    scene->kernels = kernels;
    scene->cache_bytes = given.cache_bytes ? given.cache_bytes : DEFAULT_CACHE_BYTES;
    scene->strip_area = STRIP_AREA;
    pfi_clock_widen(&scene->clock);
    pfi_handles_init(&scene->layer_handles, context, "layer");
    pfi_handles_init(&scene->sprites.handles, context, "sprite");
    pfi_handles_init(&scene->palettes.handles, context, "palette");
    if (pfi_art_store_init(&scene->art, context, &scene->palettes, &scene->clock))
        return scene;
    pfi_free(context, scene);
    return NULL;
}

void pf_scene_destroy(pf_scene *scene)
{
    if (!scene)
        return;
    while (scene->views.count)
        pf_view_destroy(scene->views.items[scene->views.count - 1]);
    for (size_t i = 0; i < scene->order.count; i++)
        pfi_layer_free(scene, scene->order.items[i]);
    pfi_free(scene->context, scene->views.items);
    pfi_free(scene->context, scene->text.items);
    pfi_free(scene->context, scene->marks.items);
    pfi_free(scene->context, scene->struck_format.items);
    pfi_stamp_cache_free(scene->context, &scene->glyphs);
    pfi_stamp_cache_free(scene->context, &scene->panels);
    pfi_free(scene->context, scene->order.items);
    pfi_free(scene->context, scene->layers.items);
    pfi_handles_free(&scene->layer_handles);
    pfi_sprites_free(&scene->sprites);
    pfi_crew_free(scene->context, &scene->crew);
    pfi_budget_free(scene);
    pfi_art_store_free(&scene->art);
    pfi_palettes_free(&scene->palettes);
    pfi_free(scene->context, scene);
}

const char *pf_scene_simd(const pf_scene *scene)
{
    return scene ? scene->kernels->name : "";
}

bool pf_scene_set_workers(pf_scene *scene, int count)
{
    if (!scene)
        return false;
    if (count < 0 || count > PF_MAX_WORKERS)
        return pfi_fail(scene->context, PF_ERROR_ARGUMENT, "%s: %d workers are not within 0 to %d",
                        __func__, count, PF_MAX_WORKERS);
    pfi_crew_resize(scene->context, &scene->crew, count);
    return true;
}

void pf_scene_set_time(pf_scene *scene, double seconds)
{
    if (!scene)
        return;
    if (isnan(seconds)) {
        pfi_report(scene->context, PF_ERROR_ARGUMENT, "%s: the time is not a number", __func__);
        return;
    }
    /* The nudge keeps a time such as 0.29, which a double holds as a little less, on its mark. */
    scene->clock.now = (int64_t)floor(pfi_clamp(seconds, -1e12, 1e12) * 1000 + 1e-6);
}

int pf_scene_layer_count(const pf_scene *scene)
{
    return scene ? (int)scene->order.count : 0;
}

pf_layer pf_scene_layer_at(const pf_scene *scene, int index)
{
    if (index < 0 || index >= pf_scene_layer_count(scene))
        return (pf_layer){0};
    return (pf_layer){pfi_handles_id(&scene->layer_handles, scene->order.items[index]->slot)};
}

pf_layer pf_scene_find_layer(const pf_scene *scene, const char *name)
{
    for (int i = 0; name && i < pf_scene_layer_count(scene); i++)
        if (strcmp(scene->order.items[i]->name, name) == 0)
            return pf_scene_layer_at(scene, i);
    return (pf_layer){0};
}

void pfi_scene_omit_rule(pf_scene *scene, pfi_damage_rule rule)
{
    scene->omitted_rules |= 1U << rule;
}
