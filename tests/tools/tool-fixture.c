/* Feeds scripted pointer and key events to a toolbox. */
#include "tool-fixture.h"

#include "editor/commands.h"

#include <string.h>

#define VIEW_WIDTH 1000
#define VIEW_HEIGHT 800
#define FRAME_MICROSECONDS 10000

static void on_message(ToolFixture *f, const char *text)
{
    g_free(f->message);
    f->message = g_strdup(text);
}

void fixture_set_zoom(ToolFixture *f, double zoom)
{
    carom_editor_set_viewport(f->editor,
                              &(CaromViewport){{0, 0}, zoom, VIEW_WIDTH, VIEW_HEIGHT, 0});
    f->pointer.pixel = 1 / zoom;
}

void fixture_load(ToolFixture *f, const char *objects)
{
    load_scene(f->document, objects);
    fixture_set_zoom(f, 100);
}

ToolFixture *fixture_new(const char *tool, const char *objects)
{
    ToolFixture *f = g_new0(ToolFixture, 1);
    f->editor = carom_editor_new();
    f->document = carom_editor_get_document(f->editor);
    f->playback = carom_editor_get_playback(f->editor);
    f->toolbox = carom_toolbox_new(f->editor);
    f->pointer.clicks = 1;
    g_signal_connect_swapped(f->editor, "message", G_CALLBACK(on_message), f);
    fixture_load(f, objects);
    g_assert_true(carom_toolbox_choose(f->toolbox, tool));
    fixture_settle(f);
    return f;
}

void fixture_free(ToolFixture *f)
{
    g_object_unref(f->toolbox);
    g_object_unref(f->editor);
    g_free(f->message);
    g_free(f);
}

static const CaromPointer *point_at(ToolFixture *f, CaromVec position)
{
    f->pointer.position = position;
    f->pointer.time += 0.01;
    return &f->pointer;
}

void fixture_move(ToolFixture *f, double x, double y)
{
    carom_toolbox_move(f->toolbox, point_at(f, vec(x, y)));
}

bool fixture_press(ToolFixture *f, double x, double y)
{
    fixture_move(f, x, y);
    return carom_toolbox_press(f->toolbox, point_at(f, vec(x, y)));
}

void fixture_release(ToolFixture *f)
{
    carom_toolbox_release(f->toolbox, point_at(f, f->pointer.position));
}

void fixture_click(ToolFixture *f, double x, double y)
{
    fixture_press(f, x, y);
    fixture_release(f);
}

void fixture_double_click(ToolFixture *f, double x, double y)
{
    fixture_click(f, x, y);
    f->pointer.clicks = 2;
    fixture_click(f, x, y);
    f->pointer.clicks = 1;
}

void fixture_drag(ToolFixture *f, double from_x, double from_y, double to_x, double to_y)
{
    fixture_press(f, from_x, from_y);
    fixture_move(f, (from_x + to_x) / 2, (from_y + to_y) / 2);
    fixture_move(f, to_x, to_y);
    fixture_release(f);
}

bool fixture_key(ToolFixture *f, CaromInputKey key)
{
    return carom_toolbox_key(f->toolbox, key, f->pointer.modifiers);
}

static bool find_form(ToolFixture *f, const char *title, size_t *index, CaromForm *form)
{
    for (*index = 0; carom_toolbox_get_form(f->toolbox, *index, form); ++*index)
        if (strcmp(form->title, title) == 0)
            return true;
    return false;
}

void fixture_set(ToolFixture *f, const char *title, const char *key, double value)
{
    size_t index;
    CaromForm form;
    g_assert_true(find_form(f, title, &index, &form));
    carom_toolbox_set_value(f->toolbox, index, carom_property_find(form.table, key), value, true);
}

double fixture_get(ToolFixture *f, const char *title, const char *key)
{
    size_t index;
    CaromForm form;
    if (!find_form(f, title, &index, &form))
        return NAN;
    return carom_property_get(carom_property_find(form.table, key), form.values);
}

void fixture_run(ToolFixture *f, const char *name)
{
    const CaromCommand *command = carom_commands;
    while (!g_str_equal(command->name, name))
        g_assert_true(++command < carom_commands + carom_command_count);
    g_assert_true(!command->is_enabled || command->is_enabled(f->editor));
    command->run(f->editor, command);
}

void fixture_settle(ToolFixture *f)
{
    while (g_main_context_pending(NULL) || !carom_playback_is_settled(f->playback))
        g_main_context_iteration(NULL, TRUE);
}

void fixture_play(ToolFixture *f, double seconds)
{
    carom_playback_set_playing(f->playback, true);
    fixture_settle(f);
    double end = carom_editor_get_frame(f->editor)->time + seconds;
    while (carom_editor_get_frame(f->editor)->time < end - 1e-9) {
        carom_playback_tick(f->playback, f->clock += FRAME_MICROSECONDS);
        fixture_settle(f);
    }
}

const CaromObject *fixture_newest(ToolFixture *f)
{
    g_assert_cmpuint(count_objects(f->document), >, 0);
    return carom_scene_get_objects(
        carom_document_get_scene(f->document))[count_objects(f->document) - 1];
}

CaromMotion fixture_motion(ToolFixture *f, const char *id)
{
    fixture_settle(f);
    CaromObject draft;
    g_assert_true(carom_editor_get_object(f->editor, find_object(f->document, id)->key, &draft));
    return draft.motion;
}

void fixture_assert_saved(ToolFixture *f, const char *part)
{
    g_autofree char *file = write_document(f->document);
    if (!strstr(file, part))
        g_error("%s is not in\n%s", part, file);
}

size_t fixture_draw(ToolFixture *f, CaromProjection project)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, VIEW_WIDTH, VIEW_HEIGHT);
    cairo_t *cr = cairo_create(surface);
    carom_toolbox_draw(f->toolbox, cr, project, NULL);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_surface_flush(surface);
    const unsigned char *pixels = cairo_image_surface_get_data(surface);
    size_t touched = 0;
    for (size_t i = 0; i < (size_t)VIEW_WIDTH * VIEW_HEIGHT; i++)
        touched += pixels[i] > 0;
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return touched;
}
