#include "custom-rows.h"

#include "pane/field.h"
#include "pane/pane.h"
#include "panels.h"
#include "scene/property.h"

typedef struct Rows Rows;

typedef struct {
    Rows *rows;
    GtkWidget *box, *name_field, *value_field;
} Line;

struct Rows {
    const char *prefix;
    CaromCustomChanged changed;
    void *data;
    GtkWidget *box, *add_button, *overflow_note;
    Line lines[CAROM_MAX_LISTED_CUSTOMS]; /* Made when first needed, and then only hidden. */
    size_t shown;
    bool adding; /* The next new line takes the focus. */
};

static const char *get_name(const Line *line)
{
    return g_object_get_data(G_OBJECT(line->box), "name");
}

static void set_name(Line *line, const char *name)
{
    g_object_set_data_full(G_OBJECT(line->box), "name", g_strdup(name), g_free);
    carom_field_show(line->name_field, name, NULL, false);
}

static Line *find_line(Rows *self, const char *name)
{
    for (size_t i = 0; i < self->shown; i++) {
        if (g_str_equal(get_name(&self->lines[i]), name))
            return &self->lines[i];
    }
    return NULL;
}

static char *commit_name(GtkWidget *field, const char *text, void *data)
{
    Line *line = data;
    char reason[CAROM_REASON_SIZE];
    if (!*text)
        return g_strdup("A property needs a name");
    if (!carom_scene_check_text(text, reason))
        return g_strdup(reason);
    Line *holder = find_line(line->rows, text);
    if (holder)
        return holder == line ? NULL : g_strdup("Another property has this name");

    line->rows->changed(&(CaromCustomChange){get_name(line), text, NULL}, "Rename property",
                        line->rows->data);
    set_name(line, text);
    return NULL;
}

static char *commit_value(GtkWidget *field, const char *text, void *data)
{
    Line *line = data;
    char reason[CAROM_REASON_SIZE];
    if (!carom_scene_check_text(text, reason))
        return g_strdup(reason);
    line->rows->changed(&(CaromCustomChange){get_name(line), get_name(line), text},
                        "Change property", line->rows->data);
    return NULL;
}

static void remove_property(Line *line)
{
    Rows *self = line->rows;
    gtk_widget_grab_focus(self->add_button); /* Commits typed text before the lines move up. */
    self->changed(&(CaromCustomChange){.name = get_name(line)}, "Remove property", self->data);
}

static void add_property(Rows *self)
{
    gtk_widget_grab_focus(self->add_button);
    char name[32] = "property";
    for (int number = 2; find_line(self, name); number++)
        g_snprintf(name, sizeof name, "property%d", number);
    self->adding = true;
    self->changed(&(CaromCustomChange){name, name, ""}, "Add property", self->data);
}

static GtkWidget *text_field_new(Line *line, const char *part, CaromFieldCommit commit)
{
    g_autofree char *name = g_strdup_printf("%s property %td %s", line->rows->prefix,
                                            line - line->rows->lines + 1, part);
    GtkWidget *field = carom_field_new(name, commit, line);
    gtk_editable_set_alignment(GTK_EDITABLE(carom_field_get_input(field)), 0);
    return field;
}

static void make_line(Rows *self, size_t index)
{
    Line *line = &self->lines[index];
    line->rows = self;
    line->name_field = text_field_new(line, "name", commit_name);
    g_object_set(line->name_field, "width-request", CAROM_PANE_LABEL_WIDTH, "hexpand", FALSE, NULL);
    line->value_field = text_field_new(line, "value", commit_value);

    g_autofree char *name = g_strdup_printf("remove %s property %zu", self->prefix, index + 1);
    GtkWidget *button = carom_pane_named_button_new(GTK_TYPE_BUTTON, "×", name);
    gtk_widget_add_css_class(button, "pane-square");
    gtk_widget_set_tooltip_text(button, "Remove this property");
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(remove_property), line);

    GtkWidget *controls = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    gtk_box_append(GTK_BOX(controls), line->name_field);
    gtk_box_append(GTK_BOX(controls), line->value_field);
    gtk_box_append(GTK_BOX(controls), button);
    line->box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    gtk_box_append(GTK_BOX(line->box), controls);
    carom_row_add_error_line(line->box);
    gtk_widget_insert_before(line->box, self->box, self->overflow_note);
}

void carom_custom_rows_show(GtkWidget *rows, const CaromCustomList *list)
{
    Rows *self = carom_panel_get(rows);
    for (size_t i = 0; i < list->count; i++) {
        Line *line = &self->lines[i];
        if (!line->box)
            make_line(self, i);
        bool mixed = carom_custom_list_is_mixed(list, i);
        set_name(line, list->entries[i].custom.name);
        carom_field_show(line->value_field, mixed ? "mixed" : list->entries[i].custom.value, NULL,
                         mixed);
        gtk_widget_set_visible(line->box, TRUE);
    }
    for (size_t i = list->count; i < self->shown; i++) {
        carom_field_revert(self->lines[i].box);
        gtk_widget_set_visible(self->lines[i].box, FALSE);
    }
    if (self->adding && list->count > self->shown)
        gtk_widget_grab_focus(carom_field_get_input(self->lines[list->count - 1].name_field));
    self->adding = false;
    self->shown = list->count;
    gtk_widget_set_visible(self->overflow_note, list->overflowed);
    gtk_widget_set_sensitive(self->add_button, list->count < CAROM_MAX_LISTED_CUSTOMS);
}

GtkWidget *carom_custom_rows_new(const char *prefix, CaromCustomChanged changed, void *data)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    Rows *self = carom_panel_attach(box, sizeof *self);
    self->prefix = prefix;
    self->changed = changed;
    self->data = data;
    self->box = box;

    self->overflow_note = carom_note_new(
        "Only " G_STRINGIFY(CAROM_MAX_LISTED_CUSTOMS) " are listed; the rest are kept");
    gtk_box_append(GTK_BOX(box), self->overflow_note);

    g_autofree char *name = g_strdup_printf("add %s property", prefix);
    self->add_button = carom_pane_named_button_new(GTK_TYPE_BUTTON, "+ Add property", name);
    g_signal_connect_swapped(self->add_button, "clicked", G_CALLBACK(add_property), self);
    gtk_box_prepend(
        GTK_BOX(box),
        carom_row_new("custom", "Your own data, which Carom keeps and exports", self->add_button));
    return box;
}
