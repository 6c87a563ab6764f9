/* The arrays of vanilla-JavaScript circle demos: circleArray, fixedCircleArray, fixedPolygonArray.
 */
#ifndef CAROM_JS_H
#define CAROM_JS_H

#include "scene/report.h"
#include "scene/scene.h"

#include <stdio.h>

/* Reads a script, or the scripts of an HTML page, without running anything. From a page that Carom
 * exported, it reads the whole scene. */
CaromScene *carom_js_read(const char *bytes, size_t size, CaromReport *report);

/* Warns of all that the arrays cannot hold. `fits_canvas` centres the scene and scales lengths and
 * speeds to the demos' canvas. False if the stream failed. */
bool carom_js_write(const CaromScene *scene, bool fits_canvas, FILE *stream, CaromReport *report);

#endif
