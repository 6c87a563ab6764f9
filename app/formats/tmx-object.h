/* Turns an object as Tiled describes it into an object of a scene. */
#ifndef CAROM_TMX_OBJECT_H
#define CAROM_TMX_OBJECT_H

#include "scene/io/builder.h"

typedef enum {
    CAROM_TMX_RECTANGLE,
    CAROM_TMX_ELLIPSE,
    CAROM_TMX_POLYGON,
    CAROM_TMX_POLYLINE,
} CaromTmxShape;

/* In pixels, y down. */
typedef struct {
    CaromTmxShape shape;
    CaromVec anchor; /* From the world's origin: the top left corner, or where points start from. */
    CaromVec size;
    double rotation; /* Degrees clockwise about the anchor. */
    double pixels_per_metre;
    CaromBuffer name, type, points;
    CaromBuffer properties; /* Name, value, name, value... each with its zero byte. */
} CaromTmxObject;

/* Messages point to the builder's line. */
void carom_tmx_object_build(const CaromTmxObject *object, CaromBuilder *builder);

/* Gives the builder's present object, or its world, a value or else a custom property. */
void carom_tmx_set_property(CaromBuilder *builder, const char *name, const char *value);

#endif
