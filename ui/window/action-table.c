/* What each of the window's own actions does, and its label and keys. */
#include "action-table.h"

#include "canvas.h"
#include "document/rooms.h"
#include "gallery.h"
#include "help.h"
#include "panels/sidebar.h"
#include "view3d/view3d.h"
#include "window-private.h"

#include <glib/gi18n.h>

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

static bool lacks_gravity(CaromWindow *self)
{
    return vec_equal(carom_scene_get_settings(carom_document_get_scene(self->document))->gravity,
                     vec(0, 0));
}

static void add_gravity(CaromWindow *self)
{
    CaromSettings settings = *carom_editor_get_settings(self->editor);
    settings.gravity = vec(0, -CAROM_EARTH_GRAVITY);
    carom_editor_set_settings(self->editor, &settings, _("Add Gravity"));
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

static void rename_selection(CaromWindow *self)
{
    if (!self->presenting)
        carom_sidebar_rename(CAROM_SIDEBAR(self->sidebar));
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
    carom_sidebar_show(CAROM_SIDEBAR(self->sidebar), CAROM_TAB_INSPECT);
}

static void show_objects(CaromWindow *self)
{
    carom_sidebar_show(CAROM_SIDEBAR(self->sidebar), CAROM_TAB_OBJECTS);
}

static void show_view(CaromWindow *self)
{
    carom_sidebar_show(CAROM_SIDEBAR(self->sidebar), CAROM_TAB_VIEW);
}

static void pin_value(CaromWindow *self)
{
    carom_sidebar_offer_pins(CAROM_SIDEBAR(self->sidebar));
}

static bool is_dock_open(CaromWindow *self)
{
    return carom_dock_is_open(self->dock);
}

static void toggle_dock(CaromWindow *self)
{
    carom_dock_set_open(self->dock, !is_dock_open(self));
}

static void show_graphs(CaromWindow *self)
{
    carom_dock_show(self->dock, CAROM_DOCK_GRAPHS, true);
}

static void show_events(CaromWindow *self)
{
    carom_dock_show(self->dock, CAROM_DOCK_EVENTS, true);
}

static void show_sweep(CaromWindow *self)
{
    carom_dock_show(self->dock, CAROM_DOCK_SWEEP, true);
}

static void add_graph(CaromWindow *self)
{
    carom_toolbox_finish(self->toolbox);
    carom_dock_show(self->dock, CAROM_DOCK_GRAPHS, false);
    carom_graph_set_add(carom_dock_get_graphs(self->dock));
}

static void keep_run(CaromWindow *self)
{
    carom_dock_show(self->dock, CAROM_DOCK_GRAPHS, false);
    carom_graph_set_keep_run(carom_dock_get_graphs(self->dock));
}

static CaromKeptRuns *get_kept_runs(CaromWindow *self)
{
    return carom_graph_set_get_kept_runs(carom_dock_get_graphs(self->dock));
}

static bool has_kept_runs(CaromWindow *self)
{
    return carom_kept_runs_get_count(get_kept_runs(self)) > 0;
}

static void forget_runs(CaromWindow *self)
{
    carom_kept_runs_forget(get_kept_runs(self));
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
    {"new", N_("New"), CAROM_ACTIONS_FILE, "<Control>n", .run = carom_window_new_room},
    {"new-table", N_("New Table"), CAROM_ACTIONS_FILE, "<Control>t", .run = carom_window_new_table},
    {"new-window", N_("New Window"), CAROM_ACTIONS_FILE, "<Control><Shift>n", .run = new_window},
    {"open", N_("Open…"), CAROM_ACTIONS_FILE, "<Control>o", .run = carom_window_choose_file},
    {"import", N_("Import…"), CAROM_ACTIONS_FILE, "<Control><Alt>i",
     .run = carom_window_choose_import},
    {"examples", N_("Examples"), CAROM_ACTIONS_FILE, "<Control><Shift>o", .run = show_examples},
    {"save", N_("Save"), CAROM_ACTIONS_FILE, "<Control>s", .run = carom_window_save},
    {"save-as", N_("Save As…"), CAROM_ACTIONS_FILE, "<Control><Shift>s",
     .run = carom_window_save_as},
    {"export-menu", N_("Export"), CAROM_ACTIONS_FILE, "<Control><Shift>e", .run = show_export_menu},
    {"export-again", N_("Repeat Last Export"), CAROM_ACTIONS_FILE, "<Control>e",
     .run = carom_window_export_again},
    {"save-3d-picture", N_("3D View as PNG…"), CAROM_ACTIONS_FILE, NULL,
     .run = carom_window_save_3d_picture, .is_enabled = carom_window_is_3d},
    {"close", N_("Close Window"), CAROM_ACTIONS_FILE, "<Control>w", .run = close_window},
    {"quit", N_("Quit"), CAROM_ACTIONS_FILE, "<Control>q", .run = quit},

    {"undo", N_("Undo"), CAROM_ACTIONS_EDIT, "<Control>z", .run = undo, .is_enabled = can_undo},
    {"redo", N_("Redo"), CAROM_ACTIONS_EDIT, "<Control><Shift>z|<Control>y", .run = redo,
     .is_enabled = can_redo},
    {"cut", N_("Cut"), CAROM_ACTIONS_EDIT, "<Control>x", .run = carom_window_cut,
     .is_enabled = has_selection},
    {"copy", N_("Copy"), CAROM_ACTIONS_EDIT, "<Control>c", .run = carom_window_copy,
     .is_enabled = has_selection},
    {"paste", N_("Paste"), CAROM_ACTIONS_EDIT, "<Control>v", .run = carom_window_paste},
    {"add-gravity", N_("Add Gravity"), CAROM_ACTIONS_EDIT, NULL, .run = add_gravity,
     .is_enabled = lacks_gravity},
    {"pin-value", N_("Pin a Value…"), CAROM_ACTIONS_EDIT, "<Control>p", .run = pin_value,
     .is_enabled = is_editing},
    {"add-image", N_("Add Image…"), CAROM_ACTIONS_EDIT, "<Control><Shift>p",
     .run = carom_window_add_image},
    {"replace-picture", N_("Replace Picture…"), CAROM_ACTIONS_EDIT, NULL,
     .run = carom_window_replace_picture, .is_enabled = has_selection},
    {"rename", N_("Rename"), CAROM_ACTIONS_ORGANISE, "F2", .run = rename_selection,
     .is_enabled = has_selection},

    {"play", N_("Play or Pause"), CAROM_ACTIONS_TIME, "space", .run = play},
    {"reset", N_("Reset"), CAROM_ACTIONS_TIME, "r", .run = reset},
    {"step-back", N_("Previous Frame"), CAROM_ACTIONS_TIME, "comma", .run = step_back},
    {"step-forward", N_("Next Frame"), CAROM_ACTIONS_TIME, "period", .run = step_forward},
    {"previous-impact", N_("Previous Impact"), CAROM_ACTIONS_TIME, "less", .run = previous_impact},
    {"next-impact", N_("Next Impact"), CAROM_ACTIONS_TIME, "greater", .run = next_impact},
    {"slower", N_("Slower"), CAROM_ACTIONS_TIME, "bracketleft", .run = slower},
    {"faster", N_("Faster"), CAROM_ACTIONS_TIME, "bracketright", .run = faster},
    {"keep-state", N_("Keep This State"), CAROM_ACTIONS_TIME, "<Control>k", .run = keep_state,
     .is_enabled = is_live},
    {"restore-run", N_("Bring Back Last Run"), CAROM_ACTIONS_TIME, "<Shift>r", .run = restore_run,
     .is_enabled = has_previous_run},
    {"keep-run", N_("Keep Run to Compare"), CAROM_ACTIONS_TIME, "<Control><Shift>k",
     .run = keep_run},
    {"forget-runs", N_("Forget Kept Runs"), CAROM_ACTIONS_TIME, NULL, .run = forget_runs,
     .is_enabled = has_kept_runs},

    {"fit", N_("Fit Scene"), CAROM_ACTIONS_VIEW, "<Control>0|<Control>KP_0", .run = fit},
    {"zoom-in", N_("Zoom In"), CAROM_ACTIONS_VIEW, "plus|equal|KP_Add|<Control>plus|<Control>equal",
     .run = zoom_in},
    {"zoom-out", N_("Zoom Out"), CAROM_ACTIONS_VIEW, "minus|KP_Subtract|<Control>minus",
     .run = zoom_out},
    {"trails", N_("Trails"), CAROM_ACTIONS_VIEW, "t", .option = "trails"},
    {"velocities", N_("Velocities"), CAROM_ACTIONS_VIEW, "v", .option = "velocities"},
    {"forces", N_("Forces"), CAROM_ACTIONS_VIEW, "<Shift>f", .option = "forces"},
    {"legend", N_("Legend"), CAROM_ACTIONS_VIEW, "l", .option = "legend"},
    {"debug", N_("Debug"), CAROM_ACTIONS_VIEW, "d", .option = "debug"},
    {"light-canvas", N_("Light Theme"), CAROM_ACTIONS_VIEW, "<Shift>l", .option = "theme"},
    {"view-2d", N_("2D View"), CAROM_ACTIONS_VIEW, "2", .run = carom_window_show_2d,
     .is_on = is_2d},
    {"view-3d", N_("3D View"), CAROM_ACTIONS_VIEW, "3", .run = carom_window_show_3d,
     .is_enabled = may_have_opengl, .is_on = carom_window_is_3d},
    {"dock", N_("Dock"), CAROM_ACTIONS_VIEW, "F9", .run = toggle_dock, .is_on = is_dock_open},
    {"add-graph", N_("Add Graph"), CAROM_ACTIONS_VIEW, "<Shift>F9", .run = add_graph},
    {"present", N_("Present"), CAROM_ACTIONS_VIEW, "F11", .run = carom_window_toggle_presenting,
     .is_on = is_presenting},

    {"focus-canvas", N_("Go to Canvas"), CAROM_ACTIONS_WINDOW, "F6",
     .run = carom_window_focus_view},
    {"show-inspect", N_("Go to Inspect Tab"), CAROM_ACTIONS_WINDOW, "<Control>1",
     .run = show_inspect, .is_enabled = is_editing},
    {"show-objects", N_("Go to Objects Tab"), CAROM_ACTIONS_WINDOW, "<Control>2",
     .run = show_objects, .is_enabled = is_editing},
    {"show-view", N_("Go to View Tab"), CAROM_ACTIONS_WINDOW, "<Control>3", .run = show_view,
     .is_enabled = is_editing},
    {"show-graphs", N_("Go to Graphs"), CAROM_ACTIONS_WINDOW, "<Control>4", .run = show_graphs},
    {"show-events", N_("Go to Events"), CAROM_ACTIONS_WINDOW, "<Control>5", .run = show_events},
    {"show-sweep", N_("Go to Sweep"), CAROM_ACTIONS_WINDOW, "<Control>6", .run = show_sweep},
    {"context-menu", N_("Context Menu"), CAROM_ACTIONS_WINDOW, "<Shift>F10|Menu",
     .run = open_context_menu, .is_enabled = is_2d},
    {"shortcuts", N_("Keyboard Shortcuts"), CAROM_ACTIONS_WINDOW, "F1|<Control>question",
     .run = show_shortcuts},
    {"about", N_("About Carom"), CAROM_ACTIONS_WINDOW, NULL, .run = show_about},
};

const size_t carom_action_count = G_N_ELEMENTS(carom_actions);
