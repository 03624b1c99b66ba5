#include "render/pieces.h"

#include "content/grid.h"
#include "render/cull.h"
#include "render/view.h"

#include <string.h>

enum {
    MANY = 32,
    BATCH = 256
};

/* Gathers the pieces of one pass. */
typedef struct gatherer {
    pf_view *view;
    const pf_scene *scene;
    const pfi_pass *pass;
    pfi_pieces *pieces;
    bool sorting; /* each piece needs a key */
    size_t first; /* the pass's first piece */
    pfi_box clip; /* the damaged box being searched */
    bool failed;
} gatherer;

/* The keys grow first, so that there are always two for each piece that has room. */
bool pfi_pieces_make_room(pf_context *context, pfi_pieces *pieces, size_t more)
{
    size_t wanted = 2 * (pieces->all.count + more) + 8;
    return pieces->all.count + more <= pieces->all.capacity ||
           (PFI_RESERVE(context, pieces->keys, 2 * wanted) &&
            PFI_RESERVE(context, pieces->all, wanted));
}

static bool make_room(gatherer *into, size_t more)
{
    into->failed = into->failed || !pfi_pieces_make_room(into->scene->context, into->pieces, more);
    return !into->failed;
}

static void set_key(const gatherer *into, size_t piece, pfi_sort_key key)
{
    key.index = (uint32_t)(piece - into->first);
    into->pieces->keys.items[key.index] = key;
}

/* `key` is NULL unless the pieces are being sorted. */
PFI_INLINE void add_piece(gatherer *into, const pfi_thing *drawn, const pfi_sort_key *key,
                          pfi_box clip)
{
    pfi_pieces *pieces = into->pieces;
    pfi_box box = pfi_box_overlap(drawn->box, clip);
    if (pfi_box_empty(box) || (pieces->all.count == pieces->all.capacity && !make_room(into, 1)))
        return;
    if (key)
        set_key(into, pieces->all.count, *key);
    pieces->area += pfi_piece_cut(&pieces->all.items[pieces->all.count++], drawn, box,
                                  into->pass->paint.plain, into->view->buffers.damage.whole);
}

/* Lets many things find the runs that they touch without trying them all. */
static void index_runs(gatherer *into)
{
    const pfi_damage *damage = &into->view->buffers.damage;
    size_t count = (size_t)damage->band_count * (size_t)damage->columns;
    if (damage->whole || into->pieces->runs_near.count)
        return;
    into->failed |= !PFI_RESERVE(into->scene->context, into->pieces->runs_near, count);
    if (into->failed)
        return;
    uint64_t *near = memset(into->pieces->runs_near.items, 0, count * sizeof *near);
    for (int band = 0; band < damage->band_count; band++, near += damage->columns) {
        const pfi_box *runs = damage->runs + damage->band_starts[band];
        int run_count = damage->band_starts[band + 1] - damage->band_starts[band];
        if (run_count > 64)
            return;
        for (int i = 0; i < run_count; i++)
            for (int column = runs[i].left >> PFI_DAMAGE_COLUMN_SHIFT;
                 column <= (runs[i].right - 1) >> PFI_DAMAGE_COLUMN_SHIFT; column++)
                near[column] |= (uint64_t)1 << i;
    }
    into->pieces->runs_near.count = count;
}

/* Adds the parts of a thing that lie in the damage. */
PFI_INLINE void add_damaged_parts(gatherer *into, const pfi_thing *drawn, const pfi_sort_key *key)
{
    const pfi_damage *damage = &into->view->buffers.damage;
    pfi_box box = pfi_box_overlap(drawn->box, damage->frame);
    if (pfi_box_empty(box) || pfi_plan_shields(&into->view->plan, into->pass->layer, drawn->box))
        return;
    if (damage->whole) {
        add_piece(into, drawn, key, box);
        return;
    }
    int band = pfi_damage_band_at(damage, box.top);
    int last_band = pfi_damage_band_at(damage, box.bottom - 1);
    if (!into->pieces->runs_near.count) {
        for (int i = damage->band_starts[band]; i < damage->band_starts[last_band + 1]; i++)
            add_piece(into, drawn, key, damage->runs[i]);
        return;
    }
    int left = box.left >> PFI_DAMAGE_COLUMN_SHIFT;
    int right = (box.right - 1) >> PFI_DAMAGE_COLUMN_SHIFT;
    for (; band <= last_band; band++) {
        const uint64_t *near = into->pieces->runs_near.items + band * damage->columns;
        uint64_t runs = near[left] | near[right];
        for (int column = left + 1; column < right; column++)
            runs |= near[column];
        for (; runs; runs &= runs - 1)
            add_piece(into, drawn, key,
                      damage->runs[damage->band_starts[band] + pfi_lowest_bit(runs)]);
    }
}

/* Flipping the sign bits makes unsigned order the same as signed. */
static uint64_t major_key(int depth, int y)
{
    return pfi_pair_key(y, depth) ^ 0x8000000080000000U;
}

static pfi_sort_key sprite_key(const gatherer *into, uint32_t slot)
{
    const pfi_sprites *sprites = &into->scene->sprites;
    int y = into->pass->layer->sort == PF_SORT_Y ? sprites->all.items[slot].at.y : 0;
    return (pfi_sort_key){major_key(sprites->details.items[slot].depth, y),
                          sprites->details.items[slot].birth + ((uint64_t)1 << 32),
                          0}; /* after tiles */
}

PFI_INLINE pfi_thing sprite_thing(const pf_scene *scene, uint32_t slot, pf_point scroll)
{
    return pfi_sprite_thing(&scene->sprites.all.items[slot],
                            &scene->sprites.details.items[slot].figure, scene->art.all.items,
                            scroll);
}

/* A sprite that changed has damaged the whole of its own place, so it needs no cutting up. Adds
 * such sprites from the `next` of the awake on, and stops at one that does need it. */
static size_t add_entire_sprites(gatherer *into, size_t next)
{
    const pf_scene *scene = into->scene;
    const pf_view *view = into->view;
    const pfi_layer *layer = into->pass->layer;
    const pfi_box frame = view->buffers.damage.frame;
    const pf_point scroll = into->pass->scroll;
    const uint64_t seen = view->buffers.damage.whole ? 0
                          : view->plan.shields_moved ? UINT64_MAX
                                                     : view->commit;
    const bool plain = into->pass->paint.plain;
    const bool sorting = into->sorting;
    const bool shielded = view->plan.shield_count;
    pfi_piece *all = into->pieces->all.items;
    size_t count = into->pieces->all.count;
    int64_t area = 0;
    for (; next < layer->crowd.awake.count; next++) {
        uint32_t slot = layer->crowd.awake.items[next];
        pfi_thing drawn = sprite_thing(scene, slot, scroll);
        pfi_box box = pfi_box_overlap(drawn.box, frame);
        if (pfi_box_empty(box) || (shielded && pfi_plan_shields(&view->plan, layer, drawn.box)))
            continue;
        if (scene->sprites.all.items[slot].changed_at <= seen)
            break;
        if (sorting)
            set_key(into, count, sprite_key(into, slot));
        area += pfi_piece_cut(&all[count++], &drawn, box, plain, true);
    }
    into->pieces->all.count = count;
    into->pieces->area += area;
    into->pieces->entire_area += area;
    return next;
}

static void add_awake(gatherer *into)
{
    const pfi_crowd *crowd = &into->pass->layer->crowd;
    size_t unchanged = 0;
    for (size_t i = 0; i < crowd->awake.count && make_room(into, crowd->awake.count - i); i++) {
        i = add_entire_sprites(into, i);
        if (i == crowd->awake.count)
            break;
        pfi_thing drawn = sprite_thing(into->scene, crowd->awake.items[i], into->pass->scroll);
        pfi_sort_key key = sprite_key(into, crowd->awake.items[i]);
        if (++unchanged == MANY)
            index_runs(into);
        add_damaged_parts(into, &drawn, into->sorting ? &key : NULL);
    }
}

static void add_resting(void *user, uint32_t slot)
{
    gatherer *into = user;
    pfi_thing drawn = sprite_thing(into->scene, slot, into->pass->scroll);
    pfi_sort_key key = sprite_key(into, slot);
    if (!pfi_plan_shields(&into->view->plan, into->pass->layer, drawn.box))
        add_piece(into, &drawn, &key, into->clip);
}

static void add_tile(void *user, uint32_t index, pf_point foot)
{
    gatherer *into = user;
    const pfi_art *art = &into->scene->art.all.items[index];
    const pf_grid *grid = &into->pass->layer->tiles.grid;
    bool ordered = pfi_grid_ordered(grid);
    bool leftwards = ordered && (grid->order == PF_LEFT_DOWN || grid->order == PF_LEFT_UP);
    pfi_thing drawn = {.box = pfi_box_moved(art->picture.ink,
                                            foot.x + art->from_foot.x - into->pass->scroll.x,
                                            foot.y + art->from_foot.y - into->pass->scroll.y),
                       .picture = &art->picture};
    pfi_sort_key key = {major_key(0, ordered ? foot.y : foot.y - grid->cell_height / 2),
                        (uint32_t)(leftwards ? -foot.x : foot.x) ^ 0x80000000U, 0};
    add_piece(into, &drawn, &key, into->clip);
}

PFI_INLINE pfi_thing call_thing(const gatherer *into, const pfi_entry *entry)
{
    pf_point scroll = into->pass->scroll;
    pfi_thing drawn = {pfi_box_moved(entry->box, -scroll.x, -scroll.y), .color = entry->color};
    if (entry->detail == PFI_NONE) {
        drawn.picture =
            entry->art == PFI_NO_ART ? NULL : &into->scene->art.all.items[entry->art].picture;
        return drawn;
    }
    const pfi_call *call = &into->pass->layer->calls.now.details.items[entry->detail];
    drawn.at = (pf_point){call->at.x - scroll.x, call->at.y - scroll.y};
    drawn.figure = &call->figure;
    return drawn;
}

PFI_INLINE void add_call(gatherer *into, const pfi_entry *entry)
{
    pfi_thing drawn = call_thing(into, entry);
    add_damaged_parts(into, &drawn, NULL);
}

static void add_calls(gatherer *into)
{
    const pfi_entry *entries = into->pass->layer->calls.now.entries.items;
    size_t count = into->pass->layer->calls.now.entries.count;
    const pfi_damage *damage = &into->view->buffers.damage;
    pfi_sieve *sieve = &into->pieces->sieve;
    if (count >= MANY)
        index_runs(into);
    if (count < MANY || damage->whole) {
        for (size_t i = 0; i < count; i++)
            add_call(into, &entries[i]);
        return;
    }
    into->failed |= !sieve->cells.count && !pfi_sieve_make(into->scene->context, sieve, damage);
    for (size_t done = 0; done < count && !into->failed; done += BATCH) {
        const pfi_entry *near[BATCH];
        size_t found =
            pfi_sieve_sift(sieve, entries + done, count - done < BATCH ? count - done : BATCH,
                           into->pass->scroll, near);
        for (size_t i = 0; i < found; i++)
            add_call(into, near[i]);
    }
}

static void sort_gathered(gatherer *into)
{
    pfi_pieces *pieces = into->pieces;
    size_t count = pieces->all.count - into->first;
    into->failed = into->failed || !PFI_RESERVE(into->scene->context, pieces->spare, count);
    if (into->failed || count < 2)
        return;
    pfi_piece *gathered = pieces->all.items + into->first;
    memcpy(pieces->spare.items, gathered, count * sizeof *gathered);
    const pfi_sort_key *keys = pfi_sort_keys(pieces->keys.items, pieces->keys.items + count, count);
    for (size_t i = 0; i < count; i++)
        gathered[i] = pieces->spare.items[keys[i].index];
}

/* The slots of the awake sprites, from back to front; without those that are off the frame, if they
 * need sorting. NULL on failure. */
static const uint32_t *order_awake(gatherer *into, size_t *count)
{
    const pfi_crowd *crowd = &into->pass->layer->crowd;
    pfi_pieces *pieces = into->pieces;
    *count = crowd->awake.count;
    if (!into->sorting)
        return crowd->awake.items;
    if (!PFI_RESERVE(into->scene->context, pieces->order, *count))
        return NULL;
    pfi_box seen =
        pfi_box_moved(into->view->buffers.damage.frame, into->pass->scroll.x, into->pass->scroll.y);
    *count = 0;
    for (size_t i = 0; i < crowd->awake.count; i++) {
        uint32_t slot = crowd->awake.items[i];
        pieces->keys.items[*count] = sprite_key(into, slot);
        pieces->keys.items[*count].index = slot;
        *count += !pfi_box_empty(
            pfi_box_overlap(pfi_sprite_shown_box(&into->scene->sprites.all.items[slot]), seen));
    }
    const pfi_sort_key *keys =
        pfi_sort_keys(pieces->keys.items, pieces->keys.items + *count, *count);
    for (size_t i = 0; i < *count; i++)
        pieces->order.items[i] = keys[i].index;
    return pieces->order.items;
}

/* Returns whether enough was hidden to go on this way. */
static bool add_throng(gatherer *into)
{
    size_t count = 0;
    bool paid = false;
    const uint32_t *order =
        make_room(into, into->pass->layer->crowd.awake.count) ? order_awake(into, &count) : NULL;
    into->failed = !order || !pfi_cull_sprites(into->view, into->pass, order, count, &paid);
    into->pieces->any_throng = true;
    return paid;
}

/* Returns whether they overlap enough to be taken for a throng next time. */
static bool add_sprites_and_tiles(gatherer *into, bool with_tiles)
{
    const pfi_pass *pass = into->pass;
    const pfi_layer *layer = pass->layer;
    const pfi_damage *damage = &into->view->buffers.damage;
    int64_t area = into->pieces->area;
    add_awake(into);
    for (int i = 0; (with_tiles || layer->crowd.resting_count) && i < damage->box_count; i++) {
        into->clip = damage->boxes[i];
        pfi_box searched = pfi_box_moved(into->clip, pass->scroll.x, pass->scroll.y);
        pfi_crowd_visit_resting(&layer->crowd, &into->scene->sprites, searched, add_resting, into);
        if (with_tiles)
            pfi_tile_cache_visit(pass->tiles, &layer->tiles.grid, searched, add_tile, into);
    }
    if (into->sorting)
        sort_gathered(into);
    return into->pieces->area - area > PFI_LEAST_OVERDRAW * pfi_box_area(damage->frame);
}

static void clip_pieces(pfi_pieces *pieces, size_t first, pfi_box window)
{
    size_t kept = first;
    for (size_t i = first; i < pieces->all.count; i++) {
        pfi_piece piece = pieces->all.items[i];
        pfi_box box =
            pfi_box_overlap((pfi_box){piece.left, piece.top, piece.right, piece.bottom}, window);
        if (pfi_box_empty(box))
            continue;
        pfi_piece_place(&piece, box, false);
        pieces->all.items[kept++] = piece;
    }
    pieces->all.count = kept;
}

static bool gather_pass(pf_view *view, const pfi_pass *pass)
{
    const pfi_layer *layer = pass->layer;
    const pfi_damage *damage = &view->buffers.damage;
    bool with_tiles = layer->sort == PF_SORT_Y && pass->tiles->filled_count;
    gatherer into = {.view = view,
                     .scene = view->scene,
                     .pass = pass,
                     .pieces = &view->pieces,
                     .sorting = layer->sort == PF_SORT_Y || layer->crowd.deep_count ||
                                layer->crowd.resting_count,
                     .first = view->pieces.all.count};
    pfi_sight *sight = &view->sights.items[layer->slot];
    bool throng = sight->thronged && damage->whole && !with_tiles && layer->crowd.count &&
                  !layer->crowd.resting_count;
    sight->thronged = throng ? add_throng(&into) : add_sprites_and_tiles(&into, with_tiles);
    into.sorting = false;
    add_calls(&into);
    if (pass->clipped)
        clip_pieces(&view->pieces, into.first, pass->clip);
    return !into.failed;
}

bool pfi_pieces_gather(pf_view *view)
{
    view->pieces.all.count = 0;
    view->pieces.area = view->pieces.entire_area = 0;
    view->pieces.runs_near.count = view->pieces.sieve.cells.count = 0;
    view->pieces.any_throng = view->pieces.any_culled = false;
    view->pieces.veil = NULL;
    for (size_t i = 0; i < view->plan.passes.count; i++) {
        pfi_pass *pass = &view->plan.passes.items[i];
        if (pass->kind == PFI_PASS_PIECES && !gather_pass(view, pass))
            return false;
        pass->pieces_end = view->pieces.all.count;
    }
    if (view->buffers.damage.whole)
        view->pieces.entire_area = view->pieces.area;
    return true;
}

void pfi_pieces_free(pf_context *context, pfi_pieces *pieces)
{
    pfi_free(context, pieces->all.items);
    pfi_free(context, pieces->hidden.memory.items);
    pfi_free(context, pieces->spare.items);
    pfi_free(context, pieces->keys.items);
    pfi_free(context, pieces->runs_near.items);
    pfi_free(context, pieces->order.items);
    pfi_free(context, pieces->sieve.cells.items);
}
