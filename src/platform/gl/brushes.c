#include "platform/gl/brushes.h"

/* The texel under the middle of a pixel, as the CPU picks it. The quarter settles ties. */
#define COMMON                                                                                     \
    "uniform ivec2 setting;"                                                                       \
    "vec4 nearest() {"                                                                             \
    "    vec2 middle = floor(v_uv * u_output_size) + 0.5;"                                         \
    "    return texelFetch(u_frame, ivec2((middle * u_frame_size + 0.25) / u_output_size), 0);"    \
    "}"                                                                                            \
    "vec4 faded(vec4 pixel) { return pixel * (float(setting.x) / 255.0); }"

/* WebGL takes no pixels in a frame's order of bytes, so they are put right here. */
static const char unwrap[] =
    "uniform ivec2 setting;"
    "void main() {"
    "    ivec2 size = ivec2(u_frame_size), at = ivec2(gl_FragCoord.xy) + setting;"
    "    color = texelFetch(u_frame, at - size * ivec2(greaterThanEqual(at, size)), 0).bgra;"
    "}";

_Static_assert(PF_BLEND_ADD == 1 && PF_BLEND_EXCLUSION == 12, "the modes are numbered below");

/* The formulas of docs/pixels.md, on straight colours. */
static const char blend[] =
    COMMON "uniform sampler2D under;"
           "vec3 hard(vec3 s, vec3 d) {"
           "    return mix(1.0 - 2.0 * (1.0 - s) * (1.0 - d), 2.0 * s * d, step(s, vec3(0.5)));"
           "}"
           "vec3 dodge(vec3 s, vec3 d) {"
           "    return min(d / max(1.0 - s, 0.001), 1.0) * step(0.001, d);"
           "}"
           "vec3 soft(vec3 s, vec3 d) {"
           "    vec3 lifted = mix(sqrt(d), ((16.0 * d - 12.0) * d + 4.0) * d, step(d, vec3(0.25)));"
           "    return d + (2.0 * s - 1.0) * mix(lifted - d, d * (1.0 - d), step(s, vec3(0.5)));"
           "}"
           "vec3 overlap(vec3 s, vec3 d) {"
           "    switch (setting.y) {"
           "    case 3: return s + d - s * d;"
           "    case 4: return hard(d, s);"
           "    case 5: return min(s, d);"
           "    case 6: return max(s, d);"
           "    case 7: return dodge(s, d);"
           "    case 8: return 1.0 - dodge(1.0 - s, 1.0 - d);"
           "    case 9: return hard(s, d);"
           "    case 10: return soft(s, d);"
           "    case 11: return abs(s - d);"
           "    case 12: return s + d - 2.0 * s * d;"
           "    }"
           "    return s * d;"
           "}"
           "vec3 straight(vec4 pixel) { return min(pixel.rgb / max(pixel.a, 0.001), 1.0); }"
           "void main() {"
           "    vec4 s = faded(nearest()), d = texelFetch(under, ivec2(gl_FragCoord.xy), 0);"
           "    vec4 mixed = vec4(overlap(straight(s), straight(d)), 1.0) * s.a * d.a;"
           "    color = setting.y == 1 ? d + faded(min(nearest(), 1.0 - d))"
           "                           : mixed + s * (1.0 - d.a) + d * (1.0 - s.a);"
           "}";

static const char *const sources[PFI_BRUSH_KINDS] = {
    [PFI_BRUSH_UNWRAP] = unwrap,
    [PFI_BRUSH_NEAREST] = (COMMON "void main() { color = faded(nearest()); }"),
    [PFI_BRUSH_SHARP] = (COMMON "void main() { color = faded(texture_sharp(u_frame, v_uv)); }"),
    [PFI_BRUSH_BLEND] = blend,
    [PFI_BRUSH_FILL] =
        ("uniform ivec2 setting;"
         "void main() { color = vec4(setting.xyyx >> ivec4(0, 8, 0, 8) & 255) / 255.0; }"),
};

bool pfi_gl_brush_prepare(const pfi_gl *gl, pfi_gl_brushes *brushes, pfi_gl_brush_kind kind)
{
    pfi_gl_program *program = &brushes->programs[kind];
    if (program->id)
        return true;
    if (!pfi_gl_program_compile(gl, program, "Playfield's own shader", sources[kind]))
        return false;
    brushes->settings[kind] = gl->GetUniformLocation(program->id, "setting");
    gl->UseProgram(program->id);
    gl->Uniform1iv(gl->GetUniformLocation(program->id, "under"), 1, &(int){1});
    return true;
}

void pfi_gl_brushes_free(const pfi_gl *gl, pfi_gl_brushes *brushes)
{
    for (int kind = 0; kind < PFI_BRUSH_KINDS; kind++)
        gl->DeleteProgram(brushes->programs[kind].id);
}

void pfi_gl_brush_draw(const pfi_gl *gl, const pfi_gl_brushes *brushes, pfi_gl_brush_kind kind,
                       pf_point setting, unsigned texture, pf_point size, pfi_gl_target target)
{
    gl->UseProgram(brushes->programs[kind].id);
    gl->Uniform2iv(brushes->settings[kind], 1, (int[]){setting.x, setting.y});
    gl->BindTexture(PFI_GL_TEXTURE_2D, texture);
    pfi_gl_program_draw(gl, &brushes->programs[kind], size, 0, target);
}
