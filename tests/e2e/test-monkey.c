/* Ten thousand seeded actions, pointer events and pane edits on a real window, during play too.
 * Undoing everything must then give the first file's bytes. */
#include "document/fill.h"
#include "editor/commands.h"
#include "panels/sidebar.h"
#include "scene/io/xml.h"
#include "timeline/dock.h"
#include "window/actions.h"
#include "window/application.h"

#include <stdlib.h>
#include <string.h>

#define STEPS (g_getenv("CAROM_TEST_BRIEF") ? 3000 : 10000)
#define STEPS_PER_PAINT 40
#define STEPS_PER_SAMPLE 500
/* Duplicating everything again and again would only test patience. */
#define MOST_OBJECTS 400

typedef struct {
    CaromWindow *window;
    CaromEditor *editor;
    CaromToolbox *toolbox;
    GRand *random;
    CaromPointer pointer;
    bool pressed;
    unsigned edits, live_steps;
} Monkey;

static int pick(Monkey *monkey, size_t count)
{
    return g_rand_int_range(monkey->random, 0, (int)count);
}

static CaromModifiers pick_modifiers(Monkey *monkey)
{
    return (CaromModifiers){pick(monkey, 5) == 0, pick(monkey, 8) == 0, pick(monkey, 12) == 0};
}

/* Half of the time on or near something, as blind clicks would mostly miss. */
static void aim(Monkey *monkey)
{
    const CaromViewport *viewport = carom_editor_get_viewport(monkey->editor);
    const CaromFrame *frame = carom_editor_get_frame(monkey->editor);
    CaromVec at = vec(pick(monkey, viewport->width), pick(monkey, viewport->height));
    size_t count = carom_scene_get_count(frame->scene);
    CaromObject object;
    if (count > 0 && pick(monkey, 2) &&
        carom_frame_get_object(
            frame, carom_scene_get_objects(frame->scene)[pick(monkey, count)]->key, &object)) {
        CaromVec target = object.point_count ? object.points[pick(monkey, object.point_count)]
                                             : object.motion.position;
        at = vec_add(carom_viewport_to_screen(viewport, target),
                     vec(pick(monkey, 9) - 4, pick(monkey, 9) - 4));
    }
    monkey->pointer.position = carom_viewport_to_world(viewport, at);
    monkey->pointer.pixel = 1 / viewport->zoom;
    monkey->pointer.modifiers = pick_modifiers(monkey);
    monkey->pointer.time += 0.02;
}

static void move(Monkey *monkey)
{
    aim(monkey);
    carom_toolbox_move(monkey->toolbox, &monkey->pointer);
}

static void press_or_release(Monkey *monkey)
{
    if (monkey->pressed) {
        carom_toolbox_release(monkey->toolbox, &monkey->pointer);
        monkey->pressed = false;
        return;
    }
    aim(monkey);
    monkey->pointer.button = pick(monkey, 8) ? CAROM_BUTTON_PRIMARY : CAROM_BUTTON_SECONDARY;
    monkey->pointer.clicks = pick(monkey, 8) ? 1 : 2;
    monkey->pressed = carom_toolbox_press(monkey->toolbox, &monkey->pointer);
}

static void use_key_or_wheel(Monkey *monkey)
{
    if (pick(monkey, 4))
        carom_toolbox_key(monkey->toolbox, pick(monkey, CAROM_INPUT_DOWN + 1),
                          pick_modifiers(monkey));
    else
        carom_toolbox_scroll(monkey->toolbox, &monkey->pointer, pick(monkey, 7) - 3);
}

static void activate(Monkey *monkey, const char *name, const char *target)
{
    g_action_group_activate_action(G_ACTION_GROUP(monkey->window), name,
                                   target ? g_variant_new_string(target) : NULL);
}

/* File actions would replace the document or wait for an answer; the others open windows. */
static bool is_playable(const CaromActionInfo *info)
{
    static const char *const left_out[] = {
        "shortcuts", "about", "context-menu", "view-3d", "add-image", "replace-picture", NULL};
    return info->group != CAROM_ACTIONS_FILE && !g_strv_contains(left_out, info->name);
}

static void use_action(Monkey *monkey)
{
    CaromActionInfo info;
    size_t count = 0;
    while (carom_actions_get_info(count, &info))
        count++;
    carom_actions_get_info(pick(monkey, count), &info);
    if (is_playable(&info))
        activate(monkey, info.name, info.target);
}

static void play_or_scrub(Monkey *monkey)
{
    if (pick(monkey, 3))
        activate(monkey, "play", NULL);
    else
        carom_playback_seek(carom_editor_get_playback(monkey->editor),
                            g_rand_double(monkey->random));
}

static void collect_controls(GtkWidget *widget, bool (*is_wanted)(GtkWidget *), GPtrArray *controls)
{
    if (!gtk_widget_get_mapped(widget) || !gtk_widget_is_sensitive(widget))
        return;
    if (is_wanted(widget))
        g_ptr_array_add(controls, widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        collect_controls(child, is_wanted, controls);
}

static bool is_field(GtkWidget *widget)
{
    return GTK_IS_TEXT(widget);
}

/* GTK cannot place the popover of a button that is scrolled off the screen. */
static bool is_in_window(GtkWidget *widget)
{
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_native(widget));
    graphene_rect_t box;
    return GTK_IS_POPOVER(window) ||
           (gtk_widget_compute_bounds(widget, window, &box) &&
            gtk_widget_contains(window, box.origin.x, box.origin.y + box.size.height));
}

/* Of the pane or the dock. One whose label has an ellipsis opens a window. */
static bool is_button(GtkWidget *widget)
{
    const char *label = GTK_IS_BUTTON(widget) ? gtk_button_get_label(GTK_BUTTON(widget)) : NULL;
    return (GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget)) &&
           !(label && strstr(label, "…")) &&
           (gtk_widget_get_ancestor(widget, CAROM_TYPE_SIDEBAR) ||
            gtk_widget_get_ancestor(widget, CAROM_TYPE_DOCK)) &&
           is_in_window(widget);
}

static bool is_popover(GtkWidget *widget)
{
    return GTK_IS_POPOVER(widget);
}

static void press_within(Monkey *monkey, GtkWidget *parent)
{
    g_autoptr(GPtrArray) buttons = g_ptr_array_new();
    collect_controls(parent, is_button, buttons);
    if (buttons->len == 0)
        return;
    g_autoptr(GtkWidget) button =
        g_object_ref(g_ptr_array_index(buttons, pick(monkey, buttons->len)));
    g_signal_emit_by_name(button, GTK_IS_BUTTON(button) ? "clicked" : "activate");
    /* A second press cancels a sweep, which could take minutes. */
    if (GTK_IS_BUTTON(button) &&
        g_strcmp0(gtk_button_get_label(GTK_BUTTON(button)), "Run sweep") == 0)
        g_signal_emit_by_name(button, "clicked");
}

/* A user can do nothing else while a popover is open, so the monkey chooses from it and leaves. */
static void answer_popovers(Monkey *monkey)
{
    g_autoptr(GPtrArray) popovers = g_ptr_array_new();
    collect_controls(GTK_WIDGET(monkey->window), is_popover, popovers);
    for (guint i = 0; i < popovers->len; i++)
        g_object_ref(popovers->pdata[i]);
    for (guint i = 0; i < popovers->len; i++) {
        press_within(monkey, popovers->pdata[i]);
        gtk_popover_popdown(popovers->pdata[i]);
        g_object_unref(popovers->pdata[i]);
    }
}

static void press_a_button(Monkey *monkey)
{
    press_within(monkey, GTK_WIDGET(monkey->window));
    answer_popovers(monkey);
}

/* No tool makes an image or a typed property. */
static void paste_a_sample(Monkey *monkey)
{
    carom_toolbox_finish(monkey->toolbox);
    carom_editor_paste(monkey->editor,
                       "<group id='toy'><property name='part' type='object' value='ball'/></group>"
                       "<circle id='ball' group='toy' x='0' y='0' r='0.2' score='1'/>"
                       "<image file='/missing.png' x='0' y='0' width='1' height='1' on='ball'/>"
                       "<polyline group='toy' points='-1,0 1,0' bulges='1'/>"
                       "<graph quantity='speed' of='ball'/><control of='ball' value='r'/>",
                       &monkey->pointer.position);
}

static void type_in_a_field(Monkey *monkey)
{
    static const char *const texts[] = {"0",   "1",    "0.3", "0,25", "1.5",  "-2",   "2*pi", "1/0",
                                        "NaN", "1e99", "",    "auto", "#f80", "<a&>", "é\x01"};
    g_autoptr(GPtrArray) fields = g_ptr_array_new();
    collect_controls(GTK_WIDGET(monkey->window), is_field, fields);
    if (fields->len == 0)
        return;
    g_autoptr(GtkWidget) field = g_object_ref(g_ptr_array_index(fields, pick(monkey, fields->len)));
    gtk_widget_grab_focus(field);
    gtk_editable_set_text(GTK_EDITABLE(field), texts[pick(monkey, G_N_ELEMENTS(texts))]);
    g_signal_emit_by_name(field, "activate");
}

static void wait_for_paint(Monkey *monkey)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(monkey->window));
    gint64 before = gdk_frame_clock_get_frame_counter(clock);
    gtk_widget_queue_draw(GTK_WIDGET(monkey->window));
    while (gdk_frame_clock_get_frame_counter(clock) == before)
        g_main_context_iteration(NULL, TRUE);
}

/* A fine spacing would make every later fill a hundred thousand circles. A count replaces it. */
static void limit_fills(Monkey *monkey)
{
    CaromForm form;
    for (size_t i = 0; carom_toolbox_get_form(monkey->toolbox, i, &form); i++)
        if (form.table == &carom_fill_properties)
            carom_toolbox_set_value(monkey->toolbox, i, carom_property_find(form.table, "count"),
                                    20, true);
}

static void thin_out(Monkey *monkey)
{
    CaromDocument *document = carom_editor_get_document(monkey->editor);
    if (carom_scene_get_count(carom_document_get_scene(document)) <= MOST_OBJECTS)
        return;
    limit_fills(monkey);
    activate(monkey, "unlock-all", NULL);
    activate(monkey, "select-all", NULL);
    activate(monkey, "delete", NULL);
}

static char *write_scene(CaromDocument *document)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    g_assert_true(carom_xml_write(carom_document_get_scene(document), stream));
    g_assert_cmpint(fclose(stream), ==, 0);
    return text;
}

static void run_steps(Monkey *monkey)
{
    static void (*const steps[])(Monkey *) = {
        move,
        move,
        move,
        move,
        press_or_release,
        press_or_release,
        press_or_release,
        use_action,
        use_action,
        use_action,
        use_action,
        use_key_or_wheel,
        play_or_scrub,
        type_in_a_field,
        press_a_button,
    };
    for (int i = 0; i < STEPS; i++) {
        if (i % STEPS_PER_PAINT == 0) {
            answer_popovers(monkey);
            wait_for_paint(monkey);
        }
        if (i % STEPS_PER_SAMPLE == 0)
            paste_a_sample(monkey);
        steps[pick(monkey, G_N_ELEMENTS(steps))](monkey);
        thin_out(monkey);
        monkey->live_steps += carom_editor_is_live(monkey->editor);
    }
    activate(monkey, "focus-canvas", NULL);
    carom_toolbox_cancel(monkey->toolbox);
}

static void test_monkey(gconstpointer application)
{
    const char *seed = g_getenv("CAROM_MONKEY_SEED");
    g_autoptr(GRand) random = g_rand_new_with_seed(seed ? g_ascii_strtoull(seed, NULL, 10) : 1);
    CaromWindow *window = carom_window_new((GtkApplication *)application);
    Monkey monkey = {window, carom_window_get_editor(window), carom_window_get_toolbox(window),
                     .random = random};
    CaromDocument *document = carom_editor_get_document(monkey.editor);
    g_autofree char *first = write_scene(document);
    gtk_window_set_default_size(GTK_WINDOW(window), 1024, 640);
    gtk_window_present(GTK_WINDOW(window));

    run_steps(&monkey);

    g_autofree char *edited = write_scene(document);
    for (; carom_document_get_undo_label(document); monkey.edits++)
        activate(&monkey, "undo", NULL);
    g_autofree char *last = write_scene(document);
    g_test_message("%u undo steps; %u steps were live", monkey.edits, monkey.live_steps);
    g_assert_cmpuint(monkey.edits, >, 100);
    g_assert_cmpuint(monkey.live_steps, >, STEPS / 10);
    g_assert_cmpstr(edited, !=, first);
    g_assert_cmpstr(last, ==, first);
    g_assert_false(carom_document_is_modified(document));
    gtk_window_destroy(GTK_WINDOW(window));
}

/* GTK leaks a stream when X11's primary selection changes hands twice within one round trip, as it
 * does at a monkey's pace. So that clipboard hears nothing from the server here. */
static void deafen_primary_clipboard(void)
{
    GdkDisplay *display = gdk_display_get_default();
    g_signal_handlers_block_matched(display, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL,
                                    gdk_display_get_primary_clipboard(display));
}

/* GTK also leaks a task for each paste from a clipboard that nobody owns. */
static void own_clipboard(void)
{
    gdk_clipboard_set_text(gdk_display_get_clipboard(gdk_display_get_default()), "no scene");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(GtkApplication) application = carom_application_new();
    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
    deafen_primary_clipboard();
    own_clipboard();
    g_test_add_data_func("/monkey/undo-gives-the-first-bytes", application, test_monkey);
    return g_test_run();
}
