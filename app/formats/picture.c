/* One moment of a run as PNG, SVG or PDF. */
#include "export-renderer.h"
#include "svg-write.h"
#include "svg.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

#define PROGRESS_AFTER_SIMULATING 0.9

typedef struct {
    const CaromExport *job;
    FILE *stream;
} Sink;

static cairo_status_t write_bytes(void *data, const unsigned char *bytes, unsigned size)
{
    Sink *sink = data;
    /* Compressing a huge picture takes long enough to be worth cancelling. */
    bool written = carom_export_report_progress(sink->job, PROGRESS_AFTER_SIMULATING) &&
                   fwrite(bytes, 1, size, sink->stream) == size;
    return written ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

/* A renderer at the picture's moment, or NULL. */
static CaromExportRenderer *simulate(const CaromExport *job, CaromReport *report)
{
    g_autoptr(CaromExportRenderer) renderer =
        carom_export_renderer_new(job, job->options.width, job->options.height, report);
    return renderer && carom_export_renderer_advance(renderer, job->options.to, 0,
                                                     PROGRESS_AFTER_SIMULATING)
               ? g_steal_pointer(&renderer)
               : NULL;
}

/* Takes the surface. */
static bool write_surface(const CaromExport *job, cairo_surface_t *surface, Sink *sink,
                          CaromReport *report)
{
    g_autoptr(CaromExportRenderer) renderer = simulate(job, report);
    bool drawn = renderer && carom_export_renderer_draw(renderer, surface);
    cairo_status_t status = CAIRO_STATUS_SUCCESS;
    if (drawn && cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_IMAGE)
        status = cairo_surface_write_to_png_stream(surface, write_bytes, sink);
    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(surface);
    cairo_surface_destroy(surface);

    /* The stream knows the cause of a write error, and the caller reports it. */
    if (drawn && status != CAIRO_STATUS_SUCCESS && status != CAIRO_STATUS_WRITE_ERROR)
        carom_report_add(report, CAROM_ERROR, 0, _("cannot write the picture: %s"),
                         cairo_status_to_string(status));
    return drawn && status == CAIRO_STATUS_SUCCESS;
}

static bool write_png(const CaromExport *job, FILE *stream, CaromReport *report)
{
    Sink sink = {job, stream};
    return write_surface(
        job,
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, job->options.width, job->options.height),
        &sink, report);
}

static bool write_svg(const CaromExport *job, FILE *stream, CaromReport *report)
{
    g_autoptr(CaromExportRenderer) renderer = simulate(job, report);
    return renderer && carom_svg_write_picture(renderer, job, stream, report);
}

static bool write_pdf(const CaromExport *job, FILE *stream, CaromReport *report)
{
    Sink sink = {job, stream};
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(
        write_bytes, &sink, job->options.width, job->options.height);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Carom " CAROM_VERSION);
    return write_surface(job, surface, &sink, report);
}

static const char *const options[] = {"to", "width", "height", NULL};

const CaromFormat carom_format_png = {
    .name = "png",
    .label = N_("PNG picture"),
    .extension = "png",
    .kind = CAROM_FORMAT_PICTURE,
    .options = options,
    .write = write_png,
};

const CaromFormat carom_format_svg = {
    .name = "svg",
    .label = N_("SVG drawing"),
    .extension = "svg",
    .kind = CAROM_FORMAT_PICTURE,
    .options = options,
    .read = carom_svg_read,
    .import = carom_svg_import,
    .write = write_svg,
};

const CaromFormat carom_format_pdf = {
    .name = "pdf",
    .label = N_("PDF page"),
    .extension = "pdf",
    .kind = CAROM_FORMAT_PICTURE,
    .options = options,
    .write = write_pdf,
};
