/* Predicts the shot that is being aimed, in steps, so that JavaScript can stop at its deadline. */
#include "player.h"

#include "run/aim.h"

#define CUE_IMPACTS 2
#define LAUNCHER_IMPACTS 1

static CaromForecast *forecast;

/* False if there is no shot, and so no need of the other two. */
EXPORT(bool, begin_forecast, void)
{
    carom_paths_unref(web_player.forecast);
    web_player.forecast = NULL;
    CaromChange shot;
    CaromForecastRequest request;
    if (web_cue_get_shot(&shot)) {
        request = carom_aim_get_request(&shot, CUE_IMPACTS);
        request.follow_struck = true;
    } else if (web_launcher_get_shot(&shot)) {
        request = carom_aim_get_request(&shot, LAUNCHER_IMPACTS);
    } else {
        return false;
    }
    const CaromRun *run = carom_run_new(web_player.scene);
    forecast = run ? carom_forecast_new(run, web_player.sim, &request) : NULL;
    carom_run_unref(run);
    return forecast != NULL;
}

/* Whether there is more to do. */
EXPORT(bool, advance_forecast, uint32_t budget)
{
    return carom_forecast_advance(forecast, budget) == CAROM_UNFINISHED;
}

EXPORT(void, end_forecast, void)
{
    web_player.forecast = carom_forecast_get_paths(forecast);
    carom_forecast_free(forecast);
}
