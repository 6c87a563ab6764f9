/* A parameter is a value that a pinned control or a sweep names by its key: any scalar of the world
 * or of an object, the size or direction of a velocity or of gravity, or one of layout.h.
 *
 * Its owner is a CaromObject, or for the world a CaromSettings. Read and write it with the
 * functions here and not with those of property.h, as sizes and directions have no field. */
#ifndef CAROM_SCENE_PARAMETER_H
#define CAROM_SCENE_PARAMETER_H

#include "property.h"
#include "scene.h"

#define CAROM_MAX_PARAMETERS (CAROM_MAX_TABLE_ROWS + 3)

/* Of an object that has a velocity. */
extern const CaromProperty *const carom_speed_parameter, *const carom_direction_parameter;

/* A NULL object stands for the world in these two. */
size_t carom_parameters_list(const CaromObject *object,
                             const CaromProperty *rows[CAROM_MAX_PARAMETERS]);
/* In any letter case. NULL if it has none with this key now. */
const CaromProperty *carom_parameter_find(const CaromObject *object, const char *key);

/* Whether the world, or else some kind of object, has this key. `reason` offers the nearest. */
bool carom_parameter_check_key(const char *key, bool of_world, char reason[CAROM_REASON_SIZE]);

bool carom_parameter_is_direction(const CaromProperty *row);

/* The direction that goes with a size, or NULL for any other row. A vector of size zero forgets its
 * direction, so set the size first. */
const CaromProperty *carom_parameter_get_direction(const CaromProperty *row);

/* Whether it tells only how a run starts, as a body's velocity does. */
bool carom_parameter_is_of_start(const CaromProperty *row, const CaromObject *object);

/* What tells one half of a pair from the other: "x", "y", or NULL for any other row. */
const char *carom_parameter_get_axis(const CaromProperty *row, const CaromObject *object);

/* The number in force, with "auto" and "world" resolved. It is not finite for a limit that is not
 * set. `object` is a draft or an object of `scene`, or NULL for the world. */
double carom_parameter_get(const CaromProperty *row, const CaromObject *object,
                           const CaromScene *scene);

/* Not for those of layout.h, which move other objects. */
void carom_parameter_set(const CaromProperty *row, void *owner, double value);

/* Sets it for the object with this key, or for the world with CAROM_NO_KEY. Joints and riders
 * follow a body. On failure the scene is as it was, unless memory ran out. */
bool carom_scene_set_parameter(CaromScene *scene, CaromKey key, const CaromProperty *row,
                               double value, char reason[CAROM_REASON_SIZE]);

/* A pinned control: an object that offers one parameter of its scene to the reader. */
typedef struct {
    const CaromProperty *row;
    const CaromObject *target; /* NULL for the world. */
    double min, max;           /* Of its slider, resolved and within the row's own range. */
} CaromPin;

/* The pane and the web page show no more than the first so many. */
#define CAROM_MAX_SHOWN_PINS 64

bool carom_object_is_pin(const CaromObject *object);
CaromObject carom_pin_draft(CaromKey target, const CaromProperty *row);

/* False if its target lacks the value now, as a box that does not rotate lacks a spin. */
bool carom_pin_resolve(const CaromObject *control, const CaromScene *scene, CaromPin *pin);

/* The control that offers this parameter, or NULL. Searches every object. */
const CaromObject *carom_pin_find(const CaromScene *scene, CaromKey target,
                                  const CaromProperty *row);

#endif
