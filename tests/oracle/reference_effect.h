/* The section "Effects" of docs/pixels.md. */
#ifndef ORACLE_REFERENCE_EFFECT_H
#define ORACLE_REFERENCE_EFFECT_H

#include "reference_paint.h"

bool effect_bends(const model_effect *effect);
/* Whether the layer's window leaves it a pixel of the frame. */
bool window_holds(const canvas *frame, int64_t x, int64_t y);

/* Paints the layer's image and tiles through its effect. `flatten` paints them as they are. */
void paint_bent(const canvas *frame, void (*flatten)(const canvas *sheet));

#endif
