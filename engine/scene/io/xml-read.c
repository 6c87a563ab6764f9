/* Reads the scene file's elements into a builder. */
#include "xml.h"

#include "scene/groups.h"
#include "scene/text.h"
#include "xml-stream.h"

#include <string.h>

typedef struct {
    CaromBuilder builder;
    bool in_description;
    bool warned_of_text; /* Since the last tag. */
    /* The open <group> elements that have had a member, and so are stored already. */
    CaromKey groups[CAROM_MAX_NESTING];
    size_t group_count;
} Reader;

static void warn_of_other_attributes(CaromBuilder *builder, const CaromXmlElement *element,
                                     const char *what, const char *const *known)
{
    size_t line = builder->line;
    for (size_t i = 0; i < element->attribute_count; i++) {
        const char *name = element->attributes[i].name;
        builder->line = element->attributes[i].line;
        const char *const *match = known;
        while (*match && !carom_text_equal_names(name, *match))
            match++;
        if (*match)
            continue;
        if (carom_property_find(&carom_world_properties, name) && element->depth == 1)
            carom_builder_warn(builder, "\"%s\" is ignored here: it belongs in <world>", name);
        else
            carom_builder_warn_unknown(builder, what, name, known);
    }
    builder->line = line;
}

static void read_root(CaromBuilder *builder, const CaromXmlElement *element)
{
    if (!carom_text_equal_names(element->name, "scene")) {
        char excerpt[CAROM_EXCERPT_SIZE];
        carom_builder_fail(builder, "this is not a Carom scene: its root is <%s>, not <scene>",
                           carom_text_excerpt(element->name, excerpt));
        return;
    }
    const char *version = carom_xml_get_attribute(element, "version");
    const char *name = carom_xml_get_attribute(element, "name");
    if (version)
        carom_builder_check_version(builder, version);
    if (name)
        carom_builder_append(builder, &builder->name, name, strlen(name));
    warn_of_other_attributes(builder, element, "scene attribute",
                             (const char *const[]){"version", "name", NULL});
}

static void read_custom(CaromBuilder *builder, const CaromXmlElement *element)
{
    warn_of_other_attributes(builder, element, "property attribute",
                             (const char *const[]){"name", "value", "type", NULL});
    const char *name = carom_xml_get_attribute(element, "name");
    const char *value = carom_xml_get_attribute(element, "value");
    CaromCustomType type =
        carom_builder_parse_custom_type(builder, carom_xml_get_attribute(element, "type"));
    if (name)
        carom_builder_add_typed_custom(builder, (CaromCustom){name, value ? value : "", type});
    else
        carom_builder_fail(builder, "the property is missing its required attribute \"name\"");
}

static void read_values(CaromBuilder *builder, const CaromXmlElement *element)
{
    for (size_t i = 0; i < element->attribute_count; i++) {
        builder->line = element->attributes[i].line;
        carom_builder_set_text(builder, element->attributes[i].name, element->attributes[i].value);
    }
}

static void start_description(Reader *reader, const CaromXmlElement *element)
{
    CaromBuilder *builder = &reader->builder;
    reader->in_description = true;
    if (builder->description.size > 0)
        carom_builder_append(builder, &builder->description, "\n", 1);
    if (element->attribute_count > 0)
        carom_builder_warn(builder, "the attributes of <description> are ignored");
}

static void start_object(Reader *reader, const CaromKindClass *kind, const CaromXmlElement *element)
{
    CaromBuilder *builder = &reader->builder;
    carom_builder_begin_object(builder, kind);
    if (reader->group_count > 0 && carom_object_can_join_groups(&builder->draft))
        builder->draft.group = reader->groups[reader->group_count - 1];
    read_values(builder, element);
}

/* Carom writes the attribute `group`, but people also put members inside their group's element. */
static void close_group_before_member(Reader *reader)
{
    CaromBuilder *builder = &reader->builder;
    reader->groups[reader->group_count++] = carom_scene_get_next_key(builder->scene);
    carom_builder_end_object(builder);
}

static bool start_scene_child(Reader *reader, const CaromXmlElement *element)
{
    CaromBuilder *builder = &reader->builder;
    const CaromKindClass *kind = carom_kind_from_name(element->name);
    if (kind) {
        start_object(reader, kind, element);
    } else if (carom_text_equal_names(element->name, "world")) {
        read_values(builder, element);
    } else if (carom_text_equal_names(element->name, "description")) {
        start_description(reader, element);
    } else {
        const char *known[CAROM_MAX_KINDS + 4] = {"world", "description", "property"};
        for (size_t i = 0; i < carom_kind_count; i++)
            known[3 + i] = carom_kinds[i]->name;
        carom_builder_warn_unknown(builder, "element", element->name, known);
        return false;
    }
    return true;
}

static bool on_start(void *data, const CaromXmlElement *element)
{
    Reader *reader = data;
    CaromBuilder *builder = &reader->builder;
    if (element->depth == 3 + reader->group_count && builder->in_object &&
        carom_object_is_group(&builder->draft) && carom_kind_from_name(element->name))
        close_group_before_member(reader);
    size_t depth = element->depth - reader->group_count;
    bool takes_customs = depth == 2 || (depth == 3 && builder->in_object);
    char excerpt[CAROM_EXCERPT_SIZE];
    reader->warned_of_text = false;
    if (element->depth == 1) {
        read_root(builder, element);
    } else if (reader->in_description) {
        carom_builder_warn(builder, "<%s> is ignored, as a description is plain text",
                           carom_text_excerpt(element->name, excerpt));
    } else if (takes_customs && carom_text_equal_names(element->name, "property")) {
        if (depth == 2 && reader->group_count > 0)
            carom_builder_fail(builder, "a group's <property> must come before its members");
        read_custom(builder, element);
    } else if (depth == 2) {
        return start_scene_child(reader, element);
    } else {
        if (takes_customs && !carom_kind_from_name(element->name))
            carom_builder_warn_unknown(builder, "element", element->name,
                                       (const char *const[]){"property", NULL});
        else
            carom_builder_warn(builder, "<%s> is ignored here: is the element before it closed?",
                               carom_text_excerpt(element->name, excerpt));
        return false;
    }
    return true;
}

static void on_end(void *data, size_t depth)
{
    Reader *reader = data;
    reader->warned_of_text = false;
    if (reader->group_count > 0 && depth == 1 + reader->group_count) {
        reader->group_count--;
        return;
    }
    if (depth != 2 + reader->group_count)
        return;
    reader->in_description = false;
    if (reader->builder.in_object)
        carom_builder_end_object(&reader->builder);
}

static void on_text(void *data, const char *text, size_t size)
{
    Reader *reader = data;
    CaromBuilder *builder = &reader->builder;
    const char *end = text + size;
    const char *visible = carom_source_skip_space(text, end);
    if (reader->in_description) {
        carom_builder_append(builder, &builder->description, text, size);
    } else if (visible < end && !reader->warned_of_text) {
        size_t lines_since = carom_source_count_line_ends(visible, end);
        builder->line -= lines_since < builder->line ? lines_since : 0;
        carom_builder_warn(builder, "text outside <description> is ignored");
        reader->warned_of_text = true;
    }
}

static bool is_object(const char *name)
{
    return carom_kind_from_name(name) != NULL;
}

CaromScene *carom_xml_read(const char *bytes, size_t size, CaromReport *report)
{
    static const CaromXmlHandlers handlers = {
        .start = on_start, .end = on_end, .text = on_text, .is_object = is_object};
    Reader reader = {0};
    if (carom_builder_start(&reader.builder, CAROM_FILE_XML, bytes, size, report))
        carom_xml_stream(&reader.builder, &handlers, &reader);
    return carom_builder_finish(&reader.builder);
}

CaromScene *carom_xml_read_file(const char *path, CaromReport *report)
{
    return carom_file_read_scene(path, carom_xml_read, report);
}
