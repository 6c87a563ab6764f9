/* A document's objects that pass a filter, as a GtkSelectionModel whose selection is the
 * document's. Its items are empty objects, made on demand: ask for the key at their position. */
#ifndef CAROM_OBJECT_LIST_H
#define CAROM_OBJECT_LIST_H

#include "document/document.h"

#include <gtk/gtk.h>

#define CAROM_TYPE_OBJECT_LIST carom_object_list_get_type()
G_DECLARE_FINAL_TYPE(CaromObjectList, carom_object_list, CAROM, OBJECT_LIST, GObject)

CaromObjectList *carom_object_list_new(CaromDocument *document);

/* Keeps objects whose id, kind or custom properties contain every word, in any letter case. */
void carom_object_list_set_filter(CaromObjectList *self, const char *words);

/* Catches up with the document. Without a filter, it does little unless objects were added or
 * removed. */
void carom_object_list_sync(CaromObjectList *self);

/* CAROM_NO_KEY past the end. */
CaromKey carom_object_list_get_key(CaromObjectList *self, guint position);

/* GTK_INVALID_LIST_POSITION if it is not listed. */
guint carom_object_list_find(CaromObjectList *self, CaromKey key);

#endif
