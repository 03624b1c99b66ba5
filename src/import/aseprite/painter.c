#include "import/aseprite/painter.h"

#include "base/numbers.h"
#include "content/color.h"
#include "import/aseprite/reader.h"
#include "import/inflate.h"

#include <string.h>

enum {
    BEST_ZLIB_RATIO = 1032
};

typedef struct unpacked {
    uint8_t *bytes;
    size_t size, wanted;
} unpacked;

static bool take(void *taker, const uint8_t *bytes, size_t size)
{
    unpacked *to = taker;
    size = size < to->wanted - to->size ? size : to->wanted - to->size;
    memcpy(to->bytes + to->size, bytes, size);
    to->size += size;
    return to->size < to->wanted;
}

/* `count` items of `size` bytes. The caller frees the result. */
static uint8_t *unpack(pfi_ase_painter *painter, pfi_ase_bytes data, bool compressed,
                       uint64_t count, int size)
{
    pfi_ase_sprite *sprite = painter->sprite;
    const char *cause = "it is cut short";
    if (count <= (uint64_t)data.size * (compressed ? BEST_ZLIB_RATIO : 1) / (uint64_t)size) {
        unpacked to = {pfi_alloc(sprite->context, (size_t)count, (size_t)size), 0,
                       (size_t)count * (size_t)size};
        if (!to.bytes)
            return NULL;
        const char *fault = compressed ? pfi_inflate_zlib(data.at, data.size, take, &to) : NULL;
        if (!compressed)
            take(&to, data.at, data.size);
        if (!fault && to.size == to.wanted)
            return to.bytes;
        pfi_free(sprite->context, to.bytes);
        cause = fault ? fault : cause;
    }
    pfi_ase_report(sprite, PF_ERROR_FORMAT, "a cel or a tileset is damaged: %s", cause);
    return NULL;
}

/* Pixels of the file, and how they go on the canvas. */
typedef struct patch {
    const uint8_t *pixels;
    pf_rect rect;
    unsigned flips;
} patch;

static pf_color color_at(const pfi_ase_painter *painter, const pfi_ase_layer *layer,
                         const uint8_t *pixel)
{
    if (painter->sprite->pixel_size == 4)
        return PF_RGBA(pixel[0], pixel[1], pixel[2], pixel[3]);
    if (painter->sprite->pixel_size == 2)
        return PF_RGBA(pixel[0], pixel[0], pixel[0], pixel[1]);
    bool clear = *pixel == painter->sprite->transparent_index && !layer->is_background;
    return clear ? 0 : painter->palette[*pixel];
}

static void paint(const pfi_ase_painter *painter, const pfi_ase_cel *cel, patch from,
                  pf_color *canvas)
{
    const pfi_ase_sprite *sprite = painter->sprite;
    const pfi_ase_layer *layer = &sprite->layers.items[cel->layer];
    int opacity = (int)pfi_mul255((uint32_t)cel->opacity, (uint32_t)layer->opacity);
    pf_rect rect = from.rect;
    pfi_box box =
        pfi_box_overlap(pfi_box_of_rect(rect), (pfi_box){0, 0, sprite->width, sprite->height});
    for (int y = box.top; y < box.bottom; y++)
        for (int x = box.left; x < box.right; x++) {
            pf_point at = {from.flips & PF_FLIP_X ? rect.x + rect.width - 1 - x : x - rect.x,
                           from.flips & PF_FLIP_Y ? rect.y + rect.height - 1 - y : y - rect.y};
            if (from.flips & PF_FLIP_DIAGONAL)
                at = (pf_point){at.y, at.x};
            if (at.x >= rect.width || at.y >= rect.height)
                continue;
            const uint8_t *pixel =
                from.pixels +
                ((size_t)at.y * (size_t)rect.width + (size_t)at.x) * (size_t)sprite->pixel_size;
            pf_color *to = &canvas[y * sprite->width + x];
            *to = pfi_ase_blend(*to, color_at(painter, layer, pixel), layer->blend, opacity);
        }
}

static const pfi_ase_tileset *tileset_of(pfi_ase_painter *painter, const pfi_ase_cel *cel)
{
    pfi_ase_sprite *sprite = painter->sprite;
    uint32_t place =
        pfi_table_get(&sprite->tileset_places, sprite->layers.items[cel->layer].tileset);
    if (place == PFI_NONE) {
        pfi_ase_report(sprite, PF_ERROR_FORMAT, "the tiles of layer %d are not in the file",
                       cel->layer);
        return NULL;
    }
    pfi_ase_tileset *set = &sprite->tilesets.items[place];
    uint64_t area = (uint64_t)set->count * (uint64_t)set->width * (uint64_t)set->height;
    if (!set->pixels && pfi_meter_charge(sprite->context, area * (uint64_t)sprite->pixel_size))
        set->pixels = unpack(painter, set->data, true, area, sprite->pixel_size);
    return set->pixels ? set : NULL;
}

static bool paint_tiles(pfi_ase_painter *painter, const pfi_ase_cel *cel, const uint8_t *cells,
                        pf_color *canvas)
{
    const pfi_ase_tileset *set = tileset_of(painter, cel);
    if (!set)
        return false;
    size_t tile_size =
        (size_t)set->width * (size_t)set->height * (size_t)painter->sprite->pixel_size;
    pfi_ase_stream from = {.rest = {cells, SIZE_MAX}};
    for (int64_t row = 0; row < cel->rect.height; row++)
        for (int64_t column = 0; column < cel->rect.width; column++) {
            uint32_t cell = pfi_ase_dword(&from);
            uint32_t id = cell & cel->id_mask;
            if (id >= set->count || (set->zero_is_empty && !id))
                continue;
            unsigned flips = (cell & cel->flip_x_mask ? PF_FLIP_X : 0) |
                             (cell & cel->flip_y_mask ? PF_FLIP_Y : 0) |
                             (cell & cel->diagonal_mask ? PF_FLIP_DIAGONAL : 0);
            pf_rect rect = {pfi_coordinate(cel->rect.x + column * set->width),
                            pfi_coordinate(cel->rect.y + row * set->height), set->width,
                            set->height};
            paint(painter, cel, (patch){set->pixels + id * tile_size, rect, flips}, canvas);
        }
    return true;
}

bool pfi_ase_paint_cel(pfi_ase_painter *painter, const pfi_ase_cel *cel, pf_color *canvas)
{
    uint64_t area = (uint64_t)cel->rect.width * (uint64_t)cel->rect.height;
    if (!area)
        return true;
    bool is_tilemap = cel->type == PFI_CEL_TILEMAP;
    uint8_t *data = unpack(painter, cel->data, cel->type != PFI_CEL_RAW, area,
                           is_tilemap ? 4 : painter->sprite->pixel_size);
    bool painted = data && (!is_tilemap || paint_tiles(painter, cel, data, canvas));
    if (data && !is_tilemap)
        paint(painter, cel, (patch){data, cel->rect, 0}, canvas);
    pfi_free(painter->sprite->context, data);
    return painted;
}
