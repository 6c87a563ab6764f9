/* The list from which the values of the selected object, or of the world, are pinned. */
#ifndef CAROM_PIN_MENU_H
#define CAROM_PIN_MENU_H

#include "panel.h"

/* Pops up at `anchor`, for the selection or else the world. */
void carom_pin_menu_show(CaromEditor *editor, GtkWidget *anchor);

/* Has a right-click or the menu key on a row within `panel` offer that row's values: the world's,
 * or else the selection's. */
void carom_pin_menu_attach(GtkWidget *panel, bool of_world);

#endif
