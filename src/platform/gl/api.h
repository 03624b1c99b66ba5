/* The part of OpenGL that is used. All of it is in OpenGL 3.3 core, OpenGL ES 3.0 and WebGL 2. The
 * functions are found at run time, so neither its headers nor its library are needed to build. */
#ifndef PFI_PLATFORM_GL_API_H
#define PFI_PLATFORM_GL_API_H

#include "base/context.h"

enum {
    PFI_GL_ONE = 1,
    PFI_GL_TRIANGLES = 4,
    PFI_GL_ONE_MINUS_SRC_ALPHA = 0x0303,
    PFI_GL_DITHER = 0x0bd0,
    PFI_GL_BLEND = 0x0be2,
    PFI_GL_UNPACK_ROW_LENGTH = 0x0cf2,
    PFI_GL_MAX_TEXTURE_SIZE = 0x0d33,
    PFI_GL_TEXTURE_2D = 0x0de1,
    PFI_GL_UNSIGNED_BYTE = 0x1401,
    PFI_GL_INT = 0x1404,
    PFI_GL_FLOAT = 0x1406,
    PFI_GL_RGBA = 0x1908,
    PFI_GL_RENDERER = 0x1f01,
    PFI_GL_NEAREST = 0x2600,
    PFI_GL_TEXTURE_MAG_FILTER = 0x2800,
    PFI_GL_TEXTURE_MIN_FILTER = 0x2801,
    PFI_GL_TEXTURE_WRAP_S = 0x2802,
    PFI_GL_TEXTURE_WRAP_T = 0x2803,
    PFI_GL_REPEAT = 0x2901,
    PFI_GL_COLOR_BUFFER_BIT = 0x4000,
    PFI_GL_RGBA8 = 0x8058,
    PFI_GL_CLAMP_TO_EDGE = 0x812f,
    PFI_GL_TEXTURE0 = 0x84c0,
    PFI_GL_FRAGMENT_SHADER = 0x8b30,
    PFI_GL_VERTEX_SHADER = 0x8b31,
    PFI_GL_FLOAT_VEC2 = 0x8b50, /* and so on to 4, like the three after it */
    PFI_GL_INT_VEC2 = 0x8b53,
    PFI_GL_BOOL = 0x8b56,
    PFI_GL_FLOAT_MAT2 = 0x8b5a,
    PFI_GL_SAMPLER_2D = 0x8b5e,
    PFI_GL_COMPILE_STATUS = 0x8b81,
    PFI_GL_LINK_STATUS = 0x8b82,
    PFI_GL_ACTIVE_UNIFORMS = 0x8b86,
    PFI_GL_COLOR_ATTACHMENT0 = 0x8ce0,
    PFI_GL_FRAMEBUFFER = 0x8d40
};

#ifdef _WIN32
#define PFI_GL_CALL __stdcall
#else
#define PFI_GL_CALL
#endif

/* clang-format off */
#define PFI_GL_FUNCTIONS(X) \
    X(void, ActiveTexture, unsigned) \
    X(void, AttachShader, unsigned, unsigned) \
    X(void, BindFramebuffer, unsigned, unsigned) \
    X(void, BindTexture, unsigned, unsigned) \
    X(void, BindVertexArray, unsigned) \
    X(void, BlendFunc, unsigned, unsigned) \
    X(void, Clear, unsigned) \
    X(void, ClearColor, float, float, float, float) \
    X(void, ColorMask, unsigned char, unsigned char, unsigned char, unsigned char) \
    X(void, CompileShader, unsigned) \
    X(void, CopyTexSubImage2D, unsigned, int, int, int, int, int, int, int) \
    X(unsigned, CreateProgram, void) \
    X(unsigned, CreateShader, unsigned) \
    X(void, DeleteFramebuffers, int, const unsigned *) \
    X(void, DeleteProgram, unsigned) \
    X(void, DeleteShader, unsigned) \
    X(void, DeleteTextures, int, const unsigned *) \
    X(void, DeleteVertexArrays, int, const unsigned *) \
    X(void, Disable, unsigned) \
    X(void, DrawArrays, unsigned, int, int) \
    X(void, Enable, unsigned) \
    X(void, Finish, void) \
    X(void, FramebufferTexture2D, unsigned, unsigned, unsigned, unsigned, int) \
    X(void, GenFramebuffers, int, unsigned *) \
    X(void, GenTextures, int, unsigned *) \
    X(void, GenVertexArrays, int, unsigned *) \
    X(void, GetActiveUniform, unsigned, unsigned, int, int *, int *, unsigned *, char *) \
    X(unsigned, GetError, void) \
    X(void, GetIntegerv, unsigned, int *) \
    X(void, GetProgramInfoLog, unsigned, int, int *, char *) \
    X(void, GetProgramiv, unsigned, unsigned, int *) \
    X(void, GetShaderInfoLog, unsigned, int, int *, char *) \
    X(void, GetShaderiv, unsigned, unsigned, int *) \
    X(const unsigned char *, GetString, unsigned) \
    X(int, GetUniformLocation, unsigned, const char *) \
    X(void, LinkProgram, unsigned) \
    X(void, PixelStorei, unsigned, int) \
    X(void, ShaderSource, unsigned, int, const char *const *, const int *) \
    X(void, TexImage2D, unsigned, int, int, int, int, int, unsigned, unsigned, const void *) \
    X(void, TexParameteri, unsigned, unsigned, int) \
    X(void, TexSubImage2D, unsigned, int, int, int, int, int, unsigned, unsigned, const void *) \
    X(void, Uniform1fv, int, int, const float *) \
    X(void, Uniform2fv, int, int, const float *) \
    X(void, Uniform3fv, int, int, const float *) \
    X(void, Uniform4fv, int, int, const float *) \
    X(void, Uniform1iv, int, int, const int *) \
    X(void, Uniform2iv, int, int, const int *) \
    X(void, Uniform3iv, int, int, const int *) \
    X(void, Uniform4iv, int, int, const int *) \
    X(void, UniformMatrix2fv, int, int, unsigned char, const float *) \
    X(void, UniformMatrix3fv, int, int, unsigned char, const float *) \
    X(void, UniformMatrix4fv, int, int, unsigned char, const float *) \
    X(void, UseProgram, unsigned) \
    X(void, Viewport, int, int, int, int)
/* clang-format on */

/* NOLINTNEXTLINE(bugprone-macro-parentheses): it is a declaration */
#define PFI_GL_MEMBER(result, name, ...) result(PFI_GL_CALL *name)(__VA_ARGS__);

typedef struct pfi_gl {
    PFI_GL_FUNCTIONS(PFI_GL_MEMBER)
    pf_context *context;
    bool es; /* OpenGL ES, or WebGL */
    int most_side;
} pfi_gl;

typedef void *pfi_gl_find_fn(const char *name);

/* Each call in this folder needs its OpenGL context to be current. False, with no error, if a
 * function is missing. */
bool pfi_gl_load(pfi_gl *gl, pf_context *context, pfi_gl_find_fn *find, bool es);
/* In place of that, if the functions have been filled in. */
void pfi_gl_start(pfi_gl *gl, pf_context *context, bool es);

/* Whether the processor imitates the GPU. */
bool pfi_gl_is_imitation(const char *renderer);

/* Makes `*texture` if it is 0, binds it, and gives it a size. `texels` may be NULL. */
bool pfi_gl_fill_texture(const pfi_gl *gl, unsigned *texture, pf_point size, int wrap,
                         const void *texels);

#endif
