#include "custom-rows.h"
#include "pane/field.h"
#include "pane/pane.h"
#include "panels.h"
#include "property-row.h"
#include "refresher.h"
#include "summary.h"
#include "undoable.h"

#define BODY_KINDS (CAROM_KIND_BIT(CAROM_CIRCLE) | CAROM_KIND_BIT(CAROM_BOX))

typedef struct {
    CaromEditor *editor;
    CaromDocument *document;
    CaromUndoable undoable;
    CaromRefresher *refresher;
    const CaromScene *summed; /* Only compared. */
    size_t count;
    unsigned kinds;
    bool reselected;
    GtkWidget *folder, *empty_note, *content;
    GtkWidget *id_row, *id_field, *velocity_row, *vertex_rows, *custom_rows;
    GtkWidget *rows[]; /* By index in the table; NULL for the second of a pair. */
} Selection;

static GArray *get_drafts(Selection *self)
{
    size_t count;
    const CaromKey *keys = carom_document_get_selection(self->document, &count);
    GArray *drafts = g_array_sized_new(FALSE, FALSE, sizeof(CaromObject), count);
    for (size_t i = 0; i < count; i++) {
        CaromObject draft;
        if (carom_editor_get_object(self->editor, keys[i], &draft))
            g_array_append_val(drafts, draft);
    }
    return drafts;
}

static void update(Selection *self, GArray *drafts, const char *label)
{
    if (drafts->len > 0)
        carom_editor_update(self->editor, (CaromObject *)drafts->data, drafts->len, label);
}

/* Dragging the position of several objects moves them as a group instead of heaping them up. */
static void shift(const CaromValueEdit *edit, CaromObject *draft)
{
    if (edit->axes[0])
        draft->motion.position.x += edit->numbers[0] - edit->previous[0];
    if (edit->axes[1])
        draft->motion.position.y += edit->numbers[1] - edit->previous[1];
}

static void apply(const CaromProperty *property, const CaromValueEdit *edit, const char *label,
                  void *data)
{
    Selection *self = data;
    g_autoptr(GArray) drafts = get_drafts(self);
    bool shifts = edit->dragged && drafts->len > 1 &&
                  property->offset == offsetof(CaromObject, motion.position);
    guint kept = 0;
    for (guint i = 0; i < drafts->len; i++) {
        CaromObject draft = g_array_index(drafts, CaromObject, i);
        if (!carom_property_applies(property, &draft))
            continue;
        if (shifts)
            shift(edit, &draft);
        else
            carom_property_apply_edit(property, edit, &draft);
        g_array_index(drafts, CaromObject, kept++) = draft;
    }
    update(self, g_array_set_size(drafts, kept), label);
}

static void edited(const CaromProperty *property, const CaromValueEdit *edit, void *data)
{
    Selection *self = data;
    carom_undoable_edit(property, edit, &self->undoable);
    if (edit->last)
        carom_refresher_request(self->refresher);
}

static void update_as_step(Selection *self, GArray *drafts, const char *label)
{
    carom_document_begin(self->document, label);
    update(self, drafts, label);
    carom_document_commit(self->document);
    carom_refresher_request(self->refresher);
}

static char *commit_id(GtkWidget *field, const char *text, void *data)
{
    Selection *self = data;
    g_autoptr(GArray) drafts = get_drafts(self);
    if (drafts->len != 1)
        return NULL;
    g_autofree char *id = g_strstrip(g_strdup(text));
    CaromObject *draft = &g_array_index(drafts, CaromObject, 0);
    draft->id = id;

    char reason[CAROM_REASON_SIZE];
    if (!*id)
        return g_strdup("An object needs an id");
    if (!carom_object_check(draft, reason))
        return g_strdup(reason);
    const CaromObject *holder = carom_scene_find_id(carom_document_get_scene(self->document), id);
    if (holder && holder->key != draft->key)
        return g_strdup("Another object has this id");
    update_as_step(self, drafts, "Rename");
    return NULL;
}

static void change_custom(const CaromCustomChange *change, const char *label, void *data)
{
    Selection *self = data;
    g_autoptr(GArray) drafts = get_drafts(self);
    g_autoptr(GPtrArray) arrays = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < drafts->len; i++) {
        CaromObject *draft = &g_array_index(drafts, CaromObject, i);
        CaromCustom *customs =
            carom_custom_change_apply(change, draft->customs, &draft->custom_count);
        draft->customs = customs;
        g_ptr_array_add(arrays, customs);
    }
    update_as_step(self, drafts, label);
}

/* Fills `first` if the summary is not empty, and `customs` unless that is NULL. */
static CaromSummary *summarise(Selection *self, CaromObject *first, CaromCustomList *customs)
{
    CaromSummary *summary = carom_summary_new(customs == NULL);
    const CaromSettings *world = carom_editor_get_settings(self->editor);
    size_t count;
    const CaromKey *keys = carom_document_get_selection(self->document, &count);
    for (size_t i = 0; i < count; i++) {
        CaromObject object;
        if (!carom_editor_get_object(self->editor, keys[i], &object))
            continue;
        if (summary->count == 0)
            *first = object;
        carom_summary_add(summary, &object, world);
        if (customs)
            carom_custom_list_add(customs, object.customs, object.custom_count);
    }
    return summary;
}

static void show_values(Selection *self, const CaromSummary *summary)
{
    for (size_t i = 0; i < carom_object_properties.count; i++) {
        GtkWidget *row = self->rows[i];
        const CaromSummaryEntry *entry = &summary->entries[i];
        if (row && !summary->motion_only)
            gtk_widget_set_visible(row, entry->applies);
        if (!entry->applies)
            continue;
        if (row && self->reselected)
            carom_property_row_rescale(row);
        carom_value_show(carom_property_row_get_value(row ? row : self->rows[i - 1]), row == NULL,
                         entry->number, entry->state);
    }
    self->reselected = false;
}

static void show_moment(Selection *self)
{
    const char *note = carom_editor_is_live(self->editor) ? "Current motion; edits last until Reset"
                                                          : "Motion at the start";
    carom_row_set_note(self->velocity_row, note);
}

static void show_nothing(Selection *self)
{
    size_t count;
    carom_document_get_selection(self->document, &count);
    carom_folder_set_title(self->folder, "Selection");
    carom_note_set_text(self->empty_note, count ? "What is selected is not there at this moment"
                                                : "Select an object to edit it here");
}

static void show_all(Selection *self)
{
    CaromObject first = {0};
    CaromCustomList customs = {0};
    g_autofree CaromSummary *summary = summarise(self, &first, &customs);
    self->count = summary->count;
    self->kinds = summary->kinds;
    gtk_widget_set_visible(self->content, summary->count > 0);
    if (summary->count == 0) {
        show_nothing(self);
        return;
    }
    g_autofree char *title = carom_summary_make_title(summary, first.kind, first.id);
    carom_folder_set_title(self->folder, title);
    carom_note_set_text(self->empty_note, NULL);
    gtk_widget_set_visible(self->id_row, summary->count == 1);
    carom_field_show(self->id_field, first.id ? first.id : "", NULL, false);
    show_values(self, summary);
    carom_vertex_rows_show(self->vertex_rows, summary->count == 1 ? &first : NULL);
    carom_custom_rows_show(self->custom_rows, &customs);
}

/* False if a body came or went, so that more than motion differs. */
static bool show_motion(Selection *self)
{
    if (self->count > 0 && !(self->kinds & BODY_KINDS))
        return true;
    CaromObject first;
    g_autofree CaromSummary *summary = summarise(self, &first, NULL);
    if (summary->count != self->count)
        return false;
    show_values(self, summary);
    return true;
}

static void refresh(void *data, bool thorough)
{
    Selection *self = data;
    const CaromScene *scene = carom_editor_get_frame(self->editor)->scene;
    if (thorough || scene != self->summed || !show_motion(self))
        show_all(self);
    self->summed = scene;
    show_moment(self);
}

/* Text typed for the old selection must not reach the new one. */
static void reselect(GtkWidget *folder)
{
    Selection *self = carom_panel_get(folder);
    self->reselected = true;
    carom_field_revert(self->content);
    carom_refresher_request(self->refresher);
}

static void add_rows(Selection *self, CaromToolbox *toolbox)
{
    GtkBox *content = GTK_BOX(self->content);
    self->id_field = carom_field_new("object id", commit_id, self);
    self->id_row = carom_row_new("id", "Names the object in files and events", self->id_field);
    gtk_box_append(content, self->id_row);
    self->vertex_rows = carom_vertex_rows_new(self->editor, toolbox);
    gtk_box_append(content, self->vertex_rows);

    CaromRowOwner owner = {"object", self->editor, edited, self};
    for (size_t i = 0; i < carom_object_properties.count;) {
        const CaromProperty *property = &carom_object_properties.rows[i];
        self->rows[i] = carom_property_row_new(property, &owner);
        gtk_box_append(content, self->rows[i]);
        if (property->offset == offsetof(CaromObject, motion.velocity))
            self->velocity_row = self->rows[i];
        i += carom_property_count_axes(property);
    }
    self->custom_rows = carom_custom_rows_new("object", change_custom, self);
    gtk_box_append(content, self->custom_rows);
}

GtkWidget *carom_selection_folder_new(CaromEditor *editor, CaromToolbox *toolbox)
{
    GtkWidget *folder = carom_folder_new("Selection", true);
    Selection *self = carom_panel_attach(folder, sizeof *self + carom_object_properties.count *
                                                                    sizeof(GtkWidget *));
    self->editor = editor;
    self->document = carom_editor_get_document(editor);
    self->undoable = (CaromUndoable){.editor = editor, .apply = apply, .data = self};
    self->folder = folder;
    self->empty_note = carom_note_new(NULL);
    self->content = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 4, "visible", FALSE, NULL);
    carom_folder_append(folder, self->empty_note);
    carom_folder_append(folder, self->content);
    add_rows(self, toolbox);

    self->refresher = carom_refresher_new(folder, refresh, self);
    g_signal_connect_object(self->document, "selection-changed", G_CALLBACK(reselect), folder,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "replaced", G_CALLBACK(reselect), folder,
                            G_CONNECT_SWAPPED);
    carom_refresher_follow(self->refresher, self->document, "changed");
    carom_refresher_follow(self->refresher, toolbox, "vertex-changed");
    carom_refresher_watch(self->refresher, carom_editor_get_playback(editor), "frame-changed");
    carom_refresher_watch(self->refresher, carom_editor_get_playback(editor), "state-changed");
    return folder;
}
