/* How parameters and pinned controls are named. Each text is translated, and freed with g_free. */
#ifndef CAROM_DRAW_PARAMETER_TEXT_H
#define CAROM_DRAW_PARAMETER_TEXT_H

#include "scene/parameter.h"

/* "speed" or "position x". A NULL object stands for the world. */
char *carom_parameter_make_name(const CaromProperty *row, const CaromObject *object);

/* The control's own label, or else such a name after that of its object. */
char *carom_pin_make_name(const CaromObject *control, const CaromPin *pin);

#endif
