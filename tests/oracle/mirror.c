#include "mirror.h"

#include <string.h>

/* Colour without alpha, which no frame can hold. */
#define UNKNOWN 0x00ff00ffU

void mirror_clear(mirror *copy)
{
    if (copy->pixels)
        test_free(copy->pixels);
    *copy = (mirror){0};
}

static bool overlap(pf_rect a, pf_rect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static const char *check_rectangles(const pf_frame *frame)
{
    for (int i = 0; i < frame->changed_count; i++) {
        pf_rect rect = frame->changed[i];
        if (rect.width <= 0 || rect.height <= 0)
            return "a changed rectangle is empty";
        if (rect.x < 0 || rect.y < 0 || rect.x + rect.width > frame->width ||
            rect.y + rect.height > frame->height)
            return "a changed rectangle leaves the frame";
        for (int other = 0; other < i; other++)
            if (overlap(rect, frame->changed[other]))
                return "two changed rectangles overlap";
    }
    return NULL;
}

static void slide(mirror *copy, const pf_frame *frame)
{
    pf_pixel *moved = test_malloc((size_t)frame->width * (size_t)frame->height * sizeof *moved);
    bool same_size = copy->width == frame->width && copy->height == frame->height;
    for (int y = 0; y < frame->height; y++)
        for (int x = 0; x < frame->width; x++) {
            int old_x = x - frame->slide.x;
            int old_y = y - frame->slide.y;
            bool known = same_size && old_x >= 0 && old_y >= 0 && old_x < copy->width &&
                         old_y < copy->height;
            moved[y * frame->width + x] =
                known ? copy->pixels[old_y * copy->width + old_x] : UNKNOWN;
        }
    mirror_clear(copy);
    *copy = (mirror){moved, frame->width, frame->height, frame->number};
}

static void take(mirror *copy, const pf_frame *frame, pf_rect rect)
{
    for (int y = rect.y; y < rect.y + rect.height; y++)
        memcpy(&copy->pixels[y * copy->width + rect.x], &frame->pixels[y * frame->pitch + rect.x],
               (size_t)rect.width * sizeof(pf_pixel));
}

const char *mirror_follow(mirror *copy, const pf_frame *frame)
{
    if (frame->number != copy->number + 1)
        return "the frame's number does not follow the last";
    const char *fault = check_rectangles(frame);
    if (fault)
        return fault;
    slide(copy, frame);
    if (frame->number == 1)
        take(copy, frame, (pf_rect){0, 0, frame->width, frame->height});
    for (int i = 0; i < frame->changed_count; i++)
        take(copy, frame, frame->changed[i]);
    return NULL;
}
