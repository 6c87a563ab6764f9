/* Notes joints by their bodies' indices in a generated set, and attaches them to a new set. */
#include "kept-joints.h"

#include "scene/joint.h"

typedef struct {
    const CaromObject *joint;
    size_t indices[2]; /* In the set; CAROM_NO_INDEX for the world or another body. */
    CaromPose poses[2];
} KeptJoint;

static void clear_kept_joint(void *kept)
{
    carom_object_unref(((KeptJoint *)kept)->joint);
}

GArray *carom_kept_joints_collect(const CaromScene *scene, const CaromUserEdits *edits)
{
    GArray *joints = g_array_new(FALSE, FALSE, sizeof(KeptJoint));
    g_array_set_clear_func(joints, clear_kept_joint);
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    for (size_t i = 0, count = carom_scene_get_count(scene); i < count; i++) {
        if (!carom_object_is_joint(objects[i]))
            continue;
        KeptJoint kept = {.indices = {carom_user_edits_get_index(edits, objects[i]->links[0]),
                                      carom_user_edits_get_index(edits, objects[i]->links[1])}};
        if (kept.indices[0] == CAROM_NO_INDEX && kept.indices[1] == CAROM_NO_INDEX)
            continue;
        kept.joint = carom_object_ref(objects[i]);
        carom_joint_get_poses(kept.joint, scene, kept.poses);
        g_array_append_val(joints, kept);
    }
    return joints;
}

/* An anchor on the body goes with it. */
static void attach(CaromObject *draft, int end, CaromPose before, const CaromObject *body)
{
    CaromVec *anchor = end == 0 ? &draft->joint.anchor_a : &draft->joint.anchor_b;
    bool has_anchor =
        carom_joint_has_two_ends(draft) || (end == 0 && carom_joint_get_type(draft) == CAROM_HINGE);
    draft->links[end] = body->key;
    if (has_anchor && carom_anchor_is_given(*anchor))
        *anchor = carom_pose_carry(before, carom_motion_get_pose(&body->motion), *anchor);
}

static bool make_draft(const KeptJoint *kept, const CaromScene *scene, const CaromUserEdits *edits,
                       CaromObject *draft)
{
    *draft = *kept->joint;
    /* A new body may have taken the joint's old key. */
    draft->key = CAROM_NO_KEY;
    for (int end = 0; end < 2; end++) {
        if (kept->indices[end] == CAROM_NO_INDEX)
            continue;
        const CaromObject *body =
            carom_scene_find(scene, carom_user_edits_get_key(edits, kept->indices[end]));
        if (!body || !carom_object_is_body(body))
            return false;
        attach(draft, end, kept->poses[end], body);
    }
    return true;
}

size_t carom_kept_joints_restore(const GArray *joints, CaromDocument *document,
                                 const CaromUserEdits *edits)
{
    g_autoptr(GArray) drafts = g_array_new(FALSE, FALSE, sizeof(CaromObject));
    for (size_t i = 0; i < joints->len; i++) {
        CaromObject draft;
        if (make_draft(&g_array_index(joints, KeptJoint, i), carom_document_get_scene(document),
                       edits, &draft))
            g_array_append_val(drafts, draft);
    }
    bool added = drafts->len > 0 &&
                 carom_document_add(document, (CaromObject *)drafts->data, drafts->len, NULL);
    return joints->len - (added ? drafts->len : 0);
}
