/* The maps of a script: where each lies, and which are in memory. */
#include "content/world.h"
#include "stage/stream/script.h"

#include <stdlib.h>

static int by_square(const void *first, const void *second)
{
    const pfi_square_item *a = first;
    const pfi_square_item *b = second;
    if (a->square != b->square)
        return a->square < b->square ? -1 : 1;
    return (a->item > b->item) - (a->item < b->item);
}

void pfi_squares_sort(const pfi_squares *squares)
{
    qsort(squares->items, squares->count, sizeof *squares->items, by_square);
}

size_t pfi_squares_find(const pfi_squares *squares, uint64_t square)
{
    size_t low = 0;
    for (size_t high = squares->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (squares->items[middle].square < square)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const pf_map *pfi_script_map(pfi_script *script, uint32_t site)
{
    pfi_site *one = &script->sites[site];
    if (!one->map && !one->failed) {
        pf_watch_begin(script->watch);
        one->map = pf_world_load_map(script->world, (int)site);
        pf_watch_end(script->watch);
        pfi_script_note_layers(script, one);
        pf_error error = script->arena.context->error;
        bool may_pass = error == PF_ERROR_MEMORY || error == PF_ERROR_IO;
        if (!one->stumbled)
            script->tried[script->tried_count++] = site;
        one->failed = !one->map && (one->stumbled || !may_pass);
        one->stumbled = !one->map && may_pass;
    }
    if (!one->stumbled)
        one->unwanted_ticks = 0;
    return one->map;
}

void pfi_script_forget(pfi_script *script, int ticks)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < script->tried_count; i++) {
        pfi_site *site = &script->sites[script->tried[i]];
        if (site->unwanted_ticks++ < ticks) {
            script->tried[kept++] = script->tried[i];
            continue;
        }
        pf_map_release(site->map);
        site->map = NULL;
        site->failed = site->stumbled = false;
        site->unwanted_ticks = 0;
    }
    script->tried_count = kept;
}

static bool measure(pfi_script *script, uint32_t index)
{
    pfi_site *site = &script->sites[index];
    pf_rect rect = script->world->entries[index]->rect;
    site->at = (pf_point){rect.x, rect.y};
    if (script->site_count > 1)
        return pfi_world_extent(script->world, (int)index, &site->extent);
    const pf_map *map = pfi_script_map(script, index);
    if (map)
        site->extent = pfi_entry_extent(rect, map->grid_bounds);
    return map;
}

bool pfi_script_read_sites(pfi_script *script)
{
    pfi_arena *arena = &script->arena;
    script->world = pf_world_load(arena->context, script->desc.map);
    if (!script->world)
        return false;
    uint32_t count = (uint32_t)script->world->entry_count;
    pfi_square_item *items = pfi_arena_alloc(arena, count, sizeof *items);
    script->sites = pfi_arena_alloc(arena, count, sizeof *script->sites);
    script->tried = pfi_arena_alloc(arena, count, sizeof *script->tried);
    script->found = pfi_arena_alloc(arena, count, sizeof *script->found);
    if (!items || !script->sites || !script->tried || !script->found)
        return false;
    script->site_count = count;
    script->site_shift = PFI_SECTOR_SHIFT;
    for (uint32_t i = 0; i < count; i++) {
        if (!measure(script, i))
            return false;
        pfi_box extent = script->sites[i].extent;
        script->bounds = pfi_box_union(script->bounds, extent);
        while (pfi_max(extent.right - extent.left, extent.bottom - extent.top) >
               1 << script->site_shift)
            script->site_shift++;
    }
    for (uint32_t i = 0; i < count; i++) {
        pfi_box extent = script->sites[i].extent;
        items[i] = (pfi_square_item){
            pfi_pair_key(extent.left >> script->site_shift, extent.top >> script->site_shift), i};
    }
    script->site_squares = (pfi_squares){items, count};
    pfi_squares_sort(&script->site_squares);
    return true;
}

uint32_t pfi_script_sites_in(pfi_script *script, pfi_box box)
{
    if (script->site_count == 1) { /* a lone map is everywhere, as its sky and its strays may be */
        script->found[0] = 0;
        return 1;
    }
    box = pfi_box_overlap(box, script->bounds);
    if (pfi_box_empty(box))
        return 0;
    const pfi_squares *squares = &script->site_squares;
    int shift = script->site_shift;
    uint32_t count = 0;
    for (int y = (box.top >> shift) - 1; y <= box.bottom >> shift; y++)
        for (int x = (box.left >> shift) - 1; x <= box.right >> shift; x++) {
            uint64_t square = pfi_pair_key(x, y);
            for (size_t i = pfi_squares_find(squares, square);
                 i < squares->count && squares->items[i].square == square; i++)
                if (pfi_boxes_touch(box, script->sites[squares->items[i].item].extent))
                    script->found[count++] = squares->items[i].item;
        }
    return count;
}
