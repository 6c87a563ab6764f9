/* Writes a scene as JSON. */
#include "json.h"

#include "scene/customs.h"
#include "scene/value.h"

#include <glib.h>

/* In quotes; safe in JSON, in JavaScript and inside an HTML script element. */
static void write_string(FILE *stream, const char *text)
{
    fputc('"', stream);
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar c = g_utf8_get_char(text);
        /* '<' could close a script element; U+2028 and U+2029 end a line in old JavaScript. */
        if (c == '"' || c == '\\' || c == '\n')
            fprintf(stream, "\\%c", c == '\n' ? 'n' : *text);
        else if (c < ' ' || c == '<' || c == 0x2028 || c == 0x2029)
            fprintf(stream, "\\u%04x", c);
        else
            fwrite(text, 1, (size_t)(g_utf8_next_char(text) - text), stream);
    }
    fputc('"', stream);
}

static void write_scalar(FILE *stream, const CaromProperty *row, const void *owner)
{
    char text[CAROM_VALUE_TEXT_SIZE];
    carom_property_format(row, carom_property_get(row, owner), text);
    if (row->type == CAROM_PROPERTY_CHOICE || row->type == CAROM_PROPERTY_COLOR ||
        row->type == CAROM_PROPERTY_LAYERS)
        write_string(stream, text);
    else
        fputs(text, stream);
}

static void write_customs(FILE *stream, const CaromCustom *customs, uint32_t count)
{
    fputs("\"properties\": [", stream);
    for (uint32_t i = 0; i < count; i++) {
        fputs(i > 0 ? ", {\"name\": " : "{\"name\": ", stream);
        write_string(stream, customs[i].name);
        CaromCustomType type = customs[i].type;
        if (type != CAROM_CUSTOM_TEXT)
            fprintf(stream, ", \"type\": \"%s\"", carom_custom_type_names[type]);
        fputs(", \"value\": ", stream);
        if (type == CAROM_CUSTOM_NUMBER || type == CAROM_CUSTOM_FLAG)
            fputs(customs[i].value, stream);
        else
            write_string(stream, customs[i].value);
        fputc('}', stream);
    }
    fputc(']', stream);
}

static void write_points(FILE *stream, const CaromObject *object)
{
    char x[CAROM_VALUE_TEXT_SIZE];
    char y[CAROM_VALUE_TEXT_SIZE];
    fputc('[', stream);
    for (uint32_t i = 0; i < object->point_count; i++)
        if (!carom_object_repeats_point(object, i))
            fprintf(stream, "%s[%s, %s]", i > 0 ? ", " : "",
                    carom_number_format(object->points[i].x, x),
                    carom_number_format(object->points[i].y, y));
    fputc(']', stream);
}

static void write_bulges(FILE *stream, const CaromObject *object)
{
    char text[CAROM_VALUE_TEXT_SIZE];
    CaromShape shape = carom_object_get_shape(object);
    fputc('[', stream);
    for (uint32_t i = 0, written = 0; i < carom_shape_get_edge_count(&shape); i++) {
        CaromEdge edge = carom_shape_get_edge(&shape, i);
        if (!vec_equal(edge.from, edge.to))
            fprintf(stream, "%s%s", written++ > 0 ? ", " : "",
                    carom_number_format(edge.bulge, text));
    }
    fputc(']', stream);
}

static void write_value(FILE *stream, const CaromProperty *row, const CaromObject *object,
                        const CaromScene *scene)
{
    fprintf(stream, ", \"%s\": ", row->key);
    if (carom_property_is_scalar(row)) {
        write_scalar(stream, row, object);
    } else if (row->type == CAROM_PROPERTY_POINTS) {
        write_points(stream, object);
    } else if (row->type == CAROM_PROPERTY_BULGES) {
        write_bulges(stream, object);
    } else {
        CaromBuffer scratch = {0};
        const char *text = carom_value_format(row, object, scene, &scratch);
        if (!text)
            g_error(CAROM_OUT_OF_MEMORY);
        write_string(stream, text);
        carom_buffer_clear(&scratch);
    }
}

/* Defaults are spelt out, so that a simple loader needs to know none. Left out are those that stand
 * for no value, and those that the file's version lacks. */
static bool is_written(const CaromProperty *row, const void *owner, int version)
{
    bool needs_default =
        !row->unset && row->type != CAROM_PROPERTY_REFERENCE && row->version <= version;
    return needs_default || !carom_property_is_default(row, owner);
}

static void write_object(FILE *stream, const CaromObject *object, const CaromScene *scene,
                         int version)
{
    fprintf(stream, "    {\"kind\": \"%s\"", carom_object_get_kind(object)->name);
    const CaromProperty *rows[CAROM_MAX_TABLE_ROWS];
    size_t count = carom_object_list_properties(object, rows);
    for (size_t i = 0; i < count; i++)
        if (is_written(rows[i], object, version))
            write_value(stream, rows[i], object, scene);
    char mass[CAROM_VALUE_TEXT_SIZE];
    if (carom_object_is_body(object))
        fprintf(stream, ", \"resolved-mass\": %s",
                carom_number_format(carom_object_get_mass(object), mass));
    fprintf(stream, ", \"resolved-color\": \"#%06x\"", (unsigned)carom_object_get_color(object));
    if (object->custom_count > 0) {
        fputs(", ", stream);
        write_customs(stream, object->customs, object->custom_count);
    }
    fputc('}', stream);
}

bool carom_json_write(const CaromScene *scene, FILE *stream)
{
    const CaromSceneInfo *info = carom_scene_get_info(scene);
    int version = carom_scene_get_format_version(scene);
    fprintf(stream, "{\n  \"version\": %d,\n  \"name\": ", version);
    write_string(stream, info->name);
    fputs(",\n  \"description\": ", stream);
    write_string(stream, info->description);
    fputs(",\n  ", stream);
    write_customs(stream, info->customs, info->custom_count);
    fputs(",\n  \"world\": {", stream);
    for (size_t i = 0; i < carom_world_properties.count; i++) {
        const CaromProperty *row = &carom_world_properties.rows[i];
        if (!is_written(row, carom_scene_get_settings(scene), version))
            continue;
        fprintf(stream, "%s\n    \"%s\": ", i > 0 ? "," : "", row->key);
        write_scalar(stream, row, carom_scene_get_settings(scene));
    }
    fputs("\n  },\n  \"objects\": [", stream);
    for (size_t i = 0; i < carom_scene_get_count(scene) && !ferror(stream); i++) {
        fputs(i > 0 ? ",\n" : "\n", stream);
        write_object(stream, carom_scene_get_objects(scene)[i], scene, version);
    }
    fputs("\n  ]\n}\n", stream);
    return !ferror(stream);
}
