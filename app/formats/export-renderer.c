/* Simulates a run for an export, and draws it as the window would. */
#include "export-renderer.h"

#include "run/forces.h"
#include "run/forecast.h"
#include "run/trails.h"

#include <glib/gi18n.h>

/* Work between two checks for a cancellation. */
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
    double scale, progress;
};

static bool fail(CaromExportRenderer *self, const char *cause)
{
    carom_report_add(self->report, CAROM_ERROR, 0, _("cannot draw the run: %s"), cause);
    return false;
}

static bool check_status(CaromExportRenderer *self, CaromStatus status)
{
    return status == CAROM_OK || fail(self, carom_status_describe(status));
}

CaromExportRenderer *carom_export_renderer_new(const CaromExport *job, int width, int height,
                                               CaromReport *report)
{
    double scale = fmax(1, floor(2 * fmin(width / WINDOW_WIDTH, height / WINDOW_HEIGHT)) / 2);
    CaromExportRenderer *self = g_new(CaromExportRenderer, 1);
    *self = (CaromExportRenderer){
        .job = job,
        .report = report,
        .sim = carom_sim_new(carom_run_get_start(job->run)),
        .trails = job->view.trails ? carom_trails_new(job->view.trail_seconds) : NULL,
        .renderer = carom_renderer_new(),
        .viewport = {.width = width / scale, .height = height / scale},
        .scale = scale,
    };
    if (!self->sim || (job->view.trails && !self->trails)) {
        check_status(self, CAROM_NO_MEMORY);
        carom_export_renderer_free(self);
        return NULL;
    }
    return self;
}

void carom_export_renderer_free(CaromExportRenderer *self)
{
    carom_sim_free(self->sim);
    carom_trails_free(self->trails);
    carom_renderer_free(self->renderer);
    g_free(self);
}

bool carom_export_renderer_advance(CaromExportRenderer *self, double time, double progress,
                                   double end_progress)
{
    const CaromExport *job = self->job;
    double start = carom_sim_get_time(self->sim);
    CaromStatus status;
    do {
        status = self->trails
                     ? carom_trails_advance(self->trails, job->run, self->sim, time, BUDGET)
                     : carom_run_advance(job->run, self->sim, time, BUDGET);
        double done = time > start ? (carom_sim_get_time(self->sim) - start) / (time - start) : 1;
        self->progress = progress + (end_progress - progress) * done;
        if (!carom_export_report_progress(job, self->progress))
            return false;
    } while (status == CAROM_UNFINISHED);
    return check_status(self, status);
}

/* Leaves `*paths` NULL if nothing is to be predicted. */
static bool predict(CaromExportRenderer *self, const CaromPaths **paths)
{
    const CaromExport *job = self->job;
    bool everybody = job->view.predict == CAROM_PREDICT_ALL;
    if (!everybody && (job->view.predict == CAROM_PREDICT_OFF || job->selected_count == 0))
        return true;
    CaromForecastRequest request = {.keys = job->selected,
                                    .key_count = job->selected_count,
                                    .impacts = job->view.predicted_impacts,
                                    .paths = job->view.predicted_path,
                                    .everybody = everybody};
    CaromForecast *forecast = carom_forecast_new(job->run, self->sim, &request);
    CaromStatus status = forecast ? CAROM_UNFINISHED : CAROM_NO_MEMORY;
    while (status == CAROM_UNFINISHED && carom_export_report_progress(job, self->progress))
        status = carom_forecast_advance(forecast, BUDGET);
    if (status == CAROM_OK && !(*paths = carom_forecast_get_paths(forecast)))
        status = CAROM_NO_MEMORY;
    carom_forecast_free(forecast);
    return status != CAROM_UNFINISHED && check_status(self, status);
}

static void place_camera(CaromExportRenderer *self, const CaromFrame *frame)
{
    const CaromExport *job = self->job;
    CaromViewport *viewport = &self->viewport;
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

static bool render(CaromExportRenderer *self, cairo_surface_t *surface, CaromPicture *picture)
{
    place_camera(self, picture->frame);
    picture->viewport = self->viewport;
    picture->viewport.grid_size = picture->options.grid_size;
    bool has_pixels = cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_IMAGE;
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, self->scale, self->scale);
    carom_renderer_draw(self->renderer, cr, picture, has_pixels ? self->scale : 0);
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    cairo_surface_flush(surface);
    return status == CAIRO_STATUS_SUCCESS || fail(self, cairo_status_to_string(status));
}

bool carom_export_renderer_draw(CaromExportRenderer *self, cairo_surface_t *surface)
{
    return carom_export_renderer_draw_apart(self, surface, NULL);
}

bool carom_export_renderer_draw_apart(CaromExportRenderer *self, cairo_surface_t *surface,
                                      const CaromSolidWriter *solids)
{
    const CaromExport *job = self->job;
    CaromPicture picture = {.frame = job->view.forces
                                         ? carom_sim_make_frame_with_loads(self->sim)
                                         : carom_sim_make_frame(self->sim, job->view.debug),
                            .free_bodies = job->selected,
                            .free_body_count = job->selected_count,
                            .solids = solids,
                            .options = job->view};
    if (picture.frame && self->trails)
        picture.trails = carom_trails_get_paths(self->trails, picture.frame);
    bool complete = picture.frame && (picture.trails || !self->trails);
    bool drawn = check_status(self, complete ? CAROM_OK : CAROM_NO_MEMORY) &&
                 predict(self, &picture.forecast) && render(self, surface, &picture);
    carom_paths_unref(picture.forecast);
    carom_paths_unref(picture.trails);
    carom_frame_unref(picture.frame);
    return drawn;
}
