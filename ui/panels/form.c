#include "form.h"

#include "property-row.h"

#define FORM_KEY "carom-form"

typedef struct {
    char *prefix;
    CaromEditor *editor;
    void *values;
    CaromFormChanged changed;
    void *data;
} Form;

static Form *get_form(GtkWidget *widget)
{
    return g_object_get_data(G_OBJECT(widget), FORM_KEY);
}

static void form_free(gpointer data)
{
    Form *form = data;
    g_free(form->prefix);
    g_clear_object(&form->editor);
    g_free(form);
}

static void edited(const CaromProperty *property, const CaromValueEdit *edit, void *data)
{
    const Form *form = data;
    if (form->values)
        carom_property_apply_edit(property, edit, form->values);
    if (!form->changed)
        return;
    if (edit->axes[0])
        form->changed(property, edit->numbers[0], edit->last && !edit->axes[1], form->data);
    if (edit->axes[1])
        form->changed(property + 1, edit->numbers[1], edit->last, form->data);
}

GtkWidget *carom_form_new_empty(const char *prefix, CaromEditor *editor, CaromFormChanged changed,
                                void *data)
{
    Form *form = g_new(Form, 1);
    *form = (Form){.prefix = g_strdup(prefix), .changed = changed, .data = data};
    g_set_object(&form->editor, editor);
    GtkWidget *widget = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    g_object_set_data_full(G_OBJECT(widget), FORM_KEY, form, form_free);
    return widget;
}

void carom_form_add(GtkWidget *form, const CaromProperty *property)
{
    Form *self = get_form(form);
    CaromRowOwner owner = {self->prefix, self->editor, edited, self};
    gtk_box_append(GTK_BOX(form), carom_property_row_new(property, &owner));
}

void carom_form_add_table(GtkWidget *form, const CaromPropertyTable *table)
{
    for (size_t i = 0; i < table->count; i += carom_property_count_axes(&table->rows[i]))
        carom_form_add(form, &table->rows[i]);
}

void carom_form_show(GtkWidget *form, const void *values)
{
    for (GtkWidget *row = gtk_widget_get_first_child(form); row;
         row = gtk_widget_get_next_sibling(row))
        carom_property_row_show(row, values);
}

GtkWidget *carom_form_new(const CaromPropertyTable *table, const char *const *keys, void *values,
                          CaromFormChanged changed, void *data)
{
    GtkWidget *form = carom_form_new_empty(NULL, NULL, changed, data);
    get_form(form)->values = values;
    if (!keys)
        carom_form_add_table(form, table);
    for (; keys && *keys; keys++) {
        const CaromProperty *property = carom_property_find(table, *keys);
        if (property && (property == table->rows || !property[-1].starts_pair))
            carom_form_add(form, property);
    }
    carom_form_show(form, values);
    return form;
}
