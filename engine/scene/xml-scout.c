#include "xml-scout.h"

#include "text.h"

#include <string.h>

/* Room for the name of any object. */
#define NAME_SIZE 16

static const char *find_start_tag(const char *at, const char *end)
{
    while ((at = memchr(at, '<', (size_t)(end - at))) && at + 1 < end) {
        if (at[1] != '!' && at[1] != '?' && at[1] != '/')
            return at;
        if (carom_source_starts_with(at, end, "<!--"))
            at = carom_source_find(at + 4, end, "-->");
        else if (carom_source_starts_with(at, end, "<![CDATA["))
            at = carom_source_find(at, end, "]]>");
        else if (at[1] == '?')
            at = carom_source_find(at, end, "?>");
        else
            at++;
    }
    return end;
}

void carom_xml_scout_next(CaromXmlScout *scout, CaromBuilder *builder)
{
    const char *end = builder->source.end;
    const char *at = find_start_tag(scout->at, end);
    scout->line += carom_source_count_line_ends(scout->at, at);
    scout->tag_line = scout->line;
    size_t count = 0;
    size_t listed = 0;
    bool is_namespace = false;
    for (char quote = 0; at < end && (quote || *at != '>'); at++) {
        scout->line += *at == '\n';
        if (quote) {
            quote = *at == quote ? 0 : quote;
        } else if (*at == '"' || *at == '\'') {
            if (++count > CAROM_XML_MAX_ATTRIBUTES) {
                builder->line = scout->tag_line;
                carom_builder_fail(builder, "an element has more attributes than the limit of %d",
                                   CAROM_XML_MAX_ATTRIBUTES);
                break;
            }
            if (!is_namespace)
                scout->attribute_lines[listed++] = scout->line;
            is_namespace = false;
            quote = *at;
        } else if (*at == 'x' && at + 1 < end && at[1] == 'm' &&
                   carom_source_starts_with(at, end, "xmlns")) {
            is_namespace = true;
        }
    }
    scout->at = at;
}

/* Without its namespace prefix, and cut short if it is long. */
static void copy_name(const char *at, const char *end, char name[NAME_SIZE])
{
    size_t length = 0;
    for (; at < end && !carom_char_is_space(*at) && *at != '/' && *at != '>' && *at != '<'; at++) {
        if (*at == ':')
            length = 0;
        else if (length < NAME_SIZE - 1)
            name[length++] = *at;
    }
    name[length] = '\0';
}

bool carom_xml_scout_count_objects(CaromBuilder *builder, bool (*is_object)(const char *name))
{
    const CaromSource *source = &builder->source;
    size_t count = 0;
    for (const char *at = source->text; (at = find_start_tag(at, source->end)) < source->end;) {
        char name[NAME_SIZE];
        copy_name(++at, source->end, name);
        if (is_object(name) && ++count > CAROM_MAX_OBJECTS)
            return carom_builder_refuse_object_at(builder, at);
    }
    return true;
}
