/* Writes a picture as SVG in which each wall and body is an element of its own. */
#ifndef CAROM_SVG_WRITE_H
#define CAROM_SVG_WRITE_H

#include "export-renderer.h"

/* Draws the renderer's present moment. False if the stream failed, or if the report says why. */
bool carom_svg_write_picture(CaromExportRenderer *renderer, const CaromExport *job, FILE *stream,
                             CaromReport *report);

#endif
