/* Follows a drag over the list, marks where it would drop, and moves the selection there. */
#include "object-drag.h"

#include "document/tree.h"
#include "object-line.h"
#include "pane/field.h"

#include <glib/gi18n.h>

/* In pixels: how far a press goes before it is a drag, and how fast the list's ends scroll. */
#define THRESHOLD 6
#define SCROLL_MARGIN 12
#define SCROLL_STEP 8

typedef enum { BEFORE, INTO, AFTER } Side;

static const char *const side_classes[] = {"drop-before", "drop-into", "drop-after"};

typedef struct {
    GtkWidget *view;
    CaromObjectList *list;
    CaromEditor *editor;
    CaromKey held; /* Under the press, or CAROM_NO_KEY. */
    double start_y, y;
    guint ticker;      /* While it is a drag. */
    GtkWidget *marked; /* A weak pointer to the line that shows the side. */
    CaromKey target;
    Side side;
} Drag;

static GtkWidget *find_line(const Drag *self, double y)
{
    for (GtkWidget *row = gtk_widget_get_first_child(self->view); row;
         row = gtk_widget_get_next_sibling(row)) {
        graphene_rect_t box;
        if (gtk_widget_get_mapped(row) && gtk_widget_compute_bounds(row, self->view, &box) &&
            y >= box.origin.y && y < box.origin.y + box.size.height)
            return gtk_widget_get_first_child(row);
    }
    return NULL;
}

static void unmark(Drag *self)
{
    if (self->marked)
        gtk_widget_remove_css_class(self->marked, side_classes[self->side]);
    g_clear_weak_pointer(&self->marked);
}

/* Below the last line, there is no target, and the drop goes last. */
static void mark(Drag *self)
{
    const CaromScene *scene = carom_document_get_scene(carom_editor_get_document(self->editor));
    GtkWidget *line = find_line(self, CLAMP(self->y, 0, gtk_widget_get_height(self->view) - 1));
    const CaromObject *object =
        line ? carom_scene_find(scene, carom_object_line_get_key(CAROM_OBJECT_LINE(line))) : NULL;
    graphene_rect_t box;
    unmark(self);
    self->target = object ? object->key : CAROM_NO_KEY;
    if (!object || !gtk_widget_compute_bounds(line, self->view, &box))
        return;
    double share = (self->y - box.origin.y) / box.size.height;
    bool is_folded = carom_object_list_is_folded(self->list, object->key);
    if (carom_object_is_group(object))
        self->side = share < 0.25 ? BEFORE : share > 0.75 && is_folded ? AFTER : INTO;
    else
        self->side = share < 0.5 ? BEFORE : AFTER;
    g_set_weak_pointer(&self->marked, line);
    gtk_widget_add_css_class(line, side_classes[self->side]);
}

static gboolean on_tick(GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
    Drag *self = data;
    int way = (self->y > gtk_widget_get_height(view) - SCROLL_MARGIN) - (self->y < SCROLL_MARGIN);
    GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(view));
    if (way != 0) {
        gtk_adjustment_set_value(scroll, gtk_adjustment_get_value(scroll) + way * SCROLL_STEP);
        mark(self);
    }
    return G_SOURCE_CONTINUE;
}

/* A finger scrolls the list, and a drag in the field for a new id selects text. */
static void on_begin(GtkGesture *gesture, double x, double y, Drag *self)
{
    GtkWidget *line = find_line(self, y);
    GtkWidget *under = gtk_widget_pick(self->view, x, y, GTK_PICK_DEFAULT);
    bool can_drag = line && under && !gtk_widget_get_ancestor(under, CAROM_TYPE_FIELD) &&
                    !gtk_gesture_single_get_current_sequence(GTK_GESTURE_SINGLE(gesture));
    self->held = can_drag ? carom_object_line_get_key(CAROM_OBJECT_LINE(line)) : CAROM_NO_KEY;
    self->start_y = y;
}

static void on_update(GtkGesture *gesture, double dx, double dy, Drag *self)
{
    if (self->held == CAROM_NO_KEY || (!self->ticker && fabs(dy) < THRESHOLD))
        return;
    CaromDocument *document = carom_editor_get_document(self->editor);
    if (!self->ticker) {
        const CaromObject *held = carom_scene_find(carom_document_get_scene(document), self->held);
        gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
        self->ticker = gtk_widget_add_tick_callback(self->view, on_tick, self, NULL);
        if (held && (!carom_document_is_selected(document, held->key) ||
                     carom_document_is_selected(document, held->group)))
            carom_document_select(document, &self->held, 1, CAROM_SELECT_ONLY);
    }
    self->y = self->start_y + dy;
    mark(self);
}

static void drop(const Drag *self)
{
    CaromDocument *document = carom_editor_get_document(self->editor);
    const CaromScene *scene = carom_document_get_scene(document);
    const CaromObject *target = carom_scene_find(scene, self->target);
    if (carom_document_is_selected(document, self->target))
        return;
    CaromKey group = CAROM_NO_KEY, before = CAROM_NO_KEY;
    if (target)
        group = self->side == INTO ? target->key : target->group;
    if (target && self->side != INTO)
        before = self->side == BEFORE ? target->key : carom_tree_get_sibling(scene, target->key, 1);
    g_autoptr(GArray) roots = carom_tree_list_selected_roots(document);
    g_autoptr(GError) error = NULL;
    if (!carom_tree_move(document, roots, group, before, &error))
        carom_editor_say(self->editor, _("Not moved: %s"), error->message);
}

/* Returns whether there was a drag. */
static bool stop(Drag *self)
{
    bool was_dragging = self->ticker != 0;
    if (was_dragging)
        gtk_widget_remove_tick_callback(self->view, self->ticker);
    self->ticker = 0;
    self->held = CAROM_NO_KEY;
    unmark(self);
    return was_dragging;
}

/* A release beside the list drops nothing. */
static void on_end(GtkGestureDrag *gesture, double dx, double dy, Drag *self)
{
    double x;
    gtk_gesture_drag_get_start_point(gesture, &x, NULL);
    if (stop(self) && x + dx >= 0 && x + dx < gtk_widget_get_width(self->view))
        drop(self);
}

static void on_cancel(Drag *self)
{
    stop(self);
}

static void free_drag(gpointer data, GClosure *closure)
{
    g_clear_weak_pointer(&((Drag *)data)->marked);
    g_free(data);
}

void carom_object_drag_attach(GtkListView *view, CaromObjectList *list, CaromEditor *editor)
{
    Drag *self = g_new(Drag, 1);
    *self = (Drag){.view = GTK_WIDGET(view), .list = list, .editor = editor};
    GtkGesture *gesture = gtk_gesture_drag_new();
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(gesture), GTK_PHASE_CAPTURE);
    g_signal_connect_data(gesture, "drag-begin", G_CALLBACK(on_begin), self, free_drag, 0);
    g_signal_connect(gesture, "drag-update", G_CALLBACK(on_update), self);
    g_signal_connect(gesture, "drag-end", G_CALLBACK(on_end), self);
    g_signal_connect_swapped(gesture, "cancel", G_CALLBACK(on_cancel), self);
    gtk_widget_add_controller(self->view, GTK_EVENT_CONTROLLER(gesture));
}
