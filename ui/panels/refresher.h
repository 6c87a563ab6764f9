/* Coalesces change signals into one refresh of a widget before the next frame. It waits while the
 * widget is unmapped, and spaces out refreshes that take long. */
#ifndef CAROM_REFRESHER_H
#define CAROM_REFRESHER_H

#include <gtk/gtk.h>
#include <stdbool.h>

#define CAROM_TYPE_REFRESHER carom_refresher_get_type()
G_DECLARE_FINAL_TYPE(CaromRefresher, carom_refresher, CAROM, REFRESHER, GObject)

/* `full` is false if only watched signals caused the refresh. */
typedef void (*CaromRefresh)(void *data, bool full);

/* It must not outlive `widget`, and refreshes each time that is mapped. */
CaromRefresher *carom_refresher_new(GtkWidget *widget, CaromRefresh refresh, void *data);

void carom_refresher_request(CaromRefresher *self);

/* Requests a refresh on each signal. */
void carom_refresher_follow(CaromRefresher *self, gpointer source, const char *signal);

/* For a signal that comes with every frame: refreshes only as often as numbers can be read. */
void carom_refresher_watch(CaromRefresher *self, gpointer source, const char *signal);

#endif
