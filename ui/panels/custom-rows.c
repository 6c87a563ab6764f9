/* Edits a list of custom properties, and checks their names and values. */
#include "custom-rows.h"

#include "object-chooser.h"
#include "pane/checkbox.h"
#include "pane/choice.h"
#include "pane/color.h"
#include "pane/field.h"
#include "pane/pane.h"
#include "pane/row.h"
#include "panels-resources.h"
#include "scene/customs.h"

#include <glib/gi18n.h>

typedef struct {
    CaromCustomRows *owner;
    char *name;
    CaromCustomType type;
    GtkWidget *row; /* Holds the rows of the name and of the value. */
    CaromField *name_field, *value_field;
    GtkWidget *chooser, *checkbox, *color, *type_choice;
} Line;

struct _CaromCustomRows {
    CaromPanel parent;
    char *prefix;
    GtkWidget *add_button;
    CaromNote *overflow_note;
    Line lines[CAROM_MAX_LISTED_CUSTOMS]; /* Made when first needed, and then only hidden. */
    size_t shown;
    bool focus_new_line;
};

G_DEFINE_FINAL_TYPE(CaromCustomRows, carom_custom_rows, CAROM_TYPE_PANEL)

enum { PROP_PREFIX = 1 };

static guint changed_signal;

static void emit_change(CaromCustomRows *self, CaromCustomChange change, const char *label)
{
    g_signal_emit(self, changed_signal, 0, &change, label);
}

static void show_name(Line *line, const char *name)
{
    g_free(line->name);
    line->name = g_strdup(name);
    carom_field_show(line->name_field, name, NULL, false);
}

static Line *find_line(CaromCustomRows *self, const char *name)
{
    for (size_t i = 0; i < self->shown; i++) {
        if (g_str_equal(self->lines[i].name, name))
            return &self->lines[i];
    }
    return NULL;
}

static char *on_name_commit(Line *line, const char *text)
{
    char reason[CAROM_REASON_SIZE];
    if (!*text)
        return g_strdup(_("A property needs a name"));
    if (!carom_scene_check_text(text, reason))
        return g_strdup(reason);
    Line *existing = find_line(line->owner, text);
    if (existing)
        return existing == line ? NULL : g_strdup(_("Another property has this name"));

    emit_change(line->owner, (CaromCustomChange){line->name, text, .value = NULL},
                _("Rename property"));
    show_name(line, text);
    return NULL;
}

/* These rows come from a template, so the editor is that of the panel around them. */
static GtkWidget *get_outer_panel(CaromCustomRows *self)
{
    return gtk_widget_get_ancestor(gtk_widget_get_parent(GTK_WIDGET(self)), CAROM_TYPE_PANEL);
}

static char *on_value_commit(Line *line, const char *text)
{
    char normal[CAROM_VALUE_TEXT_SIZE], reason[CAROM_REASON_SIZE];
    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    CaromCustom custom = {line->name, line->type == CAROM_CUSTOM_TEXT ? text : trimmed, line->type};
    if (!carom_scene_check_text(text, reason) || !carom_custom_normalise(&custom, normal, reason))
        return g_strdup(reason);
    CaromDocument *document = carom_panel_get_document(get_outer_panel(line->owner));
    if (line->type == CAROM_CUSTOM_OBJECT && *trimmed &&
        !carom_scene_find_id(carom_document_get_scene(document), trimmed))
        return g_strdup(_("Type the id of an object in the scene"));
    emit_change(line->owner,
                (CaromCustomChange){line->name, line->name, custom.value, .type = line->type},
                _("Change property"));
    return NULL;
}

static void on_scalar_edited(Line *line, const CaromPaneValueEdit *edit)
{
    if (!edit->last || edit->cancelled)
        return;
    CaromProperty row = {.type = line->type == CAROM_CUSTOM_FLAG ? CAROM_PROPERTY_BOOL
                                                                 : CAROM_PROPERTY_COLOR};
    char text[CAROM_VALUE_TEXT_SIZE];
    g_free(on_value_commit(line, carom_property_format(&row, edit->numbers[0], text)));
}

static void on_type_edited(Line *line, const CaromPaneValueEdit *edit)
{
    emit_change(line->owner,
                (CaromCustomChange){line->name, line->name,
                                    .type = (CaromCustomType)edit->numbers[0], .retypes = true},
                _("Change property type"));
}

static void on_remove_clicked(Line *line)
{
    gtk_widget_grab_focus(line->owner->add_button); /* Commits typed text before lines move up. */
    emit_change(line->owner, (CaromCustomChange){.name = line->name}, _("Remove property"));
}

static void on_add_clicked(CaromCustomRows *self)
{
    gtk_widget_grab_focus(self->add_button);
    char name[32] = "property"; /* It goes into files, so it is not translated. */
    for (int number = 2; find_line(self, name); number++)
        g_snprintf(name, sizeof name, "property%d", number);
    self->focus_new_line = true;
    emit_change(self, (CaromCustomChange){name, name, .value = ""}, _("Add property"));
}

static CaromField *field_new(Line *line, const char *name, GCallback commit)
{
    CaromField *field =
        g_object_new(CAROM_TYPE_FIELD, "xalign", 0.0, "accessible-name", name, NULL);
    g_signal_connect_swapped(field, "commit", commit, line);
    return field;
}

static CaromPaneValue *value_new(Line *line, double max, GCallback edited)
{
    CaromPaneValue *value = carom_pane_value_new(
        &(CaromPaneValueSpec){.range = {.max = max, .high = max, .integer = true}});
    g_signal_connect_swapped(value, "edited", edited, line);
    return value;
}

/* The value's controls, of which the type shows one. */
static GtkWidget *value_controls_new(Line *line, size_t number)
{
    const char *prefix = line->owner->prefix;
    g_autofree char *name = g_strdup_printf(_("%s property %zu value"), prefix, number);
    g_autofree char *flag_name = g_strdup_printf(_("%s property %zu flag"), prefix, number);
    g_autofree char *color_name = g_strdup_printf(_("%s property %zu color"), prefix, number);
    line->value_field = field_new(line, name, G_CALLBACK(on_value_commit));
    line->chooser = carom_object_chooser_new(get_outer_panel(line->owner), line->value_field, name,
                                             UINT_MAX, true);
    g_autoptr(CaromPaneValue) flag = value_new(line, 1, G_CALLBACK(on_scalar_edited));
    g_autoptr(CaromPaneValue) color = value_new(line, 0xffffff, G_CALLBACK(on_scalar_edited));
    line->checkbox = carom_checkbox_new(flag, flag_name);
    line->color = carom_color_control_new(color, color_name);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(box), line->chooser);
    gtk_box_append(GTK_BOX(box), line->checkbox);
    gtk_box_append(GTK_BOX(box), line->color);
    return box;
}

static GtkWidget *type_controls_new(Line *line, size_t number)
{
    const char *prefix = line->owner->prefix;
    g_autofree char *name = g_strdup_printf(_("%s property %zu type"), prefix, number);
    g_autofree char *remove_name = g_strdup_printf(_("remove %s property %zu"), prefix, number);
    g_autoptr(CaromPaneValue) type =
        value_new(line, CAROM_CUSTOM_OBJECT, G_CALLBACK(on_type_edited));
    line->type_choice = carom_choice_new(type, carom_custom_type_names, name);
    gtk_widget_set_hexpand(line->type_choice, TRUE);

    GtkWidget *button = carom_pane_named_button_new(GTK_TYPE_BUTTON, "×", remove_name);
    gtk_widget_add_css_class(button, "pane-square");
    gtk_widget_set_tooltip_text(button, _("Remove this property"));
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_remove_clicked), line);

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    gtk_box_append(GTK_BOX(box), line->type_choice);
    gtk_box_append(GTK_BOX(box), button);
    return box;
}

static void make_line(CaromCustomRows *self, size_t index)
{
    g_autofree char *name = g_strdup_printf(_("%s property %zu name"), self->prefix, index + 1);
    Line *line = &self->lines[index];
    line->owner = self;
    line->name_field = field_new(line, name, G_CALLBACK(on_name_commit));
    line->row = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    gtk_box_append(GTK_BOX(line->row),
                   g_object_new(CAROM_TYPE_ROW, "label-widget", line->name_field, "control",
                                value_controls_new(line, index + 1), NULL));
    GtkWidget *type_row = carom_row_new(_("type"), NULL, type_controls_new(line, index + 1));
    gtk_widget_add_css_class(type_row, "nested");
    gtk_box_append(GTK_BOX(line->row), type_row);
    gtk_widget_insert_before(line->row, GTK_WIDGET(self), GTK_WIDGET(self->overflow_note));
}

static void show_value(Line *line, const CaromCustom *custom, bool mixed)
{
    CaromCustomType type = line->type = custom->type;
    GtkWidget *scalar = type == CAROM_CUSTOM_FLAG    ? line->checkbox
                        : type == CAROM_CUSTOM_COLOR ? line->color
                                                     : NULL;
    carom_pane_value_show(carom_control_get_value(line->type_choice), 0, type,
                          CAROM_PANE_VALUE_SET);
    carom_field_show(line->value_field, mixed ? _("mixed") : custom->value, NULL, mixed);
    if (scalar)
        carom_pane_value_show(carom_control_get_value(scalar), 0, carom_custom_get_number(custom),
                              mixed ? CAROM_PANE_VALUE_MIXED : CAROM_PANE_VALUE_SET);
    carom_object_chooser_show_button(CAROM_OBJECT_CHOOSER(line->chooser),
                                     type == CAROM_CUSTOM_OBJECT);
    gtk_widget_set_visible(line->chooser, !scalar);
    gtk_widget_set_visible(line->checkbox, scalar == line->checkbox);
    gtk_widget_set_visible(line->color, scalar == line->color);
}

void carom_custom_rows_show(CaromCustomRows *self, const CaromCustomList *list)
{
    for (size_t i = 0; i < list->count; i++) {
        Line *line = &self->lines[i];
        if (!line->row)
            make_line(self, i);
        show_name(line, list->entries[i].custom.name);
        show_value(line, &list->entries[i].custom, carom_custom_list_is_mixed(list, i));
        gtk_widget_set_visible(line->row, TRUE);
    }
    for (size_t i = list->count; i < self->shown; i++) {
        carom_field_revert_all(self->lines[i].row);
        gtk_widget_set_visible(self->lines[i].row, FALSE);
    }
    if (self->focus_new_line && list->count > self->shown)
        gtk_widget_grab_focus(carom_field_get_input(self->lines[list->count - 1].name_field));
    self->focus_new_line = false;
    self->shown = list->count;

    g_autofree char *overflow =
        g_strdup_printf(ngettext("Only %zu is listed; the rest are kept",
                                 "Only %zu are listed; the rest are kept", list->count),
                        list->count);
    carom_note_set_text(self->overflow_note, list->overflowed ? overflow : NULL);
    gtk_widget_set_sensitive(self->add_button, list->count < CAROM_MAX_LISTED_CUSTOMS);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_string(value, CAROM_CUSTOM_ROWS(object)->prefix);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    CaromCustomRows *self = CAROM_CUSTOM_ROWS(object);
    self->prefix = g_value_dup_string(value);
    carom_pane_set_name(self->add_button, _("add %s property"), self->prefix);
}

static void finalize(GObject *object)
{
    CaromCustomRows *self = CAROM_CUSTOM_ROWS(object);
    for (size_t i = 0; i < CAROM_MAX_LISTED_CUSTOMS; i++)
        g_free(self->lines[i].name);
    g_free(self->prefix);
    G_OBJECT_CLASS(carom_custom_rows_parent_class)->finalize(object);
}

static void carom_custom_rows_class_init(CaromCustomRowsClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = get_property;
    object_class->set_property = set_property;
    object_class->finalize = finalize;
    g_object_class_install_property(
        object_class, PROP_PREFIX,
        g_param_spec_string("prefix", NULL, NULL, "", CAROM_PARAM_CONSTRUCT_ONLY));
    changed_signal = g_signal_new("changed", CAROM_TYPE_CUSTOM_ROWS, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_STRING);

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    carom_pane_set_template(class, carom_panels_get_resource(), "custom-rows.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromCustomRows, add_button);
    gtk_widget_class_bind_template_child(widget_class, CaromCustomRows, overflow_note);
    gtk_widget_class_bind_template_callback(widget_class, on_add_clicked);
}

static void carom_custom_rows_init(CaromCustomRows *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
