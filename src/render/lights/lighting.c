#include "render/lights/lighting.h"

#include <string.h>

/* Light is summed for a patch at a time, which stays in the first cache. */
enum {
    PATCH_WIDTH = 256,
    PATCH_HEIGHT = 8,
    FIELD = (1 << PFI_LIGHT_BITS) - 1
};

typedef uint64_t patch_row[PATCH_WIDTH];

static void add_glow(patch_row *sums, pfi_box patch, const pfi_glow *glow)
{
    pfi_box box = pfi_beam_box(&glow->beam);
    pfi_box shared = pfi_box_overlap(box, patch);
    const uint64_t *amounts = glow->amounts;
    for (int y = shared.top; y < shared.bottom; y++) {
        const int16_t *reach = glow->rows[y - box.top].reach;
        int left = pfi_max(shared.left, glow->beam.at.x - reach[0]);
        int count = pfi_min(shared.right, glow->beam.at.x + reach[1]) - left;
        if (count <= 0)
            continue;
        const uint8_t *levels =
            glow->levels + (y - box.top) * (box.right - box.left) + (left - box.left);
        uint64_t *sum = sums[y - patch.top] + (left - patch.left);
        for (int i = 0; i < count; i++)
            /* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): it lies in the patch */
            sum[i] += amounts[levels[i]];
    }
}

/* A channel that is premultiplied cannot pass its alpha. */
static inline uint32_t lit(pf_pixel pixel, uint64_t sum, int channel)
{
    uint32_t light = (uint32_t)(sum >> channel * PFI_LIGHT_BITS & FIELD);
    uint32_t product =
        (pixel >> 8 * channel & 255) * (light < PFI_MOST_LIGHT ? light : PFI_MOST_LIGHT);
    uint32_t value = (product + 128) * 257 >> 16;
    return (value < pixel >> 24 ? value : pixel >> 24) << 8 * channel;
}

static void draw_patch(const pfi_lighting *lighting, pf_pixel *pixels, ptrdiff_t pitch,
                       pfi_box patch)
{
    patch_row sums[PATCH_HEIGHT];
    int width = patch.right - patch.left;
    int height = patch.bottom - patch.top;
    uint64_t ambient = 0;
    for (int shift = 16; shift >= 0; shift -= 8)
        ambient = ambient << PFI_LIGHT_BITS | (lighting->ambient >> shift & 255);
    for (int x = 0; x < width; x++)
        sums[0][x] = ambient;
    for (int y = 1; y < height; y++)
        memcpy(sums[y], sums[0], (size_t)width * sizeof ambient);
    for (size_t i = 0; i < lighting->glows.count; i++)
        if (pfi_boxes_touch(pfi_beam_box(&lighting->glows.items[i]->beam), patch))
            add_glow(sums, patch, lighting->glows.items[i]);
    for (int y = 0; y < height; y++) {
        pf_pixel *row = pixels + y * pitch;
        for (int x = 0; x < width; x++)
            row[x] = (row[x] & 0xff000000U) | lit(row[x], sums[y][x], 2) |
                     lit(row[x], sums[y][x], 1) | lit(row[x], sums[y][x], 0);
    }
}

void pfi_lighting_draw(const pfi_lighting *lighting, const pfi_canvas *canvas, pfi_box box,
                       pf_point scroll)
{
    for (int y = box.top; y < box.bottom; y += PATCH_HEIGHT)
        for (int x = box.left; x < box.right; x += PATCH_WIDTH) {
            pfi_box patch =
                pfi_box_overlap(box, (pfi_box){x, y, x + PATCH_WIDTH, y + PATCH_HEIGHT});
            draw_patch(lighting, pfi_canvas_at(canvas, x, y), canvas->pitch,
                       pfi_box_moved(patch, scroll.x, scroll.y));
        }
}
