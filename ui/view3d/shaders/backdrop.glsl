// A glow behind the table that fades towards the corners.

VARYING vec2 place;

#ifdef VERTEX
void main()
{
    place = quad_corner();
    gl_Position = vec4(place, 1.0, 1.0);
}
#else
void main()
{
    fragment = vec4(backdrop.rgb * (1.0 - backdrop.a * dot(place, place)), 1.0);
}
#endif
