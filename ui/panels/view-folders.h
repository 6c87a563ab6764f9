/* A folder for each section of view options, and one for snapping. */
#ifndef CAROM_VIEW_FOLDERS_H
#define CAROM_VIEW_FOLDERS_H

#include "panel.h"

#define CAROM_TYPE_VIEW_FOLDERS carom_view_folders_get_type()
G_DECLARE_FINAL_TYPE(CaromViewFolders, carom_view_folders, CAROM, VIEW_FOLDERS, CaromPanel)

#endif
