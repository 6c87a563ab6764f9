/* The look of every window: dark or light, and in high contrast if the desktop asks for that. */
#ifndef CAROM_THEME_H
#define CAROM_THEME_H

#include "editor/editor.h"

/* Loads the style sheets for the default display. Call it once, before the first window. */
void carom_theme_install(void);

/* From now on the windows have this editor's theme. As GTK has one theme for a whole display, all
 * the editors that are followed share theirs, and a later one takes that of the earlier. */
void carom_theme_follow(CaromEditor *editor);

CaromTheme carom_theme_get(void);

#endif
