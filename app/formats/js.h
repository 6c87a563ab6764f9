/* The arrays of vanilla-JavaScript circle demos: circleArray, fixedCircleArray, fixedPolygonArray.
 */
#ifndef CAROM_JS_H
#define CAROM_JS_H

#include "scene/report.h"
#include "scene/scene.h"

/* Reads a script, or the scripts of an HTML page, without running anything. From a page that Carom
 * exported, it reads the whole scene. */
CaromScene *carom_js_read(const char *bytes, size_t size, CaromReport *report);

#endif
