/* The rules of a window's settings, which are the same on every platform. */
#ifndef PFI_PLATFORM_WINDOW_SETTINGS_H
#define PFI_PLATFORM_WINDOW_SETTINGS_H

#include "base/show.h"

/* Each of these sets the error if it is false. The first copies what pf_window_create was given,
 * with the default title and size where it has none. */
bool pfi_window_read_desc(pf_context *context, pf_window_desc *desc, const pf_window_desc *given,
                          size_t given_size);
bool pfi_window_accept_fit(pf_context *context, const char *caller, pf_fit fit);
bool pfi_window_accept_scale(pf_context *context, const char *caller, int scale);
bool pfi_window_accept_frame(pf_context *context, const char *caller, const pf_frame *frame);

/* Where a frame of that size lies in a window with that much room. */
pf_rect pfi_window_place(pf_point frame, pf_point room, pf_fit fit, int zoom);

#endif
