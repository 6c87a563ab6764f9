#include "xml.h"

#include "builder.h"
#include "output.h"
#include "xml-escape.h"

static void write_value(FILE *stream, const CaromProperty *property, const void *owner)
{
    char text[CAROM_VALUE_TEXT_SIZE];
    carom_property_format(property, carom_property_get(property, owner), text);
    carom_xml_write_attribute(stream, property->key, text);
}

static void write_customs(FILE *stream, const char *indent, const CaromCustom *customs,
                          uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        fprintf(stream, "%s<property", indent);
        carom_xml_write_attribute(stream, "name", customs[i].name);
        carom_xml_write_attribute(stream, "value", customs[i].value);
        fputs("/>\n", stream);
    }
}

static void write_points(FILE *stream, const CaromObject *object)
{
    char x[CAROM_VALUE_TEXT_SIZE];
    char y[CAROM_VALUE_TEXT_SIZE];
    fputs(" points=\"", stream);
    for (uint32_t i = 0; i < object->point_count; i++)
        if (!carom_object_repeats_point(object, i))
            fprintf(stream, "%s%s,%s", i > 0 ? " " : "",
                    carom_number_format(object->points[i].x, x),
                    carom_number_format(object->points[i].y, y));
    fputc('"', stream);
}

static void write_object(FILE *stream, const CaromObject *object)
{
    const char *name = carom_kind_get_name(object->kind);
    fprintf(stream, "  <%s", name);
    if (object->id[0])
        carom_xml_write_attribute(stream, "id", object->id);
    if (carom_kind_is_outline(object->kind))
        write_points(stream, object);
    for (size_t i = 0; i < carom_object_properties.count; i++)
        if (carom_property_is_stated(&carom_object_properties.rows[i], object))
            write_value(stream, &carom_object_properties.rows[i], object);
    if (object->custom_count == 0) {
        fputs("/>\n", stream);
        return;
    }
    fputs(">\n", stream);
    write_customs(stream, "    ", object->customs, object->custom_count);
    fprintf(stream, "  </%s>\n", name);
}

static void write_world(FILE *stream, const CaromSettings *settings)
{
    fputs("  <world", stream);
    for (size_t i = 0; i < carom_world_properties.count; i++)
        if (!carom_property_is_default(&carom_world_properties.rows[i], settings))
            write_value(stream, &carom_world_properties.rows[i], settings);
    fputs("/>\n", stream);
}

bool carom_xml_write(const CaromScene *scene, FILE *stream)
{
    const CaromSceneInfo *info = carom_scene_get_info(scene);
    fprintf(stream, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<scene version=\"%d\"",
            carom_scene_get_format_version(scene));
    if (info->name[0])
        carom_xml_write_attribute(stream, "name", info->name);
    fputs(">\n", stream);
    if (info->description[0]) {
        fputs("  <description>", stream);
        carom_xml_write_text(stream, info->description);
        fputs("</description>\n", stream);
    }
    write_customs(stream, "  ", info->customs, info->custom_count);
    write_world(stream, carom_scene_get_settings(scene));
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    for (size_t i = 0; i < carom_scene_get_count(scene) && !ferror(stream); i++)
        write_object(stream, objects[i]);
    fputs("</scene>\n", stream);
    return fflush(stream) == 0 && !ferror(stream);
}

bool carom_xml_write_file(const CaromScene *scene, const char *path, CaromReport *report)
{
    CaromOutput output;
    if (!carom_output_open(&output, path, report))
        return false;
    carom_xml_write(scene, output.stream);
    return carom_output_commit(&output, report);
}
