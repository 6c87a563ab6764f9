/* The controls in a real window, with keys sent straight to their controllers. */
#include "pane/checkbox.h"
#include "pane/choice.h"
#include "pane/field.h"
#include "pane/pane.h"
#include "pane/row.h"
#include "pane/slider.h"

typedef struct {
    GtkWidget *window, *row, *track, *field;
    GtkEditable *entry;
    CaromPaneValue *value;
    int commits, returns;
} Fixture;

static void count_commit(Fixture *f, const CaromPaneValueEdit *edit)
{
    f->commits += edit->last && !edit->cancelled;
}

static void focus_canvas(Fixture *f)
{
    f->returns++;
    gtk_widget_grab_focus(f->track);
}

static void set_up(Fixture *f, gconstpointer data)
{
    f->value = carom_pane_value_new(&(CaromPaneValueSpec){.range = {.max = 1.5, .high = 1.5},
                                                          .has_default = true,
                                                          .fallback = {-1},
                                                          .unset = "world"});
    carom_pane_value_show(f->value, 0, 0.5, CAROM_PANE_VALUE_SET);
    g_signal_connect_swapped(f->value, "edited", G_CALLBACK(count_commit), f);
    GtkWidget *slider = carom_slider_control_new(f->value, "bounce");
    f->track = gtk_widget_get_first_child(slider);
    f->field = gtk_widget_get_last_child(slider);
    f->entry =
        GTK_EDITABLE(carom_field_get_input(CAROM_FIELD(gtk_widget_get_first_child(f->field))));
    f->row = carom_row_new("bounce", NULL, slider);
    f->window = g_object_new(GTK_TYPE_WINDOW, "child", f->row, NULL);

    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_autoptr(GSimpleAction) action = g_simple_action_new("focus-canvas", NULL);
    g_signal_connect_swapped(action, "activate", G_CALLBACK(focus_canvas), f);
    g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(action));
    gtk_widget_insert_action_group(f->window, "win", G_ACTION_GROUP(actions));
    gtk_window_present(GTK_WINDOW(f->window));
    gtk_widget_grab_focus(f->track);
    gtk_widget_grab_focus(GTK_WIDGET(f->entry));
}

static void tear_down(Fixture *f, gconstpointer data)
{
    gtk_window_destroy(GTK_WINDOW(f->window));
    g_object_add_weak_pointer(G_OBJECT(f->value), (gpointer *)&f->value);
    g_object_unref(f->value);
    g_assert_null(f->value);
}

static void send_key(gpointer widget, const char *signal, guint key, GdkModifierType modifiers)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    gboolean handled = FALSE;
    for (guint i = 0; !handled && i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_KEY(controller))
            g_signal_emit_by_name(controller, signal, key, 0, modifiers, &handled);
    }
}

static void tap(gpointer widget, guint key, GdkModifierType modifiers)
{
    send_key(widget, "key-pressed", key, modifiers);
    send_key(widget, "key-released", key, modifiers);
}

static const char *get_error(Fixture *f)
{
    return carom_note_get_text(CAROM_NOTE(gtk_widget_get_last_child(f->row)));
}

static void test_enter_commits_and_returns(Fixture *f, gconstpointer data)
{
    gtk_editable_set_text(f->entry, "1/3");
    tap(f->entry, GDK_KEY_Return, 0);
    g_assert_cmpfloat(carom_pane_value_get_number(f->value, 0), ==, 1.0 / 3);
    g_assert_cmpint(f->returns, ==, 1);
    g_assert_cmpstr(gtk_editable_get_text(f->entry), ==, "0.3333");

    gtk_widget_grab_focus(GTK_WIDGET(f->entry));
    g_assert_cmpstr(gtk_editable_get_text(f->entry), ==, "0.3333333333333333");
    gtk_widget_grab_focus(f->track);
    g_assert_cmpint(f->commits, ==, 1);
}

static void test_bad_text_stays_with_its_reason(Fixture *f, gconstpointer data)
{
    gtk_editable_set_text(f->entry, "2");
    tap(f->entry, GDK_KEY_Return, 0);
    g_assert_cmpstr(get_error(f), ==, "Must be at most 1.5");
    g_assert_cmpstr(gtk_editable_get_text(f->entry), ==, "2");
    g_assert_cmpint(f->returns, ==, 0);

    tap(f->entry, GDK_KEY_Escape, 0);
    g_assert_null(get_error(f));
    g_assert_cmpstr(gtk_editable_get_text(f->entry), ==, "0.50");
    g_assert_cmpint(f->commits, ==, 0);
}

static void test_refresh_keeps_typed_text(Fixture *f, gconstpointer data)
{
    carom_pane_value_show(f->value, 0, 0.6, CAROM_PANE_VALUE_SET);
    g_assert_cmpstr(gtk_editable_get_text(f->entry), ==, "0.60");
    gtk_editable_set_text(f->entry, "1,");
    carom_pane_value_show(f->value, 0, 0.7, CAROM_PANE_VALUE_SET);
    g_assert_cmpstr(gtk_editable_get_text(f->entry), ==, "1,");
    gtk_widget_grab_focus(f->track);
    g_assert_cmpfloat(carom_pane_value_get_number(f->value, 0), ==, 1);
}

static void test_arrows(Fixture *f, gconstpointer data)
{
    tap(f->field, GDK_KEY_Up, 0);
    tap(f->field, GDK_KEY_Up, GDK_SHIFT_MASK);
    tap(f->field, GDK_KEY_Down, GDK_ALT_MASK);
    g_assert_cmpstr(gtk_editable_get_text(f->entry), ==, "0.609");
    g_assert_cmpint(f->commits, ==, 3);

    for (int repeat = 0; repeat < 5; repeat++)
        send_key(f->track, "key-pressed", GDK_KEY_Right, 0);
    send_key(f->track, "key-released", GDK_KEY_Right, 0);
    g_assert_cmpfloat(carom_pane_value_get_number(f->value, 0), ==, 0.659);
    g_assert_cmpint(f->commits, ==, 4);
}

static void test_reset_by_keyboard(Fixture *f, gconstpointer data)
{
    gtk_editable_set_text(f->entry, "");
    tap(f->entry, GDK_KEY_Return, 0);
    g_assert_cmpstr(gtk_editable_get_text(f->entry), ==, "world");
    tap(f->track, GDK_KEY_End, 0);
    g_assert_cmpstr(gtk_editable_get_text(f->entry), ==, "1.50");
    tap(f->track, GDK_KEY_BackSpace, 0);
    g_assert_cmpstr(gtk_editable_get_text(f->entry), ==, "world");
}

static void test_checkbox_edits_only_when_clicked(Fixture *f, gconstpointer data)
{
    g_autoptr(GtkWidget) checkbox = g_object_ref_sink(carom_checkbox_new(f->value, "on"));
    GtkWidget *box = gtk_widget_get_first_child(checkbox);
    carom_pane_value_show(f->value, 0, 1, CAROM_PANE_VALUE_MIXED);
    g_assert_true(gtk_check_button_get_inconsistent(GTK_CHECK_BUTTON(box)));
    g_assert_cmpint(f->commits, ==, 0);
    gtk_widget_activate(box);
    g_assert_cmpint(carom_pane_value_get_state(f->value, 0), ==, CAROM_PANE_VALUE_SET);
    g_assert_cmpint(f->commits, ==, 1);
}

/* As long as a list of the keyboard's keys. */
static void test_long_choice_scrolls(Fixture *f, gconstpointer data)
{
    const char *choices[41] = {0};
    for (size_t i = 0; i + 1 < G_N_ELEMENTS(choices); i++)
        choices[i] = "key";
    g_autoptr(GtkWidget) choice = g_object_ref_sink(carom_choice_new(f->value, choices, "key"));
    GtkWidget *list = gtk_popover_get_child(GTK_POPOVER(gtk_widget_get_last_child(choice)));
    int height;
    gtk_widget_measure(list, GTK_ORIENTATION_VERTICAL, -1, NULL, &height, NULL, NULL);
    g_assert_cmpint(height, >, 200);
    g_assert_cmpint(height, <, 400);
}

int main(int argc, char **argv)
{
    gtk_test_init(&argc, &argv, NULL);
    const struct {
        const char *path;
        void (*run)(Fixture *, gconstpointer);
    } tests[] = {
        {"/field/enter", test_enter_commits_and_returns},
        {"/field/bad-text", test_bad_text_stays_with_its_reason},
        {"/field/refresh", test_refresh_keeps_typed_text},
        {"/slider/arrows", test_arrows},
        {"/slider/reset", test_reset_by_keyboard},
        {"/choice/long", test_long_choice_scrolls},
        {"/checkbox/mixed", test_checkbox_edits_only_when_clicked},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add(tests[i].path, Fixture, NULL, set_up, tests[i].run, tear_down);
    return g_test_run();
}
