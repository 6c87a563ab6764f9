/* Tiled maps, in XML and in JSON, with physics as custom properties. Maps are in pixels, y down. */
#ifndef CAROM_TMX_H
#define CAROM_TMX_H

#include "coverage.h"
#include "import.h"
#include "scene/property.h"

#include <stdio.h>

extern const CaromCoverage carom_tmx_coverage;

CaromScene *carom_tmx_import(const char *bytes, size_t size, const CaromImport *import,
                             CaromReport *report);
CaromScene *carom_tmj_import(const char *bytes, size_t size, const CaromImport *import,
                             CaromReport *report);

/* The same with no folder, so with no external tilesets or templates. */
CaromScene *carom_tmx_read(const char *bytes, size_t size, CaromReport *report);
CaromScene *carom_tmj_read(const char *bytes, size_t size, CaromReport *report);

/* A scale of 0 is that of the map that the scene was read from, or else the default. False if the
 * stream failed, or if the report says why. */
bool carom_tmx_write(const CaromScene *scene, double pixels_per_metre, FILE *stream,
                     CaromReport *report);

#endif
