/* Pickers and fields for a sweep's value, range, quantity and moment. */
#include "sweep-form.h"

#include "draw/graph-plan.h"
#include "draw/parameter-text.h"
#include "pane/expression.h"
#include "pane/field.h"
#include "pane/pane.h"
#include "panels/property-row.h"
#include "picker.h"

#include <glib/gi18n.h>

#define FIELD_CHARS 5
#define LATEST_TIME 1e5
#define DEFAULT_TIME 10
#define DEFAULT_RUNS 11
/* Launch angles in degrees, in steps of 5. */
#define LOWEST_LAUNCH 5
#define LAUNCHES 17

enum { FROM, TO, RUNS, TIME, FIELD_COUNT };

typedef struct {
    const char *label;
    bool at_event;
    CaromEventKind event;
} Moment;

enum { AT_TIME, AT_IMPACT, AT_ENTRY, AT_EXIT, AT_BREAK, MOMENT_COUNT };

static const Moment moments[MOMENT_COUNT] = {
    [AT_TIME] = {N_("a set time"), false, CAROM_EVENT_IMPACT},
    [AT_IMPACT] = {N_("first impact"), true, CAROM_EVENT_IMPACT},
    [AT_ENTRY] = {N_("first entry"), true, CAROM_EVENT_ENTER},
    [AT_EXIT] = {N_("first exit"), true, CAROM_EVENT_LEAVE},
    [AT_BREAK] = {N_("breaking"), true, CAROM_EVENT_BREAK},
};

struct _CaromSweepForm {
    CaromPanel parent;
    CaromSweepSpec spec;
    const Moment *moment;
    bool is_users; /* The spec is no longer a suggestion. */
    CaromPicker *value, *quantity, *when;
    CaromField *fields[FIELD_COUNT];
    GtkWidget *within;
};

G_DEFINE_FINAL_TYPE(CaromSweepForm, carom_sweep_form, CAROM_TYPE_PANEL)

static const CaromScene *get_scene(CaromSweepForm *self)
{
    return carom_document_get_scene(carom_panel_get_document(self));
}

static const CaromObject *find(CaromSweepForm *self, CaromKey key)
{
    return carom_scene_find(get_scene(self), key);
}

static size_t list_parameters(const CaromObject *object, CaromOffer offers[CAROM_MAX_CHOICES])
{
    if (object && carom_object_is_decoration(object))
        return 0;
    const CaromProperty *rows[CAROM_MAX_PARAMETERS];
    size_t count = 0;
    for (size_t i = 0, all = carom_parameters_list(object, rows); i < all; i++) {
        bool is_number =
            rows[i]->type == CAROM_PROPERTY_NUMBER || rows[i]->type == CAROM_PROPERTY_INTEGER;
        if (!is_number || rows[i]->appearance_only || count == CAROM_MAX_CHOICES)
            continue;
        g_autofree char *name = carom_parameter_make_name(rows[i], object);
        offers[count].choice = rows[i];
        g_strlcpy(offers[count++].label, name, sizeof offers->label);
    }
    return count;
}

static size_t list_moments(const CaromObject *object, CaromOffer offers[CAROM_MAX_CHOICES])
{
    bool is_any = !object || carom_object_is_group(object);
    bool crosses = is_any || carom_object_is_body(object) || carom_object_is_sensor(object);
    const bool offered[MOMENT_COUNT] = {
        [AT_TIME] = !object,
        [AT_IMPACT] = is_any || carom_object_is_solid(object),
        [AT_ENTRY] = crosses,
        [AT_EXIT] = crosses,
        [AT_BREAK] = is_any || carom_object_is_joint(object),
    };
    size_t count = 0;
    for (int i = 0; i < MOMENT_COUNT; i++) {
        if (!offered[i])
            continue;
        offers[count].choice = &moments[i];
        g_strlcpy(offers[count++].label, _(moments[i].label), sizeof offers->label);
    }
    return count;
}

static const CaromPickerSource parameter_source = {N_("World"), list_parameters};
static const CaromPickerSource moment_source = {N_("Whole scene"), list_moments};

static void choose_parameter(CaromSweepForm *self, CaromKey owner, const CaromProperty *row)
{
    CaromSweepSpec *spec = &self->spec;
    double to_shown = carom_property_is_angular(row) ? 180 / CAROM_PI : 1;
    double value = carom_parameter_get(row, find(self, owner), get_scene(self));
    spec->owner = owner;
    spec->row = row;
    spec->runs = DEFAULT_RUNS;
    if (row == carom_direction_parameter) {
        spec->from = LOWEST_LAUNCH + (fabs(value) > CAROM_PI / 2 ? 90 : 0);
        spec->to = spec->from + 90 - 2 * LOWEST_LAUNCH;
        spec->runs = LAUNCHES;
    } else if (row->scale == CAROM_SCALE_NONE && row->slider_min < row->slider_max) {
        spec->from = row->slider_min * to_shown;
        spec->to = row->slider_max * to_shown;
    } else {
        bool has_size = isfinite(value) && value != 0;
        spec->from = CLAMP(has_size ? value / 2 : 0, row->min, row->max) * to_shown;
        spec->to = CLAMP(has_size ? value * 1.5 : 1, row->min, row->max) * to_shown;
    }
}

/* The selected body; else the first that moves; else the first. NULL without bodies. */
static const CaromObject *choose_body(CaromSweepForm *self)
{
    size_t count;
    const CaromKey *selected = carom_document_get_selection(carom_panel_get_document(self), &count);
    const CaromObject *first = count > 0 ? find(self, selected[0]) : NULL;
    if (first && carom_object_is_body(first))
        return first;
    first = NULL;
    const CaromObject *const *objects = carom_scene_get_objects(get_scene(self));
    for (size_t i = 0; i < carom_scene_get_count(get_scene(self)); i++) {
        if (!carom_object_is_body(objects[i]))
            continue;
        if (!vec_equal(objects[i]->motion.velocity, vec(0, 0)))
            return objects[i];
        first = first ? first : objects[i];
    }
    return first;
}

static void suggest(CaromSweepForm *self)
{
    const CaromObject *body = choose_body(self);
    CaromKey key = body ? body->key : CAROM_NO_KEY;
    bool is_thrown = body && !vec_equal(body->motion.velocity, vec(0, 0));
    self->spec = (CaromSweepSpec){.probe = {CAROM_QUANTITY_DISPLACEMENT, carom_subject_of(key)},
                                  .time = DEFAULT_TIME,
                                  .witness = is_thrown ? key : CAROM_NO_KEY};
    self->moment = &moments[is_thrown ? AT_IMPACT : AT_TIME];
    if (is_thrown)
        choose_parameter(self, key, carom_direction_parameter);
    else
        choose_parameter(self, CAROM_NO_KEY, carom_parameter_find(NULL, "friction"));
}

/* An edit may have taken away something that the spec names. */
static bool is_sound(CaromSweepForm *self)
{
    const CaromSweepSpec *spec = &self->spec;
    const CaromKey keys[] = {spec->owner, spec->probe.of.keys[0], spec->witness};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        if (keys[i] != CAROM_NO_KEY && !find(self, keys[i]))
            return false;
    return carom_parameter_find(find(self, spec->owner), spec->row->key) == spec->row;
}

static char *name_with_object(CaromSweepForm *self, const char *name, CaromKey key)
{
    const CaromObject *object = find(self, key);
    return object ? g_strdup_printf(_("%s of %s"), name, object->id) : g_strdup(name);
}

static void make_axes(CaromSweepForm *self, CaromChartAxis *x, CaromChartAxis *y)
{
    const CaromSweepSpec *spec = &self->spec;
    g_autofree char *name = carom_parameter_make_name(spec->row, find(self, spec->owner));
    g_autofree char *title = name_with_object(self, name, spec->owner);
    *x = (CaromChartAxis){.unit = carom_property_get_shown_unit(spec->row),
                          .least_span = fabs(spec->to - spec->from) / 2};
    carom_chart_set_text(x->title, title);
    *y = carom_graph_make_axis(&spec->probe, get_scene(self),
                               carom_editor_get_scales(carom_panel_get_editor(self)));
}

static void show_picker(CaromPicker *picker, CaromKey key, const void *choice, const char *text)
{
    g_autofree char *shown = carom_pane_capitalise(text);
    carom_picker_show(picker, key, choice, shown);
}

static void refresh(CaromPanel *panel, bool full)
{
    CaromSweepForm *self = CAROM_SWEEP_FORM(panel);
    const CaromSweepSpec *spec = &self->spec;
    self->is_users = self->is_users && is_sound(self);
    if (!self->is_users)
        suggest(self);
    CaromChartAxis x, y;
    make_axes(self, &x, &y);
    g_autofree char *when = name_with_object(self, _(self->moment->label), spec->witness);
    show_picker(self->value, spec->owner, spec->row, x.title);
    show_picker(self->quantity, spec->probe.of.keys[0],
                carom_quantity_get_info(spec->probe.quantity), y.title);
    show_picker(self->when, spec->witness, self->moment, when);
    gtk_label_set_text(GTK_LABEL(self->within), self->moment->at_event ? _("within") : _("of"));
    const double numbers[FIELD_COUNT] = {spec->from, spec->to, spec->runs, spec->time};
    for (int i = 0; i < FIELD_COUNT; i++) {
        char text[G_ASCII_DTOSTR_BUF_SIZE], exact[CAROM_VALUE_TEXT_SIZE];
        carom_field_show(self->fields[i], g_ascii_formatd(text, sizeof text, "%.4g", numbers[i]),
                         carom_number_format(numbers[i], exact), false);
    }
    carom_field_set_unit(self->fields[FROM], x.unit);
    carom_field_set_unit(self->fields[TO], x.unit);
}

static void on_changed_by_user(CaromSweepForm *self)
{
    self->is_users = true;
    carom_panel_queue_refresh(self);
}

static void on_value_picked(CaromSweepForm *self, guint key, const void *choice)
{
    choose_parameter(self, key, choice);
    on_changed_by_user(self);
}

static void on_quantity_picked(CaromSweepForm *self, guint key, const void *choice)
{
    self->spec.probe = (CaromProbe){carom_picker_get_quantity(choice), carom_subject_of(key)};
    on_changed_by_user(self);
}

static void on_moment_picked(CaromSweepForm *self, guint key, const void *choice)
{
    self->moment = choice;
    self->spec.witness = key;
    on_changed_by_user(self);
}

static char *on_commit(CaromSweepForm *self, const char *text, CaromField *field)
{
    CaromSweepSpec *spec = &self->spec;
    CaromRange range = {.min = -G_MAXDOUBLE, .max = G_MAXDOUBLE};
    const char *unit = carom_property_get_shown_unit(spec->row);
    if (field == self->fields[RUNS]) {
        range = (CaromRange){.min = 2, .max = CAROM_MAX_SWEEP_RUNS, .integer = true};
        unit = NULL;
    } else if (field == self->fields[TIME]) {
        range = (CaromRange){.max = LATEST_TIME};
        unit = "s";
    }
    double number = 0;
    char *error = carom_expression_evaluate_in(text, unit, &number);
    error = error ? error : carom_range_check(&range, number);
    if (error) {
        carom_editor_say(carom_panel_get_editor(self), "%s", error);
        return error;
    }
    if (field == self->fields[RUNS])
        spec->runs = (int)number;
    else if (field == self->fields[TIME])
        spec->time = number;
    else
        *(field == self->fields[FROM] ? &spec->from : &spec->to) = number;
    on_changed_by_user(self);
    return NULL;
}

const CaromSweepSpec *carom_sweep_form_read(CaromSweepForm *self, CaromChartAxis *x,
                                            CaromChartAxis *y)
{
    for (int i = 0; i < FIELD_COUNT; i++)
        if (!carom_field_commit(self->fields[i]))
            return NULL;
    refresh(CAROM_PANEL(self), true);
    self->is_users = true;
    self->spec.at_event = self->moment->at_event;
    self->spec.event = self->moment->event;
    self->spec.average =
        carom_graph_get_average(CAROM_AVERAGE_AUTO, &self->spec.probe, get_scene(self));
    make_axes(self, x, y);
    return &self->spec;
}

static void on_replaced(CaromSweepForm *self)
{
    self->is_users = false;
    carom_field_revert_all(GTK_WIDGET(self));
    carom_panel_queue_refresh(self);
}

static GtkWidget *word_new(const char *text)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);
    gtk_widget_add_css_class(label, "pane-label");
    return label;
}

static GtkWidget *field_new(CaromSweepForm *self, int index, const char *name, const char *unit)
{
    CaromField *field = self->fields[index] =
        g_object_new(CAROM_TYPE_FIELD, "accessible-name", name, "xalign", 1.0, NULL);
    carom_field_set_unit(field, unit);
    g_object_set(carom_field_get_input(field), "width-chars", index == RUNS ? 3 : FIELD_CHARS,
                 "max-width-chars", FIELD_CHARS, NULL);
    g_signal_connect_swapped(field, "commit", G_CALLBACK(on_commit), self);
    return GTK_WIDGET(field);
}

static GtkWidget *picker_new(CaromSweepForm *self, CaromPicker **picker,
                             const CaromPickerSource *source, const char *name, GCallback picked)
{
    *picker = CAROM_PICKER(carom_picker_new(carom_panel_get_editor(self), source, name));
    g_signal_connect_swapped(*picker, "picked", picked, self);
    gtk_widget_set_hexpand(GTK_WIDGET(*picker), TRUE);
    return GTK_WIDGET(*picker);
}

/* `parts` ends in NULL. */
static void add_row(GtkGrid *grid, int row, const char *label, GtkWidget *const *parts)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 5);
    for (; *parts; parts++)
        gtk_box_append(GTK_BOX(box), *parts);
    gtk_grid_attach(grid, word_new(label), 0, row, 1, 1);
    gtk_grid_attach(grid, box, 1, row, 1, 1);
}

static void add_rows(CaromSweepForm *self)
{
    GtkGrid *grid =
        g_object_new(GTK_TYPE_GRID, "row-spacing", CAROM_ROW_SPACING, "column-spacing", 8, NULL);
    add_row(grid, 0, _("Vary"),
            (GtkWidget *[]){picker_new(self, &self->value, &parameter_source, _("Value to vary"),
                                       G_CALLBACK(on_value_picked)),
                            NULL});
    add_row(grid, 1, _("From"),
            (GtkWidget *[]){field_new(self, FROM, _("Sweep from"), NULL), word_new(_("to")),
                            field_new(self, TO, _("Sweep to"), NULL), word_new(_("in")),
                            field_new(self, RUNS, _("Sweep runs"), _("runs")), NULL});
    add_row(grid, 2, _("Read"),
            (GtkWidget *[]){picker_new(self, &self->quantity, &carom_picker_numbers,
                                       _("Quantity to read"), G_CALLBACK(on_quantity_picked)),
                            NULL});
    self->within = word_new(NULL);
    add_row(grid, 3, _("At"),
            (GtkWidget *[]){picker_new(self, &self->when, &moment_source, _("Moment to read at"),
                                       G_CALLBACK(on_moment_picked)),
                            self->within, field_new(self, TIME, _("Sweep time"), "s"), NULL});
    gtk_widget_set_hexpand(GTK_WIDGET(self->fields[TIME]), FALSE);
    gtk_widget_set_parent(GTK_WIDGET(grid), GTK_WIDGET(self));
}

static void carom_sweep_form_class_init(CaromSweepFormClass *class)
{
    CAROM_PANEL_CLASS(class)->refresh = refresh;
}

static void carom_sweep_form_init(CaromSweepForm *self)
{
}

GtkWidget *carom_sweep_form_new(CaromEditor *editor)
{
    CaromSweepForm *self = g_object_new(CAROM_TYPE_SWEEP_FORM, "editor", editor, NULL);
    CaromDocument *document = carom_editor_get_document(editor);
    add_rows(self);
    suggest(self);
    carom_panel_follow(self, document, "changed");
    carom_panel_follow(self, document, "selection-changed");
    g_signal_connect_object(document, "replaced", G_CALLBACK(on_replaced), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
