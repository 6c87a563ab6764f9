/* Writes a scene as JSON. */
#include "json.h"

#include "scene/text.h"

/* In quotes; safe in JSON, in JavaScript and inside an HTML script element. */
static void write_string(FILE *stream, const char *text)
{
    fputc('"', stream);
    while (*text) {
        uint32_t c;
        size_t length = carom_text_decode(text, &c);
        /* '<' could close a script element; U+2028 and U+2029 end a line in old JavaScript. */
        if (c == '"' || c == '\\' || c == '\n')
            fprintf(stream, "\\%c", c == '\n' ? 'n' : *text);
        else if (length == 0 || c < ' ' || c == '<' || c == 0x2028 || c == 0x2029)
            fprintf(stream, "\\u%04x", length == 0 ? 0xfffdu : (unsigned)c);
        else
            fwrite(text, 1, length, stream);
        text += length > 0 ? length : 1;
    }
    fputc('"', stream);
}

static void write_value(FILE *stream, const char *before, const CaromProperty *property,
                        const void *owner)
{
    char text[CAROM_VALUE_TEXT_SIZE];
    bool is_text =
        property->type == CAROM_PROPERTY_CHOICE || property->type == CAROM_PROPERTY_COLOR;
    const char *quote = is_text ? "\"" : "";
    fprintf(stream, "%s\"%s\": %s%s%s", before, property->key, quote,
            carom_property_format(property, carom_property_get(property, owner), text), quote);
}

static void write_customs(FILE *stream, const CaromCustom *customs, uint32_t count)
{
    fputs("\"properties\": [", stream);
    for (uint32_t i = 0; i < count; i++) {
        fputs(i > 0 ? ", {\"name\": " : "{\"name\": ", stream);
        write_string(stream, customs[i].name);
        fputs(", \"value\": ", stream);
        write_string(stream, customs[i].value);
        fputc('}', stream);
    }
    fputc(']', stream);
}

static void write_points(FILE *stream, const CaromObject *object)
{
    char x[CAROM_VALUE_TEXT_SIZE];
    char y[CAROM_VALUE_TEXT_SIZE];
    fputs(", \"points\": [", stream);
    for (uint32_t i = 0; i < object->point_count; i++)
        if (!carom_object_repeats_point(object, i))
            fprintf(stream, "%s[%s, %s]", i > 0 ? ", " : "",
                    carom_number_format(object->points[i].x, x),
                    carom_number_format(object->points[i].y, y));
    fputc(']', stream);
}

/* Defaults are spelt out, so that a simple loader needs to know none. */
static void write_object(FILE *stream, const CaromObject *object)
{
    fprintf(stream, "    {\"kind\": \"%s\", \"id\": ", carom_kind_get_name(object->kind));
    write_string(stream, object->id);
    if (carom_kind_is_outline(object->kind))
        write_points(stream, object);
    for (size_t i = 0; i < carom_object_properties.count; i++) {
        const CaromProperty *property = &carom_object_properties.rows[i];
        if (carom_property_applies(property, object) &&
            !(property->unset && carom_property_is_default(property, object)))
            write_value(stream, ", ", property, object);
    }
    char mass[CAROM_VALUE_TEXT_SIZE];
    if (carom_kind_is_body(object->kind))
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
    fprintf(stream, "{\n  \"version\": %d,\n  \"name\": ", CAROM_FORMAT_VERSION);
    write_string(stream, info->name);
    fputs(",\n  \"description\": ", stream);
    write_string(stream, info->description);
    fputs(",\n  ", stream);
    write_customs(stream, info->customs, info->custom_count);
    fputs(",\n  \"world\": {", stream);
    for (size_t i = 0; i < carom_world_properties.count; i++)
        write_value(stream, i > 0 ? ",\n    " : "\n    ", &carom_world_properties.rows[i],
                    carom_scene_get_settings(scene));
    fputs("\n  },\n  \"objects\": [", stream);
    for (size_t i = 0; i < carom_scene_get_count(scene) && !ferror(stream); i++) {
        fputs(i > 0 ? ",\n" : "\n", stream);
        write_object(stream, carom_scene_get_objects(scene)[i]);
    }
    fputs("\n  ]\n}\n", stream);
    return !ferror(stream);
}
