// How much of the key light (red), the fill light (green) and ambient light (blue) one caster lets
// through to the table. The darkest value of all casters is kept.

VARYING vec2 point;
flat VARYING vec4 ends;
flat VARYING vec3 size; // Radius, height, and 1 for a rod or ball.

// How far ambient occlusion reaches from a caster's side, in multiples of its height.
const float OCCLUSION_RANGE = 0.8;

#ifdef VERTEX
layout(location = 0) in vec4 caster_ends;
layout(location = 1) in vec4 caster_size;

void main()
{
    ends = caster_ends;
    size = caster_size.xyz;
    vec2 span = ends.zw - ends.xy;
    vec2 axis = dot(span, span) > 0.0 ? normalize(span) : vec2(1.0, 0.0);
    mat2 turn = mat2(axis, -axis.y, axis.x);

    float dimmed = size.x + OCCLUSION_RANGE * size.y, blurred = size.x + 0.35 * size.y;
    vec2 low = vec2(-dimmed), high = vec2(length(span), 0.0) + dimmed;
    for (int i = 0; i < 4; i++) {
        vec3 lamp = lights[i & 1].xyz;
        vec2 foot = i < 2 ? ends.xy : ends.zw;
        vec2 tip = foot + (foot - lamp.xy) * size.y / max(lamp.z - size.y, 0.2 * lamp.z);
        vec2 turned = (tip - ends.xy) * turn;
        low = min(low, turned - blurred);
        high = max(high, turned + blurred);
    }
    point = ends.xy + turn * mix(low, high, quad_corner() * 0.5 + 0.5);
    gl_Position = projection * vec4(point, 0.0, 1.0);
}
#else
float fraction_along(vec2 offset, vec2 span)
{
    return clamp(dot(offset, span) / max(dot(span, span), 1e-14), 0.0, 1.0);
}

// The shadow is that of the ball on the rod that is nearest to the ray. A thin rod's is faint.
float rod_visibility(vec3 lamp)
{
    float z = size.y - size.x;
    vec2 start = ends.xy - point, span = ends.zw - ends.xy;
    vec2 nearest = start + span * fraction_along((lamp.xy - point) * z / lamp.z - start, span);
    vec3 direction = normalize(lamp - vec3(point, 0.0)), centre = vec3(nearest, z);
    float along = max(dot(centre, direction), 0.0), blur = 0.15 * along + 0.03 * size.x;
    float lit = smoothstep(-blur, blur, length(centre - direction * along) - size.x);
    return mix(1.0, lit, min(2.0 * size.x / blur, 1.0));
}

// Seen from above, the ray is a segment until it clears the wall's height; find the gap to it.
float wall_visibility(vec3 lamp, float pixel)
{
    vec2 ray = (lamp.xy - point) * size.y / lamp.z;
    vec2 start = ends.xy - point, span = ends.zw - ends.xy;
    float crossing = span.x * ray.y - span.y * ray.x;
    float where = abs(crossing) > 1e-12 ? (start.y * ray.x - start.x * ray.y) / crossing : 0.0;
    float ray_fraction = fraction_along(start + span * clamp(where, 0.0, 1.0), ray);
    vec2 nearest = start + span * fraction_along(ray * ray_fraction - start, span);
    ray_fraction = fraction_along(nearest, ray);
    float blur = size.y * (0.04 + 0.28 * ray_fraction);
    return smoothstep(-min(size.x, blur), max(blur, 2.0 * pixel), length(nearest - ray * ray_fraction) - size.x);
}

void main()
{
    vec2 offset = point - ends.xy, span = ends.zw - ends.xy;
    float dist = length(offset - span * fraction_along(offset, span));
    float pixel = length(fwidth(point));
    if (size.z > 0.5) {
        float near = 1.0 - min(dist / (size.x + OCCLUSION_RANGE * size.y), 1.0);
        float bulk = 2.0 * size.x / size.y;
        fragment = vec4(rod_visibility(lights[0].xyz), rod_visibility(lights[1].xyz), 1.0 - 0.95 * bulk * near * near, 1.0);
    } else {
        float near = 1.0 - clamp((dist - size.x) / (OCCLUSION_RANGE * size.y), 0.0, 1.0);
        fragment = vec4(wall_visibility(lights[0].xyz, pixel), wall_visibility(lights[1].xyz, pixel), 1.0 - 0.45 * near * near, 1.0);
    }
}
#endif
