/* Paints a real window in each theme, and measures its text against the pixels behind it. */
#include "draw/color.h"
#include "scene/io/xml.h"
#include "widgets/dialogs.h"
#include "window/application.h"
#include "window/window.h"

#include <math.h>
#include <string.h>

#define WIDTH 1366
#define HEIGHT 700
#define LEAST_TEXTS 40

static bool high_contrast;

typedef struct {
    GtkWidget *window;
    cairo_surface_t *image;
    int texts;
} Shot;

static double get_least_contrast(void)
{
    return high_contrast ? 7 : 4.5;
}

static void wait_for_frames(GtkWidget *window, int count)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(window);
    for (gint64 end = gdk_frame_clock_get_frame_counter(clock) + count;
         gdk_frame_clock_get_frame_counter(clock) < end;) {
        gtk_widget_queue_draw(window);
        g_main_context_iteration(NULL, TRUE);
    }
}

static cairo_surface_t *paint(GtkWidget *window)
{
    wait_for_frames(window, 3);
    GtkSnapshot *snapshot = gtk_snapshot_new();
    GTK_WIDGET_GET_CLASS(window)->snapshot(window, snapshot);
    g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(snapshot);
    cairo_surface_t *image = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, gtk_widget_get_width(window), gtk_widget_get_height(window));
    cairo_t *cr = cairo_create(image);
    gsk_render_node_draw(node, cr);
    cairo_destroy(cr);
    cairo_surface_flush(image);
    return image;
}

/* The commonest colour within the widget. False if it is off the image. */
static bool find_background(const Shot *shot, GtkWidget *widget, uint32_t *background)
{
    int width = cairo_image_surface_get_width(shot->image);
    graphene_rect_t box, all = {{0, 0}, {width, cairo_image_surface_get_height(shot->image)}};
    GtkWidget *viewport = gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT);
    if (!gtk_widget_compute_bounds(widget, shot->window, &box) ||
        (viewport && !gtk_widget_compute_bounds(viewport, shot->window, &all)) ||
        !graphene_rect_contains_rect(&all, &box))
        return false;
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(shot->image);
    g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
    guint most = 0;
    for (int y = (int)box.origin.y; y < (int)(box.origin.y + box.size.height); y++) {
        for (int x = (int)box.origin.x; x < (int)(box.origin.x + box.size.width); x++) {
            gpointer color = GUINT_TO_POINTER(pixels[y * width + x] & 0xffffff);
            guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, color)) + 1;
            g_hash_table_insert(counts, color, GUINT_TO_POINTER(count));
            if (count > most)
                *background = GPOINTER_TO_UINT(color);
            most = MAX(most, count);
        }
    }
    return most > 0;
}

static const char *get_text(GtkWidget *widget)
{
    if (GTK_IS_LABEL(widget))
        return gtk_label_get_text(GTK_LABEL(widget));
    if (GTK_IS_INSCRIPTION(widget))
        return gtk_inscription_get_text(GTK_INSCRIPTION(widget));
    return GTK_IS_TEXT(widget) ? gtk_editable_get_text(GTK_EDITABLE(widget)) : NULL;
}

/* As WCAG has it, what is disabled is exempt. A row's note and reset button are clear until the
 * pointer comes. */
static bool is_exempt(GtkWidget *widget)
{
    GtkWidget *parent = gtk_widget_get_parent(widget);
    return !gtk_widget_get_mapped(widget) || !gtk_widget_is_sensitive(widget) ||
           gtk_widget_has_css_class(widget, "pane-row-button") ||
           (gtk_widget_has_css_class(widget, "pane-note") &&
            gtk_widget_has_css_class(parent, "pane-row"));
}

static void check_texts(Shot *shot, GtkWidget *widget)
{
    const char *text = get_text(widget);
    uint32_t background = 0;
    if (text && *text && find_background(shot, widget, &background)) {
        GdkRGBA ink;
        gtk_style_context_get_color(gtk_widget_get_style_context(widget), &ink);
        uint32_t opaque =
            lroundf(ink.red * 255) << 16 | lroundf(ink.green * 255) << 8 | lroundf(ink.blue * 255);
        uint32_t color = carom_paint_mix(background, opaque, ink.alpha);
        double contrast = carom_color_get_contrast(color, background);
        if (contrast < get_least_contrast())
            g_test_fail_printf("“%s” is %06x on %06x: %.2f", text, color, background, contrast);
        shot->texts++;
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (!is_exempt(child))
            check_texts(shot, child);
    }
}

/* No part of a light window may stay dark, nor the other way round. */
static void check_brightness(const Shot *shot, CaromTheme theme)
{
    enum { TILE = 64 };
    int width = cairo_image_surface_get_width(shot->image);
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(shot->image);
    for (int top = 0; top + TILE <= cairo_image_surface_get_height(shot->image); top += TILE / 2) {
        for (int left = 0; left + TILE <= width; left += TILE / 2) {
            int light = 0;
            for (int i = 0; i < TILE * TILE; i++)
                light += (pixels[(top + i / TILE) * width + left + i % TILE] >> 8 & 0xff) > 0x80;
            if ((light > TILE * TILE / 2) != (theme == CAROM_THEME_LIGHT))
                g_test_fail_printf("the window has the wrong theme at %d, %d", left, top);
        }
    }
}

/* The states that need a pointer or the focus, and what is drawn with cairo. */
static void check_named_colors(GtkWidget *window)
{
    static const char *const pairs[][2] = {
        {"carom_ink carom_dim", "carom_chrome carom_raised carom_raised_hover pane_background"},
        {"carom_accent carom_warning pane_bright", "carom_chrome pane_background pane_monitor"},
        {"carom_on_accent", "carom_accent carom_accent_hover pane_accent"},
        {"pane_text pane_bright pane_label", "pane_background pane_input pane_input_hover "
                                             "pane_input_focus pane_monitor carom_selected"},
        {"pane_background", "pane_knob pane_knob_hover pane_bright"},
        {"pane_error", "pane_background pane_monitor pane_error_background"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        g_auto(GStrv) inks = g_strsplit(pairs[i][0], " ", -1);
        g_auto(GStrv) backgrounds = g_strsplit(pairs[i][1], " ", -1);
        for (char **ink = inks; *ink; ink++) {
            for (char **behind = backgrounds; *behind; behind++) {
                double contrast =
                    carom_color_get_contrast(carom_widget_get_theme_color(window, *ink),
                                             carom_widget_get_theme_color(window, *behind));
                if (contrast < get_least_contrast())
                    g_test_fail_printf("%s on %s: %.2f", *ink, *behind, contrast);
            }
        }
    }
}

static void check_theme(CaromWindow *window, CaromTheme theme)
{
    CaromEditor *editor = carom_window_get_editor(window);
    CaromViewOptions options = *carom_editor_get_options(editor);
    options.theme = theme;
    carom_editor_set_options(editor, &options);
    check_named_colors(GTK_WIDGET(window));
    int texts = 0;
    static const char *const tabs[] = {"show-inspect", "show-objects", "show-view"};
    for (size_t i = 0; i < G_N_ELEMENTS(tabs); i++) {
        g_action_group_activate_action(G_ACTION_GROUP(window), tabs[i], NULL);
        g_action_group_activate_action(G_ACTION_GROUP(window), "focus-canvas", NULL);
        Shot shot = {GTK_WIDGET(window), paint(GTK_WIDGET(window)), 0};
        check_texts(&shot, shot.window);
        check_brightness(&shot, theme);
        cairo_surface_destroy(shot.image);
        texts += shot.texts;
    }
    g_assert_cmpint(texts, >, 2 * LEAST_TEXTS);
}

static void test_both_themes(gconstpointer application)
{
    const char *xml = "<scene><circle id='ball' x='0' y='1' r='0.05'/>"
                      "<polyline points='-2,0 2,0'/></scene>";
    CaromWindow *window = carom_window_new((GtkApplication *)application);
    CaromScene *scene = carom_xml_read(xml, strlen(xml), NULL);
    CaromDocument *document = carom_editor_get_document(carom_window_get_editor(window));
    carom_document_replace(document, scene);
    carom_document_select(document, &carom_scene_find_id(scene, "ball")->key, 1, CAROM_SELECT_ONLY);
    carom_scene_unref(scene);
    gtk_window_set_default_size(GTK_WINDOW(window), WIDTH, HEIGHT);
    gtk_window_present(GTK_WINDOW(window));
    check_theme(window, CAROM_THEME_DARK);
    check_theme(window, CAROM_THEME_LIGHT);
    gtk_window_destroy(GTK_WINDOW(window));
}

int main(int argc, char **argv)
{
    gtk_test_init(&argc, &argv, NULL);
    high_contrast = argc > 1 && g_str_equal(argv[1], "high-contrast");
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, "gtk-theme-name",
                 high_contrast ? "HighContrast" : "Adwaita", NULL);
    g_autoptr(GtkApplication) application = carom_application_new();
    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
    g_test_add_data_func("/look/both-themes", application, test_both_themes);
    return g_test_run();
}
