/* A document's tree, or a flat list of what passes a filter, as a GtkSelectionModel whose selection
 * is the document's. Its items are empty objects, made on demand: ask for the key at their
 * position. */
#ifndef CAROM_OBJECT_LIST_H
#define CAROM_OBJECT_LIST_H

#include "document/document.h"

#include <gtk/gtk.h>

#define CAROM_TYPE_OBJECT_LIST carom_object_list_get_type()
G_DECLARE_FINAL_TYPE(CaromObjectList, carom_object_list, CAROM, OBJECT_LIST, GObject)

CaromObjectList *carom_object_list_new(CaromDocument *document);

/* Keeps objects whose id, kind or custom properties contain every word, in any letter case. */
void carom_object_list_set_filter(CaromObjectList *self, const char *words);

bool carom_object_list_is_filtered(CaromObjectList *self);

/* Whether it is a tree with a group in it. */
bool carom_object_list_shows_groups(CaromObjectList *self);

/* A folded group's members are not listed. Revealing unfolds the groups around an object. */
bool carom_object_list_is_folded(CaromObjectList *self, CaromKey group);
void carom_object_list_fold(CaromObjectList *self, CaromKey group, bool folded);
void carom_object_list_reveal(CaromObjectList *self, CaromKey key);

/* Catches up with the document. Without a filter, it does little unless objects were added,
 * removed or rearranged. */
void carom_object_list_sync(CaromObjectList *self);

/* CAROM_NO_KEY past the end. */
CaromKey carom_object_list_get_key(CaromObjectList *self, guint position);

/* GTK_INVALID_LIST_POSITION if it is not listed. */
guint carom_object_list_find(CaromObjectList *self, CaromKey key);

#endif
