/* Carries riders that were placed or altered during a run back to the start of that run. */
#include "live-riders.h"

#include "scene/riders.h"

/* The drafts that are bodies, by key. NULL if no draft can ride. */
static GHashTable *index_bodies(const CaromObject *drafts, size_t count)
{
    bool has_riders = false;
    for (size_t i = 0; i < count && !has_riders; i++)
        has_riders = carom_rider_count_points(&drafts[i]) > 0;
    GHashTable *bodies = has_riders ? g_hash_table_new(NULL, NULL) : NULL;
    for (size_t i = 0; bodies && i < count; i++)
        if (carom_object_is_body(&drafts[i]) && drafts[i].key != CAROM_NO_KEY)
            g_hash_table_insert(bodies, GUINT_TO_POINTER(drafts[i].key), (void *)&drafts[i]);
    return bodies;
}

void carom_live_riders_prepare_additions(CaromRunState *run_state, CaromObject *drafts,
                                         size_t count)
{
    g_autoptr(GHashTable) bodies = index_bodies(drafts, count);
    for (size_t i = 0; bodies && i < count; i++) {
        for (size_t k = 0; k < carom_rider_count_points(&drafts[i]); k++) {
            CaromKey key = carom_rider_get_body(&drafts[i], k);
            CaromPose start, now;
            if (!g_hash_table_contains(bodies, GUINT_TO_POINTER(key)) &&
                carom_run_state_get_poses(run_state, key, &start, &now))
                carom_rider_carry(&drafts[i], k, now, start);
        }
    }
}

static bool is_same_place(CaromObject *a, CaromObject *b, size_t index)
{
    return vec_equal(*carom_rider_get_point(a, index), *carom_rider_get_point(b, index)) &&
           (!carom_object_get_kind(a)->rider_points[index].turns ||
            a->motion.angle == b->motion.angle);
}

/* A point that was not altered, or only moves with its body, keeps its stored value to the bit. */
static void carry_to_start(CaromRunState *run_state, CaromObject *draft, GHashTable *bodies)
{
    const CaromObject *found = carom_scene_find(carom_run_state_get_scene(run_state), draft->key);
    CaromObject seen;
    if (!found || carom_object_get_kind(found) != carom_object_get_kind(draft) ||
        !carom_run_state_get_object(run_state, draft->key, &seen))
        return;
    CaromObject stored = *found;
    for (size_t i = 0; i < carom_rider_count_points(draft); i++) {
        CaromKey key = carom_rider_get_body(draft, i);
        CaromPose start, now;
        if (!carom_run_state_get_poses(run_state, key, &start, &now))
            continue;
        bool stays =
            is_same_place(draft, &seen, i) || g_hash_table_contains(bodies, GUINT_TO_POINTER(key));
        if (!stays || key != carom_rider_get_body(&stored, i)) {
            carom_rider_carry(draft, i, now, start);
            continue;
        }
        *carom_rider_get_point(draft, i) = *carom_rider_get_point(&stored, i);
        if (carom_object_get_kind(draft)->rider_points[i].turns)
            draft->motion.angle = stored.motion.angle;
    }
}

void carom_live_riders_prepare_updates(CaromRunState *run_state, CaromObject *drafts, size_t count)
{
    g_autoptr(GHashTable) bodies = index_bodies(drafts, count);
    for (size_t i = 0; bodies && i < count; i++)
        if (carom_rider_count_points(&drafts[i]) > 0)
            carry_to_start(run_state, &drafts[i], bodies);
}
