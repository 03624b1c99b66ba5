#include "render/damage.h"

enum {
    CELL_WIDTH = 1 << PFI_DAMAGE_COLUMN_SHIFT,
    /* Drawing a box costs about as much as this many more pixels would. */
    BOX_COST = 192,
    /* Damage beyond these does not stay in the cache from one layer to the next, or has enough
     * hidden in it to be worth looking for. */
    MOST_AREA_AT_ONCE = 96 << 10,
    LARGEST_BOX_AT_ONCE = 12 << 10
};

static const pfi_damage_cell clean = {{INT16_MAX, INT16_MAX, INT16_MAX, INT16_MAX}};

size_t pfi_damage_capacity(const pfi_damage *damage)
{
    return (size_t)(damage->rows + 1) * (size_t)(damage->columns + 2) + PFI_MOST_LISTED;
}

bool pfi_damage_init(pf_context *context, pfi_damage *damage, int width, int height)
{
    *damage = (pfi_damage){.frame = {0, 0, width, height},
                           .columns = (width + CELL_WIDTH - 1) / CELL_WIDTH,
                           .rows = (height + PFI_BAND_HEIGHT - 1) / PFI_BAND_HEIGHT,
                           .whole = true};
    damage->words = (damage->columns + 63) / 64;
    size_t rows = (size_t)damage->rows;
    size_t places = rows * (size_t)damage->words * 64;
    size_t capacity = pfi_damage_capacity(damage);
    /* A few cells say little about how much of a small frame is damaged. */
    damage->most_dirty = pfi_max(damage->rows * damage->columns * 15 / 16, 64);
    damage->dirty = pfi_alloc(context, places / 64, sizeof *damage->dirty);
    damage->cells = damage->dirty ? pfi_alloc(context, places, sizeof clean) : NULL;
    damage->runs = damage->cells ? pfi_alloc(context, 2 * capacity, sizeof(pfi_box)) : NULL;
    damage->box_of_run = damage->runs ? pfi_alloc(context, capacity + rows + 2, sizeof(int)) : NULL;
    if (!damage->box_of_run) {
        pfi_damage_free(context, damage);
        return false;
    }
    damage->boxes = damage->runs + capacity;
    damage->band_starts = damage->box_of_run + capacity;
    for (size_t i = 0; i < places; i++)
        damage->cells[i] = clean;
    return true;
}

void pfi_damage_free(pf_context *context, pfi_damage *damage)
{
    pfi_free(context, damage->dirty);
    pfi_free(context, damage->cells);
    pfi_free(context, damage->runs);
    pfi_free(context, damage->box_of_run);
    *damage = (pfi_damage){0};
}

/* The cell keeps the whole box, and is clipped when it is read. */
PFI_INLINE void mark_cell(pfi_damage *damage, int column, int row, pfi_damage_cell box)
{
    size_t place = (size_t)row * (size_t)damage->words * 64 + (size_t)column;
    damage->dirty_count += !(damage->dirty[place / 64] >> place % 64 & 1);
    damage->dirty[place / 64] |= (uint64_t)1 << place % 64;
    pfi_damage_cell cell = damage->cells[place];
    for (int i = 0; i < 4; i++)
        cell.edges[i] = (int16_t)(box.edges[i] < cell.edges[i] ? box.edges[i] : cell.edges[i]);
    damage->cells[place] = cell;
}

static void mark_cells(pfi_damage *damage, pfi_box box)
{
    pfi_damage_cell edges = {
        {(int16_t)box.left, (int16_t)box.top, (int16_t)-box.right, (int16_t)-box.bottom}};
    for (int row = box.top >> PFI_BAND_SHIFT; row <= (box.bottom - 1) >> PFI_BAND_SHIFT; row++)
        for (int column = box.left >> PFI_DAMAGE_COLUMN_SHIFT;
             column <= (box.right - 1) >> PFI_DAMAGE_COLUMN_SHIFT; column++)
            mark_cell(damage, column, row, edges);
    if (damage->dirty_count > damage->most_dirty)
        damage->whole = damage->swamped = true;
}

static void move_list_to_cells(pfi_damage *damage)
{
    while (damage->listed_count)
        mark_cells(damage, damage->listed[--damage->listed_count]);
}

static int area_of(pfi_box box)
{
    return (box.right - box.left) * (box.bottom - box.top);
}

static uint64_t pack(int a, int b, int c, int d)
{
    return (uint64_t)a | (uint64_t)b << 16 | (uint64_t)c << 32 | (uint64_t)d << 48;
}

/* The place in the list of a box that overlaps this one, or the list's end. One subtraction
 * compares all four edges: a lane keeps its top bit if that edge allows an overlap. */
PFI_INLINE int find_overlap(const pfi_damage *damage, pfi_box box)
{
    const uint64_t tops = 0x8000800080008000U;
    uint64_t limits = tops | pack(box.right - 1, box.bottom - 1, INT16_MAX - box.left - 1,
                                  INT16_MAX - box.top - 1);
    int place = 0;
    while (place < damage->listed_count && ((limits - damage->listed_edges[place]) & tops) != tops)
        place++;
    return place;
}

void pfi_damage_mark(pfi_damage *damage, pfi_box box)
{
    box = pfi_box_overlap(box, damage->frame);
    if (damage->whole || pfi_box_empty(box))
        return;
    damage->mark_count++;
    while (!damage->skips_list && !damage->dirty_count && damage->listed_count < PFI_MOST_LISTED) {
        int place = find_overlap(damage, box);
        if (place == damage->listed_count) {
            damage->listed[damage->listed_count++] = box;
            damage->listed_edges[place] =
                pack(box.left, box.top, INT16_MAX - box.right, INT16_MAX - box.bottom);
            return;
        }
        pfi_box both = pfi_box_around(box, damage->listed[place]);
        if (area_of(both) > area_of(box) + area_of(damage->listed[place]) + 2 * BOX_COST)
            break;
        box = both;
        damage->listed[place] = damage->listed[--damage->listed_count];
        damage->listed_edges[place] = damage->listed_edges[damage->listed_count];
    }
    move_list_to_cells(damage);
    mark_cells(damage, box);
}

/* Builds the lists, one band at a time from left to right. */
typedef struct collector {
    pfi_damage *damage;
    int run_count;
    int above, above_end; /* the runs of the last band that are yet to be passed */
} collector;

PFI_INLINE void add_run(collector *into, pfi_box run)
{
    if (pfi_box_empty(run))
        return;
    pfi_damage *damage = into->damage;
    while (into->above < into->above_end && damage->runs[into->above].left < run.left)
        into->above++;
    const pfi_box *above = &damage->runs[into->above];
    int box = damage->box_count;
    if (into->above < into->above_end && above->left == run.left && above->right == run.right &&
        above->bottom == run.top) {
        box = damage->box_of_run[into->above];
        damage->boxes[box].bottom = run.bottom;
    } else {
        damage->boxes[damage->box_count++] = run;
    }
    damage->box_of_run[into->run_count] = box;
    damage->runs[into->run_count++] = run;
}

/* Whether one box around a run and the next cell's box costs less than the two. */
static bool worth_joining(pfi_box run, pfi_box next)
{
    int waste = area_of(pfi_box_around(run, next)) - area_of(run) - area_of(next);
    return run.right == next.left && waste <= BOX_COST;
}

/* Reads and cleans a row of cells. Of the moved boxes, only what lies in `kept` counts. */
static void collect_row(collector *into, int row, pf_point slide, pfi_box kept)
{
    pfi_damage *damage = into->damage;
    pfi_box run = {0};
    for (int word = 0; word < damage->words; word++) {
        uint64_t *dirty = &damage->dirty[row * damage->words + word];
        for (uint64_t bits = *dirty; bits; bits &= bits - 1) {
            int column = word * 64 + pfi_lowest_bit(bits);
            pfi_damage_cell *cell = &damage->cells[row * damage->words * 64 + column];
            pfi_box box = pfi_box_overlap(
                (pfi_box){cell->edges[0], cell->edges[1], -cell->edges[2], -cell->edges[3]},
                (pfi_box){column * CELL_WIDTH, row * PFI_BAND_HEIGHT, (column + 1) * CELL_WIDTH,
                          (row + 1) * PFI_BAND_HEIGHT});
            *cell = clean;
            if (run.right && worth_joining(run, box)) {
                run = pfi_box_around(run, box);
            } else {
                add_run(into, pfi_box_overlap(pfi_box_moved(run, slide.x, slide.y), kept));
                run = box;
            }
        }
        *dirty = 0;
    }
    add_run(into, pfi_box_overlap(pfi_box_moved(run, slide.x, slide.y), kept));
}

/* With nothing `kept`, the strips are the whole frame. */
static void collect(pfi_damage *damage, pf_point slide, pfi_box kept)
{
    collector into = {.damage = damage};
    pfi_box frame = damage->frame;
    /* The bands move with the slide, so that they still line up with the rows of cells. */
    int first_row = -slide.y >> PFI_BAND_SHIFT;
    damage->first_band_top = first_row * PFI_BAND_HEIGHT + slide.y;
    damage->band_shift = PFI_BAND_SHIFT;
    damage->band_count = pfi_damage_band_at(damage, frame.bottom - 1) + 1;
    damage->box_count = 0;

    for (int band = 0; band < damage->band_count; band++) {
        int top = damage->first_band_top + band * PFI_BAND_HEIGHT;
        pfi_box whole =
            pfi_box_overlap(frame, (pfi_box){0, top, frame.right, top + PFI_BAND_HEIGHT});
        pfi_box inner = pfi_box_overlap(whole, kept);
        into.above = band ? damage->band_starts[band - 1] : 0;
        damage->band_starts[band] = into.above_end = into.run_count;
        if (pfi_box_empty(inner)) {
            add_run(&into, whole);
            continue;
        }
        add_run(&into, (pfi_box){0, whole.top, frame.right, inner.top});
        add_run(&into, (pfi_box){0, inner.top, inner.left, inner.bottom});
        collect_row(&into, first_row + band, slide, inner);
        add_run(&into, (pfi_box){inner.right, inner.top, frame.right, inner.bottom});
        add_run(&into, (pfi_box){0, inner.bottom, frame.right, whole.bottom});
    }
    damage->band_starts[damage->band_count] = into.run_count;
}

static void clean_cells(pfi_damage *damage)
{
    for (int word = 0; word < damage->rows * damage->words; word++) {
        for (uint64_t bits = damage->dirty[word]; bits; bits &= bits - 1)
            damage->cells[word * 64 + pfi_lowest_bit(bits)] = clean;
        damage->dirty[word] = 0;
    }
}

static void measure(pfi_damage *damage)
{
    damage->area = 0;
    damage->in_bands = false;
    for (int i = 0; i < damage->box_count; i++) {
        damage->area += area_of(damage->boxes[i]);
        damage->in_bands |= area_of(damage->boxes[i]) > LARGEST_BOX_AT_ONCE;
    }
    damage->in_bands |= damage->area > MOST_AREA_AT_ONCE;
}

/* Hands out the list as it is, as the runs of one band, unless it is too much for that. */
static bool finish_list(pfi_damage *damage)
{
    for (int i = 0; i < damage->listed_count; i++)
        damage->boxes[i] = damage->runs[i] = damage->listed[i];
    damage->box_count = damage->band_starts[1] = damage->listed_count;
    damage->band_starts[0] = damage->first_band_top = 0;
    damage->band_count = 1;
    damage->band_shift = 16;
    measure(damage);
    return !damage->in_bands;
}

static void finish_cells(pfi_damage *damage, pf_point slide)
{
    pfi_box frame = damage->frame;
    move_list_to_cells(damage);
    if (!damage->whole) {
        collect(damage, slide, pfi_box_overlap(frame, pfi_box_moved(frame, slide.x, slide.y)));
        measure(damage);
        damage->whole = damage->swamped =
            damage->area + (int64_t)pfi_max(damage->box_count - 16, 0) * BOX_COST >= area_of(frame);
    }
    if (damage->whole) {
        collect(damage, (pf_point){0, 0}, (pfi_box){0});
        measure(damage);
    }
    if (damage->whole || slide.y) /* some rows were not read */
        clean_cells(damage);
}

void pfi_damage_finish(pfi_damage *damage, pf_point slide)
{
    if (damage->whole || damage->dirty_count || slide.x || slide.y || !finish_list(damage))
        finish_cells(damage, slide);
    damage->skips_list = slide.x || slide.y || damage->mark_count > 2 * PFI_MOST_LISTED;
    damage->dirty_count = damage->listed_count = damage->mark_count = 0;
}
