/* Records generated sets of objects, and replaces them when their settings change. */
#include "generator-history.h"

#include "kept-links.h"

#include <glib/gi18n.h>

struct CaromGeneratorHistory {
    CaromEditor *editor;
    CaromDocument *document;
    GArray *all;
    CaromKeptLinks *links; /* To the objects that are being replaced, or NULL. */
    CaromGeneratorRecord latest;
};

static void clear_record(void *record)
{
    carom_user_edits_free(((CaromGeneratorRecord *)record)->edits);
}

CaromGeneratorHistory *carom_generator_history_new(CaromEditor *editor)
{
    CaromGeneratorHistory *self = g_new0(CaromGeneratorHistory, 1);
    self->editor = editor;
    self->document = carom_editor_get_document(editor);
    self->all = g_array_new(FALSE, FALSE, sizeof(CaromGeneratorRecord));
    g_array_set_clear_func(self->all, clear_record);
    return self;
}

void carom_generator_history_free(CaromGeneratorHistory *self)
{
    g_array_unref(self->all);
    g_free(self);
}

void carom_generator_history_forget(CaromGeneratorHistory *self)
{
    g_array_set_size(self->all, 0);
}

/* One that made nothing stays until the next edit, so that its form can correct it. */
static bool is_present(const CaromGeneratorHistory *self, const CaromGeneratorRecord *record)
{
    if (record->first_key == record->end_key)
        return record->revision == carom_document_get_revision(self->document);
    const CaromScene *scene = carom_document_get_scene(self->document);
    for (CaromKey key = record->first_key; key < record->end_key; key++)
        if (carom_scene_find(scene, key))
            return true;
    return false;
}

const CaromGeneratorRecord *carom_generator_history_get_latest(CaromGeneratorHistory *self)
{
    for (size_t i = self->all->len; i-- > 0;) {
        if (is_present(self, &g_array_index(self->all, CaromGeneratorRecord, i))) {
            self->latest = g_array_index(self->all, CaromGeneratorRecord, i);
            return &self->latest;
        }
    }
    return NULL;
}

void carom_generator_history_begin(CaromGeneratorHistory *self, const CaromGeneratorRecord *old,
                                   const char *label)
{
    if (!old || old->first_key == old->end_key) {
        carom_document_begin(self->document, label);
        return;
    }
    g_autoptr(GArray) keys = g_array_new(FALSE, FALSE, sizeof(CaromKey));
    for (CaromKey key = old->first_key; key < old->end_key; key++)
        g_array_append_val(keys, key);
    self->links =
        carom_kept_links_collect(carom_document_get_scene(self->document), keys, old->edits);
    if (carom_document_amend(self->document, label, old->revision))
        g_array_set_size(self->all, self->all->len - 1);
    carom_document_remove(self->document, (CaromKey *)keys->data, keys->len);
}

static void restore_links(CaromGeneratorHistory *self, const CaromUserEdits *edits)
{
    CaromKeptLinks *links = g_steal_pointer(&self->links);
    size_t lost = links ? carom_kept_links_restore(links, self->document, edits) : 0;
    if (lost > 0)
        carom_editor_say(
            self->editor,
            ngettext(
                "%zu attached object lost its body and was removed. Undo brings it back",
                "%zu attached objects lost their bodies and were removed. Undo brings them back",
                lost),
            lost);
}

void carom_generator_history_commit(CaromGeneratorHistory *self, CaromGeneratorRecord record,
                                    const CaromObject *drafts, size_t count)
{
    carom_user_edits_track(record.edits, carom_document_get_scene(self->document), drafts, count);
    restore_links(self, record.edits);
    carom_document_commit(self->document);
    record.first_key = count > 0 ? drafts[0].key : CAROM_NO_KEY;
    record.end_key = count > 0 ? drafts[count - 1].key + 1 : CAROM_NO_KEY;
    record.first_position = count > 0 ? drafts[0].motion.position : vec(0, 0);
    record.last_position = count > 0 ? drafts[count - 1].motion.position : vec(0, 0);
    record.revision = carom_document_get_revision(self->document);
    g_array_append_val(self->all, record);
}
