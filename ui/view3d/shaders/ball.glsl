// A sphere traced inside a square that faces the eye: round at any zoom, from two triangles.

VARYING vec3 view_ray;
flat VARYING vec4 sphere;
flat VARYING vec3 color;
flat VARYING vec3 pole;
flat VARYING vec4 key;
flat VARYING vec4 fill;

#ifdef VERTEX
layout(location = 0) in vec4 place;
layout(location = 1) in vec4 rotation;
layout(location = 2) in vec4 paint;

void main()
{
    vec3 centre = place.xyz, direction = normalize(centre - eye);
    float dist = distance(centre, eye), pixel = dist * pixel_angle;
    float radius = max(place.z, 0.7 * pixel);
    sphere = vec4(centre - eye, radius);
    color = paint.rgb * paint.rgb;
    vec3 up = vec3(0.0, 0.0, 1.0);
    pole = up + 2.0 * cross(rotation.xyz, cross(rotation.xyz, up) + rotation.w * up);
    key = spotlight(0, centre);
    fill = spotlight(1, centre);

    vec3 side = normalize(cross(direction, abs(direction.x) < 0.9 ? vec3(1.0, 0.0, 0.0) : up));
    float half_size = radius * dist * inversesqrt(max(dist * dist - radius * radius, 1e-12)) + pixel;
    vec2 corner = quad_corner() * half_size;
    view_ray = sphere.xyz + side * corner.x + cross(direction, side) * corner.y;
    gl_Position = dist > radius ? projection * vec4(eye + view_ray, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}
#else
const vec3 IVORY = vec3(0.86, 0.83, 0.74);
const vec3 RED_DOT = vec3(0.55, 0.02, 0.02);

// An ivory spot at each pole and a fine line around the middle show how it rolls. A white ball
// gets small red spots.
vec3 markings(vec3 normal, float blur)
{
    float height = abs(dot(normal, pole)), out_from_pole = sqrt(max(1.0 - height * height, 0.0));
    bool is_white = min(color.r, min(color.g, color.b)) > 0.6;
    float spot = clamp(0.5 + ((is_white ? 0.17 : 0.36) - out_from_pole) / blur, 0.0, 1.0);
    float line = clamp(0.5 + (0.035 - height) / blur, 0.0, 1.0) * min(0.1 / blur, 1.0);
    return mix(color * (1.0 - (is_white ? 0.25 : 0.55) * line), is_white ? RED_DOT : IVORY, spot);
}

void main()
{
    vec3 ray = normalize(view_ray);
    float along = dot(sphere.xyz, ray), blur = along * pixel_angle / sphere.w;
    vec3 aside = (ray * along - sphere.xyz) / sphere.w;
    float miss = dot(aside, aside), coverage = clamp(0.5 + (1.0 - miss) / (2.0 * blur), 0.0, 1.0);
    vec3 normal = aside * inversesqrt(max(miss, 1.0)) - ray * sqrt(max(1.0 - miss, 0.0));

    vec4 clip = projection * vec4(eye + sphere.xyz + normal * sphere.w, 1.0);
    gl_FragDepth = 0.5 + 0.5 * clip.z / clip.w;
    // On a small ball a sharp highlight would fall between the pixels and twinkle.
    float roughness = max(body_roughness, min(0.8 * sqrt(blur), 0.45));
    float ambient_visibility = min(1.05 + 0.75 * normal.z, 1.0);
    vec3 light = shade(markings(normal, 1.3 * blur), GLAZE, roughness, normal, -ray, key, fill, ambient_visibility);
    fragment = vec4(tone_map(light), 1.0) * coverage;
}
#endif
