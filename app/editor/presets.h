/* World settings by name, scaled to the scene. */
#ifndef CAROM_PRESETS_H
#define CAROM_PRESETS_H

#include "editor.h"

/* Untranslated labels, ending in NULL. */
extern const char *const carom_preset_labels[];

void carom_editor_apply_preset(CaromEditor *editor, int preset);

/* The preset that the settings in force equal, or -1. */
int carom_editor_find_preset(CaromEditor *editor);

#endif
