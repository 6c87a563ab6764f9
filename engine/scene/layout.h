/* The parameters that no field holds, as they follow from where things stand: a rod's length and a
 * wall's slope. Setting one moves objects. Other code reaches them through parameter.h. */
#ifndef CAROM_SCENE_LAYOUT_H
#define CAROM_SCENE_LAYOUT_H

#include "buffer.h"
#include "property.h"
#include "scene.h"
#include "transform.h"

extern const CaromProperty carom_rod_length_parameter, carom_slope_parameter;

/* The one that this object has, or NULL. The rest is for an object of `scene` that has one. */
const CaromProperty *carom_layout_get_row(const CaromObject *object);

double carom_layout_get_value(const CaromObject *object, const CaromScene *scene);

/* What gives it this value, when it is done to the objects that the next function lists. */
CaromTransform carom_layout_get_transform(const CaromObject *object, const CaromScene *scene,
                                          double value);

/* Appends to a buffer of CaromKey. False when memory runs out. */
bool carom_layout_list_moved(const CaromObject *object, const CaromScene *scene, CaromBuffer *keys);

#endif
