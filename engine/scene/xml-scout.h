/* Skims XML ahead of libxml2, for what it cannot tell or would take too long over. */
#ifndef CAROM_XML_SCOUT_H
#define CAROM_XML_SCOUT_H

#include "builder.h"

/* libxml2 compares every pair of an element's attributes, so a huge element would hang it. */
#define CAROM_XML_MAX_ATTRIBUTES 256

/* libxml2 knows only the line on which a tag ends. Start with `at` and `line` set. */
typedef struct {
    const char *at;
    size_t line;
    size_t tag_line, attribute_lines[CAROM_XML_MAX_ATTRIBUTES]; /* Namespaces are not listed. */
} CaromXmlScout;

/* Moves over the next start tag. Fails the builder if that has too many attributes. */
void carom_xml_scout_next(CaromXmlScout *scout, CaromBuilder *builder);

/* Refuses a file of too many objects before any is built. */
bool carom_xml_scout_count_objects(CaromBuilder *builder, bool (*is_object)(const char *name));

#endif
