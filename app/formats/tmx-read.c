/* Reads a Tiled map's layers, objects and properties from XML. */
#include "tmx.h"

#include "scene/io/xml-stream.h"
#include "scene/number.h"
#include "scene/points.h"
#include "scene/text.h"
#include "tmx-object.h"

#include <string.h>

typedef enum { DOCUMENT, MAP, GROUP, LAYER, OBJECT, PROPERTIES, PROPERTY } Place;

typedef struct {
    Place place;
    CaromVec offset; /* Of the groups and the layer around it, in pixels. */
    size_t line;
} Level;

typedef struct {
    CaromBuilder builder;
    Level levels[CAROM_MAX_NESTING + 1]; /* By depth. */
    size_t depth;
    CaromVec origin;
    CaromTmxObject object;
    CaromBuffer property_name, property_value;
    bool states_scale, has_objects, skips_object, value_is_text;
} Reader;

static bool is(const CaromXmlElement *element, const char *name)
{
    return carom_text_equal_names(element->name, name);
}

static double parse_number(Reader *reader, const char *name, const char *text)
{
    double value = 0;
    const char *fault = text ? carom_number_parse(text, &value) : NULL;
    char excerpt[CAROM_EXCERPT_SIZE];
    if (fault)
        carom_builder_fail(&reader->builder, "%s=\"%s\" %s", name,
                           carom_text_excerpt(text, excerpt), fault);
    return fault ? 0 : value;
}

/* Tiled leaves out numbers that are 0. */
static double get_number(Reader *reader, const CaromXmlElement *element, const char *name)
{
    return parse_number(reader, name, carom_xml_get_attribute(element, name));
}

static CaromVec get_pair(Reader *reader, const CaromXmlElement *element, const char *x,
                         const char *y)
{
    double first = get_number(reader, element, x);
    return vec(first, get_number(reader, element, y));
}

static void keep_text(Reader *reader, CaromBuffer *buffer, const char *text)
{
    carom_buffer_truncate(buffer, 0);
    if (text)
        carom_builder_append(&reader->builder, buffer, text, strlen(text));
}

static void start_map(Reader *reader, const CaromXmlElement *element)
{
    char excerpt[CAROM_EXCERPT_SIZE];
    if (!is(element, "map"))
        carom_builder_fail(&reader->builder, "this is not a Tiled map: its root is <%s>, not <map>",
                           carom_text_excerpt(element->name, excerpt));
    const char *orientation = carom_xml_get_attribute(element, "orientation");
    if (orientation && strcmp(orientation, "isometric") == 0)
        carom_builder_warn(&reader->builder, "an isometric map is read as if seen from above");
    CaromVec rows = get_pair(reader, element, "height", "tileheight");
    reader->origin = vec(0, rows.x * rows.y);
    reader->object.pixels_per_metre = CAROM_TMX_DEFAULT_SCALE;
}

static bool start_object(Reader *reader, const CaromXmlElement *element, CaromVec offset)
{
    CaromTmxObject *object = &reader->object;
    if (!reader->states_scale && !reader->has_objects)
        carom_builder_warn(&reader->builder,
                           "the map has no property \"" CAROM_TMX_SCALE "\", so %d is assumed",
                           CAROM_TMX_DEFAULT_SCALE);
    reader->has_objects = true;
    if (carom_xml_get_attribute(element, "template")) {
        carom_builder_warn(&reader->builder,
                           "an object made from a template is left out: detach it in Tiled");
        return false;
    }
    if (carom_xml_get_attribute(element, "gid")) {
        carom_builder_warn(&reader->builder, "a tile object is left out: draw a shape over it");
        return false;
    }
    reader->skips_object = false;
    object->shape = CAROM_TMX_RECTANGLE;
    object->anchor = vec_sub(vec_add(get_pair(reader, element, "x", "y"), offset), reader->origin);
    object->size = get_pair(reader, element, "width", "height");
    object->rotation = get_number(reader, element, "rotation");
    /* Tiled 1.9 alone says "class". */
    const char *type = carom_xml_get_attribute(element, "type");
    keep_text(reader, &object->type, type ? type : carom_xml_get_attribute(element, "class"));
    keep_text(reader, &object->name, carom_xml_get_attribute(element, "name"));
    carom_buffer_truncate(&object->points, 0);
    carom_buffer_truncate(&object->properties, 0);
    return true;
}

static void read_shape(Reader *reader, const CaromXmlElement *element)
{
    CaromTmxObject *object = &reader->object;
    char reason[CAROM_REASON_SIZE];
    if (is(element, "ellipse")) {
        object->shape = CAROM_TMX_ELLIPSE;
    } else if (is(element, "polygon") || is(element, "polyline")) {
        object->shape = is(element, "polygon") ? CAROM_TMX_POLYGON : CAROM_TMX_POLYLINE;
        const char *points = carom_xml_get_attribute(element, "points");
        if (points && !carom_points_parse(points, &object->points, reason))
            carom_builder_fail(&reader->builder, "%s", reason);
    } else {
        reader->skips_object = true;
        carom_builder_warn(&reader->builder, "a <%s> object is left out, as it cannot be a wall",
                           carom_text_excerpt(element->name, reason));
    }
}

/* Earlier releases exported a custom "score" as text with no prefix, so only a typed one is a rule.
 */
static bool names_a_rule(const char *name)
{
    for (size_t i = 0; i < carom_kind_count; i++) {
        const CaromProperty *row = carom_kind_find_property(carom_kinds[i], name);
        if (row && row->section == CAROM_SECTION_RULES && row->type != CAROM_PROPERTY_LAYERS)
            return true;
    }
    return false;
}

static bool start_property(Reader *reader, const CaromXmlElement *element)
{
    const char *name = carom_xml_get_attribute(element, "name");
    const char *type = carom_xml_get_attribute(element, "type");
    const char *value = carom_xml_get_attribute(element, "value");
    if (!name)
        return carom_builder_fail(&reader->builder,
                                  "the property is missing its required attribute \"name\"");
    if (type && strcmp(type, "class") == 0) {
        carom_builder_warn(&reader->builder, "a property that holds a class is left out");
        return false;
    }
    g_autofree char *own =
        !type && names_a_rule(name) ? g_strconcat(CAROM_TMX_CUSTOM_PREFIX, name, NULL) : NULL;
    keep_text(reader, &reader->property_name, own ? own : name);
    keep_text(reader, &reader->property_value, value);
    reader->value_is_text = !value;
    return true;
}

static void set_map_property(Reader *reader, const char *name, const char *value)
{
    CaromBuilder *builder = &reader->builder;
    double *number = NULL;
    if (carom_text_equal_names(name, CAROM_TMX_SCALE) ||
        carom_text_equal_names(name, CAROM_TMX_AMERICAN_SCALE)) {
        number = &reader->object.pixels_per_metre;
        reader->states_scale = true;
    } else if (carom_text_equal_names(name, CAROM_TMX_ORIGIN_X)) {
        number = &reader->origin.x;
    } else if (carom_text_equal_names(name, CAROM_TMX_ORIGIN_Y)) {
        number = &reader->origin.y;
    } else if (carom_text_equal_names(name, "name")) {
        keep_text(reader, &builder->name, value);
    } else if (carom_text_equal_names(name, "description")) {
        keep_text(reader, &builder->description, value);
    } else {
        carom_tmx_set_property(builder, name, value);
    }
    if (!number)
        return;
    *number = parse_number(reader, name, value);
    if (reader->has_objects)
        carom_builder_fail(builder, "\"%s\" must come before the map's objects", name);
    if (reader->object.pixels_per_metre <= 0)
        carom_builder_fail(builder, "\"%s\" must be above 0", name);
}

static void end_property(Reader *reader, Place owner)
{
    const char *name = carom_buffer_get_text(&reader->property_name);
    const char *value = carom_buffer_get_text(&reader->property_value);
    if (owner == MAP) {
        set_map_property(reader, name, value);
        return;
    }
    carom_builder_append(&reader->builder, &reader->object.properties, name, strlen(name) + 1);
    carom_builder_append(&reader->builder, &reader->object.properties, value, strlen(value) + 1);
}

static bool start_layer(Reader *reader, const CaromXmlElement *element, Level *level)
{
    if (is(element, "group") || is(element, "objectgroup")) {
        level->place = is(element, "group") ? GROUP : LAYER;
        level->offset = vec_add(level->offset, get_pair(reader, element, "offsetx", "offsety"));
        return true;
    }
    if (is(element, "layer") || is(element, "imagelayer"))
        carom_builder_warn(&reader->builder, "%s layer is left out: only objects are read",
                           is(element, "layer") ? "a tile" : "an image");
    else if (!is(element, "tileset") && !is(element, "editorsettings"))
        carom_builder_warn_unknown(
            &reader->builder, "element", element->name,
            (const char *const[]){"objectgroup", "group", "properties", NULL});
    return false;
}

static bool start_element(Reader *reader, const CaromXmlElement *element, Level *level)
{
    Place parent = level->place;
    if (parent == DOCUMENT) {
        level->place = MAP;
        start_map(reader, element);
        return true;
    }
    if (is(element, "properties")) {
        level->place = PROPERTIES;
        if (parent != MAP && parent != OBJECT)
            carom_builder_warn(&reader->builder, "only the map's and objects' properties are read");
        return parent == MAP || parent == OBJECT;
    }
    if (parent == MAP || parent == GROUP)
        return start_layer(reader, element, level);
    if (parent == OBJECT) {
        read_shape(reader, element);
        return false;
    }
    const char *child = parent == LAYER ? "object" : "property";
    if (parent == PROPERTY || !is(element, child)) {
        carom_builder_warn_unknown(&reader->builder, "element", element->name,
                                   (const char *const[]){child, NULL});
        return false;
    }
    level->place = parent == LAYER ? OBJECT : PROPERTY;
    return parent == LAYER ? start_object(reader, element, level->offset)
                           : start_property(reader, element);
}

static bool on_start(void *data, const CaromXmlElement *element)
{
    Reader *reader = data;
    Level level = reader->levels[reader->depth];
    level.line = reader->builder.line;
    if (!start_element(reader, element, &level))
        return false;
    reader->levels[++reader->depth] = level;
    return true;
}

static void on_end(void *data, size_t depth)
{
    Reader *reader = data;
    const Level *level = &reader->levels[reader->depth--];
    reader->builder.line = level->line;
    if (level->place == PROPERTY)
        end_property(reader, level[-2].place);
    else if (level->place == OBJECT && !reader->skips_object && !reader->builder.failed)
        carom_tmx_object_build(&reader->object, &reader->builder);
}

/* Tiled writes a value of several lines as the property's content. */
static void on_text(void *data, const char *text, size_t size)
{
    Reader *reader = data;
    if (reader->levels[reader->depth].place == PROPERTY && reader->value_is_text)
        carom_builder_append(&reader->builder, &reader->property_value, text, size);
}

static bool is_object(const char *name)
{
    return carom_text_equal_names(name, "object");
}

CaromScene *carom_tmx_read(const char *bytes, size_t size, CaromReport *report)
{
    static const CaromXmlHandlers handlers = {
        .start = on_start, .end = on_end, .text = on_text, .is_object = is_object};
    Reader reader = {0};
    if (carom_builder_start(&reader.builder, CAROM_FILE_TMX, bytes, size, report))
        carom_xml_stream(&reader.builder, &handlers, &reader);
    carom_buffer_clear(&reader.object.name);
    carom_buffer_clear(&reader.object.type);
    carom_buffer_clear(&reader.object.points);
    carom_buffer_clear(&reader.object.properties);
    carom_buffer_clear(&reader.property_name);
    carom_buffer_clear(&reader.property_value);
    return carom_builder_finish(&reader.builder);
}
