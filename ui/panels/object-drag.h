/* Dragging lines of the Objects tab: between two others, or onto a group. */
#ifndef CAROM_OBJECT_DRAG_H
#define CAROM_OBJECT_DRAG_H

#include "editor/editor.h"
#include "object-list.h"

/* `view` shows `list` as CaromObjectLines, and `editor` outlives it. */
void carom_object_drag_attach(GtkListView *view, CaromObjectList *list, CaromEditor *editor);

#endif
