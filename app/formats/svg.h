/* SVG drawings, whose shapes are read as walls. */
#ifndef CAROM_SVG_H
#define CAROM_SVG_H

#include "import.h"
#include "scene/io/report.h"
#include "scene/scene.h"

/* Attributes by which an export reads back as it was. The root has the first two: its pixels for
 * each metre, and the pixel at the world's origin. An element with the third is not read, and
 * the fourth is an object's own colour, or "auto". */
#define CAROM_SVG_SCALE "data-pixels-per-metre"
#define CAROM_SVG_ORIGIN "data-origin"
#define CAROM_SVG_DECORATION "data-decoration"
#define CAROM_SVG_COLOR "data-color"

/* It opens no other file. */
CaromScene *carom_svg_import(const char *bytes, size_t size, const CaromImport *import,
                             CaromReport *report);
CaromScene *carom_svg_read(const char *bytes, size_t size, CaromReport *report);

#endif
