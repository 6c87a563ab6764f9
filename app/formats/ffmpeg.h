/* An ffmpeg process that turns raw frames into a video. */
#ifndef CAROM_FFMPEG_H
#define CAROM_FFMPEG_H

#include "scene/io/report.h"

#include <cairo.h>
#include <gio/gio.h>
#include <stdio.h>

#define CAROM_FFMPEG_H264_ENCODER "libx264"

typedef struct CaromFfmpeg CaromFfmpeg;

/* Why no video can be made here, or NULL. */
const char *carom_ffmpeg_get_unavailable_reason(void);

/* For frames of `image`'s size. `arguments` describe the output and end in NULL; no shell sees
 * them. NULL on failure, with the cause in the report. Cancelling ends the process before
 * g_cancellable_cancel returns; `cancellable` is borrowed, and may be NULL. */
CaromFfmpeg *carom_ffmpeg_start(cairo_surface_t *image, int frame_rate,
                                const char *const *arguments, GCancellable *cancellable,
                                CaromReport *report);

/* Sends the image as it is now. False if ffmpeg has stopped: carom_ffmpeg_finish then says why. */
bool carom_ffmpeg_send(CaromFfmpeg *ffmpeg);

/* Waits for the video to be complete, and copies it to the stream. */
bool carom_ffmpeg_finish(CaromFfmpeg *ffmpeg, FILE *stream, CaromReport *report);

/* Ends the process if it still runs. */
void carom_ffmpeg_free(CaromFfmpeg *ffmpeg);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromFfmpeg, carom_ffmpeg_free)

#endif
