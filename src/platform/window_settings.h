/* The rules of a window's settings, which are the same on every platform. */
#ifndef PFI_PLATFORM_WINDOW_SETTINGS_H
#define PFI_PLATFORM_WINDOW_SETTINGS_H

#include "base/show.h"

/* Gives it the default title and size, where it has none. */
void pfi_window_fill_in(pf_window_desc *desc);

/* Each of these sets the error if it is false. */
bool pfi_window_accept_fit(pf_context *context, const char *caller, pf_fit fit);
bool pfi_window_accept_scale(pf_context *context, const char *caller, int scale);
bool pfi_window_accept_frame(pf_context *context, const char *caller, const pf_frame *frame);

/* Where a frame of that size lies in a window with that much room. */
pf_rect pfi_window_place(pf_point frame, pf_point room, pf_fit fit, int zoom);

#endif
