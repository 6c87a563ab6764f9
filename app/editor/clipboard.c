/* Copies and pastes objects as scene XML, which text editors understand too. */
#include "commands.h"

#include "decimal.h"
#include "document/storing.h"
#include "editor-private.h"
#include "scene/io/xml.h"
#include "scene/links.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

/* Bodies are at their starts, and an object that depends on an unselected one is left out. NULL if
 * it would be empty. */
static CaromScene *gather_selection(CaromEditor *editor)
{
    const CaromScene *saved = carom_document_get_scene(carom_editor_get_document(editor));
    const CaromScene *shown = carom_editor_get_frame(editor)->scene;
    g_autoptr(GArray) keys = carom_editor_list_copied(editor);
    g_autofree CaromObject *drafts = g_new(CaromObject, keys->len);
    size_t count = 0;
    for (size_t i = 0; i < keys->len; i++) {
        CaromKey key = g_array_index(keys, CaromKey, i);
        const CaromObject *object = carom_scene_find(saved, key);
        object = object ? object : carom_scene_find(shown, key);
        if (object)
            drafts[count++] = *object;
    }
    carom_require_memory(carom_links_drop_outside(drafts, &count));
    CaromScene *scene = count > 0 ? carom_scene_create() : NULL;
    for (size_t i = 0; i < count; i++) {
        const CaromObject *object = carom_object_store(&drafts[i]);
        carom_require_memory(carom_scene_put(scene, object));
        carom_object_unref(object);
    }
    return scene;
}

char *carom_editor_copy(CaromEditor *editor)
{
    CaromScene *scene = gather_selection(editor);
    if (!scene)
        return NULL;
    char *text = NULL;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    carom_require_memory(stream && carom_xml_write(scene, stream) && fclose(stream) == 0);
    carom_scene_unref(scene);
    return text;
}

/* Lines copied from the middle of a file lack the element around them. */
static CaromScene *read_text(const char *text, CaromReport *report)
{
    if (g_regex_match_simple("<(\\w+:)?scene\\b", text, G_REGEX_CASELESS | G_REGEX_RAW, 0))
        return carom_xml_read(text, strlen(text), report);
    g_autofree char *wrapped = g_strconcat("<scene>", text, "</scene>", NULL);
    return carom_xml_read(wrapped, strlen(wrapped), report);
}

bool carom_editor_add_scene(CaromEditor *editor, const CaromScene *scene, const CaromVec *at,
                            const char *label)
{
    g_autoptr(CaromBatch) batch = carom_batch_new();
    for (size_t i = 0; i < carom_scene_get_count(scene); i++)
        carom_batch_add(batch, carom_scene_get_objects(scene)[i]);
    if (at) {
        CaromVec centre = carom_bounds_centre(carom_batch_get_bounds(batch));
        double pixel = carom_editor_get_pixel(editor);
        CaromTransform move =
            carom_transform_move(carom_decimal_round_point(vec_sub(*at, centre), pixel));
        carom_decimal_transform(batch, &move, pixel);
    }
    return carom_editor_add(editor, carom_batch_get_drafts(batch), carom_batch_get_count(batch),
                            label);
}

bool carom_editor_paste(CaromEditor *editor, const char *text, const CaromVec *at)
{
    CaromReport report = {0};
    CaromScene *scene = read_text(text, &report);
    const CaromMessage *error = carom_report_get_error(&report);
    bool pasted = false;
    if (error)
        carom_editor_say(editor, _("Nothing pasted: line %zu: %s"), error->line, error->text);
    else if (carom_scene_get_count(scene) == 0)
        carom_editor_say(editor, _("Nothing pasted: the clipboard holds no objects"));
    else
        pasted = carom_editor_add_scene(editor, scene, at, _("Paste"));
    carom_report_clear(&report);
    carom_scene_unref(scene);
    return pasted;
}
