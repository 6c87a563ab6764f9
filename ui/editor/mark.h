/* Words for a live change on the timeline. */
#ifndef CAROM_MARK_H
#define CAROM_MARK_H

#include "document/document.h"

/* "friction 0.30" where one number tells it, and otherwise the step's name. `scene` is the
 * document's after the change. Free it with g_free. */
char *carom_mark_describe(const CaromDelta *delta, const CaromScene *scene);

#endif
