/* What a format carries of a scene, and a warning of the rest. */
#ifndef CAROM_FORMATS_COVERAGE_H
#define CAROM_FORMATS_COVERAGE_H

#include "scene/io/report.h"
#include "scene/scene.h"

typedef struct {
    const char *heading; /* Of the warning's list, to be translated: "the arrays leave out". */
    bool (*carries_object)(const CaromObject *object);
    const char *const *keys; /* Of those objects' values, ending in NULL; or NULL for all. */
    bool settings;           /* All the world's values; otherwise those among `keys`. */
    bool info;               /* The scene's name and description. */
    bool customs;
} CaromCoverage;

/* Adds one warning that lists all that the scene has and the format lacks, if there is any. */
void carom_coverage_report_omissions(const CaromCoverage *coverage, const CaromScene *scene,
                                     CaromReport *report);

#endif
