/* What the editor shows of bodies that start wedged. Start from a zeroed one. */
#ifndef CAROM_WEDGE_WARNING_H
#define CAROM_WEDGE_WARNING_H

#include "scene/wedged.h"

typedef struct {
    CaromWedged bodies;
    char *text; /* Translated, or NULL if there are none. */
} CaromWedgeWarning;

/* Slow for a large scene; any thread may call it. */
CaromWedgeWarning carom_wedge_warning_find(const CaromScene *scene);
void carom_wedge_warning_clear(CaromWedgeWarning *warning);

/* Replaces `warning` with `newer`, which is left zeroed. Returns whether they differed. */
bool carom_wedge_warning_take(CaromWedgeWarning *warning, CaromWedgeWarning *newer);

#endif
