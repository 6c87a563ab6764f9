/* The base class of widgets that show or edit a part of an editor. It stacks its children in a
 * column, and has the construct-only properties "editor" and "toolbox", which may be NULL. */
#ifndef CAROM_PANEL_H
#define CAROM_PANEL_H

#include "pane/value.h"
#include "tools/toolbox.h"

#include <gtk/gtk.h>

#define CAROM_ROW_SPACING 3

#define CAROM_TYPE_PANEL carom_panel_get_type()
G_DECLARE_DERIVABLE_TYPE(CaromPanel, carom_panel, CAROM, PANEL, GtkWidget)

/* Both functions are optional. */
struct _CaromPanelClass {
    GtkWidgetClass parent_class;
    /* Reads the editor again; see CaromRefresh. */
    void (*refresh)(CaromPanel *self, bool full);
    /* Called by carom_panel_edit_property, within the undo step `label`. */
    void (*apply_edit)(CaromPanel *self, const CaromProperty *property,
                       const CaromPaneValueEdit *edit, const char *label);
};

/* These take any subclass. */

/* A panel of `type` for the same editor and toolbox as `parent`. */
GtkWidget *carom_panel_new_for(gpointer parent, GType type);

CaromEditor *carom_panel_get_editor(gpointer panel);
CaromDocument *carom_panel_get_document(gpointer panel);
CaromToolbox *carom_panel_get_toolbox(gpointer panel);

/* Drafts of the selected objects as the pane shows them. Unless `property` is NULL, only of those
 * that show it. The members of a selected group count only for a property that they share. */
GArray *carom_panel_get_selected(gpointer panel, const CaromProperty *property);

/* Stores such drafts once they are altered. */
void carom_panel_update(gpointer panel, const GArray *drafts, const char *label);

void carom_panel_set_spacing(gpointer panel, guint spacing);

/* Refreshes the nearest panel that has `refresh`: this one or an ancestor. */
void carom_panel_queue_refresh(gpointer panel);

/* As for a CaromRefresher. */
void carom_panel_follow(gpointer panel, gpointer source, const char *signal);
void carom_panel_watch(gpointer panel, gpointer source, const char *signal);

/* A handler for a property row's "edited". It makes one undo step of all the edits in a drag. */
void carom_panel_edit_property(gpointer panel, const CaromProperty *property,
                               const CaromPaneValueEdit *edit);

#endif
