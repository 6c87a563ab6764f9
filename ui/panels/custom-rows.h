/* Rows of names, types and values for custom properties, below a button that adds one.
 *
 * The property "prefix" names its controls: "add PREFIX property", "PREFIX property N name",
 * "PREFIX property N type", "PREFIX property N value" and "remove PREFIX property N", counting from
 * 1. A flag or a colour has "PREFIX property N flag" or "PREFIX property N color" for its value.
 * "changed" (const CaromCustomChange *, const char *label): the change holds only text that a scene
 * can, and `label` names the undo step. */
#ifndef CAROM_CUSTOM_ROWS_H
#define CAROM_CUSTOM_ROWS_H

#include "custom-list.h"
#include "panel.h"

#define CAROM_TYPE_CUSTOM_ROWS carom_custom_rows_get_type()
G_DECLARE_FINAL_TYPE(CaromCustomRows, carom_custom_rows, CAROM, CUSTOM_ROWS, CaromPanel)

void carom_custom_rows_show(CaromCustomRows *self, const CaromCustomList *list);

#endif
