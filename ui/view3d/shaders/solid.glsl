// The frame, rails, pegs and blocks.

VARYING vec3 point;
VARYING vec3 vertex_normal;
flat VARYING vec3 color;
flat VARYING vec3 material; // Metal, wood grain, roughness.

#ifdef VERTEX
layout(location = 0) in vec4 position;
layout(location = 1) in vec4 normal;
layout(location = 2) in vec4 paint;

void main()
{
    point = position.xyz;
    vertex_normal = normal.xyz;
    color = paint.rgb * paint.rgb;
    material = vec3(position.w, normal.w, paint.a < 0.0 ? max(body_roughness, 0.25) : paint.a);
    gl_Position = projection * vec4(point, 1.0);
}
#else
float wave(float phase)
{
    return smoothstep(0.0, 1.0, abs(fract(phase) * 2.0 - 1.0));
}

float wood_grain()
{
    float across = point.y + point.z * 0.8 + 0.005 * wave(point.x * 2.3 + point.y * 5.0);
    return 0.72 + 0.22 * wave(across * 41.0) + 0.2 * wave(across * 113.0 + wave(across * 17.0 + point.x));
}

// Where a pocket reaches under a rail, the rail is lined with black.
float lining()
{
    float nearest = 2.0;
    for (int i = 0; i < MAX_POCKETS; i++) {
        vec2 offset = point.xy - pockets[i].xy;
        nearest = min(nearest, dot(offset, offset) * pockets[i].z);
    }
    return smoothstep(1.1, 1.2, nearest);
}

void main()
{
    vec3 albedo = color * mix(1.0, wood_grain(), material.y);
    float ambient_visibility = point.z < 0.0 ? 1.0 + 10.0 * point.z : 1.0;
    // Varnish tints the sheen of wood, which would otherwise look dusty.
    vec3 specular = mix(mix(GLAZE, albedo, material.x), 0.008 + 0.16 * albedo, material.y);
    vec3 light = shade(albedo * (1.0 - material.x), specular, material.z, normalize(vertex_normal),
                       normalize(eye - point), spotlight(0, point), spotlight(1, point), ambient_visibility);
    fragment = vec4(tone_map(light * mix(0.015, 1.0, point.z > 0.0 ? lining() : 1.0)), 1.0);
}
#endif
