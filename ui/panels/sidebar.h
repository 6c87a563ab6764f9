/* The pane, with its Inspect, Objects and View tabs. Enter in a field activates the action
 * "win.focus-canvas". */
#ifndef CAROM_SIDEBAR_H
#define CAROM_SIDEBAR_H

#include "panel.h"

typedef enum { CAROM_TAB_INSPECT, CAROM_TAB_OBJECTS, CAROM_TAB_VIEW } CaromTab;

#define CAROM_TYPE_SIDEBAR carom_sidebar_get_type()
G_DECLARE_FINAL_TYPE(CaromSidebar, carom_sidebar, CAROM, SIDEBAR, CaromPanel)

GtkWidget *carom_sidebar_new(CaromEditor *editor, CaromToolbox *toolbox);

/* Adds a folder below a tab's own; not for the Objects tab. */
void carom_sidebar_append(CaromSidebar *self, CaromTab tab, GtkWidget *folder);

/* Shows the tab and moves the focus into it. */
void carom_sidebar_show(CaromSidebar *self, CaromTab tab);

/* Pops up the values of the selection, or else of the world, that can be pinned. */
void carom_sidebar_offer_pins(CaromSidebar *self);

/* Opens the selected object's or group's id for typing, in the Objects tab. */
void carom_sidebar_rename(CaromSidebar *self);

#endif
