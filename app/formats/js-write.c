/* Writes circles and walls as the three JavaScript arrays. */
#include "js.h"

#include "js-item.h"

#include <glib/gi18n.h>

/* The demos' canvas is 400 pixels square; this leaves a margin of 10. */
#define FITTED_SIZE 380
/* They look for overlaps once a step, so a body must not get its centre past a wall in one. */
#define STEPS_PER_SECOND 60
#define RADII_PER_STEP 0.9
/* In a gas, one body in nine million is this many times as fast as is typical for its mass. */
#define RARE_SPEED 4

typedef struct {
    FILE *stream;
    CaromVec centre;
    double scale, speed_scale;
} Writer;

static bool carries_object(const CaromObject *object)
{
    return carom_js_get_array(object) != CAROM_JS_ARRAY_COUNT;
}

const CaromCoverage carom_js_coverage = {
    .heading = N_("the arrays leave out"),
    .carries_object = carries_object,
    .keys = (const char *const[]){"points", "x", "y", "r", "mass", "vx", "vy", NULL},
};

static void write_number(const Writer *writer, const char *before, double value)
{
    char text[CAROM_VALUE_TEXT_SIZE];
    fprintf(writer->stream, "%s%s", before, carom_number_format(value, text));
}

static CaromVec to_canvas(const Writer *writer, CaromVec point)
{
    return vec_scale(vec_sub(point, writer->centre), writer->scale);
}

static void write_outline(const Writer *writer, const CaromObject *object)
{
    CaromShape shape = carom_object_get_shape(object);
    for (uint32_t i = 0; i < carom_shape_get_vertex_count(&shape); i++)
        write_number(writer, i > 0 ? ", " : "  {x: [",
                     to_canvas(writer, carom_shape_get_vertex(&shape, i)).x);
    for (uint32_t i = 0; i < carom_shape_get_vertex_count(&shape); i++)
        write_number(writer, i > 0 ? ", " : "], y: [",
                     to_canvas(writer, carom_shape_get_vertex(&shape, i)).y);
    fprintf(writer->stream, "], isClosed: %s},\n", shape.closed ? "true" : "false");
}

static void write_circle(const Writer *writer, const CaromObject *object)
{
    CaromShape shape = carom_object_get_shape(object);
    CaromVec centre = to_canvas(writer, shape.pose.position);
    write_number(writer, "  {cx: ", centre.x);
    write_number(writer, ", cy: ", centre.y);
    write_number(writer, ", r: ", shape.radius * writer->scale);
    if (carom_object_is_body(object)) {
        write_number(writer, ", m: ", carom_object_get_mass(object));
        write_number(writer, ", vx: ", object->motion.velocity.x * writer->speed_scale);
        write_number(writer, ", vy: ", object->motion.velocity.y * writer->speed_scale);
    }
    fputs("},\n", writer->stream);
}

/* The factor on every speed that keeps bodies in, also once collisions have shared out their
 * energy. The arrays have no forces, so it changes only the pace. */
static double find_pace(const CaromScene *scene)
{
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    double energy = 0, count = 0, pace = 1;
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        if (carom_js_get_array(objects[i]) == CAROM_JS_CIRCLES) {
            energy += carom_object_get_kinetic_energy(objects[i], objects[i]->motion.velocity, 0);
            count++;
        }
    }
    energy *= fmin(RARE_SPEED * RARE_SPEED / count, 1);
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        if (carom_js_get_array(objects[i]) != CAROM_JS_CIRCLES)
            continue;
        double fastest = fmax(vec_length(objects[i]->motion.velocity),
                              sqrt(2 * energy / carom_object_get_mass(objects[i])));
        pace = fmin(pace, RADII_PER_STEP * STEPS_PER_SECOND * objects[i]->radius / fastest);
    }
    return pace;
}

static void fit_canvas(Writer *writer, const CaromScene *scene, CaromReport *report)
{
    CaromBounds bounds = carom_bounds_empty();
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    for (size_t i = 0; i < carom_scene_get_count(scene); i++)
        if (carries_object(objects[i]))
            bounds = carom_bounds_union(bounds, carom_object_get_bounds(objects[i]));
    CaromVec size = carom_bounds_size(bounds);
    double scale = FITTED_SIZE / fmax(size.x, size.y);
    if (isfinite(scale) && scale > 0) {
        writer->centre = carom_bounds_centre(bounds);
        writer->scale = scale;
    }
    double pace = find_pace(scene);
    writer->speed_scale = writer->scale * pace;
    if (pace < 1)
        carom_report_add(report, CAROM_WARNING, 0,
                         _("the bodies are slowed to %.3g%% of their speeds, or a demo that steps "
                           "%d times a second would let them through walls"),
                         100 * pace, STEPS_PER_SECOND);
}

bool carom_js_write(const CaromScene *scene, bool fits_canvas, FILE *stream, CaromReport *report)
{
    Writer writer = {.stream = stream, .scale = 1, .speed_scale = 1};
    if (fits_canvas)
        fit_canvas(&writer, scene, report);
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    for (CaromJsArray array = 0; array < CAROM_JS_ARRAY_COUNT; array++) {
        fprintf(stream, "%sconst %s = [\n", array > 0 ? "\n" : "", carom_js_array_names[array]);
        for (size_t i = 0; i < carom_scene_get_count(scene) && !ferror(stream); i++)
            if (carom_js_get_array(objects[i]) == array)
                (array == CAROM_JS_POLYGONS ? write_outline : write_circle)(&writer, objects[i]);
        fputs("];\n", stream);
    }
    return !ferror(stream);
}
