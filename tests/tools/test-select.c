/* The Select tool: picking, dragging and handles. */
#include "tool-fixture.h"

#include "scene/kinds/kinds.h"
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

static void assert_click_picks(ToolFixture *f, double x, double y, const char *id)
{
    carom_document_select(f->document, NULL, 0, CAROM_SELECT_ONLY);
    fixture_click(f, x, y);
    assert_selected(f->document, id);
}

static void test_picking(void)
{
    g_autoptr(ToolFixture) f = fixture_new("select", ROOM);
    assert_click_picks(f, -1, -1.98, "a");
    assert_click_picks(f, 0, -1.96, "room");
    assert_click_picks(f, -1.08, 1, "peg");
    assert_click_picks(f, 2.6, 0.4, "wedge");
    assert_click_picks(f, 0, 0, "");
    fixture_move(f, 1, 0.1);
    g_assert_cmpuint(carom_editor_get_picture(f->editor).hovered, ==,
                     find_object(f->document, "b")->key);
    carom_toolbox_leave(f->toolbox);
    g_assert_cmpuint(carom_editor_get_picture(f->editor).hovered, ==, CAROM_NO_KEY);

    g_assert_null(carom_document_get_undo_label(f->document));
    CaromObject locked = *find_object(f->document, "a");
    locked.locked = true;
    g_assert_true(carom_document_update(f->document, &locked, 1, NULL));
    assert_click_picks(f, -1, -1.98, "room");
    fixture_drag(f, -2, 1.5, 1.5, -1.9);
    assert_selected(f->document, "b peg");
}

static void test_shift_click_and_menu(void)
{
    g_autoptr(ToolFixture) f = fixture_new("select", ROOM);
    fixture_click(f, 1, 0);
    f->pointer.modifiers.shift = true;
    fixture_click(f, -1, 1);
    fixture_drag(f, -1.5, -1.4, -0.5, -1.9);
    assert_selected(f->document, "a b peg");
    fixture_click(f, 1, 0);
    assert_selected(f->document, "a peg");

    f->pointer.modifiers.shift = false;
    f->pointer.button = CAROM_BUTTON_SECONDARY;
    g_assert_false(fixture_press(f, -1, 1));
    assert_selected(f->document, "a peg");
    g_assert_false(fixture_press(f, 1, 0));
    assert_selected(f->document, "b");
}

static void test_move_is_one_clean_step(void)
{
    g_autoptr(ToolFixture) f = fixture_new("select", "<polyline points='0.1,0.1 1.3,0.7'/>");
    fixture_drag(f, 0.5, 0.3, 0.61, 0.99);
    fixture_assert_saved(f, "points=\"0.2,0.8 1.4,1.4\"");
    carom_document_undo(f->document);
    g_assert_false(carom_document_is_modified(f->document));

    f->pointer.modifiers.shift = true;
    fixture_drag(f, 0.5, 0.3, 2, 0.7);
    fixture_assert_saved(f, "points=\"1.6,0.1 2.8,0.7\"");
}

static void test_nudges_gather(void)
{
    g_autoptr(ToolFixture) f = fixture_new("select", ROOM);
    fixture_drag(f, 1, 0, 1, 1);
    for (int i = 0; i < 7; i++)
        fixture_key(f, CAROM_INPUT_RIGHT);
    f->pointer.modifiers.shift = true;
    fixture_key(f, CAROM_INPUT_DOWN);
    fixture_assert_saved(f, "x=\"1.07\" y=\"0.9\"");
    carom_document_undo(f->document);
    fixture_assert_saved(f, "x=\"1\" y=\"1\"");
}

static void test_frame_handles(void)
{
    g_autoptr(ToolFixture) f = fixture_new("select", TRIANGLE);
    fixture_click(f, 0.4, 0.3);
    fixture_drag(f, 2 + FRAME, 1 + FRAME, 3 + FRAME, 2 + FRAME);
    fixture_assert_saved(f, "points=\"0,0 3,0 0,2\"");

    fixture_click(f, 1.5 - 0.26, 2 + BUTTONS);
    fixture_assert_saved(f, "points=\"3,0 0,0 3,2\"");

    fixture_drag(f, 1.5, 2 + BUTTONS, 0, 1.02);
    fixture_assert_saved(f, "points=\"2.5,2.5 2.5,-0.5 0.5,2.5\"");

    f->pointer.modifiers = (CaromModifiers){.shift = true, .control = true};
    fixture_drag(f, 2.5 + FRAME, 1, 1.5 + FRAME, 1.3);
    fixture_assert_saved(f, "points=\"1.5,1.75 1.5,0.25 0.5,1.75\"");
}

static void test_circle_handles(void)
{
    g_autoptr(ToolFixture) f = fixture_new("select", "<circle id='b' x='0' y='0' r='0.4'/>");
    fixture_click(f, 0, 0);
    fixture_drag(f, 0.4, 0, 0.79, 0);
    fixture_assert_saved(f, "r=\"0.8\"");

    double typical = carom_editor_get_scale(f->editor, CAROM_SCALE_SPEED);
    fixture_drag(f, sqrt(0.5), sqrt(0.5), 0.02, -1.2);
    g_assert_cmpfloat(find_object(f->document, "b")->motion.velocity.x, ==, 0);
    assert_near(find_object(f->document, "b")->motion.velocity.y, -typical);
    fixture_drag(f, 0, -1.2, 0.02, 0.02);
    g_assert_cmpfloat(vec_length(find_object(f->document, "b")->motion.velocity), ==, 0);
}

/* The rightmost column of the arrow that the canvas and the tool draw along the line y = 0. */
static int find_arrow_tip(ToolFixture *f)
{
    fixture_settle(f);
    CaromPicture picture = carom_editor_get_picture(f->editor);
    picture.without_arrow = carom_toolbox_get_velocity_handle_key(f->toolbox);
    int width = (int)picture.viewport.width, height = (int)picture.viewport.height;
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    cairo_t *cr = cairo_create(surface);
    CaromRenderer *renderer = carom_renderer_new();
    carom_renderer_draw(renderer, cr, &picture, 1);
    carom_toolbox_draw(f->toolbox, cr, NULL, NULL);
    cairo_surface_flush(surface);
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(surface);
    const uint32_t *row = &pixels[(size_t)width * (height / 2)];
    int tip = width - 1;
    while (tip > 0 && row[tip] == row[width - 1])
        tip--;
    carom_renderer_free(renderer);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return tip;
}

static void test_selection_keeps_the_arrow_length(void)
{
    g_autoptr(ToolFixture) f = fixture_new("select", "<circle id='a' x='0' y='0' r='0.1' vx='1'/>"
                                                     "<circle x='0' y='30' r='0.1' vx='1'/>");
    CaromViewOptions options = {.velocities = true};
    carom_editor_set_options(f->editor, &options);
    int tip = find_arrow_tip(f);
    g_assert_cmpint(tip, >, 540);
    select_ids(f->document, "a");
    /* The handle is centred on the tip, and is 6 pixels in radius. */
    g_assert_cmpint(abs(find_arrow_tip(f) - tip), <=, 7);

    /* The scale does not change while the handle is dragged. */
    double length = carom_editor_get_arrow_scale(f->editor) * f->pointer.pixel;
    fixture_press(f, length, 0);
    for (int i = 2; i <= 4; i++) {
        fixture_move(f, i * length, 0);
        fixture_settle(f);
    }
    fixture_release(f);
    assert_near(find_object(f->document, "a")->motion.velocity.x, 4);
}

static void test_resize(void)
{
    g_autoptr(ToolFixture) f =
        fixture_new("select", "<sensor x='0' y='0' width='1.2' height='0.8'/>");
    fixture_click(f, 0, 0);
    fixture_drag(f, 0.6, 0, 1.01, 0.3);
    fixture_assert_saved(f, "x=\"0.2\" y=\"0\" width=\"1.6\" height=\"0.8\"");
    fixture_drag(f, -0.6, -0.4, 1.4, 1);
    fixture_assert_saved(f, "x=\"1.2\" y=\"0.7\" width=\"0.4\" height=\"0.6\"");
}

static void test_vertices(void)
{
    g_autoptr(ToolFixture) f = fixture_new("select", TRIANGLE);
    fixture_double_click(f, 0.6, 0.02);
    fixture_assert_saved(f, "points=\"0,0 0.6,0 2,0 0,1\"");
    CaromKey key;
    size_t index;
    g_assert_true(carom_toolbox_get_vertex(f->toolbox, &key, &index));
    g_assert_cmpuint(index, ==, 1);

    fixture_drag(f, 0.6, 0, 1.01, -0.79);
    fixture_key(f, CAROM_INPUT_UP);
    fixture_assert_saved(f, "points=\"0,0 1,-0.79 2,0 0,1\"");

    for (int i = 0; i < 3; i++)
        g_assert_true(fixture_key(f, CAROM_INPUT_DELETE));
    fixture_assert_saved(f, "<polyline id=\"t\" points=\"2,0 0,1\"");
    g_assert_nonnull(strstr(f->message, "both ends"));

    f->pointer.modifiers.shift = true;
    fixture_key(f, CAROM_INPUT_ENTER);
    fixture_assert_saved(f, "points=\"2,0 1,0.5 0,1\"");
    fixture_key(f, CAROM_INPUT_ESCAPE);
    g_assert_false(fixture_key(f, CAROM_INPUT_DELETE));
}

static void test_interrupted_drags(void)
{
    g_autoptr(ToolFixture) f = fixture_new("select", ROOM);
    g_autofree char *first = write_document(f->document);
    for (int way = 0; way < 4; way++) {
        fixture_press(f, 1, 0);
        fixture_move(f, 0, 1);
        if (way == 0)
            fixture_key(f, CAROM_INPUT_ESCAPE);
        else if (way == 1)
            carom_document_undo(f->document);
        else if (way == 2)
            fixture_load(f, ROOM);
        else
            carom_toolbox_press(f->toolbox,
                                &(CaromPointer){.pixel = 0.01, .button = CAROM_BUTTON_SECONDARY});
        fixture_move(f, 0, -1);
        fixture_release(f);
        g_autofree char *now = write_document(f->document);
        g_assert_cmpstr(now, ==, first);
        g_assert_false(carom_document_is_editing(f->document));
    }
}

static void test_perspective_only_picks(void)
{
    g_autoptr(ToolFixture) f = fixture_new("select", ROOM);
    f->pointer.in_perspective = true;
    fixture_drag(f, 1, 0, 0, 1);
    assert_selected(f->document, "b");
    g_assert_false(carom_document_is_modified(f->document));
}

static void test_moving_during_play(void)
{
    g_autoptr(ToolFixture) f = fixture_new("select", "<world gravity-y='-10'/>" ROOM);
    fixture_play(f, 0.05);
    fixture_press(f, 1, 0);
    fixture_move(f, 0, 1);
    fixture_play(f, 0.5);
    g_assert_cmpfloat(vec_distance(fixture_motion(f, "b").position, vec(0, 1)), <, 0.1);
    fixture_release(f);
    g_assert_false(carom_document_is_modified(f->document));

    fixture_drag(f, -1, 1, -2, 1);
    fixture_assert_saved(f, "id=\"peg\" x=\"-2\"");
    assert_near(fixture_motion(f, "peg").position.x, -2);
}

static void test_a_crowd_moves_on_release(void)
{
    g_autoptr(ToolFixture) f = fixture_new("fill", "");
    fixture_set(f, "Next fill", "count", 12000);
    fixture_set(f, "Next fill", "max-radius", 0.01);
    fixture_drag(f, -3, -2, 3, 2);
    carom_toolbox_choose(f->toolbox, "select");
    CaromVec start = fixture_newest(f)->motion.position;
    f->pointer.modifiers.control = true;
    for (int keep = 0; keep <= 1; keep++) {
        fixture_press(f, 0, 0);
        fixture_move(f, 1, 0);
        g_assert_cmpuint(fixture_draw(f, NULL), >, 2 * CAROM_MAX_PREVIEW_OUTLINES);
        if (!keep)
            fixture_key(f, CAROM_INPUT_ESCAPE);
        fixture_release(f);
        g_assert_cmpfloat_with_epsilon(fixture_newest(f)->motion.position.x, start.x + keep, 0.01);
    }
    carom_document_undo(f->document);
    g_assert_true(vec_equal(fixture_newest(f)->motion.position, start));
}

/* Each peg is under the pointer and contains no other. Comparing every pair would take minutes. */
static void test_picking_in_a_heap_of_pegs(void)
{
    g_autoptr(ToolFixture) f = fixture_new("select", "");
    enum { COUNT = 100000 };
    g_autofree CaromObject *pegs = g_new(CaromObject, COUNT);
    for (size_t i = 0; i < COUNT; i++) {
        pegs[i] = carom_object_draft(&carom_fixed_circle_kind);
        pegs[i].motion.position.x = (double)i / (1 << 20);
        pegs[i].radius = 1;
    }
    g_assert_true(carom_document_add(f->document, pegs, COUNT, NULL));
    assert_click_picks(f, 0.3, 0, fixture_newest(f)->id);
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
    g_test_add_func("/select/keeps-the-arrow-length", test_selection_keeps_the_arrow_length);
    g_test_add_func("/select/heap-of-pegs", test_picking_in_a_heap_of_pegs);
    return g_test_run();
}
