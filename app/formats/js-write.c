/* Writes circles and walls as the three JavaScript arrays. */
#include "js.h"

#include "js-item.h"

#include <glib.h>

/* The demos' canvas is 400 pixels square; this leaves a margin of 10. */
#define FITTED_SIZE 380

typedef struct {
    FILE *stream;
    CaromVec centre;
    double scale;
} Writer;

/* CAROM_JS_ARRAY_COUNT for an object that the arrays cannot hold. */
static CaromJsArray get_array(const CaromObject *object)
{
    if (carom_kind_is_outline(object->kind))
        return CAROM_JS_POLYGONS;
    if (object->kind == CAROM_FIXED_CIRCLE)
        return CAROM_JS_FIXED_CIRCLES;
    return object->kind == CAROM_CIRCLE ? CAROM_JS_CIRCLES : CAROM_JS_ARRAY_COUNT;
}

static void write_number(const Writer *writer, const char *before, double value)
{
    char text[CAROM_VALUE_TEXT_SIZE];
    fprintf(writer->stream, "%s%s", before, carom_number_format(value, text));
}

static CaromVec place(const Writer *writer, CaromVec point)
{
    return vec_scale(vec_sub(point, writer->centre), writer->scale);
}

static void write_outline(const Writer *writer, const CaromObject *object)
{
    for (uint32_t i = 0; i < object->point_count; i++)
        write_number(writer, i > 0 ? ", " : "  {x: [", place(writer, object->points[i]).x);
    for (uint32_t i = 0; i < object->point_count; i++)
        write_number(writer, i > 0 ? ", " : "], y: [", place(writer, object->points[i]).y);
    fprintf(writer->stream, "], isClosed: %s},\n",
            object->kind == CAROM_POLYGON ? "true" : "false");
}

static void write_circle(const Writer *writer, const CaromObject *object)
{
    CaromVec centre = place(writer, object->motion.position);
    write_number(writer, "  {cx: ", centre.x);
    write_number(writer, ", cy: ", centre.y);
    write_number(writer, ", r: ", object->radius * writer->scale);
    if (object->kind == CAROM_CIRCLE) {
        write_number(writer, ", m: ", carom_object_get_mass(object));
        write_number(writer, ", vx: ", object->motion.velocity.x * writer->scale);
        write_number(writer, ", vy: ", object->motion.velocity.y * writer->scale);
    }
    fputs("},\n", writer->stream);
}

static void fit_canvas(Writer *writer, const CaromScene *scene)
{
    CaromBounds bounds = carom_bounds_empty();
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    for (size_t i = 0; i < carom_scene_get_count(scene); i++)
        if (get_array(objects[i]) != CAROM_JS_ARRAY_COUNT)
            bounds = carom_bounds_union(bounds, carom_object_get_bounds(objects[i]));
    CaromVec size = carom_bounds_size(bounds);
    double scale = FITTED_SIZE / fmax(size.x, size.y);
    if (isfinite(scale) && scale > 0) {
        writer->centre = carom_bounds_centre(bounds);
        writer->scale = scale;
    }
}

static void add_loss(GString *losses, const char *what)
{
    g_string_append_printf(losses, "%s%s", losses->len > 0 ? ", " : "", what);
}

static void list_lost_values(GString *losses, const CaromScene *scene)
{
    static const char *const kept[] = {"x", "y", "r", "mass", "vx", "vy", NULL};
    for (size_t row = 0; row < carom_world_properties.count; row++) {
        const CaromProperty *property = &carom_world_properties.rows[row];
        if (!carom_property_is_default(property, carom_scene_get_settings(scene)))
            add_loss(losses, property->key);
    }
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    for (size_t row = 0; row < carom_object_properties.count; row++) {
        const CaromProperty *property = &carom_object_properties.rows[row];
        size_t count = g_strv_contains(kept, property->key) ? 0 : carom_scene_get_count(scene);
        for (size_t i = 0; i < count; i++) {
            if (get_array(objects[i]) != CAROM_JS_ARRAY_COUNT &&
                carom_property_is_stated(property, objects[i])) {
                add_loss(losses, "objects' ");
                g_string_append(losses, property->key);
                break;
            }
        }
    }
}

static void warn_of_losses(const CaromScene *scene, CaromReport *report)
{
    const CaromSceneInfo *info = carom_scene_get_info(scene);
    size_t counts[CAROM_KIND_COUNT] = {0};
    bool has_customs = info->custom_count > 0;
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        const CaromObject *object = carom_scene_get_objects(scene)[i];
        counts[object->kind]++;
        has_customs = has_customs || object->custom_count > 0;
    }
    g_autoptr(GString) losses = g_string_new(NULL);
    if (counts[CAROM_BOX] > 0)
        g_string_printf(losses, "%zu box%s", counts[CAROM_BOX], counts[CAROM_BOX] > 1 ? "es" : "");
    if (counts[CAROM_SENSOR] > 0)
        g_string_append_printf(losses, "%s%zu sensor%s", losses->len > 0 ? ", " : "",
                               counts[CAROM_SENSOR], counts[CAROM_SENSOR] > 1 ? "s" : "");
    list_lost_values(losses, scene);
    if (has_customs)
        add_loss(losses, "custom properties");
    if (info->name[0])
        add_loss(losses, "the name");
    if (info->description[0])
        add_loss(losses, "the description");
    if (carom_scene_get_count(scene) > 0)
        add_loss(losses, "ids");
    if (losses->len > 0)
        carom_report_add(report, CAROM_WARNING, 0, "the arrays leave out: %s", losses->str);
}

bool carom_js_write(const CaromScene *scene, bool fits_canvas, FILE *stream, CaromReport *report)
{
    Writer writer = {.stream = stream, .scale = 1};
    if (fits_canvas)
        fit_canvas(&writer, scene);
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    for (CaromJsArray array = 0; array < CAROM_JS_ARRAY_COUNT; array++) {
        fprintf(stream, "%sconst %s = [\n", array > 0 ? "\n" : "", carom_js_array_names[array]);
        for (size_t i = 0; i < carom_scene_get_count(scene); i++)
            if (get_array(objects[i]) == array)
                (array == CAROM_JS_POLYGONS ? write_outline : write_circle)(&writer, objects[i]);
        fputs("];\n", stream);
    }
    warn_of_losses(scene, report);
    return !ferror(stream);
}
