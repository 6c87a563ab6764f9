/* The public API of scenes. A file's objects get the keys 1, 2, 3..., so a tag is a key. */
#include "carom-scene.h"

#include "io/xml.h"
#include "joint.h"
#include "value.h"
#include "world.h"

#include <stdio.h>
#include <string.h>

static CaromStatus finish_loading(CaromScene *loaded, CaromReport *report, CaromLoadHandler handler,
                                  void *data, CaromScene **scene)
{
    for (size_t i = 0; handler && i < report->count; i++) {
        const CaromMessage *message = &report->messages[i];
        CaromLoadMessage told = {message->severity == CAROM_ERROR, message->line, message->text};
        if (message->severity != CAROM_NOTICE)
            handler(&told, data);
    }
    const CaromMessage *error = carom_report_get_error(report);
    CaromStatus failure =
        error && strcmp(error->text, CAROM_OUT_OF_MEMORY) != 0 ? CAROM_BAD_FILE : CAROM_NO_MEMORY;
    carom_report_clear(report);
    if (!loaded)
        return failure;
    *scene = loaded;
    return CAROM_OK;
}

CaromStatus carom_scene_load_file(const char *path, CaromLoadHandler handler, void *data,
                                  CaromScene **scene)
{
    if (!path || !scene)
        return CAROM_BAD_VALUE;
    CaromReport report = {0};
    return finish_loading(carom_xml_read_file(path, &report), &report, handler, data, scene);
}

CaromStatus carom_scene_load_memory(const void *bytes, size_t size, CaromLoadHandler handler,
                                    void *data, CaromScene **scene)
{
    if ((!bytes && size > 0) || !scene)
        return CAROM_BAD_VALUE;
    CaromReport report = {0};
    return finish_loading(carom_xml_read(bytes, size, &report), &report, handler, data, scene);
}

void carom_scene_free(CaromScene *scene)
{
    carom_scene_unref(scene);
}

CaromStatus carom_scene_describe(const CaromScene *scene, CaromSceneSummary *summary)
{
    if (!scene || !summary)
        return CAROM_BAD_VALUE;
    CaromBounds bounds = carom_scene_get_bounds(scene);
    if (carom_bounds_is_empty(bounds))
        bounds = carom_bounds_between(vec(0, 0), vec(0, 0));
    *summary = (CaromSceneSummary){
        .name = carom_scene_get_info(scene)->name,
        .description = carom_scene_get_info(scene)->description,
        .settings = *carom_scene_get_settings(scene),
        .min = bounds.min,
        .max = bounds.max,
        .object_count = (uint32_t)carom_scene_get_count(scene),
    };
    return CAROM_OK;
}

static const CaromObject *find_object(const CaromScene *scene, uint32_t tag)
{
    return scene ? carom_scene_find(scene, tag) : NULL;
}

CaromStatus carom_scene_describe_object(const CaromScene *scene, uint32_t tag,
                                        CaromObjectSummary *summary)
{
    const CaromObject *object = find_object(scene, tag);
    if (!object || !summary)
        return CAROM_BAD_VALUE;
    bool is_joint = carom_object_is_joint(object);
    *summary = (CaromObjectSummary){
        .id = object->id,
        .def = carom_object_is_solid(object) || carom_object_is_sensor(object)
                   ? carom_object_get_def(object)
                   : carom_object_def_default(CAROM_SENSOR),
        .mass = carom_object_get_mass(object),
        .color = carom_object_get_color(object),
        .is_joint = is_joint,
    };
    summary->def.tag = tag;
    return CAROM_OK;
}

CaromStatus carom_scene_describe_joint(const CaromScene *scene, uint32_t tag,
                                       CaromJointSummary *summary)
{
    const CaromObject *object = find_object(scene, tag);
    if (!object || !summary)
        return CAROM_BAD_VALUE;
    if (!carom_object_is_joint(object))
        return CAROM_WRONG_KIND;
    *summary = (CaromJointSummary){.def = carom_joint_get_def(object, scene),
                                   .tag_a = object->links[0],
                                   .tag_b = object->links[1]};
    return CAROM_OK;
}

CaromStatus carom_scene_describe_emitter(const CaromScene *scene, uint32_t tag,
                                         CaromEmitterDef *def)
{
    const CaromObject *object = find_object(scene, tag);
    if (!object || !def)
        return CAROM_BAD_VALUE;
    if (!carom_object_is_emitter(object))
        return CAROM_WRONG_KIND;
    *def = carom_emitter_get_def(object);
    return CAROM_OK;
}

const char *carom_scene_get_object_id(const CaromScene *scene, uint32_t tag)
{
    const CaromObject *object = find_object(scene, tag);
    return object ? object->id : NULL;
}

uint32_t carom_scene_find_tag(const CaromScene *scene, const char *id)
{
    const CaromObject *object = scene && id ? carom_scene_find_id(scene, id) : NULL;
    return object ? object->key : CAROM_NO_TAG;
}

static const CaromCustom *find_custom(const CaromScene *scene, uint32_t tag, size_t index)
{
    const CaromObject *object = find_object(scene, tag);
    if (object)
        return index < object->custom_count ? &object->customs[index] : NULL;
    if (!scene || tag != CAROM_NO_TAG)
        return NULL;
    const CaromSceneInfo *info = carom_scene_get_info(scene);
    return index < info->custom_count ? &info->customs[index] : NULL;
}

const char *carom_scene_find_property(const CaromScene *scene, uint32_t tag, const char *name)
{
    const CaromCustom *custom;
    for (size_t i = 0; name && (custom = find_custom(scene, tag, i)); i++)
        if (strcmp(custom->name, name) == 0)
            return custom->value;
    return NULL;
}

bool carom_scene_get_property(const CaromScene *scene, uint32_t tag, size_t index,
                              const char **name, const char **value)
{
    const CaromCustom *custom = find_custom(scene, tag, index);
    if (custom && name)
        *name = custom->name;
    if (custom && value)
        *value = custom->value;
    return custom != NULL;
}

size_t carom_scene_get_attribute(const CaromScene *scene, uint32_t tag, const char *name,
                                 char *text, size_t size)
{
    const CaromObject *object = name ? find_object(scene, tag) : NULL;
    const CaromKindClass *kind = object ? carom_object_get_kind(object) : NULL;
    const CaromProperty *row = kind ? carom_kind_find_property(kind, name) : NULL;
    CaromBuffer scratch = {0};
    const char *value = kind && strcmp(name, "kind") == 0 ? kind->name : NULL;
    if (row && carom_property_applies(row, object))
        value = carom_value_format(row, object, scene, &scratch);
    int length = snprintf(text, text ? size : 0, "%s", value ? value : "");
    carom_buffer_clear(&scratch);
    return length > 0 ? (size_t)length : 0;
}

CaromStatus carom_scene_build_world(const CaromScene *scene, CaromWorld **world, CaromId *ids)
{
    if (!scene || !world)
        return CAROM_BAD_VALUE;
    return carom_scene_make_world(scene, world, ids);
}
