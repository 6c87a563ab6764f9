/* What the panels work out from a scene, without a display. */
#include "panels/custom-list.h"
#include "panels/material-counts.h"
#include "panels/object-list.h"
#include "panels/summary.h"
#include "scene/io/xml.h"
#include "scene/value.h"

#include <string.h>

#define BALL(more) "<circle x='0' y='0' r='1' " more "/>"
#define RAMP(more) "<polyline points='0,0 1,1' " more "/>"

static CaromDocument *load(const char *content)
{
    g_autofree char *xml = g_strconcat("<scene>", content, "</scene>", NULL);
    CaromScene *scene = carom_xml_read(xml, strlen(xml), NULL);
    g_assert_nonnull(scene);
    CaromDocument *document = carom_document_new();
    carom_document_replace(document, scene);
    carom_scene_unref(scene);
    return document;
}

static void test_values_without_effect_say_why(void)
{
    const char *cases[][3] = {
        {BALL("") RAMP(""), NULL, NULL},
        {BALL("") RAMP(""), "wall-restitution", NULL},
        {BALL("") RAMP(""), "friction", NULL},
        {BALL("") RAMP(""), "restitution", "only one body"},
        {BALL("") RAMP(""), "rolling-resistance", "No friction"},
        {BALL("") RAMP("friction='1'"), "rolling-resistance", "No gravity"},
        {"<world friction='1' gravity-y='-1'/>" BALL("") RAMP(""), "rolling-resistance", NULL},
        {"<world friction='1' gravity-y='-1'/>" BALL("friction='0'") RAMP(""), "rolling-resistance",
         "No friction"},
        {BALL("") BALL(""), "wall-restitution", "no walls"},
        {BALL(""), "friction", "nothing to hit"},
        {BALL("") RAMP("friction='0'"), "friction", "1 object sets its own"},
        {BALL("restitution='1'") BALL("restitution='0'") RAMP("restitution='1'"), NULL,
         "3 objects set their own"},
        {BALL("restitution='1'") BALL("") RAMP(""), "restitution", "1 object"},
        {BALL("restitution='1'") BALL("") RAMP(""), NULL, NULL},
        {RAMP(""), "restitution", NULL},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CaromDocument) document = load(cases[i][0]);
        const CaromScene *scene = carom_document_get_scene(document);
        CaromMaterialCounts counts = carom_material_counts_from_scene(scene);
        g_autofree char *reason =
            carom_material_counts_explain(&counts, carom_scene_get_settings(scene), cases[i][1]);
        if (!reason || !cases[i][2] || !strstr(reason, cases[i][2]))
            g_assert_cmpstr(reason, ==, cases[i][2]);
    }
}

static CaromSummary *summarise(CaromDocument *document, bool motion_only)
{
    const CaromScene *scene = carom_document_get_scene(document);
    CaromSummary *summary = carom_summary_new(motion_only);
    const CaromFrame *frame = carom_frame_new_at_start(scene);
    for (size_t i = 0; i < carom_scene_get_count(scene); i++)
        carom_summary_add(summary, carom_scene_get_objects(scene)[i], frame);
    carom_frame_unref(frame);
    return summary;
}

static CaromSummaryEntry get_entry(const CaromSummary *summary, const char *key)
{
    for (size_t i = 0; i < summary->entry_count; i++) {
        if (summary->entries[i].applies && g_str_equal(summary->entries[i].property->key, key))
            return summary->entries[i];
    }
    return (CaromSummaryEntry){0};
}

static void test_summary(void)
{
    g_autoptr(CaromDocument) document =
        load("<world friction='0.4'/>" BALL("vx='1' restitution='1'") BALL("") RAMP(""));
    g_autofree CaromSummary *all = summarise(document, false);
    g_assert_cmpint(get_entry(all, "r").state, ==, CAROM_PANE_VALUE_SET);
    g_assert_cmpint(get_entry(all, "vx").state, ==, CAROM_PANE_VALUE_MIXED);
    g_assert_cmpint(get_entry(all, "vy").state, ==, CAROM_PANE_VALUE_SET);
    g_assert_cmpint(get_entry(all, "restitution").state, ==, CAROM_PANE_VALUE_MIXED);
    g_assert_cmpint(get_entry(all, "friction").state, ==, CAROM_PANE_VALUE_UNSET);
    g_assert_cmpfloat(get_entry(all, "friction").number, ==, 0.4);
    g_assert_cmpfloat_with_epsilon(get_entry(all, "mass").number, G_PI, 1e-12);
    g_assert_cmpint(get_entry(all, "id").state, ==, CAROM_PANE_VALUE_MIXED);
    g_assert_false(get_entry(all, "width").applies);

    g_autofree CaromSummary *motion = summarise(document, true);
    g_assert_true(get_entry(motion, "spin").applies);
    g_assert_false(get_entry(motion, "r").applies);
}

static void test_summary_titles(void)
{
    const char *cases[][2] = {
        {BALL("id='cue'"), "Circle · cue"},
        {BALL("") BALL(""), "2 circles"},
        {RAMP("") RAMP(""), "2 polylines"},
        {BALL("") RAMP("") BALL(""), "3 objects"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CaromDocument) document = load(cases[i][0]);
        g_autofree CaromSummary *summary = summarise(document, false);
        g_autofree char *title = carom_summary_make_title(summary);
        g_assert_cmpstr(title, ==, cases[i][1]);
    }
}

#define JOINT(element)                                                                             \
    "<circle id='bob' x='1' y='2' r='1'/><circle id='top' x='4' y='6' r='1'/><" element " a='bob'" \
    "/>"

static const CaromObject *get_joint(CaromDocument *document)
{
    return carom_scene_get_objects(carom_document_get_scene(document))[2];
}

static void test_joints_show_only_rows_that_matter(void)
{
    const char *cases[][2] = {
        {JOINT("hinge x='0' y='0'"), ""},
        {JOINT("hinge x='0' y='0' max-angle='1'"), "min-angle max-angle restitution "},
        {JOINT("slider motor-force='1'"), "motor-speed motor-force key reverse-key "},
        {JOINT("slider min-travel='0' key='a'"), "min-travel max-travel restitution motor-speed "
                                                 "motor-force shuttle key reverse-key idle-speed "},
        {JOINT("rope b='top'"), ""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CaromDocument) document = load(cases[i][0]);
        g_autofree CaromSummary *summary = summarise(document, false);
        g_autoptr(GString) keys = g_string_new(NULL);
        for (size_t row = 0; row < summary->entry_count; row++) {
            const CaromSummaryEntry *entry = &summary->entries[row];
            if (entry->applies &&
                (entry->section == CAROM_SECTION_LIMITS || entry->section == CAROM_SECTION_MOTOR))
                g_string_append_printf(keys, "%s ", entry->property->key);
        }
        g_assert_cmpstr(keys->str, ==, cases[i][1]);
        g_assert_cmpint(summary->motor.number != 0, ==, strstr(keys->str, "motor") != NULL);
        g_assert_cmpint(summary->limits.number != 0, ==, strstr(keys->str, "min") != NULL);
    }
}

static void test_joint_edits_stay_valid(void)
{
    const struct {
        const char *scene, *key, *text, *other;
        double expected;
    } cases[] = {
        {JOINT("slider min-travel='-1' max-travel='1'"), "min-travel", "2", "max-travel", 2},
        {JOINT("slider min-travel='-1' max-travel='1'"), "max-travel", "-2", "min-travel", -2},
        {JOINT("rod b='top'"), "ax", "1.5", "ay", 2},
        {JOINT("rod b='top' ax='0' ay='0'"), "ay", "centre", "ax", CAROM_AT_CENTRE},
        {JOINT("rod b='top'"), "b", "", "by", 6},
        {JOINT("slider motor-speed='3'"), "key", "z", "idle-speed", 0},
        {JOINT("slider max-travel='1' motor-speed='3'"), "key", "z", "idle-speed", -3},
        {JOINT("slider key='z' motor-speed='3'"), "max-travel", "1", "idle-speed", -3},
#define FLIPPER(idle) JOINT("slider max-travel='1' motor-speed='3' key='z' idle-speed='" idle "'")
        {FLIPPER("-3"), "motor-speed", "-5", "idle-speed", 5},
        {FLIPPER("-3"), "reverse-key", "x", "idle-speed", 0},
        {FLIPPER("-3"), "idle-speed", "0", "idle-speed", 0},
        {FLIPPER("-1"), "motor-speed", "5", "idle-speed", -1},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CaromDocument) document = load(cases[i].scene);
        const CaromScene *scene = carom_document_get_scene(document);
        CaromObject draft = *get_joint(document);
        const CaromKindClass *kind = carom_object_get_kind(&draft);
        char reason[CAROM_REASON_SIZE];
        g_assert_true(carom_value_parse(carom_kind_find_property(kind, cases[i].key), &draft,
                                        cases[i].text, scene, NULL, reason));
        const CaromFrame *frame = carom_frame_new_at_start(scene);
        carom_joint_complete_edit(&draft, get_joint(document), frame);
        carom_frame_unref(frame);
        g_assert_true(carom_object_check(&draft, reason));
        g_assert_cmpfloat(
            carom_property_get(carom_kind_find_property(kind, cases[i].other), &draft), ==,
            cases[i].expected);
    }
}

static void test_unset_ends_stand_for_their_places(void)
{
    g_autoptr(CaromDocument) document = load(JOINT("rope b='top'"));
    g_autofree CaromSummary *summary = summarise(document, false);
    g_assert_cmpint(get_entry(summary, "length").state, ==, CAROM_PANE_VALUE_UNSET);
    g_assert_cmpfloat(get_entry(summary, "length").number, ==, 5);
    g_assert_cmpfloat(get_entry(summary, "by").number, ==, 6);
}

static void test_numbers_in_force_and_speeds(void)
{
    g_autoptr(CaromDocument) document =
        load("<world friction='0.3'/><circle x='0' y='0' r='1' vx='3' vy='4'/>"
             "<circle x='5' y='0' r='2' vx='-5'/>");
    g_autofree CaromSummary *summary = summarise(document, false);
    g_assert_true(get_entry(summary, "friction").implied);
    g_assert_cmpfloat(get_entry(summary, "friction").number, ==, 0.3);
    g_assert_false(get_entry(summary, "mass").implied); /* Their areas differ. */
    g_assert_false(get_entry(summary, "hits").implied); /* "endless" is no number. */
    g_assert_cmpint(summary->speed.state, ==, CAROM_PANE_VALUE_SET);
    g_assert_cmpfloat(summary->speed.number, ==, 5);
    g_assert_cmpint(summary->direction.state, ==, CAROM_PANE_VALUE_MIXED);
}

/* A full stop would mark an abbreviation. The label's column holds about 18 letters on a line. */
static void check_label(const CaromProperty *row)
{
    if (g_regex_match_simple("\\.|\\b(min|max)\\b|\\S{15}", row->label, 0, 0))
        g_test_fail_printf("'%s' is abbreviated, or has too long a word", row->label);
}

static void test_labels_are_whole_words(void)
{
    const CaromProperty *rows[CAROM_MAX_OBJECT_ROWS];
    for (size_t i = 0, count = carom_kinds_list_properties(rows); i < count; i++)
        check_label(rows[i]);
    for (size_t i = 0; i < carom_world_properties.count; i++)
        check_label(&carom_world_properties.rows[i]);
}

static void test_custom_list(void)
{
    const CaromCustom first[] = {
        {"team", "red", 0}, {"score", "1", 0}, {"rare", "", 0}, {"rare", "", 0}};
    const CaromCustom second[] = {{"score", "2", 0}, {"team", "red", 0}};
    CaromCustomList list = {0};
    carom_custom_list_add(&list, first, G_N_ELEMENTS(first));
    carom_custom_list_add(&list, second, G_N_ELEMENTS(second));
    g_assert_cmpuint(list.count, ==, 3);
    g_assert_false(carom_custom_list_is_mixed(&list, 0));
    g_assert_true(carom_custom_list_is_mixed(&list, 1));
    g_assert_true(carom_custom_list_is_mixed(&list, 2));
}

static void test_custom_changes(void)
{
    const CaromCustom customs[] = {{"a", "1", 0}, {"b", "2", 0}};
    const struct {
        CaromCustomChange change;
        const char *result;
    } cases[] = {
        {{"a", "a", .value = "9"}, "a9b2"},
        {{"c", "c", .value = "3"}, "a1b2c3"},
        {{"a", .new_name = "z"}, "z1b2"},
        {{"c", .new_name = "z"}, "a1b2"},
        {{.name = "a"}, "b2"},
        {{"a", "a", .type = CAROM_CUSTOM_FLAG, .retypes = true}, "atrueb2"},
        {{"b", "b", .type = CAROM_CUSTOM_NUMBER, .retypes = true}, "a1b2"},
        {{"b", "b", .type = CAROM_CUSTOM_COLOR, .retypes = true}, "a1b#ffffff"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        uint32_t count = G_N_ELEMENTS(customs);
        g_autofree CaromCustom *changed =
            carom_custom_change_apply(&cases[i].change, customs, &count);
        g_autoptr(GString) text = g_string_new(NULL);
        for (uint32_t k = 0; k < count; k++)
            g_string_append_printf(text, "%s%s", changed[k].name, changed[k].value);
        g_assert_cmpstr(text->str, ==, cases[i].result);
    }
}

static guint count_matches(CaromObjectList *list, const char *words)
{
    carom_object_list_set_filter(list, words);
    carom_object_list_sync(list);
    return g_list_model_get_n_items(G_LIST_MODEL(list));
}

static void test_list_filters_and_selects(void)
{
    g_autoptr(CaromDocument) document =
        load(BALL("id='Cue'") BALL("id='Äpfel'") RAMP("id='cue-rest'"));
    g_autoptr(CaromObjectList) list = carom_object_list_new(document);
    GtkSelectionModel *model = GTK_SELECTION_MODEL(list);
    g_assert_cmpuint(count_matches(list, ""), ==, 3);
    g_assert_cmpuint(count_matches(list, "äP"), ==, 1);
    g_assert_cmpuint(count_matches(list, " cue  circle"), ==, 1);
    g_assert_cmpuint(count_matches(list, "CUE"), ==, 2);

    carom_document_select(document, &(CaromKey){2}, 1, CAROM_SELECT_ONLY);
    gtk_selection_model_select_item(model, 1, FALSE);
    g_assert_true(carom_document_is_selected(document, 2));
    g_assert_true(carom_document_is_selected(document, 3));
    gtk_selection_model_select_item(model, 0, TRUE);
    g_assert_true(gtk_selection_model_is_selected(model, 0));
    g_assert_false(carom_document_is_selected(document, 2));
    g_assert_false(carom_document_is_selected(document, 3));

    g_assert_cmpuint(count_matches(list, "rest"), ==, 1);
    gtk_selection_model_select_item(model, 0, FALSE);
    g_assert_true(carom_document_is_selected(document, 1));
}

static void record_items(GString *log, guint position, guint removed, guint added)
{
    g_string_append_printf(log, "at %u -%u +%u;", position, removed, added);
}

static void test_list_finds_a_joint_by_its_bodies(void)
{
    g_autoptr(CaromDocument) document = load(JOINT("rod b='top'"));
    g_autoptr(CaromObjectList) list = carom_object_list_new(document);
    g_assert_cmpuint(count_matches(list, "bob"), ==, 2);
    g_assert_cmpuint(count_matches(list, "bob top"), ==, 1);
}

static void test_list_signals_only_the_difference(void)
{
    g_autoptr(GString) log = g_string_new(NULL);
    g_autoptr(CaromDocument) document = load(BALL("") BALL("") BALL(""));
    g_autoptr(CaromObjectList) list = carom_object_list_new(document);
    g_signal_connect_swapped(list, "items-changed", G_CALLBACK(record_items), log);
    carom_object_list_sync(list);
    carom_document_remove(document, &(CaromKey){2}, 1);
    carom_object_list_sync(list);
    g_assert_cmpuint(carom_object_list_find(list, 3), ==, 1);
    carom_document_undo(document);
    carom_object_list_sync(list);
    carom_object_list_sync(list);
    g_assert_cmpstr(log->str, ==, "at 0 -0 +3;at 1 -1 +0;at 1 -0 +1;");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/material-counts/reasons", test_values_without_effect_say_why);
    g_test_add_func("/summary/states", test_summary);
    g_test_add_func("/summary/titles", test_summary_titles);
    g_test_add_func("/customs/merge", test_custom_list);
    g_test_add_func("/customs/changes", test_custom_changes);
    g_test_add_func("/objects/filter", test_list_filters_and_selects);
    g_test_add_func("/objects/difference", test_list_signals_only_the_difference);
    g_test_add_func("/summary/labels", test_labels_are_whole_words);
    g_test_add_func("/joints/rows", test_joints_show_only_rows_that_matter);
    g_test_add_func("/joints/edits", test_joint_edits_stay_valid);
    g_test_add_func("/joints/unset", test_unset_ends_stand_for_their_places);
    g_test_add_func("/joints/list", test_list_finds_a_joint_by_its_bodies);
    g_test_add_func("/summary/in-force", test_numbers_in_force_and_speeds);
    return g_test_run();
}
