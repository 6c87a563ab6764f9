/* One entry of circleArray, fixedCircleArray or fixedPolygonArray. */
#ifndef CAROM_JS_ITEM_H
#define CAROM_JS_ITEM_H

#include "js-math.h"

typedef enum {
    CAROM_JS_CIRCLES,
    CAROM_JS_FIXED_CIRCLES,
    CAROM_JS_POLYGONS,
    CAROM_JS_ARRAY_COUNT,
} CaromJsArray;

extern const char *const carom_js_array_names[CAROM_JS_ARRAY_COUNT];

/* CAROM_JS_ARRAY_COUNT for an object that the arrays cannot hold. */
CaromJsArray carom_js_get_array(const CaromObject *object);

/* Reads an object literal into the lexer's builder. */
void carom_js_read_item(CaromLexer *lexer, const CaromJsScope *scope, CaromJsArray array);

#endif
