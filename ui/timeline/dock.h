/* The dock under the canvas, with the tabs Graphs, Events and Sweep. Closed, it is only its tabs.
 * It opens for a scene that has graphs, and closes for one that has no bodies.
 *
 * "changed": it opened or closed, or the kept runs differ. */
#ifndef CAROM_DOCK_H
#define CAROM_DOCK_H

#include "graph-set.h"

#include <gtk/gtk.h>

typedef enum {
    CAROM_DOCK_GRAPHS,
    CAROM_DOCK_EVENTS,
    CAROM_DOCK_SWEEP,
    CAROM_DOCK_PAGE_COUNT,
} CaromDockPage;

/* What is remembered between starts. */
typedef struct {
    int height; /* Of the open dock, in logical pixels. */
    bool open;  /* As the user last left it. */
} CaromDockOptions;

extern const CaromPropertyTable carom_dock_properties;

#define CAROM_TYPE_DOCK carom_dock_get_type()
G_DECLARE_FINAL_TYPE(CaromDock, carom_dock, CAROM, DOCK, GtkWidget)

GtkWidget *carom_dock_new(CaromEditor *editor);

/* They apply from the next scene on. */
void carom_dock_set_options(CaromDock *self, const CaromDockOptions *options);
const CaromDockOptions *carom_dock_get_options(CaromDock *self);
CaromGraphSet *carom_dock_get_graphs(CaromDock *self);

bool carom_dock_is_open(CaromDock *self);
void carom_dock_set_open(CaromDock *self, bool open);

/* Opens it at this page, and moves the focus there if it `takes_focus`. */
void carom_dock_show(CaromDock *self, CaromDockPage page, bool takes_focus);

/* While presenting, a closed dock hides its tabs too. */
void carom_dock_set_presenting(CaromDock *self, bool presenting);

#endif
