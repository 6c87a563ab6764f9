#include "tool-fixture.h"

#include "tools/overlay.h"

#include <string.h>

#define ROOM                                                                                       \
    "<polygon id='room' points='-3,-2 3,-2 3,2 -3,2'/>"                                            \
    "<circle id='a' x='-1' y='-1.8' r='0.2'/><circle id='b' x='1' y='0' r='0.4'/>"                 \
    "<fixed-circle id='peg' x='-1' y='1' r='0.05'/><polygon id='wedge' points='2,0 2.8,0 "         \
    "2.8,1.6'/>"
#define TRIANGLE "<polygon id='t' points='0,0 2,0 0,1'/>"

/* The frame lies 13 pixels outside the selection, and the buttons 22 above that. */
#define FRAME 0.13
#define BUTTONS 0.35

static void assert_click_picks(Desk *desk, double x, double y, const char *id)
{
    carom_document_select(desk->document, NULL, 0, CAROM_SELECT_ONLY);
    desk_click(desk, x, y);
    assert_selected(desk->document, id);
}

static void test_picking(void)
{
    g_autoptr(Desk) desk = desk_new("select", ROOM);
    assert_click_picks(desk, -1, -1.98, "a");
    assert_click_picks(desk, 0, -1.96, "room");
    assert_click_picks(desk, -1.08, 1, "peg");
    assert_click_picks(desk, 2.6, 0.4, "wedge");
    assert_click_picks(desk, 0, 0, "");
    desk_move(desk, 1, 0.1);
    g_assert_cmpuint(carom_editor_get_picture(desk->editor).hovered, ==,
                     find_object(desk->document, "b")->key);
    carom_toolbox_leave(desk->toolbox);
    g_assert_cmpuint(carom_editor_get_picture(desk->editor).hovered, ==, CAROM_NO_KEY);

    carom_document_set_locked(desk->document, find_object(desk->document, "a")->key, true);
    assert_click_picks(desk, -1, -1.98, "room");
    desk_drag(desk, -2, 1.5, 1.5, -1.9);
    assert_selected(desk->document, "b peg");
    g_assert_null(carom_document_get_undo_label(desk->document));
}

static void test_shift_click_and_menu(void)
{
    g_autoptr(Desk) desk = desk_new("select", ROOM);
    desk_click(desk, 1, 0);
    desk->pointer.modifiers.shift = true;
    desk_click(desk, -1, 1);
    desk_drag(desk, -1.5, -1.4, -0.5, -1.9);
    assert_selected(desk->document, "a b peg");
    desk_click(desk, 1, 0);
    assert_selected(desk->document, "a peg");

    desk->pointer.modifiers.shift = false;
    desk->pointer.button = CAROM_BUTTON_SECONDARY;
    g_assert_false(desk_press(desk, -1, 1));
    assert_selected(desk->document, "a peg");
    g_assert_false(desk_press(desk, 1, 0));
    assert_selected(desk->document, "b");
}

static void test_move_is_one_clean_step(void)
{
    g_autoptr(Desk) desk = desk_new("select", "<polyline points='0.1,0.1 1.3,0.7'/>");
    desk_drag(desk, 0.5, 0.3, 0.61, 0.99);
    desk_assert_saved(desk, "points=\"0.2,0.8 1.4,1.4\"");
    carom_document_undo(desk->document);
    g_assert_false(carom_document_is_modified(desk->document));

    desk->pointer.modifiers.shift = true;
    desk_drag(desk, 0.5, 0.3, 2, 0.7);
    desk_assert_saved(desk, "points=\"1.6,0.1 2.8,0.7\"");
}

static void test_nudges_gather(void)
{
    g_autoptr(Desk) desk = desk_new("select", ROOM);
    desk_drag(desk, 1, 0, 1, 1);
    for (int i = 0; i < 7; i++)
        desk_key(desk, CAROM_INPUT_RIGHT);
    desk->pointer.modifiers.shift = true;
    desk_key(desk, CAROM_INPUT_DOWN);
    desk_assert_saved(desk, "x=\"1.07\" y=\"0.9\"");
    carom_document_undo(desk->document);
    desk_assert_saved(desk, "x=\"1\" y=\"1\"");
}

static void test_frame_handles(void)
{
    g_autoptr(Desk) desk = desk_new("select", TRIANGLE);
    desk_click(desk, 0.4, 0.3);
    desk_drag(desk, 2 + FRAME, 1 + FRAME, 3 + FRAME, 2 + FRAME);
    desk_assert_saved(desk, "points=\"0,0 3,0 0,2\"");

    desk_click(desk, 1.5 - 0.26, 2 + BUTTONS);
    desk_assert_saved(desk, "points=\"3,0 0,0 3,2\"");

    desk_drag(desk, 1.5, 2 + BUTTONS, 0, 1.02);
    desk_assert_saved(desk, "points=\"2.5,2.5 2.5,-0.5 0.5,2.5\"");

    desk->pointer.modifiers = (CaromModifiers){.shift = true, .control = true};
    desk_drag(desk, 2.5 + FRAME, 1, 1.5 + FRAME, 1.3);
    desk_assert_saved(desk, "points=\"1.5,1.75 1.5,0.25 0.5,1.75\"");
}

static void test_circle_handles(void)
{
    g_autoptr(Desk) desk = desk_new("select", "<circle id='b' x='0' y='0' r='0.4'/>");
    desk_click(desk, 0, 0);
    desk_drag(desk, 0.4, 0, 0.79, 0);
    desk_assert_saved(desk, "r=\"0.8\"");

    double typical = carom_editor_get_scale(desk->editor, CAROM_SCALE_SPEED);
    desk_drag(desk, sqrt(0.5), sqrt(0.5), 0.02, -1.2);
    g_assert_cmpfloat(find_object(desk->document, "b")->motion.velocity.x, ==, 0);
    assert_near(find_object(desk->document, "b")->motion.velocity.y, -typical);
    desk_drag(desk, 0, -1.2, 0.02, 0.02);
    g_assert_cmpfloat(vec_length(find_object(desk->document, "b")->motion.velocity), ==, 0);
}

static void test_resize(void)
{
    g_autoptr(Desk) desk = desk_new("select", "<sensor x='0' y='0' width='1.2' height='0.8'/>");
    desk_click(desk, 0, 0);
    desk_drag(desk, 0.6, 0, 1.01, 0.3);
    desk_assert_saved(desk, "x=\"0.2\" y=\"0\" width=\"1.6\" height=\"0.8\"");
    desk_drag(desk, -0.6, -0.4, 1.4, 1);
    desk_assert_saved(desk, "x=\"1.2\" y=\"0.7\" width=\"0.4\" height=\"0.6\"");
}

static void test_vertices(void)
{
    g_autoptr(Desk) desk = desk_new("select", TRIANGLE);
    desk_double_click(desk, 0.6, 0.02);
    desk_assert_saved(desk, "points=\"0,0 0.6,0 2,0 0,1\"");
    CaromKey key;
    size_t index;
    g_assert_true(carom_toolbox_get_vertex(desk->toolbox, &key, &index));
    g_assert_cmpuint(index, ==, 1);

    desk_drag(desk, 0.6, 0, 1.01, -0.79);
    desk_key(desk, CAROM_INPUT_UP);
    desk_assert_saved(desk, "points=\"0,0 1,-0.79 2,0 0,1\"");

    for (int i = 0; i < 3; i++)
        g_assert_true(desk_key(desk, CAROM_INPUT_DELETE));
    desk_assert_saved(desk, "<polyline id=\"t\" points=\"2,0 0,1\"");
    g_assert_nonnull(strstr(desk->message, "both ends"));

    desk->pointer.modifiers.shift = true;
    desk_key(desk, CAROM_INPUT_ENTER);
    desk_assert_saved(desk, "points=\"2,0 1,0.5 0,1\"");
    desk_key(desk, CAROM_INPUT_ESCAPE);
    g_assert_false(desk_key(desk, CAROM_INPUT_DELETE));
}

static void test_interrupted_drags(void)
{
    g_autoptr(Desk) desk = desk_new("select", ROOM);
    g_autofree char *first = write_document(desk->document);
    for (int way = 0; way < 4; way++) {
        desk_press(desk, 1, 0);
        desk_move(desk, 0, 1);
        if (way == 0)
            desk_key(desk, CAROM_INPUT_ESCAPE);
        else if (way == 1)
            carom_document_undo(desk->document);
        else if (way == 2)
            desk_load(desk, ROOM);
        else
            carom_toolbox_press(desk->toolbox,
                                &(CaromPointer){.pixel = 0.01, .button = CAROM_BUTTON_SECONDARY});
        desk_move(desk, 0, -1);
        desk_release(desk);
        g_autofree char *now = write_document(desk->document);
        g_assert_cmpstr(now, ==, first);
        g_assert_false(carom_document_is_editing(desk->document));
    }
}

static void test_perspective_only_picks(void)
{
    g_autoptr(Desk) desk = desk_new("select", ROOM);
    desk->pointer.in_perspective = true;
    desk_drag(desk, 1, 0, 0, 1);
    assert_selected(desk->document, "b");
    g_assert_false(carom_document_is_modified(desk->document));
}

static void test_moving_during_play(void)
{
    g_autoptr(Desk) desk = desk_new("select", "<world gravity-y='-10'/>" ROOM);
    desk_play(desk, 0.05);
    desk_press(desk, 1, 0);
    desk_move(desk, 0, 1);
    desk_play(desk, 0.5);
    g_assert_cmpfloat(vec_distance(desk_motion(desk, "b").position, vec(0, 1)), <, 0.1);
    desk_release(desk);
    g_assert_false(carom_document_is_modified(desk->document));

    desk_drag(desk, -1, 1, -2, 1);
    desk_assert_saved(desk, "id=\"peg\" x=\"-2\"");
    assert_near(desk_motion(desk, "peg").position.x, -2);
}

static void test_a_crowd_moves_on_release(void)
{
    g_autoptr(Desk) desk = desk_new("fill", "");
    desk_set(desk, "Next fill", "count", 12000);
    desk_set(desk, "Next fill", "max-radius", 0.01);
    desk_drag(desk, -3, -2, 3, 2);
    carom_toolbox_choose(desk->toolbox, "select");
    CaromVec start = desk_newest(desk)->motion.position;
    desk->pointer.modifiers.control = true;
    for (int keep = 0; keep <= 1; keep++) {
        desk_press(desk, 0, 0);
        desk_move(desk, 1, 0);
        g_assert_cmpuint(desk_draw(desk, NULL), >, 2 * CAROM_MOST_OUTLINED);
        if (!keep)
            desk_key(desk, CAROM_INPUT_ESCAPE);
        desk_release(desk);
        g_assert_cmpfloat_with_epsilon(desk_newest(desk)->motion.position.x, start.x + keep, 0.01);
    }
    carom_document_undo(desk->document);
    g_assert_true(vec_equal(desk_newest(desk)->motion.position, start));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/select/picking", test_picking);
    g_test_add_func("/select/shift-click-and-menu", test_shift_click_and_menu);
    g_test_add_func("/select/move-is-one-clean-step", test_move_is_one_clean_step);
    g_test_add_func("/select/nudges-gather", test_nudges_gather);
    g_test_add_func("/select/frame-handles", test_frame_handles);
    g_test_add_func("/select/circle-handles", test_circle_handles);
    g_test_add_func("/select/resize", test_resize);
    g_test_add_func("/select/vertices", test_vertices);
    g_test_add_func("/select/interrupted-drags", test_interrupted_drags);
    g_test_add_func("/select/perspective-only-picks", test_perspective_only_picks);
    g_test_add_func("/select/moving-during-play", test_moving_during_play);
    g_test_add_func("/select/a-crowd-moves-on-release", test_a_crowd_moves_on_release);
    return g_test_run();
}
