/* References and drawing order, through files, edits, undo and a running world. */
#include "document/difference.h"
#include "extra-kinds.h"
#include "run/sim.h"
#include "scene/carom-scene.h"
#include "scene/io/xml.h"
#include "scene/links.h"
#include "scenes.h"

#include <string.h>

/* The note and the tether come before what they name. */
#define LINKED                                                                                     \
    "<note id='n' on='t'/><tether id='t' a='p' b='q' x='0' y='0'/>"                                \
    "<circle id='p' x='-2' y='0' r='1'/><circle id='q' x='2' y='0' r='1'/>"

static CaromDocument *open_linked(void)
{
    CaromDocument *document = carom_document_new();
    load_scene(document, LINKED);
    return document;
}

static void assert_ids(const CaromScene *scene, const char *wanted)
{
    g_autoptr(GString) ids = g_string_new(NULL);
    for (size_t i = 0; i < carom_scene_get_count(scene); i++)
        g_string_append_printf(ids, i > 0 ? " %s" : "%s", carom_scene_get_objects(scene)[i]->id);
    g_assert_cmpstr(ids->str, ==, wanted);
}

static void assert_saves(CaromDocument *document, const char *part)
{
    g_autofree char *text = write_document(document);
    g_assert_nonnull(strstr(text, part));
    CaromScene *read = carom_xml_read(text, strlen(text), NULL);
    g_assert_true(carom_scene_equal(read, carom_document_get_scene(document)));
    carom_scene_unref(read);
}

static void test_files_hold_ids(void)
{
    g_autoptr(CaromDocument) document = open_linked();
    CaromObject draft = *find_object(document, "p");
    g_assert_cmpuint(find_object(document, "t")->links[0], ==, draft.key);
    draft.id = "<new>";
    g_assert_true(carom_document_update(document, &draft, 1, NULL));
    assert_saves(document, "<tether id=\"t\" a=\"&lt;new&gt;\" b=\"q\" x=");
}

static void test_bad_references_are_refused_with_their_line(void)
{
    static const char *const cases[][2] = {
        {"a='nobody'", "a=\"nobody\" names no object"},
        {"a='p' b='p'", "b=\"p\" names the same object as \"a\""},
        {"a='wall'", "names a polyline"},
        {"a='t'", "itself"},
        {"b='p'", "required attribute \"a\""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strdup_printf(
            "<scene>\n<tether id='t' x='0' y='0' %s/>\n<circle id='p' x='0' y='0' r='1'/>\n"
            "<polyline id='wall' points='0,0 1,1'/></scene>",
            cases[i][0]);
        CaromReport report = {0};
        g_assert_null(carom_xml_read(text, strlen(text), &report));
        g_assert_cmpuint(carom_report_get_error(&report)->line, ==, 2);
        g_assert_nonnull(strstr(carom_report_get_error(&report)->text, cases[i][1]));
        carom_report_clear(&report);
    }
}

static void add_copies(CaromDocument *document, const char *ids)
{
    g_auto(GStrv) list = g_strsplit(ids, " ", 0);
    CaromObject drafts[4];
    size_t count = 0;
    for (; list[count]; count++)
        drafts[count] = *find_object(document, list[count]);
    g_assert_true(carom_links_drop_outside(drafts, &count));
    g_assert_true(carom_document_add(document, drafts, count, NULL));
}

static void test_copies_refer_to_each_other(void)
{
    g_autoptr(CaromDocument) document = open_linked();
    add_copies(document, "n t p q");
    assert_saves(document,
                 "<note id=\"n-2\" on=\"t-2\"/>\n  <tether id=\"t-2\" a=\"p-2\" b=\"q-2\"");
    carom_document_undo(document);
    add_copies(document, "n t p");
    assert_ids(carom_document_get_scene(document), "n t p q n-2 p-2");
    assert_saves(document, "<note id=\"n-2\"/>");
}

static void test_edits_cannot_break_a_reference(void)
{
    g_autoptr(CaromDocument) document = open_linked();
    CaromObject tether = carom_object_draft(&tether_kind);
    g_assert_false(carom_document_add(document, &tether, 1, NULL));
    tether.links[0] = 99;
    g_assert_false(carom_document_add(document, &tether, 1, NULL));
    CaromObject peg = *find_object(document, "p");
    carom_object_set_kind(&peg, &carom_fixed_circle_kind);
    g_assert_false(carom_document_update(document, &peg, 1, NULL));
    g_assert_false(carom_document_is_modified(document));
    tether.links[0] = peg.key;
    g_assert_true(carom_document_add(document, &tether, 1, NULL));
    assert_saves(document, "<tether id=\"tether-1\" a=\"p\" x=");
}

static void test_delete_cascades_in_one_step(void)
{
    g_autoptr(CaromDocument) document = open_linked();
    g_autofree char *before = write_document(document);
    carom_document_remove(document, &find_object(document, "q")->key, 1);
    assert_ids(carom_document_get_scene(document), "n p");
    assert_saves(document, "<note id=\"n\"/>");
    carom_document_undo(document);
    assert_saves(document, before);
    g_assert_null(carom_document_get_undo_label(document));
}

static void test_order_is_apart_from_keys(void)
{
    g_autoptr(CaromDocument) document = open_linked();
    carom_document_set_order(document, (CaromKey[]){1, 3, 4, 2});
    assert_ids(carom_document_get_scene(document), "n p q t");
    carom_document_set_order(document, (CaromKey[]){1, 4, 2, 3});
    assert_ids(carom_document_get_scene(document), "n q t p");
    g_assert_cmpuint(find_object(document, "p")->key, ==, 3);
    add_copies(document, "q");
    assert_saves(document, "a=\"p\" b=\"q\"");
    carom_document_remove(document, (CaromKey[]){4}, 1);
    carom_document_set_order(document, (CaromKey[]){3, 5, 1});
    const char *const states[] = {"p q-2 n", "n p q-2", "n q t p q-2", "n q t p", "n p q t"};
    for (size_t i = 0; i < G_N_ELEMENTS(states); i++) {
        assert_ids(carom_document_get_scene(document), states[i]);
        carom_document_undo(document);
    }
    assert_ids(carom_document_get_scene(document), "n t p q");
}

static void test_worlds_add_bodies_first(void)
{
    CaromScene *scene = parse_scene(LINKED);
    CaromId ids[4];
    CaromId *const lists[] = {NULL, ids};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        CaromWorld *world;
        last_tethered = (CaromBodyState){0};
        g_assert_cmpint(carom_scene_build_world(scene, &world, lists[i]), ==, CAROM_OK);
        g_assert_cmpfloat(last_tethered.motion.position.x, ==, -2);
        carom_world_free(world);
    }
    g_assert_true(ids[0].slot == 0 && ids[0].generation == 0);
    carom_scene_unref(scene);
}

static void put(CaromSim *sim, const CaromObject *draft)
{
    CaromChange change = {.kind = CAROM_CHANGE_PUT, .object = carom_object_new(draft)};
    g_assert_cmpint(carom_sim_apply(sim, &change, 1), ==, CAROM_OK);
    carom_object_unref(change.object);
}

static void test_live_changes(void)
{
    CaromScene *scene = parse_scene(LINKED);
    CaromSim *sim = carom_sim_new(scene);
    const CaromFrame *frame = carom_sim_make_frame(sim, false);
    g_assert_true(frame->body_count == 2 && frame->wall_count == 0 && frame->other_count == 2);
    carom_frame_unref(frame);

    tether_additions = 0;
    CaromChange changes[] = {{.kind = CAROM_CHANGE_REMOVE, .key = 2},
                             {.kind = CAROM_CHANGE_REMOVE, .key = 3},
                             {.kind = CAROM_CHANGE_PUT, .object = carom_scene_find(scene, 2)},
                             {.kind = CAROM_CHANGE_PUT, .object = carom_scene_find(scene, 3)}};
    g_assert_cmpint(carom_sim_apply(sim, changes, G_N_ELEMENTS(changes)), ==, CAROM_OK);
    g_assert_cmpuint(tether_additions, ==, 1);

    CaromObject draft = *carom_scene_find(scene, 3);
    carom_object_set_kind(&draft, &carom_box_kind);
    draft.width = draft.height = 0.5;
    put(sim, &draft);
    g_assert_cmpuint(tether_additions, ==, 2);
    g_assert_cmpfloat(last_tethered.mass, ==, 0.25);

    draft = *carom_scene_find(scene, 2);
    draft.id = "u";
    draft.order = 9;
    put(sim, &draft);
    g_assert_cmpuint(tether_additions, ==, 2);
    assert_ids(carom_sim_get_scene(sim), "n p q u");
    carom_sim_free(sim);
    carom_scene_unref(scene);
}

static void test_text_must_be_utf8(void)
{
    g_autoptr(CaromDocument) document = open_linked();
    CaromObject draft = *find_object(document, "p");
    draft.id = "\xed\xa0\x80";
    g_assert_false(carom_document_update(document, &draft, 1, NULL));
    g_assert_false(carom_document_set_info(document, &(CaromSceneInfo){"\xc3", "", NULL, 0}, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/links/files-hold-ids", test_files_hold_ids);
    g_test_add_func("/links/bad-references", test_bad_references_are_refused_with_their_line);
    g_test_add_func("/links/copies", test_copies_refer_to_each_other);
    g_test_add_func("/links/edits", test_edits_cannot_break_a_reference);
    g_test_add_func("/links/delete", test_delete_cascades_in_one_step);
    g_test_add_func("/links/order", test_order_is_apart_from_keys);
    g_test_add_func("/links/worlds", test_worlds_add_bodies_first);
    g_test_add_func("/links/live-changes", test_live_changes);
    g_test_add_func("/links/ids-are-utf8", test_text_must_be_utf8);
    return g_test_run();
}
