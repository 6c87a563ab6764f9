// The table's top, which alone takes shadows.

PASSED vec2 point;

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
    vec3 open = textureLod(shadows, gl_FragCoord.xy * pixel_share, 0.0).rgb;
    vec4 key = spotlight(0, vec3(point, 0.0)), fill = spotlight(1, vec3(point, 0.0));
    vec3 light = (WARM * (key.z * key.w * open.r) + COOL * (fill.z * fill.w * open.g) + SKY * 1.25) * open.b;
    float nap = 0.95 + 0.1 * scatter(floor(point * 2400.0));
    fragment = vec4(develop(cloth * light * nap), 1.0);
}
#endif
