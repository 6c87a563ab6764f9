/* The commands, copy and paste. */
#include "editor-fixture.h"
#include "scene/kinds/kinds.h"

#define SHAPES                                                                                     \
    "<circle id='a' x='0' y='0' r='1' vx='1'/><box id='b' x='3' y='4' width='2' height='1'/>"      \
    "<fixed-circle id='c' x='10' y='8' r='0.5'/><polyline id='d' points='20,0 22,0 22,2'/>"

static CaromVec get_start(Fixture *f, const char *id)
{
    return find_object(f->document, id)->motion.position;
}

static void test_selecting(Fixture *f, const void *data)
{
    run_command(f, "select-boxes");
    assert_selected(f->document, "b");
    run_command(f, "lock");
    run_command(f, "select-circles");
    run_command(f, "invert-selection");
    assert_selected(f->document, "c d");
    run_command(f, "unlock-all");
    run_command(f, "select-all");
    assert_selected(f->document, "a b c d");
    run_command(f, "select-none");
    g_assert_false(find_command("delete")->is_enabled(f->editor));
}

static void test_duplicates_make_a_row(Fixture *f, const void *data)
{
    select_ids(f->document, "a");
    run_command(f, "duplicate");
    run_command(f, "duplicate");
    assert_selected(f->document, "a-3");
    g_assert_true(vec_equal(get_start(f, "a-3"), vec(4, 0)));
    g_assert_cmpuint(count_overlaps(carom_document_get_scene(f->document)), ==, 0);
}

static void test_turning_and_sizing(Fixture *f, const void *data)
{
    select_ids(f->document, "a");
    run_command(f, "rotate-left");
    g_assert_true(vec_equal(get_shown(f, "a").motion.velocity, vec(0, 1)));
    for (int i = 0; i < 6; i++)
        run_command(f, "turn-right");
    run_command(f, "flip-horizontally");
    assert_near(get_shown(f, "a").motion.velocity.x, -1);
    run_command(f, "grow");
    assert_near(get_shown(f, "a").radius, 1.1);
    run_command(f, "shrink");
    assert_near(get_shown(f, "a").radius, 1);
    select_ids(f->document, "d");
    run_command(f, "flip-vertically");
    g_assert_true(vec_equal(get_shown(f, "d").points[0], vec(20, 2)));
}

static void test_aligning(Fixture *f, const void *data)
{
    select_ids(f->document, "a b c");
    run_command(f, "distribute-horizontally");
    g_assert_true(vec_equal(get_start(f, "b"), vec(5, 4)));
    run_command(f, "align-top");
    g_assert_true(vec_equal(get_start(f, "a"), vec(0, 7.5)));
    run_command(f, "align-left");
    g_assert_true(vec_equal(get_start(f, "c"), vec(-0.5, 8)));
    run_command(f, "align-centre");
    g_assert_cmpfloat(get_start(f, "c").x, ==, get_start(f, "a").x);
}

static void test_outlines_open_and_close_in_play(Fixture *f, const void *data)
{
    seek(f, 1);
    select_ids(f->document, "a d");
    g_assert_false(find_command("open-outline")->is_enabled(f->editor));
    run_command(f, "close-outline");
    g_assert_true(carom_object_get_kind(carom_scene_find_id(settle(f)->scene, "d")) ==
                  &carom_polygon_kind);
    run_command(f, "open-outline");
    g_assert_true(carom_object_get_kind(find_object(f->document, "d")) == &carom_polyline_kind);
}

static void test_copy_takes_the_start(Fixture *f, const void *data)
{
    g_assert_null(carom_editor_copy(f->editor));
    seek(f, 1);
    select_ids(f->document, "a d");
    g_autofree char *text = carom_editor_copy(f->editor);
    g_assert_true(carom_editor_paste(f->editor, text, NULL));
    assert_selected(f->document, "a-2 d-2");
    g_assert_true(vec_equal(get_start(f, "a-2"), vec(0, 0)));
}

static void test_pasting_text(Fixture *f, const void *data)
{
    g_assert_false(carom_editor_paste(f->editor, "some words", NULL));
    g_assert_true(g_str_has_prefix(f->message, "Nothing pasted"));
    g_assert_false(carom_editor_paste(f->editor, "\n<circle x='0' y='0'/>", NULL));
    g_assert_true(g_pattern_match_simple("*line 2*", f->message));
    g_assert_false(carom_document_is_modified(f->document));
    g_assert_true(
        carom_editor_paste(f->editor, "<circle id='e' x='1' y='1' r='1'/>", &(CaromVec){-7, 3}));
    g_assert_true(vec_equal(get_start(f, "e"), vec(-7, 3)));
}

static void test_every_command_can_be_undone(Fixture *f, const void *data)
{
    g_autofree char *first = write_document(f->document);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 1500; i++) {
        const CaromCommand *command =
            &carom_commands[g_rand_int_range(random, 0, carom_command_count)];
        if (count_objects(f->document) < 3 || count_objects(f->document) > 30)
            carom_document_undo(f->document);
        else if (command->is_enabled(f->editor))
            command->run(f->editor, command);
        if (i % 50 == 0)
            seek(f, g_rand_int_range(random, 0, 4) * 0.05);
    }
    while (carom_document_get_undo_label(f->document))
        carom_document_undo(f->document);
    g_autofree char *undone = write_document(f->document);
    g_assert_cmpstr(undone, ==, first);
    g_assert_cmpuint(carom_scene_get_count(settle(f)->scene), ==, 4);
}

static void test_duplicate_repeats_the_step(Fixture *f, const void *data)
{
    select_ids(f->document, "c");
    run_command(f, "duplicate");
    CaromObject copy = get_shown(f, "c-2");
    copy.motion.position = vec(10.1, 6.9);
    carom_editor_update(f->editor, &copy, 1, "Move");
    run_command(f, "duplicate");
    run_command(f, "duplicate");
    g_assert_true(vec_equal(get_start(f, "c-4"), vec(10.3, 4.7)));
    select_ids(f->document, "c");
    run_command(f, "duplicate");
    g_assert_true(vec_equal(get_start(f, "c-5"), vec(11, 8)));
}

static void test_numbers_stay_short(Fixture *f, const void *data)
{
    static const char *const commands[] = {"duplicate", "flip-horizontally", "rotate-left",
                                           "grow",      "align-right",       "align-middle"};
    g_assert_true(carom_editor_paste(f->editor,
                                     "<circle x='0.1' y='0.7' r='0.1'/>"
                                     "<polyline points='0.3,0.1 0.6,1.3'/>",
                                     &(CaromVec){1.0 / 3, CAROM_PI}));
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        run_command(f, commands[i]);
        g_autofree char *file = write_document(f->document);
        if (g_regex_match_simple("[xyrs]=\"[^\"]*\\.\\d{6}", file, 0, 0))
            g_error("After %s:\n%s", commands[i], file);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_editor_test("/commands/selecting", SHAPES, test_selecting);
    add_editor_test("/commands/duplicates-make-a-row", SHAPES, test_duplicates_make_a_row);
    add_editor_test("/commands/turning-and-sizing", SHAPES, test_turning_and_sizing);
    add_editor_test("/commands/aligning", SHAPES, test_aligning);
    add_editor_test("/commands/outlines", SHAPES, test_outlines_open_and_close_in_play);
    add_editor_test("/commands/copy-takes-the-start", SHAPES, test_copy_takes_the_start);
    add_editor_test("/commands/pasting-text", SHAPES, test_pasting_text);
    add_editor_test("/commands/all-can-be-undone", SHAPES, test_every_command_can_be_undone);
    add_editor_test("/commands/duplicate-repeats-the-step", SHAPES,
                    test_duplicate_repeats_the_step);
    add_editor_test("/commands/numbers-stay-short", SHAPES, test_numbers_stay_short);
    return g_test_run();
}
