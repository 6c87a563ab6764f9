/* Objects that refer to others, through duplicate, copy, paste and live edits. */
#include "editor-fixture.h"
#include "extra-kinds.h"

/* The joint stands before the bodies that it names. */
#define SCENE                                                                                      \
    "<tether id='t' a='a' b='b' x='0' y='9'/><circle id='a' x='0' y='0' r='0.5'/>"                 \
    "<circle id='b' x='0' y='3' r='0.5'/><note id='n' on='b'/>"

static void assert_refers(Fixture *f, const char *id, size_t link, const char *target)
{
    g_assert_cmpuint(find_object(f->document, id)->links[link], ==,
                     target ? find_object(f->document, target)->key : CAROM_NO_KEY);
}

static void duplicate(Fixture *f)
{
    run_command(f, "duplicate");
}

static void copy_and_paste(Fixture *f)
{
    g_autofree char *text = carom_editor_copy(f->editor);
    g_assert_true(carom_editor_paste(f->editor, text, NULL));
}

static void check_copies(Fixture *f, void (*copy)(Fixture *f))
{
    select_ids(f->document, "t a b n");
    copy(f);
    assert_selected(f->document, "t-2 a-2 b-2 n-2");
    assert_refers(f, "t-2", 0, "a-2");
    assert_refers(f, "t-2", 1, "b-2");
    assert_refers(f, "n-2", 0, "b-2");

    /* Without b, the joint is left out and the note is detached. */
    select_ids(f->document, "t a n");
    copy(f);
    assert_selected(f->document, "a-3 n-3");
    assert_refers(f, "n-3", 0, NULL);
    assert_refers(f, "t", 1, "b");
}

static void test_duplicate(Fixture *f, const void *data)
{
    check_copies(f, duplicate);
    size_t count = count_objects(f->document);
    select_ids(f->document, "t");
    duplicate(f);
    g_assert_cmpuint(count_objects(f->document), ==, count);
    g_assert_true(g_str_has_prefix(f->message, "Nothing duplicated"));
}

static void test_paste(Fixture *f, const void *data)
{
    check_copies(f, copy_and_paste);
}

static void test_live_delete_and_undo(Fixture *f, const void *data)
{
    seek(f, 1);
    select_ids(f->document, "a");
    run_command(f, "delete");
    g_assert_null(carom_scene_find_id(settle(f)->scene, "t"));
    carom_document_undo(f->document);
    g_assert_nonnull(carom_scene_find_id(settle(f)->scene, "t"));
    g_assert_cmpuint(settle(f)->body_count, ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_editor_test("/references/duplicate", SCENE, test_duplicate);
    add_editor_test("/references/paste", SCENE, test_paste);
    add_editor_test("/references/live-delete-and-undo", SCENE, test_live_delete_and_undo);
    return g_test_run();
}
