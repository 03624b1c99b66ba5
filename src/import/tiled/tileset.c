#include "import/tiled/document.h"
#include "import/tiled/tiled.h"
#include "import/tiled/tiles.h"

#include <string.h>

/* In the order of pf_alignment. */
static const char alignments[] =
    "unspecified topleft top topright left center right bottomleft bottom bottomright";

static int read_length(const pfi_node *node, const char *name, int fallback)
{
    return pfi_node_int(node, name, fallback, 0, PF_MAX_IMAGE_SIDE);
}

static int read_offset(const pfi_node *node, const char *name)
{
    return pfi_node_int(node, name, 0, -PFI_MAX_TILE_OFFSET, PFI_MAX_TILE_OFFSET);
}

static void read_settings(pfi_node *node, pfi_tileset *tileset)
{
    pf_tileset *set = &tileset->record;
    set->name = pfi_node_copy(node, "name", &tileset->arena);
    set->class_name = pfi_node_copy(node, "class", &tileset->arena);
    set->tile_width = read_length(node, "tilewidth", 0);
    set->tile_height = read_length(node, "tileheight", 0);
    set->margin = read_length(node, "margin", 0);
    set->spacing = read_length(node, "spacing", 0);
    set->columns = pfi_node_rounded(node, "columns", 0);
    set->alignment = (pf_alignment)pfi_node_choice(node, "objectalignment", alignments);
    set->fit_cells = pfi_node_choice(node, "tilerendersize", "tile grid");
    set->keep_aspect = pfi_node_choice(node, "fillmode", "stretch preserve-aspect-fit");
    set->properties = pfi_read_properties(node, &tileset->arena, NULL);

    const pfi_node *offset = pfi_node_find(node->first, "tileoffset");
    set->offset = (pf_point){read_offset(offset, "x"), read_offset(offset, "y")};

    const pfi_node *grid = pfi_node_find(node->first, "grid");
    set->isometric_shapes = pfi_node_choice(grid, "orientation", "orthogonal isometric");
    set->shape_grid_width = read_length(grid, "width", set->tile_width);
    set->shape_grid_height = read_length(grid, "height", set->tile_height);

    const pfi_node *allowed = pfi_node_find(node->first, "transformations");
    set->may_flip_x = pfi_node_bool(allowed, "hflip", false);
    set->may_flip_y = pfi_node_bool(allowed, "vflip", false);
    set->may_rotate = pfi_node_bool(allowed, "rotate", false);
    set->prefer_untransformed = pfi_node_bool(allowed, "preferuntransformed", false);
}

static const pf_tileset *build(pfi_node *node, const char *path)
{
    pfi_tileset *tileset = pfi_tileset_new(node->document->load->context);
    if (!tileset)
        return NULL;
    pf_tileset *set = &tileset->record;
    set->path = pfi_arena_string(&tileset->arena, path);
    read_settings(node, tileset);
    const pf_image *image = pfi_read_image(pfi_node_find(node->first, "image"), true);
    if (image && (!set->tile_width || !set->tile_height))
        pfi_document_report(node->document, node->line, PF_ERROR_FORMAT,
                            "the tiles of tileset \"%s\" have no size", set->name);
    if (pfi_node_ok(node))
        pfi_read_tiles(node, tileset, image);
    pf_image_release(image);
    if (pfi_node_ok(node))
        pfi_read_wang_sets(node, tileset);
    if (pfi_node_ok(node) && pfi_name_animations(tileset))
        return set;
    pf_tileset_release(set);
    return NULL;
}

static const pf_tileset *read_file(pfi_load *load, const char *path, const pfi_node *referrer)
{
    pfi_document document = {.load = load, .path = path, .referrer = referrer};
    pfi_node *root = pfi_document_open(&document, "tileset");
    const char *source = pfi_node_path(root, "source", &document.arena);
    if (root && *source)
        pfi_document_report(&document, pfi_node_line(root, "source"), PF_ERROR_FORMAT,
                            strcmp(source, path) == 0
                                ? "%s includes itself"
                                : "a tileset's file cannot name another, here %s",
                            source);
    const pf_tileset *tileset = root && !*source ? build(root, path) : NULL;
    pfi_document_close(&document);
    return tileset;
}

const pf_tileset *pfi_read_tileset(pfi_node *node)
{
    pfi_load *load = node->document->load;
    const char *path = pfi_node_path(node, "source", &node->document->arena);
    if (!*path)
        return build(node, "");
    const pf_tileset *tileset = pfi_names_find(&load->shelf->tilesets, path);
    if (tileset)
        return pfi_tileset_retain(tileset);
    tileset = pfi_tileset_share(read_file(load, path, node));
    if (tileset && pfi_names_add(&load->shelf->tilesets, path, tileset))
        pfi_tileset_retain(tileset);
    return tileset;
}

const pf_tileset *pfi_tiled_tileset(pfi_load *load, const char *path)
{
    return read_file(load, path, NULL);
}
