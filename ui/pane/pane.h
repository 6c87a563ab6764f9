/* Tweakpane-like folders and rows. They know nothing of scenes, and take their look from pane.css
 * inside a widget that has the style class "pane". */
#ifndef CAROM_PANE_H
#define CAROM_PANE_H

#include <gtk/gtk.h>
#include <stdbool.h>

#define CAROM_PANE_LABEL_WIDTH 114

/* A titled, collapsible group. Its button is named "TITLE folder". */
GtkWidget *carom_folder_new(const char *title, bool expanded);
void carom_folder_set_title(GtkWidget *folder, const char *title);
void carom_folder_append(GtkWidget *folder, GtkWidget *child);

/* Pages under a strip of buttons, each named "TITLE tab". */
GtkWidget *carom_tabs_new(void);
void carom_tabs_append(GtkWidget *tabs, const char *title, GtkWidget *page);
void carom_tabs_show(GtkWidget *tabs, GtkWidget *page);

/* A label beside `control`, which fills the value column and, unless carom_pane_set_name has named
 * it, takes the label as its name. `help` may be NULL. */
GtkWidget *carom_row_new(const char *label, const char *help, GtkWidget *control);

/* Lays a small button over the end of the label; it shows under the pointer or the focus. */
void carom_row_add_button(GtkWidget *row, GtkWidget *button);

/* A remark below the row; NULL for none. */
void carom_row_set_note(GtkWidget *row, const char *note);

/* Shows why input was refused, below the row that holds `control`; NULL for no error. */
void carom_row_report(GtkWidget *control, const char *reason);

/* Makes any vertical box the place where carom_row_report speaks for the controls in it. */
void carom_row_add_error_line(GtkWidget *box);

/* A dim, wrapping remark that is hidden while its text is NULL. */
GtkWidget *carom_note_new(const char *text);
void carom_note_set_text(GtkWidget *note, const char *text);

GtkWidget *carom_pane_button_new(const char *label);

/* Shows `text` but answers to `name`. A click leaves the focus where it was. */
GtkWidget *carom_pane_named_button_new(GType button_type, const char *text, const char *name);

/* Read-only text on a dark field. New text causes no layout. */
GtkWidget *carom_readout_new(void);
void carom_readout_set_text(GtkWidget *readout, const char *text);

/* A label that assistive tools skip, because a control bears the same name. */
GtkWidget *carom_pane_caption_new(const char *text);

/* A box that can bear a name; newer GTK drops the name of a plain one. */
GtkWidget *carom_pane_group_new(GtkOrientation orientation, int spacing);

/* Sets the accessible name. */
void carom_pane_set_name(GtkWidget *widget, const char *format, ...) G_GNUC_PRINTF(2, 3);
bool carom_pane_has_name(GtkWidget *widget);

void carom_pane_set_class(GtkWidget *widget, const char *style_class, bool present);

#endif
