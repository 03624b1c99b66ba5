/* Shaders: GLSL that decides each pixel on the GPU. Write only the fragment's own code, such as
 *
 *     void main() { color = texture(u_frame, v_uv).bgra; }
 *
 * docs/shaders.md lists what is declared for you. With no OpenGL, and headless, every call here
 * works, and the picture is shown plain. Use them on the main thread. */
#ifndef PLAYFIELD_SHADER_H
#define PLAYFIELD_SHADER_H

#include "image.h"
#include "window.h"

PF_BEGIN_API

/* Its code, and the values of its uniforms. It is compiled when a window first needs it. */
typedef struct pf_shader pf_shader;

/* Makes a shader with a copy of the code. The caller releases the result. */
PF_API pf_shader *pf_shader_create(pf_context *context, const char *source);
/* Reads a file, or for "sharp", "crt" and "grade", makes the built-in shader of that name. The
 * caller releases the result. */
PF_API pf_shader *pf_shader_load(pf_context *context, const char *path);
/* Gives up the caller's hold on the shader. A window that uses it has its own. */
PF_API void pf_shader_release(pf_shader *shader);

/* Each replaces the code, and keeps the uniforms' values. If the new code does not compile, that is
 * reported when it is next shown, and the old goes on. The second reads the shader's file again,
 * if it has one, and fails if it cannot. */
PF_API bool pf_shader_set_source(pf_shader *shader, const char *source);
PF_API bool pf_shader_reload(pf_shader *shader);

/* The most numbers in one uniform. */
#define PF_MAX_UNIFORM_NUMBERS 1024
/* The most textures that one shader samples, `u_frame` included. */
#define PF_MAX_SHADER_TEXTURES 8

/* Each sets a uniform that the code declares, until it is set again. They fail on a number that is
 * not finite. A name that is nowhere in the code, or a value of the wrong size, gets a warning. */

/* A float, an int or a bool. */
PF_API bool pf_shader_set_number(pf_shader *shader, const char *name, double value);
/* A vec2. */
PF_API bool pf_shader_set_vec2(pf_shader *shader, const char *name, pf_vec2 value);
/* A vec4, or a vec3, from 0 to 1 with straight alpha. */
PF_API bool pf_shader_set_color(pf_shader *shader, const char *name, pf_color color);
/* Any vector, a square matrix column by column, or the first elements of an array of those. */
PF_API bool pf_shader_set_numbers(pf_shader *shader, const char *name, const double *values,
                                  int count);
/* A sampler2D, which is premultiplied and repeats. The pixels are copied. */
PF_API bool pf_shader_set_image(pf_shader *shader, const char *name, const pf_image *image);

/* Shows a window's frames through a shader, from the next one on, or with NULL, plain. If it does
 * not compile, this fails with the line at fault, and the picture stays as it was until the
 * shader's code is replaced. For a game's window, use pf_game_set_shader. */
PF_API bool pf_window_set_shader(pf_window *window, pf_shader *shader);

PF_END_API

#endif
