/* The parts of the sidebar. Each follows the editor by itself, and borrows it and the toolbox from
 * the sidebar. */
#ifndef CAROM_PANELS_H
#define CAROM_PANELS_H

#include "tools/toolbox.h"

#include <gtk/gtk.h>

GtkWidget *carom_tool_folders_new(CaromEditor *editor, CaromToolbox *toolbox);
GtkWidget *carom_world_folder_new(CaromEditor *editor);
GtkWidget *carom_selection_folder_new(CaromEditor *editor, CaromToolbox *toolbox);
GtkWidget *carom_scene_folder_new(CaromEditor *editor);
GtkWidget *carom_objects_page_new(CaromEditor *editor);
GtkWidget *carom_view_folders_new(CaromEditor *editor, CaromToolbox *toolbox);

GtkWidget *carom_vertex_rows_new(CaromEditor *editor, CaromToolbox *toolbox);
/* Hidden unless `object` is an outline; it may be NULL. */
void carom_vertex_rows_show(GtkWidget *rows, const CaromObject *object);

/* Makes `widget` own a panel's state, which g_free frees, and returns the state. */
static inline void *carom_panel_attach(GtkWidget *widget, size_t size)
{
    void *state = g_malloc0(size);
    g_object_set_data_full(G_OBJECT(widget), "carom-panel", state, g_free);
    return state;
}

static inline void *carom_panel_get(GtkWidget *widget)
{
    return g_object_get_data(G_OBJECT(widget), "carom-panel");
}

#endif
