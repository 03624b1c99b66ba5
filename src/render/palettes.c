#include "render/palettes.h"

#include "content/color.h"
#include "content/image.h"
#include "render/invalidate.h"
#include "render/scene.h"

#include <playfield/palette.h>

#include <string.h>

void pfi_palette_lookup(const pf_color colors[256], pf_pixel lookup[PFI_LOOKUP_SIZE])
{
    lookup[0] = 0;
    for (int i = 0; i < 256; i++)
        lookup[i + 1] = pfi_premultiply(colors[i]);
}

const pfi_palette *pfi_palettes_of_image(const pfi_palettes *palettes, const pf_image *image)
{
    uint32_t slot = pfi_table_get(&palettes->of_images, (uintptr_t)image);
    return slot == PFI_NONE ? NULL : palettes->slots.items[slot];
}

bool pfi_palettes_accept(const pfi_palettes *palettes, pf_palette handle, const char *caller)
{
    return !handle.id || pfi_handles_find(&palettes->handles, handle.id, caller) != PFI_NONE;
}

static bool update(pfi_palette *palette, pfi_clock *clock)
{
    pf_color shown[256];
    memcpy(shown, palette->colors, sizeof shown);
    for (size_t i = 0; i < palette->cycles.count; i++) {
        pfi_cycle cycle = palette->cycles.items[i];
        int64_t period = cycle.milliseconds < 0 ? -(int64_t)cycle.milliseconds : cycle.milliseconds;
        int64_t steps = pfi_floor_div(clock->now, period);
        pfi_clock_narrow(clock, steps * period, (steps + 1) * period);
        palette->cycles.items[i].until = (steps + 1) * period;
        int shift = pfi_floor_mod(cycle.milliseconds < 0 ? -steps : steps, cycle.count);
        for (int place = 0; place < cycle.count; place++)
            shown[cycle.first + (place + shift) % cycle.count] =
                palette->colors[cycle.first + place];
    }
    bool changed = false;
    for (int i = 0; i < 256; i++) {
        pf_pixel pixel = pfi_premultiply(shown[i]);
        if (pixel != palette->lookup[i + 1]) {
            palette->lookup[i + 1] = pixel;
            palette->changed.words[i / 64] |= (uint64_t)1 << i % 64;
            changed = true;
        }
    }
    return changed;
}

bool pfi_palettes_update(pfi_palettes *palettes, pfi_clock *clock)
{
    bool changed = false;
    for (size_t i = 0; i < palettes->slots.count; i++) {
        pfi_palette *palette = palettes->slots.items[i];
        if (!palette)
            continue;
        palette->changed = (pfi_entry_set){0};
        if (palette->edited || palette->cycles.count)
            changed |= update(palette, clock);
        palette->edited = false;
    }
    palettes->edited = false;
    return changed;
}

static bool moves_any(pfi_cycle cycle, const pfi_entry_set *entries)
{
    for (int i = cycle.first; i < cycle.first + cycle.count; i++)
        if (entries->words[i / 64] >> i % 64 & 1)
            return true;
    return false;
}

int64_t pfi_palette_next_step(const pfi_palette *palette, const pfi_entry_set *entries)
{
    int64_t earliest = INT64_MAX;
    for (size_t i = 0; i < palette->cycles.count; i++)
        if (palette->cycles.items[i].until < earliest &&
            moves_any(palette->cycles.items[i], entries))
            earliest = palette->cycles.items[i].until;
    return earliest;
}

static void free_palette(pf_context *context, pfi_palette *palette)
{
    if (!palette)
        return;
    pf_image_release(palette->image);
    pfi_free(context, palette->cycles.items);
    pfi_free(context, palette);
}

void pfi_palettes_free(pfi_palettes *palettes)
{
    pf_context *context = palettes->handles.context;
    for (size_t i = 0; i < palettes->slots.count; i++)
        free_palette(context, palettes->slots.items[i]);
    pfi_free(context, palettes->slots.items);
    pfi_table_free(context, &palettes->of_images);
    pfi_handles_free(&palettes->handles);
}

static bool range_allowed(pf_scene *scene, int first, int count, const char *caller)
{
    return (first >= 0 && count >= 0 && count <= 256 - first) ||
           pfi_fail(scene->context, PF_ERROR_ARGUMENT,
                    "%s: %d entries from %d on do not lie within 0 to 255", caller, count, first);
}

static bool colors_allowed(pf_scene *scene, int first, const pf_color *colors, int count,
                           const char *caller)
{
    return range_allowed(scene, first, count, caller) &&
           (colors || !count ||
            pfi_fail(scene->context, PF_ERROR_ARGUMENT, "%s: no colours were given", caller));
}

pf_palette pf_palette_create(pf_scene *scene, const pf_color *colors, int count)
{
    if (!scene || !colors_allowed(scene, 0, colors, count, __func__))
        return (pf_palette){0};
    pfi_palettes *palettes = &scene->palettes;
    pfi_palette *palette = NULL;
    if (PFI_RESERVE(scene->context, palettes->slots, palettes->slots.count + 1))
        palette = pfi_alloc(scene->context, 1, sizeof *palette);
    uint32_t slot = palette ? pfi_handles_take(&palettes->handles) : PFI_NONE;
    if (slot == PFI_NONE) {
        free_palette(scene->context, palette);
        return (pf_palette){0};
    }
    for (int i = 0; i < count; i++)
        palette->colors[i] = colors[i];
    pfi_palette_lookup(palette->colors, palette->lookup);
    palettes->slots.items[slot] = palette;
    palettes->slots.count = palettes->handles.checks.count;
    return (pf_palette){pfi_handles_id(&palettes->handles, slot)};
}

pf_palette pf_palette_of_image(pf_scene *scene, const pf_image *image)
{
    if (!scene || !image) {
        pfi_report_missing(scene ? scene->context : NULL, __func__, "image");
        return (pf_palette){0};
    }
    if (!image->indices) {
        pfi_report(scene->context, PF_ERROR_ARGUMENT, "%s: the image is not indexed", __func__);
        return (pf_palette){0};
    }
    pfi_palettes *palettes = &scene->palettes;
    uint32_t slot = pfi_table_get(&palettes->of_images, (uintptr_t)image);
    if (slot != PFI_NONE)
        return (pf_palette){pfi_handles_id(&palettes->handles, slot)};
    if (!pfi_table_reserve(scene->context, &palettes->of_images, palettes->of_images.count + 1))
        return (pf_palette){0};
    pf_palette handle = pf_palette_create(scene, image->palette, 256);
    if (handle.id) {
        palettes->slots.items[(uint32_t)handle.id]->image = pfi_image_retain(image);
        pfi_table_put(scene->context, &palettes->of_images, (uintptr_t)image, (uint32_t)handle.id);
    }
    return handle;
}

static pfi_palette *find(pf_scene *scene, pf_palette handle, const char *caller)
{
    uint32_t slot =
        scene ? pfi_handles_find(&scene->palettes.handles, handle.id, caller) : PFI_NONE;
    return slot == PFI_NONE ? NULL : scene->palettes.slots.items[slot];
}

void pf_palette_destroy(pf_scene *scene, pf_palette palette)
{
    pfi_palette *found = palette.id ? find(scene, palette, __func__) : NULL;
    if (!found)
        return;
    if (found->image) {
        pfi_report(scene->context, PF_ERROR_ARGUMENT, "%s: the palette belongs to an image",
                   __func__);
        return;
    }
    pfi_invalidate_palette_users(scene, palette);
    free_palette(scene->context, found);
    scene->palettes.slots.items[(uint32_t)palette.id] = NULL;
    pfi_handles_give_back(&scene->palettes.handles, (uint32_t)palette.id);
}

bool pf_palette_set_colors(pf_scene *scene, pf_palette palette, int first, const pf_color *colors,
                           int count)
{
    pfi_palette *found = find(scene, palette, __func__);
    if (!found || !colors_allowed(scene, first, colors, count, __func__))
        return false;
    for (int i = 0; i < count; i++)
        found->colors[first + i] = colors[i];
    found->edited = scene->palettes.edited = true;
    return true;
}

bool pf_palette_cycle(pf_scene *scene, pf_palette palette, int first, int count, int milliseconds)
{
    pfi_palette *found = find(scene, palette, __func__);
    if (!found || !range_allowed(scene, first, count, __func__) ||
        !PFI_RESERVE(scene->context, found->cycles, found->cycles.count + 1))
        return false;
    size_t kept = 0;
    for (size_t i = 0; i < found->cycles.count; i++) {
        pfi_cycle cycle = found->cycles.items[i];
        if (pfi_max(first, cycle.first) >= pfi_min(first + count, cycle.first + cycle.count))
            found->cycles.items[kept++] = cycle;
    }
    if (milliseconds && count > 1)
        found->cycles.items[kept++] = (pfi_cycle){first, count, milliseconds, INT64_MAX};
    found->cycles.count = kept;
    found->edited = scene->palettes.edited = true;
    return true;
}
