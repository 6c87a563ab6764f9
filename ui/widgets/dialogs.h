/* Modal questions and file choosers. All text is shown as it is, never as markup. */
#ifndef CAROM_DIALOGS_H
#define CAROM_DIALOGS_H

#include <gtk/gtk.h>
#include <stdbool.h>

/* `answer` indexes the buttons; Escape and closing give 0. */
typedef void (*CaromAnswered)(int answer, gpointer data);

/* The first argument is NULL if the user cancelled. */
typedef void (*CaromPathChosen)(const char *path, gpointer data);
typedef void (*CaromFileChosen)(GFile *file, gpointer data);

/* `parent` is any widget in the window. Each callback runs exactly once. */

/* `buttons` ends in NULL. The first should do nothing; the last is the default. */
void carom_dialog_ask(GtkWidget *parent, const char *title, const char *detail,
                      const char *const *buttons, CaromAnswered answered, gpointer data);

/* The same, with the first button as the default. */
void carom_dialog_ask_safely(GtkWidget *parent, const char *title, const char *detail,
                             const char *const *buttons, CaromAnswered answered, gpointer data);

void carom_dialog_tell(GtkWidget *parent, const char *title, const char *detail);

/* `near` is a path whose folder to start in, or NULL. */
void carom_dialog_open_file(GtkWidget *parent, const char *title, GtkFileFilter *filter,
                            const char *near, CaromFileChosen chosen, gpointer data);

/* `suggestion` is a file name or a full path. Its extension is added to a name that lacks it. */
void carom_dialog_save_file(GtkWidget *parent, const char *title, const char *suggestion,
                            CaromPathChosen chosen, gpointer data);

/* The same, but a name for which `has_extension` holds is left as it is too. */
void carom_dialog_save_file_full(GtkWidget *parent, const char *title, const char *suggestion,
                                 bool (*has_extension)(const char *path), CaromPathChosen chosen,
                                 gpointer data);

/* A transient window that Escape closes. The caller fills and presents it. */
GtkWindow *carom_dialog_new(GtkWidget *parent, const char *title, bool modal);

/* A colour of data/themes, such as "carom_accent", as 0xRRGGBB. */
guint32 carom_widget_get_theme_color(GtkWidget *widget, const char *name);

/* Sets the accessible name. */
void carom_widget_set_label(GtkWidget *widget, const char *label);

#endif
