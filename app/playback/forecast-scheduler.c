#include "forecast-scheduler.h"

#define STEP_BUDGET 500
/* Microseconds: one slice; how long an outdated forecast may go on, so that a drag shows paths
 * while it lasts; and the work between reports of a long one. */
#define SLICE 2000
#define GRACE 40000
#define REPORT_INTERVAL 100000
/* During play, forecasts rest this many times as long as they work. */
#define REST_FACTOR 3

static bool is_current(CaromOccasion occasion, const CaromWorkerRequest *order)
{
    return occasion.serial == order->serial && occasion.wish_serial == order->wish_serial;
}

void carom_forecast_scheduler_clear(CaromForecastScheduler *foresight)
{
    carom_forecast_free(foresight->job);
    carom_paths_unref(foresight->found);
    *foresight = (CaromForecastScheduler){0};
}

static void report(CaromForecastScheduler *foresight, bool all)
{
    carom_paths_unref(foresight->found);
    foresight->found = foresight->job ? carom_forecast_get_paths(foresight->job) : NULL;
    foresight->found_for = foresight->job_for;
    foresight->found_all = all;
    foresight->next_report = foresight->spent + REPORT_INTERVAL;
    if (all) {
        g_clear_pointer(&foresight->job, carom_forecast_free);
        foresight->rest_until = g_get_monotonic_time() + REST_FACTOR * foresight->spent;
    }
}

void carom_forecast_scheduler_renew(CaromForecastScheduler *foresight,
                                    const CaromWorkerRequest *order, const CaromSim *sim)
{
    if (!order->wish) {
        carom_forecast_scheduler_clear(foresight);
        return;
    }
    double now = carom_sim_get_time(sim);
    if (foresight->job && !order->playing && foresight->job_for.time != now)
        g_clear_pointer(&foresight->job, carom_forecast_free);
    gint64 began = g_get_monotonic_time();
    bool outdated = order->playing ? began >= foresight->rest_until
                                   : !carom_forecast_scheduler_is_final(foresight, order);
    if (foresight->job || (!outdated && foresight->found_for.wish_serial == order->wish_serial))
        return;

    CaromForecastRequest request = order->wish->request;
    /* Spare impacts let it serve the frames that come before the next forecast. */
    if (order->playing && !request.follow_struck && !request.everybody)
        request.impacts *= 2;
    foresight->job = carom_forecast_new(order->run, sim, &request);
    foresight->job_for = (CaromOccasion){order->serial, order->wish_serial, now};
    foresight->spent = g_get_monotonic_time() - began;
    foresight->next_report = GRACE;
    if (!foresight->job)
        report(foresight, true);
}

bool carom_forecast_scheduler_work(CaromForecastScheduler *foresight,
                                   const CaromWorkerRequest *order)
{
    if (!foresight->job)
        return false;
    gint64 began = g_get_monotonic_time(), spent = 0;
    CaromStatus status = CAROM_UNFINISHED;
    while (status == CAROM_UNFINISHED && spent < SLICE) {
        status = carom_forecast_advance(foresight->job, STEP_BUDGET);
        spent = g_get_monotonic_time() - began;
    }
    foresight->spent += spent;
    bool is_hurried = order->playing || !is_current(foresight->job_for, order);
    bool done = status != CAROM_UNFINISHED || (is_hurried && foresight->spent >= GRACE);
    if (!done && foresight->spent < foresight->next_report)
        return false;
    report(foresight, done);
    return true;
}

bool carom_forecast_scheduler_is_final(const CaromForecastScheduler *foresight,
                                       const CaromWorkerRequest *order)
{
    return !order->wish || (foresight->found_all && is_current(foresight->found_for, order));
}

const CaromPaths *carom_forecast_scheduler_get_paths(const CaromForecastScheduler *foresight,
                                                     const CaromWorkerRequest *order,
                                                     const CaromFrame *frame)
{
    if (!order->wish || !foresight->found || foresight->found_for.time > frame->time)
        return NULL;
    if (!order->playing && foresight->found_for.time == frame->time)
        return carom_paths_ref(foresight->found);
    return carom_forecast_trim(foresight->found, frame, order->wish->request.impacts);
}
