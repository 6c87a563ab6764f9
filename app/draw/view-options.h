/* How a frame is shown. */
#ifndef CAROM_VIEW_OPTIONS_H
#define CAROM_VIEW_OPTIONS_H

#include "scene/property.h"

typedef enum { CAROM_THEME_DARK, CAROM_THEME_LIGHT } CaromTheme;
typedef enum { CAROM_COLOR_BY_OBJECT, CAROM_COLOR_BY_SPEED } CaromColorBy;
typedef enum { CAROM_PREDICT_OFF, CAROM_PREDICT_SELECTION, CAROM_PREDICT_ALL } CaromPredict;

/* Each field's key in the table is its name in kebab-case. */
typedef struct {
    CaromTheme theme;
    CaromColorBy color_by;
    bool grid, hints, legend, velocities, forces, debug, follow;
    bool trails;
    double trail_seconds;
    double grid_size;
    CaromPredict predict;
    int predicted_impacts;
    bool predicted_path;
} CaromViewOptions;

extern const CaromPropertyTable carom_view_properties;

CaromViewOptions carom_view_options_default(void);

#endif
