/* The engine's own programs, which copy, scale and blend textures. */
#ifndef PFI_PLATFORM_GL_BRUSHES_H
#define PFI_PLATFORM_GL_BRUSHES_H

#include "platform/gl/program.h"

typedef enum pfi_gl_brush_kind {
    PFI_BRUSH_UNWRAP,  /* copies a ring's buffer, whose origin is the setting */
    PFI_BRUSH_NEAREST, /* these take the opacity, and then the blend mode */
    PFI_BRUSH_SHARP,
    PFI_BRUSH_BLEND, /* texture unit 1 has a copy of the target */
    PFI_BRUSH_FILL,  /* the setting is the high and the low half of a pixel */
    PFI_BRUSH_KINDS
} pfi_gl_brush_kind;

/* Starts zeroed. */
typedef struct pfi_gl_brushes {
    pfi_gl_program programs[PFI_BRUSH_KINDS];
    int settings[PFI_BRUSH_KINDS]; /* where that uniform is */
} pfi_gl_brushes;

/* Compiles one, unless that has been done. */
bool pfi_gl_brush_prepare(const pfi_gl *gl, pfi_gl_brushes *brushes, pfi_gl_brush_kind kind);
void pfi_gl_brushes_free(const pfi_gl *gl, pfi_gl_brushes *brushes);

void pfi_gl_brush_draw(const pfi_gl *gl, const pfi_gl_brushes *brushes, pfi_gl_brush_kind kind,
                       pf_point setting, unsigned texture, pf_point size, pfi_gl_target target);

#endif
