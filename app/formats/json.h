/* A scene as JSON, with the names of the scene format. Nothing is lost either way. */
#ifndef CAROM_JSON_H
#define CAROM_JSON_H

#include "scene/io/builder.h"

#include <stdio.h>

CaromScene *carom_json_read(const char *bytes, size_t size, CaromReport *report);

/* Reads a stretch of the builder's source, which starts on the builder's line. */
void carom_json_read_part(CaromBuilder *builder, const char *text, const char *end);

/* Safe inside an HTML script element. False if the stream failed. */
bool carom_json_write(const CaromScene *scene, FILE *stream);

#endif
