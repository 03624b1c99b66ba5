#include "stage/bodies/walls.h"

#include "stage/bodies/solidity.h"

#include <string.h>

enum {
    IN_BLOCK = PFI_WALL_BLOCK_SIDE - 1,
    PATCHES = PFI_WALL_BLOCK_SIDE * PFI_WALL_BLOCK_SIDE,
    SMALLEST_PATCH = 4,
    USUAL_PATCH = 16,
    LARGEST_PATCH = 256,
    /* Past the first of these a block is added only if those that are tried are none of them idle.
     */
    KEPT_BLOCKS = 64,
    MOST_BLOCKS = 512, /* and four for each body */
    IDLE_TICKS = 120,
    BLOCKS_TRIED = 16
};

typedef struct pfi_block_content {
    pf_point place; /* in blocks */
    bool placed;    /* it is in `places` */
    uint64_t signature;
    PFI_ARRAY(pfi_wall) walls;
    PFI_ARRAY(uint32_t) members; /* the walls of each patch in turn */
    uint32_t starts[PATCHES + 1];
} content;

pfi_walls *pfi_walls_create(pf_context *context)
{
    pfi_walls *walls = pfi_alloc(context, 1, sizeof *walls);
    if (walls)
        walls->cutter.context = context;
    return walls;
}

void pfi_walls_destroy(void *walls)
{
    pfi_walls *own = walls;
    pf_context *context = own->cutter.context;
    for (size_t i = 0; i < own->blocks.count; i++) {
        pfi_free(context, own->blocks.items[i].content->walls.items);
        pfi_free(context, own->blocks.items[i].content->members.items);
        pfi_free(context, own->blocks.items[i].content);
    }
    pfi_free(context, own->blocks.items);
    pfi_table_free(context, &own->places);
    pfi_cutter_free(&own->cutter);
    pfi_free(context, own);
}

static void vacate(pfi_walls *walls, pfi_wall_block *block)
{
    content *inside = block->content;
    if (inside->placed)
        pfi_table_remove(&walls->places, pfi_pair_key(inside->place.x, inside->place.y));
    inside->placed = false;
}

static void choose_patches(pfi_walls *walls)
{
    int finest = pfi_terrain_finest_cell(walls->terrain);
    int side = finest ? 1 << pfi_highest_bit((uint64_t)finest) : USUAL_PATCH;
    double per_pixel = 1 / pfi_clamp(side, SMALLEST_PATCH, LARGEST_PATCH);
    for (size_t i = 0; i < walls->blocks.count && per_pixel != walls->per_pixel; i++)
        vacate(walls, &walls->blocks.items[i]);
    walls->per_pixel = per_pixel;
}

void pfi_walls_follow(pfi_walls *walls, const pfi_terrain *terrain)
{
    bool laid_anew = !walls->terrain || walls->layout_stamp != terrain->layout_stamp;
    walls->terrain = terrain;
    if (laid_anew)
        choose_patches(walls);
    walls->version += laid_anew || walls->edits_stamp != terrain->edits_stamp;
    walls->layout_stamp = terrain->layout_stamp;
    walls->edits_stamp = terrain->edits_stamp;
}

/* The part of `patches` that lies in a block, measured from its corner. */
static inline pfi_box within_block(pfi_box patches, pf_point place)
{
    return pfi_box_overlap(
        pfi_box_moved(patches, -place.x * PFI_WALL_BLOCK_SIDE, -place.y * PFI_WALL_BLOCK_SIDE),
        (pfi_box){0, 0, PFI_WALL_BLOCK_SIDE, PFI_WALL_BLOCK_SIDE});
}

static pfi_box patches_of_wall(const pfi_walls *walls, const pfi_wall *wall, pf_point place)
{
    pfi_area area = pfi_wall_area(wall);
    /* A line on the edge between two patches belongs to both. */
    if (area.left == area.right || area.top == area.bottom)
        area = (pfi_area){area.left - PFI_SKIN, area.top - PFI_SKIN, area.right + PFI_SKIN,
                          area.bottom + PFI_SKIN};
    return within_block(pfi_patches_of(walls, area), place);
}

static pfi_area area_of_block(const pfi_walls *walls, pf_point place)
{
    double side = PFI_WALL_BLOCK_SIDE / walls->per_pixel;
    return (pfi_area){place.x * side, place.y * side, (place.x + 1) * side, (place.y + 1) * side};
}

/* A counting sort of the block's walls by patch. */
static bool sort_into_patches(pfi_walls *walls, pfi_wall_block *block)
{
    content *inside = block->content;
    memset(inside->starts, 0, sizeof inside->starts);
    memset(block->occupied, 0, sizeof block->occupied);
    for (size_t i = 0; i < inside->walls.count; i++) {
        pfi_box box = patches_of_wall(walls, &inside->walls.items[i], inside->place);
        for (int y = box.top; y < box.bottom; y++)
            for (int x = box.left; x < box.right; x++) {
                inside->starts[y * PFI_WALL_BLOCK_SIDE + x]++;
                block->occupied[y] |= (uint16_t)(1U << x);
            }
    }
    for (int patch = 1; patch <= PATCHES; patch++)
        inside->starts[patch] += inside->starts[patch - 1];
    if (!PFI_RESERVE(walls->cutter.context, inside->members, inside->starts[PATCHES]))
        return false;
    for (size_t i = inside->walls.count; i-- > 0;) {
        pfi_box box = patches_of_wall(walls, &inside->walls.items[i], inside->place);
        for (int y = box.top; y < box.bottom; y++)
            for (int x = box.left; x < box.right; x++)
                inside->members.items[--inside->starts[y * PFI_WALL_BLOCK_SIDE + x]] = (uint32_t)i;
    }
    return true;
}

static bool fill(pfi_walls *walls, pfi_wall_block *block)
{
    pfi_cutter *cutter = &walls->cutter;
    content *inside = block->content;
    cutter->wanted = area_of_block(walls, inside->place);
    cutter->walls.count = 0;
    if (!pfi_cut_terrain(cutter, walls->terrain) ||
        !PFI_RESERVE(cutter->context, inside->walls, cutter->walls.count))
        return false;
    inside->walls.count = cutter->walls.count;
    if (cutter->walls.count)
        memcpy(inside->walls.items, cutter->walls.items, cutter->walls.count * sizeof(pfi_wall));
    return sort_into_patches(walls, block);
}

static pfi_wall_block *spare_block(pfi_walls *walls)
{
    pf_context *context = walls->cutter.context;
    for (int i = 0; i < BLOCKS_TRIED && walls->blocks.count >= KEPT_BLOCKS; i++) {
        pfi_wall_block *block = &walls->blocks.items[walls->hand++ % walls->blocks.count];
        if (walls->age - block->used > IDLE_TICKS ||
            walls->blocks.count >= MOST_BLOCKS + 4 * walls->users) {
            vacate(walls, block);
            return block;
        }
    }
    content *inside = pfi_alloc(context, 1, sizeof *inside);
    if (!inside || !PFI_PUSH(context, walls->blocks, (pfi_wall_block){.content = inside})) {
        pfi_free(context, inside);
        return NULL;
    }
    return &walls->blocks.items[walls->blocks.count - 1];
}

/* `index` is that of the block that is there now, or PFI_NONE. */
static pfi_wall_block *refresh(pfi_walls *walls, uint32_t index, pf_point place)
{
    uint64_t signature = pfi_terrain_signature(walls->terrain, area_of_block(walls, place));
    pfi_wall_block *block = index == PFI_NONE ? spare_block(walls) : &walls->blocks.items[index];
    if (!block)
        return NULL;
    if (index == PFI_NONE || block->content->signature != signature) {
        vacate(walls, block);
        block->content->place = place;
        block->content->signature = signature;
        if (!fill(walls, block) ||
            !pfi_table_put(walls->cutter.context, &walls->places, pfi_pair_key(place.x, place.y),
                           (uint32_t)(block - walls->blocks.items)))
            return NULL;
        block->content->placed = true;
    }
    block->checked = walls->version;
    return block;
}

/* Good until the next call. */
PFI_INLINE const pfi_wall_block *block_at(pfi_walls *walls, pf_point place)
{
    uint32_t index = pfi_table_get(&walls->places, pfi_pair_key(place.x, place.y));
    bool right = index != PFI_NONE && walls->blocks.items[index].checked == walls->version;
    pfi_wall_block *block = right ? &walls->blocks.items[index] : refresh(walls, index, place);
    if (block)
        block->used = walls->age;
    else
        walls->failed = true;
    return block;
}

static inline pfi_box blocks_of(pfi_box patches)
{
    return (pfi_box){patches.left >> PFI_WALL_BLOCK_SHIFT, patches.top >> PFI_WALL_BLOCK_SHIFT,
                     (patches.right + IN_BLOCK) >> PFI_WALL_BLOCK_SHIFT,
                     (patches.bottom + IN_BLOCK) >> PFI_WALL_BLOCK_SHIFT};
}

static inline unsigned columns_of(pfi_box box)
{
    return (1U << box.right) - (1U << box.left);
}

bool pfi_walls_clear_of(pfi_walls *walls, pfi_box patches)
{
    if (!walls->terrain->plots.count)
        return true;
    pfi_box blocks = blocks_of(patches);
    for (pf_point place = {0, blocks.top}; place.y < blocks.bottom; place.y++)
        for (place.x = blocks.left; place.x < blocks.right; place.x++) {
            const pfi_wall_block *block = block_at(walls, place);
            if (!block)
                return false;
            pfi_box box = within_block(patches, place);
            /* Most bodies span a few rows, and a loop over so few is hard to predict. */
            unsigned occupied = block->occupied[box.top] | block->occupied[box.bottom - 1];
            for (int y = box.top + 1; y < box.bottom - 1; y++)
                occupied |= block->occupied[y];
            if (occupied & columns_of(box))
                return false;
        }
    return true;
}

static void visit_block(const pfi_wall_block *block, pfi_box box, pfi_wall_fn *visit, void *state)
{
    const content *inside = block->content;
    for (int y = box.top; y < box.bottom; y++) {
        if (!(block->occupied[y] & columns_of(box)))
            continue;
        const uint32_t *row = &inside->starts[y * PFI_WALL_BLOCK_SIDE];
        for (uint32_t i = row[box.left]; i < row[box.right]; i++)
            visit(state, &inside->walls.items[inside->members.items[i]]);
    }
}

void pfi_walls_visit(pfi_walls *walls, pfi_area area, pfi_wall_fn *visit, void *state)
{
    pfi_box patches = pfi_patches_of(walls, area);
    pfi_box blocks = walls->terrain->plots.count ? blocks_of(patches) : (pfi_box){0};
    for (pf_point place = {0, blocks.top}; place.y < blocks.bottom; place.y++)
        for (place.x = blocks.left; place.x < blocks.right; place.x++) {
            const pfi_wall_block *block = block_at(walls, place);
            if (block)
                visit_block(block, within_block(patches, place), visit, state);
        }
}
