/* A folder for each form that the toolbox offers. */
#include "form.h"
#include "pane/field.h"
#include "pane/pane.h"
#include "panels.h"
#include "refresher.h"

#define TITLE_KEY "carom-title"

typedef struct {
    CaromEditor *editor;
    CaromToolbox *toolbox;
    CaromRefresher *refresher;
    GtkWidget *box;
} Folders;

typedef struct {
    Folders *folders;
    const CaromPropertyTable *table;
    GtkWidget *folder, *form;
} Offer;

static bool shows(const Offer *offer, const CaromForm *form)
{
    return offer->table == form->table &&
           g_str_equal(g_object_get_data(G_OBJECT(offer->folder), TITLE_KEY), form->title);
}

static void changed(const CaromProperty *property, double value, bool last, void *data)
{
    Offer *offer = data;
    Folders *self = offer->folders;
    CaromForm form;
    for (size_t i = 0; carom_toolbox_get_form(self->toolbox, i, &form); i++) {
        if (shows(offer, &form)) {
            carom_toolbox_set_value(self->toolbox, i, property, value, last);
            break;
        }
    }
    carom_refresher_request(self->refresher);
}

static Offer *offer_new(Folders *self, const CaromForm *form)
{
    GtkWidget *folder = carom_folder_new(form->title, true);
    g_object_set_data_full(G_OBJECT(folder), TITLE_KEY, g_strdup(form->title), g_free);
    Offer *offer = carom_panel_attach(folder, sizeof *offer);
    g_autofree char *prefix = g_utf8_strdown(form->title, -1);
    *offer = (Offer){self, form->table, folder,
                     carom_form_new_empty(prefix, self->editor, changed, offer)};
    carom_form_add_table(offer->form, form->table);
    carom_folder_append(folder, offer->form);
    gtk_box_append(GTK_BOX(self->box), folder);
    return offer;
}

static Offer *find_offer(GtkWidget *first, const CaromForm *form)
{
    for (GtkWidget *folder = first; folder; folder = gtk_widget_get_next_sibling(folder)) {
        if (shows(carom_panel_get(folder), form))
            return carom_panel_get(folder);
    }
    return NULL;
}

static GtkWidget *get_after(Folders *self, GtkWidget *folder)
{
    return folder ? gtk_widget_get_next_sibling(folder) : gtk_widget_get_first_child(self->box);
}

/* A folder that stays is kept, since the pointer or the focus may be in it. */
static void refresh(void *data, bool thorough)
{
    Folders *self = data;
    GtkWidget *previous = NULL;
    CaromForm form;
    for (size_t i = 0; carom_toolbox_get_form(self->toolbox, i, &form); i++) {
        Offer *offer = find_offer(get_after(self, previous), &form);
        if (!offer)
            offer = offer_new(self, &form);
        if (offer->folder != get_after(self, previous))
            gtk_box_reorder_child_after(GTK_BOX(self->box), offer->folder, previous);
        carom_form_show(offer->form, form.values);
        previous = offer->folder;
    }
    for (GtkWidget *stale; (stale = get_after(self, previous));) {
        carom_field_revert(stale);
        gtk_box_remove(GTK_BOX(self->box), stale);
    }
}

GtkWidget *carom_tool_folders_new(CaromEditor *editor, CaromToolbox *toolbox)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    Folders *self = carom_panel_attach(box, sizeof *self);
    *self = (Folders){editor, toolbox, carom_refresher_new(box, refresh, self), box};
    carom_refresher_follow(self->refresher, toolbox, "tool-changed");
    carom_refresher_follow(self->refresher, toolbox, "settings-changed");
    return box;
}
