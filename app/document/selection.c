/* A document's selection and locks. */
#include "document-private.h"

static bool is_known(CaromDocument *self, CaromKey key)
{
    return key != CAROM_NO_KEY && key < self->next_key;
}

static bool select_only(CaromDocument *self, const CaromKey *keys, size_t count)
{
    CaromKeySet selection = {0};
    for (size_t i = 0; i < count; i++)
        carom_key_set_put(&selection, keys[i], is_known(self, keys[i]));
    if (carom_key_set_equal(&selection, &self->selection)) {
        carom_key_set_clear(&selection);
        return false;
    }
    carom_key_set_clear(&self->selection);
    self->selection = selection;
    return true;
}

static bool select_more(CaromDocument *self, const CaromKey *keys, size_t count, bool toggle)
{
    /* The keys may be the selection's own list, which the first change frees. */
    g_autofree CaromKey *copy = g_memdup2(keys, count * sizeof *keys);
    bool changed = false;
    for (size_t i = 0; i < count; i++) {
        bool leaves = toggle && carom_document_is_selected(self, copy[i]);
        changed |= carom_key_set_put(&self->selection, copy[i], !leaves && is_known(self, copy[i]));
    }
    return changed;
}

void carom_document_select(CaromDocument *self, const CaromKey *keys, size_t count,
                           CaromSelectMode mode)
{
    if (mode == CAROM_SELECT_ONLY ? select_only(self, keys, count)
                                  : select_more(self, keys, count, mode == CAROM_SELECT_TOGGLE))
        carom_document_emit_selection_changed(self);
}

const CaromKey *carom_document_get_selection(CaromDocument *self, size_t *count)
{
    *count = self->selection.count;
    return carom_key_set_list(&self->selection);
}

bool carom_document_is_selected(CaromDocument *self, CaromKey key)
{
    return carom_key_set_contains(&self->selection, key);
}

void carom_document_lock(CaromDocument *self, const CaromKey *keys, size_t count, bool locked)
{
    bool changed = false;
    for (size_t i = 0; i < count; i++)
        changed |= carom_key_set_put(&self->locks, keys[i], locked && is_known(self, keys[i]));
    if (changed)
        carom_document_emit_selection_changed(self);
}

void carom_document_set_locked(CaromDocument *self, CaromKey key, bool locked)
{
    carom_document_lock(self, &key, 1, locked);
}

void carom_document_unlock_all(CaromDocument *self)
{
    if (!carom_document_has_locks(self))
        return;
    carom_key_set_clear(&self->locks);
    carom_document_emit_selection_changed(self);
}

bool carom_document_is_locked(CaromDocument *self, CaromKey key)
{
    return carom_key_set_contains(&self->locks, key);
}

bool carom_document_has_locks(CaromDocument *self)
{
    return self->locks.count > 0;
}
