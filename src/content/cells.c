#include "content/cells.h"

#include "content/pack/packed_map.h"

#include <string.h>

pfi_cells pfi_cells_over(const pfi_cells *base)
{
    return (pfi_cells){.base = base,
                       .used = base->used,
                       .lowest_code = base->lowest_code,
                       .highest_code = base->highest_code};
}

static pfi_chunk *own_chunk(const pfi_cells *cells, int chunk_x, int chunk_y)
{
    uint32_t place = pfi_table_get(&cells->places, pfi_pair_key(chunk_x, chunk_y));
    return place == PFI_NONE ? NULL : cells->chunks.items[place];
}

const pfi_chunk *pfi_cells_chunk(const pfi_cells *cells, int chunk_x, int chunk_y)
{
    const pfi_chunk *chunk = NULL;
    for (; cells && !chunk; cells = cells->base)
        chunk = cells->rack ? pfi_packed_chunk(cells->rack, (pf_point){chunk_x, chunk_y})
                            : own_chunk(cells, chunk_x, chunk_y);
    return chunk;
}

uint32_t pfi_cells_get(const pfi_cells *cells, int column, int row)
{
    const pfi_chunk *chunk =
        pfi_cells_chunk(cells, column >> PFI_CHUNK_SHIFT, row >> PFI_CHUNK_SHIFT);
    return chunk ? chunk->codes[row & (PFI_CHUNK_SIDE - 1)][column & (PFI_CHUNK_SIDE - 1)] : 0;
}

static pfi_chunk *add_chunk(pf_context *context, pfi_cells *cells, int chunk_x, int chunk_y,
                            const pfi_chunk *original)
{
    size_t place = cells->chunks.count;
    if (!PFI_RESERVE(context, cells->chunks, place + 1))
        return NULL;
    pfi_chunk *chunk =
        pfi_meter_charge(context, sizeof *chunk) ? pfi_alloc(context, 1, sizeof *chunk) : NULL;
    if (!chunk ||
        !pfi_table_put(context, &cells->places, pfi_pair_key(chunk_x, chunk_y), (uint32_t)place)) {
        pfi_free(context, chunk);
        return NULL;
    }
    if (original)
        *chunk = *original;
    chunk->x = chunk_x;
    chunk->y = chunk_y;
    cells->chunks.items[cells->chunks.count++] = chunk;
    return chunk;
}

static bool any_tile(const uint32_t *codes, int count)
{
    while (count && !codes[count - 1])
        count--;
    return count;
}

bool pfi_chunk_empty(const pfi_chunk *chunk)
{
    for (int y = 0; y < PFI_CHUNK_SIDE; y++)
        if (any_tile(chunk->codes[y], PFI_CHUNK_SIDE))
            return false;
    return true;
}

/* `codes` has at least one tile. */
static void note_tiles(pfi_cells *cells, int column, int row, const uint32_t *codes, int count)
{
    int first = 0;
    int end = count;
    while (!codes[first])
        first++;
    while (!codes[end - 1])
        end--;
    cells->used = pfi_box_union(cells->used, (pfi_box){column + first, row, column + end, row + 1});
    uint32_t below_lowest = cells->lowest_code - 1; /* so that an empty cell wraps to the top */
    uint32_t highest = cells->highest_code;
    for (int i = 0; i < count; i++) {
        below_lowest = codes[i] - 1 < below_lowest ? codes[i] - 1 : below_lowest;
        highest = codes[i] > highest ? codes[i] : highest;
    }
    cells->lowest_code = below_lowest + 1;
    cells->highest_code = highest;
}

static bool write_within_chunk(pf_context *context, pfi_cells *cells, int column, int row,
                               const uint32_t *codes, int count)
{
    bool has_tiles = any_tile(codes, count);
    int chunk_x = column >> PFI_CHUNK_SHIFT;
    int chunk_y = row >> PFI_CHUNK_SHIFT;
    pfi_chunk *chunk = own_chunk(cells, chunk_x, chunk_y);
    if (!chunk) {
        const pfi_chunk *original = pfi_cells_chunk(cells->base, chunk_x, chunk_y);
        if (!original && !has_tiles)
            return true;
        chunk = add_chunk(context, cells, chunk_x, chunk_y, original);
        if (!chunk)
            return false;
    }
    uint32_t *line = chunk->codes[row & (PFI_CHUNK_SIDE - 1)];
    if (count == PFI_CHUNK_SIDE) /* a size that is known compiles to a far faster copy */
        memcpy(line, codes, sizeof *chunk->codes);
    else
        memcpy(line + (column & (PFI_CHUNK_SIDE - 1)), codes, (size_t)count * sizeof *codes);
    if (has_tiles)
        note_tiles(cells, column, row, codes, count);
    return true;
}

bool pfi_cells_write(pf_context *context, pfi_cells *cells, int column, int row,
                     const uint32_t *codes, int count)
{
    for (int done = 0, part; done < count; done += part) {
        part = pfi_min(count - done, PFI_CHUNK_SIDE - ((column + done) & (PFI_CHUNK_SIDE - 1)));
        if (!write_within_chunk(context, cells, column + done, row, codes + done, part))
            return false;
    }
    return true;
}

void pfi_cells_trim(pf_context *context, pfi_cells *cells, int chunk_x, int chunk_y)
{
    uint32_t place = pfi_table_get(&cells->places, pfi_pair_key(chunk_x, chunk_y));
    if (place == PFI_NONE)
        return;
    pfi_chunk *chunk = cells->chunks.items[place];
    for (int y = 0; y < PFI_CHUNK_SIDE; y++)
        if (any_tile(chunk->codes[y], PFI_CHUNK_SIDE))
            return;
    if (pfi_cells_chunk(cells->base, chunk_x, chunk_y))
        return;
    pfi_chunk *last = cells->chunks.items[place] = cells->chunks.items[--cells->chunks.count];
    pfi_table_put(context, &cells->places, pfi_pair_key(last->x, last->y), place);
    pfi_table_remove(&cells->places, pfi_pair_key(chunk_x, chunk_y));
    pfi_free(context, chunk);
}

void pfi_cells_note_chunk(pfi_cells *cells, const pfi_chunk *chunk)
{
    for (int y = 0; y < PFI_CHUNK_SIDE; y++)
        if (any_tile(chunk->codes[y], PFI_CHUNK_SIDE))
            note_tiles(cells, chunk->x * PFI_CHUNK_SIDE, chunk->y * PFI_CHUNK_SIDE + y,
                       chunk->codes[y], PFI_CHUNK_SIDE);
}

void pfi_cells_measure(pfi_cells *cells)
{
    cells->used = (pfi_box){0};
    cells->lowest_code = cells->highest_code = 0;
    for (size_t i = 0; i < cells->chunks.count; i++)
        pfi_cells_note_chunk(cells, cells->chunks.items[i]);
}

void pfi_cells_free(pf_context *context, pfi_cells *cells)
{
    for (size_t i = 0; i < cells->chunks.count; i++)
        pfi_free(context, cells->chunks.items[i]);
    pfi_free(context, cells->chunks.items);
    pfi_table_free(context, &cells->places);
}
