/* Restates joints that were drawn or altered during a run for the start of that run. */
#include "live-joints.h"

/* The drafts that are bodies, by key. NULL if no draft is a joint. */
static GHashTable *index_bodies(const CaromObject *drafts, size_t count)
{
    size_t first_joint = 0;
    while (first_joint < count && !carom_object_is_joint(&drafts[first_joint]))
        first_joint++;
    if (first_joint == count)
        return NULL;
    GHashTable *bodies = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; i < count; i++)
        if (carom_object_is_body(&drafts[i]) && drafts[i].key != CAROM_NO_KEY)
            g_hash_table_insert(bodies, GUINT_TO_POINTER(drafts[i].key), (void *)&drafts[i]);
    return bodies;
}

bool carom_live_joints_prepare_additions(CaromRunState *run_state, CaromObject *drafts,
                                         size_t count)
{
    g_autoptr(GHashTable) bodies = index_bodies(drafts, count);
    for (size_t i = 0; bodies && i < count; i++) {
        if (!carom_object_is_joint(&drafts[i]))
            continue;
        CaromPose start[2], now[2];
        carom_run_state_get_joint_poses(run_state, &drafts[i], start, now);
        for (int end = 0; end < 2; end++) {
            CaromKey key = drafts[i].links[end];
            const CaromObject *added = g_hash_table_lookup(bodies, GUINT_TO_POINTER(key));
            if (added)
                start[end] = now[end] = carom_motion_get_pose(&added->motion);
            else if (carom_run_state_was_spawned(run_state, key))
                return false;
        }
        carom_joint_restate(&drafts[i], now, start);
    }
    return true;
}

/* What was not altered keeps its stored value to the bit, or the joint would be attached anew. */
static void carry_to_start(CaromRunState *run_state, CaromObject *draft)
{
    CaromPose start[2], now[2];
    CaromObject seen, altered = *draft;
    carom_run_state_get_joint_poses(run_state, draft, start, now);
    carom_joint_carry_anchors(draft, now, start);
    const CaromObject *stored = carom_scene_find(carom_run_state_get_scene(run_state), draft->key);
    if (!stored || !carom_run_state_get_object(run_state, draft->key, &seen))
        return;
    if (seen.links[0] == altered.links[0] && vec_equal(seen.joint.anchor_a, altered.joint.anchor_a))
        draft->joint.anchor_a = stored->joint.anchor_a;
    if (seen.links[1] != altered.links[1])
        return;
    if (!carom_joint_has_two_ends(draft) && seen.joint.axis == altered.joint.axis)
        draft->joint.axis = stored->joint.axis;
    if (carom_joint_has_two_ends(draft) && vec_equal(seen.joint.anchor_b, altered.joint.anchor_b))
        draft->joint.anchor_b = stored->joint.anchor_b;
}

static bool moves_with_body(CaromRunState *run_state, const CaromObject *joint, GHashTable *bodies)
{
    CaromPose start[2], now[2];
    carom_run_state_get_joint_poses(run_state, joint, start, now);
    for (int end = 0; end < 2; end++) {
        const CaromObject *body = g_hash_table_lookup(bodies, GUINT_TO_POINTER(joint->links[end]));
        if (body && (!vec_equal(body->motion.position, now[end].position) ||
                     body->motion.angle != now[end].angle))
            return true;
    }
    return false;
}

void carom_live_joints_prepare_updates(CaromRunState *run_state, GArray *drafts)
{
    g_autoptr(GHashTable) bodies = index_bodies((CaromObject *)drafts->data, drafts->len);
    if (!bodies)
        return;
    g_autoptr(GArray) kept = g_array_sized_new(FALSE, FALSE, sizeof(CaromObject), drafts->len);
    for (size_t i = 0; i < drafts->len; i++) {
        CaromObject draft = g_array_index(drafts, CaromObject, i);
        if (carom_object_is_joint(&draft)) {
            if (moves_with_body(run_state, &draft, bodies))
                continue;
            carry_to_start(run_state, &draft);
        }
        g_array_append_val(kept, draft);
    }
    g_array_append_vals(g_array_set_size(drafts, 0), kept->data, kept->len);
}
