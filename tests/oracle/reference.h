/* The reference renderer. It is written from docs/pixels.md, shares no drawing code with the
 * library, and draws every frame from nothing. */
#ifndef ORACLE_REFERENCE_H
#define ORACLE_REFERENCE_H

#include "model.h"

/* The rows of the result follow each other with no gap. The caller frees it with test_free. */
pf_pixel *reference_render(const model *scene, const model_view *view);

#endif
