/* A field that the user types in. Enter or leaving it commits the text, and Escape reverts it; both
 * keys then return the focus to the canvas.
 *
 * Properties: "accessible-name", "xalign", and "multiline", where Shift+Enter starts a new line.
 * "commit" (const char *text): only for text that was changed. The handler returns NULL to accept
 * it, or an error, which the field shows in its row and frees. */
#ifndef CAROM_FIELD_H
#define CAROM_FIELD_H

#include <gtk/gtk.h>
#include <stdbool.h>

#define CAROM_TYPE_FIELD carom_field_get_type()
G_DECLARE_FINAL_TYPE(CaromField, carom_field, CAROM, FIELD, GtkWidget)

/* Shows `text`, or `exact` (unless NULL) while focused. `dim` suits a word such as "mixed", or a
 * number that is only implied. Text that the user is editing stays as it is. */
void carom_field_show(CaromField *self, const char *text, const char *exact, bool dim);

/* False if the typed text is refused. */
bool carom_field_commit(CaromField *self);

/* Drops typed text and errors in every field within `widget`, itself included. */
void carom_field_revert_all(GtkWidget *widget);

/* The GtkEntry or GtkTextView. */
GtkWidget *carom_field_get_input(CaromField *self);

/* Names the input "NAME" and the frame "NAME field". */
void carom_field_set_name(CaromField *self, const char *name);

/* Shows `unit` inside the frame, after the text. NULL for none. */
void carom_field_set_unit(CaromField *self, const char *unit);

/* Puts a widget inside the frame, before the text. */
void carom_field_add_prefix(CaromField *self, GtkWidget *prefix);

#endif
