#include "base/heap.h"
#include "content/tileset.h"
#include "stage/look.h"
#include "stage/stage.h"

static void release_tileset(void *tileset)
{
    pf_tileset_release(tileset);
}

bool pfi_art_keep(pfi_stage *stage, const pf_tileset *tileset)
{
    pfi_stage_art *art = &stage->art;
    pf_context *memory = stage->cast->memory;
    size_t place = art->kept.count;
    if (pfi_table_get(&art->places, (uintptr_t)tileset) != PFI_NONE)
        return true;
    if (!PFI_RESERVE(memory, art->kept, place + 1) ||
        !pfi_table_reserve(memory, &art->places, place + 1))
        return false;
    void *hold = pfi_heap_hold(memory, pfi_tileset_retain(tileset), release_tileset);
    if (!hold)
        return false;
    art->kept.items[art->kept.count++] = (pfi_kept_art){.tileset = tileset, .hold = hold};
    return pfi_table_put(memory, &art->places, (uintptr_t)tileset, (uint32_t)place);
}

void pfi_art_sweep(pfi_stage *stage)
{
    pfi_stage_art *art = &stage->art;
    pf_context *memory = stage->cast->memory;
    for (size_t i = 0; i < stage->shown.members.count; i++) {
        const pfi_entity *entity = stage->shown.members.items[i];
        const pf_tileset *tileset = entity && entity->look ? entity->look->tile.tileset : NULL;
        if (tileset)
            art->kept.items[pfi_table_get(&art->places, (uintptr_t)tileset)].in_use = true;
    }
    for (size_t i = 0; i < stage->particles.emitters.count; i++) {
        const pf_tileset *tileset = stage->particles.emitters.items[i]->style.tile.tileset;
        if (tileset)
            art->kept.items[pfi_table_get(&art->places, (uintptr_t)tileset)].in_use = true;
    }
    pfi_table_clear(&art->places);
    uint32_t count = 0;
    for (size_t i = 0; i < art->kept.count; i++) {
        pfi_kept_art one = art->kept.items[i];
        if (!one.in_use) {
            pfi_free(memory, one.hold);
            continue;
        }
        one.in_use = false;
        pfi_table_put(memory, &art->places, (uintptr_t)one.tileset, count);
        art->kept.items[count++] = one;
    }
    art->kept.count = count;
    if (!count) {
        pfi_free(memory, art->kept.items);
        pfi_table_free(memory, &art->places);
        *art = (pfi_stage_art){0};
    }
}

/* An animation goes on from the frame that it had reached. */
static void renew_look(pfi_entity *entity, const pf_tileset *latest)
{
    pfi_look *look = entity->look;
    pfi_playback *playback = pfi_playback_find(entity);
    const pf_animation *animation =
        playback && playback->animation
            ? pf_tileset_find_animation(latest, playback->animation->name)
            : NULL;
    look->tile.tileset = latest;
    if (animation) {
        playback->animation = animation;
        playback->frame = pfi_min(playback->frame, animation->frame_count - 1);
        playback->running |= !playback->finished && animation->frame_count > 1;
        look->tile.id = animation->frames[playback->frame].id;
    } else {
        pfi_playback_stop(entity);
    }
    if (pfi_tileset_index(latest, look->tile.id) < 0)
        look->tile.id = pf_tileset_tile_at(latest, 0)->id;
    pfi_look_align(entity);
}

void pfi_art_renew(pfi_stage *stage)
{
    for (size_t i = 0; i < stage->shown.members.count; i++) {
        pfi_entity *entity = stage->shown.members.items[i];
        const pf_tileset *shown = pfi_look_seen(entity)->tile.tileset;
        const pf_tileset *latest = pfi_tileset_latest(shown);
        if (latest != shown && latest->tile_count && pfi_art_keep(stage, latest))
            renew_look(entity, latest);
    }
    pfi_art_sweep(stage);
}
