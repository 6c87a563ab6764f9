/* Shows a pinned value in a row of its own, and edits the control behind it. */
#include "pinned-row.h"

#include "draw/parameter-text.h"
#include "editor/pins.h"
#include "pane/pane.h"
#include "property-row.h"
#include "scene/value.h"

#include <glib/gi18n.h>
#include <math.h>

enum { DETAIL_LABEL, DETAIL_MIN, DETAIL_MAX, DETAIL_COUNT };

struct _CaromPinnedRow {
    CaromPanel parent;
    const CaromObject *control; /* As last shown. */
    const CaromProperty *row;
    char *name;
    /* What the widgets show: the value under the control's name, and a range in its unit. */
    CaromProperty value, details[DETAIL_COUNT];
    CaromPropertyRow *value_row, *detail_rows[DETAIL_COUNT];
    GtkWidget *line, *toggle, *unpin;
    double direction; /* The last that a pinned speed had, for when it comes back from zero. */
    bool is_editing, was_playing;
};

G_DEFINE_FINAL_TYPE(CaromPinnedRow, carom_pinned_row, CAROM_TYPE_PANEL)

static const CaromScene *get_scene(CaromPinnedRow *self)
{
    return carom_document_get_scene(carom_panel_get_document(self));
}

static double get_number(CaromPinnedRow *self, const CaromProperty *row)
{
    const CaromScene *scene = get_scene(self);
    return carom_parameter_get(row, carom_scene_find(scene, self->control->links[0]), scene);
}

static void set_value(CaromPinnedRow *self, double value, const char *label)
{
    CaromEditor *editor = carom_panel_get_editor(self);
    CaromKey key = self->control->links[0];
    const CaromProperty *direction = carom_parameter_get_direction(self->row);
    bool was_zero = direction && get_number(self, self->row) == 0;
    if (direction && !was_zero)
        self->direction = get_number(self, direction);
    if (carom_editor_set_parameter(editor, key, self->row, value, label) && was_zero &&
        !isnan(self->direction))
        carom_editor_set_parameter(editor, key, direction, self->direction, label);
}

static void apply_edit(CaromPanel *panel, const CaromProperty *property,
                       const CaromPaneValueEdit *edit, const char *label)
{
    CaromPinnedRow *self = CAROM_PINNED_ROW(panel);
    CaromObject draft = *self->control;
    if (property == &self->value) {
        set_value(self, edit->numbers[0], label);
        return;
    }
    carom_property_apply_edit(property, edit, &draft);
    carom_editor_update(carom_panel_get_editor(self), &draft, 1, label);
}

/* A value of the start resets the run, which then plays again if it did before. */
static void on_value_edited(CaromPinnedRow *self, const CaromProperty *property,
                            const CaromPaneValueEdit *edit)
{
    CaromPlayback *playback = carom_editor_get_playback(carom_panel_get_editor(self));
    if (!self->is_editing)
        self->was_playing = carom_playback_is_playing(playback);
    self->is_editing = !edit->last;
    carom_panel_edit_property(self, property, edit);
    if (edit->last && self->was_playing)
        carom_playback_set_playing(playback, true);
}

static char *on_label_entered(CaromPinnedRow *self, const CaromProperty *property, const char *text)
{
    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    CaromObject draft = *self->control;
    draft.pin.label = trimmed;
    carom_editor_update(carom_panel_get_editor(self), &draft, 1, _("Change label"));
    return NULL;
}

static void on_unpin(CaromPinnedRow *self)
{
    CaromDocument *document = carom_panel_get_document(self);
    carom_document_begin(document, _("Unpin"));
    carom_document_remove(document, &self->control->key, 1);
    carom_document_commit(document);
}

/* A row for the same type and unit as the pinned value, with no slider and no default. */
static CaromProperty derive_property(const CaromProperty *row, const char *key, const char *label)
{
    CaromProperty property = *row;
    property.key = key;
    property.label = label;
    property.slider_min = property.slider_max = 0;
    property.scale = CAROM_SCALE_NONE;
    property.starts_pair = false;
    property.required = true;
    return property;
}

static void add_details(CaromPinnedRow *self, const CaromObject *control)
{
    static const char *const keys[] = {"label", "min", "max"};
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, CAROM_ROW_SPACING);
    for (int i = 0; i <= (self->row->type <= CAROM_PROPERTY_INTEGER ? DETAIL_MAX : 0); i++) {
        const CaromProperty *own =
            carom_kind_find_property(carom_object_get_kind(control), keys[i]);
        CaromProperty *detail = &self->details[i];
        *detail = i == DETAIL_LABEL ? *own : derive_property(self->row, own->key, own->label);
        detail->offset = own->offset;
        detail->type = own->type;
        detail->help = own->help;
        CaromPropertyRow *row =
            carom_property_row_new(detail, control->id, carom_panel_get_editor(self));
        g_signal_connect_swapped(row, "edited", G_CALLBACK(carom_panel_edit_property), self);
        g_signal_connect_swapped(row, "text-entered", G_CALLBACK(on_label_entered), self);
        carom_pane_set_class(row, "nested", true);
        gtk_box_append(GTK_BOX(box), GTK_WIDGET(row));
        self->detail_rows[i] = row;
    }
    self->unpin = carom_pane_named_button_new(GTK_TYPE_BUTTON, _("Unpin"), _("Unpin"));
    carom_pane_set_class(self->unpin, "pane-button", true);
    g_signal_connect_swapped(self->unpin, "clicked", G_CALLBACK(on_unpin), self);
    gtk_box_append(GTK_BOX(box), self->unpin);
    g_object_bind_property(self->toggle, "active", box, "visible", G_BINDING_SYNC_CREATE);
    gtk_widget_set_parent(box, GTK_WIDGET(self));
}

static void replace_value_row(CaromPinnedRow *self, const char *name)
{
    if (self->value_row)
        gtk_box_remove(GTK_BOX(self->line), GTK_WIDGET(self->value_row));
    g_free(self->name);
    self->name = g_strdup(name);
    self->value = derive_property(self->row, self->name, self->name);
    self->value.slider_max = 1; /* Any slider will do, as its span is set next. */
    self->value_row =
        carom_property_row_new(&self->value, _("pinned"), carom_panel_get_editor(self));
    gtk_widget_set_hexpand(GTK_WIDGET(self->value_row), TRUE);
    g_signal_connect_swapped(self->value_row, "edited", G_CALLBACK(on_value_edited), self);
    gtk_box_prepend(GTK_BOX(self->line), GTK_WIDGET(self->value_row));
    carom_pane_set_name(self->toggle, _("settings of %s"), name);
    carom_pane_set_name(self->unpin, _("unpin %s"), name);
}

bool carom_pinned_row_is_for(CaromPinnedRow *self, const CaromObject *control, const CaromPin *pin)
{
    return self->control->key == control->key && self->row == pin->row;
}

void carom_pinned_row_show(CaromPinnedRow *self, const CaromObject *control, const CaromPin *pin)
{
    self->row = pin->row;
    if (!self->control)
        add_details(self, control);
    g_autofree char *name = carom_pin_make_name(control, pin);
    bool is_renamed = g_strcmp0(name, self->name) != 0;
    if (is_renamed)
        replace_value_row(self, name);
    /* An automatic range follows the value, and must not move with each edit of it. */
    if (is_renamed || control != self->control) {
        carom_object_unref(self->control);
        self->control = carom_object_ref(control);
        carom_property_row_set_span(self->value_row, pin->min, pin->max);
        carom_property_row_show_text(self->detail_rows[DETAIL_LABEL], control->pin.label, false);
        for (int i = DETAIL_MIN; i <= DETAIL_MAX && self->detail_rows[i]; i++)
            carom_property_row_show_number(self->detail_rows[i], 0,
                                           i == DETAIL_MIN ? pin->min : pin->max,
                                           CAROM_PANE_VALUE_SET);
    }
    double number = get_number(self, pin->row);
    bool is_unset = pin->row->unset && number == pin->row->fallback;
    carom_property_row_show_number(self->value_row, 0, number,
                                   is_unset ? CAROM_PANE_VALUE_UNSET : CAROM_PANE_VALUE_SET);
}

static void finalize(GObject *object)
{
    carom_object_unref(CAROM_PINNED_ROW(object)->control);
    g_free(CAROM_PINNED_ROW(object)->name);
    G_OBJECT_CLASS(carom_pinned_row_parent_class)->finalize(object);
}

static void carom_pinned_row_class_init(CaromPinnedRowClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    CAROM_PANEL_CLASS(class)->apply_edit = apply_edit;
}

static void carom_pinned_row_init(CaromPinnedRow *self)
{
    self->direction = NAN;
    self->line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    self->toggle = carom_pane_named_button_new(GTK_TYPE_TOGGLE_BUTTON, "⋮", "");
    gtk_widget_set_tooltip_text(self->toggle, _("Label, range and Unpin"));
    gtk_widget_set_valign(self->toggle, GTK_ALIGN_START);
    carom_pane_set_class(self->toggle, "pane-pad-toggle", true);
    gtk_box_append(GTK_BOX(self->line), self->toggle);
    gtk_widget_set_parent(self->line, GTK_WIDGET(self));
    carom_panel_set_spacing(self, CAROM_ROW_SPACING);
}
