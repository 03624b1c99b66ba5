/* An effect is a place where a shader runs. It holds the last one that compiled, with copies of its
 * values, so that drawing needs nothing of the shader itself. */
#ifndef PFI_PLATFORM_GL_EFFECT_H
#define PFI_PLATFORM_GL_EFFECT_H

#include "platform/gl/program.h"
#include "platform/shader.h"

typedef struct pfi_gl_uniform {
    char name[PFI_UNIFORM_NAME_SIZE];
    unsigned type;
    int length, location;
    uint64_t stamp; /* of the value that it has */
    bool warned;
    /* Of a sampler: */
    int unit;
    int input;        /* which it reads, or -1 */
    unsigned texture; /* of an image, or else one that is clear */
} pfi_gl_uniform;

/* Starts zeroed. */
typedef struct pfi_gl_effect {
    pfi_gl_program program; /* its id is 0 for none */
    pfi_gl_uniform *uniforms;
    int uniform_count;
    uint64_t birth_stamp; /* of the program's shader */
    uint64_t tried_stamp; /* of the last source that it was given */
    bool failed;          /* that source did not compile */
} pfi_gl_effect;

/* Catches up with a shader, or with NULL drops it, and says whether it now draws differently. What
 * goes wrong is reported once. The same inputs must be given each time. */
bool pfi_gl_effect_follow(const pfi_gl *gl, pfi_gl_effect *effect, const pf_shader *shader,
                          const pfi_shader_input *inputs, int input_count);

static inline bool pfi_gl_effect_animated(const pfi_gl_effect *effect)
{
    return effect->program.id && effect->program.time >= 0;
}

/* `textures` are those of the inputs. */
void pfi_gl_effect_draw(const pfi_gl *gl, const pfi_gl_effect *effect, const unsigned *textures,
                        pf_point frame_size, float time, pfi_gl_target target);

#endif
