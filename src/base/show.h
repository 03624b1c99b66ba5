/* What a game asks of a window beyond the public calls: to work frames into a picture on the GPU,
 * and to do its painting on a thread. Each platform has these functions. */
#ifndef PFI_BASE_SHOW_H
#define PFI_BASE_SHOW_H

#include <playfield/render_stack.h>

enum {
    PFI_MOST_OVERLAYS = PF_MAX_FRAMEBUFFERS /* all but the first, and the inspector */
};

/* A node's picture, stretched over a part of another. */
typedef struct pfi_coat {
    int node;
    pf_rect place;
    pf_blend blend;
    int opacity; /* 0 to 255 */
} pfi_coat;

typedef struct pfi_shader_input {
    int node;
    const char *uniform;
} pfi_shader_input;

/* A picture on the GPU: a frame, or else what a shader makes, or else coats over nothing. It reads
 * only the nodes before it. One that is all zeros is not used. */
typedef struct pfi_node {
    pf_point size;
    const pf_frame *frame;
    pf_shader *shader;
    const pfi_shader_input *inputs; /* at least one */
    int input_count;
    int stand_in; /* the node that is shown if the shader cannot run */
    const pfi_coat *coats;
    int coat_count;
} pfi_node;

/* Nothing in it is used after the call that takes it. */
typedef struct pfi_show {
    /* Shows with the same one differ only in their frames, `shader`, `overlay_count` and `veil`. */
    uint64_t identity;
    const pfi_node *nodes;
    int node_count;
    int picture;             /* the node that the window shows... */
    const pf_shader *shader; /* ...through this, or NULL */
    const int *overlays;     /* nodes that are laid over that */
    int overlay_count;
    pf_pixel veil;         /* which is laid over all */
    pf_point logical_size; /* which the window's fit and the mouse go by */
} pfi_show;

/* Whether a window of that size, scale, fit, pacing and position could be. If not, sets the error.
 */
bool pfi_window_accept(pf_context *context, const pf_window_desc *desc, const char *caller);

/* Whether the window takes every show, and not only a frame alone. If shaders are `needed`, it
 * turns to OpenGL if it can, and otherwise says once that it cannot. It must not be busy. */
bool pfi_window_shades(pf_window *window, bool needed);

/* As pf_window_present, but with no wait. The window must not be busy. A shader that does not
 * compile is reported, and is no failure. */
bool pfi_window_show(pf_window *window, const pfi_show *show);
/* The wait of pf_window_present. */
void pfi_window_pace(pf_window *window);

/* Whether it paints on a thread of its own, where the system allows that. It must not be busy. */
void pfi_window_use_thread(pf_window *window, bool threaded);
/* Whether its thread is still painting. Destroying it then would wait. */
bool pfi_window_busy(pf_window *window);
/* Whether it is minimised or hidden. */
bool pfi_window_unseen(const pf_window *window);
void pfi_window_hide(pf_window *window);

/* Takes another hold, and gives the shader. It may be NULL. */
pf_shader *pfi_shader_retain(pf_shader *shader);
/* Whether it is NULL or was made from that context. If not, sets the error. */
bool pfi_shader_accept(pf_context *context, const pf_shader *shader, const char *caller);
/* Whether pf_shader_load takes that as the name of a built-in shader. */
bool pfi_shader_is_built_in(const char *name);

#endif
