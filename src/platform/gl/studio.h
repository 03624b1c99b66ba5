/* A studio turns shows into a window's picture, with whatever OpenGL context the platform has made.
 * Taking a show does all that needs the engine's context, and painting can then be left to another
 * thread. */
#ifndef PFI_PLATFORM_GL_STUDIO_H
#define PFI_PLATFORM_GL_STUDIO_H

#include "platform/gl/brushes.h"
#include "platform/gl/effect.h"
#include "platform/ring.h"

/* A node, as the GPU has it. */
typedef struct pfi_gl_node {
    const pfi_gl *gl;
    pf_point size;
    unsigned texture;
    unsigned spare; /* the buffer of its ring, or the copy that a blend mode reads */
    pfi_ring *ring; /* of a frame */
    pfi_gl_effect effect;
    int inputs[PF_MAX_SHADER_TEXTURES];
    int input_count; /* above 0 for a shader */
    int stand_in;
    pfi_coat *coats;
    int coat_count;
    bool stale; /* the next painting draws it again */
} pfi_gl_node;

typedef struct pfi_gl_studio {
    pfi_gl gl;
    unsigned vertex_array, framebuffer;
    pfi_gl_brushes brushes;
    pfi_gl_effect last_effect; /* through which the picture reaches the window */
    /* Of the show that it holds, if it has any nodes: */
    uint64_t identity;
    pfi_gl_node *nodes;
    int node_count, picture;
    int overlays[PFI_MOST_OVERLAYS];
    int overlay_count;
    pf_pixel veil;
    float time;
    int64_t uploaded_pixels;
    bool animated;
    bool stale; /* the picture is not the one last painted */
} pfi_gl_studio;

/* It starts zeroed but for `gl`, which is loaded, and must not move. Free it even if this fails. */
bool pfi_gl_studio_init(pfi_gl_studio *studio);
void pfi_gl_studio_free(pfi_gl_studio *studio);

/* False if it does not compile. A show's own shader takes its place. */
bool pfi_gl_studio_try_shader(pfi_gl_studio *studio, const pf_shader *shader);

/* After a failure it holds no show. */
bool pfi_gl_studio_take(pfi_gl_studio *studio, const pfi_show *show, double seconds);

/* In painting.c: draws the stale nodes, and then all of the window. */
void pfi_gl_studio_paint(pfi_gl_studio *studio, pf_point window_size, pf_rect picture);

#endif
