/* Ends a builder: resolves references, and makes the checks that need the whole scene. */
#include "builder-private.h"

#include "scene/groups.h"
#include "scene/joint.h"
#include "scene/links.h"
#include "scene/parameter.h"
#include "scene/text.h"

#include <stddef.h>

static void resolve_link(CaromBuilder *builder, const CaromPendingLink *link)
{
    const char *id = builder->link_ids.bytes + link->id_offset;
    const CaromIdEntry *entry = carom_id_table_find(&builder->ids, builder->scene, id);
    const CaromObject *target = entry ? carom_scene_find(builder->scene, entry->key) : NULL;
    CaromObject draft = *carom_scene_find(builder->scene, link->owner);
    char reason[CAROM_REASON_SIZE];
    builder->line = link->line;
    if (!carom_links_resolve(link->row, &draft, id, target, reason)) {
        carom_builder_fail(builder, "%s", reason);
        return;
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

static void check_objects(CaromBuilder *builder)
{
    for (size_t i = 0; !builder->failed && i < carom_scene_get_count(builder->scene); i++) {
        const CaromObject *object = carom_scene_get_objects(builder->scene)[i];
        check_named_objects(builder, object->customs, object->custom_count, object->line);
    }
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
