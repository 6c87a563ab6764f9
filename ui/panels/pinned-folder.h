/* The folder with the scene's pinned controls. It takes no room while there are none. */
#ifndef CAROM_PINNED_FOLDER_H
#define CAROM_PINNED_FOLDER_H

#include "panel.h"

#define CAROM_TYPE_PINNED_FOLDER carom_pinned_folder_get_type()
G_DECLARE_FINAL_TYPE(CaromPinnedFolder, carom_pinned_folder, CAROM, PINNED_FOLDER, CaromPanel)

#endif
