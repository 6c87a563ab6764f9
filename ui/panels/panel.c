/* What all panels share: the editor, refreshing, and undo steps for drags. */
#include "panel.h"

#include "joint-values.h"
#include "pane/field.h"
#include "pane/pane.h"
#include "pane/row.h"
#include "refresher.h"
#include "summary.h"

#include <glib/gi18n.h>

typedef struct {
    CaromEditor *editor;
    CaromToolbox *toolbox;
    CaromRefresher *refresher;
    bool in_undo_step;
} CaromPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(CaromPanel, carom_panel, GTK_TYPE_WIDGET)

enum { PROP_EDITOR = 1, PROP_TOOLBOX };

static CaromPanelPrivate *get_private(gpointer panel)
{
    return carom_panel_get_instance_private(CAROM_PANEL(panel));
}

GtkWidget *carom_panel_new_for(gpointer parent, GType type)
{
    return g_object_new(type, "editor", get_private(parent)->editor, "toolbox",
                        get_private(parent)->toolbox, NULL);
}

CaromEditor *carom_panel_get_editor(gpointer panel)
{
    return get_private(panel)->editor;
}

CaromDocument *carom_panel_get_document(gpointer panel)
{
    return carom_editor_get_document(get_private(panel)->editor);
}

CaromToolbox *carom_panel_get_toolbox(gpointer panel)
{
    return get_private(panel)->toolbox;
}

GArray *carom_panel_get_selected(gpointer panel, const CaromProperty *property)
{
    CaromEditor *editor = carom_panel_get_editor(panel);
    size_t count;
    const CaromKey *keys = carom_document_get_selection(carom_panel_get_document(panel), &count);
    GArray *drafts = g_array_sized_new(FALSE, FALSE, sizeof(CaromObject), count);
    for (size_t i = 0; i < count; i++) {
        CaromObject draft;
        if (carom_editor_get_object(editor, keys[i], &draft) &&
            (!carom_document_is_selected(carom_panel_get_document(panel), draft.group) ||
             (property && carom_member_shares(property, &draft))) &&
            (!property || (carom_property_applies(property, &draft) &&
                           carom_property_is_shown(property, &draft))))
            g_array_append_val(drafts, draft);
    }
    return drafts;
}

void carom_panel_update(gpointer panel, const GArray *drafts, const char *label)
{
    if (drafts->len > 0)
        carom_editor_update(carom_panel_get_editor(panel), (CaromObject *)drafts->data, drafts->len,
                            label);
}

void carom_panel_set_spacing(gpointer panel, guint spacing)
{
    gtk_box_layout_set_spacing(GTK_BOX_LAYOUT(gtk_widget_get_layout_manager(panel)), spacing);
}

void carom_panel_queue_refresh(gpointer panel)
{
    GtkWidget *widget = panel;
    while (widget && !(CAROM_IS_PANEL(widget) && get_private(widget)->refresher))
        widget = gtk_widget_get_parent(widget);
    if (widget)
        carom_refresher_request(get_private(widget)->refresher);
}

void carom_panel_follow(gpointer panel, gpointer source, const char *signal)
{
    carom_refresher_follow(get_private(panel)->refresher, source, signal);
}

void carom_panel_watch(gpointer panel, gpointer source, const char *signal)
{
    carom_refresher_watch(get_private(panel)->refresher, source, signal);
}

static void end_undo_step(CaromDocument *document, bool cancelled)
{
    if (!carom_document_is_editing(document))
        return;
    if (cancelled)
        carom_document_cancel(document);
    else
        carom_document_commit(document);
}

void carom_panel_edit_property(gpointer panel, const CaromProperty *property,
                               const CaromPaneValueEdit *edit)
{
    CaromPanelPrivate *private = get_private(panel);
    /* Translators: the name of an undo step; %s is a value, such as "radius". */
    g_autofree char *label = g_strdup_printf(_("Change %s"), _(property->label));
    if (!private->in_undo_step)
        carom_document_begin(carom_panel_get_document(panel), label);
    private->in_undo_step = true;
    if (!(edit->dragged && edit->last))
        CAROM_PANEL_GET_CLASS(panel)->apply_edit(panel, property, edit, label);
    if (!edit->last)
        return;
    private->in_undo_step = false;
    end_undo_step(carom_panel_get_document(panel), edit->cancelled);
    carom_panel_queue_refresh(panel);
}

static void refresh(void *panel, bool full)
{
    CAROM_PANEL_GET_CLASS(panel)->refresh(panel, full);
}

static void constructed(GObject *object)
{
    G_OBJECT_CLASS(carom_panel_parent_class)->constructed(object);
    if (CAROM_PANEL_GET_CLASS(object)->refresh)
        get_private(object)->refresher = carom_refresher_new(GTK_WIDGET(object), refresh, object);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    if (id == PROP_EDITOR)
        g_value_set_object(value, get_private(object)->editor);
    else
        g_value_set_object(value, get_private(object)->toolbox);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    if (id == PROP_EDITOR)
        get_private(object)->editor = g_value_dup_object(value);
    else
        get_private(object)->toolbox = g_value_dup_object(value);
}

static void dispose(GObject *object)
{
    carom_pane_remove_children(object);
    G_OBJECT_CLASS(carom_panel_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    g_clear_object(&get_private(object)->refresher);
    g_clear_object(&get_private(object)->toolbox);
    g_clear_object(&get_private(object)->editor);
    G_OBJECT_CLASS(carom_panel_parent_class)->finalize(object);
}

static void carom_panel_class_init(CaromPanelClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->constructed = constructed;
    object_class->get_property = get_property;
    object_class->set_property = set_property;
    object_class->dispose = dispose;
    object_class->finalize = finalize;
    GParamSpec *properties[] = {
        [PROP_EDITOR] = g_param_spec_object("editor", NULL, NULL, CAROM_TYPE_EDITOR,
                                            CAROM_PARAM_CONSTRUCT_ONLY),
        [PROP_TOOLBOX] = g_param_spec_object("toolbox", NULL, NULL, CAROM_TYPE_TOOLBOX,
                                             CAROM_PARAM_CONSTRUCT_ONLY),
    };
    g_object_class_install_properties(object_class, G_N_ELEMENTS(properties), properties);
    gtk_widget_class_set_layout_manager_type(GTK_WIDGET_CLASS(class), GTK_TYPE_BOX_LAYOUT);
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);

    /* For the subclasses' templates. */
    g_type_ensure(CAROM_TYPE_FIELD);
    g_type_ensure(CAROM_TYPE_FOLDER);
    g_type_ensure(CAROM_TYPE_NOTE);
    g_type_ensure(CAROM_TYPE_ROW);
}

static void carom_panel_init(CaromPanel *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(gtk_widget_get_layout_manager(GTK_WIDGET(self))),
                                   GTK_ORIENTATION_VERTICAL);
}
