/* The folder "Transform": the position, size, angle and pivot of the selection as a whole, with the
 * prefix "selection", and the buttons "Mirror left to right" and "Mirror top to bottom". */
#ifndef CAROM_TRANSFORM_FOLDER_H
#define CAROM_TRANSFORM_FOLDER_H

#include "panel.h"

#define CAROM_TYPE_TRANSFORM_FOLDER carom_transform_folder_get_type()
G_DECLARE_FINAL_TYPE(CaromTransformFolder, carom_transform_folder, CAROM, TRANSFORM_FOLDER,
                     CaromPanel)

#endif
