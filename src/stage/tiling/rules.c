/* Turns a layout or a Wang set into rules. */
#include "base/hash.h"
#include "stage/tiling/tiling.h"

enum {
    FLIPS = 8,
    MOST_VARIANTS = 4096,
    MOST_WEIGHT = 1000000
};

typedef struct maker {
    pf_context *memory;
    pfi_tiling *tiling;
    const pf_tiling_desc *desc;
} maker;

static const pf_tile_info *find_tile(const maker *with, int id)
{
    const pf_tile_info *tile = pf_tileset_find_tile(with->desc->tileset, id);
    if (!tile)
        pfi_report(with->memory, PF_ERROR_ARGUMENT,
                   "pf_stage_add_tiling: the tileset \"%s\" has no tile %d",
                   with->desc->tileset->name, id);
    return tile;
}

static bool add_rule(const maker *with, pf_wang_tile tile, bool fallback)
{
    const pf_tile_info *info = find_tile(with, tile.id);
    return info && PFI_PUSH(with->memory, with->tiling->rules,
                            (pfi_tiling_rule){tile, pfi_clamp(info->probability, 0, MOST_WEIGHT),
                                              fallback});
}

static bool add_layout(const maker *with)
{
    const pf_tiling_desc *desc = with->desc;
    int count = 0;
    for (unsigned mask = 0; mask < 1U << PFI_PLACES; mask++) {
        if (mask & ~with->tiling->places ||
            (desc->layout == PF_TILING_BLOB && mask != pfi_blob_mask(mask)))
            continue;
        pf_wang_tile tile = {.id = desc->ids ? desc->ids[count]
                                             : pfi_min(desc->first, INT32_MAX - count) + count};
        for (int i = 0; i < PFI_PLACES; i++)
            tile.colors[i] = mask >> i & 1;
        if (!add_rule(with, tile, false))
            return false;
        count++;
    }
    return true;
}

static bool may_flip(const pf_tileset *tileset, unsigned flips)
{
    if (!tileset->may_rotate)
        return !(flips &
                 ~((tileset->may_flip_x ? PF_FLIP_X : 0) | (tileset->may_flip_y ? PF_FLIP_Y : 0)));
    bool mirrored = (flips ^ flips >> 1 ^ flips >> 2) & 1;
    return !mirrored || tileset->may_flip_x || tileset->may_flip_y;
}

/* Leaves a tile the colours that count. False if it has nothing to do with the tiling. */
static bool reduce(const maker *with, pf_wang_tile *tile)
{
    const pf_tiling_desc *desc = with->desc;
    int own = desc->wang_color ? desc->wang_color : 1;
    bool has_own = false;
    bool has_other = false;
    for (int i = 0; i < PFI_PLACES; i++) {
        uint8_t color = with->tiling->places >> i & 1 ? tile->colors[i] : 0;
        has_own |= color == own;
        has_other |= color && color != own;
        tile->colors[i] = desc->layout == PF_TILING_WANG ? color : color == own;
    }
    return has_own || !has_other || !pfi_tiling_by_cell(with->tiling);
}

static bool add_wang_set(const maker *with)
{
    const pf_tiling_desc *desc = with->desc;
    const pf_tileset *tileset = desc->tileset;
    const pf_wang_set *set = NULL;
    for (int i = tileset->wang_set_count; i-- > 0;)
        set =
            strcmp(tileset->wang_sets[i]->name, desc->wang_set) == 0 ? tileset->wang_sets[i] : set;
    if (!set || desc->wang_color < 0 || desc->wang_color > set->color_count)
        return pfi_fail(with->memory, PF_ERROR_ARGUMENT,
                        "pf_stage_add_tiling: the tileset \"%s\" has no Wang set \"%s\"%s",
                        tileset->name, desc->wang_set, set ? " with that colour" : "");
    unsigned places = set->type == PF_WANG_EDGE     ? PFI_EDGE_PLACES
                      : set->type == PF_WANG_CORNER ? PFI_CORNER_PLACES
                                                    : PFI_EDGE_PLACES | PFI_CORNER_PLACES;
    if (desc->layout == PF_TILING_WANG)
        with->tiling->places = places;
    if (with->tiling->places & ~places)
        return pfi_fail(
            with->memory, PF_ERROR_ARGUMENT,
            "pf_stage_add_tiling: the Wang set \"%s\" has no %s, which the layout needs", set->name,
            places == PFI_EDGE_PLACES ? "corners" : "edges");
    with->tiling->color_count = set->color_count;
    for (int i = 0; i < set->tile_count; i++) {
        pf_wang_tile tile = set->tiles[i];
        for (unsigned flips = 0; flips < FLIPS && (flips || reduce(with, &tile)); flips++)
            if ((flips == tile.flips || may_flip(tileset, flips)) &&
                !add_rule(with, pfi_wang_flipped(tile, flips),
                          flips != tile.flips && tileset->prefer_untransformed))
                return false;
    }
    /* Tiled keeps no tile that has no colours, so the one that stands alone is named otherwise. */
    pf_wang_tile alone;
    if (pfi_tiling_by_cell(with->tiling) && set->tile_id >= 0 &&
        !pfi_tiling_colors(with->tiling, (pf_tile){tileset, set->tile_id, 0}, &alone) &&
        !add_rule(with, (pf_wang_tile){.id = set->tile_id}, false))
        return false;
    return with->tiling->rules.count ||
           pfi_fail(with->memory, PF_ERROR_ARGUMENT,
                    "pf_stage_add_tiling: the Wang set \"%s\" has no tiles to use", set->name);
}

/* `count` rules were there before any variant. */
static bool add_variant(const maker *with, pf_tile_variant variant, size_t count)
{
    if (!find_tile(with, variant.id))
        return false;
    if (!(variant.weight >= 0 && variant.weight <= MOST_WEIGHT))
        return pfi_fail(with->memory, PF_ERROR_ARGUMENT,
                        "pf_stage_add_tiling: the weight of tile %d is not from 0 to %d",
                        variant.id, MOST_WEIGHT);
    size_t before = with->tiling->rules.count;
    for (size_t i = 0; i < count; i++) {
        pfi_tiling_rule rule = with->tiling->rules.items[i];
        if (rule.tile.id != variant.instead_of)
            continue;
        rule.tile.id = variant.id;
        rule.weight = variant.weight == 0 ? 1 : variant.weight;
        if (!PFI_PUSH(with->memory, with->tiling->rules, rule))
            return false;
    }
    return with->tiling->rules.count > before ||
           pfi_fail(with->memory, PF_ERROR_ARGUMENT,
                    "pf_stage_add_tiling: tile %d is a variant of %d, which is not in the tiling",
                    variant.id, variant.instead_of);
}

static bool add_rules(const maker *with)
{
    const pf_tiling_desc *desc = with->desc;
    int variants = desc->variants ? desc->variant_count : 0;
    if (variants < 0 || variants > MOST_VARIANTS)
        return pfi_fail(with->memory, PF_ERROR_LIMIT,
                        "pf_stage_add_tiling: `variant_count` is not from 0 to %d", MOST_VARIANTS);
    bool added = desc->wang_set ? add_wang_set(with) : add_layout(with);
    size_t count = with->tiling->rules.count;
    for (int i = 0; added && i < variants; i++)
        added = add_variant(with, desc->variants[i], count);
    return added;
}

static uint64_t hash_of(const pfi_tiling *tiling)
{
    uint64_t hash = pfi_hash_string(pfi_hash_string(tiling->seed, tiling->layer), tiling->walls);
    hash = pfi_hash_add(pfi_hash_string(hash, tiling->tileset->name),
                        pfi_pair_key((int)tiling->layout, tiling->on_floor));
    for (size_t i = 0; i < tiling->rules.count; i++) {
        const pfi_tiling_rule *rule = &tiling->rules.items[i];
        hash = pfi_hash_bytes(hash, rule->tile.colors, sizeof rule->tile.colors);
        hash = pfi_hash_add(
            hash, pfi_pair_key(rule->tile.id, (int)rule->tile.flips * 2 + rule->fallback));
        hash = pfi_hash_double(hash, rule->weight);
    }
    return hash;
}

bool pfi_tiling_make(pf_context *memory, pfi_tiling *tiling, const pf_tiling_desc *desc)
{
    *tiling = (pfi_tiling){.layer = pfi_copy_string(memory, desc->layer),
                           .walls = pfi_copy_string(memory, desc->walls),
                           .on_floor = desc->on_floor,
                           .layout = desc->layout,
                           .tileset = desc->tileset,
                           .places = (desc->layout == PF_TILING_DUAL ? 0 : PFI_EDGE_PLACES) |
                                     (desc->layout == PF_TILING_EDGES ? 0 : PFI_CORNER_PLACES),
                           .seed = desc->seed};
    if (!tiling->layer || !tiling->walls || !add_rules(&(maker){memory, tiling, desc})) {
        pfi_tiling_free(memory, tiling);
        return false;
    }
    tiling->hash = hash_of(tiling);
    return true;
}

void pfi_tiling_free(pf_context *memory, pfi_tiling *tiling)
{
    pfi_free(memory, tiling->layer);
    pfi_free(memory, tiling->walls);
    pfi_free(memory, tiling->rules.items);
}
