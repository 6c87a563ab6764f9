/* A popover with a check button for each value that can be pinned. */
#include "pin-menu.h"

#include "draw/parameter-text.h"
#include "editor/pins.h"
#include "pane/pane.h"
#include "property-row.h"

#include <glib/gi18n.h>

#define MAX_HEIGHT 420

typedef struct {
    CaromEditor *editor;
    CaromKey key;
    const CaromProperty *row;
} Choice;

static void on_toggled(GtkCheckButton *button, const Choice *choice)
{
    carom_editor_set_pinned(choice->editor, choice->key, choice->row,
                            gtk_check_button_get_active(button));
}

static void free_choice(void *choice, GClosure *closure)
{
    g_free(choice);
}

static GtkWidget *check_button_new(Choice choice, const CaromScene *scene)
{
    g_autofree char *name =
        carom_parameter_make_name(choice.row, carom_scene_find(scene, choice.key));
    GtkWidget *button =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "label", name, "tooltip-text", _(choice.row->help),
                     "active", carom_pin_find(scene, choice.key, choice.row) != NULL, NULL);
    g_signal_connect_data(button, "toggled", G_CALLBACK(on_toggled),
                          g_memdup2(&choice, sizeof choice), free_choice, 0);
    return button;
}

/* One row of the pane stands for both halves of a vector, and for the world's two restitutions. */
static bool is_akin(const CaromProperty *row, const CaromProperty *shown, const CaromObject *object)
{
    bool is_double = shown->starts_pair || (!object && g_str_equal(shown->key, "restitution"));
    return row == shown || (is_double && row->offset >= shown->offset &&
                            row->offset <= shown->offset + sizeof(double));
}

static gboolean remove_popover(void *popover)
{
    if (gtk_widget_get_parent(popover))
        gtk_widget_unparent(popover);
    return G_SOURCE_REMOVE;
}

static void on_closed(GtkPopover *popover)
{
    g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, remove_popover, g_object_ref(popover), g_object_unref);
}

/* With the values akin to the one that has `value_key`, or with all if there is none. */
static void pop_up(CaromEditor *editor, GtkWidget *anchor, const CaromObject *object,
                   const char *value_key)
{
    const CaromScene *scene = carom_document_get_scene(carom_editor_get_document(editor));
    const CaromProperty *shown = carom_parameter_find(object, value_key);
    g_autofree char *title = object ? g_strdup_printf(_("Pin as controls: %s"), object->id)
                                    : g_strdup(_("Pin as controls: the world"));
    GtkBox *list = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, CAROM_ROW_SPACING));
    gtk_box_append(list, g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "ellipsize",
                                      PANGO_ELLIPSIZE_END, "max-width-chars", 36, NULL));
    const CaromProperty *rows[CAROM_MAX_PARAMETERS];
    for (size_t i = 0, count = carom_parameters_list(object, rows); i < count; i++)
        if (!shown || is_akin(rows[i], shown, object))
            gtk_box_append(
                list, check_button_new(
                          (Choice){editor, object ? object->key : CAROM_NO_KEY, rows[i]}, scene));
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child",
                     g_object_new(GTK_TYPE_VIEWPORT, "child", list, "scroll-to-focus", TRUE, NULL),
                     "hscrollbar-policy", GTK_POLICY_NEVER, "propagate-natural-width", TRUE,
                     "propagate-natural-height", TRUE, "max-content-height", MAX_HEIGHT, NULL);
    GtkWidget *popover =
        g_object_new(GTK_TYPE_POPOVER, "child", scroller, "position", GTK_POS_LEFT, NULL);
    carom_pane_set_name(popover, "%s", title);
    gtk_widget_set_parent(popover, anchor);
    g_signal_connect(popover, "closed", G_CALLBACK(on_closed), NULL);
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(anchor));
    if (focus)
        g_signal_connect_object(popover, "closed", G_CALLBACK(gtk_widget_grab_focus), focus,
                                G_CONNECT_SWAPPED);
    gtk_popover_popup(GTK_POPOVER(popover));
}

static void pop_up_for_selection(CaromEditor *editor, GtkWidget *anchor, const char *value_key)
{
    CaromDocument *document = carom_editor_get_document(editor);
    size_t count;
    const CaromKey *keys = carom_document_get_selection(document, &count);
    const CaromObject *object =
        count == 1 ? carom_scene_find(carom_document_get_scene(document), keys[0]) : NULL;
    if (count == 0 || (object && carom_object_get_role(object) != CAROM_ROLE_INSTRUMENT))
        pop_up(editor, anchor, object, value_key);
    else
        carom_editor_say(editor, _("Select one object of the scene to pin its values, or nothing "
                                   "for the world's"));
}

void carom_pin_menu_show(CaromEditor *editor, GtkWidget *anchor)
{
    pop_up_for_selection(editor, anchor, "");
}

static gboolean offer_row(GtkWidget *within, bool of_world)
{
    GtkWidget *row = within ? gtk_widget_get_ancestor(within, CAROM_TYPE_PROPERTY_ROW) : NULL;
    if (!row || gtk_widget_get_ancestor(within, GTK_TYPE_POPOVER))
        return FALSE;
    const CaromProperty *property;
    g_object_get(row, "property", &property, NULL);
    if (!carom_property_is_scalar(property))
        return FALSE;
    /* Some rows are made without an editor, but never the panel that holds them. */
    CaromEditor *editor = carom_panel_get_editor(
        gtk_widget_get_ancestor(gtk_widget_get_parent(row), CAROM_TYPE_PANEL));
    if (of_world)
        pop_up(editor, row, NULL, property->key);
    else
        pop_up_for_selection(editor, row, property->key);
    return TRUE;
}

static void on_pressed(GtkGesture *gesture, int count, double x, double y, void *of_world)
{
    GtkWidget *panel = gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(gesture));
    if (offer_row(gtk_widget_pick(panel, x, y, GTK_PICK_DEFAULT), of_world))
        gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static gboolean on_menu_key(GtkWidget *panel, GVariant *arguments, void *of_world)
{
    return offer_row(gtk_root_get_focus(gtk_widget_get_root(panel)), of_world);
}

void carom_pin_menu_attach(GtkWidget *panel, bool of_world)
{
    GtkEventController *click =
        g_object_new(GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
    g_signal_connect(click, "pressed", G_CALLBACK(on_pressed), GINT_TO_POINTER(of_world));
    gtk_widget_add_controller(panel, click);

    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string("<Shift>F10|Menu"),
                         gtk_callback_action_new(on_menu_key, GINT_TO_POINTER(of_world), NULL)));
    gtk_widget_add_controller(panel, keys);
}
