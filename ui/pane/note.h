/* A dim, wrapping remark. It is hidden while its property "text" is NULL. */
#ifndef CAROM_NOTE_H
#define CAROM_NOTE_H

#include <gtk/gtk.h>

#define CAROM_TYPE_NOTE carom_note_get_type()
G_DECLARE_FINAL_TYPE(CaromNote, carom_note, CAROM, NOTE, GtkWidget)

GtkWidget *carom_note_new(const char *text);

const char *carom_note_get_text(CaromNote *self);
void carom_note_set_text(CaromNote *self, const char *text);

#endif
