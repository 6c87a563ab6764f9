// Lines, rings and pockets on the table.

VARYING vec2 local;
VARYING vec3 view_ray;
flat VARYING vec4 shape; // Half length, half width, corner radius, stroke width.
flat VARYING vec4 color;
flat VARYING vec4 style; // Fill, start and period of dashes, 1 for a pocket.

#ifdef VERTEX
layout(location = 0) in vec4 place;
layout(location = 1) in vec4 decal_shape;
layout(location = 2) in vec4 decal_color;
layout(location = 3) in vec4 decal_style;

void main()
{
    shape = decal_shape;
    color = decal_color;
    style = decal_style;
    float margin = shape.w + 2.0 * pixel_angle * distance(eye, vec3(place.xy, 0.0));
    // The pieces of a line meet end to end.
    bool is_line = shape.z == 0.0 && shape.w == 0.0;
    local = quad_corner() * (shape.xy + vec2(is_line ? 0.0 : margin, margin));
    vec3 point = vec3(place.xy + mat2(place.zw, -place.w, place.z) * local, 0.0);
    view_ray = point - eye;
    if (is_line)
        shape.x += shape.y + margin;
    gl_Position = projection * vec4(point, 1.0);
}
#else
float signed_distance(vec2 point)
{
    vec2 beyond = abs(point) - shape.xy + shape.z;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - shape.z;
}

// The far side of the hole shows where the ray, going on down, soon leaves its outline.
vec3 pocket(float edge)
{
    float size = min(shape.x, shape.y);
    float deeper = signed_distance(local + view_ray.xy / abs(view_ray.z) * size * 0.8);
    float wall = max(deeper, 0.0) / max(deeper - edge, 1e-6);
    float lip = smoothstep(-0.1 * size, 0.0, edge);
    return mix(vec3(0.012) + vec3(0.13, 0.1, 0.08) * wall * wall, sqrt(cloth) * 0.4, lip);
}

void main()
{
    float edge = signed_distance(local), blur = max(length(vec2(dFdx(edge), dFdy(edge))), 1e-7);
    float inside = clamp(0.5 - edge / blur, 0.0, 1.0);
    if (style.w > 0.5) {
        fragment = vec4(pocket(edge), 1.0) * inside;
        return;
    }
    float stroke = clamp(0.5 + (0.5 * shape.w - abs(edge)) / blur, 0.0, min(shape.w / blur, 1.0));
    float alpha = color.a * max(stroke, inside * style.x);
    if (style.z > 0.0)
        alpha *= smoothstep(0.35, 0.55, abs(fract((local.x + style.y) / style.z) * 2.0 - 1.0));
    fragment = vec4(color.rgb, 1.0) * alpha;
}
#endif
