/* The timeline label of a live edit. */
#ifndef CAROM_CHANGE_LABEL_H
#define CAROM_CHANGE_LABEL_H

#include "document/document.h"

/* "friction 0.30" where one number tells it, and otherwise the step's name. `scene` is the
 * document's after the change. Free it with g_free. */
char *carom_change_label_make(const CaromDelta *delta, const CaromScene *scene);

#endif
