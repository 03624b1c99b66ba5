/* Render stacks: framebuffers, and the passes that draw into them. A game needs one only for what
 * ordinary drawing cannot do. Stacks and shaders change the picture, and never the game. */
#ifndef PLAYFIELD_RENDER_STACK_H
#define PLAYFIELD_RENDER_STACK_H

#include "game.h"
#include "shader.h"

PF_BEGIN_API

/* Shows the game through a shader from the next frame on, whatever the state, or with NULL, plain.
 * The game keeps a hold on it. Snapshots leave the choice out. Fails if it has another context. */
PF_API bool pf_game_set_shader(pf_game *game, pf_shader *shader);

/* The most that one stack has. */
#define PF_MAX_FRAMEBUFFERS 32
#define PF_MAX_PASSES 64

/* A picture that passes draw into. It is clear at the start of each frame. */
typedef struct pf_framebuffer_desc {
    const char *name;  /* NULL ends an array */
    int width, height; /* default: the game's, or the window's */
    /* It is stretched over the picture after the game's shader, and keeps its own resolution. */
    bool overlay;
} pf_framebuffer_desc;

/* What a pass draws. */
typedef enum pf_pass_kind {
    PF_PASS_END,     /* ends an array */
    PF_PASS_VIEW,    /* what `camera` sees, scaled to cover the viewport; nothing while it is off */
    PF_PASS_DRAW,    /* what `draw` puts on a canvas of the viewport's size */
    PF_PASS_COMPOSE, /* the framebuffer `from`, stretched over the viewport */
    PF_PASS_SHADER   /* replaces all of `to`; with no OpenGL it is skipped */
} pf_pass_kind;

/* One step of a stack. */
typedef struct pf_pass_desc {
    pf_pass_kind kind;
    const char *to; /* the framebuffer that it draws into; default: the first */
    /* The one that it reads, as the passes before it left that. A shader has it as `u_frame`, and
     * its default there is `to`. */
    const char *from;

    /* How any pass but a shader is laid on `to`. */
    pf_rect viewport; /* default: all of it */
    pf_blend blend;
    pf_opt_number opacity; /* 0 to 1; default: 1 */

    int camera;
    /* The names of the layers that a view shows, up to a NULL, with no background. "" is that of
     * entities with no layer. Default: all, over the stage's background. */
    const char *const *layers;
    void (*draw)(const pf_game *game, pf_canvas *canvas); /* once a frame, as a state's is */
    pf_shader *shader;                                    /* the stack keeps a hold on it */
    /* More framebuffers for the shader, up to a NULL. Each goes to the sampler2D of its name. */
    const char *const *textures;
} pf_pass_desc;

/* A whole stack. */
typedef struct pf_render_stack_desc {
    /* An array. Ordinary drawing lands in the first before any pass runs, and the first is what is
     * shown. Default: that one alone. */
    const pf_framebuffer_desc *framebuffers;
    const pf_pass_desc *passes; /* an array, which is run in order */
} pf_render_stack_desc;

/* Gives the current state a stack, or with NULL takes it away. The one in use is that of the
 * highest state that is drawn and has one. If a pass reads a framebuffer that is unknown, or that
 * nothing has drawn into by then, or anything else is amiss, this fails and the old one stays. */
#define pf_state_set_render_stack(game, ...)                                                       \
    pf_state_set_render_stack_sized((game), (__VA_ARGS__), sizeof(pf_render_stack_desc),           \
                                    sizeof(pf_framebuffer_desc), sizeof(pf_pass_desc))
PF_API bool pf_state_set_render_stack_sized(pf_game *game, const pf_render_stack_desc *desc,
                                            size_t desc_size, size_t framebuffer_size,
                                            size_t pass_size);

PF_END_API

#endif
