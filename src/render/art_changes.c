/* How art follows the clock and the palettes. */
#include "render/art_store.h"

void pfi_art_recolor(const pfi_art_store *store, pfi_art *art)
{
    const pfi_palette *palette = pfi_palettes_of_image(store->palettes, art->image);
    pf_pixel own[PFI_LOOKUP_SIZE];
    if (!palette)
        pfi_palette_lookup(art->image->palette, own);
    pfi_picture_recolor(&art->picture, palette ? palette->lookup : own, &art->used);
    art->solid = art->picture.cover == PFI_OPAQUE;
}

/* The frame that the clock has reached. */
static int frame_now(pfi_clock *clock, const pf_tile_info *tile, int64_t *until)
{
    *until = INT64_MAX;
    int64_t total = 0;
    for (int i = 0; i < tile->frame_count; i++)
        total += tile->frames[i].milliseconds;
    if (!total)
        return 0;
    int64_t start = pfi_floor_div(clock->now, total) * total;
    int frame = 0;
    while (start + tile->frames[frame].milliseconds <= clock->now)
        start += tile->frames[frame++].milliseconds;
    *until = start + tile->frames[frame].milliseconds;
    pfi_clock_narrow(clock, start, *until);
    return frame;
}

void pfi_art_show_frame(const pfi_art_store *store, pfi_art *art)
{
    int frame =
        frame_now(store->clock, pf_tileset_find_tile(art->key.tileset, art->key.id), &art->until);
    art->current = art->frames[frame];
    art->picture = store->all.items[art->current].picture;
}

bool pfi_art_frames_solid(const pfi_art_store *store, const pfi_art *art)
{
    for (int i = 0; i < art->frame_count; i++) {
        const pfi_art *frame = &store->all.items[art->frames[i]];
        if (!frame->solid || !pfi_box_holds(frame->reach, art->reach))
            return false;
    }
    return true;
}

bool pfi_art_changed(const pfi_art_store *store, uint32_t art, pf_palette palette)
{
    if (store->all.items[art].stepped)
        return true;
    const pfi_art *shown = &store->all.items[store->all.items[art].current];
    if (!shown->picture.lookups)
        return false;
    const pfi_palette *colors = pfi_palettes_get(store->palettes, palette);
    if (!colors)
        colors = pfi_palettes_of_image(store->palettes, shown->image);
    return colors && pfi_entry_sets_meet(&colors->changed, &shown->used);
}

pfi_art_news pfi_art_store_update(pfi_art_store *store, bool recolor_indexed)
{
    pfi_art_news news = {0};
    for (uint32_t i = 0; recolor_indexed && i < store->all.count; i++) {
        pfi_art *art = &store->all.items[i];
        if (!art->frames && pfi_art_changed(store, i, (pf_palette){0})) {
            bool was_solid = art->solid;
            pfi_art_recolor(store, art);
            news.unsolid |= was_solid && !art->solid;
        }
    }
    for (size_t i = 0; i < store->animated.count; i++) {
        pfi_art *art = &store->all.items[store->animated.items[i]];
        uint32_t before = art->current;
        pfi_art_show_frame(store, art);
        art->stepped = art->current != before;
        news.stepped |= art->stepped;
        if (recolor_indexed)
            art->solid = pfi_art_frames_solid(store, art);
    }
    return news;
}
