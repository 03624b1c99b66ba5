/* Flattening the layers of each frame of an Aseprite file. */
#include "base/numbers.h"
#include "content/color.h"
#include "import/aseprite/painter.h"

#include <stdlib.h>
#include <string.h>

enum {
    WORK_PER_PIXEL = 8 /* of the largest picture */
};

/* A cel, or a group that is flattened before it is blended. */
typedef struct step {
    int group; /* the flattened one that it is drawn into, or -1 */
    int layer, z_index;
    const pfi_ase_cel *cel; /* NULL for a group */
} step;

/* A group, or the frame itself, that is being drawn. */
typedef struct surface {
    int group;
    size_t next_step;
    pf_color *canvas;
} surface;

typedef struct flattener {
    pfi_ase_painter painter;
    size_t area;
    PFI_ARRAY(step) steps; /* by group, then in the order of drawing */
    PFI_ARRAY(surface) surfaces;
} flattener;

static int by_group_then_order(const void *first, const void *second)
{
    const step *a = first;
    const step *b = second;
    int order = (a->layer + a->z_index) - (b->layer + b->z_index);
    if (a->group != b->group)
        return a->group - b->group;
    if (order || a->z_index != b->z_index)
        return order ? order : a->z_index - b->z_index;
    return (a->cel > b->cel) - (a->cel < b->cel);
}

static bool add_step(flattener *flat, int index, const pfi_ase_cel *cel)
{
    const pfi_ase_sprite *sprite = flat->painter.sprite;
    const pfi_ase_layer *layer = &sprite->layers.items[index];
    return !layer->shown || PFI_PUSH(sprite->context, flat->steps,
                                     (step){sprite->groups_blend ? layer->parent : -1, index,
                                            cel ? cel->z_index : 0, cel});
}

static bool plan(flattener *flat, const pfi_ase_frame *frame)
{
    const pfi_ase_sprite *sprite = flat->painter.sprite;
    flat->steps.count = 0;
    bool ok = true;
    for (size_t i = 0; ok && sprite->groups_blend && i < sprite->layers.count; i++)
        ok = !sprite->layers.items[i].is_group || add_step(flat, (int)i, NULL);
    for (size_t i = frame->first_cel; ok && i < frame->first_cel + frame->cel_count; i++)
        ok = add_step(flat, sprite->cels.items[i].layer, &sprite->cels.items[i]);
    if (flat->steps.count)
        qsort(flat->steps.items, flat->steps.count, sizeof(step), by_group_then_order);
    return ok;
}

static bool open_surface(flattener *flat, int group)
{
    pf_context *context = flat->painter.sprite->context;
    size_t first = 0;
    for (size_t end = flat->steps.items ? flat->steps.count : 0; first < end;) {
        size_t middle = (first + end) / 2;
        if (flat->steps.items[middle].group < group)
            first = middle + 1;
        else
            end = middle;
    }
    if (!PFI_RESERVE(context, flat->surfaces, flat->surfaces.count + 1))
        return false;
    pf_color *canvas = pfi_alloc(context, flat->area, sizeof *canvas);
    if (canvas)
        flat->surfaces.items[flat->surfaces.count++] = (surface){group, first, canvas};
    return canvas;
}

static void close_group(flattener *flat)
{
    const surface *top = &flat->surfaces.items[--flat->surfaces.count];
    const pfi_ase_layer *group = &flat->painter.sprite->layers.items[top->group];
    pf_color *under = top[-1].canvas;
    for (size_t i = 0; i < flat->area; i++)
        under[i] = pfi_ase_blend(under[i], top->canvas[i], group->blend, group->opacity);
    pfi_free(flat->painter.sprite->context, top->canvas);
}

/* The frame's colours, which last until the surfaces are freed; or NULL. */
static const pf_color *flatten(flattener *flat, const pfi_ase_frame *frame)
{
    for (bool ok = plan(flat, frame) && open_surface(flat, -1); ok;) {
        surface *top = &flat->surfaces.items[flat->surfaces.count - 1];
        const step *next =
            top->next_step < flat->steps.count ? &flat->steps.items[top->next_step++] : NULL;
        if (next && next->group == top->group)
            ok = next->cel ? pfi_ase_paint_cel(&flat->painter, next->cel, top->canvas)
                           : open_surface(flat, next->layer);
        else if (top->group >= 0)
            close_group(flat);
        else
            return top->canvas;
    }
    return NULL;
}

static bool has_background(const pfi_ase_sprite *sprite)
{
    return sprite->layers.count && sprite->layers.items[0].is_background &&
           sprite->layers.items[0].shown;
}

static bool stays_indexed(const pfi_ase_sprite *sprite, int count)
{
    const pfi_ase_palette *palette = sprite->frames.items[0].palette;
    bool plain = sprite->pixel_size == 1 && sprite->frames.items[count - 1].palette == palette;
    for (size_t i = 0; i < sprite->layers.count; i++) {
        const pfi_ase_layer *layer = &sprite->layers.items[i];
        plain &= !layer->shown || (!layer->blend && layer->opacity == 255);
    }
    for (size_t i = 0; i < sprite->cels.count; i++)
        plain &= sprite->cels.items[i].opacity == 255 ||
                 !sprite->layers.items[sprite->cels.items[i].layer].shown;
    for (int i = 0; i < palette->size; i++)
        plain &= i == sprite->transparent_index || palette->colors[i] >> 24 == 255 ||
                 sprite->layers.count == 1;
    return plain;
}

static void copy_frame(const pfi_ase_sprite *sprite, const pf_color *canvas, pfi_image *image,
                       pf_point corner)
{
    for (int y = corner.y; y < corner.y + sprite->height; y++)
        for (int x = corner.x; x < corner.x + sprite->width; x++, canvas++) {
            size_t at = (size_t)y * (size_t)image->record.width + (size_t)x;
            if (image->pixels)
                image->pixels[at] = pfi_premultiply(*canvas);
            else if (*canvas)
                image->indices[at] = (uint8_t)*canvas;
        }
}

static pfi_image *new_clear_image(const pfi_ase_sprite *sprite, int count, int columns)
{
    const pfi_ase_palette *palette = sprite->frames.items[0].palette;
    int colors = pfi_max(palette->size, sprite->transparent_index + 1);
    pfi_image *image = pfi_image_new(sprite->context, (int64_t)columns * sprite->width,
                                     (int64_t)((count + columns - 1) / columns) * sprite->height,
                                     stays_indexed(sprite, count) ? colors : 0, sprite->name);
    if (!image)
        return NULL;
    pfi_image_clear(image, sprite->transparent_index);
    if (image->palette) {
        memcpy(image->palette, palette->colors, sizeof palette->colors);
        if (!has_background(sprite))
            image->palette[sprite->transparent_index] = 0;
    }
    return image;
}

/* Counts the pixels to draw, and the memory to draw them in, before any is drawn. */
static bool is_affordable(pfi_ase_sprite *sprite, int count)
{
    double area = (double)sprite->width * sprite->height;
    double groups = 0, depth = 0, largest_cel = 0;
    for (size_t i = 0; sprite->groups_blend && i < sprite->layers.count; i++) {
        const pfi_ase_layer *layer = &sprite->layers.items[i];
        groups += layer->is_group && layer->shown;
        depth = fmax(depth, layer->is_group && layer->shown ? layer->depth + 1 : 0);
    }
    double work = count * ((double)sprite->layers.count + area * (1 + groups));
    const pfi_ase_frame *last = &sprite->frames.items[count - 1];
    for (size_t i = 0; i < last->first_cel + last->cel_count; i++) {
        const pfi_ase_cel *cel = &sprite->cels.items[i];
        if (!sprite->layers.items[cel->layer].shown)
            continue;
        double size = (double)cel->rect.width * cel->rect.height;
        work += size + (cel->type == PFI_CEL_TILEMAP ? area : 0);
        largest_cel = fmax(largest_cel, size);
    }
    uint64_t limit = sprite->context->settings.max_image_pixels;
    if (work > WORK_PER_PIXEL * (double)limit)
        return pfi_ase_fail(sprite, PF_ERROR_LIMIT,
                            "its cels are past the limit of %d times %llu pixels", WORK_PER_PIXEL,
                            (unsigned long long)limit);
    return pfi_meter_charge(sprite->context, 4 * (uint64_t)(area * (1 + depth) + largest_cel));
}

pfi_image *pfi_ase_draw(pfi_ase_sprite *sprite, int count, int columns)
{
    pfi_image *image =
        is_affordable(sprite, count) ? new_clear_image(sprite, count, columns) : NULL;
    /* Painted with these, a canvas holds indices. */
    pf_color indices[256];
    for (int i = 0; i < 256; i++)
        indices[i] = i < sprite->frames.items[0].palette->size ? PF_RGB(i) : 0;
    flattener flat = {.painter.sprite = sprite,
                      .area = (size_t)sprite->width * (size_t)sprite->height};
    for (int i = 0; image && i < count; i++) {
        const pfi_ase_frame *frame = &sprite->frames.items[i];
        flat.painter.palette = image->indices ? indices : frame->palette->colors;
        const pf_color *canvas = flatten(&flat, frame);
        if (canvas) {
            copy_frame(sprite, canvas, image,
                       (pf_point){i % columns * sprite->width, i / columns * sprite->height});
        } else {
            pf_image_release(&image->record);
            image = NULL;
        }
        while (flat.surfaces.count)
            pfi_free(sprite->context, flat.surfaces.items[--flat.surfaces.count].canvas);
    }
    pfi_free(sprite->context, flat.steps.items);
    pfi_free(sprite->context, flat.surfaces.items);
    return image;
}
