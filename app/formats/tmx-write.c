/* Writes a scene as a Tiled map. */
#include "tmx.h"

#include "scene/io/xml-escape.h"
#include "scene/text.h"
#include "scene/value.h"

#include <glib/gi18n.h>
#include <string.h>

#define TILE_SIZE 32
/* Tiled saves six digits, so a larger map cannot keep even whole pixels. */
#define MAX_MAP_PIXELS 1e6

typedef struct {
    FILE *stream;
    const CaromScene *scene;
    int version; /* Of the scene format. */
    double scale;
    CaromVec origin;
    const char *indent;
} Writer;

static bool carries_object(const CaromObject *object)
{
    return carom_tmx_carries_kind(carom_object_get_kind(object));
}

const CaromCoverage carom_tmx_coverage = {
    .heading = N_("the map leaves out"),
    .carries_object = carries_object,
    .settings = true,
    .info = true,
    .customs = true,
};

static char *format_pixels(double pixels, char text[CAROM_VALUE_TEXT_SIZE])
{
    return carom_number_format(round(pixels * CAROM_TMX_PIXEL_PARTS) / CAROM_TMX_PIXEL_PARTS + 0.0,
                               text);
}

static void write_pixels(const Writer *writer, const char *name, double pixels)
{
    char text[CAROM_VALUE_TEXT_SIZE];
    carom_xml_write_attribute(writer->stream, name, format_pixels(pixels, text));
}

static void write_property(const Writer *writer, const char *name, const char *type,
                           const char *value)
{
    fprintf(writer->stream, "%s<property", writer->indent);
    carom_xml_write_attribute(writer->stream, "name", name);
    if (type)
        carom_xml_write_attribute(writer->stream, "type", type);
    carom_xml_write_attribute(writer->stream, "value", value);
    fputs("/>\n", writer->stream);
}

static void write_scalar(const Writer *writer, const CaromProperty *property, const void *owner)
{
    static const char *const types[] = {
        [CAROM_PROPERTY_NUMBER] = "float", [CAROM_PROPERTY_INTEGER] = "int",
        [CAROM_PROPERTY_BOOL] = "bool",    [CAROM_PROPERTY_CHOICE] = NULL,
        [CAROM_PROPERTY_COLOR] = "color",
    };
    char text[CAROM_VALUE_TEXT_SIZE];
    double value = carom_property_get(property, owner);
    if (property->type == CAROM_PROPERTY_COLOR)
        snprintf(text, sizeof text, "#ff%06x", (unsigned)value);
    else
        carom_property_format(property, value, text);
    write_property(writer, property->key, types[property->type], text);
}

/* A name from a later version than the scene's needs no prefix, unless it would be misread. */
static bool clashes(const Writer *writer, const CaromProperty *row, const CaromCustom *custom)
{
    return row->version <= writer->version || carom_tmx_sets_row(row, custom->value);
}

static bool is_reserved_on_map(const Writer *writer, const CaromCustom *custom)
{
    static const char *const map_names[] = {"name",
                                            "description",
                                            CAROM_TMX_SCALE,
                                            CAROM_TMX_AMERICAN_SCALE,
                                            CAROM_TMX_ORIGIN_X,
                                            CAROM_TMX_ORIGIN_Y};
    for (size_t i = 0; i < G_N_ELEMENTS(map_names); i++)
        if (carom_text_equal_names(custom->name, map_names[i]))
            return true;
    const CaromProperty *row = carom_property_find(&carom_world_properties, custom->name);
    return row && clashes(writer, row, custom);
}

/* The names of every kind that maps carry count, as the user may change the object's type in Tiled.
 */
static bool is_reserved_on_object(const Writer *writer, const CaromCustom *custom)
{
    for (size_t i = 0; i < carom_kind_count; i++) {
        const CaromProperty *row = carom_kind_find_property(carom_kinds[i], custom->name);
        if (row && carom_tmx_carries_kind(carom_kinds[i]) &&
            (carom_tmx_is_built_in(row) ? carom_property_is_scalar(row)
                                        : clashes(writer, row, custom)))
            return true;
    }
    return false;
}

static void write_customs(const Writer *writer, const CaromCustom *customs, uint32_t count,
                          bool (*is_reserved)(const Writer *writer, const CaromCustom *custom))
{
    for (uint32_t i = 0; i < count; i++) {
        bool needs_prefix = is_reserved(writer, &customs[i]) ||
                            g_str_has_prefix(customs[i].name, CAROM_TMX_CUSTOM_PREFIX);
        g_autofree char *name =
            g_strconcat(needs_prefix ? CAROM_TMX_CUSTOM_PREFIX : "", customs[i].name, NULL);
        write_property(writer, name, NULL, customs[i].value);
    }
}

static void write_map_properties(Writer *writer, const CaromScene *scene)
{
    const CaromSceneInfo *info = carom_scene_get_info(scene);
    char text[CAROM_VALUE_TEXT_SIZE];
    fputs(" <properties>\n", writer->stream);
    writer->indent = "  ";
    write_property(writer, CAROM_TMX_SCALE, "float", carom_number_format(writer->scale, text));
    write_property(writer, CAROM_TMX_ORIGIN_X, "float", format_pixels(writer->origin.x, text));
    write_property(writer, CAROM_TMX_ORIGIN_Y, "float", format_pixels(writer->origin.y, text));
    if (info->name[0])
        write_property(writer, "name", NULL, info->name);
    if (info->description[0])
        write_property(writer, "description", NULL, info->description);
    for (size_t i = 0; i < carom_world_properties.count; i++)
        write_scalar(writer, &carom_world_properties.rows[i], carom_scene_get_settings(scene));
    write_customs(writer, info->customs, info->custom_count, is_reserved_on_map);
    fputs(" </properties>\n", writer->stream);
}

static void write_value(const Writer *writer, const CaromProperty *row, const CaromObject *object)
{
    if (carom_property_is_scalar(row)) {
        write_scalar(writer, row, object);
        return;
    }
    CaromBuffer scratch = {0};
    const char *text = carom_value_format(row, object, writer->scene, &scratch);
    if (!text)
        g_error(CAROM_OUT_OF_MEMORY);
    write_property(writer, row->key, NULL, text);
    carom_buffer_clear(&scratch);
}

/* Tiled shows a rectangle at its angle. A circle's angle is a property, and an outline's is in its
 * points. */
static double get_rotation(const CaromObject *object)
{
    CaromShape shape = carom_object_get_shape(object);
    return shape.type == CAROM_SHAPE_RECTANGLE ? shape.pose.angle : 0;
}

static void write_object_properties(Writer *writer, const CaromObject *object)
{
    const CaromProperty *stated[CAROM_MAX_TABLE_ROWS];
    size_t stated_count = carom_object_list_stated(object, stated);
    bool is_turned = get_rotation(object) != 0;
    size_t count = 0;
    for (size_t i = 0; i < stated_count; i++)
        if (!carom_tmx_is_built_in(stated[i]) &&
            !(is_turned && g_str_equal(stated[i]->key, "angle")))
            stated[count++] = stated[i];
    if (count == 0 && object->custom_count == 0)
        return;
    fputs("   <properties>\n", writer->stream);
    writer->indent = "    ";
    for (size_t i = 0; i < count; i++)
        write_value(writer, stated[i], object);
    write_customs(writer, object->customs, object->custom_count, is_reserved_on_object);
    fputs("   </properties>\n", writer->stream);
}

static void write_outline(const Writer *writer, const CaromShape *shape)
{
    fprintf(writer->stream, "   <%s points=\"", shape->closed ? "polygon" : "polyline");
    CaromVec anchor = carom_shape_get_vertex(shape, 0);
    for (uint32_t i = 0; i < carom_shape_get_vertex_count(shape); i++) {
        CaromVec offset =
            vec_scale(vec_sub(carom_shape_get_vertex(shape, i), anchor), writer->scale);
        char x[CAROM_VALUE_TEXT_SIZE];
        char y[CAROM_VALUE_TEXT_SIZE];
        fprintf(writer->stream, "%s%s,%s", i > 0 ? " " : "", format_pixels(offset.x, x),
                format_pixels(-offset.y, y));
    }
    fputs("\"/>\n", writer->stream);
}

static void write_object(Writer *writer, const CaromObject *object, size_t number)
{
    CaromShape shape = carom_object_get_shape(object);
    bool is_outline = shape.type == CAROM_SHAPE_PATH;
    double rotation = get_rotation(object);
    CaromVec anchor =
        is_outline
            ? carom_shape_get_vertex(&shape, 0)
            : vec_add(shape.pose.position,
                      carom_vec_rotate(vec(-shape.half_size.x, shape.half_size.y), rotation));
    fprintf(writer->stream, "  <object id=\"%zu\"", number);
    carom_xml_write_attribute(writer->stream, "name", object->id);
    carom_xml_write_attribute(writer->stream, "type", carom_object_get_kind(object)->name);
    write_pixels(writer, "x", writer->origin.x + anchor.x * writer->scale);
    write_pixels(writer, "y", writer->origin.y - anchor.y * writer->scale);
    if (!is_outline) {
        write_pixels(writer, "width", 2 * shape.half_size.x * writer->scale);
        write_pixels(writer, "height", 2 * shape.half_size.y * writer->scale);
    }
    char text[CAROM_VALUE_TEXT_SIZE];
    if (rotation != 0)
        carom_xml_write_attribute(writer->stream, "rotation",
                                  carom_number_format(-rotation * (180 / CAROM_PI), text));
    fputs(">\n", writer->stream);
    write_object_properties(writer, object);
    if (is_outline)
        write_outline(writer, &shape);
    else if (shape.type == CAROM_SHAPE_DISC)
        fputs("   <ellipse/>\n", writer->stream);
    fputs("  </object>\n", writer->stream);
}

static bool check_map_size(const CaromScene *scene, double pixels, CaromReport *report)
{
    if (pixels > MAX_MAP_PIXELS) {
        carom_report_add(report, CAROM_ERROR, 0,
                         _("the map would be %.0f pixels across, but Tiled keeps only six digits: "
                           "lower pixels-per-metre"),
                         pixels);
        return false;
    }
    if (pixels < TILE_SIZE && carom_scene_get_count(scene) > 0)
        carom_report_add(report, CAROM_WARNING, 0,
                         _("the scene is smaller than one tile: raise pixels-per-metre"));
    return true;
}

bool carom_tmx_write(const CaromScene *scene, double pixels_per_metre, FILE *stream,
                     CaromReport *report)
{
    size_t count = carom_scene_get_count(scene);
    CaromBounds bounds = count > 0 ? carom_scene_get_bounds(scene) : (CaromBounds){0};
    CaromVec size = vec_scale(carom_bounds_size(bounds), pixels_per_metre);
    if (!check_map_size(scene, fmax(size.x, size.y), report))
        return false;
    /* The world's origin falls on a corner of the grid, and a tile of margin is left all round. */
    CaromVec low = vec_scale(bounds.min, pixels_per_metre / TILE_SIZE);
    CaromVec high = vec_scale(bounds.max, pixels_per_metre / TILE_SIZE);
    low = vec(floor(low.x) - 1, floor(low.y) - 1);
    high = vec(ceil(high.x) + 1, ceil(high.y) + 1);
    Writer writer = {stream,
                     scene,
                     carom_scene_get_format_version(scene),
                     pixels_per_metre,
                     vec_scale(vec(-low.x, high.y), TILE_SIZE),
                     ""};
    fprintf(stream,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<map version=\"1.8\" tiledversion=\"1.8.2\" orientation=\"orthogonal\" "
            "renderorder=\"right-down\" width=\"%.0f\" height=\"%.0f\" tilewidth=\"%d\" "
            "tileheight=\"%d\" infinite=\"0\" nextlayerid=\"2\" nextobjectid=\"%zu\">\n",
            high.x - low.x, high.y - low.y, TILE_SIZE, TILE_SIZE, count + 1);
    write_map_properties(&writer, scene);
    fputs(" <objectgroup draworder=\"index\" id=\"1\" name=\"Carom\">\n", stream);
    for (size_t i = 0; i < count && !ferror(stream); i++)
        if (carries_object(carom_scene_get_objects(scene)[i]))
            write_object(&writer, carom_scene_get_objects(scene)[i], i + 1);
    fputs(" </objectgroup>\n</map>\n", stream);
    return !ferror(stream);
}
