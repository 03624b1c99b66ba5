// Adds what glow.glsl made. The sampler has the name of that framebuffer.
uniform sampler2D glow;

void main()
{
    color = texture(u_frame, v_uv) + vec4(1.6 * texture_smooth(glow, v_uv).rgb, 0.0);
}
