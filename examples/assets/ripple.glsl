// Rings that run out from a point, given in the frame's pixels.
uniform vec2 u_center;

void main()
{
    vec2 away = v_uv * u_frame_size - u_center;
    float far = max(length(away), 1.0);
    float push = 3.0 * sin(far * 0.25 - u_time * 6.0) * smoothstep(170.0, 30.0, far);
    color = texture_sharp(u_frame, v_uv + away / far * push / u_frame_size);
}
