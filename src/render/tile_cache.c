#include "render/tile_cache.h"

#include "base/compiler.h"
#include "content/grid.h"

#include <string.h>

enum {
    /* How far the camera can go, in pixels, before the cache is filled again. */
    LEEWAY = 96,
    MOST_CELLS = 1 << 26,
    KNOWN_CODES = 512
};

static pfi_box feet_touching(pfi_box pixels, pfi_box reach)
{
    return (pfi_box){pixels.left - reach.right + 1, pixels.top - reach.bottom + 1,
                     pixels.right - reach.left, pixels.bottom - reach.top};
}

static void set_bit(uint64_t *bits, size_t place, bool value)
{
    bits[place / 64] = (bits[place / 64] & ~((uint64_t)1 << place % 64)) | (uint64_t)value
                                                                               << place % 64;
}

/* What a code puts in a cell. */
typedef struct known_code {
    uint32_t code, art;
    bool solid;
} known_code;

/* Adds art to what the cache knows of all its cells. */
static known_code admit(pfi_tile_cache *cache, const pf_grid *grid, const pfi_art_store *store,
                        uint32_t art)
{
    const pfi_art *shown = &store->all.items[art];
    pfi_box box = pfi_art_box_at(shown, (pf_point){0, 0});
    if (pfi_box_empty(box))
        return (known_code){.art = PFI_NO_ART};
    pfi_box cell = {0, -grid->cell_height, grid->cell_width, 0};
    bool solid = shown->solid && pfi_box_holds(box, cell);
    cache->reach = pfi_box_union(cache->reach, box);
    cache->regular &= pfi_box_holds(cell, box);
    cache->any_solid |= solid;
    cache->any_changing |= shown->frame_count || shown->picture.lookups;
    return (known_code){.art = art, .solid = solid};
}

static size_t bit_place(const pfi_tile_cache *cache, int column, int row)
{
    return (size_t)(row - cache->cells.top) * (size_t)cache->words * 64 +
           (size_t)(column - cache->cells.left);
}

void pfi_tile_cache_set(pfi_tile_cache *cache, const pf_grid *grid, const pfi_art_store *store,
                        int column, int row, uint32_t art)
{
    known_code admitted = admit(cache, grid, store, art);
    uint32_t *held = pfi_tile_cache_cell(cache, column, row);
    cache->filled_count += (size_t)(admitted.art != PFI_NO_ART) - (*held != PFI_NO_ART);
    *held = admitted.art;
    cache->slabs_known = false;
    set_bit(cache->filled, bit_place(cache, column, row), admitted.art != PFI_NO_ART);
    set_bit(cache->solid, bit_place(cache, column, row), admitted.solid);
}

/* Sets the bits of up to 64 cells that were all clear. */
static void add_bits(uint64_t *bits, size_t place, uint64_t added)
{
    bits[place / 64] |= added << place % 64;
    bits[place / 64 + 1] |= added >> 1 >> (63 - place % 64);
}

/* Fills at most a chunk's row of empty cells. `known` saves looking most codes up again. */
static bool fill_run(pfi_tile_cache *cache, pfi_tiles *tiles, pfi_art_store *store, pf_point first,
                     const uint32_t *codes, int count, known_code known[KNOWN_CODES])
{
    uint32_t *arts = pfi_tile_cache_cell(cache, first.x, first.y);
    uint64_t filled = 0;
    uint64_t solid = 0;
    size_t filled_count = 0;
    for (int i = count - 1; i >= 0; i--) {
        uint32_t code = codes[i];
        known_code *entry = &known[(code >> PFI_FLIP_BITS ^ code << 5) % KNOWN_CODES];
        if (entry->code != code) {
            uint32_t art = pfi_tiles_art(tiles, store, code);
            if (art == PFI_NONE)
                return false;
            *entry = admit(cache, &tiles->grid, store, art);
            entry->code = code;
        }
        arts[i] = entry->art;
        filled_count += entry->art != PFI_NO_ART;
        filled = filled * 2 + (entry->art != PFI_NO_ART);
        solid = solid * 2 + entry->solid;
    }
    cache->filled_count += filled_count;
    add_bits(cache->filled, bit_place(cache, first.x, first.y), filled);
    add_bits(cache->solid, bit_place(cache, first.x, first.y), solid);
    return true;
}

static bool fill_row(pfi_tile_cache *cache, pfi_tiles *tiles, pfi_art_store *store, int row,
                     known_code known[KNOWN_CODES])
{
    for (int column = cache->cells.left, count; column < cache->cells.right; column += count) {
        pf_point from = pfi_tiles_original(tiles, column, row);
        int within = from.x & (PFI_CHUNK_SIDE - 1);
        count = pfi_min(cache->cells.right - column, PFI_CHUNK_SIDE - within);
        if (tiles->period.x)
            count = pfi_min(count, tiles->period.x - from.x);
        const pfi_chunk *chunk =
            pfi_cells_chunk(&tiles->cells, from.x >> PFI_CHUNK_SHIFT, from.y >> PFI_CHUNK_SHIFT);
        if (chunk && !fill_run(cache, tiles, store, (pf_point){column, row},
                               &chunk->codes[from.y & (PFI_CHUNK_SIDE - 1)][within], count, known))
            return false;
    }
    return true;
}

static void empty(pfi_tile_cache *cache)
{
    *cache = (pfi_tile_cache){.arts = cache->arts, .bits = cache->bits};
    cache->arts.count = 0;
}

static bool fill(pfi_tile_cache *cache, pfi_tiles *tiles, pfi_art_store *store, pfi_box cells)
{
    int64_t count = pfi_box_area(cells);
    if (count > MOST_CELLS)
        return pfi_fail(store->context, PF_ERROR_LIMIT,
                        "a layer has %lld cells near one view, past the limit of %d",
                        (long long)count, MOST_CELLS);
    cache->cells = cells;
    cache->columns = cells.right - cells.left;
    cache->words = cache->columns / 64 + 2; /* 64 bits can be read from any column */
    size_t plane = (size_t)cache->words * (size_t)(cells.bottom - cells.top);
    if (!PFI_RESERVE(store->context, cache->arts, (size_t)count) ||
        !PFI_RESERVE(store->context, cache->bits, 2 * plane))
        return false;
    cache->arts.count = (size_t)count;
    memset(cache->arts.items, 0, (size_t)count * sizeof(uint32_t));
    cache->filled = memset(cache->bits.items, 0, 2 * plane * sizeof(uint64_t));
    cache->solid = cache->filled + plane;
    const pf_grid *grid = &tiles->grid;
    cache->per_width = pfi_reciprocal(grid->cell_width);
    cache->per_height = pfi_reciprocal(grid->cell_height);
    int64_t side = pfi_max(grid->cell_width, grid->cell_height);
    cache->regular = grid->orientation == PF_ORTHOGONAL &&
                     pfi_max(cache->columns, cells.bottom - cells.top) * side * side <= UINT32_MAX;
    known_code known[KNOWN_CODES] = {{0}};
    for (int row = cells.top; row < cells.bottom; row++)
        if (!fill_row(cache, tiles, store, row, known))
            return false;
    return true;
}

bool pfi_tile_cache_cover(pfi_tile_cache *cache, pfi_tiles *tiles, pfi_art_store *store,
                          pfi_box pixels)
{
    if (!cache->stale && pfi_box_holds(cache->covers, pixels))
        return true;
    store->lost_users |= cache->filled_count > 0;
    empty(cache);
    pfi_box covers = {pixels.left - LEEWAY, pixels.top - LEEWAY, pixels.right + LEEWAY,
                      pixels.bottom + LEEWAY};
    if (!pfi_box_empty(tiles->reach)) {
        pfi_box near =
            pfi_grid_cells_with_feet_in(&tiles->grid, feet_touching(covers, tiles->reach));
        pfi_box cells = pfi_box_overlap(near, pfi_tiles_extent(tiles));
        if (!pfi_box_empty(cells) && !fill(cache, tiles, store, cells)) {
            empty(cache);
            return false;
        }
    }
    cache->covers = covers;
    return true;
}

void pfi_tile_cache_free(pf_context *context, pfi_tile_cache *cache)
{
    pfi_free(context, cache->arts.items);
    pfi_free(context, cache->bits.items);
    *cache = (pfi_tile_cache){0};
}

typedef struct walk {
    const pfi_tile_cache *cache;
    const pf_grid *grid;
    pfi_tile_visit_fn *visit;
    void *user;
    /* If there is no cache: */
    pfi_tiles *tiles;
    pfi_art_store *store;
    bool *failed;
} walk;

static void walk_uncached(const walk *with, pf_point cell, pf_point step, int count)
{
    for (; count > 0 && !*with->failed; count--, cell.x += step.x, cell.y += step.y) {
        pf_point stored = pfi_tiles_original(with->tiles, cell.x, cell.y);
        uint32_t art = pfi_tiles_art(with->tiles, with->store,
                                     pfi_cells_get(&with->tiles->cells, stored.x, stored.y));
        *with->failed = art == PFI_NONE;
        if (art != PFI_NONE && art != PFI_NO_ART)
            with->visit(with->user, art, pfi_grid_foot(with->grid, cell.x, cell.y));
    }
}

static void walk_line(const walk *with, pf_point cell, pf_point step, int count)
{
    if (!with->cache) {
        walk_uncached(with, cell, step, count);
        return;
    }
    for (; count > 0; count--, cell.x += step.x, cell.y += step.y) {
        uint32_t art = *pfi_tile_cache_cell(with->cache, cell.x, cell.y);
        if (art != PFI_NO_ART)
            with->visit(with->user, art, pfi_grid_foot(with->grid, cell.x, cell.y));
    }
}

/* A row of the screen is a diagonal of the grid, and few of those in `cells` cross `feet`. */
static void walk_isometric(const walk *with, pfi_box cells, pfi_box feet)
{
    for (int sum = cells.left + cells.top; sum < cells.right + cells.bottom - 1; sum++) {
        int first = pfi_max(cells.left, sum - cells.bottom + 1);
        int last = pfi_min(cells.right - 1, sum - cells.top);
        int y = pfi_grid_foot(with->grid, first, sum - first).y;
        if (y >= feet.top && y < feet.bottom)
            walk_line(with, (pf_point){first, sum - first}, (pf_point){1, -1}, last - first + 1);
    }
}

/* The columns that are shifted down make a row of the screen of their own. */
static void walk_staggered_columns(const walk *with, pfi_box cells)
{
    for (int row = cells.top; row < cells.bottom; row++)
        for (int shifted = 0; shifted < 2; shifted++) {
            int first = cells.left + (pfi_grid_shifted(with->grid, cells.left) != shifted);
            walk_line(with, (pf_point){first, row}, (pf_point){2, 0},
                      (cells.right - first + 1) / 2);
        }
}

static void walk_rows(const walk *with, pfi_box cells)
{
    pf_cell_order order = pfi_grid_ordered(with->grid) ? with->grid->order : PF_RIGHT_DOWN;
    bool leftwards = order == PF_LEFT_DOWN || order == PF_LEFT_UP;
    bool upwards = order == PF_RIGHT_UP || order == PF_LEFT_UP;
    for (int i = 0; i < cells.bottom - cells.top; i++)
        walk_line(with,
                  (pf_point){leftwards ? cells.right - 1 : cells.left,
                             upwards ? cells.bottom - 1 - i : cells.top + i},
                  (pf_point){leftwards ? -1 : 1, 0}, cells.right - cells.left);
}

/* Goes over those of `cells` whose art, which keeps within `reach`, may touch `pixels`. */
PFI_INLINE void walk_cells(const walk *with, pfi_box cells, pfi_box reach, pfi_box pixels)
{
    const pf_grid *grid = with->grid;
    pfi_box feet = feet_touching(pixels, reach);
    cells = pfi_box_overlap(pfi_grid_cells_with_feet_in(grid, feet), cells);
    if (pfi_box_empty(cells))
        return;
    if (grid->orientation == PF_ISOMETRIC)
        walk_isometric(with, cells, feet);
    else if (pfi_grid_staggered(grid) && grid->stagger_x)
        walk_staggered_columns(with, cells);
    else
        walk_rows(with, cells);
}

void pfi_tile_cache_visit(const pfi_tile_cache *cache, const pf_grid *grid, pfi_box pixels,
                          pfi_tile_visit_fn *visit, void *user)
{
    if (cache->filled_count)
        walk_cells(&(walk){.cache = cache, .grid = grid, .visit = visit, .user = user},
                   cache->cells, cache->reach, pixels);
}

bool pfi_tiles_visit(pfi_tiles *tiles, pfi_art_store *store, pfi_box pixels,
                     pfi_tile_visit_fn *visit, void *user)
{
    bool failed = false;
    if (!pfi_box_empty(tiles->reach))
        walk_cells(&(walk){NULL, &tiles->grid, visit, user, tiles, store, &failed},
                   pfi_tiles_extent(tiles), tiles->reach, pixels);
    return !failed;
}
