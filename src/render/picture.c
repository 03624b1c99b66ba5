#include "render/picture.h"

#include "base/memory.h"
#include "content/image.h"

#include <string.h>

pf_vec2 pfi_fitting_scale(pf_rect rect, pf_vec2 size, bool keep_aspect)
{
    pf_vec2 scale = {size.x / rect.width, size.y / rect.height};
    if (keep_aspect)
        scale.x = scale.y = scale.x < scale.y ? scale.x : scale.y;
    return scale;
}

static bool warps(const pfi_picture_recipe *recipe)
{
    return !pfi_box_empty(recipe->reach);
}

static pfi_picture_writer writer_for(const pfi_picture_recipe *recipe)
{
    pf_point size = recipe->size;
    pf_vec2 scale = pfi_fitting_scale(recipe->rect, (pf_vec2){size.x, size.y}, recipe->keep_aspect);
    int width = pfi_max(pfi_round(recipe->rect.width * scale.x), 1);
    int height = pfi_max(pfi_round(recipe->rect.height * scale.y), 1);
    if (recipe->repeats) {
        width = size.x;
        height = size.y;
    }
    pfi_picture_writer made = {
        .recipe = *recipe,
        .resized = {(size.x - width + 1) / 2, (size.y - height + 1) / 2, width, height},
        .flipped = recipe->flips & PF_FLIP_DIAGONAL ? (pf_point){size.y, size.x} : size};
    made.extent = (pfi_box){0, 0, made.flipped.x, made.flipped.y};
    if (recipe->degrees)
        made.recipe.reach =
            pfi_warp_make(&made.recipe.warp, made.extent, (pf_vec2){size.x / 2.0, size.y / 2.0},
                          (pf_vec2){1, 1}, recipe->degrees, size);
    if (warps(&made.recipe))
        made.extent = made.recipe.reach;
    return made;
}

static int resampled(int at, int size, int source_size, bool repeats)
{
    if (size == source_size)
        return at;
    return repeats ? at % source_size
                   : (int)(((2 * (int64_t)at + 1) * source_size - 1) / (2 * size));
}

/* A pixel or, from an indexed image, a lookup. Either way 0 is nothing. */
static uint32_t sample(const pfi_picture_writer *from, int x, int y)
{
    const pfi_picture_recipe *recipe = &from->recipe;
    if (warps(recipe)) {
        const pfi_warp *turn = &recipe->warp;
        int u = (int)((turn->u + turn->u_by_x * x + turn->u_by_y * y) >> PFI_WARP_SHIFT);
        y = (int)((turn->v + turn->v_by_x * x + turn->v_by_y * y) >> PFI_WARP_SHIFT);
        x = u;
    }
    if (recipe->flips & PF_FLIP_X)
        x = from->flipped.x - 1 - x;
    if (recipe->flips & PF_FLIP_Y)
        y = from->flipped.y - 1 - y;
    int column = (recipe->flips & PF_FLIP_DIAGONAL ? y : x) - from->resized.x;
    int row = (recipe->flips & PF_FLIP_DIAGONAL ? x : y) - from->resized.y;
    if (column < 0 || row < 0 || column >= from->resized.width || row >= from->resized.height)
        return 0;
    column = recipe->rect.x +
             resampled(column, from->resized.width, recipe->rect.width, recipe->repeats);
    row =
        recipe->rect.y + resampled(row, from->resized.height, recipe->rect.height, recipe->repeats);
    size_t at = (size_t)row * (size_t)recipe->image->width + (size_t)column;
    return recipe->image->pixels ? recipe->image->pixels[at] : recipe->image->indices[at] + 1U;
}

/* Whether each row is a row of the image, perhaps backwards. */
static bool rows_are_plain(const pfi_picture_recipe *recipe)
{
    return !(recipe->flips & PF_FLIP_DIAGONAL) && !warps(recipe) &&
           recipe->size.x == recipe->rect.width && recipe->size.y == recipe->rect.height;
}

/* A large image that needs no change is not worth a trimmed copy. */
static bool can_borrow(const pfi_picture_recipe *recipe)
{
    pf_rect rect = recipe->rect;
    return recipe->image->pixels && rows_are_plain(recipe) && !recipe->flips &&
           rect.width == recipe->image->width && rect.width * rect.height > 128 * 128;
}

static pf_pixel *make_room(pf_context *context, pfi_box box)
{
    size_t area = (size_t)pfi_box_area(box);
    pf_pixel *pixels = pfi_alloc_aligned(context, area + PFI_PIXEL_SLACK, sizeof *pixels);
    if (pixels)
        memset(pixels + area, 0, PFI_PIXEL_SLACK * sizeof *pixels);
    return pixels;
}

bool pfi_picture_begin(pf_context *context, pfi_picture_writer *writer,
                       const pfi_picture_recipe *recipe)
{
    *writer = writer_for(recipe);
    writer->next_row = writer->extent.top;
    if (can_borrow(&writer->recipe))
        return true;
    writer->samples = make_room(context, writer->extent);
    return writer->samples;
}

/* Where a row of the recipe's rectangle starts in its image. */
static ptrdiff_t row_start(const pfi_picture_recipe *recipe, int y)
{
    return (ptrdiff_t)(recipe->rect.y + y) * recipe->image->width + recipe->rect.x;
}

static const uint32_t *write_row(const pfi_picture_writer *writer, int y, int width)
{
    const pfi_picture_recipe *recipe = &writer->recipe;
    const pf_image *image = recipe->image;
    if (!writer->samples)
        return image->pixels + row_start(recipe, y);
    uint32_t *restrict row = writer->samples + (ptrdiff_t)(y - writer->extent.top) * width;
    if (!rows_are_plain(recipe)) {
        for (int x = 0; x < width; x++)
            row[x] = sample(writer, writer->extent.left + x, y);
        return row;
    }
    ptrdiff_t start = row_start(recipe, recipe->flips & PF_FLIP_Y ? recipe->size.y - 1 - y : y);
    ptrdiff_t step = recipe->flips & PF_FLIP_X ? -1 : 1;
    start += step < 0 ? width - 1 : 0;
    const uint8_t *indices = image->indices;
    const pf_pixel *pixels = image->pixels;
    for (int x = 0; pixels && x < width; x++)
        row[x] = pixels[start + x * step];
    for (int x = 0; !pixels && x < width; x++)
        row[x] = indices[start + x * step] + 1U;
    return row;
}

void pfi_picture_write(pfi_picture_writer *writer, int rows)
{
    int width = writer->extent.right - writer->extent.left;
    for (; rows > 0; rows--) {
        int y = writer->next_row++;
        const uint32_t *row = write_row(writer, y, width);
        pfi_box ink = {0, y, width, y + 1};
        while (ink.left < ink.right && !row[ink.left])
            ink.left++;
        while (ink.left < ink.right && !row[ink.right - 1])
            ink.right--;
        if (ink.left < ink.right)
            writer->ink = pfi_box_union(writer->ink, pfi_box_moved(ink, writer->extent.left, 0));
        if (!writer->recipe.image->pixels)
            continue;
        uint32_t soft = 0;
        int opaque_count = 0;
        for (int x = ink.left; x < ink.right; x++) {
            soft |= (row[x] >> 24) + 1;
            opaque_count += row[x] >= 0xff000000U;
        }
        writer->soft |= (soft & 254) != 0;
        writer->opaque_count += opaque_count;
    }
}

static pfi_cover cover_of(const pf_pixel lookup[PFI_LOOKUP_SIZE], const pfi_entry_set *used,
                          bool has_holes)
{
    uint32_t any = 0;
    uint32_t all = has_holes ? 0 : 255;
    uint32_t soft = 0;
    for (int word = 0; word < 4; word++)
        for (uint64_t bits = used->words[word]; bits; bits &= bits - 1) {
            uint32_t alpha = lookup[word * 64 + pfi_lowest_bit(bits) + 1] >> 24;
            any |= alpha;
            all &= alpha;
            soft |= (alpha + 1) & 254;
        }
    return !any ? PFI_EMPTY : soft ? PFI_BLENDED : all ? PFI_OPAQUE : PFI_MASKED;
}

static size_t stencil_count(pfi_box ink)
{
    int width = ink.right - ink.left;
    int height = ink.bottom - ink.top;
    return pfi_max(width, height) > PFI_STENCIL_MOST_SIDE
               ? 0
               : (size_t)(pfi_stencils_along(width) * pfi_stencils_along(height));
}

static void cut_stencils(pfi_picture *picture)
{
    int width = picture->ink.right - picture->ink.left;
    for (int y = 0; picture->stencils && y < picture->ink.bottom - picture->ink.top; y++) {
        pfi_stencil *stencil = &picture->stencils[y / PFI_STENCIL_SIDE * pfi_stencils_along(width)];
        for (int left = 0; left < width; left += PFI_STENCIL_SIDE, stencil++) {
            unsigned ink = 0;
            unsigned solid = 0;
            for (int x = pfi_min(left + PFI_STENCIL_SIDE, width) - 1; x >= left; x--) {
                pf_pixel pixel = picture->pixels[y * width + x];
                ink = 2 * ink + (pixel >= 0x1000000);
                solid = 2 * solid + (pixel >= 0xff000000U);
            }
            stencil->ink[y % PFI_STENCIL_SIDE] = (uint16_t)ink;
            stencil->solid[y % PFI_STENCIL_SIDE] = (uint16_t)solid;
        }
    }
}

/* The samples of the ink alone, or NULL. */
static pf_pixel *take_ink(pf_context *context, pfi_picture_writer *writer)
{
    pfi_box ink = pfi_box_moved(writer->ink, -writer->extent.left, -writer->extent.top);
    pf_pixel *pixels = writer->samples;
    if (pfi_box_holds(writer->ink, writer->extent)) {
        writer->samples = NULL;
        return pixels;
    }
    pixels = make_room(context, ink);
    ptrdiff_t width = ink.right - ink.left;
    ptrdiff_t pitch = writer->extent.right - writer->extent.left;
    for (int y = ink.top; pixels && y < ink.bottom; y++)
        memcpy(pixels + (y - ink.top) * width, writer->samples + y * pitch + ink.left,
               (size_t)width * sizeof *pixels);
    return pixels;
}

static bool keep_lookups(pf_context *context, pfi_picture *picture, pfi_entry_set *used)
{
    size_t area = (size_t)pfi_box_area(picture->ink);
    uint16_t *lookups = pfi_resize(context, NULL, area, sizeof *lookups);
    bool seen[PFI_LOOKUP_SIZE] = {false};
    const uint32_t *samples = picture->pixels;
    for (size_t i = 0; lookups && i < area; i++) {
        lookups[i] = (uint16_t)samples[i];
        seen[samples[i]] = true;
    }
    picture->has_holes = seen[0];
    for (int i = 0; i < 256; i++)
        used->words[i / 64] |= (uint64_t)seen[i + 1] << i % 64;
    picture->lookups = lookups;
    return lookups;
}

static bool fill_picture(pf_context *context, pfi_picture_writer *writer, pfi_picture *picture,
                         pfi_entry_set *used)
{
    picture->borrowed = !writer->samples;
    if (picture->borrowed) {
        picture->ink.left = 0;
        picture->ink.right = writer->extent.right;
    }
    picture->pixels = picture->borrowed ? writer->recipe.image->pixels +
                                              row_start(&writer->recipe, picture->ink.top)
                                        : take_ink(context, writer);
    if (!picture->pixels)
        return false;
    if (stencil_count(picture->ink)) {
        picture->stencils = pfi_alloc(context, stencil_count(picture->ink), sizeof(pfi_stencil));
        if (!picture->stencils)
            return false;
    }
    if (!writer->recipe.image->pixels)
        return keep_lookups(context, picture, used);
    picture->cover = writer->soft                                         ? PFI_BLENDED
                     : writer->opaque_count == pfi_box_area(picture->ink) ? PFI_OPAQUE
                                                                          : PFI_MASKED;
    cut_stencils(picture);
    return true;
}

bool pfi_picture_finish(pf_context *context, pfi_picture_writer *writer, pfi_picture *picture,
                        pfi_entry_set *used)
{
    *picture = (pfi_picture){.ink = writer->ink, .cover = PFI_EMPTY};
    bool made = pfi_box_empty(picture->ink) || fill_picture(context, writer, picture, used);
    if (!made)
        pfi_picture_free(context, picture);
    pfi_picture_abandon(context, writer);
    return made;
}

void pfi_picture_abandon(pf_context *context, pfi_picture_writer *writer)
{
    pfi_free_aligned(context, writer->samples);
    *writer = (pfi_picture_writer){0};
}

void pfi_picture_recolor(pfi_picture *picture, const pf_pixel lookup[PFI_LOOKUP_SIZE],
                         const pfi_entry_set *used)
{
    pf_pixel *pixels = (pf_pixel *)picture->pixels; /* an indexed picture never borrows */
    size_t area = (size_t)pfi_box_area(picture->ink);
    for (size_t i = 0; i < area; i++)
        pixels[i] = lookup[picture->lookups[i]];
    picture->cover = cover_of(lookup, used, picture->has_holes);
    cut_stencils(picture);
}

void pfi_picture_free(pf_context *context, pfi_picture *picture)
{
    if (!picture->borrowed)
        pfi_free_aligned(context, picture->pixels);
    pfi_free(context, picture->lookups);
    pfi_free(context, picture->stencils);
    *picture = (pfi_picture){.cover = PFI_EMPTY};
}
