/* The scene file. On failure the report holds an error with the cause. */
#ifndef CAROM_XML_H
#define CAROM_XML_H

#include "report.h"
#include "scene/scene.h"

#include <stdio.h>

CaromScene *carom_xml_read(const char *bytes, size_t size, CaromReport *report);
CaromScene *carom_xml_read_file(const char *path, CaromReport *report);

/* False if the stream failed; errno says why. */
bool carom_xml_write(const CaromScene *scene, FILE *stream);

#endif
