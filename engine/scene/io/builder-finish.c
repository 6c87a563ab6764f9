/* Ends a builder: resolves references, and makes the checks that need the whole scene. */
#include "builder-private.h"

#include "scene/graph.h"
#include "scene/groups.h"
#include "scene/joint.h"
#include "scene/links.h"
#include "scene/parameter.h"
#include "scene/text.h"
#include "scene/value.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

static void resolve_link(CaromBuilder *builder, const CaromPendingLink *link)
{
    const char *id = builder->link_ids.bytes + link->id_offset;
    const CaromIdEntry *entry = carom_id_table_find(&builder->ids, builder->scene, id);
    const CaromObject *target = entry ? carom_scene_find(builder->scene, entry->key) : NULL;
    CaromObject draft = *carom_scene_find(builder->scene, link->owner);
    char reason[CAROM_REASON_SIZE];
    builder->line = link->line;
    if (!carom_links_resolve(link->row, &draft, id, target, reason)) {
        if (!carom_builder_tolerates(builder, &draft, link->row)) {
            carom_builder_fail(builder, "%s", reason);
            return;
        }
        carom_builder_warn(builder, "an attribute is ignored, as %s", reason);
        carom_value_set_reference(link->row, &draft, CAROM_NO_KEY);
    }
    CaromPin pin;
    if (target && link->row->offset == offsetof(CaromObject, links) &&
        carom_object_is_pin(&draft) && !carom_pin_resolve(&draft, builder->scene, &pin))
        carom_builder_warn(builder, "the control does nothing, as its %s has no \"%s\"",
                           carom_object_get_kind(target)->name, draft.pin.value);
    const CaromObject *object = carom_object_new(&draft);
    carom_builder_check_memory(builder, object && carom_scene_put(builder->scene, object));
    carom_object_unref(object);
}

static void resolve_links(CaromBuilder *builder)
{
    for (size_t i = 0; i < builder->links.size / sizeof(CaromPendingLink) && !builder->failed; i++)
        resolve_link(builder, (const CaromPendingLink *)builder->links.bytes + i);
    if (builder->failed || builder->links.size == 0)
        return;
    char reason[CAROM_REASON_SIZE];
    const CaromObject *excess = carom_joints_find_excess(
        carom_scene_get_objects(builder->scene), carom_scene_get_count(builder->scene), reason);
    if (excess) {
        builder->line = excess->line;
        carom_builder_fail(builder, "%s", reason);
    }
}

static void check_groups(CaromBuilder *builder)
{
    char reason[CAROM_REASON_SIZE];
    const CaromObject *fault =
        builder->failed ? NULL : carom_scene_find_group_fault(builder->scene, reason);
    if (fault) {
        builder->line = fault->line;
        carom_builder_fail(builder, "%s", reason);
    }
}

/* Only a warning, as the clipboard holds objects without those that their properties name. */
static void check_named_objects(CaromBuilder *builder, const CaromCustom *customs, uint32_t count,
                                size_t line)
{
    char name[CAROM_EXCERPT_SIZE], id[CAROM_EXCERPT_SIZE];
    for (uint32_t i = 0; i < count; i++) {
        if (customs[i].type != CAROM_CUSTOM_OBJECT || !*customs[i].value ||
            carom_id_table_find(&builder->ids, builder->scene, customs[i].value))
            continue;
        builder->line = line;
        carom_builder_warn(builder, "the property \"%s\" names \"%s\", which is not in the scene",
                           carom_text_excerpt(customs[i].name, name),
                           carom_text_excerpt(customs[i].value, id));
    }
}

static void check_quantity(CaromBuilder *builder, CaromQuantity quantity,
                           const CaromObject *subject)
{
    if (!carom_quantity_applies(quantity, subject))
        carom_builder_warn(builder, "the graph shows nothing, as %s %s has no \"%s\"",
                           subject ? "its" : "the whole",
                           subject ? carom_object_get_kind(subject)->name : "scene",
                           carom_quantity_names[quantity]);
}

static void check_graph(CaromBuilder *builder, const CaromObject *graph)
{
    const CaromObject *of = carom_scene_find(builder->scene, graph->links[0]);
    const CaromObject *against_of = carom_scene_find(builder->scene, graph->links[1]);
    CaromQuantity against = (CaromQuantity)graph->graph.against;
    builder->line = graph->line;
    check_quantity(builder, (CaromQuantity)graph->graph.quantity, of);
    if (against_of && against_of != of)
        check_quantity(builder, against, against_of);
    else if (!carom_quantity_applies(against, NULL))
        check_quantity(builder, against, of);
}

/* An emitter "a" names its bodies "a-1", "a-2" and so on. */
static void check_emitted_name(CaromBuilder *builder, const CaromObject *object)
{
    const char *dash = strrchr(object->id, '-');
    if (!dash || dash[1] < '1' || dash[1] > '9')
        return;
    char *end;
    unsigned long long number = strtoull(dash + 1, &end, 10);
    carom_buffer_truncate(&builder->texts, 0);
    if (*end || number > UINT32_MAX ||
        !carom_builder_append(builder, &builder->texts, object->id, (size_t)(dash - object->id)))
        return;
    const CaromIdEntry *entry =
        carom_id_table_find(&builder->ids, builder->scene, carom_buffer_get_text(&builder->texts));
    const CaromObject *emitter = entry ? carom_scene_find(builder->scene, entry->key) : NULL;
    if (!emitter || carom_object_get_role(emitter) != CAROM_ROLE_EMITTER ||
        (emitter->count > 0 && number > (unsigned long long)emitter->count))
        return;
    char ids[2][CAROM_EXCERPT_SIZE];
    builder->line = object->line;
    carom_builder_warn(builder,
                       "%s \"%s\" shares its name with a body that emitter \"%s\" releases",
                       carom_object_get_kind(object)->name, carom_text_excerpt(object->id, ids[0]),
                       carom_text_excerpt(emitter->id, ids[1]));
}

static void check_objects(CaromBuilder *builder)
{
    bool has_emitters = false;
    for (size_t i = 0; !builder->failed && i < carom_scene_get_count(builder->scene); i++) {
        const CaromObject *object = carom_scene_get_objects(builder->scene)[i];
        check_named_objects(builder, object->customs, object->custom_count, object->line);
        if (carom_object_is_graph(object))
            check_graph(builder, object);
        has_emitters |= carom_object_get_role(object) == CAROM_ROLE_EMITTER;
    }
    for (size_t i = 0; has_emitters && i < carom_scene_get_count(builder->scene); i++)
        check_emitted_name(builder, carom_scene_get_objects(builder->scene)[i]);
}

CaromScene *carom_builder_finish(CaromBuilder *builder)
{
    resolve_links(builder);
    char reason[CAROM_REASON_SIZE];
    if (!builder->failed && !carom_scene_check_attractors(builder->scene, 0, reason))
        carom_builder_fail(builder, "%s", reason);
    check_groups(builder);
    check_objects(builder);
    CaromSceneInfo info = {
        .name = carom_buffer_get_text(&builder->name),
        .description = carom_buffer_get_text(&builder->description),
        .customs = carom_custom_list_get(&builder->scene_customs),
        .custom_count = builder->scene_customs.count,
    };
    if (!builder->failed && carom_builder_check_text(builder, info.name) &&
        carom_builder_check_text(builder, info.description)) {
        check_named_objects(builder, info.customs, info.custom_count, 0);
        carom_scene_set_settings(builder->scene, &builder->settings);
        carom_builder_check_memory(builder, carom_scene_set_info(builder->scene, &info));
    }
    CaromBuffer *buffers[] = {&builder->name,
                              &builder->description,
                              &builder->texts,
                              &builder->links,
                              &builder->link_ids,
                              &builder->points,
                              &builder->bulges,
                              &builder->scene_customs.texts,
                              &builder->scene_customs.array,
                              &builder->object_customs.texts,
                              &builder->object_customs.array,
                              NULL};
    for (CaromBuffer **buffer = buffers; *buffer; buffer++)
        carom_buffer_clear(*buffer);
    carom_id_table_clear(&builder->ids);
    if (!builder->failed)
        return builder->scene;
    carom_scene_unref(builder->scene);
    char text[CAROM_FILE_TYPE_TEXT_SIZE];
    if (carom_file_type_explain(&builder->source, builder->type, text)) {
        carom_report_truncate(builder->report, builder->earlier_messages);
        carom_report_add(builder->report, CAROM_ERROR, 1, "%s", text);
    }
    return NULL;
}
