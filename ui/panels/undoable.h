/* Makes one undo step of all the edits in a drag. */
#ifndef CAROM_UNDOABLE_H
#define CAROM_UNDOABLE_H

#include "editor/editor.h"
#include "pane/value.h"

/* `mark` says what was set, such as "friction 0.30", for the timeline. */
typedef void (*CaromEditApply)(const CaromProperty *property, const CaromValueEdit *edit,
                               const char *mark, void *data);

/* Start with `open` false. */
typedef struct {
    CaromEditor *editor;
    CaromEditApply apply;
    void *data;
    bool open;
} CaromUndoable;

/* A CaromPropertyEdited whose data is a CaromUndoable. It calls `apply` within a step named after
 * the property. Before it cancels a step it does so with the old numbers, so that what
 * lives in the run alone is put back too. */
void carom_undoable_edit(const CaromProperty *property, const CaromValueEdit *edit, void *undoable);

#endif
