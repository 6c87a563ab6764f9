/* Pins values as controls of the scene, and sets them. CAROM_NO_KEY stands for the world. */
#ifndef CAROM_EDITOR_PINS_H
#define CAROM_EDITOR_PINS_H

#include "editor.h"
#include "scene/parameter.h"

/* Adds or removes the control, undoably, and leaves the selection alone. A new one spans what the
 * value's own slider does. */
void carom_editor_set_pinned(CaromEditor *self, CaromKey key, const CaromProperty *row,
                             bool pinned);

/* Like an edit in the pane, but a value of the start, or of an object that has left the run, first
 * resets the run. Wrap a drag in carom_document_begin and _commit. */
bool carom_editor_set_parameter(CaromEditor *self, CaromKey key, const CaromProperty *row,
                                double value, const char *label);

#endif
