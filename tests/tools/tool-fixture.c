#include "tool-fixture.h"

#include <string.h>

#define VIEW_WIDTH 1000
#define VIEW_HEIGHT 800
#define FRAME_MICROSECONDS 10000

static void on_message(Desk *desk, const char *text)
{
    g_free(desk->message);
    desk->message = g_strdup(text);
}

void desk_look(Desk *desk, double zoom)
{
    carom_editor_set_viewport(desk->editor,
                              &(CaromViewport){{0, 0}, zoom, VIEW_WIDTH, VIEW_HEIGHT});
    desk->pointer.pixel = 1 / zoom;
}

void desk_load(Desk *desk, const char *objects)
{
    load_scene(desk->document, objects);
    desk_look(desk, 100);
}

Desk *desk_new(const char *tool, const char *objects)
{
    Desk *desk = g_new0(Desk, 1);
    desk->editor = carom_editor_new();
    desk->document = carom_editor_get_document(desk->editor);
    desk->playback = carom_editor_get_playback(desk->editor);
    desk->toolbox = carom_toolbox_new(desk->editor);
    desk->pointer.clicks = 1;
    g_signal_connect_swapped(desk->editor, "message", G_CALLBACK(on_message), desk);
    desk_load(desk, objects);
    g_assert_true(carom_toolbox_choose(desk->toolbox, tool));
    desk_settle(desk);
    return desk;
}

void desk_free(Desk *desk)
{
    g_object_unref(desk->toolbox);
    g_object_unref(desk->editor);
    g_free(desk->message);
    g_free(desk);
}

static const CaromPointer *point_at(Desk *desk, CaromVec position)
{
    desk->pointer.position = position;
    desk->pointer.time += 0.01;
    return &desk->pointer;
}

void desk_move(Desk *desk, double x, double y)
{
    carom_toolbox_move(desk->toolbox, point_at(desk, vec(x, y)));
}

bool desk_press(Desk *desk, double x, double y)
{
    desk_move(desk, x, y);
    return carom_toolbox_press(desk->toolbox, point_at(desk, vec(x, y)));
}

void desk_release(Desk *desk)
{
    carom_toolbox_release(desk->toolbox, point_at(desk, desk->pointer.position));
}

void desk_click(Desk *desk, double x, double y)
{
    desk_press(desk, x, y);
    desk_release(desk);
}

void desk_double_click(Desk *desk, double x, double y)
{
    desk_click(desk, x, y);
    desk->pointer.clicks = 2;
    desk_click(desk, x, y);
    desk->pointer.clicks = 1;
}

void desk_drag(Desk *desk, double from_x, double from_y, double to_x, double to_y)
{
    desk_press(desk, from_x, from_y);
    desk_move(desk, (from_x + to_x) / 2, (from_y + to_y) / 2);
    desk_move(desk, to_x, to_y);
    desk_release(desk);
}

bool desk_key(Desk *desk, CaromInputKey key)
{
    return carom_toolbox_key(desk->toolbox, key, desk->pointer.modifiers);
}

static bool find_form(Desk *desk, const char *title, size_t *index, CaromForm *form)
{
    for (*index = 0; carom_toolbox_get_form(desk->toolbox, *index, form); ++*index)
        if (strcmp(form->title, title) == 0)
            return true;
    return false;
}

void desk_set(Desk *desk, const char *title, const char *key, double value)
{
    size_t index;
    CaromForm form;
    g_assert_true(find_form(desk, title, &index, &form));
    carom_toolbox_set_value(desk->toolbox, index, carom_property_find(form.table, key), value,
                            true);
}

double desk_get(Desk *desk, const char *title, const char *key)
{
    size_t index;
    CaromForm form;
    if (!find_form(desk, title, &index, &form))
        return NAN;
    return carom_property_get(carom_property_find(form.table, key), form.values);
}

void desk_settle(Desk *desk)
{
    while (g_main_context_pending(NULL) || !carom_playback_is_settled(desk->playback))
        g_main_context_iteration(NULL, TRUE);
}

void desk_play(Desk *desk, double seconds)
{
    carom_playback_set_playing(desk->playback, true);
    desk_settle(desk);
    double end = carom_editor_get_frame(desk->editor)->time + seconds;
    while (carom_editor_get_frame(desk->editor)->time < end - 1e-9) {
        carom_playback_tick(desk->playback, desk->clock += FRAME_MICROSECONDS);
        desk_settle(desk);
    }
}

const CaromObject *desk_newest(Desk *desk)
{
    g_assert_cmpuint(count_objects(desk->document), >, 0);
    return carom_scene_get_objects(
        carom_document_get_scene(desk->document))[count_objects(desk->document) - 1];
}

CaromMotion desk_motion(Desk *desk, const char *id)
{
    desk_settle(desk);
    CaromObject draft;
    g_assert_true(
        carom_editor_get_object(desk->editor, find_object(desk->document, id)->key, &draft));
    return draft.motion;
}

void desk_assert_saved(Desk *desk, const char *part)
{
    g_autofree char *file = write_document(desk->document);
    if (!strstr(file, part))
        g_error("%s is not in\n%s", part, file);
}

size_t desk_draw(Desk *desk, CaromProjection project)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, VIEW_WIDTH, VIEW_HEIGHT);
    cairo_t *cr = cairo_create(surface);
    carom_toolbox_draw(desk->toolbox, cr, project, NULL);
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
