/* Shows where the selection is, and turns typed values into transforms of it. */
#include "transform-folder.h"

#include "editor/placement.h"
#include "pane/field.h"
#include "pane/pane.h"
#include "pane/row.h"
#include "property-row.h"

#include <glib/gi18n.h>

/* A larger selection is not measured again at every frame or drag. */
#define MAX_FOLLOWED_OBJECTS 2000

enum { POSITION, WIDTH, HEIGHT, ANGLE, PIVOT, ROW_COUNT };
static const char *const keys[ROW_COUNT] = {"x", "width", "height", "angle", "pivot-x"};

struct _CaromTransformFolder {
    CaromPanel parent;
    CaromFolder *folder;
    CaromPropertyRow *rows[ROW_COUNT]; /* Made when first needed. */
    bool was_spare;                    /* The selection's own rows said it all, so it folded. */
    double turned;                     /* Several objects have the angle that was typed for them. */

    CaromBatch *batch; /* During an edit: the selection, and its values, as they were. */
    CaromPlacementValues before;
    bool is_applying;
};

G_DEFINE_FINAL_TYPE(CaromTransformFolder, carom_transform_folder, CAROM_TYPE_PANEL)

static bool measure(CaromTransformFolder *self, CaromPlacementValues *values)
{
    size_t count;
    carom_document_get_selection(carom_panel_get_document(self), &count);
    if (!carom_placement_measure(carom_panel_get_editor(self), values))
        return false;
    if (count > 1)
        values->angle = self->turned;
    return true;
}

static void apply_edit(CaromPanel *panel, const CaromProperty *property,
                       const CaromPaneValueEdit *edit, const char *label)
{
    CaromTransformFolder *self = CAROM_TRANSFORM_FOLDER(panel);
    CaromEditor *editor = carom_panel_get_editor(self);
    CaromPlacementValues after = self->before;
    carom_property_apply_edit(property, edit, &after);
    if (property->offset == offsetof(CaromPlacementValues, pivot))
        carom_editor_set_pivot(editor, &after.pivot);
    else if (carom_placement_apply(editor, self->batch, &self->before, &after, label))
        self->turned = after.angle;
}

static void on_edited(CaromTransformFolder *self, const CaromProperty *property,
                      const CaromPaneValueEdit *edit)
{
    if (!self->batch) {
        if (!measure(self, &self->before))
            return;
        self->batch = carom_editor_get_selected(carom_panel_get_editor(self));
    }
    self->is_applying = true;
    carom_panel_edit_property(self, property, edit);
    self->is_applying = false;
    if (edit->cancelled)
        self->turned = self->before.angle;
    if (edit->last)
        g_clear_pointer(&self->batch, carom_batch_free);
}

static GtkWidget *mirror_button_new(const char *text, const char *name, const char *action)
{
    GtkWidget *button = carom_pane_named_button_new(GTK_TYPE_BUTTON, text, name);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    return button;
}

static void make_rows(CaromTransformFolder *self)
{
    for (int i = 0; i < ROW_COUNT; i++) {
        self->rows[i] =
            carom_property_row_new(carom_property_find(&carom_placement_properties, keys[i]),
                                   _("selection"), carom_panel_get_editor(self));
        g_signal_connect_swapped(self->rows[i], "edited", G_CALLBACK(on_edited), self);
        carom_folder_append(self->folder, GTK_WIDGET(self->rows[i]));
    }
    GtkBox *buttons = g_object_new(GTK_TYPE_BOX, "spacing", 2, "homogeneous", TRUE, NULL);
    gtk_box_append(buttons, mirror_button_new(_("Left–right"), _("Mirror left to right"),
                                              "win.mirror-horizontally"));
    gtk_box_append(buttons, mirror_button_new(_("Up–down"), _("Mirror top to bottom"),
                                              "win.mirror-vertically"));
    carom_folder_append(
        self->folder,
        carom_row_new(
            _("mirror a copy"),
            _("Across the pivot, or else across the middle of the wall around the selection"),
            GTK_WIDGET(buttons)));
}

static void refresh(CaromPanel *panel, bool full)
{
    CaromTransformFolder *self = CAROM_TRANSFORM_FOLDER(panel);
    CaromEditor *editor = carom_panel_get_editor(self);
    size_t count;
    const CaromKey *selected = carom_document_get_selection(carom_panel_get_document(self), &count);
    if (count > MAX_FOLLOWED_OBJECTS &&
        (!full || carom_document_is_editing(carom_panel_get_document(self))))
        return;
    CaromPlacementValues values;
    bool has_shape = measure(self, &values);
    gtk_widget_set_visible(GTK_WIDGET(self->folder), has_shape);
    if (!has_shape)
        return;
    if (!self->rows[0])
        make_rows(self);
    bool has_pivot = carom_editor_get_pivot(editor, &values.pivot);
    CaromObject only;
    bool has_own_rows = count == 1 && carom_editor_get_object(editor, selected[0], &only) &&
                        carom_kind_find_property(carom_object_get_kind(&only), "x");
    bool is_spare = has_own_rows && !has_pivot;
    if (is_spare != self->was_spare)
        g_object_set(self->folder, "expanded", !is_spare, NULL);
    self->was_spare = is_spare;
    for (int i = 0; i < ROW_COUNT; i++) {
        gtk_widget_set_visible(GTK_WIDGET(self->rows[i]),
                               !has_own_rows || i == PIVOT || (i == ANGLE && has_pivot));
        carom_property_row_show(self->rows[i], &values);
    }
}

static void on_changed(CaromTransformFolder *self)
{
    if (!self->is_applying)
        self->turned = 0;
    carom_panel_queue_refresh(self);
}

/* Text typed for the old selection must not reach the new one. */
static void on_selection_changed(CaromTransformFolder *self)
{
    carom_field_revert_all(GTK_WIDGET(self));
    on_changed(self);
}

static void constructed(GObject *object)
{
    G_OBJECT_CLASS(carom_transform_folder_parent_class)->constructed(object);
    CaromDocument *document = carom_panel_get_document(object);
    CaromEditor *editor = carom_panel_get_editor(object);
    g_signal_connect_object(document, "selection-changed", G_CALLBACK(on_selection_changed), object,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_changed), object, G_CONNECT_SWAPPED);
    carom_panel_follow(object, document, "editing-ended");
    carom_panel_follow(object, editor, "pivot-changed");
    carom_panel_watch(object, carom_editor_get_playback(editor), "frame-changed");
}

static void finalize(GObject *object)
{
    carom_batch_free(CAROM_TRANSFORM_FOLDER(object)->batch);
    G_OBJECT_CLASS(carom_transform_folder_parent_class)->finalize(object);
}

static void carom_transform_folder_class_init(CaromTransformFolderClass *class)
{
    G_OBJECT_CLASS(class)->constructed = constructed;
    G_OBJECT_CLASS(class)->finalize = finalize;
    CAROM_PANEL_CLASS(class)->refresh = refresh;
    CAROM_PANEL_CLASS(class)->apply_edit = apply_edit;
}

static void carom_transform_folder_init(CaromTransformFolder *self)
{
    self->folder = CAROM_FOLDER(carom_folder_new(_("Transform"), true));
    gtk_widget_set_visible(GTK_WIDGET(self->folder), FALSE);
    gtk_widget_set_parent(GTK_WIDGET(self->folder), GTK_WIDGET(self));
}
