/* Shows a summary of the selection as rows, and turns their edits into changed objects. */
#include "object-rows.h"

#include "draw/image-file.h"
#include "property-row.h"
#include "scene/value.h"
#include "velocity-rows.h"
#include "vertex-rows.h"

#include <glib/gi18n.h>

struct _CaromObjectRows {
    CaromPanel parent;
    /* By index in the summary. Each is made when first needed, and then only hidden. */
    GtkWidget *rows[CAROM_MAX_OBJECT_ROWS];
    GtkWidget *velocity_rows; /* They follow the row of the velocity's x and y. */
    CaromPropertySection section;
    bool selection_changed, text_wanted;
};

G_DEFINE_FINAL_TYPE(CaromObjectRows, carom_object_rows, CAROM_TYPE_PANEL)

static bool is_id(const CaromProperty *property)
{
    return property->offset == offsetof(CaromObject, id);
}

static const CaromFrame *get_frame(gpointer self)
{
    return carom_editor_get_frame(carom_panel_get_editor(self));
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
    bool as_group = edit->dragged && drafts->len > 1 && carom_value_is_motion(property) &&
                    property->offset == offsetof(CaromObject, motion.position);
    for (guint i = 0; i < drafts->len; i++) {
        CaromObject *draft = &g_array_index(drafts, CaromObject, i), before = *draft;
        if (as_group)
            move_by_edit(edit, draft);
        else
            carom_property_apply_edit(property, edit, draft);
        if (carom_object_is_joint(draft))
            carom_joint_complete_edit(draft, &before, get_frame(panel));
    }
    carom_panel_update(panel, drafts, label);
}

/* A joint without a second body is tied to the world. */
static bool may_name_world(const CaromProperty *property, const CaromObject *object)
{
    return property->type == CAROM_PROPERTY_REFERENCE && !property->required &&
           !property->appearance_only && carom_object_is_joint(object);
}

/* Returns an error to be freed with g_free, or NULL. */
static char *set_text(CaromObjectRows *self, const CaromProperty *property, CaromObject *draft,
                      const char *text)
{
    const CaromScene *scene = carom_document_get_scene(carom_panel_get_document(self));
    const CaromObject *named = carom_scene_find_id(scene, text);
    if (!named && property->type == CAROM_PROPERTY_REFERENCE &&
        (g_str_equal(text, _("none")) ||
         (may_name_world(property, draft) && g_str_equal(text, _("world")))))
        text = "";
    if (is_id(property) && !*text)
        return g_strdup(_("An object needs an id"));
    if (is_id(property) && named && named->key != draft->key)
        return g_strdup(_("Another object has this id"));
    if (property->type == CAROM_PROPERTY_REFERENCE && !named && (*text || property->required))
        return g_strdup(_("Type the id of an object in the scene"));
    if (property->type == CAROM_PROPERTY_REFERENCE && named && !property->appearance_only &&
        carom_object_is_joint(draft)) {
        if (!carom_object_is_body(named))
            return g_strdup(_("A joint holds only bodies that move"));
        if (named->key != carom_value_get_reference(property, draft) &&
            (named->key == draft->links[0] || named->key == draft->links[1]))
            return g_strdup(_("A body cannot be joined to itself"));
    }
    char reason[CAROM_REASON_SIZE];
    CaromObject before = *draft;
    if (!carom_value_parse(property, draft, text, scene, NULL, reason))
        return g_strdup(reason);
    if (carom_object_is_joint(draft))
        carom_joint_complete_edit(draft, &before, get_frame(self));
    return carom_object_check(draft, reason) ? NULL : g_strdup(reason);
}

static char *on_text_entered(CaromObjectRows *self, const CaromProperty *property, const char *text)
{
    CaromDocument *document = carom_panel_get_document(self);
    g_autoptr(GArray) drafts = carom_panel_get_selected(self, property);
    if (is_id(property) && drafts->len != 1)
        return NULL;
    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    if (carom_value_is_file(property) && *trimmed && drafts->len > 0) {
        /* The row shows only the file's name, so a typed one counts from the same folder. */
        g_autofree char *folder = g_path_get_dirname(((CaromObject *)drafts->data)->file);
        g_autofree char *typed = trimmed;
        trimmed = g_canonicalize_filename(typed, g_path_is_absolute(folder) ? folder : NULL);
    }
    for (guint i = 0; i < drafts->len; i++) {
        char *error = set_text(self, property, &g_array_index(drafts, CaromObject, i), trimmed);
        if (error)
            return error;
    }
    g_autofree char *label = is_id(property) ? g_strdup(_("Rename"))
                                             : g_strdup_printf(_("Change %s"), _(property->label));
    carom_document_begin(document, label);
    carom_panel_update(self, drafts, label);
    carom_document_commit(document);
    carom_panel_queue_refresh(self);
    return NULL;
}

static GtkWidget *row_new(CaromObjectRows *self, const CaromProperty *property)
{
    if (property->type == CAROM_PROPERTY_POINTS)
        return carom_panel_new_for(self, CAROM_TYPE_VERTEX_ROWS);
    CaromPropertyRow *row =
        g_object_new(CAROM_TYPE_PROPERTY_ROW, "property", property, "prefix", _("object"), "editor",
                     carom_panel_get_editor(self), "toolbox", carom_panel_get_toolbox(self), NULL);
    g_signal_connect_swapped(row, "edited", G_CALLBACK(carom_panel_edit_property), self);
    g_signal_connect_swapped(row, "text-entered", G_CALLBACK(on_text_entered), self);
    return GTK_WIDGET(row);
}

static void show_file(CaromPropertyRow *row, const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    g_autoptr(GError) error = NULL;
    g_autofree char *note = carom_image_file_get(path, &error)
                                ? NULL
                                : g_strdup_printf(_("Cannot show %s: %s"), path, error->message);
    carom_property_row_show_text(row, name, false);
    carom_property_row_set_note(row, note);
}

static void show_text(CaromObjectRows *self, CaromPropertyRow *row, const CaromSummaryEntry *entry,
                      const CaromObject *first)
{
    const CaromScene *scene = carom_document_get_scene(carom_panel_get_document(self));
    const CaromObject *target = carom_scene_find(scene, (CaromKey)entry->stored);
    if (entry->state == CAROM_PANE_VALUE_MIXED)
        carom_property_row_show_text(row, _("mixed"), true);
    else if (carom_value_is_file(entry->property))
        show_file(row, entry->text);
    else if (entry->property->type == CAROM_PROPERTY_TEXT)
        carom_property_row_show_text(row, entry->text, false);
    else if (target)
        carom_property_row_show_text(row, target->id, false);
    else
        carom_property_row_show_text(
            row, may_name_world(entry->property, first) ? _("world") : _("none"), true);
}

/* Forces and stiffnesses depend on a joint's load, which the scene's scale does not tell. */
static double get_typical(const CaromSummaryEntry *entry, const CaromObject *first)
{
    return carom_object_is_joint(first) && entry->property->scale == CAROM_SCALE_MASS
               ? entry->number
               : 0;
}

static void show_row(CaromObjectRows *self, const CaromSummary *summary, size_t index, bool is_new)
{
    const CaromSummaryEntry *entry = &summary->entries[index];
    if (entry->property->type == CAROM_PROPERTY_POINTS) {
        carom_vertex_rows_show(CAROM_VERTEX_ROWS(self->rows[index]), &summary->first);
        return;
    }
    CaromPropertyRow *row = CAROM_PROPERTY_ROW(self->rows[index]);
    if (!carom_property_is_scalar(entry->property)) {
        show_text(self, row, entry, &summary->first);
        return;
    }
    if (is_new)
        carom_property_row_reset_range(row, get_typical(entry, &summary->first));
    carom_property_row_show_entry(row, entry);
}

static GtkWidget *show_velocity(CaromObjectRows *self, const CaromSummary *summary,
                                GtkWidget *pair_row, bool is_new)
{
    if (!self->velocity_rows) {
        self->velocity_rows = carom_panel_new_for(self, CAROM_TYPE_VELOCITY_ROWS);
        gtk_widget_insert_after(self->velocity_rows, GTK_WIDGET(self), pair_row);
        g_object_bind_property(pair_row, "visible", self->velocity_rows, "visible",
                               G_BINDING_SYNC_CREATE);
    }
    carom_velocity_rows_show(CAROM_VELOCITY_ROWS(self->velocity_rows), summary, is_new);
    return self->velocity_rows;
}

void carom_object_rows_show(CaromObjectRows *self, const CaromSummary *summary)
{
    GtkWidget *previous = NULL;
    bool any_shown = false;
    for (size_t i = 0; i < summary->entry_count;
         i += carom_property_count_axes(summary->entries[i].property)) {
        const CaromProperty *property = summary->entries[i].property;
        if (property->type == CAROM_PROPERTY_BULGES)
            continue; /* The rows of the points show them. */
        bool single_only = is_id(property) || property->type == CAROM_PROPERTY_POINTS;
        bool shown = summary->entries[i].applies && summary->entries[i].section == self->section &&
                     (summary->count == 1 || !single_only);
        bool is_new =
            self->selection_changed || !self->rows[i] || !gtk_widget_get_visible(self->rows[i]);
        any_shown |= shown;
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
            show_row(self, summary, i, is_new);
        if (shown && self->text_wanted && g_str_equal(property->key, "text"))
            carom_property_row_start_typing(CAROM_PROPERTY_ROW(self->rows[i]));
        if (g_str_equal(property->key, "vx"))
            previous = show_velocity(self, summary, self->rows[i], is_new);
    }
    if (!summary->motion_only)
        gtk_widget_set_visible(GTK_WIDGET(self), any_shown);
    self->selection_changed = false;
    self->text_wanted &= summary->motion_only;
}

static void on_selection_changed(CaromObjectRows *self)
{
    self->selection_changed = true;
}

static void on_text_wanted(CaromObjectRows *self)
{
    self->text_wanted = true;
    carom_panel_queue_refresh(self);
}

static void constructed(GObject *object)
{
    G_OBJECT_CLASS(carom_object_rows_parent_class)->constructed(object);
    CaromDocument *document = carom_panel_get_document(object);
    g_signal_connect_object(document, "selection-changed", G_CALLBACK(on_selection_changed), object,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(carom_panel_get_editor(object), "text-wanted",
                            G_CALLBACK(on_text_wanted), object, G_CONNECT_SWAPPED);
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

CaromObjectRows *carom_object_rows_new_for(gpointer parent, CaromPropertySection section)
{
    CaromObjectRows *self = CAROM_OBJECT_ROWS(carom_panel_new_for(parent, CAROM_TYPE_OBJECT_ROWS));
    self->section = section;
    return self;
}
