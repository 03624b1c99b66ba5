/* Checks of a window's settings, which are the same on every platform. Each sets the error. */
#ifndef PFI_PLATFORM_WINDOW_SETTINGS_H
#define PFI_PLATFORM_WINDOW_SETTINGS_H

#include "base/show.h"

bool pfi_window_accept_fit(pf_context *context, const char *caller, pf_fit fit);
bool pfi_window_accept_scale(pf_context *context, const char *caller, int scale);

#endif
