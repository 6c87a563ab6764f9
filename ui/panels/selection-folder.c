/* Summarises the selection whenever it, the document or the moment on screen changes. */
#include "selection-folder.h"

#include "custom-rows.h"
#include "drive-rows.h"
#include "joint-readings.h"
#include "kind-rows.h"
#include "object-rows.h"
#include "pane/field.h"
#include "pane/pane.h"
#include "panels-resources.h"

#include <glib/gi18n.h>

/* As a share of the scene's scale. */
#define ROUNDING 1e-10

static const struct {
    CaromPropertySection section;
    const char *title;
} folded[] = {
    {CAROM_SECTION_RULES, N_("Rules and layers")},
    {CAROM_SECTION_MORE, N_("More")},
};

struct _CaromSelectionFolder {
    CaromPanel parent;
    CaromFolder *folder, *custom_folder;
    CaromNote *empty_note;
    GtkWidget *content;
    CaromKindRows *kind_rows;
    CaromObjectRows *object_rows;
    CaromDriveRows *drive_rows;
    CaromJointReadings *readings;
    CaromCustomRows *custom_rows;
    struct {
        CaromFolder *folder;
        CaromObjectRows *rows;
    } folded[G_N_ELEMENTS(folded)];

    /* At the last full refresh. */
    const CaromScene *scene; /* Only compared. */
    size_t count;
    bool has_bodies, has_joints;
};

G_DEFINE_FINAL_TYPE(CaromSelectionFolder, carom_selection_folder, CAROM_TYPE_PANEL)

static void on_custom_changed(CaromSelectionFolder *self, const CaromCustomChange *change,
                              const char *label)
{
    g_autoptr(GArray) drafts = carom_panel_get_selected(self, NULL);
    if (drafts->len == 0)
        return;
    g_autoptr(GPtrArray) arrays = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < drafts->len; i++) {
        CaromObject *draft = &g_array_index(drafts, CaromObject, i);
        CaromCustom *customs =
            carom_custom_change_apply(change, draft->customs, &draft->custom_count);
        draft->customs = customs;
        g_ptr_array_add(arrays, customs);
    }
    carom_document_begin(carom_panel_get_document(self), label);
    carom_panel_update(self, drafts, label);
    carom_document_commit(carom_panel_get_document(self));
    carom_panel_queue_refresh(self);
}

/* A body that a joint holds still keeps a speed of rounding errors, whose digits would flicker. */
static void hide_rounding(CaromEditor *editor, CaromMotion *motion)
{
    double slowest = ROUNDING * carom_editor_get_scale(editor, CAROM_SCALE_SPEED);
    if (fabs(motion->velocity.x) < slowest)
        motion->velocity.x = 0;
    if (fabs(motion->velocity.y) < slowest)
        motion->velocity.y = 0;
    if (fabs(motion->spin) * carom_editor_get_scale(editor, CAROM_SCALE_LENGTH) < slowest)
        motion->spin = 0;
}

/* Without `customs` to fill, the summary is of motion alone. */
static CaromSummary *summarise(CaromSelectionFolder *self, CaromCustomList *customs)
{
    CaromEditor *editor = carom_panel_get_editor(self);
    CaromSummary *summary = carom_summary_new(customs == NULL);
    const CaromFrame *frame = carom_editor_get_frame(editor);
    bool live = carom_editor_is_live(editor);
    size_t count;
    const CaromKey *keys = carom_document_get_selection(carom_panel_get_document(self), &count);
    for (size_t i = 0; i < count; i++) {
        CaromObject object;
        if (!carom_editor_get_object(editor, keys[i], &object))
            continue;
        if (live && carom_object_is_body(&object))
            hide_rounding(editor, &object.motion);
        if (carom_document_is_selected(carom_panel_get_document(self), object.group)) {
            carom_summary_add_member(summary, &object, frame);
            continue;
        }
        carom_summary_add(summary, &object, frame);
        if (customs)
            carom_custom_list_add(customs, object.customs, object.custom_count);
    }
    return summary;
}

static const char *get_motion_remark(CaromSelectionFolder *self)
{
    return self->has_bodies && carom_editor_is_live(carom_panel_get_editor(self))
               ? _("Motion edits last until Reset")
               : NULL;
}

static void show_empty(CaromSelectionFolder *self)
{
    size_t count;
    carom_document_get_selection(carom_panel_get_document(self), &count);
    carom_folder_set_title(self->folder, _("Selection"));
    carom_note_set_text(self->empty_note, count ? _("What is selected is not there at this moment")
                                                : _("Select an object to edit it here"));
}

static void show_folded(CaromSelectionFolder *self, const CaromSummary *summary)
{
    for (size_t i = 0; i < G_N_ELEMENTS(folded); i++) {
        carom_object_rows_show(self->folded[i].rows, summary);
        carom_folder_set_count(self->folded[i].folder,
                               carom_summary_count_set(summary, folded[i].section));
    }
}

static void show_all(CaromSelectionFolder *self)
{
    CaromCustomList customs = {0};
    g_autofree CaromSummary *summary = summarise(self, &customs);
    self->count = summary->count;
    self->has_bodies = summary->has_bodies;
    self->has_joints = summary->joint_types[0].applies || summary->joint_types[1].applies;
    gtk_widget_set_visible(self->content, summary->count > 0);
    show_folded(self, summary);
    carom_folder_set_count(self->custom_folder, customs.count);
    carom_folder_set_remark(self->folder, get_motion_remark(self));
    if (summary->count == 0) {
        show_empty(self);
        return;
    }
    g_autofree char *title = carom_summary_make_title(summary);
    carom_folder_set_title(self->folder, title);
    carom_note_set_text(self->empty_note, NULL);
    carom_kind_rows_show(self->kind_rows, summary);
    carom_object_rows_show(self->object_rows, summary);
    carom_drive_rows_show(self->drive_rows, summary);
    carom_joint_readings_show(self->readings,
                              summary->count == 1 ? summary->first.key : CAROM_NO_KEY);
    carom_custom_rows_show(self->custom_rows, &customs);
}

/* False if more than motion may differ: a body appeared or was removed, or a joint is selected. */
static bool show_motion(CaromSelectionFolder *self)
{
    if (self->has_joints)
        return false;
    if (self->count > 0 && !self->has_bodies)
        return true;
    g_autofree CaromSummary *summary = summarise(self, NULL);
    if (summary->count != self->count)
        return false;
    carom_object_rows_show(self->object_rows, summary);
    carom_folder_set_remark(self->folder, get_motion_remark(self));
    return true;
}

static void refresh(CaromPanel *panel, bool full)
{
    CaromSelectionFolder *self = CAROM_SELECTION_FOLDER(panel);
    const CaromScene *scene = carom_editor_get_frame(carom_panel_get_editor(self))->scene;
    if (full || scene != self->scene || !show_motion(self))
        show_all(self);
    self->scene = scene;
}

/* Text typed for the old selection must not reach the new one. */
static void on_selection_changed(CaromSelectionFolder *self)
{
    carom_field_revert_all(GTK_WIDGET(self));
    carom_panel_queue_refresh(self);
}

static gpointer add_rows(CaromSelectionFolder *self, gpointer rows)
{
    gtk_box_append(GTK_BOX(self->content), rows);
    return rows;
}

static void add_folded(CaromSelectionFolder *self, size_t index)
{
    GtkWidget *folder = carom_folder_new(_(folded[index].title), false);
    CaromObjectRows *rows = carom_object_rows_new_for(self, folded[index].section);
    carom_folder_append(CAROM_FOLDER(folder), GTK_WIDGET(rows));
    gtk_widget_set_visible(GTK_WIDGET(rows), FALSE);
    g_object_bind_property(rows, "visible", folder, "visible", G_BINDING_SYNC_CREATE);
    gtk_widget_insert_before(folder, GTK_WIDGET(self), GTK_WIDGET(self->custom_folder));
    self->folded[index].folder = CAROM_FOLDER(folder);
    self->folded[index].rows = rows;
}

static void constructed(GObject *object)
{
    G_OBJECT_CLASS(carom_selection_folder_parent_class)->constructed(object);
    CaromSelectionFolder *self = CAROM_SELECTION_FOLDER(object);
    self->kind_rows = add_rows(self, carom_panel_new_for(self, CAROM_TYPE_KIND_ROWS));
    self->object_rows = add_rows(self, carom_object_rows_new_for(self, CAROM_SECTION_NONE));
    self->drive_rows = add_rows(self, carom_panel_new_for(self, CAROM_TYPE_DRIVE_ROWS));
    self->readings = add_rows(self, carom_panel_new_for(self, CAROM_TYPE_JOINT_READINGS));
    for (size_t i = 0; i < G_N_ELEMENTS(folded); i++)
        add_folded(self, i);

    CaromDocument *document = carom_panel_get_document(self);
    CaromPlayback *playback = carom_editor_get_playback(carom_panel_get_editor(self));
    g_signal_connect_object(document, "selection-changed", G_CALLBACK(on_selection_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "replaced", G_CALLBACK(on_selection_changed), self,
                            G_CONNECT_SWAPPED);
    carom_panel_follow(self, document, "changed");
    carom_panel_follow(self, carom_panel_get_toolbox(self), "vertex-changed");
    carom_panel_watch(self, playback, "frame-changed");
    carom_panel_watch(self, playback, "state-changed");
}

static void carom_selection_folder_class_init(CaromSelectionFolderClass *class)
{
    G_OBJECT_CLASS(class)->constructed = constructed;
    CAROM_PANEL_CLASS(class)->refresh = refresh;

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(CAROM_TYPE_CUSTOM_ROWS);
    carom_pane_set_template(class, carom_panels_get_resource(), "selection-folder.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromSelectionFolder, folder);
    gtk_widget_class_bind_template_child(widget_class, CaromSelectionFolder, empty_note);
    gtk_widget_class_bind_template_child(widget_class, CaromSelectionFolder, custom_folder);
    gtk_widget_class_bind_template_child(widget_class, CaromSelectionFolder, content);
    gtk_widget_class_bind_template_child(widget_class, CaromSelectionFolder, custom_rows);
    gtk_widget_class_bind_template_callback(widget_class, on_custom_changed);
}

static void carom_selection_folder_init(CaromSelectionFolder *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
