#include "platform/ring.h"

#include "base/numbers.h"

int pfi_ring_cut(const pfi_ring *ring, pf_rect area, pfi_ring_piece pieces[4])
{
    pf_point size = ring->size, origin = ring->origin;
    int count = 0;
    for (int quarter = 0; quarter < 4; quarter++) {
        /* Tile the plane with copies of the buffer: the frame lies across four of them. */
        pf_rect copy = {quarter % 2 * size.x - origin.x, quarter / 2 * size.y - origin.y, size.x,
                        size.y};
        pfi_box part = pfi_box_overlap(pfi_box_of_rect(area), pfi_box_of_rect(copy));
        if (!pfi_box_empty(part))
            pieces[count++] = (pfi_ring_piece){
                pfi_box_to_rect(part), pfi_box_to_rect(pfi_box_moved(part, -copy.x, -copy.y))};
    }
    return count;
}

static bool upload(pfi_ring *ring, const pf_frame *frame, pf_rect area)
{
    pfi_ring_piece pieces[4];
    int count = pfi_ring_cut(ring, area, pieces);
    for (int i = 0; i < count; i++) {
        pf_rect from = pieces[i].in_frame;
        const pf_pixel *pixels = frame->pixels + (ptrdiff_t)from.y * frame->pitch + from.x;
        if (!ring->upload(ring->owner, pieces[i].in_buffer, pixels, frame->pitch))
            return false;
        ring->uploaded_pixels += (int64_t)from.width * from.height;
    }
    return true;
}

static void damage_all(pfi_ring *ring)
{
    ring->damage[0] = (pf_rect){0, 0, ring->size.x, ring->size.y};
    ring->damage_count = 1;
}

static void damage_changes(pfi_ring *ring, const pf_frame *frame)
{
    if (frame->changed_count <= PFI_MOST_RECTANGLES) {
        for (int i = 0; i < frame->changed_count; i++)
            ring->damage[ring->damage_count++] = frame->changed[i];
        return;
    }
    pfi_box around = {0};
    for (int i = 0; i < frame->changed_count; i++)
        around = pfi_box_union(around, pfi_box_of_rect(frame->changed[i]));
    ring->damage[ring->damage_count++] = pfi_box_to_rect(around);
}

static void slide(pfi_ring *ring, pf_point by)
{
    ring->origin.x = pfi_floor_mod((int64_t)ring->origin.x - by.x, ring->size.x);
    ring->origin.y = pfi_floor_mod((int64_t)ring->origin.y - by.y, ring->size.y);
}

bool pfi_ring_take(pfi_ring *ring, const pf_frame *frame)
{
    bool has_buffer =
        ring->holds_frame && frame->width == ring->size.x && frame->height == ring->size.y;
    bool follows = has_buffer && frame->view == ring->view && frame->number == ring->number + 1;
    ring->holds_frame = false;
    ring->size = (pf_point){frame->width, frame->height};
    ring->uploaded_pixels = 0;
    ring->damage_count = 0;
    if (!has_buffer && !ring->make_buffer(ring->owner))
        return false;

    if (follows) {
        slide(ring, frame->slide);
        damage_changes(ring, frame);
    } else {
        ring->origin = (pf_point){0, 0};
        damage_all(ring);
    }
    for (int i = 0; i < ring->damage_count; i++)
        if (!upload(ring, frame, ring->damage[i]))
            return false;
    if (frame->slide.x || frame->slide.y)
        damage_all(ring);

    ring->view = frame->view;
    ring->number = frame->number;
    ring->holds_frame = true;
    return true;
}
