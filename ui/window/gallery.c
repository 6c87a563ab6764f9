/* Builds a card for each example, under the title of its section. */
#include "gallery.h"

#include "document/examples.h"
#include "draw/renderer.h"
#include "theme.h"
#include "widgets/dialogs.h"

#include <glib/gi18n.h>

#define THUMBNAIL_WIDTH 200
#define THUMBNAIL_HEIGHT 130

static void draw_thumbnail(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer frame)
{
    CaromPicture picture = {
        .frame = frame, .viewport = {.width = width, .height = height}, .without_labels = true};
    picture.options.theme = carom_theme_get();
    carom_viewport_fit(&picture.viewport, carom_frame_get_bounds(frame));
    CaromRenderer *renderer = carom_renderer_new();
    carom_renderer_draw(renderer, cr, &picture, gtk_widget_get_scale_factor(GTK_WIDGET(area)));
    carom_renderer_free(renderer);
}

static void release_frame(gpointer frame)
{
    carom_frame_unref(frame);
}

static GtkWidget *make_card(const CaromScene *scene)
{
    const CaromSceneInfo *info = carom_scene_get_info(scene);
    GtkWidget *thumbnail =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", THUMBNAIL_WIDTH, "content-height",
                     THUMBNAIL_HEIGHT, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    gtk_widget_add_css_class(thumbnail, "thumbnail");
    const CaromFrame *frame = carom_frame_new_at_start(scene);
    if (frame)
        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(thumbnail), draw_thumbnail, (gpointer)frame,
                                       release_frame);
    GtkWidget *name = g_object_new(GTK_TYPE_LABEL, "label", info->name, "xalign", 0.0F, "wrap",
                                   TRUE, "max-width-chars", 1, NULL);
    gtk_widget_add_css_class(name, "heading");
    GtkWidget *advice = g_object_new(GTK_TYPE_LABEL, "label", info->description, "xalign", 0.0F,
                                     "wrap", TRUE, "max-width-chars", 1, NULL);
    gtk_widget_add_css_class(advice, "advice");

    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
    gtk_box_append(box, thumbnail);
    gtk_box_append(box, name);
    gtk_box_append(box, advice);
    GtkWidget *card = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", box, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(card), GTK_ACCESSIBLE_PROPERTY_LABEL, info->name,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, info->description, -1);
    return card;
}

static void on_chosen(GtkFlowBox *cards, GtkFlowBoxChild *card, const CaromExampleSection *section)
{
    const char *name = section->names[gtk_flow_box_child_get_index(card)];
    GtkWindow *dialog = GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(cards)));
    GtkWidget *parent = GTK_WIDGET(gtk_window_get_transient_for(dialog));
    gtk_window_destroy(dialog);
    gtk_widget_activate_action(parent, "win.open-example", "s", name);
}

/* GTK 4.8 reports every failed move as one downwards, so the direction is noted beforehand. */
static bool moves_forward;

static gboolean on_move_cursor(GtkWidget *cards, GtkMovementStep step, int count)
{
    moves_forward = count > 0;
    return FALSE;
}

/* The arrow keys go on to the next section. Its title stands between the two. */
static gboolean on_edge_reached(GtkWidget *cards)
{
    GtkWidget *(*step)(GtkWidget *) =
        moves_forward ? gtk_widget_get_next_sibling : gtk_widget_get_prev_sibling;
    GtkWidget *title = step(cards), *next = title ? step(title) : NULL;
    if (next)
        gtk_widget_child_focus(next, moves_forward ? GTK_DIR_TAB_FORWARD : GTK_DIR_TAB_BACKWARD);
    return TRUE;
}

static void add_section(GtkBox *column, const CaromExampleSection *section)
{
    GtkWidget *title = g_object_new(GTK_TYPE_LABEL, "label", _(section->title), "xalign", 0.0F,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_HEADING, NULL);
    gtk_widget_add_css_class(title, "gallery-title");
    gtk_box_append(column, title);

    GtkFlowBox *cards =
        g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                     "min-children-per-line", 2, "halign", GTK_ALIGN_START, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(cards), "gallery");
    gtk_box_append(column, GTK_WIDGET(cards));
    g_signal_connect(cards, "child-activated", G_CALLBACK(on_chosen), (gpointer)section);
    g_signal_connect(cards, "move-cursor", G_CALLBACK(on_move_cursor), NULL);
    g_signal_connect(cards, "keynav-failed", G_CALLBACK(on_edge_reached), NULL);
    for (const char *const *name = section->names; *name; name++) {
        const CaromScene *scene = carom_example_load(*name);
        g_return_if_fail(scene != NULL);
        gtk_flow_box_append(cards, make_card(scene));
        carom_scene_unref(scene);
    }
}

void carom_gallery_show(GtkWidget *parent)
{
    GtkBox *column = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    for (size_t i = 0; i < CAROM_EXAMPLE_SECTION_COUNT; i++)
        add_section(column, &carom_example_sections[i]);
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "child", column, "scroll-to-focus", TRUE, NULL);
    GtkWindow *dialog = carom_dialog_new(parent, _("Examples"), true);
    gtk_window_set_child(dialog, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport,
                                              "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
    gtk_window_set_default_size(dialog, 940, MAX(gtk_widget_get_height(parent) - 80, 480));
    gtk_window_present(dialog);
    /* Unlike grabbing the focus, this also tells the box where the arrow keys start from. */
    gtk_window_set_focus(dialog, NULL);
    gtk_widget_child_focus(GTK_WIDGET(column), GTK_DIR_TAB_FORWARD);
}
