#include "render/collage.h"

#include "content/image.h"
#include "render/paint.h"
#include "render/scene.h"

bool pfi_collage_init(pfi_collage *collage, pf_context *context, int width, int height,
                      pf_pixel ground)
{
    collage->ground = ground;
    collage->scene = pf_scene_create(context, NULL);
    collage->identity = pf_view_create(collage->scene, &(pf_view_desc){.width = 1, .height = 1});
    collage->everything = (pf_rect){0, 0, width, height};
    collage->frame = (pf_frame){.width = width, .height = height, .view = collage->identity};
    if (!collage->identity)
        pfi_collage_free(collage);
    return collage->identity;
}

static void free_buffers(pfi_collage *collage)
{
    pf_context *context = collage->scene->context;
    pfi_free(context, collage->pixels);
    pfi_free(context, collage->columns);
    pfi_free(context, collage->changed);
    pfi_damage_free(context, &collage->damage);
    collage->pixels = collage->row = NULL;
    collage->columns = NULL;
    collage->changed = NULL;
}

void pfi_collage_free(pfi_collage *collage)
{
    if (!collage->scene)
        return;
    free_buffers(collage);
    pfi_free(collage->scene->context, collage->laid.items);
    pf_scene_destroy(collage->scene);
    *collage = (pfi_collage){0};
}

static int pitch_of(const pfi_collage *collage)
{
    return collage->frame.width + PFI_PIXEL_SLACK;
}

static bool make_buffers(pfi_collage *collage)
{
    pf_context *context = collage->scene->context;
    pf_rect all = collage->everything;
    size_t area = (size_t)pitch_of(collage) * (size_t)all.height;
    if (!pfi_damage_init(context, &collage->damage, all.width, all.height))
        return false;
    collage->pixels = pfi_alloc(context, area + (size_t)pitch_of(collage), sizeof(pf_pixel));
    collage->columns = pfi_alloc(context, (size_t)all.width, sizeof(int));
    collage->changed = pfi_alloc(context, pfi_damage_capacity(&collage->damage), sizeof(pf_rect));
    if (!collage->pixels || !collage->columns || !collage->changed) {
        free_buffers(collage);
        return false;
    }
    collage->row = collage->pixels + area;
    return true;
}

static bool same_box(pfi_box a, pfi_box b)
{
    return pfi_box_holds(a, b) && pfi_box_holds(b, a);
}

/* Whether a sheet differs from the one laid before only as its frame says. */
static bool follows(const pfi_sheet *sheet, const pfi_laid_sheet *laid)
{
    return sheet->frame->view == laid->view && sheet->frame->number == laid->number + 1 &&
           same_box(sheet->place, laid->place) && sheet->zoom == laid->zoom;
}

/* Along one axis, the frame's pixel that a pixel of the collage shows. */
static int source_of(int pixel, int start, int end, int size, double zoom)
{
    if (zoom == 0)
        return (2 * (pixel - start) + 1) * size / (2 * (end - start));
    return pfi_max(pfi_min(pfi_floor((size + (2 * pixel + 1 - start - end) / zoom) / 2), size - 1),
                   0);
}

/* Along one axis, where an edge between the frame's pixels lies on the collage. */
static double edge_of(int edge, int start, int end, int size, double zoom)
{
    if (zoom == 0)
        return start + (double)edge * (end - start) / size;
    return (start + end + (2 * edge - size) * zoom) / 2;
}

pfi_box pfi_sheet_place(const pfi_sheet *sheet, pf_rect part)
{
    const pf_frame *frame = sheet->frame;
    pfi_box place = sheet->place;
    pfi_box from = pfi_box_of_rect(part);
    pfi_box to = {
        pfi_floor(edge_of(from.left, place.left, place.right, frame->width, sheet->zoom)),
        pfi_floor(edge_of(from.top, place.top, place.bottom, frame->height, sheet->zoom)),
        pfi_ceil(edge_of(from.right, place.left, place.right, frame->width, sheet->zoom)),
        pfi_ceil(edge_of(from.bottom, place.top, place.bottom, frame->height, sheet->zoom))};
    return pfi_box_overlap(to, place);
}

static void mark_changes(pfi_damage *damage, const pfi_sheet *sheet)
{
    for (int i = 0; i < sheet->frame->changed_count; i++)
        pfi_damage_mark(damage, pfi_sheet_place(sheet, sheet->frame->changed[i]));
}

static void find_damage(pfi_collage *collage, const pfi_sheet *sheets, size_t count)
{
    pfi_damage *damage = &collage->damage;
    damage->whole |= count != collage->laid.count || collage->frame.pixels != collage->pixels;
    for (size_t i = 0; i < count && !damage->whole; i++) {
        const pfi_laid_sheet *laid = &collage->laid.items[i];
        if (follows(&sheets[i], laid) && !sheets[i].frame->slide.x && !sheets[i].frame->slide.y) {
            mark_changes(damage, &sheets[i]);
        } else {
            pfi_damage_mark(damage, laid->place);
            pfi_damage_mark(damage, sheets[i].place);
        }
    }
    pfi_damage_finish(damage, (pf_point){0, 0});
}

static bool is_plain(const pfi_sheet *sheet)
{
    return sheet->blend == PF_BLEND_NORMAL && !sheet->transparency;
}

static void draw_sheet(const pfi_collage *collage, const pfi_sheet *sheet, pfi_box box,
                       pfi_cover cover)
{
    pfi_canvas canvas = {collage->scene->kernels, collage->pixels, pitch_of(collage)};
    pfi_looks looks = PFI_PLAIN_LOOKS;
    looks.blend = (uint16_t)sheet->blend;
    looks.opacity = (uint16_t)(255 - sheet->transparency);
    pfi_paint paint = pfi_paint_of(&collage->scene->palettes, &looks, &PFI_PLAIN_LOOKS);
    const pf_frame *frame = sheet->frame;
    pfi_box place = sheet->place;
    int width = box.right - box.left;
    for (int x = 0; x < width; x++)
        collage->columns[x] =
            source_of(box.left + x, place.left, place.right, frame->width, sheet->zoom);
    const pf_pixel *magnified = NULL;
    for (int y = box.top; y < box.bottom; y++) {
        const pf_pixel *from =
            frame->pixels +
            source_of(y, place.top, place.bottom, frame->height, sheet->zoom) * frame->pitch;
        if (sheet->zoom != 1 && from != magnified) {
            for (int x = 0; x < width; x++)
                collage->row[x] = from[collage->columns[x]];
            magnified = from;
        }
        pfi_picture row = {.pixels = magnified ? collage->row : from + collage->columns[0],
                           .ink = {0, 0, width, 1},
                           .cover = cover};
        pfi_paint_picture(&canvas, box, &row, box.left, y, &paint);
    }
}

static void draw_box(const pfi_collage *collage, const pfi_sheet *sheets, size_t count, pfi_box box)
{
    if (!count || !is_plain(sheets) || !pfi_box_holds(sheets[0].place, box))
        collage->scene->kernels->fill(collage->pixels + box.top * pitch_of(collage) + box.left,
                                      pitch_of(collage), collage->ground, box.right - box.left,
                                      box.bottom - box.top);
    for (size_t i = 0; i < count; i++) {
        pfi_box part = pfi_box_overlap(box, sheets[i].place);
        if (!pfi_box_empty(part))
            draw_sheet(collage, &sheets[i], part,
                       i || !is_plain(sheets) ? PFI_BLENDED : PFI_OPAQUE);
    }
}

static void compose(pfi_collage *collage, const pfi_sheet *sheets, size_t count)
{
    pfi_damage *damage = &collage->damage;
    find_damage(collage, sheets, count);
    for (int i = 0; i < damage->box_count; i++) {
        draw_box(collage, sheets, count, damage->boxes[i]);
        collage->changed[i] = pfi_box_to_rect(damage->boxes[i]);
    }
    collage->frame.pixels = collage->pixels;
    collage->frame.pitch = pitch_of(collage);
    collage->frame.slide = (pf_point){0, 0};
    collage->frame.changed = collage->changed;
    collage->frame.changed_count = damage->box_count;
    pfi_damage_clear(damage);
}

static void pass_on(pfi_collage *collage, const pfi_sheet *sheet)
{
    bool steady = collage->laid.count == 1 && follows(sheet, &collage->laid.items[0]);
    collage->frame.pixels = sheet->frame->pixels;
    collage->frame.pitch = sheet->frame->pitch;
    collage->frame.slide = steady ? sheet->frame->slide : (pf_point){0, 0};
    collage->frame.changed = steady ? sheet->frame->changed : &collage->everything;
    collage->frame.changed_count = steady ? sheet->frame->changed_count : 1;
}

static bool fits_exactly(const pfi_collage *collage, const pfi_sheet *sheet)
{
    return sheet->zoom == 1 && is_plain(sheet) &&
           same_box(sheet->place, pfi_box_of_rect(collage->everything)) &&
           sheet->frame->width == collage->frame.width &&
           sheet->frame->height == collage->frame.height;
}

const pf_frame *pfi_collage_lay(pfi_collage *collage, const pfi_sheet *sheets, size_t count)
{
    if (!PFI_RESERVE(collage->scene->context, collage->laid, count))
        return NULL;
    if (count == 1 && fits_exactly(collage, sheets))
        pass_on(collage, sheets);
    else if (collage->pixels || make_buffers(collage))
        compose(collage, sheets, count);
    else
        return NULL;
    for (size_t i = 0; i < count; i++)
        collage->laid.items[i] = (pfi_laid_sheet){sheets[i].frame->view, sheets[i].frame->number,
                                                  sheets[i].place, sheets[i].zoom};
    collage->laid.count = count;
    collage->frame.number++;
    return &collage->frame;
}
