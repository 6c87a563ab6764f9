/* Combines, inverts and applies steps. */
#include "step.h"

#include "difference.h"
#include "storing.h"

static CaromObjectDelta *get_object(const CaromStep *step, size_t index)
{
    return &g_array_index(step->objects, CaromObjectDelta, index);
}

static const CaromObject *ref_if_any(const CaromObject *object)
{
    return object ? carom_object_ref(object) : NULL;
}

static void release_object(const CaromObjectDelta *delta)
{
    carom_object_unref(delta->before);
    carom_object_unref(delta->after);
}

CaromStep *carom_step_new(const char *label)
{
    CaromStep *step = g_new0(CaromStep, 1);
    step->label = g_strdup(label);
    step->objects = g_array_new(FALSE, FALSE, sizeof(CaromObjectDelta));
    return step;
}

void carom_step_free(CaromStep *step)
{
    for (size_t i = 0; i < step->objects->len; i++)
        release_object(get_object(step, i));
    g_array_unref(step->objects);
    g_clear_pointer(&step->places, g_hash_table_unref);
    carom_scene_unref(step->header_before);
    carom_scene_unref(step->header_after);
    g_free(step->label);
    g_free(step);
}

void carom_step_note_object(CaromStep *step, const CaromObject *before, const CaromObject *after)
{
    CaromObjectDelta delta = {ref_if_any(before), ref_if_any(after)};
    g_array_append_val(step->objects, delta);
}

static const CaromScene *make_header(const CaromSettings *settings, const CaromSceneInfo *info)
{
    CaromScene *header = carom_scene_create();
    carom_scene_set_settings(header, settings);
    carom_require_memory(carom_scene_set_info(header, info));
    return header;
}

void carom_step_note_header(CaromStep *step, const CaromScene *before,
                            const CaromSettings *settings, const CaromSceneInfo *info)
{
    step->header_before =
        make_header(carom_scene_get_settings(before), carom_scene_get_info(before));
    step->header_after = make_header(settings, info);
}

static bool settings_differ(const CaromStep *step)
{
    return step->header_before &&
           !carom_settings_equal(carom_scene_get_settings(step->header_before),
                                 carom_scene_get_settings(step->header_after));
}

static bool info_differs(const CaromStep *step)
{
    return step->header_before && !carom_scene_info_equal(carom_scene_get_info(step->header_before),
                                                          carom_scene_get_info(step->header_after));
}

static void *get_key(const CaromObjectDelta *delta)
{
    return GUINT_TO_POINTER(carom_object_delta_get_key(delta));
}

static void absorb_object(CaromStep *step, const CaromObjectDelta *next)
{
    unsigned place = GPOINTER_TO_UINT(g_hash_table_lookup(step->places, get_key(next)));
    if (place == 0) {
        carom_step_note_object(step, next->before, next->after);
        g_hash_table_insert(step->places, get_key(next), GUINT_TO_POINTER(step->objects->len));
        return;
    }
    CaromObjectDelta *delta = get_object(step, place - 1);
    carom_object_unref(delta->after);
    delta->after = ref_if_any(next->after);
    if (delta->before || delta->after)
        return;
    g_hash_table_remove(step->places, get_key(next));
    g_array_remove_index_fast(step->objects, place - 1);
    if (place <= step->objects->len)
        g_hash_table_insert(step->places, get_key(delta), GUINT_TO_POINTER(place));
}

static void absorb_objects(CaromStep *step, const CaromStep *next)
{
    if (!step->places && step->objects->len == 0) {
        for (size_t i = 0; i < next->objects->len; i++)
            carom_step_note_object(step, get_object(next, i)->before, get_object(next, i)->after);
        return;
    }
    if (!step->places) {
        step->places = g_hash_table_new(NULL, NULL);
        for (unsigned i = 0; i < step->objects->len; i++)
            g_hash_table_insert(step->places, get_key(get_object(step, i)),
                                GUINT_TO_POINTER(i + 1));
    }
    for (size_t i = 0; i < next->objects->len; i++)
        absorb_object(step, get_object(next, i));
}

void carom_step_absorb(CaromStep *step, const CaromStep *next)
{
    absorb_objects(step, next);
    if (!next->header_before)
        return;
    if (!step->header_before)
        carom_scene_hold(&step->header_before, next->header_before);
    carom_scene_hold(&step->header_after, next->header_after);
}

void carom_step_compact(CaromStep *step)
{
    g_clear_pointer(&step->places, g_hash_table_unref);
    size_t kept = 0;
    for (size_t i = 0; i < step->objects->len; i++) {
        const CaromObjectDelta *delta = get_object(step, i);
        if (delta->before && delta->after && carom_object_equal(delta->before, delta->after))
            release_object(delta);
        else
            *get_object(step, kept++) = *delta;
    }
    g_array_set_size(step->objects, kept);
    if (!settings_differ(step) && !info_differs(step)) {
        carom_scene_hold(&step->header_before, NULL);
        carom_scene_hold(&step->header_after, NULL);
    }
}

bool carom_step_is_empty(const CaromStep *step)
{
    return step->objects->len == 0 && !step->header_before;
}

CaromStep *carom_step_invert(const CaromStep *step)
{
    CaromStep *inverse = carom_step_new(step->label);
    for (size_t i = 0; i < step->objects->len; i++)
        carom_step_note_object(inverse, get_object(step, i)->after, get_object(step, i)->before);
    carom_scene_hold(&inverse->header_before, step->header_after);
    carom_scene_hold(&inverse->header_after, step->header_before);
    return inverse;
}

static int compare_placements(const void *a, const void *b)
{
    uint32_t first = carom_object_get_order(((const CaromPlacement *)a)->object);
    uint32_t second = carom_object_get_order(((const CaromPlacement *)b)->object);
    return (first > second) - (first < second);
}

static size_t count_below(const CaromScene *scene, const CaromObject *object)
{
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    size_t low = 0, high = carom_scene_get_count(scene);
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (carom_object_get_order(objects[middle]) < carom_object_get_order(object))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void insert_in_order(CaromScene *scene, GArray *added)
{
    g_array_sort(added, compare_placements);
    CaromPlacement *placements = (CaromPlacement *)added->data;
    for (size_t i = 0; i < added->len; i++)
        placements[i].index = count_below(scene, placements[i].object) + i;
    carom_require_memory(carom_scene_insert(scene, placements, added->len));
}

void carom_step_apply(const CaromStep *step, CaromScene *scene)
{
    g_autoptr(GArray) removed = g_array_new(FALSE, FALSE, sizeof(CaromKey));
    g_autoptr(GArray) added = g_array_new(FALSE, FALSE, sizeof(CaromPlacement));
    bool reordered = false;
    for (size_t i = 0; i < step->objects->len; i++) {
        const CaromObjectDelta *delta = get_object(step, i);
        if (!delta->after)
            g_array_append_vals(removed, &delta->before->key, 1);
        else if (!delta->before)
            g_array_append_vals(added, &(CaromPlacement){.object = delta->after}, 1);
        else
            carom_require_memory(carom_scene_put(scene, delta->after));
        reordered |= delta->before && delta->after &&
                     carom_object_get_order(delta->before) != carom_object_get_order(delta->after);
    }
    if (reordered)
        carom_scene_sort(scene);
    if (removed->len > 0)
        carom_scene_remove(scene, (CaromKey *)removed->data, removed->len);
    if (added->len > 0)
        insert_in_order(scene, added);
    if (settings_differ(step))
        carom_scene_set_settings(scene, carom_scene_get_settings(step->header_after));
    if (info_differs(step))
        carom_require_memory(carom_scene_set_info(scene, carom_scene_get_info(step->header_after)));
}

CaromDelta carom_step_get_delta(const CaromStep *step)
{
    bool settings = settings_differ(step);
    return (CaromDelta){
        .label = step->label,
        .objects = (const CaromObjectDelta *)step->objects->data,
        .object_count = step->objects->len,
        .settings = settings,
        .info = info_differs(step),
        .settings_before = settings ? carom_scene_get_settings(step->header_before) : NULL,
    };
}
