#include "platform/window_settings.h"

#include "base/context.h"
#include "base/numbers.h"

bool pfi_window_read_desc(pf_context *context, pf_window_desc *desc, const pf_window_desc *given,
                          size_t given_size)
{
    pfi_read_desc(desc, sizeof *desc, given, given_size);
    if (!desc->title)
        desc->title = "Playfield";
    if (!desc->width && !desc->height) {
        desc->width = 480;
        desc->height = 270;
    }
    return pfi_window_accept(context, desc, "pf_window_create");
}

bool pfi_window_accept_fit(pf_context *context, const char *caller, pf_fit fit)
{
    return (unsigned)fit <= PF_FIT_STRETCH ||
           pfi_fail(context, PF_ERROR_ARGUMENT, "%s: %d is not a fit", caller, (int)fit);
}

bool pfi_window_accept_scale(pf_context *context, const char *caller, int scale)
{
    return (scale >= 0 && scale <= PF_MAX_WINDOW_SCALE) ||
           pfi_fail(context, PF_ERROR_ARGUMENT, "%s: a scale of %d is not from 0 to %d", caller,
                    scale, PF_MAX_WINDOW_SCALE);
}

bool pfi_window_accept(pf_context *context, const pf_window_desc *desc, const char *caller)
{
    if (!pfi_window_accept_fit(context, caller, desc->fit) ||
        !pfi_window_accept_scale(context, caller, desc->scale))
        return false;
    if (pfi_min(desc->width, desc->height) < 1 ||
        pfi_max(desc->width, desc->height) > PF_MAX_VIEW_SIDE / pfi_max(desc->scale, 1))
        return pfi_fail(context, PF_ERROR_ARGUMENT,
                        "%s: the size is %dx%d, and each side must be 1 to %d once scaled", caller,
                        desc->width, desc->height, PF_MAX_VIEW_SIDE);
    if ((unsigned)desc->pacing > PF_PACING_NONE)
        return pfi_fail(context, PF_ERROR_ARGUMENT, "%s: %d is not a pacing", caller,
                        (int)desc->pacing);
    return (fabs(desc->position.x) <= INT16_MAX && fabs(desc->position.y) <= INT16_MAX) ||
           pfi_fail(context, PF_ERROR_ARGUMENT, "%s: the position must be within %d of 0,0", caller,
                    INT16_MAX);
}

bool pfi_window_accept_frame(pf_context *context, const char *caller, const pf_frame *frame)
{
    if (!frame) {
        pfi_report_missing(context, caller, "frame");
        return false;
    }
    return (frame->pixels && frame->width > 0 && frame->width <= PF_MAX_VIEW_SIDE &&
            frame->height > 0 && frame->height <= PF_MAX_VIEW_SIDE &&
            frame->pitch >= frame->width) ||
           pfi_fail(context, PF_ERROR_ARGUMENT, "%s: that is not a view's frame", caller);
}

static pf_point largest_of_shape(pf_point frame, pf_point room)
{
    if ((int64_t)room.x * frame.y <= (int64_t)room.y * frame.x)
        return (pf_point){room.x, pfi_max(1, pfi_round((double)room.x * frame.y / frame.x))};
    return (pf_point){pfi_max(1, pfi_round((double)room.y * frame.x / frame.y)), room.y};
}

pf_rect pfi_window_place(pf_point frame, pf_point room, pf_fit fit, int zoom)
{
    if (zoom)
        return (pf_rect){0, 0, frame.x * zoom, frame.y * zoom};
    int scale = pfi_min(room.x / frame.x, room.y / frame.y);
    pf_point size = fit == PF_FIT_STRETCH          ? room
                    : fit == PF_FIT_WHOLE && scale ? (pf_point){frame.x * scale, frame.y * scale}
                                                   : largest_of_shape(frame, room);
    return (pf_rect){(room.x - size.x) / 2, (room.y - size.y) / 2, size.x, size.y};
}
