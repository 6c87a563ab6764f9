/* Helpers for the pane's widgets. These know nothing of scenes, and take their look from pane.css
 * inside a widget that has the style class "pane". */
#ifndef CAROM_PANE_H
#define CAROM_PANE_H

#include "folder.h"
#include "note.h"

#include <gtk/gtk.h>
#include <stdbool.h>

#define CAROM_PARAM_WRITABLE (G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS)
#define CAROM_PARAM_READWRITE (G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS)
#define CAROM_PARAM_CONSTRUCT_ONLY (CAROM_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY)

/* Gives `class` the template `file` of `bundle`. Passing the bundle is what makes the linker take
 * it from a static library. */
void carom_pane_set_template(gpointer class, GResource *bundle, const char *file);

/* For `dispose`. */
void carom_pane_remove_children(gpointer widget);

/* Children count from 0. NULL past the last. */
GtkWidget *carom_pane_get_child(GtkWidget *parent, guint index);
guint carom_pane_get_index(GtkWidget *child);

/* Shows `text` but has the accessible name `name`. A click leaves the focus where it was. */
GtkWidget *carom_pane_named_button_new(GType button_type, const char *text, const char *name);

/* A light, prominent button. */
GtkWidget *carom_pane_button_new(const char *label);

/* Sets the accessible name. */
void carom_pane_set_name(gpointer widget, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Free it with g_free. */
char *carom_pane_capitalise(const char *text);

void carom_pane_set_class(gpointer widget, const char *style_class, bool present);

/* While a text field inside `container` has the focus, editing keys such as Ctrl+A and Ctrl+Z stop
 * at the container. GTK passes them on when the field has nothing to select or undo, and the
 * window's shortcuts would then apply them to the scene. */
void carom_pane_keep_editing_keys(GtkWidget *container);

/* Activates the action "win.focus-canvas", if there is one. */
void carom_pane_focus_canvas(gpointer widget);

#endif
