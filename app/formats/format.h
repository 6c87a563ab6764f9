/* Every file format, in one table. */
#ifndef CAROM_FORMAT_H
#define CAROM_FORMAT_H

#include "coverage.h"
#include "draw/image-file.h"
#include "draw/renderer.h"
#include "import.h"
#include "run/run.h"
#include "scene/io/report.h"

#include <gio/gio.h>
#include <stdio.h>

typedef enum {
    CAROM_FORMAT_SCENE,   /* The document. */
    CAROM_FORMAT_PICTURE, /* One moment of a run. */
    CAROM_FORMAT_VIDEO,   /* A time range of a run. */
    CAROM_FORMAT_DATA,    /* Numbers over a time range of a run. */
} CaromFormatKind;

typedef enum { CAROM_GODOT_4, CAROM_GODOT_3 } CaromGodotVersion;

typedef struct {
    double from, to; /* A picture shows `to`. */
    double every;    /* Seconds between rows of states or joints. */
    int width, height, frame_rate;
    double speed;            /* Seconds of the run in each second of video. */
    double pixels_per_metre; /* Or 0 for the format's own choice. */
    bool fit_canvas;         /* Scales JavaScript arrays to a 400 x 400 canvas. */
    CaromGodotVersion godot;
} CaromExportOptions;

extern const CaromPropertyTable carom_export_properties;

/* Everything is borrowed and immutable, so an export may run on any thread. */
typedef struct {
    const CaromScene *scene;
    const CaromRun *run;
    /* Of the output, set by carom_format_write_file. A scene format gets a scene whose images have
     * their paths from there; other formats get absolute ones. */
    const char *folder;
    CaromExportOptions options;
    CaromViewOptions view;
    CaromBounds region;       /* What a picture shows; empty to fit the scene. */
    const CaromKey *selected; /* Whose future a picture predicts. */
    size_t selected_count;
    bool names_units; /* In a table's headings. The command line's are released without them. */
    GCancellable *cancellable;                     /* Or NULL. */
    void (*progress)(double fraction, void *data); /* Or NULL; called on the exporting thread. */
    void *progress_data;
} CaromExport;

typedef struct {
    const char *name;      /* "png", "states", "events" */
    const char *label;     /* Translate it with _(). */
    const char *extension; /* Without the dot. */
    CaromFormatKind kind;
    const char *const *options;   /* The keys in carom_export_properties that it uses; NULL ends. */
    const CaromCoverage *carries; /* For a scene format that cannot hold every scene; else NULL. */
    CaromScene *(*read)(const char *bytes, size_t size, CaromReport *report); /* Or NULL. */
    /* For another program's format: `read` with a folder and a scale. Otherwise NULL. */
    CaromScene *(*import)(const char *bytes, size_t size, const CaromImport *import,
                          CaromReport *report);
    /* NULL for a format that is only read. The stream may be a pipe, so it cannot seek. It fails
     * once the export is cancelled. */
    bool (*write)(const CaromExport *job, FILE *stream, CaromReport *report);
    const char *(*get_unavailable_reason)(
        void); /* Why it cannot write here, or NULL. May be NULL. */
} CaromFormat;

/* In menu order, ending in NULL. */
extern const CaromFormat *const carom_formats[];

const CaromFormat *carom_format_find(const char *name);
const CaromFormat *carom_format_find_for_path(const char *path);

/* Without dots: the format's own, then others that mean the same. The caller frees them. */
GStrv carom_format_get_extensions(const CaromFormat *format);

/* With default options. */
CaromExport carom_export_default(const CaromScene *scene, const CaromRun *run);

/* For writers: `fraction` is from 0 to 1. False once the export is cancelled; the writer then
 * returns false, and need not report anything. */
bool carom_export_report_progress(const CaromExport *job, double fraction);

/* For writers: the picture of an image of `job->scene`, borrowed as from carom_image_file_get. NULL
 * if it cannot be read, with a warning unless `report` is NULL. */
CaromImageFile *carom_export_get_image(const CaromExport *job, const CaromObject *image,
                                       CaromReport *report);

/* Whether the format reads this key of carom_export_properties. */
bool carom_format_uses_option(const CaromFormat *format, const char *key);

/* By extension; an unknown one is read as XML. On failure the report holds the cause. */
CaromScene *carom_format_read_file(const char *path, CaromReport *report);
/* With the scale of a drawing, or 0 for its own or the default. */
CaromScene *carom_format_read_scaled_file(const char *path, double pixels_per_metre,
                                          CaromReport *report);
/* Other files are read only if `file_name` is an absolute path. */
CaromScene *carom_format_read_bytes(const char *file_name, GBytes *contents, CaromReport *report);

/* Atomic: a failure or a cancellation leaves no partial file, and the old one whole. Warns of
 * what the format leaves out. */
bool carom_format_write_file(const CaromFormat *format, const CaromExport *job, const char *path,
                             CaromReport *report);

#endif
