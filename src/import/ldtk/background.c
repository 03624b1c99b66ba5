/* A level's colour and picture. They are layers, since each level of a world has its own. */
#include "content/color.h"
#include "import/ldtk/level.h"
#include "import/ldtk/resample.h"

#include <string.h>

enum {
    SIDE = 32 /* of the tiles that the colour is made of */
};

/* Two tiles by two. The second column and row are for the level's last, which may be narrower. */
static pfi_tileset *color_tileset(const pfi_ldtk_builder *build, pf_color color)
{
    pf_context *context = build->map->arena.context;
    pf_rect level = build->level->entry.rect;
    pfi_image *image = pfi_image_new(context, 2 * SIDE, 2 * SIDE, 0, build->in.path);
    if (!image)
        return NULL;
    for (int y = 0; y < 2 * SIDE; y++)
        for (int x = 0; x < 2 * SIDE; x++)
            image->pixels[y * 2 * SIDE + x] =
                x - SIDE < level.width % SIDE && y - SIDE < level.height % SIDE
                    ? pfi_premultiply(color)
                    : 0;
    const pf_tileset *tileset =
        pf_tileset_create(context, &(pf_tileset_desc){.image = &image->record,
                                                      .tile_width = SIDE,
                                                      .tile_height = SIDE,
                                                      .name = "(background)"});
    pf_image_release(&image->record);
    return pfi_tileset_of(tileset);
}

static void add_color(pfi_ldtk_layer *layer, pf_color color)
{
    pfi_map *map = layer->build->map;
    pf_rect level = layer->build->level->entry.rect;
    pfi_map_layer *added = pfi_ldtk_add_layer(layer, PF_MAP_LAYER_TILES);
    pfi_tileset *tileset = added ? color_tileset(layer->build, color) : NULL;
    if (!tileset)
        return;
    uint32_t first = pfi_catalog_add(map->arena.context, &map->catalog, &tileset->record);
    pf_tileset_release(&tileset->record);
    pf_point whole = {level.width / SIDE, level.height / SIDE};
    if (!pfi_ldtk_spend_cells(&layer->in, (uint64_t)whole.x * (uint64_t)whole.y))
        return;
    for (int y = 0; y * SIDE < level.height; y++)
        for (int x = 0; x * SIDE < level.width && pfi_json_ok(&layer->in); x++)
            pfi_ldtk_set_cell(&layer->in, added, (pf_point){x, y},
                              pfi_cell_code(first + (x == whole.x) + 2U * (y == whole.y), 0));
}

static pfi_stretch read_axis(const pfi_json_reader *in, const json_t *level, size_t axis,
                             int level_size, int picture_size)
{
    const json_t *place = pfi_json_object(in, level, "__bgPos");
    pfi_range side = PFI_OPTIONAL(0, PF_MAX_COORDINATE, 0);
    pfi_stretch stretch = {.start = pfi_json_item(in, place, "cropRect", axis, side)};
    side.fallback = picture_size;
    stretch.length = pfi_json_item(in, place, "cropRect", 2 + axis, side);
    stretch.at = pfi_json_item(in, place, "topLeftPx", axis,
                               PFI_OPTIONAL(-PF_MAX_COORDINATE, PF_MAX_COORDINATE, 0));
    stretch.scale = pfi_json_item(in, place, "scale", axis, PFI_OPTIONAL(1e-9, 1e9, 1));
    stretch.repeat = strcmp(pfi_json_string(in, level, "bgPos"), "Repeat") == 0;
    if (stretch.repeat)
        stretch.at =
            (level_size - stretch.length) *
            pfi_json_number(in, level, axis ? "bgPivotY" : "bgPivotX", PFI_OPTIONAL(0, 1, 0.5));
    return stretch;
}

static void add_picture(pfi_ldtk_layer *layer, const pf_image *picture)
{
    const pfi_ldtk_level *level = layer->build->level;
    const int room[2] = {level->entry.rect.width, level->entry.rect.height};
    const int whole[2] = {picture->width, picture->height};
    pfi_stretch axes[2];
    int corner[2], size[2];
    bool as_it_is = true;
    for (size_t i = 0; i < 2; i++) {
        pfi_stretch *axis = &axes[i];
        *axis = read_axis(&layer->in, level->json, i, room[i], whole[i]);
        corner[i] = axis->repeat ? 0 : pfi_max(pfi_round(axis->at), 0);
        int end = axis->repeat ? room[i] : pfi_round(axis->at + axis->length * axis->scale);
        size[i] = pfi_min(end, room[i]) - corner[i];
        axis->at -= corner[i];
        as_it_is &= size[i] == whole[i] && axis->start == 0 && axis->at == 0 && axis->scale == 1;
    }
    pfi_map_layer *added =
        size[0] > 0 && size[1] > 0 ? pfi_ldtk_add_layer(layer, PF_MAP_LAYER_IMAGE) : NULL;
    if (!added)
        return;
    added->record.offset = (pf_vec2){corner[0], corner[1]};
    added->record.image = as_it_is ? pfi_image_retain(picture)
                                   : pfi_resampled(layer->in.load->context, picture, axes,
                                                   (pf_point){size[0], size[1]}, level->entry.path);
}

void pfi_ldtk_add_background(pfi_ldtk_builder *build)
{
    const json_t *json = build->level->json;
    pfi_ldtk_layer layer = {build, build->in,
                            .looks = {.name = "(background)",
                                      .class_name = "",
                                      .visible = true,
                                      .opacity = 1,
                                      .tint = PFI_WHITE,
                                      .parallax = {1, 1},
                                      .grid = {.cell_width = SIDE, .cell_height = SIDE}}};
    pf_color color = pfi_json_color(&build->in, json, "__bgColor", 0);
    build->map->record.background = color;
    if (color)
        add_color(&layer, color);
    const char *reference = pfi_json_string(&build->in, json, "bgRelPath");
    const pf_image *picture = *reference ? pfi_json_picture(&build->in, reference) : NULL;
    if (picture)
        add_picture(&layer, picture);
    pf_image_release(picture);
}
