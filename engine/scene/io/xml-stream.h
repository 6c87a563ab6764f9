/* XML of any vocabulary as a stream of elements, within the limits of the scene format. */
#ifndef CAROM_XML_STREAM_H
#define CAROM_XML_STREAM_H

#include "builder.h"

typedef struct {
    const char *name, *value;
    const char *foreign; /* The address of its namespace if that is not the file's own, or NULL. */
    size_t line;
} CaromXmlAttribute;

/* Names come without their namespace prefix, and schema hints are left out. */
typedef struct {
    const char *name;
    const char *foreign;
    const CaromXmlAttribute *attributes;
    size_t attribute_count;
    size_t depth; /* 1 for the root. */
} CaromXmlElement;

/* The builder's line is current in each call, and failing the builder ends the stream. */
typedef struct {
    /* Return false to skip the element's content and its end. */
    bool (*start)(void *data, const CaromXmlElement *element);
    void (*end)(void *data, size_t depth);
    void (*text)(void *data, const char *text, size_t size); /* In pieces. */
    bool (*is_object)(const char *name); /* To count the objects of a huge file first. */
    /* Without this, whatever has another namespace's prefix is left out with a warning. */
    bool takes_foreign;
    bool takes_entities; /* Those that hold only plain text, as Illustrator declares them. */
} CaromXmlHandlers;

/* Reads the builder's source. It never opens another file or the network. */
void carom_xml_stream(CaromBuilder *builder, const CaromXmlHandlers *handlers, void *data);

/* In any letter case. NULL if the element lacks it. */
const char *carom_xml_get_attribute(const CaromXmlElement *element, const char *name);

#endif
