/* Ten thousand seeded actions, pointer events and pane edits on a real window, during play too.
 * Undoing everything must then give the first file's bytes. */
#include "scene/io/xml.h"
#include "window/actions.h"
#include "window/application.h"

#include <stdlib.h>

#define STEPS 10000
#define STEPS_PER_PAINT 25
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
    static const char *const left_out[] = {"shortcuts", "about", "context-menu", "view-3d", NULL};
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

static void collect_controls(GtkWidget *widget, GPtrArray *controls)
{
    if (!gtk_widget_get_mapped(widget) || !gtk_widget_is_sensitive(widget))
        return;
    if (GTK_IS_TEXT(widget))
        g_ptr_array_add(controls, widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        collect_controls(child, controls);
}

static void type_in_a_field(Monkey *monkey)
{
    static const char *const texts[] = {"0",   "1",    "0.3", "0,25", "1.5",  "-2",   "2*pi", "1/0",
                                        "NaN", "1e99", "",    "auto", "#f80", "<a&>", "é\x01"};
    g_autoptr(GPtrArray) fields = g_ptr_array_new();
    collect_controls(GTK_WIDGET(monkey->window), fields);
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

static void thin_out(Monkey *monkey)
{
    CaromDocument *document = carom_editor_get_document(monkey->editor);
    if (carom_scene_get_count(carom_document_get_scene(document)) <= MOST_OBJECTS)
        return;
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
    };
    for (int i = 0; i < STEPS; i++) {
        if (i % STEPS_PER_PAINT == 0)
            wait_for_paint(monkey);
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
