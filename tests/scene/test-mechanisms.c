/* Bodies that rotate, joints and conveyors in the scene file. */
#include "scene-support.h"
#include "scene/io/xml.h"

#include <string.h>

#define TARGETS                                                                                    \
    "<circle id='p' x='0' y='0' r='1'/><circle id='q' x='5' y='0' r='1'/>"                         \
    "<polyline id='w' points='0,-9 9,-9'/><sensor id='s' x='0' y='9' r='1'/>"
#define IN_SCENE(text) "<scene>" TARGETS "\n" text "</scene>"

static void test_the_frozen_sample_keeps_its_bytes(void)
{
    g_autofree char *text = load_sample("version-2-machines.xml");
    g_autoptr(CaromScene) scene = read_clean(carom_xml_read, text);
    g_autofree char *saved = write_text(carom_xml_write, scene);
    g_assert_cmpstr(saved, ==, text);
}

static void test_version_2_is_written_only_when_needed(void)
{
    static const struct {
        const char *objects;
        char version;
    } cases[] = {
        {"<box x='0' y='5' width='1' height='1' rotates='false'/>", '1'},
        {"<polygon points='0,0 1,0 1,1' surface-speed='0'/>", '1'},
        {"<box x='0' y='5' width='1' height='1' rotates='true'/>", '2'},
        {"<polygon points='0,0 1,0 1,1' surface-speed='1'/>", '2'},
        {"<polyline points='0,0 1,0' surface-speed='1'/>", '2'},
        {"<fixed-circle x='0' y='0' r='20' surface-speed='-1'/>", '2'},
        {"<moving-polygon points='0,5 1,5 1,6'/>", '2'},
        {"<hinge a='p' x='0' y='0'/>", '2'},
        {"<slider a='p'/>", '2'},
        {"<weld a='p'/>", '2'},
        {"<rod a='p' b='q'/>", '2'},
        {"<rope a='p' b='q'/>", '2'},
        {"<spring a='p' b='q' stiffness='1'/>", '2'},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        for (int given = 1; given <= 2; given++) {
            g_autofree char *text = g_strdup_printf("<scene version='%d'>" TARGETS "%s</scene>",
                                                    given, cases[i].objects);
            g_autoptr(CaromScene) scene = read_clean(carom_xml_read, text);
            g_autofree char *saved = write_text(carom_xml_write, scene);
            g_autofree char *root = g_strdup_printf("<scene version=\"%c\"", cases[i].version);
            if (!strstr(saved, root))
                g_test_fail_printf("wanted %s for %s", root, cases[i].objects);
        }
    }
}

static void test_bad_outlines(void)
{
    static const Complaint complaints[] = {
        {IN_SCENE("<moving-polygon points='0,0 1,1 1,0 0,1'/>"), 2, "crosses or touches"},
        {IN_SCENE("<moving-polygon points='0,0 4,0 4,2 2,0 0,2'/>"), 2, "crosses or touches"},
        {IN_SCENE("<moving-polygon points='0,0 2,0 1,0 1,1'/>"), 2, "crosses or touches"},
        {IN_SCENE("<moving-polygon points='0,0 1,0 2,0'/>"), 2, "no area"},
        {IN_SCENE("<moving-polygon points='0,0 1,0 0,0'/>"), 2, "at least 3"},
        {IN_SCENE("<moving-polygon/>"), 2, "\"points\""},
    };
    assert_complaints(carom_xml_read, CAROM_ERROR, complaints, G_N_ELEMENTS(complaints));
}

static void test_bad_joints(void)
{
    static const Complaint complaints[] = {
        {IN_SCENE("<weld a='nut'/>\n\n"), 2, "a=\"nut\" names no object"},
        {IN_SCENE("<weld a='p'\nb='nut'/>"), 3, "b=\"nut\" names no object"},
        {IN_SCENE("<weld a='p' b='p'/>"), 2, "the same object"},
        {IN_SCENE("<weld a='w'/>"), 2, "names a polyline"},
        {IN_SCENE("<weld a='p' b='s'/>"), 2, "names a sensor"},
        {IN_SCENE("<weld id='j' a='j'/>"), 2, "itself"},
        {IN_SCENE("<weld b='p'/>"), 2, "required attribute \"a\""},
        {IN_SCENE("<hinge a='p' x='0'/>"), 2, "required attribute \"y\""},
        {IN_SCENE("<hinge a='p' x='0' y='0' min-angle='1' max-angle='0'/>"), 2, "is above"},
        {IN_SCENE("<slider a='p' min-travel='1' max-travel='0'/>"), 2, "is above"},
        {IN_SCENE("<slider a='p' key='space'/>"), 2, "left, right"},
        {IN_SCENE("<slider a='p' motor-force='-1'/>"), 2, "out of range"},
        {IN_SCENE("<rod a='p'/>"), 2, "its end on the world"},
        {IN_SCENE("<rope a='p' b='q' ax='1'/>"), 2, "both \"ax\" and \"ay\""},
        {IN_SCENE("<spring a='p' b='q'/>"), 2, "required attribute \"stiffness\""},
    };
    assert_complaints(carom_xml_read, CAROM_ERROR, complaints, G_N_ELEMENTS(complaints));
    assert_complaints(carom_xml_read, CAROM_WARNING,
                      &(Complaint){IN_SCENE("<box x='0' y='5' width='1' height='1' spin='1'/>"), 2,
                                   "without rotates=\"true\""},
                      1);
}

static void append_gear(GString *xml, int points)
{
    g_string_append(xml, "\n<moving-polygon points='");
    for (int i = 0; i < points; i++) {
        CaromVec point = carom_vec_rotate(vec(1e4 + i % 2 * 1e3, 0), 2 * G_PI * i / points);
        g_string_append_printf(xml, "%d,%d ", (int)point.x, (int)point.y);
    }
    g_string_append(xml, "'/>");
}

static void append_fan(GString *xml, int joints)
{
    for (int i = 0; i < joints; i++)
        g_string_append(xml, "\n<rope a='p' b='q'/>");
}

static void append_links(GString *xml, const char *kind, int joints)
{
    g_string_append(xml, "<circle id='0' x='10' y='0' r='0.1'/>");
    for (int i = 1; i <= joints; i++)
        g_string_append_printf(xml, "\n<circle id='%d' x='%d' y='0' r='0.1'/><%s a='%d' b='%d'/>",
                               i, 10 + i, kind, i, i - 1);
}

static void append_chain(GString *xml, int joints)
{
    append_links(xml, "rod", joints);
}

/* The file's limits are the engine's: one more is refused, and just so many can be simulated. */
static void test_limits(void)
{
    static const struct {
        void (*append)(GString *xml, int count);
        int limit;
        size_t line;
    } limits[] = {{append_gear, CAROM_MAX_BODY_POINTS, 2},
                  {append_fan, CAROM_MAX_BODY_JOINTS, CAROM_MAX_BODY_JOINTS + 2},
                  {append_chain, CAROM_MAX_MECHANISM_JOINTS, CAROM_MAX_MECHANISM_JOINTS + 2}};
    for (size_t i = 0; i < G_N_ELEMENTS(limits); i++) {
        g_autoptr(GString) full = g_string_new("<scene>" TARGETS);
        g_autoptr(GString) over = g_string_new(full->str);
        limits[i].append(full, limits[i].limit);
        limits[i].append(over, limits[i].limit + 1);
        g_autoptr(CaromScene) scene =
            read_clean(carom_xml_read, g_string_append(full, "</scene>")->str);
        assert_builds_a_world(scene);
        g_autofree char *words = g_strdup_printf("limit of %d", limits[i].limit);
        Complaint complaint = {g_string_append(over, "</scene>")->str, limits[i].line, words};
        assert_complaints(carom_xml_read, CAROM_ERROR, &complaint, 1);
    }
}

static void test_ropes_make_no_mechanism(void)
{
    g_autoptr(GString) xml = g_string_new("<scene>");
    append_links(xml, "rope", CAROM_MAX_MECHANISM_JOINTS + 1);
    g_autoptr(CaromScene) scene = read_clean(carom_xml_read, g_string_append(xml, "</scene>")->str);
    assert_builds_a_world(scene);
}

static void test_the_engine_takes_what_a_file_can_hold(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (int i = 0; i < 300; i++) {
        g_autoptr(CaromScene) scene = make_random_scene(random);
        assert_builds_a_world(scene);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/mechanisms/frozen-sample", test_the_frozen_sample_keeps_its_bytes);
    g_test_add_func("/mechanisms/version", test_version_2_is_written_only_when_needed);
    g_test_add_func("/mechanisms/bad-outlines", test_bad_outlines);
    g_test_add_func("/mechanisms/bad-joints", test_bad_joints);
    g_test_add_func("/mechanisms/limits", test_limits);
    g_test_add_func("/mechanisms/ropes-make-no-mechanism", test_ropes_make_no_mechanism);
    g_test_add_func("/mechanisms/engine-takes-any-file",
                    test_the_engine_takes_what_a_file_can_hold);
    return g_test_run();
}
