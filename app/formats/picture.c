/* One moment of a run as PNG, SVG or PDF. */
#include "export-renderer.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <errno.h>

/* The share of the progress bar that simulating takes. */
#define SIMULATING_SHARE 0.9

typedef struct {
    const CaromExport *job;
    FILE *stream;
    int error; /* The errno of a failed write, which cairo would only call an error. */
} Sink;

static cairo_status_t write_bytes(void *data, const unsigned char *bytes, unsigned size)
{
    Sink *sink = data;
    /* Compressing a huge picture takes long enough to be worth cancelling. */
    if (!carom_export_go_on(sink->job, SIMULATING_SHARE))
        return CAIRO_STATUS_WRITE_ERROR;
    if (fwrite(bytes, 1, size, sink->stream) == size)
        return CAIRO_STATUS_SUCCESS;
    sink->error = errno;
    return CAIRO_STATUS_WRITE_ERROR;
}

/* Takes the surface. */
static bool write_surface(const CaromExport *job, cairo_surface_t *surface, Sink *sink,
                          CaromReport *report)
{
    g_autoptr(CaromExportRenderer) shoot =
        carom_export_renderer_new(job, job->options.width, job->options.height, report);
    bool drawn = shoot &&
                 carom_export_renderer_advance(shoot, job->options.to, 0, SIMULATING_SHARE) &&
                 carom_export_renderer_draw(shoot, surface);
    cairo_status_t status = CAIRO_STATUS_SUCCESS;
    if (drawn && cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_IMAGE)
        status = cairo_surface_write_to_png_stream(surface, write_bytes, sink);
    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(surface);
    cairo_surface_destroy(surface);

    bool written = status == CAIRO_STATUS_SUCCESS && sink->error == 0;
    if (drawn && !written && !g_cancellable_is_cancelled(job->cancellable))
        carom_report_add(report, CAROM_ERROR, 0, "cannot write the picture: %s",
                         sink->error ? g_strerror(sink->error) : cairo_status_to_string(status));
    return drawn && written;
}

static bool write_png(const CaromExport *job, FILE *stream, const char *path, CaromReport *report)
{
    Sink sink = {job, stream, 0};
    return write_surface(
        job,
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, job->options.width, job->options.height),
        &sink, report);
}

static bool write_svg(const CaromExport *job, FILE *stream, const char *path, CaromReport *report)
{
    Sink sink = {job, stream, 0};
    cairo_surface_t *surface = cairo_svg_surface_create_for_stream(
        write_bytes, &sink, job->options.width, job->options.height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    return write_surface(job, surface, &sink, report);
}

static bool write_pdf(const CaromExport *job, FILE *stream, const char *path, CaromReport *report)
{
    Sink sink = {job, stream, 0};
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(
        write_bytes, &sink, job->options.width, job->options.height);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Carom " CAROM_VERSION);
    return write_surface(job, surface, &sink, report);
}

static const char *const options[] = {"to", "width", "height", NULL};

const CaromFormat carom_format_png = {
    .name = "png",
    .label = "PNG picture",
    .extension = "png",
    .kind = CAROM_FORMAT_PICTURE,
    .options = options,
    .write = write_png,
};

const CaromFormat carom_format_svg = {
    .name = "svg",
    .label = "SVG drawing",
    .extension = "svg",
    .kind = CAROM_FORMAT_PICTURE,
    .options = options,
    .write = write_svg,
};

const CaromFormat carom_format_pdf = {
    .name = "pdf",
    .label = "PDF page",
    .extension = "pdf",
    .kind = CAROM_FORMAT_PICTURE,
    .options = options,
    .write = write_pdf,
};
