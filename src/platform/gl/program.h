/* Compiles a fragment's code, after the declarations that every shader has, and draws with it. */
#ifndef PFI_PLATFORM_GL_PROGRAM_H
#define PFI_PLATFORM_GL_PROGRAM_H

#include "platform/gl/api.h"

typedef struct pfi_gl_program {
    unsigned id;
    int frame_size, output_size, time, flip; /* where those uniforms are, or -1 */
} pfi_gl_program;

/* On failure the error has `name` and the line of `source`. */
bool pfi_gl_program_compile(const pfi_gl *gl, pfi_gl_program *program, const char *name,
                            const char *source);

typedef struct pfi_gl_target {
    pf_rect place;     /* from the top-left corner */
    int window_height; /* 0 for a texture, which unlike a window has its top row first */
} pfi_gl_target;

/* The program is in use, and its other uniforms are set. */
void pfi_gl_program_draw(const pfi_gl *gl, const pfi_gl_program *program, pf_point frame_size,
                         float time, pfi_gl_target target);

/* Finds the first error in a compiler's log. Gives its line, or 0 if it names none, and cuts the
 * log down to its message. */
int pfi_gl_read_log(char **log);

#endif
