/* A field for an object's id, beside the button "choose NAME". That lists the objects that suit, as
 * "NAME: ID", under the field "find NAME" and the button "pick NAME", which waits for a click on
 * the canvas. A choice is committed as if it had been typed. */
#ifndef CAROM_OBJECT_CHOOSER_H
#define CAROM_OBJECT_CHOOSER_H

#include "pane/field.h"
#include "panel.h"

#define CAROM_TYPE_OBJECT_CHOOSER carom_object_chooser_get_type()
G_DECLARE_FINAL_TYPE(CaromObjectChooser, carom_object_chooser, CAROM, OBJECT_CHOOSER, CaromPanel)

/* `panel` gives it the editor and the toolbox, and it becomes the field's parent. `roles` are
 * CAROM_ROLE_BITs. An `optional` one also offers "NAME: none". */
GtkWidget *carom_object_chooser_new(gpointer panel, CaromField *field, const char *name,
                                    unsigned roles, bool optional);

/* Without its button, it is a plain field. */
void carom_object_chooser_show_button(CaromObjectChooser *self, bool shown);

#endif
