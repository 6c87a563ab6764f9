/* What an edit means once time has started. */
#include "editor-fixture.h"

/* The ball is at x = t; the other one is potted at t = 1. */
#define SCENE                                                                                      \
    "<circle id='ball' x='0' y='0' r='0.5' vx='1'/><polyline id='wall' points='0,9 9,9'/>"         \
    "<circle id='potted' x='0' y='4' r='0.5' vx='2'/>"                                             \
    "<sensor id='pocket' x='3' y='4' r='1' action='remove'/>"

static void set_setting(Fixture *f, const char *key, double value)
{
    CaromSettings settings = *carom_editor_get_settings(f->editor);
    carom_property_set(carom_property_find(&carom_world_properties, key), &settings, value);
    g_assert_true(carom_editor_set_settings(f->editor, &settings, "Tune"));
}

static const CaromSettings *get_saved_settings(Fixture *f)
{
    return carom_scene_get_settings(carom_document_get_scene(f->document));
}

static const CaromSettings *get_run_settings(Fixture *f)
{
    return carom_scene_get_settings(settle(f)->scene);
}

static const CaromObject *find_in_run(Fixture *f, const char *id)
{
    return carom_scene_find_id(settle(f)->scene, id);
}

static const char *get_last_label(Fixture *f)
{
    const CaromRun *run = carom_playback_get_run(f->playback);
    return carom_run_get_edit(run, carom_run_get_edit_count(run) - 1)->label;
}

static void test_edit_at_zero_rebuilds(Fixture *f, const void *data)
{
    set_value(f, "ball", "vx", 2);
    g_assert_cmpfloat(find_object(f->document, "ball")->motion.velocity.x, ==, 2);
    g_assert_cmpuint(carom_run_get_edit_count(carom_playback_get_run(f->playback)), ==, 0);
    seek(f, 1);
    assert_near(get_shown(f, "ball").motion.position.x, 2);
}

static void test_friction_stops_a_sliding_box(Fixture *f, const void *data)
{
    seek(f, 1);
    set_setting(f, "friction", 0.5);
    g_assert_cmpstr(get_last_label(f), ==, "friction 0.50");
    seek(f, 3);
    g_assert_cmpfloat_with_epsilon(get_shown(f, "box").motion.position.x, 7.5, 0.05);
    carom_editor_reset(f->editor);
    g_assert_cmpfloat(get_shown(f, "box").motion.position.x, ==, 0);
    g_assert_cmpfloat(get_run_settings(f)->friction, ==, 0.5);
}

static void test_size_goes_to_both(Fixture *f, const void *data)
{
    seek(f, 2);
    set_value(f, "ball", "r", 0.025);
    g_assert_cmpstr(get_last_label(f), ==, "radius 0.025");
    g_assert_cmpfloat(find_object(f->document, "ball")->radius, ==, 0.025);
    g_assert_cmpfloat(find_object(f->document, "ball")->motion.position.x, ==, 0);
    g_assert_cmpfloat(find_in_run(f, "ball")->radius, ==, 0.025);
    seek(f, 3);
    carom_document_undo(f->document);
    g_assert_cmpfloat(find_in_run(f, "ball")->radius, ==, 0.5);
    assert_near(get_shown(f, "ball").motion.position.x, 3);
    seek(f, 2.5);
    g_assert_cmpfloat(get_shown(f, "ball").radius, ==, 0.025);
}

static void test_motion_goes_to_the_run_alone(Fixture *f, const void *data)
{
    seek(f, 2);
    /* No frame comes between these. */
    set_value(f, "ball", "y", -1);
    set_value(f, "ball", "vx", -1);
    g_assert_false(carom_document_is_modified(f->document));
    seek(f, 3);
    assert_near(get_shown(f, "ball").motion.position.x, 1);
    assert_near(get_shown(f, "ball").motion.position.y, -1);
}

static void test_cancel_puts_a_body_back(Fixture *f, const void *data)
{
    seek(f, 2);
    carom_document_begin(f->document, "Move");
    set_value(f, "ball", "y", -1);
    set_value(f, "ball", "y", -2);
    carom_document_cancel(f->document);
    seek(f, 3);
    assert_near(get_shown(f, "ball").motion.position.y, 0);
}

static void test_bad_motion_is_refused(Fixture *f, const void *data)
{
    seek(f, 2);
    CaromObject draft = get_shown(f, "ball");
    draft.motion.velocity.x = INFINITY;
    g_assert_false(carom_editor_update(f->editor, &draft, 1, "Throw"));
    g_assert_true(g_pattern_match_simple("*vx*", f->message));
    g_assert_cmpuint(carom_run_get_edit_count(carom_playback_get_run(f->playback)), ==, 0);
}

static void test_undone_delete_returns_a_body_to_its_place(Fixture *f, const void *data)
{
    seek(f, 2);
    select_ids(f->document, "ball potted");
    run_command(f, "delete");
    g_assert_cmpuint(settle(f)->body_count, ==, 0);
    carom_document_undo(f->document);
    g_assert_cmpuint(settle(f)->body_count, ==, 1);
    assert_near(get_shown(f, "ball").motion.position.x, 2);
    carom_editor_reset(f->editor);
    g_assert_cmpuint(settle(f)->body_count, ==, 2);
}

static void test_undo_revives_no_potted_body(Fixture *f, const void *data)
{
    set_value(f, "potted", "r", 0.3);
    seek(f, 2);
    carom_document_undo(f->document);
    g_assert_cmpuint(settle(f)->body_count, ==, 1);
}

static void test_change_in_the_past(Fixture *f, const void *data)
{
    seek(f, 3);
    set_setting(f, "friction", 0.5);
    set_value(f, "ball", "vx", 0);
    seek(f, 2);
    g_assert_cmpfloat(carom_editor_get_settings(f->editor)->friction, ==, 0);
    set_setting(f, "restitution", 0.25);
    g_assert_cmpfloat(get_saved_settings(f)->friction, ==, 0.5);
    g_assert_cmpfloat(get_run_settings(f)->friction, ==, 0.5);
    g_assert_cmpfloat(get_run_settings(f)->restitution, ==, 0.25);
    seek(f, 4);
    assert_near(get_shown(f, "ball").motion.position.x, 4);
}

static void drag_wall_after_scrubbing_to(Fixture *f, double time)
{
    seek(f, 3);
    set_value(f, "wall", "friction", 0.75);
    seek(f, time);
    select_ids(f->document, "wall");
    g_autoptr(CaromBatch) batch = carom_editor_get_selected(f->editor);
    g_assert_cmpfloat(carom_batch_get_drafts(batch)->friction, ==, CAROM_FROM_WORLD);
    carom_document_begin(f->document, "Move");
    for (int i = 1; i <= 3; i++) {
        CaromTransform move = carom_transform_move(vec(0, i));
        carom_batch_transform(batch, 0, &move);
        g_assert_true(carom_editor_update(f->editor, carom_batch_get_drafts(batch), 1, "Move"));
        settle(f);
    }
    carom_document_commit(f->document);
    g_assert_cmpfloat(find_object(f->document, "wall")->friction, ==, 0.75);
    g_assert_cmpfloat(find_object(f->document, "wall")->points[0].y, ==, 12);
    g_assert_true(carom_object_equal(find_in_run(f, "wall"), find_object(f->document, "wall")));
}

static void test_drag_in_the_past_keeps_later_edits(Fixture *f, const void *data)
{
    drag_wall_after_scrubbing_to(f, 2);
}

static void test_drag_back_at_zero_keeps_later_edits(Fixture *f, const void *data)
{
    drag_wall_after_scrubbing_to(f, 0);
}

static void test_restored_run_keeps_its_own_values(Fixture *f, const void *data)
{
    seek(f, 2);
    carom_editor_reset(f->editor);
    set_setting(f, "air-drag", 0.5);
    set_value(f, "ball", "mass", 7);
    CaromObject newcomer = draft_circle(0, -5, 1);
    carom_editor_add(f->editor, &newcomer, 1, "Draw");
    set_value(f, "circle-1", "r", 2);
    carom_playback_restore_previous(f->playback);
    seek(f, 2);

    carom_document_undo(f->document);
    g_assert_null(find_in_run(f, "circle-1"));
    set_setting(f, "friction", 0.25);
    set_value(f, "ball", "r", 0.25);
    g_assert_cmpfloat(get_run_settings(f)->friction, ==, 0.25);
    g_assert_cmpfloat(get_run_settings(f)->air_drag, ==, 0);
    g_assert_cmpfloat(get_saved_settings(f)->air_drag, ==, 0.5);
    g_assert_cmpfloat(find_in_run(f, "ball")->radius, ==, 0.25);
    g_assert_cmpfloat(find_in_run(f, "ball")->mass, ==, CAROM_MASS_FROM_AREA);
    g_assert_cmpfloat(find_object(f->document, "ball")->mass, ==, 7);

    /* The document has these already, but the run does not. */
    set_setting(f, "air-drag", 0.5);
    set_value(f, "ball", "mass", 7);
    g_assert_cmpfloat(get_run_settings(f)->air_drag, ==, 0.5);
    g_assert_cmpfloat(find_in_run(f, "ball")->mass, ==, 7);
}

static CaromKey spawn(Fixture *f)
{
    CaromObject draft = draft_circle(0, -5, 0.5);
    CaromKey key = carom_editor_spawn(f->editor, &draft);
    g_assert_true(carom_playback_is_playing(f->playback));
    carom_playback_set_playing(f->playback, false);
    return key;
}

static void test_spawned_bodies_live_in_the_run(Fixture *f, const void *data)
{
    CaromKey keys[] = {spawn(f), spawn(f)};
    seek(f, 0.5);
    CaromObject draft;
    g_assert_true(carom_editor_get_object(f->editor, keys[0], &draft));
    draft.radius = 0.25;
    g_assert_true(carom_editor_update(f->editor, &draft, 1, "Resize"));
    carom_document_select(f->document, &keys[1], 1, CAROM_SELECT_ONLY);
    run_command(f, "delete");
    g_assert_cmpuint(settle(f)->body_count, ==, 3);
    g_assert_cmpfloat(carom_frame_find_body(settle(f), keys[0])->object->radius, ==, 0.25);
    g_assert_false(carom_document_is_modified(f->document));
    carom_document_select(f->document, &keys[0], 1, CAROM_SELECT_ONLY);
    carom_editor_reset(f->editor);
    assert_selected(f->document, "");
}

static void test_keep_state(Fixture *f, const void *data)
{
    g_autofree char *before = write_document(f->document);
    spawn(f);
    seek(f, 2);
    carom_editor_keep_state(f->editor);
    g_assert_false(carom_editor_is_live(f->editor));
    assert_near(find_object(f->document, "ball")->motion.position.x, 2);
    g_assert_null(find_in_run(f, "potted"));
    g_assert_cmpuint(settle(f)->body_count, ==, 2);
    carom_document_undo(f->document);
    g_autofree char *after = write_document(f->document);
    g_assert_cmpstr(before, ==, after);
}

static void test_label_of_many(Fixture *f, const void *data)
{
    seek(f, 1);
    CaromObject bumpers[] = {get_shown(f, "a"), get_shown(f, "b")};
    bumpers[0].restitution = bumpers[1].restitution = 1.25;
    carom_editor_update(f->editor, bumpers, 2, "Tune");
    g_assert_cmpstr(get_last_label(f), ==, "restitution 1.25");
    seek(f, 2);
    bumpers[0].friction = 0.1;
    bumpers[1].friction = 0.2;
    carom_editor_update(f->editor, bumpers, 2, "Tune");
    g_assert_cmpstr(get_last_label(f), ==, "Tune");
}

static void test_label_is_in_degrees(Fixture *f, const void *data)
{
    seek(f, 1);
    set_value(f, "pivot", "motor-speed", -2 * G_PI);
    g_assert_cmpstr(get_last_label(f), ==, "speed -360");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_editor_test("/live/edit-at-zero-rebuilds", SCENE, test_edit_at_zero_rebuilds);
    add_editor_test("/live/friction-stops-a-sliding-box",
                    "<world gravity-y='-10' wall-restitution='0'/><polyline points='-5,0 50,0'/>"
                    "<box id='box' x='0' y='0.5' width='1' height='1' vx='5'/>",
                    test_friction_stops_a_sliding_box);
    add_editor_test("/live/size-goes-to-both", SCENE, test_size_goes_to_both);
    add_editor_test("/live/motion-goes-to-the-run", SCENE, test_motion_goes_to_the_run_alone);
    add_editor_test("/live/cancel-puts-a-body-back", SCENE, test_cancel_puts_a_body_back);
    add_editor_test("/live/bad-motion-is-refused", SCENE, test_bad_motion_is_refused);
    add_editor_test("/live/undone-delete", SCENE, test_undone_delete_returns_a_body_to_its_place);
    add_editor_test("/live/undo-revives-no-potted-body", SCENE, test_undo_revives_no_potted_body);
    add_editor_test("/live/change-in-the-past", SCENE, test_change_in_the_past);
    add_editor_test("/live/drag-in-the-past", SCENE, test_drag_in_the_past_keeps_later_edits);
    add_editor_test("/live/drag-back-at-zero", SCENE, test_drag_back_at_zero_keeps_later_edits);
    add_editor_test("/live/restored-run", SCENE, test_restored_run_keeps_its_own_values);
    add_editor_test("/live/spawned-bodies", SCENE, test_spawned_bodies_live_in_the_run);
    add_editor_test("/live/keep-state", SCENE, test_keep_state);
    add_editor_test(
        "/live/label-of-many",
        "<fixed-circle id='a' x='0' y='0' r='1'/><fixed-circle id='b' x='3' y='0' r='1'/>",
        test_label_of_many);
    add_editor_test("/live/label-is-in-degrees", SCENE "<hinge id='pivot' a='ball' x='0' y='0'/>",
                    test_label_is_in_degrees);
    return g_test_run();
}
