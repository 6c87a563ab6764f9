/* A scene as the three arrays of vanilla-JavaScript circle demos. */
#ifndef CAROM_JS_H
#define CAROM_JS_H

#include "coverage.h"

#include <stdio.h>

extern const CaromCoverage carom_js_coverage;

/* Reads a script, or the scripts of an HTML page, without running anything. From a page that Carom
 * exported, it reads the whole scene. */
CaromScene *carom_js_read(const char *bytes, size_t size, CaromReport *report);

/* `fits_canvas` centres the scene and scales lengths and speeds to the demos' canvas and step.
 * False if the stream failed. */
bool carom_js_write(const CaromScene *scene, bool fits_canvas, FILE *stream, CaromReport *report);

#endif
