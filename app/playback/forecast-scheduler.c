/* Decides when a forecast is started, reported and abandoned. */
#include "forecast-scheduler.h"

#define STEP_BUDGET 500
/* Microseconds of work in one call. */
#define SLICE 2000
/* An outdated forecast still gets this many, so that paths show during a drag or play. */
#define STALE_JOB_LIMIT 40000
/* A long forecast shows its paths so far after each this many. */
#define REPORT_INTERVAL 100000
/* During play, the pause between forecasts is this many times the work of the last one. */
#define IDLE_FACTOR 3

static bool is_current(CaromForecastInputs inputs, const CaromWorkerRequest *request)
{
    return inputs.serial == request->serial && inputs.query_serial == request->query_serial;
}

void carom_forecast_scheduler_clear(CaromForecastScheduler *scheduler)
{
    carom_forecast_free(scheduler->job);
    carom_paths_unref(scheduler->paths);
    *scheduler = (CaromForecastScheduler){0};
}

static void report(CaromForecastScheduler *scheduler, bool all)
{
    carom_paths_unref(scheduler->paths);
    scheduler->paths = scheduler->job ? carom_forecast_get_paths(scheduler->job) : NULL;
    scheduler->paths_inputs = scheduler->job_inputs;
    scheduler->paths_are_final = all;
    scheduler->next_report = scheduler->spent + REPORT_INTERVAL;
    if (all) {
        g_clear_pointer(&scheduler->job, carom_forecast_free);
        scheduler->idle_until = g_get_monotonic_time() + IDLE_FACTOR * scheduler->spent;
    }
}

void carom_forecast_scheduler_renew(CaromForecastScheduler *scheduler,
                                    const CaromWorkerRequest *request, const CaromSim *sim)
{
    if (!request->query) {
        carom_forecast_scheduler_clear(scheduler);
        return;
    }
    double now = carom_sim_get_time(sim);
    if (scheduler->job && !request->playing && scheduler->job_inputs.time != now)
        g_clear_pointer(&scheduler->job, carom_forecast_free);
    gint64 began = g_get_monotonic_time();
    bool outdated = request->playing ? began >= scheduler->idle_until
                                     : !carom_forecast_scheduler_is_final(scheduler, request);
    if (scheduler->job ||
        (!outdated && scheduler->paths_inputs.query_serial == request->query_serial))
        return;

    CaromForecastRequest options = request->query->request;
    /* Spare impacts let it serve the frames that come before the next forecast. */
    if (request->playing && !options.follow_struck && !options.everybody)
        options.impacts *= 2;
    scheduler->job = carom_forecast_new(request->run, sim, &options);
    scheduler->job_inputs = (CaromForecastInputs){request->serial, request->query_serial, now};
    scheduler->spent = g_get_monotonic_time() - began;
    scheduler->next_report = STALE_JOB_LIMIT;
    if (!scheduler->job)
        report(scheduler, true);
}

bool carom_forecast_scheduler_work(CaromForecastScheduler *scheduler,
                                   const CaromWorkerRequest *request)
{
    if (!scheduler->job)
        return false;
    gint64 began = g_get_monotonic_time(), spent = 0;
    CaromStatus status = CAROM_UNFINISHED;
    while (status == CAROM_UNFINISHED && spent < SLICE) {
        status = carom_forecast_advance(scheduler->job, STEP_BUDGET);
        spent = g_get_monotonic_time() - began;
    }
    scheduler->spent += spent;
    bool is_time_limited = request->playing || !is_current(scheduler->job_inputs, request);
    bool done =
        status != CAROM_UNFINISHED || (is_time_limited && scheduler->spent >= STALE_JOB_LIMIT);
    if (!done && scheduler->spent < scheduler->next_report)
        return false;
    report(scheduler, done);
    return true;
}

bool carom_forecast_scheduler_is_final(const CaromForecastScheduler *scheduler,
                                       const CaromWorkerRequest *request)
{
    return !request->query ||
           (scheduler->paths_are_final && is_current(scheduler->paths_inputs, request));
}

const CaromPaths *carom_forecast_scheduler_get_paths(const CaromForecastScheduler *scheduler,
                                                     const CaromWorkerRequest *request,
                                                     const CaromFrame *frame)
{
    if (!request->query || !scheduler->paths || scheduler->paths_inputs.time > frame->time)
        return NULL;
    if (!request->playing && scheduler->paths_inputs.time == frame->time)
        return carom_paths_ref(scheduler->paths);
    return carom_forecast_trim(scheduler->paths, frame, request->query->request.impacts);
}
