/* The run as a lit table in three dimensions. Nothing starts OpenGL before carom_view3d_check. */
#ifndef CAROM_VIEW3D_H
#define CAROM_VIEW3D_H

#include "tools/toolbox.h"

#include <gtk/gtk.h>

/* Whether OpenGL 3.3 or ES 3.0 can be had; `error` says why not. */
bool carom_view3d_check(GdkDisplay *display, GError **error);

extern const CaromPropertyTable carom_view3d_properties;

/* The struct for that table, with its defaults, to be freed with g_free. */
void *carom_view3d_options_new(void);

/* Handles its own pointer input. `options` is borrowed; call `refresh` after changing it. */
GtkWidget *carom_view3d_new(CaromEditor *editor, CaromToolbox *toolbox, const void *options);
void carom_view3d_refresh(GtkWidget *view);
void carom_view3d_reset_camera(GtkWidget *view);
void carom_view3d_zoom(GtkWidget *view, double factor);

/* Large text, and no hint. */
void carom_view3d_set_presenting(GtkWidget *view, bool presenting);

/* What the view shows, with fine edges. A failure leaves an old file whole. */
bool carom_view3d_save_png(GtkWidget *view, const char *path, GError **error);

#endif
