/* Gamepads: their numbers, and their events. */
#ifndef PFI_PLATFORM_SDL_PADS_H
#define PFI_PLATFORM_SDL_PADS_H

#include "platform/sdl/desktop.h"

/* If that fails, there is a warning and no pads. */
void pfi_pads_start(pfi_desktop *desktop);
void pfi_pads_stop(pfi_desktop *desktop);

/* Gives an event of no type for what is not about a pad in use. */
pf_event pfi_pads_translate(pfi_desktop *desktop, const SDL_Event *native);

#endif
