// The table's top, which alone takes shadows.

VARYING vec2 point;

#ifdef VERTEX
layout(location = 0) in vec4 position;

void main()
{
    point = position.xy;
    gl_Position = projection * vec4(point, 0.0, 1.0);
}
#else
uniform sampler2D shadows;

void main()
{
    vec3 visibility = textureLod(shadows, gl_FragCoord.xy * inverse_size, 0.0).rgb;
    vec4 key = spotlight(0, vec3(point, 0.0)), fill = spotlight(1, vec3(point, 0.0));
    vec3 light = (WARM * (key.z * key.w * visibility.r) + COOL * (fill.z * fill.w * visibility.g) + SKY * 1.25) * visibility.b;
    float fibre_noise = 0.95 + 0.1 * hash_noise(floor(point * 2400.0));
    fragment = vec4(tone_map(cloth * light * fibre_noise), 1.0);
}
#endif
