#include "platform/gl/effect.h"

#include "base/numbers.h"

#include <string.h>

static void drop_program(const pfi_gl *gl, pfi_gl_effect *effect)
{
    for (int i = 0; i < effect->uniform_count; i++)
        gl->DeleteTextures(1, &effect->uniforms[i].texture);
    gl->DeleteProgram(effect->program.id);
    pfi_free(gl->context, effect->uniforms);
    *effect = (pfi_gl_effect){0};
}

static bool connect_sampler(const pfi_gl *gl, pfi_gl_uniform *sampler, int unit,
                            const pfi_shader_input *inputs, int input_count)
{
    sampler->unit = unit;
    gl->Uniform1iv(sampler->location, 1, &unit);
    for (int i = 0; i < input_count; i++)
        if (strcmp(inputs[i].uniform, sampler->name) == 0)
            sampler->input = i;
    return sampler->input >= 0 || pfi_gl_fill_texture(gl, &sampler->texture, (pf_point){1, 1},
                                                      PFI_GL_REPEAT, &(uint32_t){0});
}

static bool list_uniforms(const pfi_gl *gl, pfi_gl_effect *effect, const char *name,
                          const pfi_shader_input *inputs, int input_count)
{
    unsigned id = effect->program.id;
    int count = 0, units = 0;
    gl->UseProgram(id);
    gl->GetProgramiv(id, PFI_GL_ACTIVE_UNIFORMS, &count);
    if (!(effect->uniforms = pfi_alloc(gl->context, (size_t)count, sizeof *effect->uniforms)))
        return false;
    effect->uniform_count = count;
    for (int i = 0; i < count; i++) {
        pfi_gl_uniform *uniform = &effect->uniforms[i];
        gl->GetActiveUniform(id, (unsigned)i, sizeof uniform->name, NULL, &uniform->length,
                             &uniform->type, uniform->name);
        uniform->location = gl->GetUniformLocation(id, uniform->name);
        uniform->input = -1;
        size_t length = strlen(uniform->name);
        if (length > 3 && strcmp(uniform->name + length - 3, "[0]") == 0)
            uniform->name[length - 3] = '\0';
        if (uniform->type != PFI_GL_SAMPLER_2D)
            continue;
        if (units == PF_MAX_SHADER_TEXTURES || uniform->length > 1)
            return pfi_fail(gl->context, PF_ERROR_LIMIT,
                            "%s: a shader may have %d textures, and no array of them", name,
                            PF_MAX_SHADER_TEXTURES);
        if (!connect_sampler(gl, uniform, units++, inputs, input_count))
            return false;
    }
    return true;
}

static bool compile(const pfi_gl *gl, pfi_gl_effect *effect, const pf_shader *shader,
                    const pfi_shader_input *inputs, int input_count)
{
    pfi_gl_effect fresh = {.birth_stamp = shader->birth_stamp};
    bool good = pfi_gl_program_compile(gl, &fresh.program, shader->name, shader->source) &&
                list_uniforms(gl, &fresh, shader->name, inputs, input_count);
    drop_program(gl, good ? effect : &fresh);
    if (good)
        *effect = fresh;
    effect->tried_stamp = shader->source_stamp;
    effect->failed = !good;
    return good;
}

/* How a type of uniform is set. */
typedef struct shape {
    enum {
        FLOATS,
        INTEGERS,
        MATRIX
    } kind;
    int side; /* 0 if it cannot be */
} shape;

static shape shape_of(unsigned type)
{
    if (type == PFI_GL_FLOAT || type == PFI_GL_INT)
        return (shape){type == PFI_GL_INT ? INTEGERS : FLOATS, 1};
    if (type - PFI_GL_FLOAT_VEC2 < 3)
        return (shape){FLOATS, (int)(type - PFI_GL_FLOAT_VEC2) + 2};
    if (type - PFI_GL_INT_VEC2 < 3)
        return (shape){INTEGERS, (int)(type - PFI_GL_INT_VEC2) + 2};
    if (type - PFI_GL_BOOL < 4)
        return (shape){FLOATS, (int)(type - PFI_GL_BOOL) + 1};
    return (shape){MATRIX, type - PFI_GL_FLOAT_MAT2 < 3 ? (int)(type - PFI_GL_FLOAT_MAT2) + 2 : 0};
}

static void send_integers(const pfi_gl *gl, int at, int side, int length, const float *numbers)
{
    int integers[PF_MAX_UNIFORM_NUMBERS];
    for (int i = 0; i < side * length; i++)
        integers[i] = (int)pfi_clamp(floor(numbers[i] + 0.5), INT32_MIN, INT32_MAX);
    (side == 1   ? gl->Uniform1iv
     : side == 2 ? gl->Uniform2iv
     : side == 3 ? gl->Uniform3iv
                 : gl->Uniform4iv)(at, length, integers);
}

/* False if they do not suit its type. */
static bool send_numbers(const pfi_gl *gl, const pfi_gl_uniform *uniform,
                         const pfi_uniform_value *value)
{
    shape of = shape_of(uniform->type);
    int each = of.kind == MATRIX ? of.side * of.side : of.side;
    int count = value->is_color && each == 3 ? 3 : value->count;
    if (!each || !count || count % each || count / each > uniform->length)
        return false;
    if (of.kind == INTEGERS)
        send_integers(gl, uniform->location, of.side, count / each, value->numbers);
    else if (of.kind == MATRIX)
        (of.side == 2   ? gl->UniformMatrix2fv
         : of.side == 3 ? gl->UniformMatrix3fv
                        : gl->UniformMatrix4fv)(uniform->location, count / each, 0, value->numbers);
    else
        (of.side == 1   ? gl->Uniform1fv
         : of.side == 2 ? gl->Uniform2fv
         : of.side == 3 ? gl->Uniform3fv
                        : gl->Uniform4fv)(uniform->location, count / each, value->numbers);
    return true;
}

static void send_value(const pfi_gl *gl, pfi_gl_uniform *uniform, const pf_shader *shader,
                       const pfi_uniform_value *value)
{
    uniform->stamp = value->stamp;
    if (uniform->texture && value->texels) {
        pfi_gl_fill_texture(gl, &uniform->texture, value->size, PFI_GL_REPEAT, value->texels);
    } else if (!send_numbers(gl, uniform, value) && !uniform->warned) {
        uniform->warned = true;
        pfi_log(gl->context, PF_LOG_WARNING, "%s: the value of %s does not suit its type",
                shader->name, uniform->name);
    }
}

bool pfi_gl_effect_follow(const pfi_gl *gl, pfi_gl_effect *effect, const pf_shader *shader,
                          const pfi_shader_input *inputs, int input_count)
{
    if (!shader) {
        bool had_one = effect->program.id;
        if (effect->tried_stamp)
            drop_program(gl, effect);
        return had_one;
    }
    bool changed = effect->tried_stamp != shader->source_stamp &&
                   compile(gl, effect, shader, inputs, input_count);
    if (effect->birth_stamp != shader->birth_stamp)
        return changed;
    gl->UseProgram(effect->program.id);
    for (int i = 0; i < effect->uniform_count; i++) {
        const pfi_uniform_value *value = pfi_shader_value(shader, effect->uniforms[i].name);
        if (value && value->stamp != effect->uniforms[i].stamp) {
            send_value(gl, &effect->uniforms[i], shader, value);
            changed = true;
        }
    }
    return changed;
}

void pfi_gl_effect_draw(const pfi_gl *gl, const pfi_gl_effect *effect, const unsigned *textures,
                        pf_point frame_size, float time, pfi_gl_target target)
{
    gl->UseProgram(effect->program.id);
    for (int i = 0; i < effect->uniform_count; i++) {
        const pfi_gl_uniform *uniform = &effect->uniforms[i];
        if (uniform->type != PFI_GL_SAMPLER_2D)
            continue;
        gl->ActiveTexture(PFI_GL_TEXTURE0 + (unsigned)uniform->unit);
        gl->BindTexture(PFI_GL_TEXTURE_2D,
                        uniform->input >= 0 ? textures[uniform->input] : uniform->texture);
    }
    gl->ActiveTexture(PFI_GL_TEXTURE0);
    pfi_gl_program_draw(gl, &effect->program, frame_size, time, target);
}
