/* Stores a scene's objects in order, with an index by key. */
#include "scene.h"

#include "customs.h"
#include "joint.h"
#include "property.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TYPED_CUSTOMS_VERSION 3

struct CaromScene {
    atomic_uint references;
    CaromSettings settings;
    CaromSceneInfo info;
    char *info_block; /* Holds all that `info` points to. */
    const CaromObject **objects;
    size_t count, capacity;
    uint32_t *places; /* By key: the object's index plus one, or 0. */
    size_t place_capacity;
    CaromKey next_key;
};

CaromScene *carom_scene_new(void)
{
    CaromScene *scene = calloc(1, sizeof *scene);
    if (!scene)
        return NULL;
    atomic_init(&scene->references, 1);
    carom_property_reset_all(&carom_world_properties, &scene->settings);
    scene->info = (CaromSceneInfo){.name = "", .description = ""};
    scene->next_key = CAROM_NO_KEY + 1;
    return scene;
}

const CaromScene *carom_scene_ref(const CaromScene *scene)
{
    atomic_fetch_add_explicit(&((CaromScene *)scene)->references, 1, memory_order_relaxed);
    return scene;
}

void carom_scene_unref(const CaromScene *scene)
{
    CaromScene *owned = (CaromScene *)scene;
    if (!owned || atomic_fetch_sub(&owned->references, 1) != 1)
        return;
    for (size_t i = 0; i < owned->count; i++)
        carom_object_unref(owned->objects[i]);
    free(owned->objects);
    free(owned->places);
    free(owned->info_block);
    free(owned);
}

/* Makes room for `count` objects with keys up to `last_key`. */
static bool reserve(CaromScene *scene, size_t count, CaromKey last_key)
{
    if (count > scene->capacity) {
        size_t capacity = count + scene->capacity / 2 + 8;
        const CaromObject **objects =
            realloc(scene->objects, capacity * sizeof(const CaromObject *));
        if (!objects)
            return false;
        scene->objects = objects;
        scene->capacity = capacity;
    }
    if (last_key >= scene->place_capacity) {
        size_t capacity = (size_t)last_key + scene->place_capacity / 2 + 8;
        uint32_t *places = realloc(scene->places, capacity * sizeof *places);
        if (!places)
            return false;
        memset(places + scene->place_capacity, 0,
               (capacity - scene->place_capacity) * sizeof *places);
        scene->places = places;
        scene->place_capacity = capacity;
    }
    if (last_key >= scene->next_key)
        scene->next_key = last_key + 1;
    return true;
}

static void place(CaromScene *scene, size_t index, const CaromObject *object)
{
    scene->objects[index] = object;
    scene->places[object->key] = (uint32_t)index + 1;
}

CaromScene *carom_scene_make_writable(const CaromScene *scene)
{
    if (atomic_load(&((CaromScene *)scene)->references) == 1)
        return (CaromScene *)scene;
    CaromScene *copy = carom_scene_new();
    if (!copy || !carom_scene_set_info(copy, &scene->info) ||
        !reserve(copy, scene->count, scene->next_key - 1)) {
        carom_scene_unref(copy);
        return NULL;
    }
    copy->settings = scene->settings;
    for (; copy->count < scene->count; copy->count++)
        place(copy, copy->count, carom_object_ref(scene->objects[copy->count]));
    carom_scene_unref(scene);
    return copy;
}

const CaromSettings *carom_scene_get_settings(const CaromScene *scene)
{
    return &scene->settings;
}

const CaromSceneInfo *carom_scene_get_info(const CaromScene *scene)
{
    return &scene->info;
}

size_t carom_scene_get_count(const CaromScene *scene)
{
    return scene->count;
}

const CaromObject *const *carom_scene_get_objects(const CaromScene *scene)
{
    return scene->objects;
}

size_t carom_scene_get_index(const CaromScene *scene, CaromKey key)
{
    return key < scene->place_capacity && scene->places[key] ? scene->places[key] - 1
                                                             : CAROM_NO_INDEX;
}

const CaromObject *carom_scene_find(const CaromScene *scene, CaromKey key)
{
    size_t index = carom_scene_get_index(scene, key);
    return index == CAROM_NO_INDEX ? NULL : scene->objects[index];
}

const CaromObject *carom_scene_find_id(const CaromScene *scene, const char *id)
{
    for (size_t i = 0; i < scene->count; i++)
        if (strcmp(scene->objects[i]->id, id) == 0)
            return scene->objects[i];
    return NULL;
}

CaromKey carom_scene_get_next_key(const CaromScene *scene)
{
    return scene->next_key;
}

static CaromBounds get_bounds(const CaromScene *scene, bool with_decorations)
{
    CaromBounds bounds = carom_bounds_empty();
    for (size_t i = 0; i < scene->count; i++) {
        if (!with_decorations && carom_object_is_decoration(scene->objects[i]))
            continue;
        bounds = carom_bounds_union(bounds, carom_object_get_bounds(scene->objects[i]));
        if (carom_object_is_joint(scene->objects[i])) {
            CaromJointDef def = carom_joint_get_def(scene->objects[i], scene);
            bounds = carom_bounds_union(bounds, carom_bounds_between(def.anchor_a, def.anchor_b));
        }
    }
    return bounds;
}

CaromBounds carom_scene_get_bounds(const CaromScene *scene)
{
    return get_bounds(scene, true);
}

CaromBounds carom_scene_get_undecorated_bounds(const CaromScene *scene)
{
    return get_bounds(scene, false);
}

bool carom_scene_has_score(const CaromScene *scene)
{
    for (size_t i = 0; i < scene->count; i++) {
        const CaromObject *object = scene->objects[i];
        if ((carom_object_is_solid(object) || carom_object_is_sensor(object)) && object->score != 0)
            return true;
    }
    return false;
}

bool carom_scene_check_attractors(const CaromScene *scene, size_t more,
                                  char reason[CAROM_REASON_SIZE])
{
    size_t count = more;
    for (size_t i = 0; i < scene->count; i++)
        count += scene->objects[i]->attraction > 0;
    snprintf(reason, CAROM_REASON_SIZE, "%zu objects have an attraction, above the limit of %d",
             count, CAROM_MAX_ATTRACTORS);
    return count <= CAROM_MAX_ATTRACTORS;
}

static int raise_version(int version, const CaromProperty *row, const void *owner)
{
    return row->version > version && !carom_property_is_default(row, owner) ? row->version
                                                                            : version;
}

static int raise_version_for_customs(int version, const CaromCustom *customs, uint32_t count)
{
    for (uint32_t i = 0; i < count && version < TYPED_CUSTOMS_VERSION; i++)
        if (customs[i].type != CAROM_CUSTOM_TEXT)
            version = TYPED_CUSTOMS_VERSION;
    return version;
}

int carom_scene_get_format_version(const CaromScene *scene)
{
    int version = raise_version_for_customs(1, scene->info.customs, scene->info.custom_count);
    for (size_t i = 0; i < carom_world_properties.count; i++)
        version = raise_version(version, &carom_world_properties.rows[i], &scene->settings);
    for (size_t i = 0; i < scene->count && version < CAROM_NEWEST_VERSION; i++) {
        const CaromObject *object = scene->objects[i];
        if (carom_object_get_kind(object)->version > version)
            version = carom_object_get_kind(object)->version;
        const CaromProperty *rows[CAROM_MAX_TABLE_ROWS];
        for (size_t k = 0, count = carom_object_list_properties(object, rows); k < count; k++)
            version = raise_version(version, rows[k], object);
        version = raise_version_for_customs(version, object->customs, object->custom_count);
    }
    return version;
}

void carom_scene_set_settings(CaromScene *scene, const CaromSettings *settings)
{
    scene->settings = *settings;
}

bool carom_scene_set_info(CaromScene *scene, const CaromSceneInfo *info)
{
    const char *name = info->name ? info->name : "";
    const char *description = info->description ? info->description : "";
    char *block = malloc(carom_customs_measure(info->customs, info->custom_count) + strlen(name) +
                         strlen(description) + 2);
    if (!block)
        return false;
    char *cursor = block;
    CaromSceneInfo copy = {.custom_count = info->custom_count};
    copy.customs = carom_customs_pack(&cursor, info->customs, info->custom_count);
    copy.name = carom_customs_pack_text(&cursor, name);
    copy.description = carom_customs_pack_text(&cursor, description);
    free(scene->info_block);
    scene->info_block = block;
    scene->info = copy;
    return true;
}

bool carom_scene_put(CaromScene *scene, const CaromObject *object)
{
    size_t index = carom_scene_get_index(scene, object->key);
    if (index == CAROM_NO_INDEX)
        return carom_scene_insert(scene, &(CaromPlacement){scene->count, object}, 1);
    const CaromObject *old = scene->objects[index];
    scene->objects[index] = carom_object_ref(object);
    carom_object_unref(old);
    return true;
}

bool carom_scene_insert(CaromScene *scene, const CaromPlacement *placements, size_t count)
{
    CaromKey last_key = CAROM_NO_KEY;
    for (size_t i = 0; i < count; i++)
        if (placements[i].object->key > last_key)
            last_key = placements[i].object->key;
    if (!reserve(scene, scene->count + count, last_key))
        return false;
    size_t unmoved = scene->count;
    scene->count += count;
    while (count > 0) {
        size_t index = unmoved + count - 1;
        if (unmoved == 0 || placements[count - 1].index >= index)
            place(scene, index, carom_object_ref(placements[--count].object));
        else
            place(scene, index, scene->objects[--unmoved]);
    }
    return true;
}

static int compare_orders(const void *first, const void *second)
{
    const CaromObject *a = *(const CaromObject *const *)first;
    const CaromObject *b = *(const CaromObject *const *)second;
    if (carom_object_get_order(a) != carom_object_get_order(b))
        return carom_object_get_order(a) < carom_object_get_order(b) ? -1 : 1;
    return (a->key > b->key) - (a->key < b->key);
}

/* No two objects compare equal, so every C library gives the same result. */
void carom_scene_sort(CaromScene *scene)
{
    if (scene->count > 1)
        qsort(scene->objects, scene->count, sizeof(const CaromObject *), compare_orders);
    for (size_t i = 0; i < scene->count; i++)
        place(scene, i, scene->objects[i]);
}

void carom_scene_remove(CaromScene *scene, const CaromKey *keys, size_t count)
{
    size_t kept = scene->count;
    for (size_t i = 0; i < count; i++) {
        size_t index = carom_scene_get_index(scene, keys[i]);
        if (index == CAROM_NO_INDEX)
            continue;
        scene->places[keys[i]] = 0;
        carom_object_unref(scene->objects[index]);
        scene->objects[index] = NULL;
        if (index < kept)
            kept = index;
    }
    for (size_t i = kept; i < scene->count; i++)
        if (scene->objects[i])
            place(scene, kept++, scene->objects[i]);
    scene->count = kept;
}
