#include "render/tile_pass.h"

/* A regular layer as it lies on the canvas. Cells are counted from the cache's first. */
typedef struct lattice {
    pfi_box pixels; /* of all the cache's cells */
    pf_point size;
    uint64_t per_width, per_height; /* from pfi_reciprocal */
} lattice;

PFI_INLINE lattice lattice_of(const pfi_pass *pass, pf_point scroll)
{
    pfi_box cells = pass->tiles->cells;
    pf_point size = {pass->layer->tiles.grid.cell_width, pass->layer->tiles.grid.cell_height};
    pfi_box pixels = {cells.left * size.x, cells.top * size.y, cells.right * size.x,
                      cells.bottom * size.y};
    return (lattice){pfi_box_moved(pixels, -scroll.x, -scroll.y), size, pass->tiles->per_width,
                     pass->tiles->per_height};
}

/* The cells that a box touches; empty if none. */
PFI_INLINE pfi_box cells_under(const lattice *grid, pfi_box box)
{
    box = pfi_box_moved(pfi_box_overlap(box, grid->pixels), -grid->pixels.left, -grid->pixels.top);
    if (pfi_box_empty(box))
        return (pfi_box){0};
    return (pfi_box){pfi_divide(box.left, grid->per_width), pfi_divide(box.top, grid->per_height),
                     pfi_divide(box.right - 1, grid->per_width) + 1,
                     pfi_divide(box.bottom - 1, grid->per_height) + 1};
}

/* The bits of up to 64 cells of a row, from `column` to before `end`. */
PFI_INLINE uint64_t bits_of(const pfi_tile_cache *cache, const uint64_t *plane, int row, int column,
                            int end)
{
    const uint64_t *words = plane + (ptrdiff_t)row * cache->words + (column >> 6);
    uint64_t bits = words[0] >> (column & 63) | words[1] << 1 << (~column & 63);
    return end - column < 64 ? bits & (((uint64_t)1 << (end - column)) - 1) : bits;
}

/* Takes the lowest run of ones out of `bits`, and returns its length. */
PFI_INLINE int take_run(uint64_t *bits, int *first)
{
    *first = pfi_lowest_bit(*bits);
    uint64_t carried = *bits + ((uint64_t)1 << *first);
    *bits &= carried;
    return (carried ? pfi_lowest_bit(carried) : 64) - *first;
}

/* Whole rows of pixels in order are much quicker to write than one tile after another. `box` is
 * the rows to draw, and starts at the first of `arts`, `skipped_rows` into the tiles. */
static void copy_solid_runs(const pfi_canvas *canvas, pfi_box box, const uint32_t *arts,
                            uint64_t solid, int width, int skipped_rows, const pfi_art *all)
{
    while (solid) {
        const pf_pixel *tiles[64];
        int first;
        int count = take_run(&solid, &first);
        for (int i = 0; i < count; i++)
            tiles[i] = all[arts[first + i]].picture.pixels + skipped_rows * width;
        canvas->kernels->copy_tiles(pfi_canvas_at(canvas, box.left + first * width, box.top),
                                    canvas->pitch, tiles, count, width, box.bottom - box.top);
    }
}

PFI_INLINE void draw_cell(const pfi_canvas *canvas, pfi_box box, const pfi_pass *pass,
                          const lattice *grid, int column, int row, const pfi_art *all)
{
    const pfi_art *art =
        &all[pass->tiles->arts.items[(ptrdiff_t)row * pass->tiles->columns + column]];
    pfi_paint_picture(canvas, box, &art->picture,
                      grid->pixels.left + column * grid->size.x + art->from_foot.x,
                      grid->pixels.top + (row + 1) * grid->size.y + art->from_foot.y, &pass->paint);
}

/* A few cells, as one word of bits. Most such boxes have few tiles or none. */
PFI_INLINE void draw_patch(const pfi_canvas *canvas, pfi_box box, const pfi_pass *pass,
                           const lattice *grid, pfi_box cells, const pfi_art *all)
{
    const pfi_tile_cache *cache = pass->tiles;
    uint64_t filled = 0;
    for (int row = cells.bottom - 1; row >= cells.top; row--)
        filled = filled << 8 | bits_of(cache, cache->filled, row, cells.left, cells.right);
    for (; filled; filled &= filled - 1) {
        int bit = pfi_lowest_bit(filled);
        draw_cell(canvas, box, pass, grid, cells.left + bit % 8, cells.top + bit / 8, all);
    }
}

static void draw_rows(const pfi_canvas *canvas, pfi_box box, const pfi_pass *pass,
                      const lattice *grid, pfi_box cells, const pfi_art *all)
{
    const pfi_tile_cache *cache = pass->tiles;
    int whole_end = cells.right - (grid->pixels.left + cells.right * grid->size.x > box.right);
    for (int row = cells.top; row < cells.bottom; row++)
        for (int column = cells.left; column < cells.right; column += 64) {
            uint64_t rest = bits_of(cache, cache->filled, row, column, cells.right);
            if (rest && pass->paint.plain) {
                int left = grid->pixels.left + column * grid->size.x;
                int top = grid->pixels.top + row * grid->size.y;
                uint64_t solid = bits_of(cache, cache->solid, row, column, whole_end) &
                                 (left < box.left ? ~(uint64_t)1 : ~(uint64_t)0);
                pfi_box rows = {left, pfi_max(top, box.top), 0,
                                pfi_min(top + grid->size.y, box.bottom)};
                copy_solid_runs(canvas, rows,
                                cache->arts.items + (ptrdiff_t)row * cache->columns + column, solid,
                                grid->size.x, rows.top - top, all);
                rest &= ~solid;
            }
            for (; rest; rest &= rest - 1)
                draw_cell(canvas, box, pass, grid, column + pfi_lowest_bit(rest), row, all);
        }
}

static void draw_regular(const pfi_canvas *canvas, const pfi_box *boxes, int count,
                         const pfi_pass *pass, pf_point scroll, const pfi_art *all)
{
    lattice grid = lattice_of(pass, scroll);
    for (int i = 0; i < count; i++) {
        pfi_box cells = cells_under(&grid, boxes[i]);
        if (cells.right - cells.left <= 3 && cells.bottom - cells.top <= 8)
            draw_patch(canvas, boxes[i], pass, &grid, cells, all);
        else
            draw_rows(canvas, boxes[i], pass, &grid, cells, all);
    }
}

typedef struct drawing {
    const pfi_canvas *canvas;
    const pfi_paint *paint;
    const pfi_art *all;
    pfi_box box;
    pf_point scroll;
} drawing;

static void draw_tile(void *user, uint32_t index, pf_point foot)
{
    const drawing *with = user;
    const pfi_art *art = &with->all[index];
    pfi_paint_picture(with->canvas, with->box, &art->picture,
                      foot.x + art->from_foot.x - with->scroll.x,
                      foot.y + art->from_foot.y - with->scroll.y, with->paint);
}

void pfi_tile_pass_draw(const pfi_canvas *canvas, const pfi_box *boxes, int count,
                        const pfi_pass *pass, pf_point scroll, const pfi_art_store *store)
{
    if (pass->tiles->regular) {
        draw_regular(canvas, boxes, count, pass, scroll, store->all.items);
        return;
    }
    for (int i = 0; i < count; i++) {
        drawing with = {canvas, &pass->paint, store->all.items, boxes[i], scroll};
        pfi_tile_cache_visit(pass->tiles, &pass->layer->tiles.grid,
                             pfi_box_moved(boxes[i], scroll.x, scroll.y), draw_tile, &with);
    }
}

pfi_box *pfi_tile_pass_gaps(const pfi_pass *pass, pfi_box box, pfi_box *gaps)
{
    const pfi_tile_cache *cache = pass->tiles;
    lattice grid = lattice_of(pass, pass->scroll);
    pfi_box cells = cells_under(&grid, box);
    bool spans_box = grid.pixels.top + cells.top * grid.size.y <= box.top &&
                     grid.pixels.top + cells.bottom * grid.size.y >= box.bottom;
    int seen_from = box.left;
    for (int column = cells.left; spans_box && column < cells.right; column += 64) {
        uint64_t solid = ~(uint64_t)0;
        for (int row = cells.top; row < cells.bottom; row++)
            solid &= bits_of(cache, cache->solid, row, column, cells.right);
        while (solid) {
            int first;
            int count = take_run(&solid, &first);
            int left = grid.pixels.left + (column + first) * grid.size.x;
            int right = left + count * grid.size.x;
            if (left > seen_from && right < box.right && right - left < PFI_LEAST_HIDDEN_WIDTH)
                continue;
            if (left > seen_from)
                *gaps++ = (pfi_box){seen_from, box.top, left, box.bottom};
            seen_from = right;
        }
    }
    if (seen_from < box.right)
        *gaps++ = (pfi_box){seen_from, box.top, box.right, box.bottom};
    return gaps;
}

bool pfi_tile_pass_covers(const pfi_pass *pass, pfi_box box)
{
    lattice grid = lattice_of(pass, pass->scroll);
    pfi_box cells = cells_under(&grid, box);
    bool covers = pfi_box_holds(grid.pixels, box);
    for (int row = cells.top; covers && row < cells.bottom; row++)
        for (int column = cells.left; column < cells.right; column += 64) {
            uint64_t all = UINT64_MAX >> (64 - pfi_min(cells.right - column, 64));
            covers &= bits_of(pass->tiles, pass->tiles->solid, row, column, cells.right) == all;
        }
    return covers;
}
