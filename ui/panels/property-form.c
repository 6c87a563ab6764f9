/* Property rows whose edits arrive one number at a time. */
#include "property-form.h"

#include "property-row.h"

struct _CaromPropertyForm {
    CaromPanel parent;
    char *prefix;
    void *values; /* Or NULL. */
};

G_DEFINE_FINAL_TYPE(CaromPropertyForm, carom_property_form, CAROM_TYPE_PANEL)

static guint changed_signal;

static void on_edited(CaromPropertyForm *self, const CaromProperty *property,
                      const CaromPaneValueEdit *edit)
{
    if (self->values)
        carom_property_apply_edit(property, edit, self->values);
    if (edit->axes[0])
        g_signal_emit(self, changed_signal, 0, property, edit->numbers[0],
                      edit->last && !edit->axes[1]);
    if (edit->axes[1])
        g_signal_emit(self, changed_signal, 0, property + 1, edit->numbers[1], edit->last);
}

void carom_property_form_add(CaromPropertyForm *self, const CaromProperty *property)
{
    CaromPropertyRow *row =
        carom_property_row_new(property, self->prefix, carom_panel_get_editor(self));
    g_signal_connect_swapped(row, "edited", G_CALLBACK(on_edited), self);
    gtk_widget_set_parent(GTK_WIDGET(row), GTK_WIDGET(self));
}

void carom_property_form_add_table(CaromPropertyForm *self, const CaromPropertyTable *table)
{
    for (size_t i = 0; i < table->count; i += carom_property_count_axes(&table->rows[i]))
        carom_property_form_add(self, &table->rows[i]);
}

void carom_property_form_show(CaromPropertyForm *self, const void *values)
{
    for (GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self)); row;
         row = gtk_widget_get_next_sibling(row))
        carom_property_row_show(CAROM_PROPERTY_ROW(row), values);
}

static void finalize(GObject *object)
{
    g_free(CAROM_PROPERTY_FORM(object)->prefix);
    G_OBJECT_CLASS(carom_property_form_parent_class)->finalize(object);
}

static void carom_property_form_class_init(CaromPropertyFormClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal =
        g_signal_new("changed", CAROM_TYPE_PROPERTY_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 3, G_TYPE_POINTER, G_TYPE_DOUBLE, G_TYPE_BOOLEAN);
}

static void carom_property_form_init(CaromPropertyForm *self)
{
    carom_panel_set_spacing(self, CAROM_ROW_SPACING);
}

CaromPropertyForm *carom_property_form_new_empty(const char *prefix, CaromEditor *editor)
{
    CaromPropertyForm *self = g_object_new(CAROM_TYPE_PROPERTY_FORM, "editor", editor, NULL);
    self->prefix = g_strdup(prefix);
    return self;
}

GtkWidget *carom_property_form_new(const CaromPropertyTable *table, const char *const *keys,
                                   void *values)
{
    CaromPropertyForm *self = carom_property_form_new_empty(NULL, NULL);
    self->values = values;
    if (!keys)
        carom_property_form_add_table(self, table);
    for (; keys && *keys; keys++) {
        const CaromProperty *property = carom_property_find(table, *keys);
        if (property && (property == table->rows || !property[-1].starts_pair))
            carom_property_form_add(self, property);
    }
    carom_property_form_show(self, values);
    return GTK_WIDGET(self);
}
