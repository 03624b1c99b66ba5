#include "platform/window_settings.h"

#include "base/context.h"
#include "base/numbers.h"

bool pfi_window_accept_fit(pf_context *context, const char *caller, pf_fit fit)
{
    return (unsigned)fit <= PF_FIT_STRETCH ||
           pfi_fail(context, PF_ERROR_ARGUMENT, "%s: %d is not a fit", caller, (int)fit);
}

bool pfi_window_accept_scale(pf_context *context, const char *caller, int scale)
{
    return (scale >= 0 && scale <= PF_MAX_ZOOM) ||
           pfi_fail(context, PF_ERROR_ARGUMENT, "%s: a scale of %d is not from 0 to %d", caller,
                    scale, PF_MAX_ZOOM);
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
