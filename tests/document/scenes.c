/* Loads, saves and inspects documents for the tests. */
#include "scenes.h"

#include "scene/io/xml.h"
#include "scene/kinds/kinds.h"
#include "scene/overlaps.h"

#include <stdlib.h>
#include <string.h>

CaromScene *parse_scene(const char *objects)
{
    g_autofree char *text = g_strconcat("<scene>", objects, "</scene>", NULL);
    CaromScene *scene = carom_xml_read(text, strlen(text), NULL);
    g_assert_nonnull(scene);
    return scene;
}

void load_scene(CaromDocument *document, const char *objects)
{
    CaromScene *scene = parse_scene(objects);
    carom_document_replace(document, scene);
    carom_scene_unref(scene);
}

char *write_document(CaromDocument *document)
{
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    g_assert_true(carom_xml_write(carom_document_get_scene(document), stream));
    fclose(stream);
    return text;
}

const CaromObject *find_object(CaromDocument *document, const char *id)
{
    const CaromObject *object = carom_scene_find_id(carom_document_get_scene(document), id);
    if (!object)
        g_error("No object has the id %s", id);
    return object;
}

size_t count_objects(CaromDocument *document)
{
    return carom_scene_get_count(carom_document_get_scene(document));
}

static bool count_overlap(const CaromObject *body, const CaromObject *other, void *count)
{
    ++*(size_t *)count;
    return true;
}

size_t count_overlaps(const CaromScene *scene)
{
    size_t count = 0;
    g_assert_true(carom_scene_find_overlaps(scene, count_overlap, &count));
    return count;
}

void select_ids(CaromDocument *document, const char *ids)
{
    carom_document_select(document, NULL, 0, CAROM_SELECT_ONLY);
    g_auto(GStrv) list = g_strsplit(ids, " ", -1);
    for (char **id = list; *id; id++)
        carom_document_select(document, &find_object(document, *id)->key, 1, CAROM_SELECT_ADD);
}

void assert_selected(CaromDocument *document, const char *ids)
{
    size_t count;
    const CaromKey *keys = carom_document_get_selection(document, &count);
    g_autoptr(GString) list = g_string_new("");
    for (size_t i = 0; i < count; i++) {
        const CaromObject *object = carom_scene_find(carom_document_get_scene(document), keys[i]);
        g_string_append_printf(list, "%s%s", i ? " " : "", object ? object->id : "?");
    }
    g_assert_cmpstr(list->str, ==, ids);
}

CaromObject draft_circle(double x, double y, double radius)
{
    CaromObject draft = carom_object_draft(&carom_circle_kind);
    draft.motion.position = vec(x, y);
    draft.radius = radius;
    return draft;
}

static void increment(int *count)
{
    ++*count;
}

void count_signal(void *instance, const char *signal, int *count)
{
    *count = 0;
    g_signal_connect_swapped(instance, signal, G_CALLBACK(increment), count);
}

void turn_main_loop(gint64 deadline)
{
    g_assert_cmpint(g_get_monotonic_time(), <, deadline);
    if (!g_main_context_iteration(NULL, FALSE))
        g_usleep(1000);
}
