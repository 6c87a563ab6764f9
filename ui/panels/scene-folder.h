/* The folder of the scene's name, description and custom properties. */
#ifndef CAROM_SCENE_FOLDER_H
#define CAROM_SCENE_FOLDER_H

#include "panel.h"

#define CAROM_TYPE_SCENE_FOLDER carom_scene_folder_get_type()
G_DECLARE_FINAL_TYPE(CaromSceneFolder, carom_scene_folder, CAROM, SCENE_FOLDER, CaromPanel)

#endif
