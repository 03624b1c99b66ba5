#include "platform/gl/program.h"

#include "base/numbers.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* One triangle that covers the viewport. */
static const char vertex_source[] =
    "uniform float pf_flip;"
    "out vec2 v_uv;"
    "void main() {"
    "    v_uv = vec2(ivec2(gl_VertexID % 2, gl_VertexID / 2) * 2);"
    "    gl_Position = vec4((v_uv * 2.0 - 1.0) * vec2(1.0, pf_flip), 0.0, 1.0);"
    "}\n";

/* Drivers disagree about #line, so this is one line, and is subtracted from theirs. */
static const char declarations[] =
    "precision highp float; precision highp int; precision highp sampler2D;"
    "uniform sampler2D u_frame;"
    "uniform vec2 u_frame_size, u_output_size;"
    "uniform float u_time;"
    "in vec2 v_uv;"
    "out vec4 color;"
    "vec4 texture_smooth(sampler2D picture, vec2 uv) {"
    "    vec2 size = vec2(textureSize(picture, 0));"
    "    vec2 at = clamp(uv * size - 0.5, vec2(0.0), size - 1.0), part = fract(at);"
    "    ivec2 low = ivec2(at), high = ivec2(ceil(at));"
    "    return mix(mix(texelFetch(picture, low, 0),"
    "                   texelFetch(picture, ivec2(high.x, low.y), 0), part.x),"
    "               mix(texelFetch(picture, ivec2(low.x, high.y), 0),"
    "                   texelFetch(picture, high, 0), part.x), part.y);"
    "}"
    "vec4 texture_sharp(sampler2D picture, vec2 uv) {"
    "    vec2 size = vec2(textureSize(picture, 0));"
    "    vec2 edge = floor(uv * size + 0.5), scale = max(u_output_size / size, 1.0);"
    "    vec2 at = edge + clamp((uv * size - edge) * scale, -0.5, 0.5);"
    "    return texture_smooth(picture, at / size);"
    "}\n";

enum {
    LINES_BEFORE_SOURCE = 2
};

static bool has_word(const char *line, const char *word)
{
    size_t length = strlen(word);
    for (; *line && *line != '\n'; line++) {
        size_t same = 0;
        while (same < length && tolower((unsigned char)line[same]) == word[same])
            same++;
        if (same == length)
            return true;
    }
    return false;
}

/* A place is written "0:12(5): " by Mesa, "0(12) : " by NVIDIA, and "ERROR: 0:12: " by the rest. */
int pfi_gl_read_log(char **log)
{
    char *line = *log;
    while (line && (!has_word(line, "error") || has_word(line, "warning"))) {
        line = strchr(line, '\n');
        line = line ? line + 1 : NULL;
    }
    line = line ? line : *log;
    line[strcspn(line, "\r\n")] = '\0';
    line += strncmp(line, "ERROR: ", 7) ? 0 : 7;
    long number = 0;
    if (line[0] == '0' && (line[1] == ':' || line[1] == '(')) {
        number = strtol(line + 2, &line, 10);
        line += strspn(line, "0123456789() ");
        line += strspn(line, ": ");
    }
    *log = line + (strncmp(line, "error: ", 7) ? 0 : 7);
    return (int)pfi_clamp((double)number, 0, INT32_MAX);
}

static bool report(const pfi_gl *gl, const char *name, char *log)
{
    int line = pfi_gl_read_log(&log) - LINES_BEFORE_SOURCE;
    const char *message = *log ? log : "it does not compile";
    return line > 0 ? pfi_fail(gl->context, PF_ERROR_FORMAT, "%s:%d: %s", name, line, message)
                    : pfi_fail(gl->context, PF_ERROR_FORMAT, "%s: %s", name, message);
}

static bool attach(const pfi_gl *gl, unsigned program, unsigned kind, const char *name,
                   const char *source)
{
    const char *parts[] = {gl->es ? "#version 300 es\n" : "#version 330 core\n",
                           kind == PFI_GL_FRAGMENT_SHADER ? declarations : "", source, "\n"};
    unsigned shader = gl->CreateShader(kind);
    gl->ShaderSource(shader, PFI_COUNT(parts), parts, NULL);
    gl->CompileShader(shader);
    int compiled = 0;
    char log[4096] = "";
    gl->GetShaderiv(shader, PFI_GL_COMPILE_STATUS, &compiled);
    if (compiled)
        gl->AttachShader(program, shader);
    else
        gl->GetShaderInfoLog(shader, sizeof log, NULL, log);
    gl->DeleteShader(shader);
    return compiled || report(gl, name, log);
}

static bool link_program(const pfi_gl *gl, unsigned program, const char *name)
{
    int linked = 0;
    char log[4096] = "";
    gl->LinkProgram(program);
    gl->GetProgramiv(program, PFI_GL_LINK_STATUS, &linked);
    if (!linked)
        gl->GetProgramInfoLog(program, sizeof log, NULL, log);
    return linked || report(gl, name, log);
}

bool pfi_gl_program_compile(const pfi_gl *gl, pfi_gl_program *program, const char *name,
                            const char *source)
{
    unsigned id = gl->CreateProgram();
    if (!attach(gl, id, PFI_GL_VERTEX_SHADER, name, vertex_source) ||
        !attach(gl, id, PFI_GL_FRAGMENT_SHADER, name, source) || !link_program(gl, id, name)) {
        gl->DeleteProgram(id);
        return false;
    }
    *program = (pfi_gl_program){.id = id,
                                .frame_size = gl->GetUniformLocation(id, "u_frame_size"),
                                .output_size = gl->GetUniformLocation(id, "u_output_size"),
                                .time = gl->GetUniformLocation(id, "u_time"),
                                .flip = gl->GetUniformLocation(id, "pf_flip")};
    return true;
}

void pfi_gl_program_draw(const pfi_gl *gl, const pfi_gl_program *program, pf_point frame_size,
                         float time, pfi_gl_target target)
{
    pf_rect place = target.place;
    gl->Uniform2fv(program->frame_size, 1, (float[]){(float)frame_size.x, (float)frame_size.y});
    gl->Uniform2fv(program->output_size, 1, (float[]){(float)place.width, (float)place.height});
    gl->Uniform1fv(program->time, 1, &time);
    gl->Uniform1fv(program->flip, 1, &(float){target.window_height ? -1.0F : 1.0F});
    gl->Viewport(place.x,
                 target.window_height ? target.window_height - place.y - place.height : place.y,
                 place.width, place.height);
    gl->DrawArrays(PFI_GL_TRIANGLES, 0, 3);
}
