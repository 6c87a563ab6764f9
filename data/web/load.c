/* Builds the scene from the values that JavaScript finds in the page's JSON. */
#include "player.h"

#include "scene/io/builder.h"

#include <stdlib.h>

static CaromBuilder builder;
static CaromReport report;

/* Room for texts on their way in, valid until the next call. NULL when memory runs out. */
EXPORT(char *, reserve, size_t size)
{
    static char *buffer;
    free(buffer);
    buffer = malloc(size);
    return buffer;
}

EXPORT(void, begin_scene, void)
{
    /* JavaScript has parsed the text already, but a builder refuses an empty one. */
    carom_builder_start(&builder, CAROM_FILE_JSON, "{}", 2, &report);
}

EXPORT(void, begin_object, const char *kind_name)
{
    const CaromKindClass *kind = carom_kind_from_name(kind_name);
    if (kind)
        carom_builder_begin_object(&builder, kind);
    else
        carom_builder_fail(&builder, "there is no kind of object called \"%s\"", kind_name);
}

/* As a scene file spells it. The JSON also has keys that only other programs need. */
EXPORT(void, set_value, const char *key, const char *text)
{
    if (carom_builder_takes(&builder, key))
        carom_builder_set_text(&builder, key, text);
}

EXPORT(void, end_object, void)
{
    carom_builder_end_object(&builder);
}

/* NULL, or what is wrong with the scene. */
EXPORT(const char *, end_scene, void)
{
    web_player.scene = carom_builder_finish(&builder);
    if (web_player.scene) {
        web_player.original = carom_scene_ref(web_player.scene);
        web_graphs_plan();
        return NULL;
    }
    const CaromMessage *error = carom_report_get_error(&report);
    return error ? error->text : CAROM_OUT_OF_MEMORY;
}
