/* Writes the scene file. */
#include "xml.h"

#include "scene/customs.h"
#include "scene/value.h"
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
        if (customs[i].type != CAROM_CUSTOM_TEXT)
            carom_xml_write_attribute(stream, "type", carom_custom_type_names[customs[i].type]);
        carom_xml_write_attribute(stream, "value", customs[i].value);
        fputs("/>\n", stream);
    }
}

/* False when memory runs out. */
static bool write_object(FILE *stream, const CaromScene *scene, const CaromObject *object,
                         CaromBuffer *scratch)
{
    const char *name = carom_object_get_kind(object)->name;
    fprintf(stream, "  <%s", name);
    const CaromProperty *rows[CAROM_MAX_TABLE_ROWS];
    for (size_t i = 0, count = carom_object_list_stated(object, rows); i < count; i++) {
        const char *text = carom_value_format(rows[i], object, scene, scratch);
        if (!text)
            return false;
        carom_xml_write_attribute(stream, rows[i]->key, text);
    }
    if (object->custom_count == 0) {
        fputs("/>\n", stream);
        return true;
    }
    fputs(">\n", stream);
    write_customs(stream, "    ", object->customs, object->custom_count);
    fprintf(stream, "  </%s>\n", name);
    return true;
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
    CaromBuffer scratch = {0};
    bool has_memory = true;
    for (size_t i = 0; i < carom_scene_get_count(scene) && has_memory && !ferror(stream); i++)
        has_memory = write_object(stream, scene, objects[i], &scratch);
    carom_buffer_clear(&scratch);
    fputs("</scene>\n", stream);
    return has_memory && fflush(stream) == 0 && !ferror(stream);
}
