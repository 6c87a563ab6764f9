/* A folder for each form that the toolbox offers. */
#ifndef CAROM_TOOL_FOLDERS_H
#define CAROM_TOOL_FOLDERS_H

#include "panel.h"

#define CAROM_TYPE_TOOL_FOLDERS carom_tool_folders_get_type()
G_DECLARE_FINAL_TYPE(CaromToolFolders, carom_tool_folders, CAROM, TOOL_FOLDERS, CaromPanel)

#endif
