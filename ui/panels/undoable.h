/* Makes one undo step of all the edits in a drag. */
#ifndef CAROM_UNDOABLE_H
#define CAROM_UNDOABLE_H

#include "editor/editor.h"
#include "pane/value.h"

typedef void (*CaromEditApply)(const CaromProperty *property, const CaromValueEdit *edit,
                               const char *label, void *data);

/* Start with `open` false. */
typedef struct {
    CaromEditor *editor;
    CaromEditApply apply;
    void *data;
    bool open;
} CaromUndoable;

/* A CaromPropertyEdited whose data is a CaromUndoable. It calls `apply` within a step named after
 * the property. */
void carom_undoable_edit(const CaromProperty *property, const CaromValueEdit *edit, void *undoable);

#endif
