/* Reads the shape of a Tiled object, and traces it. */
#include "tmx-map.h"

#include "scene/points.h"

#include <math.h>

#define ELLIPSE_SIDES 64

static const CaromNode *find_shape_element(const CaromNode *object)
{
    const CaromNode *child = carom_node_first(object);
    while (carom_node_is(child, "properties"))
        child = child->next;
    return child;
}

static CaromTmxShapeType get_type(const CaromNode *element)
{
    static const char *const names[] = {"", "ellipse", "capsule", "polygon", "polyline", "point"};
    CaromTmxShapeType type = CAROM_TMX_RECTANGLE;
    while (element && type < CAROM_TMX_OTHER && !carom_node_is(element, names[type]))
        type++;
    return type;
}

static double get_number(CaromTmxMap *map, const CaromNode *object, const CaromNode *template,
                         const char *name)
{
    const char *text = carom_node_get(object, name);
    return carom_tmx_parse_number(map, name, text ? text : carom_node_get(template, name));
}

CaromTmxShape carom_tmx_read_shape(CaromTmxMap *map, const CaromNode *object,
                                   const CaromNode *template, cairo_matrix_t projection,
                                   CaromBuffer *points)
{
    const CaromNode *element = find_shape_element(find_shape_element(object) ? object : template);
    CaromTmxShape shape = {.type = get_type(element), .element = element ? element->name : NULL};
    CaromVec anchor = carom_matrix_apply(&projection, carom_tmx_get_pair(map, object, "x", "y"));
    shape.size.x = get_number(map, object, template, "width");
    shape.size.y = get_number(map, object, template, "height");
    shape.rotation = get_number(map, object, template, "rotation");
    /* Tiled turns a shape as it appears, so after the projection. */
    projection.x0 = projection.y0 = 0;
    shape.matrix =
        carom_matrix_then(carom_matrix_then(projection, carom_matrix_turn(shape.rotation)),
                          carom_matrix_move(anchor));
    const char *text = carom_node_get(element, "points");
    char reason[CAROM_REASON_SIZE];
    if (text && !carom_points_parse(text, points, reason)) {
        carom_tmx_complain(map, reason);
        carom_buffer_truncate(points, 0);
    }
    shape.points = (const CaromVec *)points->bytes;
    shape.point_count = points->size / sizeof *shape.points;
    carom_tree_spend(map->tree, points->size);
    return shape;
}

static size_t count_corners(const CaromTmxShape *shape)
{
    size_t count = 0;
    for (size_t i = 0; i < shape->point_count; i++)
        count += !vec_equal(shape->points[i], shape->points[(i + 1) % shape->point_count]);
    return count;
}

bool carom_tmx_shape_simplify(CaromTmxShape *shape, CaromVec ends[2])
{
    if (shape->type == CAROM_TMX_POLYGON || shape->type == CAROM_TMX_POLYLINE) {
        if (count_corners(shape) < 3)
            shape->type = CAROM_TMX_POLYLINE;
        return count_corners(shape) > 0;
    }
    if (shape->type == CAROM_TMX_CAPSULE && carom_sizes_match(shape->size.x, shape->size.y))
        shape->type = CAROM_TMX_ELLIPSE;
    if (shape->size.x == 0 || shape->size.y == 0) {
        ends[0] = vec(0, 0);
        ends[1] = shape->size;
        shape->type = CAROM_TMX_POLYLINE;
        shape->points = ends;
        shape->point_count = 2;
    }
    return !vec_equal(shape->size, vec(0, 0));
}

/* The far end's half circle and then the near end's, each from x towards y. */
static void trace_capsule(const CaromTmxShape *shape, GArray *points, GArray *bulges)
{
    CaromVec half = vec(fabs(shape->size.x) / 2, fabs(shape->size.y) / 2);
    double radius = fmin(half.x, half.y);
    bool has_arcs = bulges && carom_matrix_gives_circle(&shape->matrix, vec(1, 1));
    int sides = has_arcs ? 1 : ELLIPSE_SIDES / 2;
    for (int end = 0; end < 2; end++) {
        CaromVec out = vec_scale(half.x > half.y ? vec(1, 0) : vec(0, 1), end == 0 ? 1 : -1);
        CaromVec centre =
            vec_add_scaled(vec_scale(shape->size, 0.5), out, fmax(half.x, half.y) - radius);
        for (int i = 0; i <= sides; i++) {
            double angle = CAROM_PI * i / sides;
            CaromVec point = vec_add_scaled(vec_add_scaled(centre, out, radius * sin(angle)),
                                            vec_perp(out), -radius * cos(angle));
            g_array_append_val(points, point);
        }
        if (has_arcs)
            g_array_append_vals(bulges,
                                (double[]){carom_matrix_mirrors(&shape->matrix) ? -1 : 1, 0}, 2);
    }
}

GArray *carom_tmx_shape_trace(const CaromTmxShape *shape, GArray *bulges)
{
    GArray *array = g_array_new(FALSE, FALSE, sizeof(CaromVec));
    CaromVec size = shape->size;
    if (shape->type == CAROM_TMX_RECTANGLE) {
        const CaromVec corners[] = {{0, 0}, {size.x, 0}, size, {0, size.y}};
        g_array_append_vals(array, corners, G_N_ELEMENTS(corners));
    } else if (shape->type == CAROM_TMX_ELLIPSE) {
        for (int i = 0; i < ELLIPSE_SIDES; i++) {
            double angle = 2 * CAROM_PI * i / ELLIPSE_SIDES;
            CaromVec point = vec(size.x * (1 + cos(angle)) / 2, size.y * (1 + sin(angle)) / 2);
            g_array_append_val(array, point);
        }
    } else if (shape->type == CAROM_TMX_CAPSULE) {
        trace_capsule(shape, array, bulges);
    } else {
        g_array_append_vals(array, shape->points, (guint)shape->point_count);
    }
    CaromVec *points = (CaromVec *)array->data;
    for (guint i = 0; i < array->len; i++)
        points[i] = carom_matrix_apply(&shape->matrix, points[i]);
    return array;
}
