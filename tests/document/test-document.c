/* Edits, undo and selection. */
#include "scenes.h"

#define THREE                                                                                      \
    "<circle id='a' x='0' y='0' r='1'/><polyline id='b' points='0,5 1,5'/>"                        \
    "<box id='c' x='5' y='0' width='1' height='2'/>"

static CaromDocument *open_three(void)
{
    CaromDocument *document = carom_document_new();
    load_scene(document, THREE);
    return document;
}

static void set_radius(CaromDocument *document, double radius)
{
    CaromObject draft = *find_object(document, "a");
    draft.radius = radius;
    g_assert_true(carom_document_update(document, &draft, 1, NULL));
}

static CaromKey add_named(CaromDocument *document, const char *id)
{
    CaromObject draft = draft_circle(9, 9, 1);
    draft.id = id;
    g_assert_true(carom_document_add(document, &draft, 1, NULL));
    return draft.key;
}

static void test_drag_is_one_step(void)
{
    g_autoptr(CaromDocument) document = open_three();
    carom_document_begin(document, "Resize");
    for (int i = 2; i <= 9; i++)
        set_radius(document, i);
    g_assert_true(carom_document_is_modified(document));
    carom_document_commit(document);
    g_assert_cmpstr(carom_document_get_undo_label(document), ==, "Resize");
    carom_document_undo(document);
    g_assert_cmpfloat(find_object(document, "a")->radius, ==, 1);
    g_assert_null(carom_document_get_undo_label(document));
    g_assert_false(carom_document_is_modified(document));
    carom_document_redo(document);
    g_assert_cmpfloat(find_object(document, "a")->radius, ==, 9);
}

static void test_drag_back_is_no_step(void)
{
    g_autoptr(CaromDocument) document = open_three();
    set_radius(document, 3);
    carom_document_undo(document);
    carom_document_begin(document, "Resize");
    set_radius(document, 2);
    set_radius(document, 1);
    carom_document_commit(document);
    g_assert_false(carom_document_is_modified(document));
    g_assert_nonnull(carom_document_get_redo_label(document));
}

static void test_inner_cancel_keeps_outer(void)
{
    g_autoptr(CaromDocument) document = open_three();
    carom_document_begin(document, "Outer");
    set_radius(document, 2);
    carom_document_begin(document, "Inner");
    set_radius(document, 3);
    add_named(document, "d");
    carom_document_cancel(document);
    carom_document_commit(document);
    g_assert_cmpfloat(find_object(document, "a")->radius, ==, 2);
    g_assert_cmpuint(count_objects(document), ==, 3);
    g_assert_cmpstr(carom_document_get_undo_label(document), ==, "Outer");
}

static void test_undo_in_mid_drag(void)
{
    g_autoptr(CaromDocument) document = open_three();
    carom_document_begin(document, "Resize");
    set_radius(document, 2);
    carom_document_undo(document);
    g_assert_cmpfloat(find_object(document, "a")->radius, ==, 1);
    carom_document_cancel(document);
    carom_document_commit(document);
    carom_document_redo(document);
    g_assert_cmpfloat(find_object(document, "a")->radius, ==, 2);
}

static void test_modified_follows_the_position(void)
{
    g_autoptr(CaromDocument) document = open_three();
    set_radius(document, 2);
    carom_document_set_saved(document, true);
    carom_document_undo(document);
    g_assert_true(carom_document_is_modified(document));
    carom_document_redo(document);
    g_assert_false(carom_document_is_modified(document));
    carom_document_undo(document);
    set_radius(document, 3);
    g_assert_true(carom_document_is_modified(document));
}

static void test_fresh_ids(void)
{
    g_autoptr(CaromDocument) document = open_three();
    const char *wanted[] = {NULL, NULL, "a", "a", "a-2", "z9", "z9"};
    const char *given[] = {"circle-1", "circle-2", "a-2", "a-3", "a-4", "z9", "z2"};
    for (size_t i = 0; i < G_N_ELEMENTS(wanted); i++) {
        CaromKey key = add_named(document, wanted[i]);
        g_assert_cmpstr(carom_scene_find(carom_document_get_scene(document), key)->id, ==,
                        given[i]);
    }
    carom_document_remove(document, &find_object(document, "circle-1")->key, 1);
    CaromKey key = add_named(document, NULL);
    g_assert_cmpuint(find_object(document, "circle-1")->key, ==, key);
}

static void assert_refused(CaromDocument *document, const CaromObject *drafts, const char *cause)
{
    g_autofree char *before = write_document(document);
    g_autoptr(GError) error = NULL;
    g_assert_false(carom_document_update(document, drafts, 2, &error));
    g_assert_true(g_pattern_match_simple(cause, error->message));
    g_autofree char *after = write_document(document);
    g_assert_cmpstr(before, ==, after);
    g_assert_false(carom_document_is_modified(document));
}

static void test_bad_edits_change_nothing(void)
{
    g_autoptr(CaromDocument) document = open_three();
    CaromObject drafts[] = {*find_object(document, "a"), *find_object(document, "c")};
    drafts[0].radius = 4;
    drafts[1].width = NAN;
    assert_refused(document, drafts, "*width*");
    drafts[1].width = 1;
    drafts[1].id = "b";
    assert_refused(document, drafts, "*id \"b\"*");
    drafts[0].id = drafts[1].id = "same";
    assert_refused(document, drafts, "*id \"same\"*");
    drafts[1].id = "";
    assert_refused(document, drafts, "*empty*");

    CaromSettings settings = {.restitution = 2};
    g_assert_false(carom_document_set_settings(document, &settings, NULL));
    CaromSceneInfo info = {.name = "\x01", .description = ""};
    g_assert_false(carom_document_set_info(document, &info, NULL));
    g_assert_false(carom_document_is_modified(document));
}

static void test_undo_selects_what_it_touches(void)
{
    g_autoptr(CaromDocument) document = open_three();
    select_ids(document, "a b");
    size_t count;
    const CaromKey *keys = carom_document_get_selection(document, &count);
    carom_document_remove(document, keys, count);
    assert_selected(document, "");
    select_ids(document, "c");
    carom_document_undo(document);
    assert_selected(document, "a b");
    carom_document_set_settings(document, &(CaromSettings){.friction = 1}, NULL);
    carom_document_undo(document);
    assert_selected(document, "a b");
}

static void test_selection_signals_only_changes(void)
{
    g_autoptr(CaromDocument) document = open_three();
    int changes;
    count_signal(document, "selection-changed", &changes);
    carom_document_select(document, (CaromKey[]){3, 1, 1, CAROM_NO_KEY, 99}, 5, CAROM_SELECT_ONLY);
    carom_document_select(document, (CaromKey[]){1, 3}, 2, CAROM_SELECT_ONLY);
    carom_document_select(document, (CaromKey[]){1}, 1, CAROM_SELECT_ADD);
    assert_selected(document, "a c");
    g_assert_cmpint(changes, ==, 1);
    carom_document_select(document, (CaromKey[]){1, 2}, 2, CAROM_SELECT_TOGGLE);
    assert_selected(document, "b c");
}

static void test_amend_redoes_a_step(void)
{
    g_autoptr(CaromDocument) document = open_three();
    CaromKey first = add_named(document, "first"), key = first;
    for (int i = 0; i < 3; i++) {
        g_assert_true(
            carom_document_amend(document, "Fill", carom_document_get_revision(document)));
        carom_document_remove(document, &key, 1);
        key = add_named(document, "again");
        carom_document_commit(document);
    }
    g_assert_cmpuint(key, ==, first);
    uint64_t revision = carom_document_get_revision(document);
    carom_document_amend(document, "Fill", revision);
    carom_document_remove(document, &key, 1);
    add_named(document, "dropped");
    carom_document_cancel(document);
    g_assert_cmpuint(find_object(document, "again")->key, ==, key);
    carom_document_undo(document);
    g_assert_false(carom_document_is_modified(document));
    g_assert_cmpuint(count_objects(document), ==, 3);

    carom_document_redo(document);
    set_radius(document, 2);
    g_assert_false(carom_document_amend(document, "Fill", revision));
    carom_document_commit(document);
}

static void edit_at_random(CaromDocument *document, GRand *random)
{
    const CaromScene *scene = carom_document_get_scene(document);
    int count = (int)carom_scene_get_count(scene);
    const char *ids[] = {"a", "b", "c", "a-2", "circle-1", "d"};
    const char *id = ids[g_rand_int_range(random, 0, G_N_ELEMENTS(ids))];
    int choice = g_rand_int_range(random, 0, count > 0 ? 6 : 3);
    CaromObject draft = {0};
    if (count > 0)
        draft = *carom_scene_get_objects(scene)[g_rand_int_range(random, 0, count)];
    if (choice == 0) {
        add_named(document, id);
    } else if (choice == 1) {
        carom_document_set_settings(document, &(CaromSettings){.friction = count}, NULL);
    } else if (choice == 2) {
        carom_document_set_info(document, &(CaromSceneInfo){.name = id, .description = ""}, NULL);
    } else if (choice == 3) {
        carom_document_remove(document, (CaromKey[]){draft.key, draft.key}, 2);
    } else {
        draft.id = choice == 4 ? id : draft.id;
        draft.color = g_rand_int_range(random, 0, 3);
        carom_document_update(document, &draft, 1, NULL);
    }
}

static void act_at_random(CaromDocument *document, GRand *random)
{
    void (*const acts[])(CaromDocument *) = {carom_document_undo, carom_document_redo,
                                             carom_document_commit, carom_document_commit,
                                             carom_document_cancel};
    unsigned choice = g_rand_int_range(random, 0, 16);
    if (choice < G_N_ELEMENTS(acts))
        acts[choice](document);
    else if (choice == G_N_ELEMENTS(acts))
        carom_document_begin(document, "Step");
    else if (choice == G_N_ELEMENTS(acts) + 1)
        carom_document_amend(document, "Step", carom_document_get_revision(document));
    else
        edit_at_random(document, random);
}

static void assert_unique_ids(CaromDocument *document)
{
    const CaromObject *const *objects = carom_scene_get_objects(carom_document_get_scene(document));
    for (size_t i = 0; i < count_objects(document); i++)
        g_assert_true(find_object(document, objects[i]->id) == objects[i]);
}

static void test_undoing_everything(void)
{
    for (int seed = 0; seed < 100; seed++) {
        g_autoptr(CaromDocument) document = open_three();
        g_autofree char *first = write_document(document);
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        for (int i = 0; i < 300; i++) {
            act_at_random(document, random);
            assert_unique_ids(document);
        }
        while (carom_document_is_editing(document))
            carom_document_commit(document);
        g_autofree char *last = write_document(document);
        int steps = 0;
        for (; carom_document_get_undo_label(document); steps++)
            carom_document_undo(document);
        g_autofree char *undone = write_document(document);
        g_assert_cmpstr(undone, ==, first);
        g_assert_false(carom_document_is_modified(document));
        while (steps-- > 0)
            carom_document_redo(document);
        g_autofree char *redone = write_document(document);
        g_assert_cmpstr(redone, ==, last);
    }
}

static void note_size(void *document, const CaromDelta *delta, size_t *size)
{
    *size = delta->object_count;
}

static void test_step_holds_only_its_edit(void)
{
    g_autoptr(CaromDocument) document = open_three();
    enum { CROWD = 100000 };
    g_autofree CaromObject *crowd = g_new(CaromObject, CROWD);
    for (int i = 0; i < CROWD; i++)
        crowd[i] = draft_circle(i, 20, 0.4);
    g_assert_true(carom_document_add(document, crowd, CROWD, NULL));
    const CaromObject *bystander = find_object(document, "circle-100000");
    size_t size = 0;
    g_signal_connect(document, "changed", G_CALLBACK(note_size), &size);
    set_radius(document, 2);
    carom_document_undo(document);
    g_assert_cmpuint(size, ==, 1);
    g_assert_true(find_object(document, "circle-100000") == bystander);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/document/drag-is-one-step", test_drag_is_one_step);
    g_test_add_func("/document/drag-back-is-no-step", test_drag_back_is_no_step);
    g_test_add_func("/document/inner-cancel-keeps-outer", test_inner_cancel_keeps_outer);
    g_test_add_func("/document/undo-in-mid-drag", test_undo_in_mid_drag);
    g_test_add_func("/document/modified-follows-the-position", test_modified_follows_the_position);
    g_test_add_func("/document/fresh-ids", test_fresh_ids);
    g_test_add_func("/document/bad-edits-change-nothing", test_bad_edits_change_nothing);
    g_test_add_func("/document/undo-selects-what-it-touches", test_undo_selects_what_it_touches);
    g_test_add_func("/document/selection-signals", test_selection_signals_only_changes);
    g_test_add_func("/document/amend-redoes-a-step", test_amend_redoes_a_step);
    g_test_add_func("/document/undoing-everything", test_undoing_everything);
    g_test_add_func("/document/step-holds-only-its-edit", test_step_holds_only_its_edit);
    return g_test_run();
}
