/* Extrudes and triangulates outlines, and makes tubes. */
#include "mesh.h"

#include "scene/object.h"

/* Edges that turn by less than about 32 degrees are shaded as one curve. */
#define SMOOTH_COSINE 0.85
/* Keeps the mitre of a sharp corner within twice the offset. */
#define MIN_MITRE_DIVISOR 0.5
/* Strips of a face overlap by this much, or stray pixels would show between them. */
#define STRIP_OVERLAP 1e-4
#define TUBE_SIDES 6
/* How far a drawn circle may fall short of the true one. */
#define ROUNDNESS 6e-5
#define MIN_CIRCLE_STEPS 6
/* A wire's shadow is too soft to show more pieces than this. */
#define MAX_WIRE_CASTERS 12

const CaromMaterial carom_material_brass = {0xc9a35c, 0.42f, 0.6f, 0};
const CaromMaterial carom_material_steel = {0xd4d7de, 0.4f, 0.55f, 0};

CaromMaterial carom_material_paint(CaromMaterial material, uint32_t color)
{
    if (color != CAROM_COLOR_AUTO) {
        material.color = color;
        material.metal /= 2;
    }
    return material;
}

GArray *carom_outline_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(CaromVec));
}

void carom_outline_add_arc(GArray *points, CaromVec centre, double radius, double from, double step,
                           int count)
{
    for (int i = 0; i < count; i++) {
        CaromVec point =
            vec_add_scaled(centre, vec(cos(from + i * step), sin(from + i * step)), radius);
        g_array_append_val(points, point);
    }
}

GArray *carom_outline_new_circle(CaromVec centre, double radius)
{
    GArray *points = carom_outline_new();
    int steps = MAX((int)ceil(CAROM_PI * sqrt(radius / (2 * ROUNDNESS))), MIN_CIRCLE_STEPS);
    carom_outline_add_arc(points, centre, radius, 0, 2 * CAROM_PI / steps, steps);
    return points;
}

CaromMesh carom_mesh_new(void)
{
    return (CaromMesh){g_array_new(FALSE, FALSE, sizeof(CaromVertex)),
                       g_array_new(FALSE, FALSE, sizeof(uint32_t)),
                       g_array_new(FALSE, FALSE, sizeof(CaromShadowCaster))};
}

void carom_mesh_empty(CaromMesh *mesh)
{
    g_array_set_size(mesh->vertices, 0);
    g_array_set_size(mesh->indices, 0);
    g_array_set_size(mesh->casters, 0);
}

void carom_mesh_free(CaromMesh *mesh)
{
    g_array_unref(mesh->vertices);
    g_array_unref(mesh->indices);
    g_array_unref(mesh->casters);
}

static void add_vertex(CaromMesh *mesh, CaromVec3 at, CaromVec3 normal, CaromMaterial material)
{
    CaromVertex vertex = {(float)at.x,       (float)at.y,     (float)at.z,
                          material.metal,    (float)normal.x, (float)normal.y,
                          (float)normal.z,   material.grain,  carom_rgb(material.color),
                          material.roughness};
    g_array_append_val(mesh->vertices, vertex);
}

/* The unit normal that faces up and has this level part. */
static CaromVec3 lean_normal(CaromVec lean)
{
    return vec3_above(lean, sqrt(fmax(1 - vec_dot(lean, lean), 0)));
}

static void add_triangle(CaromMesh *mesh, uint32_t a, uint32_t b, uint32_t c)
{
    const uint32_t corners[] = {a, b, c};
    g_array_append_vals(mesh->indices, corners, G_N_ELEMENTS(corners));
}

static size_t count_edges(CaromContour contour)
{
    return contour.closed ? contour.count : contour.count - 1;
}

static CaromVec get_edge_normal(CaromContour contour, size_t edge)
{
    CaromVec back = vec_sub(contour.points[edge], contour.points[(edge + 1) % contour.count]);
    return vec_scale(vec_perp(back), 1 / fmax(vec_length(back), G_MINDOUBLE));
}

typedef struct {
    CaromVec before, after; /* The normals of the two edges. */
    CaromVec mitre;
} Corner;

static Corner get_corner(CaromContour contour, size_t index)
{
    size_t edges = count_edges(contour);
    CaromVec before = get_edge_normal(contour, index > 0        ? index - 1
                                               : contour.closed ? edges - 1
                                                                : 0);
    CaromVec after = get_edge_normal(contour, MIN(index, edges - 1));
    double divisor = fmax(1 + vec_dot(before, after), MIN_MITRE_DIVISOR);
    return (Corner){before, after, vec_scale(vec_add(before, after), 1 / divisor)};
}

void carom_mesh_add_sweep(CaromMesh *mesh, CaromContour contour, const CaromProfilePoint *profile,
                          size_t count, CaromMaterial material)
{
    size_t edges = count_edges(contour);
    for (size_t step = 0; step <= edges; step++) {
        size_t index = step % contour.count;
        Corner corner = get_corner(contour, index);
        bool smooth = vec_dot(corner.before, corner.after) > SMOOTH_COSINE;
        /* A corner needs one cross-section for each of its sides. */
        for (int side = step == 0; side < (step == edges || (smooth && step > 0) ? 1 : 2); side++) {
            CaromVec normal = smooth ? vec_scale(corner.mitre, 1 / vec_length(corner.mitre))
                              : side ? corner.after
                                     : corner.before;
            uint32_t first = mesh->vertices->len;
            for (size_t i = 0; i < count; i++)
                add_vertex(mesh,
                           vec3_above(vec_add_scaled(contour.points[index], corner.mitre,
                                                     profile[i].offset),
                                      profile[i].z),
                           lean_normal(vec_scale(normal, profile[i].tilt)), material);
            for (uint32_t here = first; side == 0 && here + 1 < first + count; here++) {
                add_triangle(mesh, here - count, here, here + 1);
                add_triangle(mesh, here - count, here + 1, here - count + 1);
            }
        }
    }
}

void carom_mesh_add_convex_face(CaromMesh *mesh, CaromContour contour, double z,
                                CaromMaterial material)
{
    uint32_t first = mesh->vertices->len;
    for (uint32_t i = 0; i < contour.count; i++) {
        add_vertex(mesh, vec3_above(contour.points[i], z), (CaromVec3){0, 0, 1}, material);
        if (i >= 2)
            add_triangle(mesh, first, first + i - 1, first + i);
    }
}

/* An edge's x at the bottom and top of a strip. */
typedef struct {
    double bottom, top;
} Crossing;

static int compare_crossings(const void *a, const void *b)
{
    const Crossing *first = a, *second = b;
    double difference = (first->bottom + first->top) - (second->bottom + second->top);
    return (difference > 0) - (difference < 0);
}

static void find_crossings(GArray *crossings, CaromContour contour, double bottom, double top)
{
    for (size_t i = 0; i < contour.count; i++) {
        CaromVec a = contour.points[i], b = contour.points[i + 1 < contour.count ? i + 1 : 0];
        if (MIN(a.y, b.y) > bottom || MAX(a.y, b.y) < top)
            continue;
        double lean = (b.x - a.x) / (b.y - a.y);
        Crossing crossing = {a.x + (bottom - a.y) * lean, a.x + (top - a.y) * lean};
        g_array_append_val(crossings, crossing);
    }
}

/* The lowest vertex above `above`, or infinity. */
static double find_next_y(const CaromContour *contours, size_t count, double above)
{
    double next = INFINITY;
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < contours[i].count; j++)
            if (contours[i].points[j].y > above && contours[i].points[j].y < next)
                next = contours[i].points[j].y;
    return next;
}

/* Cuts the face into strips at every vertex, where it falls apart into trapezoids. Unlike ear
 * clipping, that also copes with holes and with outlines that cross themselves. */
void carom_mesh_add_face(CaromMesh *mesh, const CaromContour *contours, size_t count, double z,
                         CaromMaterial material)
{
    g_autoptr(GArray) crossings = g_array_new(FALSE, FALSE, sizeof(Crossing));
    double bottom = find_next_y(contours, count, -INFINITY), top;
    while (isfinite(top = find_next_y(contours, count, bottom))) {
        g_array_set_size(crossings, 0);
        for (size_t i = 0; i < count; i++)
            find_crossings(crossings, contours[i], bottom, top);
        g_array_sort(crossings, compare_crossings);
        for (guint i = 0; i + 1 < crossings->len; i += 2) {
            Crossing left = g_array_index(crossings, Crossing, i),
                     right = g_array_index(crossings, Crossing, i + 1);
            const CaromVec corners[] = {{left.bottom, bottom},
                                        {right.bottom, bottom},
                                        {right.top, top + STRIP_OVERLAP},
                                        {left.top, top + STRIP_OVERLAP}};
            carom_mesh_add_convex_face(mesh, (CaromContour){corners, G_N_ELEMENTS(corners), true},
                                       z, material);
        }
        bottom = top;
    }
}

void carom_mesh_add_prism(CaromMesh *mesh, CaromContour contour, bool convex, double height,
                          double bevel, CaromMaterial material)
{
    const CaromProfilePoint profile[] = {
        {0, 0, 1}, {0, height - bevel, 0.97}, {-bevel, height, 0.1}};
    carom_mesh_add_sweep(mesh, contour, profile, G_N_ELEMENTS(profile), material);
    g_autoptr(GArray) points = carom_outline_new();
    for (size_t i = 0; i < contour.count; i++) {
        CaromVec point = vec_add_scaled(contour.points[i], get_corner(contour, i).mitre, -bevel);
        g_array_append_val(points, point);
    }
    CaromContour top = carom_contour_of(points, true);
    if (convex)
        carom_mesh_add_convex_face(mesh, top, height, material);
    else
        carom_mesh_add_face(mesh, &top, 1, height, material);
}

void carom_mesh_add_peg(CaromMesh *mesh, CaromVec centre, double radius, double height,
                        CaromMaterial material)
{
    g_autoptr(GArray) points = carom_outline_new_circle(centre, radius);
    carom_mesh_add_prism(mesh, carom_contour_of(points, true), true, height,
                         fmin(0.45 * radius, 0.3 * height), material);
    carom_mesh_add_shadow_casters(mesh, (CaromContour){&centre, 1, false}, radius, height);
}

/* `fallback` for a vector of no length. */
static CaromVec3 normalize(CaromVec3 a, CaromVec3 fallback)
{
    double length = sqrt(vec3_dot(a, a));
    return length > 0 ? vec3_add_scaled((CaromVec3){0}, a, 1 / length) : fallback;
}

void carom_mesh_add_tube(CaromMesh *mesh, const CaromVec3 *points, size_t count, double radius,
                         CaromMaterial material)
{
    CaromVec3 along = {1, 0, 0}, across = {0, 0, 1};
    for (size_t i = 0; i < count; i++) {
        along = normalize(
            vec3_add_scaled(points[MIN(i + 1, count - 1)], points[i > 0 ? i - 1 : 0], -1), along);
        /* Each ring is turned as little as possible from the last, so the tube does not twist. */
        across = normalize(vec3_add_scaled(across, along, -vec3_dot(across, along)),
                           (CaromVec3){0, 1, 0});
        CaromVec3 side = vec3_cross(along, across);
        uint32_t first = mesh->vertices->len;
        for (uint32_t step = 0; step < TUBE_SIDES; step++) {
            double angle = 2 * CAROM_PI * step / TUBE_SIDES;
            CaromVec3 normal = vec3_add_scaled(vec3_add_scaled((CaromVec3){0}, across, cos(angle)),
                                               side, sin(angle));
            add_vertex(mesh, vec3_add_scaled(points[i], normal, radius), normal, material);
            uint32_t here = first + step, next = first + (step + 1) % TUBE_SIDES;
            if (i > 0) {
                add_triangle(mesh, here - TUBE_SIDES, next, here);
                add_triangle(mesh, here - TUBE_SIDES, next - TUBE_SIDES, next);
            }
        }
    }
}

void carom_mesh_add_wire(CaromMesh *mesh, const CaromVec3 *points, size_t count, double radius,
                         CaromMaterial material)
{
    carom_mesh_add_tube(mesh, points, count, radius, material);
    size_t stride = (count + MAX_WIRE_CASTERS - 2) / MAX_WIRE_CASTERS;
    for (size_t i = 0; i + 1 < count; i += stride) {
        CaromVec3 from = points[i], to = points[MIN(i + stride, count - 1)];
        CaromShadowCaster caster = {(float)from.x,
                                    (float)from.y,
                                    (float)to.x,
                                    (float)to.y,
                                    (float)radius,
                                    (float)((from.z + to.z) / 2 + radius),
                                    1,
                                    0};
        g_array_append_val(mesh->casters, caster);
    }
}

void carom_mesh_add_shadow_casters(CaromMesh *mesh, CaromContour contour, double radius,
                                   double height)
{
    for (size_t i = 0; i < MAX(count_edges(contour), 1); i++) {
        CaromVec from = contour.points[i], to = contour.points[(i + 1) % contour.count];
        CaromShadowCaster caster = {(float)from.x, (float)from.y, (float)to.x, (float)to.y,
                                    (float)radius, (float)height, 0,           0};
        g_array_append_val(mesh->casters, caster);
    }
}
