#include "render/crowd.h"

#include <string.h>

enum {
    /* So few sprites are quicker to scan than to look up. */
    FEW = 64,
    SMALLEST_CELL_SHIFT = 6
};

/* A sprite rests in the cell that has its top-left corner, among the cells no smaller than it. */
typedef struct cell {
    int shift, x, y;
} cell;

static cell cell_of(const pfi_sprite *sprite)
{
    pfi_box box = pfi_sprite_shown_box(sprite);
    int size =
        pfi_max(pfi_max(box.right - box.left, box.bottom - box.top), 1 << SMALLEST_CELL_SHIFT);
    int shift = pfi_highest_bit((uint64_t)size - 1) + 1;
    return (cell){shift, box.left >> shift, box.top >> shift};
}

static uint32_t *bucket_of(const pfi_crowd *crowd, cell place)
{
    uint64_t hash = pfi_hash_number(pfi_pair_key(place.x, place.y)) + (uint64_t)place.shift;
    return &crowd->buckets[hash & (crowd->bucket_count - 1)];
}

static void link_resting(pfi_crowd *crowd, pfi_sprites *sprites, uint32_t slot)
{
    cell place = cell_of(&sprites->all.items[slot]);
    uint32_t *head = bucket_of(crowd, place);
    sprites->details.items[slot].previous = PFI_NONE;
    sprites->details.items[slot].next = *head;
    if (*head != PFI_NONE)
        sprites->details.items[*head].previous = slot;
    *head = slot;
    crowd->levels |= 1U << place.shift;
}

static bool grow_buckets(pf_context *context, pfi_crowd *crowd, pfi_sprites *sprites)
{
    size_t count = crowd->bucket_count ? 2 * crowd->bucket_count : 2 * FEW;
    uint32_t *buckets = pfi_resize(context, NULL, count, sizeof *buckets);
    if (!buckets)
        return false;
    pfi_crowd old = *crowd;
    crowd->buckets = memset(buckets, 0xff, count * sizeof *buckets);
    crowd->bucket_count = count;
    for (size_t i = 0; i < old.bucket_count; i++)
        for (uint32_t slot = old.buckets[i], next; slot != PFI_NONE; slot = next) {
            next = sprites->details.items[slot].next;
            link_resting(crowd, sprites, slot);
        }
    pfi_free(context, old.buckets);
    return true;
}

bool pfi_crowd_reserve(pf_context *context, pfi_crowd *crowd, pfi_sprites *sprites)
{
    /* Twice the room, so that closing the gaps is rare however the sprites come and go. */
    return PFI_RESERVE(context, crowd->awake, 2 * (crowd->count + 1)) &&
           (crowd->count < FEW || crowd->count < crowd->bucket_count ||
            grow_buckets(context, crowd, sprites));
}

static void close_gaps(pfi_crowd *crowd, pfi_sprites *sprites)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < crowd->awake.count; i++) {
        uint32_t slot = crowd->awake.items[i];
        if (slot == PFI_NONE)
            continue;
        if (kept != i) {
            sprites->details.items[slot].place = kept;
            crowd->awake.items[kept] = slot;
        }
        kept++;
    }
    crowd->awake.count = kept;
    crowd->has_gaps = false;
}

static void append_awake(pfi_crowd *crowd, pfi_sprites *sprites, uint32_t slot)
{
    if (crowd->awake.count == crowd->awake.capacity)
        close_gaps(crowd, sprites);
    pfi_sprite_detail *detail = &sprites->details.items[slot];
    uint32_t last = crowd->awake.count ? crowd->awake.items[crowd->awake.count - 1] : slot;
    crowd->shuffled |= last == PFI_NONE || sprites->details.items[last].birth > detail->birth;
    detail->place = (uint32_t)crowd->awake.count;
    crowd->awake.items[crowd->awake.count++] = slot;
    sprites->all.items[slot].resting = false;
}

static void take_out(pfi_crowd *crowd, pfi_sprites *sprites, uint32_t slot)
{
    pfi_sprite_detail *details = sprites->details.items;
    const pfi_sprite_detail *detail = &details[slot];
    if (!sprites->all.items[slot].resting) {
        crowd->awake.items[detail->place] = PFI_NONE;
        crowd->has_gaps = true;
        return;
    }
    if (detail->previous == PFI_NONE)
        *bucket_of(crowd, cell_of(&sprites->all.items[slot])) = detail->next;
    else
        details[detail->previous].next = detail->next;
    if (detail->next != PFI_NONE)
        details[detail->next].previous = detail->previous;
    if (!--crowd->resting_count)
        crowd->levels = 0;
}

void pfi_crowd_add(pfi_crowd *crowd, pfi_sprites *sprites, uint32_t slot)
{
    crowd->count++;
    crowd->deep_count += sprites->details.items[slot].depth != 0;
    append_awake(crowd, sprites, slot);
}

void pfi_crowd_remove(pfi_crowd *crowd, pfi_sprites *sprites, uint32_t slot)
{
    crowd->count--;
    crowd->deep_count -= sprites->details.items[slot].depth != 0;
    take_out(crowd, sprites, slot);
}

void pfi_crowd_wake(pfi_crowd *crowd, pfi_sprites *sprites, uint32_t slot)
{
    take_out(crowd, sprites, slot);
    append_awake(crowd, sprites, slot);
}

void pfi_crowd_rest(pfi_crowd *crowd, pfi_sprites *sprites, uint32_t slot)
{
    take_out(crowd, sprites, slot);
    sprites->all.items[slot].resting = true;
    crowd->resting_count++;
    link_resting(crowd, sprites, slot);
}

/* A merge sort by birth, which is linear for a list that only has newcomers at its end. `spare`
 * has room for `count`. */
static void sort_by_birth(uint32_t *slots, uint32_t *spare, size_t count,
                          const pfi_sprite_detail *details)
{
    for (size_t width = 1; width < count; width *= 2)
        for (size_t start = 0; start + width < count; start += 2 * width) {
            uint32_t *to = slots + start;
            const uint32_t *second = to + width;
            if (details[second[-1]].birth < details[*second].birth)
                continue;
            const uint32_t *end = count - start < 2 * width ? slots + count : second + width;
            memcpy(spare, to, width * sizeof *to);
            for (const uint32_t *first = spare; first < spare + width;)
                *to++ = second < end && details[*second].birth < details[*first].birth ? *second++
                                                                                       : *first++;
        }
}

void pfi_crowd_tidy(pfi_crowd *crowd, pfi_sprites *sprites)
{
    if (crowd->has_gaps)
        close_gaps(crowd, sprites);
    if (!crowd->shuffled)
        return;
    uint32_t *slots = crowd->awake.items;
    sort_by_birth(slots, slots + crowd->awake.count, crowd->awake.count, sprites->details.items);
    for (uint32_t i = 0; i < crowd->awake.count; i++)
        sprites->details.items[slots[i]].place = i;
    crowd->shuffled = false;
}

static bool shown_in(const pfi_sprite *sprite, pfi_box box)
{
    return sprite->shown && !pfi_box_empty(pfi_box_overlap(pfi_sprite_shown_box(sprite), box));
}

void pfi_crowd_visit_resting(const pfi_crowd *crowd, const pfi_sprites *sprites, pfi_box box,
                             pfi_sprite_visit_fn *visit, void *user)
{
    for (uint32_t levels = crowd->levels; levels; levels &= levels - 1) {
        int shift = pfi_lowest_bit(levels);
        for (int y = (box.top >> shift) - 1; y <= (box.bottom - 1) >> shift; y++)
            for (int x = (box.left >> shift) - 1; x <= (box.right - 1) >> shift; x++)
                for (uint32_t slot = *bucket_of(crowd, (cell){shift, x, y}); slot != PFI_NONE;
                     slot = sprites->details.items[slot].next) {
                    const pfi_sprite *sprite = &sprites->all.items[slot];
                    if (!shown_in(sprite, box))
                        continue;
                    cell home = cell_of(sprite); /* cells share buckets */
                    if (home.shift == shift && home.x == x && home.y == y)
                        visit(user, slot);
                }
    }
}

void pfi_crowd_visit(const pfi_crowd *crowd, const pfi_sprites *sprites, pfi_box box,
                     pfi_sprite_visit_fn *visit, void *user)
{
    for (size_t i = 0; i < crowd->awake.count; i++) {
        uint32_t slot = crowd->awake.items[i];
        if (slot != PFI_NONE && shown_in(&sprites->all.items[slot], box))
            visit(user, slot);
    }
    pfi_crowd_visit_resting(crowd, sprites, box, visit, user);
}

void pfi_crowd_free(pf_context *context, pfi_crowd *crowd, pfi_sprites *sprites)
{
    for (size_t i = 0; i < crowd->awake.count; i++)
        if (crowd->awake.items[i] != PFI_NONE)
            pfi_sprites_discard(sprites, crowd->awake.items[i]);
    for (size_t i = 0; i < crowd->bucket_count; i++)
        for (uint32_t slot = crowd->buckets[i], next; slot != PFI_NONE; slot = next) {
            next = sprites->details.items[slot].next;
            pfi_sprites_discard(sprites, slot);
        }
    pfi_free(context, crowd->awake.items);
    pfi_free(context, crowd->buckets);
}
