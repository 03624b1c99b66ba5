#include "stage/bodies/index.h"

#include <string.h>

enum {
    SMALLEST_SHIFT = 3,
    FEWEST_BUCKETS = 16, /* enough that the five cells of a search for pairs never share one */
    MOST_DRIFT = 12
};

bool pfi_index_reserve(pf_context *memory, pfi_index *index)
{
    size_t count = (size_t)index->count + 1;
    return PFI_RESERVE(memory, index->entries, count) &&
           PFI_RESERVE(memory, index->starts, 4 * count + (size_t)PFI_LEVELS * FEWEST_BUCKETS + 1);
}

void pfi_index_free(pf_context *memory, pfi_index *index)
{
    pfi_free(memory, index->entries.items);
    pfi_free(memory, index->starts.items);
}

static void list_as_stray(pfi_index *index, pfi_body *body, uint32_t slot)
{
    body->strayed = true;
    if (index->stray_count < PFI_MOST_STRAYS)
        index->strays[index->stray_count++] = slot;
    else
        index->stale = true;
}

void pfi_index_add(pfi_index *index, pfi_body *body, uint32_t slot)
{
    double half = pfi_greater(body->half.x, body->half.y);
    int side = pfi_ceil(2 * half);
    body->level = (uint8_t)(pfi_highest_bit((uint64_t)(side - 1) >> SMALLEST_SHIFT << 1 | 1));
    struct pfi_tally *tally = &index->tallies[body->level];
    tally->largest_half = tally->count++ ? pfi_greater(tally->largest_half, half) : half;
    index->count++;
    list_as_stray(index, body, slot);
}

void pfi_index_remove(pfi_index *index, pfi_body *body, uint32_t slot)
{
    index->count--;
    index->tallies[body->level].count--;
    if (index->stale)
        return;
    if (!body->strayed)
        index->entries.items[body->entry].slot = PFI_NONE;
    for (uint32_t i = 0; i < index->stray_count && body->strayed; i++)
        if (index->strays[i] == slot)
            index->strays[i] = index->strays[--index->stray_count];
}

void pfi_index_moved(pfi_index *index, pfi_body *body, uint32_t slot)
{
    if (index->stale || body->strayed)
        return;
    pfi_entry *entry = &index->entries.items[body->entry];
    pf_vec2 apart = pfi_along(pfi_body_hull(body).center, entry->center, -1);
    double drift = pfi_greater(fabs(apart.x), fabs(apart.y));
    if (drift <= MOST_DRIFT) {
        index->drift = pfi_greater(index->drift, drift);
    } else {
        entry->slot = PFI_NONE;
        list_as_stray(index, body, slot);
    }
}

/* Cells count from far enough up and to the left that no coordinate needs rounding down. */
static inline int cell_of(const pfi_level *level, double coordinate)
{
    return (int)((coordinate + 2.0 * PF_MAX_COORDINATE) * level->per_pixel);
}

static inline uint32_t bucket_of(const pfi_level *level, int column, int row)
{
    return ((uint32_t)row * level->stride + (uint32_t)column) & level->ring;
}

static inline bool belongs(const pfi_index *index, const pfi_body *body)
{
    return body->life == PFI_BODY_ALIVE && pfi_body_solid(body) == index->solids;
}

/* Gives the count of all their buckets. */
static uint32_t lay_out_levels(pfi_index *index)
{
    index->level_count = 0;
    uint32_t entries = 0;
    uint32_t buckets = 0;
    for (int i = 0; i < PFI_LEVELS; i++) {
        pfi_level *level = &index->levels[i];
        *level = (pfi_level){.count = index->tallies[i].count};
        if (!level->count)
            continue;
        uint32_t size = 4U << pfi_highest_bit(level->count);
        size = size < FEWEST_BUCKETS ? FEWEST_BUCKETS : size;
        level->first = entries;
        level->first_start = buckets;
        level->ring = size - 1;
        /* By the golden ratio, so that a crowd of any shape spreads evenly over the ring. */
        level->stride = (uint32_t)(size * 0.381966) | 1;
        level->stride -= size == FEWEST_BUCKETS ? 2 : 0;
        level->largest_half = index->tallies[i].largest_half + PFI_STUCK;
        level->per_pixel = 1 / pfi_greater(2 * (level->largest_half + PFI_STUCK), 1);
        entries += level->count;
        buckets += size;
        index->level_count = i + 1;
    }
    return buckets;
}

void pfi_index_sort(pfi_index *index, pfi_body *bodies, size_t count)
{
    index->stale = false;
    index->drift = 0;
    index->stray_count = 0;
    index->entries.count = index->count;
    uint32_t buckets = lay_out_levels(index);
    if (!buckets)
        return;
    uint32_t *starts = index->starts.items;
    memset(starts, 0, (buckets + 1) * sizeof *starts);
    for (size_t slot = 0; slot < count; slot++) {
        pfi_body *body = &bodies[slot];
        pfi_body_fetch(bodies, count, slot + PFI_BODIES_AHEAD);
        if (!belongs(index, body))
            continue;
        pfi_level *level = &index->levels[body->level];
        level->layers |= body->layers;
        level->heard |= body->listens ? body->mask : 0;
        level->separates |= body->separation > 0;
        pf_vec2 center = pfi_body_hull(body).center;
        body->entry = bucket_of(level, cell_of(level, center.x), cell_of(level, center.y));
        starts[level->first_start + body->entry]++;
    }
    for (uint32_t i = 0, total = 0; i <= buckets; i++)
        starts[i] = total += starts[i];
    for (size_t slot = count; slot-- > 0;) {
        pfi_body *body = &bodies[slot];
        pfi_body_fetch(bodies, count, slot - PFI_BODIES_AHEAD);
        if (!belongs(index, body))
            continue;
        const pfi_level *level = &index->levels[body->level];
        pf_vec2 center = pfi_body_hull(body).center;
        uint32_t bucket = body->entry;
        body->entry = --starts[level->first_start + bucket];
        body->strayed = false;
        index->entries.items[body->entry] = (pfi_entry){.center = center,
                                                        .half = pfi_body_touching_half(body),
                                                        .slot = (uint32_t)slot,
                                                        .layers = body->layers,
                                                        .mask = body->mask,
                                                        .bucket = bucket,
                                                        .row = cell_of(level, center.y),
                                                        .separates = body->separation > 0,
                                                        .round = body->round,
                                                        .listens = body->listens};
    }
}

typedef struct search {
    const pfi_entry *entries;
    pfi_area area;
    pfi_entry_fn *visit;
    void *state;
} search;

/* Other rows share these buckets. A `row` below 0 stands for them all. */
PFI_INLINE void search_run(const search *job, uint32_t first, uint32_t end, int row)
{
    for (const pfi_entry *entry = job->entries + first; entry < job->entries + end; entry++) {
        double gap_x =
            pfi_greater(job->area.left - entry->center.x, entry->center.x - job->area.right) -
            entry->half.x;
        double gap_y =
            pfi_greater(job->area.top - entry->center.y, entry->center.y - job->area.bottom) -
            entry->half.y;
        if (pfi_greater(gap_x, gap_y) <= 0 && (row < 0 || entry->row == row))
            job->visit(job->state, entry);
    }
}

static int cell_in_reach(const pfi_level *level, double coordinate)
{
    return cell_of(level, pfi_clamp(coordinate, -1.5 * PF_MAX_COORDINATE, 1.5 * PF_MAX_COORDINATE));
}

void pfi_level_visit(const pfi_index *index, const pfi_level *level, pfi_area area,
                     pfi_entry_fn *visit, void *state)
{
    const search job = {index->entries.items, area, visit, state};
    pfi_box cells = {cell_in_reach(level, area.left - level->largest_half),
                     cell_in_reach(level, area.top - level->largest_half),
                     cell_in_reach(level, area.right + level->largest_half) + 1,
                     cell_in_reach(level, area.bottom + level->largest_half) + 1};
    if (pfi_box_area(cells) >= level->count) {
        search_run(&job, level->first, level->first + level->count, -1);
        return;
    }
    const uint32_t *starts = index->starts.items + level->first_start;
    for (int row = cells.top; row < cells.bottom; row++) {
        uint32_t first = bucket_of(level, cells.left, row);
        uint32_t end = first + (uint32_t)(cells.right - cells.left);
        if (end > level->ring + 1) {
            search_run(&job, starts[0], starts[end & level->ring], row);
            end = level->ring + 1;
        }
        search_run(&job, starts[first], starts[end], row);
    }
}

typedef struct relay {
    pfi_slot_fn *visit;
    void *state;
} relay;

static void relay_slot(void *state, const pfi_entry *entry)
{
    const relay *to = state;
    if (entry->slot != PFI_NONE)
        to->visit(to->state, entry->slot);
}

void pfi_index_visit(const pfi_index *index, pfi_area area, pfi_slot_fn *visit, void *state)
{
    double drift = index->drift + PFI_SKIN;
    pfi_area wider = {area.left - drift, area.top - drift, area.right + drift, area.bottom + drift};
    relay to = {visit, state};
    for (int i = 0; i < index->level_count; i++)
        if (index->levels[i].count)
            pfi_level_visit(index, &index->levels[i], wider, relay_slot, &to);
    for (uint32_t i = 0; i < index->stray_count; i++)
        visit(state, index->strays[i]);
}
