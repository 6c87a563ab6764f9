/* The settings that the toolbox offers to the pane. */
#include "toolbox-private.h"

#include "fill.h"
#include "generator-history.h"
#include "table.h"

#include <glib/gi18n.h>

#define MAX_FORMS 3

typedef enum { FORM_TOOL, FORM_LAST_FILL, FORM_TABLE } FormKind;

typedef struct {
    CaromForm forms[MAX_FORMS];
    FormKind kinds[MAX_FORMS];
    size_t count;
} FormList;

static void append(FormList *list, FormKind kind, CaromForm form)
{
    list->kinds[list->count] = kind;
    list->forms[list->count++] = form;
}

static void *get_tool_settings(CaromToolbox *self)
{
    return (char *)self->active + self->active->class->form_offset;
}

/* After a fill, its form takes the place where the user has just been setting it up. */
static FormList list_forms(CaromToolbox *self)
{
    const CaromToolClass *class = self->active->class;
    const CaromGeneratorRecord *fill = carom_generator_history_get_latest(self->context.fills);
    const CaromGeneratorRecord *table = carom_generator_history_get_latest(self->context.tables);
    CaromForm own = {class->form_title, class->form, get_tool_settings(self)};
    FormList list = {0};
    if (class->form && class != &carom_fill_tool)
        append(&list, FORM_TOOL, own);
    if (fill)
        append(&list, FORM_LAST_FILL,
               (CaromForm){N_("Last fill"), &carom_fill_properties, &fill->fill});
    if (class == &carom_fill_tool)
        append(&list, FORM_TOOL, own);
    if (table)
        append(&list, FORM_TABLE,
               (CaromForm){N_("New table"), &carom_table_properties, &table->table});
    return list;
}

bool carom_toolbox_get_form(CaromToolbox *self, size_t index, CaromForm *form)
{
    FormList list = list_forms(self);
    if (index < list.count)
        *form = list.forms[index];
    return index < list.count;
}

unsigned carom_toolbox_hash_forms(CaromToolbox *self)
{
    FormList list = list_forms(self);
    unsigned hash = 0;
    for (size_t i = 0; i < list.count; i++) {
        const CaromForm *form = &list.forms[i];
        hash = hash * 31 + g_str_hash(form->title);
        for (size_t row = 0; row < form->table->count; row++) {
            double value = carom_property_get(&form->table->rows[row], form->values);
            hash = hash * 31 + g_double_hash(&value);
        }
    }
    return hash;
}

static void set_value(CaromToolbox *self, FormKind kind, const CaromProperty *property,
                      double value, bool last)
{
    const CaromToolClass *class = self->active->class;
    char reason[CAROM_REASON_SIZE];
    if (!carom_property_check(property, value, reason)) {
        carom_editor_say(self->context.editor, "%s", reason);
        return;
    }
    if (kind == FORM_TOOL) {
        self->active->is_in_use = true;
        carom_property_set(property, get_tool_settings(self), value);
        if (class->form_changed)
            class->form_changed(self->active, property);
        return;
    }
    carom_toolbox_stop(self, true);
    if (kind == FORM_LAST_FILL)
        carom_fill_tool_redo(carom_toolbox_find(self, carom_fill_tool.info.id), property, value,
                             last);
    else
        carom_table_redo(&self->context, property, value, last);
}

void carom_toolbox_set_value(CaromToolbox *self, size_t index, const CaromProperty *property,
                             double value, bool last)
{
    carom_toolbox_enter(self);
    FormList list = list_forms(self);
    /* The pane may still show an older list of forms. */
    if (index < list.count &&
        carom_property_find(list.forms[index].table, property->key) == property)
        set_value(self, list.kinds[index], property, value, last);
    carom_toolbox_hover(self);
    carom_toolbox_exit(self);
}

void carom_toolbox_new_table(CaromToolbox *self)
{
    carom_toolbox_enter(self);
    carom_toolbox_stop(self, false);
    carom_table_load(&self->context);
    carom_toolbox_exit(self);
}
