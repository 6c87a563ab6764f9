/* The Objects tab: a filter, a button that locks the selection, and the list of objects. */
#ifndef CAROM_OBJECTS_PAGE_H
#define CAROM_OBJECTS_PAGE_H

#include "panel.h"

#define CAROM_TYPE_OBJECTS_PAGE carom_objects_page_get_type()
G_DECLARE_FINAL_TYPE(CaromObjectsPage, carom_objects_page, CAROM, OBJECTS_PAGE, CaromPanel)

/* Opens the selection's id for typing once the page shows. False, with a message, unless one object
 * or group is selected. */
bool carom_objects_page_rename(CaromObjectsPage *self);

#endif
