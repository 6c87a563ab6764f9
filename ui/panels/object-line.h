/* One line of the Objects tab, named "row ID": "unfold ID" for a group, then colour, id, kind and
 * the toggles "hide ID" and "lock ID". Under the pointer, it highlights its object on the canvas.
 */
#ifndef CAROM_OBJECT_LINE_H
#define CAROM_OBJECT_LINE_H

#include "object-list.h"
#include "panel.h"

#define CAROM_TYPE_OBJECT_LINE carom_object_line_get_type()
G_DECLARE_FINAL_TYPE(CaromObjectLine, carom_object_line, CAROM, OBJECT_LINE, CaromPanel)

/* Does nothing for a key that the document lacks. `list` must outlive the line. */
void carom_object_line_show(CaromObjectLine *self, CaromObjectList *list, CaromKey key);
CaromKey carom_object_line_get_key(CaromObjectLine *self);

/* Puts the field "new id" in the id's place until the focus leaves it. */
void carom_object_line_rename(CaromObjectLine *self);

#endif
