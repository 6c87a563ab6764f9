#include "undoable.h"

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
    g_autofree char *label = g_strconcat("Change ", property->label, NULL);
    if (!self->open)
        carom_document_begin(carom_editor_get_document(self->editor), label);
    self->open = true;
    if (!(edit->dragged && edit->last))
        self->apply(property, edit, label, self->data);
    if (edit->last)
        close_step(self, edit->cancelled);
}
