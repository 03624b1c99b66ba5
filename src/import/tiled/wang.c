/* Wang sets, and the two older forms that Tiled turns into them. */
#include "import/text.h"
#include "import/tiled/build.h"

#include <string.h>

enum {
    MAX_COLORS = 255,
    TOP_RIGHT = 1,
    BOTTOM_RIGHT = 3,
    BOTTOM_LEFT = 5,
    TOP_LEFT = 7
};

typedef struct builder {
    pfi_tileset *tileset;
    pf_wang_set set;
    const pf_wang_color *colors[MAX_COLORS];
    pf_wang_tile *tiles;
    /* Before 1.5, edges (0) and corners (1) each numbered their own colours. */
    uint8_t old_colors[2][MAX_COLORS + 1];
    int old_counts[2];
} builder;

static int read_icon(const builder *wang, const pfi_node *node)
{
    int id = pfi_node_rounded(node, "tile", -1);
    return pfi_tileset_index(&wang->tileset->record, id) < 0 ? -1 : id;
}

static bool add_color(builder *wang, pfi_node *node)
{
    pfi_arena *arena = &wang->tileset->arena;
    if (wang->set.color_count == MAX_COLORS)
        return pfi_node_fail(node, "", PF_ERROR_LIMIT,
                             "Wang set \"%s\" is past the limit of %d colours", wang->set.name,
                             MAX_COLORS);
    pf_wang_color color = {.name = pfi_node_copy(node, "name", arena),
                           .class_name = pfi_node_copy(node, "class", arena),
                           .color = pfi_node_color(node, "color", 0),
                           .tile_id = read_icon(wang, node),
                           .probability = pfi_node_number(node, "probability", 1),
                           .properties = pfi_read_properties(node, arena, NULL)};
    wang->colors[wang->set.color_count++] = pfi_arena_copy(arena, &color, 1, sizeof color);
    return true;
}

static void add_old_colors(builder *wang, pfi_node *node, const char *name, int corners)
{
    PFI_EACH_CHILD (child, node, name)
        if (add_color(wang, child))
            wang->old_colors[corners][++wang->old_counts[corners]] = (uint8_t)wang->set.color_count;
}

/* Whole numbers between commas, in brackets or not. An empty place is -1. */
static bool parse_list(const char *text, int *values, int count)
{
    text += *text == '[';
    for (int i = 0; i < count; i++) {
        double value = -1;
        text = pfi_skip_spaces(text);
        pfi_scan_number(&text, &value);
        if (value < -1 || value > MAX_COLORS || (i + 1 < count && *text++ != ','))
            return false;
        values[i] = (int)value;
    }
    return !*text || *text == ']';
}

static void add_tile(builder *wang, const pfi_node *node, int id, unsigned flips,
                     const int colors[8])
{
    pf_wang_tile tile = {.id = id, .flips = flips};
    bool valid = pfi_tileset_index(&wang->tileset->record, id) >= 0;
    for (int i = 0; i < 8; i++) {
        valid = valid && colors[i] >= 0 && colors[i] <= wang->set.color_count;
        tile.colors[i] = (uint8_t)colors[i];
    }
    if (valid)
        wang->tiles[wang->set.tile_count++] = tile;
    else
        pfi_node_warn(
            node, "",
            "Wang set \"%s\" names tiles or colours that are missing, and leaves those tiles out",
            wang->set.name);
}

static void read_wang_tile(builder *wang, const pfi_node *node)
{
    const char *text = pfi_node_string(node, "wangid");
    int colors[8];
    uint32_t digits;
    if (pfi_parse_hex(text + (strncmp(text, "0x", 2) == 0 ? 2 : 0), &digits)) {
        for (int i = 0; i < 8; i++)
            colors[i] = (int)(digits >> 4 * i & 15);
    } else if (!parse_list(text, colors, 8)) {
        pfi_document_report(node->document, pfi_node_line(node, "wangid"), PF_ERROR_FORMAT,
                            "the wangid \"%.60s\" is not a list of 8 colours", text);
        return;
    }
    for (int i = 0; i < 8; i++)
        if (colors[i] > 0 && colors[i] <= wang->old_counts[i % 2])
            colors[i] = wang->old_colors[i % 2][colors[i]];
    unsigned flips = (pfi_node_bool(node, "hflip", false) ? PF_FLIP_X : 0) |
                     (pfi_node_bool(node, "vflip", false) ? PF_FLIP_Y : 0) |
                     (pfi_node_bool(node, "dflip", false) ? PF_FLIP_DIAGONAL : 0);
    add_tile(wang, node, pfi_node_rounded(node, "tileid", 0), flips, colors);
}

static bool make_room_for_tiles(builder *wang, const pfi_node *node, const char *name)
{
    wang->tiles = pfi_arena_alloc(&wang->tileset->arena, (size_t)pfi_node_count(node, name),
                                  sizeof *wang->tiles);
    return wang->tiles;
}

static const pf_wang_set *finish(builder *wang)
{
    pfi_arena *arena = &wang->tileset->arena;
    wang->set.tiles = wang->tiles;
    wang->set.colors =
        pfi_arena_copy(arena, wang->colors, (size_t)wang->set.color_count, sizeof *wang->colors);
    return pfi_arena_copy(arena, &wang->set, 1, sizeof wang->set);
}

static const pf_wang_set *read_wang_set(pfi_node *node, pfi_tileset *tileset)
{
    builder wang = {.tileset = tileset};
    wang.set =
        (pf_wang_set){.name = pfi_node_copy(node, "name", &tileset->arena),
                      .class_name = pfi_node_copy(node, "class", &tileset->arena),
                      .type = (pf_wang_type)pfi_node_choice(node, "type", "mixed corner edge"),
                      .tile_id = read_icon(&wang, node),
                      .properties = pfi_read_properties(node, &tileset->arena, NULL)};
    PFI_EACH_CHILD (color, node, "wangcolor")
        add_color(&wang, color);
    add_old_colors(&wang, node, "wangedgecolor", 0);
    add_old_colors(&wang, node, "wangcornercolor", 1);
    if (!wang.old_counts[0] != !wang.old_counts[1])
        wang.set.type = wang.old_counts[0] ? PF_WANG_EDGE : PF_WANG_CORNER;
    if (!make_room_for_tiles(&wang, node, "wangtile"))
        return NULL;
    PFI_EACH_CHILD (tile, node, "wangtile")
        read_wang_tile(&wang, tile);
    return finish(&wang);
}

static void read_terrain_tile(builder *wang, const pfi_node *node)
{
    const char *text = pfi_node_string(node, "terrain");
    int corners[4];
    if (!*text)
        return;
    if (!parse_list(text, corners, 4)) {
        pfi_node_warn(node, "terrain",
                      "a tile's terrain is not a list of 4 corners, and is ignored");
        return;
    }
    const int colors[8] = {[TOP_LEFT] = corners[0] + 1,
                           [TOP_RIGHT] = corners[1] + 1,
                           [BOTTOM_LEFT] = corners[2] + 1,
                           [BOTTOM_RIGHT] = corners[3] + 1};
    if (colors[TOP_LEFT] || colors[TOP_RIGHT] || colors[BOTTOM_LEFT] || colors[BOTTOM_RIGHT])
        add_tile(wang, node, pfi_node_int(node, "id", 0, 0, INT32_MAX), 0, colors);
}

static const pf_wang_set *read_terrains(pfi_node *node, pfi_tileset *tileset)
{
    builder wang = {
        .tileset = tileset,
        .set = {.name = "Terrains", .class_name = "", .type = PF_WANG_CORNER, .tile_id = -1}};
    PFI_EACH_CHILD (terrain, node, "terrain")
        add_color(&wang, terrain);
    if (!make_room_for_tiles(&wang, node, "tile"))
        return NULL;
    PFI_EACH_CHILD (tile, node, "tile")
        read_terrain_tile(&wang, tile);
    return finish(&wang);
}

void pfi_read_wang_sets(pfi_node *node, pfi_tileset *tileset)
{
    const pf_wang_set **sets =
        pfi_arena_alloc(&tileset->arena, (size_t)pfi_node_count(node, "wangset") + 1, sizeof *sets);
    if (!sets)
        return;
    pf_tileset *set = &tileset->record;
    set->wang_sets = sets;
    if (pfi_node_count(node, "terrain"))
        sets[set->wang_set_count++] = read_terrains(node, tileset);
    PFI_EACH_CHILD (child, node, "wangset")
        sets[set->wang_set_count++] = read_wang_set(child, tileset);
}
