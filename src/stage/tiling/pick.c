/* From a tile to its colours, and from colours to a tile. */
#include "base/hash.h"
#include "content/fingerprint.h"
#include "content/tileset.h"
#include "stage/tiling/tiling.h"

#include <limits.h>

int pfi_place_at(int x, int y)
{
    int place = PFI_PLACES - 1;
    while (place >= 0 && (pfi_place_step(place).x != x || pfi_place_step(place).y != y))
        place--;
    return place;
}

/* Where the flips take a place. Each is a mirror of the clock face. */
static int flipped_place(int place, unsigned flips)
{
    place = flips & PF_FLIP_DIAGONAL ? 14 - place : place;
    place = flips & PF_FLIP_X ? 16 - place : place;
    return (flips & PF_FLIP_Y ? 20 - place : place) % PFI_PLACES;
}

pf_wang_tile pfi_wang_flipped(pf_wang_tile tile, unsigned flips)
{
    pf_wang_tile result = {.id = tile.id, .flips = flips};
    for (int i = 0; i < PFI_PLACES; i++)
        result.colors[flipped_place(i, flips)] = tile.colors[flipped_place(i, tile.flips)];
    return result;
}

bool pfi_same_tileset(const pf_tileset *a, const pf_tileset *b)
{
    return a == b ||
           (a && b &&
            pfi_tileset_hash(pfi_tileset_latest(a)) == pfi_tileset_hash(pfi_tileset_latest(b)));
}

bool pfi_tiling_colors(const pfi_tiling *tiling, pf_tile tile, pf_wang_tile *found)
{
    const pf_wang_tile *known = NULL;
    size_t count = pfi_same_tileset(tile.tileset, tiling->tileset) ? tiling->rules.count : 0;
    for (size_t i = 0; i < count; i++) {
        const pf_wang_tile *one = &tiling->rules.items[i].tile;
        if (one->id == tile.id && (!known || one->flips == tile.flips))
            known = one;
    }
    *found = known ? pfi_wang_flipped(*known, tile.flips) : (pf_wang_tile){0};
    return known;
}

/* Lower is better. Each kind of fault outweighs all of the kinds after it. */
enum {
    FIRM_MISS = 64,
    MISS = 4,
    UNLIKELY = 2,
    FALLBACK = 1
};

static int cost_of(const pfi_tiling_rule *rule, const uint8_t *colors, unsigned firm)
{
    int cost = (rule->weight == 0 ? UNLIKELY : 0) + (rule->fallback ? FALLBACK : 0);
    for (int i = 0; i < PFI_PLACES; i++)
        if (rule->tile.colors[i] != colors[i])
            cost += firm >> i & 1 ? FIRM_MISS : MISS;
    return cost;
}

pf_tile pfi_tiling_pick(const pfi_tiling *tiling, const uint8_t *colors, unsigned firm, pf_point at)
{
    static const uint8_t none[PFI_PLACES];
    uint64_t luck = pfi_hash_add(pfi_hash_number(tiling->seed), pfi_pair_key(at.x, at.y));
    pf_tile chosen = {0};
    int least =
        !pfi_tiling_by_cell(tiling) && memcmp(colors, none, sizeof none) == 0 ? MISS - 1 : INT_MAX;
    double total = 0;
    for (size_t i = 0; i < tiling->rules.count; i++) {
        const pfi_tiling_rule *rule = &tiling->rules.items[i];
        int cost = cost_of(rule, colors, firm);
        if (cost > least)
            continue;
        total = (cost < least ? 0 : total) + rule->weight;
        least = cost;
        /* Each takes over with the chance that is its share of the weight so far. */
        if ((double)(pfi_hash_add(luck, i) >> 32) * 0x1p-32 * total <= rule->weight)
            chosen = (pf_tile){tiling->tileset, rule->tile.id, rule->tile.flips};
    }
    return pfi_tile_latest(chosen);
}
