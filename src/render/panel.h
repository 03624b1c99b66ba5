/* Nine-patch panels. Each is put together once for its size, and is then one picture. */
#ifndef PFI_RENDER_PANEL_H
#define PFI_RENDER_PANEL_H

#include <playfield/panel.h>

/* Whether it can be drawn. If not, sets the error. */
bool pfi_panel_accept(pf_context *context, const pf_panel_desc *desc, const char *caller);

#endif
