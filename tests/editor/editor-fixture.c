/* Sets up an editor for a test, and waits for its playback. */
#include "editor-fixture.h"

static void note_message(Fixture *f, const char *message)
{
    g_free(f->message);
    f->message = g_strdup(message);
}

static void set_up(Fixture *f, const void *objects)
{
    f->editor = carom_editor_new();
    f->document = carom_editor_get_document(f->editor);
    f->playback = carom_editor_get_playback(f->editor);
    g_signal_connect_swapped(f->editor, "message", G_CALLBACK(note_message), f);
    load_scene(f->document, objects);
    CaromViewport viewport = *carom_editor_get_viewport(f->editor);
    viewport.width = 800;
    viewport.height = 600;
    carom_editor_set_viewport(f->editor, &viewport);
}

static void tear_down(Fixture *f, const void *objects)
{
    g_object_unref(f->editor);
    g_free(f->message);
}

void add_editor_test(const char *path, const char *objects, void (*test)(Fixture *, const void *))
{
    g_test_add(path, Fixture, objects, set_up, test, tear_down);
}

const CaromFrame *settle(Fixture *f)
{
    WAIT_UNTIL(carom_playback_is_settled(f->playback));
    return carom_editor_get_frame(f->editor);
}

void seek(Fixture *f, double time)
{
    carom_playback_seek(f->playback, time);
    g_assert_cmpfloat(settle(f)->time, ==, time);
}

CaromObject get_shown(Fixture *f, const char *id)
{
    CaromObject draft;
    g_assert_true(carom_editor_get_object(f->editor, find_object(f->document, id)->key, &draft));
    return draft;
}

void set_value(Fixture *f, const char *id, const char *key, double value)
{
    CaromObject draft = get_shown(f, id);
    carom_property_set(carom_kind_find_property(carom_object_get_kind(&draft), key), &draft, value);
    g_assert_true(carom_editor_update(f->editor, &draft, 1, "Change"));
}

void transform_selection(Fixture *f, CaromTransform transform)
{
    g_autoptr(CaromBatch) batch = carom_editor_get_selected(f->editor);
    size_t count = carom_batch_get_count(batch);
    for (size_t i = 0; i < count; i++)
        carom_batch_transform(batch, i, &transform);
    g_assert_true(carom_editor_update(f->editor, carom_batch_get_drafts(batch), count, "Move"));
}

const CaromFrameJoint *find_joint(Fixture *f, const char *id)
{
    return carom_frame_find_joint(settle(f), find_object(f->document, id)->key);
}

const CaromCommand *find_command(const char *name)
{
    for (size_t i = 0; i < carom_command_count; i++)
        if (g_str_equal(carom_commands[i].name, name))
            return &carom_commands[i];
    g_assert_not_reached();
}

void run_command(Fixture *f, const char *name)
{
    const CaromCommand *command = find_command(name);
    g_assert_true(command->is_enabled(f->editor));
    command->run(f->editor, command);
}
