#include "export-renderer.h"

#include "run/forecast.h"
#include "run/trails.h"

/* Work between two looks at the cancel button. */
#define BUDGET 20000
/* Lines and text grow with a picture that is larger than a window of about this size. */
#define WINDOW_WIDTH 1100.0
#define WINDOW_HEIGHT 700.0

struct CaromExportRenderer {
    const CaromExport *job;
    CaromReport *report;
    CaromSim *sim;
    CaromTrails *trails; /* Or NULL. */
    CaromRenderer *renderer;
    CaromViewport viewport; /* Its zoom is 0 until the first picture. */
    double scale, share;
};

static bool fail(CaromExportRenderer *shoot, const char *cause)
{
    carom_report_add(shoot->report, CAROM_ERROR, 0, "cannot draw the run: %s", cause);
    return false;
}

static bool check_status(CaromExportRenderer *shoot, CaromStatus status)
{
    return status == CAROM_OK || fail(shoot, carom_status_describe(status));
}

CaromExportRenderer *carom_export_renderer_new(const CaromExport *job, int width, int height,
                                               CaromReport *report)
{
    double scale = fmax(1, floor(2 * fmin(width / WINDOW_WIDTH, height / WINDOW_HEIGHT)) / 2);
    CaromExportRenderer *shoot = g_new(CaromExportRenderer, 1);
    *shoot = (CaromExportRenderer){
        .job = job,
        .report = report,
        .sim = carom_sim_new(carom_run_get_start(job->run)),
        .trails = job->view.trails ? carom_trails_new(job->view.trail_seconds) : NULL,
        .renderer = carom_renderer_new(),
        .viewport = {.width = width / scale, .height = height / scale},
        .scale = scale,
    };
    if (!shoot->sim || (job->view.trails && !shoot->trails)) {
        check_status(shoot, CAROM_NO_MEMORY);
        carom_export_renderer_free(shoot);
        return NULL;
    }
    return shoot;
}

void carom_export_renderer_free(CaromExportRenderer *shoot)
{
    carom_sim_free(shoot->sim);
    carom_trails_free(shoot->trails);
    carom_renderer_free(shoot->renderer);
    g_free(shoot);
}

bool carom_export_renderer_advance(CaromExportRenderer *shoot, double time, double share,
                                   double end_share)
{
    const CaromExport *job = shoot->job;
    double start = carom_sim_get_time(shoot->sim);
    CaromStatus status;
    do {
        status = shoot->trails
                     ? carom_trails_advance(shoot->trails, job->run, shoot->sim, time, BUDGET)
                     : carom_run_advance(job->run, shoot->sim, time, BUDGET);
        double done = time > start ? (carom_sim_get_time(shoot->sim) - start) / (time - start) : 1;
        shoot->share = share + (end_share - share) * done;
        if (!carom_export_go_on(job, shoot->share))
            return false;
    } while (status == CAROM_UNFINISHED);
    return check_status(shoot, status);
}

/* Leaves `*paths` NULL if nothing is to be predicted. */
static bool predict(CaromExportRenderer *shoot, const CaromPaths **paths)
{
    const CaromExport *job = shoot->job;
    bool everybody = job->view.predict == CAROM_PREDICT_ALL;
    if (!everybody && (job->view.predict == CAROM_PREDICT_OFF || job->selected_count == 0))
        return true;
    CaromForecastRequest request = {.keys = job->selected,
                                    .key_count = job->selected_count,
                                    .impacts = job->view.predicted_impacts,
                                    .paths = job->view.predicted_path,
                                    .everybody = everybody};
    CaromForecast *forecast = carom_forecast_new(job->run, shoot->sim, &request);
    CaromStatus status = forecast ? CAROM_UNFINISHED : CAROM_NO_MEMORY;
    while (status == CAROM_UNFINISHED && carom_export_go_on(job, shoot->share))
        status = carom_forecast_advance(forecast, BUDGET);
    if (status == CAROM_OK && !(*paths = carom_forecast_get_paths(forecast)))
        status = CAROM_NO_MEMORY;
    carom_forecast_free(forecast);
    return status != CAROM_UNFINISHED && check_status(shoot, status);
}

static void aim(CaromExportRenderer *shoot, const CaromFrame *frame)
{
    const CaromExport *job = shoot->job;
    CaromViewport *viewport = &shoot->viewport;
    CaromVec size = carom_bounds_size(job->region);
    if (viewport->zoom == 0 && size.x > 0 && size.y > 0) {
        viewport->centre = carom_bounds_centre(job->region);
        viewport->zoom = fmin(viewport->width / size.x, viewport->height / size.y);
    } else if (viewport->zoom == 0) {
        CaromBounds start = carom_scene_get_bounds(carom_run_get_start(job->run));
        carom_viewport_fit(viewport, carom_bounds_union(start, carom_frame_get_bounds(frame)));
    }

    if (job->view.follow)
        carom_picture_find_followed(frame, job->selected, job->selected_count, &viewport->centre);
}

static bool render(CaromExportRenderer *shoot, cairo_surface_t *surface, CaromPicture *picture)
{
    aim(shoot, picture->frame);
    picture->viewport = shoot->viewport;
    bool has_pixels = cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_IMAGE;
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, shoot->scale, shoot->scale);
    carom_renderer_draw(shoot->renderer, cr, picture, has_pixels ? shoot->scale : 0);
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    cairo_surface_flush(surface);
    return status == CAIRO_STATUS_SUCCESS || fail(shoot, cairo_status_to_string(status));
}

bool carom_export_renderer_draw(CaromExportRenderer *shoot, cairo_surface_t *surface)
{
    CaromPicture picture = {.frame = carom_sim_make_frame(shoot->sim, shoot->job->view.debug),
                            .options = shoot->job->view};
    if (picture.frame && shoot->trails)
        picture.trails = carom_trails_get_paths(shoot->trails, picture.frame);
    bool complete = picture.frame && (picture.trails || !shoot->trails);
    bool drawn = check_status(shoot, complete ? CAROM_OK : CAROM_NO_MEMORY) &&
                 predict(shoot, &picture.forecast) && render(shoot, surface, &picture);
    carom_paths_unref(picture.forecast);
    carom_paths_unref(picture.trails);
    carom_frame_unref(picture.frame);
    return drawn;
}
