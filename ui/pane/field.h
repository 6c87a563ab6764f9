/* A field that the user types in. Enter or leaving it commits the text, and Escape takes it back;
 * both keys then activate the action "win.focus-canvas", if there is one. */
#ifndef CAROM_FIELD_H
#define CAROM_FIELD_H

#include <gtk/gtk.h>
#include <stdbool.h>

/* Called only for text that was changed. Returns NULL to accept it, or the reason why not, which
 * the field shows in its row and frees. */
typedef char *(*CaromFieldCommit)(GtkWidget *field, const char *text, void *data);

GtkWidget *carom_field_new(const char *name, CaromFieldCommit commit, void *data);

/* The same over several lines. Shift+Enter starts a new one. */
GtkWidget *carom_text_area_new(const char *name, CaromFieldCommit commit, void *data);

/* Shows `text`, or `exact` (unless NULL) while focused. A `vague` text, such as "mixed", is dim.
 * Text that the user is working on stays as it is. */
void carom_field_show(GtkWidget *field, const char *text, const char *exact, bool vague);

/* False if the typed text is refused. */
bool carom_field_commit(GtkWidget *field);

/* Drops typed text and errors in every field within `widget`, itself included. */
void carom_field_revert(GtkWidget *widget);

/* The GtkEntry or GtkTextView. */
GtkWidget *carom_field_get_input(GtkWidget *field);

#endif
