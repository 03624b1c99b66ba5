// The bright parts of a picture, blurred. Draw it into a small framebuffer.
void main()
{
    vec3 sum = vec3(0.0);
    for (int y = -3; y <= 3; y++)
        for (int x = -3; x <= 3; x++) {
            vec3 seen = texture_smooth(u_frame, v_uv + vec2(x, y) / u_output_size).rgb;
            sum += max(seen - 0.6, 0.0) * float((4 - abs(x)) * (4 - abs(y)));
        }
    color = vec4(sum / 256.0, 1.0);
}
