/* Measures a selection, and transforms it to typed values. */
#include "placement.h"

#include "decimal.h"

#include <glib/gi18n.h>

/* As shares: of a right angle that counts as one, and of a size that counts as reached. */
#define SQUARENESS 1e-9
#define SIZE_TOLERANCE 1e-13
#define MAX_STRETCH_TRIALS 8

#define VALUE(field) .offset = offsetof(CaromPlacementValues, field)
#define SIGNED .min = -CAROM_MAX_MAGNITUDE, .max = CAROM_MAX_MAGNITUDE, .required = true
#define PLACE .unit = "m", SIGNED, .slider_min = -1, .slider_max = 1, .scale = CAROM_SCALE_LENGTH
#define SIDE .unit = "m", .max = CAROM_MAX_MAGNITUDE, .required = true, .scale = CAROM_SCALE_LENGTH

/* clang-format off */
static const CaromProperty rows[] = {
    {.key = "x", .label = N_("position"), VALUE(position.x), PLACE, .starts_pair = true,
     .help = N_("The middle of the selection, to the right of the origin")},
    {.key = "y", .label = N_("position"), VALUE(position.y), PLACE,
     .help = N_("The middle of the selection, above the origin")},
    {.key = "width", .label = N_("width"), VALUE(size.x), SIDE, .slider_max = 1,
     .help = N_("Stretches the selection from its pivot; circles stay round")},
    {.key = "height", .label = N_("height"), VALUE(size.y), SIDE, .slider_max = 1,
     .help = N_("Stretches the selection from its pivot; circles stay round")},
    {.key = "angle", .label = N_("angle"), .unit = "rad", VALUE(angle), SIGNED,
     .slider_min = -CAROM_PI, .slider_max = CAROM_PI,
     .help = N_("Turns the selection about its pivot, counter-clockwise")},
    {.key = "pivot-x", .label = N_("pivot"), VALUE(pivot.x), PLACE, .starts_pair = true,
     .help = N_("The point that turns, flips and mirrors go about; Alt-click on the canvas places it")},
    {.key = "pivot-y", .label = N_("pivot"), VALUE(pivot.y), PLACE,
     .help = N_("That point's height")},
};
/* clang-format on */

const CaromPropertyTable carom_placement_properties = {rows, G_N_ELEMENTS(rows)};

static double get_direction(CaromVec from, CaromVec to)
{
    return atan2(to.y - from.y, to.x - from.x);
}

static bool is_rectangle(const CaromShape *shape)
{
    if (!shape->closed || carom_shape_get_edge_count(shape) != 4)
        return false;
    for (uint32_t i = 0; i < 4; i++) {
        CaromEdge edge = carom_shape_get_edge(shape, i),
                  next = carom_shape_get_edge(shape, (i + 1) % 4);
        CaromVec a = vec_sub(edge.to, edge.from), b = vec_sub(next.to, next.from);
        if (edge.bulge != 0 || fabs(vec_dot(a, b)) > SQUARENESS * vec_length(a) * vec_length(b))
            return false;
    }
    return true;
}

/* A rectangle may start at any corner, so its angle is that of the side nearest to level. */
static double get_own_angle(const CaromObject *object, const CaromShape *shape, CaromVec pivot)
{
    if (shape->type != CAROM_SHAPE_PATH)
        return shape->type != CAROM_SHAPE_DISC && carom_object_has_angle(object)
                   ? shape->pose.angle
                   : get_direction(pivot, shape->pose.position);
    double angle =
        get_direction(carom_shape_get_vertex(shape, 0),
                      carom_shape_get_vertex(shape, shape->closed ? 1 : shape->point_count - 1));
    return is_rectangle(shape) ? remainder(angle, CAROM_PI / 2) + 0.0 : angle;
}

/* The angle of the axes along which its size counts. */
static double get_size_angle(CaromBatch *batch)
{
    const CaromObject *first = carom_batch_get_drafts(batch);
    CaromShape shape = carom_object_get_shape(first);
    if (carom_batch_get_count(batch) != 1 || !is_rectangle(&shape))
        return 0;
    return shape.type == CAROM_SHAPE_PATH ? get_own_angle(first, &shape, vec(0, 0))
                                          : shape.pose.angle;
}

/* A new batch of the originals, turned. */
static CaromBatch *make_turned(CaromBatch *batch, CaromVec pivot, double angle)
{
    CaromBatch *turned = carom_batch_new();
    CaromTransform turn = carom_transform_rotate(pivot, angle);
    for (size_t i = 0; i < carom_batch_get_count(batch); i++) {
        carom_batch_transform(batch, i, &turn);
        carom_batch_add(turned, &carom_batch_get_drafts(batch)[i]);
    }
    return turned;
}

static void measure_alone(const CaromObject *object, CaromPlacementValues *values)
{
    CaromShape shape = carom_object_get_shape(object);
    double degrees = get_own_angle(object, &shape, values->pivot) * 180 / CAROM_PI;
    values->angle = carom_decimal_round(degrees, 1e-9) * CAROM_PI / 180;
    if (!is_rectangle(&shape))
        return;
    g_autoptr(CaromBatch) batch = carom_batch_new();
    carom_batch_add(batch, object);
    g_autoptr(CaromBatch) level = make_turned(batch, values->position, -get_size_angle(batch));
    values->size = carom_bounds_size(carom_batch_get_bounds(level));
}

bool carom_placement_measure(CaromEditor *editor, CaromPlacementValues *values)
{
    size_t count;
    const CaromKey *keys = carom_document_get_selection(carom_editor_get_document(editor), &count);
    CaromBounds bounds = carom_bounds_empty();
    CaromObject object;
    for (size_t i = 0; i < count; i++)
        if (carom_editor_get_object(editor, keys[i], &object))
            bounds = carom_bounds_union(bounds, carom_object_get_bounds(&object));
    if (carom_bounds_is_empty(bounds))
        return false;
    double pixel = carom_editor_get_pixel(editor);
    CaromVec centre = carom_decimal_clean_point(carom_bounds_centre(bounds), pixel);
    *values = (CaromPlacementValues){centre, carom_bounds_size(bounds), 0, centre};
    carom_editor_get_pivot(editor, &values->pivot);
    if (count == 1)
        measure_alone(&object, values);
    values->size = carom_decimal_clean_point(values->size, pixel);
    return true;
}

static double measure_stretched(CaromBatch *batch, CaromVec pivot, CaromVec axis, double factor)
{
    CaromTransform stretch = carom_transform_scale(pivot, axis.x ? vec(factor, 1) : vec(1, factor));
    CaromBounds bounds = carom_bounds_empty();
    for (size_t i = 0; i < carom_batch_get_count(batch); i++) {
        carom_batch_transform(batch, i, &stretch);
        bounds =
            carom_bounds_union(bounds, carom_object_get_bounds(&carom_batch_get_drafts(batch)[i]));
    }
    return vec_dot(carom_bounds_size(bounds), axis);
}

/* Circles at the ends keep their radius as the rest grows, so the size is not in proportion to the
 * factor. The secant method finds it, as the size is linear over long stretches. */
static double find_factor(CaromBatch *batch, CaromVec pivot, CaromVec axis, double from, double to)
{
    double last = 1, last_size = from, factor = to / from;
    for (int i = 0; i < MAX_STRETCH_TRIALS; i++) {
        double size = measure_stretched(batch, pivot, axis, factor);
        double next = factor + (to - size) * (factor - last) / (size - last_size);
        if (fabs(size - to) <= SIZE_TOLERANCE * to || !(next > 0 && isfinite(next)))
            break;
        last = factor;
        last_size = size;
        factor = next;
    }
    return factor;
}

static bool store(CaromEditor *editor, CaromBatch *batch, CaromTransform transform,
                  const char *label)
{
    carom_decimal_transform(batch, &transform, carom_editor_get_pixel(editor));
    return carom_editor_update(editor, carom_batch_get_drafts(batch), carom_batch_get_count(batch),
                               label);
}

static bool stretch(CaromEditor *editor, CaromBatch *batch, const CaromPlacementValues *before,
                    CaromVec size, const char *label)
{
    CaromVec axis = size.x != before->size.x ? vec(1, 0) : vec(0, 1);
    double from = vec_dot(before->size, axis), to = vec_dot(size, axis);
    if (from == 0 || to == 0) {
        carom_editor_say(editor, from == 0 ? _("Not changed: it is flat that way, so turn it first")
                                           : _("Not changed: a size must be above 0"));
        return false;
    }
    /* The drafts may hold an earlier step of a drag. */
    g_autoptr(CaromBatch) originals = make_turned(batch, before->pivot, 0);
    double angle = get_size_angle(originals);
    g_autoptr(CaromBatch) level = make_turned(originals, before->pivot, -angle);
    double factor = find_factor(level, before->pivot, axis, from, to);
    CaromTransform transform = carom_transform_rotate(before->pivot, angle);
    transform.scale = axis.x ? vec(factor, 1) : vec(1, factor);
    return store(editor, level, transform, label);
}

bool carom_placement_apply(CaromEditor *editor, CaromBatch *batch,
                           const CaromPlacementValues *before, const CaromPlacementValues *after,
                           const char *label)
{
    if (!vec_equal(before->size, after->size))
        return stretch(editor, batch, before, after->size, label);
    CaromTransform transform = carom_transform_rotate(before->pivot, after->angle - before->angle);
    transform.shift = vec_sub(after->position, before->position);
    return store(editor, batch, transform, label);
}
