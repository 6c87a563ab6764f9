#include "undoable.h"

#define MARK_CHARACTERS 6

static char *make_mark(const CaromProperty *property, const CaromValueEdit *edit)
{
    bool plain = property->type == CAROM_PROPERTY_NUMBER && !property->starts_pair &&
                 !(property->unset && edit->numbers[0] == property->fallback);
    if (!plain)
        return g_strdup(property->label);
    char number[CAROM_RANGE_TEXT_SIZE];
    carom_range_format(&(CaromRange){0}, edit->numbers[0], MARK_CHARACTERS, number);
    return g_strjoin(" ", property->label, number, NULL);
}

static void close_step(CaromUndoable *self, bool cancelled)
{
    CaromDocument *document = carom_editor_get_document(self->editor);
    self->open = false;
    if (!carom_document_is_editing(document))
        return;
    if (cancelled)
        carom_document_cancel(document);
    else
        carom_document_commit(document);
}

void carom_undoable_edit(const CaromProperty *property, const CaromValueEdit *edit, void *undoable)
{
    CaromUndoable *self = undoable;
    if (!self->open) {
        g_autofree char *label = g_strconcat("Change ", property->label, NULL);
        carom_document_begin(carom_editor_get_document(self->editor), label);
        self->open = true;
    }
    bool repeated = edit->dragged && edit->last && !edit->cancelled;
    if (!repeated && (edit->axes[0] || edit->axes[1])) {
        g_autofree char *mark = make_mark(property, edit);
        self->apply(property, edit, mark, self->data);
    }
    if (edit->last)
        close_step(self, edit->cancelled);
}
