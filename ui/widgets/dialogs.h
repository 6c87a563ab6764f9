/* Modal questions and file choosers. All text is shown as it is, never as markup. */
#ifndef CAROM_DIALOGS_H
#define CAROM_DIALOGS_H

#include <gtk/gtk.h>
#include <stdbool.h>

/* `answer` indexes the buttons; Escape and closing give 0. */
typedef void (*CaromAnswered)(int answer, gpointer data);

/* `path` is NULL if the user cancelled. */
typedef void (*CaromFileChosen)(const char *path, gpointer data);

/* `parent` is any widget in the window. Each callback runs exactly once. */

/* `buttons` ends in NULL. The first should do nothing; the last is the default. */
void carom_dialog_ask(GtkWidget *parent, const char *title, const char *detail,
                      const char *const *buttons, CaromAnswered answered, gpointer data);

/* The same, with the first button as the default. */
void carom_dialog_ask_safely(GtkWidget *parent, const char *title, const char *detail,
                             const char *const *buttons, CaromAnswered answered, gpointer data);

void carom_dialog_tell(GtkWidget *parent, const char *title, const char *detail);

/* `extensions` have no dot and end in NULL. `near` is a path whose folder to start in, or NULL. */
void carom_dialog_open_file(GtkWidget *parent, const char *const *extensions, const char *near,
                            CaromFileChosen chosen, gpointer data);

/* `suggestion` is a file name or a full path. A name typed without an extension gets its one. */
void carom_dialog_save_file(GtkWidget *parent, const char *title, const char *suggestion,
                            CaromFileChosen chosen, gpointer data);

/* A transient window that Escape closes. The caller fills and presents it. */
GtkWindow *carom_dialog_new(GtkWidget *parent, const char *title, bool modal);

/* Sets the accessible name. */
void carom_widget_set_label(GtkWidget *widget, const char *label);

#endif
