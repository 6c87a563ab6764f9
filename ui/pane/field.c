/* An entry or text view that keeps what the user types apart from what its owner shows. */
#include "field.h"

#include "pane.h"
#include "row.h"

#include <glib/gi18n.h>

#define MULTILINE_HEIGHT 60

struct _CaromField {
    GtkWidget parent;
    GtkWidget *input, *prefix;
    GtkWidget *unit; /* Made when first needed. */
    char *text, *exact;
    bool multiline, dim;
    bool focused, typed;
    bool writing; /* The text is being changed by this code, not by the user. */
    float xalign;
};

G_DEFINE_FINAL_TYPE(CaromField, carom_field, GTK_TYPE_WIDGET)

enum { PROP_MULTILINE = 1, PROP_XALIGN, PROP_ACCESSIBLE_NAME };

static guint commit_signal;

static char *read_text(CaromField *self)
{
    char *text;
    if (GTK_IS_TEXT_VIEW(self->input))
        g_object_get(gtk_text_view_get_buffer(GTK_TEXT_VIEW(self->input)), "text", &text, NULL);
    else
        g_object_get(self->input, "text", &text, NULL);
    return text;
}

/* The new text goes in before the old goes out, so a selection never collapses. That would give up
 * X11's primary selection, and the late notice of it would unselect the new text. */
static void replace_selected(GtkEditable *entry, const char *text)
{
    int end = 0;
    gtk_editable_set_enable_undo(entry, FALSE);
    gtk_editable_select_region(entry, -1, 0);
    gtk_editable_insert_text(entry, text, -1, &end);
    gtk_editable_delete_text(entry, end, -1);
    gtk_editable_select_region(entry, -1, 0);
    gtk_editable_set_enable_undo(entry, TRUE);
}

static void write_text(CaromField *self)
{
    const char *text = self->focused && self->exact ? self->exact : self->text;
    carom_pane_set_class(self, "dim", self->dim);
    g_autofree char *present = read_text(self);
    if (g_str_equal(text, present))
        return;

    self->writing = true;
    if (GTK_IS_TEXT_VIEW(self->input))
        gtk_text_buffer_set_text(gtk_text_view_get_buffer(GTK_TEXT_VIEW(self->input)), text, -1);
    else if (self->focused)
        replace_selected(GTK_EDITABLE(self->input), text);
    else
        gtk_editable_set_text(GTK_EDITABLE(self->input), text);
    self->writing = false;
}

static void set_error(CaromField *self, const char *reason)
{
    if (!reason && !gtk_widget_has_css_class(GTK_WIDGET(self), "invalid"))
        return;
    carom_pane_set_class(self, "invalid", reason != NULL);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), reason);
    GtkWidget *row = gtk_widget_get_ancestor(GTK_WIDGET(self), CAROM_TYPE_ROW);
    if (row)
        carom_row_set_error(CAROM_ROW(row), reason);
    gtk_accessible_update_state(GTK_ACCESSIBLE(self->input), GTK_ACCESSIBLE_STATE_INVALID,
                                reason ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE,
                                -1);
}

static void revert(CaromField *self)
{
    self->typed = false;
    set_error(self, NULL);
    write_text(self);
}

bool carom_field_commit(CaromField *self)
{
    if (!self->typed)
        return true;
    g_autoptr(CaromField) alive = g_object_ref(self); /* The owner may drop the field. */
    g_autofree char *text = read_text(self);
    self->typed = false;
    g_autofree char *reason = NULL;
    g_signal_emit(alive, commit_signal, 0, text, &reason);
    self->typed = reason != NULL;
    set_error(self, reason);
    if (!reason)
        write_text(self);
    return !reason;
}

/* A caret or a partial selection means that an edit is coming. */
static bool has_caret(CaromField *self)
{
    if (!self->focused || !GTK_IS_ENTRY(self->input))
        return false;
    int start, end;
    gtk_editable_get_selection_bounds(GTK_EDITABLE(self->input), &start, &end);
    return ABS(end - start) < gtk_entry_get_text_length(GTK_ENTRY(self->input));
}

void carom_field_show(CaromField *self, const char *text, const char *exact, bool dim)
{
    if (g_str_equal(text, self->text) && g_strcmp0(exact, self->exact) == 0 && dim == self->dim)
        return;
    g_free(self->text);
    g_free(self->exact);
    self->text = g_strdup(text);
    self->exact = g_strdup(exact);
    self->dim = dim;
    if (!self->focused || !(self->typed || has_caret(self)))
        revert(self);
}

void carom_field_revert_all(GtkWidget *widget)
{
    if (CAROM_IS_FIELD(widget)) {
        revert(CAROM_FIELD(widget));
        return;
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        carom_field_revert_all(child);
}

GtkWidget *carom_field_get_input(CaromField *self)
{
    return self->input;
}

void carom_field_set_name(CaromField *self, const char *name)
{
    carom_pane_set_name(self->input, "%s", name);
    carom_pane_set_name(self, _("%s field"), name);
}

void carom_field_set_unit(CaromField *self, const char *unit)
{
    if (!self->unit && !unit)
        return;
    if (!self->unit) {
        self->unit =
            g_object_new(GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
        gtk_widget_add_css_class(self->unit, "pane-unit");
        gtk_widget_set_parent(self->unit, GTK_WIDGET(self));
    } else if (g_str_equal(unit ? unit : "", gtk_label_get_text(GTK_LABEL(self->unit)))) {
        return;
    }
    gtk_label_set_text(GTK_LABEL(self->unit), unit ? unit : "");
    gtk_widget_set_visible(self->unit, unit != NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->input), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   unit ? unit : "", -1);
}

void carom_field_add_prefix(CaromField *self, GtkWidget *prefix)
{
    self->prefix = prefix;
    gtk_widget_insert_before(prefix, GTK_WIDGET(self), self->input);
}

static void on_text_changed(CaromField *self)
{
    if (self->writing)
        return;
    self->typed = true;
    carom_pane_set_class(self, "dim", false);
}

static void on_focus_enter(CaromField *self)
{
    self->focused = true;
    if (!self->typed)
        write_text(self);
}

static void on_focus_leave(CaromField *self)
{
    self->focused = false;
    if (GTK_IS_ENTRY(self->input))
        gtk_editable_select_region(GTK_EDITABLE(self->input), 0, 0);
    if (self->typed)
        carom_field_commit(self);
    else
        write_text(self);
}

static gboolean on_key_pressed(CaromField *self, guint key, guint code, GdkModifierType modifiers)
{
    bool enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_ISO_Enter;
    bool new_line = modifiers & GDK_SHIFT_MASK && GTK_IS_TEXT_VIEW(self->input);
    if (key != GDK_KEY_Escape && (!enter || new_line))
        return GDK_EVENT_PROPAGATE;

    g_autoptr(GtkWidget) root = g_object_ref(GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self))));
    if (!enter)
        revert(self);
    else if (!carom_field_commit(self))
        return GDK_EVENT_STOP;
    carom_pane_focus_canvas(root);
    return GDK_EVENT_STOP;
}

/* The first click selects everything, so that typing replaces it; the next places the caret. */
static void on_pressed(GtkGesture *click, int count, double x, double y, CaromField *self)
{
    if (self->focused || gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT) == self->prefix)
        return;
    gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
    gtk_widget_grab_focus(self->input);
    gtk_editable_select_region(GTK_EDITABLE(self->input), -1, 0);
}

static GtkWidget *entry_new(CaromField *self)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "xalign", self->xalign, "width-chars", 1,
                                    "max-width-chars", 1, "truncate-multiline", TRUE, NULL);
    g_signal_connect_object(entry, "changed", G_CALLBACK(on_text_changed), self, G_CONNECT_SWAPPED);

    GtkGesture *click = gtk_gesture_click_new();
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(click), GTK_PHASE_CAPTURE);
    g_signal_connect_object(click, "pressed", G_CALLBACK(on_pressed), self, 0);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
    return entry;
}

static GtkWidget *text_view_new(CaromField *self)
{
    GtkWidget *view =
        g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE,
                     "left-margin", 4, "right-margin", 4, "top-margin", 3, "bottom-margin", 3,
                     "height-request", MULTILINE_HEIGHT, NULL);
    g_signal_connect_object(gtk_text_view_get_buffer(GTK_TEXT_VIEW(view)), "changed",
                            G_CALLBACK(on_text_changed), self, G_CONNECT_SWAPPED);
    return view;
}

static void constructed(GObject *object)
{
    G_OBJECT_CLASS(carom_field_parent_class)->constructed(object);
    CaromField *self = CAROM_FIELD(object);
    self->input = self->multiline ? text_view_new(self) : entry_new(self);
    gtk_widget_set_hexpand(self->input, TRUE);
    gtk_widget_set_parent(self->input, GTK_WIDGET(self));

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_object(focus, "enter", G_CALLBACK(on_focus_enter), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(focus, "leave", G_CALLBACK(on_focus_leave), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(self->input, focus);

    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_object(keys, "key-pressed", G_CALLBACK(on_key_pressed), self,
                            G_CONNECT_SWAPPED);
    gtk_widget_add_controller(self->input, keys);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    if (id == PROP_MULTILINE)
        g_value_set_boolean(value, CAROM_FIELD(object)->multiline);
    else
        g_value_set_float(value, CAROM_FIELD(object)->xalign);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    CaromField *self = CAROM_FIELD(object);
    if (id == PROP_MULTILINE)
        self->multiline = g_value_get_boolean(value);
    else if (id == PROP_XALIGN)
        self->xalign = g_value_get_float(value);
    else
        carom_field_set_name(self, g_value_get_string(value));
}

static void dispose(GObject *object)
{
    carom_pane_remove_children(object);
    G_OBJECT_CLASS(carom_field_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    g_free(CAROM_FIELD(object)->text);
    g_free(CAROM_FIELD(object)->exact);
    G_OBJECT_CLASS(carom_field_parent_class)->finalize(object);
}

static void carom_field_class_init(CaromFieldClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->constructed = constructed;
    object_class->get_property = get_property;
    object_class->set_property = set_property;
    object_class->dispose = dispose;
    object_class->finalize = finalize;
    GParamSpec *properties[] = {
        [PROP_MULTILINE] =
            g_param_spec_boolean("multiline", NULL, NULL, FALSE, CAROM_PARAM_CONSTRUCT_ONLY),
        [PROP_XALIGN] =
            g_param_spec_float("xalign", NULL, NULL, 0, 1, 1, CAROM_PARAM_CONSTRUCT_ONLY),
        [PROP_ACCESSIBLE_NAME] =
            g_param_spec_string("accessible-name", NULL, NULL, NULL, CAROM_PARAM_WRITABLE),
    };
    g_object_class_install_properties(object_class, G_N_ELEMENTS(properties), properties);
    commit_signal = g_signal_new("commit", CAROM_TYPE_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_STRING, 1, G_TYPE_STRING);
    gtk_widget_class_set_layout_manager_type(GTK_WIDGET_CLASS(class), GTK_TYPE_BOX_LAYOUT);
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void carom_field_init(CaromField *self)
{
    self->text = g_strdup("");
    gtk_widget_add_css_class(GTK_WIDGET(self), "pane-field");
}
