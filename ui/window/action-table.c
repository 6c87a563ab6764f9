#include "action-table.h"

#include "canvas.h"
#include "gallery.h"
#include "help.h"
#include "panels/sidebar.h"
#include "view3d/view3d.h"
#include "window-private.h"

#define KEY_ZOOM_FACTOR 1.4

static void new_window(CaromWindow *self)
{
    CaromWindow *other = carom_window_new(gtk_window_get_application(GTK_WINDOW(self)));
    carom_window_new_room(other);
    gtk_window_present(GTK_WINDOW(other));
}

static void show_examples(CaromWindow *self)
{
    carom_gallery_show(GTK_WIDGET(self));
}

static void show_export_menu(CaromWindow *self)
{
    if (self->presenting)
        carom_window_toggle_presenting(self);
    gtk_menu_button_popup(self->export_button);
}

static void close_window(CaromWindow *self)
{
    gtk_window_close(GTK_WINDOW(self));
}

static void quit(CaromWindow *self)
{
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(self));
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(application));
    for (GList *link = windows; link; link = link->next)
        gtk_window_close(link->data);
}

static bool can_undo(CaromWindow *self)
{
    return carom_document_get_undo_label(self->document) != NULL;
}

static bool can_redo(CaromWindow *self)
{
    return carom_document_get_redo_label(self->document) != NULL;
}

static void undo(CaromWindow *self)
{
    if (!carom_toolbox_take_back(self->toolbox))
        carom_document_undo(self->document);
}

static void redo(CaromWindow *self)
{
    carom_toolbox_cancel(self->toolbox);
    carom_document_redo(self->document);
}

static bool has_selection(CaromWindow *self)
{
    size_t count;
    carom_document_get_selection(self->document, &count);
    return count > 0;
}

static void open_context_menu(CaromWindow *self)
{
    carom_canvas_open_menu(CAROM_CANVAS(self->canvas));
}

static void play(CaromWindow *self)
{
    carom_toolbox_finish(self->toolbox);
    carom_playback_set_playing(self->playback, !carom_playback_is_playing(self->playback));
}

static void reset(CaromWindow *self)
{
    carom_toolbox_finish(self->toolbox);
    carom_editor_reset(self->editor);
}

static void step(CaromWindow *self, void (*move)(CaromPlayback *, int), int direction)
{
    carom_toolbox_finish(self->toolbox);
    move(self->playback, direction);
}

static void step_back(CaromWindow *self)
{
    step(self, carom_playback_step_frame, -1);
}

static void step_forward(CaromWindow *self)
{
    step(self, carom_playback_step_frame, 1);
}

static void previous_impact(CaromWindow *self)
{
    step(self, carom_playback_step_impact, -1);
}

static void next_impact(CaromWindow *self)
{
    step(self, carom_playback_step_impact, 1);
}

static void slower(CaromWindow *self)
{
    carom_playback_step_speed(self->playback, -1);
}

static void faster(CaromWindow *self)
{
    carom_playback_step_speed(self->playback, 1);
}

static bool is_live(CaromWindow *self)
{
    return carom_editor_is_live(self->editor);
}

static void keep_state(CaromWindow *self)
{
    carom_toolbox_finish(self->toolbox);
    carom_editor_keep_state(self->editor);
}

static bool has_previous_run(CaromWindow *self)
{
    return carom_playback_has_previous(self->playback);
}

static void restore_run(CaromWindow *self)
{
    carom_toolbox_finish(self->toolbox);
    carom_playback_restore_previous(self->playback);
}

static void fit(CaromWindow *self)
{
    if (carom_window_is_3d(self))
        carom_view3d_reset_camera(self->view3d);
    else
        carom_editor_fit(self->editor);
}

static void zoom(CaromWindow *self, double factor)
{
    if (carom_window_is_3d(self))
        carom_view3d_zoom(self->view3d, factor);
    else
        carom_canvas_zoom(CAROM_CANVAS(self->canvas), factor);
}

static void zoom_in(CaromWindow *self)
{
    zoom(self, KEY_ZOOM_FACTOR);
}

static void zoom_out(CaromWindow *self)
{
    zoom(self, 1 / KEY_ZOOM_FACTOR);
}

static bool is_2d(CaromWindow *self)
{
    return !carom_window_is_3d(self);
}

static bool may_have_opengl(CaromWindow *self)
{
    return !self->lacks_opengl;
}

static bool is_presenting(CaromWindow *self)
{
    return self->presenting;
}

static bool is_editing(CaromWindow *self)
{
    return !self->presenting;
}

static void show_inspect(CaromWindow *self)
{
    carom_sidebar_show(self->sidebar, CAROM_TAB_INSPECT);
}

static void show_objects(CaromWindow *self)
{
    carom_sidebar_show(self->sidebar, CAROM_TAB_OBJECTS);
}

static void show_view(CaromWindow *self)
{
    carom_sidebar_show(self->sidebar, CAROM_TAB_VIEW);
}

static void show_shortcuts(CaromWindow *self)
{
    carom_help_show_shortcuts(GTK_WIDGET(self));
}

static void show_about(CaromWindow *self)
{
    carom_help_show_about(GTK_WINDOW(self));
}

const CaromAction carom_actions[] = {
    {"new", "New", "File", "<Control>n", .run = carom_window_new_room},
    {"new-table", "New Table", "File", "<Control>t", .run = carom_window_new_table},
    {"new-window", "New Window", "File", "<Control><Shift>n", .run = new_window},
    {"open", "Open…", "File", "<Control>o", .run = carom_window_choose_file},
    {"examples", "Examples", "File", "<Control><Shift>o", .run = show_examples},
    {"save", "Save", "File", "<Control>s", .run = carom_window_save},
    {"save-as", "Save As…", "File", "<Control><Shift>s", .run = carom_window_save_as},
    {"export-menu", "Export", "File", "<Control><Shift>e", .run = show_export_menu},
    {"export-again", "Repeat Last Export", "File", "<Control>e", .run = carom_window_export_again},
    {"save-3d-picture", "3D View as PNG…", "File", NULL, .run = carom_window_save_3d_picture,
     .is_enabled = carom_window_is_3d},
    {"close", "Close Window", "File", "<Control>w", .run = close_window},
    {"quit", "Quit", "File", "<Control>q", .run = quit},

    {"undo", "Undo", "Edit", "<Control>z", .run = undo, .is_enabled = can_undo},
    {"redo", "Redo", "Edit", "<Control><Shift>z|<Control>y", .run = redo, .is_enabled = can_redo},
    {"cut", "Cut", "Edit", "<Control>x", .run = carom_window_cut, .is_enabled = has_selection},
    {"copy", "Copy", "Edit", "<Control>c", .run = carom_window_copy, .is_enabled = has_selection},
    {"paste", "Paste", "Edit", "<Control>v", .run = carom_window_paste},

    {"play", "Play or Pause", "Time", "space", .run = play},
    {"reset", "Reset", "Time", "r", .run = reset},
    {"step-back", "Previous Frame", "Time", "comma", .run = step_back},
    {"step-forward", "Next Frame", "Time", "period", .run = step_forward},
    {"previous-impact", "Previous Impact", "Time", "less", .run = previous_impact},
    {"next-impact", "Next Impact", "Time", "greater", .run = next_impact},
    {"slower", "Slower", "Time", "bracketleft", .run = slower},
    {"faster", "Faster", "Time", "bracketright", .run = faster},
    {"keep-state", "Keep This State", "Time", "<Control>k", .run = keep_state,
     .is_enabled = is_live},
    {"restore-run", "Bring Back Last Run", "Time", "<Shift>r", .run = restore_run,
     .is_enabled = has_previous_run},

    {"fit", "Fit Scene", "View", "<Control>0|<Control>KP_0", .run = fit},
    {"zoom-in", "Zoom In", "View", "plus|equal|KP_Add|<Control>plus|<Control>equal",
     .run = zoom_in},
    {"zoom-out", "Zoom Out", "View", "minus|KP_Subtract|<Control>minus", .run = zoom_out},
    {"trails", "Trails", "View", "t", .option = "trails"},
    {"velocities", "Velocities", "View", "v", .option = "velocities"},
    {"legend", "Legend", "View", "l", .option = "legend"},
    {"debug", "Debug", "View", "d", .option = "debug"},
    {"light-canvas", "Light Canvas", "View", "<Shift>l", .option = "theme"},
    {"view-2d", "2D View", "View", "2", .run = carom_window_show_2d, .is_on = is_2d},
    {"view-3d", "3D View", "View", "3", .run = carom_window_show_3d, .is_enabled = may_have_opengl,
     .is_on = carom_window_is_3d},
    {"present", "Present", "View", "F11", .run = carom_window_toggle_presenting,
     .is_on = is_presenting},

    {"focus-canvas", "Go to Canvas", "Window", "F6", .run = carom_window_focus_view},
    {"show-inspect", "Go to Inspect Tab", "Window", "<Control>1", .run = show_inspect,
     .is_enabled = is_editing},
    {"show-objects", "Go to Objects Tab", "Window", "<Control>2", .run = show_objects,
     .is_enabled = is_editing},
    {"show-view", "Go to View Tab", "Window", "<Control>3", .run = show_view,
     .is_enabled = is_editing},
    {"context-menu", "Context Menu", "Window", "<Shift>F10|Menu", .run = open_context_menu,
     .is_enabled = is_2d},
    {"shortcuts", "Keyboard Shortcuts", "Window", "F1|<Control>question", .run = show_shortcuts},
    {"about", "About Carom", "Window", NULL, .run = show_about},
};

const size_t carom_action_count = G_N_ELEMENTS(carom_actions);
