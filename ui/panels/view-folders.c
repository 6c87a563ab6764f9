/* The view options by group, and snapping. */
#include "form.h"
#include "pane/pane.h"
#include "panels.h"
#include "property-row.h"
#include "refresher.h"

typedef struct {
    CaromEditor *editor;
    CaromToolbox *toolbox;
    GtkWidget *snap_form;
    size_t form_count;
    GtkWidget *forms[];
} View;

static void change_option(const CaromProperty *property, double value, bool last, void *data)
{
    View *self = data;
    CaromViewOptions options = *carom_editor_get_options(self->editor);
    carom_property_set(property, &options, value);
    carom_editor_set_options(self->editor, &options);
}

static void change_snap(const CaromProperty *property, double value, bool last, void *data)
{
    View *self = data;
    carom_property_set(property, carom_toolbox_get_snap_options(self->toolbox), value);
    carom_editor_redraw(self->editor);
}

static void refresh(void *data, bool thorough)
{
    View *self = data;
    for (size_t i = 0; i < self->form_count; i++)
        carom_form_show(self->forms[i], carom_editor_get_options(self->editor));
    carom_form_show(self->snap_form, carom_toolbox_get_snap_options(self->toolbox));
}

static GtkWidget *add_folder(GtkWidget *box, const char *title, GtkWidget *form)
{
    GtkWidget *folder = carom_folder_new(title, true);
    carom_folder_append(folder, form);
    gtk_box_append(GTK_BOX(box), folder);
    return form;
}

GtkWidget *carom_view_folders_new(CaromEditor *editor, CaromToolbox *toolbox)
{
    const CaromPropertyTable *table = &carom_view_properties;
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    View *self = carom_panel_attach(box, sizeof *self + table->count * sizeof(GtkWidget *));
    self->editor = editor;
    self->toolbox = toolbox;

    for (size_t i = 0; i < table->count; i += carom_property_count_axes(&table->rows[i])) {
        const CaromProperty *property = &table->rows[i];
        if (i == 0 || g_strcmp0(property->group, property[-1].group) != 0)
            self->forms[self->form_count++] =
                add_folder(box, property->group ? property->group : "View",
                           carom_form_new_empty("view", editor, change_option, self));
        carom_form_add(self->forms[self->form_count - 1], property);
    }
    self->snap_form =
        add_folder(box, "Snapping", carom_form_new_empty("snap", editor, change_snap, self));
    carom_form_add_table(self->snap_form, &carom_snap_properties);

    CaromRefresher *refresher = carom_refresher_new(box, refresh, self);
    carom_refresher_follow(refresher, editor, "options-changed");
    carom_refresher_follow(refresher, toolbox, "settings-changed");
    /* Snapping has no signal of its own. */
    carom_refresher_watch(refresher, editor, "redraw");
    return box;
}
