/* Reading a whole file as a scene. */
#ifndef CAROM_FILE_H
#define CAROM_FILE_H

#include "report.h"
#include "scene/scene.h"

typedef CaromScene *(*CaromSceneReader)(const char *bytes, size_t size, CaromReport *report);

/* Appends the file to `content`, within the size limit. On failure the report holds the cause. */
bool carom_file_read(const char *path, CaromBuffer *content, CaromReport *report);

/* An oversize file is refused without being read. On failure the report holds the cause. */
CaromScene *carom_file_read_scene(const char *path, CaromSceneReader reader, CaromReport *report);

#endif
