/* Draws a view's plan inside its damage. */
#ifndef PFI_RENDER_COMPOSE_H
#define PFI_RENDER_COMPOSE_H

#include <playfield/view.h>

/* Does all that can fail, and leaves the frame alone. */
bool pfi_compose_prepare(pf_view *view);
void pfi_compose(pf_view *view);

#endif
