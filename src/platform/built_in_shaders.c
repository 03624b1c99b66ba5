#include "base/numbers.h"
#include "platform/shader.h"

#include <string.h>

static const char sharp[] = "void main() { color = texture_sharp(u_frame, v_uv); }\n";

/* Lines and stripes fade out where the window has too few pixels to draw them evenly. */
static const char crt[] =
    "uniform float u_curve, u_scanlines, u_mask, u_vignette;\n"
    "vec3 light(vec2 uv) { vec3 c = texture_sharp(u_frame, uv).rgb; return c * c; }\n"
    "void main() {\n"
    "    vec2 from_middle = v_uv * 2.0 - 1.0;\n"
    "    from_middle *= 1.0 + u_curve * 0.06 * from_middle.yx * from_middle.yx;\n"
    "    vec2 uv = from_middle * 0.5 + 0.5;\n"
    "    vec2 bleed = vec2(0.6 / u_frame_size.x, 0.0);\n"
    "    vec3 lit = light(uv) * 0.6 + (light(uv - bleed) + light(uv + bleed)) * 0.2;\n"
    "    float room = clamp(u_output_size.y / u_frame_size.y - 1.0, 0.0, 1.0);\n"
    "    float row = uv.y * u_frame_size.y + 0.5 * u_frame_size.y / u_output_size.y;\n"
    "    lit *= 1.0 - room * u_scanlines * cos(row * 6.2831853);\n"
    "    int stripe = int(v_uv.x * u_output_size.x) % 3;\n"
    "    vec3 phosphor = vec3(equal(ivec3(stripe), ivec3(0, 1, 2)));\n"
    "    lit *= 1.0 + room * u_mask * (phosphor * 1.5 - 0.5);\n"
    "    lit *= max(1.0 - u_vignette * 0.5 * dot(from_middle, from_middle), 0.0);\n"
    "    vec2 inside = clamp(min(uv, 1.0 - uv) * u_output_size + 0.5, 0.0, 1.0);\n"
    "    color = vec4(sqrt(max(lit, 0.0)) * inside.x * inside.y, 1.0);\n"
    "}\n";

/* A table is a row of squares, one for each level of blue. One that is not set is 1 by 1. */
static const char grade[] =
    "uniform float u_brightness, u_contrast, u_saturation;\n"
    "uniform vec3 u_tint;\n"
    "uniform sampler2D u_table;\n"
    "vec3 look_up(vec3 c) {\n"
    "    vec2 size = vec2(textureSize(u_table, 0));\n"
    "    if (size.y < 2.0) return c;\n"
    "    vec3 at = c * (size.y - 1.0);\n"
    "    vec2 low = vec2(at.r + floor(at.b) * size.y, at.g) + 0.5;\n"
    "    vec2 high = vec2(at.r + ceil(at.b) * size.y, at.g) + 0.5;\n"
    "    return mix(texture_smooth(u_table, low / size).rgb,\n"
    "               texture_smooth(u_table, high / size).rgb, fract(at.b));\n"
    "}\n"
    "void main() {\n"
    "    vec4 pixel = texture_sharp(u_frame, v_uv);\n"
    "    vec3 c = pixel.rgb / max(pixel.a, 0.001) * u_tint * u_brightness;\n"
    "    c = mix(vec3(dot(c, vec3(0.2126, 0.7152, 0.0722))), c, u_saturation);\n"
    "    c = clamp((c - 0.5) * u_contrast + 0.5, 0.0, 1.0);\n"
    "    color = vec4(look_up(c) * pixel.a, pixel.a);\n"
    "}\n";

static const pfi_built_in_shader shaders[] = {
    {.name = "sharp", .source = sharp},
    {"crt",
     crt,
     {{"u_curve", 1, 1}, {"u_scanlines", 1, 0.4}, {"u_mask", 1, 0.2}, {"u_vignette", 1, 0.4}}},
    {"grade",
     grade,
     {{"u_brightness", 1, 1}, {"u_contrast", 1, 1}, {"u_saturation", 1, 1}, {"u_tint", 3, 1}}},
};

const pfi_built_in_shader *pfi_built_in_shader_named(const char *name)
{
    for (size_t i = 0; i < PFI_COUNT(shaders); i++)
        if (strcmp(shaders[i].name, name) == 0)
            return &shaders[i];
    return NULL;
}

bool pfi_shader_is_built_in(const char *name)
{
    return pfi_built_in_shader_named(name);
}
