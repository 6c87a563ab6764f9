/* Writes text into XML so that it reads back exactly. */
#ifndef CAROM_XML_ESCAPE_H
#define CAROM_XML_ESCAPE_H

#include <stdio.h>

void carom_xml_write_text(FILE *stream, const char *text);

/* With a space before it. */
void carom_xml_write_attribute(FILE *stream, const char *name, const char *value);

#endif
