/* The Objects tab: a filter, a button that locks the selection, and the list of objects. */
#ifndef CAROM_OBJECTS_PAGE_H
#define CAROM_OBJECTS_PAGE_H

#include "panel.h"

#define CAROM_TYPE_OBJECTS_PAGE carom_objects_page_get_type()
G_DECLARE_FINAL_TYPE(CaromObjectsPage, carom_objects_page, CAROM, OBJECTS_PAGE, CaromPanel)

#endif
