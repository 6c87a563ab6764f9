/* The rows of the format table for the formats that hold a scene. */
#include "format.h"

#include "js.h"
#include "json.h"
#include "scene/io/xml.h"
#include "tmx.h"

#include <glib/gi18n.h>

static bool write_xml(const CaromExport *job, FILE *stream, CaromReport *report)
{
    return carom_xml_write(job->scene, stream);
}

static bool write_json(const CaromExport *job, FILE *stream, CaromReport *report)
{
    return carom_json_write(job->scene, stream);
}

static bool write_js(const CaromExport *job, FILE *stream, CaromReport *report)
{
    return carom_js_write(job->scene, job->options.fit_canvas, stream, report);
}

static bool write_tmx(const CaromExport *job, FILE *stream, CaromReport *report)
{
    return carom_tmx_write(job->scene, job->options.pixels_per_metre, stream, report);
}

const CaromFormat carom_format_xml = {
    .name = "xml",
    .label = N_("Scene XML"),
    .extension = "xml",
    .kind = CAROM_FORMAT_SCENE,
    .options = (const char *const[]){NULL},
    .read = carom_xml_read,
    .write = write_xml,
};

const CaromFormat carom_format_json = {
    .name = "json",
    .label = N_("JSON"),
    .extension = "json",
    .kind = CAROM_FORMAT_SCENE,
    .options = (const char *const[]){NULL},
    .read = carom_json_read,
    .write = write_json,
};

const CaromFormat carom_format_js = {
    .name = "js",
    .label = N_("JavaScript arrays"),
    .extension = "js",
    .kind = CAROM_FORMAT_SCENE,
    .options = (const char *const[]){"fit-canvas", NULL},
    .carries = &carom_js_coverage,
    .read = carom_js_read,
    .write = write_js,
};

const CaromFormat carom_format_tmx = {
    .name = "tmx",
    .label = N_("Tiled map"),
    .extension = "tmx",
    .kind = CAROM_FORMAT_SCENE,
    .options = (const char *const[]){"pixels-per-metre", NULL},
    .carries = &carom_tmx_coverage,
    .read = carom_tmx_read,
    .import = carom_tmx_import,
    .write = write_tmx,
};

const CaromFormat carom_format_tmj = {
    .name = "tmj",
    .label = N_("Tiled map in JSON"),
    .extension = "tmj",
    .kind = CAROM_FORMAT_SCENE,
    .read = carom_tmj_read,
    .import = carom_tmj_import,
};
