/* Shows a summary of the selection as rows, and turns their edits into changed objects. */
#include "object-rows.h"

#include "property-row.h"
#include "scene/value.h"
#include "vertex-rows.h"

#include <glib/gi18n.h>

struct _CaromObjectRows {
    CaromPanel parent;
    /* By index in the summary. Each is made when first needed, and then only hidden. */
    GtkWidget *rows[CAROM_MAX_OBJECT_ROWS];
    bool selection_changed;
};

G_DEFINE_FINAL_TYPE(CaromObjectRows, carom_object_rows, CAROM_TYPE_PANEL)

static bool is_id(const CaromProperty *property)
{
    return property->offset == offsetof(CaromObject, id);
}

static void update(CaromObjectRows *self, GArray *drafts, const char *label)
{
    if (drafts->len > 0)
        carom_editor_update(carom_panel_get_editor(self), (CaromObject *)drafts->data, drafts->len,
                            label);
}

static void move_by_edit(const CaromPaneValueEdit *edit, CaromObject *draft)
{
    if (edit->axes[0])
        draft->motion.position.x += edit->numbers[0] - edit->previous[0];
    if (edit->axes[1])
        draft->motion.position.y += edit->numbers[1] - edit->previous[1];
}

static void apply_edit(CaromPanel *panel, const CaromProperty *property,
                       const CaromPaneValueEdit *edit, const char *label)
{
    g_autoptr(GArray) drafts = carom_panel_get_selected(panel, property);
    /* Dragging the position of several objects moves them as a group, not onto one point. */
    bool as_group = edit->dragged && drafts->len > 1 &&
                    property->offset == offsetof(CaromObject, motion.position);
    for (guint i = 0; i < drafts->len; i++) {
        if (as_group)
            move_by_edit(edit, &g_array_index(drafts, CaromObject, i));
        else
            carom_property_apply_edit(property, edit, &g_array_index(drafts, CaromObject, i));
    }
    update(CAROM_OBJECT_ROWS(panel), drafts, label);
}

/* Returns an error to be freed with g_free, or NULL. */
static char *set_text(const CaromScene *scene, const CaromProperty *property, CaromObject *draft,
                      const char *text)
{
    const CaromObject *named = carom_scene_find_id(scene, text);
    if (is_id(property) && !*text)
        return g_strdup(_("An object needs an id"));
    if (is_id(property) && named && named->key != draft->key)
        return g_strdup(_("Another object has this id"));
    if (property->type == CAROM_PROPERTY_REFERENCE && !named && (*text || property->required))
        return g_strdup(_("Type the id of an object in the scene"));
    char reason[CAROM_REASON_SIZE];
    bool valid = carom_value_parse(property, draft, text, scene, NULL, reason) &&
                 carom_object_check(draft, reason);
    return valid ? NULL : g_strdup(reason);
}

static char *on_text_entered(CaromObjectRows *self, const CaromProperty *property, const char *text)
{
    CaromDocument *document = carom_panel_get_document(self);
    g_autoptr(GArray) drafts = carom_panel_get_selected(self, property);
    if (is_id(property) && drafts->len != 1)
        return NULL;
    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    for (guint i = 0; i < drafts->len; i++) {
        char *error = set_text(carom_document_get_scene(document), property,
                               &g_array_index(drafts, CaromObject, i), trimmed);
        if (error)
            return error;
    }
    g_autofree char *label = is_id(property) ? g_strdup(_("Rename"))
                                             : g_strdup_printf(_("Change %s"), _(property->label));
    carom_document_begin(document, label);
    update(self, drafts, label);
    carom_document_commit(document);
    carom_panel_queue_refresh(self);
    return NULL;
}

static GtkWidget *row_new(CaromObjectRows *self, const CaromProperty *property)
{
    if (property->type == CAROM_PROPERTY_POINTS)
        return carom_panel_new_for(self, CAROM_TYPE_VERTEX_ROWS);
    CaromPropertyRow *row =
        carom_property_row_new(property, _("object"), carom_panel_get_editor(self));
    g_signal_connect_swapped(row, "edited", G_CALLBACK(carom_panel_edit_property), self);
    g_signal_connect_swapped(row, "text-entered", G_CALLBACK(on_text_entered), self);
    return GTK_WIDGET(row);
}

static const char *get_text(CaromObjectRows *self, const CaromSummaryEntry *entry)
{
    if (entry->state == CAROM_PANE_VALUE_MIXED)
        return NULL;
    if (entry->property->type == CAROM_PROPERTY_TEXT)
        return entry->text;
    const CaromScene *scene = carom_document_get_scene(carom_panel_get_document(self));
    const CaromObject *target = carom_scene_find(scene, (CaromKey)entry->stored);
    return target ? target->id : "";
}

static const char *get_motion_note(CaromObjectRows *self)
{
    return carom_editor_is_live(carom_panel_get_editor(self))
               ? _("Current motion; edits last until Reset")
               : _("Motion at the start");
}

static void show_row(CaromObjectRows *self, const CaromSummary *summary, size_t index)
{
    const CaromSummaryEntry *entry = &summary->entries[index];
    if (entry->property->type == CAROM_PROPERTY_POINTS) {
        carom_vertex_rows_show(CAROM_VERTEX_ROWS(self->rows[index]), &summary->first);
        return;
    }
    CaromPropertyRow *row = CAROM_PROPERTY_ROW(self->rows[index]);
    if (!carom_property_is_scalar(entry->property)) {
        carom_property_row_show_text(row, get_text(self, entry));
        return;
    }
    if (self->selection_changed)
        carom_property_row_reset_range(row);
    for (int axis = 0; axis < carom_property_count_axes(entry->property); axis++)
        carom_property_row_show_number(row, axis, entry[axis].number, entry[axis].state);
    if (entry->property->offset == offsetof(CaromObject, motion.velocity))
        carom_property_row_set_note(row, summary->has_bodies ? get_motion_note(self) : NULL);
}

void carom_object_rows_show(CaromObjectRows *self, const CaromSummary *summary)
{
    GtkWidget *previous = NULL;
    for (size_t i = 0; i < summary->entry_count;
         i += carom_property_count_axes(summary->entries[i].property)) {
        const CaromProperty *property = summary->entries[i].property;
        bool single_only = is_id(property) || property->type == CAROM_PROPERTY_POINTS;
        bool shown = summary->entries[i].applies && (summary->count == 1 || !single_only);
        if (shown && !self->rows[i]) {
            self->rows[i] = row_new(self, property);
            gtk_widget_insert_after(self->rows[i], GTK_WIDGET(self), previous);
        }
        if (!self->rows[i])
            continue;
        previous = self->rows[i];
        if (!summary->motion_only)
            gtk_widget_set_visible(self->rows[i], shown);
        if (shown)
            show_row(self, summary, i);
    }
    self->selection_changed = false;
}

static void on_selection_changed(CaromObjectRows *self)
{
    self->selection_changed = true;
}

static void constructed(GObject *object)
{
    G_OBJECT_CLASS(carom_object_rows_parent_class)->constructed(object);
    CaromDocument *document = carom_panel_get_document(object);
    g_signal_connect_object(document, "selection-changed", G_CALLBACK(on_selection_changed), object,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "replaced", G_CALLBACK(on_selection_changed), object,
                            G_CONNECT_SWAPPED);
}

static void carom_object_rows_class_init(CaromObjectRowsClass *class)
{
    G_OBJECT_CLASS(class)->constructed = constructed;
    CAROM_PANEL_CLASS(class)->apply_edit = apply_edit;
}

static void carom_object_rows_init(CaromObjectRows *self)
{
    carom_panel_set_spacing(self, CAROM_ROW_SPACING);
}
