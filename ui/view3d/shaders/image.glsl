// A picture that lies on the table, or on top of a body.

VARYING vec2 place;

#ifdef VERTEX
uniform vec3 centre;
uniform vec4 half_axes;

void main()
{
    vec2 corner = quad_corner();
    place = vec2(0.5 + 0.5 * corner.x, 0.5 - 0.5 * corner.y);
    gl_Position = projection * vec4(centre + vec3(mat2(half_axes.xy, half_axes.zw) * corner, 0.0), 1.0);
}
#else
uniform sampler2D picture;
uniform sampler2D shadows;
uniform vec2 strength; // The opacity, and 1 if it takes the table's shadows.

void main()
{
    vec3 visibility = textureLod(shadows, gl_FragCoord.xy * inverse_size, 0.0).rgb;
    float light = (0.4 + 0.4 * visibility.r + 0.2 * visibility.g) * visibility.b;
    vec4 color = texture(picture, place) * strength.x;
    fragment = vec4(color.rgb * mix(1.0, sqrt(light), strength.y), color.a);
}
#endif
