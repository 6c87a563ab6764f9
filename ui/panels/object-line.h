/* One line of the Objects tab, named "row ID": colour, id, kind and the toggle "lock ID". Under the
 * pointer, it highlights its object on the canvas. */
#ifndef CAROM_OBJECT_LINE_H
#define CAROM_OBJECT_LINE_H

#include "panel.h"

#define CAROM_TYPE_OBJECT_LINE carom_object_line_get_type()
G_DECLARE_FINAL_TYPE(CaromObjectLine, carom_object_line, CAROM, OBJECT_LINE, CaromPanel)

/* Does nothing for a key that the document lacks. */
void carom_object_line_show(CaromObjectLine *self, CaromKey key);

#endif
