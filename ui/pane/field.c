#include "field.h"

#include "pane.h"

#define FIELD_KEY "carom-field"

typedef struct {
    GtkWidget *frame, *input;
    CaromFieldCommit commit;
    void *data;
    char *text, *exact;
    bool vague;
    bool focused, typed;
    bool writing; /* The text is changing, but not by the user's hand. */
} Field;

static Field *get_field(GtkWidget *widget)
{
    return g_object_get_data(G_OBJECT(widget), FIELD_KEY);
}

static char *read_text(Field *field)
{
    char *text;
    if (GTK_IS_TEXT_VIEW(field->input))
        g_object_get(gtk_text_view_get_buffer(GTK_TEXT_VIEW(field->input)), "text", &text, NULL);
    else
        g_object_get(field->input, "text", &text, NULL);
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

static void write_text(Field *field)
{
    const char *text = field->focused && field->exact ? field->exact : field->text;
    carom_pane_set_class(field->frame, "vague", field->vague);
    g_autofree char *present = read_text(field);
    if (g_str_equal(text, present))
        return;

    field->writing = true;
    if (GTK_IS_TEXT_VIEW(field->input))
        gtk_text_buffer_set_text(gtk_text_view_get_buffer(GTK_TEXT_VIEW(field->input)), text, -1);
    else if (field->focused)
        replace_selected(GTK_EDITABLE(field->input), text);
    else
        gtk_editable_set_text(GTK_EDITABLE(field->input), text);
    field->writing = false;
}

static void set_refusal(Field *field, const char *reason)
{
    if (!reason && !gtk_widget_has_css_class(field->frame, "refused"))
        return;
    carom_pane_set_class(field->frame, "refused", reason != NULL);
    carom_row_report(field->frame, reason);
    gtk_accessible_update_state(GTK_ACCESSIBLE(field->input), GTK_ACCESSIBLE_STATE_INVALID,
                                reason ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE,
                                -1);
}

static void revert(Field *field)
{
    field->typed = false;
    set_refusal(field, NULL);
    write_text(field);
}

static bool commit_typed(Field *field)
{
    if (!field->typed)
        return true;
    g_autoptr(GtkWidget) frame = g_object_ref(field->frame); /* The owner may drop the field. */
    g_autofree char *text = read_text(field);
    field->typed = false;
    g_autofree char *reason = field->commit(frame, text, field->data);
    field->typed = reason != NULL;
    set_refusal(field, reason);
    if (!reason)
        write_text(field);
    return !reason;
}

/* A caret or a partial selection means that an edit is coming. */
static bool has_caret(Field *field)
{
    if (!field->focused || !GTK_IS_ENTRY(field->input))
        return false;
    int start, end;
    gtk_editable_get_selection_bounds(GTK_EDITABLE(field->input), &start, &end);
    return ABS(end - start) < gtk_entry_get_text_length(GTK_ENTRY(field->input));
}

void carom_field_show(GtkWidget *field, const char *text, const char *exact, bool vague)
{
    Field *self = get_field(field);
    if (g_str_equal(text, self->text) && g_strcmp0(exact, self->exact) == 0 && vague == self->vague)
        return;
    g_free(self->text);
    g_free(self->exact);
    self->text = g_strdup(text);
    self->exact = g_strdup(exact);
    self->vague = vague;
    if (!self->focused || !(self->typed || has_caret(self)))
        revert(self);
}

bool carom_field_commit(GtkWidget *field)
{
    return commit_typed(get_field(field));
}

void carom_field_revert(GtkWidget *widget)
{
    if (get_field(widget)) {
        revert(get_field(widget));
        return;
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        carom_field_revert(child);
}

GtkWidget *carom_field_get_input(GtkWidget *field)
{
    return get_field(field)->input;
}

static void text_changed(Field *field)
{
    if (field->writing)
        return;
    field->typed = true;
    carom_pane_set_class(field->frame, "vague", false);
}

static void focus_entered(Field *field)
{
    field->focused = true;
    if (!field->typed)
        write_text(field);
}

static void focus_left(Field *field)
{
    field->focused = false;
    if (GTK_IS_ENTRY(field->input))
        gtk_editable_select_region(GTK_EDITABLE(field->input), 0, 0);
    if (field->typed)
        commit_typed(field);
    else
        write_text(field);
}

static gboolean key_pressed(Field *field, guint key, guint code, GdkModifierType modifiers)
{
    bool enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_ISO_Enter;
    bool new_line = modifiers & GDK_SHIFT_MASK && GTK_IS_TEXT_VIEW(field->input);
    if (key != GDK_KEY_Escape && (!enter || new_line))
        return GDK_EVENT_PROPAGATE;

    g_autoptr(GtkWidget) root = g_object_ref(GTK_WIDGET(gtk_widget_get_root(field->frame)));
    if (!enter)
        revert(field);
    else if (!commit_typed(field))
        return GDK_EVENT_STOP;
    gtk_widget_activate_action(root, "win.focus-canvas", NULL);
    return GDK_EVENT_STOP;
}

/* The first click selects everything, so that typing replaces it; the next places the caret. */
static void pressed(GtkGesture *click, int count, double x, double y, Field *field)
{
    if (field->focused)
        return;
    gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
    gtk_widget_grab_focus(field->input);
    gtk_editable_select_region(GTK_EDITABLE(field->input), -1, 0);
}

static void field_free(gpointer data)
{
    Field *field = data;
    g_free(field->text);
    g_free(field->exact);
    g_free(field);
}

static Field *field_new(GtkWidget *input, const char *name, CaromFieldCommit commit, void *data)
{
    Field *field = g_new(Field, 1);
    *field = (Field){.frame = carom_pane_group_new(GTK_ORIENTATION_HORIZONTAL, 0),
                     .input = input,
                     .commit = commit,
                     .data = data,
                     .text = g_strdup("")};
    g_object_set_data_full(G_OBJECT(field->frame), FIELD_KEY, field, field_free);
    gtk_widget_add_css_class(field->frame, "pane-field");
    gtk_widget_set_hexpand(input, TRUE);
    gtk_box_append(GTK_BOX(field->frame), input);
    carom_pane_set_name(input, "%s", name);
    carom_pane_set_name(field->frame, "%s field", name);

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "enter", G_CALLBACK(focus_entered), field);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(focus_left), field);
    gtk_widget_add_controller(input, focus);

    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(key_pressed), field);
    gtk_widget_add_controller(input, keys);
    return field;
}

GtkWidget *carom_field_new(const char *name, CaromFieldCommit commit, void *data)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "xalign", 1.0, "width-chars", 1,
                                    "max-width-chars", 1, "truncate-multiline", TRUE, NULL);
    Field *field = field_new(entry, name, commit, data);
    g_signal_connect_swapped(entry, "changed", G_CALLBACK(text_changed), field);

    GtkGesture *click = gtk_gesture_click_new();
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(click), GTK_PHASE_CAPTURE);
    g_signal_connect(click, "pressed", G_CALLBACK(pressed), field);
    gtk_widget_add_controller(entry, GTK_EVENT_CONTROLLER(click));
    return field->frame;
}

GtkWidget *carom_text_area_new(const char *name, CaromFieldCommit commit, void *data)
{
    GtkWidget *view = g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR,
                                   "accepts-tab", FALSE, "left-margin", 4, "right-margin", 4,
                                   "top-margin", 3, "bottom-margin", 3, NULL);
    Field *field = field_new(view, name, commit, data);
    gtk_widget_set_size_request(field->frame, -1, 60);
    g_signal_connect_swapped(gtk_text_view_get_buffer(GTK_TEXT_VIEW(view)), "changed",
                             G_CALLBACK(text_changed), field);
    return field->frame;
}
