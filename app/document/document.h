/* The scene being edited, with undo and a selection. It knows no window and no simulation.
 *
 * "changed" (const CaromDelta *): after an edit, an undo, a redo or a cancelled step.
 * "replaced": another scene was loaded.
 * "selection-changed": the selection differs.
 * "state-changed": the modified mark or what can be undone differs.
 * "editing-ended" (gboolean cancelled): the outermost `begin` was committed or cancelled. */
#ifndef CAROM_DOCUMENT_H
#define CAROM_DOCUMENT_H

#include "scene/property.h"
#include "scene/scene.h"

#include <gio/gio.h>

#define CAROM_TYPE_DOCUMENT carom_document_get_type()
G_DECLARE_FINAL_TYPE(CaromDocument, carom_document, CAROM, DOCUMENT, GObject)

/* `before` is NULL for an addition and `after` for a removal. */
typedef struct {
    const CaromObject *before, *after;
} CaromObjectDelta;

static inline CaromKey carom_object_delta_get_key(const CaromObjectDelta *delta)
{
    return delta->after ? delta->after->key : delta->before->key;
}

typedef struct {
    const char *label;
    const CaromObjectDelta *objects;
    size_t object_count;
    bool settings, info;
    const CaromSettings *settings_before; /* If `settings`. */
    bool reversed;                        /* By an undo or a cancellation. */
} CaromDelta;

CaromDocument *carom_document_new(void);

/* Adds a reference to `scene`, and clears undo, selection and the modified mark. Its objects must
 * stand in their order, as a reader's do. */
void carom_document_replace(CaromDocument *self, const CaromScene *scene);

/* Borrowed until the next edit; add a reference to keep a snapshot. */
const CaromScene *carom_document_get_scene(CaromDocument *self);

/* A key that no object of this document will ever have, for one that lives in a run alone. */
CaromKey carom_document_reserve_key(CaromDocument *self);

/* Edits between `begin` and `commit` show at once and make one undo step, which holds each object
 * once however often it changed. `cancel` takes them back. Pairs nest. An edit outside a pair is a
 * step of its own, and an end without a beginning does nothing. */
void carom_document_begin(CaromDocument *self, const char *label);
void carom_document_commit(CaromDocument *self);
void carom_document_cancel(CaromDocument *self);

/* Names the state that the last step, undo or redo led to. No two states share a revision. */
uint64_t carom_document_get_revision(CaromDocument *self);

/* Like `begin`, but goes on with the last step if that led to `revision` and nothing was undone
 * since; `cancel` then takes back only the new part. Returns whether it does. A step forgets an
 * object that it both added and removed, so this can redo a fill, or gather a run of nudges. */
bool carom_document_amend(CaromDocument *self, const char *label, uint64_t revision);

/* Whether a `begin` or `amend` awaits its end. */
bool carom_document_is_editing(CaromDocument *self);

/* Edits validate: on bad input nothing changes and `error` names the cause. */

/* Gives each draft a fresh key, which it writes back, and a fresh id if its own is NULL or taken.
 * A reference to the old key of one of the drafts follows it; any other names the scene's own. */
bool carom_document_add(CaromDocument *self, CaromObject *drafts, size_t count, GError **error);
/* Replaces the objects that have the drafts' keys, which must all differ. Custom properties that
 * name an object follow a change of its id. */
bool carom_document_update(CaromDocument *self, const CaromObject *drafts, size_t count,
                           GError **error);
/* Also removes what depends on them, and clears weak references to them, in the same step. */
void carom_document_remove(CaromDocument *self, const CaromKey *keys, size_t count);
/* Gives the scene the order of `keys`, which name each of its objects once. */
void carom_document_set_order(CaromDocument *self, const CaromKey *keys);
bool carom_document_set_settings(CaromDocument *self, const CaromSettings *settings,
                                 GError **error);
bool carom_document_set_info(CaromDocument *self, const CaromSceneInfo *info, GError **error);

/* These select the objects that they change or bring back. Edits of an open step first become a
 * step of their own. The labels are NULL when there is nothing to undo or redo. */
void carom_document_undo(CaromDocument *self);
void carom_document_redo(CaromDocument *self);
const char *carom_document_get_undo_label(CaromDocument *self);
const char *carom_document_get_redo_label(CaromDocument *self);

bool carom_document_is_modified(CaromDocument *self);

/* Says that the file now holds the present state, or that it holds none that undo can reach. */
void carom_document_set_saved(CaromDocument *self, bool saved);

typedef enum { CAROM_SELECT_ONLY, CAROM_SELECT_ADD, CAROM_SELECT_TOGGLE } CaromSelectMode;

/* A selected group always has all its members selected, so they come and go with it, and it goes
 * when one of them does. */
void carom_document_select(CaromDocument *self, const CaromKey *keys, size_t count,
                           CaromSelectMode mode);
/* Ascending. Borrowed until the selection changes. */
const CaromKey *carom_document_get_selection(CaromDocument *self, size_t *count);
bool carom_document_is_selected(CaromDocument *self, CaromKey key);

/* By its own flag or a group's. A locked object ignores clicks on the canvas. */
bool carom_document_is_locked(CaromDocument *self, CaromKey key);

#endif
