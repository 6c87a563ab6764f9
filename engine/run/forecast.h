/* What will happen, found by letting it happen to a copy. */
#ifndef CAROM_FORECAST_H
#define CAROM_FORECAST_H

#include "paths.h"
#include "run.h"

/* The furthest that a forecast looks, in seconds. */
#define CAROM_FORECAST_HORIZON 10.0
#define CAROM_FORECAST_MAX_IMPACTS 100

typedef struct {
    /* Whose paths and impacts; none means everybody's impacts. An emitter stands for its next body.
     */
    const CaromKey *keys;
    size_t key_count;
    unsigned impacts;         /* How many. With none, paths run to the horizon. */
    bool paths;               /* Also trace the keys' paths, as far as those impacts. */
    bool follow_struck;       /* And the paths of the bodies that they strike. */
    const CaromChange *trial; /* As if this were done now, such as a shot being aimed; or NULL. */
    bool everybody;           /* Everybody's impacts although there are keys, for paths alone. */
} CaromForecastRequest;

typedef struct CaromForecast CaromForecast;

/* Looks ahead from a sim that follows `run`. Copies all it needs; NULL when memory runs out. */
CaromForecast *carom_forecast_new(const CaromRun *run, const CaromSim *sim,
                                  const CaromForecastRequest *request);
void carom_forecast_free(CaromForecast *forecast); /* Accepts NULL. */

/* Does a little of the work, at most `budget`. Call it again while it returns CAROM_UNFINISHED. */
CaromStatus carom_forecast_advance(CaromForecast *forecast, uint64_t budget);

/* What it has found so far. Unref it; NULL when memory runs out, here and below. */
const CaromPaths *carom_forecast_get_paths(const CaromForecast *forecast);

/* What is left of such a result at a later frame, with at most `impacts` impacts. */
const CaromPaths *carom_forecast_trim(const CaromPaths *found, const CaromFrame *frame,
                                      unsigned impacts);

#endif
