// Comes before every shader. Each file holds both stages, told apart by VERTEX.
// Gamma is taken as 2, which is close to sRGB and much cheaper.

#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
out vec4 fragment;
#endif

// Mirrors `Globals` in table-renderer.c.
layout(std140) uniform Globals {
    mat4 projection;
    vec3 eye;
    float pixel_angle;
    vec4 lights[2]; // Each points at the origin; w is the cosine at which its cone ends.
    vec3 cloth;
    float body_roughness;
    vec2 inverse_size;
    float intensity;
    float unused;
    vec4 pockets[MAX_POCKETS]; // x, y, and one over the radius squared.
    vec4 backdrop;
};

const vec3 WARM = vec3(1.0, 0.94, 0.84);
const vec3 COOL = vec3(0.5, 0.56, 0.64);
const vec3 GLAZE = vec3(0.045); // What resin and paint reflect.
const vec3 SKY = vec3(0.16, 0.172, 0.195);

#ifdef VERTEX
// From -1 to 1, for a triangle strip of four vertices.
vec2 quad_corner()
{
    return vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
}
#endif

// The direction to a spotlight, and in w how much of it arrives.
vec4 spotlight(int index, vec3 point)
{
    vec3 lamp = lights[index].xyz, direction = lamp - point;
    float inverse_distance = inversesqrt(dot(direction, direction)), lamp_distance = length(lamp);
    direction *= inverse_distance;
    float cone = smoothstep(lights[index].w, 1.0, dot(direction, lamp) / lamp_distance);
    return vec4(direction, intensity * cone * lamp_distance * lamp_distance * inverse_distance * inverse_distance);
}

// A dim room with two long soft boxes overhead, a pale horizon, and the lit table below.
vec3 environment(vec3 direction, float roughness, vec3 bounce)
{
    float blur = 0.03 + 1.6 * roughness * roughness;
    vec2 overhead = direction.xy / max(direction.z, 0.02);
    vec2 outside = vec2(abs(overhead.x) - 0.85, abs(abs(overhead.y) - 0.62) - 0.17);
    vec2 inside = clamp(0.5 - outside / (2.0 * blur), 0.0, 1.0);
    float boxes = inside.x * inside.y * 5.5 / (1.0 + 5.0 * blur);
    float low = 1.0 - abs(direction.z);
    vec3 above = SKY * (0.7 + 2.2 * low * low * low) + boxes;
    vec3 below = bounce * 2.0;
    return mix(below, above, clamp(0.5 + direction.z / (2.0 * blur + 0.1), 0.0, 1.0));
}

// Lambert, and GGX with Hammon's fit of the Smith term.
vec3 reflect_light(vec4 light, vec3 normal, vec3 view, vec3 diffuse, vec3 specular, float alpha)
{
    float n_dot_l = max(dot(normal, light.xyz), 0.0), n_dot_v = max(dot(normal, view), 0.02);
    float n_dot_h = max(dot(normal, normalize(light.xyz + view)), 0.0);
    float spread = n_dot_h * n_dot_h * (alpha * alpha - 1.0) + 1.0;
    float gloss = 0.5 * alpha * alpha / (spread * spread * mix(2.0 * n_dot_l * n_dot_v, n_dot_l + n_dot_v, alpha));
    return (diffuse + specular * gloss) * n_dot_l * light.w;
}

// `specular` is what the surface reflects head on; `ambient_visibility` is 1 where unoccluded.
vec3 shade(vec3 diffuse, vec3 specular, float roughness, vec3 normal, vec3 view, vec4 key,
           vec4 fill, float ambient_visibility)
{
    // What the table throws back, greyed because the floor around it does too.
    vec3 bounce = mix(cloth, SKY * 0.6, 0.45) * (0.2 + 0.5 * intensity);
    // The lamps have a size, so even a mirror shows them as more than points.
    float alpha = 0.035 + 0.9 * roughness * roughness;
    vec3 light = WARM * reflect_light(key, normal, view, diffuse, specular, alpha) +
                 COOL * reflect_light(fill, normal, view, diffuse, specular, alpha);

    float grazing = 1.0 - max(dot(normal, view), 0.0), polish = 1.0 - roughness;
    vec3 fresnel = specular + (1.0 - specular) * polish * polish * grazing * grazing * grazing * grazing;
    vec3 ambient = mix(bounce, SKY * 1.25, 0.55 + 0.45 * normal.z);
    return light + (diffuse * ambient + fresnel * environment(reflect(-view, normal), roughness, bounce)) * ambient_visibility;
}

// Rolls highlights off to white, as film does.
vec3 tone_map(vec3 light)
{
    return sqrt(min(light * (1.0 + 0.2 * light) / (0.85 + 0.55 * light), 1.0));
}

// From 0 to 1, with no visible pattern.
float hash_noise(vec2 cell)
{
    vec3 mixed = fract(cell.xyx * vec3(0.1031, 0.1173, 0.0973));
    mixed += dot(mixed, mixed.yzx + 31.32);
    return fract((mixed.x + mixed.y) * mixed.z);
}
