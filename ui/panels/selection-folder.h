/* The folder of the selected objects' values and custom properties. */
#ifndef CAROM_SELECTION_FOLDER_H
#define CAROM_SELECTION_FOLDER_H

#include "panel.h"

#define CAROM_TYPE_SELECTION_FOLDER carom_selection_folder_get_type()
G_DECLARE_FINAL_TYPE(CaromSelectionFolder, carom_selection_folder, CAROM, SELECTION_FOLDER,
                     CaromPanel)

#endif
