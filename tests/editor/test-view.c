/* The view, the overlays that it asks for, scales and presets. */
#include "document/examples.h"
#include "document/rooms.h"
#include "editor-fixture.h"
#include "editor/presets.h"

#define LANE                                                                                       \
    "<circle id='ball' x='0' y='0' r='0.5' vx='1'/><circle id='still' x='0' y='2' r='0.5'/>"       \
    "<polyline id='wall' points='4,-3 4,3'/>"

static void test_stays_fitted_until_moved(Fixture *f, const void *data)
{
    CaromViewport viewport = *carom_editor_get_viewport(f->editor);
    CaromBounds scene = carom_scene_get_bounds(carom_document_get_scene(f->document));
    g_assert_true(carom_bounds_contain(carom_viewport_get_bounds(&viewport), scene));
    g_assert_cmpfloat(viewport.zoom, >, 80);
    carom_viewport_pan(&viewport, vec(10, 0));
    carom_editor_set_viewport(f->editor, &viewport);
    viewport.height = 300;
    carom_editor_set_viewport(f->editor, &viewport);
    g_assert_cmpfloat(carom_editor_get_viewport(f->editor)->zoom, ==, viewport.zoom);
}

static void test_follows_the_selection(Fixture *f, const void *data)
{
    CaromViewOptions options = *carom_editor_get_options(f->editor);
    options.follow = options.trails = true;
    carom_editor_set_options(f->editor, &options);
    select_ids(f->document, "ball");
    seek(f, 2);
    CaromPicture picture = carom_editor_get_picture(f->editor);
    assert_near(picture.viewport.centre.x, 2);
    g_assert_cmpuint(picture.trails->path_count, >, 0);
}

static double get_next_impact(Fixture *f)
{
    settle(f);
    const CaromPaths *forecast = carom_editor_get_picture(f->editor).forecast;
    return forecast && forecast->ghost_count ? forecast->ghosts[0].time : INFINITY;
}

static void test_path_follows_a_dragged_wall(Fixture *f, const void *data)
{
    select_ids(f->document, "ball");
    assert_near(get_next_impact(f), 3.5);
    CaromObject wall = get_shown(f, "wall");
    carom_document_select(f->document, &wall.key, 1, CAROM_SELECT_ONLY);
    wall.points = (CaromVec[]){{2, -3}, {2, 3}};
    carom_editor_update(f->editor, &wall, 1, "Move");
    assert_near(get_next_impact(f), 1.5);
    select_ids(f->document, "");
    g_assert_true(isinf(get_next_impact(f)));
}

/* Without gravity, the bar turns about its end at 1 rad/s. */
static void test_joint_predicts_its_swing(Fixture *f, const void *data)
{
    select_ids(f->document, "pivot");
    settle(f);
    const CaromPaths *forecast = carom_editor_get_picture(f->editor).forecast;
    g_assert_cmpuint(forecast->path_count, ==, 1);
    const CaromPath *path = forecast->paths;
    g_assert_cmpfloat(path->times[path->count - 1], >, 1);
    for (size_t i = 0; i < path->count && path->times[i] < 3; i++) {
        assert_point(path->points[i], cos(path->times[i]), sin(path->times[i]), 0.01);
        g_assert_cmpfloat_with_epsilon(path->angles[i], path->times[i], 0.01);
    }
}

static void test_trial_shot(Fixture *f, const void *data)
{
    CaromObject still = get_shown(f, "still");
    still.motion.velocity.x = 7;
    carom_editor_predict_change(
        f->editor, &(CaromChange){CAROM_CHANGE_MOTION, still.key, .motion = still.motion});
    assert_near(get_next_impact(f), 0.5);
    carom_editor_predict_change(f->editor, NULL);
    g_assert_true(isinf(get_next_impact(f)));
}

static void test_marks_overlapping_starts(Fixture *f, const void *data)
{
    CaromObject intruder = draft_circle(0.5, 2, 0.5);
    carom_editor_add(f->editor, &intruder, 1, "Draw");
    WAIT_UNTIL(carom_editor_get_picture(f->editor).overlapping_count == 2);
    g_assert_cmpuint(carom_editor_get_picture(f->editor).overlapping[1], ==, intruder.key);
    carom_document_undo(f->document);
    WAIT_UNTIL(carom_editor_get_picture(f->editor).overlapping_count == 0);
}

static void copy_warning(char **copy, const char *text)
{
    g_free(*copy);
    *copy = g_strdup(text);
}

static void test_warns_of_wedged_starts(Fixture *f, const void *data)
{
    g_autofree char *warning = NULL;
    g_signal_connect_swapped(f->editor, "warning-changed", G_CALLBACK(copy_warning), &warning);
    CaromObject filler = draft_circle(2.5, 0, 1.5);
    carom_editor_add(f->editor, &filler, 1, "Draw");
    WAIT_UNTIL(warning);
    g_assert_true(g_str_has_prefix(warning, "2 bodies, such as “ball”, are wedged"));
    g_assert_cmpuint(carom_editor_get_picture(f->editor).wedged_count, ==, 2);

    CaromSettings settings = *carom_editor_get_settings(f->editor);
    settings.restitution = 0.9;
    carom_editor_set_settings(f->editor, &settings, "Set");
    WAIT_UNTIL(!warning);
    g_assert_cmpuint(carom_editor_get_picture(f->editor).wedged_count, ==, 0);
    g_signal_handlers_disconnect_by_data(f->editor, &warning);
}

static void test_scale_holds_still_in_a_drag(Fixture *f, const void *data)
{
    g_assert_cmpfloat(carom_editor_get_scale(f->editor, CAROM_SCALE_LENGTH), ==, 10);
    CaromObject ball = get_shown(f, "ball");
    ball.motion.position.x = -400;
    carom_document_begin(f->document, "Move");
    carom_editor_update(f->editor, &ball, 1, "Move");
    g_assert_cmpfloat(carom_editor_get_scale(f->editor, CAROM_SCALE_LENGTH), ==, 10);
    carom_document_commit(f->document);
    g_assert_cmpfloat(carom_editor_get_scale(f->editor, CAROM_SCALE_LENGTH), ==, 500);
}

static void open_scene(Fixture *f, CaromScene *scene)
{
    carom_document_replace(f->document, scene);
    carom_scene_unref(scene);
}

static void test_presets(Fixture *f, const void *data)
{
    open_scene(f, carom_room_make());
    g_assert_cmpstr(carom_preset_labels[carom_editor_find_preset(f->editor)], ==, "Gravity");
    open_scene(f, carom_example_load("arena"));
    for (int preset = 0; carom_preset_labels[preset]; preset++) {
        carom_editor_apply_preset(f->editor, preset);
        g_assert_cmpint(carom_editor_find_preset(f->editor), ==, preset);
    }
    carom_document_undo(f->document);
    g_assert_cmpfloat(carom_editor_get_settings(f->editor)->wall_restitution, ==, 0.75);
    carom_document_undo(f->document);
    /* A fall through the arena's 400 units takes about as long as one through a room. */
    g_assert_cmpfloat(carom_editor_get_settings(f->editor)->gravity.y, ==, -196.2);
}

static void test_crowd_is_forgotten(Fixture *f, const void *data)
{
    for (int i = 0; i < 40; i++) {
        CaromObject ball = draft_circle(-2 * (i + 1), 0, 0.5);
        carom_editor_add(f->editor, &ball, 1, "Draw");
    }
    run_command(f, "select-circles");
    assert_near(get_next_impact(f), 3.5);
    run_command(f, "select-polylines");
    g_assert_true(isinf(get_next_impact(f)));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_editor_test("/view/stays-fitted-until-moved", LANE, test_stays_fitted_until_moved);
    add_editor_test("/view/follows-the-selection", LANE, test_follows_the_selection);
    add_editor_test("/view/path-follows-a-dragged-wall", LANE, test_path_follows_a_dragged_wall);
    add_editor_test("/view/trial-shot", LANE, test_trial_shot);
    add_editor_test("/view/warns-of-wedged-starts",
                    "<circle id='ball' x='0' y='0' r='1' vx='1'/>"
                    "<polygon points='-1,-3 4,-3 4,3 -1,3'/>",
                    test_warns_of_wedged_starts);
    add_editor_test("/view/marks-overlapping-starts", LANE, test_marks_overlapping_starts);
    add_editor_test("/view/scale-holds-still-in-a-drag", LANE, test_scale_holds_still_in_a_drag);
    add_editor_test("/view/presets", "", test_presets);
    add_editor_test("/view/crowd-is-forgotten", LANE, test_crowd_is_forgotten);
    add_editor_test(
        "/view/joint-predicts-its-swing",
        "<box id='bar' x='1' y='0' width='2' height='0.2' rotates='true' vy='1' spin='1'/>"
        "<hinge id='pivot' a='bar' x='0' y='0'/>",
        test_joint_predicts_its_swing);
    return g_test_run();
}
