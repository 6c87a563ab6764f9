/* The folder of the world's preset and values, with a note on each value that has no effect. */
#ifndef CAROM_WORLD_FOLDER_H
#define CAROM_WORLD_FOLDER_H

#include "panel.h"

#define CAROM_TYPE_WORLD_FOLDER carom_world_folder_get_type()
G_DECLARE_FINAL_TYPE(CaromWorldFolder, carom_world_folder, CAROM, WORLD_FOLDER, CaromPanel)

#endif
